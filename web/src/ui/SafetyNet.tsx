import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { visit } from "../platform/route.ts";
import { t } from "../platform/words.ts";
import { Button, Link } from "./Button.tsx";
import { useChange } from "./hooks.ts";
import { Page } from "./Page.tsx";

/** Stands in for a screen that throws, which would otherwise leave the page blank. */
export function SafetyNet({ children }: { children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary(report);
  return error ? <Broken onRetry={retry} /> : children;
}

/** As an uncaught error, so that the console and the tests still hear of it. */
function report(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

function Broken({ onRetry }: { onRetry(): void }) {
  useChange(visit().address, onRetry);
  return (
    <Page title={t("broken.title")}>
      <p>{t("broken.why")}</p>
      <Link to="" kind="primary">
        {t("menu.home")}
      </Link>
      <Button onClick={onRetry}>{t("retry")}</Button>
    </Page>
  );
}
