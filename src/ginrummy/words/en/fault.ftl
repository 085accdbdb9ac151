### Things that go wrong between a page and the application.

fault-unreachable = Can’t reach the server. Check your connection, and try again.
fault-updated = This site has been updated.
fault-restarting = ginrummy stopped, and is starting again. Nothing is lost: please try again.
fault-try-later = { $cause } Nothing is lost: please try again in a moment.
# The detail is for a programmer, and is in English.
fault-unexpected = Something went wrong: { $detail }
fault-computer = The computer could not move. Reload the page to try again.
fault-crash = Something went wrong. Reload the page to try again.
fault-old-pad = An older score pad is still in this browser, but can’t be opened. { $cause }
