// What is asked before each step about an absent player, wherever that step is offered.
import { say, t } from "../../../lib/words";
import type { Confirmation } from "../../../ui/Confirm";
import { type Snapshot, seatName } from "../connection/snapshot";
import type { Send } from "../connection/useTable";

export const slowingDown = (table: Snapshot, send: Send): Confirmation => ({
  label: t("company-slow-sure"),
  question: t("company-slow-title"),
  means: t([
    say("company-slow-means"),
    say(table.clock ? "company-slow-stops-clock" : "company-slow-stays"),
  ]),
  keep: t("company-not-now"),
  weight: "advised",
  onSure: () => send({ type: "slow" }),
});

export function askingComputer(table: Snapshot, seat: number, send: Send): Confirmation {
  const name = seatName(table, seat);
  return {
    label: t("company-computer-sure"),
    question: t("company-computer-title", { name }),
    means: t("company-computer-means", { name }),
    keep: t("seats-keep-waiting"),
    onSure: () => send({ type: "stand_in", seat }),
  };
}

/** Of somebody whose time has run out, in a slow game or a tournament's. */
export function endingWait(table: Snapshot, seat: number, send: Send): Confirmation {
  const name = seatName(table, seat);
  const isDuel = table.seats.length === 2;
  return {
    label: isDuel ? t("company-take-win") : t("company-put-out"),
    question: isDuel ? t("company-take-win-title") : t("company-put-out-title", { name }),
    means: t([
      isDuel ? say("company-take-win-means", { name }) : say("company-put-out-means", { name }),
      say("company-may-do-later"),
    ]),
    keep: t("seats-keep-waiting"),
    onSure: () => send({ type: "take_win", seat }),
  };
}
