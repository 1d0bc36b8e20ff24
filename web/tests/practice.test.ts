import assert from "node:assert/strict";
import { test } from "node:test";
import { counts, type GameRecord, isFinished, NYT, pastAnswers } from "../src/record";
import { costliestTurn, packDeal, unpackDeal } from "../src/record/deals";

const BARE = { game: NYT, day: null, started: "2026-01-01", player: null };

function played(id: string, shortfalls: number[]): GameRecord {
  const turns = shortfalls.map((shortfall) => ({ shortfall }));
  const review = { par: 3, cost: 1, luck: 0, turns } as GameRecord["review"];
  return { ...BARE, id, origin: "typed", turns: ["hatch:GGGGG"], review };
}

function dealt(id: string, rest: Partial<GameRecord>): GameRecord {
  return { ...BARE, id, origin: "dealt", turns: [], secret: ["hatch"], ...rest };
}

test("a link carries a word and turns in any alphabet, and shows neither", () => {
  const deal = { secret: ["şarkı", "çiçek"], turns: ["çiçek:BBBBY,GGGGG"] };
  assert.deepEqual(unpackDeal(packDeal(deal)), deal);
  assert.match(packDeal(deal), /^[\w-]+$/);
  assert.deepEqual(unpackDeal(packDeal({ turns: [] })), { secret: undefined, turns: [] });
});

test("a link that is cut short anywhere deals nothing", () => {
  const packed = packDeal({ secret: ["hatch"], turns: ["crane:YBYBB"] });
  for (let end = 0; end < packed.length; end++) {
    assert.equal(unpackDeal(packed.slice(0, end)), undefined);
  }
});

test("the costliest turns come first until they are tried, and a skip goes on to the next", () => {
  const games = [played("a", [0.9, 0.2, 0]), played("b", [0, 0.1, 0.5])];
  const after = (last?: string, all = games) => costliestTurn(all, last)?.source;
  assert.deepEqual(
    [after(), after("b:2"), after("a:1"), after("b:1")],
    ["b:2", "a:1", "b:1", "b:2"],
  );
  assert.equal(after(undefined, [...games, dealt("c", { extra: { source: "b:2" } })]), "a:1");
  assert.equal(
    after(
      undefined,
      games.map((game) => ({ ...game, player: "Ada" })),
    ),
    undefined,
  );
});

test("a dealt game never counts, and one that was given up is finished", () => {
  const won = dealt("a", { turns: ["hatch:GGGGG"] });
  assert.equal(counts(won), false);
  assert.deepEqual(pastAnswers([won]), []);
  const givenUp = dealt("b", { turns: ["crane:YBYBB"], answer: "hatch" });
  assert.ok(isFinished(givenUp));
});
