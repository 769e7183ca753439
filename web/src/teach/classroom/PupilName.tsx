/** Where a long name is cut short, the number that tells two namesakes apart stays. */
export function PupilName({ name }: { name: string }) {
  const [, first = name, number] = name.match(/^(.+)( \d{1,2})$/) ?? [];
  return (
    <span class="class-name">
      <bdi class="cut">{first}</bdi>
      {number && <span>{number}</span>}
    </span>
  );
}
