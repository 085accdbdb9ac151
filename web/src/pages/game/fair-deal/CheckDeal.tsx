import { useState } from "preact/hooks";
import { useCall } from "../../../lib/backend/api";
import type { ListedDeal, Revealed } from "../../../lib/wire";
import { Alert } from "../../../ui/Alert";
import { Fan } from "../../../ui/cards/Fan";
import { Dialog } from "../../../ui/Dialog";
import { Select } from "../../../ui/Fields";
import { Icon } from "../../../ui/Icon";
import type { Board, Snapshot } from "../connection/snapshot";
import { lineOf, matchWords } from "../score-sheet/netted";
import { noteOf } from "./notes";
import { verdicts } from "./verdicts";
import "./fairness.css";

/** The deck as these rules dealt it. */
function partsOf({ hands: [first, dealers], upcard, stock }: Revealed): [string, string[]][] {
  const hasEleven = first.length > dealers.length;
  const turned = hasEleven ? "Turned up to set the limit: card 22" : "The upcard: card 21";
  return [
    [`The non-dealer’s hand: cards 1 to 10${hasEleven ? ", and 21" : ""}`, first],
    ["The dealer’s hand: cards 11 to 20", dealers],
    [turned, upcard ? [upcard] : []],
    ["The stock, from the top", stock],
  ];
}

type Deal = Pick<Board, "number" | "fingerprint" | "revealed">;

function Findings({ id, deal }: { id: string; deal: Deal }) {
  const { revealed } = deal;
  const note = noteOf(id, deal.number);
  const wasLeftOut = !!note && !!revealed && !revealed.seeds.includes(note.seed);
  const found = revealed ? verdicts(deal.fingerprint, revealed, note) : [];
  return (
    <>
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
              This browser has no note of this deal, so it can only check the server’s account of
              it.
            </p>
          )}
        </>
      )}
      <details class="deal-facts">
        <summary>{revealed ? "The numbers and the deck" : "The fingerprint"}</summary>
        <dl>
          <dt>Fingerprint (SHA-256)</dt>
          <dd>{deal.fingerprint}</dd>
          {revealed?.seeds.map((seed, index) => (
            <>
              <dt>
                {index === 0 ? "The server’s" : seed === note?.seed ? "Your" : "A player’s"} number
              </dt>
              <dd>{seed}</dd>
            </>
          ))}
          {revealed &&
            partsOf(revealed)
              .filter(([, cards]) => cards.length > 0)
              .map(([label, cards]) => (
                <>
                  <dt>{label}</dt>
                  <dd>
                    <Fan cards={cards} />
                  </dd>
                </>
              ))}
        </dl>
      </details>
    </>
  );
}

function PastDeal({ id, number }: { id: string; number: number }) {
  const { data, error } = useCall("tables.deal", { code: id, number });
  return data ? <Findings id={id} deal={data} /> : <Alert text={error} />;
}

function dealName(table: Snapshot, { number, players }: ListedDeal): string {
  const round = `${table.standings.length ? "Deal" : "Round"} ${lineOf(table, number) + 1}`;
  return table.seats.length > 2 ? `${round}: ${matchWords(table, players, "and")}` : round;
}

interface Props {
  table: Snapshot;
  board: Board;
  onClose: () => void;
}

/** Opens at the round on show if that has ended, and otherwise at one's last. */
export function CheckDeal({ table, board, onClose }: Props) {
  const { data, error } = useCall("tables.deals", { code: table.code });
  const [chosen, choose] = useState<number>();
  const past = data?.filter(({ number }) => number !== board.number) ?? [];
  const last = past.findLast(({ players }) => players.includes(table.you ?? -1)) ?? past.at(-1);
  const number = chosen ?? (board.revealed ? board : (last ?? board)).number;
  const rounds = [...past, board]
    .sort((a, b) => b.number - a.number)
    .map((deal): [number, string] => [
      deal.number,
      dealName(table, deal) + (deal === board && !board.revealed ? " (in play)" : ""),
    ]);
  return (
    <Dialog title="Check this deal" onClose={onClose}>
      <p>
        Before each deal, the server picks a secret number and publishes its fingerprint. Then every
        player’s browser adds a number of its own. Together they fix the shuffle, so nobody can
        choose the cards: not the players, and not us.
      </p>
      <Alert text={error} />
      {past.length > 0 && (
        <Select label="Which round" options={rounds} value={number} onChange={choose} />
      )}
      {number === board.number ? (
        <Findings id={table.code} deal={board} />
      ) : (
        <PastDeal key={number} id={table.code} number={number} />
      )}
    </Dialog>
  );
}
