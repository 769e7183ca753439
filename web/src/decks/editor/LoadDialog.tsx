import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError, backend } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { isBackup } from "../../platform/backupFormat.ts";
import { go } from "../../platform/route.ts";
import { readDeckCode } from "../../platform/typed.ts";
import { t, type Word } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { nameOfFile } from "../file.ts";
import { addDeck, loadWarnings } from "./changes.ts";

// One byte past the reader's limit is enough for it to say what is wrong with any file.
const BYTES_SENT = 64 * 1024 + 1;
const EXAMPLE = ".YR.Y/.G.../...R./..BGB/RY.G.";

/** Python reads the file or the text, so that the page and `miroir score` always agree. */
export function LoadDialog({ onClose }: { onClose(): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const { run, busy, problem } = useTask(inWords);
  const isOpen = useRef(true);
  useLayoutEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  const load = (content: Blob, name: string) =>
    run(async () => {
      const bytes = await content
        .slice(0, BYTES_SENT)
        .arrayBuffer()
        .catch(() => Promise.reject(new ApiError("unreadable")));
      if (isBackup(await new Blob([bytes]).text())) throw new ApiError("backup");
      const { cards, warning } = await backend.readDeck(bytes);
      // Python may have taken a while to start, and closing the dialog means no.
      if (!isOpen.current) return;
      const id = addDeck({ name, cards });
      // The deck's own page tells of an empty card, for as long as there is one.
      if (warning && warning.code !== "empty_card") loadWarnings.set(id, inWords(warning));
      go(`#decks/${id}`);
    });
  const upload = async (field: HTMLInputElement) => {
    const file = field.files?.[0];
    if (file) await load(file, nameOfFile(file.name));
    // Or the same file, once mended, could not be chosen again.
    field.value = "";
  };
  const paste = () => {
    // A link to a server that is out of reach still holds its whole deck.
    const code = readDeckCode(text);
    if (code) go(`#deck/${code}`);
    else load(new Blob([text]), "");
  };
  return (
    <Dialog title={t("load.title")} onClose={onClose}>
      <div class="stack loader" aria-busy={busy}>
        <Button icon="upload" disabled={busy} onClick={() => picker.current?.click()}>
          {t("load.file")}
        </Button>
        <input type="file" hidden ref={picker} onChange={(event) => upload(event.currentTarget)} />
        <Problem>{problem}</Problem>
        <label class="field">
          <span>{t("load.paste")}</span>
          <textarea
            rows={5}
            wrap="off"
            autocapitalize="off"
            spellcheck={false}
            placeholder={EXAMPLE}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p class="hint">{t("load.hint")}</p>
        <Button kind="primary" disabled={busy} onClick={paste}>
          {t("load.read")}
        </Button>
      </div>
    </Dialog>
  );
}

function inWords({ code, params }: Pick<ApiError, "code" | "params">): string {
  const word = `deckFile.${code}` as Word;
  const sentence = t(word, params);
  return sentence === word ? explain(code) : sentence;
}
