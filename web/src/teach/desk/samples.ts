// A puzzle of each kind, to picture it. Those of the school's curriculum come first.

import type { Item, Question } from "../../protocol.gen.ts";

const HOUSE = [
  [3, 1],
  [5, 3],
  [5, 5],
  [1, 5],
  [1, 3],
  [3, 1],
] as Question["outline"];

export const SAMPLES: { question: Question; answer?: Item[] }[] = [
  {
    question: { kind: "axes", card: "..B../...../B...B/...../B...B", outline: HOUSE },
    answer: [{ line: 5 }],
  },
  { question: { kind: "image", card: "R..../.B.../...../GG.../.....", line: 5, facing: "W" } },
  {
    question: { kind: "mend", card: "..R../.G.G./B...B/...../Y...." },
    answer: [{ x: 5, y: 5, colour: "Y" }],
  },
  {
    question: {
      kind: "picture",
      card: "...../.R..Y/.B.../...G./.....",
      picture: [
        { x: 2, y: 2, colour: "R" },
        { x: 4, y: 2, colour: "R" },
        { x: 2, y: 3, colour: "B" },
        { x: 4, y: 3, colour: "B" },
      ],
    },
  },
  {
    question: { kind: "best", card: "G..G./.G.../R..../...Y./.Y..." },
    answer: [{ line: 11, facing: "N" }],
  },
  {
    question: { kind: "target", card: "...../.G..Y/...../G..R./.....", points: 4 },
    answer: [{ line: 5, facing: "W" }],
  },
];
