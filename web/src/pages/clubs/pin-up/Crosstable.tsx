import type { TournamentBulletin } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { crosstableNote, hasCrosstable, type Meeting, meetings, scoreOf } from "./reading";
import "./ranked.css";
import "./crosstable.css";

/** One number above the other leaves room for sixteen columns. */
function Score({ meeting }: { meeting: Meeting }) {
  if (!meeting.points) return <small>{scoreOf(meeting)}</small>;
  return (
    <>
      {meeting.points[0]}
      <span class="unseen">–</span>
      <small>{meeting.points[1]}</small>
    </>
  );
}

/** It is nothing for more than 16, or before the first result. */
export function Crosstable({ bulletin, me }: { bulletin: TournamentBulletin; me?: number }) {
  if (!hasCrosstable(bulletin)) return null;
  const { standings } = bulletin;
  return (
    <div class="stack tight">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that a keyboard can scroll it */}
      <section class="crosstable" tabIndex={0} aria-label={t("pin-up-crosstable-scores")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("common-player")}</th>
              {standings.map(({ member, name }, at) => (
                <th key={member} scope="col" title={name} aria-label={name}>
                  {at + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ member, name }, at) => (
              <tr key={member} aria-current={member === me}>
                <th scope="row">
                  <span>
                    <b>{at + 1}</b> <bdi>{name}</bdi>
                  </span>
                </th>
                {standings.map((other) => (
                  <td key={other.member} class={other.member === member ? "own" : undefined}>
                    {meetings(bulletin, member, other.member).map((meeting, nth) => (
                      <span key={nth} data-won={meeting.hasWon}>
                        <Score meeting={meeting} />
                      </span>
                    ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="ranked-note">{crosstableNote(bulletin)}</p>
    </div>
  );
}
