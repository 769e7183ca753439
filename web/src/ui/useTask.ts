import { useState } from "preact/hooks";
import type { ApiError } from "../backend/backend.ts";
import { explain } from "../backend/explain.ts";

/** Runs one request at a time, and keeps the sentence that says why it failed. */
export function useTask(inWords: (error: ApiError) => string = explain) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  async function run(task: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem("");
    await task().catch((error) => setProblem(inWords(error)));
    setBusy(false);
  }
  return { run, busy, problem };
}
