/** What the two posts say, each with the Lab's address that puts it to the test. */

import type { Params } from "../../../app/router";

export interface Claim {
  id: string;
  says: string;
  /** Where the result is not quite the post's, or takes long. */
  note?: string;
  params: Params;
}

export interface Post {
  title: string;
  by: string;
  claims: readonly Claim[];
}

const minimax = (game: string, more: Params = {}) => ({
  tool: "strategies",
  game,
  strategies: "minimax",
  ...more,
});

const entropyAfter = (turns: string) => ({
  tool: "trees",
  game: "common",
  strategy: "entropy",
  open: turns.split(":")[0],
  turns,
});

const ON_ANSWERS = { targets: "original-answers" };

export const POSTS: readonly Post[] = [
  {
    title: "Greedy strategies for Wordle",
    by: "Alexander Pruss",
    claims: [
      {
        id: "serai",
        says: "If any allowed word may be the answer, SERAI has the smallest largest group: 697.",
        params: { tool: "openers", game: "scrabble", sort: "largest_cell" },
      },
      {
        id: "one-loss",
        says: "Without the list of answers, minimax finds all of them but TIGHT in six guesses.",
        params: minimax("scrabble", ON_ANSWERS),
      },
      {
        id: "arise",
        says: "With the list of answers, minimax opens with ARISE, leaves at most 168, and never loses.",
        params: minimax("original"),
      },
      {
        id: "ikons-ratel",
        says: "IKONS and RATEL leave at most 94 of the 12,972 words.",
        params: { tool: "pairs", game: "scrabble", words: "ikons,ratel" },
      },
      {
        id: "best-pair",
        says: "No fixed pair leaves fewer than 94.",
        note: "This searches 84 million pairs, which takes minutes.",
        params: { tool: "pairs", game: "scrabble", search: "1" },
      },
      {
        id: "pair-wins",
        says: "After IKONS and RATEL, minimax never loses, even without the list of answers.",
        params: minimax("scrabble", { ...ON_ANSWERS, open: "ikons,ratel" }),
      },
      {
        id: "common-losses",
        says: "Minimax loses some ordinary words that are not answers.",
        note: "Knuth's list stands in for the ordinary words, less those that the game refuses.",
        params: minimax("scrabble", { targets: "common" }),
      },
      {
        id: "common-player",
        says: "A person would consider only common words.",
        note: "This is minimax as such a player: it expects Knuth's words, and meets the real answers.",
        params: minimax("original", { ...ON_ANSWERS, answers: "common" }),
      },
    ],
  },
  {
    title: "How Data Scientists cheat in Wordle?",
    by: "The entropy post",
    claims: [
      {
        id: "rates",
        says: "Of 5,757 common words, RATES tells the most.",
        note: "The post does not name its list. On Knuth's, of the same size, TARES comes first.",
        params: { tool: "openers", game: "common", sort: "entropy" },
      },
      {
        id: "trill",
        says: "After this HELLO, 19 words are left, and TRILL tells the most.",
        params: entropyAfter("hello:BBYGB"),
      },
      {
        id: "skill",
        says: "After HELLO and TRILL, the choice is SKILL, SPILL, SWILL or QUILL.",
        params: entropyAfter("hello:BBYGB,trill:BBGGG"),
      },
      {
        id: "hello",
        says: "A HELLO with only a yellow E leaves 1,022 words.",
        params: entropyAfter("hello:BYBBB"),
      },
      {
        id: "spoil",
        says: "A RATES with only a yellow S leaves 148 words, and SPOIL tells the most.",
        params: entropyAfter("rates:BBBBY"),
      },
      {
        id: "shill",
        says: "After RATES and SPOIL, SHILL, SKILL and SWILL are ahead of SIBYL.",
        params: entropyAfter("rates:BBBBY,spoil:GBBYG"),
      },
    ],
  },
];
