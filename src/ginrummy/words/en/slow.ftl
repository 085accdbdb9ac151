### At the table, in a slow game.

## Above the hand, where there is room for two short lines.

slow-move-saved = <b>Your move is saved. You can leave.</b>
slow-game-saved = <b>Your game is saved. You can leave.</b>
slow-their-turn = It’s { $name }’s turn.
# $when is a time. After tomorrow it has its weekday, and a week away its date.
slow-their-limit = { $day ->
    [today] { $name } has until { $when } today.
    [tomorrow] { $name } has until { $when } tomorrow.
   *[later] { $name } has until { $when }.
  }
slow-your-limit = { $day ->
    [today] Move by { $when } today.
    [tomorrow] Move by { $when } tomorrow.
   *[later] Move by { $when }.
  }

## Telling the other player that it is their turn.

slow-tell = Tell them
# Sent to the other player, with the table's link after it.
slow-your-turn-message = It’s your turn in our game of gin rummy.
slow-tell-title = Tell { $name }
slow-tell-how = Copy this, and paste it into a message
slow-tell-copy = Copy the message
slow-tell-by-hand = The message is selected: copy it from there.

## Under a round's score.

slow-laid-off-for-you = { COUNT($cards) ->
    [one] Your { CARDS($cards) } was <lay-off>laid off</lay-off> for you.
   *[other] Your { CARDS($cards, join: "and") } were <lay-off>laid off</lay-off> for you.
  }
slow-laid-off-for-them = { COUNT($cards) ->
    [one] { $name }’s { CARDS($cards) } was <lay-off>laid off</lay-off>.
   *[other] { $name }’s { CARDS($cards, join: "and") } were <lay-off>laid off</lay-off>.
  }
# In place of the score, while the last round of a round robin's game is shown.
slow-earlier-game = The end of your last game
