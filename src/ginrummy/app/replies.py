"""All that a player is sent, as it goes on the wire. `web/src/lib/wire.ts` is made from this."""

from typing import Any, Literal, TypeAlias

from typing_extensions import TypedDict

from ginrummy.app.requests import Help
from ginrummy.coach import Difficulty, Grade, Place, Theme
from ginrummy.engine import Style
from ginrummy.rules.view import Phase

Card: TypeAlias = str
Side: TypeAlias = Literal[0, 1]
"""Of the screen: 0 is near, and 1 is far."""
Mover: TypeAlias = Literal["person", "bot", "stand_in", "clock"]
Phrase: TypeAlias = tuple[int, int, str]
"""A number that rises with each phrase, the speaker's seat, and the words."""


# One round, from one seat.


class Layout(TypedDict):
    melds: list[list[Card]]
    loose: list[Card]
    deadwood: int


class KnockLayout(Layout):
    action: str


class Knock(TypedDict):
    card: Card
    layouts: list[KnockLayout]


class GrownMeld(TypedDict):
    cards: list[Card]
    laid: list[Card]


class Move(TypedDict):
    side: Side
    verb: Literal["pass", "take", "draw", "discard", "knock", "biggin"]
    card: Card | None


class Fit(TypedDict):
    card: Card
    meld: int
    action: str


class Shown(TypedDict):
    melds: list[GrownMeld]
    looseCount: int
    deadwood: int
    worthLaying: list[Card]
    """The cards that the best defence would still lay off."""
    fits: list[Fit]


class Showdown(TypedDict):
    kind: Literal["knock", "undercut", "gin", "big_gin"]
    winner: Side
    knocker: Side
    points: int
    bonus: int
    multiplier: int
    knockerHand: Layout
    defenderHand: Layout
    melds: list[GrownMeld]


class DrawnRound(TypedDict):
    kind: Literal["draw"]


class Scene(TypedDict):
    phase: Phase
    watching: bool
    turn: Side
    dealer: Side
    hand: Layout
    handSizes: tuple[int, int]
    drawn: Card | None
    barred: Card | None
    pile: list[Card]
    setAside: list[Card]
    """An upcard that only sets the limit, and is out of play."""
    pileCount: int
    stockCount: int
    drawsLeft: int
    knockLimit: int
    multiplier: int
    moveCount: int
    moves: list[Move]
    """The last few."""
    legal: list[str]
    leaves: dict[Card, int]
    """The deadwood that each discard would leave."""
    bestDiscard: Card | None
    knocks: list[Knock]
    shown: Shown | None
    result: Showdown | DrawnRound | None


# A table, from one connection.


class Seat(TypedDict):
    name: str
    bot: str | None
    here: bool
    stoodIn: bool
    standInMoves: int
    """How many moves a stand-in has made for this person, in the whole game."""
    clockMoves: int
    playedByClock: bool
    """Whether those are half of their moves or more, which leaves the game out of their results."""
    resigned: bool
    allowsHelp: bool


class Revealed(TypedDict):
    seeds: list[str]
    deck: list[Card]
    hands: tuple[list[Card], list[Card]]
    """As dealt: the non-dealer's, and the dealer's."""
    upcard: Card | None
    stock: list[Card]


class Board(TypedDict):
    number: int
    ply: int
    players: tuple[int, int]
    """The seats on the near and the far side."""
    scene: Scene
    history: list[Move]
    """The round's moves so far, or the last 120 of them."""
    lastMover: Mover | None
    canUndo: bool
    secondsLeft: float | None
    fingerprint: str
    revealed: Revealed | None


class NextDeal(TypedDict):
    number: int
    players: tuple[int, int]
    fingerprint: str
    awaited: list[int]


class SheetColumn(TypedDict):
    scores: list[int]
    gameBonus: list[int]
    shutoutBonus: list[int]
    """The points again, where a shutout doubles them."""
    boxBonus: list[int]
    winner: int | None


class BoardResult(TypedDict):
    players: tuple[int, int]
    kind: str
    winner: int | None
    """A seat."""
    points: int


