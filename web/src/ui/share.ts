import { toast } from "./Toast";

/** Save text or bytes as a file. */
export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Put text on the clipboard and say so. Where the browser refuses, show it for copying by hand. */
export async function copy(text: string, done = "Copied."): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    prompt("This browser would not copy it for you. Copy it from here:", text);
  }
}

/** The system's share sheet where there is one, and otherwise the clipboard. */
export async function send(text: string, copied?: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== "AbortError") await copy(text, copied);
  }
}
