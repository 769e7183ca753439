import { useState } from "preact/hooks";
import { liesFlat, prefer, preferences } from "../../platform/preferences.ts";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { LanguageSwitch } from "../../ui/Page.tsx";
import { Removal } from "../games/Removal.tsx";
import { Company } from "./Company.tsx";
import { Invitation } from "./Lobby.tsx";
import { isLearning } from "./pace.ts";
import type { Sitting } from "./sitting.ts";

const RulesText = lazy(() => import("../howto/RulesText.tsx"));

export default function Menu({ onClose, ...sitting }: Sitting & { onClose(): void }) {
  const { table, members } = sitting;
  const [showing, show] = useState<"rules" | "removal">();
  const [inviting, setInviting] = useState(false);
  const { oneByOne } = preferences();
  const others = members.some(({ seat, bot }) => !bot && !table.seats.includes(seat));
  if (showing === "removal") return <Removal code={table.code} onClose={onClose} />;
  if (showing === "rules") {
    return (
      <Dialog key="rules" title={t("rules.title")} onClose={onClose}>
        <RulesText />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      <div class="stack">
        <Company {...sitting} />
        <LanguageSwitch />
        <Choice
          label={t("menu.mirrors")}
          value={oneByOne}
          options={[
            [false, t("menu.together")],
            [true, t("menu.oneByOne")],
          ]}
          hint={!oneByOne && isLearning(table) ? t("menu.learning") : undefined}
          onChange={(oneByOne) => prefer({ oneByOne })}
        />
        {table.seats.length > 1 && (
          <Choice
            label={t("menu.screen")}
            value={liesFlat()}
            options={[
              [true, t("menu.flat")],
              [false, t("menu.upright")],
            ]}
            onChange={(flat) => prefer({ flat })}
          />
        )}
        <Button icon="book" onClick={() => show("rules")}>
          {t("rules.title")}
        </Button>
        <Link to="" icon="home">
          {t("menu.home")}
        </Link>
        {others && table.seats.length > 0 && (
          <Button icon="bot" disabled={table.moves.leaving.size > 0} onClick={() => table.leave()}>
            {t("menu.leave")}
          </Button>
        )}
        {table.owned && (
          <Button icon="trash" onClick={() => show("removal")}>
            {t("games.deleteThis")}
          </Button>
        )}
        <details onToggle={(event) => setInviting(event.currentTarget.open)}>
          <summary>{t("menu.invite")}</summary>
          {inviting && <Invitation code={table.code} />}
        </details>
      </div>
    </Dialog>
  );
}
