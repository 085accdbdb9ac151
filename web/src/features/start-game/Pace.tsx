import type { Pace as Slow } from "../../lib/wire";
import { t } from "../../lib/words";
import { Choice } from "../../ui/Fields";
import "./pace.css";

/** Both limits are kept, so that changing one's mind about the pace loses neither. */
export interface Pace {
  isSlow: boolean;
  clock: number | null;
  days: Slow["days"];
}

interface Props {
  pace: Pace;
  onChange: (changes: Partial<Pace>) => void;
}

const CLOCKS = [null, 30, 60, 120];
const DAYS = [null, 1, 3, 7] as const;

/** As a new table asks for it. */
export const paceAsked = ({ isSlow, clock, days }: Pace) =>
  isSlow ? { slow: { days } } : { clock };

export function limitInWords({ isSlow, clock, days }: Pace) {
  if (isSlow) return days ? t("new-game-days-a-turn", { days }) : t("new-game-no-time-limit");
  return clock ? t("new-game-seconds-a-move", { seconds: clock }) : undefined;
}

export function PaceChoice({ pace, onChange }: Props) {
  return (
    <div class="pace">
      <Choice
        legend={t("new-game-pace")}
        options={[
          { value: false, label: t("new-game-live"), note: t("new-game-live-note") },
          { value: true, label: t("new-game-slow"), note: t("new-game-slow-note") },
        ]}
        value={pace.isSlow}
        onChange={(isSlow) => onChange({ isSlow })}
      />
    </div>
  );
}

/** A live game's clock, or a slow game's limit. */
export function LimitChoice({ pace, onChange }: Props) {
  return pace.isSlow ? (
    <Choice
      legend={t("new-game-limit")}
      options={DAYS.map((days) => ({
        value: days,
        label: days ? t("new-game-days", { days }) : t("new-game-no-clock"),
      }))}
      value={pace.days}
      onChange={(days) => onChange({ days })}
    />
  ) : (
    <Choice
      legend={t("new-game-clock")}
      options={CLOCKS.map((seconds) => ({
        value: seconds,
        label: seconds ? t("new-game-seconds", { seconds }) : t("new-game-no-clock"),
      }))}
      value={pace.clock}
      onChange={(clock) => onChange({ clock })}
    />
  );
}
