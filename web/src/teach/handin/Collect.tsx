import { useState } from "preact/hooks";
import { titleOf } from "../../learn/sets/words.ts";
import { play } from "../../platform/sound.ts";
import { say } from "../../platform/speech.ts";
import { union } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import Scanner from "../../ui/scanner/Scanner.tsx";
import { pieceAddress, type StepProps } from "../desk/pieces.ts";
import { collect, type Receipt } from "./collecting.ts";
import { Pupils } from "./Pupils.tsx";
import { collected } from "./results.ts";
import { versionsOf } from "./versions.ts";
import { receiptInWords, refusalInWords, versionInWords, whereInWords } from "./words.ts";
import "./collect.css";

/** A tablet shows its results over and over, so only a new one is said aloud. */
function announce(receipts: Receipt[], hasRefusal: boolean): void {
  const names = receipts.filter(({ news }) => news !== "same").map(({ name }) => name);
  if (hasRefusal) play("beaten");
  else play(names.length ? "points" : "tick");
  say(names.join(", "));
}

/** It shows names and no marks, so the class may see it. */
export default function Collect({ piece }: StepProps) {
  const versions = versionsOf(piece, collected.useAll() ?? []);
  const [news, setNews] = useState("");
  const [problem, setProblem] = useState("");
  // These stay, since the next pupil may come before the teacher has looked.
  const [strays, setStrays] = useState<string[]>([]);
  const [pasted, setPasted] = useState("");

  /** Gives whether every result was taken. */
  async function take(text: string): Promise<boolean> {
    const outcomes = await collect(text, piece.id);
    const receipts = outcomes.filter((outcome) => typeof outcome !== "string");
    const refusals = outcomes.filter((outcome) => typeof outcome === "string");
    const elsewhere = receipts.filter((receipt) => receipt.piece.id !== piece.id);
    const why = [...new Set(refusals)].map(refusalInWords);
    const share = t("collect.refusedSome", { n: refusals.length, of: outcomes.length });
    setNews(receipts.map(receiptInWords).join(" · "));
    setProblem((why.length && outcomes.length > 1 ? [share, ...why] : why).join(" "));
    setStrays((strays) => union(strays, elsewhere.map(whereInWords)));
    announce(receipts, refusals.length > 0);
    return !refusals.length;
  }
  async function submit(event: Event) {
    event.preventDefault();
    if (pasted.trim() && (await take(pasted))) setPasted("");
  }
  return (
    <Page title={t("collect.title")} back={pieceAddress(piece.id)}>
      <p class="hint">
        <bdi>{titleOf(piece)}</bdi>
      </p>
      {/* Whatever comes below the camera moves as names arrive. */}
      <Link to={pieceAddress(piece.id, "report")} kind="primary" icon="chart">
        {t("report.title")}
      </Link>
      <Scanner onCode={take} about={t("collect.about")} />
      <p class="collect-news" role="status">
        {news}
      </p>
      <Problem>{problem}</Problem>
      <div role="log">
        {strays.map((stray) => (
          <p key={stray}>{stray}</p>
        ))}
      </div>
      <form class="list" onSubmit={submit}>
        <label for="pasted">{t("collect.paste")}</label>
        <textarea
          id="pasted"
          rows={3}
          value={pasted}
          spellcheck={false}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <Button type="submit">{t("collect.add")}</Button>
      </form>
      {versions.map((version) => (
        <Pupils
          key={version.set}
          pupils={version.pupils}
          version={versions.length > 1 || !version.isCurrent ? versionInWords(version) : undefined}
        />
      ))}
    </Page>
  );
}
