import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../../backend/backend.ts";
import { Back } from "../../card/Back.tsx";
import { Dealing } from "../../card/choosing/Dealing.tsx";
import { fillScreen } from "../../platform/fullScreen.ts";
import { go, route } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { Puzzle } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { useAddress } from "../../ui/useAddress.ts";
import { useTask } from "../../ui/useTask.ts";
import { type Place, readPlace, withPlace } from "./address.ts";
import { OnePuzzle } from "./OnePuzzle.tsx";
import { Projector, type Slide } from "./Projector.tsx";
import { Leave, ProjectorBar } from "./ProjectorBar.tsx";

export interface Source {
  /** Gives all the puzzles at once, so that the projector outlasts a lost network. */
  load(): Promise<Puzzle[]>;
  explain?(error: ApiError): string;
  /** Upright and level lines only. */
  straight?: boolean;
  /** The address that the teacher leaves for. */
  home: string;
}

/** Puzzles, one after another. The address holds the place reached, so a reload keeps it. */
export function Puzzles({ load, explain, straight, home }: Source) {
  const [detail, replace] = useAddress();
  const { source, place } = readPlace(detail);
  const change = (changes: Partial<Place>) =>
    replace(`#${route().screen}/${withPlace(source, { ...place, ...changes })}`);
  const [puzzles, setPuzzles] = useState<Puzzle[]>();
  const { run, problem } = useTask(explain);
  const fetchAll = () => run(() => load().then(setPuzzles));
  useEffect(() => {
    fetchAll();
    return () => fillScreen(false);
  }, []);

  const { at } = place;
  const puzzle = puzzles?.[at - 1];
  const title = puzzle ? t("projector.place", { at, count: puzzles.length }) : t("projector.title");
  const skip = () => change({ at: at + 1 });
  const bar = (
    <ProjectorBar title={title} lead={<Leave onClick={() => go(home)} />}>
      {puzzle && <Button kind="round" icon="skip" label={t("projector.skip")} onClick={skip} />}
    </ProjectorBar>
  );
  if (puzzle) return <OnePuzzle {...{ puzzle, straight, place, bar }} onChange={change} />;

  function withoutPuzzle(): Omit<Slide, "board"> {
    if (problem) return { prompt: problem, next: { label: t("retry"), run: fetchAll } };
    if (!puzzles) return { prompt: <Dealing /> };
    return {
      prompt: <strong>{t("projector.over")}</strong>,
      back: () => change({ at: puzzles.length }),
      next: { label: t("projector.again"), run: () => change({ at: 1 }) },
    };
  }
  return <Projector slide={{ board: <Back />, ...withoutPuzzle() }} step={problem} bar={bar} />;
}
