import type { ComponentChild, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain } from "../backend/explain.ts";
import { takeNewerPage } from "../platform/newerPage.ts";
import { loadSounds } from "../platform/sound.ts";
import { t } from "../platform/words.ts";
import { Button } from "./Button.tsx";
import { Problem } from "./Page.tsx";

type Load<P> = () => Promise<{ default: ComponentType<P> }>;

/** A part of the page that is fetched when it is first wanted, with its area's words and styles.
 * `placeholder` keeps its room. */
export function lazy<P extends object>(load: Load<P>, placeholder?: ComponentChild) {
  let Loaded: ComponentType<P> | undefined;
  async function prefetch() {
    loadSounds();
    Loaded = (await load()).default;
  }
  function Lazy(props: P) {
    const [outcome, setOutcome] = useState<"loaded" | "failed" | "outdated">();
    const [waited] = useState(!Loaded);
    useEffect(() => {
      if (!waited) return;
      prefetch().then(
        () => setOutcome("loaded"),
        async () => setOutcome((await takeNewerPage()) ? "outdated" : "failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!outcome) return placeholder;
    return (
      <div class="notice">
        <Problem>
          {outcome === "outdated" ? t("start.outdated") : explain("download_failed")}
        </Problem>
        {/* A browser remembers a failed import. */}
        <Button onClick={() => location.reload()}>{t("retry")}</Button>
      </div>
    );
  }
  return Object.assign(Lazy, { prefetch });
}

const queued: (() => Promise<void>)[] = [];
let atTable = false;

/** A lazy part that a game will need. `fetchSoon` fetches it before the network can be lost. */
export function soon<P extends object>(load: Load<P>, placeholder?: ComponentChild) {
  const Part = lazy(load, placeholder);
  queued.push(Part.prefetch);
  if (atTable) fetchSoon();
  return Part;
}

/** Call once a table is drawn. A part that fails says so when it is wanted. */
export function fetchSoon(): void {
  atTable = true;
  for (const prefetch of queued.splice(0)) prefetch().catch(() => {});
}
