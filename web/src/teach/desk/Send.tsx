// A piece on the pupils' devices: as a class where there is a server, and anywhere as a set.

import { useEffect } from "preact/hooks";
import { MOST_PUZZLES } from "../../learn/sets/link.ts";
import { titleOf } from "../../learn/sets/words.ts";
import { HAS_SERVER } from "../../platform/edition.ts";
import { fillScreen } from "../../platform/fullScreen.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { GetServer } from "../../play/games/GetServer.tsx";
import { useWifi, type Wifi } from "../../play/games/useWifi.ts";
import { firewallHint } from "../../play/games/Wifi.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { Share } from "../../ui/Share.tsx";
import { useAddressForOthers } from "../../ui/useAddressForOthers.ts";
import { usePrintable } from "../../ui/usePrintable.ts";
import { isOnLaptop } from "../classroom/Reach.tsx";
import { NewClass } from "./NewClass.tsx";
import { Results } from "./PieceScreen.tsx";
import { linkOf, noteLink, type Piece, pieceAddress, type StepProps } from "./pieces.ts";
import "./desk.css";

const sendAddress = ({ id }: Piece, way: string) => `${pieceAddress(id, "send")}/${way}`;

/** `detail` is `class`, `set`, or `code` for the set's QR code alone. */
export function Send({ piece, detail }: StepProps) {
  const wifi = useWifi();
  const fitsLink = piece.questions.length <= MOST_PUZZLES;
  if (detail === "code" && fitsLink) return <LargeCode piece={piece} />;
  const way = HAS_SERVER && detail !== "set" ? "class" : "set";
  return (
    <Page title={t("desk.send")} back={pieceAddress(piece.id)} class="desk-send">
      {HAS_SERVER && (
        <Choice
          label={t("send.way")}
          value={way}
          options={[
            ["class", t("send.class")],
            ["set", t("send.set")],
          ]}
          onChange={(way) => go(sendAddress(piece, way), "replaceState")}
        />
      )}
      {way === "class" && <NewClass piece={piece} />}
      {/* Opening to the Wi-Fi gives the set an address. */}
      {way === "set" && fitsLink && <AsSet key={wifi.open} piece={piece} wifi={wifi} />}
      {way === "set" && !fitsLink && (
        <>
          <Problem>{t("send.tooLong", { n: MOST_PUZZLES, count: piece.questions.length })}</Problem>
          <Link to={pieceAddress(piece.id)} icon="pencil">
            {t("send.shorten")}
          </Link>
        </>
      )}
      {!HAS_SERVER && (
        <details>
          <summary>{t("send.class")}</summary>
          <GetServer />
        </details>
      )}
    </Page>
  );
}

/** The set's screen. The piece notes any link that is shown, so that its results find their way. */
function useSent(piece: Piece): string {
  const link = linkOf(piece);
  useEffect(() => void noteLink(piece.id, link), [link]);
  return `#set/${link}`;
}

function AsSet({ piece, wifi }: { piece: Piece; wifi: Wifi }) {
  const screen = useSent(piece);
  const address = useAddressForOthers();
  function enlarge() {
    fillScreen(true);
    go(sendAddress(piece, "code"));
  }
  if (address === undefined) return null;
  return (
    <>
      <p>{t("set.about")}</p>
      {!address && <Unreached wifi={wifi} />}
      {address && HAS_SERVER && isOnLaptop(new URL(address)) && <p>{t("send.laptop")}</p>}
      <Button kind={address ? "primary" : "plain"} icon="corners" onClick={enlarge}>
        {t("send.showCode")}
      </Button>
      <Share to={screen} />
      <Link to={screen}>{t("set.openHere")}</Link>
      <h2>{t("send.afterwards")}</h2>
      <p>{t("set.aboutResults")}</p>
      <Results id={piece.id} />
    </>
  );
}

/** Why tablets cannot open this Miroir, and what to do about it. */
function Unreached({ wifi }: { wifi: Wifi }) {
  const mayOpen = wifi.open === false;
  return (
    <div class="panel stack">
      <b>{t("send.unreached")}</b>
      {mayOpen ? (
        <>
          <p>{`${t("wifi.openHint")} ${firewallHint()}`}</p>
          <Button kind="primary" icon="devices" disabled={wifi.busy} onClick={() => wifi.set(true)}>
            {t("wifi.open")}
          </Button>
          <Problem>{wifi.problem}</Problem>
        </>
      ) : (
        <p>{t(HAS_SERVER ? "send.unreached.server" : "send.unreached.file")}</p>
      )}
    </div>
  );
}

/** For the projector, or for paper. With no address, only Miroir itself can open what it holds. */
function LargeCode({ piece }: { piece: Piece }) {
  const screen = useSent(piece);
  const address = useAddressForOthers();
  usePrintable();
  useEffect(() => () => fillScreen(false), []);
  return (
    <Page title={titleOf(piece)} back={sendAddress(piece, "set")} class="desk-code">
      {address !== undefined && (
        <>
          <QrCode text={(address ?? "") + screen} label={t("send.code")} />
          <p>{t(address ? "send.scan" : "send.scanInMiroir")}</p>
          <Button icon="printer" class="on-screen" onClick={() => print()}>
            {t("set.print")}
          </Button>
        </>
      )}
    </Page>
  );
}
