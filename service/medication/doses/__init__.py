"""Holds the amounts that are taken against the leaflets' limits.

With no route said, a medicine is taken by mouth, unless it is only ever injected. Within a leaflet the
highest limit that applies counts, unless it has one for patients like this one. Where limits differ by
indication the patient's own counts; with none stated, an amount that suits only some is shown beside each. A
self-care label's limit is left out for a prescribed amount and for professionals, and a compound's is never
used for its ingredient in another product.

A leaflet with no maximum warns above its highest usual dose. That is major from 1.5 times its daily dose or
twice its single dose, and from just over twice for a leaflet in the other language.
"""
