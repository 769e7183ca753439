// Written by tools/protocol_types.py. Do not edit.

export type Protocol =
  | Command
  | Message
  | ClassCommand
  | ClassMessage
  | Record
  | Request
  | Puzzle
  | PuzzleOrder
  | ClassRequest
  | ClassReport
  | KitOrder
  | WorksheetOrder
  | Turn
  | Stock
  | HandedIn;
export type Command =
  | Join
  | Resume
  | Leave
  | AddBot
  | AddRival
  | Remove
  | HandOver
  | ChoosePawn
  | StartingPoints
  | Help
  | Start
  | Flip
  | Claim
  | Pass
  | Face
  | Tick
  | GoOn
  | Watch
  | Pause
  | Unpause
  | Ready
  | Display
  | Rematch
  | Pong;
/**
 * A line, by the number printed at both of its ends: `Line(9)`.
 */
export type Line = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12;
/**
 * The part of the card that is in front of the mirror. North is the top.
 */
export type Facing = "E" | "N" | "NE" | "NW" | "S" | "SE" | "SW" | "W";
export type Message = State | Joined | Unseated | Ping | Error;
export type Reason =
  | "already_answered"
  | "already_claimed"
  | "already_faced"
  | "bad_answer"
  | "bad_facing"
  | "bad_message"
  | "bad_name"
  | "bad_origin"
  | "bad_settings"
  | "bad_token"
  | "cannot_listen"
  | "claims_closed"
  | "class_full"
  | "class_locked"
  | "class_over"
  | "colour_taken"
  | "line_not_in_play"
  | "line_taken"
  | "no_pawn"
  | "no_such_device"
  | "no_such_pupil"
  | "no_such_puzzle"
  | "no_such_seat"
  | "no_such_table"
  | "not_asked"
  | "not_host"
  | "not_one_device"
  | "not_pupil"
  | "not_revealed"
  | "not_teacher"
  | "not_your_seat"
  | "not_your_turn"
  | "paused"
  | "rate_limited"
  | "seat_in_use"
  | "server_full"
  | "storage_failed"
  | "table_damaged"
  | "table_full"
  | "too_few_players"
  | "too_large"
  | "too_late"
  | "too_many_sockets"
  | "wrong_kind"
  | "wrong_pace"
  | "wrong_phase"
  | "wrong_round";
export type ClassCommand =
  | Lead
  | JoinClass
  | ResumeClass
  | Ask
  | Reveal
  | Skip
  | End
  | SetTimer
  | Lock
  | MakeUpNames
  | Rename
  | RemovePupil
  | MovePupil
  | Invite
  | GiveUp
  | Withdraw
  | GiveAnswer
  | TurnTo
  | LookBack
  | Pong;
/**
 * A ball's colour. The value is its letter in a card code.
 */
export type Colour = "B" | "G" | "R" | "Y";
export type ClassMessage = ClassState | PupilJoined | Dismissed | Confirmed | Recap | Ping | Error;

/**
 * With a `secret`, which becomes the seat's token, it is safe to repeat.
 */
export interface Join {
  type: "join";
  name: string;
  secret?: string | null;
  pawn?: PawnStyle | null;
}
export interface PawnStyle {
  colour: "brown" | "grey" | "pink" | "purple" | "turquoise" | "white";
  shape: "bear" | "cat" | "classic" | "ghost" | "rabbit" | "rocket";
}
export interface Resume {
  type: "resume";
  token: string;
}
export interface Leave {
  type: "leave";
  seat: number;
}
export interface AddBot {
  type: "add_bot";
  level: "easy" | "hard" | "medium" | "perfect";
}
export interface AddRival {
  type: "add_rival";
  rival: "bruno" | "kiwi" | "luna" | "otto" | "pico" | "roxy" | "tango" | "zaza";
}
export interface Remove {
  type: "remove";
  seat: number;
}
export interface HandOver {
  type: "hand_over";
  seat: number;
  level?: "easy" | "hard" | "medium" | "perfect";
}
export interface ChoosePawn {
  type: "choose_pawn";
  seat: number;
  pawn: PawnStyle;
}
export interface StartingPoints {
  type: "starting_points";
  seat: number;
  points: number;
}
/**
 * Whether the seat's player may try the mirror before placing a pawn.
 */
