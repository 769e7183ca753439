import { useRef, useState } from "preact/hooks";
import { t } from "../platform/words.ts";
import { Button } from "../ui/Button.tsx";
import { useChange } from "../ui/hooks.ts";
import {
  addChild,
  chooseChild,
  knownChildren,
  MOST_CHILDREN,
  namesake,
  removeChild,
  renameChild,
} from "./changes.ts";
import { type Child, currentChild } from "./children.ts";
import { NameForm } from "./NameForm.tsx";
import "./children.css";

export const nameOf = ({ name }: Child) => name || t("children.nameless");

type Step =
  | { is: "list" | "add" }
  | { is: "rename" | "remove"; child: Child }
  /** Is the newcomer this child, who has the same name or none? */
  | { is: "same"; child: Child; name: string };

interface Props {
  /** The child is by then the current one, and has a name if `note` is given. */
  onChosen(child: Child): void;
  /** Said under each name. Such a list is only for saying who one is: it changes nobody. */
  note?(child: Child): string;
}

/** The children on this device, to choose from, add to, rename and remove. */
export function ChildChoice({ onChosen, note }: Props) {
  const [asked, setStep] = useState<Step>({ is: "list" });
  const all = knownChildren().filter(({ name }) => name || !note);
  const step: Step = asked.is === "list" && !all.length ? { is: "add" } : asked;
  const box = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone.
  useChange(step.is, () => (box.current?.querySelector("input") ?? box.current)?.focus());
  const toList = () => setStep({ is: "list" });
  const cancel = <Button onClick={toList}>{t("children.cancel")}</Button>;

  function choose(child: Child) {
    chooseChild(child);
    onChosen(child);
  }

  function add(name: string) {
    const child = namesake(name) ?? namesake("", knownChildren());
    if (child) setStep({ is: "same", child, name: name.trim() });
    else choose(addChild(name));
  }

  function shown() {
    switch (step.is) {
      case "add":
        return (
          <NameForm action={t("children.start")} onName={add}>
            {all.length > 0 && cancel}
          </NameForm>
        );
      case "same": {
        const { child, name } = step;
        return (
          <>
            <p>{t(child.name ? "children.sameName" : "children.whose", { name })}</p>
            <Button onClick={() => choose(child.name ? child : renameChild(child, name))}>
              {t("children.same")}
            </Button>
            <Button onClick={() => choose(addChild(name))}>{t("children.other")}</Button>
            {cancel}
          </>
        );
      }
      case "rename": {
        const rename = (name: string) => {
          renameChild(step.child, name);
          toList();
        };
        return (
          <>
            <NameForm initial={step.child.name} action={t("children.save")} onName={rename}>
              {cancel}
            </NameForm>
            <Button kind="quiet" icon="trash" onClick={() => setStep({ ...step, is: "remove" })}>
              {t("children.remove", { name: nameOf(step.child) })}
            </Button>
          </>
        );
      }
      case "remove": {
        const name = nameOf(step.child);
        const remove = () => {
          removeChild(step.child);
          toList();
        };
        return (
          <>
            <p>{t("children.warning", { name })}</p>
            <Button class="danger" icon="trash" onClick={remove}>
              {t("children.removeForGood")}
            </Button>
            {cancel}
          </>
        );
      }
      case "list":
        return (
          <>
            <ul class="stack">
              {all.map((child) => (
                <li key={child.id} class="row">
                  <Button
                    class="child"
                    aria-pressed={note ? undefined : child.id === currentChild().id}
                    onClick={() => choose(child)}
                  >
                    <bdi>{nameOf(child)}</bdi>
                    {note && <small>{note(child)}</small>}
                  </Button>
                  {!note && (
                    <Button
                      kind="round"
                      icon="pencil"
                      label={t("children.change", { name: nameOf(child) })}
                      onClick={() => setStep({ is: "rename", child })}
                    />
                  )}
                </li>
              ))}
            </ul>
            {knownChildren().length < MOST_CHILDREN ? (
              <Button kind="quiet" icon="plus" onClick={() => setStep({ is: "add" })}>
                {t("children.add")}
              </Button>
            ) : (
              <p class="hint">{t("children.full", { n: MOST_CHILDREN })}</p>
            )}
          </>
        );
    }
  }

  return (
    <div key={step.is} ref={box} tabIndex={-1} class="stack children">
      {shown()}
    </div>
  );
}
