from tests.ingest.prose import blocks, read, texts


def test_chinese_headings_however_they_are_written():
    document = read(
        "a.txt",
        "示例片说明书\n【功能与主治】清热。\n"
        "【用法用量】一次1片，详见【注意事项】。\n[禁忌]孕妇禁用。\n【贮    藏】密封。",
    )
    assert (document.title, document.kind) == ("示例片", "leaflet")
    assert [(s.kind, s.blocks[0].text) for s in document.sections[1:]] == [
        ("indications", "清热。"),
        ("dosage", "一次1片，详见【注意事项】。"),
        ("contraindications", "孕妇禁用。"),
        ("storage", "密封。"),
    ]


def test_a_list_of_citations_is_no_evidence_even_without_a_heading():
    document = read(
        "a.md",
        "# Cough\n\n## Treatment\n\nHoney eases a cough.\n\n"
        "Doe J, et al. Honey cures all. J Bees 2001;4:12.\n\nRoe A, et al. Tea too. J Leaves 2002;5:13.",
    )
    assert texts(document) == ["Honey eases a cough."]


def test_a_table_of_contents_without_page_numbers_is_no_evidence():
    headings = [
        "1 INDICATIONS AND USAGE",
        "2 DOSAGE AND ADMINISTRATION",
        "4 CONTRAINDICATIONS",
        "10 OVERDOSAGE",
    ]
    body = [f"{heading}\nText number {n}." for n, heading in enumerate(headings)]
    document = read("a.txt", "\n".join([*headings, *body]))
    assert texts(document) == [f"Text number {n}." for n in range(4)]
    assert [s.kind for s in document.sections] == [
        "references",
        "indications",
        "dosage",
        "contraindications",
        "overdose",
    ]


def test_a_us_label_without_main_headings_gets_them_from_its_numbers():
    label = "CALMO- calmoxin tablet\n\n4.1 Allergy\nNot if allergic.\n\n8.1 Pregnancy\nNone.\nSTORAGE"
    assert texts(read("a.txt", label), "contraindications") == ["Not if allergic."]


def test_a_bold_warning_with_nothing_under_it_is_kept():
    document = read(
        "a.md", "# Calmo\n## Uses\nPain.\n## Keep out of reach of children.\n## Directions\nOne a day."
    )
    assert "Keep out of reach of children." in texts(document)


def test_a_heading_that_opens_a_sentence_leads_its_items():
    document = read("a.md", "# Calmo\n## Do not use\n- to make a child sleepy\n## Directions\nOne a day.")
    assert [(b.lead_in, b.text) for b in blocks(document, "contraindications")] == [
        ("Do not use", "to make a child sleepy")
    ]


def test_a_paragraph_after_a_list_is_not_joined_to_its_last_item():
    pair = "Mild signs are named below and include\n\n- an itch on both arms - a flush of the face\n\n"
    text = f"# Rash\n\n{pair * 3}Grave signs include - wheezing - fainting"
    assert [(b.lead_in, b.text) for b in blocks(read("a.md", text))][-1] == (
        "Grave signs include",
        "fainting",
    )


def test_a_bare_line_in_a_chinese_leaflet_says_whom_the_dose_is_for():
    dose = "开始时每天服用一次，每次半片，两周以后可以加到每次一片。"
    document = read("a.txt", f"示例片说明书\n【禁忌】无。\n【用法用量】\n口服。\n\n儿童\n\n{dose}")
    last = document.sections[-1]
    assert (last.path, last.kind, last.blocks[-1].text) == (("用法用量", "儿童"), "dosage", dose)


def test_a_us_label_that_prints_no_main_headings():
    lines = [
        "WARNING: RISK OF SEVERE DROWSINESS AND FALLS", "It can cause falls.",
        "4.1 Hypersensitivity", "Do not give it after a rash.",
        "5.1 Drowsiness, Dizziness, and Other Lasting Effects on the Central Nervous System in Adults",
        "Watch for sleepiness.", "6.2 Postmarketing Experience", "Headache was reported.",
        "Calmo is an inhibitor of CYP2D6. Co-administration raises the levels of its substrates.",
        "8.1 Pregnancy", "There are no data.", "After an overdose, support breathing.",
        "12.1 Mechanism of Action", "It is not known.",
    ]  # fmt: skip
    document = read("a.md", "---\nkind: leaflet\ntitle: Calmo\n---\n" + "\n\n".join(lines))
    assert [section.kind for section in document.sections] == [
        "boxed_warning", "contraindications", "warnings", "adverse_reactions", "interactions", "pregnancy",
        "overdose", "pharmacology",
    ]  # fmt: skip
    assert document.sections[2].path[-1] == lines[4]
