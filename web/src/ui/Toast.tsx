import { signal } from "@preact/signals";
import { Button } from "./Button";

interface Toast {
  text: string;
  undo?: () => void;
}

const SHOWN_SECONDS = 6;
const current = signal<Toast | undefined>(undefined);
let timer = 0;

function show(shown: Toast | undefined, seconds = SHOWN_SECONDS): void {
  current.value = shown;
  clearTimeout(timer);
  if (shown) timer = setTimeout(() => show(undefined), seconds * 1000);
}

/** Confirm something in passing. What the player must not miss belongs in a Notice. */
export function toast(text: string): void {
  show({ text });
}

/** Confirm a change that has just been made, with a way to take it back until the next one. */
export function offerUndo(text: string, undo: () => void, seconds?: number): void {
  show({ text, undo }, seconds);
}

export function dropUndo(): void {
  if (current.peek()?.undo) show(undefined);
}

/** Take back the last change, if that is still on offer. */
export function undoLast(): void {
  const undo = current.peek()?.undo;
  dropUndo();
  undo?.();
}

export function Toasts() {
  const shown = current.value;
  return (
    <div class="toasts" role="status">
      {shown && (
        <div class="toast">
          <span>{shown.text}</span>
          {shown.undo && (
            <Button kind="quiet" onClick={undoLast}>
              Undo
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
