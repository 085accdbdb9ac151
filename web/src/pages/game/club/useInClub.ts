import { useMemo } from "preact/hooks";
import { useNews } from "../../../features/news/news";
import { useCall } from "../../../lib/backend/api";
import type { InClub, Snapshot } from "../connection/snapshot";

/** What the table's club says of it. Only a member is told, and only of a game that may count. */
export function useInClub(table: Snapshot | null): InClub | undefined {
  const request = table?.club && !table.series ? { club: table.club, code: table.code } : null;
  const edition = useNews() + (table?.status === "over" ? 1 : 0);
  const { data } = useCall("online.table", request, edition);
  return useMemo(() => {
    if (!data || !request) return undefined;
    const { place, secondsLeft } = data;
    return {
      ...data,
      address: `/clubs/${request.club}${place ? `/tournaments/${place.tournament}` : ""}`,
      endsAt: secondsLeft === null ? undefined : Date.now() + 1000 * secondsLeft,
    };
  }, [data]);
}
