import { useState } from "preact/hooks";
import { useEvent } from "../../../lib/events";
import { inward } from "../../../lib/router/addresses";
import { navigate } from "../../../lib/router/router";
import { t } from "../../../lib/words";
import { Confirm } from "../../../ui/Confirm";
import { type Snapshot, seatName } from "../connection/snapshot";
import { patienceAt } from "./absence";

/** Any link out of a live game with a stranger, or a tournament's, may lose it, so each asks first. */
export function BeforeLeaving({ table }: { table: Snapshot }) {
  const [address, setAddress] = useState<string>();
  useEvent<MouseEvent>(document, "click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const opensTab = event.metaKey || event.ctrlKey || event.shiftKey;
    const page = link && !link.hasAttribute("download") && inward(link);
    if (!page || opensTab) return;
    event.preventDefault();
    event.stopPropagation();
    setAddress(page.path + page.search);
  });
  if (!address) return null;
  const name = seatName(table, table.you ? 0 : 1);
  return (
    <Confirm
      label={t("company-leave")}
      question={t("company-leave-title")}
      means={t("company-leave-means", { name, seconds: patienceAt(table).away })}
      keep={t("company-stay")}
      onSure={() => navigate(address)}
      onClose={() => setAddress(undefined)}
    />
  );
}
