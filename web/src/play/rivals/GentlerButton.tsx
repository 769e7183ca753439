import { pictureOf } from "../../decks/DeckPicture.tsx";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import "./rivals.css";

interface Props {
  disabled?: boolean;
  "aria-pressed"?: boolean;
  onClick(): void;
}

export const GentlerButton = (props: Props) => (
  <Button class="gentler" {...props}>
    {pictureOf("junior")}
    {t("rivals.gentler")}
  </Button>
);
