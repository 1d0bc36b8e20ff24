/** Friends: a group chat's games, day by day and as standings. */

import { useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import { Button, Section, Sheet } from "../../ui";
import { AddChat } from "./AddChat";
import { Day } from "./Day";
import { FriendGame } from "./FriendGame";
import { Players } from "./Players";
import { Standings } from "./Standings";
import { days } from "./store";
import "./friends.css";

export default function Friends({ params }: ViewProps) {
  const [adding, setAdding] = useState(false);
  const asked = params.get("day") ?? "";
  const day = days.value.has(asked) ? asked : [...days.value.keys()].at(-1);
  const grid = days.value.get(asked)?.find(({ player }) => player === params.get("player"));
  if (grid) return <FriendGame key={`${asked} ${grid.player}`} grid={grid} />;
  if (!day) {
    return (
      <div class="page">
        <h1>Friends</h1>
        <Section title="Add your group chat">
          <p>See who did best each day and over time, and what each grid’s colours give away.</p>
          <AddChat />
        </Section>
      </div>
    );
  }
  return (
    <div class="page">
      <div class="cluster spread">
        <h1>Friends</h1>
        <Button kind="primary" icon="plus" onClick={() => setAdding(true)}>
          Add games
        </Button>
      </div>
      <Day day={day} />
      <Standings />
      <Players />
      {adding && (
        <Sheet title="Add games" onClose={() => setAdding(false)}>
          <AddChat onAdded={() => setAdding(false)} />
        </Sheet>
      )}
    </div>
  );
}
