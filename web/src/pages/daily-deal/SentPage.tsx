import { backend } from "#backend";
import { OptionalName, useName } from "../../features/invitations/NameField";
import { useLadder } from "../../features/start-game/ladder";
import { call, useCall } from "../../lib/backend/api";
import { goToTable, useQuery } from "../../lib/router/router";
import { useSettings } from "../../lib/settings";
import { useAttempt } from "../../lib/useAttempt";
import type { CardsOffered, CardsSender } from "../../lib/wire";
import { say, t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Mat } from "../../ui/Mat";
import { Page, Problem } from "../../ui/Page";

const DIFFERENCES = { person: say("daily-sent-person"), version: say("daily-sent-version") };
const LONGEST_MARK = 100;

function termsOf({ rules, scores: [own, theirs], target }: CardsOffered): string {
  const start = own || theirs ? [t("daily-sent-scores", { own, theirs, target })] : [];
  return [t(rules), ...start].join(" · ");
}

function headingOf(sender?: CardsSender | null) {
  if (sender?.standing === "own") {
    return { title: t("answers-own-title"), lead: t("answers-own-lead") };
  }
  const title = sender?.name ? t("answers-sent-by", { name: sender.name }) : t("daily-sent-title");
  return { title, lead: t("daily-sent-lead") };
}

/** Whether the sender will hear of this try. */
function WhoSees({ name, standing }: CardsSender) {
  const facts = { name, named: !!name };
  if (standing === "own") return null;
  return (
    <div class="panel stack tight who-sees">
      {standing === "tried" && <p>{t("answers-tried", facts)}</p>}
      {standing === "full" && <p>{t("answers-full", facts)}</p>}
      {(standing === "first" || standing === "begun") && <p>{t("answers-will-see", facts)}</p>}
      {standing === "first" && <OptionalName />}
    </div>
  );
}

/** Where a link to a friend's cards leads. */
export function SentPage() {
  const query = useQuery();
  const cards = query.get("cards") ?? "";
  const mark = backend.isShared && query.get("from")?.slice(0, LONGEST_MARK);
  const offered = useCall("daily.sent_cards", { cards });
  const asked = useCall("card_answers.sender", mark ? { cards, mark } : null);
  const { attempt, error: refusal } = useAttempt();
  const [{ deck }] = useSettings();
  const [me] = useName();
  const { data } = offered;
  const sender = asked.data;
  const name = useLadder().opponent(data?.opponent)?.name;
  const error = offered.error ?? asked.error;
  if (error) return <Problem title={t("daily-sent-cannot-open")} message={error} />;
  // Nobody may begin before they know who will see it.
  if (mark && sender === undefined) return null;
  const isOwn = sender?.standing === "own";
  const open = () =>
    mark && sender
      ? call("card_answers.play", { cards, mark, name: me.name })
      : call("daily.play_sent_cards", { cards });
  return (
    <Page {...headingOf(sender)} felt>
      {data && sender && <WhoSees {...sender} />}
      {data && (
        <Mat
          picture={<SmallHand cards={data.hand} deck={deck} />}
          title={t(isOwn ? "answers-own-round" : "daily-sent-round")}
          note={name && t(isOwn ? "answers-own-against" : "daily-sent-against", { name })}
          foot={termsOf(data)}
          call={t(sender?.standing === "begun" ? "answers-carry-on" : "daily-sent-play")}
          onClick={() => attempt(() => goToTable(open()))}
        />
      )}
      {data?.opponentDiffers && !isOwn && (
        <p class="panel">{t(DIFFERENCES[data.opponentDiffers])}</p>
      )}
      <Alert text={refusal} />
    </Page>
  );
}
