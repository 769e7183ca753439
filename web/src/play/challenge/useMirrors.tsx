import { useState } from "preact/hooks";
import { SLOW } from "../../card/steps.ts";
import { t } from "../../platform/words.ts";
import type { Round } from "../../protocol.gen.ts";
import { type Member, memberAt } from "../players/members.ts";
import type { Mirror } from "../round/mirrors.ts";
import { Opened } from "../round/Opened.tsx";
import { Together } from "../round/Together.tsx";

/** A round's mirrors side by side, and the dialog that a touch on one of them opens. */
export function useMirrors(played: Round | undefined, members: Member[], since?: number) {
  const [mirror, setMirror] = useState<Mirror>();
  if (!played) return {};
  const { round, card, results } = played;
  const owner = mirror?.result && memberAt(members, mirror.result.seat);
  const title = owner ? t("count.title", { name: owner.name, round }) : t("count.best", { round });
  return {
    board: (
      <Together
        key={round}
        card={card}
        results={results}
        members={members}
        since={since}
        onOpen={setMirror}
      />
    ),
    dialog: mirror && (
      <Opened
        title={title}
        card={card}
        mirror={mirror}
        owner={owner}
        pace={SLOW}
        onClose={() => setMirror(undefined)}
      />
    ),
  };
}
