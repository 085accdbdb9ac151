import { useEffect } from "preact/hooks";
import { backend } from "#backend";
import { DayCard } from "../../features/day-card/DayCard";
import { FormatDiagram } from "../../features/format-diagram/FormatDiagram";
import { useProgress } from "../../features/learning/lessons";
import { useMarked } from "../../features/rating/marks";
import { spelledDay, useToday } from "../../lib/days";
import { useStored } from "../../lib/storage";
import { Alert } from "../../ui/Alert";
import { Button } from "../../ui/Button";
import { SmallHand } from "../../ui/cards/SmallHand";
import { Face } from "../../ui/Face";
import { Mat } from "../../ui/Mat";
import { Page } from "../../ui/Page";
import { Continue } from "./Continue";
import { QuickGame } from "./QuickGame";
import { Today } from "./Today";
import "./home.css";

const SHOWPIECE = ["7S", "7D", "7C", "JH", "QH", "KH"];
const PLACES = [
  {
    href: "/lessons",
    picture: <SmallHand cards={["AS", "2S", "3S"]} />,
    title: "Learn",
    note: "The rules in eight short steps, then ten lessons in strategy.",
  },
  {
    href: "/play",
    picture: <Face bot="club" />,
    title: "Play",
    note: "Nine computer opponents, with a coach at your side.",
  },
  {
    href: "/friends",
    picture: <FormatDiagram format="partnership" players={4} />,
    title: "Friends",
    note: backend.isShared
      ? "Send a link and play, by your own rules. For two to eight."
      : "Games for three to eight with computers. Friends need a server.",
  },
  {
    href: "/puzzles",
    picture: <SmallHand cards={["5H", "6H", "8H"]} />,
    title: "Puzzles",
    note: "Find the one best move. There is a new one each day.",
  },
  {
    href: "/analyse",
    picture: <SmallHand cards={["9C", "9D", "JD"]} />,
    title: "Analyser",
    note: "Tap in any hand, and ask the coach what to do.",
  },
  {
    href: "/score",
    picture: <SmallHand cards={["TD", "JD", "QD"]} />,
    title: "Score pad",
    note: "Playing with real cards? It does the sums, by your own rules.",
  },
  {
    href: "/rules",
    picture: <SmallHand cards={["QC", "QH", "QS"]} />,
    title: "Rules",
    note: "The whole game on one page, with pictures and a glossary.",
  },
];

function Hero({ tutorial }: { tutorial: { step: number } }) {
  return (
    <div class="stack hero">
      <div class="stack">
        <h1>Gin rummy, from your very first hand</h1>
        <p class="lead">
          Learn in about seven minutes, then play.{" "}
          <span class="unbroken">Free, with no sign-up.</span>
        </p>
        <div class="row">
          <Button
            label={tutorial.step > 0 ? "Keep learning" : "Learn to play"}
            look="large primary"
            href="/learn"
          />
          <Button label="Play a game" look="large outline" href="/play" />
        </div>
      </div>
      <div class="showpiece">
        <SmallHand cards={SHOWPIECE} deck="classic" />
      </div>
    </div>
  );
}

export function HomePage() {
  const day = useToday();
  const { data, error } = useMarked("progress.today", day);
  // It is remembered, so that a regular's page is right before the reply comes.
  const [{ hasPlayed }, remember] = useStored("today", { hasPlayed: false });
  useEffect(() => void (data?.hasPlayed && !hasPlayed && remember({ hasPlayed: true })), [data]);
  const { progress: tutorial } = useProgress("basics");
  const places = PLACES.map((place) => <Mat key={place.href} {...place} />);
  if (tutorial.finished || hasPlayed) {
    const rating = data?.skill.estimate && (
      <a class="figure-tag" href="/history">
        Your rating: {data.skill.estimate.rating}
      </a>
    );
    return (
      <Page title="Today" lead={spelledDay(day, "long")} beside={rating} felt>
        <Alert text={error} />
        <Continue butForDay={day} />
        <Today day={day} today={data} />
        <div class="mats home-places">{places}</div>
      </Page>
    );
  }
  return (
    <Page title="Learn and play gin rummy" hero={<Hero tutorial={tutorial} />} felt>
      <Continue />
      <div class="mats home-places">
        <QuickGame />
        <Mat
          picture={<DayCard day={day} />}
          title="Today’s deal"
          note="The same cards for everybody. Can you match our best computer?"
          href="/daily"
        />
        {places}
      </div>
    </Page>
  );
}
