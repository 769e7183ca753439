import type { Stored } from "../platform/storage/index.ts";

/** Every kind of value that a profile owns. */
export let declarations: () => Promise<Stored[]>;

/** The areas that declare a profile's values lie above this one, so the page's start names them. */
export function listDeclarationsWith(list: typeof declarations): void {
  declarations = list;
}
