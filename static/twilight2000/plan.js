// A plan is followed over several terms, so its dialog opens again at the goal last asked for.

const key = `goal ${document.getElementById("editor").dataset.url}`;

document.addEventListener("htmx:afterRequest", () => {
  const goal = document.getElementById("goal");
  if (goal) sessionStorage.setItem(key, goal.value);
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const goal = sessionStorage.getItem(key);
  const opening = detail.path.endsWith("/dialog/plan_life") && !detail.elt.matches("form");
  if (goal && opening) detail.parameters.goal = goal;
});
