import { useState } from "preact/hooks";
import { CardPicker } from "../../features/card-picker/CardPicker";
import { useAnswer } from "../../lib/backend/api";
import { listed } from "../../lib/text";
import type { Layout, PadSetting, Showdowns } from "../../lib/wire";
import { LayoutView } from "../../table/LayoutView";
import { Alert } from "../../ui/Alert";
import { type Card, pointsOf, pretty } from "../../ui/cards/card";
import { Fan } from "../../ui/cards/Fan";
import { Dialog } from "../../ui/Dialog";
import { Words } from "../../ui/Words";
import { type Round, rulesOf } from "./pads";

interface Props {
  setting: PadSetting;
  /** The knocker's, and the other player's. */
  names: [string, string];
  spade: boolean;
  onUse: (counts: Round["counts"], big: boolean) => void;
  onClose: () => void;
}

const added = ({ loose, deadwood }: Layout) =>
  loose.length > 1 ? `${loose.map(pointsOf).join(" + ")} = ${deadwood}` : `${deadwood}`;

/** Settles a knock from the cards themselves, with the best lay-offs. */
export function BothHands({ setting, names, spade, onUse, onClose }: Props) {
  const [hands, setHands] = useState<Card[][]>([[], []]);
  const [picking, setPicking] = useState<number | null>(0);
  const [way, setWay] = useState(0);
  const [knocker = "", defender = ""] = hands.map((hand) => hand.join(" "));
  const asked = picking === null && knocker && defender;
  const { data, error } = useAnswer<Showdowns>(
    "showdowns",
    asked ? { knocker, defender, spade, rules: rulesOf(setting) } : null,
  );
  const ways = data?.showdowns ?? [];
  const showdown = ways[way];

  if (picking !== null) {
    const cards = hands[picking] ?? [];
    return (
      <CardPicker
        key={picking}
        title={`${names[picking]}’s ten cards`}
        cards={cards}
        elsewhere={hands[1 - picking] ?? []}
        onChange={(chosen) => {
          setHands(hands.map((hand, each) => (each === picking ? chosen : hand)));
          setWay(0);
        }}
        onClose={() => (!knocker ? onClose() : setPicking(picking === 0 && !defender ? 1 : null))}
      />
    );
  }
  const laid = showdown?.melds.flatMap((meld) => meld.laid) ?? [];
  const heading = (place: number, layout?: Layout) => (
    <div class="pad-hand-title pad-links">
      <h3>
        <bdi>{names[place]}</bdi>
        {layout && `: ${added(layout)}`}
      </h3>
      <button type="button" onClick={() => setPicking(place)}>
        Change<span class="unseen"> {names[place]}’s cards</span>
      </button>
    </div>
  );
  return (
    <Dialog title="Both hands" onClose={onClose}>
      <div class="pad-hands">
        {heading(0, showdown?.knockerHand)}
        {showdown ? (
          <span class="layout-view">
            {showdown.melds.map(({ cards, laid: raised }) => (
              <Fan key={cards.join()} cards={cards} raised={raised} />
            ))}
            <span class="loose">
              <Fan cards={showdown.knockerHand.loose} />
            </span>
          </span>
        ) : (
          <Words text={hands[0]?.map(pretty).join(" ") ?? ""} />
        )}
        {heading(1, showdown?.defenderHand)}
        {showdown ? (
          <LayoutView layout={showdown.defenderHand} />
        ) : (
          <Words text={hands[1]?.map(pretty).join(" ") ?? ""} />
        )}
      </div>
      <Alert text={error} />
      {showdown && (
        <>
          <p role="status">
            <bdi>{names[1]}</bdi>{" "}
            <Words
              plain
              text={
                laid.length
                  ? `lays off ${listed(laid.map(pretty))}.`
                  : showdown.knockerHand.deadwood
                    ? "has nothing that helps to lay off."
                    : "may not lay off on gin."
              }
            />
          </p>
          {ways.length > 1 && (
            <button type="button" class="button" onClick={() => setWay((way + 1) % ways.length)}>
              {`${names[0]} laid them out another way (${way + 1} of ${ways.length})`}
            </button>
          )}
          <button
            type="button"
            class="button primary large"
            onClick={() =>
              onUse(
                [showdown.knockerHand.deadwood, showdown.defenderHand.deadwood],
                showdown.kind === "big_gin",
              )
            }
          >
            Use these counts
          </button>
        </>
      )}
    </Dialog>
  );
}
