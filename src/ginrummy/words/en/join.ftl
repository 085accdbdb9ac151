### Starting a club, and joining one.

join-old-invitation = This invitation no longer works, or part of it is missing. Ask the club’s organiser for a new one.
join-closed = This club is closed, so nobody can join it.
join-removed = You were removed from this club. An organiser must agree before you can come back.
join-most-claims = { $most } people are waiting to be let in already. Ask the organiser to answer them first.
join-old-pass = This link has been used, or is too old. Ask the club’s organiser for a new one.
join-member-already = You are in this club already, as { $name }. This link is for a phone that is not.
