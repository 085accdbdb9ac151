import type { ComponentChildren } from "preact";
import "../../../ui/face.css";
import type { Format } from "./plan";

const [RED, BLUE, FELT, GOLD, IVORY] = ["#b3122e", "#26477d", "#1b6c50", "#b3954e", "#fffaf0"];
const STAR = "M0-13 3.9-4.6 13-3.5 6.3 2.8 8 11.9 0 7.4-8 11.9-6.3 2.8-13-3.5-3.9-4.6z";
const RING = [0, 1, 2, 3, 4].map((place) => {
  const angle = (2 * Math.PI * place) / 5;
  return [60 + 37 * Math.sin(angle), 62 - 37 * Math.cos(angle)] as const;
});

const Player = ({ x = 0, y = 0, fill = RED }) => <circle cx={x} cy={y} r="9" fill={fill} />;
const Lines = ({ d = "" }) => <path d={d} fill="none" stroke={GOLD} stroke-width="3.5" />;
const Prize = ({ x = 0 }) => <path d={STAR} transform={`translate(${x} 60)`} fill="#9a6a10" />;

function Game({ y = 0 }) {
  return (
    <>
      <rect x="47" y={y - 10} width="26" height="20" rx="6" fill={FELT} />
      <Player x={34} y={y} />
      <Player x={86} y={y} fill={BLUE} />
    </>
  );
}

function Hand({ x = 0, turn = 0 }) {
  return (
    <g transform={`translate(${x} 60) rotate(${turn})`}>
      <rect
        x="-19"
        y="-27"
        width="38"
        height="54"
        rx="5"
        fill={IVORY}
        stroke={GOLD}
        stroke-width="3"
      />
      <path d="M0-13 10 0 0 13-10 0z" fill={RED} />
    </g>
  );
}

const SCENES: Record<Format | "duplicate", () => ComponentChildren> = {
  swiss: () => [33, 60, 87].map((y) => <Game key={y} y={y} />),
  knockout: () => (
    <>
      <Lines d="M32 28h22v21H32M32 71h22v21H32M54 38h16v44H54M70 60h18" />
      {[28, 49, 71, 92].map((y, place) => (
        <Player key={y} x={33} y={y} fill={place % 2 ? BLUE : RED} />
      ))}
      <Prize x={94} />
    </>
  ),
  swiss_knockout: () => (
    <>
      <Lines d="M56 38h16v44H56M72 60h18" />
      <g transform="translate(1 18) scale(.7)">
        {[29, 60, 91].map((y) => (
          <Game key={y} y={y} />
        ))}
      </g>
      <Prize x={96} />
    </>
  ),
  round_robin: () => (
    <>
      <Lines
        d={RING.flatMap((one, n) => RING.slice(n + 1).map((two) => `M${one}L${two}`)).join("")}
      />
      {RING.map(([x, y], place) => (
        <Player key={place} x={x} y={y} fill={[RED, BLUE, FELT][place % 3]} />
      ))}
    </>
  ),
  duplicate: () => (
    <>
      <Hand x={43} turn={-10} />
      <Hand x={77} turn={10} />
    </>
  ),
};

/** It is framed and sized as a face is. */
export function FormatPicture({ format }: { format: keyof typeof SCENES }) {
  return (
    <svg class="portrait" viewBox="0 0 120 120" aria-hidden="true">
      <circle cx="60" cy="60" r="61" fill="#f5e7c3" />
      {SCENES[format]()}
    </svg>
  );
}

export function Cup() {
  return (
    <svg class="winners-cup" viewBox="0 0 120 120" aria-hidden="true">
      <path
        d="M33 22H14c0 22 10 33 26 36M87 22h19c0 22-10 33-26 36"
        fill="none"
        stroke="#c9a24a"
        stroke-width="6"
        stroke-linejoin="round"
      />
      <path d="M54 70h12c0 14 4 20 13 25H41c9-5 13-11 13-25z" fill="#c9a24a" />
      <path d="M30 12h60c0 40-8 64-30 64S30 52 30 12z" fill="#eec96f" />
      <path d="M38 18h7c0 20 1 35 7 49-10-8-14-27-14-49z" fill="#fff3cd" />
      <rect x="26" y="8" width="68" height="8" rx="4" fill="#f7df9c" />
      <path d="M62 28 72 42 62 56 52 42z" fill={RED} />
      <rect x="32" y="94" width="56" height="18" rx="3" fill="#5a381f" />
      <rect x="48" y="100" width="24" height="6" rx="1" fill="#eec96f" />
    </svg>
  );
}
