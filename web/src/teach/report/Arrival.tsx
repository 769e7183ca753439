import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ApiError } from "../../backend/backend.ts";
import { adoptClass } from "../../backend/classes/sharing.ts";
import { ledClass } from "../../backend/classes/tokens.ts";
import { noteClass } from "../../backend/savedClasses.ts";
import { go, route } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { explainForClass } from "./useReport.ts";

interface Arriving {
  key: string;
  error?: ApiError;
}

const explainForLink = (error: ApiError) =>
  error.code === "bad_token" ? t("report.badLink") : explainForClass(error);

/** Takes the class from a private link. Its children are drawn unless that is under way, or failed. */
export function Arrival({ code, children }: { code: string; children: ComponentChildren }) {
  const { screen, detail } = route();
  const [arriving, setArriving] = useState<Arriving>();
  const adopt = async (key: string) => {
    setArriving({ key });
    try {
      if (!key) throw new ApiError("bad_token");
      await adoptClass(code, key);
      setArriving(undefined);
    } catch (error) {
      setArriving({ key, error: error as ApiError });
    }
  };
  useLayoutEffect(() => {
    if (screen !== "lead") return;
    // A message may have put a full stop or a bracket after the link.
    adopt(detail.replace(/[^\w-].*/, ""));
    // The server marks no page for a class that has gone.
    noteClass(code);
    // At once, since the address may be on the projector.
    go(`t/${code}`, "replaceState");
  }, [screen, detail]);
  if (!arriving) return screen === "lead" ? null : children;
  const { key, error } = arriving;
  const isFinal = error?.code === "bad_token" || error?.code === "no_such_table";
  return (
    <Page title={t("report.private")}>
      <Problem>{error ? explainForLink(error) : ""}</Problem>
      {error && !isFinal && <Button onClick={() => adopt(key)}>{t("retry")}</Button>}
      {error && ledClass(code) && (
        <Button onClick={() => setArriving(undefined)}>{t("report.openAnyway")}</Button>
      )}
    </Page>
  );
}
