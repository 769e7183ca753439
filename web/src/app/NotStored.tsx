import { isAllStored } from "../platform/storage/index.ts";
import { t } from "../platform/words.ts";
import "./notStored.css";

/** The one warning, on every screen, while the browser refuses to store something. */
export const NotStored = () =>
  isAllStored() ? null : (
    <p class="not-stored" role="alert">
      {t("storage.refused")}
    </p>
  );
