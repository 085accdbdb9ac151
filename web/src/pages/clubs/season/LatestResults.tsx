import { useState } from "preact/hooks";
import { useUnsent } from "../../../features/club-results/unsent";
import type { ResultRow } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { type ClubProps, useFresh } from "../club";
import { GameDialog } from "./GameDialog";
import { NewResult } from "./NewResult";
import { ResultLine } from "./ResultLine";
import type { Played } from "./scores";

/** "Enter a result", those that await the member or an organiser, and the latest few. */
export function LatestResults({ club }: ClubProps) {
  const { data, error, refresh } = useFresh("results.latest", { club: club.id });
  const [opened, setOpened] = useState<Played | "new">();
  const unsent = useUnsent(club);
  const isSent = (row: ResultRow) => !unsent.some((each) => each.game === row.game);
  const marked = (rows: ResultRow[] = [], mark?: string) =>
    rows.filter(isSent).map((row) => ({ row, mark }));
  const lines: { row: Played & Partial<ResultRow>; mark?: string }[] = [
    ...unsent.map((each) => ({
      row: { ...each, playedAt: each.typedAt },
      mark: each.refusal ? t("result-mark-refused") : t("result-mark-waiting"),
    })),
    ...marked(data?.disputed),
    ...marked(data?.toCheck, t("result-mark-check")),
    ...marked(data?.latest),
  ];
  const mayEnter = !club.isClosed && club.members.filter((each) => !each.isGone).length > 1;
  if (!mayEnter && !lines.length) return null;

  function close() {
    setOpened(undefined);
    refresh();
  }
  return (
    <section class="panel stack tight latest-results">
      <div class="row apart">
        <h2>{t("result-list")}</h2>
        {mayEnter && <Button label={t("result-enter")} onClick={() => setOpened("new")} />}
      </div>
      {!data && <Alert text={error} />}
      {data && !lines.length && <p class="quiet">{t("result-list-empty")}</p>}
      <div class="result-lines">
        {lines.map((line) => (
          <ResultLine
            key={line.row.game}
            club={club}
            {...line}
            onClick={() => setOpened(line.row)}
          />
        ))}
      </div>
      {opened === "new" ? (
        <NewResult
          club={club}
          known={lines.map(({ row }) => row).filter((row) => !row.isStruckOut)}
          onClose={close}
        />
      ) : (
        opened && (
          <GameDialog
            club={club}
            game={opened.game}
            players={opened.players}
            hasResult
            onClose={close}
          />
        )
      )}
    </section>
  );
}
