import { isWindows } from "../../backend/network.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { isOnLaptop } from "./laptop.ts";

function likeliestCause() {
  if (!isOnLaptop()) return "hosted";
  return isWindows() ? "firewall" : "wifi";
}

export function NobodyCame({ code }: { code: string }) {
  const cause = likeliestCause();
  return (
    <div class="panel list class-nobody" role="alert">
      <b>{t(`led.nobody.${cause}`)}</b>
      <p>{t(`led.nobody.${cause}.try`)}</p>
      <Link to={`#class/puzzles/from=${code}`} kind="primary" icon="tv">
        {t("led.nobody.project")}
      </Link>
    </div>
  );
}
