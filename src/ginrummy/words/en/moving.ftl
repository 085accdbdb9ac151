### Bringing progress from the site that runs on the player's device to its server. $site is an address.

## On the site that is left

# It follows `new-game-alone`.
moving-offer = You can play friends at <b>{ $site }</b>. Your games and progress can come with you, and they stay here too.
moving-go-with = Go there with my progress
moving-go-without = Go there without it
moving-carry-on-there = Carry on in the tab that has opened.
moving-arrived = Your progress is now at { $site } too.
moving-cannot-talk = <b>Your progress couldn’t be passed across.</b> A backup file can carry it instead.
moving-step-save = 1. Save a backup
moving-step-go = 2. Open it at { $site }

## On the server

moving-title = Bring your progress here?
moving-waiting = Waiting for your progress from { $site }…
# $contents lists `backup-count` and `backup-rest`.
moving-holds = <b>{ $site }</b> has sent { LIST($contents) }.
moving-adds = They will be added to what you have here. Say yes only if you have just come from that site.
moving-yes = Yes, bring them here
moving-no = No, thanks
moving-by-file = <b>This page can’t get your progress from { $site }.</b> Save a backup there, and then choose that file here.
moving-choose-file = Choose the backup file
moving-partly = Not everything could be brought
moving-continue = Continue
moving-done = Your progress is here now.
moving-ok = OK
