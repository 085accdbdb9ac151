// What a read-only link shows. Its reader may be anybody, and hears no news, so it looks often.

import { useState } from "preact/hooks";
import { here, useQuery } from "../../lib/router/router";
import type { PublishedBulletin } from "../../lib/wire";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Page, Problem } from "../../ui/Page";
import { useFresh } from "./club";
import { DuplicateSheet } from "./duplicate/DuplicateSheet";
import { duplicatePrintouts, duplicateTitle } from "./duplicate/wording";
import { BigScreen } from "./pin-up/BigScreen";
import { PrintoutList } from "./pin-up/PrintoutList";
import { tournamentPrintouts, tournamentTitle } from "./pin-up/printouts";
import { TournamentSheet } from "./pin-up/TournamentSheet";
import { seasonPrintouts, seasonTitle } from "./season/reading";
import { SeasonSheet } from "./season/SeasonSheet";

type Bulletin = NonNullable<PublishedBulletin["bulletin"]>;

/** In seconds. */
const BETWEEN_LOOKS = { page: 15, screen: 5 };

function partsOf(bulletin: Bulletin) {
  switch (bulletin.kind) {
    case "tournament":
      return {
        title: tournamentTitle(bulletin.plan.name ?? "", bulletin.startedAt),
        sheet: <TournamentSheet bulletin={bulletin} />,
        printouts: tournamentPrintouts(bulletin),
      };
    case "season":
      return {
        title: seasonTitle(bulletin),
        sheet: (
          <section class="panel">
            <SeasonSheet bulletin={bulletin} />
          </section>
        ),
        printouts: seasonPrintouts(bulletin),
      };
    case "duplicate":
      return {
        title: duplicateTitle(bulletin),
        sheet: <DuplicateSheet bulletin={bulletin} />,
        printouts: duplicatePrintouts(bulletin),
      };
  }
}

function Published({ bulletin, isStale }: { bulletin: Bulletin; isStale: boolean }) {
  const [isPrinting, setPrinting] = useState(false);
  const { title, sheet, printouts } = partsOf(bulletin);
  return (
    <Page title={title} lead={bulletin.club}>
      {isStale && (
        <p class="caution" role="status">
          {t("pin-up-stale")}
        </p>
      )}
      {sheet}
      <div class="row fill">
        {printouts.some((each) => each.rows.length) && (
          <Button label={t("pin-up-print-or-save")} onClick={() => setPrinting(true)} />
        )}
        {bulletin.kind === "tournament" && (
          <Button label={t("pin-up-big-screen")} href={`${here().path}?screen`} />
        )}
      </div>
      {isPrinting && (
        <Dialog title={t("pin-up-print-or-save")} onClose={() => setPrinting(false)}>
          <PrintoutList clubName={bulletin.club} title={title} printouts={printouts} />
        </Dialog>
      )}
    </Page>
  );
}

export function PublishedPage({ link }: { link: string }) {
  const isScreen = useQuery().has("screen");
  const seconds = isScreen ? BETWEEN_LOOKS.screen : BETWEEN_LOOKS.page;
  const { data, error } = useFresh("bulletins.read", { link }, seconds);
  if (!data)
    return error ? <Problem title={t("pin-up-cannot-open")} message={error} canRetry /> : null;
  const { bulletin } = data;
  if (!bulletin)
    return <Problem title={t("pin-up-withdrawn")} message={t("pin-up-withdrawn-why")} />;
  if (isScreen && bulletin.kind === "tournament")
    return <BigScreen bulletin={bulletin} back={here().path} />;
  return <Published bulletin={bulletin} isStale={!!error} />;
}
