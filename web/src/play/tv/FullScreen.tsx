import { fillScreen, fillsScreen, mayFillScreen } from "../../platform/fullScreen.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";

export function FullScreen() {
  if (!mayFillScreen()) return null;
  return (
    <Button
      kind="round"
      icon="corners"
      label={t("tv.fullScreen")}
      onClick={() => fillScreen(!fillsScreen())}
    />
  );
}
