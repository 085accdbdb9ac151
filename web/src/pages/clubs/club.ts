// What every page of a club has to hand.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { expectNews, useNews } from "../../features/news/news";
import { type Name, type Request, useCall } from "../../lib/backend/api";
import type { ClubView } from "../../lib/wire";

export interface ClubProps {
  club: ClubView;
}

/** In seconds. News reaches only those whom a change concerns, so the rest look now and then. */
const BETWEEN_LOOKS = 20;

export const addressOf = (club: { id: string }, ...rest: (string | number)[]) =>
  ["/clubs", club.id, ...rest].join("/");

export const nameIn = (club: ClubView, member: number) =>
  club.members.find((each) => each.number === member)?.name ?? "";

/** As `useCall`, but it asks again on news, on `refresh`, and every so often while in view. */
export function useFresh<N extends Name>(
  name: N,
  request: Request<N> | null,
  seconds = BETWEEN_LOOKS,
) {
  const [looks, setLooks] = useState(0);
  const refresh = () => setLooks((count) => count + 1);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  // On slow Wi-Fi, giving each look up for the next would mean that none was ever answered.
  const wanted = useNews() + looks;
  const [asked, setAsked] = useState({ edition: wanted, at: Date.now() });
  const answer = useCall(name, request, asked.edition);
  const isAnswered = answer.edition === asked.edition;
  useLayoutEffect(() => {
    const mayAsk = isAnswered || Date.now() - asked.at > BETWEEN_LOOKS * 1000;
    if (mayAsk && wanted !== asked.edition) setAsked({ edition: wanted, at: Date.now() });
  }, [wanted, isAnswered]);
  return { ...answer, refresh };
}

export function useClub(id: string) {
  const answer = useFresh("clubs.show", { club: id }, 3 * BETWEEN_LOOKS);
  useEffect(() => void (answer.data && expectNews()), [!answer.data]);
  return answer;
}
