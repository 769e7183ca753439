import { ROOT } from "../device/route.ts";
import { t } from "../device/words.ts";
import type { Reason, Record, Request } from "../protocol.gen.ts";

export type Trouble = Reason | "offline";

export class ApiError extends Error {
  /** A deck file's refusals have codes of their own. */
  readonly code: Trouble | (string & {});
  readonly params: { [name: string]: string | number };

  constructor(code: ApiError["code"], params: ApiError["params"] = {}) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

/** The sentence for a code. A newer server may send one that this page does not know. */
export function explain(trouble: unknown): string {
  const code = trouble instanceof ApiError ? trouble.code : trouble;
  const word = `error.${code as Trouble}` as const;
  const sentence = t(word);
  return sentence === word ? t("error.bad_message") : sentence;
}

const WAIT_MS = 15_000;

/** The whole answer. Throws an `ApiError`, and nothing else. */
export async function call(
  path: string,
  options: RequestInit = {},
  waitMs = WAIT_MS,
): Promise<Blob> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), waitMs);
  try {
    const response = await fetch(`${ROOT}api/${path}`, { ...options, signal: giveUp.signal });
    if (response.ok) return await response.blob();
    const { code = "offline", params } = await response.json();
    throw new ApiError(code, params);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("offline");
  } finally {
    clearTimeout(timer);
  }
}

export const json = async <T>(path: string, options?: RequestInit): Promise<T> =>
  JSON.parse(await (await call(path, options)).text());

export const createTable = (settings: Request) =>
  json<{ code: string }>("tables", { method: "POST", body: JSON.stringify(settings) });

export const deleteTable = (code: string, token: string) =>
  call(`tables/${code}`, { method: "DELETE", headers: { Authorization: `Bearer ${token}` } });

export const fetchRecord = (code: string) => json<Record>(`tables/${code}/record`);

export const fetchInvitation = (code: string) =>
  json<{ url: string | null; qr: string[] | null }>(
    `tables/${code}/invitation?base=${encodeURIComponent(ROOT)}`,
  );
