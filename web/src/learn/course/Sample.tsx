import type { Puzzle } from "../../protocol.gen.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { CHAPTERS, type ChapterName } from "./course.ts";

/** A chapter's first example, solved, as the picture of a choice. */
export function Sample({ chapter }: { chapter: ChapterName }) {
  const example = CHAPTERS.find(({ name }) => name === chapter)?.lesson[0] as Puzzle;
  return (
    <span class="course-sample" aria-hidden="true">
      <Thumbnail
        question={{ ...example, picture: undefined }}
        answer={example.answer}
        coloured={!!example.outline}
      />
    </span>
  );
}
