import pytest

from medcite.ingest.structure.dates import iso_date


@pytest.mark.parametrize(
    "text",
    [
        "20240517",
        "2024年5月17日",
        "2024-05-17 00:00:00",
        "17/05/2024",
        "5/17/2024",
        "17.5.2024",
        "May 17, 2024",
        "45429",
    ],
)
def test_a_date_as_people_write_it(text):
    assert iso_date(text) == "2024-05-17"


@pytest.mark.parametrize(
    ("text", "certain"),
    [("01/02/2024", "2024"), ("2024-13-40", "2024"), ("March 2024", "2024-03"), ("unknown", "")],
)
def test_only_what_is_certain_is_kept(text, certain):
    assert iso_date(text) == certain