export interface Help {
  type: "help";
  seat: number;
  mirror: boolean;
}
export interface Start {
  type: "start";
  first?: number | null;
}
export interface Flip {
  type: "flip";
  seat: number;
  round: number;
}
export interface Claim {
  type: "claim";
  seat: number;
  round: number;
  line: Line;
  elapsed_ms: number;
}
export interface Pass {
  type: "pass";
  seat: number;
  round: number;
}
export interface Face {
  type: "face";
  seat: number;
  round: number;
  facing: Facing;
}
/**
 * The facing that is to stand if time runs out before `face`.
 */
export interface Tick {
  type: "tick";
  seat: number;
  round: number;
  facing: Facing;
}
/**
 * Stop waiting for the others. `seq` is that of the state which showed them idle.
 */
export interface GoOn {
  type: "go_on";
  seat: number;
  round: number;
  seq: number;
}
/**
 * Between rounds: this player needs `ms` more to see the mirrors. 0 means done.
 */
export interface Watch {
  type: "watch";
  seat: number;
  round: number;
  ms: number;
}
/**
 * Only for a socket that holds every person's seat. Safe to repeat, as `Unpause` is.
 */
export interface Pause {
  type: "pause";
  seat: number;
}
export interface Unpause {
  type: "unpause";
  seat: number;
}
/**
 * Before the first card, a player who is not ready shows as `awaited`.
 */
export interface Ready {
  type: "ready";
  seat: number;
  ready: boolean;
}
/**
 * This socket is a screen for the whole room, and waits for no seat.
 */
export interface Display {
  type: "display";
}
export interface Rematch {
  type: "rematch";
  even?: boolean;
  keep_points?: boolean;
}
export interface Pong {
  type: "pong";
  id: number;
}
export interface State {
  type: "state";
  seq: number;
  settings: Settings;
  phase: "countdown" | "lobby" | "over" | "racing" | "waiting";
  round: number;
  rounds: number;
  host: number | null;
  flipper: number | null;
  may_flip: number[];
  deadline_in_ms: number | null;
  card: string | null;
  claims: Placed[];
  claims_closed: boolean;
  passed: number[];
  faced: number[];
  players: Player[];
  watchers: number;
  displays: number;
  last: Round | null;
  winners: number[];
  offered_points: Offer[];
  next: string | null;
  opener: number | null;
  awaited: number[];
  scored_ms_ago: number | null;
  watching_ms: number;
  paused: boolean;
}
/**
 * What every player may know: neither the seed nor the cards.
 */
export interface Settings {
  rounds: number;
  seats: number;
  deck: ("classic" | "easy" | "expert" | "junior" | "standard") | "custom";
  countdown_ms: number;
  patience_ms: number | null;
  lines?: Line[];
}
export interface Placed {
  seat: number;
  line: Line;
}
export interface Player {
  seat: number;
  name: string;
  bot: ("easy" | "hard" | "medium" | "perfect") | null;
  connected: boolean;
  total: number;
  starting_points: number;
  rival?: ("bruno" | "kiwi" | "luna" | "otto" | "pico" | "roxy" | "tango" | "zaza") | null;
  pawn?: PawnStyle | null;
  missed?: boolean;
  mirror?: boolean;
  wins?: number;
  bot_rounds?: number[];
  shares_screen?: boolean;
}
/**
 * A scored round. Results are in claim order.
 */
export interface Round {
  round: number;
  card: string;
  results: Result[];
}
/**
 * One player's round. A player who placed no pawn has no line and no facing.
 */
