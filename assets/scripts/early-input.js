// Remembers what the player does on the painted table before Python is ready, to do it then.

function recordEarlyInput() {
  const MOST_EVENTS = 200;
  const events = [];
  const listening = new AbortController();
  const record = (event) => {
    if (event.type === "pointermove" && !event.buttons) return;
    if (event.type === "keydown" && event.key === "Tab") return; // The browser has acted on it.
    if (events.length >= MOST_EVENTS && event.type === "pointermove") return;
    const { target } = event;
    if (event.type === "pointerdown") target.closest("[data-card], [data-count], button:enabled")?.toggleAttribute("data-queued", true);
    events.push({ event, target, pile: target.dataset?.pile });
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "click", "keydown"]) {
    addEventListener(type, record, { signal: listening.signal });
  }
  return function finish(tableWasPainted) {
    listening.abort();
    for (const element of document.querySelectorAll("[data-queued]")) element.removeAttribute("data-queued");
    // Input counts only if it was aimed at the game that is now on the table.
    for (const { event, target, pile } of tableWasPainted ? events : []) {
      // An impatient second tap on a card that has now gone would play the unseen one beneath.
      if (event.type === "pointerdown" && target.dataset.pile !== pile) continue;
      const copy = new event.constructor(event.type, event);
      Object.defineProperty(copy, "timeStamp", { value: event.timeStamp });
      target.dispatchEvent(copy);
    }
  };
}
