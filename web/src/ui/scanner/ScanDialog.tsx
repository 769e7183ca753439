import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { Dialog } from "../Dialog.tsx";
import { Problem } from "../Page.tsx";
import Scanner from "./Scanner.tsx";

interface Props {
  /** Gives whether the text was one of Miroir's codes. */
  open(text: string): boolean;
  onClose(): void;
}

export default function ScanDialog({ open, onClose }: Props) {
  const [isForeign, setIsForeign] = useState(false);
  return (
    <Dialog title={t("camera.scan")} onClose={onClose}>
      <Scanner onCode={(text) => (open(text) ? onClose() : setIsForeign(true))} />
      <Problem>{isForeign ? t("camera.foreign") : ""}</Problem>
    </Dialog>
  );
}
