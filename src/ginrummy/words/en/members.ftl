### A club's members, and what its organisers can do.

members-name-needed = Type a name first.
members-name-too-long = That name is too long. It can have { $most } characters.
members-name-taken = The club has somebody called { $name } already. Add an initial or a nickname to tell them apart.
members-most = A club can have { $most } members at once.
members-most-ever = A club can have { $most } members in all, counting those who have gone.
members-not-yourself = You can’t remove yourself. Leave the club instead.
members-organiser-needs-phone = { $name } has not joined on a phone, and so can’t be an organiser.
members-named-by-host = This site’s host has given that player their name, so it can’t be changed here.
members-claim-gone = That request has been answered or withdrawn already.

## Adding names

members-not-a-list = That file is not a plain list. Save it as CSV, or copy the names and paste them here.
members-list-too-large = That list is too large. It can be { $most } kB. Copy just the names.
members-no-names = No names were found. Put one on each line.
members-add = Add names
members-add-lead = Names, one on each line
members-add-example = Ann Smith
members-add-note = They need no phone. You can paste from a spreadsheet.
members-add-file = Open a file
members-which = Which of these is right?
members-reading = { $count ->
    [one] { $count } person
   *[other] { $count } people
  }
members-check = Check the names
members-left-out = { $more ->
    [0] Not taken as names: { LIST($lines, join: "comma") }.
   *[other] Not taken as names: { LIST($lines, join: "comma") }, and { $more } more.
  }
members-left-out-line = “{ $line }”
members-drop = Leave out { $name }
members-edit = Name { $number }
members-twice = <b>{ $name }</b> is in this list twice.
members-known = <b>{ $name }</b> is in the club already.
members-known-before = <b>{ $name }</b> was in the club before.
members-same = Same person
members-bring-back = Bring back
members-other = Somebody else
members-tell-apart = Add an initial or a nickname, to tell the two apart.
members-shorten = Shorten this name to { $most } characters.
members-is-known = Already a member
members-is-back = Coming back
members-all-known = { $count } of these are in the club already.
members-all-same = They are the same people
members-next-question = Next question
members-add-count = { $count ->
    [0] Done
    [one] Add { $count } member
   *[other] Add { $count } members
  }

## The invitation

members-invite = Invite people
members-invite-label = Send this link, or show the code
members-poster-print = Print a poster
members-poster-join = Join our gin rummy club
members-poster-scan = Point your phone’s camera at the code.
members-poster-tap = Tap the link that appears.
members-poster-name = Type your name, and you’re in.
members-poster-or = Or type this address
members-poster-no-phone = No phone? Tell { $name }, who will add your name.
members-replace = Replace the invitation
members-replace-title = Replace the invitation?
members-replace-means = The old link and posters stop working, and anybody who is waiting to be let in must ask again. Members stay.
members-replaced = This is the new invitation.
