/**
 * A tap often moves things, so the second tap of a double tap could land on another button: one
 * that ends the game, or deletes the next one. For a moment, an unseen cover takes that tap.
 */

const COVERED_MS = 400;

/** Tiles and keys are tapped in quick runs, and stay where they are. */
const REPEATED = ".tiles, .keyboard";

export function guardDoubleTaps(): void {
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  cover.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays.
  let timer = 0;

  // A sheet lies over the whole page, so the cover must be in it. The tap may open or close one.
  const lay = () => (document.querySelector("dialog[open]") ?? document.body).append(cover);

  function onClick({ target, detail, clientX, clientY }: MouseEvent) {
    const control = target instanceof Element && target.closest("button, a");
    const byKeyboard = detail === 0;
    if (!control || byKeyboard || control.closest(REPEATED)) return;
    cover.style.translate = `${clientX}px ${clientY}px`;
    lay();
    requestAnimationFrame(lay);
    clearTimeout(timer);
    timer = setTimeout(() => requestAnimationFrame(() => cover.remove()), COVERED_MS);
  }

  document.addEventListener("click", onClick, { capture: true });
}
