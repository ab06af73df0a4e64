// Tables, as bgtool has worded them. A list can also be searched and sorted.

/** @import { PageRow, PageTable } from "./model.js" */
import { addressOf } from "./address.js";
import { button, fill, html } from "./dom.js";
import { markSign } from "./marks.js";

/** A list starts with this many rows, and grows by the second number when the reader asks. */
const FIRST_ROWS = 20;
const MORE_ROWS = 200;

const collator = new Intl.Collator("en", { numeric: true });

/** @type {(table: PageTable, column: number) => string | undefined} */
const columnKind = (table, column) => (column < table.wordColumns ? undefined : "figure");

/** @type {(row: PageRow) => HTMLElement} */
function rowHeading({ cells: [label], link, faults, bar }) {
  const topic = link && "topic" in link ? link.topic : undefined;
  const target = topic === undefined ? link : { worst: 1, topic };
  const practice = { class: "practise", href: addressOf({ practice: "all", topic }) };
  return html(
    "th",
    { scope: "row" },
    html(
      "div",
      { class: "label" },
      target ? html("a", { href: addressOf(target) }, label) : html("span", {}, label),
      faults && html("span", { class: "faulty" }, markSign("fault"), faults),
      topic && html("a", { ...practice, "aria-label": `Practice: ${label}` }, "Practice"),
    ),
    bar !== null && html("span", { class: "bar", style: `width:${100 * bar}%` }),
  );
}

/** @type {(table: PageTable, row: PageRow) => HTMLElement} */
function rowLine(table, row) {
  const cells = row.cells.slice(1).map((cell, at) => html("td", { class: columnKind(table, at + 1) }, cell));
  return html("tr", {}, rowHeading(row), ...cells);
}

/** @type {(table: PageTable, column: number, content: Node | string) => HTMLElement} */
const columnHeading = (table, column, content) =>
  html("th", { scope: "col", class: columnKind(table, column) }, content);

/** A table that is too wide scrolls sideways, and says so. @type {(heads: HTMLElement[], body: HTMLElement) => HTMLElement} */
function scrollingTable(heads, body) {
  const table = html("table", {}, heads.length > 0 && html("thead", {}, html("tr", {}, ...heads)), body);
  const scroller = html("div", { class: "scroller" }, table);
  const hint = html("p", { class: "faint more-columns", hidden: true }, "Scroll sideways for more →");
  const observer = new ResizeObserver(() => {
    // A table keeps its hint while it is out of sight, so that the page has the same height on its return.
    if (scroller.clientWidth === 0) return;
    hint.hidden = scroller.scrollWidth <= scroller.clientWidth;
    scroller.tabIndex = hint.hidden ? -1 : 0;
  });
  observer.observe(scroller);
  observer.observe(table);
  return html("div", { class: "table" }, hint, scroller);
}

/** @type {(table: PageTable) => HTMLElement} */
export const tableOf = (table) =>
  scrollingTable(
    table.head.map((name, column) => columnHeading(table, column, name)),
    html("tbody", {}, ...table.rows.map((row) => rowLine(table, row))),
  );

/** Cells without a value come last in either direction. @type {(table: PageTable, column: number, direction: number) => PageRow[]} */
function sortedRows(table, column, direction) {
  const isFigure = column >= table.wordColumns;
  /** @type {(row: PageRow) => number} */
  const figure = (row) => Number.parseFloat(row.cells[column].replaceAll(",", "").replace("−", "-"));
  /** @type {(row: PageRow) => boolean} */
  const isBlank = (row) => (isFigure ? Number.isNaN(figure(row)) : row.cells[column] === "");
  /** @type {(a: PageRow, b: PageRow) => number} */
  const compare = (a, b) =>
    isFigure ? figure(a) - figure(b) : collator.compare(a.cells[column], b.cells[column]);
  const filled = table.rows.filter((row) => !isBlank(row));
  return [...filled.sort((a, b) => direction * compare(a, b)), ...table.rows.filter(isBlank)];
}

/** Without capitals and accents, which a search ignores. @type {(text: string) => string} */
const searchable = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {(table: PageTable) => HTMLElement[]} */
function listParts(table) {
  const texts = new Map(table.rows.map((row) => [row, searchable([...row.cells, row.faults].join(" "))]));
  let rows = table.rows;
  let mostShown = FIRST_ROWS;

  function drawRows() {
    const words = searchable(search.value).split(" ");
    const found = rows.filter((row) => words.every((word) => texts.get(row)?.includes(word)));
    const shown = found.slice(0, mostShown).map((row) => rowLine(table, row));
    fill(body, shown);
    count.textContent = found.length === 0 ? "Nothing found" : `${shown.length} of ${found.length} shown`;
    more.hidden = found.length <= mostShown;
  }

  /** @type {(column: number) => void} */
  function sortBy(column) {
    const isAscending = heads[column].getAttribute("aria-sort") !== "ascending";
    for (const head of heads) head.removeAttribute("aria-sort");
    heads[column].setAttribute("aria-sort", isAscending ? "ascending" : "descending");
    rows = sortedRows(table, column, isAscending ? 1 : -1);
    drawRows();
  }

  function showMore() {
    mostShown += MORE_ROWS;
    drawRows();
  }

  const field = { type: "search", placeholder: "Search", "aria-label": `Search: ${table.title}` };
  const search = /** @type {HTMLInputElement} */ (html("input", { ...field, input: drawRows }));
  const heads = table.head.map((name, column) =>
    columnHeading(table, column, button({ title: "Sort", click: () => sortBy(column) }, name)),
  );
  const body = html("tbody");
  const count = html("span", { class: "faint", role: "status" });
  const more = button({ click: showMore }, "Show more");
  drawRows();
  return [search, scrollingTable(heads, body), html("p", { class: "list-end" }, count, more)];
}

/** @type {(table: PageTable) => HTMLElement} */
export const tableCard = (table) =>
  html(
    "section",
    { class: table.isList ? "card list" : "card" },
    html("h2", {}, table.title),
    ...(table.isList ? listParts(table) : [tableOf(table)]),
    table.note && html("p", { class: "faint" }, table.note),
  );
