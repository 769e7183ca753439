import "./rivals.css";
import { t } from "../../platform/words.ts";
import type { Profile } from "../../profile/profiles.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { gameResults } from "../results/saved.ts";
import { climb, playJunior, playRival } from "./climb.ts";
import { isStruggling } from "./defeats.ts";
import { Face, loadFaces } from "./Face.tsx";
import { GentlerButton } from "./GentlerButton.tsx";
import { type Duel, nameOf, nextRival } from "./ladder.ts";

// With the ending itself, so that the next face is here even if the network is lost by then.
loadFaces();

/** Whom the ending offers after this game, in place of playing it again. */
export const offeredAfter = (duel: Duel | undefined, profile: Profile | undefined) =>
  duel?.outcome === "won" ? nextRival(climb(profile?.id).beaten) : undefined;

/** At the end of a game against a rival: who is next, or how to win next time. */
export function NextRival({ duel, profile }: { duel: Duel; profile: Profile | undefined }) {
  const { run, busy, problem } = useTask();
  const next = offeredAfter(duel, profile);
  const rival = next ?? duel.rival;
  const name = nameOf(rival);
  function words(): [heading: string, text: string] {
    if (next) return [t("rivals.next", { name }), t(`rival.${rival}`)];
    if (duel.outcome === "won") return [t("rivals.top"), t("rivals.topHint")];
    if (duel.outcome === "junior") return [t("deck.junior.cards"), t("rivals.junior")];
    const tip = duel.outcome === "helped" ? t("rivals.helped") : t(`rivals.tip.${rival}`);
    return [t("rivals.howToBeat", { name }), tip];
  }
  const [heading, text] = words();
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
          onClick={() => run(() => playRival(next, profile))}
        >
          {t("rivals.play", { name })}
        </Button>
      )}
      {duel.outcome === "lost" && profile && <GentlerStart profile={profile} />}
      <Problem>{problem}</Problem>
    </>
  );
}

/** What the introduction offered, again after two heavy defeats. */
function GentlerStart({ profile }: { profile: Profile }) {
  const { run, busy, problem } = useTask();
  if (!isStruggling(gameResults.of(profile.id).useAll() ?? [])) return null;
  return (
    <>
      <GentlerButton disabled={busy} onClick={() => run(() => playJunior(profile))} />
      <Problem>{problem}</Problem>
    </>
  );
}
