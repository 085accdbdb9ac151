import { useLadder } from "../../features/start-game/ladder";
import type { Leak, Skill } from "../../lib/wire";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Shelf } from "../../ui/Mat";
import { useFirstFew } from "../../ui/useFirstFew";
import "./progress.css";

function Trend({ trend }: { trend: number[] }) {
  const most = Math.max(...trend, 1);
  const label = `In each ten rounds, oldest first: ${trend.map((n) => n.toFixed(1)).join(", ")}`;
  return (
    <span class="leak-trend" role="img" aria-label={label}>
      <small>Over time</small>
      {trend.map((lost, index) => (
        <i key={index} style={{ "--share": lost / most }} />
      ))}
    </span>
  );
}

function Row({ leak, rival, most }: { leak: Leak; rival: string; most: number }) {
  const bar = (who: string, lost: number | null) => (
    <div style={{ "--share": (lost ?? 0) / most }}>
      <dt>{who}</dt>
      {lost === null ? <dd class="unmeasured">Not measured yet</dd> : <dd>{lost.toFixed(1)}</dd>}
    </div>
  );
  return (
    <li>
      <div class="row apart leak-title">
        <h3>{t(leak.label)}</h3>
        {leak.trend.length > 1 && <Trend trend={leak.trend} />}
      </div>
      <dl>
        {bar("You", leak.own)}
        {bar(rival, leak.rival)}
      </dl>
      <div class="row fill">
        <a class="button" href={`/lessons/${leak.lesson}`}>
          Take the lesson<span class="unseen">: {t(leak.label)}</span>
        </a>
        {leak.due > 0 && (
          <Button
            label={`Drill ${leak.due === 1 ? "your mistake" : `${leak.due} mistakes`}`}
            href={`/drill?theme=${leak.theme}`}
          />
        )}
      </div>
    </li>
  );
}

export function Leaks({ skill: { leaks, rival } }: { skill: Skill }) {
  const { shown, more } = useFirstFew(leaks);
  const name = useLadder().opponent(rival)?.name ?? "";
  const most = Math.max(...leaks.flatMap((leak) => [leak.own ?? 0, leak.rival]), 1);
  return (
    <Shelf title="Your leaks" beside="Points lost a round">
      <ul class="panel leaks">
        {shown.map((leak) => (
          <Row key={leak.theme} leak={leak} rival={name} most={most} />
        ))}
      </ul>
      {more}
    </Shelf>
  );
}
