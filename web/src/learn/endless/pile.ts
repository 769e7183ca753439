import { balls } from "../../rules/card.ts";

const deckWith = (count: number) => (count < 9 ? "easy" : count < 14 ? "standard" : "expert");
type Deck = ReturnType<typeof deckWith>;

/** Old cards of other sizes make way for new ones. */
const KEPT = 150;

/** Fetched cards, drawn by their number of balls. The server is asked only for what is missing. */
export class Pile {
  private fresh: string[] = [];
  private drawn: string[] = [];
  private readonly coming = new Map<Deck, Promise<void>>();
  private readonly fetchDeck: (deck: Deck) => Promise<string[]>;

  constructor(fetchDeck: (deck: Deck) => Promise<string[]>) {
    this.fetchDeck = fetchDeck;
  }

  /** Fetches a deck, unless a card with `count` balls is here already. */
  async stock(count: number): Promise<void> {
    if (this.fresh.some((card) => balls(card).length === count)) return;
    const deck = deckWith(count);
    if (!this.coming.has(deck)) this.coming.set(deck, this.add(deck));
    await this.coming.get(deck);
  }

  /** The nearest card there is. Once `stock` has succeeded there is always one, if only an old one. */
  draw(count: number): string {
    if (!this.fresh.length) this.fresh = this.drawn.splice(0);
    const gap = (card: string) => Math.abs(balls(card).length - count);
    const card = this.fresh.reduce((best, card) => (gap(card) < gap(best) ? card : best));
    this.fresh = this.fresh.filter((other) => other !== card);
    this.drawn.push(card);
    return card;
  }

  private async add(deck: Deck): Promise<void> {
    const cards = await this.fetchDeck(deck).finally(() => this.coming.delete(deck));
    this.fresh = [...cards, ...this.fresh].slice(0, KEPT);
  }
}
