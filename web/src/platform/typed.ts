// Codes as people type or paste them. Python does the same in `rules/typed.py` and
// `server/codes.py`. Both are tested on `tests/data/typed-codes.json`.

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Undoes what keyboards and addresses do: full-width letters, "…", `%20`, quotes, unseen marks. */
export const plain = (text: string) =>
  unescaped(text)
    .normalize("NFKC")
    .replace(/["'`‘’“”«»\p{Cf}]/gu, "")
    .trim();

/** The table that a code, or a whole link, names. Case, accents, spaces and dashes are forgiven. */
export function readTableCode(typed: string): string | undefined {
  const code = plain(typed)
    .replace(/.*\/t\/|[?#].*/gi, "")
    .normalize("NFD")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
  return /^[2-9A-HJKMNP-Z]{8}$/.test(code) ? code : undefined;
}

/** What follows `#challenge/` in a pasted link, code or message. A double click selects that part alone. */
export const readChallengeCode = (typed: string) =>
  /(?:#challenge\/|^(?=[0-9A-Za-z]{24}))(.+)/s.exec(plain(typed))?.[1];

/** The same for `#set/`. */
export const readSetCode = (typed: string) =>
  /(?:#set\/|^(?=S[0-9A-Za-z]{23}))(.+)/s.exec(plain(typed))?.[1];

/** The same for `#result/`. */
export const readResultCode = (typed: string) =>
  /(?:#result\/|^(?=R[0-9A-Za-z]{23}))(.+)/s.exec(plain(typed))?.[1];

/** The card and its mirror, after `#explore/`. */
export const readExploreCode = (typed: string) => /#explore\/(\S+)/.exec(plain(typed))?.[1];

/** What follows `#deck/`. A deck of one card has the shortest code. */
export const readDeckCode = (typed: string) =>
  /(?:#deck\/|^(?=1[0-9A-Za-z]{20}))(.+)/s.exec(plain(typed))?.[1];
