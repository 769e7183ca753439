// How to fit a round's mirrors into a box. All sizes are in pixels.

/** Round each picture: its border, its padding and half the gap to the next. It grows with the box. */
const SMALLEST_MARGIN = 6;
const MARGIN_SHARE = 1 / 42;
const SMALLEST_TEXT = 12;
/** A caption's height, by the size of its text and by the side of its picture. */
const CAPTION_EM = 1.7;
const CAPTION_SHARE = 0.22;
/** Where there is width to spare, a name may have some. */
const WIDEST = 1.15;

/** The columns that give the largest square pictures, each with a caption under it. */
export function arrange(count: number, width: number, height: number) {
  const margin = Math.max(SMALLEST_MARGIN, Math.floor(Math.min(width, height) * MARGIN_SHARE));
  const ways = [4, 3, 2].map((columns) => {
    const across = width / columns - 2 * margin;
    const down = height / Math.ceil(count / columns) - 2 * margin;
    const tallest = Math.min(down - SMALLEST_TEXT * CAPTION_EM, down / (1 + CAPTION_SHARE));
    const picture = Math.floor(Math.min(across, tallest));
    const text = Math.min((picture * CAPTION_SHARE) / CAPTION_EM, Math.sqrt(width * height) / 21);
    return {
      columns,
      margin,
      picture,
      tile: Math.floor(Math.min(across, picture * WIDEST)) + 2 * margin,
      text: Math.max(text, SMALLEST_TEXT),
    };
  });
  return ways.reduce((best, way) => (way.picture >= best.picture ? way : best));
}
