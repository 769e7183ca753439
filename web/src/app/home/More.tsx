import { joinedClasses } from "../../backend/savedClasses.ts";
import { EDITION } from "../../platform/edition.ts";
import { offline } from "../../platform/offline.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";

/** `#more`: what is wanted now and then, and so has no place on the first page. */
export default function More() {
  return (
    <Page title={t("home.more")}>
      <nav class="ways">
        <Link to="#decks" icon="pencil">
          {t("home.make")}
        </Link>
        <Link to="#print" icon="printer">
          {t("home.print")}
        </Link>
        {EDITION.kind !== "file" && (
          <Link to="#offline" icon="devices">
            {t(offline.copy.value === "ready" ? "home.offlineReady" : "home.offline")}
          </Link>
        )}
        <Link to="#backup" icon="download">
          {t("home.backup")}
        </Link>
        {joinedClasses.get().list.length > 0 && (
          <Link to="#joined" icon="book">
            {t("pupil.list")}
          </Link>
        )}
      </nav>
    </Page>
  );
}
