import { useEffect } from "preact/hooks";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { areTheGame } from "../../puzzle/kinds.ts";
import { Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { ClassBar } from "./ClassBar.tsx";
import type { Led } from "./led.ts";
import "./ending.css";

/** The share of right answers that earns each star. */
const STARS = [0, 0.5, 0.8];
const CHEERS = ["led.over.1", "led.over.2", "led.over.3"] as const;

/** What the class did together. Nobody is named. */
export function Ending({ led }: { led: Led }) {
  const { points = 0, best = 0, right = 0, answers = 0 } = led.state.score ?? {};
  const share = answers ? right / answers : 0;
  const stars = STARS.filter((least) => share >= least).length;
  // Only "The best line" earns the mirrors' points.
  const hasPoints = points > 0 && areTheGame(led.state.settings.kinds);
  useEffect(() => void (answers && play("win")), []);
  return (
    <main class="projector class-ending">
      <header class="bar">
        <ClassBar led={led} title={led.state.settings.title || t("led.over")} />
      </header>
      {answers ? (
        <section class="wrap">
          <div class="class-ring">
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
              <circle r="44" />
              {share > 0 && <circle r="44" pathLength={1} stroke-dasharray={`${share} 1`} />}
            </svg>
            <p>
              <strong>{t("led.number", { n: right })}</strong>{" "}
              {t("led.over.right", { n: right, answers })}
            </p>
          </div>
          <div class="stack">
            <div class="class-stars" role="img" aria-label={t("led.stars", { n: stars })}>
              {STARS.map((least) => (
                <span key={least} class={share >= least ? "won" : ""}>
                  <Icon name="star" />
                </span>
              ))}
            </div>
            <h2>{t(CHEERS[stars - 1] ?? CHEERS[0])}</h2>
            {hasPoints && <p>{t("led.over.points", { n: points, best })}</p>}
          </div>
        </section>
      ) : (
        <section class="wrap">{t("led.over.empty")}</section>
      )}
      <div class="buttons">
        <Link to="#teachers" icon="plus">
          {t("led.another")}
        </Link>
        <Link kind="primary" icon="chart" to={`t/${led.code}#report`}>
          {t("led.report")}
        </Link>
      </div>
    </main>
  );
}
