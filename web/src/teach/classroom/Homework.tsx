import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { t } from "../../platform/words.ts";
import { isOnLaptop } from "./laptop.ts";

/** Who can reach a class that is left open. */
export const Homework = () => (
  <p class="class-homework">{t(isOnLaptop() ? "led.homework.laptop" : "led.homework.hosted")}</p>
);

/** How long this server keeps a class, once it has said. */
export function Kept() {
  const [days, setDays] = useState<number | null>();
  useEffect(() => {
    backend.classes?.limits().then(
      ({ class_days }) => setDays(class_days),
      // Opening the class will say what is wrong.
      () => {},
    );
  }, []);
  if (days === undefined) return null;
  return <p class="hint">{days ? t("led.kept", { n: days }) : t("led.kept.always")}</p>;
}
