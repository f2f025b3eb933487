import io
import re

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.web.samples import MARKUP, fits_the_screen, say, unnamed_controls

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_key_is_asked_for_checked_and_forgotten(visit, site):
    page = visit(role=None)
    for wrong in ("mc_wrong", "密钥"):
        page.get_by_label("Key", exact=True).fill(wrong)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("This key was not accepted.")
    assert unnamed_controls(page) == []
    with page.expect_navigation():
        page.get_by_label("Key", exact=True).fill(f" {site[1]['professional']} ")
        page.keyboard.press("Enter")
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Ask", "Medicine check"])
    expect(page.get_by_role("checkbox", name="As a professional")).to_have_count(0)
    page.get_by_role("link", name="Staff").click()
    page.get_by_role("link", name="Ask").click()
    page.get_by_role("checkbox", name="As a professional").check()
    say(page, "What is the starting dose of warfarin?")
    expect(page.get_by_role("log")).to_contain_text("7.5 mg")
    assert page.evaluate("localStorage.length") == 0
    page.get_by_role("button", name="Key").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("dialog")).to_contain_text("Enter the key")
    assert "7.5" not in page.content()


def test_an_interview_by_keyboard_ends_in_a_printed_summary(visit):
    page = visit()
    options = say(page, "I am 41 years old and have had a headache for two days")["follow_up"]["options"]
    expect(page.get_by_role("log").get_by_role("button")).to_have_text(options)
    page.get_by_role("button", name=options[-1]).focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("article").nth(1)).to_be_focused()
    expect(page.get_by_role("article").first.get_by_role("button")).to_have_count(0)
    page.reload()
    expect(page.locator(".said").last).to_contain_text(options[-1])
    assert fits_the_screen(page) and unnamed_controls(page) == []

    page.get_by_role("link", name="Summary for the doctor").click()
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    (sheet,) = PdfReader(io.BytesIO(page.pdf())).pages
    printed = " ".join(sheet.extract_text().split())
    assert all(words in printed for words in ("41 years", "headache", "2 days", "Over time"))
    assert "Print" not in printed and "Medicine check" not in printed


def test_a_double_click_answers_one_question(visit):
    page = visit()
    say(page, "I have a headache")
    page.locator(".log .options button").last.dispatch_event("click", {"detail": 2})
    assert page.locator(".said").count() == 1


def test_an_emergency_puts_the_number_on_the_screen(visit):
    page = visit(locale="zh-CN", width=320)
    say(page, "你好")
    reply = say(page, "我爸爸突然倒下，叫不醒")
    call = page.get_by_role("alert").get_by_role("link", name="拨打 120")
    expect(call).to_have_attribute("href", "tel:120")
    expect(call).to_be_in_viewport(ratio=1)
    shown = page.get_by_role("alert").inner_text()
    assert all(line.removeprefix("- ") in shown for line in reply["response"].splitlines())
    assert fits_the_screen(page)


def test_without_a_number_nothing_is_dialled(visit):
    page = visit()
    page.route("**/chat?*", lambda route: route.fulfill(json=route.fetch().json() | {"call": None}))
    say(page, "My mother collapsed and is not breathing")
    expect(page.get_by_role("alert")).to_contain_text("Get help now")
    assert page.locator("[href^='tel:']").count() == 0


def test_alerts_come_first_and_no_line_is_lost(visit):
    page = visit(width=1200)
    reply = say(page, "I have a stomach ulcer. Can I take ibuprofen?")
    expect(page.locator(".reply > :first-child h2")).to_have_text("Serious warning · contraindication")
    shown = page.get_by_role("article").inner_text()
    for line in reply["response"].splitlines():
        assert re.sub(r"^ *- |^Serious warning: | (\[\d+\])+$", "", line) in shown
    marker = page.get_by_role("button", name="Source 1: Ibuprofen tablets").first
    marker.press("Enter")
    assert page.locator("dialog mark").text_content() == reply["citations"][0]["quote"]
    page.keyboard.press("Escape")
    expect(marker).to_be_focused()


def test_a_pdf_citation_is_highlighted_on_its_page(visit):
    page = visit(width=1200)
    say(page, "How should cetirizine be stored?")
    page.locator(".cite").first.click()
    image = page.get_by_role("img", name="Page 1 of the source")
    drawn = image.evaluate("""async (image) => {
        await image.decode();
        const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
        canvas.getContext("2d").drawImage(image, 0, 0);
        return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
    }""")
    pixels = np.asarray(Image.open(io.BytesIO(bytes(drawn))).convert("RGB"), int)
    yellow_rows = np.nonzero(pixels[..., 0] - pixels[..., 2] > 40)[0] * 842 / len(pixels)
    assert 400 < yellow_rows.min() < yellow_rows.max() < 430