class Sheet(TypedDict):
    sides: list[tuple[int, ...]]
    """The seats that share each score, with the viewer's own first."""
    lines: list[tuple[str, int | None, int, tuple[int, ...]]]
    """Each round's kind, winning side and points, and the columns that it counts in."""
    netted: list[list[BoardResult]]
    """In partnerships, the results behind each line, and then any of the round in play."""
    columns: list[SheetColumn]
    scores: list[int]
    totals: list[int]
    target: int | None
    totalsDecide: bool


class Standing(TypedDict):
    player: int
    games_won: int
    games_played: int
    points: int


class RulesInWords(TypedDict):
    name: str
    words: tuple[str, ...]


class Series(TypedDict):
    """A table whose decks are set: the daily deal, or cards from a friend."""

    rounds: int
    day: str | None
    counts: bool
    toBeat: int | None
    playedAt: tuple[int, int]
    """The score of the game that the cards came from, with the person's first."""


class Surroundings(TypedDict):
    """All of a snapshot but the board. An ordinary move changes none of it."""

    you: int | None
    format: str
    rules: RulesInWords
    clock: int | None
    status: Literal["seating", "playing", "over"]
    seats: list[Seat]
    sheet: Sheet
    standings: list[Standing]
    inPlay: list[tuple[int, int]]
    nextDeals: list[NextDeal]
    winners: tuple[int, ...]
    solo: bool
    practice: bool
    helpAllowed: bool
    phrase: Phrase | None
    rematch: str | None
    """The table of a rematch that is on offer or in play."""
    supersededBy: str | None
    """The table where this same game goes on."""
    isRematch: bool
    canClose: bool
    closed: bool
    """Whether it ended before the game began."""
    endedEarly: bool
    """Whether it is over with rounds still to play."""
    resigningEndsIt: bool
    """Whether the game would end if this player resigned."""
    series: Series | None


class Snapshot(Surroundings):
    board: Board | None


class SnapshotUpdate(Snapshot):
    """A host may leave out the parts that it has sent before."""

    type: Literal["table"]


class BoardUpdate(TypedDict):
    type: Literal["table"]
    board: Board | None


class ErrorUpdate(TypedDict):
    type: Literal["error"]
    error: str


class Pong(TypedDict):
    type: Literal["pong"]


Update: TypeAlias = SnapshotUpdate | BoardUpdate | ErrorUpdate | Pong
"""What a connection to a table is sent."""


# Opening and finding tables.


class Opponent(TypedDict):
    bot: str
    name: str
    habit: str
    tip: str
    rating: int


class Offer(TypedDict):
    """What a new table may be."""

    levels: tuple[str, ...]
    ladder: list[Opponent]
    """Weakest first."""
    presets: dict[str, dict[str, bool | int | str]]
    formats: dict[str, tuple[int, ...]]
    """The numbers of players that each takes."""
    partnershipTargets: dict[int, int]
    phrases: tuple[str, ...]


class TableId(TypedDict):
    id: str


class OpenTable(TableId):
    others: list[str]
    bots: list[str | None]
    """For each of `others`."""
    rules: str
    format: str
    round: int
    """In a round robin, the player's game, as the scores are of games too."""
    scores: tuple[int, int] | None
    """None while seats are free."""
    updatedAt: float
    day: str | None
    """If it is a daily deal."""
    hasOtherCopy: bool


class OpenTables(TypedDict):
    tables: list[OpenTable]


class TextFile(TypedDict):
    name: str
    text: str


class ListedDeal(TypedDict):
    number: int
    players: tuple[int, int]


class Deals(TypedDict):
    """Those whose seeds are no longer secret."""

    deals: list[ListedDeal]


class RevealedDeal(ListedDeal):
    fingerprint: str
    revealed: Revealed


# Lessons.


class ListedLesson(TypedDict):
    id: str
    title: str
    summary: str
    minutes: int
    steps: int
    cards: list[Card]
    """The first hand, as it is laid out."""


class Lessons(TypedDict):
    lessons: list[ListedLesson]


class Outline(TypedDict):
    title: str
    minutes: int
    steps: list[str]
    recap: list[str]


class Words(TypedDict):
    say: str
    lit: list[str]
    example: list[list[Card]]


class LessonFrame(TypedDict):
    scene: Scene
    known: list[Card]


