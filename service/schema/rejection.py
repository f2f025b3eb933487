"""What the checks kept from the user, as it is stored with the answer."""

from pydantic import BaseModel


class Rejection(BaseModel):
    text: str
    reasons: list[str]
