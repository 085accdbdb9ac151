import { useLadder } from "../../features/start-game/ladder";
import type { Leak, Skill } from "../../lib/wire";
import { decimal, t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Shelf } from "../../ui/Mat";
import { useFirstFew } from "../../ui/useFirstFew";
import { Words } from "../../ui/Words";
import "./progress.css";

function Trend({ trend }: { trend: number[] }) {
  const most = Math.max(...trend, 1);
  const label = t("progress-trend-spoken", { figures: trend.map((lost) => decimal(lost)) });
  return (
    <span class="weak-spot-trend" role="img" aria-label={label}>
      <small>{t("progress-trend")}</small>
      {trend.map((lost, index) => (
        <i key={index} style={{ "--share": lost / most }} />
      ))}
    </span>
  );
}

function Row({ spot, rival, most }: { spot: Leak; rival: string; most: number }) {
  const bar = (who: string, lost: number) => (
    <div style={{ "--share": lost / most }}>
      <dt>{who}</dt>
      <dd>{decimal(lost)}</dd>
    </div>
  );
  return (
    <li>
      <div class="row apart weak-spot-title">
        <h3>{t(spot.label)}</h3>
        {spot.trend.length > 1 && <Trend trend={spot.trend} />}
      </div>
      <dl>
        {bar(t("common-you"), spot.own)}
        {bar(rival, spot.rival)}
      </dl>
      <div class="row fill">
        <Button
          label={t("progress-lesson")}
          aria-label={t("progress-lesson-spoken", { theme: spot.label })}
          href={`/lessons/${spot.lesson}`}
        />
        {spot.due > 0 && (
          <Button
            label={t("progress-puzzles", { count: spot.due })}
            href={`/puzzles/mine?theme=${spot.theme}`}
          />
        )}
      </div>
    </li>
  );
}

export function WeakSpots({ skill: { leaks, rival } }: { skill: Skill }) {
  const { shown, more } = useFirstFew(leaks);
  const name = useLadder().opponent(rival)?.name ?? "…";
  const most = Math.max(...leaks.flatMap((spot) => [spot.own, spot.rival]), 1);
  return (
    <Shelf title={t("progress-weak-spots")}>
      <div class="panel weak-spots">
        <Words as="p" id="progress-weak-spots-measure" facts={{ name }} />
        <ul>
          {shown.map((spot) => (
            <Row key={spot.theme} spot={spot} rival={name} most={most} />
          ))}
        </ul>
      </div>
      {more}
    </Shelf>
  );
}
