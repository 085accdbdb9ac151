### Notifications, and turning them on and off.

## What a notification says: a short title, and one line below it. The server writes these, as plain text.

notice-turn = It’s your turn
notice-limit = { $hours ->
    [one] { $hours } hour left to move
   *[other] { $hours } hours left to move
  }
notice-waiting = { COUNT($names) ->
    [0] Your game is waiting for you.
    [one] { LIST($names) } is waiting for you.
   *[other] { LIST($names) } are waiting for you.
  }
notice-challenge = { $name } challenges you
notice-rematch = { $name } wants a rematch
notice-paired = Your tournament game is ready
# $names is one name.
notice-opponent = { $isSlow ->
    [yes] You play { LIST($names) } this round. It’s a slow game, so start when you like.
   *[no] You play { LIST($names) } this round, right now.
  }
notice-pace = { $isSlow ->
    [yes] It’s a slow game, so play when you like.
   *[no] It’s a live game, to play right now.
  }

## The offer, to somebody who is waiting for another player.

notice-offer = Know when it’s your turn
notice-offer-yes = Notify me
notice-offer-how = See how
notice-offer-no = No notifications, thanks
notice-now-on = Notifications are on.

## The switch.

notice-title = Notifications
notice-switch = Notify me on this device
notice-switch-note = When it’s your turn, someone challenges you, or your time is running out.
notice-blocked = Notifications are blocked. You can allow them in your browser’s settings.
notice-failed = This browser could not turn notifications on. They do not work in a private window.
notice-unknown-service = This browser’s notifications can’t be used here. Those of Chrome, Edge, Firefox and Safari can.
notice-bad-keys = This browser’s keys for notifications are not valid. Please try again.
notice-most-devices = { $most ->
    [one] You have notifications on { $most } device already. Turn them off there, or sign it out.
   *[other] You have notifications on { $most } devices already. Turn them off on one, or sign one out.
  }

## On an iPhone or iPad. Give menus’ names as the device shows them.

notice-install = Get notifications
notice-install-why = On an iPhone or iPad, they come only to an app on the Home Screen.
notice-install-add = Tap <b>Share</b>, then <b>Add to Home Screen</b>.
notice-install-open = Open <b>ginrummy</b> from your Home Screen.
notice-install-turn-on = Turn notifications on there.
notice-install-bring = If your games are not there, <a>bring them along</a> with a passkey or a link.
notice-install-done = Got it
