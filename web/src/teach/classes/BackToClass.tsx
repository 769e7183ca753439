import { currentClasses } from "../../backend/savedClasses.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";

/** On the first page: the way back to a class that a pupil has joined here, or to a list of them. */
export default function BackToClass() {
  const [code, ...others] = new Set(currentClasses().map(({ code }) => code));
  return (
    <Link to={others.length ? "#joined" : `t/${code}`} icon="book" class="resume">
      {t(others.length ? "pupil.list" : "pupil.backToClass")}
    </Link>
  );
}
