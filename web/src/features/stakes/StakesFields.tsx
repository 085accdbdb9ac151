import type { Stakes } from "../../lib/wire";

/** A switch, which is off for null, and then the two values. */
export function StakesFields(_: {
  stakes: Stakes | null;
  onChange: (stakes: Stakes | null) => void;
}) {
  return null;
}
