import { useState } from "preact/hooks";
import { useCall } from "../../../lib/backend/api";
import { navigate } from "../../../lib/router/router";
import type { DuplicateBulletin, DuplicateComparison, DuplicateResults } from "../../../lib/wire";
import { formatted, t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { Switch } from "../../../ui/Fields";
import { Icon, IconButton } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
import { addressOf, type ClubProps } from "../club";
import { cardsOf, Play, turnOf } from "./Play";
import { playersOf } from "./wording";
import "./duplicate.css";
import "./side-by-side.css";

interface Props extends ClubProps {
  bulletin: DuplicateBulletin;
  results: DuplicateResults;
  /** From 0. */
  deal: number;
  /** The member to show beside the reader, from deal to deal. Otherwise, the best who scored otherwise. */
  other?: number;
}

function remark({ plays, parted }: DuplicateComparison, turn: number) {
  if (turn === 0) return t("duplicate-as-dealt");
  if (plays.length < 2) return t("duplicate-turn", { number: turn });
  if (parted === null) return t("duplicate-alike");
  if (turn === parted) return t("duplicate-parted-here");
  if (turn < parted) return t("duplicate-alike-so-far");
  return t("duplicate-parted-before", { number: parted });
}

interface TrackProps {
  comparison: DuplicateComparison;
  turn: number;
  last: number;
  onTurn: (turn: number) => void;
}

/** A slider over a line of beads, which forks where the plays do. */
function Track({ comparison, turn, last, onTurn }: TrackProps) {
  const { parted, plays } = comparison;
  return (
    <div class="duplicate-track covered">
      <ol aria-hidden="true">
        {Array.from({ length: last + 1 }, (_, at) => (
          <li
            key={at}
            class={at === parted ? "parted" : parted !== null && at > parted ? "forked" : ""}
            data-ended={plays.findIndex((each) => each.turns.length <= at)}
          >
            {at === turn && <b class="disc">{formatted(at)}</b>}
          </li>
        ))}
      </ol>
      <input
        type="range"
        max={last}
        value={turn}
        aria-label={t("duplicate-turns")}
        aria-valuetext={t(turn === parted ? "duplicate-turn-parted" : "duplicate-turn", {
          number: turn,
        })}
        onInput={(event) => onTurn(+event.currentTarget.value)}
      />
    </div>
  );
}

/** Two members' plays of one deal, a turn at a time. */
export function SideBySide({ club, bulletin, results, deal, other }: Props) {
  const players = playersOf(results, deal);
  const [chosen, setChosen] = useState(club.me);
  const played = (member?: number) => players.find((each) => each.member === member);
  const first = played(chosen) ?? players.find((each) => each.member !== other) ?? players[0];
  const unlike = players.find((each) => each.points !== first?.points);
  const second = [played(other), unlike, ...players].find((each) => each && each !== first);
  const pair = [first, second].flatMap((each) => each ?? []);
  const members = pair.map((each) => each.member);
  const asked = { club: club.id, duplicate: bulletin.number, deal, members };
  const { data: comparison, error } = useCall("duplicates.compare", asked);
  const [wanted, setTurn] = useState(0);
  const [showsTheirs, setShowsTheirs] = useState(false);

  const last = Math.max(0, ...(comparison?.plays ?? []).map((each) => each.turns.length - 1));
  const turn = Math.min(wanted, last);
  const page = addressOf(club, "duplicates", bulletin.number);
  const open = (deal: number, member = other) =>
    navigate([page, deal + 1, member].filter(Boolean).join("/"), { replace: true });
  const hasNext = deal + 1 < results.averages.length;
  const title = t("duplicate-deal-of", { number: deal + 1, deals: bulletin.deals });
  const opponent = bulletin.opponentName;
  const hero = (
    <div class="abreast duplicate-deal-bar" data-repeats>
      <h1>{title}</h1>
      <IconButton
        icon="back"
        label={t("duplicate-previous-deal")}
        disabled={!deal}
        onClick={() => open(deal - 1)}
      />
      <IconButton
        icon="next"
        label={t("duplicate-next-deal")}
        disabled={!hasNext}
        onClick={() => open(deal + 1)}
      />
      <a class="icon-button" href={page} aria-label={t("duplicate-results")}>
        <Icon name="close" />
      </a>
    </div>
  );
  return (
    <Page title={title} hero={hero} felt>
      <Alert text={error} />
      <div class="duplicate-plays" aria-live="polite">
        {pair.map(({ member, name }, side) => {
          const [play, beside] = [side, 1 - side].map((each) => comparison?.plays[each]);
          const besideHand = beside && turnOf(beside, turn)?.hand;
          return (
            <section key={side} class="panel" aria-label={name}>
              <div class="abreast duplicate-who">
                <Face name={name} />
                <select
                  aria-label={t(side ? "duplicate-second-player" : "duplicate-first-player")}
                  value={member}
                  onChange={({ currentTarget: { value } }) =>
                    side ? open(deal, +value) : setChosen(+value)
                  }
                >
                  {players
                    .filter((each) => !side || each !== first)
                    .map(({ member, name, points }) => (
                      <option key={member} value={member}>
                        {t("duplicate-player-option", { name, points })}
                      </option>
                    ))}
                </select>
              </div>
              {play && (
                <Play
                  {...{ play, turn, opponent, showsTheirs }}
                  beside={besideHand && cardsOf(besideHand)}
                />
              )}
            </section>
          );
        })}
      </div>
      {comparison && (
        <div class="duplicate-steps" data-repeats>
          <p class={turn === comparison.parted ? "parted" : ""}>{remark(comparison, turn)}</p>
          <Track comparison={comparison} turn={turn} last={last} onTurn={setTurn} />
          <Button
            label={t("duplicate-step-back")}
            look="outline"
            disabled={!turn}
            onClick={() => setTurn(turn - 1)}
          />
          {turn < last ? (
            <Button
              label={t("duplicate-step-on")}
              look="primary"
              onClick={() => setTurn(turn + 1)}
            />
          ) : (
            <Button
              label={t(hasNext ? "duplicate-next-deal" : "duplicate-results")}
              look="primary"
              onClick={() => (hasNext ? open(deal + 1) : navigate(page))}
            />
          )}
        </div>
      )}
      <div class="duplicate-switch">
        <Switch
          label={t("duplicate-show-theirs", { opponent })}
          checked={showsTheirs}
          onChange={setShowsTheirs}
        />
        {second && <p>{t("duplicate-gold-cards")}</p>}
      </div>
    </Page>
  );
}
