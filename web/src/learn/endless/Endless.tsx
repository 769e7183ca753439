import { useState } from "preact/hooks";
import { KINDS, PUZZLE_LEVELS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import type { Puzzle } from "../../protocol.gen.ts";
import { Diagram } from "../../puzzle/Diagram.tsx";
import { ballsOf } from "../../puzzle/figure.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { kindName } from "../../puzzle/words.ts";
import type { Kind } from "../../rules/marking.ts";
import { Link } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page } from "../../ui/Page.tsx";
import { PUZZLES } from "../course/course.ts";
import { HUB, Unknown } from "../parts.tsx";
import { endlessProgress, recordOf } from "../progress.ts";
import { AgainstTheClock, CHOICE, Unhurried } from "./runs.tsx";

const IN_COURSE_ORDER = [...new Set(PUZZLES.map(({ kind }) => kind))];

/** `detail` is a kind or `all`, then a level, `auto` or `clock`. With none, it offers the choice. */
export function Endless({ detail }: { detail?: string }) {
  if (!detail) return <Choosing />;
  const [name = "", way = "1"] = detail.split("/");
  const kinds = IN_COURSE_ORDER.filter((kind) => name === "all" || kind === name);
  const level = PUZZLE_LEVELS.find((level) => `${level}` === way);
  if (!kinds.length) return <Unknown>{t("endless.noKind", { kinds: KINDS.join(", ") })}</Unknown>;
  if (way === "clock") return <AgainstTheClock key={detail} name={name} kinds={kinds} />;
  if (!level && way !== "auto") return <Unknown>{t("endless.noLevel")}</Unknown>;
  return <Unhurried key={detail} name={name} kinds={kinds} level={level} />;
}

const WAYS = ["auto", "fixed", "clock"] as const;

const ICONS = { auto: "ladder", fixed: "chart", clock: "stopwatch" } as const;

/** The course's last puzzle of that level with a mirror on it, which shows how the lines lie. */
function LevelPicture({ level }: { level: number }) {
  const example = PUZZLES.filter((puzzle) => puzzle.level === level && puzzle.line).pop() as Puzzle;
  return <Diagram question={example} placed={ballsOf(example.answer)} coloured />;
}

function Choosing() {
  const { id } = currentProfile();
  const progress = endlessProgress.of(id);
  const level = PUZZLE_LEVELS.find((level) => level === progress.get().level);
  const [isTimed, setIsTimed] = useState(false);
  const unhurried = level ? "fixed" : "auto";
  const way = isTimed ? "clock" : unhurried;
  const addressOf = (name: string) => `${CHOICE}/${name}/${way === "fixed" ? level : way}`;

  function choose(way: (typeof WAYS)[number]) {
    setIsTimed(way === "clock");
    if (way !== "clock") progress.update({ level: way === "auto" ? 0 : (level ?? 1) });
  }

  function tile(kind: Kind) {
    const ofKind = PUZZLES.filter((puzzle) => puzzle.kind === kind);
    const example = (ofKind.find((each) => each.level === level) ?? ofKind[0]) as Puzzle;
    const { solved, best } = recordOf(id, kind);
    const n = isTimed ? best : solved;
    return (
      <li key={kind}>
        <Link to={addressOf(kind)}>
          <span aria-hidden="true">
            <Thumbnail question={{ ...example, picture: undefined }} />
          </span>
          {kindName(kind)}
          {n > 0 && <small>{t(isTimed ? "endless.best" : "endless.solved", { n })}</small>}
        </Link>
      </li>
    );
  }

  return (
    <Page title={t("endless.title")} back={HUB} class="endless">
      <Choice
        label={t("endless.way")}
        value={way}
        options={WAYS.map((way) => [
          way,
          t(`endless.${way}`),
          <Icon key={way} name={ICONS[way]} />,
        ])}
        hint={way === "fixed" ? undefined : t(`endless.${way}About`)}
        onChange={choose}
      />
      {way === "fixed" && level && (
        <Choice
          label={t("endless.level")}
          value={level}
          options={PUZZLE_LEVELS.map((level) => [
            level,
            `${level}`,
            <LevelPicture key={level} level={level} />,
          ])}
          hint={t(`endless.level.${level}`)}
          onChange={(level) => progress.update({ level })}
        />
      )}
      <ul>{IN_COURSE_ORDER.map(tile)}</ul>
      <Link to={addressOf("all")} kind="primary" icon="play">
        {t("endless.all")}
      </Link>
    </Page>
  );
}
