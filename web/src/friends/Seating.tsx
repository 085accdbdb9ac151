import type { Picture } from "../game/picture";
import { RulesInForce } from "../game/RulesInForce";
import type { Connection } from "../game/useTable";
import { LEVELS } from "../lobby/descriptions";
import { Alert } from "../ui/Alert";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { Invitation } from "./Invitation";
import { NameField, useName } from "./NameField";
import { SeatList } from "./SeatList";

/** The table before every seat is taken. */
export function Seating({
  id,
  table,
  connection,
}: {
  id: string;
  table: Picture;
  connection: Connection;
}) {
  const { send, notice, online } = connection;
  const [{ name }] = useName();
  const isSeated = table.you !== null;
  const hasTeams = table.sheet.sides.some((side) => side.length > 1);
  const offer = (seat: number) =>
    isSeated ? (
      <select
        aria-label={`Give seat ${seat + 1} to a bot`}
        onChange={(event) => send({ type: "seat_bot", seat, level: event.currentTarget.value })}
      >
        <option value="">Add a bot…</option>
        {Object.entries(LEVELS).map(([level, { label }]) => (
          <option key={level} value={level}>
            {label}
          </option>
        ))}
      </select>
    ) : (
      hasTeams && (
        <button type="button" class="button" onClick={() => send({ type: "sit", name, seat })}>
          Sit here
        </button>
      )
    );
  const removal = (seat: number) =>
    seat > 0 &&
    (table.you === 0 || table.you === seat) && (
      <button type="button" class="button" onClick={() => send({ type: "unseat", seat })}>
        {table.you === seat ? "Leave" : "Remove"}
      </button>
    );
  return (
    <Page
      title={isSeated ? "Your table is open" : `${table.seats[0]?.name} invites you to play`}
      lead="The cards are dealt as soon as every seat is taken."
    >
      <Alert text={online ? notice : "Reconnecting…"} />
      {isSeated ? (
        <section class="panel stack" aria-label="Invitation">
          <Invitation id={id} />
        </section>
      ) : (
        <Form class="panel with-button" onSubmit={() => send({ type: "sit", name })}>
          <NameField />
          <button type="submit" class="button primary">
            Sit down
          </button>
        </Form>
      )}
      <section class="panel stack">
        <h2>Seats</h2>
        <SeatList
          table={table}
          control={(seat) => (table.seats[seat]?.name ? removal(seat) : offer(seat))}
        />
        <RulesInForce table={table} open />
      </section>
      {table.you === 0 && (
        <button type="button" class="button" onClick={() => send({ type: "resign" })}>
          Close this table
        </button>
      )}
    </Page>
  );
}
