// web/bundle.mjs makes this module from src/miroir/locales.
declare module "words:all" {
  type Fetch = () => Promise<{ default: Record<string, string> }>;
  const catalogues: Record<string, { name: string; me: string; areas: Record<string, Fetch> }>;
  export default catalogues;
  /** The areas that have words and styles of their own, lowest first. */
  export const AREAS: string[];

  export type Entry =
    | keyof typeof import("locales/en/common.json")
    | keyof typeof import("locales/en/decks.json")
    | keyof typeof import("locales/en/puzzle.json")
    | keyof typeof import("locales/en/play.json")
    | keyof typeof import("locales/en/learn.json")
    | keyof typeof import("locales/en/teach.json")
    | keyof typeof import("locales/en/app.json");
}