export interface Result {
  seat: number;
  line: Line | null;
  facing: Facing | null;
  points: number;
  reaction_ms: number | null;
  by_lot: boolean;
}
export interface Offer {
  seat: number;
  points: number;
}
export interface Joined {
  type: "joined";
  seat: number;
  token: string;
}
/**
 * This socket no longer holds the seat: its player left, or was removed.
 */
export interface Unseated {
  type: "unseated";
  seat: number;
}
/**
 * `build` names the page that the server ships, so that an older page can reload.
 */
export interface Ping {
  type: "ping";
  id: number;
  build: string;
}
export interface Error {
  type: "error";
  code: Reason;
  command: string | null;
  seat: number | null;
  message: string;
  beaten?: Beaten | null;
}
/**
 * Who holds the line, and how much quicker they were, where that is known.
 */
export interface Beaten {
  line: Line;
  by: number;
  margin_ms: number | null;
}
/**
 * With the key of a private `link`, a `token` that the device made up becomes a teacher's.
 */
export interface Lead {
  type: "lead";
  token: string;
  link?: string | null;
}
/**
 * With a `secret`, which becomes the pupil's token, it is safe to repeat.
 */
export interface JoinClass {
  type: "join";
  name?: string;
  secret?: string | null;
}
export interface ResumeClass {
  type: "resume";
  token: string;
}
export interface Ask {
  type: "ask";
  number: number;
}
export interface Reveal {
  type: "reveal";
  number: number;
}
export interface Skip {
  type: "skip";
  number: number;
}
export interface End {
  type: "end";
}
/**
 * From now on. The puzzle that is being asked gets the whole of the new time.
 */
export interface SetTimer {
  type: "set_timer";
  timer_ms: number | null;
}
export interface Lock {
  type: "lock";
  locked?: boolean;
}
/**
 * Turning it on also replaces the names that were typed.
 */
export interface MakeUpNames {
  type: "make_up_names";
  on?: boolean;
}
/**
 * With no `name`, to a made-up one.
 */
export interface Rename {
  type: "rename";
  pupil: number;
  name?: string | null;
}
export interface RemovePupil {
  type: "remove";
  pupil: number;
}
/**
 * To the device of the pupil `to`, who is the same child, or to a `device` that is waiting.
 */
export interface MovePupil {
  type: "move";
  pupil: number;
  to?: number | null;
  device?: number | null;
}
/**
 * Makes a private link, for one device. The sender makes up its `key`.
 */
export interface Invite {
  type: "invite";
  key: string;
}
export interface GiveUp {
  type: "give_up";
}
/**
 * Voids every link, and every teacher's token but this socket's.
 */
export interface Withdraw {
  type: "withdraw";
}
/**
 * At their own pace, the next puzzle follows the result, unless they `stay`.
 */
export interface GiveAnswer {
  type: "answer";
  number: number;
  /**
   * @maxItems 49
   */
  answer: Item[];
  stay?: boolean;
}
/**
 * One part of an answer: a line, a line and a facing, or a ball.
 */
export interface Item {
  line?: Line | null;
  facing?: Facing | null;
  x?: number | null;
  y?: number | null;
  colour?: Colour | null;
}
/**
 * At their own pace. With no `number`, to the first puzzle that is still to do.
 */
export interface TurnTo {
  type: "turn_to";
  number?: number | null;
}
/**
 * Answered by `recap`. It changes nothing.
 */
export interface LookBack {
  type: "look_back";
  number: number;
}
export interface ClassState {
  type: "state";
  seq: number;
  settings: ClassSettings;
  phase: "asking" | "lobby" | "over" | "shown";
  number: number;
  count: number;
  puzzle: Question | null | Puzzle;
  pupils: number;
  answered: number;
  locked: boolean;
  ended: boolean;
  skipped: number[];
  deadline_in_ms: number | null;
  score: ClassScore | null;
  you: You | null;
  device: number | null;
  roster: RosterRow[] | null;
  waiting: WaitingDevice[] | null;
  visitors: number | null;
  tally: ClassTally | null;
}
/**
 * What every pupil may know: neither the seed nor the puzzles.
 */
