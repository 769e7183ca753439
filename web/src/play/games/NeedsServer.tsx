import { HAS_SERVER } from "../../platform/edition.ts";
import { route } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";

/** Stands in for any screen that only a server can give. */
export default function NeedsServer() {
  if (route().screen === "classes") return <ForTeacher />;
  return (
    <Page title={t("server.title")}>
      <p>{t("error.needs_server")}</p>
      <Link to="#new/together" kind="primary" icon="people">
        {t("way.together")}
      </Link>
      <h2>{t("code.label")}</h2>
      <p>{t("server.invited")}</p>
      <p>{t("pupil.needsServer")}</p>
      <h2>{t("server.get")}</h2>
      <HowToHost />
    </Page>
  );
}

function ForTeacher() {
  return (
    <Page title={t("server.title")} back="#teachers">
      <p>{t("led.needsServer")}</p>
      <Link to="#class/puzzles" kind="primary" icon="tv">
        {t("teachers.tool.projector")}
      </Link>
      <p class="hint">{t("teachers.tool.projector.about")}</p>
      <Link to="#set" icon="devices">
        {t("teachers.tool.set")}
      </Link>
      <p class="hint">{t("teachers.tool.set.about")}</p>
      <h2>{t("server.get")}</h2>
      <div class="closed">
        <p>{t("led.needsServer.how")}</p>
        <code>python3 play.py --lan</code>
      </div>
    </Page>
  );
}

/** Stands in for the invitation to a table that is kept in this browser. */
export function NoGuests() {
  return (
    <div class="closed">
      <p>{t("server.noGuests")}</p>
      {HAS_SERVER ? (
        <Link to="#new/apart" icon="devices">
          {t("way.apart")}
        </Link>
      ) : (
        <HowToHost />
      )}
    </div>
  );
}

function HowToHost() {
  return (
    <div class="closed">
      <p>{t("server.how")}</p>
      <code>python3 play.py --lan</code>
      <p class="hint">{t("server.then")}</p>
      <p class="hint">{t("invite.far")}</p>
    </div>
  );
}
