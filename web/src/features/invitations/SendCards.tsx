import { useEffect, useState } from "preact/hooks";
import { backend } from "#backend";
import { useCall } from "../../lib/backend/api";
import { linkTo } from "../../lib/router/router";
import type { MarkedCards } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Fields";
import { AnswersSoFar } from "../card-answers/AnswersSoFar";
import { OptionalName, useName } from "./NameField";

interface Round {
  code: string;
  number: number;
}

// The mark comes first, so that a link that is cut short is found to be.
const Link = ({ cards, mark }: MarkedCards) => (
  <CopyField
    label={t("invitation-cards-link")}
    url={linkTo(`/deal?${new URLSearchParams(mark ? { from: mark, cards } : { cards })}`)}
  />
);

function PlainLink(round: Round) {
  const { data, error } = useCall("daily.link_to_cards", round);
  return data ? <Link cards={data} mark={null} /> : <Alert text={error} />;
}

/** A new name changes only who the link says that it is from, so the link stays in view. */
function MarkedLink(round: Round) {
  const [{ name: typed }] = useName();
  const [name, setName] = useState(typed);
  const [link, setLink] = useState<MarkedCards>();
  const { data, error } = useCall("card_answers.link", { ...round, name });
  useEffect(() => data && setLink(data), [data]);
  return (
    <>
      {link?.mark && <AnswersSoFar mark={link.mark} />}
      {link?.mark && <OptionalName onSettled={setName} />}
      <Alert text={error} />
      {link && <Link {...link} />}
    </>
  );
}

interface Props {
  table: string;
  /** The numbers of finished rounds' deals, to choose from. */
  deals: number[];
  onClose: () => void;
}

export function SendCards({ table, deals, onClose }: Props) {
  const [deal, setDeal] = useState(deals.at(-1) ?? 0);
  const rounds = deals.map((each, index): [number, string] => [
    each,
    t("invitation-cards-round", { number: index + 1 }),
  ]);
  const LinkToRound = backend.isShared ? MarkedLink : PlainLink;
  return (
    <Dialog title={t("invitation-cards-title")} onClose={onClose}>
      <p>{t(backend.isShared ? "answers-lead" : "invitation-cards-lead")}</p>
      {deals.length > 1 && (
        <Select
          label={t("invitation-cards-which")}
          options={rounds}
          value={deal}
          onChange={setDeal}
        />
      )}
      <LinkToRound key={deal} code={table} number={deal} />
    </Dialog>
  );
}
