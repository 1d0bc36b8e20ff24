/** The strategies that the Lab offers, by the names that Python knows them by. */

export const STRATEGIES: readonly (readonly [name: string, title: string, about: string])[] = [
  ["minimax", "Minimax", "Smallest largest group"],
  ["entropy", "Entropy", "Most bits, among words that could win"],
  ["entropy:all", "Entropy, any word", "Most bits"],
  ["expected-size", "Expected size", "Fewest words left on average"],
  ["most-cells", "Most groups", "Most different clues"],
  ["optimal", "Optimal", "Searches to the end; slow"],
];

export function strategyTitle(name: string): string {
  return STRATEGIES.find(([known]) => known === name)?.[1] ?? name;
}

/** The built-in lists that strategies can expect, or be tested on. */
export const LISTS = [
  ["original-answers", "The 2,315 original answers"],
  ["common", "Knuth's 5,757 common words"],
] as const;
