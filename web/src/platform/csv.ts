// A file for a spreadsheet, in which text stays text.

/** Null is an empty cell. */
export type Row = (string | number | null)[];

const WORDS = /^\p{L}\P{N}*$/u;
const TRUTHS = /^(true|false|vrai|faux|wahr|falsch)$/i;

// Quotes alone do not stop `007` becoming 7, or `=1+1` running. A zero-width character in front
// stops both, and never shows, unlike a leading apostrophe or `="007"`.
function asText(text: string): string {
  const guard = WORDS.test(text) && !TRUTHS.test(text) ? "" : "\u200c";
  return `"${guard}${text.replace(/"/g, '""')}"`;
}

/**
 * Tabs, in UTF-16 with a byte order mark. In any other encoding Excel splits on its own country's
 * separator, so a file with commas would be one column in France, and one with semicolons in Britain.
 */
export function csv(rows: Row[]): ArrayBuffer {
  const cell = (value: Row[number]) => (typeof value === "string" ? asText(value) : (value ?? ""));
  const text = `\ufeff${rows.map((row) => `${row.map(cell).join("\t")}\r\n`).join("")}`;
  const bytes = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) bytes.setUint16(2 * at, text.charCodeAt(at), true);
  return bytes.buffer;
}

export const csvFile = (rows: Row[]) =>
  new Blob([csv(rows)], { type: "text/csv;charset=utf-16le" });
