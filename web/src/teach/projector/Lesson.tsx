import { useEffect, useState } from "preact/hooks";
import { CardChooser } from "../../card/choosing/CardChooser.tsx";
import { readCode } from "../../card/choosing/code.ts";
import { inAddress } from "../../card/choosing/link.ts";
import { codeAndView } from "../../card/choosing/typedCard.ts";
import { useFreshCards } from "../../card/choosing/useFreshCards.ts";
import { fillScreen } from "../../platform/fullScreen.ts";
import { t } from "../../platform/words.ts";
import { useAddress } from "../../ui/useAddress.ts";
import { isForPuzzles } from "./address.ts";
import { Board } from "./Board.tsx";
import { Puzzles } from "./Puzzles.tsx";
import { Start } from "./Start.tsx";
import { type Progress, UNTOUCHED } from "./steps.ts";
import "./lesson.css";

/** Show the class. What is shown is in the address, so a reload keeps it and a link prepares it. */
export default function Lesson() {
  const [detail, replace] = useAddress();
  const { code } = codeAndView(detail);
  const { card } = readCode(code);
  const fresh = useFreshCards();
  // The lesson's cards in order, and each as it was left.
  const [cards, setCards] = useState<string[]>([]);
  const [progress, setProgress] = useState<Record<string, Progress>>({});
  const show = (card: string) => replace(`#class/${inAddress(card)}`);
  useEffect(() => () => fillScreen(false), []);

  if (isForPuzzles(detail)) return <Puzzles detail={detail} replace={replace} />;
  if (!card) {
    return (
      <Start source="#class" onSource={replace} onStart={() => fresh.deal(show)}>
        <p>{t("class.about")}</p>
        <CardChooser
          key={code}
          fresh={fresh}
          code={code}
          onCard={show}
          onAsk={() => fillScreen(true)}
        />
        <p class="hint">{t("class.keys")}</p>
      </Start>
    );
  }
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
    <Board
      key={card}
      card={card}
      progress={progress[card] ?? UNTOUCHED}
      revisited={!!later}
      busy={fresh.busy}
      problem={fresh.problem}
      onProgress={(reached) => setProgress({ ...progress, [card]: reached })}
      onNext={() => (later ? turnTo(later) : deal())}
      onPrevious={() => earlier && turnTo(earlier)}
      onLeave={leave}
    />
  );
}
