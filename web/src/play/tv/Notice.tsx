import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Title } from "../../ui/Page.tsx";
import { useFocusOnPrimary } from "./Controls.tsx";

/** Why there is no table to show, and the way to a new one. */
export function Notice({ title, children }: { title: string; children: string }) {
  return (
    <main class="tv tv-notice" ref={useFocusOnPrimary()}>
      <Title>{title}</Title>
      <p>{children}</p>
      <Link to="#tv" kind="primary" icon="tv">
        {t("tv.another")}
      </Link>
    </main>
  );
}

export function Gone({ justNow }: { justNow?: boolean }) {
  return (
    <Notice title={t("gone.title")}>{t(justNow ? "gone.since" : "error.no_such_table")}</Notice>
  );
}
