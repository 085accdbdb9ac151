import { useLayoutEffect } from "preact/hooks";
import { BlockButton } from "../../../features/people/BlockButton";
import { useBlockOf } from "../../../features/people/usePeople";
import { useLadder, useNewGame } from "../../../features/start-game/ladder";
import { call } from "../../../lib/backend/api";
import { goToTable, navigate } from "../../../lib/router/router";
import { useAttempt } from "../../../lib/useAttempt";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { nextGame, wayBack } from "../club/words";
import { isInTournament, type Snapshot, seatName } from "../connection/snapshot";
import "../other-players/other-way.css";
import "./next-steps.css";

/** The rungs to each side of a lone computer opponent. A win makes the upper one next at `/play`. */
function useNeighbours(table: Snapshot, isWon: boolean) {
  const { ladder } = useLadder();
  const [{ level }, remember] = useNewGame();
  const rungOf = (bot?: string | null) => ladder.findIndex((each) => each.bot === bot);
  const isDuel = table.solo && table.seats.length === 2 && table.you !== null;
  const rung = isDuel ? rungOf(table.seats.find((seat) => seat.bot)?.bot) : -1;
  const [weaker, stronger] = rung < 0 ? [] : [ladder[rung - 1], ladder[rung + 1]];
  // Saved before it is seen. Looking back at an old win takes nobody down the ladder.
  useLayoutEffect(() => {
    if (isWon && stronger && rungOf(level) <= rung) remember({ level: stronger.bot });
  }, [stronger?.bot]);
  return { weaker, stronger, remember };
}

/** The review, and one game to play next. Whoever it is against, the rules are this table's. */
export function NextSteps({ table, isWon }: { table: Snapshot; isWon: boolean }) {
  const { code } = table;
  const { attempt, error } = useAttempt();
  const { weaker, stronger, remember } = useNeighbours(table, isWon);
  const opponent = table.you ? 0 : 1;
  const isBlocked = !!useBlockOf(table.strangers && table.you !== null ? code : null, opponent)?.id;
  const { inClub } = table;
  // A round robin's sheet is of one game only.
  const hasRounds = table.sheet.lines.length > 0 || table.standings.length > 0;
  const review = hasRounds && <Button label={t("game-over-review")} href={`/review/${code}`} />;
  if (isInTournament(table) || (inClub && table.you === null)) {
    const home = { label: t("frame-go-home"), href: "/" };
    return (
      <div class="row fill next-steps">
        {table.you !== null && review}
        <Button
          {...(nextGame(table) ?? (inClub ? wayBack(inClub) : home))}
          look="primary"
          data-first
        />
      </div>
    );
  }
  if (table.you === null)
    return <Button label={t("game-over-new-game")} look="primary" href="/friends" />;

  async function openAgainst(level: string) {
    const rules = await call("progress.rules_played", { code });
    remember({ level });
    return call("tables.open", { opponents: [level], rules, clock: table.clock });
  }
  const against = (level: string) => () => attempt(() => goToTable(openAgainst(level)));
  // The other may have asked first.
  const accepted = ({ id }: { id: string }) => ({ id: table.solo ? id : `${id}?accept` });
  const rematch = {
    label: t(table.rematch ? "game-over-join-rematch" : "game-over-rematch"),
    onClick: () => attempt(() => goToTable(call("tables.rematch", { code }).then(accepted))),
  };
  const anyone = table.strangers && {
    label: t("game-over-anyone"),
    onClick: () => navigate("/anyone"),
  };
  const up = stronger && {
    label: t("game-over-next", { name: stronger.name }),
    onClick: against(stronger.bot),
  };
  const down = weaker && {
    label: t("game-over-easier", { name: weaker.name }),
    onClick: against(weaker.bot),
  };
  const hasLeft = !table.rematch && table.seats.some((seat) => seat.forfeited);
  const club = inClub && { label: wayBack(inClub).label, onClick: () => navigate(inClub.address) };
  const better = (isWon && up) || ((hasLeft || isBlocked) && anyone) || (!table.rematch && club);
  const [next, other] = better ? [better, rematch] : [rematch, anyone || club || (!isWon && down)];
  return (
    <>
      {other && (
        <div class="row other-ways">
          {!isBlocked && (
            <button type="button" class="other-way" onClick={other.onClick}>
              {other.label}
            </button>
          )}
          {table.strangers && !table.solo && (
            <BlockButton code={code} seat={opponent} name={seatName(table, opponent)} />
          )}
        </div>
      )}
      <Alert text={error} />
      <div class="row fill next-steps">
        {review}
        <Button {...next} look="primary" data-first />
      </div>
    </>
  );
}
