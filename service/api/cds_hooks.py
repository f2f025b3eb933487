"""CDS Hooks: an electronic health record has medication orders checked as they are chosen or signed."""

from typing import Any

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field, ValidationError

from medcite.service.api.context import Caller, Running
from medcite.service.prescriptions.cards import Card, cards_of
from medcite.service.prescriptions.checking import CheckRequest, run_check
from medcite.service.prescriptions.fhir import read_orders
from medcite.service.prescriptions.storing import store_checks
from medcite.text.language import detect_language

router = APIRouter(tags=["CDS Hooks"])

_PREFETCH = {
    "patient": "Patient/{{context.patientId}}",
    "medications": "MedicationRequest?patient={{context.patientId}}&status=active"
    "&_include=MedicationRequest:medication",
    "statements": "MedicationStatement?patient={{context.patientId}}&status=active",
    "allergies": "AllergyIntolerance?patient={{context.patientId}}",
    "conditions": "Condition?patient={{context.patientId}}&clinical-status=active",
    "observations": "Observation?patient={{context.patientId}}&_sort=-date&_count=50"
    "&code=2160-0,14682-9,33914-3,62238-1,98979-8,29463-7,2823-3,82810-3",
}


class CdsService(BaseModel):
    id: str
    hook: str
    title: str
    description: str
    prefetch: dict[str, str]


class Discovery(BaseModel):
    services: list[CdsService]


class HookRequest(BaseModel):
    """`fhirServer` and `fhirAuthorization` are ignored: nothing is fetched."""

    hook: str
    context: dict[str, Any]
    prefetch: dict[str, Any] | None = None


class Cards(BaseModel):
    cards: list[Card] = Field(description="None doesn't mean safe.")


_SERVICES = {
    f"medcite-{hook}": CdsService(
        id=f"medcite-{hook}",
        hook=hook,
        title="medcite prescription review",
        description="Checks doses, interactions, contraindications and duplicates, and cites its sources.",
        prefetch=_PREFETCH,
    )
    for hook in ("order-select", "order-sign")
}


@router.get("/cds-services")
def discover_services() -> Discovery:
    """The services, and the resources that each wants prefetched."""
    return Discovery(services=list(_SERVICES.values()))


@router.post("/cds-services/{service_id}", response_model_exclude_none=True)
def call_service(service_id: str, body: HookRequest, service: Running, key: Caller) -> Cards:
    """Checks the draft orders against each other, and against what `context` and `prefetch` hold."""
    if service_id not in _SERVICES:
        raise HTTPException(404, "No CDS service has this id.")
    if not isinstance(body.context.get("draftOrders") or body.context.get("medications"), dict | list):
        raise HTTPException(422, "context.draftOrders must be a bundle of orders.")
    try:
        orders = read_orders(body.context, body.prefetch or {})
        language = detect_language(" ".join(orders.lines))
        patient = {**orders.patient.model_dump(), "medications": orders.others}
        request = {"medications": orders.lines, "patient": patient, "language": language}
        wanted = CheckRequest.model_validate(request) if orders.lines else None
    except ValidationError as error:
        fault = error.errors()[0]
        raise HTTPException(422, f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
    check = run_check(wanted, service.library, key.audience("professional")) if wanted else None
    if check:
        store_checks([check], service.library, service.engine.conversations, key.id)
        service.cited.remember(key, check.result.citations)
    return Cards(cards=cards_of(orders, check, language))
