import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { attempts, isFinished } from "./attempts.ts";

/** Leads back to the latest challenge, if it was left unfinished. */
export function ResumeChallenge() {
  const [latest] = attempts();
  if (!latest || isFinished(latest)) return null;
  return (
    <Link to={`#challenge/${latest.link}`} icon="replay" class="resume">
      {t("home.resumeChallenge", { round: latest.moves.length + 1, rounds: latest.rounds })}
    </Link>
  );
}
