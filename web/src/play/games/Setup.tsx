import { useState } from "preact/hooks";
import { savedGames } from "../../backend/savedGames.ts";
import { styleOf } from "../../card/Pawn.tsx";
import { MOST_SEATS } from "../../facts.gen.ts";
import { prefer, preferences } from "../../platform/preferences.ts";
import { t } from "../../platform/words.ts";
import { ProfileBadge } from "../../profile/Badge.tsx";
import { NameField } from "../../profile/NameField.tsx";
import { PawnChoice } from "../../profile/PawnChoice.tsx";
import {
  choosePawn,
  currentProfile,
  findProfile,
  nameOf,
  type Profile,
  profileById,
  profiles,
} from "../../profile/profiles.ts";
import type { Command, PawnStyle } from "../../protocol.gen.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { useChange } from "../../ui/hooks.ts";
import { Page, Problem } from "../../ui/Page.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { useServerAway } from "../../ui/useServerAway.ts";
import { useTask } from "../../ui/useTask.ts";
import { HelpMark } from "../players/HelpMark.tsx";
import type { Help } from "../players/help.ts";
import { giveFirstName, profileCalled, signIn, sitterOf } from "../players/people.ts";
import { RoundTable } from "../players/RoundTable.tsx";
import { Figure, HelpChoice, RivalChoice, type Seat, Who } from "../players/Seating.tsx";
import { offeredRival } from "../rivals/climb.ts";
import { type Rival, nameOf as rivalsName } from "../rivals/ladder.ts";
import { openTable } from "../table/opening.ts";
import { useCards } from "./useCards.tsx";

const SEATS = 4;

type Way = "bots" | "together" | "apart";

/**
 * The choices for a new table. `detail` is the way to play, and then perhaps the id of one of this
 * device's decks. Only a table for several devices goes on to a lobby.
 */
export default function Setup({ detail }: { detail: string }) {
  const [asked, ownId] = detail.split("/");
  const way: Way = asked === "together" || asked === "apart" ? asked : "bots";
  const people = usePeople(way);
  const company = useCompany(way, people.seats);
  const cards = useCards(ownId, way === "apart" ? 30_000 : null);
  const away = useServerAway();
  const { run, busy, problem } = useTask();

  function submit(event: Event) {
    event.preventDefault();
    run(() =>
      openTable(
        { ...cards.keep(), seats: company.seats },
        { sitters: people.keep(), commands: company.keep() },
      ),
    );
  }
  return (
    <Page class="seating" title={t(`way.${way}`)}>
      {way === "apart" && away && <Problem>{t("away.needed")}</Problem>}
      {way === "apart" && (
        <Link to="#tv" icon="tv">
          {t("tv.offer")}
        </Link>
      )}
      {way === "bots" && profiles().length > 1 && <ProfileBadge />}
      <form class="stack" onSubmit={submit}>
        <section class="stack">
          {people.question}
          {/* Several devices meet at the lobby's table. */}
          {way !== "apart" && (
            <RoundTable seats={company.seated.length} seated={company.seated}>
              {(player) => (
                <>
                  {player.rival ? <Figure {...player} /> : people.pawnAt(player)}
                  {way === "together" && !player.rival ? (
                    people.fieldAt(player.seat)
                  ) : (
                    <bdi class="place-card cut" translate={false}>
                      {player.name}
                    </bdi>
                  )}
                  <HelpMark {...player} />
                </>
              )}
            </RoundTable>
          )}
          {people.ownerTick}
          {way === "together" && (
            <Stepper
              label={t("setup.people")}
              value={people.seats.length}
              min={2}
              max={MOST_SEATS - company.rivals.length}
              onChange={people.setCount}
            />
          )}
          {company.fields}
        </section>
        <section class="panel stack">{cards.fields}</section>
        <Problem>{problem}</Problem>
        <div class="stack foot">
          <Button type="submit" kind="primary" icon="play" disabled={busy || cards.gone}>
            {t(way === "apart" ? "setup.open" : "home.play")}
          </Button>
        </div>
      </form>
    </Page>
  );
}

/** The names of whoever last played with the current profile at this screen. */
function lastCompany(): string[] {
  const { tokens = [], sitters } = savedGames().find(({ tokens }) => tokens.length > 1) ?? {};
  const others = tokens.flatMap((token) => profileById(sitters?.[token]?.profile) ?? []);
  return others.filter(({ id }) => id !== currentProfile().id).map(({ name }) => name);
}

