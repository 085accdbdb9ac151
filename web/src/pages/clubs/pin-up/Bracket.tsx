import type { TournamentBulletin } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { namesIn, stageTitle } from "./reading";
import { stagesOf } from "./stages";
import "./bracket.css";

interface Props {
  bulletin: TournamentBulletin;
  me?: number;
  /** How many of the last stages. */
  most?: number;
}

/** A knockout from the last 16 on. A phone has no room for it. */
export function Bracket({ bulletin, me, most = 4 }: Props) {
  const stages = stagesOf(bulletin).slice(-most);
  const nameOf = namesIn(bulletin);
  if (stages.length < 2) return null;
  return (
    <div class="bracket">
      {stages.map((ties) => (
        <div key={ties.length}>
          <p>{stageTitle(ties.length)}</p>
          <ol>
            {ties.map(({ sides, table, points, winner, absent }, slot) => (
              <li key={slot}>
                <div class="tie">
                  {table && !points && !absent?.length && (
                    <small>{t("pin-up-table-number", { table })}</small>
                  )}
                  {sides.map((member, side) => (
                    <span
                      key={side}
                      data-won={winner ? winner === member : null}
                      aria-current={!!member && member === me}
                    >
                      <bdi>{member ? nameOf(member) : table === null && t("pin-up-bye")}</bdi>
                      <b>{points?.[side]}</b>
                    </span>
                  ))}
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
