import type { FunctionComponent } from "preact";
import { FORMATS, PRESETS } from "../../features/rules-picker/descriptions";
import { type Saying, say, t } from "../../lib/words";
import { glossary } from "../../ui/glossary";
import { Words } from "../../ui/Words";
import { addedUp, Picture } from "./Picture";
import { WorkedRound } from "./WorkedRound";

function Definitions({ entries }: { entries: { name: string; meaning: Saying }[] }) {
  return (
    <dl class="definitions">
      {entries.map(({ name, meaning }) => (
        <div key={name}>
          <dt>{name}</dt>
          <Words as="dd" said={meaning} plain />
        </div>
      ))}
    </dl>
  );
}

const Melds = () => (
  <>
    <Words as="p" id="rulebook-melds-are" />
    <Picture
      groups={[
        ["7H 7D 7C", say("rulebook-a-set")],
        ["3S 4S 5S 6S", say("rulebook-a-run")],
        ["QH KH AH", say("rulebook-no-meld")],
      ]}
    />
    <Words as="p" id="rulebook-deadwood-is" />
    <Picture groups={[addedUp("2C 3D 9H KD")]} />
  </>
);

const Deal = () => (
  <>
    <Words as="p" id="rulebook-deal-cards" />
    <Words as="p" id="rulebook-deal-offer" />
  </>
);

const Turn = () => (
  <>
    <Words as="p" id="rulebook-turn-is" />
    <Words as="p" id="rulebook-turn-back" />
  </>
);

const Knocking = () => (
  <>
    <Words as="p" id="rulebook-knock-is" />
    <Words as="p" id="rulebook-lay-off-is" />
    <Picture groups={[["6S 7S 8S 9S TS", say("rulebook-lay-off-order"), "9S TS"]]} />
    <Words as="p" id="rulebook-gin-is" />
  </>
);

const Scoring = () => (
  <>
    <Definitions
      entries={[
        { name: t("rulebook-knock"), meaning: say("rulebook-knock-scores") },
        { name: t("rulebook-undercut"), meaning: say("rulebook-undercut-scores") },
        { name: t("rulebook-gin"), meaning: say("rulebook-gin-scores") },
        { name: t("rulebook-big-gin"), meaning: say("rulebook-big-gin-scores") },
        { name: t("rulebook-no-winner"), meaning: say("rulebook-no-winner-scores") },
      ]}
    />
    <Words as="p" id="rulebook-last-turn" />
  </>
);

const Variants = () => (
  <>
    <Words as="p" id="rulebook-variants-are" />
    <Definitions
      entries={Object.values({ ...PRESETS, ...FORMATS })
        .filter((each) => each !== PRESETS.standard && each !== FORMATS.duel)
        .map(({ label, note }) => ({ name: t(label), meaning: note }))}
    />
  </>
);

/** Each id is the fragment of an address, such as `/rules#scoring`. */
export const SECTIONS: [id: string, title: Saying, Body: FunctionComponent][] = [
  ["melds", say("rulebook-melds"), Melds],
  ["deal", say("rulebook-deal"), Deal],
  ["turn", say("rulebook-turn"), Turn],
  ["knocking", say("rulebook-knocking"), Knocking],
  ["scoring", say("rulebook-scoring"), Scoring],
  ["knock", say("rulebook-worked-knock"), () => <WorkedRound ending="knock" />],
  ["undercut", say("rulebook-worked-undercut"), () => <WorkedRound ending="undercut" />],
  ["variants", say("rulebook-variants"), Variants],
  ["glossary", say("rulebook-glossary"), () => <Definitions entries={glossary()} />],
];
