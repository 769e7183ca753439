import { useEffect, useState } from "preact/hooks";
import { titleOf } from "../../learn/sets/words.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { Share } from "../../ui/Share.tsx";
import { pieceAddress } from "../desk/pieces.ts";
import { collect, type Receipt, type Refusal } from "./collecting.ts";
import { receiptInWords, refusalInWords } from "./words.ts";

/** `#result/PACKED`. The browser that has the set takes the result, and any other passes it on. */
export default function Opened({ detail }: { detail: string }) {
  const link = `#result/${detail}`;
  const [outcome, setOutcome] = useState<Receipt | Refusal>();
  useEffect(() => void collect(link).then(([first]) => setOutcome(first)), []);
  if (!outcome) return null;
  if (typeof outcome === "string") {
    const suitsAnother = outcome === "unknownSet" || outcome === "newer";
    return (
      <Page title={t("collect.result")}>
        <Problem>{refusalInWords(outcome)}</Problem>
        {suitsAnother && <Share to={link} />}
      </Page>
    );
  }
  const { piece } = outcome;
  return (
    <Page title={titleOf(piece)} back={pieceAddress(piece.id)}>
      <p class="collect-news">{receiptInWords(outcome)}</p>
      <Link to={pieceAddress(piece.id, "report")} kind="primary" icon="chart">
        {t("report.title")}
      </Link>
      <Link to={pieceAddress(piece.id, "collect")} icon="camera">
        {t("collect.title")}
      </Link>
    </Page>
  );
}
