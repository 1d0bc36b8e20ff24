/**
 * A tap often moves things, so the second tap of a double tap could land on another button: one
 * that ends the game, or deletes the next one. For a moment, an unseen cover takes that tap.
 */

const COVERED_MS = 500;
/** A little inside the edge of `.tap-cover`. */
const COVER_RADIUS = 20;

/** Tiles and keys are tapped in quick runs, and stay where they are. */
const REPEATED = ".tiles, .keyboard";

function isSecondTap(first: MouseEvent, second: MouseEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < COVERED_MS && apart < COVER_RADIUS;
}

export function guardDoubleTaps(): void {
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  cover.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays.
  let timer = 0;
  let last: MouseEvent | undefined;

  // A sheet lies over the whole page, so the cover must be in it. The tap may open or close one.
  const lay = () => (document.querySelector("dialog[open]") ?? document.body).append(cover);

  function onClick(tap: MouseEvent) {
    const { target, clientX, clientY } = tap;
    const control = target instanceof Element && target.closest("button, a");
    const byKeyboard = tap.detail === 0;
    if (!control || byKeyboard) return;
    // On a busy page the second tap may be handled only after the cover has gone.
    if (last && isSecondTap(last, tap)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
      return;
    }
    if (control.closest(REPEATED)) return;
    last = tap;
    cover.style.translate = `${clientX}px ${clientY}px`;
    lay();
    requestAnimationFrame(lay);
    clearTimeout(timer);
    timer = setTimeout(() => requestAnimationFrame(() => cover.remove()), COVERED_MS);
  }

  document.addEventListener("click", onClick, { capture: true });
}
