# Heart, blood vessels and bleeding. Model-written; general.yaml explains the notation.
- id: heart_attack
  level: emergency
  when:
    - new crushing_chest_pain & at_rest|unrelieved|sweating|nausea
    - now chest_pain|now chest_tightness & new cold_sweat|new radiating_pain|new fainting & no fleeting|under_care|tender_to_touch
    - now nitrate_failing
  suggests:
    - new heart_attack_now & no under_care
    - new crushing_chest_pain & no mild crushing_chest_pain|fleeting|on_exertion|under_care|child
    - new chest_pain & new sweating|new pallor|new near_fainting|new breathing_difficulty & no fleeting|under_care|cough
    - new chest_pain & new shortness_of_breath|new nausea|new vomiting & no fleeting|under_care|cough|heartburn|mild chest_pain|tender_to_touch|seen_by_doctor|on_exertion
    - new chest_pain & severe chest_pain|unrelieved|severity>=7 & no fleeting|under_care|tender_to_touch|cough
    - sudden chest_pain|acute chest_pain|sudden chest_tightness & ever coronary_heart_disease|ever diabetes|ever hypertension|age>=50|cocaine & no fleeting|tender_to_touch|cough|mild chest_pain|under_care
    - new cold_sweat & new radiating_pain|new shortness_of_breath
    - now angina & now chest_pain & now palpitations|now shortness_of_breath|now chest_tightness & no seen_by_doctor|seeks_treatment|under_care|medicine_question|asks_about_living
  reason: {en: These can be signs of a heart attack., zh: 这些可能是心肌梗死的表现。}
  source: mlp_heart_attack
  aid: [cpr, stay_still]
- id: torn_aorta
  level: emergency
  when: [pulsating_abdominal_mass & new abdominal_pain|new back_pain|new flank_pain]
  suggests: [new tearing_pain & no mild tearing_pain|fleeting]
  reason: {en: Pain like this can come from a tear in the main artery., zh: 这样的疼痛可能来自主动脉撕裂。}
  source: mlp_aortic_aneurysm
  aid: [stay_still]
- id: dangerous_rhythm
  level: emergency
  when:
    - heart_rate>=150 & no child|pregnant|after_exercise
    - heart_rate>=130|heart_rate<=45 & dizziness|fainting|chest_pain|shortness_of_breath & no child|pregnant
    - heart_rate<=35
    - defibrillator_shock
  suggests:
    - new palpitations & new fainting|acute near_fainting|acute chest_pain & no fleeting
    - acute fainting & on_exertion|ever heart_disease
    - now racing_pulse & no child|after_exercise|resolved|under_care|pregnant
  reason: {en: The heart may be beating too fast or too slowly to supply the body., zh: 心跳可能过快或过慢，已无法保证供血。}
  source: mlp_arrhythmia
  aid: [cpr, stay_still]
- id: shock
  level: emergency
  when:
    - systolic<80 & no child
    - systolic<90 & fainting|near_fainting|confusion|cold_sweat|fever|bleeding|black_stool|vomiting|diarrhea|abdominal_pain|heart_rate>100 & no child
    - lactate>=4
    - systolic<90 & age>=12 & new fever|new vomiting|new diarrhea|new abdominal_pain|new chest_pain|new shortness_of_breath|new pallor|new injury & no under_care
    - systolic<=100 & heart_rate>=110 & new pallor|new dizziness|new bleeding|new sweating|new black_stool|new confusion & no age<12|under_care
    - heart_rate>=120 & new pallor|new cold_sweat|new near_fainting|new black_stool|new vomiting_blood & no child|under_care
    - new chest_pain & systolic<100|heart_rate>=120|oxygen_saturation<=93 & no child|under_care|fleeting|tender_to_touch
    - new shortness_of_breath & heart_rate>=110 & oxygen_saturation<=94 & no child|under_care
  suggests:
    - now shock & no under_care|resolved|seen_by_doctor
    - new cold_sweat & new pallor|new mottled_skin & no resolved|period_pain
    - new pallor & new sweating & new back_pain|new flank_pain|new abdominal_pain & age>=55|systolic<=100 & no under_care
    - raised_neck_veins & new shortness_of_breath & acute shortness_of_breath|systolic<100|oxygen_saturation<=92|orthopnea
  reason: {en: 'These can be signs of shock, in which the organs get too little blood.', zh: 这些可能是休克的表现，器官供血不足。}
  source: mlp_shock
  aid: [cpr, stay_still]
