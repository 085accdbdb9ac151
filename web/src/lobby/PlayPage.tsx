import { useApi } from "../api";
import { useStored } from "../storage";
import { Choice } from "../ui/Fields";
import { Page } from "../ui/Page";
import { LEVELS } from "./descriptions";
import { useNewTable } from "./useNewTable";

export function PlayPage() {
  const { data } = useApi<{ levels: string[] }>("options");
  const [{ level }, update] = useStored("new-game", { level: "beginner" });
  const { open, busy, error } = useNewTable();
  return (
    <Page
      title="Play a game"
      lead="First to 100. Take as long as you like: the game waits for you."
    >
      <div class="panel stack">
        <Choice
          legend="Choose your opponent"
          look="tiles"
          options={(data?.levels ?? []).map((value) => ({ value, label: value, ...LEVELS[value] }))}
          value={level}
          onChange={(chosen) => update({ level: chosen })}
        />
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        <button
          type="button"
          class="button primary large"
          disabled={busy}
          onClick={() => open({ opponents: [level] })}
        >
          Deal the cards
        </button>
      </div>
    </Page>
  );
}
