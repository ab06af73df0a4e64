// Asks bgtool, which knows all the rules. The page only shows what it is told.

/** @import { Replies, Requests } from "../model.js" */

/** The status of a refusal because the file has changed on disk, and of one because another tab has changed it. */
export const CHANGED_ON_DISK = 409;
export const CHANGED_IN_A_TAB = 412;

const GONE = "bgtool is not answering. Start it again with `bgtool open`; all that was saved is in its file.";

/** A request that bgtool has turned down, or that has not reached it. Its message is for the reader. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status It is 0 if there was no answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @type {<Name extends keyof Requests>(name: Name, request: Requests[Name]) => Promise<Replies[Name]>} */
export async function ask(name, request) {
  const headers = { "Content-Type": "application/json" };
  let response;
  let text;
  try {
    response = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(request) });
    text = await response.text();
  } catch {
    throw new Refusal(GONE, 0);
  }
  if (!response.ok) throw new Refusal(text, response.status);
  return JSON.parse(text);
}

/** The reason for a failure, as a sentence. @type {(error: unknown) => string} */
export function reasonOf(error) {
  if (!(error instanceof Refusal)) throw error;
  const text = error.message.charAt(0).toUpperCase() + error.message.slice(1);
  return text.endsWith(".") ? text : `${text}.`;
}

/** Of several requests for the same thing, only the answer to the last one counts. */
export class Latest {
  #count = 0;

  /** Makes every answer that is still on its way count for nothing. */
  cancel() {
    this.#count += 1;
  }

  /** It gives nothing if another request has been made since. @type {<T>(request: Promise<T>) => Promise<T | undefined>} */
  only = async (request) => {
    this.cancel();
    const count = this.#count;
    try {
      const answer = await request;
      return count === this.#count ? answer : undefined;
    } catch (error) {
      if (count === this.#count) throw error;
      return undefined;
    }
  };
}
