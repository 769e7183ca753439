import { number } from "../../card/numbers.ts";
import { csvFile, type Row } from "../../platform/csv.ts";
import { download } from "../../platform/download.ts";
import { isLocal } from "../../platform/edition.ts";
import { ROOT } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { Round } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyLink } from "../../ui/Share.tsx";
import { useAddressForOthers } from "../../ui/useAddressForOthers.ts";
import { pointsOf } from "../ending/places.ts";
import type { Member } from "../players/members.ts";
import { ScoreSheet } from "../players/ScoreSheet.tsx";

/** The chart's figures as a table, and the ways to keep them: a file and a link. */
export function Scores(props: { code: string; members: Member[]; rounds: Round[] }) {
  const { code, members, rounds } = props;
  const starting = members.map((member) => member.starting_points);
  const pointsIn = (played: Round) => members.flatMap(({ seat }) => pointsOf(seat, [played]));
  const rows: Row[] = [
    ...(starting.some(Boolean) ? [[t("lobby.startingPoints"), ...starting]] : []),
    ...rounds.map((played) => [played.round, ...pointsIn(played)]),
    [t("sheet.total"), ...members.map(({ total }) => total)],
  ];
  const cell = (index: number, { seat }: Member) =>
    pointsOf(seat, rounds.slice(index, index + 1)).map(number);
  const save = () => {
    const file = csvFile([[t("sheet.round"), ...members.map(({ name }) => name)], ...rows]);
    download(file, `miroir-${code}.csv`);
  };
  return (
    <div class="stack">
      <details>
        <summary>{t("sheet.title")}</summary>
        <ScoreSheet members={members} rounds={rounds.length} cell={cell} />
      </details>
      <Button icon="sheet" onClick={save}>
        {t("review.download")}
      </Button>
      {!isLocal(code) && <ReviewLink code={code} />}
    </div>
  );
}

function ReviewLink({ code }: { code: string }) {
  const address = useAddressForOthers();
  return (
    <>
      <CopyLink link={`${address ?? ROOT}t/${code}#review`} />
      <p class="hint">{t(address === null ? "review.onlyHere" : "review.lasts")}</p>
    </>
  );
}
