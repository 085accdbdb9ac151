import { useState } from "preact/hooks";
import { SendCards } from "../../features/invitations/SendCards";
import { call, useCall } from "../../lib/backend/api";
import { here } from "../../lib/router/router";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Page";
import { Review } from "./Review";

export function ReviewPage({ id }: { id: string }) {
  const { data, error } = useCall("analysis.rounds", { code: id });
  const asked = new URLSearchParams(here().search).get("round");
  const [isSending, setSending] = useState(false);
  if (error) return <Problem title="Can’t review this game" message={error} canRetry />;
  if (!data) return null;
  const deals = data.map((round) => round.number);
  return (
    <Review
      rounds={data}
      first={asked === null ? undefined : Number(asked)}
      analyse={(round, signal) => call("analysis.review", { code: id, deal: round.number }, signal)}
    >
      <div class="row fill">
        <Button label="Back to the table" href={`/t/${id}`} />
        {deals.length > 0 && <Button label="Send a round" onClick={() => setSending(true)} />}
      </div>
      {isSending && <SendCards table={id} deals={deals} onClose={() => setSending(false)} />}
    </Review>
  );
}
