/** The systems that the program to double-click is built for, with their names. */
export const SYSTEMS = { windows: "Windows", macos: "macOS", linux: "Linux" };
export type System = keyof typeof SYSTEMS;

/** Nothing for a phone, a tablet or a Chromebook, which cannot run the program. */
export function systemOf(userAgent: string, isTouchFirst: boolean): System | undefined {
  if (userAgent.includes("Windows")) return "windows";
  // An iPad says that it is a Mac, and a large Android tablet that it runs Linux.
  if (isTouchFirst) return undefined;
  if (userAgent.includes("Macintosh")) return "macos";
  return userAgent.includes("Linux x86_64") ? "linux" : undefined;
}
