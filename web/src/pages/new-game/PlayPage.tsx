import { useEffect, useState } from "preact/hooks";
import { backend } from "#backend";
import { playable, useOffer } from "../../features/rules-picker/options";
import { TableOptions } from "../../features/rules-picker/TableOptions";
import { useNewGame } from "../../features/start-game/ladder";
import { useNewTable } from "../../features/start-game/useNewTable";
import { useCall } from "../../lib/backend/api";
import type { Offer } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { LadderPicker } from "./LadderPicker";
import { PlayTabs } from "./PlayTabs";
import { nextOf } from "./rungs";

function NewGame({ offer, beaten }: { offer: Offer; beaten: string[] }) {
  const [stored, update] = useNewGame();
  const { open, busy, error } = useNewTable("tables.open");
  const { choice, usual, rules } = playable(offer, stored);
  const bots = offer.ladder.map(({ bot }) => bot);
  const opponent = nextOf(bots, beaten, stored.level);
  return (
    <div class="stack new-table">
      <LadderPicker
        ladder={offer.ladder}
        beaten={beaten}
        value={opponent}
        onChange={(level) => update({ level })}
      />
      <div class="stack new-table-start">
        <Alert text={error} />
        <Button
          label={t("new-game-deal")}
          look="primary large"
          disabled={busy}
          onClick={() => open({ opponents: [opponent], rules })}
        />
        <TableOptions choice={choice} usual={usual} onChange={update} />
      </div>
    </div>
  );
}

/** The static site takes seconds to start, and an opponent can be chosen meanwhile. */
function useBeaten(): string[] {
  const [hasStarted, setStarted] = useState(false);
  useEffect(() => void backend.lasts.then(() => setStarted(true)), []);
  const { data = [] } = useCall("progress.results", hasStarted ? {} : null);
  return data.flatMap(({ level, won }) => (level && won ? [level] : []));
}

export function PlayPage() {
  const offer = useOffer();
  const beaten = useBeaten();
  return (
    <Page title={t("new-game-title")} beside={<PlayTabs />} felt>
      <Alert text={offer.error} />
      {offer.data && <NewGame offer={offer.data} beaten={beaten} />}
    </Page>
  );
}
