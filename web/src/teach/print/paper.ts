export type Paper = "a4" | "letter";

const LETTER = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE".split(" ");

/** The paper of the first of the browser's languages that names a country. */
export function usualPaper(tags: readonly string[]): Paper {
  const [region = ""] = tags.flatMap((tag) => /-([a-z]{2})(?:-|$)/i.exec(tag)?.[1] ?? []);
  return LETTER.includes(region.toUpperCase()) ? "letter" : "a4";
}
