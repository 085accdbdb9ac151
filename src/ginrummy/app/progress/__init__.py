"""How a player is getting on: Home's and History's figures, and the lessons that they finished."""
