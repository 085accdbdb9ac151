import { useApi } from "../api";
import { CardFace } from "../cards/CardFace";
import { Fan } from "../cards/Fan";
import { progressIn } from "../lessons/progress";
import { Icon } from "../ui/Icon";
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
    path: "/learn",
    cards: ["AS", "2S", "3S"],
    title: "Learn",
    text: "Eight short steps on a real table. No experience needed.",
  },
  {
    path: "/play",
    cards: ["JC", "QD", "KS"],
    title: "Play",
    text: "A whole game against the computer, at your own pace.",
  },
  {
    path: "/friends",
    cards: ["QC", "QH", "QS"],
    title: "Friends",
    text: "Send a link and play, by your own rules. For two to eight.",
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
  if (mine === theirs) return `Level at ${mine}`;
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
        <section class="panel continue">
          <h2>Continue</h2>
          {tables.map((table) => (
            <a key={table.id} href={`/t/${table.id}`}>
              <span>
                {table.others.length ? `With ${listed(table.others)}` : "Your new table"}
                <small>{standing(table)}</small>
              </span>
              <Icon name="next" />
            </a>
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