/** Who sits at this screen. A name that is typed here renames nobody unasked. */
function usePeople(way: Way) {
  const owner = currentProfile();
  const shared = way === "together";
  const [count, setCount] = useState(shared ? 2 : 1);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const [pawns, setPawns] = useState<Record<number, PawnStyle>>({});
  const [isOwner, setIsOwner] = useState(false);
  useChange(owner.id, () => {
    setTyped({});
    setPawns({});
  });
  const usual = [owner.name, ...lastCompany()];
  const given = Array.from({ length: count }, (_, seat) => typed[seat] ?? usual[seat] ?? "");
  const nameAt = (seat: number) => given[seat]?.trim() ?? "";
  const mayBeOwner = shared && !owner.name && !!nameAt(0) && !findProfile(nameAt(0));

  function knownAt(seat: number): Profile | undefined {
    if (seat === 0 && nameAt(0) === owner.name) return owner;
    return findProfile(nameAt(seat));
  }
  function profileFor(seat: number): Profile | undefined {
    if (!shared && nameAt(seat)) return signIn(nameAt(seat));
    return knownAt(seat) ?? (nameAt(seat) ? profileCalled(nameAt(seat)) : undefined);
  }
  function keep() {
    if (mayBeOwner && isOwner) giveFirstName(owner, nameAt(0));
    return given.map((_, seat) => {
      const sitter = sitterOf(profileFor(seat));
      const pawn = pawns[seat];
      if (pawn && sitter.profile) choosePawn(sitter.profile, pawn);
      return { ...sitter, pawn: pawn ?? sitter.pawn };
    });
  }

  const numbered = (seat: number) => t("name.player", { n: seat + 1 });
  const seats = given.map((_, seat): Seat => {
    const name = nameAt(seat) || (shared ? numbered(seat) : nameOf(owner));
    const pawn = pawns[seat] ?? knownAt(seat)?.pawn;
    return { seat, name, initial: "", pawn, starting_points: 0 };
  });
  const pawnAt = (player: Seat) => (
    <PawnChoice
      name={shared ? player.name : undefined}
      pawn={styleOf(player)}
      onChange={(pawn) => setPawns({ ...pawns, [player.seat]: pawn })}
    />
  );
  const fieldAt = (seat: number) => (
    <NameField
      label={shared ? numbered(seat) : t("name.yours")}
      value={given[seat] ?? ""}
      compact={shared}
      required={way === "apart"}
      onInput={(name) => setTyped({ ...typed, [seat]: name })}
    />
  );
  function question() {
    if (way !== "apart") return way === "bots" && !owner.name && fieldAt(0);
    return (
      <div class="row sit">
        {seats.map(pawnAt)}
        {fieldAt(0)}
      </div>
    );
  }
  const ownerTick = mayBeOwner && (
    <Tick label={t("setup.isMe")} on={isOwner} onChange={setIsOwner} />
  );
  return { seats, setCount, question: question(), pawnAt, fieldAt, ownerTick, keep };
}

/** Who else plays, and on what terms. Several devices settle that in their lobby. */
function useCompany(way: Way, people: Seat[]) {
  const [rivals, setRivals] = useState(way === "bots" ? usualRivals : []);
  const [places, setPlaces] = useState(SEATS);
  const [oldest, setOldest] = useState(0);
  const [help, setHelp] = useState<Record<string, Partial<Help>>>({});
  // Help stays with a rival whose seat changes.
  const keyAt = (seat: number) => rivals[seat - people.length] ?? `${seat}`;
  const give = (seat: number, more: Partial<Help>) =>
    setHelp({ ...help, [keyAt(seat)]: { ...help[keyAt(seat)], ...more } });
  const bots = rivals.map((rival, index): Seat => {
    const seat = people.length + index;
    return { seat, name: rivalsName(rival), initial: "", rival, starting_points: 0 };
  });
  const seats = [...people, ...bots].map((each) => ({ ...each, ...help[keyAt(each.seat)] }));
  const first = oldest < people.length ? oldest : 0;

  function toggle(rival: Rival) {
    if (!rivals.includes(rival)) setRivals([...rivals, rival]);
    else if (seats.length > 2) setRivals(rivals.filter((other) => other !== rival));
  }
  function keep(): Command[] {
    if (way === "apart") return [];
    if (way === "bots") prefer({ rivals });
    return [
      ...rivals.map((rival): Command => ({ type: "add_rival", rival })),
      ...seats.flatMap(({ seat, starting_points: points }): Command[] =>
        points ? [{ type: "starting_points", seat, points }] : [],
      ),
      ...seats.flatMap(({ seat, mirror }): Command[] =>
        mirror ? [{ type: "help", seat, mirror }] : [],
      ),
      { type: "start", first },
    ];
  }
  const fields =
    way === "apart" ? (
      <Stepper
        label={t("setup.seats")}
        value={places}
        min={2}
        max={MOST_SEATS}
        onChange={setPlaces}
      />
    ) : (
      <>
        <RivalChoice seated={rivals} full={seats.length >= MOST_SEATS} onToggle={toggle} />
        <Who label={t("lobby.oldest")} seats={people} seat={first} onChange={setOldest} />
        <HelpChoice
          seats={seats}
          mayTry={(seat) => way === "bots" && seat === 0}
          onMirror={(seat, mirror) => give(seat, { mirror })}
          onPoints={(seat, starting_points) => give(seat, { starting_points })}
        />
      </>
    );
  return { rivals, seated: seats, seats: Math.max(places, seats.length), fields, keep };
}

const usualRivals = () => (preferences().rivals.length ? preferences().rivals : [offeredRival()]);
