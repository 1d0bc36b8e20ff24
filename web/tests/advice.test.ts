import assert from "node:assert/strict";
import { test } from "node:test";
import { isProven, proofScope } from "../src/views/play/advice/figures";
import { outlook } from "../src/views/play/advice/wording";

const guess = {
  word: "light",
  is_candidate: true,
  expected_guesses: 2.5,
  win_chance: 0.25,
  total: 10,
};

test("advice never expects more guesses than are left", () => {
  assert.equal(outlook(guess, 4, false, 3), "Usually done in 2 or 3 more");
  assert.equal(outlook(guess, 4, false, 2), "25% chance to win");
  assert.equal(outlook(guess, 4, false, 1), "The last guess: 25% chance to win");
});

test("a card says proven or best found, and never both", () => {
  for (const proven of [true, false]) {
    for (const settled of [true, false]) {
      for (const best_of_all of [guess, null]) {
        const advice = { proven, settled, best_of_all, proven_over: 40, remaining: 82 };
        assert.equal(/proven/i.test(proofScope(advice)), isProven(advice));
        assert.equal(/best found/i.test(proofScope(advice)), !isProven(advice));
      }
    }
  }
});
