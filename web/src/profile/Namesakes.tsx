import { t } from "../platform/words.ts";
import { Button } from "../ui/Button.tsx";
import { freeName, namesakesOf } from "./profiles.ts";

interface Props {
  typed: string;
  /** The names in use, if there are more than the profiles'. */
  taken?: string[];
  /** Gives a name that is in use, or a free one for a newcomer. */
  onName(name: string): void;
}

/** Asks whether a typed name is that of someone who has been here, since two may share a name. */
export function Namesakes({ typed, taken, onName }: Props) {
  const names = namesakesOf(typed, taken);
  const free = freeName(typed, taken);
  return (
    <>
      <p role="status">{t("profile.namesake", { name: names[0] ?? typed, free })}</p>
      {names.map((name) => (
        <Button key={name} onClick={() => onName(name)}>
          {names.length > 1 ? t("profile.sameAs", { name }) : t("profile.same")}
        </Button>
      ))}
      <Button onClick={() => onName(free)}>{t("profile.other")}</Button>
    </>
  );
}
