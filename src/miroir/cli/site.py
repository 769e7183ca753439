"""miroir site"""

import re
from pathlib import Path

import click

from miroir.site import editions

_WHOLE_ADDRESS = re.compile(r"https?://[\w\[][^\s?#]+")


def _address(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    if not _WHOLE_ADDRESS.fullmatch(url):
        raise click.BadParameter(
            "give the site's whole address, such as https://example.org/miroir/"
        )
    return url if url.endswith(("/", ".html")) else f"{url}/"


def _downloads(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    """The folder that holds a release's files. GitHub shows a release at another address."""
    if url is None:
        return None
    if not _WHOLE_ADDRESS.fullmatch(url) or url.endswith(tuple(editions.ARCHIVES.values())):
        raise click.BadParameter(
            "give the whole address of a release, or of a folder, that holds the program's archives"
        )
    folder = url.rstrip("/").replace("/releases/tag/", "/releases/download/")
    if folder.endswith("/releases/latest"):
        return f"{folder}/download/"
    return f"{folder}/"


def _is_another(path: Path) -> bool:
    """Whether writing there would destroy what this command did not make."""
    content = path.read_bytes() if path.is_file() else b""
    return bool(content) and not re.search(rb'id="edition"|^const COPY = ', content)


@click.command()
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    help="The folder to write or, with --single, the file.",
)
@click.option("--single", is_flag=True, help="Write one HTML file, which works from a disk.")
@click.option(
    "--public-url",
    metavar="URL",
    callback=_address,
    help="Where Miroir is published, so that links made in the single file can point there.",
)
@click.option(
    "--release-url",
    metavar="URL",
    callback=_downloads,
    help="A GitHub release, or a folder, with the program to offer where a server is needed.",
)
def site(output: Path, single: bool, public_url: str | None, release_url: str | None) -> None:
    """Write Miroir as a static site, or as one file.

    Either plays on one device, with no server and no network.
    """
    name = click.format_filename(output)
    if single and output.is_dir():
        raise click.ClickException(f"{name} is a folder: with --single, name a file")
    if not single and output.is_file():
        raise click.ClickException(f"{name} is a file: name a folder, or add --single")
    if single and _is_another(output):
        raise click.ClickException(f"{name} exists and is not a Miroir file: choose another name")
    for own in () if single else ("index.html", "sw.js"):
        if _is_another(output / own):
            raise click.ClickException(f"{name} holds another site's {own}: name another folder")
    if single:
        files = {output: editions.single_file(public_url, release_url)}
    else:
        folder = editions.folder(public_url, release_url)
        files = {output / path: content for path, content in folder.items()}
    # The page comes after all that it names. An earlier build's files stay, for pages still open.
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    megabytes = sum(map(len, files.values())) / 1e6
    then = "Open it in a browser." if single else "Put it on any static host."
    click.echo(f"Wrote {name} ({megabytes:.1f} MB). {then}")
