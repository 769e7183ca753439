import type { Puzzle } from "../../protocol.gen.ts";

/** Old puzzles of other levels make way for new ones. */
const KEPT = 150;

/** Fetched puzzles of one kind, drawn by level. Only what is missing is asked for. */
export class Pile {
  readonly topLevel: number;
  private fresh: Puzzle[] = [];
  private drawn: Puzzle[] = [];
  private coming: Promise<unknown> = Promise.resolve();
  private readonly fetchLot: (level: number) => Promise<Puzzle[]>;

  constructor(topLevel: number, fetchLot: (level: number) => Promise<Puzzle[]>) {
    this.topLevel = topLevel;
    this.fetchLot = fetchLot;
  }

  get isEmpty(): boolean {
    return !this.fresh.length && !this.drawn.length;
  }

  /** One lot at a time, since a lot may bring several levels. */
  async stock(level: number): Promise<void> {
    const isHere = () => this.fresh.some((puzzle) => puzzle.level === level);
    if (isHere()) return;
    const adding = this.coming.then(async () => {
      if (!isHere()) this.fresh = [...(await this.fetchLot(level)), ...this.fresh].slice(0, KEPT);
    });
    this.coming = adding.catch(() => {});
    await adding;
  }

  /** The nearest there is. Once `stock` has succeeded there is always one, if only an old one. */
  draw(level: number): Puzzle {
    if (!this.fresh.length) this.fresh = this.drawn.splice(0);
    const gap = (puzzle: Puzzle) => Math.abs(puzzle.level - level);
    const nearest = this.fresh.reduce((best, each) => (gap(each) < gap(best) ? each : best));
    this.fresh = this.fresh.filter((other) => other !== nearest);
    this.drawn = [...this.drawn, nearest].slice(-KEPT);
    return nearest;
  }
}
