### The computer players, whose names are not translated. A habit is a label under the name, and a
### tip says how to make it pay.

opponent-pip-habit = Misses cards on the pile
opponent-pip-tip = Pip won’t punish you. Build your <meld>melds</meld>, and <knock>knock</knock>.
opponent-magpie-habit = Hoards high cards
opponent-magpie-tip = <knock>Knock</knock> early, and catch Magpie with a handful of kings.
opponent-sunny-habit = Never watches your cards
opponent-sunny-tip = Take what you need from the <pile>pile</pile>. Sunny will <discard>discard</discard> more of it.
opponent-ginny-habit = Hunts for gin
opponent-ginny-tip =
  <knock>Knock</knock> early. Late in a round, Ginny is ready to <undercut>undercut</undercut> you.
opponent-penny-habit = Forgets after two turns
opponent-penny-tip = Wait a little, and Penny <discard>discards</discard> what you collect.
opponent-dash-habit = Knocks at once
opponent-dash-tip = <discard>Discard</discard> your high cards, and be ready to <undercut>undercut</undercut> Dash.
opponent-reynard-habit = Sets traps
opponent-reynard-tip = If Reynard <discard>discards</discard> a nine, don’t answer with a nine.
opponent-baron-habit = Plays on when able to knock
opponent-baron-tip =
  Baron’s hand may be better than it seems. <knock>Knock</knock> early, or with very little
  <deadwood>deadwood</deadwood>.
opponent-rex-habit = Lies in wait to undercut
opponent-rex-tip = Late in a round, play for <gin>gin</gin>.
opponent-sage-habit = Thinks two turns ahead
opponent-sage-tip = Our strongest. <discard>Discard</discard> nothing close to what Sage has taken.
