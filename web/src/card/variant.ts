import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { WHOLE_GAME } from "../rules/variant.ts";

const context = createContext(WHOLE_GAME);

/** Every card, key and best line within keeps to the lines and colours of its `value`. */
export const WithVariant = context.Provider;
export const useVariant = () => useContext(context);
