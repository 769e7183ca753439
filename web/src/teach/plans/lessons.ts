// What the three lessons are made of. Their words are in locales/*/teach.json.

import type { Word } from "../../platform/words.ts";
import type { Kind, MistakeName } from "../../rules/marking.ts";
import { chooserAddress } from "../desk/pieces.ts";
import type { LessonName } from "./figures.ts";

export interface Step {
  phase: 1 | 2 | 3 | 4 | 5;
  minutes: number;
  /** Which of the lesson's figures it projects, from 1. */
  figures: number[];
}

export interface Lesson {
  steps: Step[];
  /** The projector opens with right angles and equal distances marked. */
  marks: boolean;
  /** Upright and level lines only, on the worksheets and in the set. */
  straight: boolean;
  level: number;
  /** The kinds of its worksheets, and of its set. */
  kinds: Kind[];
  mistakes: { [name in MistakeName]?: Word };
}

export const LESSONS: Record<LessonName, Lesson> = {
  fold: {
    steps: [
      { phase: 1, minutes: 5, figures: [1, 2] },
      { phase: 2, minutes: 10, figures: [] },
      { phase: 3, minutes: 10, figures: [3, 4, 5] },
      { phase: 4, minutes: 13, figures: [] },
      { phase: 5, minutes: 7, figures: [6] },
    ],
    marks: false,
    straight: true,
    level: 2,
    kinds: ["axes"],
    mistakes: {
      axis_missed: "teachers.fold.axis_missed",
      turned: "teachers.fold.turned",
      wrong_colour: "teachers.fold.wrong_colour",
    },
  },
  complete: {
    steps: [
      { phase: 1, minutes: 5, figures: [1] },
      { phase: 2, minutes: 10, figures: [2] },
      { phase: 3, minutes: 10, figures: [2, 3, 4] },
      { phase: 4, minutes: 12, figures: [] },
      { phase: 5, minutes: 8, figures: [5] },
    ],
    marks: true,
    straight: true,
    level: 2,
    kinds: ["image"],
    mistakes: {
      slid: "teachers.complete.slid",
      wrong_distance: "teachers.complete.wrong_distance",
      turned: "teachers.complete.turned",
    },
  },
  diagonal: {
    steps: [
      { phase: 1, minutes: 5, figures: [1] },
      { phase: 2, minutes: 10, figures: [2] },
      { phase: 3, minutes: 10, figures: [2, 3, 4] },
      { phase: 4, minutes: 12, figures: [] },
      { phase: 5, minutes: 8, figures: [5] },
    ],
    marks: true,
    straight: false,
    level: 3,
    kinds: ["image", "axes"],
    mistakes: {
      slope_ignored: "teachers.diagonal.slope_ignored",
      wrong_distance: "teachers.diagonal.wrong_distance",
      slid: "teachers.diagonal.slid",
    },
  },
};

export const minutesOf = ({ steps }: Lesson) => steps.reduce((sum, step) => sum + step.minutes, 0);

/** The chooser, set to the lesson's level and lines. */
export const practiceLink = ({ level, straight }: Lesson, kinds: Kind[], count: number) =>
  chooserAddress({ kinds, level, count, straight });

export const projectorLink = (name: LessonName, figure: number) =>
  `#class/figures/${name}${LESSONS[name].marks ? "/marks" : ""}/at=${figure}`;

/** Each curriculum's aims, and the lessons that serve each. */
const CURRICULA: { name: Word; country: string; aims: [aim: Word, lessons: LessonName[]][] }[] = [
  {
    name: "teachers.france",
    country: "FR",
    aims: [
      ["teachers.france.axes", ["fold"]],
      ["teachers.france.straight", ["complete"]],
      ["teachers.france.diagonal", ["complete", "diagonal"]],
    ],
  },
  {
    name: "teachers.england",
    country: "GB",
    aims: [
      ["teachers.england.axes", ["fold", "diagonal"]],
      ["teachers.england.complete", ["complete", "diagonal"]],
    ],
  },
  { name: "teachers.us", country: "US", aims: [["teachers.us.axes", ["fold", "diagonal"]]] },
];

/** The teacher's own comes first. */
export const curriculaFor = (own: string) => [
  ...CURRICULA.filter(({ country }) => country === own),
  ...CURRICULA.filter(({ country }) => country !== own),
];
