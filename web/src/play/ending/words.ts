import { t } from "../../platform/words.ts";

/** "2nd place". */
export const ordinal = (place: number) => t(`place.${place as 1 | 2 | 3 | 4 | 5 | 6}`);
