import { useState } from "preact/hooks";
import { useCall } from "../../../lib/backend/api";
import type { ListedDeal, Revealed } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Fan } from "../../../ui/cards/Fan";
import { Dialog } from "../../../ui/Dialog";
import { Select } from "../../../ui/Fields";
import { Icon } from "../../../ui/Icon";
import { Words } from "../../../ui/Words";
import { type Board, type Snapshot, seatName } from "../connection/snapshot";
import { lineOf } from "../score-sheet/netted";
import { noteOf } from "./notes";
import { finding, ownSeed, verdicts } from "./verdicts";
import "./fairness.css";

/** The deck as these rules dealt it. */
function partsOf({ hands: [first, dealers], upcard, stock }: Revealed): [string, string[]][] {
  const eleven = first.length > dealers.length;
  return [
    [t("fair-deal-first-hand", { eleven }), first],
    [t("fair-deal-dealers-hand"), dealers],
    [t("fair-deal-upcard", { eleven }), upcard ? [upcard] : []],
    [t("fair-deal-stock"), stock],
  ];
}

type Deal = Pick<Board, "number" | "fingerprint" | "revealed">;

function Findings({ id, deal }: { id: string; deal: Deal }) {
  const { revealed } = deal;
  const note = noteOf(id, deal.number);
  const own = revealed && ownSeed(revealed.seeds, note);
  const found = revealed ? verdicts(deal.fingerprint, revealed, note) : [];
  return (
    <>
      {!revealed && <p class="quiet">{t("fair-deal-not-yet")}</p>}
      {revealed && (
        <>
          <h3>{t(finding(found, revealed.seeds, note))}</h3>
          <ul class="verdicts">
            {found.map(({ claim, holds }) => (
              <li key={claim.id} class={holds ? "" : "error"}>
                <Icon name={holds ? "check" : "close"} />
                {holds ? t(claim) : t("fair-deal-untrue", { claim })}
              </li>
            ))}
          </ul>
          {note?.seed && !own && <p class="caution">{t("fair-deal-left-out")}</p>}
          {note && !note.seed && <p class="quiet">{t("fair-deal-other-device")}</p>}
          {!note && <p class="quiet">{t("fair-deal-no-note")}</p>}
        </>
      )}
      <details class="deal-facts">
        <summary>{revealed ? t("fair-deal-numbers") : t("fair-deal-fingerprint")}</summary>
        <dl>
          <dt>{t("fair-deal-sha")}</dt>
          <dd translate={false}>{deal.fingerprint}</dd>
          {revealed?.seeds.map((seed, index) => (
            <>
              <dt>
                {t("fair-deal-number", {
                  whose: index === 0 ? "site" : seed === own ? "own" : "other",
                })}
              </dt>
              <dd translate={false}>{seed}</dd>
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

function dealName(table: Snapshot, deal: ListedDeal): string {
  const number = lineOf(table, deal.number) + 1;
  const players = deal.players.map((seat) => seatName(table, seat));
  return t(table.seats.length > 2 ? "fair-deal-round-between" : "fair-deal-round", {
    number,
    players,
    overlap: table.standings.length > 0,
  });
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
      deal === board && !board.revealed
        ? t("fair-deal-in-play", { round: dealName(table, deal) })
        : dealName(table, deal),
    ]);
  return (
    <Dialog title={t("fair-deal-title")} onClose={onClose}>
      <Words as="p" id="fair-deal-how" />
      {table.slow && <p class="quiet">{t("fair-deal-ahead")}</p>}
      <Alert text={error} />
      {past.length > 0 && (
        <Select label={t("fair-deal-which")} options={rounds} value={number} onChange={choose} />
      )}
      {number === board.number ? (
        <Findings id={table.code} deal={board} />
      ) : (
        <PastDeal key={number} id={table.code} number={number} />
      )}
    </Dialog>
  );
}
