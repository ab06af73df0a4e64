// Tables and notes, as bgtool has worded them.

/** @import { Row, Table } from "./model.js" */
import { html } from "./dom.js";

/** @type {(table: Table) => HTMLElement} */
export function tableCard({ title, head, words, rows, note }) {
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
  const table = html(
    "table",
    {},
    heads.length > 0 && html("thead", {}, html("tr", {}, ...heads)),
    html("tbody", {}, ...rows.map(line)),
  );
  return html(
    "section",
    { class: "card" },
    html("h2", {}, title),
    html("div", { class: "scroller" }, table),
    note && html("p", { class: "faint" }, note),
  );
}

/** @type {(notes: string[] | undefined) => HTMLElement[]} */
export const noteLines = (notes = []) => notes.map((note) => html("p", { class: "note" }, note));