export interface ClassSettings {
  title: string;
  pace: "led" | "own";
  kinds: ("axes" | "best" | "image" | "mend" | "picture" | "target")[];
  language: string;
  made_up_names: boolean;
  timer_ms: number | null;
  straight?: boolean;
}
/**
 * All that a player is shown.
 */
export interface Question {
  kind: "axes" | "best" | "image" | "mend" | "picture" | "target";
  level?: number | null;
  card: string;
  points?: number | null;
  picture?: Item[] | null;
  line?: Line | null;
  facing?: Facing | null;
  outline?: never[][] | null;
}
export interface Puzzle {
  kind: "axes" | "best" | "image" | "mend" | "picture" | "target";
  level: number;
  card: string;
  points?: number | null;
  picture?: Item[] | null;
  line?: Line | null;
  facing?: Facing | null;
  outline?: never[][] | null;
  answer: Item[];
  mistakes: Mistake[];
  axes?: Line[] | null;
}
/**
 * A `whole` mistake is exactly `answer`. Any other has all its wrong items among `answer`,
 * where a place with no colour stands for any ball there.
 */
export interface Mistake {
  name:
    | "axis_missed"
    | "ball_missed"
    | "colours_added"
    | "image_forgotten"
    | "mirror_missed"
    | "slid"
    | "slope_ignored"
    | "turned"
    | "wrong_colour"
    | "wrong_distance"
    | "wrong_side"
    | "wrong_slope"
    | "yellow_forgotten";
  answer: Item[];
  whole?: boolean;
}
/**
 * What some answers earned, and the most that they could have.
 */
export interface ClassScore {
  points?: number;
  best?: number;
  right?: number;
  answers?: number;
}
/**
 * `marks` has a letter a puzzle: r right, w wrong, a answered and not marked, . no answer.
 */
export interface You {
  pupil: number;
  name: string;
  answer: Item[] | null;
  right: boolean | null;
  mistake:
    | (
        | "axis_missed"
        | "ball_missed"
        | "colours_added"
        | "image_forgotten"
        | "mirror_missed"
        | "slid"
        | "slope_ignored"
        | "turned"
        | "wrong_colour"
        | "wrong_distance"
        | "wrong_side"
        | "wrong_slope"
        | "yellow_forgotten"
      )
    | null;
  marks: string;
}
/**
 * `answered` is about the present puzzle or, at their own pace, all of them.
 */
export interface RosterRow {
  pupil: number;
  name: string;
  connected: boolean;
  answered: boolean;
  marks: string;
}
/**
 * It could not join. The teacher may move a pupil to it.
 */
export interface WaitingDevice {
  device: number;
  name: string;
}
/**
 * What the class made of one puzzle. It names nobody, and lists the commonest first.
 */
export interface ClassTally {
  pawns: ItemCount[];
  answers: AnswerCount[];
  mistake: MistakeCount | null;
  score: ClassScore;
}
export interface ItemCount {
  item: Item;
  count: number;
}
export interface AnswerCount {
  answer: Item[];
  count: number;
  right: boolean;
  mistake:
    | (
        | "axis_missed"
        | "ball_missed"
        | "colours_added"
        | "image_forgotten"
        | "mirror_missed"
        | "slid"
        | "slope_ignored"
        | "turned"
        | "wrong_colour"
        | "wrong_distance"
        | "wrong_side"
        | "wrong_slope"
        | "yellow_forgotten"
      )
    | null;
}
/**
 * `answer` is the commonest one with this mistake.
 */
export interface MistakeCount {
  name:
    | "axis_missed"
    | "ball_missed"
    | "colours_added"
    | "image_forgotten"
    | "mirror_missed"
    | "slid"
    | "slope_ignored"
    | "turned"
    | "wrong_colour"
    | "wrong_distance"
    | "wrong_side"
    | "wrong_slope"
    | "yellow_forgotten";
  count: number;
  answer: Item[];
}
export interface PupilJoined {
  type: "joined";
  pupil: number;
  token: string;
}
/**
 * This socket is no longer that pupil, and its token is void.
 */
