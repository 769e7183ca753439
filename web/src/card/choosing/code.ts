import { t } from "../../platform/words.ts";
import { rowsOf } from "./typedCard.ts";

type Reading = { card: string; problem?: never } | { card?: never; problem: string };

/** Reads a card code as people type or paste it, a link to a card included. */
export function readCode(text: string): Reading {
  const rows = rowsOf(text);
  const letter = /[^RBGY.]/u.exec(rows.join(""))?.[0];
  if (letter) return { problem: t("cardCode.letter", { letter }) };
  if (rows.length !== 5) return { problem: t("cardCode.rows", { n: rows.length }) };
  const wrong = rows.findIndex((row) => row.length !== 5);
  if (wrong < 0) return { card: rows.join("/") };
  return { problem: t("cardCode.places", { row: wrong + 1, n: rows[wrong]?.length ?? 0 }) };
}
