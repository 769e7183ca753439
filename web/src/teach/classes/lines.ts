import { STRAIGHT } from "../../learn/sets/link.ts";
import type { ClassState } from "../../protocol.gen.ts";

/** The lines to offer, if not all twelve. */
export const linesOfClass = ({ settings }: ClassState) =>
  settings.straight ? STRAIGHT : undefined;
