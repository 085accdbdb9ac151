import "../../ui/face.css";

type Spot = [x: number, y: number];

const [US, THEM, OTHER] = ["#b3122e", "#26477d", "#9a6a10"];

/** Evenly spaced across the picture's middle. */
const across = (count: number, gap: number) =>
  Array.from({ length: count }, (_, index) => 60 + (index - (count - 1) / 2) * gap);

function Person({ at, colour, size = 1 }: { at: Spot; colour: string; size?: number }) {
  return (
    <g
      transform={`translate(${at}) scale(${size})`}
      fill={colour}
      stroke="#f5e7c3"
      stroke-width="1.5"
    >
      <path d="M-11 12c0-15 22-15 22 0z" />
      <circle cy="-5" r="6.5" />
    </g>
  );
}

function CardTable({ at, size = 1 }: { at: Spot; size?: number }) {
  return (
    <g transform={`translate(${at}) scale(${size})`}>
      <circle r="21" fill="#1b6c50" stroke="#5a381f" stroke-width="3.5" />
      <rect x="-11" y="-7" width="10" height="14" rx="1.5" fill="#c8354c" stroke="#fffaf0" />
      <rect x="1" y="-7" width="10" height="14" rx="1.5" fill="#fffaf0" />
    </g>
  );
}

function Game({ x = 60, y = 60, size = 1 }) {
  return (
    <>
      <CardTable at={[x, y]} size={size} />
      <Person at={[x, y - 35 * size]} colour={THEM} size={size} />
      <Person at={[x, y + 34 * size]} colour={US} size={size} />
    </>
  );
}

function RoundRobin({ players }: { players: number }) {
  const seats = Array.from({ length: players }, (_, index): Spot => {
    const angle = (2 * Math.PI * index) / players;
    return [60 + 39 * Math.sin(angle), 60 - 39 * Math.cos(angle)];
  });
  const games = seats.flatMap((one, index) =>
    seats.slice(index + 1).map((two) => `M${one}L${two}`),
  );
  return (
    <>
      <path d={games.join("")} stroke="#b3954e" stroke-width="2" />
      <CardTable at={[60, 60]} size={0.7} />
      {seats.map((at, index) => (
        <Person key={index} at={at} colour={`hsl(${350 + (360 * index) / players} 62% 36%)`} />
      ))}
    </>
  );
}

function scene(format: string, players: number) {
  if (format === "round_robin") return <RoundRobin players={players} />;
  if (format === "partnership") {
    const size = 1.75 / (players / 2);
    return across(players / 2, 50 * size).map((x) => <Game key={x} x={x} size={size} />);
  }
  if (format === "cutthroat") {
    return (
      <>
        <Game x={50} />
        <Person at={[95, 64]} colour={OTHER} />
        <path d="M93 46Q88 28 70 25m6-5-6 5 5 6" fill="none" stroke={OTHER} stroke-width="2.5" />
      </>
    );
  }
  if (format === "chouette") {
    // The rest of the team stands to each side of its captain.
    const team = Array.from({ length: players - 2 }, (_, index): Spot => {
      const angle = (index % 2 ? -1 : 1) * 0.58 * (1 + Math.floor(index / 2));
      return [60 + 41 * Math.sin(angle), 64 - 41 * Math.cos(angle)];
    });
    return (
      <>
        {team.map((at, index) => (
          <Person key={index} at={at} colour={THEM} size={0.8} />
        ))}
        <Game />
      </>
    );
  }
  return <Game size={1.08} />;
}

/** Who sits where in a format, seen from above. It is framed and sized as a face is. */
export function FormatDiagram({ format, players }: { format: string; players: number }) {
  return (
    <svg class="portrait" viewBox="0 0 120 120" aria-hidden="true">
      <circle cx="60" cy="60" r="61" fill="#f5e7c3" />
      {scene(format, players)}
    </svg>
  );
}
