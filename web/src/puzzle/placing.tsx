// Answers made of balls: the whole image, or the one ball that mends a figure.

import { BallIcon } from "../card/Ball.tsx";
import { Card } from "../card/Card.tsx";
import { FIVE } from "../card/CardInWords.tsx";
import { PlaceGrid } from "../card/PlaceGrid.tsx";
import { ARROWS } from "../card/Sides.tsx";
import { t } from "../platform/words.ts";
import { type Ball, balls, type Colour, type Point } from "../rules/card.ts";
import { depth, reflect } from "../rules/mirror.ts";
import { Button } from "../ui/Button.tsx";
import { useKeys } from "../ui/hooks.ts";
import { Crossings } from "./Crossings.tsx";
import { Diagram, onCard, Placed, Rings, SEVEN } from "./Diagram.tsx";
import { ballsOf, coloursOf, itemOf, models, same, viewOf } from "./figure.ts";
import type { Controls, Drafting } from "./useAnswering.tsx";
import { ballInWords, ballName, placeInWords } from "./words.ts";

/** An arrow key leads into the grid from anywhere. */
function ArrowsEnter() {
  useKeys((event) => {
    if (event.key in ARROWS && !event.defaultPrevented) {
      event.preventDefault();
      document.querySelector<HTMLElement>('.puzzle-places [tabindex="0"]')?.focus();
    }
    // As a shortcut it would leave Enter to Check, and not to the place.
    return false;
  });
  return null;
}

export function placing({ question, draft, change, amend, hint, offered }: Drafting): Controls {
  const view = viewOf(question);
  const [printed, wanted, placed] = [balls(question.card), models(question), ballsOf(draft.items)];
  const colours = coloursOf(wanted);
  const count = (all: Ball[], colour: Colour) =>
    all.filter((ball) => ball.colour === colour).length;
  const isDue = (colour: Colour) => count(placed, colour) < count(wanted, colour);
  const colour = (draft.colour ?? colours.find(isDue) ?? colours[0]) as Colour;
  const ballAt = (all: Ball[], at: Point) => all.find((ball) => same(ball.at, at));

  function take(colour: Colour) {
    // The one ball of `mend` takes the new colour where it stands.
    amend({ colour, items: draft.items.map((item) => (view ? item : { ...item, colour })) });
  }

  function touch(at: Point) {
    const [model, own] = [ballAt(printed, at), ballAt(placed, at)];
    if (model) return colours.includes(model.colour) && take(model.colour);
    if (own) {
      return change({
        items: placed.filter((ball) => ball !== own).map(itemOf),
        colour: own.colour,
      });
    }
    const items = [...(view ? draft.items : []), itemOf({ at, colour })];
    // When a colour has all its images, the next comes to hand by itself.
    const isDone = view && count(placed, colour) + 1 >= count(wanted, colour);
    change({ items, colour: isDone ? undefined : colour });
  }

  function describe(at: Point) {
    const [model, own] = [ballAt(printed, at), ballAt(placed, at)];
    return [
      placeInWords(question, at),
      view && !depth(view, at) && t("puzzle.onMirror"),
      model && ballName(question, model),
      own && t("puzzle.own", { ball: ballName(question, own) }),
    ]
      .filter(Boolean)
      .join(", ");
  }

  const hasChoice = colours.length > 1;
  const inHand = hasChoice && isDue(colour) ? wanted.filter((ball) => ball.colour === colour) : [];
  const board = (
    <>
      {view ? (
        <Diagram question={question} placed={placed}>
          {hint?.from && (
            <>
              <Crossings view={view} from={[hint.from]} corners={!!question.outline} />
              <Rings at={[reflect(view, hint.from)]} corners={!!question.outline} />
            </>
          )}
          <Rings at={inHand.map(({ at }) => at)} />
        </Diagram>
      ) : (
        <Card {...onCard(question, true)} offered={offered} lit={hint?.lit}>
          <Placed question={question} placed={placed} />
        </Card>
      )}
      <PlaceGrid
        class={view ? "puzzle-places" : "puzzle-places inner"}
        label={t("puzzle.grid")}
        range={view ? SEVEN : FIVE}
        button={(at) => ({ "aria-label": describe(at), onClick: () => touch(at) })}
      />
      <ArrowsEnter />
    </>
  );
  const buttons = hasChoice && (
    <div class="puzzle-colours">
      {colours.map((each) => (
        <Button
          key={each}
          kind="round"
          label={t(`puzzle.ball.${each}`)}
          aria-pressed={each === colour}
          onClick={() => take(each)}
        >
          <BallIcon colour={each} />
        </Button>
      ))}
    </div>
  );
  const last = placed[placed.length - 1];
  const spoken = [
    last && t("puzzle.told.placed", { n: placed.length, ball: ballInWords(question, last) }),
    hasChoice && t("puzzle.told.inHand", { ball: ballName(question, { colour }) }),
  ];
  return { board, buttons, spoken: spoken.filter(Boolean).join(" "), ready: placed.length > 0 };
}
