import { locale, t } from "../../platform/words.ts";

/** Whoever gave no nickname is "Me". */
export const nameInWords = (name: string) => name || t("name.me");

export const percent = (n: number) => (n / 100).toLocaleString(locale, { style: "percent" });

/** Where one game's mistakes are tried again. */
export const mistakesInGame = (id: string) => `#practise/mistakes/${id}`;

/** Where someone's mistakes in all their games are tried again. */
export const mistakesBy = (name: string) => `#practise/mistakes/by-${encodeURIComponent(name)}`;
