import { useEffect, useState } from "preact/hooks";
import { dateOf } from "./days.ts";

/** The player's date, which moves on while the page is open or asleep. */
export function useToday(): string {
  const [today, setToday] = useState(() => dateOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dateOf(new Date())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}
