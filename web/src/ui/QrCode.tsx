import { useMemo } from "preact/hooks";
import encodeQR from "qr";
import "./qr.css";

const QUIET_ZONE = 4;
/** Beyond this many characters, larger modules help a camera more than error correction does. */
const SHORT = 100;

/** As wide as its container. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => {
    const ecc = text.length > SHORT ? "low" : "medium";
    const rows = encodeQR(text, "raw", { ecc, border: QUIET_ZONE });
    const modules = rows.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size: rows.length, path: modules.join("") };
  }, [text]);
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}
