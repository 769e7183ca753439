import { ask } from "./python.ts";
import { changeTable, readTable } from "./tables.ts";

/** Gives events to a table that is still only a server's record. Any other is left as it is. */
export async function adoptRecord(code: string): Promise<void> {
  const table = await readTable(code);
  if (!table?.record || table.events.length) return;
  const events = await ask<string[]>("adopt", [
    table.record,
    table.listed?.tokens,
    table.deck ?? [],
  ]);
  const written = await changeTable(code, (kept) =>
    kept?.epoch === table.epoch && !kept.events.length ? { ...kept, events } : undefined,
  );
  // Another tab has opened it meanwhile, or has loaded a later record.
  if (!written) await adoptRecord(code);
}
