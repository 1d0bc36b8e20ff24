import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

function markPage(): void {
  document.documentElement.classList.toggle(
    "under-sheet",
    !!document.querySelector(".sheet[open]"),
  );
}

/** A modal panel, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  /** Once the player has typed in the sheet, a stray tap beside it must not throw that away. */
  const typedIn = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    markPage();
    return () => {
      element?.close(); // gives the focus back to whatever opened the sheet
      markPage();
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape closes too
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={heading}
      onClose={onClose}
      onInput={(event) => {
        typedIn.current ||= event instanceof InputEvent;
      }}
      onClick={(event) => event.target === dialog.current && !typedIn.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="sheet-body stack">{children}</div>
    </dialog>
  );
}
