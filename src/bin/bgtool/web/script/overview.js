// The first screen of many matches or positions.

/** @import { Child } from "./dom.js" */
/** @import { Overview } from "./model.js" */
/** @import { AddressParts, Frame, View } from "./view.js" */
import { addressOf, viewLink } from "./address.js";
import { boardPicture } from "./board.js";
import { button, byId, fill, html } from "./dom.js";
import { markSign } from "./marks.js";
import { hasChoice } from "./sets.js";
import { drawHeading } from "./shell.js";
import { notesCard } from "./step.js";
import { tableCard } from "./table.js";
import { trendCard } from "./trend.js";
import { framesOf, page } from "./unpack.js";

/** How many of the worst positions are drawn, and how many of a list of IDs at a time. */
const WORST_PREVIEWS = 8;
const POSITION_PREVIEWS = 24;

/** It shows the question, and not what was played, so that it can still be practised. @type {(frame: Frame, address: AddressParts, about: string) => HTMLElement} */
function preview({ match, step }, address, about) {
  const { decision } = step;
  const words = [decision?.loss, decision?.question ?? step.caption].filter(Boolean).join(" · ");
  return html(
    "a",
    { class: "preview", href: addressOf(address) },
    boardPicture(step, match.bottom),
    html("b", {}, markSign(decision?.mark ?? null), words),
    html("span", { class: "faint" }, about),
  );
}

/** @type {(overview: Overview) => Child} */
function worstCard({ worst, worstNote }) {
  const frames = worst.slice(0, WORST_PREVIEWS).flatMap(({ match }) => framesOf(match));
  const previews = frames.map((frame, index) => preview(frame, { worst: index + 1 }, frame.match.title));
  return (
    frames.length > 0 &&
    html(
      "section",
      { id: "worst-previews", class: "card" },
      html("h2", {}, page.isSearch ? "The worst positions found" : "The worst positions"),
      worstNote && html("p", { class: "faint" }, worstNote),
      html("div", { class: "previews" }, ...previews),
    )
  );
}

/** @type {(frames: Frame[]) => HTMLElement} */
function positionsCard(frames) {
  const previews = html("div", { class: "previews" });
  const showMore = () => {
    const drawn = previews.children.length;
    for (const [index, frame] of frames.slice(drawn, drawn + POSITION_PREVIEWS).entries()) {
      const about = `${frame.game.stakes} · ${frame.match.subtitle}`;
      previews.append(preview(frame, { position: drawn + index + 1 }, about));
    }
    more.hidden = previews.children.length === frames.length;
  };
  const more = button({ click: showMore }, "Show more");
  showMore();
  const end = html("p", { class: "list-end" }, more);
  return html("section", { id: "positions", class: "card" }, html("h2", {}, "Positions"), previews, end);
}

/** It is built once and then kept, with the order and the search of its lists. @type {(overview: Overview) => View} */
export function overviewView(overview) {
  const { title, subtitle, figures, trend, breakdowns, tables, worst } = overview;
  const positions = overview.positions.flatMap(framesOf);
  const tiles = figures.map(([name, figure]) =>
    html("div", { class: "card" }, html("dt", {}, name), html("dd", {}, figure)),
  );
  if (!byId("overview").hasChildNodes()) {
    fill(byId("overview"), [
      tiles.length > 0 && html("dl", { class: "figures" }, ...tiles),
      notesCard(),
      trend && trendCard(trend),
      breakdowns.length > 0 && html("div", { class: "breakdowns" }, ...breakdowns.map(tableCard)),
      worstCard(overview),
      ...tables.map(tableCard),
      positions.length > 0 && positionsCard(positions),
    ]);
  }
  const practice = worst.length > 0 ? "all" : positions.some(hasChoice) && "positions";
  return {
    layout: "overview",
    draw() {
      drawHeading(title, subtitle, [
        worst.length > 0 && viewLink("worst", "Worst positions", { worst: 1 }),
        practice && viewLink("practice", "Practice", { practice }),
      ]);
      return {};
    },
    address: () => ({}),
  };
}
