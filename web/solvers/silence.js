// A solver that gives no sign of life has failed, though it may never say so.

import { Failure } from "./questions.js";

const SILENCE_MILLISECONDS = 5000;

/** @template Value @param {(hear: () => void) => Promise<Value>} work It calls `hear` at each sign of life. @returns {Promise<Value>} */
export function unlessSilent(work) {
  return new Promise((resolve, reject) => {
    let timer = 0;
    function hear() {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new Failure("unreachable", "the solver is silent")), SILENCE_MILLISECONDS);
    }
    hear();
    work(hear).then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
