// What each of the table's buttons says and does in a scene.

import type { Scene } from "../lib/wire";
import { type Card, pretty } from "../ui/cards/card";
import { ginAction, whyNotEnd } from "./narrate";
import { isMyTurn, mustKnock } from "./scene";

export interface Control {
  id: string;
  label: string;
  /** An unavailable button can still be pressed, and then says why. */
  available: boolean;
  primary?: boolean;
  hidden?: boolean;
  shortcut?: string;
  press: () => void;
}

export interface Commands {
  act: (action: string) => void;
  say: (words: string) => void;
  confirmKnock: (card: Card) => void;
  undo: () => void;
}

/** Discards the card or, after a knock, lays it off. */
export function playCard(scene: Scene, card: Card, { act, say, confirmKnock }: Commands) {
  if (mustKnock(scene) && scene.legal.includes(`knock ${card}`)) return confirmKnock(card);
  if (!scene.shown) return act(`discard ${card}`);
  const fits = scene.shown.fits.filter((fit) => fit.card === card);
  if (fits.length > 1) say(`The ${pretty(card)} fits two melds. Choose one of them.`);
  else act(fits[0]?.action ?? `layoff ${card}`);
}

function turnControls(scene: Scene, selected: Card | null, commands: Commands): Control[] {
  const { act, say } = commands;
  const plain = (id: string, label: string): Control => ({
    id,
    label,
    available: scene.legal.includes(id),
    shortcut: id.charAt(0),
    press: () => act(id),
  });
  const withCard = (id: string, verb: string): Control => ({
    id,
    label: selected ? `${verb} ${pretty(selected)}` : verb,
    available: scene.legal.some((action) => action.startsWith(`${id} ${selected}`)),
    primary: scene.knocks.length === 0,
    press: () =>
      selected ? playCard(scene, selected, commands) : say("First choose a card from your hand."),
  });
  if (scene.shown && isMyTurn(scene)) {
    const done = {
      ...plain("done", "Done"),
      primary: !scene.shown.worthLaying.length,
      shortcut: "f",
    };
    return [withCard("layoff", "Lay off"), done];
  }
  if (scene.phase === "discard" && isMyTurn(scene)) {
    return [{ ...withCard("discard", "Discard"), hidden: mustKnock(scene) }];
  }
  const top = scene.pile.at(-1);
  const take = plain("take", top && scene.legal.includes("take") ? `Take ${pretty(top)}` : "Take");
  return [scene.phase === "offer" ? plain("pass", "Pass") : plain("draw", "Draw"), take];
}

export function controls(scene: Scene, selected: Card | null, commands: Commands): Control[] {
  const { act, say, confirmKnock } = commands;
  const first = turnControls(scene, selected, commands);
  if (scene.shown && isMyTurn(scene)) {
    const available = scene.shown.melds.some((meld) => meld.laid.length > 0);
    const press = available ? commands.undo : () => say("You have not laid off any card yet.");
    return [
      ...first,
      { id: "undo", label: "Undo", available, hidden: !available, shortcut: "u", press },
    ];
  }
  const gin = ginAction(scene, selected);
  const best = scene.knocks[0];
  const knock = () => {
    if (!best) say(whyNotEnd(scene, "knock"));
    // The referee explains why a chosen card won't do.
    else if (selected && !scene.legal.includes(`knock ${selected}`)) act(`knock ${selected}`);
    else confirmKnock(selected ?? best.card);
  };
  return [
    ...first,
    {
      id: "knock",
      label: "Knock",
      available: !!best,
      primary: !gin,
      hidden: !scene.bestDiscard || scene.knockLimit === 0,
      shortcut: "k",
      press: knock,
    },
    {
      id: "gin",
      label: gin === "biggin" ? "Big gin" : "Gin",
      available: !!gin,
      hidden: !gin,
      primary: true,
      shortcut: "g",
      press: () => (gin ? act(gin) : say(whyNotEnd(scene, "gin"))),
    },
  ];
}
