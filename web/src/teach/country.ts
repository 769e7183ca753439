/** Such as "FR": from the first of the browser's languages that names a country. Empty if none does. */
export function countryOf(tags: readonly string[]): string {
  const [region = ""] = tags.flatMap((tag) => /-([a-z]{2})(?:-|$)/i.exec(tag)?.[1] ?? []);
  return region.toUpperCase();
}
