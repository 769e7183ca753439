import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import RulesText from "./RulesText.tsx";

export default function Rules() {
  return (
    <Page title={t("rules.title")} class="roomy">
      <RulesText />
      <Link to="#new/bots" kind="primary" icon="play">
        {t("home.play")}
      </Link>
    </Page>
  );
}
