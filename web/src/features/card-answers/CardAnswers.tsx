/** For Home: what friends made of the cards that this player sent, until that has been seen. */
export const CardAnswers = () => null;
