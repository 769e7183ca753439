// web/bundle.mjs makes this module from src/miroir/locales.
declare module "words:all" {
  type Fetch = () => Promise<{ default: Record<string, string> }>;
  const catalogues: Record<string, { name: string; me: string; first: Fetch; later: Fetch }>;
  export default catalogues;

  export type Entry =
    | keyof typeof import("locales/en/backup.json")
    | keyof typeof import("locales/en/challenge.json")
    | keyof typeof import("locales/en/children.json")
    | keyof typeof import("locales/en/class.json")
    | keyof typeof import("locales/en/classroom.json")
    | keyof typeof import("locales/en/common.json")
    | keyof typeof import("locales/en/course.json")
    | keyof typeof import("locales/en/editor.json")
    | keyof typeof import("locales/en/ending.json")
    | keyof typeof import("locales/en/errors.json")
    | keyof typeof import("locales/en/game.json")
    | keyof typeof import("locales/en/invitation.json")
    | keyof typeof import("locales/en/learn.json")
    | keyof typeof import("locales/en/offline.json")
    | keyof typeof import("locales/en/pawns.json")
    | keyof typeof import("locales/en/practice.json")
    | keyof typeof import("locales/en/print.json")
    | keyof typeof import("locales/en/projector.json")
    | keyof typeof import("locales/en/pupil.json")
    | keyof typeof import("locales/en/puzzles.json")
    | keyof typeof import("locales/en/refusals.json")
    | keyof typeof import("locales/en/removal.json")
    | keyof typeof import("locales/en/report.json")
    | keyof typeof import("locales/en/results.json")
    | keyof typeof import("locales/en/review.json")
    | keyof typeof import("locales/en/rivals.json")
    | keyof typeof import("locales/en/rules.json")
    | keyof typeof import("locales/en/sets.json")
    | keyof typeof import("locales/en/setup.json")
    | keyof typeof import("locales/en/teachers.json")
    | keyof typeof import("locales/en/tv.json");
}
