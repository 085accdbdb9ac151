import { useState } from "preact/hooks";
import { api, messageOf } from "../../lib/backend/api";
import { useInnerScreen } from "../../lib/router/router";
import { listed, plural } from "../../lib/text";
import type { ListedRound } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Field } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { LinkRow } from "../../ui/LinkRow";
import { Page } from "../../ui/Page";
import { Review } from "./Review";

interface Upload {
  /** The file's bytes in base 64, so that the server can work out their encoding. */
  file: string;
  games: { names: string[]; rounds: ListedRound[][] }[];
}

interface Chosen {
  file: string;
  game: number;
  player: number;
  rounds: ListedRound[];
}

const LARGEST_FILE = 90_000;
const ONE_SIDE = `ginrummy record 1
rules: standard
player 1: Me
player 2: Them

round 1: dealer 2
hand 1: A23S 456H 9C 9D 3D KD
hand 2: unknown
upcard: KS
1: pass
2: pass
1: draw 9H, discard KD
2: draw, discard QC
1: draw 2C, knock 3D
result: knock, 1 scores 31

end`;

/** Replays and reviews a game record. */
export function RecordPage() {
  const [text, setText] = useState("");
  const [upload, setUpload] = useState<Upload>();
  const chosen = useInnerScreen<Chosen>("record");
  const [error, setError] = useState<string>();

  async function read(blob: Blob | undefined) {
    if (!blob) return;
    setUpload(undefined);
    try {
      if (blob.size > LARGEST_FILE) {
        throw new Error("That is over 90 kB. For large files, run: ginrummy review FILE");
      }
      const bytes = new Uint8Array(await blob.arrayBuffer());
      const file = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      setUpload({ file, ...(await api<Pick<Upload, "games">>("records", { file })) });
      setError(undefined);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  if (chosen.shown) {
    const { rounds, ...whose } = chosen.shown;
    return (
      <Review
        rounds={rounds}
        analyse={({ number }, signal) => api("records/review", { ...whose, round: number }, signal)}
      >
        <button type="button" class="button" onClick={chosen.close}>
          Back to the record
        </button>
      </Review>
    );
  }
  return (
    <Page
      title="Open a game record"
      lead="Replay a saved game, with the coach’s word on every move."
    >
      <Form class="panel stack" onSubmit={() => read(new Blob([text]))}>
        <Field label="Choose a file">
          <input type="file" onChange={(event) => read(event.currentTarget.files?.[0])} />
        </Field>
        <Field label="Or paste its text">
          <textarea
            rows={text.includes("unknown") ? 12 : 4}
            required
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <Alert text={error} />
        <button type="submit" class="button primary">
          Read the text
        </button>
        {!text && (
          <p class="row quiet">
            Played somewhere else? Your own cards and the face-up ones are enough.{" "}
            <button type="button" class="button" onClick={() => setText(ONE_SIDE)}>
              Start from an example
            </button>
          </p>
        )}
      </Form>
      {upload?.games.map(({ names, rounds }, game) => (
        <section key={game} class="panel">
          <h2>{listed(names)}</h2>
          {names.map(
            (name, player) =>
              (rounds[player]?.length || !rounds.flat().length) && (
                <LinkRow
                  key={player}
                  title={`Review as ${name}`}
                  note={plural(rounds[player]?.length ?? 0, "finished round")}
                  onClick={() =>
                    chosen.open({ file: upload.file, game, player, rounds: rounds[player] ?? [] })
                  }
                />
              ),
          )}
        </section>
      ))}
    </Page>
  );
}
