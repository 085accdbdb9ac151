import { amountInWords } from "../../features/stakes/amounts";
import { Debts, WhoOwesWhom } from "../../features/stakes/WhoOwesWhom";
import { useCall } from "../../lib/backend/api";
import type { PadHeading, ShownPad, Stakes } from "../../lib/wire";
import { say, t } from "../../lib/words";
import { PlayerTable } from "../../ui/PlayerTable";
import { tally } from "./pads";
import { namesOf } from "./words";

type Totals = ReturnType<typeof tally>;

function Owed({ pad, stakes, totals }: { pad: ShownPad; stakes: Stakes; totals: Totals }) {
  const { setting, scores } = pad;
  const { format } = setting;
  const nameOf = (player: number) => namesOf(setting)[player] ?? "";
  const hasEarlier = totals.forStakes > Number(scores.winners.length > 0);
  const balances = totals.players.map(({ balance }) => balance);
  const inAll = useCall("score_pad.settle_up", hasEarlier ? { balances } : null).data;
  const isShared = ["partnership", "chouette", "cutthroat"].includes(format);
  const terms = (
    <p class="quiet stakes-note">
      {t([
        say("pad-stakes-are", {
          point: amountInWords(stakes.point),
          game: amountInWords(stakes.game),
        }),
        ...(isShared ? [say("pad-stakes-shared", { format })] : []),
      ])}
    </p>
  );
  const earlier = inAll && (
    <>
      <p>{t("pad-stakes-tally", { games: totals.forStakes })}</p>
      <Debts debts={inAll} nameOf={nameOf} />
    </>
  );
  if (scores.sheets.every(({ winner }) => winner === null)) {
    return (
      <section class="stack tight">
        {terms}
        {earlier}
      </section>
    );
  }
  return (
    <section class="stack tight pad-stakes">
      <h2>{t("pad-who-owes")}</h2>
      <WhoOwesWhom debts={scores.debts} nameOf={nameOf}>
        {terms}
        {earlier}
      </WhoOwesWhom>
    </section>
  );
}

/** What this game comes to, with the others between the same people. */
export function Tally({ pad, others }: { pad: ShownPad; others: PadHeading[] }) {
  const { setting, scores } = pad;
  const [names, { stakes }] = [namesOf(setting), setting];
  // A game that went two ways was played once.
  const once = new Map(others.map((each) => [each.id, { ...each, names: namesOf(each) }]));
  once.delete(pad.id);
  const own = {
    ...scores,
    names,
    winners: [...scores.winners],
    balances: stakes ? scores.balances : null,
  };
  const totals = tally(names, [own, ...once.values()]);
  const { games, players } = totals;
  return (
    <>
      {stakes && <Owed pad={pad} stakes={stakes} totals={totals} />}
      {/* With this game alone, it would only repeat the totals. */}
      {games > Number(scores.winners.length > 0) && (
        <PlayerTable
          class="sheet pad-tally"
          caption={t("pad-tally", { games })}
          headings={[t("pad-games-won"), t("pad-points")]}
          rows={players.map(({ name, won, points }) => ({ name, figures: [won, points] }))}
        />
      )}
    </>
  );
}
