import { PawnIcon } from "../../card/Pawn.tsx";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { useChange } from "../../ui/hooks.ts";
import { Title } from "../../ui/Page.tsx";
import Invitation from "../games/Invitation.tsx";
import { askAgain } from "../games/useWifi.ts";
import { HelpMark } from "../players/HelpMark.tsx";
import type { Sitting } from "../table/sitting.ts";
import { Name } from "./Scores.tsx";

/** The lobby: how to join, and who has. */
export function Gathering({ table, state, members }: Sitting) {
  const { deck, rounds, seats } = state.settings;
  useChange(members.length, (before) => members.length > before && play("pawn"));
  // A server that comes back may have been opened to the Wi-Fi, and nobody is here to ask again.
  useChange(table.online, () => table.online && askAgain());
  const host = members.find(({ seat }) => seat === state.host);
  const word = members.length < 2 ? "tv.addSomeone" : "tv.starts";
  return (
    <>
      <div class="tv-invitation">
        <Invitation code={table.code} big />
      </div>
      <div class="tv-side">
        <header>
          <Title>{t("tv.scan")}</Title>
        </header>
        <p class="hint">{[t(`deck.${deck}.cards`), t("rounds", { n: rounds })].join(" · ")}</p>
        <ul
          class="tv-seats"
          aria-live="polite"
          aria-label={t("lobby.players", { n: members.length, seats })}
        >
          {members.map((member) => (
            <li key={member.seat} class={member.connected ? "" : "away"}>
              <PawnIcon {...member} />
              <Name {...member} />
              <HelpMark {...member} />
            </li>
          ))}
          {Array.from({ length: seats - members.length }, (_, free) => (
            <li key={`free ${free}`} class="free" aria-hidden="true" />
          ))}
        </ul>
        <p class="tv-prompt" role="status">
          {host ? t(word, { name: host.name }) : t("tv.firstStarts")}
        </p>
      </div>
    </>
  );
}
