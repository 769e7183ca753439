import { useEffect, useState } from "preact/hooks";
import { Key } from "../../card/Key.tsx";
import { reloadFor } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { noteIntroduced } from "../../profile/profiles.ts";
import type { Result, Round } from "../../protocol.gen.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useChange } from "../../ui/hooks.ts";
import { soon } from "../../ui/lazy.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { Timer } from "../../ui/Timer.tsx";
import { memberAt } from "../players/members.ts";
import { Commentary } from "../round/Commentary.tsx";
import type { Counted } from "./Count.tsx";
import { Players } from "./Players.tsx";
import { isInPlay, type Sitting } from "./sitting.ts";
import { useFlip } from "./useFlip.tsx";
import { useGoOn } from "./useGoOn.tsx";
import { useHands } from "./useHands.ts";
import { usePause } from "./usePause.tsx";
import { useRace } from "./useRace.tsx";
import { useReveal } from "./useReveal.tsx";
import { useSounds } from "./useSounds.ts";

const Count = soon(() => import("./Count.tsx"));
const Docks = soon(() => import("./Docks.tsx"));
const Menu = soon(() => import("./Menu.tsx"));
const Over = soon(() => import("./Ending.tsx"));
const Sheet = soon(() => import("./Sheet.tsx"));

/** The stage's classes, by the people at this screen. More than two sit all round the card. */
const LAYOUTS = ["game", "game", "game shared"];

/** A game from the first flip to the winners. */
export function Game(sitting: Sitting) {
  const { table, state, members } = sitting;
  const { phase, last } = state;
  const people = table.seats.map((seat) => memberAt(members, seat));

  const [counted, setCounted] = useState<Counted>();
  const reveal = useReveal(sitting, counted, setCounted);
  const pause = usePause(sitting);
  const hands = useHands(sitting);
  const race = useRace(sitting, hands);
  const watching = !!reveal.scene || reveal.othersWatching;
  const flip = useFlip(sitting, watching, reveal.result);
  const goOn = useGoOn(sitting, watching && phase === "waiting");
  useSounds(sitting);

  useEffect(() => {
    if (!last) return;
    for (const { id } of table.seats.flatMap((seat) => table.profileAt(seat) ?? [])) {
      noteIntroduced(id);
    }
  }, [!!last]);

  const [open, setOpen] = useState<"menu" | "sheet">();
  const close = () => setOpen(undefined);
  const inPlay = isInPlay(state);
  // No dialog may cover the race.
  useChange(inPlay, () => {
    if (!inPlay) return;
    close();
    setCounted(undefined);
  });
  // A newer page is loaded only while there is nothing to miss.
  useEffect(() => {
    if (!inPlay && !reveal.scene) reloadFor(table.serverBuild);
  });

  const onCount = (result: Result, round: Round) => setCounted({ result, round });
  // The totals must not give away a mirror that is still to be shown.
  const soFar = members.map((member) => {
    const untold = reveal.hidden.find(({ seat }) => seat === member.seat)?.points ?? 0;
    return { ...member, total: member.total - untold };
  });
  const sheet = <Sheet {...sitting} members={soFar} hidden={reveal.hidden} onCount={onCount} />;
  const count = counted && (
    <Count {...counted} members={members} onClose={() => setCounted(undefined)} />
  );
  if (phase === "over" && !reveal.scene) {
    return (
      <>
        <Over {...sitting} onReplay={reveal.replay}>
          {sheet}
        </Over>
        {count}
      </>
    );
  }

  const scene = pause.scene ?? reveal.scene ?? (phase === "racing" ? race : flip);
  const layout = LAYOUTS[people.length] ?? "game shared all-round";
  const active = scene.active ?? [];
  const withMirrors = scene.board === reveal.result?.board;
  const round = last && (reveal.scene || withMirrors) ? last.round : state.round;
  const unblock = handOverButton(sitting) || goOn;
  const spare = (
    <>
      {reveal.result && !unblock && (
        <Button
          key="replay"
          kind={flip.actions ? "round" : "quiet"}
          icon="replay"
          label={t("reveal.again")}
          onClick={reveal.replay}
        >
          {!flip.actions && t("reveal.again")}
        </Button>
      )}
      {unblock}
      {flip.actions}
      {!people.length && (inPlay || !last) && <span class="hint">{t("watching")}</span>}
    </>
  );
  const menu = (
    <Button kind="round" icon="menu" label={t("menu.title")} onClick={() => setOpen("menu")} />
  );
  const bar = (
    <Bar title={t("round", { round, rounds: state.rounds })} lead={menu}>
      {phase === "racing" && table.deadlineAt !== undefined && <Timer late at={table.deadlineAt} />}

      {/* A phone has room for only one button, and the sheet would cover a race that goes on. */}
      {pause.button ?? (
        <Button
          key="sheet"
          kind="round"
          icon="sheet"
          label={t("sheet.title")}
          onClick={() => setOpen("sheet")}
        />
      )}
    </Bar>
  );
  return (
    <>
      <Stage
        class={withMirrors ? `${layout} with-mirrors` : layout}
        bar={bar}
        above={
          <Players
            {...sitting}
            members={soFar}
            active={active}
            hidden={reveal.hidden}
            onCount={(result) => last && onCount(result, last)}
          />
        }
        prompt={scene.prompt}
        actions={scene === flip ? spare : (scene.actions ?? spare)}
        below={
          <>
            <Key />
            <div class="side-sheet">{sheet}</div>
          </>
        }
      >
        {/* First, so that Tab comes to the pawns before the lines' numbers. */}
        {people.length > 1 && (
          <Docks
            key="docks"
            people={people}
            hands={hands}
            out={[...state.claims.map((claim) => claim.seat), ...table.claims.keys()]}
            active={active}
            choosing={state.card ? active[0] : undefined}
          />
        )}
        {scene.board}
      </Stage>
      <Commentary {...sitting} revealing={reveal.hidden.length > 0} />
      {open === "menu" && <Menu {...sitting} onClose={close} />}
      {open === "sheet" && (
        <Dialog title={t("sheet.title")} onClose={close}>
          {sheet}
          <p class="hint">{t("sheet.hint")}</p>
        </Dialog>
      )}
      {count}
    </>
  );
}

/** Lets the host give a bot the seat of someone who has left. */
function handOverButton({ table, state, members }: Sitting) {
  const away = members.find(({ connected }) => !connected);
  if (!away || !table.hosting || state.awaited.length) return undefined;
  const { seat, name } = away;
  return (
    <Button key={seat} icon="bot" onClick={() => table.send({ type: "hand_over", seat })}>
      {t("player.handOver", { name })}
    </Button>
  );
}
