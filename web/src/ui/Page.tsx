import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefer, preferences } from "../platform/preferences.ts";
import { language, languages, switchLanguage, t } from "../platform/words.ts";
import { Button, Link } from "./Button.tsx";

export function Mute() {
  const { muted } = preferences();
  return (
    <Button
      kind="round"
      icon={muted ? "muted" : "sound"}
      label={t(muted ? "sound.unmute" : "sound.mute")}
      onClick={() => prefer({ muted: !muted })}
    />
  );
}

export function LanguageSwitch() {
  return (
    <select
      aria-label={t("language.label")}
      value={language}
      onChange={(event) => switchLanguage(event.currentTarget.value)}
    >
      {Object.entries(languages).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** Names the tab and the history's entry. With no name, the game's own is used. */
export function useTitle(name?: string): void {
  useLayoutEffect(() => {
    document.title = name ? `${name} · Miroir` : t("page.title");
  });
}

/** A screen's title. It takes the focus, so that a screen reader says where the player now is. */
export function Title({ unseen, children }: { unseen?: boolean; children: ComponentChildren }) {
  const title = useRef<HTMLHeadingElement>(null);
  useTitle(typeof children === "string" ? children : undefined);
  useLayoutEffect(() => {
    title.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 class={unseen ? "unseen" : undefined} tabIndex={-1} ref={title}>
      {children}
    </h1>
  );
}

interface Props {
  title: string;
  /** Where the back arrow leads: the first page, unless given. */
  back?: string;
  class?: string;
  children?: ComponentChildren;
}

/** A screen that scrolls: a bar, a title, and a column of content. */
export function Page({ title, back = "", class: more = "", children }: Props) {
  return (
    <div class={`page ${more}`}>
      <header class="bar">
        <Link to={back} kind="round" icon="back" label={t("back")} />
        <span class="spring" />
        <LanguageSwitch />
        <Mute />
      </header>
      <main>
        <Title key={title}>{title}</Title>
        {children}
      </main>
    </div>
  );
}

export function Problem({ children }: { children: string }) {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}
