/** Words in a link that can't be read off it in a chat. It keeps a secret from a glance, no more. */

/** The last dot shows that the text is whole. */
export function seal(text: string): string {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(`${text}.`)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The text, or nothing if the link was cut short. */
export function unseal(sealed: string): string {
  try {
    const binary = atob(sealed.replaceAll("-", "+").replaceAll("_", "/"));
    const text = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
    return text.endsWith(".") ? text.slice(0, -1) : "";
  } catch {
    return "";
  }
}
