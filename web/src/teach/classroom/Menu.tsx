import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { LanguageSwitch, Mute } from "../../ui/Page.tsx";
import { Tick } from "../../ui/Tick.tsx";
import type { Led } from "./led.ts";
import { PupilName } from "./PupilName.tsx";
import { TimerChoice } from "./TimerChoice.tsx";
import "./menu.css";

/** It may well be on the projector, so it says nothing of anyone's answers. */
export function Menu({ led: { code, state, send, open } }: { led: Led }) {
  const { settings, locked, ended, pupils } = state;
  const inOrder = [...(state.roster ?? [])].sort((a, b) => a.name.localeCompare(b.name));
  return (
    <Dialog title={t("led.manage")} onClose={() => open()}>
      {!ended && (
        <Tick
          label={t("led.lock")}
          hint={t("led.lock.about")}
          on={locked}
          onChange={(locked) => send({ type: "lock", locked })}
        />
      )}
      {!ended && (
        <Tick
          label={t("led.madeUp")}
          hint={t("led.madeUp.about")}
          on={settings.made_up_names}
          onChange={(on) => (on && pupils ? open("names") : send({ type: "make_up_names", on }))}
        />
      )}
      {!ended && settings.pace === "led" && (
        <TimerChoice
          ms={settings.timer_ms}
          onChange={(timer_ms) => send({ type: "set_timer", timer_ms })}
        />
      )}
      {!!state.waiting?.length && (
        <p class="problem">
          <b>{t("led.waiting", { n: state.waiting.length })}</b> {t("led.waiting.about")}
        </p>
      )}
      <div class="buttons">
        <Link icon="chart" to={`t/${code}#report`}>
          {t("led.report")}
        </Link>
        {!ended && (
          <Button icon="close" onClick={() => open("end")}>
            {t("led.end")}
          </Button>
        )}
        <Button icon="trash" onClick={() => open("delete")}>
          {t("led.delete")}
        </Button>
      </div>
      <h3>{t("led.pupils", { n: pupils })}</h3>
      {pupils > 0 && <p class="hint">{t("led.pupils.about")}</p>}
      <ul class="class-roster">
        {inOrder.map(({ pupil, name, connected }) => (
          <li key={pupil}>
            <Button onClick={() => open(pupil)}>
              <PupilName name={name} /> {!connected && <small>{t("led.away")}</small>}
            </Button>
          </li>
        ))}
      </ul>
      <div class="bar">
        <Link to="#teachers" kind="quiet" icon="back">
          {t("led.leave")}
        </Link>
        <span class="spring" />
        <LanguageSwitch />
        <Mute />
      </div>
    </Dialog>
  );
}
