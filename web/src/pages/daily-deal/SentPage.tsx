import { useLadder } from "../../features/start-game/ladder";
import { useNewTable } from "../../features/start-game/useNewTable";
import { useCall } from "../../lib/backend/api";
import { useQuery } from "../../lib/router/router";
import { useSettings } from "../../lib/settings";
import type { CardsOffered } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Mat } from "../../ui/Mat";
import { Page, Problem } from "../../ui/Page";

const DIFFERENCES = {
  person: "Your friend played a person, so the same moves may get different replies.",
  version:
    "Your friend played another version of this computer, so the same moves may get different replies.",
};

const termsOf = ({ rules, scores: [own, theirs], target }: CardsOffered) =>
  `${rules} rules${own || theirs ? ` · you start at ${own} to ${theirs}, in a game to ${target}` : ""}`;

/** Where a link to a friend's cards leads. */
export function SentPage() {
  const cards = useQuery().get("cards") ?? "";
  const { data, error } = useCall("daily.sent_cards", { cards });
  const starting = useNewTable("daily.play_sent_cards");
  const [{ deck }] = useSettings();
  const name = useLadder().opponent(data?.opponent)?.name;
  if (error) return <Problem title="Can’t open these cards" message={error} />;
  return (
    <Page title="A friend sent you these cards" lead="Can you do better with them?" felt>
      {data && (
        <Mat
          picture={<SmallHand cards={data.hand} deck={deck} />}
          title="One round, from their seat"
          note={`Against ${name ? `${name}, a` : "the"} computer. Their score shows once you have yours.`}
          foot={termsOf(data)}
          call="Play these cards"
          onClick={() => starting.busy || starting.open({ cards })}
        />
      )}
      {data?.opponentDiffers && <p class="panel">{DIFFERENCES[data.opponentDiffers]}</p>}
      <Alert text={starting.error} />
    </Page>
  );
}
