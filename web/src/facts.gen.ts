// Written by tools/protocol_types.py. Do not edit.

export const MOST_SEATS: number = 6;
export const MOST_ROUNDS: number = 30;
export const MOST_STARTING_POINTS: number = 999;
export const MOST_CARDS: number = 500;
export const MOST_PUPILS: number = 60;
export const MOST_PUZZLES_AT_ONCE: number = 60;
export const MOST_VERSIONS: number = 40;
export const LONGEST_NICKNAME: number = 24;
export const LONGEST_CLASS_TITLE: number = 60;
export const LONGEST_ALLOWANCE_MS: number = 400;
export const CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const BOT_LEVELS = ["easy", "medium", "hard", "perfect"] as const;
export const RIVALS = ["bruno", "pico", "roxy", "kiwi", "tango", "zaza", "luna", "otto"] as const;
export const RIVAL_DECKS = {"bruno": "easy", "pico": "easy", "roxy": "easy", "kiwi": "easy", "tango": "standard", "zaza": "standard", "luna": "standard", "otto": "standard"} as const;
export const DECK_NAMES = ["classic", "junior", "easy", "standard", "expert"] as const;
export const JUNIOR_LINES = [4, 5, 6, 10, 11, 12] as const;
export const JUNIOR_COLOURS = ["G", "Y"] as const;
export const PAWN_COLOURS = ["purple", "pink", "turquoise", "white", "brown", "grey"] as const;
export const PAWN_SHAPES = ["classic", "cat", "rabbit", "bear", "ghost", "rocket"] as const;
export const KINDS = ["best", "target", "picture", "axes", "image", "mend"] as const;
export const PUZZLE_LEVELS = [1, 2, 3, 4, 5] as const;
export const CHAPTER_NAMES = ["fold", "image", "picture", "outline", "mend", "score", "diagonal", "shifted", "slanted", "master"] as const;
