import { useEffect, useState } from "preact/hooks";
import { CardChooser } from "../../card/choosing/CardChooser.tsx";
import { readCode } from "../../card/choosing/code.ts";
import { inAddress } from "../../card/choosing/link.ts";
import { codeAndView } from "../../card/choosing/typedCard.ts";
import { type FreshCards, useFreshCards } from "../../card/choosing/useFreshCards.ts";
import { fillScreen } from "../../platform/fullScreen.ts";
import { t } from "../../platform/words.ts";
import { Page } from "../../ui/Page.tsx";
import { useAddress } from "../../ui/useAddress.ts";
import { type Progress, UNTOUCHED } from "./cardSteps.ts";
import { OneCard } from "./OneCard.tsx";
import { useClicker } from "./useClicker.ts";

/** The game's cards. The one on show is in the address, so a reload keeps it. */
export function Cards() {
  const [detail, replace] = useAddress();
  const { code } = codeAndView(detail);
  const { card } = readCode(code);
  const fresh = useFreshCards();
  // The cards so far, in order, and each as it was left.
  const [cards, setCards] = useState<string[]>([]);
  const [progress, setProgress] = useState<Record<string, Progress>>({});
  const show = (card: string) => replace(`#class/${inAddress(card)}`);
  useEffect(() => () => fillScreen(false), []);

  if (!card) return <FirstCard key={code} fresh={fresh} code={code} onCard={show} />;
  const leave = () => {
    fillScreen(false);
    setCards([]);
    setProgress({});
    replace("#class");
  };
  const order = cards.includes(card) ? cards : [...cards, card];
  const [earlier, later] = [-1, 1].map((by) => order[order.indexOf(card) + by]);
  const deal = () =>
    fresh.deal((dealt) => {
      setCards([...order.filter((other) => other !== dealt), dealt]);
      show(dealt);
    });
  const turnTo = (other: string) => {
    setCards(order);
    show(other);
  };
  return (
    <OneCard
      key={card}
      card={card}
      progress={progress[card] ?? UNTOUCHED}
      revisited={!!later}
      fresh={fresh}
      onProgress={(reached) => setProgress({ ...progress, [card]: reached })}
      onNext={later ? () => turnTo(later) : deal}
      onPrevious={earlier ? () => turnTo(earlier) : undefined}
      onLeave={leave}
    />
  );
}

function FirstCard(props: { fresh: FreshCards; code: string; onCard(card: string): void }) {
  const onAsk = () => fillScreen(true);
  useClicker({
    forward() {
      onAsk();
      props.fresh.deal(props.onCard);
    },
  });
  return (
    <Page title={t("projector.title")} back="#teachers">
      <p>{t("projector.cards")}</p>
      <CardChooser {...props} onAsk={onAsk} />
      <p class="hint">{t("projector.keys")}</p>
    </Page>
  );
}
