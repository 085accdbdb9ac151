### A club's members, and what its organisers can do.

members-name-needed = Type a name first.
members-name-too-long = That name is too long. It can have { $most } characters.
members-name-taken = The club has somebody called { $name } already. Add an initial or a nickname to tell them apart.
members-most = A club can have { $most } members at once.
members-most-ever = A club can have { $most } members in all, counting those who have gone.
