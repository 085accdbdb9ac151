import { useState } from "preact/hooks";
import type { ListedDuplicate } from "../../../lib/wire";
import { say, t } from "../../../lib/words";
import { Face } from "../../../ui/Face";
import { LinkRow } from "../../../ui/LinkRow";
import { addressOf, type ClubProps, useFresh } from "../club";
import { closing, duplicateTitle } from "./wording";
import "./duplicate.css";

function standing({ own, deals, closedAt }: ListedDuplicate) {
  if (!own || closedAt !== null) return [];
  if (own.stage === "playing") return [say("duplicate-progress", { played: own.played, deals })];
  return [say(own.stage === "waiting" ? "duplicate-row-waiting" : "duplicate-row-finished")];
}

/** A `LinkRow` for each of the club's duplicates that are open, or else over. It may be nothing. */
export function DuplicateRows(props: ClubProps & { areOver: boolean; before?: number }) {
  const { club, areOver, before } = props;
  const { data } = useFresh("duplicates.list", { club: club.id, over: areOver, before });
  const [showsEarlier, setEarlier] = useState(false);
  if (!data) return null;
  return (
    <>
      {data.duplicates.map((each) => (
        <LinkRow
          key={each.number}
          href={addressOf(club, "duplicates", each.number)}
          mark={<Face bot={each.opponent} />}
          title={duplicateTitle(each)}
          note={[...standing(each), closing(each)].map((line) => (
            <div key={line.id}>{t(line)}</div>
          ))}
        />
      ))}
      {data.hasEarlier &&
        (showsEarlier ? (
          <DuplicateRows {...props} before={data.duplicates.at(-1)?.number} />
        ) : (
          <LinkRow title={t("duplicate-earlier")} onClick={() => setEarlier(true)} />
        ))}
    </>
  );
}
