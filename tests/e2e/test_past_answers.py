import pytest
from playwright.sync_api import expect

from tests.e2e.actions import press, shows


@pytest.fixture
def page(new_page):
    """On 2026-03-01, which is puzzle 1716: 152 days follow the shipped answers."""
    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time("2026-03-01T12:00:00Z")
    return page


def paste(page, text):
    page.get_by_label("Paste a list").fill(text)


def verdict(page, word):
    page.get_by_label("Word", exact=True).fill(word)
    return expect(page.locator(".history-verdict"))


def test_adding_looking_up_and_removing(page, site):
    page.goto(site + "#/history")
    shows(page, "152 unknown days")
    verdict(page, "Cigar ").to_contain_text("CIGAR was the answer on or before 29 Sep")
    verdict(page, "zzzzz").to_contain_text("not a word that the game accepts")
    verdict(page, "murky").to_contain_text("It may have come up in the 152 unknown days")

    text = "#1564 murky\n01/02/2026 panda\n2026-03-01 muggy\n<b>bold</b>"
    paste(page, text)
    shows(page, "Which day is 01/02/2026?")
    press(page, "1 Feb 2026")
    shows(page, "This adds 3 answers.")
    shows(page, "Line 4, <b>bold</b>")
    expect(page.get_by_role("region", name="Preview")).not_to_contain_text("MUGGY")
    shows(page, "152 unknown days")
    press(page, "Add these")
    shows(page, "MURKY was the answer on 30 Sep")
    expect(page.get_by_label("Paste a list")).to_have_value(text)

    page.reload()
    shows(page, "Known to 30 Sep")
    shows(page, "150 unknown days")
    verdict(page, "muggy").to_contain_text("not among the known answers")
    expect(page.locator(".history-answers")).not_to_contain_text("muggy", ignore_case=True)

    press(page, "Remove MURKY")
    shows(page, "Known to 29 Sep")
    press(page, "Undo")
    shows(page, "Known to 30 Sep")
    press(page, "Remove all")
    shows(page, "152 unknown days")


def test_files_good_and_bad(page, site):
    def choose(data):
        file = {"name": "answers.csv", "mimeType": "text/csv", "buffer": data}
        page.locator("input[type=file]").set_input_files(file)

    page.goto(site + "#/history")
    sheet = "Date;Answer\r\n30.09.2025;MURKY\r\n01.10.2025;PANDA\r\n".encode("utf-16")
    choose(sheet)
    shows(page, "from column “Answer”")
    press(page, "Add these")
    shows(page, "Known to 1 Oct 2025")
    choose(sheet)
    shows(page, "you already have all 2")
    choose(b"Date,First word,Last word\n2025-10-01,crane,spoon")
    press(page, "Last word")
    shows(page, "1 Oct 2025: SPOON in place of PANDA")
    choose(b"pizza, muggy")
    shows(page, "2 words have no date, and may give away today's answer")
    expect(page.get_by_role("region", name="Preview")).not_to_contain_text("PIZZA")
    choose(b"\x89PNG\r\n\x1a\n\0\0\0")
    shows(page, "not a text file")
    choose(b"murky\n" * 1_000_000)
    shows(page, "2 MB")
    shows(page, "You have added 2 answers")


def test_an_undated_list_does_not_give_todays_answer_away(page, site):
    page.goto(site + "#/history")
    paste(page, "murky\nglare\n\nAbout\nTerms")
    shows(page, "This adds 2 answers.")
    shows(page, "count only from 3 March 2026")
    press(page, "Add these")
    shows(page, "You have added 2 answers")
    verdict(page, "glare").to_contain_text("not among the known answers")
