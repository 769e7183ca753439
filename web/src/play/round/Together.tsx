import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { MirrorView } from "../../card/MirrorView.tsx";
import { signed } from "../../card/numbers.ts";
import { type Owner, PawnIcon } from "../../card/Pawn.tsx";
import { useStep } from "../../card/PlayedView.tsx";
import { STEP } from "../../card/steps.ts";
import { useVariant } from "../../card/variant.ts";
import { t } from "../../platform/words.ts";
import type { Result } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { arrange } from "./arrange.ts";
import { mirrorTitle } from "./captions.ts";
import { InOwnFrame } from "./InOwnFrame.tsx";
import { type Mirror, mirrorsOf, TOGETHER, TOGETHER_STEPS } from "./mirrors.ts";
import "./together.css";

interface Props {
  card: string;
  /** In claim order. */
  results: Result[];
  members: (Owner & { name: string })[];
  /** When the mirrors began to unfold, by `performance.now()`. Without it they are at rest. */
  since?: number;
  /** Makes each mirror a button. */
  onOpen?(mirror: Mirror): void;
}

/** Everyone's mirrors side by side, and the best line. It fills the box that it is put in. */
export function Together({ card, results, members, since = -Infinity, onOpen }: Props) {
  const { lines } = useVariant();
  const mirrors = useMemo(() => mirrorsOf(card, results, lines), [card, JSON.stringify(results)]);
  const step = useStep(TOGETHER, { ...TOGETHER_STEPS, since });
  const scored = step > STEP.image;
  const most = mirrors.at(-1)?.points;
  const box = useArranged(mirrors.length);
  return (
    <div class="together" ref={box} data-scored={scored}>
      <ol>
        {mirrors.map((mirror) => {
          const { view, points, result } = mirror;
          const owner = members.find(({ seat }) => seat === result?.seat);
          const label = `${mirrorTitle(view, owner?.name)}, ${t("points", { n: points })}`;
          const content = (
            <>
              <span class="picture">
                <InOwnFrame wanted={step === STEP.card}>
                  <MirrorView
                    card={card}
                    view={view}
                    step={Math.min(step, STEP.image)}
                    owner={owner}
                    small
                  />
                </InOwnFrame>
              </span>
              <span class="caption" aria-hidden="true">
                <InOwnFrame wanted={step === STEP.card}>
                  {owner ? <PawnIcon {...owner} /> : <Icon name="star" />}
                  <bdi class="cut" translate={!owner}>
                    {owner?.name ?? t("reveal.bestShort")}
                  </bdi>
                  <b>{signed(points)}</b>
                </InOwnFrame>
              </span>
            </>
          );
          return (
            <li key={result?.seat ?? "best"} class={points === most ? "most" : ""}>
              {onOpen ? (
                <button type="button" class="tile" onClick={() => onOpen(mirror)}>
                  <span class="unseen">{label}</span>
                  {content}
                </button>
              ) : (
                <div class="tile" role="img" aria-label={label}>
                  {content}
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** Safari 15 has no container units, and the best number of columns depends on the box's shape. */
function useArranged(count: number) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const fit = () => {
      const { columns, margin, picture, tile, text } = arrange(
        count,
        element.clientWidth,
        element.clientHeight,
      );
      element.style.cssText = `--columns:${columns};--margin:${margin}px;--picture:${picture}px;--tile:${tile}px;--text-size:${text}px`;
    };
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [count]);
  return box;
}
