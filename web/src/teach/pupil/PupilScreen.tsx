import { useState } from "preact/hooks";
import { pupilsIn } from "../../backend/classes/tokens.ts";
import { Attending } from "./Attending.tsx";
import { Who } from "./Who.tsx";
import "./pupil.css";

/** A pupil's token, or a child who has yet to join. */
type Chosen = { token?: string };

/** Undefined if the child must say who they are. */
function firstChosen(code: string): Chosen | undefined {
  const [one, ...others] = pupilsIn(code);
  if (!one) return {};
  // Each tab remembers its own pupil, through a reload.
  const token: string | undefined = history.state?.pupilToken;
  if (token !== undefined) {
    return [one, ...others].some((each) => each.token === token) ? { token } : undefined;
  }
  // Homework is where a brother or sister may have picked up the tablet.
  return others.length || one.pace === "own" ? undefined : one;
}

export function PupilScreen({ code }: { code: string }) {
  const [chosen, setChosen] = useState(() => firstChosen(code));
  function leave() {
    history.replaceState({ pupilToken: "" }, "");
    setChosen(undefined);
  }
  if (!chosen) return <Who code={code} onChosen={(token) => setChosen({ token })} />;
  return <Attending code={code} token={chosen.token} onLeave={leave} />;
}
