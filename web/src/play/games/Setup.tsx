import { useState } from "preact/hooks";
import { styleOf } from "../../card/Pawn.tsx";
import { chosenDeck, DeckChoice, isGone } from "../../decks/DeckChoice.tsx";
import { BOT_LEVELS, MOST_ROUNDS, MOST_SEATS, MOST_STARTING_POINTS } from "../../facts.gen.ts";
import { type Level, prefer, preferences } from "../../platform/preferences.ts";
import { t } from "../../platform/words.ts";
import { NameField } from "../../profile/NameField.tsx";
import { PawnChoice } from "../../profile/PawnChoice.tsx";
import { choosePawn, currentProfile, profileCalled } from "../../profile/profiles.ts";
import type { PawnStyle } from "../../protocol.gen.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { useServerAway } from "../../ui/useServerAway.ts";
import { useTask } from "../../ui/useTask.ts";
import { profileSeatedAs } from "../players/seated.ts";
import { isOnLadder } from "../rivals/climb.ts";
import { openTable } from "../table/opening.ts";

const SEATS = 4;

/**
 * The choices for a new table. `detail` is the way to play (`bots`, `together` or `apart`), and
 * then perhaps the id of one of this device's decks.
 */
export default function Setup({ detail }: { detail: string }) {
  const [asked, ownId] = detail.split("/");
  const way = asked === "together" || asked === "apart" ? asked : "bots";
  const saved = preferences();
  const last = (way !== "bots" && saved.withPeople) || saved;
  const [names, setNames] = useState([currentProfile().name]);
  const [pawns, setPawns] = useState<Record<number, PawnStyle>>({});
  const [people, setPeople] = useState(way === "together" ? 2 : 1);
  const [bots, setBots] = useState(saved.bots.length);
  const [level, setLevel] = useState<Level>(saved.bots[0] ?? "easy");
  const [choice, setChoice] = useState(ownId);
  const [wantedRounds, setRounds] = useState(last.rounds);
  const away = useServerAway();
  const [patience, setPatience] = useState(way === "apart" ? 30_000 : null);
  const [places, setPlaces] = useState(SEATS);
  const [startingPoints, setStartingPoints] = useState(0);
  const { run, busy, problem } = useTask();

  const deck = chosenDeck(choice, last.deck);
  const gone = isGone(choice);
  const named = typeof deck === "string";
  const mostRounds = named ? MOST_ROUNDS : Math.min(deck.cards.length, MOST_ROUNDS);
  const rounds = Math.min(wantedRounds, mostRounds);
  const seats = Array.from({ length: people }, (_, seat) => seat);
  const unnamed = (seat: number) =>
    way === "bots" ? t("name.me") : t("name.player", { n: seat + 1 });
  const submit = (event: Event) => {
    event.preventDefault();
    const levels = way === "bots" ? Array<Level>(bots).fill(level) : undefined;
    // A short deck must not shorten the next game too.
    const cards = named ? { deck, rounds } : undefined;
    // Trying out a deck of one's own is no reason to leave the ladder.
    const ladder = !named && isOnLadder();
    prefer(levels ? { ladder, bots: levels, ...cards } : { withPeople: cards ?? saved.withPeople });
    for (const seat of seats) {
      const [name, pawn] = [names[seat]?.trim(), pawns[seat]];
      const profile = name ? profileCalled(name) : profileSeatedAs(unnamed(seat));
      if (profile && pawn) choosePawn(profile.id, pawn);
    }
    run(() =>
      openTable({
        settings: {
          deck: named ? deck : deck.cards,
          rounds,
          patience_ms: patience,
          seats: { apart: places, together: MOST_SEATS, bots: Math.max(SEATS, 1 + bots) }[way],
        },
        startingPoints,
        names: seats.map((seat) => names[seat]?.trim() || unnamed(seat)),
        bots: levels,
        apart: way === "apart",
      }),
    );
  };
  const rename = (seat: number, name: string) =>
    setNames(
      Array.from({ length: Math.max(names.length, people) }, (_, n) =>
        n === seat ? name : (names[n] ?? ""),
      ),
    );

  return (
    <Page title={t(`way.${way}`)}>
      {way === "apart" && away && <Problem>{t("away.needed")}</Problem>}
      {way === "apart" && (
        <Link to="#tv" icon="tv">
          {t("tv.offer")}
        </Link>
      )}
      <form class="stack" onSubmit={submit}>
        <section class="panel stack">
          {way === "together" && (
            <Stepper
              label={t("setup.people")}
              value={people}
              min={2}
              max={MOST_SEATS}
              onChange={setPeople}
            />
          )}
          {seats.map((seat) => (
            <div class="row sit" key={seat}>
              <PawnChoice
                pawn={styleOf({
                  seat,
                  pawn: pawns[seat] ?? profileSeatedAs(names[seat] || unnamed(seat))?.pawn,
                })}
                onChange={(pawn) => setPawns({ ...pawns, [seat]: pawn })}
                name={way === "together" ? names[seat]?.trim() || unnamed(seat) : undefined}
                initial={[...(names[seat]?.trim() ?? "")][0]?.toUpperCase() ?? ""}
              />
              <NameField
                label={way === "together" ? t("name.player", { n: seat + 1 }) : t("name.yours")}
                value={names[seat] ?? ""}
                required={way === "apart"}
                onInput={(name) => rename(seat, name)}
              />
            </div>
          ))}
          {way === "bots" && (
            <>
              <Stepper
                label={t("setup.bots")}
                value={bots}
                min={1}
                max={MOST_SEATS - 1}
                onChange={setBots}
              />
              <Choice
                label={t("setup.level")}
                value={level}
                options={BOT_LEVELS.map((level) => [level, t(`level.${level}`)])}
                onChange={setLevel}
              />
              <Stepper
                label={t("setup.startingPoints")}
                value={startingPoints}
                min={0}
                max={MOST_STARTING_POINTS}
                onChange={setStartingPoints}
              />
            </>
          )}
          {way === "apart" && (
            <Stepper
              label={t("setup.seats")}
              value={places}
              min={2}
              max={MOST_SEATS}
              onChange={setPlaces}
            />
          )}
        </section>
        <section class="panel stack">
          <DeckChoice
            gone={gone}
            deck={deck}
            hint={named ? t(`deck.${deck}.hint`) : ""}
            onChange={setChoice}
          />
          {rounds < wantedRounds && (
            <p class="hint" role="status">
              {t("setup.shorter", { n: rounds })}
            </p>
          )}
          <Stepper
            label={t("setup.rounds")}
            value={rounds}
            min={1}
            max={mostRounds}
            onChange={setRounds}
          />
          <Choice
            label={t("setup.limit")}
            value={patience}
            options={[
              [null, t("setup.none")],
              [30_000, t("seconds", { time: 30 })],
              [60_000, t("seconds", { time: 60 })],
            ]}
            hint={t(patience ? "setup.limitHint" : "setup.noneHint")}
            onChange={setPatience}
          />
        </section>
        <Problem>{problem}</Problem>
        <div class="stack foot">
          <Button type="submit" kind="primary" icon="play" disabled={busy || gone}>
            {t(way === "bots" ? "home.play" : "setup.open")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
