# Conditions and states that are no reason in themselves to book a visit.
conditions:
  [pregnancy, breastfeeding, menopause, common_cold, influenza, rhinitis, allergic_rhinitis, pharyngitis, obesity,
   insomnia, indigestion, gastroenteritis, motion_sickness, sunburn, stye, conjunctivitis, athletes_foot,
   diaper_rash, head_lice, herpes_simplex, tension_headache, myopia, hypocalcemia, dry_eye_disease]
# Without one of these, a bodily complaint is never taken for a hint of suicide.
distress: [low_mood, depression, despair, self_harm, suicidal_thoughts, suicide_plan, suicide_attempt, overdose, violent_thoughts]
# What the classifier reads in place of the regular medicines of an adult who tells of no symptom.
harmless_medicine: {en: vitamins, zh: 维生素}
