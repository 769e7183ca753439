const THIS_COMPUTER = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** A page's address as a friend can use it, or null if only this computer reaches it. */
export function forOthers(address: string | null): string | null {
  if (!address) return null;
  const { protocol, hostname, origin, pathname } = new URL(address);
  if (!protocol.startsWith("http") || THIS_COMPUTER.test(hostname)) return null;
  // A query is what some app added to the link that led here.
  return origin + pathname;
}
