// Every option that the picker offers, in the words that it uses.
import type { Offer } from "../../lib/wire";

export type Options = Offer["presets"][string];

export interface HouseRule {
  name: string;
  label: string;
  /** For a number. */
  range?: [least: number, most: number];
  choices?: Record<string, string>;
  /** When it applies. Otherwise it is hidden, and has its `idle` value. */
  needs?: (rules: Options) => unknown;
  idle?: Options[string];
}

const BONUS: HouseRule["range"] = [0, 500];
const BOXES = {
  range: [0, 10],
  needs: (rules) => rules.box_bonus !== 0,
  idle: 0,
} satisfies Partial<HouseRule>;

export const HOUSE_RULES: Record<string, HouseRule[]> = {
  "The play": [
    { name: "knock_limit", label: "Knock limit, or 0 for gin only", range: [0, 10] },
    { name: "oklahoma", label: "The upcard sets the knock limit" },
    {
      name: "oklahoma_ace_limit",
      label: "An ace upcard allows a knock with 1",
      needs: (rules) => rules.oklahoma,
      idle: 0,
    },
    { name: "eleven_card_deal", label: "The non-dealer gets eleven cards, and discards first" },
    {
      name: "fiftieth_card",
      label: "When the stock runs out, the last discard may be taken to knock",
    },
    { name: "open_pile", label: "Players may look through the pile" },
    {
      name: "next_dealer",
      label: "Who deals next",
      choices: { alternate: "In turn", winner: "The winner", loser: "The loser" },
    },
  ],
  "Scoring a round": [
    { name: "gin_bonus", label: "Gin bonus", range: BONUS },
    { name: "undercut_bonus", label: "Undercut bonus", range: BONUS },
    { name: "tie_undercuts", label: "A tie is an undercut" },
    { name: "big_gin", label: "Big gin is allowed" },
    {
      name: "big_gin_bonus",
      label: "Big gin bonus",
      range: BONUS,
      needs: (rules) => rules.big_gin,
    },
    {
      name: "spade_doubles",
      label: "A spade upcard doubles the round",
      needs: (rules) => rules.oklahoma || !rules.eleven_card_deal,
      idle: false,
    },
  ],
  "The end of the game": [
    { name: "target", label: "Play to", range: [1, 1000] },
    { name: "game_bonus", label: "Game bonus, for the winner", range: BONUS },
    { name: "box_bonus", label: "A box, for each round won", range: BONUS },
    { name: "gin_boxes", label: "Extra boxes for gin", ...BOXES },
    { name: "undercut_boxes", label: "Extra boxes for an undercut", ...BOXES },
    { name: "shutout_doubles", label: "A shutout counts double" },
    {
      name: "shutout_scope",
      label: "A shutout doubles",
      choices: { bonus: "The bonus", points: "The points", points_and_bonus: "Both" },
      needs: (rules) => rules.shutout_doubles,
      idle: "bonus",
    },
    {
      name: "hollywood",
      label: "Score three games at once",
      needs: (rules) => !rules.single_round,
      idle: false,
    },
    {
      name: "hollywood_plays_out",
      label: "Finish all three, and the greater total wins",
      needs: (rules) => rules.hollywood,
      idle: false,
    },
  ],
};

export const applies = ({ needs }: HouseRule, rules: Options) => !needs || !!needs(rules);

/** The rules without any option that no longer applies, which the referee would refuse. */
export function withoutConflicts(rules: Options): Options {
  const kept = { ...rules };
  for (const rule of Object.values(HOUSE_RULES).flat()) {
    if (rule.idle !== undefined && !applies(rule, kept)) kept[rule.name] = rule.idle;
  }
  return kept;
}
