// The changes that the server has not yet acknowledged. They go one at a time, in order, and
// are kept in sessionStorage until then, so that a reload or a log-in does not lose them.

const TYPING_PAUSE = 500;
const TIME_LIMIT = 15000;
const RETRY_DELAYS = [500, 1000, 2000, 5000];
const LOCKED_OUT = [401, 403, 404];
// Browsers refuse to keep a larger request alive past the page.
const KEEPALIVE_LIMIT = 15000;

export function csrfHeader() {
  return { "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "" };
}

// A proxy's own error page has none.
function messageIn(text) {
  try {
    return JSON.parse(text).message;
  } catch {
    return undefined;
  }
}

export class Outbox {
  #url;
  #listener;
  // New for each page, since a duplicated tab copies sessionStorage.
  #tab = crypto.getRandomValues(new Uint32Array(3)).reduce((id, n) => id + n.toString(36), "");
  #sequence = 0;
  #timer;
  #failures = 0;
  #busy = false;
  #onceEmpty = null;
  items;
  // Why the first item cannot be saved: null, or { kind: "offline" | "locked out" | "conflict" }.
  blocked = null;

  // The listener has: context(), saved(item, html), refused(item, message) and changed().
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    try {
      this.items = JSON.parse(sessionStorage.getItem(url)) ?? [];
    } catch {
      this.items = [];
    }
    // After a reload it is the same tab, which must not conflict with its own leftovers.
    const last = this.items.at(-1);
    if (last && performance.getEntriesByType("navigation")[0]?.type === "reload") {
      [this.#tab, this.#sequence] = [last.tab, last.sequence];
    }
  }

  // An item has `base`, and an `edit` or a `command`. One from a control has its `field` and the
  // value `shown`. Only typing in one field is merged, and only until it has first been sent.
  add(item) {
    const last = this.items.at(-1);
    if (item.typing && last?.typing && last.field === item.field && !last.sent) {
      Object.assign(last, item, { base: last.base });
    } else {
      this.items.push({ ...item, tab: this.#tab, sequence: ++this.#sequence });
    }
    this.#store();
    if (this.blocked) return;
    const waitForMore = item.typing && this.items.length === 1;
    this.#sendAfter(waitForMore ? TYPING_PAUSE : 0);
  }

  flush() {
    if (this.blocked?.kind !== "conflict") this.#sendAfter(0);
  }

  // Only the latest wish counts, and it lapses if saving gets stuck.
  onceEmpty(action) {
    this.#onceEmpty = action;
    this.flush();
  }

  keepMine() {
    const [{ field }] = this.items;
    for (const [index, item] of this.items.entries()) {
      if (index === 0 || (field && item.field === field)) item.base = this.blocked.revision;
    }
    this.#resume();
  }

  dropMine() {
    const { field } = this.items.shift();
    this.items = this.items.filter((item) => !field || item.field !== field);
    this.#resume();
  }

  #resume() {
    this.blocked = null;
    this.#store();
    this.flush();
  }

  #sendAfter(delay) {
    clearTimeout(this.#timer);
    // At once rather than on a timer, which a page that is closing would never run.
    if (delay) this.#timer = setTimeout(() => this.#send(), delay);
    else this.#send();
  }

  async #send() {
    if (this.#busy) return;
    const [item] = this.items;
    if (!item) {
      const action = this.#onceEmpty;
      this.#onceEmpty = null;
      return action?.();
    }
    this.#busy = item.sent = true;
    this.#store();
    const { status, text } = await this.#post(item);
    this.#busy = false;

    this.blocked = this.#obstacle(status, text);
    if (this.blocked && !item.optional) {
      this.#onceEmpty = null;
      this.#store();
      const delay = RETRY_DELAYS[this.#failures++] ?? RETRY_DELAYS.at(-1);
      if (this.blocked.kind !== "conflict") this.#sendAfter(delay);
      return;
    }
    this.blocked = null;
    this.#failures = 0;
    this.items.shift();
    try {
      if (status === 200) this.#listener.saved(item, text);
      else if (!item.optional) this.#refuse(item, status, text);
    } finally {
      this.#store();
      this.#sendAfter(this.items.length === 1 && this.items[0].typing && !this.#onceEmpty ? TYPING_PAUSE : 0);
    }
  }

  async #post({ base, tab, sequence, command, edit, typing }) {
    const body = JSON.stringify({ ...this.#listener.context(), base, tab, sequence, command, edit, typing });
    try {
      const reply = await fetch(this.#url, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...csrfHeader() },
        body,
        keepalive: body.length < KEEPALIVE_LIMIT,
        signal: AbortSignal.timeout(TIME_LIMIT + body.length / 5),
      });
      const text = await reply.text();
      // Only our own server names a revision. A hotel's log-in page can answer 200 too.
      const ours = reply.status !== 200 || reply.headers.has("Dossier-Revision");
      return { status: ours ? reply.status : 0, text };
    } catch {
      return { status: 0 };
    }
  }

  #obstacle(status, text) {
    if (status === 409) return { kind: "conflict", ...JSON.parse(text) };
    if (LOCKED_OUT.includes(status)) return { kind: "locked out", status };
    if ([200, 400, 413, 422].includes(status)) return null;
    return { kind: "offline", status, message: status === 503 ? messageIn(text) : undefined };
  }

  #refuse(item, status, text) {
    this.#onceEmpty = null;
    this.#listener.refused(item, status === 422 ? JSON.parse(text).message : "That is far too long to save.");
  }

  #store() {
    try {
      if (this.items.length) sessionStorage.setItem(this.#url, JSON.stringify(this.items));
      else sessionStorage.removeItem(this.#url);
    } catch {
      // Storage is full or forbidden. The page still holds the changes, and warns before closing.
    }
    this.#listener.changed();
  }
}
