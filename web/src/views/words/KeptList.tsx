import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { gameToParams, href, navigate } from "../../app";
import { NYT } from "../../record";
import { type StoredList, wordLists } from "../../store/lists";
import { changeSetting, settings } from "../../store/settings";
import { Badge, Button, IconButton, LinkButton, Notice, Sheet } from "../../ui";
import type { Added } from "./AddList";
import { Sample, sizeOf } from "./ListSummary";

export function KeptList({ list, added }: { list: StoredList; added?: Added }) {
  const [deleting, setDeleting] = useState(false);
  const size = useMemo(() => sizeOf(list), [list]);
  const game = { ...NYT, name: list.id };
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (added) heading.current?.focus();
  }, [added]);

  function play() {
    changeSetting("game", game);
    navigate(href("solve", gameToParams(game)));
  }

  return (
    <section class="card stack words-list">
      <div class="cluster spread">
        <h2 tabIndex={-1} ref={heading}>
          {list.name}
        </h2>
        {settings.value.game.name === list.id && <Badge good>Your game</Badge>}
      </div>
      <p>{size}</p>
      <Sample list={list} />
      {added && !added.saved && (
        <Notice kind="warning">
          This device could not store the list. It works until you close this tab.
        </Notice>
      )}
      <div class="cluster">
        <Button kind="primary" onClick={play}>
          Play with it
        </Button>
        <LinkButton href={href("lab", gameToParams(game))}>Open in the Lab</LinkButton>
        <IconButton icon="trash" label={`Delete ${list.name}`} onClick={() => setDeleting(true)} />
      </div>
      {deleting && <Deletion list={list} onClose={() => setDeleting(false)} />}
    </section>
  );
}

function Deletion({ list, onClose }: { list: StoredList; onClose: () => void }) {
  function remove() {
    if (settings.value.game.name === list.id) changeSetting("game", NYT);
    wordLists.remove(list.id);
  }
  return (
    <Sheet title="Delete this list?" onClose={onClose}>
      <p>
        <strong>{list.name}</strong> will be removed from this device. Games played with it can no
        longer be opened.
      </p>
      <div class="cluster">
        <Button kind="danger" onClick={remove}>
          Delete
        </Button>
        <Button onClick={onClose}>Keep it</Button>
      </div>
    </Sheet>
  );
}