class Beat(TypedDict):
    inputs: tuple[str, ...]
    back: tuple[str, ...] | None
    frames: list[LessonFrame]
    dealtInView: bool
    situation: str | None
    """The score or the rules, where they matter."""
    isTask: bool
    isLast: bool
    choices: list[list[Card]]
    words: Words
    correction: Words | None
    answer: Words | None


# The coach.


class Hint(TypedDict):
    text: str
    action: str


class Aids(TypedDict):
    outs: list[Card]
    deadOuts: list[Card]
    outsAfter: dict[Card, tuple[list[Card], list[Card]]]
    """With eleven cards, the live and the dead outs that each discard would leave."""
    risks: dict[Card, float]
    cards: dict[Card, tuple[Place, float]]


class Rated(TypedDict):
    action: str
    label: str
    pointsLost: float
    winChance: float
    grade: Grade
    reason: str
    reasons: tuple[str, ...]
    """The same words, a reason at a time."""
    endings: dict[str, float]
    """The chances of `engine.Endings`."""


class Judged(Rated):
    costly: bool
    better: Rated | None
    clue: str
    """Why it is worse, without naming the card to discard."""


class Spot(TypedDict):
    """What the player on turn can see, to be handed back as a `TypedPosition`."""

    hand: str
    pile: str
    took: str
    taken: str
    rules: str
    upcard: str
    scores: tuple[int, int]
    opponent: Style
    stock: int | None
    story: str


class Question(TypedDict):
    spot: Spot | None
    scene: Scene
    known: list[Card]
    story: list[Move]
    scores: tuple[int, int]
    rules: str
    target: int
    opponent: Style


class Verdict(TypedDict):
    correct: bool
    action: str
    label: str
    reason: str
    pointsLost: float
    clue: str
    """Why a wrong try is worse, without naming the card to discard."""


class ThemeWords(TypedDict):
    label: str
    habit: str
    lesson: str


class Puzzles(TypedDict):
    daily: str
    coming: list[str]
    """The next month's daily ones, which practice leaves alone."""
    themes: dict[str, ThemeWords]
    puzzles: list[tuple[str, Theme, Difficulty]]
    hands: dict[str, list[Card]]


class TypedCards(TypedDict):
    hand: list[Card]
    pile: list[Card]
    took: list[Card]


class Analysis(TypedDict):
    scene: Scene
    moves: list[Rated]
    known: list[Card]
    spot: Spot
    story: list[Move]
    assumed: list[str]
    rules: str
    target: int


class DeepMove(TypedDict):
    action: str
    winChance: float
    error: float
    """Half the 95% interval of the gap in `winChance` to the best move."""
    pointsLost: float
    grade: Grade
    endings: dict[str, float]


class Deepened(TypedDict):
    done: int
    deals: int
    moves: list[DeepMove]


class Moment(TypedDict):
    scene: Scene
    known: list[Card]
    spot: Spot | None


class PlayedMove(TypedDict):
    action: str
    after: Moment


class PlayedOn(TypedDict):
    level: str
    judged: Judged
    moves: list[PlayedMove]
    """The player's, and then the computer's."""


# Reviews and history.


class Position(TypedDict):
    """A moment of a finished round, to be handed back as a `StatedPosition`."""

    deck: str
    dealer: int
    rules: str
    scores: tuple[int, int]
    actions: list[str]
    opponent: Style


class ListedRound(TypedDict):
    number: int
    opponent: str
    isComputer: bool
    kind: str
    points: int
    """Negative if the opponent scored."""


class Rounds(TypedDict):
    rounds: list[ListedRound]


class RecordedGame(TypedDict):
    names: list[str]
    rounds: list[list[ListedRound]]
    """By player."""


class RecordedGames(TypedDict):
    games: list[RecordedGame]


class Split(TypedDict):
    result: int
    luck: float
    skill: float
    opponent_skill: float
    deal_luck: float
    draw_luck: float
    hidden_luck: float


class ReviewFrame(TypedDict):
    scene: Scene
    theirs: Layout
    spot: Spot | None
    """From the side of whoever is to draw or discard."""


class Decision(Judged):
    index: int
    position: Position
    help: list[Help]
    """What the player had been shown for this move."""


class TheirMove(TypedDict):
    index: int
    label: str
    grade: Grade
    pointsLost: float
    best: str


