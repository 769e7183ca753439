// The game's sounds, made from sine waves and noise: wood for pawns, paper for cards, glass for the mirror.

type Audio = BaseAudioContext;
/** An overtone: its frequency as a multiple of the note's, its loudness, and its seconds. */
type Overtone = [ratio: number, volume: number, lasts: number];

const WOOD: Overtone[] = [
  [1, 0.16, 0.11],
  [2.4, 0.06, 0.05],
];
const MARIMBA: Overtone[] = [
  [1, 0.11, 0.55],
  [4, 0.03, 0.12],
  [10, 0.006, 0.04],
];
const GLASS: Overtone[] = [
  [1, 0.035, 1.1],
  // Slightly out of tune with the note, which makes it shimmer.
  [1.004, 0.02, 0.9],
  [2.76, 0.008, 0.35],
];
/** In semitones. No two notes of this scale clash, so sounds may overlap. */
const PENTATONIC = [0, 2, 4, 7, 9, 12];
const MIDDLE_C = 261.63;
const SILENT = 0.0001;

/** The way to the speaker for one sound, which swells for `rise` seconds and then dies away. */
function envelope(audio: Audio, at: number, volume: number, rise: number, lasts: number): GainNode {
  const node = audio.createGain();
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(volume, at + rise);
  node.gain.exponentialRampToValueAtTime(SILENT, at + lasts);
  node.connect(audio.destination);
  return node;
}

/** Notes in semitones above middle C, `gap` seconds apart. */
function strike(audio: Audio, voice: Overtone[], notes: number[], gap = 0, delay = 0): void {
  for (const [index, note] of notes.entries()) {
    const at = audio.currentTime + delay + index * gap;
    for (const [ratio, volume, lasts] of voice) {
      const tone = audio.createOscillator();
      tone.frequency.value = MIDDLE_C * 2 ** (note / 12) * ratio;
      tone.connect(envelope(audio, at, volume, 0.004, lasts));
      tone.start(at);
      tone.stop(at + lasts);
    }
  }
}

/** Noise whose pitch slides between two frequencies. */
function rustle(audio: Audio, from: number, to: number, volume: number, lasts: number): void {
  const at = audio.currentTime;
  const noise = audio.createBufferSource();
  const buffer = audio.createBuffer(1, Math.ceil(lasts * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  noise.buffer = buffer;
  const filter = audio.createBiquadFilter();
  filter.type = "bandpass";
  filter.frequency.setValueAtTime(from, at);
  filter.frequency.exponentialRampToValueAtTime(to, at + lasts);
  noise.connect(filter).connect(envelope(audio, at, volume, lasts / 5, lasts));
  noise.start(at);
}

const step = (rank: number) => PENTATONIC[rank % PENTATONIC.length] ?? 0;

export const SOUNDS = {
  tick: (audio) => strike(audio, WOOD, [19]),
  flip(audio) {
    rustle(audio, 900, 3500, 0.2, 0.2);
    strike(audio, MARIMBA, [24]);
  },
  pawn(audio, rank) {
    rustle(audio, 2200, 1200, 0.15, 0.03);
    strike(audio, WOOD, [9 + step(rank)]);
    strike(audio, MARIMBA, [12 + step(rank)], 0, 0.05);
  },
  beaten: (audio) => strike(audio, MARIMBA, [9, 4], 0.13),
  mirror: (audio) => strike(audio, GLASS, [24, 28, 31, 36], 0.06),
  points: (audio) => strike(audio, MARIMBA, [16, 19, 24], 0.07),
  win(audio) {
    strike(audio, MARIMBA, [7, 12, 16, 19, 16, 19], 0.12);
    strike(audio, MARIMBA, [12, 16, 24], 0.015, 0.84);
    strike(audio, GLASS, [31, 33, 36], 0.09, 0.9);
  },
} satisfies Record<string, (audio: Audio, rank: number) => void>;
