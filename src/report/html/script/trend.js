// A player's PR over time, with the interval around each figure.

/** @import { Trend } from "./model.js" */
import { html, svg } from "./dom.js";

/** The most labels that fit under the chart on a phone. */
const MOST_LABELS = 5;

/** @type {(trend: Trend) => HTMLElement} */
export function trendCard({ verdict, ticks, points }) {
  const top = ticks[ticks.length - 1];
  /** @type {(index: number) => number} */
  const across = (index) => (100 * (index + 0.5)) / points.length;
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
  const every = Math.ceil(points.length / MOST_LABELS);
  const pins = points.flatMap(({ pr, label, words }, index) => {
    const left = `left:${across(index)}%`;
    const dot = {
      class: "pin dot",
      style: `${left};top:${down(pr)}%`,
      role: "img",
      "aria-label": words,
      title: words,
    };
    return [
      html("span", dot),
      index % every === 0 && html("span", { class: "pin period", style: left }, label),
    ];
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
