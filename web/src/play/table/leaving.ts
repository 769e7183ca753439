import { effect } from "@preact/signals";
import { ApiError } from "../../backend/backend.ts";
import { NO_OPENING } from "./opening.ts";
import { Table } from "./table.ts";

/** Gets up from this device's seats at a table that is not on the screen. Safe to repeat. */
export function giveUpSeats(code: string): Promise<void> {
  const table = new Table(code, NO_OPENING);
  let stop = () => {};
  const left = new Promise<void>((resolve, reject) => {
    stop = effect(() => {
      const { state, seats, trouble, moves } = table;
      if (table.gone || table.damaged || state?.phase === "over") resolve();
      else if (trouble) reject(new ApiError(trouble.code));
      else if (table.wasCutOff) reject(new ApiError("offline"));
      else if (table.ready && !seats.length) resolve();
      else if (table.ready && !moves.leaving.size) table.leave();
    });
  });
  return left.finally(() => {
    stop();
    table.close();
  });
}
