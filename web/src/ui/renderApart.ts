import { options } from "preact";

/**
 * Make a change, and render it in a task of its own. Preact would render in the task of the tap,
 * which then also has to lay the page out: together they stall a slow phone.
 */
export function renderApart(change: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = (render) => setTimeout(render);
  try {
    change();
  } finally {
    options.debounceRendering = usual;
  }
}
