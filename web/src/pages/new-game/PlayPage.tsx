import { useOffer } from "../../features/rules-picker/options";
import { TableOptions } from "../../features/rules-picker/TableOptions";
import { QUICK_TARGET, quickGame, useNewGame } from "../../features/start-game/ladder";
import { useNewTable } from "../../features/start-game/useNewTable";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { LadderPicker } from "./LadderPicker";
import { PlayTabs } from "./PlayTabs";

export function PlayPage() {
  const offer = useOffer();
  const [{ level, preset, changes }, update] = useNewGame();
  const { open, busy, error } = useNewTable("tables.open");
  return (
    <Page title="Choose your opponent" beside={<PlayTabs />} felt>
      <Alert text={offer.error} />
      {offer.data && (
        <div class="stack new-table">
          <LadderPicker
            ladder={offer.data.ladder}
            value={level}
            onChange={(chosen) => update({ level: chosen })}
          />
          <div class="stack new-table-start">
            <Alert text={error} />
            <Button
              label="Deal the cards"
              look="primary large"
              disabled={busy}
              onClick={() => open({ opponents: [level], rules: { preset, ...changes } })}
            />
            <TableOptions
              choice={{ preset, changes }}
              usual={offer.data.presets[preset] ?? {}}
              onChange={update}
            />
            <Button
              label={`Quick game, to ${QUICK_TARGET}`}
              look="outline"
              disabled={busy}
              onClick={() => open(quickGame(level))}
            />
          </div>
        </div>
      )}
    </Page>
  );
}
