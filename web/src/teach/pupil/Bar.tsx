import type { ComponentChildren } from "preact";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Mute, Title } from "../../ui/Page.tsx";

interface Props {
  title: string;
  onBack(): void;
  children?: ComponentChildren;
}

export function Bar({ title, onBack, children }: Props) {
  return (
    <>
      <Button kind="round" icon="back" label={t("back")} onClick={onBack} />
      {/* A new title takes the focus, so a screen reader announces each puzzle. */}
      <Title key={title}>{title}</Title>
      <span class="spring" />
      {children}
      <Mute />
    </>
  );
}
