import { backend } from "../../backend/backend.ts";
import type { PuzzleOrder } from "../../protocol.gen.ts";
import { pieceAddress, type StepProps } from "../desk/pieces.ts";
import { Puzzles } from "./Puzzles.tsx";

export default function ProjectPiece({ piece: { id, questions, chosen } }: StepProps) {
  const load = () => backend.puzzles({ questions } as PuzzleOrder);
  return <Puzzles key={id} load={load} straight={chosen.straight} home={pieceAddress(id)} />;
}
