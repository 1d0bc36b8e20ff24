import assert from "node:assert/strict";
import { test } from "node:test";
import { capitals, spell } from "../src/ui/alphabet";

const keys = (rows: string, typed = {}, shown = {}) => ({
  language: "",
  rows: [rows],
  typed,
  shown,
});

test("a letter with a key is a tile, and other accents are dropped", () => {
  assert.equal(spell("Señor Árbol!", keys("abelnñors")).join(""), "señorarbol");
  assert.equal(spell("CŒUR", keys("ceoru", { œ: "oe" })).join(""), "coeur");
  assert.equal(spell("שָׁלוֹם", keys("שלומ", { ם: "מ" })).join(""), "שלומ");
  assert.equal(spell("4 * 7 = 28.", keys("0123456789+-*/=")).join(""), "4*7=28");
});

test("what is shown is typed back as the same tiles", () => {
  const games = [
    ["kırık", "KIRIK", keys("ıikr", { I: "ı", İ: "i" }, { i: "İ", ı: "I" })],
    ["iki", "İKİ", keys("ıikr", { I: "ı", İ: "i" }, { i: "İ", ı: "I" })],
    ["größe", "GRÖẞE", keys("egröß")],
    ["λογοσ", "ΛΟΓΟΣ", keys("γλοσ", { ς: "σ" })],
    ["ילדימ", "ילדים", keys("דילמ", { ם: "מ" })],
  ] as const;
  for (const [tiles, shown, game] of games) {
    assert.equal(capitals(tiles, game.shown), shown);
    assert.equal(spell(shown, game).join(""), tiles);
  }
});
