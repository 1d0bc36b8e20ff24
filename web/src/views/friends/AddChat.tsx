import { useState } from "preact/hooks";
import { Waiting } from "../../app";
import { useTask } from "../../app/useTask";
import type { ChatRead } from "../../generated/routes";
import { today } from "../../store/dates";
import { Button, Field, FileButton } from "../../ui";
import { Preview } from "./Preview";

/** Python has the same limits, but a larger file should not even be copied to it. */
const MAX_MEGABYTES = { zip: 100, text: 16 };
/** More than this in a text box would stall a phone, so a longer paste is read at once. */
const LONGEST_IN_THE_BOX = 20_000;

async function bytesOf(source: Blob): Promise<Uint8Array> {
  const limit = MAX_MEGABYTES[(await source.slice(0, 2).text()) === "PK" ? "zip" : "text"];
  if (source.size > limit * 1e6) {
    throw new Error(
      `The chat is over the limit of ${limit} MB. Export it without media, or a shorter stretch of it.`,
    );
  }
  return new Uint8Array(await source.arrayBuffer());
}

export function AddChat({ onAdded }: { onAdded?: () => void }) {
  const [text, setText] = useState("");
  const [found, setFound] = useState<ChatRead>();
  const task = useTask("friends.read");

  async function read(source: Blob | string) {
    const request = async () => ({ data: await bytesOf(new Blob([source])), today: today.value });
    setFound(await task.run(request));
  }

  function takeIfLong(event: ClipboardEvent) {
    const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text") ?? "";
    if (typeof pasted === "string" && pasted.length <= LONGEST_IN_THE_BOX) return;
    event.preventDefault();
    read(pasted);
  }

  if (found) return <Preview chat={found} onBack={() => setFound(undefined)} onAdded={onAdded} />;
  return (
    <>
      <Field
        label="Paste messages or grids"
        hint="From WhatsApp, Discord, Telegram, Slack, Messenger, iMessage or GroupMe. Only names and grids are kept, on this device."
      >
        <textarea
          rows={5}
          value={text}
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
          onPaste={takeIfLong}
        />
      </Field>
      <div class="cluster">
        <Button kind="primary" disabled={task.running || !text.trim()} onClick={() => read(text)}>
          Read these
        </Button>
        <FileButton onFile={read}>Choose an export</FileButton>
      </div>
      <Waiting call={task} label="Reading the chat" onCancel={task.cancel} />
      <details>
        <summary>How do I export a chat?</summary>
        <ul class="friends-ways small">
          <li>WhatsApp: the group’s menu, Export chat, Without media. The zip file will do.</li>
          <li>Telegram on a computer: the chat’s menu, Export chat history.</li>
          <li>Discord and Slack: select the messages and copy them.</li>
          <li>Messenger: download your information, as JSON.</li>
          <li>GroupMe: your profile, Export my data.</li>
          <li>iMessage: on a Mac, the program imessage-exporter.</li>
        </ul>
      </details>
    </>
  );
}
