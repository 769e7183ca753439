import { EDITION } from "../../platform/edition.ts";
import { SYSTEMS, type System, systemOf } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { Icon } from "../../ui/Icon.tsx";

/** How to get a server, in an edition that has none: the program's download, or who to ask. */
export function GetServer() {
  const { programs } = EDITION;
  return (
    <div class="stack">
      <p>{t("error.needs_server")}</p>
      {programs ? <Downloads programs={programs} /> : <p>{t("getServer.ask")}</p>}
    </div>
  );
}

function Downloads({ programs }: { programs: Record<System, string> }) {
  const own = systemOf(navigator.userAgent, matchMedia("(pointer: coarse)").matches);
  const others = (Object.keys(SYSTEMS) as System[]).filter((system) => system !== own);
  return (
    <>
      <p>{t("getServer.about")}</p>
      {own ? <Download system={own} url={programs[own]} /> : <p>{t("getServer.notHere")}</p>}
      <details>
        <summary>{t("getServer.others")}</summary>
        <div class="stack">
          {others.map((system) => (
            <Download key={system} system={system} url={programs[system]} />
          ))}
        </div>
      </details>
    </>
  );
}

function Download({ system, url }: { system: System; url: string }) {
  return (
    <>
      <a class="button plain" href={url} target="_blank" rel="noreferrer">
        <Icon name="download" />
        {t("getServer.download", { system: SYSTEMS[system] })}
      </a>
      <p class="hint">{t(`getServer.opening.${system}`)}</p>
    </>
  );
}
