import { useState } from "preact/hooks";
import type { ResultRow, SeasonBulletin } from "../../../lib/wire";
import { formatted, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { Icon } from "../../../ui/Icon";
import { Panel } from "../../../ui/Page";
import { addressOf, type ClubProps, nameIn, useFresh } from "../club";
import { GameDialog } from "./GameDialog";
import { ResultLine } from "./ResultLine";
import { seasonTitle } from "./reading";

interface Props extends ClubProps {
  season: number;
  member?: number;
}

function Games(props: Props & { before?: number; onOpen: (row: ResultRow) => void }) {
  const { club, season, member, before, onOpen } = props;
  const { data, error } = useFresh("seasons.games", { club: club.id, season, member, before });
  const [goesOn, setGoesOn] = useState(false);
  if (!data) return <Alert text={error} />;
  if (!data.games.length) return <p class="quiet">{t("season-member-no-games")}</p>;
  return (
    <>
      {data.games.map((row) => (
        <ResultLine key={row.game} club={club} row={row} onClick={() => onOpen(row)} />
      ))}
      {data.before && goesOn && <Games {...props} before={data.before} />}
      {data.before && !goesOn && (
        <Button label={t("season-earlier-games")} onClick={() => setGoesOn(true)} />
      )}
    </>
  );
}

function Records({ club, season, member }: Required<Props>) {
  const { data = [] } = useFresh("seasons.opponents", { club: club.id, season, member });
  const rows = data
    .map((each) => ({ ...each, name: nameIn(club, each.member) }))
    .sort((a, b) => b.played - a.played || a.name.localeCompare(b.name));
  const headings = [t("season-won"), t("season-lost"), t("season-for"), t("season-against")];
  if (!rows.length) return null;
  return (
    <table class="season-records" aria-label={t("season-records")}>
      <thead>
        <tr>
          {[t("season-opponent"), ...headings].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {/* Each tally is the opponent's, so it is read the other way round. */}
        {rows.map((theirs) => (
          <tr key={theirs.member} aria-current={theirs.member === club.me}>
            <th scope="row">
              <bdi>{theirs.name}</bdi>
            </th>
            {[theirs.played - theirs.won, theirs.won, theirs.conceded, theirs.scored].map(
              (figure, column) => (
                <td key={column}>{formatted(figure)}</td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A season's games: all of them, or one member's with their record against each of the others. */
export function SeasonGames({
  club,
  bulletin,
  member,
}: ClubProps & { bulletin: SeasonBulletin; member?: number }) {
  const [opened, setOpened] = useState<ResultRow>();
  const season = bulletin.number;
  const own = bulletin.standings.find((each) => each.member === member);
  return (
    <>
      <a class="abreast season-back" href={addressOf(club, "season", season)}>
        <Icon name="back" />
        {seasonTitle(bulletin)}
      </a>
      {member && (
        <section class="panel stack tight">
          <div class="abreast season-member">
            <Face name={nameIn(club, member)} />
            <div>
              <h2>{nameIn(club, member)}</h2>
              {own && (
                <p class="quiet">
                  {t("season-member-summary", { won: own.won, played: own.played })}
                </p>
              )}
            </div>
          </div>
          <Records club={club} season={season} member={member} />
        </section>
      )}
      <Panel title={t("season-games")}>
        <div class="result-lines">
          <Games key={member} club={club} season={season} member={member} onOpen={setOpened} />
        </div>
      </Panel>
      {opened && (
        <GameDialog
          club={club}
          game={opened.game}
          players={opened.players}
          hasResult
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
