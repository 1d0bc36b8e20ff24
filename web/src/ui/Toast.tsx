import { signal } from "@preact/signals";
import { Button } from "./Button";

interface Action {
  label: string;
  run: () => void;
}

interface Toast {
  text: string;
  action?: Action;
  /** The toast that this one covered, whose action can still be had after this one's. */
  under?: Toast;
}

const SHOWN_MS = 6000;
const current = signal<Toast | undefined>(undefined);
let timer = 0;

function show(shown: Toast | undefined): void {
  current.value = shown;
  clearTimeout(timer);
  if (shown) timer = setTimeout(() => show(undefined), SHOWN_MS);
}

/** Confirm something in passing. What the player must not miss belongs in a Notice. */
export function toast(text: string, action?: Action): void {
  const covered = current.peek();
  show({ text, action, under: covered?.action ? covered : undefined });
}

export function Toasts() {
  const shown = current.value;
  function act() {
    show(shown?.under);
    shown?.action?.run();
  }
  return (
    <div class="toasts" role="status">
      {shown && (
        <div class="toast">
          <span>{shown.text}</span>
          {shown.action && (
            <Button kind="quiet" onClick={act}>
              {shown.action.label}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
