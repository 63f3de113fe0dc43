// The solver of `chomp serve`.

/** @import { Solver } from "./questions.js" */

import { rectangle } from "../game/boards.js";
import { Failure } from "./questions.js";
import { unlessSilent } from "./silence.js";

const POLL_MILLISECONDS = 250;

/** @param {string} url @param {AbortSignal} signal */
async function getJson(url, signal) {
  const response = await fetch(url, { signal });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw Failure.ofStatus(response.status, error);
}

/** To abort a request closes its connection, which stops its solve. @returns {Solver} */
export const serverSolver = () => ({
  box: rectangle(13, 13),
  isWhole: true,
  async ask(question, signal, report) {
    const job = Math.random().toString(36).slice(2);
    let isPending = true;
    /** @param {() => void} hear */
    async function watch(hear) {
      if (isPending) await getJson(`api/progress?job=${job}`, signal).then(report).then(hear, () => {});
      if (isPending) setTimeout(watch, POLL_MILLISECONDS, hear);
    }
    return unlessSilent((hear) => {
      setTimeout(watch, POLL_MILLISECONDS, hear);
      return getJson(`api/${question}&job=${job}`, signal);
    }).finally(() => (isPending = false));
  },
});
