import { t } from "../platform/words.ts";
import { Link } from "../ui/Button.tsx";
import { Page, Problem } from "../ui/Page.tsx";

/** For an address that names no puzzle, chapter or day. */
export function Unknown({ children }: { children: string }) {
  return (
    <Page title={t("course.notFound")} back="#practise">
      <Problem>{children}</Problem>
      <Link to="#practise" kind="primary">
        {t("course.map")}
      </Link>
    </Page>
  );
}
