import { Fan } from "../cards/Fan";
import type { Board } from "../game/picture";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import "./fairness.css";
import { noteOf } from "./notes";
import { verdicts } from "./verdicts";

const PARTS = [
  ["The first player’s hand", 0, 10],
  ["The dealer’s hand", 10, 20],
  ["The upcard, then the stock from the top", 20, 52],
] as const;

export function CheckDeal({
  id,
  board,
  onClose,
}: {
  id: string;
  board: Board;
  onClose: () => void;
}) {
  const { revealed } = board;
  const note = noteOf(id, board.number);
  const wasLeftOut = !!note && !!revealed && !revealed.seeds.includes(note.seed);
  const found = revealed ? verdicts(board.fingerprint, revealed, note) : [];
  return (
    <Dialog title="Check this deal" onClose={onClose}>
      <p>
        Before each deal, the server picks a secret number and publishes its fingerprint. Then every
        player’s browser adds a number of its own. Together they fix the shuffle, so nobody can
        choose the cards: not the players, and not us.
      </p>
      {!revealed && (
        <p class="quiet">When this round ends, the numbers are revealed and checked here.</p>
      )}
      {revealed && (
        <>
          <h3>
            {found.every((each) => each.holds)
              ? wasLeftOut
                ? "This deal adds up, but without your number"
                : "This deal was fair"
              : "This deal fails the check"}
          </h3>
          <ul class="verdicts">
            {found.map(({ claim, holds }) => (
              <li key={claim} class={holds ? "" : "error"}>
                <Icon name={holds ? "check" : "close"} />
                {holds ? claim : `Not true: ${claim}`}
              </li>
            ))}
          </ul>
          {wasLeftOut && (
            <p class="caution">
              This browser’s number was not used. That is expected only if your other device, or a
              stand-in, answered first.
            </p>
          )}
          {!note && (
            <p class="quiet">
              This browser gave no number for this deal, so it can only check the server’s account
              of it.
            </p>
          )}
        </>
      )}
      <details class="deal-facts">
        <summary>{revealed ? "The numbers and the deck" : "The fingerprint"}</summary>
        <dl>
          <dt>Fingerprint (SHA-256)</dt>
          <dd>{board.fingerprint}</dd>
          {revealed?.seeds.map((seed, index) => (
            <>
              <dt>
                {index === 0 ? "The server’s" : seed === note?.seed ? "Your" : "A player’s"} number
              </dt>
              <dd>{seed}</dd>
            </>
          ))}
          {revealed &&
            PARTS.map(([label, from, to]) => (
              <>
                <dt>{label}</dt>
                <dd>
                  <Fan cards={revealed.deck.slice(from, to)} />
                </dd>
              </>
            ))}
        </dl>
      </details>
    </Dialog>
  );
}
