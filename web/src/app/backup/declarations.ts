// Every stored value that is a profile's, or that Save writes. A test finds any that is missing.

import { ledClasses } from "../../backend/savedClasses.ts";
import { freshLevel } from "../../card/choosing/useFreshCards.ts";
import { storedDecks } from "../../decks/ownDecks.ts";
import { courseProgress, dailyProgress, endlessProgress } from "../../learn/progress.ts";
import { setWork } from "../../learn/sets/work.ts";
import { storedPreferences } from "../../platform/preferences.ts";
import { reading } from "../../platform/speech.ts";
import type { Stored } from "../../platform/storage/index.ts";
import { attemptsInHand, finishedAttempts } from "../../play/challenge/attempts.ts";
import { gameResults } from "../../play/results/saved.ts";
import { ladder } from "../../play/rivals/climb.ts";
import { runsInHand } from "../../puzzle/inHand.ts";
import { pieces } from "../../teach/desk/pieces.ts";
import { collected } from "../../teach/handin/results.ts";
import { chosenPaper } from "../../teach/print/paper.ts";

export const DECLARATIONS: Stored[] = [
  storedDecks,
  ledClasses,
  pieces,
  collected,
  gameResults,
  ladder,
  attemptsInHand,
  finishedAttempts,
  courseProgress,
  endlessProgress,
  dailyProgress,
  setWork,
  runsInHand,
  reading,
  storedPreferences,
  chosenPaper,
  freshLevel,
];

/** These open pupils' names and answers, so Save writes them only when told to. */
export const OF_PUPILS: Stored[] = [ledClasses, collected];

export const OF_DEVICE = DECLARATIONS.filter(({ owner }) => owner === "device");
export const OF_PROFILE = DECLARATIONS.filter(({ owner }) => owner === "profile");
