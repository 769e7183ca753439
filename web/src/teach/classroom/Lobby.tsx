import { useEffect, useState } from "preact/hooks";
import { play } from "../../platform/sound.ts";
import { keepAwake } from "../../platform/wakeLock.ts";
import { t } from "../../platform/words.ts";
import Invitation from "../../play/games/Invitation.tsx";
import { askAgain } from "../../play/games/useWifi.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { useChange, useHasCome } from "../../ui/hooks.ts";
import { Meter } from "../../ui/Steps.tsx";
import { useClicker } from "../projector/useClicker.ts";
import { ClassBar } from "./ClassBar.tsx";
import type { Led } from "./led.ts";
import { PupilName } from "./PupilName.tsx";
import { Homework, NobodyCame } from "./Reach.tsx";
import "./lobby.css";

const PATIENCE_MS = 60_000;

/** The more names, the smaller each is drawn. */
function crowdOf(pupils: number): string {
  if (pupils > 32) return "packed";
  return pupils > 14 ? "busy" : "";
}

/** How to join, and who has. A class at its own pace stays here. */
export function Lobby({ led }: { led: Led }) {
  const { code, state, send, open, online } = led;
  const { pupils, answered, locked, visitors, settings } = state;
  const isLed = settings.pace === "led";
  // Nobody can come before there is a link.
  const [invitedAt, setInvitedAt] = useState(Infinity);
  const onLink = (shown: boolean) => setInvitedAt(shown ? performance.now() : Infinity);
  const isLate = useHasCome(invitedAt + PATIENCE_MS);
  const start = () => send({ type: "ask", number: 1 });
  useEffect(keepAwake, []);
  useChange(pupils, (before) => pupils > before && play("pawn", pupils));
  useClicker({ forward: isLed && pupils > 0 ? start : undefined });
  // A server that comes back may have been opened to the Wi-Fi, or closed.
  useChange(online, () => online && askAgain());
  return (
    <main class="projector class-lobby">
      <header class="bar">
        <ClassBar led={led} title={settings.title || t("led.scan")} />
      </header>
      <div class="class-invitation list">
        <Invitation code={code} big copyable={!isLed} onLink={onLink} />
      </div>
      <div class="class-side list">
        <h2 aria-live="polite">
          {pupils ? t("led.pupils", { n: pupils }) : t("led.nobody")}
          {locked && ` · ${t("led.locked")}`}
        </h2>
        {isLed && isLate && !pupils && !visitors ? (
          <NobodyCame code={code} />
        ) : (
          <ul class={`class-names ${crowdOf(pupils)}`}>
            {state.roster?.map(({ pupil, name, connected }) => (
              <li key={pupil} class={connected || !isLed ? "" : "away"}>
                <Button kind="bare" aria-label={name} onClick={() => open(pupil)}>
                  <PupilName name={name} />
                </Button>
              </li>
            ))}
          </ul>
        )}
        {!isLed && pupils > 0 && (
          <Meter part={answered} whole={pupils} text={t("led.finished", { n: answered, pupils })} />
        )}
        {!isLed && !pupils && <Homework />}
        <div class="buttons">
          {isLed ? (
            <>
              <Button
                icon="lock"
                aria-pressed={locked}
                onClick={() => send({ type: "lock", locked: !locked })}
              >
                {t("led.lock")}
              </Button>
              <Button kind="primary" icon="play" disabled={!pupils} onClick={start}>
                {t("led.start")}
              </Button>
            </>
          ) : (
            <>
              <Link icon="chart" to={`t/${code}#report`}>
                {t("led.report")}
              </Link>
              <Link kind="primary" icon="sheet" to={`t/${code}#grid`}>
                {t("led.grid")}
              </Link>
            </>
          )}
        </div>
      </div>
    </main>
  );
}
