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
import { giveFirstName, profileCalled, signIn, sitterOf } from "../players/people.ts";
import { Oldest, RivalChoice, StartingPoints } from "../players/Seating.tsx";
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
  const company = useCompany(way, people.names);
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
        <section class="panel stack">
          {way === "together" && (
            <Stepper
              label={t("setup.people")}
              value={people.names.length}
              min={2}
              max={MOST_SEATS - company.rivals.length}
              onChange={people.setCount}
            />
          )}
          {people.fields}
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
  const names = given.map((_, seat) => nameAt(seat) || (shared ? numbered(seat) : nameOf(owner)));
  const fields = given.map((name, seat) => (
    <div key={seat} class="stack">
      <div class={way === "bots" && owner.name ? "row" : "row sit"}>
        <PawnChoice
          name={shared ? names[seat] : undefined}
          pawn={styleOf({ seat, pawn: pawns[seat] ?? knownAt(seat)?.pawn })}
          onChange={(pawn) => setPawns({ ...pawns, [seat]: pawn })}
        />
        {way === "bots" && owner.name ? (
          <b class="spring">
            <bdi translate={false}>{owner.name}</bdi>
          </b>
        ) : (
          <NameField
            label={shared ? numbered(seat) : t("name.yours")}
            value={name}
            required={way === "apart"}
            onInput={(name) => setTyped({ ...typed, [seat]: name })}
          />
        )}
      </div>
      {seat === 0 && mayBeOwner && (
        <Tick label={t("setup.isMe")} on={isOwner} onChange={setIsOwner} />
      )}
    </div>
  ));
  return { names, setCount, fields, keep };
}

/** Who else plays, and on what terms. Several devices settle that in their lobby. */
function useCompany(way: Way, people: string[]) {
  const [rivals, setRivals] = useState(way === "bots" ? usualRivals : []);
  const [places, setPlaces] = useState(SEATS);
  const [oldest, setOldest] = useState(0);
  const [points, setPoints] = useState<Record<string, number>>({});
  // Points stay with a rival whose seat changes.
  const keyAt = (seat: number) => rivals[seat - people.length] ?? `${seat}`;
  const seats = [...people, ...rivals.map(rivalsName)].map((name, seat) => ({
    seat,
    name,
    starting_points: points[keyAt(seat)] ?? 0,
  }));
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
        <Oldest people={seats.slice(0, people.length)} seat={first} onChange={setOldest} />
        <RivalChoice seated={rivals} full={seats.length >= MOST_SEATS} onToggle={toggle} />
        <StartingPoints
          seats={seats}
          onChange={(seat, n) => setPoints({ ...points, [keyAt(seat)]: n })}
        />
      </>
    );
  return { rivals, seats: Math.max(places, seats.length), fields, keep };
}

const usualRivals = () => (preferences().rivals.length ? preferences().rivals : [offeredRival()]);
