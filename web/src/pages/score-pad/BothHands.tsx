import { useState } from "preact/hooks";
import { CardPicker } from "../../features/card-picker/CardPicker";
import { useCall } from "../../lib/backend/api";
import type { Layout, PadSetting } from "../../lib/wire";
import { formatted, say, t } from "../../lib/words";
import { LayoutView } from "../../table/LayoutView";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { type Card, pointsOf } from "../../ui/cards/card";
import { Dialog } from "../../ui/Dialog";
import { Words } from "../../ui/Words";
import { type Round, rulesOf } from "./pads";

const HAND_SIZE = 10;
type Hands = [knocker: Card[], other: Card[]];

interface Props {
  setting: PadSetting;
  /** The knocker's, and the other player's. */
  names: [string, string];
  spade: boolean;
  hands: Hands;
  onChange: (hands: Hands) => void;
  onUse: (counts: Round["counts"], big: boolean) => void;
  onClose: () => void;
}

const added = ({ loose, deadwood }: Layout) =>
  loose.length > 1
    ? `${loose.map((card) => formatted(pointsOf(card))).join(" + ")} = ${formatted(deadwood)}`
    : formatted(deadwood);

/** Settles a knock from the cards themselves, with the best lay-offs. */
export function BothHands({ setting, names, spade, hands, onChange, onUse, onClose }: Props) {
  const [knocker, defender] = [hands[0].join(" "), hands[1].join(" ")];
  const [picking, setPicking] = useState<0 | 1 | null>(knocker ? null : 0);
  const [way, setWay] = useState(0);
  // Big gin keeps the card that was drawn.
  const miscounted = hands.findIndex(
    ({ length }, place) => length !== HAND_SIZE && (place > 0 || length !== HAND_SIZE + 1),
  );
  const { data: ways = [], error } = useCall(
    "score_pad.settle_hands",
    picking === null && miscounted < 0
      ? { knocker, defender, spade, rules: rulesOf(setting) }
      : null,
  );
  const showdown = ways[way];

  if (picking !== null) {
    const isSecondNext = picking === 0 && !defender && hands[0].length >= HAND_SIZE;
    return (
      <CardPicker
        key={picking}
        title={t("pad-cards-of", { name: names[picking] })}
        cards={hands[picking]}
        elsewhere={hands[picking ? 0 : 1]}
        onChange={(chosen) => {
          onChange(picking ? [hands[0], chosen] : [chosen, hands[1]]);
          setWay(0);
        }}
        onClose={() => (knocker || defender ? setPicking(isSecondNext ? 1 : null) : onClose())}
      />
    );
  }
  const melds = showdown?.melds.map((meld) => meld.cards) ?? [];
  const laid = showdown?.melds.flatMap((meld) => meld.laid) ?? [];
  const hand = (place: 0 | 1, layout?: Layout) => {
    const [name, cards] = [names[place], hands[place]];
    return (
      <>
        <div class="row pad-hand-title pad-links">
          <h3>{layout ? t("pad-hand-sum", { name, sum: added(layout) }) : <bdi>{name}</bdi>}</h3>
          <button
            type="button"
            aria-label={t("pad-change-cards-of", { name })}
            onClick={() => setPicking(place)}
          >
            {t("pad-change-cards")}
          </button>
        </div>
        {layout ? (
          <LayoutView layout={layout} laid={laid} />
        ) : (
          <Words as="p" id="pad-hand" facts={{ cards }} />
        )}
      </>
    );
  };
  const defence = laid.length
    ? say("pad-lays-off", { name: names[1], cards: laid })
    : showdown?.knockerHand.deadwood
      ? say("pad-lays-off-nothing", { name: names[1] })
      : say("pad-no-lay-off-on-gin", { name: names[1] });
  return (
    <Dialog title={t("pad-both-hands")} staysOpen onClose={onClose}>
      <Alert
        text={
          miscounted < 0
            ? error
            : t("pad-miscounted", {
                name: names[miscounted] ?? "",
                count: hands[miscounted]?.length ?? 0,
              })
        }
      />
      <div class="pad-hands">
        {hand(0, showdown && { ...showdown.knockerHand, melds })}
        {hand(1, showdown?.defenderHand)}
      </div>
      {showdown && (
        <>
          <p role="status">
            <Words said={defence} />
          </p>
          {ways.length > 1 && (
            <Button
              label={t("pad-another-way", { name: names[0], way: way + 1, ways: ways.length })}
              onClick={() => setWay((way + 1) % ways.length)}
            />
          )}
          <Button
            label={t("pad-use-totals")}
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
