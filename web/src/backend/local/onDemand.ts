// Most visits to a server need no Python, so its page fetches this backend only when it is wanted.

import { ApiError, type Backend, type Connection, type Listener } from "../backend.ts";

export const loadLocal = (): Promise<Backend> =>
  import("./local.ts").then(
    ({ local }) => local,
    () => Promise.reject(new ApiError("download_failed")),
  );

export function connectLocally(code: string, listener: Listener): Connection {
  let connection: Connection | undefined;
  let isClosed = false;
  loadLocal().then(
    (local) => {
      if (!isClosed) connection = local.connect(code, listener);
    },
    () => listener.lost("download_failed"),
  );
  return {
    send: (command) => !!connection?.send(command),
    // A browser remembers a failed import.
    reopen: () => (connection ? connection.reopen?.() : location.reload()),
    close() {
      isClosed = true;
      connection?.close();
    },
  };
}
