import { MOST_PUPILS } from "../../facts.gen.ts";
import { titleOf } from "../../learn/sets/words.ts";
import { t } from "../../platform/words.ts";
import type { Receipt, Refusal } from "./collecting.ts";

export const refusalInWords = (refusal: Refusal) =>
  t(`collect.refused.${refusal}`, { most: MOST_PUPILS });

export const receiptInWords = ({ news, name }: Receipt) => t(`collect.news.${news}`, { name });

export const whereInWords = ({ name, piece }: Receipt) =>
  t("collect.elsewhere", { name, title: titleOf(piece) });
