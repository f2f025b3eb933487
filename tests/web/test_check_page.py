import pytest

from tests.web.samples import fits_the_screen, unnamed_controls

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_corrected_row_is_checked_again_and_what_was_not_read_stays_named(visit):
    page = visit("professional", "#check", width=320)
    page.get_by_label("Medicines").fill(
        "ibuprofen 200mg x 24 tabs, 4 tabs tid; zorblat 5 mg od\nwarfarin 2 mg on"
    )
    page.get_by_role("button", name="Check", exact=True).click()
    result = page.get_by_role("article", name="Result")
    expect(result).to_contain_text("2,400 mg")
    assert fits_the_screen(page) and unnamed_controls(page) == []

    page.get_by_label("Dose, row 1").fill("200 mg")
    expect(result).not_to_contain_text("too high")
    page.get_by_role("button", name="Check again").click()
    expect(result).to_contain_text("within the limit of 1,200 mg")
    expect(result.locator("section").first).to_contain_text("zorblat")
    expect(page.get_by_label("Frequency, row 3")).to_have_value("once a day")
