import { t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { Link } from "../../ui/Button.tsx";
import { unpack } from "./link.ts";
import { titleOf } from "./words.ts";
import { setWork } from "./work.ts";
import "./own.css";

const IN_SIGHT = 2;

/** Leads back to the sets that the current child has opened. */
export function OwnSets() {
  const work = setWork.of(currentProfile().id).useAll() ?? [];
  const links = [...work]
    .sort((a, b) => b.answeredAt - a.answeredAt)
    .flatMap(({ link, answers }) => {
      const set = unpack(link);
      if (typeof set === "string") return [];
      const [n, of] = [answers.length, set.questions.length];
      return (
        <Link key={link} to={`#set/${link}`} icon={n < of ? "play" : "tick"}>
          <bdi>{titleOf(set)}</bdi>
          <small>{n < of ? t("set.done", { n, of }) : t("set.results")}</small>
        </Link>
      );
    });
  if (!links.length) return null;
  return (
    <section class="stack own-sets">
      <h2>{t("set.own")}</h2>
      {links.slice(0, IN_SIGHT)}
      {links.length > IN_SIGHT && (
        <details>
          <summary>{t("set.earlier")}</summary>
          <div class="stack">{links.slice(IN_SIGHT)}</div>
        </details>
      )}
    </section>
  );
}
