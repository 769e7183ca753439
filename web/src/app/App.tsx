import type { ComponentType } from "preact";
import { isClass } from "../backend/savedClasses.ts";
import { useRecalled } from "../backend/savedGames.ts";
import { areDecksRead } from "../decks/ownDecks.ts";
import { HAS_SERVER, isLocal } from "../platform/edition.ts";
import { route } from "../platform/route.ts";
import { TableScreen } from "../play/table/TableScreen.tsx";
import { lazy } from "../ui/lazy.tsx";
import { SafetyNet } from "../ui/SafetyNet.tsx";
import { Starting } from "../ui/Starting.tsx";
import { Home } from "./home/Home.tsx";
import { LongWait } from "./LongWait.tsx";
import { NotStored } from "./NotStored.tsx";

export const Introduction = lazy(() => import("../play/introduction/Introduction.tsx"));

const Teachers = lazy(() => import("../teach/desk/Teachers.tsx"));

const SCREENS = new Map<string, ComponentType<{ detail: string }>>([
  ["new", lazy(() => import("../play/games/Setup.tsx"))],
  ["games", lazy(() => import("../play/games/Games.tsx"))],
  ["rivals", lazy(() => import("../play/rivals/Ladder.tsx"))],
  ["learn", Introduction],
  ["explore", lazy(() => import("../learn/explore/Explore.tsx"))],
  ["class", lazy(() => import("../teach/projector/ProjectAddress.tsx"))],
  ["joined", lazy(() => import("../teach/pupil/Joined.tsx"))],
  ["teachers", Teachers],
  // Teachers have bookmarked their list of classes.
  ["classes", Teachers],
  ["tv", lazy(() => import("../play/tv/Tv.tsx"))],
  ["review", lazy(() => import("../play/review/Review.tsx"))],
  ["challenge", lazy(() => import("../play/challenge/Challenge.tsx"))],
  ["practise", lazy(() => import("../learn/Practice.tsx"))],
  ["set", lazy(() => import("../teach/sets/Sets.tsx"))],
  ["result", lazy(() => import("../teach/handin/Opened.tsx"))],
  ["decks", lazy(() => import("../decks/editor/Decks.tsx"))],
  ["deck", lazy(() => import("../decks/editor/SharedDeck.tsx"))],
  ["print", lazy(() => import("../teach/print/Print.tsx"))],
  ["offline", lazy(() => import("./offline/Offline.tsx"))],
  ["backup", lazy(() => import("./backup/Backup.tsx"))],
  ["rules", lazy(() => import("../play/howto/Rules.tsx"))],
  ["licences", lazy(() => import("./Licences.tsx"))],
]);

const SERVER_SCREENS = ["joined", "tv"];

const ClassScreen = lazy(() => import("../teach/ClassScreen.tsx"));
const NewChallenge = lazy(() => import("../play/challenge/NewChallenge.tsx"));
const NeedsServer = lazy(() => import("./NeedsServer.tsx"));

/** These rewrite their own address as they go, which must not start them afresh. */
const KEEP_THEIR_PLACE = ["learn", "explore", "class", "practise", "teachers"];

export function App() {
  return (
    <>
      <SafetyNet>
        <Routed />
      </SafetyNet>
      <Starting />
      <LongWait />
      <NotStored />
    </>
  );
}

function Routed() {
  const { code, screen, detail } = route();
  if (!useRecalled(code)) return null;
  // The first page and a table need no deck, so they do not wait for the database.
  if (SCREENS.has(screen) && !areDecksRead()) return null;
  if (!HAS_SERVER) {
    if (code ? !isLocal(code) : SERVER_SCREENS.includes(screen)) return <NeedsServer />;
    if (screen === "new" && detail.startsWith("apart")) return <NewChallenge detail={detail} />;
  }
  if (screen === "challenge" && !detail) return <Home />;
  const Screen = SCREENS.get(screen);
  const key = KEEP_THEIR_PLACE.includes(screen) ? screen : `${screen}/${detail}`;
  if (Screen) return <Screen key={key} detail={detail} />;
  if (code && (isClass(code) || screen === "lead")) return <ClassScreen key={code} code={code} />;
  return code ? <TableScreen key={code} code={code} /> : <Home />;
}
