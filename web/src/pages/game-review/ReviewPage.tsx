import { useState } from "preact/hooks";
import { SendCards } from "../../features/invitations/SendCards";
import { call, useCall } from "../../lib/backend/api";
import { here } from "../../lib/router/router";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Page";
import { Review } from "./Review";

export function ReviewPage({ id }: { id: string }) {
  const { data, error } = useCall("analysis.rounds", { code: id });
  const asked = new URLSearchParams(here().search).get("round");
  const [isSending, setSending] = useState(false);
  if (error) return <Problem title={t("review-failed")} message={error} canRetry />;
  if (!data) return null;
  const deals = data.map((round) => round.number);
  return (
    <Review
      key={id}
      game={id}
      rounds={data}
      first={asked === null ? undefined : Number(asked)}
      analyse={(round, signal) => call("analysis.review", { code: id, deal: round.number }, signal)}
      back={<Button label={t("review-back-to-table")} look="outline" href={`/t/${id}`} />}
    >
      <Button label={t("review-send-round")} look="outline" onClick={() => setSending(true)} />
      {isSending && <SendCards table={id} deals={deals} onClose={() => setSending(false)} />}
    </Review>
  );
}
