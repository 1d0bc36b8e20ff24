import { signal } from "@preact/signals";

function isoDay(moment: Date): string {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

/** The local day. It moves on when the player comes back to the page, never under their thumb. */
export const today = signal(isoDay(new Date()));

function checkDay(): void {
  today.value = isoDay(new Date());
}

document.addEventListener("visibilitychange", checkDay);
addEventListener("focus", checkDay);
