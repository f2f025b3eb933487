# Lists of lexicon ids that the checks treat specially. Model-written.

# Classes whose members behave too differently for a warning about one to hold for the others.
mixed_classes: [analgesic, antipyretic, antibiotic, antifungal, antiviral, antiretroviral, antitubercular, antidepressant,
  anticonvulsant, antiarrhythmic, antihypertensive, antidiabetic, antineoplastic, immunosuppressant, lipid_lowering,
  antiemetic, antihistamine, cold_medicine, antitussive, bronchodilator, gout_medicine, vitamin, chinese_patent_medicine,
  antimalarial, acid_reducer, calcium_channel_blocker]

# In "antibiotics such as rifampin" the examples are what is meant, not the whole class.
narrowed_by_examples: [antibiotic, antifungal, antiviral, antiretroviral, antitubercular, anticonvulsant, antiarrhythmic,
  antineoplastic, immunosuppressant, lipid_lowering, antiemetic, gout_medicine, vitamin, antimalarial, analgesic,
  calcium_channel_blocker]

# Named in leaflets for other reasons than an interaction.
ignored_interactants: [chinese_patent_medicine, sodium_chloride, water_for_injection]

# A warning about any disease of this kind is shown for any other of the kind, as one that may apply.
organ_diseases: [kidney_disease, liver_disease, glaucoma, peptic_ulcer, bleeding_disorder]

# Leaflets list these as side effects and as reasons to stop, never as a reason not to start.
everyday_complaints: [pain, headache, fever, cough, nausea, vomiting, dizziness, fatigue, drowsiness, insomnia, rash, itching,
  common_cold, cold_symptoms, unwell, sore_throat, abdominal_pain, heartburn, indigestion, bloating, sputum, weight_loss,
  weight_gain, circumstance, diarrhea, constipation]

# Asking for one of these by its class is asking for a prescription drug.
prescription_classes: [antibiotic, opioid, benzodiazepine, barbiturate, sedative, antidepressant, antipsychotic,
  anticonvulsant, stimulant, antihypertensive, antidiabetic, anticoagulant, antiarrhythmic, statin, lipid_lowering,
  corticosteroid, antiviral, triptan, muscle_relaxant, pde5_inhibitor, thyroid_hormone, antithyroid, immunosuppressant,
  antineoplastic, androgen, estrogen, retinoid, gout_medicine, antiparkinsonian, nitrate, antimalarial, beta_agonist,
  bronchodilator, maoi, cardiac_glycoside]

# Someone allergic to one member is warned about the others.
allergy_families: [penicillin, cephalosporin, carbapenem, macrolide, quinolone, tetracyclines, aminoglycoside, sulfonamide,
  nitroimidazole, lincosamide, rifamycin, nsaid, salicylate, opioid, ace_inhibitor, statin, benzodiazepine, barbiturate,
  ppi, azole_antifungal, dihydropyridine, phenothiazine, sulfonylurea, thiazide, heparins, setron, xanthine]

# Someone who names only one of these may have the narrower disease that a leaflet warns about.
broad_diseases: [heart_disease, cardiovascular_disease, coronary_heart_disease, arrhythmia, stomach_disease, thyroid_disease,
  lung_disease, stroke]

# Someone with the first is shown a warning about the others, as one that may apply. Unsourced.
related_diseases:
  gastrointestinal_bleeding: [peptic_ulcer]

# With one of these, a ban in pregnancy is shown as one that may apply.
before_pregnancy: [trying_to_conceive]

# In a guideline these are food, unless they are injected.
nutrients: [sodium_chloride, potassium_chloride, caffeine, folic_acid, vitamin_a,
  vitamin_b1, vitamin_b2, vitamin_b6, vitamin_b12, vitamin_c, vitamin_d, vitamin_e, vitamin_k, niacin, fish_oil]

# Shared by many products without adding up to anything.
fillers: [sodium_chloride, water_for_injection, dextrose]

# A prescription's bare number is in units for these.
dosed_in_units: [insulin, pancreatin, heparin, epoetin]

# A bare decimal, which usually means grams, is in mg for these.
dosed_in_few_mg: [digoxin, warfarin, colchicine, benzodiazepine, glimepiride, repaglinide, voglibose, tamsulosin, entecavir,
  dexamethasone, indapamide, nitroglycerin, tacrolimus, risperidone, pramipexole, mecobalamin, folic_acid, clonidine, bumetanide,
  semaglutide, liraglutide, dulaglutide, estradiol, levothyroxine, atropine, epinephrine, haloperidol, amlodipine, bisoprolol]

# Taking these daily in place of weekly is a known, dangerous mistake.
weekly_drugs: [methotrexate, alendronate, semaglutide]

# A reading in this range counts as the condition when a leaflet warns of it. Unsourced.
shown_by_vitals:
  bradycardia: [heart_rate, 0, 49]
  hypotension: [systolic, 0, 89]
  hypertension: [systolic, 160, 400]
  hyperkalemia: [potassium, 5.6, 15]
  hypokalemia: [potassium, 0, 3.4]
  kidney_disease: [creatinine, 150, 5000]
  thrombocytopenia: [platelets, 0, 80]

# An interaction that a leaflet states for one member holds for the others: ferrous sulfate, any iron salt.
interchangeable: [iron_supplement, potassium_supplement, nitrate, coumarin]

# The mL/min that each stage spans, the most exact first.
kidney_stages: {dialysis: [0, 9.9], ckd_stage_5: [0, 14.9], ckd_stage_4: [15, 29.9], ckd_stage_3b: [30, 44.9], ckd_stage_3a: [45, 59.9],
  ckd_stage_3: [30, 59.9], ckd_stage_2: [60, 89.9], ckd_stage_1: [90, 150], kidney_failure: [0, 29.9]}
