import { Card } from "../../card/Card.tsx";
import { Key } from "../../card/Key.tsx";
import { MirrorView } from "../../card/MirrorView.tsx";
import { STEP } from "../../card/steps.ts";
import { useVariant, WithVariant } from "../../card/variant.ts";
import { Workings } from "../../card/Workings.tsx";
import { t } from "../../platform/words.ts";
import { JUNIOR, WHOLE_GAME } from "../../rules/variant.ts";
import { EXAMPLE as card, EXAMPLE_VIEW as view } from "./exampleCard.ts";
import "./rules.css";

const A = { seat: 0, initial: "A" };
const MINE = { ...A, line: view.line };
const RULINGS = ["negative", "tie", "facing", "limit", "flip", "fair", "keys"] as const;

/** The box's rules. A game on Junior cards first says how it differs. */
export default function RulesText() {
  const isJunior = useVariant() === JUNIOR;
  return (
    <WithVariant value={WHOLE_GAME}>
      {isJunior && (
        <p>
          <b>{t("deck.junior.cards")}</b>
          <br />
          {t("deck.junior.hint")}
        </p>
      )}
      <WholeGame />
    </WithVariant>
  );
}

function WholeGame() {
  const figures = {
    flip: <Card card={card} />,
    claim: <Card card={card} pawns={[MINE, { seat: 1, initial: "B", line: 12 }]} />,
    face: <Card card={card} pawns={[MINE]} kept={view} />,
    mirror: <MirrorView card={card} view={view} owner={A} step={STEP.image} />,
    count: <MirrorView card={card} view={view} owner={A} step={STEP.total} />,
  };
  return (
    <div class="rules stack">
      <p>{t("rules.aim")}</p>
      <ol class="stack">
        {(Object.keys(figures) as (keyof typeof figures)[]).map((name, index) => (
          <li key={name} class="panel">
            <div class="figure">{figures[name]}</div>
            <div class="stack">
              <h2>
                {index + 1}. {t(`rules.${name}.title`)}
              </h2>
              <p>{t(`rules.${name}`)}</p>
              {name === "count" && <Workings card={card} view={view} />}
            </div>
          </li>
        ))}
      </ol>
      <Key />
      <h2>{t("rules.rulings")}</h2>
      <ul class="stack">
        {RULINGS.map((name) => (
          <li key={name}>{t(`ruling.${name}`)}</li>
        ))}
      </ul>
      <p class="hint">
        {t("credit")} {t("rules.cards")}
      </p>
    </div>
  );
}
