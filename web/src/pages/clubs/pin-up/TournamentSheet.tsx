import { useState } from "preact/hooks";
import type { TournamentBulletin } from "../../../lib/wire";
import { listed, t } from "../../../lib/words";
import { Choice } from "../../../ui/Fields";
import { IconButton } from "../../../ui/Icon";
import { Panel } from "../../../ui/Page";
import { Crosstable } from "./Crosstable";
import { Pairings } from "./Pairings";
import { byName, hasCrosstable, hasResults, roundTitle, winnersOf } from "./reading";
import { Standings } from "./Standings";
import { TimeLeft } from "./TimeLeft";
import "./pin-up.css";

interface Props {
  bulletin: TournamentBulletin;
}

function Rounds({ bulletin }: Props) {
  const latest = bulletin.rounds.length;
  const [earlier, setEarlier] = useState<number>();
  const round = Math.min(earlier ?? latest, latest);
  const turnTo = (other: number) => setEarlier(other < latest ? other : undefined);
  return (
    <>
      <div class="abreast round-turner">
        <h2>{roundTitle(bulletin, round)}</h2>
        {latest > 1 && (
          <>
            <IconButton
              icon="back"
              label={t("pin-up-earlier-round")}
              disabled={round === 1}
              onClick={() => turnTo(round - 1)}
            />
            <IconButton
              icon="next"
              label={t("pin-up-later-round")}
              disabled={round === latest}
              onClick={() => turnTo(round + 1)}
            />
          </>
        )}
      </div>
      {round === latest && <TimeLeft bulletin={bulletin} />}
      <Pairings bulletin={bulletin} round={round} />
    </>
  );
}

function BeforeRounds({ bulletin: { isOver, standings } }: Props) {
  if (isOver) return <p class="panel">{t("pin-up-called-off")}</p>;
  const names = [...standings].sort(byName).map((each) => each.name);
  return (
    <Panel title={t("pin-up-checked-in", { players: names.length })}>
      {names.length > 0 && <p>{listed(names)}</p>}
    </Panel>
  );
}

const PARTS = { pairings: Rounds, standings: Standings, crosstable: Crosstable };

/** Read-only, for a published link. */
export function TournamentSheet({ bulletin }: Props) {
  const [chosen, choose] = useState(bulletin.isOver ? "standings" : "pairings");
  if (!bulletin.rounds.length) return <BeforeRounds bulletin={bulletin} />;
  const all = [
    { value: "pairings", label: t("pin-up-pairings"), isReady: true },
    { value: "standings", label: t("pin-up-standings"), isReady: hasResults(bulletin) },
    { value: "crosstable", label: t("pin-up-crosstable"), isReady: hasCrosstable(bulletin) },
  ] as const;
  const options = all.filter((each) => each.isReady);
  const shown = options.find((each) => each.value === chosen)?.value ?? "pairings";
  const Part = PARTS[shown];
  const winners = winnersOf(bulletin).map((each) => each.name);
  return (
    <section class="panel stack published">
      {winners.length > 0 && (
        <h2>{t("pin-up-won-by", { names: winners, winners: winners.length })}</h2>
      )}
      {options.length > 1 && (
        <Choice legend={t("pin-up-show")} options={options} value={shown} onChange={choose} />
      )}
      <Part bulletin={bulletin} />
    </section>
  );
}
