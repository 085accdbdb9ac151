import { useState } from "preact/hooks";
import type { FixtureView } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Choice } from "../../../ui/Fields";
import { IconButton } from "../../../ui/Icon";
import { Crosstable } from "../pin-up/Crosstable";
import { Pairings } from "../pin-up/Pairings";
import { PinUp } from "../pin-up/PinUp";
import { roundTitle, tournamentPrintouts, tournamentTitle } from "../pin-up/printouts";
import { hasCrosstable, MOST_IN_CROSSTABLE } from "../pin-up/reading";
import { Standings } from "../pin-up/Standings";
import { debtPrintouts } from "./Debts";
import { mayRearrange } from "./TableDialog";
import { isBye, type OpeningProps } from "./tournament";

/** The tables of each round, the standings and the crosstable, one at a time. */
export function Sheets(props: OpeningProps) {
  const { club, view } = props;
  const { bulletin } = view;
  const [chosen, setSheet] = useState(bulletin.isOver ? "standings" : "tables");
  const options = [
    { value: "tables", label: t("tournament-tables") },
    { value: "standings", label: t("pin-up-standings") },
  ];
  if (hasCrosstable(bulletin)) {
    options.push({ value: "crosstable", label: t("pin-up-crosstable") });
  }
  const sheet = options.some((each) => each.value === chosen) ? chosen : "standings";
  const isLong = bulletin.standings.length > MOST_IN_CROSSTABLE;
  const pinUp = (
    <PinUp
      club={club}
      kind="tournament"
      number={bulletin.number}
      title={tournamentTitle(bulletin.plan.name ?? "", bulletin.startedAt)}
      printouts={[...tournamentPrintouts(bulletin), ...debtPrintouts(view)]}
    />
  );
  return (
    <section class="panel stack tight tournament-sheets">
      <Choice legend={t("tournament-show")} options={options} value={sheet} onChange={setSheet} />
      {isLong && pinUp}
      {sheet === "tables" && <Tables {...props} />}
      {sheet === "standings" && <Standings bulletin={bulletin} me={club.me} />}
      {sheet === "crosstable" && <Crosstable bulletin={bulletin} me={club.me} />}
      {!isLong && pinUp}
    </section>
  );
}

function Tables({ onOpen, ...props }: OpeningProps) {
  const { club, view } = props;
  const { bulletin } = view;
  const last = bulletin.rounds.length;
  const [round, setRound] = useState(last);

  function mayOpen(fixture: FixtureView) {
    if (isBye(fixture)) return mayRearrange(props, fixture);
    if (fixture.points) return true;
    const isOwn = fixture.players.includes(club.me) && !bulletin.plan.isOnline;
    return !club.isClosed && (club.isOrganiser || isOwn);
  }

  return (
    <>
      {last > 1 && (
        <div class="abreast apart round-stepper" data-repeats>
          <IconButton
            icon="back"
            label={t("tournament-earlier-round")}
            disabled={round === 1}
            onClick={() => setRound(round - 1)}
          />
          <h2>{roundTitle(bulletin, round)}</h2>
          <IconButton
            icon="next"
            label={t("tournament-later-round")}
            disabled={round === last}
            onClick={() => setRound(round + 1)}
          />
        </div>
      )}
      {club.isOrganiser && !bulletin.plan.isOnline && !bulletin.isOver && last === 1 && (
        <p class="quiet">{t("tournament-tap-a-table")}</p>
      )}
      <Pairings
        bulletin={bulletin}
        round={round}
        me={club.me}
        opens={(fixture) => (mayOpen(fixture) ? () => onOpen(fixture) : undefined)}
      />
    </>
  );
}
