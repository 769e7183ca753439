import type { ComponentChildren } from "preact";
import "../platform/fingers.ts";
import { addressOf, go } from "../platform/route.ts";
import { isMainKey } from "./focus.ts";
import { useKeys } from "./hooks.ts";
import { Icon, type IconName } from "./Icon.tsx";

interface Look {
  kind?: "primary" | "plain" | "quiet" | "round" | "bare";
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

interface Props extends Look {
  onClick?(): void;
  /** It is meant to be tapped again and again. Any other takes a double tap as one. */
  repeats?: boolean;
  /** Space and Enter press it, unless the player has gone to another control by keyboard. */
  main?: boolean;
  disabled?: boolean;
  type?: "button" | "submit";
  "aria-pressed"?: boolean;
}

const classes = ({ kind = "plain", class: more = "" }: Look) => `button ${kind} ${more}`;

export function Button(props: Props) {
  const { onClick, repeats, main, disabled, icon, label, children, kind, ...rest } = props;
  const click = (event: Event) => (disabled ? event.preventDefault() : onClick?.());
  return (
    <button
      type="button"
      {...rest}
      class={classes(props) + (disabled ? " disabled" : "")}
      aria-label={label}
      title={label}
      // Not `disabled`, which would throw a keyboard user's place away.
      aria-disabled={!!disabled}
      data-press={repeats ? "repeat" : undefined}
      onClick={click}
    >
      {icon && <Icon name={icon} />}
      {children}
      {main && <MainKey onPress={click} />}
    </button>
  );
}

function MainKey({ onPress }: { onPress(event: Event): void }) {
  useKeys((event) => {
    const wanted = isMainKey(event) && !event.defaultPrevented;
    if (wanted) onPress(event);
    return wanted;
  });
  return null;
}

/** A link to another screen, dressed as a button. */
export function Link({ to, ...look }: Look & { to: string }) {
  const click = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a
      href={addressOf(to)}
      class={classes(look)}
      aria-label={look.label}
      title={look.label}
      onClick={click}
    >
      {look.icon && <Icon name={look.icon} />}
      {look.children}
    </a>
  );
}
