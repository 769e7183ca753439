import { savedGame } from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import { t } from "../../platform/words.ts";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { Page } from "../../ui/Page.tsx";
import { ClassGone, wasTeaching } from "./ClassGone.tsx";

/** The page for a table that does not exist. `justNow`: it was deleted while on this screen. */
export default function Gone({ code = "", justNow }: { code?: string; justNow?: boolean }) {
  if (wasTeaching(code)) return <ClassGone />;
  const mayBeClass = !isLocal(code) && !justNow && !savedGame(code);
  const unknown = isLocal(code) ? "local.notHere" : "error.no_such_table";
  return (
    <Page title={t("gone.title")}>
      <p>{t(justNow ? "gone.deleted" : savedGame(code) ? "gone.since" : unknown)}</p>
      {mayBeClass && <p>{t("pupil.noClass")}</p>}
      {!isLocal(code) && <CodeForm />}
    </Page>
  );
}
