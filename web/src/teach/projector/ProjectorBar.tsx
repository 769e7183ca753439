import type { ComponentChildren } from "preact";
import { t } from "../../platform/words.ts";
import { FullScreen } from "../../play/tv/FullScreen.tsx";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import "./projector.css";

interface Props {
  title: string;
  /** The way out, or the way to a menu. */
  lead: ComponentChildren;
  children?: ComponentChildren;
}

/** The top of every projected screen, with `children` at its far end. */
export function ProjectorBar({ title, lead, children }: Props) {
  return (
    <Bar title={title} lead={[lead, <FullScreen key="full" />]} silent>
      {children}
    </Bar>
  );
}

export const Leave = ({ onClick }: { onClick(): void }) => (
  <Button kind="round" icon="close" label={t("projector.leave")} onClick={onClick} />
);
