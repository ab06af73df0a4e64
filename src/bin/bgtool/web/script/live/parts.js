// The controls that several views of the live board have.

/** @import { Attributes, Child } from "../dom.js" */
/** @import { ActionButton } from "../model.js" */
import { viewLink } from "../address.js";
import { button, fill, html } from "../dom.js";
import { reasonOf } from "./server.js";

export const LEVELS = ["quick", "normal", "deep", "best"].map((level) => [level, level]);

export const homeLink = () => viewLink("home", "Home", { home: 1 });

/** @type {(attributes: Attributes) => HTMLInputElement} */
export const field = (attributes) =>
  /** @type {HTMLInputElement} */ (
    html("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false, ...attributes })
  );

/** @type {(words: string, control: HTMLElement) => HTMLElement} */
export const labelled = (words, control) => html("label", {}, html("span", {}, words), control);

/** @type {(...children: Child[]) => HTMLElement} */
export const buttonRow = (...children) => html("div", { class: "buttons" }, ...children);

/** A form that is handled in the page. @type {(attributes: Attributes, submit: () => void, ...children: Child[]) => HTMLElement} */
export function form(attributes, submit, ...children) {
  const element = html("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @type {(id: string, words: string) => HTMLElement} */
export const submitButton = (id, words) => html("button", { id, type: "submit", class: "primary" }, words);

/** Resignations are seldom needed, so they are folded away. @type {(actions: ActionButton[], act: (text: string) => void) => Child[]} */
export function actionButtons(actions, act) {
  /** @type {(action: ActionButton) => HTMLElement} */
  const control = ({ label, text }) => button({ "data-action": text, click: () => act(text) }, label);
  const resignations = actions.filter(({ isResignation }) => isResignation);
  return [
    buttonRow(...actions.filter(({ isResignation }) => !isResignation).map(control)),
    resignations.length > 0 &&
      html("details", {}, html("summary", {}, "Resign"), buttonRow(...resignations.map(control))),
  ];
}

/** A line that says what has gone wrong. */
export class Complaint {
  element = html("p", { id: "complaint", class: "summary blunder", role: "alert" });

  /** @param {Child[]} children */
  show(...children) {
    fill(this.element, children);
  }

  /** Does `work`, and says why if bgtool refuses it. @type {(work: () => Promise<void>) => Promise<void>} */
  attempt = async (work) => {
    this.show();
    try {
      await work();
    } catch (error) {
      this.show(reasonOf(error));
    }
  };
}

/** Has the browser save a page among its downloads. @type {(name: string, markup: string) => void} */
export function download(name, markup) {
  const href = URL.createObjectURL(new Blob([markup], { type: "text/html" }));
  html("a", { href, download: name }).click();
}

/** On a touch screen, a field that takes the focus would cover the board with a keyboard. @type {(control: HTMLElement) => void} */
export function focusForTyping(control) {
  if (matchMedia("(pointer: fine)").matches) control.focus({ preventScroll: true });
}
