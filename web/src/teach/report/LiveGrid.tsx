import { useState } from "preact/hooks";
import { locale, t } from "../../platform/words.ts";
import type { ClassState } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Details } from "./Details.tsx";
import { Grid } from "./Grid.tsx";
import { byName, liveRow, type Place } from "./grid.ts";
import { Legend } from "./Mark.tsx";
import { useReport } from "./useReport.ts";

/** A class at its own pace, filling in. It may be on the projector, so at first it marks nobody. */
export function LiveGrid({ code, state }: { code: string; state: ClassState }) {
  const [marked, setMarked] = useState(false);
  const [askingForMarks, askForMarks] = useState(false);
  const [place, setPlace] = useState<Place>();
  const roster = byName(state.roster ?? [], locale);
  if (!roster.length) return <p class="hint">{t("report.nobodyYet")}</p>;
  const name = roster.find(({ pupil }) => pupil === place?.pupil)?.name;
  return (
    <div class="report-live stack">
      <div class="wrap">
        <Button onClick={() => (marked ? setMarked(false) : askForMarks(true))}>
          {t(marked ? "report.hideMarks" : "report.showMarks")}
        </Button>
        <span class="hint">{t(marked ? "report.gridHint" : "report.safeHint")}</span>
      </div>
      <Grid
        numbers={Array.from({ length: state.count }, (_, index) => index + 1)}
        rows={roster.map((row) => liveRow(row, marked))}
        marked={marked}
        onOpen={setPlace}
      />
      <Legend results={marked ? ["right", "wrong", "none"] : ["given", "none"]} />
      {askingForMarks && (
        <Confirm
          title={t("report.private")}
          action={t("report.showResults")}
          onConfirm={() => setMarked(true)}
          onClose={() => askForMarks(false)}
        >
          {t("report.marksWarning")}
        </Confirm>
      )}
      {place && <Opened {...{ code, place, name, marked }} onClose={() => setPlace(undefined)} />}
    </div>
  );
}

interface Props {
  code: string;
  place: Place;
  name?: string;
  marked: boolean;
  onClose(): void;
}

/** While marks are hidden, a brush against the whiteboard must not give away a key or a mistake. */
function Opened({ marked, ...props }: Props) {
  const [meant, setMeant] = useState(marked);
  if (meant) return <Fetched {...props} />;
  return (
    <Confirm
      title={t("report.private")}
      leadsOn
      action={t("report.showAnswers")}
      onConfirm={() => setMeant(true)}
      onClose={props.onClose}
    >
      {t("report.cellWarning")}
    </Confirm>
  );
}

/** The roster has only marks. The answers are in the report. */
const Fetched = ({ code, ...props }: Omit<Props, "marked">) => (
  <Details {...props} {...useReport(code)} />
);
