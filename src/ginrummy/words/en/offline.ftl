### The site that runs on the player's own device: downloading, installing and updating it.

offline-download = Download
offline-downloading = Downloading ginrummy…
offline-getting-ready = Getting ginrummy ready…
offline-so-far = { DECIMAL($done) } of { DECIMAL($total) } MB
offline-nearly-done = Nearly done
offline-saved = <b>This site is saved on your device.</b> You can now play with no connection.
offline-ok = OK
offline-got-it = Got it

## Installing. Give menus' names as the device shows them.

offline-install = Keep ginrummy on your home screen
offline-install-dock = Keep ginrummy in your Dock
offline-install-why = It opens with one tap, and works with no connection.
offline-install-by-sharing = Tap <b>Share</b>, then <b>Add to Home Screen</b>. { offline-install-or-lose }
offline-install-by-menu = Choose <b>File</b>, then <b>Add to Dock</b>. { offline-install-or-lose }
offline-install-or-lose = Otherwise Safari erases your games and score pads if you stay away for a week.
offline-install-bring = To bring what you have along, <a>save a backup</a> and restore it there.
offline-install-no = No, thanks
offline-install-yes = Add it

## Updating

offline-update = Update
offline-update-offered = <b>A new version is ready.</b> Your games and progress stay as they are.
offline-update-opening = <b>A new version is ready.</b> Opening it…
offline-update-other-tabs = <b>Close your other tab first.</b> This site is open there too. Then try again.
offline-update-incomplete = <b>A new version is ready.</b> It needs a connection. Please try again when you have one.
offline-update-later = Later
offline-update-now = Update now
offline-updated = <b>You have the new version.</b> Your games and progress are as they were.

## What can go wrong

offline-cannot-run = This browser can’t run ginrummy
offline-cannot-run-why = It needs iOS or Safari 16.4, or a recent Chrome, Edge or Firefox, with Lockdown Mode off.
  You can still read the rules.
offline-play-online = Play online instead
offline-read-rules = Read the rules
offline-stopped = The download stopped
offline-stopped-why = Check your connection, and try again. Your games are safe.
offline-newer = There is a newer version
offline-newer-why = It has saved your games. Close every tab of ginrummy, and open it again with a connection.
offline-stopping = ginrummy keeps stopping
offline-stopping-why = Closing other tabs and apps may help. Every move that you saw is saved.
offline-unsaved = Games won’t be saved here
offline-unsaved-why = This browser does not let the site keep anything, as in some private windows. You can play, and
  <a>save a backup</a> before you leave.
