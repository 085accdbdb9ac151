// The big screen's lists.

import type { FixtureView, TournamentBulletin } from "../../../lib/wire";
import { listed, signed, t } from "../../../lib/words";
import { Board, emsFor } from "./Board";
import { byName, isSettled, namesIn, placeAt, seatsOf } from "./reading";

interface Props {
  bulletin: TournamentBulletin;
}

export function CheckedIn({ bulletin: { standings } }: Props) {
  const title = t("pin-up-checked-in", { players: standings.length });
  return (
    <Board title={title} items={[...standings].sort(byName)} ems={emsFor(standings) + 0.5}>
      {({ name }) => <bdi>{name}</bdi>}
    </Board>
  );
}

const TableDisc = ({ table, isOn = true }: { table: number | null; isOn?: boolean }) => (
  <span class={isOn && table ? "disc playing" : "disc"}>{table ?? "–"}</span>
);

export function Seats({ bulletin }: Props) {
  return (
    <Board title={t("pin-up-seats")} items={seatsOf(bulletin)} ems={emsFor(bulletin.standings) + 2}>
      {({ name, table }) => (
        <>
          <TableDisc table={table} />
          <bdi>{name}</bdi>
          {!table && <small>{t("pin-up-bye")}</small>}
        </>
      )}
    </Board>
  );
}

function Side({ game, at, name }: { game: FixtureView; at: number; name: string }) {
  const { table, players, winner, absent } = game;
  return (
    <bdi
      data-won={table && winner ? winner === players[at] : null}
      data-absent={absent.includes(players[at] ?? 0) || null}
    >
      {name}
    </bdi>
  );
}

export function Games({ bulletin }: Props) {
  const nameOf = namesIn(bulletin);
  const { fixtures = [] } = bulletin.rounds.at(-1) ?? {};
  const hasScores = fixtures.some((each) => each.points);
  const ems = 2 * emsFor(bulletin.standings) + (hasScores ? 6.8 : 3.5);
  return (
    <Board title={t("pin-up-pairings")} items={fixtures} ems={ems}>
      {(game) => (
        <>
          <TableDisc table={game.table} isOn={!isSettled(game)} />
          <Side game={game} at={0} name={nameOf(game.players[0])} />
          {game.table ? (
            <>
              <span class="hall-score" data-wide={hasScores || null}>
                {game.points?.join(" – ") ?? "–"}
                {game.isDisputed && <small>{t("pin-up-disputed")}</small>}
              </span>
              <Side game={game} at={1} name={nameOf(game.players[1])} />
            </>
          ) : (
            <small>{t("pin-up-bye")}</small>
          )}
        </>
      )}
    </Board>
  );
}

/** In half the screen, a few games are larger with one player above the other. */
export function FewGames({ bulletin }: Props) {
  const nameOf = namesIn(bulletin);
  const { fixtures = [] } = bulletin.rounds.at(-1) ?? {};
  return (
    <Board
      title={t("pin-up-pairings")}
      items={fixtures}
      ems={emsFor(bulletin.standings) + 5}
      lines={2}
    >
      {(game) => (
        <>
          <TableDisc table={game.table} isOn={!isSettled(game)} />
          <span class="hall-sides">
            {game.players.map((member, at) => (
              <Side key={member} game={game} at={at} name={nameOf(member)} />
            ))}
          </span>
          {game.isDisputed && <small class="hall-disputed">{t("pin-up-disputed")}</small>}
          {!game.table && <small>{t("pin-up-bye")}</small>}
          <span class="hall-points">
            {game.points?.map((points, at) => (
              <span key={at} data-won={game.winner === game.players[at]}>
                {points}
              </span>
            ))}
          </span>
        </>
      )}
    </Board>
  );
}

export function Leaders({ bulletin: { standings } }: Props) {
  const figures = [t("pin-up-wins"), t("pin-up-margin"), t("pin-up-opponents-wins-short")];
  return (
    <Board
      title={t("pin-up-standings")}
      legend={listed(figures, "comma")}
      items={[...standings.entries()]}
      ems={emsFor(standings) + 9}
    >
      {([at, each]) => (
        <>
          <span class={each.place === 1 ? "disc place first" : "disc place"}>
            {placeAt(standings, at)}
          </span>
          <bdi data-won={each.isCheckedIn && null}>{each.name}</bdi>
          {!each.isCheckedIn && <small>{t("pin-up-has-left")}</small>}
          <b>{each.wins}</b>
          <span class="hall-margin">{signed(each.margin)}</span>
          <span class="hall-third">{each.opponentsWins}</span>
        </>
      )}
    </Board>
  );
}
