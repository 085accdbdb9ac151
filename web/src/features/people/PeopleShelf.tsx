import { useState } from "preact/hooks";
import type { Acquaintance, Offer, People } from "../../lib/wire";
import { t } from "../../lib/words";
import { Face } from "../../ui/Face";
import { Mat, Shelf } from "../../ui/Mat";
import { useFirstFew } from "../../ui/useFirstFew";
import { shownName } from "../invitations/names";
import { PersonDialog } from "./PersonDialog";
import { challengeInWords, recordInWords } from "./wording";

const keyOf = ({ code, seat }: Acquaintance) => `${code} ${seat}`;

interface Props {
  known: People;
  offer: Offer;
  look: string;
}

export function PeopleShelf({ known, offer, look }: Props) {
  const people = known.people.map((each) => ({ ...each, name: shownName(each.name) }));
  const { shown, more } = useFirstFew(people);
  const [chosen, choose] = useState<string>();
  const opened = people.find((each) => keyOf(each) === chosen);
  if (!people.length) return null;
  return (
    <div class={look}>
      <Shelf title={t("people-title")}>
        {shown.map((person) => (
          <Mat
            key={keyOf(person)}
            picture={<Face name={person.name} />}
            title={<bdi>{person.name}</bdi>}
            note={recordInWords(person)}
            foot={challengeInWords(person) || t("people-play-again")}
            onClick={() => choose(keyOf(person))}
          />
        ))}
        {more}
      </Shelf>
      {opened && (
        <PersonDialog
          person={opened}
          offer={offer}
          daysToAnswer={known.daysToAnswer}
          onClose={() => choose(undefined)}
        />
      )}
    </div>
  );
}
