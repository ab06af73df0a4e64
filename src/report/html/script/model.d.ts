// The data that `../model.rs` writes. Figures arrive as text, ready to show.

export type Player = 0 | 1;
export type Pair<T> = [T, T];
export type Grade = "ok" | "error" | "blunder";
export type Mark = "error" | "blunder" | "lucky" | "unlucky" | "fault" | "remark";

/** A shape of `shapes.svg` at a place, or a text in one of its styles. */
export type Piece = [name: string, x: number, y: number, text?: string];

export interface Page {
  width: number;
  height: number;
  /** The point numbers, by the player on roll. */
  numbers: Pair<Piece[]>;
  /** Absent where the page holds one match. */
  overview?: Overview;
}

export interface Match {
  /** Its place among the matches read, from 1. */
  id: number;
  title: string;
  subtitle: string;
  names: Pair<string>;
  bottom: Player;
  /** The address of the step to open on. */
  start?: string;
  ratings?: Pair<string>;
  graph?: string;
  tables?: Table[];
  notes?: string[];
  findings?: Finding[];
  games: Game[];
}

export interface Game {
  number: number;
  title: string;
  stakes: string;
  scores: Pair<string>;
  steps: Step[];
}

export interface Step {
  /** Names the step within its game, in an address. */
  key: string;
  row?: number;
  player?: Player;
  dice?: string;
  words: string;
  caption: string;
  source?: string;
  position?: Position;
  play?: DrawnPlay;
  illegal?: boolean;
  doubt?: string;
  marks?: Mark[];
  luck?: string;
  decision?: Decision;
  /** The right decision not to double before this roll. */
  cube?: Decision;
  findings?: Finding[];
  comments?: string[];
  facts?: Table;
  /** From 0 where player 1 is furthest ahead to 1000 where player 0 is, and the same in words. */
  level?: [number, string];
}

export interface Position {
  pieces: Piece[];
  onRoll: Player;
  pips: Pair<number>;
  xgid: string;
  gnubgId: string;
}

export interface DrawnPlay {
  marks: Piece[];
  arrows: string[];
  counts: Piece[];
}

export interface Decision {
  question: string;
  grade: Grade;
  /** Its place among the mistakes of its match, from 1 for the worst. */
  rank?: number;
  loss: string;
  summary: string;
  /** For the cube, the right action of both players, and the equities behind it. */
  verdict?: string;
  outcomes?: Pair<string>[];
  /** The index of the choice made. */
  made: number;
  choices: Choice[];
}

export interface Choice {
  name: string;
  equity: string;
  /** Absent for a choice as good as the best. */
  loss?: string;
  grade: Grade;
  depth: number;
  /** Win, gammon and backgammon; then lose, gammon and backgammon. */
  chances: string[];
  play?: DrawnPlay;
}

export interface Finding {
  severity: "error" | "warning" | "note";
  rule: string;
  message: string;
  line?: number;
  legal?: string;
  repairs?: Repair[];
}

export interface Repair {
  message: string;
  /** Old and new text. */
  edits: Pair<string>[];
}

export interface Table {
  title: string;
  head: string[];
  /** How many columns hold words. The rest hold figures. */
  words: number;
  rows: Row[];
  note?: string;
}

export interface Row {
  cells: string[];
  link?: string;
  /** A share of the whole, from 0 to 1. */
  bar?: number;
}

export interface Overview {
  title: string;
  subtitle: string;
  figures?: Pair<string>[];
  trend?: Trend;
  breakdowns?: Table[];
  worst?: Excerpt[];
  worstNote: string;
  tables: Table[];
}

export interface Trend {
  verdict: string;
  /** The levels of the axis, from 0 up. */
  ticks: number[];
  points: { label: string; pr: number; low: number; high: number; words: string }[];
}

/** A match cut down to one decision. */
export interface Excerpt {
  /** The rows of the breakdowns that it belongs to. */
  topics: string[];
  match: Match;
}

/** A step with what it belongs to. The script makes these. */
export interface Frame {
  match: Match;
  game: Game;
  step: Step;
}

/** What the buttons and keys do in a view, by the id of the button. A missing one cannot be done now. */
export type Commands = Record<string, (() => void) | undefined>;

export interface View {
  draw(): Commands;
  address(): Record<string, string | number | undefined>;
}
