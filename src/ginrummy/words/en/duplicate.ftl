### A club’s duplicate: everybody plays the same deals against the same computer, whose name is $opponent.
### An entrant is a member who was entered when it started. $when is a date and a time.

duplicate-title = Duplicate
duplicate-numbered = Duplicate { $number }
duplicate-cannot-open = Can’t open this duplicate
duplicate-against = { $deals ->
    [one] { $deals } deal against { $opponent }, a computer
   *[other] { $deals } deals against { $opponent }, a computer
  }
duplicate-closes = It closes on { $when }.
duplicate-closed = It closed on { $when }.

## Refusals.

duplicate-secret = A duplicate’s deals are secret until it closes.
duplicate-no-such = The club has no such duplicate.
duplicate-is-closed = This duplicate has closed.
duplicate-not-entered = You are not in this duplicate. Its entrants were fixed when it started.
duplicate-one-attempt = You have already had these deals, and there is only one attempt.
duplicate-not-played = That member didn’t finish this deal.
duplicate-bad-deals = A duplicate has from { $fewest } to { $most } deals.
duplicate-bad-entrants = A duplicate needs from { $fewest } to { $most } entrants, each with a phone or a computer.
duplicate-bad-deadline = The closing time must be from { $minutes } minutes to { $days } days from now.
duplicate-needs-phone = { $name } hasn’t joined on a phone or a computer, and so can’t play a duplicate.
duplicate-most-open = A club can have { $most } duplicates open at once. Close one first.
duplicate-most = A club can hold { $most } duplicates, and this one has.

## Starting one.

duplicate-new = New duplicate
duplicate-new-lead = Everybody plays the same secret deals against the computer, in their own time.
duplicate-how-many = Deals
duplicate-which-computer = The computer to play
# Its place among all the computers. The weakest is 1.
duplicate-computer-option = { $opponent }, strength { $place } of { $count }
duplicate-closing-time = Closes on
duplicate-entrants = { $count ->
    [one] { $count } entrant
   *[other] { $count } entrants
  }
duplicate-tick-all = Tick all
duplicate-tick-none = Untick all
duplicate-without-phones = { $count ->
    [one] { $count } member has no phone here, and so can’t play.
   *[other] { $count } members have no phone here, and so can’t play.
  }
duplicate-entrants-fixed = Nobody can be added once it has started.
duplicate-too-few = A duplicate needs two members with phones. Invite somebody first.
duplicate-invite = Invite members
duplicate-start = Start the duplicate

## While it is open.

duplicate-invitation = Everybody gets the same cards. You have one attempt, with no hints. You can stop for a while, and carry on later.
duplicate-play = Deal the cards
duplicate-carry-on = Carry on
duplicate-progress = You have played { $played } of { $deals }.
duplicate-you-finished = You have finished. The results come when everybody has, or when it closes.
duplicate-honour = The deals are secret until it closes. That still relies on members not telling each other.
duplicate-computer-changed =
  This site has been updated since the duplicate started, and { $opponent } may now play differently. The results will say who met the new { $opponent }.
duplicate-finished-count = { $finished ->
    [0] Nobody has finished yet
    [one] { $finished } of { $count } has finished
   *[other] { $finished } of { $count } have finished
  }
duplicate-has-finished = has finished
duplicate-how = How it is scored
duplicate-how-same =
  Everybody has the same cards and the same seat, and starts each deal at 0–0. The same moves always get the same replies from { $opponent }.
duplicate-how-lead =
  On each deal, your points are set against the average of all who played it. Whoever is furthest above the average, over all the deals, wins.
duplicate-how-quitting =
  Stopping early never pays. If you resign or run out of time, you are placed below everybody who finished more deals.
duplicate-how-second =
  The second prize is for the fewest <points-lost>points lost</points-lost>, among those who played every deal. That is what the coach thinks your mistakes cost, whatever the cards were.
duplicate-how-luck = Having the same cards takes away some of the luck, but not all of it.
duplicate-close = Close it now
duplicate-close-question = Close the duplicate now?
duplicate-close-means = { $count ->
    [one] { $count } entrant hasn’t finished, and won’t be able to.
   *[other] { $count } entrants haven’t finished, and won’t be able to.
  } The results and the cards will be shown to the club.
