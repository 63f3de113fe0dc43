// Runs the solver for web/solvers/worker.js. Its first message says whether the solver has loaded.

/** @typedef {(task: string, fraction: number) => void} OnProgress */
/** @typedef {{ answer: (command: string, pairs: string[][], report: OnProgress) => { status: number, body: string } }} SolverModule */

importScripts("solver.js");

/** @type {Promise<SolverModule>} */
const loading = Reflect.get(self, "loadSolver")();
loading.then(
  () => postMessage({}),
  () => {
    // Emscripten also rejects a promise of its own, which nobody can catch.
    addEventListener("unhandledrejection", (event) => event.preventDefault());
    postMessage({ isBroken: true });
  },
);

onmessage = async (/** @type {MessageEvent<string>} */ { data: question }) => {
  const [command, query] = question.split("?");
  try {
    postMessage((await loading).answer(command, [...new URLSearchParams(query)], (task, fraction) => postMessage({ progress: { task, fraction } })));
  } catch (error) {
    // A browser that has no more memory or stack to give is a limit. Anything else is no answer at all.
    postMessage({ status: /memory|OOM|stack|recursion/i.test(String(error)) ? 422 : 500, body: String(error), isBroken: true });
  }
};
