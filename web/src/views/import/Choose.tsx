import { useState } from "preact/hooks";
import { Button, Field, FileButton, Notice } from "../../ui";
import type { Source } from "./types";

interface Props {
  /** Text that could not be read, to be corrected. */
  text: string;
  onSource: (source: Source) => void;
}

export function Choose({ text: unread, onSource }: Props) {
  const [text, setText] = useState(unread);
  const [trouble, setTrouble] = useState<string>();

  function paste() {
    fromClipboard().then(
      (source) =>
        source ? onSource(source) : setTrouble("The clipboard holds no picture or text."),
      () => setTrouble("The browser kept the clipboard closed. Paste into the box below instead."),
    );
  }

  return (
    <>
      <div class="import-actions">
        <FileButton kind="primary" icon="image" accept="image/*,.txt,.csv" onFile={onSource}>
          Choose a picture
        </FileButton>
        {navigator.clipboard && "read" in navigator.clipboard && (
          <Button onClick={paste}>From the clipboard</Button>
        )}
      </div>
      {trouble && <Notice kind="warning">{trouble}</Notice>}
      <p class="muted small">A screenshot is read on this device, and is sent nowhere.</p>
      <Field label="Or share text, or your rows" hint="B is grey, Y yellow and G green.">
        <textarea
          rows={4}
          value={text}
          placeholder={"crane bybbg\nloups bbybb"}
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <Button disabled={!text.trim()} onClick={() => onSource(text)}>
        Read the text
      </Button>
    </>
  );
}

async function fromClipboard(): Promise<Source | undefined> {
  const items = await navigator.clipboard.read();
  const first = (kind: string) => {
    const item = items.find(({ types }) => types.some((type) => type.startsWith(kind)));
    return item?.getType(item.types.find((type) => type.startsWith(kind)) ?? kind);
  };
  return (await first("image/")) ?? (await first("text/plain"))?.text();
}
