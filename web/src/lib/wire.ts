// From `app/requests.py` and `app/replies.py`, which explain each. `npm run types`.
export type Place = "mine" | "pile" | "theirs" | "unseen";
export type Phase = "offer" | "draw" | "discard" | "layoff" | "over";
export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";
export type Style = "quick" | "mixed" | "patient";
export type Difficulty = "easy" | "medium" | "hard";
export type Theme =
  | "pile"
  | "outs"
  | "dead-cards"
  | "safety"
  | "reading"
  | "high-cards"
  | "knocking"
  | "endgame"
  | "score";
export type Message =
  | MoveMessage
  | BoardMessage
  | ReadyMessage
  | SitMessage
  | SeatBotMessage
  | SeatMessage
  | AllowHelpMessage
  | SayMessage
  | WatchMessage
  | PlainMessage;
export type Update = SnapshotUpdate | BoardUpdate | ErrorUpdate | Pong;

export interface Aids {
  outs: string[];
  deadOuts: string[];
  outsAfter: {
    [k: string]: [string[], string[]];
  };
  risks: {
    [k: string]: number;
  };
  cards: {
    [k: string]: [Place, number];
  };
}
export interface AllowHelpMessage {
  type: "allow_help";
  allow: boolean;
}
export interface Analysis {
  scene: Scene;
  moves: Rated[];
  known: string[];
  spot: Spot;
  story: Move[];
  assumed: string[];
  rules: string;
  target: number;
}
export interface Scene {
  phase: Phase;
  watching: boolean;
  turn: 0 | 1;
  dealer: 0 | 1;
  hand: Layout;
  handSizes: [number, number];
  drawn: string | null;
  barred: string | null;
  pile: string[];
  setAside: string[];
  pileCount: number;
  stockCount: number;
  drawsLeft: number;
  knockLimit: number;
  multiplier: number;
  moveCount: number;
  moves: Move[];
  legal: string[];
  leaves: {
    [k: string]: number;
  };
  bestDiscard: string | null;
  knocks: Knock[];
  shown: Shown | null;
  result: Showdown | DrawnRound | null;
}
export interface Layout {
  melds: string[][];
  loose: string[];
  deadwood: number;
}
export interface Move {
  side: 0 | 1;
  verb: "pass" | "take" | "draw" | "discard" | "knock" | "biggin";
  card: string | null;
}
export interface Knock {
  card: string;
  layouts: KnockLayout[];
}
export interface KnockLayout {
  melds: string[][];
  loose: string[];
  deadwood: number;
  action: string;
}
export interface Shown {
  melds: GrownMeld[];
  looseCount: number;
  deadwood: number;
  worthLaying: string[];
  fits: Fit[];
}
export interface GrownMeld {
  cards: string[];
  laid: string[];
}
export interface Fit {
  card: string;
  meld: number;
  action: string;
}
export interface Showdown {
  kind: "knock" | "undercut" | "gin" | "big_gin";
  winner: 0 | 1;
  knocker: 0 | 1;
  points: number;
  bonus: number;
  multiplier: number;
  knockerHand: Layout;
  defenderHand: Layout;
  melds: GrownMeld[];
}
export interface DrawnRound {
  kind: "draw";
}
export interface Rated {
  action: string;
  label: string;
  pointsLost: number;
  winChance: number;
  grade: Grade;
  reason: string;
  reasons: string[];
  endings: {
    [k: string]: number;
  };
}
export interface Spot {
  hand: string;
  pile: string;
  took: string;
  taken: string;
  rules: string;
  upcard: string;
  scores: [number, number];
  opponent: Style;
  stock: number | null;
  story: string;
}
export interface Beat {
  inputs: string[];
  back: string[] | null;
  frames: LessonFrame[];
  dealtInView: boolean;
  situation: string | null;
  isTask: boolean;
  isLast: boolean;
  choices: string[][];
  words: Words;
  correction: Words | null;
  answer: Words | null;
}
export interface LessonFrame {
  scene: Scene;
  known: string[];
}
export interface Words {
  say: string;
  lit: string[];
  example: string[][];
}
export interface Board {
  number: number;
  ply: number;
  players: [number, number];
  scene: Scene;
  history: Move[];
  lastMover: ("person" | "bot" | "stand_in" | "clock") | null;
  canUndo: boolean;
  secondsLeft: number | null;
  fingerprint: string;
  revealed: Revealed | null;
}
export interface Revealed {
  seeds: string[];
  deck: string[];
  hands: [string[], string[]];
  upcard: string | null;
  stock: string[];
}
export interface BoardMessage {
  type: "defend" | "undo";
  ply: number;
}
export interface BoardResult {
  players: [number, number];
  kind: string;
  winner: number | null;
  points: number;
}
export interface BoardUpdate {
  type: "table";
  board: Board | null;
}
export interface CardsLink {
  cards: string;
}
export interface ComparedMove {
  index: number;
  yours: string;
  masters: string;
  pointsLost: number;
}
export interface Daily {
  day: string;
  opponent: string;
  rounds: number;
  inPlay: string | null;
  score: DailyOutcome | null;
  streak: number;
}
export interface DailyOutcome {
  day: string;
  points: number;
  extendsStreak: boolean;
  resigned: boolean;
  mastersPoints: number;
}
export interface DailyInFull {
  day: string;
  opponent: string;
  rounds: number;
  inPlay: string | null;
  score: DailyOutcome | null;
  streak: number;
  result: DailyResult | null;
  canReview: boolean;
  month: PlayedDay[];
}
export interface DailyResult {
  table: string;
  opponent: string;
  rounds: DailyRound[];
  performance: Performance | null;
}
export interface DailyRound {
  yours: RoundOutcome;
  masters: RoundOutcome;
  hand: string[];
  pointsLost: number;
  moves: ComparedMove[];
}
export interface RoundOutcome {
  kind: string;
  points: number;
}
export interface Performance {
  rounds: number;
  pointsLost: number;
  playedLike: number;
}
export interface PlayedDay {
  day: string;
  points: number;
  extendsStreak: boolean;
  resigned: boolean;
}
export interface DailyScore {
  day: string;
  points: number;
  mastersPoints: number;
  extendsStreak: boolean;
}
export interface DailyStart {
  today: string;
}
export interface DealerChanged {
  kind: "dealer";
  id: string;
  dealer: 0 | 1;
}
export interface Deals {
  deals: ListedDeal[];
}
export interface ListedDeal {
  number: number;
  players: [number, number];
}
export interface Decision {
  action: string;
  label: string;
  pointsLost: number;
  winChance: number;
  grade: Grade;
  reason: string;
  reasons: string[];
  endings: {
    [k: string]: number;
  };
  costly: boolean;
  better: Rated | null;
  clue: string;
  index: number;
  position: Position;
  help: ("hint" | "aids" | "tutor")[];
}
export interface Position {
  deck: string;
  dealer: number;
  rules: string;
  scores: [number, number];
  actions: string[];
  opponent: Style;
}
export interface DeepMove {
  action: string;
  winChance: number;
  error: number;
  pointsLost: number;
  grade: Grade;
  endings: {
    [k: string]: number;
  };
}
export interface Deepened {
  done: number;
  deals: number;
  moves: DeepMove[];
}
export interface Deeper {
  position: TypedPosition;
  action?: string;
  done?: number;
}
export interface TypedPosition {
  hand: string;
  pile?: string;
  took?: string;
  taken?: string;
  rules?: string;
  upcard?: string;
  scores?: [number, number];
  opponent?: Style;
  stock?: number | null;
  story?: string;
}
export interface DeviceClaim {
  secret: string;
  name?: string | null;
}
export interface DeviceLink {
  url: string;
  onlyHere: boolean;
  qr: string[];
  minutes: number;
}
export interface DeviceMeeting {
  offering: Person;
  opening: Person;
  isSame: boolean;
  haveMet: boolean;
}
export interface Person {
  name: string | null;
  games: number;
  pads: number;
}
export interface DeviceMoved {
  name: string | null;
}
export interface DeviceOffer {
  name?: string | null;
}
export interface DeviceReturn {
  person: string;
  name?: string | null;
}
export interface Drill {
  theme: string;
  pointsLost: number;
  position: Position;
  key: string;
}
export interface DrillAnswer {
  today: string;
  isRight: boolean;
}
export interface Drills {
  drills: Drill[];
  due: number;
  nextDay: string | null;
}
export interface DueRound {
  players: [number, number];
  dealer: number;
}
export interface ErrorUpdate {
  type: "error";
  error: string;
}
export interface Estimate {
  rating: number;
  margin: number;
}
export interface Findings {
  version: number;
  pointsLost: number;
  habits: {
    [k: string]: number;
  };
  mistakes: Position[];
}
export interface GamePage {
  games: PastGame[];
  next: string | null;
}
export interface PastGame {
  id: string;
  playedAt: number;
  others: string[];
  level: string | null;
  rules: string;
  scores: [number, number];
  gamesWon: [number, number] | null;
  won: boolean | null;
  resigned: boolean;
  isByResignation: boolean;
  stoodIn: boolean;
  practice: boolean;
  day: string | null;
  hasOtherCopy: boolean;
}
export interface GameWithRounds {
  id: string;
  playedAt: number;
  others: string[];
  level: string | null;
  rules: string;
  scores: [number, number];
  gamesWon: [number, number] | null;
  won: boolean | null;
  resigned: boolean;
  isByResignation: boolean;
  stoodIn: boolean;
  practice: boolean;
  day: string | null;
  hasOtherCopy: boolean;
  rounds: PastRound[];
}
export interface PastRound {
  number: number;
  findings: Findings | null;
}
export interface HelpRequest {
  ply: number;
  action?: string;
}
export interface Hint {
  text: string;
  action: string;
}
export interface History {
  games: GameWithRounds[];
}
export interface Judged {
  action: string;
  label: string;
  pointsLost: number;
  winChance: number;
  grade: Grade;
  reason: string;
  reasons: string[];
  endings: {
    [k: string]: number;
  };
  costly: boolean;
  better: Rated | null;
  clue: string;
}
export interface Kept {
  kept: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
export interface Leak {
  theme: string;
  label: string;
  lesson: string;
  own: number | null;
  rival: number;
  trend: number[];
  due: number;
}
export interface LeftOut {
  withPeople: number;
  roundsInPlay: number;
  damaged: number;
}
export interface LessonAttempt {
  inputs: string[];
}
export interface Lessons {
  lessons: ListedLesson[];
}
export interface ListedLesson {
  id: string;
  title: string;
  summary: string;
  minutes: number;
  steps: number;
  cards: string[];
}
export interface Link {
  url: string;
  onlyHere: boolean;
  qr: string[];
}
export interface ListedRound {
  number: number;
  opponent: string;
  isComputer: boolean;
  kind: string;
  points: number;
}
export interface Mistake {
  theme: string;
  pointsLost: number;
  position: Position;
}
export interface Moment {
  scene: Scene;
  known: string[];
  spot: Spot | null;
}
export interface MoveMessage {
  type: "move";
  ply: number;
  action: string;
}
export interface NewTable {
  opponents: (string | null)[];
  rules?:
    | string
    | {
        [k: string]: unknown;
      };
  format?: string;
  name?: string;
  clock?: number | null;
}
export interface NextDeal {
  number: number;
  players: [number, number];
  fingerprint: string;
  awaited: number[];
}
export interface Offer {
  levels: string[];
  ladder: Opponent[];
  presets: {
    [k: string]: {
      [k: string]: boolean | number | string;
    };
  };
  formats: {
    [k: string]: number[];
  };
  partnershipTargets: {
    [k: string]: number;
  };
  phrases: string[];
}
export interface Opponent {
  bot: string;
  name: string;
  habit: string;
  tip: string;
  rating: number;
}
export interface OpenTable {
  id: string;
  others: string[];
  bots: (string | null)[];
  rules: string;
  format: string;
  round: number;
  scores: [number, number] | null;
  updatedAt: number;
  day: string | null;
  hasOtherCopy: boolean;
}
export interface OpenTables {
  tables: OpenTable[];
}
export interface Outline {
  title: string;
  minutes: number;
  steps: string[];
  recap: string[];
}
export interface PadChange {
  entry:
    | PadStarted
    | SettingChanged
    | DealerChanged
    | RoundWritten
    | RoundCorrected
    | RoundRemoved
    | PadDeleted;
  after?: string | null;
}
export interface PadStarted {
  kind: "start";
  id: string;
  at: number;
  setting: PadSetting;
  dealer: 0 | 1;
}
export interface PadSetting {
  names: string[];
  format: string;
  preset: string;
  changes: {
    [k: string]: boolean | number | string;
  };
}
export interface SettingChanged {
  kind: "setting";
  id: string;
  setting: PadSetting;
}
export interface RoundWritten {
  kind: "write";
  id: string;
  round: PadRound;
  before?: string | null;
}
export interface PadRound {
  players: [number, number];
  knocker: (0 | 1) | null;
  counts?: [number, number];
  big?: boolean;
  spade?: boolean;
}
export interface RoundCorrected {
  kind: "correct";
  id: string;
  of: string;
  round: PadRound;
}
export interface RoundRemoved {
  kind: "remove";
  id: string;
  of: string;
}
export interface PadDeleted {
  kind: "delete";
  id: string;
}
export interface PadColumn {
  scores: number[];
  gameBonus: number[];
  shutoutBonus: number[];
  boxBonus: number[];
  winner: number | null;
  boxes: number[];
  totals: number[];
  isDoubled: boolean;
}
export interface PadHands {
  knocker: string;
  defender: string;
  rules?:
    | string
    | {
        [k: string]: unknown;
      };
  spade?: boolean;
}
export interface PadHeading {
  id: string;
  last: string;
  names: string[];
  startedAt: number;
  rounds: number;
  winners: number[];
  points: number[];
}
export interface PadHeadings {
  pads: PadHeading[];
  next: string | null;
}
export interface PadLine {
  rounds: number[];
  side: number | null;
  points: number;
  reached: (number | null)[];
}
export interface PadPlace {
  id: string;
  round: PadRound;
  isGap: boolean;
}
export interface PadScores {
  rounds: (WorkedRound | UncountedRound)[];
  dueBefore: [number, number][];
  sheets: PadSheet[];
  due: DueRound[];
  winners: number[];
  points: number[];
  standings: Standing[];
  rules: RulesInWords;
  target: number | null;
  knockLimit: number;
  bigGin: boolean;
  spadeDoubles: boolean;
  gameBonus: number;
  box: number;
  totalsDecide: boolean;
}
export interface WorkedRound {
  kind: "knock" | "undercut" | "gin" | "big_gin" | "draw";
  winner: number | null;
  points: number;
  bonus: number;
  multiplier: number;
}
export interface UncountedRound {
  problem: string;
}
export interface PadSheet {
  sides: number[][];
  lines: PadLine[];
  unnetted: number[];
  columns: PadColumn[];
  totals: number[];
  winner: number | null;
}
export interface Standing {
  player: number;
  games_won: number;
  games_played: number;
  points: number;
}
export interface RulesInWords {
  name: string;
  words: string[];
}
export interface PadWritten {
  pad: ShownPad | null;
}
export interface ShownPad {
  id: string;
  last: string;
  startedAt: number;
  setting: PadSetting;
  dealer: number;
  places: PadPlace[];
  scores: PadScores;
  hasOtherCopy: boolean;
}
export interface PlainMessage {
  type: "resign" | "close" | "back" | "ping";
}
export interface PlayOn {
  position: TypedPosition;
  seed: number;
  actions: string[];
  action: string;
  deal?: StatedPosition | null;
}
export interface StatedPosition {
  deck: string;
  dealer: number;
  rules: string;
  scores: [number, number];
  actions: string[];
  opponent?: Style;
}
export interface PlayedMove {
  action: string;
  after: Moment;
}
export interface PlayedOn {
  level: string;
  judged: Judged;
  moves: PlayedMove[];
}
export interface Pong {
  type: "pong";
}
export interface Progress {
  results: ResultsAgainst[];
  rounds: RecentRound[];
}
export interface ResultsAgainst {
  level: string | null;
  won: number;
  lost: number;
}
export interface RecentRound {
  number: number;
  findings: Findings | null;
  table: string;
}
export interface PuzzleAnswer {
  isRight: boolean;
}
export interface PuzzleAttempt {
  action: string;
}
export interface PuzzleRatings {
  rating: number;
  tried: string[];
  puzzles: {
    [k: string]: number;
  };
}
export interface Puzzles {
  daily: string;
  coming: string[];
  themes: {
    [k: string]: ThemeWords;
  };
  puzzles: [string, Theme, Difficulty][];
  hands: {
    [k: string]: string[];
  };
}
export interface ThemeWords {
  label: string;
  habit: string;
  lesson: string;
}
export interface Question {
  spot: Spot | null;
  scene: Scene;
  known: string[];
  story: Move[];
  scores: [number, number];
  rules: string;
  target: number;
  opponent: Style;
}
export interface ReadyMessage {
  type: "ready";
  deal: number;
  seed: string;
}
export interface RecordedGame {
  names: string[];
  rounds: ListedRound[][];
}
export interface RecordedGames {
  games: RecordedGame[];
}
export interface Restored {
  id: string;
  outcome: "added" | "continued" | "known" | "parted";
}
export interface RestoredNotes {
  damaged: number;
}
export interface RestoredPad {
  outcome: "added" | "continued" | "known" | "parted" | "deleted" | "unchanged";
}
export interface Restoring {
  table: {
    [k: string]: unknown;
  };
}
export interface RestoringNotes {
  notes: {
    [k: string]: unknown;
  }[];
}
export interface RestoringPad {
  pad: {
    [k: string]: unknown;
  };
}
export interface Retry {
  position: StatedPosition;
  action: string;
}
export interface RevealedDeal {
  number: number;
  players: [number, number];
  fingerprint: string;
  revealed: Revealed;
}
export interface ReviewFrame {
  scene: Scene;
  theirs: Layout;
  spot: Spot | null;
}
export interface RoundReview {
  opponent: Style;
  frames: ReviewFrame[];
  expected: number[];
  decisions: Decision[];
  theirMoves: TheirMove[];
  dealt: Position;
  madeForYou: number[];
  split: Split;
  oneSided: boolean;
  habits: {
    [k: string]: number;
  };
}
export interface TheirMove {
  index: number;
  label: string;
  grade: Grade;
  pointsLost: number;
  best: string;
}
export interface Split {
  result: number;
  luck: number;
  skill: number;
  opponent_skill: number;
  deal_luck: number;
  draw_luck: number;
  hidden_luck: number;
}
export interface Rounds {
  rounds: ListedRound[];
}
export interface SavedNote {
  kind: string;
  key: string;
  rank: number;
  value: {
    [k: string]: unknown;
  };
}
export interface SavedNotes {
  notes: SavedNote[];
  next: string | null;
}
export interface SavedPads {
  pads: {
    [k: string]: unknown;
  }[];
  count: number;
  next: string | null;
}
export interface SavedTable {
  id: string;
  seat: number;
  updatedAt: number;
  settings: {
    [k: string]: unknown;
  };
  log: {
    [k: string]: unknown;
  }[];
  findings: [number, Findings][];
}
export interface SavedTables {
  tables: SavedTable[];
  leftOut: LeftOut;
  next: string | null;
}
export interface SayMessage {
  type: "say";
  phrase: number;
}
export interface Seat {
  name: string;
  bot: string | null;
  here: boolean;
  stoodIn: boolean;
  standInMoves: number;
  clockMoves: number;
  playedByClock: boolean;
  resigned: boolean;
  allowsHelp: boolean;
}
export interface SeatBotMessage {
  type: "seat_bot";
  seat: number;
  level: string;
}
export interface SeatMessage {
  type: "stand_in" | "unseat";
  seat: number;
}
export interface SentCards {
  hand: string[];
  opponent: string;
  opponentDiffers: ("person" | "version") | null;
  rules: string;
  scores: [number, number];
  target: number;
}
export interface Series {
  rounds: number;
  day: string | null;
  counts: boolean;
  toBeat: number | null;
  playedAt: [number, number];
}
export interface SetAside {
  people: {
    [k: string]: Person;
  };
}
export interface Sheet {
  sides: number[][];
  lines: [string, number | null, number, number[]][];
  netted: BoardResult[][];
  columns: SheetColumn[];
  scores: number[];
  totals: number[];
  target: number | null;
  totalsDecide: boolean;
}
export interface SheetColumn {
  scores: number[];
  gameBonus: number[];
  shutoutBonus: number[];
  boxBonus: number[];
  winner: number | null;
}
export interface Showdowns {
  showdowns: Showdown[];
}
export interface SitMessage {
  type: "sit";
  name: string;
  seat?: number | null;
}
export interface Skill {
  estimate: Estimate | null;
  rounds: number;
  roundsNeeded: number;
  pointsLost: number | null;
  graph: Estimate[];
  rival: string;
  leaks: Leak[];
  drillsDue: number;
  unmarked: string[];
}
export interface Snapshot {
  you: number | null;
  format: string;
  rules: RulesInWords;
  clock: number | null;
  status: "seating" | "playing" | "over";
  seats: Seat[];
  sheet: Sheet;
  standings: Standing[];
  inPlay: [number, number][];
  nextDeals: NextDeal[];
  winners: number[];
  solo: boolean;
  practice: boolean;
  helpAllowed: boolean;
  phrase: [number, number, string] | null;
  rematch: string | null;
  supersededBy: string | null;
  isRematch: boolean;
  canClose: boolean;
  closed: boolean;
  endedEarly: boolean;
  resigningEndsIt: boolean;
  series: Series | null;
  board: Board | null;
}
export interface SnapshotUpdate {
  you: number | null;
  format: string;
  rules: RulesInWords;
  clock: number | null;
  status: "seating" | "playing" | "over";
  seats: Seat[];
  sheet: Sheet;
  standings: Standing[];
  inPlay: [number, number][];
  nextDeals: NextDeal[];
  winners: number[];
  solo: boolean;
  practice: boolean;
  helpAllowed: boolean;
  phrase: [number, number, string] | null;
  rematch: string | null;
  supersededBy: string | null;
  isRematch: boolean;
  canClose: boolean;
  closed: boolean;
  endedEarly: boolean;
  resigningEndsIt: boolean;
  series: Series | null;
  board: Board | null;
  type: "table";
}
export interface Surroundings {
  you: number | null;
  format: string;
  rules: RulesInWords;
  clock: number | null;
  status: "seating" | "playing" | "over";
  seats: Seat[];
  sheet: Sheet;
  standings: Standing[];
  inPlay: [number, number][];
  nextDeals: NextDeal[];
  winners: number[];
  solo: boolean;
  practice: boolean;
  helpAllowed: boolean;
  phrase: [number, number, string] | null;
  rematch: string | null;
  supersededBy: string | null;
  isRematch: boolean;
  canClose: boolean;
  closed: boolean;
  endedEarly: boolean;
  resigningEndsIt: boolean;
  series: Series | null;
}
export interface TableId {
  id: string;
}
export interface TableMarks {
  performance: Performance | null;
}
export interface TextFile {
  name: string;
  text: string;
}
export interface ToKeep {
  kept: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
export interface Today {
  hasPlayed: boolean;
  daily: Daily;
  puzzle: string;
  puzzleHand: string[];
  skill: Skill;
}
export interface TypedCards {
  hand: string[];
  pile: string[];
  took: string[];
}
export interface Upload {
  file: string;
}
export interface UploadedRound {
  file: string;
  game: number;
  round: number;
  player: number;
}
export interface Verdict {
  correct: boolean;
  action: string;
  label: string;
  reason: string;
  pointsLost: number;
  clue: string;
}
export interface WatchMessage {
  type: "watch";
  seat: number | null;
}
