import { isAllStored } from "../../platform/stored.ts";
import { t } from "../../platform/words.ts";
import { Problem } from "../../ui/Page.tsx";

export const NotKept = () => <Problem>{isAllStored() ? "" : t("decks.notKept")}</Problem>;
