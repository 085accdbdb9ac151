// Every option that the picker offers.
import type { Offer } from "../../lib/wire";
import { type Saying, say } from "../../lib/words";

export type Options = Offer["presets"][string];

export type Range = [least: number, most: number];

export interface HouseRule {
  name: string;
  label: Saying;
  /** For a number. */
  range?: Range;
  choices?: Record<string, Saying>;
  /** When it applies. Otherwise it is hidden, and has its `idle` value. */
  needs?: (rules: Options) => unknown;
  idle?: Options[string];
}

const BONUS: Range = [0, 500];
const BOXES = {
  range: [0, 10],
  needs: (rules) => rules.box_bonus !== 0,
  idle: 0,
} satisfies Partial<HouseRule>;

export const HOUSE_RULES: { title: Saying; note: Saying; rules: HouseRule[] }[] = [
  {
    title: say("house-rule-play"),
    note: say("house-rule-play-note"),
    rules: [
      { name: "knock_limit", label: say("house-rule-knock-limit"), range: [0, 10] },
      { name: "oklahoma", label: say("house-rule-oklahoma") },
      {
        name: "oklahoma_ace_limit",
        label: say("house-rule-ace-limit"),
        needs: (rules) => rules.oklahoma,
        idle: 0,
      },
      { name: "eleven_card_deal", label: say("house-rule-eleven-cards") },
      {
        name: "fiftieth_card",
        label: say("house-rule-fiftieth-card"),
      },
      { name: "open_pile", label: say("house-rule-open-pile") },
      {
        name: "next_dealer",
        label: say("house-rule-dealer"),
        choices: {
          alternate: say("house-rule-dealer-alternate"),
          winner: say("house-rule-dealer-winner"),
          loser: say("house-rule-dealer-loser"),
        },
      },
    ],
  },
  {
    title: say("house-rule-round"),
    note: say("house-rule-round-note"),
    rules: [
      { name: "gin_bonus", label: say("house-rule-gin-bonus"), range: BONUS },
      { name: "undercut_bonus", label: say("house-rule-undercut-bonus"), range: BONUS },
      { name: "tie_undercuts", label: say("house-rule-equal-undercuts") },
      { name: "big_gin", label: say("house-rule-big-gin") },
      {
        name: "big_gin_bonus",
        label: say("house-rule-big-gin-bonus"),
        range: BONUS,
        needs: (rules) => rules.big_gin,
      },
      {
        name: "spade_doubles",
        label: say("house-rule-spade-doubles"),
        needs: (rules) => rules.oklahoma || !rules.eleven_card_deal,
        idle: false,
      },
    ],
  },
  {
    title: say("house-rule-end"),
    note: say("house-rule-end-note"),
    rules: [
      { name: "target", label: say("house-rule-target"), range: [1, 1000] },
      { name: "game_bonus", label: say("house-rule-game-bonus"), range: BONUS },
      { name: "box_bonus", label: say("house-rule-box"), range: BONUS },
      { name: "gin_boxes", label: say("house-rule-gin-boxes"), ...BOXES },
      { name: "undercut_boxes", label: say("house-rule-undercut-boxes"), ...BOXES },
      { name: "shutout_doubles", label: say("house-rule-shutout") },
      {
        name: "shutout_scope",
        label: say("house-rule-shutout-scope"),
        choices: {
          bonus: say("house-rule-shutout-bonus"),
          points: say("house-rule-shutout-points"),
          points_and_bonus: say("house-rule-shutout-both"),
          everything: say("house-rule-shutout-everything"),
        },
        needs: (rules) => rules.shutout_doubles,
        idle: "bonus",
      },
      {
        name: "hollywood",
        label: say("house-rule-hollywood"),
        needs: (rules) => !rules.single_round,
        idle: false,
      },
      {
        name: "hollywood_plays_out",
        label: say("house-rule-plays-out"),
        needs: (rules) => rules.hollywood,
        idle: false,
      },
    ],
  },
];

const EVERY_RULE = HOUSE_RULES.flatMap((group) => group.rules);

export const applies = ({ needs }: HouseRule, rules: Options) => !needs || !!needs(rules);

/** The rules without any option that no longer applies, which the referee would refuse. */
function withoutConflicts(rules: Options): Options {
  const kept = { ...rules };
  for (const rule of EVERY_RULE) {
    if (rule.idle !== undefined && !applies(rule, kept)) kept[rule.name] = rule.idle;
  }
  return kept;
}

export const isWithin = ([least, most]: Range, value: unknown) =>
  Number.isInteger(value) && least <= Number(value) && Number(value) <= most;

function isAllowed(name: string, value: unknown, usual: Options): boolean {
  const { range, choices } = EVERY_RULE.find((rule) => rule.name === name) ?? {};
  if (choices) return Object.keys(choices).includes(value as string);
  // A switch for a number is 0 or 1.
  if (typeof usual[name] === "number") return isWithin(range ?? [0, 1], value);
  return name in usual && typeof value === "boolean";
}

/** Those that differ from the usual rules, and that the referee would accept. */
export function validChanges(changes: Options | null, usual: Options): Options {
  const allowed = Object.entries(changes ?? {}).filter((each) => isAllowed(...each, usual));
  const all = Object.entries(withoutConflicts({ ...usual, ...Object.fromEntries(allowed) }));
  return Object.fromEntries(all.filter(([name, value]) => value !== usual[name]));
}
