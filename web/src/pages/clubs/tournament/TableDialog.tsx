// One game of a tournament: its result and, for an organiser, a no-show or another pairing.

import { useState } from "preact/hooks";
import type { FixtureView } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice, Select, Switch } from "../../../ui/Fields";
import { byName } from "../pin-up/reading";
import { GameDialog } from "../season/GameDialog";
import { ActionButton } from "./ActionButton";
import { isSlow } from "./plan";
import {
  type DialogProps,
  entrant,
  fixtureOf,
  isBye,
  isInKnockout,
  latest,
  leftOver,
  nameOf,
  type TournamentProps,
} from "./tournament";

type Props = DialogProps & { fixture: FixtureView };

/** The dialog follows the game as it changes, and closes if its pairing goes. */
export function useTableDialog(props: TournamentProps) {
  const [game, setGame] = useState<string>();
  const all = props.view.bulletin.rounds.flatMap((round) => round.fixtures);
  const fixture = all.find((each) => each.game === game);
  if (game && !fixture) setGame(undefined);
  function close() {
    setGame(undefined);
    props.refresh();
  }
  return {
    open: (chosen: FixtureView) => setGame(chosen.game),
    dialog: fixture && <TableDialog key={game} {...props} fixture={fixture} onClose={close} />,
  };
}

export const mayRearrange = ({ club, view: { bulletin } }: TournamentProps, fixture: FixtureView) =>
  club.isOrganiser &&
  !bulletin.isOver &&
  !fixture.points &&
  latest(bulletin).some((each) => each.game === fixture.game);

function TableDialog(props: Props) {
  const { club, fixture, onClose } = props;
  const [step, setStep] = useState<"no-show" | "pairing">();
  if (step === "no-show") return <NoShow {...props} />;
  if (step === "pairing" || isBye(fixture)) return <PairByHand {...props} />;
  const [one = 0, other = 0] = fixture.players;
  return (
    <GameDialog
      club={club}
      game={fixture.game}
      players={[one, other]}
      hasResult={!!fixture.points}
      onClose={onClose}
    >
      {mayRearrange(props, fixture) && (
        <div class="row fill">
          <Button label={t("tournament-no-show")} onClick={() => setStep("no-show")} />
          <Button label={t("tournament-change-pairing")} onClick={() => setStep("pairing")} />
        </div>
      )}
    </GameDialog>
  );
}

function NoShow({ view: { bulletin }, act, fixture, onClose }: Props) {
  const { game, players } = fixture;
  const cases = [...players.map((each) => [each]), players, ...(fixture.absent.length ? [[]] : [])];
  const [chosen, choose] = useState(() => cases.map(String).indexOf(String(fixture.absent)));
  const [hasGone, setGone] = useState(!isSlow(bulletin.plan));
  const absent = cases[chosen];
  const labelOf = ([one, other]: number[]) =>
    other ? t("tournament-neither-came") : one ? nameOf(bulletin, one) : t("tournament-both-came");
  async function save(absent: number[]) {
    await act("tournaments.no_show", { game, absent });
    for (const member of hasGone && !isInKnockout(bulletin) ? absent : [])
      await act("tournaments.withdraw", { member });
    onClose();
  }
  return (
    <Dialog title={t("tournament-table", { table: fixture.table ?? 0 })} onClose={onClose}>
      <Choice
        legend={t("tournament-who-missed")}
        look="tiles"
        options={cases.map((each, value) => ({ value, label: labelOf(each) }))}
        value={chosen}
        onChange={choose}
      />
      <p class="quiet">{t("tournament-no-show-means")}</p>
      {!!absent?.length && !isInKnockout(bulletin) && (
        <Switch label={t("tournament-gone-for-good")} checked={hasGone} onChange={setGone} />
      )}
      {absent && (
        <ActionButton label={t("tournament-save")} look="primary" work={() => save(absent)} />
      )}
    </Dialog>
  );
}

function PairByHand({ view: { bulletin }, act, fixture, onClose }: Props) {
  const here = fixture.players.filter((each) => entrant(bulletin, each)?.isCheckedIn);
  const [one, setOne] = useState(here[0] ?? 0);
  const [other, setOther] = useState(0);
  const free = bulletin.standings.filter(({ member, isCheckedIn }) => {
    const theirs = fixtureOf(bulletin, member);
    const isFree = theirs ? !theirs.points : !isInKnockout(bulletin);
    return isCheckedIn && isFree && !fixture.players.includes(member);
  });
  const haveMet = bulletin.rounds.some(({ fixtures }) =>
    fixtures.some(({ players }) => players.includes(one) && players.includes(other)),
  );
  const round = bulletin.rounds.length;
  const left = other ? leftOver(bulletin, [one, other]) : [];
  const [first, second] = left.map((each) => nameOf(bulletin, each));
  return (
    <Dialog title={t("tournament-change-pairing")} onClose={onClose}>
      {here.length > 1 && (
        <Choice
          legend={t("tournament-whose-opponent")}
          options={here.map((value) => ({ value, label: nameOf(bulletin, value) }))}
          value={one}
          onChange={setOne}
        />
      )}
      {one && free.length ? (
        <>
          <Select
            label={t("tournament-new-opponent", { name: nameOf(bulletin, one) })}
            options={[
              [0, t("tournament-choose-player")],
              ...free.sort(byName).map((each): [number, string] => [each.member, each.name]),
            ]}
            value={other}
            onChange={setOther}
          />
          {first && (
            <p class="quiet">
              {second
                ? t("tournament-left-over-play", { one: first, other: second })
                : t("tournament-left-over-bye", { name: first })}
            </p>
          )}
        </>
      ) : (
        <p>{t("tournament-nobody-free")}</p>
      )}
      {haveMet && <p class="caution">{t("tournament-have-met")}</p>}
      {other > 0 && (
        <ActionButton
          label={t("tournament-pair-them")}
          look="primary"
          work={() =>
            act("tournaments.pair_by_hand", { round, players: [one, other] }).then(onClose)
          }
        />
      )}
    </Dialog>
  );
}
