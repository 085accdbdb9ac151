import { formatted, type Saying, say, t } from "../../lib/words";
import { pointsOf } from "../../ui/cards/card";
import { Fan } from "../../ui/cards/Fan";

export type Group = [cards: string, caption: Saying, laidOff?: string];

export function addedUp(loose: string): Group {
  const values = loose.split(" ").map(pointsOf);
  const sum = values.map((value) => formatted(value)).join(" + ");
  return [loose, say("rulebook-deadwood-sum", { sum, deadwood: values.reduce((a, b) => a + b) })];
}

export function Picture({ groups }: { groups: Group[] }) {
  return (
    <div class="picture on-dark">
      {groups.map(([cards, caption, laidOff = ""]) => (
        <figure key={cards}>
          <Fan cards={cards.split(" ")} raised={laidOff.split(" ")} />
          <figcaption>{t(caption)}</figcaption>
        </figure>
      ))}
    </div>
  );
}
