import { useEffect } from "preact/hooks";
import { starting } from "../../backend/starting.ts";
import { EDITION, HAS_SERVER } from "../../platform/edition.ts";
import { offline } from "../../platform/offline.ts";
import { ROOT } from "../../platform/route.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useServerAway } from "../../ui/useServerAway.ts";
import { CAN_KEEP, keep, lookAfterCopy, removeCopy } from "./copy.ts";
import "./offline.css";

export default function Offline() {
  useEffect(() => void lookAfterCopy(), []);
  return (
    <Page title={t("offline.title")} class="offline">
      {EDITION.kind === "file" ? <p>{t("offline.isFile")}</p> : <Copy />}
      {offline.copy.value === "ready" && <HomeScreen />}
      {HAS_SERVER && <SingleFile />}
    </Page>
  );
}

function Copy() {
  const copy = offline.copy.value;
  if (!CAN_KEEP) return <p>{t(isSecureContext ? "offline.refused" : "offline.plainHttp")}</p>;
  const keepNow = () => {
    askToKeep();
    keep();
  };
  return (
    <section class="panel stack">
      <p role="status">{t(`offline.${copy === "failed" ? "none" : copy}`)}</p>
      {copy === "saving" && <Progress />}
      <Problem>{copy === "failed" ? t("offline.failed") : ""}</Problem>
      {(copy === "none" || copy === "failed") && (
        <Button kind="primary" icon="download" onClick={keepNow}>
          {t(copy === "failed" ? "retry" : "offline.keep")}
        </Button>
      )}
      {copy === "ready" && HAS_SERVER && (
        <>
          <p class="hint">{t("offline.removeHint")}</p>
          <Button icon="trash" onClick={removeCopy}>
            {t("offline.remove")}
          </Button>
        </>
      )}
    </section>
  );
}

/** The last few files come through the service worker, which gives no count. */
function Progress() {
  const share = starting.share.value;
  const known = share > 0 && share < 1;
  return (
    <progress key={known} aria-label={t("offline.saving")} value={known ? share : undefined} />
  );
}

function HomeScreen() {
  const install = offline.install.value;
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const prompt = () => {
    install?.prompt();
    // A prompt serves once.
    offline.install.value = undefined;
  };
  // Safari on a Mac has this property too, but no touch screen.
  const isIos = "standalone" in navigator && navigator.maxTouchPoints > 0;
  return (
    <section class="panel stack">
      <h2>{t("offline.homeScreen")}</h2>
      {install && (
        <Button icon="plus" onClick={prompt}>
          {t("offline.install")}
        </Button>
      )}
      {!install && isIos && (
        <>
          <ol>
            <li>{t("offline.iosShare")}</li>
            <li>{t("offline.iosAdd")}</li>
            <li>{t(HAS_SERVER ? "offline.iosKeep" : "offline.iosOpen")}</li>
          </ol>
          <p class="hint">{t("offline.iosApart")}</p>
        </>
      )}
      {!install && !isIos && <p>{t("offline.byMenu")}</p>}
    </section>
  );
}

function SingleFile() {
  const away = useServerAway();
  return (
    <section class="panel stack">
      <h2>{t("offline.file")}</h2>
      <p>{t("offline.fileHint")}</p>
      {away ? (
        <Problem>{t("away.needed")}</Problem>
      ) : (
        <a class="button plain" href={`${ROOT}miroir.html`} download="miroir.html">
          <Icon name="download" />
          {t("offline.download")}
        </a>
      )}
    </section>
  );
}
