import { plural } from "./text";

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;
export const exactPercent = (chance: number) => `${(chance * 100).toFixed(1)}%`;
export const points = (amount: number) => `${amount.toFixed(1)} points`;

export const roughly = (amount: number) =>
  `about ${plural(Math.max(Math.round(amount), 1), "point")}`;

export function signed(amount: number, decimals = 0): string {
  const size = Math.abs(amount).toFixed(decimals);
  return Number(size) === 0 ? size : `${amount < 0 ? "−" : "+"}${size}`;
}
