import { useState } from "preact/hooks";
import { api, messageOf } from "../api";
import { useInnerScreen } from "../router";
import { Alert } from "../ui/Alert";
import { Field } from "../ui/Fields";
import { Form } from "../ui/Form";
import { LinkRow } from "../ui/LinkRow";
import { Page } from "../ui/Page";
import { listed, plural } from "../ui/text";
import { Review } from "./Review";
import type { ListedRound } from "./reviews";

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
            rows={4}
            required
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <Alert text={error} />
        <button type="submit" class="button primary">
          Read the text
        </button>
      </Form>
      {upload?.games.map(({ names, rounds }, game) => (
        <section key={game} class="panel">
          <h2>{listed(names)}</h2>
          {names.map((name, player) => (
            <LinkRow
              key={player}
              title={`Review as ${name}`}
              note={plural(rounds[player]?.length ?? 0, "finished round")}
              onClick={() =>
                chosen.open({ file: upload.file, game, player, rounds: rounds[player] ?? [] })
              }
            />
          ))}
        </section>
      ))}
    </Page>
  );
}
