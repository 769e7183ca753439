/** As `toLocaleDateString`, which does not know that French writes "1er janvier". */
export function dateInWords(
  date: string | number,
  locale: string,
  options: Intl.DateTimeFormatOptions,
): string {
  const words = new Date(date).toLocaleDateString(locale, options);
  return /^fr\b/.test(locale) ? words.replace(/^1(?=\s)/, "1er") : words;
}
