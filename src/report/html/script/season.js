// The views of many matches: the season at a glance, and its worst positions one by one.

/** @import { Frame, Overview, View } from "./model.js" */
import { boardPicture, shownPlay } from "./board.js";
import { Cursor } from "./cursor.js";
import { byId, fill, html } from "./dom.js";
import { markSign } from "./marks.js";
import { drawMoves } from "./moves.js";
import { addressOf, drawHeading, setLayout, viewLink } from "./shell.js";
import { tableCard } from "./table.js";
import { trendCard } from "./trend.js";
import { framesOf, hasMatch } from "./unpack.js";

/** How many of the worst positions the first screen draws. */
const PREVIEWS = 8;

/** @type {(overview: Overview, topic?: string) => Frame[]} */
export const worstOf = ({ worst = [] }, topic) =>
  worst.filter(({ topics }) => !topic || topics.includes(topic)).flatMap(({ match }) => framesOf(match));

/** @type {(frame: Frame, index: number) => HTMLElement} */
function preview(frame, index) {
  const { decision, dice, words } = frame.step;
  return html(
    "a",
    { class: "preview", href: addressOf({ worst: index + 1 }) },
    boardPicture(frame, shownPlay(frame)),
    html(
      "b",
      {},
      decision && markSign(decision.grade),
      `${decision?.loss} · ${dice ? `${dice}: ` : ""}${words}`,
    ),
    html("span", { class: "faint" }, frame.match.title),
  );
}

/** @type {(overview: Overview) => View} */
export function overviewView(overview) {
  const { title, subtitle, figures = [], trend, breakdowns = [], tables, worstNote } = overview;
  const worst = worstOf(overview);
  const tiles = figures.map(([name, figure]) =>
    html("div", { class: "card" }, html("dt", {}, name), html("dd", {}, figure)),
  );
  const previews = html("div", { class: "previews" }, ...worst.slice(0, PREVIEWS).map(preview));
  setLayout("overview");
  drawHeading(title, subtitle, [
    worst.length > 0 && viewLink("worst", "Worst positions", { worst: 1 }),
    worst.length > 0 && viewLink("practice", "Practice", { practice: "all" }),
  ]);
  fill(byId("overview"), [
    tiles.length > 0 && html("dl", { class: "figures" }, ...tiles),
    trend && trendCard(trend),
    breakdowns.length > 0 && html("div", { class: "breakdowns" }, ...breakdowns.map(tableCard)),
    worst.length > 0 &&
      html(
        "section",
        { class: "card" },
        html("h2", {}, "The worst positions"),
        html("p", { class: "faint" }, worstNote),
        previews,
      ),
    ...tables.map(tableCard),
  ]);
  return { draw: () => ({}), address: () => ({}) };
}

/** @type {(frames: Frame[], topic: string | undefined, address: URLSearchParams) => View} */
export function worstView(frames, topic, address) {
  const cursor = new Cursor(frames, Number(address.get("worst")) - 1, address);
  setLayout("worst");
  fill(byId("tabs"), [`The worst ${frames.length}`]);
  return {
    draw() {
      const { match, game, step } = cursor.frame;
      const place = { match: match.id, game: game.number, action: step.key };
      drawHeading(
        topic ? `Worst positions: ${topic}` : "Worst positions",
        `${match.title} · ${match.subtitle}`,
        [
          viewLink("all-matches", "All matches", {}),
          hasMatch(match.id) && viewLink("its-match", "See its match", place),
          viewLink("practice", "Practice", { practice: "all", topic }),
        ],
      );
      const commands = cursor.draw();
      drawMoves(frames, cursor.frame, true, cursor.go);
      return { ...commands, "previous-mistake": commands.previous, "next-mistake": commands.next };
    },
    address: () => ({ worst: cursor.at + 1, topic, ...cursor.address() }),
  };
}
