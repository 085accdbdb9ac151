import type { Opponent } from "../../lib/wire";
import { t } from "../../lib/words";
import { Face } from "../../ui/Face";
import { Lineup } from "./Lineup";
import "./ladder.css";

interface Props {
  ladder: Opponent[];
  value: string;
  onChange: (bot: string) => void;
}

const introduced = (each: Opponent) => ({
  value: each.bot,
  picture: <Face bot={each.bot} />,
  label: each.name,
  mark: "",
  note: (
    <>
      <strong>{t(each.habit)}.</strong> {t(each.tip)}
    </>
  ),
  caption: (
    <>
      <small>{each.rating}</small>
      <span class="unseen">{` ${t(each.habit)}. ${t(each.tip)}`}</span>
    </>
  ),
});

/** The computer players from the weakest up, with the chosen one introduced. */
export function LadderPicker({ ladder, ...choice }: Props) {
  return <Lineup legend="Computer players" isLadder options={ladder.map(introduced)} {...choice} />;
}
