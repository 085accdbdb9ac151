### A club's season: its table, and its results.

season-no-such = This club has no such season.
season-already-closed = That season has been closed already.
season-nothing-to-close = This season has no games yet, so there is nothing to close.
season-most = A club can have { $most } seasons.
