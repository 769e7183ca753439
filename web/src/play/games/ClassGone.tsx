import { route } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";

/** A class that has gone leaves the device's list, which then cannot tell who its teacher was. */
const ledSinceLoad = new Set<string>();

export const noteLed = (code: string) => void ledSinceLoad.add(code);

export function wasTeaching(code: string): boolean {
  const { screen } = route();
  return screen === "report" || screen === "grid" || (ledSinceLoad.has(code) && screen !== "pupil");
}

/** What a teacher reads in place of a class that no longer exists. */
export const ClassGone = () => <Lost title={t("pupil.gone")} why={t("report.gone")} />;

export const ClassWithdrawn = () => (
  <Lost title={t("report.private")} why={t("report.withdrawn")} />
);

function Lost({ title, why }: { title: string; why: string }) {
  return (
    <Page title={title}>
      <p>{why}</p>
      <Link to="#teachers" kind="primary" icon="people">
        {t("led.leave")}
      </Link>
    </Page>
  );
}
