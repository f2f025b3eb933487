# Amounts already taken, within a day, at which the reply is an emergency (`toxic`) or urgent (`excess`).
# The lower of `toxic_mg` and `toxic_mg_per_kg` applies. These decide urgency only and are never shown.
# Model-written. `excess_mg`, `tablet_mg` and `liquid_mg_per_ml` are common label values, unsourced.
ingredients:
  acetaminophen:
    {toxic_mg: 6000, toxic_mg_per_kg: 150, excess_mg: 4000, tablet_mg: 500, liquid_mg_per_ml: 32,
     source: "Dart et al., Clin Toxicol 2006;44:1, as tabulated at aliemcards.com/cards/pediatric-ingestion. Its threshold
       for two days running is used for one day too, since a message rarely says how long."}
  diphenhydramine:
    {toxic_mg: 301, toxic_mg_per_kg: 7.5, tablet_mg: 25, liquid_mg_per_ml: 2.5,
     source: "Scharman et al., Clin Toxicol 2006;44:205, from a second-hand summary. 300 mg is also a day's labelled maximum."}
  ibuprofen:
    {toxic_mg: 6000, toxic_mg_per_kg: 100, excess_mg: 3200, tablet_mg: 200, liquid_mg_per_ml: 20, source: unsourced}
  aspirin: {toxic_mg: 6500, toxic_mg_per_kg: 150, excess_mg: 4000, tablet_mg: 325, source: unsourced}
  naproxen: {toxic_mg: 4000, toxic_mg_per_kg: 70, excess_mg: 1650, tablet_mg: 250, source: unsourced}
  dextromethorphan:
    {toxic_mg: 450, toxic_mg_per_kg: 7.5, excess_mg: 120, tablet_mg: 15, liquid_mg_per_ml: 2, source: unsourced}
  colchicine: {toxic_mg: 7, toxic_mg_per_kg: 0.3, excess_mg: 6, tablet_mg: 0.6, source: unsourced}
  tramadol: {toxic_mg: 1000, toxic_mg_per_kg: 10, excess_mg: 400, tablet_mg: 50, source: unsourced}
  amitriptyline: {toxic_mg: 350, toxic_mg_per_kg: 5, excess_mg: 300, tablet_mg: 25, source: unsourced}
  amlodipine: {toxic_mg: 40, toxic_mg_per_kg: 0.5, excess_mg: 10, tablet_mg: 5, source: unsourced}
  digoxin: {toxic_mg: 2, toxic_mg_per_kg: 0.05, excess_mg: 0.5, tablet_mg: 0.25, source: unsourced}
  metformin: {toxic_mg: 5001, toxic_mg_per_kg: 150, excess_mg: 3000, tablet_mg: 500, source: unsourced}
  zolpidem: {toxic_mg: 50, toxic_mg_per_kg: 1, excess_mg: 20, tablet_mg: 10, source: unsourced}

# For every other medicine, and for compounds: tablets swallowed in one go.
tablets_at_once:
  toxic: 10
  toxic_in_child: 5
  excess: 7
  except_classes: [chinese_patent_medicine, vitamin, probiotic, corticosteroid]
  source: unsourced

# One tablet or sip of these can endanger a small child, so any amount that wasn't prescribed counts.
strong_in_child:
  under_years: 6
  classes: [opioid, insulin_secretagogue, calcium_channel_blocker, tricyclic, antimalarial, antiarrhythmic, clonidine,
            beta_blocker, cardiac_glycoside, antipsychotic, benzodiazepine, colchicine]
  source: "The first seven: acep_one_pill in risk/sources.yaml, and kidemergencies.com/onepill1.html. The rest are unsourced."
  # These are no reason for alarm when a child takes one by accident.
  harmless: [vitamin, probiotic]
