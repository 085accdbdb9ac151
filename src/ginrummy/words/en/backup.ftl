### Saving a backup file, and restoring one. $kind is `game` or `pad`, which is a score pad.

backup-lead = Your games, score pads, progress and settings come with you.
backup-title-alone = Keep your games safe
backup-lead-alone = They are kept in this browser, and nowhere else.
backup-file = A backup file
backup-about = One file holds your games, score pads and progress. Restore it here, or on any other device or ginrummy site.
  That adds to what is there, and doubles nothing.
backup-save = Save a backup
backup-restore = Restore a backup

## Saving

backup-saving = Saving…
backup-saving-games = { $count ->
    [one] Saving… { $count } game so far.
   *[other] Saving… { $count } games so far.
  }
# $contents lists `backup-count` and `backup-rest`.
backup-saved = Look for { $file } in your downloads. It holds { LIST($contents) }.
backup-count = { $kind ->
    [pad] { $count ->
        [one] { $count } score pad
       *[other] { $count } score pads
      }
   *[game] { $count ->
        [one] { $count } game
       *[other] { $count } games
      }
  }
backup-rest = your progress and settings
backup-leaves-out = It leaves out:
backup-left-with-people = { $count ->
    [one] { $count } game still in play with other people.
   *[other] { $count } games still in play with other people.
  }
backup-left-in-play = { $count ->
    [one] The round in play, in { $count } unfinished game, as the file would show the computer’s cards.
   *[other] The round in play, in { $count } unfinished games, as the file would show the computer’s cards.
  } Anywhere else, that round is dealt afresh.
backup-left-secret = { $count ->
    [one] { $count } duplicate whose deals are secret until it closes.
   *[other] { $count } duplicates whose deals are secret until they close.
  }
backup-left-damaged = { $count ->
    [one] { $count } game that can’t be read here.
   *[other] { $count } games that can’t be read here.
  }

## Restoring

backup-reading = Reading…
backup-restoring = { $kind ->
    [pad] Restoring score pad { $number } of { $count }…
   *[game] Restoring game { $number } of { $count }…
  }
backup-restoring-progress = Restoring your rating and streak…
backup-added = Restored { backup-count }.
backup-continued = Brought { backup-count } up to date.
backup-known = { $count ->
    [one] { backup-count } was already here.
   *[other] { backup-count } were already here.
  }
backup-parted = { backup-count } had changed both here and in the backup, so both copies are kept.
backup-deleted = { $count ->
    [one] { backup-count } had been deleted, and stays deleted.
   *[other] { backup-count } had been deleted, and stay deleted.
  }
backup-progress-back = Your progress and settings are back.
backup-see-open = Games in play
backup-see-finished = Finished games
backup-see-pads = Score pads

## What can go wrong.

backup-part-failed = { backup-part-lost } { $cause }
backup-part-damaged = The file was changed or damaged. { backup-part-lost }
backup-part-lost = { $part ->
    [pads] Your score pads could not be restored.
    [browser] Your lessons, puzzles and settings could not be restored.
    [progress] Your rating and streak could not be restored.
   *[games] Your games could not be restored.
  }
backup-part-newer = The backup’s “{ $name }” part needs a newer version. { backup-keep-it }
backup-items-failed = { backup-count } could not be restored. { $cause }
backup-notes-damaged = { $count ->
    [one] { $count } damaged piece of your progress could not be restored.
   *[other] { $count } damaged pieces of your progress could not be restored.
  }
backup-too-large = A backup may be at most { $megabytes } MB.
backup-not-one = That file is not a ginrummy backup.
backup-is-game-file = { backup-not-one } It is a game file: open it from Progress.
backup-newer = A newer version saved that backup. { backup-keep-it }
backup-keep-it = Keep the file, and restore it again once ginrummy has updated.
backup-damaged = That backup is damaged or cut short. Nothing here has changed. Save a new one.
