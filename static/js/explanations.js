// A tap on a value or a game term opens its explanation beside it.

const MARGIN = 12;
const page = document.querySelector("[data-url]");
const box = document.getElementById("explanation");
let wanted;

function placeBeside(anchor) {
  const { left, width, top, bottom } = anchor.getBoundingClientRect();
  const widest = document.documentElement.clientWidth - box.offsetWidth - MARGIN;
  const fitsBelow = bottom + box.offsetHeight + 5 * MARGIN < innerHeight;
  const y = fitsBelow ? bottom + 6 : Math.max(MARGIN, top - box.offsetHeight - 6);
  box.style.left = `${scrollX + Math.max(MARGIN, Math.min(widest, left + (width - box.offsetWidth) / 2))}px`;
  box.style.top = `${scrollY + y}px`;
}

page.addEventListener("click", async ({ target }) => {
  const anchor = target.closest("[data-explain], [data-term]");
  if (!anchor) return;
  const { explain, term } = anchor.dataset;
  wanted = anchor;
  box.textContent = "…";
  box.showPopover();
  placeBeside(anchor);
  // Not through htmx, which would let a slow answer replace a later one.
  const reply = await fetch(page.dataset.url + (term ? `term/${term}` : `explain/${explain}`)).catch(() => null);
  const html = reply?.ok && (await reply.text().catch(() => null));
  if (wanted !== anchor) return;
  box.innerHTML = html || "The explanation could not be fetched. Check the connection, and that you are logged in.";
  placeBeside(anchor);
});

page.addEventListener("saved", ({ detail }) => {
  if (!detail.item.typing) box.hidePopover();
});
