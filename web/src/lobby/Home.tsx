import { useApi } from "../api";
import { CardFace } from "../cards/CardFace";
import { Fan } from "../cards/Fan";
import { progressIn } from "../lessons/progress";
import { LinkRow } from "../ui/LinkRow";
import { Page } from "../ui/Page";
import { listed } from "../ui/text";
import "./home.css";

interface OpenTable {
  id: string;
  others: string[];
  /** The guest's own and the best of the others', or null until every seat is taken. */
  scores: [number, number] | null;
}

const SHOWPIECE = ["7C", "7D", "7S", "JH", "QH", "KH"];
const TILES = [
  {
    path: "/lessons",
    cards: ["AS", "2S", "3S"],
    title: "Learn",
    text: "The rules in eight short steps, then ten lessons in strategy.",
  },
  {
    path: "/play",
    cards: ["JC", "QD", "KS"],
    title: "Play",
    text: "Five levels of computer, with a coach at your side.",
  },
  {
    path: "/friends",
    cards: ["QC", "QH", "QS"],
    title: "Friends",
    text: "Send a link and play, by your own rules. For two to eight.",
  },
  {
    path: "/puzzles",
    cards: ["5H", "6H", "8H"],
    title: "Puzzles",
    text: "Find the one best move. There is a new one each day.",
  },
  {
    path: "/analyse",
    cards: ["TC", "TD", "JD"],
    title: "Analyser",
    text: "Playing with real cards? Ask the coach about any hand.",
  },
  {
    path: "/rules",
    cards: ["9D", "9C", "9H"],
    title: "Rules",
    text: "The whole game on one page, with pictures and a glossary.",
  },
];

function standing({ scores }: OpenTable): string {
  if (!scores) return "Waiting for players";
  const [mine, theirs] = scores;
  if (mine === theirs) return mine ? `Tied at ${mine}` : "No score yet";
  return `You ${mine > theirs ? "lead" : "trail"}, ${mine} to ${theirs}`;
}

function Hero() {
  const { step, finished } = progressIn("basics");
  return (
    <div class="hero">
      <div class="stack">
        <h1>Gin rummy, from your very first hand</h1>
        <p class="lead">Learn in about seven minutes, then play. Free, with no sign-up.</p>
        <div class="row">
          <a class={`button large ${finished ? "" : "primary"}`} href="/learn">
            {step > 0 && !finished ? "Keep learning" : "Learn to play"}
          </a>
          <a class={`button large ${finished ? "primary" : ""}`} href="/play">
            Play a game
          </a>
        </div>
      </div>
      <div class="showpiece" aria-hidden="true">
        {SHOWPIECE.map((card, i) => (
          <span key={card} class="card" style={{ "--turn": i - (SHOWPIECE.length - 1) / 2 }}>
            <CardFace card={card} />
          </span>
        ))}
      </div>
    </div>
  );
}

export function Home() {
  const tables = useApi<{ tables: OpenTable[] }>("tables").data?.tables ?? [];
  return (
    <Page title="Learn and play gin rummy" hero={<Hero />} wide>
      {tables.length > 0 && (
        <section class="panel">
          <h2>Continue</h2>
          {tables.map((table) => (
            <LinkRow
              key={table.id}
              title={table.others.length ? `With ${listed(table.others)}` : "Your new table"}
              note={standing(table)}
              href={`/t/${table.id}`}
            />
          ))}
        </section>
      )}
      <div class="tiles">
        {TILES.map(({ path, cards, title, text }) => (
          <a key={path} class="panel tile" href={path}>
            <span aria-hidden="true">
              <Fan cards={cards} />
            </span>
            <div>
              <h2>{title}</h2>
              <p>{text}</p>
            </div>
          </a>
        ))}
      </div>
    </Page>
  );
}
