import type { Debt } from "../../lib/wire";

export function WhoOwesWhom(_: { debts: Debt[]; nameOf: (player: number) => string }) {
  return null;
}
