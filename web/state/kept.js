// What the browser keeps for the page. docs/reference/page.md has the formats.

const KEPT_VERSION = 1;

/**
 * Where the browser refuses storage, or a later release has written there, a change lasts until the page is left.
 * @template {object} Content
 */
export class Kept {
  /** @type {Content} */
  #content;
  /** @type {Content} */
  #saved;
  /** The changes that the browser has not taken. @type {((content: Content) => Partial<Content>)[]} */
  #unsaved = [];
  #storage;
  #key;

  /** @param {"localStorage" | "sessionStorage"} storage @param {string} key @param {Content} empty */
  constructor(storage, key, empty) {
    this.#storage = storage;
    this.#key = key;
    this.#content = this.#saved = empty;
    this.#save();
  }

  get content() {
    return this.#content;
  }

  get isSaved() {
    return this.#unsaved.length === 0;
  }

  /** @param {(content: Content) => Partial<Content>} change It may be called more than once. */
  update(change) {
    this.#unsaved.push(change);
    this.#save();
  }

  retry() {
    if (!this.isSaved) this.#save();
  }

  /** It starts from what is stored now, as another tab may have added to that. */
  #save() {
    const { version = KEPT_VERSION, ...stored } = this.#attempt((storage) => JSON.parse(storage.getItem(this.#key) ?? "{}")) ?? {};
    this.#content = { ...this.#saved, ...(version === KEPT_VERSION && stored) };
    for (const change of this.#unsaved) this.#content = { ...this.#content, ...change(this.#content) };
    if (version !== KEPT_VERSION) return;
    this.#attempt((storage) => {
      storage.setItem(this.#key, JSON.stringify({ version, ...this.#content }));
      this.#saved = this.#content;
      this.#unsaved = [];
    });
  }

  /** @param {(storage: Storage) => any} use */
  #attempt(use) {
    try {
      return use(window[this.#storage]);
    } catch {
      return null;
    }
  }
}
