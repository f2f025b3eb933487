import pytest

from tests.web.samples import MARKUP, fits_the_screen, say, unnamed_controls

expect = pytest.importorskip("playwright.sync_api").expect

COUNT_TONES = """() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) {
        window.tones = (window.tones ?? 0) + 1;
        start.call(this, time);
    };
}"""


def open_desk(visit, **options):
    """Gives the page, and the case that next appears on it."""
    desk = visit("professional", "#desk", width=360, **options)
    desk.locator(".view.wide .card").first.wait_for()
    known = [f":not([href='{case.get_attribute('href')}'])" for case in desk.locator(".case").all()]
    return desk, desk.locator(".case" + "".join(known))


def test_an_emergency_rings_at_the_desk_and_is_claimed_and_closed(visit):
    (desk, case), patient = open_desk(visit), visit(width=360)
    desk.evaluate(COUNT_TONES)
    desk.get_by_role("link", name="Open", exact=True).click()
    say(patient, f"I take warfarin. I have crushing chest pain and can't breathe {MARKUP}")
    expect(patient.get_by_text("No member of staff has taken this up")).to_be_visible()
    expect(case).to_contain_text("Possible emergency")
    assert desk.evaluate("window.tones") > 0

    patient.get_by_role("button", name="Leave a way to be reached").click()
    patient.get_by_label("Phone or other contact").fill("555 0100")
    patient.get_by_label("Staff may keep this").check()
    patient.get_by_role("button", name="Send to staff").click()
    case.click()
    expect(desk.get_by_role("link", name="555 0100")).to_have_attribute("href", "tel:5550100")
    expect(desk.locator(".view.wide .said")).to_contain_text(MARKUP)
    expect(desk.locator(".noted")).to_contain_text("taking warfarin")
    desk.get_by_role("button", name="Claim").click()
    expect(patient.get_by_text("A member of staff has taken this up")).to_be_visible()
    assert fits_the_screen(desk) and unnamed_controls(desk) == [] and desk.locator("main img").count() == 0

    desk.get_by_label("Outcome").select_option("confirmed")
    desk.get_by_role("button", name="Close the case").click()
    desk.get_by_role("link", name="Closed").click()
    expect(case.first).to_contain_text("A real emergency")
    expect(patient.get_by_text("no longer following")).to_be_visible()


def test_a_refused_question_gets_a_pharmacists_reply(visit):
    (desk, case), patient = open_desk(visit, locale="zh-CN"), visit(width=360, locale="zh-CN")
    say(patient, "二甲双胍有什么副作用？")
    patient.get_by_role("log").get_by_role("button", name="转交药师").click()
    patient.get_by_role("button", name="提交").click()
    expect(patient.get_by_text("目前还没有人接手")).to_be_visible()
    case.click()
    desk.get_by_role("button", name="认领").click()
    desk.get_by_label("回复患者").fill(f"常见的是胃肠不适。{MARKUP}")
    desk.get_by_role("button", name="发送回复").click()
    for _ in range(2):
        expect(patient.locator(".person")).to_contain_text(["工作人员的人工回复"])
        expect(patient.locator(".person")).to_contain_text(MARKUP)
        patient.reload()
    assert fits_the_screen(patient)
