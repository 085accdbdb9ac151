// A day is text such as 2026-03-14, and is the date where the player is.

import { useEffect, useState } from "preact/hooks";
import { useEvent } from "./events";
import { dated, t } from "./words";

const CHECK_EVERY = 20_000;

export function dayOf(date: Date): string {
  const two = (number: number) => String(number).padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

export const today = () => dayOf(new Date());

/** At noon, which no change of the clocks skips. */
export const dateOf = (day: string) => new Date(`${day}T12:00`);

export const spelledDay = (day: string, weekday?: "long") =>
  dated(dateOf(day), { weekday, month: "long", day: "numeric" });

/** "Today, 9:40 AM", "Yesterday, 5:02 PM" or "Mar 3, 2027, 8:15 PM", from seconds since 1970. */
export function when(seconds: number, now = new Date()): string {
  const then = new Date(seconds * 1000);
  const time = dated(then, { timeStyle: "short" });
  const yesterday = new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1);
  const near = {
    [dayOf(now)]: t("common-today-at", { time }),
    [dayOf(yesterday)]: t("common-yesterday-at", { time }),
  };
  const words = near[dayOf(then)] ?? dated(then, { dateStyle: "medium", timeStyle: "short" });
  return words.replaceAll(" ", "\u00a0");
}

/** It turns over even if the page was left open all night. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  const check = () => setDay(today());
  useEvent(document, "visibilitychange", check);
  useEffect(() => {
    const timer = setInterval(check, CHECK_EVERY);
    return () => clearInterval(timer);
  }, []);
  return day;
}