def test_markup_of_users_and_documents_stays_text(visit):
    page = visit()
    say(page, f"How should loratadine be stored? {MARKUP}")
    expect(page.locator(".said")).to_contain_text(MARKUP)
    expect(page.get_by_role("article")).to_contain_text(MARKUP)
    page.locator(".cite").first.click()
    expect(page.locator("dialog mark")).to_contain_text(MARKUP)
    expect(page.get_by_role("dialog")).to_contain_text("<i>table.csv")
    assert page.locator("main img, dialog img, i").count() == 0


def test_an_unanswered_message_is_kept_and_says_to_call(visit):
    page = visit()
    say(page, "a" * 8001)
    expect(page.get_by_role("alert")).to_contain_text("The limit is 8000 characters.")
    page.context.set_offline(True)
    page.locator("#message").fill("my chest hurts")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("can't be reached.*emergency number"))
    expect(page.locator("#message")).to_have_value("my chest hurts")


def test_switching_language_keeps_the_draft_and_an_input_method_keeps_enter(visit):
    page = visit()
    page.locator("#message").fill("tou tong")
    page.get_by_role("button", name="中文").click()
    page.get_by_label("你的症状或问题").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(page.get_by_label("你的症状或问题")).to_have_value("tou tong")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")


def test_a_conversation_lasts_only_if_asked_and_can_be_erased(visit, site):
    page = visit()
    session = say(page, "How should ibuprofen be stored?")["session_id"]
    assert page.evaluate("Object.values(localStorage)") == []
    page.get_by_label("Continue later on this device").check()
    assert page.evaluate("Object.values(localStorage)") == [session]
    page.get_by_role("button", name="Erase").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(page.get_by_role("article")).to_have_count(0)
    headers = {"Authorization": f"Bearer {site[1]['patient']}"}
    assert page.request.get(f"{site[0]}/conversations/{session}", headers=headers).status == 404


def test_the_medicine_check_shows_alerts_and_gaps_and_never_a_stale_result(visit):
    page = visit(place="#check", width=320)
    page.get_by_label("Medicines").fill("ibuprofen 800 mg four times a day\n\nwarfarin\nzorblat")
    page.get_by_label("Pregnant").check()
    page.get_by_label("Conditions").fill("asthma，stomach ulcer")
    page.keyboard.press("Enter")
    result = page.get_by_role("article", name="Result")
    for words in ("dose too high", "contraindicated in pregnancy", "stomach ulcer", "not checked", "zorblat"):
        expect(result).to_contain_text(words)
    assert fits_the_screen(page) and unnamed_controls(page) == []
    page.get_by_label("Medicines").fill("zorblat")
    expect(result).to_have_count(0)
    page.get_by_role("button", name="Check").click()
    expect(result).to_contain_text("That doesn't mean it is safe.")


def test_a_first_visit_offers_what_can_be_answered_and_the_disclaimer_is_given_once(visit):
    page = visit(width=360)
    expect(page.locator(".welcome")).to_contain_text(re.compile("Documents in the library: .*ibuprofen"))
    page.locator(".welcome button").first.click()
    expect(page.get_by_role("article").locator(".cite").first).to_be_visible()
    disclaimer = say(page, "How should ibuprofen be stored?")["disclaimer"]
    first, second = page.get_by_role("article").all()
    assert disclaimer in first.inner_text() and disclaimer not in second.inner_text()
    second.get_by_role("button", name="Not helpful").click()
    expect(second.get_by_role("button", name="Not helpful")).to_have_attribute("aria-pressed", "true")
    page.reload()
    expect(page.get_by_role("button", name="Not helpful", pressed=True)).to_have_count(1)
    assert fits_the_screen(page)


def test_the_record_beside_the_conversation_is_put_right(visit):
    page = visit(width=1200)
    say(page, "I have a stomach ulcer and I am allergic to penicillin.")
    record = page.locator(".record")
    record.get_by_role("button", name=re.compile("Edit.*penicillin")).click()
    record.get_by_role("textbox").fill("aspirin")
    page.keyboard.press("Enter")
    expect(record).to_contain_text("allergic to aspirin")
    record.get_by_role("button", name=re.compile("Remove.*aspirin")).click()
    expect(record.get_by_role("listitem")).to_have_count(1)
    record.get_by_role("button", name="Remove").click()
    expect(record).to_contain_text("Nothing has been noted.")
    assert say(page, "Can I take ibuprofen?")["alerts"] == []
