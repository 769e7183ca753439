// The local backend, whose code is fetched when it is first asked, and so is not in the first load.

import { takeNewerPage } from "../../platform/newerPage.ts";
import { ApiError, type Backend, type Connection, type Listener } from "../backend.ts";

const local = () =>
  import("./local.ts").then(
    (module) => module.local,
    () => {
      takeNewerPage();
      throw new ApiError("download_failed");
    },
  );

function connect(code: string, listener: Listener): Connection {
  let connection: Connection | undefined;
  let closed = false;
  local().then(
    (backend) => {
      if (!closed) connection = backend.connect(code, listener);
    },
    () => closed || listener.lost("download_failed"),
  );
  return {
    send: (command) => connection?.send(command) ?? false,
    // A browser remembers a failed import.
    reopen: () => (connection ? connection.reopen?.() : location.reload()),
    close() {
      closed = true;
      connection?.close();
    },
  };
}

type Question = Exclude<keyof Backend, "connect" | "wifi" | "classes">;

const passOn = <Name extends Question>(name: Name) =>
  (async (...args: unknown[]) => Reflect.apply((await local())[name], null, args)) as Backend[Name];

export const later: Backend = {
  connect,
  createTable: passOn("createTable"),
  record: passOn("record"),
  recordOf: passOn("recordOf"),
  seat: passOn("seat"),
  deleteTable: passOn("deleteTable"),
  cards: passOn("cards"),
  dailyCard: passOn("dailyCard"),
  puzzles: passOn("puzzles"),
  readDeck: passOn("readDeck"),
  pdf: passOn("pdf"),
  preview: passOn("preview"),
  invitation: passOn("invitation"),
  address: passOn("address"),
};
