import { useEffect, useState } from "preact/hooks";
import type { TournamentBulletin } from "../../../lib/wire";
import { dated, t } from "../../../lib/words";
import { isSettled } from "./reading";
import "./time-left.css";

/** In minutes. Above the first, the end is named, and not counted down to. */
const LONGEST_COUNTDOWN = 180;
const NEARLY_UP = 5;

/** The latest time that the server has told, and this device's own when it first showed that. */
let told = { now: 0, at: 0 };

function serverTime(now: number) {
  if (now > told.now) told = { now, at: Date.now() };
  return told.now + (Date.now() - told.at) / 1000;
}

function wordsFor(minutes: number, endsAt: number, isOnline: boolean) {
  if (minutes <= 0) return isOnline ? t("pin-up-time-up") : t("pin-up-time-up-cards");
  if (minutes <= LONGEST_COUNTDOWN) return t("pin-up-minutes-left", { minutes });
  const end = new Date(endsAt * 1000);
  const day = dated(end, { weekday: "long", day: "numeric", month: "long" });
  return t("pin-up-ends-on", { day, time: dated(end, { timeStyle: "short" }) });
}

/** Of the latest round, by the server's clock. It is nothing with no limit, or no game still on. */
export function TimeLeft({ bulletin }: { bulletin: TournamentBulletin }) {
  const round = bulletin.rounds.at(-1);
  const endsAt = bulletin.isOver || round?.fixtures.every(isSettled) ? null : round?.endsAt;
  const minutesLeft = () => Math.ceil(((endsAt ?? 0) - serverTime(bulletin.now)) / 60);
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!endsAt) return;
    const timer = setInterval(() => redraw(minutesLeft()), 1000);
    return () => clearInterval(timer);
  }, [endsAt]);
  if (!endsAt) return null;
  const minutes = minutesLeft();
  const state = minutes <= 0 ? "up" : minutes <= NEARLY_UP ? "nearly" : "on";
  return (
    <p class="time-left" role="timer" data-state={minutes > LONGEST_COUNTDOWN ? "far" : state}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2" />
      </svg>
      {wordsFor(minutes, endsAt, bulletin.plan.isOnline)}
    </p>
  );
}
