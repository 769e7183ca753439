const THIS_COMPUTER = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** A page's address as a friend can use it, or null if only this computer reaches it. */
export function forOthers(address: string | null): string | null {
  if (!address) return null;
  const { hostname, origin, pathname } = new URL(address);
  // A query is what some app added to the link that led here.
  return THIS_COMPUTER.test(hostname) ? null : origin + pathname;
}
