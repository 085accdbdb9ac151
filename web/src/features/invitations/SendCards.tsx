import { useState } from "preact/hooks";
import { useApi } from "../../lib/backend/api";
import { linkTo } from "../../lib/router/router";
import type { CardsLink } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Fields";

interface Props {
  table: string;
  /** The numbers of finished rounds' deals, to choose from. */
  deals: number[];
  onClose: () => void;
}

export function SendCards({ table, deals, onClose }: Props) {
  const [deal, setDeal] = useState(deals.at(-1));
  const { data, error } = useApi<CardsLink>(`tables/${table}/deals/${deal}/link`);
  return (
    <Dialog title="Send these cards" onClose={onClose}>
      <p>
        Your friend plays this round from your seat and at your score, against the computer, and
        then sees what you made of it.
      </p>
      {deals.length > 1 && (
        <Field label="Which round">
          <select value={deal} onChange={(event) => setDeal(Number(event.currentTarget.value))}>
            {deals.map((each, index) => (
              <option key={each} value={each}>
                Round {index + 1}
              </option>
            ))}
          </select>
        </Field>
      )}
      <Alert text={error} />
      {data && <CopyField label="The link" url={linkTo(`/deal?cards=${data.cards}`)} />}
    </Dialog>
  );
}
