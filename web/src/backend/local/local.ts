// The backend of a page with no server: Python in a worker, and tables kept in this browser.

import { EDITION, HAS_SERVER, isLocal } from "../../platform/edition.ts";
import { ROOT } from "../../platform/route.ts";
import type { NewTable, Stock } from "../../protocol.gen.ts";
import { shuffled } from "../../rules/card.ts";
import { ApiError, type Backend } from "../backend.ts";
import { adoptRecord, channelOf, keepNewTable, LocalConnection } from "./connection.ts";
import { fetchJson, partsOfEdition } from "./download.ts";
import { ask, isRunning, start } from "./python.ts";
import { readTable, removeTable, restoreLatest } from "./tables.ts";

let stock: Stock | undefined;

async function dealtBeforehand(): Promise<Stock> {
  stock ??= await fetchJson<Stock>((await partsOfEdition()).stock);
  return stock;
}

/** A server's table is not gone, only out of reach, so its seats must be kept. */
function requireLocal(code: string): void {
  if (!isLocal(code)) throw new ApiError("needs_server");
}

async function eventsOf(code: string): Promise<string[]> {
  requireLocal(code);
  const table = await readTable(code);
  if (!table) throw new ApiError("no_such_table");
  return table.events;
}

export const local: Backend = {
  async createTable(settings) {
    const table = await ask<NewTable>("open_table", [settings]);
    await keepNewTable(table);
    return table.code;
  },
  connect: (code, listener) => new LocalConnection(code, listener, ask),
  async record(code) {
    await adoptRecord(code);
    return ask("record", [await eventsOf(code)]);
  },
  recordOf: (events) => ask("record", [events]),
  async seat(code, token) {
    const events = await eventsOf(code);
    // Nobody plays on elsewhere, so the saved game is right, and nobody need wait for Python.
    if (!isRunning() || !events.length) throw new ApiError("offline");
    return ask("seat", [events, token]);
  },
  async deleteTable(code) {
    requireLocal(code);
    await removeTable(code);
    // From a channel of its own, so that the table open in this tab hears it too.
    const tabs = channelOf(code);
    tabs.postMessage("deleted");
    tabs.close();
  },
  async cards(deck) {
    if (isRunning()) return ask("cards", [{ deck }]);
    const dealt = (await dealtBeforehand()).decks[deck]?.flat() ?? [];
    return shuffled([...new Set(dealt)]).slice(0, 30);
  },
  async dailyCard(date) {
    const dealt = isRunning() ? undefined : (await dealtBeforehand()).days[date];
    return dealt ?? (await ask<{ card: string }>("daily", [{ date }])).card;
  },
  puzzles: (order) => ask("puzzles", [order]),
  report: (work) => ask("report", [work]),
  readDeck: (file) => ask("deck_file", [], file),
  pdf: async (kind, order) =>
    new Blob([await ask<BlobPart>("pdf", [kind, order])], { type: "application/pdf" }),
  preview: (order) => ask("preview", [order]),
  invitation: async () => ({ url: null }),
  address: async () => EDITION.publicUrl ?? ROOT,
};

/** Call it once the first page is drawn. Whoever needs Python later will hear of any failure. */
export async function prepare(): Promise<void> {
  if (!HAS_SERVER) start().catch(() => {});
  await restoreLatest();
}
