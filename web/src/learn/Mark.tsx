/** A tick or a cross, to draw on a card. */
export function Mark({ right }: { right: boolean }) {
  return (
    <g class={right ? "mark right" : "mark wrong"}>
      <circle r="10" />
      <path d={right ? "M-5 0l4 4 6-8" : "M-4-4l8 8m0-8-8 8"} />
    </g>
  );
}
