/**
 * Moves, with undo and redo.
 * @template Choice
 */
export class History {
  /** @type {Choice[]} */
  all = [];
  /** How many of them are played. */
  at = 0;

  get played() {
    return this.all.slice(0, this.at);
  }

  /** Forgets what was undone, unless this is that move again. @param {Choice} move */
  play(move) {
    if (String(this.all[this.at]) !== String(move)) this.all = [...this.played, move];
    ++this.at;
  }

  /** @param {number} at */
  goTo(at) {
    this.at = Math.max(0, Math.min(at, this.all.length));
  }
}
