"""Routes that check a list of medicines, or a claim."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from medcite.errors import MessageError
from medcite.service.api.consulting import WantedAudience, check_length
from medcite.service.api.context import Caller, Running
from medcite.service.engine import checked
from medcite.service.prescriptions.checking import CheckRequest, CheckResult, run_check
from medcite.service.prescriptions.storing import store_checks
from medcite.service.verify.verifier import Verifier

router = APIRouter(tags=["Checking"])


class CheckBody(CheckRequest):
    audience: WantedAudience = "patient"


class VerifyRequest(BaseModel):
    claim: str = Field(examples=["Take one tablet with water."])
    evidence: str = Field(examples=["Take two tablets with water."])
    title: str | None = Field(default=None, description="The drug or guideline that the evidence is from.")


class Verification(BaseModel):
    supported: bool
    reasons: list[str] = Field(
        description="Why not. Each starts with its kind: number, unit, drug, condition, population, "
        "negation, strength, direction, attachment, content or length."
    )


@router.post("/check")
def check(body: CheckBody, service: Running, key: Caller) -> CheckResult:
    """Checks medicines against each other and the patient. No alert doesn't mean safe."""
    done = run_check(body, service.library, key.audience(body.audience))
    store_checks([done], service.library, service.engine.conversations, key.id)
    service.cited.remember(key, done.result.citations)
    return done.result


@router.post("/verify")
def verify_claim(body: VerifyRequest, service: Running) -> Verification:
    """Whether the evidence supports the claim. What can't be judged is not supported."""
    check_length(service, body.claim, body.evidence, body.title or "")
    if not body.claim.strip():
        raise MessageError("The claim is blank.")
    claim = checked(body.claim, service.settings)
    evidence, title = (text.encode(errors="replace").decode() for text in (body.evidence, body.title or ""))
    verdict = Verifier(service.library.lexicon, service.settings).verify(claim, evidence, title)
    return Verification(supported=verdict.supported, reasons=list(verdict.reasons))
