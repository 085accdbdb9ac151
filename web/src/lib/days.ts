// A day is text such as 2026-03-14, and is the date where the player is.

import { useEffect, useState } from "preact/hooks";
import { useEvent } from "./events";

const CHECK_EVERY = 20_000;

export function dayOf(date: Date): string {
  const two = (number: number) => String(number).padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

export const today = () => dayOf(new Date());

/** At noon, which no change of the clocks skips. */
export const dateOf = (day: string) => new Date(`${day}T12:00`);

export const spelledDay = (day: string, weekday?: "long") =>
  dateOf(day).toLocaleDateString([], { weekday, month: "long", day: "numeric" });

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
