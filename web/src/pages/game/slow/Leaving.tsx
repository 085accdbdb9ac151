import { useLayoutEffect, useRef } from "preact/hooks";
import { NextGame } from "../../../features/inbox/NextGame";
import { NotifyOffer } from "../../../features/notifications/NotifyOffer";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { hasJustAppeared } from "../../../ui/strayTaps";
import { isAway, type Snapshot, seatName } from "../connection/snapshot";
import { TellThem } from "./TellThem";
import "./slow.css";

/** In place of the buttons, for a player who has nothing more to do on this visit. */
export function Leaving({ table, awaited }: { table: Snapshot; awaited: number[] }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (ref.current && hasJustAppeared(ref.current)), []);
  const away = table.strangers ? undefined : awaited.find((seat) => isAway(table.seats[seat]));
  return (
    <>
      <div ref={ref} class="leaving">
        {away === undefined ? (
          <Button label={t("common-home")} look="outline" href="/" />
        ) : (
          <TellThem code={table.code} name={seatName(table, away)} />
        )}
        <NextGame butFor={table.code} />
      </div>
      <div class="leaving-offer">
        <NotifyOffer />
      </div>
    </>
  );
}
