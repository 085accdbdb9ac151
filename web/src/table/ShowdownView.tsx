import type { ComponentChildren } from "preact";
import type { GrownMeld, Showdown } from "../lib/wire";
import { formatted, type Said, type Saying, say, t } from "../lib/words";
import { type Card, pointsOf } from "../ui/cards/card";
import { Fan } from "../ui/cards/Fan";
import { Words } from "../ui/Words";
import { FittedFans } from "./FittedFans";
import { headline, nameOf } from "./narrate";
import type { Names, Side } from "./scene";
import "./showdown.css";

interface Props {
  showdown: Showdown;
  names: Names;
  plates?: ComponentChildren[];
  watching: boolean;
  /** False for a moment at first, so that the lay-offs are seen to move across. */
  laidOff: boolean;
  footnote?: Said;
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
          <small>{meld.laid.length > 0 && t("table-laid-off", { count: meld.laid.length })}</small>
        </div>
      ))}
      {loose.length > 0 && (
        <div class="open-group loose">
          <Fan cards={loose} lit={lit} travels />
          <small>
            {loose.length > 1 && loose.length < 8 && `${points.join("+")} = `}
            <b>{formatted(total)}</b>
          </small>
        </div>
      )}
    </FittedFans>
  );
}

const BONUSES = {
  gin: say("table-gin-bonus"),
  big_gin: say("table-big-gin-bonus"),
  undercut: say("table-undercut-bonus"),
};

function Sum({ showdown, names, watching, lit, footnote }: Props) {
  const { kind, winner, knocker, bonus, multiplier } = showdown;
  const loser = (1 - winner) as Side;
  const deadwood = (side: Side) =>
    formatted((side === knocker ? showdown.knockerHand : showdown.defenderHand).deadwood);
  const whose = (side: Side) =>
    watching
      ? say("table-named-deadwood", { name: names[side] })
      : say(side === 0 ? "table-your-deadwood" : "table-their-deadwood");
  const isWon = winner === 0 && !watching;
  const part = (sign: string, figure: string, label: Saying) => (
    <span class="figure">
      <b>
        {sign && <span class="sign">{sign} </span>}
        {figure}
      </b>{" "}
      <Words as="small" said={label} />{" "}
    </span>
  );
  return (
    <div class={`sum paper ${isWon ? "won" : ""} ${lit.includes("sum") ? "lit" : ""}`}>
      <div class="abreast apart outcome">
        <Words as="h2" said={headline(showdown, names, watching)} plain />
        <p class="scored">
          <b>{formatted(showdown.points)}</b>{" "}
          <small>{t("table-points", { points: showdown.points })}</small>
        </p>
      </div>
      <p class="arithmetic">
        {part("", deadwood(loser), whose(loser))}
        {(kind === "knock" || kind === "undercut") && part("−", deadwood(winner), whose(winner))}
        {bonus > 0 && kind !== "knock" && part("+", formatted(bonus), BONUSES[kind])}
        {multiplier > 1 &&
          part("", t("table-all-times", { times: multiplier }), say("table-spade-upcard"))}
      </p>
      {footnote && <Words as="p" class="footnote" said={footnote} />}
    </div>
  );
}

export function ShowdownView(props: Props) {
  const { showdown, names, watching, laidOff, lit } = props;
  const plain = (melds: Card[][]) => melds.map((cards) => ({ cards, laid: [] }));
  const waiting = laidOff ? [] : showdown.melds.flatMap((meld) => meld.laid);
  const hand = (side: Side) => {
    const title =
      side === 0 && !watching
        ? t("table-your-hand")
        : (props.plates?.[side] ?? nameOf(side, names));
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
