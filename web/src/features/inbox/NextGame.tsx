import { shortName } from "../../lib/names";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { shownName } from "../invitations/names";
import { useInbox } from "./inbox";
import { isChallenge, isDue } from "./waiting";

/** What fits on a line of the button, on the smallest phone. */
const MOST_LETTERS = 11;

/** A button to the next game that waits for this player, if there is one. */
export function NextGame({ butFor }: { butFor: string }) {
  const due = useInbox().list?.games.filter((game) => isDue(game) && game.id !== butFor) ?? [];
  // A move comes before a challenge, as it may have a limit.
  const next = due.find((game) => !isChallenge(game)) ?? due[0];
  if (!next) return null;
  const people = next.others.filter((_, place) => !next.bots[place]);
  const [first = "", ...more] = (isChallenge(next) ? next.about : people).map(shownName);
  const name = shortName(first, MOST_LETTERS);
  const label = isChallenge(next)
    ? t("inbox-next-challenge", { name })
    : t("inbox-next-game", { name, more: more.length });
  return <Button label={label} look="primary" href={`/t/${next.id}`} />;
}
