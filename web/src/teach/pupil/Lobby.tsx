import { useEffect } from "preact/hooks";
import { Key } from "../../card/Key.tsx";
import { reloadFor } from "../../platform/route.ts";
import { keepAwake } from "../../platform/wakeLock.ts";
import { t } from "../../platform/words.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import type { Place } from "./place.ts";

/** Until the teacher asks the first puzzle. */
export function Lobby({ pupil, state: { settings }, you: { name }, onLeave }: Place) {
  useEffect(keepAwake, []);
  useEffect(() => reloadFor(pupil.serverBuild));
  const typed = pupil.askedName?.trim();
  const isSecond = !!typed && name.startsWith(typed) && /^ \d+$/.test(name.slice(typed.length));
  return (
    <Page title={t("pupil.lobby")}>
      {settings.title && (
        <h2>
          <bdi>{settings.title}</bdi>
        </h2>
      )}
      <p>{t("pupil.lobby.wait")}</p>
      <section class="panel stack pupil-badge" role="status">
        <p>{t("pupil.lobby.name")}</p>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        {isSecond && <p class="hint">{t("pupil.lobby.second", { name: typed })}</p>}
      </section>
      {settings.kinds.some((kind) => kindOf({ kind }).counted) && <Key />}
      <Button kind="quiet" icon="people" onClick={onLeave}>
        {t("pupil.notMe", { name })}
      </Button>
    </Page>
  );
}
