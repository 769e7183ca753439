import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { Page } from "../../ui/Page.tsx";

export function Unopened({ why }: { why: string }) {
  return (
    <Page title={t("set.unopened")}>
      <p>{why}</p>
      <CodeForm />
      <Link to="" icon="home">
        {t("menu.home")}
      </Link>
    </Page>
  );
}
