import { useId, useRef } from "preact/hooks";
import { NameField, useName } from "../../../features/invitations/NameField";
import { type Saying, say, t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { Form } from "../../../ui/Form";
import { Words } from "../../../ui/Words";
import type { Snapshot } from "../connection/snapshot";
import type { Connection } from "../connection/useTable";
import { useTold } from "../other-players/told";
import { Doorstep, hostOf } from "./Doorstep";
import { NeverPlayed } from "./NeverPlayed";
import { useIsNewcomer } from "./newcomer";
import { SeatList } from "./SeatList";
import { TablePace } from "./TablePace";
import { TableRules } from "./TableRules";
import { Trouble } from "./Trouble";

const LARGER_FORMATS: Record<string, Saying> = {
  cutthroat: say("invitation-cutthroat"),
  chouette: say("invitation-chouette"),
  partnership: say("invitation-partnership"),
  round_robin: say("invitation-round-robin"),
};

interface Props {
  table: Snapshot;
  connection: Connection;
  sit: (name: string, learning: boolean, seat?: number) => void;
}

/** What a table's link opens, for somebody who has no seat there. */
export function Invited({ table, connection, sit }: Props) {
  const [{ name }] = useName();
  const [{ place }] = useTold(table.code);
  const isNewcomer = useIsNewcomer();
  const [form, join] = [useId(), useId()];
  // Every button submits the form, so that the browser asks for a name that is missing.
  const chosen = useRef<{ learning: boolean; seat?: number }>();
  const choose = (learning: boolean, seat?: number) => () => {
    chosen.current = { learning, seat };
  };
  const submit = () => {
    sit(name, !!chosen.current?.learning, chosen.current?.seat);
    chosen.current = undefined;
  };
  // A phone's keyboard hides "Never played?", so its Go key must not choose for a newcomer.
  const onEnter = (field: HTMLInputElement) => {
    if (isNewcomer && !chosen.current) document.getElementById(join)?.focus();
    else if (field.reportValidity()) submit();
  };

  const host = hostOf(table).name;
  const isFree = (seat: number) => !table.seats[seat]?.name;
  const openSides = table.sheet.sides.filter((side) => side.some(isFree));
  const hasRoom = table.seats.some((seat) => !seat.name);
  const format = LARGER_FORMATS[table.format];
  const mayPickTeam = openSides.length > 1 && openSides.some((side) => side.length > 1);
  const sitHere = (seat: number) =>
    mayPickTeam &&
    isFree(seat) && (
      <Button
        label={t("invitation-sit-here")}
        type="submit"
        form={form}
        onClick={choose(false, seat)}
      />
    );
  return (
    <Doorstep
      table={table}
      title={host ? t("invitation-title", { host }) : t("invitation-title-no-host")}
    >
      <Trouble connection={connection} />
      {hasRoom ? (
        <Form id={form} class="stack tight" onSubmit={submit}>
          <div class="panel stack tight">
            {place === "seated" && (
              <p class="caution" role="status">
                {t("invitation-removed")}
              </p>
            )}
            <NameField onEnter={onEnter} />
            <Button
              id={join}
              label={t("invitation-join")}
              type="submit"
              look="large primary"
              onClick={choose(false)}
            />
          </div>
          {isNewcomer && <NeverPlayed onClick={choose(true)} />}
        </Form>
      ) : (
        <p class="panel" role="status">
          {t("invitation-full")}
        </p>
      )}
      <div class="panel particulars">
        {table.slow && <TablePace table={table} />}
        <TableRules table={table} />
        {format && (
          <>
            <Words as="p" said={format} />
            <details>
              <summary>
                {mayPickTeam ? t("invitation-choose-seat") : t("invitation-who-plays")}
              </summary>
              <SeatList table={table} control={sitHere} />
            </details>
          </>
        )}
      </div>
      {place !== "seated" && (
        <Words as="p" class="aside" id="invitation-other-browser" href="/device" />
      )}
    </Doorstep>
  );
}
