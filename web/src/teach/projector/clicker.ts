import { isMainKey } from "../../ui/focus.ts";

// Clickers send one of these pairs.
const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACKWARD = ["PageUp", "ArrowLeft", "ArrowUp", "Backspace"];

export const isForward = (event: KeyboardEvent) => FORWARD.includes(event.key) || isMainKey(event);

export const isBackward = ({ key }: KeyboardEvent) => BACKWARD.includes(key);
