import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { styleOf } from "../../card/Pawn.tsx";
import { isLocal } from "../../platform/edition.ts";
import { reloadFor } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { NameField } from "../../profile/NameField.tsx";
import { PawnChoice } from "../../profile/PawnChoice.tsx";
import { choosePawn, currentProfile } from "../../profile/profiles.ts";
import type { PawnStyle } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { useChange } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Page } from "../../ui/Page.tsx";
import { DeleteButton } from "../games/Removal.tsx";
import { HelpMark } from "../players/HelpMark.tsx";
import { NarrowName } from "../players/NarrowName.tsx";
import { profileCalled, signIn, sitterOf } from "../players/people.ts";
import { RoundTable } from "../players/RoundTable.tsx";
import RunningScore from "../players/RunningScore.tsx";
import { Figure, HelpChoice, RivalChoice, Who } from "../players/Seating.tsx";
import type { Rival } from "../rivals/ladder.ts";
import { Company } from "./Company.tsx";
import type { Sitting } from "./sitting.ts";
import "./lobby.css";

export const Invitation = lazy(
  () => import("../games/Invitation.tsx"),
  <div class="invitation waiting" />,
);

/** `offer` leads a new guest to the introduction. */
export default function Lobby({ offer, ...sitting }: Sitting & { offer?: ComponentChild }) {
  const { table, state, members } = sitting;
  const { deck, rounds, seats, patience_ms } = state.settings;
  const [oldest, setOldest] = useState<number>();
  useEffect(() => reloadFor(table.serverBuild));
  const people = members.filter((member) => !member.bot);
  const first = people.find(({ seat }) => seat === oldest)?.seat ?? state.host;
  const host = members.find(({ seat }) => seat === state.host);
  const full = members.length >= seats;
  const seated = table.seats.length > 0;
  const local = isLocal(table.code);
  const rivals = members.flatMap(({ rival }) => rival ?? []);
  function toggle(rival: Rival) {
    const seated = members.find((member) => member.rival === rival);
    table.send(seated ? { type: "remove", seat: seated.seat } : { type: "add_rival", rival });
  }
  const limit =
    patience_ms === null ? t("setup.untimed") : t("setup.timed", { n: patience_ms / 1000 });
  return (
    <Page title={t(seated ? "lobby.title" : "lobby.invited")} class="seating">
      <p class="hint">{[t(`deck.${deck}.cards`), t("rounds", { n: rounds }), limit].join(" · ")}</p>
      {!seated && (full ? <p>{t("lobby.full")}</p> : <SitDown {...sitting} />)}
      {offer}
      {seated && !local && (
        <details class="panel" open={table.hosting && table.seats.length === 1 && !state.displays}>
          <summary>{t("lobby.invite")}</summary>
          <Invitation code={table.code} />
        </details>
      )}
      <section class="stack">
        <h2 class="unseen">{t("lobby.players", { n: members.length, seats })}</h2>
        <RunningScore {...sitting} />
        <Seats {...sitting} />
        {table.hosting && <RivalChoice seated={rivals} full={full} onToggle={toggle} />}
        <Company {...sitting} />
        {table.hosting && (
          <Who label={t("lobby.oldest")} seats={people} seat={first ?? 0} onChange={setOldest} />
        )}
        {!full && seated && (
          <details>
            <summary>{t("lobby.addPerson")}</summary>
            <SitDown {...sitting} />
          </details>
        )}
        {table.hosting && (
          <HelpChoice
            seats={members}
            mayTry={(seat) =>
              people.some((person) => person.seat === seat && !person.shares_screen)
            }
            onMirror={(seat, mirror) => table.send({ type: "help", seat, mirror })}
            onPoints={(seat, points) => table.send({ type: "starting_points", seat, points })}
          />
        )}
      </section>
      <p class="hint" role="status">
        {table.hosting && members.length < 2 && t(local ? "local.tooFew" : "error.too_few_players")}
        {!table.hosting && seated && host && t("lobby.waiting", { name: host.name })}
      </p>
      {table.owned && <DeleteButton code={table.code} />}
      {table.hosting && members.length > 1 && (
        <div class="stack foot">
          <Button kind="primary" icon="play" onClick={() => table.send({ type: "start", first })}>
            {t("lobby.start")}
          </Button>
        </div>
      )}
    </Page>
  );
}

function Seats({ table, state, members }: Sitting) {
  const [warning, setWarning] = useState(false);
  const leave = (seat: number) => {
    setWarning(false);
    table.send({ type: "leave", seat });
  };
  // With nobody seated, a table that is kept here would drop out of the list of games.
  const local = isLocal(table.code);
  const mayLeave = !local || table.seats.length > 1;
  const remove = (seat: number) => {
    if (!table.seats.includes(seat)) table.send({ type: "remove", seat });
    else if (seat === state.opener && !local) setWarning(true);
    else leave(seat);
  };
  const elsewhere = members.filter(({ seat, bot }) => !bot && !table.seats.includes(seat));
  const holder = (colour: PawnStyle["colour"]) =>
    elsewhere.find((member) => styleOf(member).colour === colour)?.name;
  return (
    <>
      <RoundTable seats={state.settings.seats} seated={members}>
        {(member) => {
          const { seat, name, pawn, bot, rival, connected } = member;
          const here = table.seats.includes(seat);
          const notes = [
            bot && !rival && t("player.bot", { level: t(`level.${bot}`) }),
            seat === state.opener ? t("player.host") : seat === state.host && t("player.standIn"),
            !connected && t("player.away"),
          ];
          return (
            <>
              {here ? (
                <PawnChoice
                  name={table.seats.length > 1 ? name : undefined}
                  pawn={styleOf({ seat, pawn })}
                  holder={holder}
                  onChange={(pawn) => {
                    table.send({ type: "choose_pawn", seat, pawn });
                    const profile = table.profileAt(seat);
                    if (profile) choosePawn(profile.id, pawn);
                  }}
                />
              ) : (
                <Figure {...member} />
              )}
              <span class="place-card">
                <NarrowName name={name} players={members} class="cut" />
                <small>{notes.filter(Boolean).join(" · ")}</small>
                {here && <span class="unseen">{t("player.here")}</span>}
              </span>
              <HelpMark {...member} />
              {(here ? mayLeave : table.hosting && seat !== state.opener) && (
                <Button
                  kind="round"
                  icon="close"
                  label={t("lobby.remove", { name })}
                  onClick={() => remove(seat)}
                />
              )}
            </>
          );
        }}
      </RoundTable>
      {warning && (
        <Confirm
          title={t("lobby.giveUpTitle")}
          action={t("lobby.giveUp")}
          danger
          onConfirm={() => leave(state.opener ?? 0)}
          onClose={() => setWarning(false)}
        >
          {t("lobby.giveUpHint")}
        </Confirm>
      )}
    </>
  );
}

function SitDown({ table }: Sitting) {
  const first = !table.seats.length;
  const [name, setName] = useState(first ? currentProfile().name : "");
  useChange(table.seats.length, () => setName(""));
  const submit = (event: Event) => {
    event.preventDefault();
    // Until the answer comes, a second tap would take a second seat.
    if (table.joining) return;
    table.join(sitterOf(first ? signIn(name) : profileCalled(name)));
  };
  return (
    <form class="row sit" onSubmit={submit}>
      <NameField
        label={t(first ? "name.yours" : "name.theirs")}
        value={name}
        required
        onInput={setName}
      />
      <Button type="submit" kind={first ? "primary" : "plain"}>
        {t("lobby.sit")}
      </Button>
    </form>
  );
}
