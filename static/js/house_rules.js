// Comforts for the house rules page. Every form works without them.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const controls = (row) => all("input, select", row);
const filled = (control) => (control.type === "checkbox" ? control.checked : control.value !== "");

// The page holds every row that a list may have. Empty ones wait until they are asked for.
for (const list of all("[data-rows]")) {
  const rows = () => all(":scope > .row", list);
  const add = list.querySelector(":scope > [data-add-row]");
  const offer = () => (add.hidden = rows().every((row) => !row.hidden));
  rows().forEach((row, index) => {
    row.hidden = index >= Number(list.dataset.rows) && !controls(row).some(filled);
    const remove = row.querySelector(":scope > [data-remove-row]");
    remove.hidden = false;
    remove.addEventListener("click", () => {
      for (const control of controls(row)) {
        if (control.type === "checkbox") control.checked = false;
        else control.value = "";
      }
      row.hidden = true;
      // To the end, so that the next row to be added comes after the others.
      add.before(row);
      offer();
      add.focus();
      list.dispatchEvent(new Event("input", { bubbles: true }));
    });
  });
  add.addEventListener("click", () => {
    const row = rows().find((one) => one.hidden);
    row.hidden = false;
    offer();
    controls(row)[0].focus();
  });
  offer();
}

// data-when="kind=roll talent" shows a field only for those answers to another.
for (const part of all("[data-when]")) {
  const [path, answers] = part.dataset.when.split("=");
  const control = document.getElementById(`rule.${path}`);
  const show = () => (part.hidden = !answers.split(" ").includes(control.value));
  control.addEventListener("change", show);
  show();
}

for (const box of all("[data-filter]")) {
  box.parentElement.hidden = false;
  box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  box.addEventListener("input", (event) => {
    event.stopPropagation();
    const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const item of all("[data-item]")) {
      const heading = item.closest("fieldset")?.querySelector("legend").textContent ?? "";
      const text = `${heading} ${(item.querySelector("label") ?? item).textContent}`.toLowerCase();
      item.hidden = !words.every((word) => text.includes(word));
    }
    for (const group of all("[data-group]")) {
      group.hidden = !group.querySelector("[data-item]:not([hidden])");
      if (words.length) group.open = true;
    }
    document.querySelector("[data-no-match]").hidden = all("[data-item]").some((item) => !item.hidden);
  });
}

// For a whole group, or as much of it as the filter shows.
for (const button of all("[data-tick-all]")) {
  const boxes = () => all("[data-item]:not([hidden]) input", button.parentElement);
  const ticked = () => boxes().every((box) => box.checked);
  const relabel = () => (button.firstChild.data = ticked() ? "Allow all" : "Ban all");
  button.hidden = boxes().length < 3;
  button.addEventListener("click", () => {
    const wanted = !ticked();
    for (const box of boxes()) box.checked = wanted;
    button.dispatchEvent(new Event("input", { bubbles: true }));
  });
  button.parentElement.addEventListener("input", relabel);
  document.querySelector("[data-filter]").addEventListener("input", relabel);
  relabel();
}

for (const button of all("[data-confirm]")) {
  button.addEventListener("click", (event) => confirm(button.dataset.confirm) || event.preventDefault());
}

// What is typed reaches the draft only when its form is sent.
for (const form of all("[data-guarded]")) {
  let unsent = false;
  form.addEventListener("input", () => {
    unsent = true;
    const status = form.querySelector("[data-draft-status]");
    if (status) status.textContent = "Unsaved changes";
  });
  form.addEventListener("submit", () => (unsent = false));
  form.querySelector("[data-leave]")?.addEventListener("click", () => (unsent = false));
  addEventListener("beforeunload", (event) => unsent && event.preventDefault());
}
