import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";

export default function Blocked() {
  return (
    <Page title={t("blocked.title")}>
      <p>{t("blocked.why")}</p>
      <p>{t("blocked.instead")}</p>
      <nav class="stack">
        <Link to="#practise" kind="primary" icon="star">
          {t("home.practise")}
        </Link>
        <Link to="#decks" icon="pencil">
          {t("home.make")}
        </Link>
        <Link to="#print" icon="printer">
          {t("home.print")}
        </Link>
      </nav>
    </Page>
  );
}
