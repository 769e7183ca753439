import { stored } from "../platform/stored.ts";

/** Which of the server's addresses to give guests. The server ignores one that it no longer has. */
export const chosenNetwork = stored("network", { address: "" });

/** Given to the browser that Miroir opens as it starts, and good until it stops. */
export const launcher = stored("launcher", { secret: "" });

/** Any other address shows that the server can be reached from a network. */
export const isServersComputer = () => /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);

export const isWindows = () => navigator.userAgent.includes("Windows");
