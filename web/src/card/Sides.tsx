import { useRef } from "preact/hooks";
import { t } from "../platform/words.ts";
import type { Facing, Line } from "../protocol.gen.ts";
import { depth, facings } from "../rules/mirror.ts";
import { Button } from "../ui/Button.tsx";
import { isMainKey } from "../ui/focus.ts";
import { useHasCome, useKeys } from "../ui/hooks.ts";
import { Icon } from "../ui/Icon.tsx";
import { useChangedAt } from "../ui/useChangedAt.ts";
import { FacingIcon } from "./FacingIcon.tsx";
import { pointOn } from "./shapes.ts";

/** The choice of a side. A wrong side is costly, so one touch keeps a side and a second confirms. */
export interface Sides {
  line: Line;
  kept?: Facing;
  onKeep(facing: Facing): void;
  /** If this is missing, a second touch only keeps the side again. */
  onConfirm?(facing: Facing): void;
}

function touch({ kept, onKeep, onConfirm = onKeep }: Sides, facing: Facing): void {
  if (facing === kept) onConfirm(facing);
  else onKeep(facing);
}

// A double tap is one slip of a finger, not a choice and its confirmation.
const SECOND_TOUCH_MS = 250;

export const ARROWS: Record<string, Facing> = {
  ArrowUp: "N",
  ArrowDown: "S",
  ArrowLeft: "W",
  ArrowRight: "E",
};

/** Lies over a card, and makes each side of the line touchable. */
export function SideAreas(sides: Sides) {
  const { line } = sides;
  const touchedAt = useRef<Partial<Record<Facing, number>>>({}).current;
  const press = (event: PointerEvent) => {
    const point = pointOn(event.currentTarget as Element, event);
    // A touch on the line itself means neither side.
    const facing = facings(line).find((facing) => depth({ line, facing }, point) > 0.3);
    if (!facing || event.button) return;
    if (event.timeStamp - (touchedAt[facing] ?? -Infinity) > SECOND_TOUCH_MS) touch(sides, facing);
    touchedAt[facing] = event.timeStamp;
  };
  return <div class="sides" data-press="instant" onPointerDown={press} />;
}

/** The same choice as two buttons, which also answer to the arrow keys, Space and Enter. */
export function SideButtons(sides: Sides) {
  const { line, kept } = sides;
  const settled = useHasCome(useChangedAt(kept) + SECOND_TOUCH_MS);
  const lastArrow = useRef<string | undefined>(undefined);
  useKeys((event) => {
    if (kept && isMainKey(event)) {
      touch(sides, kept);
      return true;
    }
    const arrow = ARROWS[event.key];
    const facing = facings(line).find((facing) => arrow && facing.includes(arrow));
    if (!facing) return false;
    // Up then Right spells one diagonal side. Only the same arrow again confirms.
    const isOtherArrow = lastArrow.current !== undefined && lastArrow.current !== event.key;
    if (facing !== kept || !isOtherArrow) touch(sides, facing);
    lastArrow.current = event.key;
    return true;
  });
  return (
    <>
      {facings(line).map((facing) => (
        <Button
          key={facing}
          repeats
          kind={facing === kept ? "primary" : "plain"}
          aria-pressed={facing === kept}
          disabled={facing === kept && !settled}
          data-facing={facing}
          onClick={() => touch(sides, facing)}
        >
          {facing === kept ? <Icon name="tick" /> : <FacingIcon facing={facing} />}
          {t(`facing.${facing}`)}
        </Button>
      ))}
    </>
  );
}
