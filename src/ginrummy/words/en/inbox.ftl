### On Home: games with other people, and whose turn it is in each.

inbox-too-many-pages = { $most ->
   *[other] You have { $most } pages of this site open. Close one, and this one will keep up to date.
  }
