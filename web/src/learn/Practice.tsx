import type { ComponentType } from "preact";
import { currentProfile } from "../profile/profiles.ts";
import { CoursePuzzle } from "./course/CoursePuzzle.tsx";
import { Lesson } from "./course/Lesson.tsx";
import { ChapterSummary, Ending } from "./course/Summary.tsx";
import { Calendar } from "./daily/Calendar.tsx";
import { Daily } from "./daily/Daily.tsx";
import { Endless } from "./endless/Endless.tsx";
import { Hub } from "./Hub.tsx";
import { Mistakes } from "./Mistakes.tsx";
import "./practice.css";

const WAYS = new Map<string, ComponentType<{ detail?: string }>>([
  ["course", CoursePuzzle],
  ["lesson", Lesson],
  ["chapter", ChapterSummary],
  ["end", Ending],
  ["endless", Endless],
  ["daily", Daily],
  ["days", Calendar],
  ["mistakes", Mistakes],
]);

export default function Practice({ detail }: { detail: string }) {
  const [way = "", ...rest] = detail.split("/");
  const Screen = WAYS.get(way);
  if (!Screen) return <Hub />;
  // Another tab may hand the device to someone else.
  return <Screen key={currentProfile().id} detail={rest.join("/") || undefined} />;
}
