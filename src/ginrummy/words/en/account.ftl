### A player's own page on a server: passkeys, devices, and deleting everything.

account-title = Your page

## Passkeys

account-keep-safe = Keep my games safe
account-passkey-is = A passkey gets you back to your games and clubs on any device, with the face, fingerprint or PIN that already unlocks it.
account-make = Make a passkey
# What a device lists a passkey as, if the player has given no name.
account-passkey-name = Gin rummy player
account-safe = Your games are safe
account-safe-how = On another device, open <b>Your page</b>, at the foot of this site, and choose <b>Sign in</b>.
account-passkey = Passkey
account-passkey-made = Made { $date }
account-make-another = Add another passkey
account-remove = Remove
account-remove-title = Remove this passkey?
account-remove-why = It will no longer sign you in. Devices that are signed in stay so.
account-remove-last = It is your only one. If this browser is cleared or lost, your games may be lost too.
account-remove-it = Remove it
account-keep-it = Keep it
account-have-one = Made one already?
account-not-you = Sharing this device?
account-sign-in = Sign in
account-signed-in-already = That passkey is your own, and this browser has your games already.
account-not-made = No passkey was made. You can try again whenever you like.
account-not-shown = You were not signed in. If your passkey is not offered here, use a private link instead.
account-has-one = This device has your passkey already.
account-too-slow = That took too long. Please try again.
account-needs-https = Passkeys need a secure address, which starts with https. Use a private link instead.
account-passkey-not-sound = That passkey could not be checked. Please try again.
account-passkey-in-use = That passkey is in use already. Please make a new one.
account-unknown-passkey = That passkey no longer opens any games here. It was removed, or its player was deleted.
account-most-passkeys = { $most ->
    [one] You may have { $most } passkey.
   *[other] You may have { $most } passkeys.
  } Remove one to make another.
account-many-attempts = { $minutes ->
    [one] There have been too many tries with passkeys from here. Please wait { $minutes } minute.
   *[other] There have been too many tries with passkeys from here. Please wait { $minutes } minutes.
  }

## Devices

account-devices = Your devices
account-system = { $system ->
    [iphone] iPhone
    [ipad] iPad
    [android] Android phone
    [tablet] Android tablet
    [chromebook] Chromebook
    [windows] Windows computer
    [mac] Mac
    [apple] Mac or iPad
    [linux] Linux computer
   *[other] Unknown device
  }
account-browser = { $browser ->
    [chrome] Chrome
    [safari] Safari
    [firefox] Firefox
    [edge] Edge
    [opera] Opera
    [samsung] Samsung Internet
   *[other] Unknown browser
  }
account-this-device = This device
# $when is such as "Today, 9:40 AM".
account-last-used = Last used: { $when }
account-not-used-lately = Not used lately
account-sign-out = Sign out
account-sign-out-title = Sign out that device?
account-sign-out-why = It will no longer have your games. They stay safe here.
account-sign-out-here-title = Sign out of this device?
account-sign-out-here-passkey = This browser starts afresh. Your games are kept, and your passkey brings them back.
account-sign-out-here-others = This browser starts afresh. You have no passkey, so only your other devices will have your games.
account-only-device = This is your only device and you have no passkey, so signing out would lose your games.

## The other ways to move, which are folded away where passkeys work.

account-link = Use a private link
account-link-note = For a device with no passkey
account-backup = A backup file
account-backup-note = Save your games, or restore them
account-backup-no-clubs = A backup does not hold your clubs. They stay on this site.
account-clubs = { $count ->
    [one] { $count } club
   *[other] { $count } clubs
  }

## Deleting

account-delete = Delete me from this site
account-delete-title = Delete everything?
account-delete-what = Your games, score pads, progress and passkeys go for good, on all your devices. You resign any game that you are still playing.
account-delete-stays = People who played you keep those games, with your name on them.
account-delete-clubs = You leave { LIST($clubs) }. Your name and results stay there.
account-delete-organiser = Where you are the only organiser, the earliest member with a phone takes over. If there is none, the club is deleted too.
account-delete-backup = Save a backup first
account-delete-it = Delete everything
account-delete-keep = Keep my games
account-changed = This browser has changed players, so nothing was deleted. Reload the page.
account-deleted = You have been deleted from this site. You are welcome back at any time.
account-signed-out = You are signed out.
