// The backend of a page that a Miroir server has served.

import { ROOT } from "../../platform/route.ts";
import type { Puzzle } from "../../protocol.gen.ts";
import type { Backend } from "../backend.ts";
import { chosenNetwork, launcher } from "../network.ts";
import { savedGame } from "../savedGames.ts";
import { call, json } from "./http.ts";
import { Socket } from "./socket.ts";

/** Behind a whole school, dealing may queue for 40 s, and a PDF for longer. */
const DEALING = { waitMs: 50_000 };
const PRINTING = { waitMs: 90_000 };

const post = (body: object) => ({ method: "POST", body: JSON.stringify(body) });
const bearing = (token: string) => ({ headers: { Authorization: `Bearer ${token}` } });
const whereFrom = () => new URLSearchParams({ base: ROOT, network: chosenNetwork.get().address });

/** With a seat's token, a request is not refused for the wrong codes of others on the network. */
function asPlayerAt(code: string): RequestInit {
  const token = savedGame(code)?.tokens[0];
  return token ? bearing(token) : {};
}

export const server: Omit<Backend, "recordOf"> = {
  createTable: async (settings) =>
    (await json<{ code: string }>("tables", { ...post(settings), ...DEALING })).code,
  connect: (code, listener) => new Socket(code, listener),
  record: (code) => json(`tables/${code}/record`, asPlayerAt(code)),
  seat: (code, token) => json(`tables/${code}/seat`, { ...bearing(token), once: true }),
  async deleteTable(code, token) {
    await call(`tables/${code}`, { method: "DELETE", ...bearing(token) });
  },
  cards: async (deck) => (await json<{ cards: string[] }>(`cards?deck=${deck}`, DEALING)).cards,
  dailyCard: async (date) => (await json<{ card: string }>(`daily?date=${date}`, DEALING)).card,
  puzzles: async (order) =>
    (await json<{ puzzles: Puzzle[] }>("puzzles", { ...post(order), ...DEALING })).puzzles,
  report: (work) => json("report", { ...post(work), ...DEALING }),
  readDeck: (file) => json("decks", { method: "POST", body: file }),
  pdf: (kind, order) => call(`print/${kind}`, { ...post(order), ...PRINTING }),
  preview: (order) => json("print/preview", { ...post(order), ...PRINTING, once: true }),
  invitation: (code) => json(`tables/${code}/invitation?${whereFrom()}`, asPlayerAt(code)),
  address: async () => (await json<{ url: string | null }>(`address?${whereFrom()}`)).url,
  async wifi(open) {
    const change = { method: open ? "PUT" : "DELETE" };
    const request = { ...(open !== undefined && change), ...bearing(launcher.get().secret) };
    return (await json<{ open: boolean }>("wifi", request)).open;
  },
  classes: {
    open: (request) => json("classes", { ...post(request), ...DEALING }),
    limits: () => json("limits"),
    connect: (code, listener) => new Socket(code, listener, "classes"),
    status: (code, token) => json(`classes/${code}`, bearing(token)),
    report: (code, token) => json(`classes/${code}/report`, bearing(token)),
    invitation: (code, token) => json(`classes/${code}/invitation?${whereFrom()}`, bearing(token)),
    delete: (code, token) => call(`classes/${code}`, { method: "DELETE", ...bearing(token) }),
  },
};
