import { useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { Fan } from "../cards/Fan";
import { navigate } from "../router";
import { Alert } from "../ui/Alert";
import { Dialog } from "../ui/Dialog";
import { type Picture, sideName } from "./picture";
import { ScoreSheet } from "./ScoreSheet";

export function verdict(table: Picture): string {
  const { winners, you } = table;
  if (winners.length === 0) return "The game has ended";
  const isPlural = winners.length > 1 || winners[0] === you;
  const cheer = you !== null && winners.includes(you) ? "!" : "";
  return `${sideName(table, winners)} ${isPlural ? "win" : "wins"} the game${cheer}`;
}

export function GameOver({
  id,
  table,
  onClose,
}: {
  id: string;
  table: Picture;
  onClose: () => void;
}) {
  const [error, setError] = useState<string>();
  const resigned = table.seats.flatMap((seat, number) => (seat.resigned ? [number] : []));
  const rematch = () =>
    api<{ id: string }>(`tables/${id}/rematch`, {}).then(
      (next) => navigate(`/t/${next.id}`),
      (failure) => setError(messageOf(failure)),
    );
  return (
    <Dialog title={verdict(table)} onClose={onClose}>
      {table.you !== null && table.winners.includes(table.you) && (
        <div class="laurels" aria-hidden="true">
          <Fan cards={["TH", "JH", "QH", "KH"]} />
        </div>
      )}
      {resigned.length > 0 && <p>{sideName(table, resigned)} resigned.</p>}
      <ScoreSheet table={table} />
      <Alert text={error} />
      <div class="row fill">
        {table.you !== null && (
          <a class="button" href={`/review/${id}`}>
            Review
          </a>
        )}
        <a class="button" href={table.solo && table.seats.length === 2 ? "/play" : "/friends"}>
          New game
        </a>
        {table.you !== null && (
          <button type="button" class="button primary" data-first onClick={rematch}>
            {table.rematch ? "Join the rematch" : "Rematch"}
          </button>
        )}
      </div>
    </Dialog>
  );
}
