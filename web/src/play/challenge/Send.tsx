import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { joinProfiles } from "../../profile/changes.ts";
import { NameField } from "../../profile/NameField.tsx";
import { isGoodName } from "../../profile/nickname.ts";
import { findProfile, nameOf, type Profile } from "../../profile/profiles.ts";
import type { Round } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Share } from "../../ui/Share.tsx";
import { memberAt } from "../players/members.ts";
import { isPronoun } from "../players/names.ts";
import { giveFirstName } from "../players/people.ts";
import type { Sitting } from "../table/sitting.ts";
import { type Challenge, challengeFrom, roundsOf, totalOf } from "./challenge.ts";
import { screenOf } from "./link.ts";

interface Props {
  /** The last run is the sender's. */
  challenge: Challenge;
  /** Who played that run. If they have no name, the signature becomes theirs. */
  profile: Profile | undefined;
  onClose(): void;
  /** What must be chosen first. */
  children?: ComponentChildren;
}

/** Hands over a challenge, or its result. */
export function SendDialog({ challenge, profile, onClose, children }: Props) {
  const { cards, runs } = challenge;
  const sender = runs.length - 1;
  const given = profile?.name || (runs[sender]?.name ?? "");
  const [typed, setTyped] = useState<{ by?: string; name: string }>();
  const name = typed && typed.by === profile?.id ? typed.name : given;
  const signed = runs.map((run, seat) => (seat === sender ? { ...run, name } : run));
  const rounds = roundsOf(challenge);
  const points = t("points", { n: totalOf(rounds, sender) });
  const score = sender
    ? t("challenge.resultMessage", { points, theirs: totalOf(rounds, 0) })
    : t("challenge.message", { points, n: cards.length });
  const message = challenge.deck === "junior" ? `${score} ${t("challenge.junior")}` : score;
  const [namesake, setNamesake] = useState<Profile>();
  function sign() {
    if (!profile || profile.name) return;
    setNamesake(findProfile(name));
    giveFirstName(profile, name);
  }
  return (
    <>
      <Dialog title={t(sender ? "challenge.sendResult" : "challenge.send")} onClose={onClose}>
        <div class="stack">
          {children}
          <p class="panel">{message}</p>
          <div>
            <NameField
              label={t("challenge.signed")}
              value={name}
              onInput={(name) => setTyped({ by: profile?.id, name })}
            />
          </div>
          <Share
            to={screenOf({ ...challenge, runs: signed })}
            message={message}
            disabled={!!name.trim() && !isGoodName(name)}
            onShared={sign}
          />
        </div>
      </Dialog>
      {profile && namesake && (
        <Confirm
          danger
          title={t("profile.join")}
          action={t("profile.join")}
          onConfirm={() => joinProfiles(profile, namesake)}
          onClose={() => setNamesake(undefined)}
        >
          {t("profile.joinWarning", { name: nameOf(profile), other: namesake.name })}
        </Confirm>
      )}
    </>
  );
}

/** Makes a challenge of a finished game, once its `rounds` are known. A shared screen asks whose. */
export function ChallengeButton({ table, state, members, rounds }: Sitting & { rounds?: Round[] }) {
  const people = table.playedSeats.map((seat) => memberAt(members, seat));
  const [seat, setSeat] = useState<number>();
  const [best] = [...people].sort((a, b) => b.total - a.total);
  if (!best) return null;
  const { name = "", pawn = null } = state.players.find((player) => player.seat === seat) ?? {};
  const player = { name: isPronoun(name) ? "" : name, pawn };
  return (
    <>
      <Button icon="ghost" disabled={!rounds} onClick={() => setSeat(best.seat)}>
        {t("challenge.send")}
      </Button>
      {rounds && seat !== undefined && (
        <SendDialog
          challenge={challengeFrom(state.settings.deck, rounds, seat, player)}
          profile={table.profileAt(seat)}
          onClose={() => setSeat(undefined)}
        >
          {people.length > 1 && (
            <div>
              <label class="field">
                <span>{t("challenge.whose")}</span>
                <select value={seat} onChange={(event) => setSeat(+event.currentTarget.value)}>
                  {people.map(({ seat, name }) => (
                    <option key={seat} value={seat} translate={false}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
            </div>
          )}
        </SendDialog>
      )}
    </>
  );
}
