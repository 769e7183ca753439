import { useEffect } from "preact/hooks";
import { refreshGame } from "../../backend/games.ts";
import { currentClasses } from "../../backend/savedClasses.ts";
import { listedGames } from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import { t } from "../../platform/words.ts";
import { attempts, isFinished } from "../../play/challenge/attempts.ts";
import { isGameOf } from "../../play/players/people.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { Link } from "../../ui/Button.tsx";

// An older game is only in Your games.
const RESUME_WITHIN_MS = 14 * 24 * 60 * 60 * 1000;

interface WayBack {
  to: string;
  label: string;
  leftAt: number;
}

/** Leads back to whichever the current profile left last: a game, a challenge or a class. */
export function Resume() {
  const game = listedGames()
    .filter(
      ({ phase, playedAt }) => phase === "playing" && Date.now() - playedAt < RESUME_WITHIN_MS,
    )
    .find((game) => isGameOf(game, currentProfile()));
  // The other players may have finished a server's game, or deleted it.
  useEffect(() => {
    if (game && !isLocal(game.code)) refreshGame(game);
  }, [game?.code]);

  const ways = [...toChallenge(), ...toClass()];
  if (game) {
    const label = t("home.resume", { round: game.round, rounds: game.rounds });
    ways.push({ to: `t/${game.code}`, label, leftAt: game.playedAt });
  }
  const [latest] = ways.sort((a, b) => b.leftAt - a.leftAt);
  if (!latest) return null;
  return (
    <Link to={latest.to} icon="replay" class="resume">
      {latest.label}
    </Link>
  );
}

function toChallenge(): WayBack[] {
  const [attempt] = attempts();
  if (!attempt || isFinished(attempt)) return [];
  const { link, moves, rounds, playedAt = 0 } = attempt;
  const label = t("home.resumeChallenge", { round: moves.length + 1, rounds });
  return [{ to: `#challenge/${link}`, label, leftAt: playedAt }];
}

function toClass(): WayBack[] {
  const [latest, ...others] = currentClasses().filter(
    ({ profile }) => profile === currentProfile().id,
  );
  if (!latest) return [];
  const leftAt = latest.usedAt;
  return others.some(({ code }) => code !== latest.code)
    ? [{ to: "#joined", label: t("pupil.list"), leftAt }]
    : [{ to: `t/${latest.code}`, label: t("pupil.backToClass"), leftAt }];
}
