import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import type { Entry, Round } from "./pads";
import type { Waiting } from "./waiting";
import { bothNames } from "./words";

function inWords(names: string[], entry: Entry) {
  if (entry.kind !== "write")
    return t(entry.kind === "time" ? "pad-waiting-time" : "pad-waiting-club");
  const round = entry.round as Round;
  if (round.knocker === null) return t("pad-no-winner");
  const [[knocker], [first, second]] = [bothNames(names, round), round.counts];
  return t("pad-waiting-round", { knocker, first, second });
}

/** One that is only waiting may have arrived after all, so it is corrected once it is on the sheet. */
export function WaitingRounds({ names, waiting }: { names: string[]; waiting: Waiting }) {
  const { entries, refusal } = waiting;
  return (
    <section class="caution pad-waiting">
      {refusal ? (
        <Alert text={t("pad-not-saved", { cause: refusal })} />
      ) : (
        <p role="status">{t("pad-waiting")}</p>
      )}
      <ul>
        {entries.map((entry, place) => (
          <li key={entry.id} class="abreast pad-links">
            <b>{inWords(names, entry)}</b>
            {refusal && place === 0 && (
              <button type="button" onClick={() => waiting.drop(entry)}>
                {t("pad-remove")}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
