# Airway and lungs. Model-written; general.yaml explains the notation.
- id: not_breathing
  level: emergency
  when: [dying & no under_care, new breathing_pauses & infant, now not_breathing & no snoring|under_care]
  reason: {en: Breathing or the heartbeat may be stopping., zh: 呼吸或心跳可能正在停止。}
  source: mlp_cardiac_arrest
  aid: [cpr, recovery_position]
- id: choking
  level: emergency
  when: [now choking & no resolved]
  suggests: [new inhaled_food & child & cough|wheezing|shortness_of_breath & no resolved|under_care]
  reason: {en: Something may be blocking the airway., zh: 气道可能被异物堵住。}
  source: mlp_choking
  aid: [choking, cpr]
- id: severe_breathing_trouble
  level: emergency
  when:
    - new respiratory_distress|new frothy_sputum|new absent_breath_sounds
    - new cyanosis & no harmless_colouring & stridor|choking|shortness_of_breath|cough|wheezing|chest_pain|chest_tightness|child|lethargy|fever|sudden cyanosis|acute cyanosis|intoxicated|seizure
    - oxygen_saturation<=90 & no ever copd
    - oxygen_saturation<88
    - respiratory_rate>=30 & no child
    - respiratory_rate<=8
  suggests:
    - new breathing_difficulty & no mild breathing_difficulty|nasal_congestion|under_care|on_exertion|resolved|ever panic_disorder|ever anxiety|seen_by_doctor
    - sudden shortness_of_breath|severe shortness_of_breath & new shortness_of_breath & no ever panic_disorder|ever anxiety|under_care|resolved
    - oxygen_saturation<=92 & new shortness_of_breath
    - new shortness_of_breath & respiratory_rate>=25 & heart_rate>=110|oxygen_saturation<=93|temperature>=38.5 & no child
    - high_altitude & new headache & nausea|vomiting & ever heart_disease|ever hypertension|ever lung_disease
  reason: {en: Breathing trouble like this can mean that the body is short of oxygen., zh: 这样的呼吸问题可能意味着身体缺氧。}
  source: acep_warning_signs
  aid: [cpr, sit_up]
- id: severe_asthma
  level: emergency
  when:
    - reliever_failing & new shortness_of_breath|new wheezing|new chest_tightness|asthma_attack
    - new asthma_attack & breathing_difficulty|lethargy|slurred_speech|severe asthma_attack
    - ever asthma & new shortness_of_breath|new wheezing & oxygen_saturation<=93|respiratory_rate>=26|heart_rate>=120 & no child
  reason: {en: An attack that doesn't ease can become life-threatening., zh: 喘息发作不能缓解时可能危及生命。}
  source: mlp_asthma
  aid: [sit_up]
- id: upper_airway_narrowing
  level: emergency
  when: [sore_throat|fever & new drooling & difficulty_swallowing|muffled_voice|lockjaw|shortness_of_breath]
  suggests: [new stridor & no infant|denied at_rest]
  reason: {en: The throat may be swelling shut., zh: 咽喉可能正在肿胀、变窄。}
  source: mlp_croup
  aid: [sit_up]
- id: pulmonary_embolism
  level: emergency
  when: [new shortness_of_breath|new pleuritic_pain|new chest_pain|new coughing_blood & new calf_swelling|new calf_pain|ever deep_vein_thrombosis]
  suggests: [new shortness_of_breath|new pleuritic_pain & immobility|recent_surgery|postpartum & acute shortness_of_breath|sudden shortness_of_breath|pleuritic_pain|chest_pain|palpitations|heart_rate>100]
  reason: {en: This can be a blood clot in the lung or a collapsed lung., zh: 这可能是肺栓塞或气胸。}
  source: mlp_pulmonary_embolism
  aid: [sit_up]
- id: breathlessness
  level: high
  when: [oxygen_saturation<=93, respiratory_rate>=24 & no child]
  suggests:
    - new breathing_difficulty & no nasal_congestion
    - new shortness_of_breath & acute shortness_of_breath|fever|cough|wheezing|worsening|child|pregnant|ever lung_disease|ever heart_disease
    - new wheezing & no mild wheezing|days>30
    - new asthma_attack|new fast_breathing|orthopnea|new stridor|new barking_cough|respiratory_distress|reliever_failing
    - shortness_of_breath & leg_swelling
    - new cyanosis & no harmless_colouring
  reason: {en: New or worsening breathlessness needs to be examined., zh: 新出现或加重的气促、喘息需要检查。}
  source: unsourced
- id: chest_infection
  level: high
  suggests:
    - cough & fever & purulent_sputum|rigors|chest_pain|pleuritic_pain|elderly|ever lung_disease
    - new lung_crackles|coughing_blood
  reason: {en: This may be pneumonia or another lung problem., zh: 这可能是肺炎或其他肺部问题。}
  source: mlp_pneumonia
- id: outlasts_a_virus
  level: medium
  suggests:
    - sore_throat & days>7 & swollen_glands|fever|fatigue
    - sinus_pain & days>=10|second_worsening
    - second_worsening & cough|fever|nasal_congestion
    - sore_throat & fever & denied cough
  reason: {en: This is not how an ordinary cold goes., zh: 这不像普通感冒的经过。}
  source: unsourced
