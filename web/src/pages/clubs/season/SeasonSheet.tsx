import type { ClubView, SeasonBulletin } from "../../../lib/wire";
import { formatted, t } from "../../../lib/words";
import { Icon } from "../../../ui/Icon";
import { addressOf } from "../club";
import { RankedTable } from "../pin-up/RankedTable";
import { closedOn, wonBy } from "./reading";
import "./season.css";

/** Read-only, for members and for a published link. With `club`, a name leads to their games. */
export function SeasonSheet({ bulletin, club }: { bulletin: SeasonBulletin; club?: ClubView }) {
  const { standings, winners, closedAt, number } = bulletin;
  const names = standings.filter((each) => winners.includes(each.member)).map((each) => each.name);
  if (!standings.length)
    return (
      <div class="season-empty">
        <h3>{t("season-empty")}</h3>
        <p class="quiet">{t("season-empty-note")}</p>
      </div>
    );
  return (
    <div class="stack tight season-sheet">
      {closedAt && (
        <p class="abreast season-winner on-dark">
          <span class="disc">
            <Icon name="star" />
          </span>
          <span>
            <b>{wonBy(names)}</b> <small>{closedOn(closedAt)}</small>
          </span>
        </p>
      )}
      <RankedTable
        label={t("season-table")}
        headings={[t("season-played"), t("season-won"), t("season-for-against")]}
        leading={1}
        rows={standings.map(({ member, place, name, played, won, scored, conceded }) => ({
          member,
          place,
          name,
          figures: [
            played,
            won,
            <span key="points" class="season-points">
              <span>{formatted(scored)}</span> <span>{formatted(conceded)}</span>
            </span>,
          ],
          href: club && addressOf(club, "season", number, member),
        }))}
        me={club?.me}
        note={club ? t("season-order-and-tap") : t("season-order")}
      />
    </div>
  );
}
