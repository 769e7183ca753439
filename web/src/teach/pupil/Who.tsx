import { pupilsIn } from "../../backend/classes/tokens.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { classTitle, nameOnDevice, progressInWords } from "./words.ts";

/** The pupils of a class who have used this device. With no token, someone else is chosen. */
export function Who({ code, onChosen }: { code: string; onChosen(token?: string): void }) {
  const pupils = pupilsIn(code).sort((a, b) => nameOnDevice(a).localeCompare(nameOnDevice(b)));
  return (
    <Page title={classTitle(pupils.find(({ title }) => title))}>
      <section class="panel stack">
        <h2>{t("pupil.who")}</h2>
        {pupils.map((pupil) => (
          <Button key={pupil.token} class="pupil-choice" onClick={() => onChosen(pupil.token)}>
            <bdi>{nameOnDevice(pupil)}</bdi>
            <small>{progressInWords(pupil)}</small>
          </Button>
        ))}
        <Button kind="quiet" icon="plus" onClick={() => onChosen()}>
          {t("profile.add")}
        </Button>
      </section>
    </Page>
  );
}
