import { useEffect, useState } from "preact/hooks";
import { CardChooser } from "../../card/choosing/CardChooser.tsx";
import { readCode } from "../../card/choosing/code.ts";
import { Dealing } from "../../card/choosing/Dealing.tsx";
import { exploreLink, variantAt } from "../../card/choosing/link.ts";
import { codeAndView } from "../../card/choosing/typedCard.ts";
import { useFreshCards } from "../../card/choosing/useFreshCards.ts";
import { WithVariant } from "../../card/variant.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { facings, type View } from "../../rules/mirror.ts";
import type { Variant } from "../../rules/variant.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page } from "../../ui/Page.tsx";
import { Share } from "../../ui/Share.tsx";
import { useAddress } from "../../ui/useAddress.ts";
import { Bench } from "./Bench.tsx";
import "./explore.css";

export default function Explore() {
  const [detail, replace] = useAddress();
  const { code, line, facing } = codeAndView(detail);
  const { card } = readCode(code);
  const variant = variantAt(detail);
  const view = readView(variant, line, facing);
  const fresh = useFreshCards();
  const [choosing, setChoosing] = useState(false);
  const [sharing, setSharing] = useState(false);
  const [goBack] = useState(wayBack);
  const open = (card: string) => {
    replace(exploreLink(card, view));
    setChoosing(false);
  };
  useEffect(() => {
    if (!code) fresh.deal(open);
  }, [code]);

  if (!card) {
    return (
      <Page title={t("explore.title")} back="#practise">
        {code || fresh.problem ? (
          <CardChooser key={code} fresh={fresh} code={code} onCard={open} />
        ) : (
          <p role="status">
            <Dealing />
          </p>
        )}
      </Page>
    );
  }
  const bar = (
    <Bar title={t("explore.title")} back={goBack} silent>
      <Button kind="quiet" onClick={() => setChoosing(true)}>
        {t("setup.deck")}
      </Button>
      <Button
        kind="round"
        icon="upload"
        label={t("share.title")}
        onClick={() => setSharing(true)}
      />
    </Bar>
  );
  return (
    <WithVariant value={variant}>
      <Bench
        card={card}
        view={view}
        bar={bar}
        onMove={(to) => replace(exploreLink(card, to, variant))}
      />
      {sharing && (
        <Dialog title={t("share.title")} onClose={() => setSharing(false)}>
          <Share to={exploreLink(card, view, variant)} />
        </Dialog>
      )}
      {choosing && (
        <Dialog title={t("cardCode.title")} onClose={() => setChoosing(false)}>
          <CardChooser fresh={fresh} code={card} onCard={open} />
        </Dialog>
      )}
    </WithVariant>
  );
}

/** A link that was cut short still opens its card, with the mirror in the middle. */
function readView({ lines }: Variant, number?: string, side?: string): View {
  const line = lines.find((line) => line === Number(number)) ?? 5;
  const facing = facings(line).find((facing) => facing === side);
  return { line, facing: facing ?? facings(line)[0] };
}

/** Back to the screen that led here. A link opened from outside has none, so it goes to the hub. */
function wayBack(): () => void {
  const loaded = performance.getEntriesByType("navigation")[0]?.name ?? location.href;
  const led: boolean = history.state?.led ?? (history.length > 1 && loaded !== location.href);
  // Kept with the history's entry, so that a reload does not forget it.
  history.replaceState({ ...history.state, led }, "");
  return led ? () => history.back() : () => go("#practise");
}
