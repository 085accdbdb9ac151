import { useLadder } from "../../features/start-game/ladder";
import { useNewTable } from "../../features/start-game/useNewTable";
import { useCall } from "../../lib/backend/api";
import { useQuery } from "../../lib/router/router";
import { useSettings } from "../../lib/settings";
import type { CardsOffered } from "../../lib/wire";
import { say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Mat } from "../../ui/Mat";
import { Page, Problem } from "../../ui/Page";

const DIFFERENCES = { person: say("daily-sent-person"), version: say("daily-sent-version") };

function termsOf({ rules, scores: [own, theirs], target }: CardsOffered): string {
  const start = own || theirs ? [t("daily-sent-scores", { own, theirs, target })] : [];
  return [t(rules), ...start].join(" · ");
}

/** Where a link to a friend's cards leads. */
export function SentPage() {
  const cards = useQuery().get("cards") ?? "";
  const { data, error } = useCall("daily.sent_cards", { cards });
  const starting = useNewTable("daily.play_sent_cards");
  const [{ deck }] = useSettings();
  const name = useLadder().opponent(data?.opponent)?.name;
  if (error) return <Problem title={t("daily-sent-cannot-open")} message={error} />;
  return (
    <Page title={t("daily-sent-title")} lead={t("daily-sent-lead")} felt>
      {data && (
        <Mat
          picture={<SmallHand cards={data.hand} deck={deck} />}
          title={t("daily-sent-round")}
          note={name && t("daily-sent-against", { name })}
          foot={termsOf(data)}
          call={t("daily-sent-play")}
          onClick={() => starting.busy || starting.open({ cards })}
        />
      )}
      {data?.opponentDiffers && <p class="panel">{t(DIFFERENCES[data.opponentDiffers])}</p>}
      <Alert text={starting.error} />
    </Page>
  );
}
