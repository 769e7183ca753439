import { type Address, connected, STORE } from "./database.ts";

/** Each key and owner that has records. It skips from one to the next, however many each has. */
export function shelves(): Promise<{ key: string; owner: string }[]> {
  return connected(async (database) => {
    const found = [];
    let cursor = await database.transaction(STORE).store.openKeyCursor();
    while (cursor) {
      const [key, owner] = cursor.key as Address;
      found.push({ key, owner });
      cursor = await cursor.continue([key, owner, []]);
    }
    return found;
  }).catch(() => []);
}
