// Leaving the page, and coming back to it, without losing a change.

import { editor, hasUnsaved, isSaving, onceSaved, outbox, refresh } from "./saving.js";

// The next page, or a PDF, must show what was just typed.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target], [href^='#'])");
  if (!link || !isSaving() || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // The reply may morph this very element into another link.
  const { href } = link;
  onceSaved(() => location.assign(href));
});

// So must the revision that goes to the GM.
editor.addEventListener("submit", (event) => {
  if (!isSaving()) return;
  event.preventDefault();
  event.stopPropagation();
  onceSaved(() => event.target.requestSubmit(event.submitter));
});

addEventListener("beforeunload", (event) => {
  if (!hasUnsaved()) return;
  outbox.flush();
  event.preventDefault();
});

// A phone may close a hidden tab without warning. A tab that comes back may be out of date.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || outbox.items.length) outbox.flush();
  else refresh();
});
addEventListener("online", () => outbox.flush());
