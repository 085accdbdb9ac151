import { useState } from "preact/hooks";
import { useCall } from "../../lib/backend/api";
import { linkTo } from "../../lib/router/router";
import { t } from "../../lib/words";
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
  const rounds = deals.map((each, index): [number, string] => [
    each,
    t("invitation-cards-round", { number: index + 1 }),
  ]);
  return (
    <Dialog title={t("invitation-cards-title")} onClose={onClose}>
      <p>{t("invitation-cards-lead")}</p>
      {deals.length > 1 && (
        <Select
          label={t("invitation-cards-which")}
          options={rounds}
          value={deal}
          onChange={setDeal}
        />
      )}
      <Alert text={error} />
      {data && <CopyField label={t("invitation-cards-link")} url={linkTo(`/deal?cards=${data}`)} />}
    </Dialog>
  );
}