duplicate-keep-open = Keep it open

## On the club’s page.

duplicate-row-waiting = Your deals are waiting.
duplicate-row-finished = You have finished.
duplicate-earlier = Earlier duplicates

## At the table.

duplicate-next-deal = Next deal
duplicate-table-finished = That was the last deal
duplicate-table-closed = The duplicate has closed
duplicate-table-wait = Your score will be set against everybody else’s when the duplicate closes.
duplicate-table-back = Back to the duplicate

## The results.

duplicate-nobody-played = Nobody finished a deal.
duplicate-winner = { $count ->
    [one] Winner
   *[other] Joint winners
  }
duplicate-fewest-lost = Fewest points lost
duplicate-marking = The coach is still marking the moves…
duplicate-no-finisher = Nobody played every deal.
duplicate-standings = Standings
duplicate-place = Place
# Three short headings. The first is a player’s points less the average of all who played the same deals.
duplicate-lead = Above average
duplicate-points = Points
duplicate-points-lost = Points lost
duplicate-deals-played = Deals played
duplicate-played-some = { $played ->
    [0] Finished no deal
   *[other] Played { $played } of { $deals }
  }
duplicate-order =
  Those who played more deals come first. Then it goes by points above the average on each deal. Points lost are what a player’s mistakes cost.
duplicate-tap-a-name = Choose a name to step through their play.
duplicate-other-computer =
  This site was updated during the duplicate, so { $opponent } may have played differently against { LIST($names) }.
duplicate-deal-by-deal = Deal by deal
duplicate-deal = Deal { $number }
duplicate-average = Average
duplicate-deal-average = Average { SIGNED($points) }
duplicate-deal-yours = You { SIGNED($points) }
duplicate-deal-best = Best { SIGNED($points) }

## Two plays of one deal, side by side.

duplicate-deal-of = Deal { $number } of { $deals }
duplicate-results = Results
duplicate-previous-deal = Previous deal
duplicate-first-player = First player shown
duplicate-second-player = Second player shown
# A member, and their points on this deal.
duplicate-player-option = { $name } ({ SIGNED($points) })
duplicate-turns = Turns
duplicate-turn = Turn { $number }
duplicate-turn-parted = Turn { $number }, where the two first part
duplicate-as-dealt = As dealt
duplicate-alike-so-far = The same so far
duplicate-alike = Both played it the same way
duplicate-parted-here = Here they first part
duplicate-parted-before = They parted at turn { $number }
duplicate-step-back = Back
duplicate-step-on = Next turn
duplicate-upcard = The upcard is the { CARD($top) }.
duplicate-deadwood = Deadwood { $deadwood }
duplicate-gold-cards = A gold card is in only one of the two hands.
duplicate-show-theirs = Show { $opponent }’s cards
duplicate-their-cards = { $opponent }’s cards
# What the member did. Their name is above it.
duplicate-own-move = { $verb ->
    [take] Took the { CARD($card) }.
    [draw] Drew the { CARD($card) }.
    [discard] Discarded the { CARD($card) }.
    [knock] Knocked, discarding the { CARD($card) }.
    [biggin] Declared big gin.
   *[pass] Passed.
  }
duplicate-their-move = { $verb ->
    [take] { $opponent } took the { CARD($card) }.
    [draw] { $opponent } drew.
    [discard] { $opponent } discarded the { CARD($card) }.
    [knock] { $opponent } knocked.
    [biggin] { $opponent } declared big gin.
   *[pass] { $opponent } passed.
  }
duplicate-their-turn = { $took ->
    [yes] { $opponent } took the { CARD($taken) } and discarded the { CARD($card) }.
   *[no] { $opponent } drew, and discarded the { CARD($card) }.
  }
# How the deal ended, and the member’s points. A minus means that the computer scored.
duplicate-ending = { $ending ->
    [gin] Gin: { SIGNED($points) }
    [big_gin] Big gin: { SIGNED($points) }
    [undercut] Undercut: { SIGNED($points) }
    [knock] Knock: { SIGNED($points) }
   *[draw] No winner
  }
duplicate-already-over = This round was already over.
