// Dialogs whose answers become one edit. htmx refetches the form as they change, for its prices.

import { morph } from "./morph.js";
import { toast } from "./notices.js";
import { editor, onceSaved, save } from "./saving.js";

const dialog = document.getElementById("dialog");
let opener;
// Whether the dialog shows the effect of its answers as they now stand.
let previewed;

async function open(button) {
  if (!dialog.open) opener = button;
  await htmx.ajax("GET", `${editor.dataset.url}dialog/${button.dataset.dialog}`, { source: dialog, target: dialog }).catch(() => {});
  if (!dialog.firstElementChild) return;
  toast("");
  previewed = true;
  dialog.showModal();
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("input:not([type='hidden']), select, #confirm"))?.focus();
}

// One dialog may lead to another.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-dialog]");
  if (!button) return;
  toast("One moment…");
  onceSaved(() => open(button));
});

const answered = (answers) => JSON.stringify([...answers].sort());
dialog.addEventListener("input", () => (previewed = false));

// Whatever has been answered stays as it is, even if this reply is from before the last keystroke.
dialog.addEventListener("htmx:afterRequest", ({ target: form, detail }) => {
  if (!form.matches("form") || !detail.successful) return;
  const sent = detail.requestConfig.formData;
  const current = new FormData(form);
  const outrun = (node) => node.matches("input, select") && sent.get(node.name) !== current.get(node.name);
  morph(form, detail.xhr.responseText, (node) => outrun(node) || node.matches("input[list]"));
  previewed = answered(sent) === answered(current);
});

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (!form.dataset.act) return;
  // What a preview has worked out is saved as it was shown.
  const shown = previewed && form.querySelector("[data-previewed]")?.dataset.previewed;
  save({ edit: shown ? JSON.parse(shown) : [["act", form.dataset.act, Object.fromEntries(new FormData(form))]] });
  dialog.close();
});

dialog.addEventListener("click", ({ target }) => {
  if (target.closest("[data-close], [data-edit]")) dialog.close();
});

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  dialog.replaceChildren();
  opener?.focus({ preventScroll: true });
});
