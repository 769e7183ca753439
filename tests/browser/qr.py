"""Reads a QR code from a picture of the screen."""

import io
import subprocess
from pathlib import Path

from PIL import Image

_DECODE = """
import { readFileSync } from "node:fs";
import decode from "qr/decode.js";
const [width, height] = process.argv.slice(1).map(Number);
process.stdout.write(decode({ width, height, data: readFileSync(0) }));
"""


def read_qr(locator):
    picture = Image.open(io.BytesIO(locator.screenshot())).convert("RGBA")
    command = ["node", "--input-type=module", "-e", _DECODE, *map(str, picture.size)]
    web = Path(__file__).parents[2] / "web"
    return subprocess.check_output(command, input=picture.tobytes(), cwd=web).decode()
