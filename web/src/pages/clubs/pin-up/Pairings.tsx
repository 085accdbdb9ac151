import { useState } from "preact/hooks";
import { nameHas } from "../../../lib/names";
import type { FixtureView, TournamentBulletin } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { TextField } from "../../../ui/Fields";
import { Icon } from "../../../ui/Icon";
import { isSettled, namesIn, remarkOn } from "./reading";
import "./ranked.css";
import "./pairings.css";

/** With more tables than this, the reader's comes first, and there is a search. */
const SEEN_AT_A_GLANCE = 10;

interface RowProps {
  fixture: FixtureView;
  nameOf: (member: number) => string;
  me?: number;
  onClick?: () => void;
}

function PairingRow({ fixture, nameOf, me, onClick }: RowProps) {
  const { table, players, points, winner, absent } = fixture;
  const remark = remarkOn(fixture, nameOf);
  const Row = onClick ? "button" : "div";
  return (
    <Row
      class="pairing"
      onClick={onClick}
      aria-current={players.includes(me ?? 0)}
      data-state={table === null ? "bye" : isSettled(fixture) ? "done" : "on"}
    >
      <span class="disc">
        <span aria-hidden="true">{table ?? "–"}</span>
        {table && <span class="unseen">{t("pin-up-table-number", { table })}</span>}
      </span>
      {players.map((member, side) => (
        <span
          key={member}
          class="pairing-side"
          data-won={winner && table ? winner === member : null}
          data-absent={absent.includes(member) || null}
        >
          <span>
            <bdi>{nameOf(member)}</bdi>
            {member === me && <span class="you-tag">{t("common-you")}</span>}
          </span>{" "}
          <b>{points?.[side]}</b>{" "}
        </span>
      ))}
      {remark && <small data-disputed={fixture.isDisputed || null}>{remark}</small>}
      {!isSettled(fixture) && <span class="unseen">{t("pin-up-still-playing")}</span>}
      {onClick && <Icon name="next" />}
    </Row>
  );
}

interface Props {
  bulletin: TournamentBulletin;
  round: number;
  me?: number;
  opens?: (fixture: FixtureView) => (() => void) | undefined;
}

/** One round, counted from 1, on paper. A row is a button if `opens` gives it something to do. */
export function Pairings({ bulletin, round, me, opens }: Props) {
  const [typed, setTyped] = useState("");
  const nameOf = namesIn(bulletin);
  const { fixtures = [] } = bulletin.rounds[round - 1] ?? {};
  const isLong = fixtures.length > SEEN_AT_A_GLANCE;
  const sought = isLong ? typed.trim() : "";
  const isFirst = (each: FixtureView) => Number(isLong && each.players.includes(me ?? 0));
  const isSought = ({ table, players }: FixtureView) =>
    `${table ?? ""}` === sought || players.some((member) => nameHas(nameOf(member), sought));
  const shown = fixtures.filter(isSought).sort((a, b) => isFirst(b) - isFirst(a));
  return (
    <div class="stack tight">
      {isLong && (
        <TextField label={t("pin-up-find")} type="search" value={typed} onText={setTyped} />
      )}
      <div>
        <p class="pairings-heading" aria-hidden="true">
          {shown.length > 0 && t("pin-up-table")}
        </p>
        <ul class={opens ? "pairings opening" : "pairings"} aria-label={t("pin-up-pairings")}>
          {shown.map((each) => (
            <li key={each.game}>
              <PairingRow fixture={each} nameOf={nameOf} me={me} onClick={opens?.(each)} />
            </li>
          ))}
        </ul>
        <p class="quiet" role="status">
          {sought && !shown.length && t("pin-up-none-found")}
        </p>
      </div>
    </div>
  );
}
