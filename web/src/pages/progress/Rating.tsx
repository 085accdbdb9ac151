import { useLadder } from "../../features/start-game/ladder";
import { points } from "../../lib/numbers";
import { plural } from "../../lib/text";
import type { Skill } from "../../lib/wire";
import { RatingGraph } from "./RatingGraph";
import "./progress.css";

export function Rating({ skill, gamesLeft }: { skill: Skill; gamesLeft?: number }) {
  const { ladder, opponent } = useLadder();
  const { estimate, graph, rounds, roundsNeeded } = skill;
  const rival = opponent(skill.rival);
  const gap = rival && estimate ? rival.rating - estimate.rating : 0;
  return (
    <div class="panel stack tight rating">
      {estimate ? (
        <p>
          <b class="rating-figure">{estimate.rating}</b>{" "}
          <span class="quiet">give or take {estimate.margin}</span>
          <br />
          {skill.pointsLost !== null && `You give away ${points(skill.pointsLost)} a round. `}
          {gap > 0 && `Next up is ${rival?.name}, rated ${rival?.rating}.`}
        </p>
      ) : (
        <p>
          <b class="rating-figure">No rating yet</b>
          <br />
          Play {plural(roundsNeeded - rounds, rounds ? "more round" : "round")} without hints or the
          tutor, and you will have one.
        </p>
      )}
      {graph.length > 1 && <RatingGraph graph={graph} ladder={ladder} />}
      {gamesLeft && (
        <p role="status" class="quiet">
          The coach is going over {plural(gamesLeft, "game")}…
        </p>
      )}
      <details>
        <summary>How it is worked out</summary>
        <p>
          The coach marks each of your moves, so the luck of the cards counts for nothing. Recent
          rounds count most. Moves that were hinted, tutored, taken back or made for you do not
          count. The shaded band is where your true rating probably lies. The scale is that of the
          computer opponents, and was tested on computers, not people.
        </p>
      </details>
    </div>
  );
}
