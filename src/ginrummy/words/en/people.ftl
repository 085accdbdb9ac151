### The people whom a player has played: the record against each, challenges and blocks.

people-barred =
  Whoever runs this site has barred you from playing with other people. You can still learn, and play the computer.
