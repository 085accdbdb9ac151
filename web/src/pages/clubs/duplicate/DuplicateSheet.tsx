import type { DuplicateBulletin, DuplicateResults, DuplicateStanding } from "../../../lib/wire";
import { decimal, listed, say, signed, t } from "../../../lib/words";
import { Icon, type IconName } from "../../../ui/Icon";
import { Meter } from "../../../ui/Mat";
import { RankedTable } from "../pin-up/RankedTable";
import { otherComputer } from "./wording";
import "./duplicate.css";

interface Props {
  bulletin: DuplicateBulletin;
  me?: number;
  /** Where a member's plays can be seen. */
  playsOf?: (member: number) => string;
}

function WhoHasFinished({ bulletin: { entrants }, me }: Props) {
  const finished = entrants.filter((each) => each.hasFinished);
  return (
    <section class="panel stack tight">
      <h2>
        {t("duplicate-finished-count", { finished: finished.length, count: entrants.length })}
      </h2>
      <div class="abreast duplicate-meter">
        <Meter done={finished.length} of={entrants.length} />
      </div>
      <ul class="row duplicate-field">
        {[...finished, ...entrants.filter((each) => !each.hasFinished)].map((each) => (
          <li
            key={each.member}
            class={each.hasFinished ? "done" : ""}
            aria-current={each.member === me}
          >
            {each.hasFinished && <Icon name="check" />}
            <bdi>{each.name}</bdi>
            {each.hasFinished && <span class="unseen"> {t("duplicate-has-finished")}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Prize(props: { icon: IconName; title: string; names: string[]; instead?: string }) {
  return (
    <div class="abreast">
      <span class="disc">
        <Icon name={props.icon} />
      </span>
      <p>
        <small>{props.title}</small>
        {props.names.length ? <b>{listed(props.names)}</b> : <span>{props.instead}</span>}
      </p>
    </div>
  );
}

function Prizes({ results: { standings, fewestLost } }: { results: DuplicateResults }) {
  const named = (is: (each: DuplicateStanding) => unknown) =>
    standings.filter(is).map((each) => each.name);
  const winners = named((each) => each.place === 1);
  return (
    <div class="duplicate-prizes">
      <Prize icon="star" title={t("duplicate-winner", { count: winners.length })} names={winners} />
      <Prize
        icon="hint"
        title={t("duplicate-fewest-lost")}
        names={named((each) => fewestLost?.includes(each.member))}
        instead={t(fewestLost ? "duplicate-no-finisher" : "duplicate-marking")}
      />
    </div>
  );
}

/** Points lost in fewer deals would look better than they are. */
function figuresOf({ place, lead, points, pointsLost }: DuplicateStanding, deals: number) {
  const lost = pointsLost === null ? "…" : decimal(pointsLost);
  return [place ? signed(lead, 1) : "", points.length === deals ? lost : ""];
}

/** Read-only, for members and for a published link. */
export function DuplicateSheet({ bulletin, me, playsOf }: Props) {
  const { results, deals } = bulletin;
  if (!results) return <WhoHasFinished bulletin={bulletin} me={me} />;
  if (!results.averages.length) return <p class="panel">{t("duplicate-nobody-played")}</p>;
  const caution = otherComputer(bulletin);
  return (
    <section class="panel stack">
      <Prizes results={results} />
      {caution.length > 0 && <p class="caution">{t(caution)}</p>}
      <RankedTable
        label={t("duplicate-standings")}
        headings={[t("duplicate-lead"), t("duplicate-points-lost")]}
        rows={results.standings.map((each) => ({
          member: each.member,
          place: each.place,
          name: each.name,
          note:
            each.points.length < deals &&
            t("duplicate-played-some", { played: each.points.length, deals }),
          figures: figuresOf(each, deals),
          href: each.place ? playsOf?.(each.member) : undefined,
        }))}
        me={me}
        note={t([say("duplicate-order"), ...(playsOf ? [say("duplicate-tap-a-name")] : [])])}
      />
    </section>
  );
}
