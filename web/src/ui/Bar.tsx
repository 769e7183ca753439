import type { ComponentChildren } from "preact";
import { t } from "../platform/words.ts";
import { Button, Link } from "./Button.tsx";
import { Mute, Title } from "./Page.tsx";

interface Props {
  title: string;
  /** An address, or what the arrow does. The first page, unless given. */
  back?: string | (() => void);
  /** Controls that stand in place of the back arrow. */
  lead?: ComponentChildren;
  /** Shown in place of the title, which a screen reader still says. */
  middle?: ComponentChildren;
  /** The screen makes no sound, so it has no button to mute. */
  silent?: boolean;
  /** More controls, at the far end. */
  children?: ComponentChildren;
}

/** The top of a stage: `<Stage bar={<Bar title={…} back="#practise">{tools}</Bar>}>`. */
export function Bar({ title, back = "", lead, middle, silent, children }: Props) {
  const look = { kind: "round", icon: "back", label: t("back") } as const;
  const arrow =
    typeof back === "string" ? <Link {...look} to={back} /> : <Button {...look} onClick={back} />;
  return (
    <>
      {lead ?? arrow}
      {/* A new title takes the focus, so a screen reader announces each puzzle. */}
      <Title key={title} unseen={middle !== undefined}>
        {title}
      </Title>
      <span class="spring">{middle}</span>
      {children}
      {!silent && <Mute />}
    </>
  );
}
