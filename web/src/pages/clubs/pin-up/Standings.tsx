import type { TournamentBulletin } from "../../../lib/wire";
import { signed, t } from "../../../lib/words";
import { Bracket } from "./Bracket";
import { RankedTable } from "./RankedTable";
import { hasResults, orderOf, remarkAbout } from "./reading";

/** With a line that says how they are ordered, and a knockout's bracket where there is room. */
export function Standings({ bulletin, me }: { bulletin: TournamentBulletin; me?: number }) {
  const isRanked = hasResults(bulletin);
  return (
    <div class="stack">
      <Bracket bulletin={bulletin} me={me} />
      <RankedTable
        label={t("pin-up-standings")}
        headings={[t("pin-up-wins"), t("pin-up-margin"), t("pin-up-opponents-wins-short")]}
        rows={bulletin.standings.map((each) => ({
          member: each.member,
          place: isRanked ? each.place : null,
          name: each.name,
          note: remarkAbout(each),
          isGone: !each.isCheckedIn,
          figures: [each.wins, signed(each.margin), each.opponentsWins],
        }))}
        me={me}
        note={orderOf(bulletin)}
      />
    </div>
  );
}
