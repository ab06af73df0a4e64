// Editing a position: its checkers on the board, and the rest in a form.

/** @import { PositionSetup, PositionView, SetUpRequest } from "../model.js" */
/** @import { Frame } from "../view.js" */
import { html, menu } from "../dom.js";
import { redraw } from "../shell.js";
import { Hand } from "./checkers.js";
import { field, form, labelled, submitButton } from "./parts.js";

const COLOURS = [
  ["0", "White"],
  ["1", "Black"],
];

export class PositionEditor {
  #hand = new Hand();
  #side = menu("setup-side", "Whose checkers to move", COLOURS, redraw);

  /** @param {PositionSetup} setup @param {(change: Omit<SetUpRequest, "id">) => void} change */
  constructor(setup, change) {
    this.change = change;
    /** @type {(id: string, value: number) => HTMLInputElement} */
    const number = (id, value) => field({ id, type: "number", min: 0, max: 1 << 20, required: true, value });
    /** @type {(id: string, isOn: boolean) => HTMLInputElement} */
    const tick = (id, isOn) => field({ id, type: "checkbox", checked: isOn ? "" : undefined });
    const onRoll = menu("setup-roll", "On roll", COLOURS, () => {});
    const owner = menu("setup-owner", "Cube owner", [["", "Centred"], ...COLOURS], () => {});
    const dice = field({ id: "setup-dice", value: setup.dice, placeholder: "31, or double" });
    const cube = number("setup-cube", setup.cube);
    const length = number("setup-length", setup.length);
    const [white, black] = setup.score.map((score, player) => number(`setup-score-${player}`, score));
    const crawford = tick("setup-crawford", setup.isCrawfordGame);
    const jacoby = tick("setup-jacoby", setup.hasJacobyRule);
    this.#side.value = `${setup.onRoll}`;
    onRoll.value = `${setup.onRoll}`;
    owner.value = `${setup.owner ?? ""}`;

    /** @returns {PositionSetup} */
    const read = () => ({
      onRoll: Number(onRoll.value),
      dice: dice.value,
      cube: cube.valueAsNumber,
      owner: owner.value === "" ? null : Number(owner.value),
      length: length.valueAsNumber,
      score: [white.valueAsNumber, black.valueAsNumber],
      isCrawfordGame: crawford.checked,
      hasJacobyRule: jacoby.checked,
    });
    this.element = form(
      { class: "fields" },
      () => change({ setup: read(), shift: null }),
      html("p", { class: "faint" }, "Tap or drag a checker to any point, to the bar, or off."),
      labelled("Move the checkers of", this.#side),
      labelled("On roll", onRoll),
      labelled("Dice", dice),
      labelled("Match to (0 for money)", length),
      labelled("White's score", white),
      labelled("Black's score", black),
      labelled("Cube", cube),
      labelled("Cube owner", owner),
      labelled("Crawford game", crawford),
      labelled("Jacoby rule", jacoby),
      submitButton("setup-apply", "Apply"),
    );
  }

  /** Call it after the board is drawn. @param {Frame} frame @param {PositionView} view */
  draw(frame, { checkers }) {
    const side = Number(this.#side.value);
    const points = [...checkers[side].keys()];
    const occupied = points.filter((point) => checkers[side][point] > 0);
    const moves = occupied.flatMap((from) => points.filter((to) => to !== from).map((to) => [from, to]));
    this.#hand.draw(frame, side, moves, (from, to) => this.change({ setup: null, shift: [side, from, to] }));
  }
}
