import { useState } from "preact/hooks";
import { pupilsIn } from "../../backend/classes/tokens.ts";
import { route } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { Attending } from "./Attending.tsx";
import { classTitle, nameOnDevice, progressInWords } from "./words.ts";
import "./pupil.css";

/** A pupil's token, or a child who has yet to join. */
type Chosen = { token?: string };

/** Undefined if the child must say who they are. */
function firstChosen(code: string): Chosen | undefined {
  const [one, ...others] = pupilsIn(code);
  if (!one) return {};
  // Each tab remembers its own pupil, through a reload. A browser also keeps that memory when the
  // same address is opened again, so homework moves to `#pupil`, and its link starts afresh.
  const isHomeworkLink = one.pace === "own" && route().screen !== "pupil";
  const token: string | undefined = history.state?.pupilToken;
  if (token !== undefined && !isHomeworkLink) {
    return [one, ...others].some((each) => each.token === token) ? { token } : undefined;
  }
  // Homework is where a brother or sister may have picked up the tablet.
  return others.length || one.pace === "own" ? undefined : one;
}

export function PupilScreen({ code }: { code: string }) {
  const [chosen, setChosen] = useState(() => firstChosen(code));
  function leave() {
    history.replaceState({ pupilToken: "" }, "");
    setChosen(undefined);
  }
  const choose = (token?: string) => setChosen({ token });
  if (!chosen) return <Who code={code} onChosen={choose} />;
  const { token } = chosen;
  return <Attending key={token} {...{ code, token }} onLeave={leave} onKnown={choose} />;
}

/** The pupils of a class who have used this device. With no token, someone else is chosen. */
function Who({ code, onChosen }: { code: string; onChosen(token?: string): void }) {
  const pupils = pupilsIn(code).sort((a, b) => nameOnDevice(a).localeCompare(nameOnDevice(b)));
  return (
    <Page title={classTitle(pupils.find(({ title }) => title))}>
      <section class="panel stack">
        {pupils.length > 1 && <h2>{t("set.who")}</h2>}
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
