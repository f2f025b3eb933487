"""`medcite check`: checks a list of medicines for one patient."""

from typing import TYPE_CHECKING, Annotated

import typer

from medcite.cli.common import AudienceOption, JsonOption, Reader, open_library, show
from medcite.errors import MedciteError

if TYPE_CHECKING:
    from medcite.service.prescriptions.checking import CheckResult


def command(
    drugs: Annotated[
        list[str],
        typer.Argument(metavar="DRUG...", help='One medicine each: "ibuprofen 400 mg twice a day".'),
    ],
    age: Annotated[float | None, typer.Option(help="In years.")] = None,
    weight: Annotated[float | None, typer.Option(help="In kg.")] = None,
    pregnant: Annotated[bool, typer.Option("--pregnant", help="The patient is pregnant.")] = False,
    breastfeeding: Annotated[bool, typer.Option("--breastfeeding", help="The patient breastfeeds.")] = False,
    allergy: Annotated[list[str] | None, typer.Option(help="A medicine or class. Repeat for more.")] = None,
    condition: Annotated[list[str] | None, typer.Option(help="A disease. Repeat for more.")] = None,
    audience: AudienceOption = Reader.patient,
    as_json: JsonOption = False,
) -> None:
    """Check medicines for overdose, interactions, contraindications and duplicate ingredients."""
    from pydantic import ValidationError

    from medcite.service.prescriptions.checking import CheckRequest, check_list

    patient = {
        "age": age,
        "weight_kg": weight,
        "pregnant": pregnant,
        "breastfeeding": breastfeeding,
        "allergies": allergy or [],
        "conditions": condition or [],
    }
    try:
        request = CheckRequest.model_validate({"medications": drugs, "patient": patient})
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, item['loc']))}: {item['msg']}" for item in error.errors())
        raise MedciteError("; ".join(problems)) from error
    with open_library() as library:
        result = check_list(request, library, audience.audience)
    show(result.model_dump_json(indent=2) if as_json else _as_text(result))


def _as_text(result: "CheckResult") -> str:
    from medcite.datafiles import say
    from medcite.service.compose.citations import source_list

    language, lines = result.language, [*result.checked, *result.not_checked]
    paragraphs = [
        *(say(f"compose.alert_{alert.severity}", language, text=alert.text) for alert in result.alerts),
        "\n- ".join([say("checks.checked", language), *lines]) if lines else "",
        result.disclaimer,
        source_list(result.citations, language),
    ]
    return "\n\n".join(filter(None, paragraphs))
