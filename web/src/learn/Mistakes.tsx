import { useState } from "preact/hooks";
import { listedGames } from "../backend/savedGames.ts";
import { go } from "../platform/route.ts";
import { play } from "../platform/sound.ts";
import { t } from "../platform/words.ts";
import { markMastered } from "../play/results/kept.ts";
import { type Mistake, mistakesOf } from "../play/results/mistakes.ts";
import { peopleOf, showingOf } from "../play/results/results.ts";
import { type GameResult, keptResults } from "../play/results/saved.ts";
import { nameInWords } from "../play/results/words.ts";
import type { View } from "../rules/mirror.ts";
import { Button, Link } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { isBest } from "./answers.ts";
import { Frame, Onward, Stars } from "./Frame.tsx";
import { useAnswer } from "./useAnswer.tsx";
import { useCounted, Verdict, verdictInWords } from "./Verdict.tsx";
import "./mistakes.css";

const DEALT = 5;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** `#practise/mistakes`, then a result's id for one game, or `by-NAME` for one person's games. */
export function Mistakes({ detail = "" }: { detail?: string }) {
  return <Choosing key={detail} detail={detail} />;
}

function Choosing({ detail }: { detail: string }) {
  const asked = detail.startsWith("by-") ? decoded(detail.slice(3)) : undefined;
  const id = asked === undefined ? detail : "";
  const results = keptResults().filter((result) => !id || result.id === id);
  const game = listedGames().find(({ result }) => id && result === id);
  const back = game ? `t/${game.code}` : detail ? "#games" : "#practise";
  const people = peopleOf(results);
  const [chosen, setChosen] = useState<string>();
  const name = chosen ?? asked ?? (people.length === 1 ? people[0] : undefined);
  if (name !== undefined) {
    const onBack = chosen === undefined ? () => go(back) : () => setChosen(undefined);
    return <Deals key={name} name={name} results={results} back={back} onBack={onBack} />;
  }
  if (!people.length) return <Nothing back={back} played={false} />;
  return (
    <Page class="mistakes" title={t("mistakes.whose")} back={back}>
      {people.map((person) => {
        const n = mistakesOf(results, person).length;
        return (
          <Button key={person} disabled={!n} onClick={() => setChosen(person)}>
            <span>
              <bdi translate={false}>{nameInWords(person)}</bdi>{" "}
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
  name: string;
  results: GameResult[];
  back: string;
  onBack(): void;
}

/** A few cards at a time. Those missed again wait behind the ones not yet seen. */
function Deals({ name, results, back, onBack }: Props) {
  const open = mistakesOf(results, name);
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
      if (right) markMastered(name, mistake.card);
    },
  });
  const counted = useCounted();
  const found = cards.filter(({ card }, n) => answers[n] && isBest(card, answers[n]));

  if (!cards.length) {
    return <Nothing back={back} played={results.some((result) => showingOf(result, name))} />;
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
