import { useId } from "preact/hooks";
import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { FORMATS } from "../../features/rules-picker/descriptions";
import { type Saying, say, t } from "../../lib/words";
import "./formats.css";

const PLAINLY: Record<string, Saying> = {
  cutthroat: say("new-game-cutthroat"),
  chouette: say("new-game-chouette"),
  partnership: say("new-game-partnership"),
  round_robin: say("new-game-round-robin"),
};
const MOST_LISTED = 3;

const forHowMany = (counts: number[]) =>
  counts.length > MOST_LISTED
    ? t("new-game-for-range", { least: Math.min(...counts), most: Math.max(...counts) })
    : t("new-game-for-counts", { counts });

interface Props {
  /** With the numbers of players that each takes, and the number to draw. */
  formats: { format: string; counts: number[]; players: number }[];
  value: string;
  onChange: (format: string) => void;
}

/** Each is named for who plays whom, with the game's own name under that. */
export function FormatPicker({ formats, value, onChange }: Props) {
  const name = useId();
  return (
    <fieldset>
      <legend class="unseen">{t("new-game-format")}</legend>
      <div class="covered formats">
        {formats.map(({ format, counts, players }) => {
          const { label = [], note = [] } = FORMATS[format] ?? {};
          const plainly = PLAINLY[format];
          return (
            <label key={format} class={format === value ? "chosen" : ""}>
              <FormatDiagram format={format} players={players} />
              <span>
                <b>{t(plainly ?? label)}</b>{" "}
                {plainly && <small>{[t(label), forHowMany(counts)].join(" · ")}</small>}{" "}
                <span>{t(note)}</span>
              </span>
              <input
                type="radio"
                name={name}
                checked={format === value}
                onChange={() => onChange(format)}
              />
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
