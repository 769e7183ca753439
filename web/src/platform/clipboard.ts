/** Copies text, also over plain http, where there is no `navigator.clipboard`. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    // All that is outside the topmost dialog is inert, and cannot be selected.
    const parent = [...document.querySelectorAll("dialog")].pop() ?? document.body;
    const field = parent.appendChild(document.createElement("textarea"));
    Object.assign(field, { value: text, readOnly: true, className: "unseen" });
    field.select();
    field.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return copied;
  }
}
