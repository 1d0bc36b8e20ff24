import csv
import json
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.e2e.actions import open_with, play_out, press, shows


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).first.click()
    return download.value.path().read_text(encoding="utf-8-sig")


def test_openers_are_sorted_searched_judged_and_downloaded(page, site):
    page.goto(site + "#/lab?game=original")
    first = page.get_by_role("rowheader").first
    expect(first).to_contain_text("SALET")
    press(page, "Bits")
    expect(first).to_contain_text("SOARE")
    page.get_by_label("Search").fill("CRA?E")
    rows = list(csv.DictReader(downloaded(page, "Download CSV").splitlines()))
    assert [row["word"] for row in rows][:2] == ["crate", "crane"]
    assert len(json.loads(downloaded(page, "Download JSON"))) == len(rows)
    assert "CRANE" in ElementTree.fromstring(downloaded(page, "Download SVG")).itertext()

    page.get_by_role("link", name="CRANE").click()
    shows(page, f"It costs {10 / 2315:.4f} guesses a game against SALET")
    page.get_by_role("link", name="Second guesses").click()
    expect(page.get_by_role("list", name="Second guesses").locator("li")).to_have_count(141)


def test_the_posts_claims_are_rerun(page, site):
    def rerun(claim):
        page.goto(site + "#/lab?tool=strategies")
        page.get_by_role("link", name=claim).click()

    rerun("minimax opens with ARISE")
    shows(page, "8,272")
    shows(page, "largest group 168")
    press(page, "POKER")
    expect(page.get_by_role("dialog")).to_contain_text("POKER in 6")
    page.keyboard.press("Escape")
    rerun("SPOIL tells the most")
    shows(page, "148 words left: play SPOIL")
    rerun("No fixed pair leaves fewer")
    shows(page, "Best so far")
    press(page, "Cancel")
    shows(page, "Stopped before the end")


def test_the_ranking_counts_losses_and_a_lost_game_stays_lost(page, site):
    page.goto(site + "#/lab?game=original&hard=1")
    page.get_by_label("Search").fill("slate")
    expect(page.get_by_role("row", name="SLATE")).to_contain_text("†3.512")
    page.goto(site + "#/lab?game=original&word=trace")
    expect(page.get_by_role("row", name="Guesses")).to_contain_text("4 of ")

    page.goto(site + "#/lab?game=original&tool=strategies&strategies=entropy&open=raise")
    (row,) = csv.DictReader(downloaded(page, "Download CSV").splitlines())
    assert (row["opening"], float(row["loss_chance"])) == ("raise", 11 / 2315)
    assert "Fixed opening: RAISE" in downloaded(page, "Download SVG")
    page.get_by_role("button", name="8, lost").first.click()
    page.get_by_role("link", name="Open on the board").click()
    shows(page, "Out of guesses")


def test_a_sheet_prints_only_when_it_is_whole(page, site):
    page.goto(site + "#/lab?game=original&word=adiue&sheet=1")
    shows(page, "ADIUE is not in this game's list")
    shows(page, "This sheet is not finished")
    press(page, "Cancel")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()


def test_a_tree_is_saved_and_checked(page, site):
    def check(text):
        file = {"name": "tree.txt", "mimeType": "text/plain", "buffer": text.encode()}
        page.get_by_label("Choose a tree").set_input_files(file)

    page.goto(site + "#/lab?tool=trees&game=original&strategy=entropy")
    tree = downloaded(page, "Text")
    check(tree + "crane,verse\n")
    shows(page, "fails at line 2316")
    check(tree)
    expect(page.get_by_role("dialog")).to_contain_text("8,332")


def test_a_list_of_ones_own_works_in_every_view(page, site):
    words = "# Слова\r\nкошка\r\nМОЛОКО\r\nсобака, корова\r\nворона\r\nсорока\r\nдорога\r\n<b>x"
    open_with(page, site + "#/words")
    file = {"name": "=ru.txt", "mimeType": "text/plain", "buffer": words.encode("utf-16")}
    page.get_by_label("Choose a file of possible answers").set_input_files(file)
    press(page, "6 letters")
    shows(page, "This adds 6 words of 6 letters")
    shows(page, "<b>x")
    press(page, "Add this list")
    press(page, "Play with it")
    page.reload()
    expect(page.get_by_role("group", name="Keyboard")).to_contain_text("М")
    play_out(page, "дорога")
    press(page, "Review this game")
    shows(page, "How the solver would have played")
    page.get_by_role("link", name="Lab", exact=True).click()
    shows(page, "ВОРОНА")
    page.goto(site + "#/lab?tool=strategies&strategies=entropy&answers=common&targets=common")
    shows(page, "6 games played")
