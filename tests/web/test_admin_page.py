import pytest

from tests.leaflets import leaflet
from tests.web.samples import MARKUP, fits_the_screen, say, unnamed_controls

expect = pytest.importorskip("playwright.sync_api").expect


def go(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def upload(page, name, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    return page.get_by_role("article").first


def test_a_patient_is_offered_nothing_of_the_admin(visit):
    page = visit(place="#admin/documents")
    expect(page.get_by_role("alert")).to_have_text("This needs an admin key.")
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Ask", "Medicine check"])


def test_an_emergency_leads_to_its_conversation_and_its_audit_report(visit):
    page = visit("admin")
    say(page, f"My mother collapsed and is not breathing {MARKUP}")
    go(page, "Admin")
    newest = page.get_by_role("article").first
    expect(newest).to_contain_text(MARKUP)
    newest.get_by_role("link").click()
    expect(page.get_by_role("heading", name="Get help now")).to_be_visible()
    with page.expect_popup() as popup:
        page.get_by_role("button", name="Open the audit report").click()
    report = popup.value
    expect(report.locator("summary")).to_contain_text(MARKUP)
    expect(report.locator(".totals").first).to_have_css("display", "flex")  # the policy let its style through
    assert report.locator("img").count() == page.locator("main img").count() == 0

    go(page, "Audit")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save CSV").click()
    assert "My mother collapsed" in download.value.path().read_text("utf-8-sig")
    assert fits_the_screen(page) and unnamed_controls(page) == []


def test_an_upload_is_followed_reviewed_browsed_and_removed(visit):
    page = visit("admin", "#admin/upload", width=320)
    expect(upload(page, "big.md", "a" * 2**21)).to_contain_text("The limit is 1 MB.")
    card = upload(page, "naproxen.md", leaflet(600, "Naproxen").replace("take 200 mg", "take 200 g"))
    expect(card.get_by_role("progressbar")).to_be_visible()
    expect(card).to_contain_text("Held back until it is reviewed")
    expect(card).to_contain_text("It can cause heartburn and nausea.")
    assert fits_the_screen(page) and unnamed_controls(page) == []
    card.get_by_label("Date").fill("2024-05")
    card.get_by_role("button", name="Put in use").click()
    expect(card).to_contain_text("1 added")
    assert fits_the_screen(page) and unnamed_controls(page) == []

    card.get_by_role("link", name="Review").click()
    flag = page.get_by_role("article").filter(has_text="take 200 g")
    flag.get_by_role("button", name="Never use").click()
    expect(flag.get_by_role("status")).to_have_text("The sentence is kept out of answers.")

    go(page, "Drug table")
    page.get_by_label("Drug or brand").fill("naproxen")
    page.keyboard.press("Enter")
    expect(page.get_by_role("table")).to_contain_text("600 mg a day")
    expect(page.get_by_role("table")).not_to_contain_text("200 g")
    assert fits_the_screen(page)
    page.get_by_role("row").filter(has_text="600 mg a day").get_by_role("button", name="Change").click()
    page.get_by_label("Amount and unit").fill("0.5 g")
    page.get_by_label("Reason").fill("Ward policy")
    assert fits_the_screen(page) and unnamed_controls(page) == []
    page.get_by_role("button", name="Save the correction").click()
    expect(page.get_by_role("article")).to_contain_text("500 mg a day")
    expect(page.get_by_role("article")).to_contain_text("2024-05")
    page.get_by_role("button", name="Withdraw").click()
    page.get_by_role("dialog").get_by_role("button", name="Withdraw").click()
    expect(page.get_by_role("article")).to_contain_text("600 mg a day")

    go(page, "Documents")
    page.get_by_label("Title or file name").fill("naprox")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1–1 of 1")).to_be_visible()
    go(page, "Naproxen tablets")
    expect(page.get_by_text("It can cause heartburn and nausea.")).to_be_visible()
    page.get_by_role("button", name="Remove").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.get_by_role("table")).to_contain_text("<i>table.csv")
    expect(page.get_by_role("table")).not_to_contain_text("Naproxen")
