import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { MOST_SEATS } from "../../facts.gen.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { Problem, Title } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { useCards } from "../games/useCards.tsx";
import { Controls, useFocusOnPrimary } from "./Controls.tsx";

/** Opens a table with nobody at it, or finds one by its code. */
export function Opening() {
  const cards = useCards(undefined, 30_000);
  const { run, busy, problem } = useTask();
  const [address, setAddress] = useState<string | null>();
  useEffect(() => void backend.address().then(setAddress, () => {}), []);

  async function open(): Promise<void> {
    const askedAt = location.href;
    // Nobody knows yet who will come to the sofa.
    const code = await backend.createTable({ ...cards.keep(), seats: MOST_SEATS });
    if (location.href === askedAt) go(`#tv/${code}`);
  }
  return (
    <main class="tv tv-opening" ref={useFocusOnPrimary()}>
      <section class="stack">
        <Title>{t("tv.title")}</Title>
        <p>{t("tv.how")}</p>
        <Button
          kind="primary"
          class="big"
          icon="play"
          disabled={busy || cards.gone}
          onClick={() => run(open)}
        >
          {t("setup.open")}
        </Button>
        <Problem>{problem}</Problem>
        <span class="spring" />
        {address && <p class="hint">{t("tv.elsewhere", { address: `${address}tv` })}</p>}
        <CodeForm label={t("tv.haveCode")} action={t("tv.show")} screen="#tv" />
      </section>
      <section class="stack">
        <div class="panel stack">{cards.fields}</div>
        <span class="spring" />
        <Controls back="" />
      </section>
    </main>
  );
}
