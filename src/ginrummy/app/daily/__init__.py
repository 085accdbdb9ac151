"""Tables whose decks are set beforehand: the daily deal, and cards sent by a friend."""
