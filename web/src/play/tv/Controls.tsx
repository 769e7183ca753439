import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { LanguageSwitch, Mute } from "../../ui/Page.tsx";
import { FullScreen } from "./FullScreen.tsx";

/** The few things that can be done on the TV itself. */
export function Controls({ back = "#tv" }: { back?: string }) {
  return (
    <div class="tv-controls hint">
      <Mute />
      <FullScreen />
      <LanguageSwitch />
      <Link to={back} kind="round" icon="close" label={t("tv.leave")} />
    </div>
  );
}

/** Gives the focus to the main button inside, so that OK alone presses it. */
export function useFocusOnPrimary<E extends HTMLElement>() {
  const box = useRef<E>(null);
  useLayoutEffect(() => box.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  return box;
}