- id: hypertensive_emergency
  level: emergency
  when:
    - systolic>=180|diastolic>=120 & new chest_pain|new chest_tightness|new shortness_of_breath|new blurred_vision|new confusion|new vomiting|severe headache|new limb_weakness|new one_sided_numbness|new slurred_speech|new one_sided_weakness|new fainting & no under_care
    - systolic>=200|diastolic>=130 & new headache|new dizziness|new nausea & no under_care
    - systolic>=220|diastolic>=140 & no under_care|resolved
  reason: {en: Very high blood pressure with these symptoms can be damaging the brain or heart., zh: 血压极高并伴有这些症状，可能正在损伤大脑或心脏。}
  source: aha_hypertensive_crisis
  aid: [stay_still]
- id: internal_bleeding
  level: emergency
  when:
    - new black_stool|new blood_in_stool & no harmless_colouring & new dizziness|new fainting|new pallor|new cold_sweat|new palpitations|new shortness_of_breath|heart_rate>100 & no mild blood_in_stool|under_care|ever hemorrhoids
    - new black_stool|new vomiting_blood|new coughing_blood & antithrombotic|ever cirrhosis & no under_care
    - hemoglobin<60 & no under_care
    - inr>=5|platelets<20 & bleeding|blood_in_urine|blood_in_stool
  suggests:
    - new vomiting_blood & no mild vomiting_blood|under_care
    - new heavy_rectal_bleeding|new heavy_coughing_blood & no under_care|ever hemorrhoids
    - fava_beans|ever g6pd_deficiency & new dark_urine|new jaundice|new pallor & no under_care
  reason: {en: This can be serious bleeding inside the body., zh: 这可能是严重的内出血。}
  source: mlp_gastrointestinal_bleeding
  aid: [recovery_position, stay_still]
- id: heavy_bleeding
  level: emergency
  when:
    - new heavy_bleeding & dizziness|pallor|fainting|antithrombotic|ever bleeding_disorder|still_going & no under_care|resolved
    - new soaking_pads & dizziness|pallor|fainting|pregnant|postpartum
  suggests:
    - new heavy_bleeding & no nosebleed|bleeding_gums|heavy_periods|irregular_periods|under_care|resolved|ever hemorrhoids
    - now nosebleed & lasting_hours & no resolved|under_care
    - now nosebleed & now heavy_bleeding & elderly|ever hypertension & no resolved|under_care
  reason: {en: Bleeding that is heavy or won't stop is dangerous., zh: 出血量大或止不住很危险。}
  source: acep_warning_signs
  aid: [bleeding, stay_still]
- id: blocked_artery
  level: emergency
  suggests: [new cold_limb & leg_pain|arm_pain|numbness|pain|limb_weakness]
  reason: {en: The blood supply to the limb may be cut off., zh: 这条肢体的供血可能已经中断。}
  source: mlp_gangrene
- id: chest_symptoms
  level: high
  suggests:
    - new chest_pain & no fleeting|tender_to_touch|heartburn|mild chest_pain|after_exercise|sore_from_coughing
    - chest_pain|chest_tightness & crushing_chest_pain|cold_sweat|radiating_pain|fainting & no fleeting
    - new chest_tightness & new shortness_of_breath|new palpitations|ever heart_disease|age>=50 & no ever anxiety
    - new pleuritic_pain & no tender_to_touch|fleeting
    - heart_tracing_changes|heart_attack_now
  reason: {en: Chest symptoms can come from the heart or lungs., zh: 胸部症状可能来自心脏或肺。}
  source: mlp_chest_pain
- id: abnormal_pulse_or_pressure
  level: high
  when:
    - systolic>=180|diastolic>=120
    - systolic<90 & dizziness & no child
    - heart_rate>=120|heart_rate<=40 & no child|pregnant|after_exercise
  suggests:
    - acute palpitations & dizziness|shortness_of_breath|unrelieved|elderly
    - new very_high_blood_pressure|new slow_pulse
  reason: {en: A pulse or blood pressure like this should be checked the same day., zh: 这样的心率或血压应当天检查。}
  source: unsourced
- id: possible_clot
  level: high
  suggests: [new calf_swelling & no sprain|insect_bite]
  reason: {en: A swollen or painful leg can hide a blood clot., zh: 腿部肿痛可能是静脉血栓。}
  source: mlp_deep_vein_thrombosis
