import { MOST_PUPILS } from "../../facts.gen.ts";
import { titleOf } from "../../learn/sets/words.ts";
import { t } from "../../platform/words.ts";
import { dayInWords } from "../report/words.ts";
import type { Receipt, Refusal } from "./collecting.ts";
import type { Version } from "./versions.ts";

export const refusalInWords = (refusal: Refusal) =>
  t(`collect.refused.${refusal}`, { most: MOST_PUPILS });

export const receiptInWords = ({ news, name }: Receipt) => t(`collect.news.${news}`, { name });

export const whereInWords = ({ name, piece }: Receipt) =>
  t("collect.elsewhere", { name, title: titleOf(piece) });

/** The day of its first result. */
export const dayOf = ({ pupils }: Version) => dayInWords(pupils[0]?.results[0]?.arrivedAt ?? 0);

export const versionInWords = (version: Version) =>
  [
    t(version.isCurrent ? "collect.version.current" : "collect.version.earlier", {
      n: version.number,
    }),
    t("report.puzzles", { n: version.questions.length }),
    dayOf(version),
  ].join(" · ");
