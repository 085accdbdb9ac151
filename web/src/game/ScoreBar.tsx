import { type Picture, sideName } from "./picture";

/** The score and the rules in force, always in view. It opens the score sheet. */
export function ScoreBar({ table, onOpen }: { table: Picture; onOpen: () => void }) {
  const { sheet, board } = table;
  const limit = board?.scene.knockLimit;
  const race = sheet.columns.findIndex((column) => column.winner === null);
  const facts = [
    table.practice ? "Practice" : table.rules.name,
    sheet.columns.length > 1 && race >= 0 && `game ${race + 1}`,
    sheet.target ? `to ${sheet.target}` : "one round",
    limit !== undefined && (limit ? `knock at ${limit}` : "gin only"),
    board?.scene.multiplier === 2 && "doubled",
  ];
  const label = (side: number[]) =>
    side.length > 1 && table.you !== null
      ? side.includes(table.you)
        ? "Us"
        : "Them"
      : sideName(table, side);
  return (
    <button type="button" class="score-bar" onClick={onOpen}>
      <span class="unseen">Score sheet: </span>
      <span class="scores">
        {sheet.sides.map((side, index) => (
          <span key={side.join()}>
            <span>{label(side)}</span> <b>{sheet.scores[index]}</b>{" "}
          </span>
        ))}
      </span>
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </button>
  );
}