class RoundReview(TypedDict):
    opponent: Style
    frames: list[ReviewFrame]
    expected: list[float]
    decisions: list[Decision]
    theirMoves: list[TheirMove]
    dealt: Position
    """With all of the round's actions."""
    madeForYou: list[int]
    """The moves of a stand-in or the clock, by index. They are not graded, and count as luck."""
    split: Split
    oneSided: bool
    """The opponent's cards are unknown: `dealt` makes them up, and luck includes their play."""
    habits: dict[str, float]


class Findings(TypedDict):
    """What is kept of a review."""

    version: int
    pointsLost: float
    habits: dict[str, float]
    """Points lost, by theme."""
    mistakes: list[Position]


class PastGame(TableId):
    playedAt: float
    others: list[str]
    level: str | None
    rules: str
    scores: tuple[int, int]
    gamesWon: tuple[int, int] | None
    """Under Hollywood scoring."""
    won: bool | None
    resigned: bool
    isByResignation: bool
    """Whether all who lost had resigned."""
    stoodIn: bool
    """Whether a stand-in made any of the player's moves, or the clock made half."""
    practice: bool
    day: str | None
    """If it was a daily deal."""
    hasOtherCopy: bool
    """Whether it went another way on another device."""


class GamePage(TypedDict):
    games: list[PastGame]
    next: str | None
    """Pass it as `before` for the page after."""


class PastRound(TypedDict):
    number: int
    findings: Findings | None


class GameWithRounds(PastGame):
    rounds: list[PastRound]


class History(TypedDict):
    games: list[GameWithRounds]


class RecentRound(PastRound):
    table: str


class ResultsAgainst(TypedDict):
    level: str | None
    """None for friends and groups."""
    won: int
    lost: int


class Progress(TypedDict):
    results: list[ResultsAgainst]
    """Without practice games, or those that were `stoodIn`."""
    rounds: list[RecentRound]
    """The latest first."""


# The score pad.


class WorkedRound(TypedDict):
    kind: Literal["knock", "undercut", "gin", "big_gin", "draw"]
    winner: int | None
    """A player."""
    points: int
    bonus: int
    multiplier: int


class UncountedRound(TypedDict):
    problem: str


class PadLine(TypedDict):
    rounds: list[int]
    """By their places on the pad. Partnerships net several."""
    side: int | None
    points: int
    reached: list[int | None]
    """The side's score in each column that the line counts in."""


class PadColumn(SheetColumn):
    boxes: list[int]
    totals: list[int]
    isDoubled: bool


class PadSheet(TypedDict):
    sides: tuple[tuple[int, ...], ...]
    lines: list[PadLine]
    unnetted: list[int]
    """Rounds that wait for the other tables of a partnership."""
    columns: list[PadColumn]
    totals: tuple[int, ...]
    winner: int | None


class DueRound(TypedDict):
    players: tuple[int, int]
    dealer: int
    """A player."""


class PadScores(TypedDict):
    rounds: list[WorkedRound | UncountedRound]
    dueBefore: list[tuple[int, int]]
    """Who would play a forgotten round, in front of each."""
    sheets: list[PadSheet]
    """One, or in a round robin one for each game so far."""
    due: list[DueRound]
    winners: tuple[int, ...]
    points: list[int]
    """By player, with every bonus."""
    standings: list[Standing]
    rules: RulesInWords
    target: int | None
    knockLimit: int
    bigGin: bool
    spadeDoubles: bool
    gameBonus: int
    box: int
    totalsDecide: bool


class Showdowns(TypedDict):
    showdowns: list[Showdown]


# Backups.


class SavedTable(TableId):
    seat: int
    updatedAt: float
    settings: dict[str, Any]
    log: list[dict[str, Any]]
    """Like `settings`, in the stored format, whose version `settings` gives."""
    findings: list[tuple[int, Findings]]
    """Each with its deal's number."""


class LeftOut(TypedDict):
    withPeople: int
    """Games with other people that are still in play."""
    roundsInPlay: int
    damaged: int


class SavedTables(TypedDict):
    tables: list[SavedTable]
    leftOut: LeftOut
    next: str | None


class Restored(TableId):
    outcome: Literal["added", "continued", "known", "parted"]
