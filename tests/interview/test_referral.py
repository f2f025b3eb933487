import pytest


@pytest.mark.parametrize(
    ("message", "department"),
    [
        ("胳膊上起了一片疹子，很痒", "皮肤科"),
        ("我家孩子5岁，咳嗽两天", "儿科"),
        ("孩子5岁，牙疼", "口腔科"),
        ("怀孕20周，有点便秘", "产科"),
        ("我有高血压，最近膝盖疼", "骨科"),
        ("没有咳嗽，就是拉肚子", "消化内科"),
        ("甲亢应该挂什么科", "内分泌科"),
        ("湿气重，最近还老是胸闷心慌", "心血管内科"),
        ("I feel tired all the time", "primary care"),
        ("It burns when I pee", "urology"),
    ],
)
def test_department(starter_engine, message, department):
    assert starter_engine.ask(message).department == department


def test_a_department_that_a_source_names_is_cited(starter_engine):
    reply = starter_engine.chat("胃炎挂什么科？")
    assert reply.department == "消化内科"
    assert any("消化内科" in citation.quote for citation in reply.citations)


def test_a_department_from_the_routing_table_says_so(starter_engine):
    reply = starter_engine.ask("My ear hurts")
    assert "not from the library" in reply.response and not reply.citations
