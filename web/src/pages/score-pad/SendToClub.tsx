import { useState } from "preact/hooks";
import { sendResult } from "../../features/club-results/unsent";
import { useCall } from "../../lib/backend/api";
import { useAttempt } from "../../lib/useAttempt";
import type { ClubView, PadClubGame, ShownPad } from "../../lib/wire";
import { Refusal, say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select, Switch } from "../../ui/Fields";
import { checkedMembers, idOfGame, memberCalled, resultOf } from "./clubGames";
import { type Entry, newId } from "./pads";
import { namesOf } from "./words";

interface Props {
  pad: ShownPad;
  write: (entry: Entry) => Promise<void>;
}

interface Sending extends Props {
  points: [number, number];
  onClose: () => void;
}

function Members({ pad, points, club, write, onClose }: Sending & { club: ClubView }) {
  const names = namesOf(pad.setting);
  const [chosen, choose] = useState(names.map((name) => memberCalled(name, club)));
  const { attempt, isBusy, error } = useAttempt();
  const members = club.members
    .filter(({ isGone }) => !isGone)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ number, name }): [number, string] => [number, name]);
  const awaited = useCall("results.awaited", { club: club.id }).data ?? [];
  const pairing = awaited.find(({ players }) => players.every((each) => chosen.includes(each)));
  const [isPairing, setIsPairing] = useState(true);
  async function send() {
    const [first, second] = chosen;
    if (first == null || second == null || first === second)
      throw new Refusal(say("pad-same-member"));
    const id = pairing && isPairing ? pairing.game : idOfGame(pad);
    const game: PadClubGame = { club: club.id, game: id, players: [first, second] };
    checkedMembers(club, game.players);
    await sendResult({ ...game, points }, club);
    await write({ kind: "club", id: newId(), club: game });
    onClose();
  }
  const [[one = "", other = ""], [first, second]] = [names, points];
  return (
    <>
      <p>
        <b>{t("pad-club-score", { one, first, other, second })}</b>
      </p>
      {names.map((name, player) => (
        <Select<number | null>
          key={player}
          label={t("pad-which-member", { name })}
          options={[[null, t("pad-choose-member")], ...members]}
          value={chosen[player] ?? null}
          onChange={(member) => choose(chosen.map((old, each) => (each === player ? member : old)))}
        />
      ))}
      {pairing && (
        <Switch
          label={t("result-game-of-tournament", { table: pairing.table ?? 0 })}
          checked={isPairing}
          onChange={setIsPairing}
        />
      )}
      <Alert text={error} />
      <Button
        label={t("pad-club-send")}
        look="primary large"
        aria-busy={isBusy}
        onClick={() => attempt(send)}
      />
    </>
  );
}

function WhichClub({ clubs, ...sending }: Sending & { clubs: { id: string; name: string }[] }) {
  const [id, setId] = useState(clubs[0]?.id ?? "");
  const { data: club, error } = useCall("clubs.show", { club: id });
  return (
    <Dialog title={t("pad-send-to-club")} onClose={sending.onClose}>
      <Select
        label={t("pad-which-club")}
        options={clubs.map((each) => [each.id, each.name])}
        value={id}
        onChange={setId}
      />
      <Alert text={error} />
      {club && <Members key={id} club={club} {...sending} />}
    </Dialog>
  );
}

/** Only a member of a club sees this, and only once a game for two is over. */
export function SendToClub({ pad, write }: Props) {
  const [isOpen, setOpen] = useState(false);
  const points = resultOf(pad);
  const clubs = useCall("clubs.mine", points && {}).data?.clubs ?? [];
  if (!points || !clubs.length) return null;
  return (
    <>
      <Button label={t("pad-send-to-club")} look="outline" onClick={() => setOpen(true)} />
      {isOpen && <WhichClub {...{ pad, write, points, clubs }} onClose={() => setOpen(false)} />}
    </>
  );
}
