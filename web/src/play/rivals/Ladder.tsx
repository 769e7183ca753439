import { RIVALS } from "../../facts.gen.ts";
import "./rivals.css";
import "./ladder.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { ProfileBadge } from "../../profile/Badge.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { climb, playRival } from "./climb.ts";
import { Face } from "./Face.tsx";
import { nameOf, nextRival } from "./ladder.ts";

/** The eight rivals: those beaten, the one to beat now, and those to come. */
export default function Ladder() {
  const { beaten } = climb();
  const next = nextRival(beaten);
  const { run, busy, problem } = useTask();
  const current = useRef<HTMLLIElement>(null);
  useEffect(() => current.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <Page title={t("rivals.title")}>
      <p class="hint">{t(next ? "rivals.rule" : "rivals.top")}</p>
      <ol class="rivals">
        {RIVALS.map((rival, index) => {
          const standing = beaten.includes(rival) ? "beaten" : rival === next ? "next" : "locked";
          const play = { disabled: busy, onClick: () => run(() => playRival(rival)) };
          const label = t("rivals.play", { name: nameOf(rival) });
          return (
            <li key={rival} data-standing={standing} ref={rival === next ? current : undefined}>
              <div class="rival">
                <Face rival={rival} />
                <span class="rung" aria-hidden="true">
                  {standing === "beaten" ? <Icon name="tick" /> : index + 1}
                </span>
                <div>
                  <h2>
                    <span translate={false}>{nameOf(rival)}</span>
                    <span class="unseen">, {t(`rivals.is.${standing}`)}</span>
                  </h2>
                  <p class="hint">{t(`rival.${rival}`)}</p>
                </div>
                {standing === "beaten" && (
                  <Button kind="round" icon="replay" label={label} {...play} />
                )}
                {standing === "locked" && <Icon name="lock" />}
              </div>
              {standing === "next" && (
                <>
                  <p>{t(`rivals.tip.${rival}`)}</p>
                  <Button kind="primary" icon="play" {...play}>
                    {label}
                  </Button>
                </>
              )}
            </li>
          );
        })}
      </ol>
      <div class="rivals-problem">
        <Problem>{problem}</Problem>
      </div>
      <ProfileBadge />
      <Link to="#new/bots" icon="bot">
        {t("home.ownBots")}
      </Link>
    </Page>
  );
}
