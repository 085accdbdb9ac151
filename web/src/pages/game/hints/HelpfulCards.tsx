import type { Aids } from "../../../lib/wire";
import { say } from "../../../lib/words";
import type { Card } from "../../../ui/cards/card";
import { Spread } from "../../../ui/cards/Fan";
import { Words } from "../../../ui/Words";

/** Those unseen and those gone: for the whole hand, or for what the chosen discard would leave. */
export const helpfulCards = (aids: Aids, chosen: Card | null) =>
  aids.outsAfter[chosen ?? ""] ?? [aids.outs, aids.deadOuts];

export function HelpfulCards({ aids, chosen }: { aids: Aids; chosen: Card | null }) {
  const [live, dead] = helpfulCards(aids, chosen);
  const supposing = chosen
    ? say("hints-if-you-discard", { card: chosen })
    : say("hints-with-eleven");
  return (
    <>
      {Object.keys(aids.outsAfter).length > 0 && <Words as="p" class="quiet" said={supposing} />}
      <Words as="p" id="hints-would-meld" facts={{ count: live.length }} />
      <Spread cards={live} />
      {dead.length > 0 && (
        <>
          <Words as="p" id="hints-would-have-melded" facts={{ count: dead.length }} />
          <Spread cards={dead} />
        </>
      )}
    </>
  );
}
