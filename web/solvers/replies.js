// The solver's replies, for views that cannot wait. A view asks as it draws, and is drawn again when the reply is there.

/** @import { Progress, Question, Solver } from "./questions.js" */
/** @template Value @typedef {{ value?: Value, failure?: Failure }} Answer It has neither until the solver replies. */
/** @typedef {Answer<any> & { stop: AbortController, done: Promise<void>, progress?: Progress, isAwaited?: boolean }} Job */

import { Failure } from "./questions.js";

const MOST_REPLIES_KEPT = 200;
/** A quicker reply shows no progress. */
const PATIENCE_MILLISECONDS = 300;

/** @param {Job} job */
const isRunning = (job) => !job.value && !job.failure;

export class Replies {
  /** @type {Map<string, Job>} */
  #jobs = new Map();
  /** The questions of the drawing under way. @type {Set<string>} */
  #asked = new Set();
  #solver;
  #onNews;

  /** @param {Solver} solver @param {() => void} onNews */
  constructor(solver, onNews) {
    this.#solver = solver;
    this.#onNews = onNews;
  }

  /** @template Value @param {Question<Value>} question @returns {Answer<Value>} */
  to(question) {
    this.#asked.add(question);
    return this.#job(question);
  }

  /** For what a button does. It throws the Failure. @template Value @param {Question<Value>} question @returns {Promise<Value>} */
  async fetch(question) {
    if (this.#jobs.get(question)?.failure) this.#jobs.delete(question);
    const job = this.#job(question);
    job.isAwaited = true;
    await job.done;
    if (job.failure) throw job.failure;
    return job.value;
  }

  /** After a drawing: stops the work that it did not ask for. */
  dropUnasked() {
    for (const [question, job] of this.#jobs) {
      if (this.#asked.has(question) || (job.isAwaited && isRunning(job))) continue;
      // What is unknown for lack of time may be known on another try.
      const isWhole = job.value && (job.value.moves !== null || question.includes("no-moves"));
      if (isWhole && this.#jobs.size <= MOST_REPLIES_KEPT) continue;
      job.stop.abort();
      this.#jobs.delete(question);
    }
    this.#asked.clear();
  }

  /** That of the first job which keeps the player waiting. */
  get progress() {
    return [...this.#jobs.values()].find((job) => isRunning(job) && job.progress)?.progress;
  }

  /** @param {boolean} onlyAwaited Whether to spare what the views ask for. */
  cancel(onlyAwaited = false) {
    for (const job of this.#jobs.values()) {
      if (isRunning(job) && (job.isAwaited || !onlyAwaited)) job.stop.abort();
    }
  }

  retry() {
    for (const [question, job] of this.#jobs) {
      if (!job.failure) continue;
      job.stop.abort();
      this.#jobs.delete(question);
    }
    this.#onNews();
  }

  /** @param {string} question */
  #job(question) {
    const job = this.#jobs.get(question) ?? this.#start(question);
    this.#jobs.set(question, job);
    return job;
  }

  /** @param {string} question */
  #start(question) {
    const stop = new AbortController();
    /** @param {Partial<Job>} news */
    const tell = (news) => {
      if (!isRunning(job)) return;
      Object.assign(job, news);
      this.#onNews();
    };
    const cancelled = new Promise((_, reject) => (stop.signal.onabort = () => reject(new Failure("cancelled"))));
    const reply = this.#solver.ask(question, stop.signal, (progress) => job.progress && tell({ progress }));
    const done = Promise.race([cancelled, reply]).then(
      (value) => tell({ value }),
      (error) => tell({ failure: error instanceof Failure ? error : new Failure("unreachable", String(error)) }),
    );
    /** @type {Job} */
    const job = { stop, done };
    setTimeout(() => tell({ progress: { task: "", fraction: 0 } }), PATIENCE_MILLISECONDS);
    return job;
  }
}
