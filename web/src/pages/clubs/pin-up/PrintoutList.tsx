import { useEffect } from "preact/hooks";
import { download } from "../../../lib/download";
import { t } from "../../../lib/words";
import { Button } from "../../../ui/Button";
import { csvName, csvOf } from "./csv";
import { type Letterhead, printOut, putAway } from "./Printed";
import type { Printout } from "./printouts";
import "./pin-up.css";

/** Each can be printed, or saved for a spreadsheet. */
export function PrintoutList({ printouts, ...head }: Letterhead & { printouts: Printout[] }) {
  useEffect(() => putAway, []);
  const ready = printouts.filter((each) => each.rows.length);
  if (!ready.length) return <p class="quiet">{t("pin-up-nothing-yet")}</p>;
  const save = (printout: Printout) =>
    download({ name: csvName(head.clubName, head.title, printout.title), text: csvOf(printout) });
  return (
    <div>
      <ul class="printouts">
        {ready.map((each) => (
          <li key={each.title} class="abreast">
            <span>{each.title}</span>
            <Button
              label={t("pin-up-print")}
              aria-label={t("pin-up-print-this", { title: each.title })}
              onClick={() => printOut(head, each)}
            />
            <Button
              label={t("pin-up-csv")}
              aria-label={t("pin-up-csv-of", { title: each.title })}
              onClick={() => save(each)}
            />
          </li>
        ))}
      </ul>
      <p class="quiet printouts-note">{t("pin-up-csv-means")}</p>
    </div>
  );
}
