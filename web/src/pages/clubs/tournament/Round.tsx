import { TimeLeft } from "../pin-up/TimeLeft";
import { Advance, Desk, Notices } from "./Desk";
import { OwnCard } from "./OwnCard";
import { Sheets } from "./Sheets";
import { useTableDialog } from "./TableDialog";
import type { TournamentProps } from "./tournament";

export function Round(props: TournamentProps) {
  const { club, view } = props;
  const { open, dialog } = useTableDialog(props);
  const parts = { ...props, onOpen: open };
  return (
    <>
      <div class={club.isOrganiser ? "tournament-columns directed" : "tournament-columns"}>
        <div class="stack tight">
          {club.isOrganiser && <Notices {...parts} />}
          <TimeLeft bulletin={view.bulletin} />
          <OwnCard {...parts} />
          {club.isOrganiser && <Desk {...parts} />}
        </div>
        <Sheets {...parts} key={view.bulletin.rounds.length} />
      </div>
      {club.isOrganiser && <Advance {...parts} key={view.bulletin.rounds.length} />}
      {dialog}
    </>
  );
}
