/** The first bytes say little about a line's speed. */
const SAMPLE_MS = 2000;
/** A figure that changed with every packet would be hard to read, and no truer. */
const ROUNDED_TO_S = 5;

/**
 * Gives a function to tell of a download's progress, which answers with the seconds left, or 0 for
 * no figure. Only the later half of the time counts: at first the line is shared with the page.
 */
export function estimator(): (share: number, elapsedMs: number) => number {
  let since = { share: 0, elapsedMs: 0 };
  let figure = 0;
  const later: (typeof since)[] = [];
  return (share, elapsedMs) => {
    later.push({ share, elapsedMs });
    while (later[0] && later[0].elapsedMs <= elapsedMs / 2) since = later.shift() ?? since;
    if (elapsedMs < SAMPLE_MS || share <= since.share) return 0;
    const perSecond = (1000 * (share - since.share)) / (elapsedMs - since.elapsedMs);
    const seconds = (1 - share) / perSecond;
    // Half-way between two figures, uneven packets would make them alternate.
    if (seconds < figure || seconds > figure + ROUNDED_TO_S) {
      figure = Math.round(seconds / ROUNDED_TO_S) * ROUNDED_TO_S;
    }
    return figure;
  };
}
