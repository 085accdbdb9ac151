import { decimal, t } from "../../../lib/words";
import { Words } from "../../../ui/Words";
import { winnersOf } from "../pin-up/reading";
import { Debts } from "./Debts";
import { Notices } from "./Desk";
import { Cup } from "./Pictures";
import { PlaceCard } from "./PlaceCard";
import { Sheets } from "./Sheets";
import { useTableDialog } from "./TableDialog";
import { entrant, type TournamentProps } from "./tournament";
import "./ending.css";

export function Ending(props: TournamentProps) {
  const { club, view } = props;
  const { bulletin } = view;
  const { open, dialog } = useTableDialog(props);
  if (!bulletin.rounds.length) return <PlaceCard title={t("tournament-was-called-off")} />;
  return (
    <div class="tournament-columns">
      <div class="stack tight">
        {club.isOrganiser && !club.isClosed && <Notices {...props} onOpen={open} />}
        <Winners {...props} />
      </div>
      <div class="stack">
        <Sheets {...props} onOpen={open} />
        <Debts view={view} />
      </div>
      {dialog}
    </div>
  );
}

function Winners({ club, view: { bulletin } }: TournamentProps) {
  const { standings } = bulletin;
  const winners = winnersOf(bulletin);
  const [first] = winners;
  if (!first) return <PlaceCard title={t("tournament-no-winner")} />;
  const names = winners.map((each) => each.name);
  const runnersUp = standings.filter((each) => each.place > 1 && each.place <= 3).slice(0, 3);
  const own = entrant(bulletin, club.me);
  return (
    <section class="stack tight winners">
      <Cup />
      <Words as="h2" id="tournament-winners" facts={{ names, count: names.length }} />
      <p>{t("tournament-winning-record", { wins: first.wins, margin: first.margin })}</p>
      {own && (
        <p class="own-place">
          {own.place === 1
            ? t("tournament-well-played")
            : t("tournament-your-place", { place: own.place, count: standings.length })}
        </p>
      )}
      {runnersUp.length > 0 && (
        <ol class="runners-up">
          {runnersUp.map(({ member, name, place }) => (
            <li key={member} class="abreast" data-place={place}>
              <span class="disc">{decimal(place, 0)}</span> {name}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
