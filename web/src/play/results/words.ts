import { locale } from "../../platform/words.ts";

export const percent = (n: number) => (n / 100).toLocaleString(locale, { style: "percent" });

/** Where one game's mistakes are tried again. */
export const mistakesInGame = (id: string) => `#practise/mistakes/${id}`;
