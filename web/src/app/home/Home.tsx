import { launcher } from "../../backend/network.ts";
import { currentClasses } from "../../backend/savedClasses.ts";
import { listedGames } from "../../backend/savedGames.ts";
import { MirrorView } from "../../card/MirrorView.tsx";
import { STEP } from "../../card/steps.ts";
import { HAS_SERVER } from "../../platform/edition.ts";
import { prefer, preferences } from "../../platform/preferences.ts";
import { t } from "../../platform/words.ts";
import { ResumeChallenge } from "../../play/challenge/Resume.tsx";
import { YourGames } from "../../play/games/YourGames.tsx";
import { isOnLadder, offeredRival } from "../../play/rivals/climb.ts";
import { Opponents } from "../../play/rivals/Opponents.tsx";
import { ownName, playRival } from "../../play/rivals/play.ts";
import { openTable } from "../../play/table/opening.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { useHasCome, useShownAt } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { LanguageSwitch, Mute, Problem, Title } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";

const BackToClass = lazy(() => import("../../teach/classes/BackToClass.tsx"), <p class="button" />);
const WifiLeftOpen = lazy(() => import("../../play/games/Wifi.tsx"));

// An older game is only in the list.
const RESUME_WITHIN_MS = 14 * 24 * 60 * 60 * 1000;

export function Home() {
  const { bots, deck, rounds, sawExample, offeredTutorial } = preferences();
  const unfinished = listedGames().find(
    ({ phase, playedAt }) => phase === "playing" && Date.now() - playedAt < RESUME_WITHIN_MS,
  );
  const { run, busy, problem } = useTask();
  const ownBots = () =>
    openTable({
      settings: { deck, rounds, patience_ms: null, seats: bots.length + 1 },
      names: [ownName()],
      bots,
    });
  const play = () => run(() => (isOnLadder() ? playRival(offeredRival()) : ownBots()));
  return (
    <div class="page home">
      <header class="bar">
        <span class="spring" />
        <LanguageSwitch />
        <Mute />
      </header>
      <main>
        <div class="hero">
          <Emblem />
          <Title>
            <span class="wordmark">
              Miroir<span aria-hidden="true">Miroir</span>
            </span>
          </Title>
          <p>{t("page.description")}</p>
        </div>
        <div class="stack">
          {unfinished && (
            <Link to={`t/${unfinished.code}`} icon="replay" class="resume">
              {t("home.resume", { round: unfinished.round, rounds: unfinished.rounds })}
            </Link>
          )}
          <ResumeChallenge />
          {currentClasses().length > 0 && <BackToClass />}
          <Button kind="primary" class="big" icon="play" disabled={busy} onClick={play}>
            {t("home.play")}
          </Button>
          <Opponents />
          <Problem>{problem}</Problem>
          {problem && !HAS_SERVER && <Button onClick={play}>{t("retry")}</Button>}
          {!sawExample && !offeredTutorial && (
            <div class="row offer">
              <Link to="#learn" kind="bare" icon="star">
                {t("home.learn")}
              </Link>
              <Button
                kind="round"
                icon="close"
                label={t("home.noThanks")}
                onClick={() => prefer({ offeredTutorial: true })}
              />
            </div>
          )}
          <nav class="ways">
            <Link to="#new/together" icon="people">
              {t("way.together")}
            </Link>
            <Link to="#new/apart" icon="devices">
              {t("way.apart")}
            </Link>
            <Link to="#practise" icon="star">
              {t("home.practise")}
            </Link>
            <Link to="#practise/daily" icon="calendar">
              {t("home.daily")}
            </Link>
          </nav>
          {HAS_SERVER && <CodeForm />}
          <YourGames />
          <nav class="aside">
            {!HAS_SERVER && (
              <Link to="#challenge" kind="quiet">
                {t("code.label")}
              </Link>
            )}
            {launcher.get().secret && <WifiLeftOpen />}
            <Link to="#rules" kind="quiet">
              {t("rules.title")}
            </Link>
            <Link to="#teachers" kind="quiet">
              {t("home.teachers")}
            </Link>
            <Link to="#more" kind="quiet">
              {t("home.more")}
            </Link>
          </nav>
        </div>
      </main>
      <footer class="hint">{t("credit")}</footer>
    </div>
  );
}

/** The whole game in one move: a card, then its image. */
function Emblem() {
  const shownAt = useShownAt();
  const standing = useHasCome(shownAt + 900);
  const unfolded = useHasCome(shownAt + 1500);
  const step = unfolded ? STEP.image : standing ? STEP.mirror : STEP.card;
  return (
    <div class="emblem">
      <MirrorView
        card="R.G.Y/.B..R/G..Y./.YB../B...G"
        view={{ line: 8, facing: "NW" }}
        step={step}
      />
    </div>
  );
}
