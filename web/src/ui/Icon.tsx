const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";
export const STAR = "M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6-4.5-4.2 6-.7z";
const PATHS = {
  arrow: "M4 12h16m-6-6 6 6-6 6",
  back: "M15 5l-7 7 7 7",
  book: "M12 6.5c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-13c-3-.5-6 0-8 1.5v13",
  bot: "M7 8h10q3 0 3 3v5q0 3-3 3h-10q-3 0-3-3v-5q0-3 3-3zm5 0v-4m-3 8.5v1.5m6-1.5v1.5",
  calendar: "M4 6h16v14h-16zm0 5h16m-12-7.5v4m8-4v4",
  camera: "M3 7h4.5l1.5-2.5h6l1.5 2.5h4.5v12h-18zm9 2.5a3.3 3.3 0 1 0 .01 0z",
  chart: "M6 19v-5m6 5v-9m6 9v-14",
  close: "M6 6l12 12m0-12-12 12",
  copy: "M9 9h11v11h-11zm-4 6h-1v-11h11v1",
  corners: "M4 9v-5h5m6 0h5v5m0 6v5h-5m-6 0h-5v-5",
  crown: "M5 18h14l2-11-5.5 4-3.5-6-3.5 6-5.5-4z",
  devices: "M3 4h8v14h-8zm11 4h7v12h-7zm-7 7h.01m10.5 2h.01",
  download: "M12 4v11m-5-5 5 5 5-5m-12 10h14",
  eraser: "M20 20h-12l-4-5 10-10 6 6-9 9m-2-10 6 6",
  ghost: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5-3.5 2.5-3.5-2.5zm4.5-10v1.5m5-1.5v1.5",
  hand: "M8 13v-7.5m3.3 5.5v-7.5m3.3 7.5v-6.5m3.4 3v7q0 6.5-6 6.5-3.5 0-5-3l-3-5.5",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6h-5.5z",
  ladder: "M7 3v18m10-18v18m-10-14h10m-10 5h10m-10 5h10",
  lock: "M6 11h12v9h-12zm2.5 0v-3a3.5 3.5 0 0 1 7 0v3",
  menu: "M4 7h16m-16 5h16m-16 5h16",
  mirror: "M12 2.5a6 6.5 0 1 0 .01 0zm0 13v6m-2.5-12.5 3-3m-1 5.5 3-3",
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  pause: "M7.5 5.5v13h2v-13zm7 0v13h2v-13z",
  pencil: "M4 20l1-5 11-11 4 4-11 11z",
  people: "M9 11a3 3 0 1 0-.01 0zm-6 8q0-5 6-5t6 5m1-13.5a3 3 0 0 1 0 5.5m2 3.5q3 1 3 4.5",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14m-7-7h14",
  printer: "M7 9v-5h10v5m0 8h3v-8h-16v8h3m0-3h10v6h-10z",
  replay: "M5 12a7.5 7.5 0 1 0 2.5-5.5l-3 2.5m0-5v5h5",
  sheet: "M5 4h14v16h-14zm0 5.5h14m-14 5h14m-8-10.5v16",
  skip: "M5 6l7 6-7 6m8-12 7 6-7 6",
  sound: `${SPEAKER}M15.5 9q2 3 0 6m3-8.5q4 5.5 0 11`,
  star: STAR,
  stopwatch: "M12 6a7.5 7.5 0 1 0 .01 0zm0 4v3.5l2.5 1.5m-5-12h5",
  symmetry: "M12 3v18m-3.5-14v10h-6zm7 0v10h6z",
  target: "M12 3.5a8.5 8.5 0 1 0 .01 0zm0 4.5a4 4 0 1 0 .01 0zm0 4h.01",
  tick: "M5 12.5l5 5 9-10.5",
  trash: "M4 7h16m-11 0v-3h6v3m-8.5 0 1 13h9l1-13",
  tv: "M3 5h18v12h-18zm5 15.5h8",
  undo: "M9 4l-5 5 5 5m-5-5h10a5 5 0 0 1 0 10h-3",
  upload: "M12 15v-11m-5 5 5-5 5 5m-12 11h14",
};

export type IconName = keyof typeof PATHS;

/** `turn` is in radians. */
export function Icon({ name, turn = 0 }: { name: IconName; turn?: number }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill={name === "play" ? "currentColor" : undefined}
        transform={`rotate(${(turn * 180) / Math.PI} 12 12)`}
      />
    </svg>
  );
}
