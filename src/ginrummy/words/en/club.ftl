### What all of a club's pages share.

club-not-yours = This club is private to its members. Ask its organiser for the invitation.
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
