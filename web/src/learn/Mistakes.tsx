import { useEffect } from "preact/hooks";
import { knownGames } from "../backend/savedGames.ts";
import { WithVariant } from "../card/variant.ts";
import { enter, leave, visit } from "../platform/route.ts";
import { t } from "../platform/words.ts";
import { markMastered } from "../play/results/kept.ts";
import { mistakesOf, variantOfCard } from "../play/results/mistakes.ts";
import type { GameResult } from "../play/results/saved.ts";
import { useEveryonesResults } from "../play/results/saved.ts";
import { currentProfile, nameOf, type Profile, profiles } from "../profile/profiles.ts";
import { useRun } from "../puzzle/inHand.ts";
import { best } from "../puzzle/kinds/best.ts";
import { Progress } from "../puzzle/PuzzleStage.tsx";
import { advanced, isRight, puzzleInHand, resultsOf, runOf } from "../puzzle/run.ts";
import { Next, Solving } from "../puzzle/Solving.tsx";
import { Summary } from "../puzzle/Summary.tsx";
import { Bar } from "../ui/Bar.tsx";
import { Button, Link } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { HUB, nameIfSeveral } from "./parts.tsx";

const DEALT = 5;

/** `detail` is a result's id, for one game's mistakes. With none, they are the current player's. */
export function Mistakes({ detail = "" }: { detail?: string }) {
  const all = useEveryonesResults(detail ? [detail] : undefined);
  if (!all) return null;
  const game = knownGames().find(
    ({ result, names }) => detail && result === detail && names.length,
  );
  const back = game ? `t/${game.code}` : HUB;
  const gamesOf = ({ id }: Profile) => all.filter(({ profile }) => profile === id);
  const people = detail ? profiles().filter((each) => gamesOf(each).length) : [currentProfile()];
  const chosen = people.find(({ id }) => id === visit().state.player);
  const player = people.length > 1 ? chosen : (people[0] ?? currentProfile());
  if (player) {
    const slot = `mistakes/${detail}`;
    const games = gamesOf(player);
    return <Deals key={player.id + slot} {...{ player, slot, games, back }} isChosen={!!chosen} />;
  }
  return (
    <Page title={t("mistakes.whose")} back={back}>
      {people.map((person) => {
        const n = mistakesOf(gamesOf(person)).length;
        return (
          <Button key={person.id} disabled={!n} onClick={() => enter({ player: person.id })}>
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

interface Props {
  player: Profile;
  slot: string;
  games: GameResult[];
  back: string;
  /** From a list of several, to which the back arrow leads. */
  isChosen: boolean;
}

/** Cards that were dealt since the page was opened, the latest last. */
const seen: string[] = [];

/** A few cards at a time, with one try each. Those missed again wait behind the ones not yet seen. */
function Deals({ player, slot, games, back, isChosen }: Props) {
  const open = mistakesOf(games);
  const { run, setRun, hand } = useRun(player.id, slot);
  function deal() {
    const unseenFirst = (a: string, b: string) => seen.lastIndexOf(a) - seen.lastIndexOf(b);
    const cards = open
      .map(({ card }) => card)
      .sort(unseenFirst)
      .slice(0, DEALT);
    seen.push(...cards);
    setRun(runOf(cards.map((card) => best.onGameCard(card, variantOfCard(games, card).lines))));
  }
  useEffect(() => void (!run && open.length && deal()), [!run]);

  if (!run) {
    if (open.length) return null;
    return (
      <Page title={t("mistakes.title")} back={back}>
        <p>{t("mistakes.early")}</p>
        <Link to="" kind="primary" icon="play">
          {t("home.play")}
        </Link>
      </Page>
    );
  }
  const puzzle = puzzleInHand(run);
  const results = resultsOf(run);
  const name = nameIfSeveral(player);
  if (!puzzle) {
    const title = t(open.length ? "mistakes.title" : "mistakes.allDone");
    const note = open.length ? t("mistakes.cards", { n: open.length }) : undefined;
    return (
      <Summary {...{ title, back, name, note, results }}>
        {open.length > 0 && <Next label={t("mistakes.more")} onClick={deal} />}
        {isChosen && <Button onClick={leave}>{t("set.nextPupil")}</Button>}
      </Summary>
    );
  }
  const mistake = open.find(({ card }) => card === puzzle.card);
  const steps = run.puzzles.map((_, n) => results[n] && isRight(results[n]));
  return (
    <WithVariant value={variantOfCard(games, puzzle.card)}>
      <Solving
        {...{ puzzle, hand }}
        bar={<Bar title={t("mistakes.title")} back={isChosen ? leave : back} />}
        above={<Progress name={name} steps={steps} at={run.attempts.length - 1} />}
        intro={
          mistake &&
          t("mistakes.ask", { points: t("points", { n: mistake.points }), best: mistake.best })
        }
        tries={1}
        onAttempt={({ end }) => end === "solved" && markMastered(player.id, puzzle.card)}
        onward={<Next onClick={() => setRun(advanced(run))} />}
      />
    </WithVariant>
  );
}
