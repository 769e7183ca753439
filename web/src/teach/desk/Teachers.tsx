import { t } from "../../platform/words.ts";
import { LESSON_NAMES } from "../plans/figures.ts";
import { LessonPage } from "../plans/LessonPage.tsx";
import { NewPiece } from "./Chooser.tsx";
import { Desk } from "./Desk.tsx";
import { Steps } from "./Steps.tsx";

/** Everything under `#teachers`: the desk, the chooser, a piece of work, or a lesson plan. */
export default function Teachers({ detail }: { detail: string }) {
  const [first, ...parts] = detail.split("/");
  const rest = parts.join("/");
  if (first === "new") return <NewPiece key={rest} detail={rest} />;
  if (first === "piece") return <Steps detail={rest} />;
  const lesson = LESSON_NAMES.find((name) => name === detail);
  if (lesson) return <LessonPage key={lesson} name={lesson} />;
  return <Desk problem={detail && t("teachers.unknown")} />;
}
