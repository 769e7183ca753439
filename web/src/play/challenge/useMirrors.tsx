import { useState } from "preact/hooks";
import type { Round } from "../../protocol.gen.ts";
import type { Member } from "../players/members.ts";
import type { Mirror } from "../round/mirrors.ts";
import { Together } from "../round/Together.tsx";
import Count from "../table/Count.tsx";

/** A round's mirrors side by side, and the dialog that a touch on one of them opens. */
export function useMirrors(round: Round | undefined, members: Member[], since?: number) {
  const [opened, open] = useState<Mirror>();
  if (!round) return {};
  const { card, results } = round;
  return {
    board: <Together key={round.round} {...{ card, results, members, since }} onOpen={open} />,
    dialog: opened && (
      <Count
        round={round}
        result={opened.result}
        members={members}
        onClose={() => open(undefined)}
      />
    ),
  };
}
