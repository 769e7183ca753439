import { useEffect, useState } from "preact/hooks";
import { ledClass } from "../../backend/classes/tokens.ts";
import { fillScreen } from "../../platform/fullScreen.ts";
import { route } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { CutOff } from "../../play/games/CutOff.tsx";
import { Button } from "../../ui/Button.tsx";
import { useChange } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import { ConnectionNotice } from "../classes/Connection.tsx";
import { LiveGrid } from "../report/LiveGrid.tsx";
import { LiveReport } from "../report/LiveReport.tsx";
import { Ending } from "./Ending.tsx";
import { Leading } from "./Leading.tsx";
import { Lobby } from "./Lobby.tsx";
import type { Led, Panel } from "./led.ts";
import { Panels } from "./Panels.tsx";
import { Teacher } from "./teacher.ts";
import "./classroom.css";

/** The teacher's side of a class. Only `#report` and `#grid` can show a pupil's results. */
export default function Classroom({ code }: { code: string }) {
  useEffect(() => () => fillScreen(false), []);
  if (route().screen === "report") return <LiveReport code={code} />;
  // Another tab may replace the token.
  return <Connected key={ledClass(code)?.token} code={code} />;
}

function Connected({ code }: { code: string }) {
  const [teacher] = useState(() => new Teacher(code));
  const [panel, open] = useState<Panel>();
  const { screen } = route();
  useEffect(() => () => teacher.close(), []);
  useChange(screen, () => open(undefined));

  const { state, online, deadlineAt, damaged } = teacher;
  if (damaged || !state) {
    return (
      <>
        <Page title={t("led.title")} back="#teachers">
          <p role="status">{t(damaged ? "led.damaged" : "led.connecting")}</p>
        </Page>
        {!damaged && <ConnectionNotice member={teacher} />}
      </>
    );
  }
  const led: Led = {
    code,
    state,
    online,
    deadline: deadlineAt,
    send: (command) => teacher.send(command),
    open,
  };
  // The lobby's invitation says by itself that the server is closed.
  const showsInvitation = screen !== "grid" && !state.ended && !state.puzzle;
  return (
    <>
      {screen === "grid" ? <Progress led={led} /> : <Projected led={led} />}
      {!showsInvitation && !state.ended && (
        <CutOff code={code} online={online} others={state.roster ?? []} />
      )}
      <Panels led={led} panel={panel} />
      <ConnectionNotice member={teacher} />
    </>
  );
}

function Projected({ led }: { led: Led }) {
  const { ended, puzzle } = led.state;
  if (ended) return <Ending led={led} />;
  return puzzle ? <Leading led={led} question={puzzle} /> : <Lobby led={led} />;
}

function Progress({ led: { code, state, open } }: { led: Led }) {
  return (
    <Page title={state.settings.title || t("led.grid")} back={`t/${code}`} class="class-progress">
      <div class="wrap">
        <Button icon="devices" onClick={() => open("invitation")}>
          {t("led.code")}
        </Button>
        <Button icon="menu" onClick={() => open("menu")}>
          {t("led.manage")}
        </Button>
      </div>
      <LiveGrid code={code} state={state} />
    </Page>
  );
}
