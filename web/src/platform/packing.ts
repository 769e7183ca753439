// Numbers, cards and names as letters and digits, for links. docs/programmers/formats.md gives
// each link's format: a link must open in every later release.

import { crc32 } from "./crc32.ts";
import { plain } from "./typed.ts";

// No punctuation, which messaging apps trim from a link's end or take for italics.
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = DIGITS.length;
const PLACES = ".RBGY";
const CHECK_LENGTH = 8;
/** Longer than any link that is made, with room for what a messaging app adds. */
const LONGEST = 8000;

/** Why a link does not open. */
export type Fault = "damaged" | "newer" | "oversized";

/** Thrown while a link is read. */
export class BadLink extends Error {
  readonly fault: Fault;

  constructor(fault: Fault = "damaged") {
    super(fault);
    this.fault = fault;
  }
}

export const largest = (width: number) => BASE ** width - 1;

/** A whole number from 0 to `largest(width)`. */
export const packNumber = (value: number, width: number): string =>
  width ? packNumber(Math.floor(value / BASE), width - 1) + DIGITS.charAt(value % BASE) : "";

const rowValue = (row: string) => [...row].reduce((sum, at) => sum * 5 + PLACES.indexOf(at), 0);

export const packCard = (card: string) =>
  card
    .split("/")
    .map((row) => packNumber(rowValue(row), 2))
    .join("");

export const packBytes = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => packNumber(byte, 2)).join("");

/** Puts the version before the fields, and the check after them. */
export function packLink(version: string, fields: string[]): string {
  const text = version + fields.join("");
  return text + crc32(text);
}

/** Takes a link's fields in order. One that is missing or out of range is a `BadLink`. */
export class Reader {
  private rest: string;

  constructor(fields: string) {
    this.rest = fields;
  }

  get left(): number {
    return this.rest.length;
  }

  number(width: number, most = largest(width)): number {
    const digits = [...this.rest.slice(0, width)];
    this.rest = this.rest.slice(width);
    const value = digits.reduce((sum, digit) => sum * BASE + DIGITS.indexOf(digit), 0);
    if (digits.length < width || value > most) throw new BadLink();
    return value;
  }

  card(): string {
    const row = () => {
      const digits = this.number(2, 5 ** 5 - 1).toString(5);
      return digits.padStart(5, "0").replace(/\d/g, (digit) => PLACES.charAt(Number(digit)));
    };
    return Array.from({ length: 5 }, row).join("/");
  }

  text(bytes: number): string {
    return new TextDecoder().decode(Uint8Array.from({ length: bytes }, () => this.number(2, 255)));
  }
}

/** The version and the fields, if the check is right. */
function checked(packed: string): string | undefined {
  // Mail breaks a long line, and a link is often taken with the full stop or the words after it.
  const words = /^[0-9A-Za-z\s>]*/.exec(plain(packed))?.[0].split(/[\s>]+/, 200) ?? [];
  let whole = "";
  for (const word of words) {
    whole += word;
    const text = whole.slice(0, -CHECK_LENGTH);
    if (text && text + crc32(text) === whole) return text;
  }
  return undefined;
}

/** What `read` makes of a link's fields, all of which it must take. */
export function unpackLink<T>(
  packed: string,
  version: string,
  read: (from: Reader) => T,
): T | Fault {
  if (packed.length > LONGEST) return "oversized";
  const text = checked(packed);
  if (!text) return "damaged";
  if (!text.startsWith(version)) return "newer";
  const reader = new Reader(text.slice(version.length));
  try {
    const value = read(reader);
    return reader.left ? "damaged" : value;
  } catch (error) {
    if (error instanceof BadLink) return error.fault;
    throw error;
  }
}
