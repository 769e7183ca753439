import { t } from "../../platform/words.ts";
import { nameOf, type Profile } from "../../profile/profiles.ts";
import type { GameResult } from "../results/saved.ts";
import { unpack } from "./link.ts";
import { resultOfRun } from "./result.ts";

/** Who played the challenge of one of `owner`'s results. Undefined unless two did. */
export function namesInChallenge(result: GameResult, owner: Profile): string[] | undefined {
  const challenge = unpack(result.challenge ?? "");
  if (typeof challenge === "string" || challenge.runs.length < 2) return undefined;
  const own = resultOfRun(challenge, 0).id === result.id ? 0 : 1;
  return challenge.runs.map(({ name }, seat) =>
    seat === own ? nameOf(owner) : name || t("name.player", { n: seat + 1 }),
  );
}
