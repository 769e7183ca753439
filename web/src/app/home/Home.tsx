import { useState } from "preact/hooks";
import { launcher } from "../../backend/network.ts";
import { MirrorView } from "../../card/MirrorView.tsx";
import { STEP } from "../../card/steps.ts";
import { HAS_SERVER } from "../../platform/edition.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { offeredRival, playRival } from "../../play/rivals/climb.ts";
import { Opponents } from "../../play/rivals/Opponents.tsx";
import { ProfileBadge } from "../../profile/Badge.tsx";
import { currentProfile } from "../../profile/profiles.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { useHasCome, useShownAt } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { LanguageSwitch, Mute, Problem, Title } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { Resume } from "./Resume.tsx";
import { ThisDevice } from "./ThisDevice.tsx";

const WifiLeftOpen = lazy(() => import("../../play/games/Wifi.tsx"));

export function Home() {
  const [menuIsOpen, setMenuIsOpen] = useState(false);
  const { run, busy, problem } = useTask();
  function play() {
    if (currentProfile().introduced) run(() => playRival(offeredRival()));
    else go("#learn");
  }
  return (
    <div class="page home">
      <header class="bar">
        <ProfileBadge />
        <span class="spring" />
        <LanguageSwitch />
        <Mute />
        <Button
          kind="round"
          icon="menu"
          label={t("home.device")}
          onClick={() => setMenuIsOpen(true)}
        />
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
          <Resume />
          <Button kind="primary" class="big" icon="play" disabled={busy} onClick={play}>
            {t("home.play")}
          </Button>
          <Opponents />
          <Problem>{problem}</Problem>
          {problem && !HAS_SERVER && <Button onClick={play}>{t("retry")}</Button>}
          <nav class="ways">
            <Link to="#new/together" icon="people">
              {t("way.together")}
            </Link>
            <Link to="#new/apart" icon={HAS_SERVER ? "devices" : "ghost"}>
              {t(HAS_SERVER ? "way.apart" : "way.challenge")}
            </Link>
            <Link to="#practise" icon="star">
              {t("home.practise")}
            </Link>
            <Link to="#practise/daily" icon="calendar">
              {t("home.daily")}
            </Link>
          </nav>
          <CodeForm compact />
          <nav class="aside">
            <Link to="#games" kind="quiet">
              {t("games.title")}
            </Link>
            <Link to="#decks" kind="quiet">
              {t("decks.title")}
            </Link>
            <Link to="#teachers" kind="quiet">
              {t("home.teachers")}
            </Link>
          </nav>
          {launcher.get().secret && <WifiLeftOpen />}
        </div>
      </main>
      <footer class="hint">{t("credit")}</footer>
      {menuIsOpen && <ThisDevice onClose={() => setMenuIsOpen(false)} />}
    </div>
  );
}

/** The whole game in one move: a card, then its image. */
function Emblem() {
  const shownAt = useShownAt();
  let step: number = STEP.card;
  if (useHasCome(shownAt + 900)) step = STEP.mirror;
  if (useHasCome(shownAt + 1500)) step = STEP.image;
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
