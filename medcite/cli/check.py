"""`medcite check`: reviews one prescription, or a file of them."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from medcite.cli.common import JsonOption, Reader, open_library, pairs, progress, show
from medcite.errors import MedciteError, UnreadableError

if TYPE_CHECKING:
    from medcite.service.schema.reply import Audience
    from medcite.text.language import Language


class Sex(StrEnum):
    female = "female"
    male = "male"


class Tongue(StrEnum):
    en = "en"
    zh = "zh"


def command(
    drugs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[LINE...]", help='As it is written: "ibuprofen 400 mg bid".'),
    ] = None,
    age: Annotated[float | None, typer.Option(help="In years.")] = None,
    weight: Annotated[float | None, typer.Option(help="In kg.")] = None,
    sex: Annotated[Sex | None, typer.Option(help="For working out clearance.")] = None,
    egfr: Annotated[float | None, typer.Option(help="In mL/min/1.73 m².")] = None,
    creatinine: Annotated[float | None, typer.Option(help="In µmol/L.")] = None,
    pregnant: Annotated[bool, typer.Option("--pregnant", help="The patient is pregnant.")] = False,
    breastfeeding: Annotated[bool, typer.Option("--breastfeeding", help="The patient breastfeeds.")] = False,
    allergy: Annotated[list[str] | None, typer.Option(help="A medicine or class. Repeat for more.")] = None,
    condition: Annotated[list[str] | None, typer.Option(help="A disease. Repeat for more.")] = None,
    file: Annotated[
        Path | None, typer.Option(help="A CSV or XLSX export, with one row for each drug.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="The folder for a file's reports. Default: FILE-review.")
    ] = None,
    columns: Annotated[
        list[str] | None, typer.Option("--map", help="COLUMN=MEANING for a file's unknown column.")
    ] = None,
    language: Annotated[
        Tongue | None, typer.Option(help="By default, that of the lines or headings.")
    ] = None,
    audience: Annotated[
        Reader | None,
        typer.Option(help="Only professionals see prescription doses. Default: patient, but for a file."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Check medicines for overdose, interactions, contraindications and duplicate ingredients.

    Lines are read as prescribers write them: a strength and pack (0.5g×20片), a frequency (tds, q8h, 3/日), a
    day's doses (早1g 晚0.5g, 1-0-½) or a compound (Norco 5/325). A range counts at its top, prn at the most
    that it allows, and a course in steps at its heaviest. A bare decimal (0.5 tid) is in grams, unless the
    drug comes in a few mg.

    A file needs a column of prescription numbers and one of drugs. It may also have strength, dose, unit,
    frequency, route, directions, age or date of birth, sex, weight, pregnancy, breastfeeding, diagnoses,
    allergies, eGFR, creatinine, department and prescriber. The known headings are in
    corpora/medication/export_columns.yaml. A row with no number continues the prescription above it, and a
    number that recurs on another date or for another patient is another prescription.
    """
    patient = {
        "age": age,
        "weight_kg": weight,
        "sex": sex and sex.value,
        "egfr": egfr,
        "creatinine": creatinine,
        "pregnant": pregnant or None,
        "breastfeeding": breastfeeding or None,
        "allergies": allergy,
        "conditions": condition,
    }
    patient = {name: value for name, value in patient.items() if value is not None}
    wanted: Language | None = None if language is None else "zh" if language is Tongue.zh else "en"
    if file is None:
        if not drugs or out or columns:
            raise typer.BadParameter(
                "Give a prescription's lines, or --file. Only --file takes --out and --map."
            )
        request = {"medications": drugs, "patient": patient, "language": wanted}
        _check_lines(request, (audience or Reader.patient).audience, as_json)
    elif drugs or patient:
        raise typer.BadParameter("With --file, the medicines and the patients come from the file.")
    else:
        folder = out or file.with_name(f"{file.stem}-review")
        _check_file(
            file, folder, pairs(columns, "--map"), wanted, (audience or Reader.professional).audience, as_json
        )


def _check_lines(given: object, audience: "Audience", as_json: bool) -> None:
    from pydantic import ValidationError

    from medcite.service.compose.citations import source_list
    from medcite.service.prescriptions.checking import CheckRequest, run_check
    from medcite.service.prescriptions.storing import as_text, store_checks
    from medcite.service.storage.conversations import Conversations

    try:
        request = CheckRequest.model_validate(given)
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, item['loc']))}: {item['msg']}" for item in error.errors())
        raise MedciteError("; ".join(problems)) from error
    with open_library() as library:
        check = run_check(request, library, audience)
        store_checks([check], library, Conversations(library.database, library.settings))
    result = check.result
    text = f"{as_text(result)}\n\n{source_list(result.citations, result.language)}".rstrip()
    show(result.model_dump_json(indent=2) if as_json else text)


def _check_file(
    file: Path,
    folder: Path,
    mapped: dict[str, str],
    language: "Language | None",
    audience: "Audience",
    as_json: bool,
) -> None:
    import json

    from medcite.service.prescriptions.batch import review_export
    from medcite.service.prescriptions.exports import read_export
    from medcite.service.prescriptions.report import Report

    try:
        export = read_export(file, mapped, language)
    except UnreadableError as error:
        raise MedciteError(f"{file}: {error}") from error
    folder.mkdir(parents=True, exist_ok=True)  # before the work, so that a bad folder costs none
    reviewed = []
    with open_library() as library, progress("Checking prescriptions") as advance:
        for one in review_export(export, library, audience):
            reviewed.append(one)
            advance(len(reviewed), len(export.prescriptions))
    report = Report(export, reviewed)
    files = ", ".join(map(str, report.write(folder)))
    if as_json:
        results = [{"number": one.prescription.number, **one.result.model_dump()} for one in reviewed]
        show(json.dumps(results, ensure_ascii=False, indent=2))
    else:
        show("\n".join([*report.overview, report.say("written", files=files)]))
