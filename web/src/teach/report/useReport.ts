import { useState } from "preact/hooks";
import { type ApiError, isNoSuchTable } from "../../backend/backend.ts";
import { classReport } from "../../backend/classes/requests.ts";
import { explain } from "../../backend/explain.ts";
import { t } from "../../platform/words.ts";
import type { ClassReport } from "../../protocol.gen.ts";
import { usePolling } from "../../ui/usePolling.ts";

const REFRESH_MS = 10_000;

/** The usual sentences for these speak of a table and a seat. */
export function explainForClass(error: ApiError): string {
  if (error.code === "table_damaged") return t("report.damaged");
  if (error.code === "bad_token") return t("report.withdrawn");
  return isNoSuchTable(error) ? t("report.gone") : explain(error);
}

/** The report, kept fresh: a pupil may be removed even after the end. If the server is lost, the last one stays. */
export function useReport(code: string) {
  const [report, setReport] = useState<ClassReport>();
  const [problem, setProblem] = useState("");
  async function load() {
    try {
      setReport(await classReport(code));
      setProblem("");
    } catch (error) {
      setProblem(explainForClass(error as ApiError));
    }
  }
  usePolling(load, REFRESH_MS, [code]);
  return { report, problem };
}
