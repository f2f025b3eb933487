"""Small made-up leaflets, and a way to run the command."""

import os
import subprocess
import sys


def leaflet(limit=1200, name="Ibuprofen"):
    return f"""# {name} tablets

## Active ingredient

Each tablet contains {name.lower()} 200 mg. This is a non-prescription (OTC) medicine.

## Uses

{name} relieves toothache and backache.

## Dosage

Adults: take 200 mg every 6 hours. Do not take more than {limit} mg in 24 hours.

## Contraindications

Do not use:

- if you have a stomach ulcer
- right after heart surgery

## Adverse reactions

It can cause heartburn and nausea.

## Storage

Keep the tablets below 25°C in the closed carton.
"""


PRESCRIPTION_LEAFLET = """# Warfarin tablets

## Active ingredient

Each tablet contains warfarin 5 mg. Rx only.

## Uses

Warfarin prevents blood clots.

## Dosage

The usual starting dose is 7.5 mg once a day. Swallow the tablet in the evening, with or without food.

## Contraindications

Warfarin is contraindicated in pregnancy.

## Adverse reactions

Bleeding is the commonest side effect.
"""


def variables(settings):
    given = {
        "MEDCITE_DATA": settings.data,
        "MEDCITE_STARTER": {True: "on", False: "off"}.get(settings.starter),
        "MEDCITE_DATABASE_URL": settings.database_url and settings.database_url.get_secret_value(),
        "MEDCITE_SECRET_KEY": settings.secret_key and settings.secret_key.get_secret_value(),
        "MEDCITE_CHROMA_URL": settings.chroma_url,
    }
    return {name: str(value) for name, value in given.items() if value}


def medcite(settings, *arguments, **options):
    command = [sys.executable, "-m", "medcite", *map(str, arguments)]
    return subprocess.run(
        command, env=os.environ | variables(settings), capture_output=True, text=True, **options
    )
