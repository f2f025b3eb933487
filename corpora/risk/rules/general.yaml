# What belongs to no one part of the body. Model-written; docs/triage.md explains the notation.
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