export interface Dismissed {
  type: "dismissed";
  pupil: number;
  why: "moved" | "removed";
}
/**
 * For a command whose effect no state shows.
 */
export interface Confirmed {
  type: "confirmed";
  command: string;
}
/**
 * An earlier puzzle, with `you` for a pupil and `tally` for the teacher.
 */
export interface Recap {
  type: "recap";
  number: number;
  puzzle: Puzzle;
  you: You | null;
  tally: ClassTally | null;
}
/**
 * The answer to `GET /api/tables/{code}/record`.
 */
export interface Record {
  version: 1;
  settings: Settings;
  players: Player[];
  rounds: Round[];
  winners: number[];
  phase?: ("countdown" | "lobby" | "over" | "racing" | "waiting") | null;
}
/**
 * The body of `POST /api/tables`.
 */
export interface Request {
  rounds?: number;
  seats?: number;
  deck?: ("classic" | "easy" | "expert" | "junior" | "standard") | string[];
  seed?: number | null;
  countdown_ms?: number;
  patience_ms?: number | null;
}
/**
 * The body of `POST /api/puzzles`. It uses `questions`, or `cards`, or else `level`.
 */
export interface PuzzleOrder {
  /**
   * @minItems 1
   * @maxItems 6
   */
  kinds?:
    | ["axes" | "best" | "image" | "mend" | "picture" | "target"]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ];
  level?: number;
  count?: number;
  seed?: number | null;
  straight?: boolean;
  outlines?: boolean;
  cards?: [string, ...string[]] | null;
  questions?: [Question, ...Question[]] | null;
}
/**
 * The body of `POST /api/classes`. It uses `questions`, or `deck`, or else `level`.
 */
export interface ClassRequest {
  kind?: "axes" | "best" | "image" | "mend" | "picture" | "target";
  kinds?:
    | ["axes" | "best" | "image" | "mend" | "picture" | "target"]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ]
    | [
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target",
        "axes" | "best" | "image" | "mend" | "picture" | "target"
      ]
    | null;
  level?: number;
  count?: number;
  pace?: "led" | "own";
  deck?: ("classic" | "easy" | "expert" | "junior" | "standard") | [string, ...string[]] | null;
  seed?: number | null;
  straight?: boolean;
  outlines?: boolean;
  questions?: [Question, ...Question[]] | null;
  timer_ms?: number | null;
  made_up_names?: boolean;
  language?: string;
  title?: string;
}
/**
 * The answer to `GET /api/classes/{code}/report`, and to `POST /api/report`.
 */
export interface ClassReport {
  version: 1;
  settings: ClassSettings;
  phase: "asking" | "lobby" | "over" | "shown";
  puzzles: Puzzle[];
  pupils: ReportedPupil[];
  outcomes: PuzzleOutcome[];
  score: ClassScore;
  teach_next: Topic[];
  needs_help: number[];
  no_answers: number[];
  missed: number[];
  keep_days: number | null;
}
/**
 * `score` and `mistake`, their commonest, are over the puzzles that are `marked`.
 */
export interface ReportedPupil {
  pupil: number;
  name: string;
  answers: ReportedAnswer[];
  score: ClassScore;
  mistake:
    | (
        | "axis_missed"
        | "ball_missed"
        | "colours_added"
        | "image_forgotten"
        | "mirror_missed"
        | "slid"
        | "slope_ignored"
        | "turned"
        | "wrong_colour"
        | "wrong_distance"
        | "wrong_side"
        | "wrong_slope"
        | "yellow_forgotten"
      )
    | null;
}
export interface ReportedAnswer {
  answer: Item[] | null;
  right: boolean;
  mistake:
    | (
        | "axis_missed"
        | "ball_missed"
        | "colours_added"
        | "image_forgotten"
        | "mirror_missed"
        | "slid"
        | "slope_ignored"
        | "turned"
        | "wrong_colour"
        | "wrong_distance"
        | "wrong_side"
        | "wrong_slope"
        | "yellow_forgotten"
      )
    | null;
  hint?: boolean;
}
export interface PuzzleOutcome {
  number: number;
  status: "asking" | "marked" | "not_asked" | "skipped";
  tally: ClassTally;
}
/**
 * One thing to teach. `mistake` is null for wrong answers of no known cause.
 */
