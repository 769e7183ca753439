import type { ComponentProps } from "preact";
import { InSight } from "../../card/choosing/InSight.tsx";
import { MovableMirror } from "../../card/movable/MovableMirror.tsx";

/** The card with a mirror to try: the image, and never the sum. */
export default function TryMirror(props: ComponentProps<typeof MovableMirror>) {
  return (
    <>
      <MovableMirror {...props} />
      <InSight card={props.card} view={props.view} />
    </>
  );
}
