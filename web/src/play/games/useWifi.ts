import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { backend, type Invitation } from "../../backend/backend.ts";
import { classInvitation } from "../../backend/classes/requests.ts";
import { explain } from "../../backend/explain.ts";
import { launcher } from "../../backend/network.ts";
import { isClass } from "../../backend/savedClasses.ts";
import { useTask } from "../../ui/useTask.ts";

const doubts = signal(0);

/** Makes all that is on screen ask the server again how guests can come. */
export function askAgain(): void {
  doubts.value++;
}

// The host may have gone to change the Wi-Fi, or to start Miroir again.
for (const event of ["focus", "online"]) addEventListener(event, askAgain);

export type Wifi = ReturnType<typeof useWifi>;

/** Whether the game is open to the Wi-Fi. `open` stays undefined where this browser has no say. */
export function useWifi() {
  // A restarted Miroir opens a new tab. The new secret comes here through the browser's storage.
  const { secret } = launcher.get();
  const [answer, setAnswer] = useState<{ open?: boolean }>();
  const { run, busy, problem } = useTask();
  useEffect(() => {
    if (!secret) return;
    let latest = true;
    backend.wifi?.().then(
      (open) => latest && setAnswer({ open }),
      () => latest && setAnswer({}),
    );
    return () => {
      latest = false;
    };
  }, [secret, doubts.value]);
  const set = (open: boolean) =>
    run(async () => {
      setAnswer({ open: await backend.wifi?.(open) });
      askAgain();
    });
  return { known: !secret || !backend.wifi || !!answer, open: answer?.open, set, busy, problem };
}

/** How guests can come to a table or a class, kept up to date. */
export function useInvitation(code: string) {
  const [invitation, setInvitation] = useState<Invitation>();
  const [problem, setProblem] = useState("");
  const wifi = useWifi();
  useEffect(() => {
    if (!wifi.known) return;
    let latest = true;
    setProblem("");
    (isClass(code) ? classInvitation(code) : backend.invitation(code)).then(
      (answer) => latest && setInvitation(answer),
      (error) => latest && setProblem(explain(error)),
    );
    return () => {
      latest = false;
    };
  }, [code, doubts.value, wifi.known]);
  return { invitation, problem, wifi };
}
