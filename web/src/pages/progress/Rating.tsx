import { useLadder } from "../../features/start-game/ladder";
import type { Estimate, Skill } from "../../lib/wire";
import { formatted, say, t } from "../../lib/words";
import { Shelf } from "../../ui/Mat";
import { Words } from "../../ui/Words";
import { RatingGraph } from "./RatingGraph";
import "./progress.css";

/** In rating points: an opponent any further off is no likeness. */
const NEAR = 50;
/** In rounds: a shorter line shows no trend. */
const LEAST_IN_A_GRAPH = 10;

function NotYet({ skill: { rounds, roundsNeeded: needed } }: { skill: Skill }) {
  return (
    <>
      <Words as="p" id="progress-rounds-left" facts={{ rounds: needed - rounds }} />
      <div class="rounds-so-far" style={{ "--share": rounds / needed }} />
      <p class="quiet">{t("progress-rounds-so-far", { rounds, needed })}</p>
    </>
  );
}

function Rated({ skill, estimate: { rating, margin } }: { skill: Skill; estimate: Estimate }) {
  const { ladder } = useLadder();
  const gap = (each: { rating: number }) => Math.abs(each.rating - rating);
  const [like] = ladder.filter((each) => gap(each) <= NEAR).sort((a, b) => gap(a) - gap(b));
  const next = ladder.find((each) => each.bot === skill.rival && each.rating > rating);
  const standing = [
    like ? [say("progress-plays-like", { name: like.name })] : [],
    next && next !== like
      ? [say("progress-next-up", { name: next.name, rating: next.rating })]
      : [],
  ];
  const hasGraph = skill.graph.length >= LEAST_IN_A_GRAPH;
  return (
    <>
      <p>
        <b class="rating-figure">{formatted(rating)}</b> <br />
        <Words said={standing.flat()} />
      </p>
      {hasGraph && <RatingGraph graph={skill.graph} ladder={ladder} />}
      <details>
        <summary>{t("progress-how")}</summary>
        <p>{t("progress-how-marked")}</p>
        <Words as="p" id="progress-points-lost" facts={{ points: skill.pointsLost ?? 0 }} />
        <p>{t("progress-how-sure", { low: rating - margin, high: rating + margin })}</p>
        {hasGraph && <p>{t("progress-how-band")}</p>}
      </details>
    </>
  );
}

export function Rating({ skill, gamesLeft }: { skill: Skill; gamesLeft?: number }) {
  const { estimate } = skill;
  return (
    <Shelf title={t("progress-rating")}>
      <div class="panel stack tight rating">
        {estimate ? <Rated skill={skill} estimate={estimate} /> : <NotYet skill={skill} />}
        {gamesLeft && (
          <p role="status" class="quiet">
            {t("progress-marking", { games: gamesLeft })}
          </p>
        )}
      </div>
    </Shelf>
  );
}
