// Generated from the Rust types by `SNAPSHOTS=overwrite cargo test --bin bgtool declarations`.

export type ActionButton = { label: string,
/**
 * What pressing it stands for, as it would be typed.
 */
text: string, isResignation: boolean, };

export type AnswerView = { card: DecisionCard,
/**
 * What was done in the match, and when the position comes back.
 */
words: string,
/**
 * The address of the position in its match.
 */
origin: string, };

/**
 * What every board has in common.
 */
export type BoardFrame = { width: number, height: number,
/**
 * Both players' point numbers, by the player on roll.
 */
numbers: [Array<BoardPiece>, Array<BoardPiece>],
/**
 * The point numbers of the player on roll alone, for a small board.
 */
largeNumbers: [Array<BoardPiece>, Array<BoardPiece>],
/**
 * For each player, the area of each point from off to the bar: its left, its top, its width and its height.
 */
areas: [Array<[number, number, number, number]>, Array<[number, number, number, number]>], };

/**
 * Something on the board. The names are those of the shapes and text styles in `shapes.svg`.
 */
export type BoardPiece = [name: string, x: number, y: number, text?: string];

/**
 * A position with its dice, and from where to where the checkers have moved so far.
 */
export type CheckersMoved = { id: string, moves: Array<[number, number]>, };

export type ChoiceRow = { name: string, equity: string,
/**
 * There is none for a choice that is as good as the best.
 */
loss: string | null, mark: StepMark | null,
/**
 * Where the figures come from, such as `2-ply`.
 */
source: string,
/**
 * In percent: to win, with a gammon and with a backgammon, and then the same to lose.
 */
chances: [string, string, string, string, string, string],
/**
 * There is none for a cube action, and for the play made, which the step has.
 */
play: DrawnPlay | null, };

/**
 * The ranked choices in a position, and how the one made compares.
 */
export type DecisionCard = { question: string,
/**
 * The mark of the choice made, if that is an error or a blunder.
 */
mark: StepMark | null,
/**
 * Its place among the listed mistakes of its match, from 1 for the worst.
 */
rank: number | null, loss: string | null, summary: string | null,
/**
 * For the cube, the right action of both players.
 */
verdict: string | null,
/**
 * For a chance to double, the name and the equity of each outcome.
 */
outcomes: Array<[string, string]>,
/**
 * The index of the choice made. There is none in a position that comes from no game.
 */
made: number | null,
/**
 * The index of the choice that the reader has tried on the live board.
 */
tried: number | null,
/**
 * The best comes first.
 */
choices: Array<ChoiceRow>,
/**
 * For a chance to double, what practice also asks.
 */
reply: ReplyQuestion | null,
/**
 * The best choice, if practice may ask this decision: if it was a mistake, or close and right.
 */
drill: RightAnswer | null,
/**
 * The reasons for the best choice. A decision of a match has them only if it was an error or a blunder.
 */
why: Why | null, };

/**
 * A match cut down to one decision.
 */
export type DecisionExcerpt = {
/**
 * The rows of the breakdowns that it belongs to.
 */
topics: Array<string>, match: MatchReplay, };

/**
 * A play as it is drawn over its position.
 */
export type DrawnPlay = {
/**
 * What lies under the arrows: the checkers that leave, where they land, and the hits.
 */
marks: Array<BoardPiece>,
/**
 * The `d` of an SVG path for each.
 */
arrows: Array<string>,
/**
 * What lies over the arrows: how many checkers each stands for, and the numbers on the tall stacks they touch.
 */
counts: Array<BoardPiece>, };

export type DrawnPosition = { pieces: Array<BoardPiece>, onRoll: number, pips: [number, number], xgid: string, gnubgId: string, };

export type EditRequest = { sheet: number,
/**
 * The revision that the page shows.
 */
revision: number, edit: SheetEdit, };

/**
 * How many errors and warnings a record has.
 */
export type FaultSummary = {
/**
 * The mark of the gravest of them.
 */
mark: StepMark, words: string, };

/**
 * Figures in rows and columns, each on a colour.
 */
export type FigureGrid = { title: string,
/**
 * The first row and the first column are the headings.
 */
rows: Array<Array<GridCell>>, notes: Array<string>, };

