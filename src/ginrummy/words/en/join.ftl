### Starting a club, and joining one.

join-old-invitation = This invitation no longer works, or part of it is missing. Ask the club’s organiser for a new one.
join-closed = This club is closed, so nobody can join it.
join-removed = You were removed from this club. An organiser must agree before you can come back.
join-most-claims = { $most } people are waiting to be let in already. Ask the organiser to answer them first.
join-old-pass = This link has been used, or is too old. Ask the club’s organiser for a new one.
join-member-already = You are in this club already, as { $name }. This link is for a phone that is not.

## The list of clubs

join-your-clubs = Your clubs
join-clubs-lead = A private place for people who play together.
join-about-season = One season’s table for all your games, with real cards or online.
join-about-tournaments = Tournament evenings, with the pairings and standings done for you.
join-about-phones = Members need no account, and not even a phone.
join-about-invited = To join a club, ask its organiser for the invitation.
join-listed-closed = Closed
join-you-organise = You are an organiser
join-start = Start a club
join-start-it = Start the club
join-club-name = The club’s name
join-club-example = Such as “Tuesday Gin”

## What somebody sees who has opened an invitation

join-cannot = Can’t join this club
# The club's name is under it.
join-invited = You are invited to join
join-club-of = { $count ->
    [one] A gin rummy club with { $count } member
   *[other] A gin rummy club with { $count } members
  }
join-join = Join the club
join-no-account = Use the name that the club knows you by. You need no account.
join-is-this-you = { $count ->
    [one] Is this you?
   *[other] Is one of these you?
  }
join-i-am = I am { $name }
join-name-free = The club has this name already
join-name-held = Move my place to this device
join-somebody-else = I am somebody else
join-two-devices = Want to use both devices? <a>Sign in</a> instead.
join-waiting = Waiting for the organiser
join-waiting-why = They must agree that you are <b>{ $name }</b>. Show them this number, or send it.
join-waiting-opens = The club then opens by itself. You can also come back by the same link.
join-withdraw = That’s not me
join-refused = The organiser did not let you in as { $name }. Have a word with them.
join-you-left = You were in this club as { $name }. Your results are still there.
join-again = Join again
join-ask-back = Ask to come back
join-pass-for = This link gives <b>{ $name }</b> their place in the club, on this device.
