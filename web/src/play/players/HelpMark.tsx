import { listOf, t } from "../../platform/words.ts";
import { Icon } from "../../ui/Icon.tsx";
import { type Help, hasHelp } from "./help.ts";
import "./helpMark.css";

/** Shows everyone that a player has help: a mirror, starting points, or both. */
export function HelpMark(help: Help) {
  if (!hasHelp(help)) return null;
  const { mirror, starting_points: n } = help;
  const kinds = [
    mirror ? t("player.hasMirror") : "",
    n ? t("player.startsWith", { points: t("points", { n }) }) : "",
  ];
  const inWords = listOf(kinds.filter(Boolean));
  return (
    <span class="help-mark" role="img" aria-label={inWords} title={inWords}>
      <Icon name={mirror ? "mirror" : "hand"} />
      {n > 0 && <span>+{n}</span>}
    </span>
  );
}
