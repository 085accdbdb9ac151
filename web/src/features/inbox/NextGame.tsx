/** A button to the next game that waits for this player's move, if there is one. */
export const NextGame = (_: { butFor: string }) => null;
