// Tables and notes, as bgtool has worded them.

/** @import { Row, Table } from "./model.js" */
import { html } from "./dom.js";

/** @type {(table: Table) => HTMLElement} */
export function tableOf({ head, words, rows }) {
  /** @type {(column: number) => string | undefined} */
  const kind = (column) => (column < words ? undefined : "figure");
  /** @type {(row: Row) => HTMLElement} */
  const line = ({ cells: [first, ...rest], link, bar }) =>
    html(
      "tr",
      {},
      html(
        "th",
        { scope: "row" },
        link ? html("a", { href: link }, first) : first,
        bar !== undefined && html("span", { class: "bar", style: `width:${100 * bar}%` }),
      ),
      ...rest.map((cell, column) => html("td", { class: kind(column + 1) }, cell)),
    );
  const heads = head.map((name, column) => html("th", { scope: "col", class: kind(column) }, name));
  return html(
    "table",
    {},
    heads.length > 0 && html("thead", {}, html("tr", {}, ...heads)),
    html("tbody", {}, ...rows.map(line)),
  );
}

/** @type {(table: Table) => HTMLElement} */
export const tableCard = (table) =>
  html(
    "section",
    { class: "card" },
    html("h2", {}, table.title),
    html("div", { class: "scroller" }, tableOf(table)),
    table.note && html("p", { class: "faint" }, table.note),
  );

/** @type {(notes: string[] | undefined) => HTMLElement[]} */
export const noteLines = (notes = []) => notes.map((note) => html("p", { class: "note" }, note));
