### A club's games that are played on the site.

## Refusals

online-not-yourself = Choose another member to challenge.
online-no-phone = { $name } hasn’t joined on a phone yet, so can’t play here.
