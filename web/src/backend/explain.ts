import { HAS_SERVER, IS_PROGRAM } from "../platform/edition.ts";
import { t } from "../platform/words.ts";
import { ApiError, type Trouble } from "./backend.ts";

/** Where there is no server, no sentence may blame one. */
const WITHOUT_SERVER = new Map<unknown, Trouble>(
  HAS_SERVER
    ? []
    : [
        ["offline", "download_failed"],
        ["bad_message", "python_failed"],
      ],
);

/** The sentence for an error or its code. A newer server may send one that this page does not know. */
export function explain(trouble: unknown): string {
  const code = trouble instanceof ApiError ? trouble.code : trouble;
  if (IS_PROGRAM && code === "bad_origin") return t("error.use_invitation");
  const word = `error.${WITHOUT_SERVER.get(code) ?? (code as Trouble)}` as const;
  const sentence = t(word);
  return sentence === word ? t(HAS_SERVER ? "error.bad_message" : "error.python_failed") : sentence;
}