export type FindingCard = { mark: StepMark, message: string, repairs: Array<RepairLine>,
/**
 * The legal plays nearest to the one written.
 */
legal: string,
/**
 * The severity, the rule and the line.
 */
source: string, };

export type GameReplay = { number: number, title: string, stakes: string,
/**
 * The score when the game starts.
 */
scores: [string, string], steps: Array<ReplayStep>, };

export type GameView = {
/**
 * The next step needs no decision of the player's.
 */
isAutomatic: boolean,
/**
 * The XGID of the position, if the player has dice to play.
 */
toMove: string | null, actions: Array<ActionButton>,
/**
 * No game is under way, so the analysis gives nothing away.
 */
isBetweenGames: boolean, };

export type GraphPoint = {
/**
 * From 0 where Black is furthest ahead to 1000 where White is.
 */
height: number, words: string, };

export type GridCell = { text: string,
/**
 * Its class in the styles.
 */
tone: string,
/**
 * What the reader is told on pointing at it.
 */
detail: string, };

export type HomeView = {
/**
 * The address of what was named on the command line.
 */
start: string | null, matches: PageTable,
/**
 * The positions of lists of IDs: the words for each, and its XGID.
 */
positions: Array<[string, string]>,
/**
 * Those with the most matches come first.
 */
players: Array<string>,
/**
 * The newest files that earlier runs have made in the present folder.
 */
saved: Array<string>, };

/**
 * A position, and perhaps a choice in it.
 */
export type Inquiry = { id: string,
/**
 * A play or a cube action, as it is typed.
 */
tried: string | null, level: string, };

/**
 * A match, or a single position in the form of one.
 */
export type MatchReplay = {
/**
 * Its place among the matches read, from 1. It is 0 for a position in a list.
 */
id: number, title: string, subtitle: string, names: [string, string],
/**
 * The player who sits at the bottom of the board.
 */
bottom: number,
/**
 * Where it opens, if not at its start.
 */
start: StepAddress | null, ratings: [string, string] | null,
/**
 * What the graph shows.
 */
graph: string, faults: FaultSummary | null,
/**
 * The findings that belong to no game.
 */
findings: Array<FindingCard>, tables: Array<PageTable>,
/**
 * The record's comments on the whole match, with their lines and spaces.
 */
comment: string | null, games: Array<GameReplay>, };

export type MovesView = { position: DrawnPosition,
/**
 * From where to where a checker may move next.
 */
moves: Array<[number, number]>,
/**
 * The play, once it is whole.
 */
play: string | null, };

export type NewSheet = { names: [string, string],
/**
 * It is 0 for money play.
 */
length: number, event: string,
/**
 * The ID of the position to start from.
 */
position: string | null,
/**
 * The level at which the engine plays one side. The player then has the first name.
 */
engine: string | null, };

export type OfferedPlay = { name: string, arrows: DrawnPlay, };

/**
 * The first screen of many matches or positions.
 */
export type Overview = { title: string, subtitle: string,
/**
 * The name and the value of each figure that stands at the top.
 */
figures: Array<[string, string]>, trend: TrendChart | null, breakdowns: Array<PageTable>,
/**
 * The worst comes first.
 */
worst: Array<DecisionExcerpt>, worstNote: string,
/**
 * The decisions that practice mixes with the worst, so that no answer can be guessed.
 */
foils: Array<DecisionExcerpt>,
/**
 * The positions that come from lists of IDs.
 */
positions: Array<MatchReplay>, tables: Array<PageTable>, };

/**
 * All that a page carries, apart from the matches to replay, which are packed one by one.
 */
export type PageData = { board: BoardFrame,
/**
 * Names the selectors that the page was made with.
 */
selection: string | null,
/**
 * The selectors choose among the decisions of a match, so the worst listed may not be the worst made.
 */
isSearch: boolean,
/**
 * How the page was made, and what it leaves out.
 */
notes: Array<string>,
/**
 * There is none where the page holds one match or one position.
 */
overview: Overview | null,
/**
 * The page is the live board, which asks a server for all that it shows.
 */
isLive: boolean, };

