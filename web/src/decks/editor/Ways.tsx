import { HAS_SERVER } from "../../platform/edition.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";

const WAYS = [
  ["together", "people"],
  ["apart", "devices"],
  ["bots", "bot"],
] as const;

export function Ways({ onPick }: { onPick(way: string): void }) {
  return (
    <div class="stack">
      {WAYS.map(([way, icon]) => (
        <Button key={way} icon={icon} onClick={() => onPick(way)}>
          {t(way === "apart" && !HAS_SERVER ? "way.challenge" : `way.${way}`)}
        </Button>
      ))}
    </div>
  );
}
