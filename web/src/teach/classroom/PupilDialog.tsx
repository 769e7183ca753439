import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { NameField } from "../../profile/NameField.tsx";
import type { ClassCommand, RosterRow } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Led } from "./led.ts";

/** Rename one pupil, move them to another device, or remove them. */
export function PupilDialog({ led, row: { pupil, name } }: { led: Led; row: RosterRow }) {
  const { state, send, open } = led;
  const [typed, setTyped] = useState(name);
  const [removing, setRemoving] = useState(false);
  const [chosen, setChosen] = useState("");
  function act(command: ClassCommand) {
    send(command);
    open();
  }

  const devices = (state.waiting ?? []).map(({ device, name }) => ({
    id: `device ${device}`,
    text: [t("led.move.device", { n: device }), name].filter(Boolean).join(" · "),
    where: { device },
  }));
  // A pupil who joined again from another device is nearly always the newest.
  const doubles = (state.roster ?? [])
    .filter((other) => other.pupil !== pupil)
    .reverse()
    .map((other) => ({ id: `pupil ${other.pupil}`, text: other.name, where: { to: other.pupil } }));
  const places = [...devices, ...doubles];
  const place = places.find(({ id }) => id === chosen);

  if (removing) {
    return (
      <Confirm
        title={t("led.remove.title", { name })}
        action={t("led.remove")}
        onConfirm={() => act({ type: "remove", pupil })}
        onClose={() => setRemoving(false)}
      >
        {t("led.remove.about")}
      </Confirm>
    );
  }
  return (
    <Dialog title={name} onClose={() => open()}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          act({ type: "rename", pupil, name: typed });
        }}
      >
        <NameField label={t("led.name")} value={typed} required onInput={setTyped} />
        <div class="buttons">
          <Button onClick={() => act({ type: "rename", pupil })}>{t("led.rename.madeUp")}</Button>
          <Button type="submit" kind="primary">
            {t("led.rename")}
          </Button>
        </div>
      </form>
      <details>
        <summary>{t("led.move")}</summary>
        <div class="stack">
          <p class="hint">{t("led.move.about", { name })}</p>
          <select
            aria-label={t("led.move.which")}
            value={place?.id ?? ""}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            <option value="">{t("led.move.which")}</option>
            {places.map(({ id, text }) => (
              <option key={id} value={id}>
                {text}
              </option>
            ))}
          </select>
          {place && <p>{t("led.move.result", { name, other: place.text })}</p>}
          <Button
            icon="devices"
            disabled={!place}
            onClick={() => act({ type: "move", pupil, ...place?.where })}
          >
            {t("led.move.now")}
          </Button>
        </div>
      </details>
      <div class="stack">
        <Button icon="trash" onClick={() => setRemoving(true)}>
          {t("led.remove")}
        </Button>
      </div>
    </Dialog>
  );
}
