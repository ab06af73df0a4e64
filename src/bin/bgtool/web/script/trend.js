// A player's PR over time, with the interval around each figure.

/** @import { TrendChart } from "./model.js" */
import { html, svg } from "./dom.js";

/** In percent of the chart's width: the room at each end, and the room that a label needs on a phone. */
const TREND_MARGIN = 8;
const LABEL_ROOM = 30;

/** @type {(trend: TrendChart) => HTMLElement} */
export function trendCard({ verdict, ticks, points }) {
  const top = ticks[ticks.length - 1];
  /** @type {(index: number) => number} */
  const across = (index) => TREND_MARGIN + (100 - 2 * TREND_MARGIN) * points[index].time;
  /** @type {(pr: number) => number} */
  const down = (pr) => 100 - (100 * Math.min(pr, top)) / top;
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", { class: "grid", d: ticks.map((tick) => `M0 ${down(tick)}H100`).join("") }),
    ...points.map(({ low, high }, index) =>
      svg("path", { class: "interval", d: `M${across(index)} ${down(low)}V${down(high)}` }),
    ),
    svg("polyline", {
      class: "line",
      points: points.map(({ pr }, index) => `${across(index)},${down(pr)}`).join(" "),
    }),
  );
  let lastLabel = -LABEL_ROOM;
  const pins = points.flatMap(({ pr, label, words }, index) => {
    const left = `left:${across(index)}%`;
    const dot = {
      class: "pin dot",
      style: `${left};top:${down(pr)}%`,
      role: "img",
      "aria-label": words,
      title: words,
    };
    if (across(index) - lastLabel < LABEL_ROOM) return [html("span", dot)];
    lastLabel = across(index);
    return [html("span", dot), html("span", { class: "pin period", style: left }, label)];
  });
  const axis = ticks.map((tick) =>
    html("span", { class: "pin tick", style: `top:${down(tick)}%` }, `${tick}`),
  );
  return html(
    "section",
    { id: "trend", class: "card" },
    html("h2", {}, "PR over time"),
    html("p", {}, verdict),
    points.length > 0 && html("div", { class: "plot" }, picture, ...axis, ...pins),
    points.length > 0 && html("p", { class: "faint" }, "Lower is better. The bars are 95% intervals."),
  );
}
