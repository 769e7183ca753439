import type { ComponentChildren } from "preact";
import { Back } from "../../card/Back.tsx";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { useChange, useHasCome, useWakeIn } from "../../ui/hooks.ts";

const SHOWN_BENEATH = 4;
/** The card stands up on its edge during the end of the count, so turning it delays nothing. */
const TURN_MS = 200;

interface Props {
  /** How many cards lie under the top one. */
  beneath: number;
  /** When the card will be shown, by `performance.now()`, and how long the whole count lasts. */
  countdown?: { endsAt: number; ms: number };
  /** What lies on the top card, such as the button that turns it. */
  children?: ComponentChildren;
}

/** The face-down card on its pile, and the count of three before it is shown. */
export function Pile({ beneath, countdown, children }: Props) {
  const third = (countdown?.ms ?? 0) / 3;
  const left = Math.max((countdown?.endsAt ?? 0) - performance.now(), 0);
  const digit = countdown ? Math.min(Math.ceil(left / third) || 1, 3) : 0;
  useWakeIn(digit > 1 ? left - (digit - 1) * third : undefined);
  useChange(digit, () => digit && play("tick"));
  const turning = useHasCome(countdown ? countdown.endsAt - TURN_MS : Infinity);
  return (
    <div class={countdown ? "pile counting" : "pile"} data-turning={turning}>
      {Array.from({ length: Math.min(beneath, SHOWN_BENEATH) }, (_, depth) => (
        <Back key={depth} />
      ))}
      <div class="top">
        <Back />
      </div>
      {countdown && (
        <span class="digit" key={digit} aria-hidden="true">
          {digit}
        </span>
      )}
      {children}
    </div>
  );
}

/** The whole top card is the button. */
export const FlipButton = ({ onClick }: { onClick(): void }) => (
  <Button main kind="bare" class="flip" onClick={onClick}>
    <span class="button primary">{t("flip.button")}</span>
  </Button>
);
