import { type PuzzleSet, pack } from "../../learn/sets/link.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Share } from "../../ui/Share.tsx";

export function LinkDialog({ set, onClose }: { set: PuzzleSet; onClose(): void }) {
  const screen = `#set/${pack(set)}`;
  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <div class="stack">
        <Share to={screen}>{t("set.aboutResults")}</Share>
        <Link to={screen}>{t("set.openHere")}</Link>
      </div>
    </Dialog>
  );
}
