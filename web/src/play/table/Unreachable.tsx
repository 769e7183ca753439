import { offline } from "../../platform/offline.ts";
import { t } from "../../platform/words.ts";
import { Page } from "../../ui/Page.tsx";

export default function Unreachable() {
  return (
    <Page title={t("away.title")}>
      <p>{t("away.game")}</p>
      {offline.copy.value === "ready" && <p>{t("away.kept")}</p>}
    </Page>
  );
}
