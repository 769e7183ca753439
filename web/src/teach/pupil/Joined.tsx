import { useState } from "preact/hooks";
import { forgetPupil, pupilsIn } from "../../backend/classes/tokens.ts";
import { hasUnsent, joinedClasses } from "../../backend/savedClasses.ts";
import { listOf, locale, t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { CodeForm, inTwoGroups } from "../../ui/CodeForm.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Page } from "../../ui/Page.tsx";
import { nameOnDevice, progressInWords } from "./words.ts";
import "./pupil.css";

const titleOf = (code: string) =>
  pupilsIn(code).find(({ title }) => title)?.title ?? inTwoGroups(code);

function forget(code: string): void {
  for (const { token } of pupilsIn(code)) forgetPupil(token);
}

/** `#joined`: the classes that pupils have joined on this device, the latest first. */
export default function Joined() {
  const [doomed, setDoomed] = useState<string>();
  const codes = [...new Set(joinedClasses.get().list.map(({ code }) => code))];
  return (
    <Page title={t("pupil.list")}>
      {!codes.length && <p>{t("pupil.list.empty")}</p>}
      <ul class="stack">
        {codes.map((code) => (
          <li key={code} class="row">
            <ClassLink code={code} />
            <Button
              kind="round"
              icon="trash"
              label={t("pupil.forget", { title: titleOf(code) })}
              onClick={() => setDoomed(code)}
            />
          </li>
        ))}
      </ul>
      <CodeForm />
      {doomed && (
        <Confirm
          danger
          title={t("pupil.forget", { title: titleOf(doomed) })}
          action={t("pupil.forget.yes")}
          onConfirm={() => forget(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {t("pupil.forget.why", { names: listOf(pupilsIn(doomed).map(nameOnDevice)) })}{" "}
          {hasUnsent(pupilsIn(doomed)) && t("profile.removeUnsent")}
        </Confirm>
      )}
    </Page>
  );
}

function ClassLink({ code }: { code: string }) {
  const pupils = pupilsIn(code);
  const date = new Date(pupils[0]?.usedAt ?? 0).toLocaleDateString(locale, { dateStyle: "long" });
  const isTitled = titleOf(code) !== inTwoGroups(code);
  return (
    <Link to={`t/${code}`} class="pupil-row">
      <span class="spring">
        <bdi>{titleOf(code)}</bdi>
        <small>{isTitled ? `${inTwoGroups(code)} · ${date}` : date}</small>
        {pupils.map((pupil) => (
          <small key={pupil.token}>
            <bdi>{nameOnDevice(pupil)}</bdi>
            {progressInWords(pupil) && ` · ${progressInWords(pupil)}`}
          </small>
        ))}
      </span>
    </Link>
  );
}
