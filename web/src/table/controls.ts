// What each of the table's buttons says and does in a scene.

import type { Scene } from "../lib/wire";
import { type Saying, say } from "../lib/words";
import type { Card } from "../ui/cards/card";
import { whyNotEnd } from "./narrate";
import { ginAction, isMyTurn, mustKnock } from "./scene";

export interface Control {
  id: string;
  label: Saying;
  /** An unavailable button can still be pressed, and then says why. */
  available: boolean;
  primary?: boolean;
  hidden?: boolean;
  shortcut?: string;
  press: () => void;
}

export interface Commands {
  act: (action: string) => void;
  refuse: (why: Saying) => void;
  discard: (card: Card) => void;
  confirmKnock: (card: Card) => void;
  undo: () => void;
}

/** Discards the card or, after a knock, lays it off. */
export function playCard(scene: Scene, card: Card, commands: Commands) {
  const { act, refuse, confirmKnock } = commands;
  if (mustKnock(scene) && scene.legal.includes(`knock ${card}`)) return confirmKnock(card);
  if (!scene.shown) return commands.discard(card);
  const fits = scene.shown.fits.filter((fit) => fit.card === card);
  if (fits.length > 1) refuse(say("table-fits-two", { card }));
  else act(fits[0]?.action ?? `layoff ${card}`);
}

function turnControls(scene: Scene, selected: Card | null, commands: Commands): Control[] {
  const { act, refuse } = commands;
  const plain = (id: string, label: Saying): Control => ({
    id,
    label,
    available: scene.legal.includes(id),
    shortcut: id.charAt(0),
    press: () => act(id),
  });
  const withCard = (id: string, label: Saying): Control => ({
    id,
    label,
    available: scene.legal.some((action) => action.startsWith(`${id} ${selected}`)),
    primary: scene.knocks.length === 0,
    press: () =>
      selected ? playCard(scene, selected, commands) : refuse(say("table-choose-first")),
  });
  if (scene.shown && isMyTurn(scene)) {
    const done = {
      ...plain("done", say("table-done")),
      primary: !scene.shown.worthLaying.length,
      shortcut: "f",
    };
    const label = selected ? say("table-lay-off-card", { card: selected }) : say("table-lay-off");
    return [withCard("layoff", label), done];
  }
  if (scene.phase === "discard" && isMyTurn(scene)) {
    const label = selected ? say("table-discard-card", { card: selected }) : say("table-discard");
    return [{ ...withCard("discard", label), hidden: mustKnock(scene) }];
  }
  const top = scene.pile.at(-1);
  const take = plain(
    "take",
    top && scene.legal.includes("take") ? say("table-take-card", { card: top }) : say("table-take"),
  );
  return [
    scene.phase === "offer" ? plain("pass", say("table-pass")) : plain("draw", say("table-draw")),
    take,
  ];
}

export function controls(scene: Scene, selected: Card | null, commands: Commands): Control[] {
  const { act, refuse, confirmKnock } = commands;
  const first = turnControls(scene, selected, commands);
  if (scene.shown && isMyTurn(scene)) {
    const available = scene.shown.melds.some((meld) => meld.laid.length > 0);
    const press = available ? commands.undo : () => refuse(say("table-nothing-to-undo"));
    return [
      ...first,
      { id: "undo", label: say("table-undo"), available, hidden: !available, shortcut: "u", press },
    ];
  }
  const gin = ginAction(scene, selected);
  const best = scene.knocks[0];
  const knock = () => {
    if (!best) refuse(whyNotEnd(scene, "knock"));
    // The referee explains why a chosen card won't do.
    else if (selected && !scene.legal.includes(`knock ${selected}`)) act(`knock ${selected}`);
    else confirmKnock(selected ?? best.card);
  };
  return [
    ...first,
    {
      id: "knock",
      label: say("table-knock"),
      available: !!best,
      primary: !gin,
      hidden: !scene.bestDiscard || scene.knockLimit === 0,
      shortcut: "k",
      press: knock,
    },
    {
      id: "gin",
      label: gin === "biggin" ? say("table-big-gin") : say("table-gin"),
      available: !!gin,
      hidden: !gin,
      primary: true,
      shortcut: "g",
      press: () => (gin ? act(gin) : refuse(whyNotEnd(scene, "gin"))),
    },
  ];
}
