import catalogues, { type Entry } from "words:all";
import { signal } from "@preact/signals";
import { takeNewerPage } from "./newerPage.ts";
import { prefer, preferences } from "./preferences.ts";

/** Each language's own name for itself, by its tag. */
export const languages = Object.fromEntries(
  Object.entries(catalogues).map(([tag, { name }]) => [tag, name]),
);

/** A plural is one word with an entry for each form: `points.one`, `points.other`. */
export type Word =
  Entry | (Entry extends infer E ? (E extends `${infer W}.other` ? W : never) : never);

/** Changes with the language, so that every component that says a word is drawn again. */
const catalogue = signal<Record<string, string>>({});
export let language = "en";
/** The language with the browser's region, for dates and lists. */
export let locale = "en";

/** The areas whose words are in use. */
const areas = ["common"];
/** The language that is in use, or on its way. */
let asked = language;

const stem = (tag: string) => tag.replace(/-.*/, "");

export async function addWords(area: string): Promise<void> {
  if (areas.includes(area)) return;
  // Only once they have come, or one failed fetch would fail every later one.
  await catalogues[asked]?.areas[area]?.();
  areas.push(area);
  await loadWords();
}

export async function loadLanguage(wanted = preferences().language): Promise<void> {
  asked = [wanted ?? "", ...navigator.languages].map(stem).find((tag) => tag in languages) ?? "en";
  await loadWords();
  document.title = t("page.title");
}

async function loadWords(): Promise<void> {
  const [chosen, count] = [asked, areas.length];
  const parts = await Promise.all(areas.map((area) => catalogues[chosen]?.areas[area]?.()));
  // Another language or area was asked for meanwhile.
  if (chosen !== asked || count < areas.length) return loadWords();
  language = document.documentElement.lang = chosen;
  locale =
    navigator.languages.find((tag) => stem(tag) === chosen && /^\w+-[A-Z]{2}$/.test(tag)) ?? chosen;
  catalogue.value = Object.assign({}, ...parts.map((part) => part?.default));
}

// Until the player chooses a language, the page follows the browser's. Offline, it stays as it is.
addEventListener("languagechange", () => loadLanguage().catch(() => {}));

export async function switchLanguage(wanted: string): Promise<void> {
  await loadLanguage(wanted).then(
    () => prefer({ language: wanted }),
    async () => {
      asked = language;
      // The newer page will have the words. With no network, the switch goes back.
      if (await takeNewerPage()) prefer({ language: wanted });
      catalogue.value = { ...catalogue.value };
    },
  );
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A sentence in the player's language. `n` chooses the plural. */
export function t(word: Word, fields: Record<string, string | number> = {}): string {
  const form = () => new Intl.PluralRules(language).select(Number(fields.n));
  const words = catalogue.value;
  const text = words[word] ?? words[`${word}.${form()}`] ?? words[`${word}.other`];
  return (text ?? word).replace(/{(\w+)}/g, (_, name: string) => {
    const value = fields[name] ?? "";
    if (typeof value === "number") return value.toLocaleString(language).replace("-", "−");
    // Or an Arabic or Hebrew name would pull the words around it out of order.
    return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}

export const listOf = (names: string[]) => new Intl.ListFormat(locale).format(names);

export const seconds = (ms: number) =>
  t("seconds", {
    time: (ms / 1000).toLocaleString(language, {
      minimumFractionDigits: 2,
      maximumFractionDigits: ms < 10 ? 3 : 2,
    }),
  });

export const percent = (n: number) => (n / 100).toLocaleString(locale, { style: "percent" });
