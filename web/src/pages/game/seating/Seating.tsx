import { NameField, useName } from "../../../features/invitations/NameField";
import { useLadder } from "../../../features/start-game/ladder";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { Form } from "../../../ui/Form";
import { Page, Panel } from "../../../ui/Page";
import type { Snapshot } from "../connection/snapshot";
import type { Connection } from "../connection/useTable";
import { RulesInForce } from "../menu/RulesInForce";
import { useTold } from "../other-players/told";
import { CloseTable } from "./CloseTable";
import { Invitation } from "./Invitation";
import { SeatList } from "./SeatList";

/** The table before every seat is taken. */
export function Seating({ table, connection }: { table: Snapshot; connection: Connection }) {
  const { send, notice, cut } = connection;
  const [{ name }] = useName();
  const { ladder } = useLadder();
  const [{ place }, noteTold] = useTold(table.code);
  const host = table.seats.find((seat) => seat.name && !seat.bot)?.name ?? "A friend";
  const isSeated = table.you !== null;
  const hasTeams = table.sheet.sides.some((side) => side.length > 1);
  const offer = (seat: number) =>
    isSeated ? (
      <select
        aria-label={`Give seat ${seat + 1} to the computer`}
        onChange={(event) => send({ type: "seat_bot", seat, level: event.currentTarget.value })}
      >
        <option value="">Computer…</option>
        {ladder.map(({ bot, name, rating }) => (
          <option key={bot} value={bot}>
            {name}, {rating}
          </option>
        ))}
      </select>
    ) : (
      hasTeams && <Button label="Sit here" onClick={() => send({ type: "sit", name, seat })} />
    );
  const unseat = (seat: number) => {
    if (seat === table.you) noteTold({ place: "invited" });
    send({ type: "unseat", seat });
  };
  const removal = (seat: number) =>
    seat > 0 &&
    (table.you === 0 || table.you === seat) && (
      <Button label={table.you === seat ? "Leave" : "Remove"} onClick={() => unseat(seat)} />
    );
  return (
    <Page
      title={isSeated ? "Your table is open" : `${host} invites you to play`}
      lead="The cards are dealt as soon as every seat is taken."
    >
      <Alert text={cut ?? notice} />
      {isSeated ? (
        <section class="panel stack" aria-label="Invitation">
          <Invitation id={table.code} />
        </section>
      ) : (
        <section class="panel stack" aria-label="Take a seat">
          {place === "seated" && (
            <p class="caution" role="status">
              You were removed from your seat. You may sit down again.
            </p>
          )}
          <Form class="with-button" onSubmit={() => send({ type: "sit", name })}>
            <NameField />
            <Button label="Sit down" type="submit" look="primary" />
          </Form>
          {place !== "seated" && (
            <p class="quiet">
              Already sitting here, in another browser? <a href="/device">Bring your seat here</a>.
            </p>
          )}
        </section>
      )}
      <Panel title="Seats">
        <SeatList
          table={table}
          control={(seat) => (table.seats[seat]?.name ? removal(seat) : offer(seat))}
        />
        <RulesInForce table={table} open />
      </Panel>
      <CloseTable table={table} send={send} />
    </Page>
  );
}
