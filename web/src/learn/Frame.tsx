import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Scene } from "../card/scene.ts";
import { t } from "../platform/words.ts";
import { Button, Link } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Mute, Title } from "../ui/Page.tsx";
import { Stage } from "../ui/Stage.tsx";

interface Props extends Scene {
  title: string;
  status: ComponentChildren;
  below?: ComponentChildren;
  class?: string;
  /** More buttons for the bar. */
  tools?: ComponentChildren;
  /** What the back arrow does, if it does not lead to the map. */
  onBack?(): void;
}

interface BarProps extends Pick<Props, "title" | "onBack"> {
  back?: string;
  children?: ComponentChildren;
}

export function Bar({ title, back = "#practise", onBack, children }: BarProps) {
  const arrow = { kind: "round", icon: "back", label: t("back") } as const;
  return (
    <>
      {onBack ? <Button {...arrow} onClick={onBack} /> : <Link {...arrow} to={back} />}
      <Title>{title}</Title>
      <span class="spring" />
      {children}
      <Mute />
    </>
  );
}

/** What every way to practise shares: a title and a line of progress. */
export function Frame({ title, status, class: more = "", onBack, tools, board, ...scene }: Props) {
  return (
    <Stage
      {...scene}
      class={`practice ${more}`}
      bar={
        <Bar title={title} onBack={onBack}>
          {tools}
        </Bar>
      }
      above={<div class="standing">{status}</div>}
    >
      {board}
    </Stage>
  );
}

/** The button that leads on from a result. It takes the focus, unless another control has it. */
export function Onward(props: ComponentProps<typeof Button>) {
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body, .board, h1")) {
      document.querySelector<HTMLElement>(".onward")?.focus({ preventScroll: true });
    }
  }, []);
  return <Button kind="primary" class="onward" main {...props} />;
}

export function Stars({ n, of }: { n: number; of: number }) {
  return (
    <span class="stars" role="img" aria-label={t("practice.stars", { n, of })}>
      {Array.from({ length: of }, (_, star) => (
        <span key={star} class={star < n ? "won" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
