import { useState } from "preact/hooks";
import { locale, t } from "../../platform/words.ts";
import { NameForm } from "../../profile/NameForm.tsx";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { byName } from "../report/grid.ts";
import { deleteResults, joinPupils, type Pupil, renamePupil } from "./results.ts";

/** Who has handed in one set. Each can be renamed, joined to another, or deleted. */
export function Pupils({ pupils, version }: { pupils: Pupil[]; version?: string }) {
  const [chosen, setChosen] = useState<number>();
  const inOrder = byName(pupils, locale);
  const pupil = pupils.find(({ number }) => number === chosen);
  const others = inOrder.filter((other) => other !== pupil);
  return (
    <section class="list on-screen">
      <h2>{t("report.pupils", { n: pupils.length })}</h2>
      {version && <b>{version}</b>}
      <p class="hint">{t("collect.pupilsHint")}</p>
      <ul class="wrap">
        {inOrder.map(({ number, name }) => (
          <li key={number}>
            <Button onClick={() => setChosen(number)}>
              <bdi>{name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      {pupil && <OnePupil pupil={pupil} others={others} onClose={() => setChosen(undefined)} />}
    </section>
  );
}

function OnePupil({ pupil, others, onClose }: { pupil: Pupil; others: Pupil[]; onClose(): void }) {
  const [deleting, setDeleting] = useState(false);
  const [chosen, setChosen] = useState("");
  const other = others.find(({ number }) => `${number}` === chosen);
  const { name } = pupil;
  if (deleting) {
    return (
      <Confirm
        title={t("report.deleteNamed", { name })}
        action={t("report.deleteForGood")}
        danger
        onConfirm={() => deleteResults(pupil.results).then(onClose)}
        onClose={() => setDeleting(false)}
      >
        {t("collect.deleteHint")}
      </Confirm>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <NameForm
        initial={name}
        action={t("led.rename")}
        onName={(typed) => renamePupil(pupil, typed).then(onClose)}
      />
      {others.length > 0 && (
        <div class="list">
          <label for="same">{t("collect.same")}</label>
          <select
            id="same"
            value={chosen}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            <option value="">–</option>
            {others.map(({ number, name }) => (
              <option key={number} value={number}>
                {name}
              </option>
            ))}
          </select>
          {other && <p class="hint">{t("collect.joinHint", { name: other.name })}</p>}
          <Button
            icon="people"
            disabled={!other}
            onClick={() => other && joinPupils(pupil, other).then(onClose)}
          >
            {t("collect.join")}
          </Button>
        </div>
      )}
      <div class="stack">
        <Button icon="trash" onClick={() => setDeleting(true)}>
          {t("report.deleteNamed", { name })}
        </Button>
      </div>
    </Dialog>
  );
}
