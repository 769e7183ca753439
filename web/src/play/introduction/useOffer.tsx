import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { noteIntroduced, type Profile } from "../../profile/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ForGuest = lazy(() => import("./ForGuest.tsx"));

/** For a `guest` who is new: a `button`, then the `introduction` to draw in place of the screen. */
export function useOffer(guest: Profile | undefined) {
  const [isOpen, setIsOpen] = useState(false);
  if (!guest || guest.introduced) return {};
  if (isOpen) {
    const onDone = () => noteIntroduced(guest.id);
    return { introduction: <ForGuest onDone={onDone} onBack={() => setIsOpen(false)} /> };
  }
  const button = (
    <Button icon="star" onClick={() => setIsOpen(true)}>
      {t("learn.offer")}
    </Button>
  );
  return { button };
}
