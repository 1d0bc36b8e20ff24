import { useState } from "preact/hooks";
import { IconButton, Sheet } from "../ui";
import { href } from "./router";
import { VIEWS } from "./views";

/** The masthead holds what a player uses daily, and a little more on a wide screen. */
const IN_SIGHT = ["solve", "practice", "review"];
const IN_SIGHT_IF_WIDE = ["friends", "lab"];

const MENU = {
  Play: ["solve", "practice", "boards", "absurdle"],
  "Look back": ["review", "friends"],
  Explore: ["find", "history", "words", "lab"],
  More: ["settings", "help"],
};

const viewsNamed = (names: readonly string[]) =>
  names.flatMap((name) => VIEWS.filter((view) => view.name === name));

export function Masthead({ current }: { current: string }) {
  const [menuOpen, setMenuOpen] = useState(false);
  const close = () => setMenuOpen(false);
  return (
    <header class="masthead">
      <a class="brand" href={href("solve")}>
        <svg viewBox="0 0 20 22" aria-hidden="true">
          <path d="M0 22V10a10 10 0 0120 0v12z" fill="var(--accent)" />
          <path d="M5 22V11a5 5 0 0110 0v11z" fill="var(--paper)" />
          <circle cx="10" cy="12" r="2.6" fill="var(--yellow)" />
        </svg>
        Serai
      </a>
      <nav aria-label="Views">
        {viewsNamed([...IN_SIGHT, ...IN_SIGHT_IF_WIDE]).map(({ name, title }) => (
          <a
            key={name}
            href={href(name)}
            class={IN_SIGHT.includes(name) ? undefined : "secondary"}
            aria-current={name === current ? "page" : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      <IconButton icon="menu" label="Menu" onClick={() => setMenuOpen(true)} />
      {menuOpen && (
        <Sheet title="Menu" onClose={close}>
          {Object.entries(MENU).map(([group, names]) => (
            <div key={group} class="menu-group">
              <h3>{group}</h3>
              {viewsNamed(names).map(({ name, title, about }) => (
                <a key={name} class="menu-item" href={href(name)} onClick={close}>
                  <strong>{title}</strong> <span class="muted small">{about}</span>
                </a>
              ))}
            </div>
          ))}
        </Sheet>
      )}
    </header>
  );
}
