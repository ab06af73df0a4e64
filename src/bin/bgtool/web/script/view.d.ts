// The types that the script makes for itself. Those that come from bgtool are in `model.d.ts`.

import type { GameReplay, MatchReplay, ReplayStep } from "./model.js";

/** A step with what it belongs to. */
export interface Frame {
  match: MatchReplay;
  game: GameReplay;
  step: ReplayStep;
}

/** What the buttons and keys do in a view, by the id of the button. A missing one cannot be done now. */
export type Commands = Record<string, (() => void) | undefined>;

/** What follows the `#` of an address. A part without a value is left out. */
export type AddressParts = Record<string, string | number | undefined>;

export interface View {
  /** The styles arrange the page by this. */
  layout: "overview" | "match" | "position" | "list" | "practice";
  draw(): Commands;
  address(): AddressParts;
  /** The live board calls this once the view is on the screen. */
  opened?(): void;
  /** Ends whatever the view still has under way. */
  close?(): void;
}
