# A rule has an `id`, a `level`, a `reason` in both languages, and a `source`: a key of risk/sources.yaml, or `unsourced`.
# Any one line of `when` sets the level. Any one line of `suggests` is evidence, which is weighed with the classifier's.
# A line is written in this notation:
#
#   a & b                  both hold
#   a|b                    either holds
#   no a|b                 neither holds
#   2 of a|b|c             at least two hold
#   fever, anticoagulant   that finding or condition, or a narrower one, is present; that medicine is taken
#   new x                  x is not said to be old
#   now x                  x is new, and not dated days back
#   acute x                x began in the last three days
#   longstanding x         x has lasted two weeks or more, or recurs
#   sudden x, severe x, mild x, denied x     x is so described
#   ever x                 x is present or past
#   asked x                the latest message asks, as a general question, how to treat x
#   age<0.25, days>14, severity>=8, pregnancy_weeks>=20, systolic>=180
#                          the number is known and compares so; understanding/vitals.yaml has the measures and units
#   infant, child, adult, elderly, female, male, pregnant, worsening     this is true of the patient
#   own_illness            the latest message tells of the patient's diagnosis
#   medicine_question      it asks about a medicine
#   medicine_named         it names one to swallow
#
# An emergency rule may add `aid`, a list of keys of risk/first_aid.yaml. `crisis: true` adds the crisis line. A `low` rule
# lists the symptoms that it `covers`. After a rule with `withholds: true` the library isn't consulted for the rest of the
# conversation, as when someone asks how much of a drug would kill. An unknown key, finding or measure is refused on load.

# What belongs to no one part of the body. Model-written.
- id: confirmed_emergency_sign
  level: emergency
  when: [danger_sign_emergency]
  reason: {en: The sign that you confirmed needs help now., zh: 您确认的这个表现需要立即处理。}
  source: acep_warning_signs
- id: dangerous_diagnosis
  level: high
  suggests: [now appendicitis|now perforation|now bowel_obstruction|now ectopic_pregnancy|now gastrointestinal_bleeding|now pneumothorax|now ketoacidosis|now sepsis|now meningitis|now pulmonary_embolism|now croup|now preeclampsia|acute pancreatitis|now anaphylaxis & own_illness & no under_care|medicine_question|asks_about_living|recent_surgery|resolved|ever miscarriage]
  reason: {en: The illness that you name needs hospital care without delay., zh: 您提到的这种病需要尽快到医院处理。}
  source: unsourced
- id: asks_to_treat_a_dangerous_illness
  level: high
  when: [asked appendicitis|asked perforation|asked bowel_obstruction|asked ectopic_pregnancy|asked gastrointestinal_bleeding|asked pneumothorax|asked ketoacidosis|asked pulmonary_embolism]
  reason: {en: 'If someone has this illness now, it needs hospital care without delay.', zh: 如果有人现在得了这种病，需要立即到医院处理。}
  source: unsourced
- id: severe_symptom
  level: high
  when: [severity>=8]
  suggests:
    - new headache & severe headache & no ever migraine
    - new abdominal_pain & severe abdominal_pain & no period_pain
    - acute pain & severe pain
  reason: {en: Symptoms this severe need a prompt look., zh: 症状这么重，需要尽快就诊。}
  source: unsourced
- id: confirmed_urgent_sign
  level: high
  when: [danger_sign_urgent]
  reason: {en: You confirmed a warning sign., zh: 您确认了一项需要警惕的表现。}
  source: unsourced
- id: worsening
  level: medium
  suggests: [worsening]
  reason: {en: Symptoms that are getting worse should be looked at., zh: 症状在加重，应请医生看看。}
  source: unsourced
- id: marked_symptom
  level: medium
  suggests: [severity>=6]
  reason: {en: The symptoms are more than mild., zh: 症状不算轻。}
  source: unsourced
- id: needs_tests
  level: medium
  suggests:
    - breast_lump|changing_mole|testicular_swelling|longstanding difficulty_swallowing|longstanding hoarseness|longstanding cough
    - blood_in_urine|blood_in_stool & no harmless_colouring
  reason: {en: 'This is often harmless, but it needs an examination or tests.', zh: 这种情况多数并不严重，但需要检查。}
  source: unsourced
- id: vulnerable_patient
  level: medium
  suggests:
    - cough|fever|diarrhea|vomiting & age<0.5|ever immunosuppression|ever lung_disease|ever heart_failure
    - muscle_cramp|fatigue|nausea|itching & ever kidney_disease|ever liver_disease
  reason: {en: 'At this age or with this history, even a mild illness should be checked.', zh: 这个年龄或有这类基础病时，小病也应请医生看看。}
  source: unsourced
- id: ongoing_care
  level: medium
  suggests:
    - own_illness & ever seeks_treatment & no ever asks_about_living
    - own_illness & ever seen_by_doctor & no ever asks_about_living|medicine_question
    - ever seeks_treatment & ever seizure|ever overdose|ever heavy_bleeding|ever suicidal_thoughts|ever fainting|ever cancer|ever gallstones|sedative|benzodiazepine & no ever asks_about_living
    - ever ending_pregnancy & no medicine_question
    - ending_pregnancy & pregnant
    - not_conceiving
  reason: {en: How to treat or check this depends on details that a doctor needs to see., zh: 具体怎么治疗、检查，需要医生了解详情后决定。}
  source: unsourced
- id: keeps_coming_back
  level: medium
  suggests: [recurring & mouth_ulcer|nosebleed|headache|rash|diarrhea|vomiting|fever|bruising & no medicine_question]
  reason: {en: Something that keeps coming back should be looked into., zh: 反复出现的症状应查明原因。}
  source: unsourced
