"use strict";

const POLL_INTERVAL_MS = 1500;
const REQUEST_TIMEOUT_MS = 20000;
const AUTOSCROLL_THRESHOLD_PX = 40;

const queryAll = (selector) => [...document.querySelectorAll(selector)];
const scrollToBottom = (element) => (element.scrollTop = element.scrollHeight);

// The server ignores a repeated submission. Not sending it keeps the first response, which may set a new session.
const RESUBMIT_DELAY_MS = 5000;
const submissionTimes = new WeakMap();

document.addEventListener("submit", (event) => {
  const { target: form } = event;
  const isRepeated = Date.now() - submissionTimes.get(form) < RESUBMIT_DELAY_MS;
  if (isRepeated || (form.dataset.confirm && !confirm(form.dataset.confirm))) event.preventDefault();
  else submissionTimes.set(form, Date.now());
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.all) for (const checkbox of queryAll(target.dataset.all)) checkbox.checked = target.checked;
  if (target.form?.hasAttribute("data-submit")) target.form.requestSubmit();
});

// A customer's phrasing becomes public only through this button, in a field that the user then reads and saves.
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.question) return;
  const field = target.form.elements.questions;
  field.value = target.dataset.question.replace(/\s+/g, " ");
  field.focus();
});

document.addEventListener("keydown", (event) => {
  if (!event.target.hasAttribute?.("data-enter") || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

// Navigating back in the history restores the form's values.
for (const link of queryAll("[data-back]")) {
  link.addEventListener("click", (event) => {
    if (history.length < 2) return;
    event.preventDefault();
    history.back();
  });
}

async function fetchText(url) {
  const headers = { "X-Live": document.querySelector("[name=nonce]").value };
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  if (!response.ok || response.redirected) throw new Error(response.statusText);
  return response.text();
}

// Refreshes the handoff count, and each [data-live] element whose server-rendered HTML differs from `htmlByRegion`.
async function pollUpdates(pageTitle, htmlByRegion) {
  const badge = document.getElementById("waiting");
  const regions = document.hidden ? [] : queryAll("[data-live]");
  try {
    const waitingCount = Number(await fetchText("/console/waiting"));
    Object.assign(badge, { textContent: waitingCount, hidden: !waitingCount });
    document.title = waitingCount ? `(${waitingCount}) ${pageTitle}` : pageTitle;
    const page = regions.length && new DOMParser().parseFromString(await fetchText(regions[0].dataset.live || location.href), "text/html");
    for (const region of regions) {
      const updatedRegion = page.getElementById(region.getAttribute("id"));
      if (!updatedRegion || updatedRegion.innerHTML === htmlByRegion.get(region)) continue;
      const isAtBottom = region.scrollHeight - region.scrollTop - region.clientHeight < AUTOSCROLL_THRESHOLD_PX;
      htmlByRegion.set(region, updatedRegion.innerHTML);
      region.replaceChildren(...updatedRegion.childNodes);
      if (isAtBottom) scrollToBottom(region);
    }
    document.body.classList.remove("offline");
  } catch {
    document.body.classList.add("offline");
  }
  setTimeout(pollUpdates, POLL_INTERVAL_MS, pageTitle, htmlByRegion);
}

queryAll(".transcript").forEach(scrollToBottom);
if (document.getElementById("waiting")) {
  pollUpdates(document.title, new Map(queryAll("[data-live]").map((region) => [region, region.innerHTML])));
}
