import { joinedClasses } from "../../backend/savedClasses.ts";
import { EDITION } from "../../platform/edition.ts";
import { offline } from "../../platform/offline.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

/** The first page's menu: what this browser keeps. */
export function ThisDevice({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("home.device")} onClose={onClose}>
      <nav class="stack">
        <Link to="#backup" icon="download">
          {t("backup.title")}
        </Link>
        {EDITION.kind !== "file" && (
          <Link to="#offline" icon="devices">
            {t(offline.copy.value === "ready" ? "home.offlineReady" : "offline.title")}
          </Link>
        )}
        {joinedClasses.get().list.length > 0 && (
          <Link to="#joined" icon="book">
            {t("pupil.list")}
          </Link>
        )}
        <Link to="#licences" kind="quiet">
          {t("licences.title")}
        </Link>
      </nav>
    </Dialog>
  );
}
