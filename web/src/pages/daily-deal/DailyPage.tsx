import { useLadder } from "../../features/start-game/ladder";
import { useNewTable } from "../../features/start-game/useNewTable";
import { useCall } from "../../lib/backend/api";
import { today as now, spelledDay, useToday } from "../../lib/days";
import { useQuery } from "../../lib/router/router";
import type { DailyInFull } from "../../lib/wire";
import { t } from "../../lib/words";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { Shelf } from "../../ui/Mat";
import { Page, Problem } from "../../ui/Page";
import { Words } from "../../ui/Words";
import { Calendar } from "./Calendar";
import { Comparison } from "./Comparison";
import { Result } from "./Result";
import "./daily.css";

function Deal({ daily, today }: { daily: DailyInFull; today: string }) {
  const { day, score, result, inPlay } = daily;
  const opponent = useLadder().opponent(daily.opponent);
  const name = opponent?.name ?? "…";
  const { open, busy, error } = useNewTable("daily.start");
  const start = (label: string) => (
    <>
      <Alert text={error} />
      <Button
        label={label}
        look={score && result ? "outline" : "primary large"}
        disabled={busy}
        onClick={() => open({ day, today: now() })}
      />
    </>
  );
  if (score && result) {
    const table = daily.canReview ? result.table : undefined;
    return (
      <div class="stack daily-played">
        <Result score={score} result={result} streak={daily.streak} name={name} />
        {result.rounds.length > 0 && (
          <Shelf title={t("daily-move-by-move")}>
            {result.rounds.map((round, number) => (
              <Comparison key={number} round={round} number={number} table={table} />
            ))}
          </Shelf>
        )}
        {start(t("daily-again"))}
      </div>
    );
  }
  return (
    <section class="panel stack tight daily-invitation">
      <Face bot={daily.opponent} />
      <div>
        <h2>{t("daily-against", { name })}</h2>
        {opponent && <Words as="p" class="daily-opponent" said={opponent.habit} />}
      </div>
      <p>
        {t("daily-how")}{" "}
        {t(day < today && !inPlay ? "daily-first-counts-late" : "daily-first-counts")}
      </p>
      {start(t(inPlay ? "daily-carry-on" : "daily-deal"))}
    </section>
  );
}

function Day({ day, today }: { day: string; today: string }) {
  const { data, error } = useCall("daily.show", { day, today });
  if (error) return <Problem title={t("daily-cannot-open")} message={error} canRetry />;
  return (
    <Page
      title={t(day === today ? "daily-today" : "daily-other-day")}
      lead={data ? spelledDay(day, "long") : t("daily-loading")}
      beside={
        !!data?.streak && <span class="figure-tag">{t("daily-streak", { days: data.streak })}</span>
      }
      felt
    >
      {data && (
        <div class="stack daily">
          <Deal daily={data} today={today} />
          <Shelf title={t("daily-past-deals")}>
            <Calendar today={today} chosen={day} scores={data.month} />
          </Shelf>
        </div>
      )}
    </Page>
  );
}

export function DailyPage() {
  const today = useToday();
  // A sentence's punctuation may have stuck to the link.
  const day =
    useQuery()
      .get("day")
      ?.replace(/[^\p{L}\p{N}]+$/u, "") || today;
  return <Day key={day} day={day} today={today} />;
}
