import { call } from "../../../lib/backend/api";
import { goToTable } from "../../../lib/router/router";
import { useAttempt } from "../../../lib/useAttempt";
import type { DuplicateBulletin, DuplicateResults, DuplicateView } from "../../../lib/wire";
import { t } from "../../../lib/words";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/Confirm";
import { Face } from "../../../ui/Face";
import { Shelf } from "../../../ui/Mat";
import { Problem } from "../../../ui/Page";
import { Words } from "../../../ui/Words";
import { addressOf, type ClubProps, useFresh } from "../club";
import { PinUp } from "../pin-up/PinUp";
import { DuplicateFrame } from "./DuplicateFrame";
import { DuplicateSheet } from "./DuplicateSheet";
import { NewDuplicate } from "./NewDuplicate";
import { SideBySide } from "./SideBySide";
import { against, closing, duplicatePrintouts, duplicateTitle, playersOf } from "./wording";
import "./duplicate.css";

function Attempt({ club, view }: ClubProps & { view: DuplicateView }) {
  const { bulletin, own } = view;
  const { attempt, isBusy, error } = useAttempt();
  const play = () =>
    goToTable(call("duplicates.play", { club: club.id, duplicate: bulletin.number }));
  const prompts = {
    waiting: t("duplicate-invitation"),
    playing: t("duplicate-progress", { played: own?.played ?? 0, deals: bulletin.deals }),
    finished: t("duplicate-you-finished"),
  };
  return (
    <section class="panel stack tight duplicate-attempt">
      <Face bot={bulletin.opponent} />
      <h2>{against(bulletin)}</h2>
      <p>{own ? prompts[own.stage] : t("duplicate-not-entered")}</p>
      {view.hasComputerChanged && (
        <p class="caution">
          {t("duplicate-computer-changed", { opponent: bulletin.opponentName })}
        </p>
      )}
      <Alert text={error} />
      {own && own.stage !== "finished" && (
        <Button
          label={t(own.stage === "playing" ? "duplicate-carry-on" : "duplicate-play")}
          look="primary large"
          aria-busy={isBusy}
          onClick={() => attempt(play)}
        />
      )}
      <p class="quiet duplicate-small">{t("duplicate-honour")}</p>
    </section>
  );
}

function HowItIsScored({ bulletin }: { bulletin: DuplicateBulletin }) {
  return (
    <details class="panel duplicate-how">
      <summary>{t("duplicate-how")}</summary>
      <ul class="stack tight bullets">
        <li>{t("duplicate-how-same", { opponent: bulletin.opponentName })}</li>
        <li>{t("duplicate-how-lead")}</li>
        <li>{t("duplicate-how-quitting")}</li>
        <Words as="li" id="duplicate-how-second" />
        <li>{t("duplicate-how-luck")}</li>
      </ul>
    </details>
  );
}

function Deals({ results, me, page }: { results: DuplicateResults; me: number; page: string }) {
  const own = results.standings.find((each) => each.member === me)?.points ?? [];
  return (
    <Shelf title={t("duplicate-deal-by-deal")}>
      <div class="duplicate-deals">
        {results.averages.map((average, deal) => {
          const points = own[deal];
          return (
            <a key={deal} class="mat-plain" href={`${page}/${deal + 1}`}>
              <b>{t("duplicate-deal", { number: deal + 1 })}</b>{" "}
              <strong class={points !== undefined && points > average ? "ahead" : ""}>
                {points === undefined
                  ? t("duplicate-deal-best", { points: playersOf(results, deal)[0]?.points ?? 0 })
                  : t("duplicate-deal-yours", { points })}
              </strong>{" "}
              <small>{t("duplicate-deal-average", { points: average })}</small>
            </a>
          );
        })}
      </div>
    </Shelf>
  );
}

function OneDuplicate({ club, number, rest }: ClubProps & { number: number; rest: string[] }) {
  const asked = { club: club.id, duplicate: number };
  const { data: view, error, refresh } = useFresh("duplicates.show", asked);
  if (!view) return error ? <Problem title={t("duplicate-cannot-open")} message={error} /> : null;
  const { bulletin } = view;
  const { results } = bulletin;
  const page = addressOf(club, "duplicates", number);
  const [deal = 0, other] = rest.map(Number);
  if (results?.averages[deal - 1] !== undefined)
    return <SideBySide {...{ club, bulletin, results, other }} key={deal} deal={deal - 1} />;
  const title = duplicateTitle(bulletin);
  const unfinished = bulletin.entrants.filter((each) => !each.hasFinished).length;
  const lead = results ? against(bulletin) : t(closing(bulletin));
  return (
    <DuplicateFrame {...{ club, title, lead }}>
      <div class="stack duplicate-halves">
        <div class="stack">
          {results ? (
            <DuplicateSheet
              bulletin={bulletin}
              me={club.me}
              playsOf={(each) => `${page}/1/${each}`}
            />
          ) : (
            <Attempt club={club} view={view} />
          )}
        </div>
        <div class="stack">
          {!results && <DuplicateSheet bulletin={bulletin} me={club.me} />}
          {!!results?.averages.length && <Deals results={results} me={club.me} page={page} />}
          <HowItIsScored bulletin={bulletin} />
          {results && (
            <PinUp
              {...{ club, number, title }}
              kind="duplicate"
              printouts={duplicatePrintouts(bulletin)}
            />
          )}
          {!results && club.isOrganiser && !club.isClosed && (
            <ConfirmButton
              label={t("duplicate-close")}
              look="outline"
              question={t("duplicate-close-question")}
              means={t("duplicate-close-means", { count: unfinished })}
              keep={t("duplicate-keep-open")}
              onSure={() => call("duplicates.close", asked).then(refresh)}
            />
          )}
        </div>
      </div>
    </DuplicateFrame>
  );
}

/** After a duplicate's number may come a deal's, and then that of the member to look at. */
export function DuplicatePage({
  club,
  rest: [first = "", ...rest],
}: ClubProps & { rest: string[] }) {
  const refuse = (message: string) => (
    <Problem title={t("duplicate-cannot-open")} message={message} />
  );
  if (/^[1-9]\d{0,3}$/.test(first)) return <OneDuplicate club={club} number={+first} rest={rest} />;
  if (first !== "new") return refuse(t("duplicate-no-such"));
  if (club.isClosed) return refuse(t("club-is-closed"));
  return club.isOrganiser ? <NewDuplicate club={club} /> : refuse(t("club-organisers-only"));
}
