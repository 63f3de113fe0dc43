// The solver of a site: the whole program as WebAssembly, in the worker of wasm/solver-worker.js.

/** @import { Progress, Solver } from "./questions.js" */
/** @typedef {{ progress?: Progress, status: number, body: string, isBroken?: boolean }} WorkerMessage */

import { rectangle } from "../game/boards.js";
import { Failure } from "./questions.js";
import { unlessSilent } from "./silence.js";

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
  /** It goes on loading after a question has given up on it. @type {Promise<Worker> | null} */
  let loading = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  const loaded = () =>
    (loading ??= startWorker().catch((failure) => {
      loading = null;
      throw failure;
    }));

  /** @type {Solver["ask"]} */
  async function askNow(question, signal, report) {
    signal.throwIfAborted();
    const worker = await loaded();
    signal.throwIfAborted();
    /** @type {WorkerMessage} */
    const { status, body, isBroken } = await new Promise((resolve) => {
      worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => (data.progress ? report(data.progress) : resolve(data));
      const giveUp = () => resolve({ status: 503, body: "", isBroken: true });
      worker.onerror = giveUp;
      signal.addEventListener("abort", () => setTimeout(giveUp, GRACE_MILLISECONDS));
      worker.postMessage(question);
    });
    if (isBroken) {
      worker.terminate();
      loading = null;
    }
    if (status !== 200) throw Failure.ofStatus(status, body);
    return JSON.parse(body);
  }

  return {
    box: rectangle(13, 13),
    isWhole: true,
    async ask(question, signal, report) {
      await unlessSilent(loaded);
      const reply = queue.then(() => askNow(question, signal, report));
      queue = reply.catch(() => {});
      return reply;
    },
  };
}
