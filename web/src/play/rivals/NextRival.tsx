import "./rivals.css";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { climb } from "./climb.ts";
import { Face, loadFaces } from "./Face.tsx";
import { type Duel, nameOf, nextRival } from "./ladder.ts";
import { playRival } from "./play.ts";

// With the ending itself, so that the next face is here even if the network is lost by then.
loadFaces();

/** Whom the ending offers after this game, in place of playing it again. */
export const offeredAfter = (duel: Duel | undefined) =>
  duel?.outcome === "won" ? nextRival(climb().beaten) : undefined;

/** At the end of a game against a rival: who is next, or how to win next time. */
export function NextRival({ duel }: { duel: Duel }) {
  const { run, busy, problem } = useTask();
  const next = offeredAfter(duel);
  const rival = next ?? duel.rival;
  const name = nameOf(rival);
  const [heading, text] = next
    ? [t("rivals.next", { name }), t(`rival.${rival}`)]
    : duel.outcome === "won"
      ? [t("rivals.top"), t("rivals.topHint")]
      : [
          t("rivals.howToBeat", { name }),
          t(duel.outcome === "helped" ? "rivals.helped" : `rivals.tip.${rival}`),
        ];
  return (
    <>
      <section class="panel rival next-rival">
        <Face rival={rival} />
        <div>
          <h2>{heading}</h2>
          <p class="hint">{text}</p>
        </div>
        <Link to="#rivals" kind="round" icon="ladder" label={t("rivals.title")} />
      </section>
      {next && (
        <Button
          kind="primary"
          icon="play"
          disabled={busy}
          onClick={() => run(() => playRival(next))}
        >
          {t("rivals.play", { name })}
        </Button>
      )}
      <Problem>{problem}</Problem>
    </>
  );
}
