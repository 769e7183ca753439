import { t } from "../platform/words.ts";
import { GetServer } from "../play/games/GetServer.tsx";
import { Link } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";

/** For an address or a code that was meant for a server. No link in this edition leads here. */
export default function NeedsServer() {
  return (
    <Page title={t("server.title")}>
      <p>{t("server.invited")}</p>
      <Link to="" kind="primary" icon="home">
        {t("menu.home")}
      </Link>
      <GetServer />
    </Page>
  );
}
