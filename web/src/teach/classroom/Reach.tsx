// Who can reach a class, and for how long.

import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { isWindows } from "../../backend/network.ts";
import { t } from "../../platform/words.ts";
import { FIREWALL_NAME } from "../../play/games/Wifi.tsx";
import { Link } from "../../ui/Button.tsx";

/** A laptop is reached by its number, or by a local name. A hosted server has a domain. */
export const isOnLaptop = ({ hostname }: Location | URL = location) =>
  /^([\d.]+|[^.]+|.*\.local)$/.test(hostname);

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

function likeliestCause() {
  if (!isOnLaptop()) return "hosted";
  return isWindows() ? "firewall" : "wifi";
}

export function NobodyCame({ code }: { code: string }) {
  const cause = likeliestCause();
  return (
    <div class="panel list class-nobody" role="alert">
      <b>{t(`led.nobody.${cause}`, { app: FIREWALL_NAME })}</b>
      <p>{t(`led.nobody.${cause}.try`, { app: FIREWALL_NAME })}</p>
      <Link to={`#class/puzzles/from=${code}`} kind="primary" icon="tv">
        {t("led.nobody.project")}
      </Link>
    </div>
  );
}
