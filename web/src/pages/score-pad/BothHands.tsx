import { useState } from "preact/hooks";
import { CardPicker } from "../../features/card-picker/CardPicker";
import { useCall } from "../../lib/backend/api";
import { listed } from "../../lib/text";
import type { Layout, PadSetting } from "../../lib/wire";
import { LayoutView } from "../../table/LayoutView";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { type Card, pointsOf, pretty } from "../../ui/cards/card";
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
  const { data: ways = [], error } = useCall(
    "score_pad.settle_hands",
    asked ? { knocker, defender, spade, rules: rulesOf(setting) } : null,
  );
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
  const melds = showdown?.melds.map((meld) => meld.cards) ?? [];
  const laid = showdown?.melds.flatMap((meld) => meld.laid) ?? [];
  const hand = (place: number, layout?: Layout) => (
    <>
      <div class="row pad-hand-title pad-links">
        <h3>
          <bdi>{names[place]}</bdi>
          {layout && `: ${added(layout)}`}
        </h3>
        <button type="button" onClick={() => setPicking(place)}>
          Change<span class="unseen"> {names[place]}’s cards</span>
        </button>
      </div>
      {layout ? (
        <LayoutView layout={layout} laid={laid} />
      ) : (
        <Words text={hands[place]?.map(pretty).join(" ") ?? ""} />
      )}
    </>
  );
  return (
    <Dialog title="Both hands" onClose={onClose}>
      <div class="pad-hands">
        {hand(0, showdown && { ...showdown.knockerHand, melds })}
        {hand(1, showdown?.defenderHand)}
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
            <Button
              label={`${names[0]} laid them out another way (${way + 1} of ${ways.length})`}
              onClick={() => setWay((way + 1) % ways.length)}
            />
          )}
          <Button
            label="Use these counts"
            look="primary large"
            onClick={() =>
              onUse(
                [showdown.knockerHand.deadwood, showdown.defenderHand.deadwood],
                showdown.kind === "big_gin",
              )
            }
          />
        </>
      )}
    </Dialog>
  );
}