export interface Topic {
  advice:
    | "axes"
    | "axis_missed"
    | "ball_missed"
    | "best"
    | "colours_added"
    | "image"
    | "image_forgotten"
    | "mend"
    | "mirror_missed"
    | "parallel"
    | "picture"
    | "same_side"
    | "slid"
    | "slope_ignored"
    | "target"
    | "turned"
    | "wrong_colour"
    | "wrong_distance"
    | "wrong_side"
    | "wrong_slope"
    | "yellow_forgotten";
  mistake:
    | (
        | "axis_missed"
        | "ball_missed"
        | "colours_added"
        | "image_forgotten"
        | "mirror_missed"
        | "slid"
        | "slope_ignored"
        | "turned"
        | "wrong_colour"
        | "wrong_distance"
        | "wrong_side"
        | "wrong_slope"
        | "yellow_forgotten"
      )
    | null;
  kind: "axes" | "best" | "image" | "mend" | "picture" | "target";
  kinds: ("axes" | "best" | "image" | "mend" | "picture" | "target")[];
  puzzles: number[];
  times: number;
  pupils: number[];
  elsewhere: number;
}
/**
 * The body of `POST /api/print/kit`.
 */
export interface KitOrder {
  deck?: ("classic" | "easy" | "expert" | "junior" | "standard") | string[];
  lang?: string;
  paper?: "a4" | "letter";
  seed?: number | null;
  cards_only?: boolean;
  title?: string;
}
/**
 * The body of `POST /api/print/worksheet`. `questions` replace any choice of puzzles.
 */
export interface WorksheetOrder {
  deck?: ("classic" | "easy" | "expert" | "junior" | "standard") | string[];
  lang?: string;
  paper?: "a4" | "letter";
  seed?: number | null;
  versions?: number;
  kind?: "axes" | "best" | "count" | "image" | "mend" | "picture" | "target";
  kinds?:
    | [
        "axes" | "best" | "count" | "image" | "mend" | "picture" | "target",
        ...("axes" | "best" | "count" | "image" | "mend" | "picture" | "target")[]
      ]
    | null;
  difficulty?: number | null;
  straight?: boolean;
  outlines?: boolean;
  questions?: [Question, ...Question[]] | null;
  heading?: string;
  title?: string;
}
/**
 * Store `rematch` and `events`, pass on `messages`, and take another turn by `deadline`.
 */
export interface Turn {
  rematch: NewTable | null;
  events: string[];
  messages: Message[];
  deadline: number | null;
}
export interface NewTable {
  code: string;
  events: string[];
}
/**
 * Several decks for each name, and a card for each date.
 */
export interface Stock {
  decks: {
    [k: string]: string[][];
  };
  days: {
    [k: string]: string;
  };
}
/**
 * The body of `POST /api/report`.
 */
export interface HandedIn {
  /**
   * @minItems 1
   * @maxItems 60
   */
  questions: [Question, ...Question[]];
  /**
   * @maxItems 60
   */
  pupils: HandedInPupil[];
  title?: string;
}
/**
 * `answers` follow the questions. Null, or a list that ends early, means not answered.
 */
export interface HandedInPupil {
  pupil: number;
  name: string;
  /**
   * @maxItems 60
   */
  answers: (FirstAnswer | null)[];
}
export interface FirstAnswer {
  /**
   * @maxItems 49
   */
  answer: Item[];
  hint?: boolean;
}
