import { useId } from "preact/hooks";
import { LEVELS } from "../../features/rules-picker/descriptions";
import type { Opponent } from "../../lib/wire";
import { Face } from "../../ui/Face";
import { Stage } from "./Lineup";
import "./ladder.css";

interface Props {
  ladder: Opponent[];
  value: string;
  onChange: (bot: string) => void;
}

const levelOf = ({ bot }: Opponent) => (LEVELS[bot] ? `${LEVELS[bot]} level` : "");

const introduced = (each: Opponent) => ({
  value: each.bot,
  picture: <Face bot={each.bot} />,
  label: each.name,
  mark: [`Computer, rated ${each.rating}`, levelOf(each)].filter(Boolean).join(" · "),
  note: (
    <>
      <strong>{each.habit}.</strong> {each.tip}
    </>
  ),
});

/** The computer players from the weakest up, with the chosen one introduced. */
export function LadderPicker({ ladder, value, onChange }: Props) {
  const name = useId();
  return (
    <fieldset class="ladder">
      <legend class="unseen">Computer players</legend>
      <Stage options={ladder.map(introduced)} value={value} />
      <div class="rungs">
        {ladder.map((each, rung) => (
          <label
            key={each.bot}
            class={each.bot === value ? "chosen" : ""}
            style={{ "--rung": rung }}
          >
            <Face bot={each.bot} />
            <b>{each.name}</b> <small>{each.rating}</small>
            <span class="unseen">{` ${levelOf(each)} ${each.habit}. ${each.tip}`}</span>
            <input
              type="radio"
              name={name}
              checked={each.bot === value}
              onChange={() => onChange(each.bot)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
