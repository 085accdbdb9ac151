import { useOffer } from "../../features/rules-picker/options";
import { TableOptions } from "../../features/rules-picker/TableOptions";
import { QUICK_TARGET, quickGame, useNewGame } from "../../features/start-game/ladder";
import { useNewTable } from "../../features/start-game/useNewTable";
import { Alert } from "../../ui/Alert";
import { Page } from "../../ui/Page";
import { LadderPicker } from "./LadderPicker";
import { PlayTabs } from "./PlayTabs";

export function PlayPage() {
  const offer = useOffer();
  const [{ level, preset, changes }, update] = useNewGame();
  const { open, busy, error } = useNewTable();
  return (
    <Page title="Choose your opponent" beside={<PlayTabs />} felt>
      <Alert text={offer.error} />
      {offer.data && (
        <div class="new-table">
          <LadderPicker
            ladder={offer.data.ladder}
            value={level}
            onChange={(chosen) => update({ level: chosen })}
          />
          <div class="new-table-start">
            <Alert text={error} />
            <button
              type="button"
              class="button primary large"
              disabled={busy}
              onClick={() => open({ opponents: [level], rules: { preset, ...changes } })}
            >
              Deal the cards
            </button>
            <TableOptions
              choice={{ preset, changes }}
              usual={offer.data.presets[preset] ?? {}}
              onChange={update}
            />
            <button
              type="button"
              class="button outline"
              disabled={busy}
              onClick={() => open(quickGame(level))}
            >
              Quick game, to {QUICK_TARGET}
            </button>
          </div>
        </div>
      )}
    </Page>
  );
}
