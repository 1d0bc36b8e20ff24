import { useState } from "preact/hooks";
import { Button, Field, IconButton, offerUndo, Section, Select, Sheet } from "../../ui";
import { deleteGrids, MAX_NAME, namesOf, players, rename, setName, YOU } from "./store";

export function Players() {
  const [editing, setEditing] = useState<string>();
  const deleteAll = () =>
    offerUndo(
      "All friends’ games deleted.",
      deleteGrids(() => true),
    );
  return (
    <Section title="Players">
      {!players.value.includes(YOU) && (
        <p class="muted small">Are you one of them? Edit that player, and say so.</p>
      )}
      <ul class="plain-list friends-list">
        {players.value.map((player) => (
          <li key={player}>
            <bdi>{player}</bdi>
            <IconButton icon="edit" label={`Edit ${player}`} onClick={() => setEditing(player)} />
          </li>
        ))}
      </ul>
      <Button kind="danger" icon="trash" onClick={deleteAll}>
        Delete all friends’ games
      </Button>
      {editing && players.value.includes(editing) && (
        <EditPlayer player={editing} onClose={() => setEditing(undefined)} />
      )}
    </Section>
  );
}

function EditPlayer({ player, onClose }: { player: string; onClose: () => void }) {
  const [typed, setTyped] = useState(player);
  const name = typed.trim().replace(/\s+/g, " ");
  const others = players.value.filter((other) => other !== player);
  const merges = others.includes(name);
  const chatNames = namesOf(player).filter((inChat) => inChat !== player);

  function save(to: string) {
    onClose();
    offerUndo(others.includes(to) ? "Players merged." : "Player renamed.", rename(player, to));
  }

  function separate(inChat: string) {
    onClose();
    setName(inChat, inChat);
    offerUndo("Name restored.", () => setName(inChat, player));
  }

  function remove() {
    onClose();
    offerUndo(
      "Player deleted.",
      deleteGrids((grid) => grid.player === player),
    );
  }

  return (
    <Sheet title="Edit player" onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save(name);
        }}
      >
        <Field label="Name" hint="Later imports of the chat will use it too.">
          <input
            value={typed}
            maxLength={MAX_NAME}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
        {others.length > 0 && (
          <Select
            label="Or the same person as"
            hint={
              merges && "Where both have a grid for a day, the first one that was added counts."
            }
            value={merges ? name : ""}
            options={[["", "No one"], ...others.map((other) => [other, other] as const)]}
            onChange={(other) => setTyped(other || player)}
          />
        )}
        <div class="cluster">
          <Button kind="primary" type="submit" disabled={!name || name === player}>
            {merges ? "Merge" : "Rename"}
          </Button>
          {player !== YOU && <Button onClick={() => save(YOU)}>This is me</Button>}
        </div>
      </form>
      {chatNames.map((inChat) => (
        <Button key={inChat} icon="undo" onClick={() => separate(inChat)}>
          Show <bdi>{inChat}</bdi> under that name again
        </Button>
      ))}
      <Button kind="danger" icon="trash" onClick={remove}>
        Delete this player’s grids
      </Button>
    </Sheet>
  );
}
