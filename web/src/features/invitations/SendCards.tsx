import { useState } from "preact/hooks";
import { useCall } from "../../lib/backend/api";
import { linkTo } from "../../lib/router/router";
import { Alert } from "../../ui/Alert";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Fields";

interface Props {
  table: string;
  /** The numbers of finished rounds' deals, to choose from. */
  deals: number[];
  onClose: () => void;
}

export function SendCards({ table, deals, onClose }: Props) {
  const [deal, setDeal] = useState(deals.at(-1) ?? 0);
  const { data, error } = useCall("daily.link_to_cards", { code: table, number: deal });
  const rounds = deals.map((each, index): [number, string] => [each, `Round ${index + 1}`]);
  return (
    <Dialog title="Send these cards" onClose={onClose}>
      <p>
        Your friend plays this round from your seat and at your score, against the computer, and
        then sees what you made of it.
      </p>
      {deals.length > 1 && (
        <Select label="Which round" options={rounds} value={deal} onChange={setDeal} />
      )}
      <Alert text={error} />
      {data && <CopyField label="The link" url={linkTo(`/deal?cards=${data}`)} />}
    </Dialog>
  );
}
