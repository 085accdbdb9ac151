### A club's members, and what its organisers can do.

members-name-needed = Type a name first.
members-name-too-long = That name is too long. It can have { $most } characters.
members-name-taken = The club has somebody called { $name } already. Add an initial or a nickname to tell them apart.
members-most = A club can have { $most } members at once.
members-most-ever = A club can have { $most } members in all, counting those who have gone.
members-not-yourself = You can’t remove yourself. Leave the club instead.
members-organiser-needs-phone = { $name } has not joined on a phone, and so can’t be an organiser.
members-named-by-host = Whoever runs this site has given that player their name, so it can’t be changed here.
members-claim-gone = That request has been answered or withdrawn already.

## Adding names

members-not-a-list = That file is not a plain list. Save it as CSV, or copy the names and paste them here.
members-list-too-large = That list is too large. It can be { $most } kB. Copy just the names.
members-many-columns = That list has too many columns. Copy just the names.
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
members-left-out = { $count ->
    [one] This line was not taken as a name. Tap it if it is one.
   *[other] These { $count } lines were not taken as names. Tap any that is one.
  }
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

## The list

members-count = { $count ->
    [one] { $count } member
   *[other] { $count } members
  }
members-find = Find a member
members-none-found = Nobody has that name.
members-organiser = Organiser
members-you-organiser = You, an organiser
members-no-phone = No phone
members-challenge = Challenge
members-gone = Former members ({ $count })
members-only-one = You are the only organiser, so nobody could let you back in if you lost this device. Tap a member to add another, or <a>keep your place safe</a>.

## One member

members-challenge-online = Challenge to a game
members-organiser-note = Runs tournaments, corrects results, and adds or removes members.
members-step-down = Step down
members-step-down-title = Stop being an organiser?
members-step-down-means = You stay a member. Only an organiser can make you one again.
members-rename = Change the name
members-name = Name
members-save = Save
members-pass-lost = Lost their phone?
members-pass-first = Got a phone now?
members-pass-note = Make a link just for them
members-pass-label = For { $name } only
members-pass-lasts = { $hours ->
    [one] It works once, within { $hours } hour.
   *[other] It works once, within { $hours } hours.
  }
members-pass-gives = This link gives their place in the club to the phone that opens it. { members-pass-lasts }
members-pass-moves = This link moves their place in the club to a new phone. Their other games don’t move. { members-pass-lasts }
members-remove = Remove from the club
members-remove-title = Remove { $name }?
members-remove-means = They drop out of any tournament, and their results stay. You can bring them back from Former members.
members-remove-it = Remove
members-remove-replace = Replace the invitation too
members-remove-replace-note = Or they could join under a new name, on another device.

## People who ask for a name that is in the club already

members-claims = { $count ->
    [one] Somebody asks to be let in
   *[other] { $count } people ask to be let in
  }
members-claims-all = { $are_all ->
    [yes] Let them all in
   *[no] Let in the { $count } who need no check
  }
members-claim-ticket = Their phone shows { $ticket }
members-claim-removed = { $name } was removed from the club.
members-claim-left = This member had left the club.
members-claim-held = This member has a phone already, which would lose its place. Check the number with them.
members-claim-organiser = The new phone would be an organiser’s.
members-claim-rival = Somebody else asks for this name too.
members-claim-refuse = Refuse
members-claim-consent = Let them in
