### Why a move is not allowed.

move-not-in-hand-shown = The { CARD($card) } is not in the hand shown.
move-in-two-melds = The { CARD($card) } can’t be in two <meld>melds</meld> at once.
move-not-a-meld = { CARDS($cards) } is not a <meld>meld</meld>. { move-what-a-meld-is }
move-empty-meld = An empty group is not a <meld>meld</meld>. { move-what-a-meld-is }
move-what-a-meld-is = A meld is three or more cards of one rank, or three or more in a row in one suit.
move-offer-first = The round starts with an offer: take the face-up card, or pass.
move-draw-first =
  Start your turn by drawing from the <stock>stock</stock> or taking the top card of the <pile>pile</pile>.
move-discard-next = You have drawn already. Now <discard>discard</discard> a card, or <knock>knock</knock>.
move-lay-off-next = Your opponent has knocked. <lay-off>Lay off</lay-off> what you can, then say you are done.
move-round-over = This round is over.
move-out-of-turn = It isn’t your turn yet.
move-not-held = You don’t hold the { CARD($card) }.
move-last-offer =
  The <stock>stock</stock> is down to two cards. Take the last discard to <knock>knock</knock>, or pass.
move-dealt-eleven = You were dealt eleven cards, so start by discarding one.
move-just-taken =
  You just took the { CARD($card) } from the <pile>pile</pile>, so you can’t discard it this turn.
move-both-passed = You both passed that card, so draw from the <stock>stock</stock>.
move-last-only-to-knock =
  The last discard may be taken only to <knock>knock</knock>, and the { CARD($card) } would not let you. Pass.
move-must-knock = You took the last discard, so you must <knock>knock</knock>.
move-does-not-fit = The { CARD($card) } doesn’t fit { CARDS($meld) }.
move-fits-no-meld = The { CARD($card) } doesn’t fit any of the knocker’s <meld>melds</meld>.
move-fits-two-melds = The { CARD($card) } fits two <meld>melds</meld>. Choose one.
move-no-big-gin = These rules have no <big-gin>big gin</big-gin>, so the knocker must discard a card.
move-not-big-gin =
  <big-gin>Big gin</big-gin> needs all eleven cards in <meld>melds</meld>, but that leaves out
  { CARDS($loose) }. Any other knock discards a card first.
move-over-limit =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. A <knock>knock</knock> needs { $limit } or less.
move-gin-only =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. Only <gin>gin</gin> can end this round.
move-game-over = The game is over.
move-round-not-over = Finish this round before dealing the next.
# In these, $verb is a move as a game file writes it, in English.
move-needs-card = “{ $verb }” takes one card, as in “{ $verb } KD”.
move-takes-no-card = “{ $verb }” takes no card.
move-shows-no-melds = “{ $verb }” shows no <meld>melds</meld>.
move-lays-nothing-off = “{ $verb }” puts no card on a <meld>meld</meld>.
move-unknown = “{ $text }” is not a move. Moves are: { LIST($verbs, join: "comma") }.
move-not-gin = That leaves { $deadwood }, so it is a <knock>knock</knock>, not <gin>gin</gin>.
move-none-to-judge = There are no more draws or discards to judge in this round.
move-not-theirs-to-judge = Only the player whose turn it is has moves to judge.
move-not-legal = “{ $move }” is not a legal move here.
move-nothing-to-guess = The hands are being shown, so there is nothing left to guess.
move-watcher = Only a player’s view can be analysed: a watcher has no hand.
