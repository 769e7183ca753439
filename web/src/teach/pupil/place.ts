import type { ClassState, You } from "../../protocol.gen.ts";
import type { Pupil } from "./pupil.ts";

/** What each screen of a pupil who is in the class is given. */
export interface Place {
  pupil: Pupil;
  state: ClassState;
  you: You;
  profile: string;
  onLeave(): void;
}

/** The start of the slots of what they have in hand. */
export const slotOf = ({ pupil, you }: Place) => `class/${pupil.code}/${you.pupil}/`;
