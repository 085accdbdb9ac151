import type { ComponentChildren } from "preact";
import type { GrownMeld, Showdown } from "../lib/wire";
import { type Card, pointsOf } from "../ui/cards/card";
import { Fan } from "../ui/cards/Fan";
import { Term, Words } from "../ui/Words";
import { FittedFans } from "./FittedFans";
import { headline, owner } from "./narrate";
import type { Names, Side } from "./scene";
import "./showdown.css";

interface Props {
  showdown: Showdown;
  names: Names;
  plates?: ComponentChildren[];
  watching: boolean;
  /** False for a moment at first, so that the lay-offs are seen to move across. */
  laidOff: boolean;
  lit: readonly string[];
}

interface HandProps {
  title: ComponentChildren;
  melds: GrownMeld[];
  loose: Card[];
  lit: readonly string[];
}

function OpenHand({ title, melds, loose, lit }: HandProps) {
  const points = loose.map(pointsOf);
  const total = points.reduce((sum, each) => sum + each, 0);
  const sizes = [...melds.map((meld) => meld.cards.length), loose.length].filter(Boolean);
  return (
    <FittedFans class="open-hand" title={title} sizes={sizes} trim={{ width: 10, height: 26 }}>
      {melds.map((meld) => (
        <div key={meld.cards.find((card) => !meld.laid.includes(card))} class="open-group">
          <Fan cards={meld.cards} raised={meld.laid} lit={lit} travels />
          <small>{meld.laid.length > 0 && `${meld.laid.length} laid off`}</small>
        </div>
      ))}
      {loose.length > 0 && (
        <div class="open-group loose">
          <Fan cards={loose} lit={lit} travels />
          <small>
            {loose.length > 1 && loose.length < 8 && `${points.join("+")} = `}
            <b>{total}</b>
          </small>
        </div>
      )}
    </FittedFans>
  );
}

function Sum({ showdown, names, watching, lit }: Props) {
  const { kind, winner, knocker, bonus, multiplier } = showdown;
  const loser = (1 - winner) as Side;
  const deadwood = (side: Side) =>
    (side === knocker ? showdown.knockerHand : showdown.defenderHand).deadwood;
  const whose = (side: Side) => owner(side, names, watching);
  const bonusName = kind.replace("_", " ");
  const isWon = winner === 0 && !watching;
  const part = (sign: string, value: number, label: ComponentChildren) => (
    <span class="figure">
      <b>
        {sign && <span class="sign">{sign} </span>}
        {value}
      </b>{" "}
      <small>{label}</small>{" "}
    </span>
  );
  return (
    <div class={`sum paper ${isWon ? "won" : ""} ${lit.includes("sum") ? "lit" : ""}`}>
      <div class="abreast apart outcome">
        <Words as="h2" text={headline(showdown, names, watching)} plain />
        <p class="scored">
          <b>{showdown.points}</b> <small>{showdown.points === 1 ? "point" : "points"}</small>
        </p>
      </div>
      <p class="arithmetic">
        {part("", deadwood(loser), `${whose(loser)} deadwood`)}
        {(kind === "knock" || kind === "undercut") &&
          part("−", deadwood(winner), `${whose(winner)} deadwood`)}
        {bonus > 0 && part("+", bonus, <Term term={bonusName}>{bonusName} bonus</Term>)}
        {multiplier > 1 && part("all ×", multiplier, "spade upcard")}
      </p>
    </div>
  );
}

export function ShowdownView(props: Props) {
  const { showdown, names, watching, laidOff, lit } = props;
  const plain = (melds: Card[][]) => melds.map((cards) => ({ cards, laid: [] }));
  const waiting = laidOff ? [] : showdown.melds.flatMap((meld) => meld.laid);
  const hand = (side: Side) => {
    const title = side === 0 && !watching ? "Your hand" : (props.plates?.[side] ?? names[side]);
    const knocked = side === showdown.knocker;
    const { melds, loose } = knocked ? showdown.knockerHand : showdown.defenderHand;
    return (
      <OpenHand
        title={title}
        melds={knocked && laidOff ? showdown.melds : plain(melds)}
        loose={knocked ? loose : [...loose, ...waiting]}
        lit={lit}
      />
    );
  };
  return (
    <div class="showdown">
      {hand(1)}
      <Sum {...props} />
      {hand(0)}
    </div>
  );
}
