// The views that go through positions from many places: the worst of a season, and a list of IDs.

/** @import { Overview } from "./model.js" */
/** @import { Frame, View } from "./view.js" */
import { placeOf, viewLink } from "./address.js";
import { Cursor } from "./cursor.js";
import { byId, fill, html, menu } from "./dom.js";
import { MoveList } from "./moves.js";
import { hasChoice, isAbout } from "./sets.js";
import { currentAddress, drawHeading, revealBoard } from "./shell.js";
import { framesOf, hasMatch, page } from "./unpack.js";

/** An excerpt has the player who decides at the bottom. @type {(frame: Frame) => string} */
const deciderOf = ({ match }) => match.names[match.bottom];

/** Nothing, if no position is about the topic. @type {(overview: Overview, address: URLSearchParams) => View | undefined} */
export function worstView({ worst }, address) {
  const topic = address.get("topic") ?? undefined;
  const all = worst.filter((excerpt) => isAbout(excerpt, topic)).flatMap(({ match }) => framesOf(match));
  if (all.length === 0) return undefined;
  const names = [...new Set(all.map(deciderOf))].sort((a, b) => a.localeCompare(b));
  let player = names.find((name) => name === address.get("player"));
  const narrowed = () => all.filter((frame) => player === undefined || deciderOf(frame) === player);
  const cursor = new Cursor(narrowed(), narrowed()[Number(address.get("worst")) - 1], address);
  const list = new MoveList(cursor);

  const options = [["", "All players"], ...names.map((name) => [name, name])];
  const playerMenu = menu("whose", "Whose mistakes", options, (name) => {
    player = name || undefined;
    cursor.frames = narrowed();
    cursor.jump(cursor.frames[0]);
    revealBoard();
  });
  playerMenu.value = player ?? "";
  const count = html("p");
  fill(byId("tabs"), [count, names.length > 1 && playerMenu]);
  const title = page.isSearch ? "Worst positions found" : "Worst positions";
  return {
    layout: "list",
    draw() {
      const { frame, frames } = cursor;
      const { match } = frame;
      drawHeading(topic ? `${title}: ${topic}` : title, `${match.title} · ${match.subtitle}`, [
        viewLink("all-matches", "All matches", {}),
        hasMatch(match.id) && viewLink("its-match", "See its match", placeOf(frame)),
        viewLink("practice", "Practice", { practice: "all", topic, from: currentAddress().slice(1) }),
      ]);
      count.textContent = `${cursor.at + 1} of ${frames.length}`;
      const commands = cursor.draw();
      list.draw(frames, true);
      return { ...commands, "previous-mistake": commands.previous, "next-mistake": commands.next };
    },
    address: () => ({ worst: cursor.at + 1, topic, player, ...cursor.address() }),
  };
}

/** Nothing, if the page has no such list. @type {(overview: Overview, address: URLSearchParams) => View | undefined} */
export function positionsView({ positions }, address) {
  const frames = positions.flatMap(framesOf);
  if (frames.length === 0) return undefined;
  const cursor = new Cursor(frames, frames[Number(address.get("position")) - 1], address);
  const list = new MoveList(cursor);
  const count = html("p");
  fill(byId("tabs"), [count]);
  return {
    layout: "list",
    draw() {
      const practice = { practice: "positions", from: currentAddress().slice(1) };
      drawHeading(`Position ${cursor.at + 1}`, cursor.frame.match.subtitle, [
        viewLink("all-matches", "All positions", {}),
        frames.some(hasChoice) && viewLink("practice", "Practice", practice),
      ]);
      count.textContent = `${cursor.at + 1} of ${frames.length}`;
      const commands = cursor.draw();
      list.draw(frames, true);
      return commands;
    },
    address: () => ({ position: cursor.at + 1, ...cursor.address() }),
  };
}
