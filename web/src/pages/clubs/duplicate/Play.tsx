import type { DuplicatePlay, Layout, Move } from "../../../lib/wire";
import { say, t } from "../../../lib/words";
import { Fan } from "../../../ui/cards/Fan";
import { Words } from "../../../ui/Words";

export const cardsOf = ({ melds, loose }: Layout) => [...melds.flat(), ...loose];

/** A play that ended sooner than the other stays at its last turn. */
export const turnOf = ({ turns }: DuplicatePlay, turn: number) => turns[turn] ?? turns.at(-1);

function Hand({ hand, lit }: { hand: Layout; lit?: string[] }) {
  return (
    <div class="duplicate-hand">
      {hand.melds.map((meld) => (
        <Fan key={meld.join()} cards={meld} lit={lit} />
      ))}
      {hand.loose.length > 0 && (
        <span class="loose">
          <Fan cards={hand.loose} lit={lit} />
        </span>
      )}
    </div>
  );
}

/** The computer's draw and its discard make one sentence. */
function Moves({ moves, opponent }: { moves: Move[]; opponent: string }) {
  return moves.map(({ side, verb, card }, at) => {
    const facts = { verb, card: card ?? "" };
    if (side === 0)
      return <Words key={at} as="span" class="own" said={say("duplicate-own-move", facts)} />;
    if (verb !== "pass" && moves[at + 1]?.verb === "discard") return null;
    const before = moves[at - 1];
    const said =
      verb === "discard" && before?.side === 1
        ? say("duplicate-their-turn", {
            opponent,
            took: before.verb === "take",
            taken: before.card ?? "",
            card: facts.card,
          })
        : say("duplicate-their-move", { opponent, ...facts });
    return <Words key={at} as="span" said={said} />;
  });
}

interface Props {
  play: DuplicatePlay;
  turn: number;
  opponent: string;
  /** The cards of the play beside it. Any that are not among them are lit. */
  beside?: string[];
  showsTheirs: boolean;
}

/** One turn of one member's play: what was done, and the hand that it left. */
export function Play({ play, turn, opponent, beside, showsTheirs }: Props) {
  const shown = turnOf(play, turn);
  if (!shown) return null;
  const { moves, hand, theirs, top } = shown;
  const last = play.turns.length - 1;
  const { ending, points } = play;
  return (
    <>
      <p class="duplicate-moves">
        {turn === 0 && top && <Words as="span" id="duplicate-upcard" facts={{ top }} />}
        {turn > last ? (
          <span>{t("duplicate-already-over")}</span>
        ) : (
          <Moves moves={moves} opponent={opponent} />
        )}
      </p>
      <Hand hand={hand} lit={beside && cardsOf(hand).filter((card) => !beside.includes(card))} />
      <p class="row apart duplicate-count">
        {t("duplicate-deadwood", { deadwood: hand.deadwood })}
        {turn >= last && (
          <b class={points > 0 ? "won" : ""}>{t("duplicate-ending", { ending, points })}</b>
        )}
      </p>
      {showsTheirs && (
        <div class="duplicate-theirs">
          <p class="row apart duplicate-count">
            <span>{t("duplicate-their-cards", { opponent })}</span>
            {t("duplicate-deadwood", { deadwood: theirs.deadwood })}
          </p>
          <Hand hand={theirs} />
        </div>
      )}
    </>
  );
}
