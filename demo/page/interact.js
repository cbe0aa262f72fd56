/** Asking the bot for something, and filling in the form that it may answer with. */

import { act } from "./connection.js";
import { fillIn } from "./dialogs.js";

const ANSWER_MS = 5000;
let lastAsked = -ANSWER_MS;

/** Whether a message that arrives now is likely the answer to the viewer. */
export function awaitsAnswer() {
  return performance.now() - lastAsked < ANSWER_MS;
}

/**
 * @param {Parameters<typeof act>[0]} action
 * @returns {Promise<boolean>} Whether it reached the bot.
 */
export async function interact(action) {
  lastAsked = performance.now();
  const answer = await act(action);
  lastAsked = performance.now();
  const form = answer?.form;
  const texts = form && (await fillIn(form));
  if (texts) await interact({ type: "submit", id: form.custom_id, message: action.message, texts });
  return answer !== null;
}
