import { useEffect, useState } from "preact/hooks";
import { refreshClass } from "../../backend/classes/requests.ts";
import { type LedClass, ledClasses } from "../../backend/savedClasses.ts";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { DeleteClass } from "./DeleteClass.tsx";
import { dayInWords } from "./words.ts";
import "./report.css";

/** Older ones wait behind a button, since the server is asked about each that is shown. */
const AT_A_TIME = 5;

/** A class that came by a private link was not opened here. */
const dateOf = ({ openedAt, usedAt }: LedClass) => openedAt ?? usedAt;

/** Those of these classes that this device still leads, the latest first. */
export function ClassList({ codes }: { codes: string[] }) {
  const [most, setMost] = useState(AT_A_TIME);
  const [deleting, setDeleting] = useState<string>();
  const all = ledClasses
    .get()
    .list.filter(({ code }) => codes.includes(code))
    .sort((a, b) => dateOf(b) - dateOf(a));
  if (!all.length) return null;
  return (
    <div class="report-classes list">
      <ul class="list">
        {all.slice(0, most).map((led) => (
          <OneClass key={led.code} led={led} onDelete={() => setDeleting(led.code)} />
        ))}
      </ul>
      {all.length > most && (
        <Button onClick={() => setMost(most + AT_A_TIME)}>{t("report.older")}</Button>
      )}
      {deleting && <DeleteClass code={deleting} onClose={() => setDeleting(undefined)} />}
    </div>
  );
}

function OneClass({ led, onDelete }: { led: LedClass; onDelete(): void }) {
  const { code, title, pace, pupils, ended, openedAt, usedAt, keepDays } = led;
  const [removedAt, setRemovedAt] = useState<number>();
  // Without the server, the rule is shown in place of the day.
  useEffect(() => void refreshClass(code).then(setRemovedAt, () => {}), [code]);
  const name = title || inTwoGroups(code);
  const facts = [
    title && inTwoGroups(code),
    openedAt ? dayInWords(openedAt) : t("led.updatedOn", { day: dayInWords(usedAt) }),
    pace && t(`report.pace.${pace}`),
    pupils !== undefined && t("report.pupils", { n: pupils }),
    ended !== undefined && t(ended ? "report.ended" : "report.open"),
  ];
  return (
    <li class="panel wrap spread">
      <Link to={`t/${code}`} kind="bare">
        <bdi>{name}</bdi> <small>{facts.filter(Boolean).join(" · ")}</small>{" "}
        <small>
          {removedAt
            ? t("report.removedOn", { day: dayInWords(removedAt) })
            : keepDays && t("report.removedAfter", { n: keepDays })}
        </small>
      </Link>
      <Link to={`t/${code}#report`} icon="chart" label={t("report.of", { name })}>
        {t("report.title")}
      </Link>
      <Button
        kind="round"
        icon="trash"
        label={t("report.deleteNamed", { name })}
        onClick={onDelete}
      />
    </li>
  );
}
