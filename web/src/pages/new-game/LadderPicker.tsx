import { LEVELS } from "../../features/rules-picker/descriptions";
import type { Opponent } from "../../lib/wire";
import { Face } from "../../ui/Face";
import { Lineup } from "./Lineup";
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
  caption: (
    <>
      <small>{each.rating}</small>
      <span class="unseen">{` ${levelOf(each)} ${each.habit}. ${each.tip}`}</span>
    </>
  ),
});

/** The computer players from the weakest up, with the chosen one introduced. */
export function LadderPicker({ ladder, ...choice }: Props) {
  return <Lineup legend="Computer players" isLadder options={ladder.map(introduced)} {...choice} />;
}
