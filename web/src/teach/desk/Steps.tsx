import type { ComponentType } from "preact";
import { t } from "../../platform/words.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { AddPuzzles } from "./Chooser.tsx";
import { PieceScreen } from "./PieceScreen.tsx";
import { pieces, type StepProps } from "./pieces.ts";
import { Send } from "./Send.tsx";

const SCREENS = new Map<string, ComponentType<StepProps>>([
  ["", PieceScreen],
  ["add", AddPuzzles],
  ["project", lazy(() => import("../projector/ProjectPiece.tsx"))],
  ["print", lazy(() => import("../print/Worksheet.tsx"))],
  ["send", Send],
  ["collect", lazy(() => import("../handin/Collect.tsx"))],
  ["report", lazy(() => import("../handin/PieceReport.tsx"))],
]);

/** `detail` is what follows `#teachers/piece/`: a piece's id, and then what to do with the piece. */
export function Steps({ detail }: { detail: string }) {
  const [id = "", step = "", ...rest] = detail.split("/");
  const piece = pieces.useOne(id);
  const Screen = SCREENS.get(step);
  if (piece === undefined) return null;
  if (piece && Screen) return <Screen key={id} piece={piece} detail={rest.join("/")} />;
  return (
    <Page title={t("teachers.title")} back="#teachers">
      <Problem>{t("desk.unknown")}</Problem>
    </Page>
  );
}