export type PageRequest = { inquiry: Inquiry,
/**
 * The number of the rollout whose figures are shown, if they are.
 */
rollout: number | null, };

export type PageRow = { cells: Array<string>, link: RowLink | null,
/**
 * What is wrong with the record of a match.
 */
faults: string | null,
/**
 * The length of a bar under the first cell, from 0 to 1.
 */
bar: number | null, };

export type PageTable = { title: string, head: Array<string>,
/**
 * How many columns hold words. Those after them hold figures.
 */
wordColumns: number, rows: Array<PageRow>, note: string,
/**
 * The reader can search and sort it.
 */
isList: boolean, };

/**
 * All of a position but its checkers, in the form in which it is edited.
 */
export type PositionSetup = { onRoll: number,
/**
 * Such as `31`, or `double` for a double on offer. It is empty before the roll.
 */
dice: string, cube: number, owner: number | null,
/**
 * It is 0 in money play.
 */
length: number, score: [number, number], isCrawfordGame: boolean, hasJacobyRule: boolean, };

export type PositionView = {
/**
 * The position as a match of one step.
 */
match: MatchReplay, xgid: string,
/**
 * The player who has dice to play, if one has.
 */
mover: number | null,
/**
 * What can be done apart from moving the checkers.
 */
actions: Array<ActionButton>, setup: PositionSetup,
/**
 * For each player, the checkers on each point from off to the bar.
 */
checkers: [Array<number>, Array<number>], };

export type PromptView = {
/**
 * The position at this place, with any dice that are typed.
 */
position: DrawnPosition | null,
/**
 * The player who has dice to play, if one has.
 */
mover: number | null,
/**
 * What is to be typed, or why the text is no play.
 */
help: string,
/**
 * The plays that fit the text, in the engine's order.
 */
plays: Array<OfferedPlay>,
/**
 * The dice leave no choice.
 */
isForced: boolean,
/**
 * The dice as they were typed.
 */
dice: string, actions: Array<ActionButton>, };

export type QuestionRequest = { player: string, };

export type QuestionView = {
/**
 * There is none if no position is due.
 */
position: PositionView | null, question: string,
/**
 * How many positions are due, new and known.
 */
progress: string, };

export type RepairLine = { message: string,
/**
 * The old text and the new.
 */
edits: Array<[string, string]>, };

/**
 * An action, a chance to double, a finding that is about no action, or the end of a game.
 */
export type ReplayStep = {
/**
 * Names the step within its game, in an address.
 */
key: string,
/**
 * The row that a `.mat` gives the action, or would.
 */
row: number | null, player: number | null, dice: string | null,
/**
 * What the list of moves shows after the dice.
 */
words: string, caption: string,
/**
 * Where the step is in its record.
 */
source: string, position: DrawnPosition | null, play: DrawnPlay | null, isIllegal: boolean,
/**
 * Why the position is unknown or uncertain.
 */
doubt: string | null, marks: Array<StepMark>, luck: string | null, decision: DecisionCard | null,
/**
 * What a resignation gave up.
 */
resignation: string | null,
/**
 * The chance to double before this roll. A double that was missed is a step of the game instead.
 */
noDouble: ReplayStep | null, findings: Array<FindingCard>,
/**
 * The record's comments on this step, with their lines and spaces.
 */
comment: string | null, facts: PageTable | null, graphPoint: GraphPoint | null,
/**
 * The score that a finished game leaves. Only its last step has one.
 */
finalScores: [string, string] | null, };

/**
 * What each address answers.
 */
export type Replies = { home: HomeView, upload: string, analysis: MatchReplay, matchPage: string, look: PositionView, moves: MovesView, advise: DecisionCard, playOn: string, setUp: PositionView, scores: Array<FigureGrid>, rolls: Array<FigureGrid>, positionPage: string, rollOut: RolloutView, newSheet: number, sheet: SheetView, suggest: PromptView, edit: SheetView, question: QuestionView, answer: AnswerView, };

/**
 * How the opponent should reply to a double.
 */
export type ReplyQuestion = { question: string,
/**
 * The best comes first.
 */
choices: Array<ReplyRow>, };

export type ReplyRow = { name: string, loss: string | null, mark: StepMark | null, };

/**
 * What the script sends to each address.
 */
