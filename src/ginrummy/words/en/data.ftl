### A damaged link, backup or request. $where is a field’s name, such as game.settings.players.

data-wrong-type = { $wanted ->
    [str] { $where } must be text.
    [int] { $where } must be a whole number.
    [float] { $where } must be a number.
    [bool] { $where } must be true or false.
   *[other] { $where } must be nothing.
  }
data-not-a-choice = { $where } must be one of { LIST($choices, join: "comma") }.
data-not-a-list = { $where } must be a list.
data-wrong-length = { $where } must be a list of { $length }.
data-not-fields = { $where } must be a set of fields.
data-unknown = { $where } is not known.
data-missing = { $where } is missing.
data-unknown-kind = { $where } has no known { $field }.
data-too-small = { $where } must be { $least } or more.
data-too-large = { $where } must be { $most } or less.
data-not-under = { $where } must be under { $beyond }.
data-too-short = { $where } must have a length of { $least } or more.
data-too-long = { $where } must have a length of { $most } or less.
data-not-json = { $where } is not valid JSON.
