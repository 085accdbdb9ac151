import { say } from "../../lib/words";
import { Words } from "../../ui/Words";
import { addedUp, type Group, Picture } from "./Picture";
import WORKED from "./worked.json";

const isSet = (meld: string) => meld.split(" ").every((card) => card[0] === meld[0]);

const laidOut = ({ melds, loose }: { melds: string[]; loose: string }): Group[] => [
  ...melds.map((meld): Group => [meld, say(isSet(meld) ? "rulebook-set" : "rulebook-run")]),
  addedUp(loose),
];

/** A round, scored step by step. `tests/lessons/test_rules_page.py` holds its figures to the rules. */
export function WorkedRound({ ending }: { ending: keyof typeof WORKED }) {
  const { knocker, defender, laidOff, left, bonus, points } = WORKED[ending];
  const cards = laidOff.map(({ card }) => card);
  const longer = laidOff.map(({ card, meld }): Group => [meld, say("rulebook-laid-off"), card]);
  return (
    <>
      <Words as="p" id="rulebook-you-knock" facts={{ deadwood: knocker.deadwood }} />
      <Picture groups={laidOut(knocker)} />
      <Words as="p" id="rulebook-they-hold" facts={{ deadwood: defender.deadwood }} />
      <Picture groups={laidOut(defender)} />
      <Words as="p" id="rulebook-they-lay-off" facts={{ cards, deadwood: left.deadwood }} />
      <Picture groups={[...longer, addedUp(left.loose)]} />
      <Words
        as="p"
        id={ending === "knock" ? "rulebook-you-score" : "rulebook-they-score"}
        facts={{ yours: knocker.deadwood, theirs: left.deadwood, bonus, points }}
      />
    </>
  );
}
