// What the ways to practise have in common.

import { exploreLink } from "../card/choosing/link.ts";
import { t } from "../platform/words.ts";
import { nameOf, type Profile, profiles } from "../profile/profiles.ts";
import type { Puzzle } from "../protocol.gen.ts";
import { viewOf } from "../puzzle/figure.ts";
import { kindOf } from "../puzzle/kinds.ts";
import { Link } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page, Problem } from "../ui/Page.tsx";

export const HUB = "#practise";

/** Who gets the credit, where there could be any doubt. */
export const nameIfSeveral = (profile: Profile) =>
  profiles().length > 1 ? nameOf(profile) : undefined;

export function Stars({ n, of }: { n: number; of: number }) {
  return (
    <span class="stars" role="img" aria-label={t("practice.stars", { n, of })}>
      {Array.from({ length: of }, (_, star) => (
        <span key={star} class={star < n ? "won" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

/** For a puzzle that is about points: opens its card with a right mirror placed. */
export function ExploreLink({ puzzle }: { puzzle: Puzzle }) {
  if (!kindOf(puzzle).counted) return null;
  const to = exploreLink(puzzle.card, viewOf(puzzle.answer[0]));
  return <Link to={to}>{t("practice.explore")}</Link>;
}

/** For an address that names no puzzle, chapter or day. */
export function Unknown({ children }: { children: string }) {
  return (
    <Page title={t("course.notFound")} back={HUB}>
      <Problem>{children}</Problem>
      <Link to={HUB} kind="primary">
        {t("course.map")}
      </Link>
    </Page>
  );
}
