import { plain } from "../../platform/typed.ts";

const DASHES = "-−‐ー–—";
const EMPTY = new RegExp(`[${DASHES}_·•。・]`, "g");
// A space may part rows or places, and a dash may part rows or be an empty place.
const ROW_ENDS = [/\//, /[/\s,;|]/, new RegExp(`[${DASHES}/\\s,;|]`)];
const RUN_TOGETHER = new RegExp(`^[^${DASHES}/\\s,;|]{25}$`);
const VIEW = /\/(\d+)(?:\/([A-Z]*))?$/;

function places(written: string): string {
  // A keyboard turns either one hyphen or two into a long dash. The row's length tells which.
  const undone = written.replace(/[–—]/g, "--");
  const symbols = undone.length === 5 ? undone : written;
  // V and J are the French vert and jaune.
  return symbols.replace(EMPTY, ".").replace(/V/g, "G").replace(/J/g, "Y");
}

/** How far rows are from five of five. The number of rows outweighs their lengths. */
const misfit = (rows: string[]) =>
  10 * Math.abs(rows.length - 5) + Math.min(rows.filter((row) => row.length !== 5).length, 9);

/** Parts a typed code, a link or an address's detail into the card and the mirror's place. */
export function codeAndView(typed: string): { code: string; line?: string; facing?: string } {
  const detail = plain(typed)
    .toUpperCase()
    .replace(/.*#(EXPLORE|CLASS)\//, "")
    .replace(/^JUNIOR\//, "");
  const [, line, facing] = VIEW.exec(detail) ?? [];
  return { code: detail.replace(VIEW, ""), line, facing };
}

/** The likeliest rows, in a card code's letters. A symbol that means nothing stays as it is. */
export function rowsOf(typed: string): string[] {
  const { code } = codeAndView(typed);
  const parted = RUN_TOGETHER.test(code) ? code.replace(/.{5}/g, "$&/") : code;
  return ROW_ENDS.map((rowEnd) =>
    parted
      .split(rowEnd)
      .map((row) => places(row.replace(/[\s,;|]/g, "")))
      .filter(Boolean),
  ).reduce((best, rows) => (misfit(rows) < misfit(best) ? rows : best));
}
