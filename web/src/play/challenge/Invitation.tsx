import { Back } from "../../card/Back.tsx";
import { PawnIcon } from "../../card/Pawn.tsx";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { memberAt } from "../players/members.ts";
import type { Challenge } from "./challenge.ts";
import { asGhost, membersOf } from "./players.ts";

/** Says who challenges, and the score to beat. It shows no card. */
export function Invitation({ challenge, onAccept }: { challenge: Challenge; onAccept(): void }) {
  const ghost = asGhost(memberAt(membersOf(challenge), 0));
  const { name, total } = ghost;
  const title = challenge.runs[0]?.name ? t("challenge.from", { name }) : t("challenge.fromFriend");
  return (
    <Page class="challenged" title={title}>
      <div class="dealt" aria-hidden="true">
        <Back />
        <Back />
        <Back />
        <span>
          <PawnIcon {...ghost} />
        </span>
      </div>
      <p class="to-beat">
        {t("challenge.toBeat", { points: t("points", { n: total }), n: challenge.cards.length })}
        <br />
        {t("challenge.better")}
      </p>
      <Button main kind="primary" class="big" icon="play" onClick={onAccept}>
        {t("home.play")}
      </Button>
      <p class="hint">{t("challenge.how")}</p>
    </Page>
  );
}
