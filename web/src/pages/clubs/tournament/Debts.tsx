// A tournament's stakes. They are for members, and are never published.

import { amountInWords } from "../../../features/stakes/amounts";
import { WhoOwesWhom } from "../../../features/stakes/WhoOwesWhom";
import type { Stakes, TournamentView } from "../../../lib/wire";
import { signed, t } from "../../../lib/words";
import { Panel } from "../../../ui/Page";
import type { Printout } from "../pin-up/printouts";
import { nameOf } from "./tournament";

const rates = ({ game, point }: Stakes) =>
  t("tournament-stakes-were", { game: amountInWords(game), point: amountInWords(point) });

export function debtPrintouts({ bulletin, stakes, debts }: TournamentView): Printout[] {
  if (!stakes || !bulletin.isOver) return [];
  const headings = [t("tournament-payer"), t("tournament-payee"), t("tournament-amount")];
  const rows = debts.map(({ payer, payee, amount }) => [
    nameOf(bulletin, payer),
    nameOf(bulletin, payee),
    amount / 100,
  ]);
  return [{ title: t("tournament-who-owes"), headings, rows, note: rates(stakes) }];
}

export function Debts({ view: { bulletin, stakes, debts } }: { view: TournamentView }) {
  if (!stakes) return null;
  const balanceOf = (member: number) =>
    debts.reduce(
      (sum, { payer, payee, amount }) =>
        sum + (payee === member ? amount : payer === member ? -amount : 0),
      0,
    );
  return (
    <Panel title={t("tournament-who-owes")}>
      <WhoOwesWhom debts={debts} nameOf={(member) => nameOf(bulletin, member)}>
        <p class="quiet stakes-note">{rates(stakes)}</p>
        <details>
          <summary>{t("tournament-balances")}</summary>
          <ul class="debts">
            {bulletin.standings.map(({ member, name }) => (
              <li key={member} class="abreast apart">
                <bdi>{name}</bdi> <b>{signed(balanceOf(member) / 100, 2)}</b>
              </li>
            ))}
          </ul>
        </details>
      </WhoOwesWhom>
    </Panel>
  );
}
