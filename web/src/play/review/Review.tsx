import { useEffect, useRef, useState } from "preact/hooks";
import { backend, isNoSuchTable } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { savedGame } from "../../backend/savedGames.ts";
import { useVariant, WithVariant } from "../../card/variant.ts";
import { route } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { Record } from "../../protocol.gen.ts";
import { variantOf } from "../../rules/variant.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { whoWon } from "../ending/title.ts";
import Gone from "../games/Gone.tsx";
import { asMembers, memberAt } from "../players/members.ts";
import { named } from "../players/names.ts";
import { judge } from "../results/losses.ts";
import { isOfSeat } from "../results/results.ts";
import { useEveryonesResults } from "../results/saved.ts";
import { Chart } from "./Chart.tsx";
import { RoundReview } from "./RoundReview.tsx";
import { Scores } from "./Scores.tsx";
import { Summary } from "./Summary.tsx";
import "./review.css";

/** `t/CODE#review`. It does not connect, so it takes no seat. */
export default function Review() {
  const { code } = route();
  return code ? <Fetched key={code} code={code} /> : <Gone />;
}

function Fetched({ code }: { code: string }) {
  const [record, setRecord] = useState<Record>();
  const [failure, setFailure] = useState<unknown>();
  const load = () => backend.record(code).then(setRecord, setFailure);
  useEffect(() => void load(), []);
  if (record?.winners.length) {
    return (
      <WithVariant value={variantOf(record.settings)}>
        <Finished code={code} record={record} />
      </WithVariant>
    );
  }
  if (record) {
    return (
      <Page title={t("review.unfinished")}>
        <p>{t("review.later")}</p>
        <Link to={`t/${code}`} kind="primary">
          {t("review.toTable")}
        </Link>
      </Page>
    );
  }
  if (isNoSuchTable(failure)) return <Gone code={code} />;
  return (
    <Page title={t("review.title")}>
      <Problem>{failure ? explain(failure) : ""}</Problem>
      {!!failure && <Button onClick={load}>{t("retry")}</Button>}
    </Page>
  );
}

/** The seat of whoever played alone on this device, where their result tells it from the others. */
function useOwnSeat(code: string, { players, rounds }: Record): number | undefined {
  const [result, another] = useEveryonesResults([savedGame(code)?.result ?? ""]) ?? [];
  const alike = players.filter(
    ({ seat, bot }) => !bot && result && !another && isOfSeat(result, rounds, seat),
  );
  return alike.length === 1 ? alike[0]?.seat : undefined;
}

function Finished({ code, record }: { code: string; record: Record }) {
  const { players, rounds, winners } = record;
  const { lines } = useVariant();
  const you = useOwnSeat(code, record);
  const members = asMembers(named(players, you));
  const won = winners.map((seat) => memberAt(members, seat));
  // Kept in the history, so that coming back from Explore finds the same round.
  const [shown, setShown] = useState<number>(history.state?.round ?? 1);
  const picker = useRef<HTMLDivElement>(null);
  const show = (round: number) => {
    setShown(round);
    history.replaceState({ ...history.state, round }, "");
  };
  const jump = (round: number) => {
    show(round);
    picker.current?.querySelectorAll("button")[round - 1]?.focus();
    picker.current?.scrollIntoView();
  };
  useEffect(() => void (history.state?.round && jump(shown)), []);
  const played = rounds[shown - 1];
  return (
    <Page class="review roomy" title={t("review.title")} back={`t/${code}`}>
      <p>{whoWon(won, (seat) => seat === you)}</p>
      <Button class="to-rounds" onClick={() => jump(shown)}>
        <Icon name="arrow" turn={Math.PI / 2} />
        {t("review.rounds")}
      </Button>
      <h2>{t("review.chart")}</h2>
      <div class="tiles">
        <Chart members={members} rounds={rounds} />
        <Scores code={code} members={members} rounds={rounds} />
      </div>
      <h2>{t("review.summary")}</h2>
      <Summary
        members={members}
        verdicts={rounds.flatMap((round) => judge(round, lines))}
        onRound={jump}
      />
      <h2>{t("review.rounds")}</h2>
      <div class="round-picker wrap" ref={picker}>
        {rounds.map(({ round }) => (
          <Button
            key={round}
            kind={round === shown ? "primary" : "plain"}
            label={`${t("sheet.round")} ${round}`}
            aria-pressed={round === shown}
            onClick={() => show(round)}
          >
            {round}
          </Button>
        ))}
      </div>
      {played && <RoundReview played={played} members={members} />}
    </Page>
  );
}
