import { partName } from "./members.ts";

interface Props {
  name: string;
  players: { name: string }[];
  class: string;
}

/** A name over or under a column. What tells it from a similar name may take a second line. */
export function NarrowName({ name, players, class: whole }: Props) {
  const parts = partName(name, players);
  return (
    <bdi class={parts ? "parted" : whole} translate={false}>
      {parts?.map((part, index) => <span key={index}>{part}</span>) ?? name}
    </bdi>
  );
}
