// The course of the match as a graph, which the reader can press or drag along to move about.

/** @import { Cursor } from "./cursor.js" */
/** @import { Frame } from "./view.js" */
import { bottomOf, opponent, token } from "./board.js";
import { byId, fill, html, svg } from "./dom.js";
import { markSign } from "./marks.js";

/** The width and height of the drawing, and the greatest height of a `GraphPoint`. */
const FULL = 1000;
/** A press within this many pixels of a mark means the mark. */
const FINGER_REACH = 26;
const MOUSE_REACH = 10;
/** A press becomes a drag once it has moved this many pixels sideways. */
const DRAG_START = 10;

/** @type {(x: number, y: number) => string} */
const pinStyle = (x, y) => `left:${(100 * x) / FULL}%;top:${(100 * y) / FULL}%`;

export class Graph {
  /** The player at the bottom when the graph was built. */
  #bottom = -1;
  /** @type {{ frame: Frame, pin: HTMLElement }[]} */
  #pins = [];
  /** @type {{ x: number, y: number, isDrag: boolean } | undefined} */
  #press;
  #area = html("div", { class: "area" });
  #line = html("span", { class: "cursor" });
  #dot = html("span", { class: "pin dot" });

  /** @param {Cursor} cursor */
  constructor(cursor) {
    this.cursor = cursor;
    this.graph = byId("graph");
    fill(this.graph, [this.#area]);
    this.graph.setAttribute("aria-valuemax", `${cursor.frames.length}`);
    // Nothing happens when a finger comes down, because it may be about to scroll the page.
    this.graph.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.#press = { x: event.clientX, y: event.clientY, isDrag: false };
      this.graph.setPointerCapture(event.pointerId);
    };
    this.graph.onpointermove = (event) => this.#drag(event);
    this.graph.onpointerup = (event) => this.#release(event);
    this.graph.onpointercancel = () => {
      this.#press = undefined;
    };
  }

  draw() {
    const { frame, at } = this.cursor;
    if (bottomOf(frame) !== this.#bottom) this.#build(bottomOf(frame));
    const { graphPoint, caption } = frame.step;
    this.#line.style.cssText = pinStyle(this.#across(at), 0);
    this.#dot.style.cssText = pinStyle(this.#across(at), this.#down(graphPoint?.height ?? 0));
    this.#dot.hidden = !graphPoint;
    fill(byId("graph-title"), [token(this.#bottom), frame.match.graph, html("b", {}, graphPoint?.words)]);
    this.graph.setAttribute("aria-valuenow", `${at + 1}`);
    this.graph.setAttribute("aria-valuetext", caption);
  }

  /** @param {number} index */
  #across(index) {
    return (FULL * (index + 0.5)) / this.cursor.frames.length;
  }

  /** The bottom player's share rises from the bottom. @param {number} height */
  #down(height) {
    return this.#bottom === 0 ? FULL - height : height;
  }

  /** @param {number} bottom */
  #build(bottom) {
    this.#bottom = bottom;
    this.#pins = [];
    const points = [];
    let grid = `M0 ${FULL / 2}H${FULL}`;
    let unknown = "";
    for (const [index, frame] of this.cursor.frames.entries()) {
      const { game, step } = frame;
      const left = this.#across(index - 0.5);
      if (step.graphPoint) points.push([this.#across(index), this.#down(step.graphPoint.height)]);
      else if (step.doubt) unknown += `M${left} 0V${FULL}H${this.#across(index + 0.5)}V0Z`;
      if (step === game.steps[0]) grid += `M${left} 0V${FULL}`;
      const mark = step.marks.find((mark) => mark === "blunder" || mark === "fault");
      if (mark) {
        const style = pinStyle(this.#across(index), step.player === bottom ? FULL : 0);
        this.#pins.push({ frame, pin: html("span", { class: "pin", style }, markSign(mark)) });
      }
    }
    const line = `M0 ${points[0]?.[1] ?? FULL / 2}${points.map((point) => `L${point}`).join("")}H${FULL}`;
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${FULL} ${FULL}`, preserveAspectRatio: "none" },
      svg("path", { class: `share-${opponent(bottom)}`, d: `${line}V0H0Z` }),
      svg("path", { class: `share-${bottom}`, d: `${line}V${FULL}H0Z` }),
      svg("path", { class: "unknown", d: unknown }),
      svg("path", { class: "grid", d: grid }),
    );
    fill(this.#area, [picture, this.#line, ...this.#pins.map(({ pin }) => pin), this.#dot]);
  }

  /** @param {PointerEvent} event */
  #frameUnder({ clientX }) {
    const { frames } = this.cursor;
    const { left, width } = this.#area.getBoundingClientRect();
    const index = Math.floor(((clientX - left) / width) * frames.length);
    return frames[Math.min(Math.max(index, 0), frames.length - 1)];
  }

  /** @param {PointerEvent} event */
  #markNear({ clientX, clientY, pointerType }) {
    let reach = pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH;
    let nearest;
    for (const { frame, pin } of this.#pins) {
      const { x, y, width, height } = pin.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      if (distance < reach) {
        reach = distance;
        nearest = frame;
      }
    }
    return nearest;
  }

  /** A whole drag is one jump. @param {PointerEvent} event */
  #drag(event) {
    const press = this.#press;
    const frame = this.#frameUnder(event);
    if (!press || frame === this.cursor.frame) return;
    if (press.isDrag) {
      this.#holdStill(() => this.cursor.step(frame));
    } else if (Math.abs(event.clientX - press.x) > Math.max(DRAG_START, Math.abs(event.clientY - press.y))) {
      press.isDrag = true;
      this.#holdStill(() => this.cursor.jump(frame));
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const press = this.#press;
    // A finger that has moved up or down was scrolling, even where the page had no more room to scroll.
    if (press && !press.isDrag && Math.abs(event.clientY - press.y) <= DRAG_START) {
      const frame = this.#markNear(event) ?? this.#frameUnder(event);
      this.#holdStill(() => this.cursor.jump(frame));
    }
    this.#press = undefined;
  }

  /** Keeps the graph under the finger while the panel above it changes its height. @param {() => void} change */
  #holdStill(change) {
    const { top } = this.graph.getBoundingClientRect();
    change();
    scrollBy(0, this.graph.getBoundingClientRect().top - top);
  }
}
