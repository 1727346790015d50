// Comments on one line. A single form moves to whichever line is tapped: with a form for each line,
// Chromium spends seconds on them before the page is usable.

import { draftFor } from "./forms.js";

const form = document.getElementById("remark");
const { place, text } = form.elements;
const marks = [...document.querySelectorAll("button.remark")];
// Each line has its own draft, since drafts are kept under the field's id.
const fieldId = (mark) => `${mark.parentElement.id}-comment`;
const hasDraft = (mark) => Boolean(draftFor(fieldId(mark)));
let openMark;

function close() {
  form.hidden = true;
  openMark?.setAttribute("aria-expanded", "false");
  openMark?.classList.toggle("unsent", hasDraft(openMark));
  openMark = undefined;
}

function open(mark) {
  close();
  openMark = mark;
  mark.setAttribute("aria-expanded", "true");
  place.value = mark.parentElement.id;
  text.id = fieldId(mark);
  text.value = draftFor(text.id) ?? "";
  text.setAttribute("aria-label", `Your comment on ${mark.dataset.label}`);
  mark.after(form);
  form.hidden = false;
}

document.addEventListener("click", ({ target }) => {
  if (!marks.includes(target)) return;
  if (target === openMark) return close();
  open(target);
  text.focus();
});

form.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  openMark.focus();
  close();
});

const unsent = marks.filter(hasDraft);
for (const mark of unsent) mark.classList.add("unsent");
if (unsent.length) open(unsent[0]);
