// A deck as a file. Its name is the file's name: inside, some names would be read as a card.

import type { Deck } from "./deck.ts";

export const fileText = ({ cards }: Deck) => cards.map((card) => `${card}\n`).join("");

/** The prefix keeps a name from being a hidden file, a command's option or a Windows device. */
export function fileName(parts: (string | number)[], extension: string): string {
  const safe = parts.map((part) => `${part}`.replace(/[\s\p{Cc}<>:"/\\|?*]+/gu, " ").trim());
  return `${["miroir", ...safe.filter(Boolean)].join("-")}.${extension}`;
}

export const nameOfFile = (file: string) => file.replace(/^miroir-|\.\w{1,4}$/g, "");
