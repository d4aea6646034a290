// Remembers what the player does on the painted table before Python is ready, to do it then.

function recordEarlyInput() {
  const MOST_EVENTS = 200;
  const events = [];
  const listening = new AbortController();
  const record = (event) => {
    if (event.type === "pointermove" && !event.buttons) return;
    if (event.type === "keydown" && event.key === "Tab") return; // The browser has acted on it.
    if (events.length < MOST_EVENTS || event.type !== "pointermove") events.push([event.target, event]);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "click", "keydown"]) {
    addEventListener(type, record, { signal: listening.signal });
  }
  return function finish(replay) {
    listening.abort();
    for (const [target, event] of replay ? events : []) {
      const copy = new event.constructor(event.type, event);
      Object.defineProperty(copy, "timeStamp", { value: event.timeStamp });
      target.dispatchEvent(copy);
    }
  };
}
