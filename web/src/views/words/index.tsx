/** The player's own word lists: add one, play it, or put it away. */

import { useState } from "preact/hooks";
import { wordLists } from "../../store/lists";
import { type Added, AddList } from "./AddList";
import { KeptList } from "./KeptList";
import "./words.css";

export default function YourWords() {
  const [added, setAdded] = useState<Added>();
  const lists = [...wordLists.items.value].reverse();
  return (
    <div class="page">
      <h1>Your words</h1>
      <p>
        Play, review and experiment with a list of your own: words of 3 to 11 letters, in any
        alphabet. It stays on this device.
      </p>
      {lists.map((list) => (
        <KeptList key={list.id} list={list} added={added?.id === list.id ? added : undefined} />
      ))}
      <AddList onAdded={setAdded} />
    </div>
  );
}
