import type { ComponentType } from "preact";
import { isClass } from "./device/classes.ts";
import { HAS_SERVER, isLocal } from "./device/edition.ts";
import { route } from "./device/route.ts";
import { device } from "./device/signal.ts";
import { Home } from "./features/home/Home.tsx";
import { TableScreen } from "./features/table/TableScreen.tsx";
import { useSignal } from "./ui/hooks.ts";
import { lazy } from "./ui/lazy.tsx";
import { SafetyNet } from "./ui/SafetyNet.tsx";
import { Starting } from "./ui/Starting.tsx";

const SCREENS = new Map<string, ComponentType<{ detail: string }>>([
  ["new", lazy(() => import("./features/home/Setup.tsx"))],
  ["games", lazy(() => import("./features/home/Games.tsx"))],
  ["more", lazy(() => import("./features/home/More.tsx"))],
  ["rivals", lazy(() => import("./features/rivals/Ladder.tsx"))],
  ["learn", lazy(() => import("./features/learn/Learn.tsx"))],
  ["explore", lazy(() => import("./features/explore/Explore.tsx"))],
  ["class", lazy(() => import("./features/lesson/Lesson.tsx"))],
  ["joined", lazy(() => import("./features/pupil/Joined.tsx"))],
  ["teachers", lazy(() => import("./features/teachers/Teachers.tsx"))],
  ["classes", lazy(() => import("./features/classroom/NewClass.tsx"))],
  ["tv", lazy(() => import("./features/tv/Tv.tsx"))],
  ["review", lazy(() => import("./features/review/Review.tsx"))],
  ["challenge", lazy(() => import("./features/challenge/Challenge.tsx"))],
  ["practise", lazy(() => import("./features/practice/Practice.tsx"))],
  ["set", lazy(() => import("./features/sets/Sets.tsx"))],
  ["decks", lazy(() => import("./features/editor/Decks.tsx"))],
  ["deck", lazy(() => import("./features/editor/SharedDeck.tsx"))],
  ["print", lazy(() => import("./features/print/Print.tsx"))],
  ["offline", lazy(() => import("./features/offline/Offline.tsx"))],
  ["backup", lazy(() => import("./features/backup/Backup.tsx"))],
  ["rules", lazy(() => import("./features/rules/Rules.tsx"))],
  ["licences", lazy(() => import("./features/rules/Licences.tsx"))],
]);

const ClassScreen = lazy(() => import("./ClassScreen.tsx"));
const NeedsServer = lazy(() => import("./shared/games/NeedsServer.tsx"));

/** These rewrite their own address as they go, which must not start them afresh. */
const KEEP_THEIR_PLACE = ["explore", "class", "practise"];

export function App() {
  useSignal(device);
  return (
    <>
      <SafetyNet>
        <Routed />
      </SafetyNet>
      <Starting />
    </>
  );
}

function Routed() {
  const { code, screen, detail } = route();
  const forServer = code
    ? !isLocal(code)
    : screen === "classes" || (screen === "new" && detail.startsWith("apart"));
  if (forServer && !HAS_SERVER) return <NeedsServer />;
  const Screen = SCREENS.get(screen);
  const key = KEEP_THEIR_PLACE.includes(screen) ? screen : `${screen}/${detail}`;
  if (Screen) return <Screen key={key} detail={detail} />;
  if (code && (isClass(code) || screen === "lead")) return <ClassScreen key={code} code={code} />;
  return code ? <TableScreen key={code} code={code} /> : <Home />;
}
