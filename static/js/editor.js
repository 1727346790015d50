// The editor's controls, turned into edits. No rule is known here: the server works out the rest.

import "./dialogs.js";
import "./explanations.js";
import "./grid.js";
import "./navigation.js";
import "./picker.js";
import { toast } from "./notices.js";
import { csrfHeader } from "./outbox.js";
import { abandonUnfinished, editor, holdUnfinished, outbox, report, save, waitFor } from "./saving.js";

const DOUBLE_TAP_TIME = 500;
const CONTROL = "[data-path], :is(input, select)[data-act]";

function saveControl(control) {
  const typing = !control.matches("select, [type='checkbox']");
  const shown = control.type === "checkbox" ? control.checked : control.value;
  const { path, act, with: known } = control.dataset;
  const op = act ? ["act", act, { ...JSON.parse(known), value: shown }] : ["put", path, shown];
  save({ edit: [op], field: control.id, shown, typing });
}

editor.addEventListener("input", ({ target }) => {
  if (!target.matches(CONTROL)) return;
  // A number with a placeholder may be left empty.
  const unfinished = target.value === "" && (!target.placeholder || target.validity.badInput);
  if (target.type === "number" && unfinished) holdUnfinished(target.id);
  else saveControl(target);
});

editor.addEventListener("focusout", ({ target }) => {
  if (!target.matches(CONTROL)) return;
  abandonUnfinished(target.id);
  outbox.flush();
});

function step(input, by) {
  const next = Number(input.value) + by;
  if (by < 0 ? next < Number(input.min) : next > Number(input.max)) return;
  input.value = next;
  // In a dialog, nothing is saved until it is confirmed. An action is told the number itself.
  if (!input.dataset.path) return input.dispatchEvent(new Event("input", { bubbles: true }));
  // By how much, not to what: an edit still on its way may be about to move this number.
  save({ edit: [["step", input.dataset.path, by]], field: input.id, shown: input.value });
}

editor.addEventListener("keydown", (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || !event.target.matches(".stepper input")) return;
  event.preventDefault();
  step(event.target, by);
});

// The second tap of a double tap lands on whatever has slid under the finger.
let lastTap = { timeStamp: -Infinity };
function isDoubleTap(tap) {
  const near = Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < 12;
  const soon = tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_TIME;
  lastTap = tap;
  return tap.detail > 0 && near && soon;
}

function onClick(event) {
  const button = event.target.closest("button");
  if (!button) return;
  const { edit, command, pending, step: by } = button.dataset;
  if (by) step(button.parentElement.querySelector("input"), Number(by));
  if (command) save({ command });
  if (!edit || isDoubleTap(event)) return;
  if (pending) toast(pending);
  // Asking again while the first is on its way must not buy the same thing twice.
  const ops = JSON.parse(edit);
  if (!outbox.items.some((item) => JSON.stringify(item.edit) === JSON.stringify(ops))) save({ edit: ops });
}
editor.addEventListener("click", onClick);
for (const id of ["dialog", "toast"]) document.getElementById(id).addEventListener("click", onClick);

// In a text field, the browser's own undo is the one that is wanted.
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  if (event.target.matches("textarea, [type='search']:not(:placeholder-shown), input:not([type]), dialog *")) return;
  event.preventDefault();
  save({ command: key === "y" || event.shiftKey ? "redo" : "undo" });
});

// A new step, such as the next term of a life, may begin above what is in view.
let arrived = editor.querySelector("[data-arrives]")?.id;
editor.addEventListener("saved", () => {
  const step = editor.querySelector("[data-arrives]");
  if (step && step.id !== arrived) step.scrollIntoView({ block: "start" });
  arrived = step?.id;
});

async function uploadPortrait(picture) {
  const body = new FormData();
  body.append("picture", picture);
  toast("Uploading the portrait…");
  try {
    const reply = await fetch(`${editor.dataset.url}portrait`, { method: "POST", headers: csrfHeader(), body });
    const { portrait, message } = await reply.json();
    if (portrait) save({ edit: [["put", "profile.portrait", portrait]] });
    else report(message);
  } catch {
    report("The portrait did not arrive. Check the connection, and that you are logged in.");
  }
}

editor.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-upload]") || !target.files.length) return;
  waitFor(uploadPortrait(target.files[0]));
  target.value = "";
});

document.addEventListener("htmx:sendError", () => toast("That could not be fetched: the connection has dropped."));
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  toast(xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") || xhr.status === 422
    ? xhr.responseText
    : "That could not be fetched. Check that you are logged in.");
});