export type Requests = { home: null, upload: Upload, analysis: number, matchPage: number, look: string, moves: CheckersMoved, advise: Inquiry, playOn: Inquiry, setUp: SetUpRequest, scores: Inquiry, rolls: Inquiry, positionPage: PageRequest, rollOut: RolloutRequest, newSheet: NewSheet, sheet: number, suggest: Typing, edit: EditRequest, question: QuestionRequest, answer: Inquiry, };

/**
 * The kind of a decision's best choice. Practice mixes its questions by this.
 */
export type RightAnswer = "play" | "double" | "no-double" | "take" | "pass" | "beaver";

export type RolloutRequest = { inquiry: Inquiry,
/**
 * The number of the rollout to go on with. Without one, a new rollout starts.
 */
number: number | null, };

export type RolloutView = { number: number, card: DecisionCard,
/**
 * How far it has come, and how sure its order is.
 */
words: string, isFinished: boolean, };

/**
 * Where a row leads: to the replay of a match, or to the worst positions of a topic.
 */
export type RowLink = { "match": number } | { "topic": string };

export type SetUpRequest = { id: string, setup: PositionSetup | null,
/**
 * A player, and from which point to which one of their checkers goes.
 */
shift: [number, number, number] | null, };

export type SheetEdit = { "kind": "enter", turn: TurnAddress | null, text: string, pick: number, } | { "kind": "delete", turn: TurnAddress, } | { "kind": "repair", finding: number, repair: number, } | { "kind": "rewrite", text: string, } | { "kind": "undo" } | { "kind": "act", text: string, hasTutor: boolean, } | { "kind": "advance" } | { "kind": "reload" } | { "kind": "saveApart" };

export type SheetFinding = { card: FindingCard, step: StepAddress | null,
/**
 * For each of its repairs, whether it can be made.
 */
canRepair: Array<boolean>, };

export type SheetView = {
/**
 * It goes up with every change.
 */
revision: number,
/**
 * Unless the match is over, its last step is the one at which the record goes on.
 */
match: MatchReplay,
/**
 * The record in plain notation.
 */
text: string,
/**
 * Where it is saved, and what is lost on the way.
 */
notes: Array<string>, findings: Array<SheetFinding>, canUndo: boolean,
/**
 * There is one where the engine plays a side.
 */
game: GameView | null,
/**
 * The tutor's verdict on a blunder, which has therefore not been made.
 */
warning: DecisionCard | null, };

/**
 * A step of a match, as the address of the page names it.
 */
export type StepAddress = { game: number,
/**
 * The step's key.
 */
action: string, };

/**
 * A sign beside a step. A step lists its signs in this order.
 */
export type StepMark = "fault" | "blunder" | "error" | "lucky" | "unlucky" | "remark";

export type TrendChart = { verdict: string,
/**
 * The ratings marked on the axis, from 0 up.
 */
ticks: Array<number>, points: Array<TrendDot>, };

/**
 * The rating of one period, with its interval.
 */
export type TrendDot = { label: string,
/**
 * From 0 for the first period to 1 for the last, in proportion to the days between.
 */
time: number, pr: number, low: number, high: number, words: string, };

/**
 * A turn, by the number of its game and its place there.
 */
export type TurnAddress = { game: number, index: number, };

/**
 * What the player has typed so far.
 */
export type Typing = { sheet: number,
/**
 * The turn to correct, or to insert before if the text starts with `+`. With none, the record goes on.
 */
turn: TurnAddress | null, text: string, };

/**
 * A file that is handed to the page, or the name of one of those that are `saved`.
 */
export type Upload = { name: string,
/**
 * In base64. A saved file has none.
 */
content: string | null, };

/**
 * The reasons in plain text. The names in it are a record's own, so each output must make them harmless.
 */
export type Why = {
/**
 * The best play beside another. It is empty for a cube decision. The first row names the two plays, and each
 * further row is a fact in which they differ: its name, its value after each play, and the difference.
 */
table: Array<[string, string, string, string]>,
/**
 * One paragraph each.
 */
sentences: Array<string>,
/**
 * The command that settles choices that are too close. It follows the last sentence.
 */
command: string | null, };
