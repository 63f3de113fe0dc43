// The solver of a site: the whole program as WebAssembly, in the worker of wasm/solver-worker.js.

/** @import { Progress, Solver } from "./questions.js" */
/** @typedef {{ progress?: Progress, status: number, body: string, isBroken?: boolean }} WorkerMessage */

import { rectangle } from "../game/boards.js";
import { Failure } from "./questions.js";

/** A solve stops only with its worker, which loses all that it has solved. So one that is nearly done may end. */
const GRACE_MILLISECONDS = 200;

/** @returns {Promise<Worker>} */
function startWorker() {
  const worker = new Worker("solver-worker.js");
  return new Promise((resolve, reject) => {
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
      if (event instanceof MessageEvent && !event.data.isBroken) return resolve(worker);
      worker.terminate();
      reject(new Failure("unreachable", "the solver could not be loaded"));
    };
  });
}

/** @returns {Solver} */
export function workerSolver() {
  /** @type {Worker | null} */
  let idle = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @type {Solver["ask"]} */
  async function askNow(question, signal, report) {
    signal.throwIfAborted();
    const worker = (idle ??= await startWorker());
    signal.throwIfAborted();
    /** @type {WorkerMessage} */
    const { status, body, isBroken } = await new Promise((resolve) => {
      worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => (data.progress ? report(data.progress) : resolve(data));
      const giveUp = () => resolve({ status: 503, body: "", isBroken: true });
      signal.addEventListener("abort", () => setTimeout(giveUp, GRACE_MILLISECONDS));
      worker.postMessage(question);
    });
    if (isBroken) {
      worker.terminate();
      idle = null;
    }
    if (status !== 200) throw Failure.ofStatus(status, body);
    return JSON.parse(body);
  }

  return {
    box: rectangle(13, 13),
    isWhole: true,
    ask(question, signal, report) {
      const reply = queue.then(() => askNow(question, signal, report));
      queue = reply.catch(() => {});
      return reply;
    },
  };
}
