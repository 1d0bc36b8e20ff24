import { options } from "preact";

let pending: (() => void) | undefined;

function flush(): void {
  const render = pending;
  pending = undefined;
  render?.();
}

// A key such as Tab acts on the page as it is drawn, so it must not overtake the keys before it.
addEventListener("keydown", flush, { capture: true });

/**
 * Make a change, and render it in a task of its own. Preact would render in the task of the tap,
 * which then also has to lay the page out: together they stall a slow phone.
 */
export function renderApart(change: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = (render) => {
    pending = render;
    setTimeout(flush);
  };
  try {
    change();
  } finally {
    options.debounceRendering = usual;
  }
}
