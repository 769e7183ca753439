// Checks on JSON from outside. Each gives back the value with only the fields that it knows.

export type Shape<T> = (value: unknown, path: string) => T;

export class WrongValue extends Error {
  /** Where it is, as in `decks[2].name`. */
  readonly path: string;

  constructor(path: string) {
    super(`wrong value at ${path}`);
    this.path = path;
  }
}

const checked =
  <T>(isRight: (value: unknown) => boolean): Shape<T> =>
  (value, path) => {
    if (!isRight(value)) throw new WrongValue(path);
    return value as T;
  };

/** A shape with a further condition, which may compare its fields. */
export const where =
  <T>(shape: Shape<T>, isRight: (value: T) => boolean): Shape<T> =>
  (value, path) =>
    checked<T>((read) => isRight(read as T))(shape(value, path), path);

export const oneOf = <const T>(choices: readonly T[]) =>
  checked<T>((value) => choices.includes(value as T));

export const flag = oneOf([true, false]);

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  where(checked<number>(Number.isInteger), (value) => least <= value && value <= most);

export const text = (longest: number) =>
  checked<string>((value) => typeof value === "string" && value.length <= longest);

export const orNull =
  <T>(shape: Shape<T>): Shape<T | null> =>
  (value, path) =>
    value === null ? null : shape(value, path);

export const optional =
  <T>(shape: Shape<T>): Shape<T | undefined> =>
  (value, path) =>
    value === undefined ? undefined : shape(value, path);

export const list =
  <T>(shape: Shape<T>, longest = Infinity): Shape<T[]> =>
  (value, path) =>
    where(checked<unknown[]>(Array.isArray), ({ length }) => length <= longest)(value, path).map(
      (item, n) => shape(item, `${path}[${n}]`),
    );

const anyObject = checked<Record<string, unknown>>(
  (value) => typeof value === "object" && !!value && !Array.isArray(value),
);

export const fields =
  <T>(shapes: { [K in keyof T]-?: Shape<T[K]> }): Shape<T> =>
  (value, path) => {
    const given = anyObject(value, path);
    const entries = Object.entries<Shape<unknown>>(shapes).map(([name, shape]) => [
      name,
      shape(given[name], path ? `${path}.${name}` : name),
    ]);
    return Object.fromEntries(entries.filter(([, read]) => read !== undefined));
  };

export const keyed =
  <T>(key: Shape<string>, shape: Shape<T>): Shape<Record<string, T>> =>
  (value, path) =>
    Object.fromEntries(
      Object.entries(anyObject(value, path)).map(([name, item]) => [
        key(name, path),
        shape(item, `${path}.${name}`),
      ]),
    );

/** The value as the shape reads it, or nothing if it is wrong. */
export function ifRight<T>(shape: Shape<T>, value: unknown): T | undefined {
  try {
    return shape(value, "");
  } catch {
    return undefined;
  }
}
