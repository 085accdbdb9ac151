import { useState } from "preact/hooks";
import { SendCards } from "../../features/invitations/SendCards";
import { api, useApi } from "../../lib/backend/api";
import { here } from "../../lib/router/router";
import type { ListedRound } from "../../lib/wire";
import { Problem } from "../../ui/Page";
import { Review } from "./Review";

export function ReviewPage({ id }: { id: string }) {
  const { data, error } = useApi<{ rounds: ListedRound[] }>(`tables/${id}/review`);
  const asked = new URLSearchParams(here().search).get("round");
  const [isSending, setSending] = useState(false);
  if (error) return <Problem title="Can’t review this game" message={error} canRetry />;
  if (!data) return null;
  const deals = data.rounds.map((round) => round.number);
  return (
    <Review
      rounds={data.rounds}
      first={asked === null ? undefined : Number(asked)}
      analyse={(round, signal) => api(`tables/${id}/review/${round.number}`, undefined, signal)}
    >
      <div class="row fill">
        <a class="button" href={`/t/${id}`}>
          Back to the table
        </a>
        {deals.length > 0 && (
          <button type="button" class="button" onClick={() => setSending(true)}>
            Send a round
          </button>
        )}
      </div>
      {isSending && <SendCards table={id} deals={deals} onClose={() => setSending(false)} />}
    </Review>
  );
}
