### What all of a club's pages share.

club-not-yours = This club is private to its members. To join it, or to be let back in, ask its organiser for the invitation.
club-no-such-member = That person is not in the club.
club-organisers-only = Only an organiser can do that.
club-is-closed = This club is closed, so nothing in it can be changed.
club-title-too-long = That name is too long. It can have { $most } characters.
club-cannot-open = Can’t open this club
club-parts = Parts of the club
club-tab-play = Play
club-tab-season = Season
club-tab-members = Members
club-closed-notice = This club is closed. Its results are kept for its members to read.
club-needs-name = Give the club a name.
club-most-clubs = You can be in { $most } clubs at once, counting closed ones. Leave one first.
club-last-organiser = A club needs an organiser. Make somebody else one first, or close the club.

## Under the list of members

club-about = This club
club-rules = House rules
club-amend = Change the name or rules
club-keep-safe = Keep my place safe
club-keep-safe-note = In case you lose this device
club-close = Close the club
club-close-title = Close this club?
club-close-means = Any tournament ends now. Members can still read the results, but nobody can join or add to them. An organiser can open it again.
club-reopen = Open the club again
club-leave = Leave the club
club-leave-title = Leave this club?
club-leave-means = You drop out of any tournament, and your results stay. The club’s invitation lets you join again.
club-leave-closed = Your results stay, but you will not be able to read them.
club-leave-last = You are the last member with a phone, so the club and all its results will be deleted for good.
