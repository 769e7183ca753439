import { useState } from "preact/hooks";
import { knownGames } from "../backend/savedGames.ts";
import { go } from "../platform/route.ts";
import { play } from "../platform/sound.ts";
import { t } from "../platform/words.ts";
import { markMastered } from "../play/results/kept.ts";
import { type Mistake, mistakesOf } from "../play/results/mistakes.ts";
import { type GameResult, useEveryonesResults } from "../play/results/saved.ts";
import { currentProfile, nameOf, profiles } from "../profile/profiles.ts";
import type { View } from "../rules/mirror.ts";
import { Button, Link } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { isBest } from "./answers.ts";
import { Frame, Onward, Stars } from "./Frame.tsx";
import { useAnswer } from "./useAnswer.tsx";
import { useCounted, Verdict, verdictInWords } from "./Verdict.tsx";
import "./mistakes.css";

const DEALT = 5;

/** `#practise/mistakes`, then a result's id for one game. */
export function Mistakes({ detail = "" }: { detail?: string }) {
  return <Choosing key={detail} detail={detail} />;
}

function Choosing({ detail }: { detail: string }) {
  const all = useEveryonesResults(detail ? [detail] : undefined);
  const [chosen, setChosen] = useState<string>();
  if (!all) return null;
  const game = knownGames().find(
    ({ result, names }) => detail && result === detail && names.length,
  );
  const back = game ? `t/${game.code}` : "#practise";
  const resultsOf = (id: string) => all.filter(({ profile }) => profile === id);
  const people = detail ? profiles().filter(({ id }) => resultsOf(id).length) : [currentProfile()];
  const profile = chosen ?? (people.length === 1 ? people[0]?.id : undefined);
  if (profile) {
    const onBack = chosen === undefined ? () => go(back) : () => setChosen(undefined);
    return <Deals key={profile} results={resultsOf(profile)} {...{ profile, back, onBack }} />;
  }
  if (!people.length) return <Nothing back={back} played={false} />;
  return (
    <Page class="mistakes" title={t("mistakes.whose")} back={back}>
      {people.map((person) => {
        const n = mistakesOf(resultsOf(person.id)).length;
        return (
          <Button key={person.id} disabled={!n} onClick={() => setChosen(person.id)}>
            <span>
              <bdi translate={false}>{nameOf(person)}</bdi>{" "}
              <small>{n ? t("mistakes.cards", { n }) : t("mistakes.clean")}</small>
            </span>
          </Button>
        );
      })}
    </Page>
  );
}

function Nothing({ back, played }: { back: string; played: boolean }) {
  return (
    <Page class="mistakes" title={t("mistakes.title")} back={back}>
      <p>{t(played ? "mistakes.none" : "mistakes.early")}</p>
      <Link to="" kind="primary" icon="play">
        {t("home.play")}
      </Link>
    </Page>
  );
}

interface Props {
  profile: string;
  results: GameResult[];
  back: string;
  onBack(): void;
}

/** A few cards at a time. Those missed again wait behind the ones not yet seen. */
function Deals({ profile, results, back, onBack }: Props) {
  const open = mistakesOf(results);
  const [{ cards, seen }, setDeal] = useState({
    cards: open.slice(0, DEALT),
    seen: [] as string[],
  });
  const [answers, setAnswers] = useState<View[]>([]);
  const [at, setAt] = useState(0);
  const deal = () => {
    const all = [...seen, ...cards.map(({ card }) => card)];
    const lastSeen = ({ card }: Mistake) => all.lastIndexOf(card);
    setDeal({ cards: open.sort((a, b) => lastSeen(a) - lastSeen(b)).slice(0, DEALT), seen: all });
    setAnswers([]);
    setAt(0);
  };
  const [mistake, view] = [cards[at], answers[at]];
  const asking = useAnswer({
    card: mistake?.card,
    prompt:
      mistake &&
      t("mistakes.ask", { points: t("points", { n: mistake.points }), best: mistake.best }),
    onAnswer(view, right) {
      if (!mistake) return;
      play(right ? "win" : "beaten");
      setAnswers([...answers.slice(0, at), view]);
      if (right) markMastered(profile, mistake.card);
    },
  });
  const counted = useCounted();
  const found = cards.filter(({ card }, n) => answers[n] && isBest(card, answers[n]));

  if (!cards.length) {
    return <Nothing back={back} played={results.length > 0} />;
  }
  if (!mistake || !asking) {
    const won = found.reduce((total, { best, points }) => total + best - points, 0);
    const title = !open.length ? "mistakes.allDone" : won ? "mistakes.good" : "mistakes.hard";
    return (
      <Page class="mistakes" title={t(title)} back={back}>
        <Stars n={found.length} of={cards.length} />
        <p>
          {won
            ? t("mistakes.found", { n: found.length, points: t("points", { n: won }) })
            : t("mistakes.seen")}
        </p>
        {open.length > 0 && (
          <>
            <Onward onClick={deal}>{t("mistakes.more")}</Onward>
            <p class="hint">{t("mistakes.cards", { n: open.length })}</p>
          </>
        )}
        <Button kind={open.length ? "plain" : "primary"} onClick={onBack}>
          {t("mistakes.done")}
        </Button>
      </Page>
    );
  }
  const answered = view && { card: mistake.card, view };
  const verdict = answered && {
    board: <Verdict {...answered} onCount={counted.open} />,
    prompt: verdictInWords(answered),
    actions: <Onward onClick={() => setAt(at + 1)}>{t("next")}</Onward>,
  };
  return (
    <Frame
      {...(verdict ?? asking)}
      title={t("mistakes.title")}
      onBack={onBack}
      status={
        <>
          <b aria-live="polite">{t("mistakes.card", { n: at + 1, of: cards.length })}</b>
          <Stars n={found.length} of={cards.length} />
        </>
      }
      below={counted.below}
    />
  );
}
