// The backend of a server's page. A table kept in this browser goes to Python. While the server is
// away, a device with an offline copy also sends Python every request that needs no server.

import { isLocal } from "../../platform/edition.ts";
import { offline } from "../../platform/offline.ts";
import type { ApiError, Backend } from "../backend.ts";
import { connectLocally, loadLocal } from "../local/onDemand.ts";
import { call } from "./http.ts";
import { server } from "./server.ts";

/** A computer that is switched off refuses no request, so silence must count as away. */
const AWAY_AFTER_MS = 2000;

const holderOf = async (code: string) => (isLocal(code) ? loadLocal() : server);
const isAway = (error: ApiError) => error.code === "offline";

async function either<T>(ask: (backend: typeof server) => Promise<T>): Promise<T> {
  if (offline.copy.value !== "ready") return ask(server);
  const answer = ask(server);
  // A busy server may take a minute over the request itself, but gives its address at once.
  const answerUnlessAway = call("address", { once: true, waitMs: AWAY_AFTER_MS }).then(
    () => answer,
    (error) => (isAway(error) ? Promise.reject(error) : answer),
  );
  return Promise.race([answer, answerUnlessAway]).catch((error) => {
    if (!isAway(error)) throw error;
    return loadLocal().then(ask);
  });
}

export const serverOrLocal: Backend = {
  createTable: (settings, oneDevice) =>
    oneDevice
      ? either((backend) => backend.createTable(settings, true))
      : server.createTable(settings),
  connect: (code, listener) =>
    isLocal(code) ? connectLocally(code, listener) : server.connect(code, listener),
  record: async (code) => (await holderOf(code)).record(code),
  recordOf: async (events) => (await loadLocal()).recordOf(events),
  seat: async (code, token) => (await holderOf(code)).seat(code, token),
  deleteTable: async (code, token) => (await holderOf(code)).deleteTable(code, token),
  invitation: async (code) => (await holderOf(code)).invitation(code),
  cards: (deck) => either((backend) => backend.cards(deck)),
  dailyCard: (date) => either((backend) => backend.dailyCard(date)),
  puzzles: (order) => either((backend) => backend.puzzles(order)),
  report: (work) => either((backend) => backend.report(work)),
  readDeck: (file) => either((backend) => backend.readDeck(file)),
  pdf: (kind, order) => either((backend) => backend.pdf(kind, order)),
  preview: (order) => either((backend) => backend.preview(order)),
  address: server.address,
  wifi: server.wifi,
  classes: server.classes,
};
