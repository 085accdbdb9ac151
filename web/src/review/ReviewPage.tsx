import { api, useApi } from "../api";
import { Problem } from "../ui/Page";
import { Review } from "./Review";
import type { ListedRound } from "./reviews";

export function ReviewPage({ id }: { id: string }) {
  const { data, error } = useApi<{ rounds: ListedRound[] }>(`tables/${id}/review`);
  const asked = new URLSearchParams(location.search).get("round");
  if (error) return <Problem title="Can’t review this game" message={error} canRetry />;
  if (!data) return null;
  return (
    <Review
      rounds={data.rounds}
      first={asked === null ? undefined : Number(asked)}
      analyse={(round, signal) => api(`tables/${id}/review/${round.number}`, undefined, signal)}
    >
      <a class="button" href={`/t/${id}`}>
        Back to the table
      </a>
    </Review>
  );
}
