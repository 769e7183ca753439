import * as v from "valibot";
import { storedValue } from "../platform/storage/index.ts";

/** Which of the server's addresses to give guests. The server ignores one that it no longer has. */
export const chosenNetwork = storedValue({
  key: "network",
  owner: "device",
  schema: v.object({ address: v.string() }),
  initial: { address: "" },
});

/** Given to the browser that Miroir opens as it starts, and good until it stops. */
export const launcher = storedValue({
  key: "launcher",
  owner: "device",
  schema: v.object({ secret: v.string() }),
  initial: { secret: "" },
});

/** Any other address shows that the server can be reached from a network. */
export const isServersComputer = () => /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);

export const isWindows = () => navigator.userAgent.includes("Windows");
