import { useState } from "preact/hooks";
import { call } from "../../lib/backend/api";
import { useInnerScreen } from "../../lib/router/router";
import { listed, plural } from "../../lib/text";
import { useAttempt } from "../../lib/useAttempt";
import type { ListedRound, RecordedGame } from "../../lib/wire";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Fields";
import { Form } from "../../ui/Form";
import { LinkRow } from "../../ui/LinkRow";
import { Page } from "../../ui/Page";
import { Review } from "./Review";

interface Upload {
  games: RecordedGame[];
  /** The file's bytes in base 64, so that the server can work out their encoding. */
  file: string;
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
  const { attempt, error } = useAttempt();

  async function read(blob: Blob) {
    setUpload(undefined);
    if (blob.size > LARGEST_FILE) {
      throw new Error("That is over 90 kB. For large files, run: ginrummy review FILE");
    }
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const file = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    setUpload({ file, games: await call("analysis.read_record", { file }) });
  }

  const choose = (file?: File) => file && attempt(() => read(file));

  if (chosen.shown) {
    const { rounds, ...whose } = chosen.shown;
    return (
      <Review
        rounds={rounds}
        analyse={({ number }, signal) =>
          call("analysis.review_record", { ...whose, round: number }, signal)
        }
      >
        <Button label="Back to the record" onClick={chosen.close} />
      </Review>
    );
  }
  return (
    <Page
      title="Open a game record"
      lead="Replay a saved game, with the coach’s word on every move."
    >
      <Form class="panel stack" onSubmit={() => attempt(() => read(new Blob([text])))}>
        <Field label="Choose a file">
          <input type="file" onChange={(event) => choose(event.currentTarget.files?.[0])} />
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
        <Button label="Read the text" type="submit" look="primary" />
        {!text && (
          <p class="row quiet">
            Played somewhere else? Your own cards and the face-up ones are enough.{" "}
            <Button label="Start from an example" onClick={() => setText(ONE_SIDE)} />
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
