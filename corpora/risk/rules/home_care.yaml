# Complaints that pass by themselves. It counts for `low` when these rules cover every symptom. Model-written; general.yaml explains the notation.
- id: common_cold
  level: low
  suggests: [runny_nose|nasal_congestion|sneezing|sore_throat|cold_symptoms|new cough & no days>14|longstanding cough|longstanding sore_throat|longstanding nasal_congestion|severe cough|unrelieved]
  covers: [runny_nose, nasal_congestion, sneezing, sore_throat, cold_symptoms, cough, dry_cough, sputum, hoarseness, headache, fatigue, muscle_pain, chills, watery_eyes, itchy_nose, blocked_ear, unwell, loss_of_appetite, sinus_pain, dry_mouth, loss_of_smell, pain, crying, swollen_glands, dizziness]
  reason: {en: Colds and most coughs clear by themselves., zh: 感冒和多数咳嗽可以自愈。}
  source: mlp_common_cold
- id: short_fever
  level: low
  suggests: [new fever & no days>3|age<0.5|temperature>=39|high_fever]
  covers: [fever, chills, headache, fatigue, muscle_pain, sweating, unwell, loss_of_appetite]
  reason: {en: A short mild fever is usually a virus., zh: 短时间的低中度发热多由病毒引起。}
  source: mlp_flu
- id: hay_fever
  level: low
  suggests: [itchy_eyes|itchy_nose|sneezing|allergic_rhinitis]
  covers: [runny_nose, nasal_congestion, sneezing, itchy_nose, itchy_eyes, watery_eyes, red_eye, itching, swollen_eyelid]
  reason: {en: This fits hay fever., zh: 这像是过敏性鼻炎。}
  source: mlp_hay_fever
- id: minor_eye_trouble
  level: low
  suggests: [new red_eye|new eye_discharge|dry_eyes|new eyelid_lump|eyelid_twitch|stye & no days>7|age<0.1]
  covers: [red_eye, eye_discharge, dry_eyes, watery_eyes, itchy_eyes, eyelid_lump, eyelid_twitch, swollen_eyelid, itching]
  reason: {en: Mild eye irritation usually clears by itself., zh: 轻度的眼部不适通常会自行好转。}
  source: mlp_pinkeye
- id: stomach_bug
  level: low
  suggests: [new diarrhea|new vomiting|new nausea & no days>3|age<0.5|severe abdominal_pain|severe vomiting]
  covers: [diarrhea, vomiting, nausea, abdominal_pain, bloating, loss_of_appetite, fatigue, unwell, headache, green_stool, pain]
  reason: {en: Most stomach upsets pass in a few days., zh: 多数胃肠不适几天内会好转。}
  source: mlp_gastroenteritis
- id: indigestion
  level: low
  suggests:
    - new heartburn|new indigestion|new bloating|new belching|new hiccups|new constipation & no days>14|weight_loss
    - heartburn|indigestion & mild heartburn|mild indigestion & no weight_loss
  covers: [heartburn, indigestion, bloating, belching, hiccups, constipation, nausea, loss_of_appetite, anal_discomfort, bad_breath]
  reason: {en: Occasional indigestion or constipation is common., zh: 偶尔消化不良或便秘很常见。}
  source: mlp_constipation
- id: aches_and_sprains
  level: low
  suggests:
    - new back_pain|new neck_pain|new muscle_pain|new muscle_cramp|new sprain & no days>14|severe back_pain|ever cancer|fever
    - new joint_pain|new leg_pain|new arm_pain & after_exercise|injury|mild joint_pain|mild leg_pain|resolved & no days>14
  covers: [back_pain, neck_pain, neck_stiffness, muscle_pain, muscle_cramp, sprain, joint_pain, leg_pain, calf_pain, arm_pain, joint_stiffness, pain, injury, fatigue]
  reason: {en: Strains and aches usually settle with time., zh: 拉伤和酸痛通常会慢慢好转。}
  source: mlp_back_pain
- id: sore_chest_muscles
  level: low
  suggests: [new chest_pain & tender_to_touch & after_exercise & no age>=50|ever heart_disease]
  covers: [chest_pain, muscle_pain, arm_pain, pain]
  reason: {en: This fits sore chest muscles., zh: 这像是胸壁肌肉酸痛。}
  source: unsourced
- id: minor_injury
  level: low
  suggests:
    - new cut|new sprain|new insect_bite|new sting|new mild_sunburn|mild burn|mild injury|new bruising & no days>14
    - new injury & acting_normally
    - new injury & mild bleeding
    - new burn & denied blisters & no child|severe burn|severe pain|days>3
  covers: [cut, sprain, insect_bite, sting, mild_sunburn, burn, injury, fall, bruising, edema, joint_swelling, leg_swelling, joint_pain, leg_pain, arm_pain, pain, itching, rash, lump, bleeding, limp]
  reason: {en: Small injuries heal by themselves., zh: 小的损伤可以自行愈合。}
  source: mlp_sprains
- id: small_bump_to_the_head
  level: low
  suggests: [new head_injury & acting_normally & no infant]
  covers: [head_injury, fall, lump, bruising, crying]
  reason: {en: A small bump with no other signs can be watched at home., zh: 轻微磕碰且没有其他表现，可以在家观察。}
  source: mlp_head_injuries
- id: minor_skin_trouble
  level: low
  suggests:
    - new itching|dry_skin|new pimples & no days>14|pregnant|allergen_exposure
    - new rash & mild rash|itching|ever eczema|acting_normally|diaper_rash & no days>14|fever|recent_medicine|allergen_exposure
  covers: [itching, dry_skin, pimples, rash, hives]
  reason: {en: Mild skin trouble often settles with simple care., zh: 轻微的皮肤问题经简单护理多能好转。}
  source: unsourced
- id: mouth_sores
  level: low
  suggests: [new mouth_ulcer|new cold_sore|dry_mouth|bad_breath & no days>14]
  covers: [mouth_ulcer, cold_sore, mucosal_sores, dry_mouth, bad_breath, pain, blisters]
  reason: {en: Mouth sores mostly heal within two weeks., zh: 口腔溃疡多在两周内自愈。}
  source: mlp_canker_sores
- id: everyday_complaint
  level: low
  suggests:
    - new insomnia|new stress|hangover|new fatigue & no days>7 & mild fatigue|insomnia|stress|hangover|after_exercise
    - period_pain & no severe period_pain|pregnant
  covers: [insomnia, stress, nervousness, hangover, fatigue, period_pain, lower_abdominal_pain, abdominal_pain, bloating, drowsiness, pain]
  reason: {en: This is common and usually passes., zh: 这种情况很常见，通常会自行缓解。}
  source: unsourced
- id: stopped_nosebleed
  level: low
  suggests: [new nosebleed & no days>3|heavy_bleeding]
  covers: [nosebleed, bleeding]
  reason: {en: A short nosebleed is rarely serious., zh: 短时间的鼻出血一般不要紧。}
  source: unsourced
- id: normal_baby
  level: low
  suggests: [spitting_up|teething|green_stool]
  covers: [spitting_up, teething, green_stool, drooling, crying, hiccups]
  reason: {en: This is common in babies., zh: 这在婴儿中很常见。}
  source: unsourced
- id: everyday_remedy
  level: low
  suggests: [medicine_question]
  covers: [pain, headache, joint_pain, back_pain, neck_pain, muscle_pain, leg_pain, arm_pain, toothache, period_pain, sore_throat, cough, dry_cough, sputum, runny_nose, nasal_congestion, sneezing, cold_symptoms, fever, heartburn, indigestion, bloating, constipation, diarrhea, nausea, insomnia, itching, pimples, hair_loss, dry_eyes, itchy_eyes, itchy_nose, high_blood_pressure_reading, upper_abdominal_pain, abdominal_pain, drowsiness, dry_mouth, mouth_ulcer, fatigue]
  reason: {en: This is commonly treated at home., zh: 这类症状常可在家处理。}
  source: unsourced
- id: harmless_cause
  level: low
  suggests: [harmless_colouring & black_stool|blood_in_urine|blood_in_stool|dark_urine|cyanosis & no days>7]
  covers: [black_stool, blood_in_urine, blood_in_stool, dark_urine, cyanosis]
  reason: {en: There is an everyday explanation for this., zh: 这种情况有常见的无害原因。}
  source: unsourced
- id: static_shock
  level: low
  suggests: [static_electricity]
  covers: [electric_shock, injury]
  reason: {en: Static shocks are harmless., zh: 静电对身体没有伤害。}
  source: unsourced
- id: normal_reading
  level: low
  suggests:
    - systolic>=90 & systolic<140
    - temperature>=36 & temperature<=37.5
    - glucose>=3.9 & glucose<7.8
    - heart_rate>=50 & heart_rate<=100
  reason: {en: This reading is in the usual range., zh: 这个数值在常见范围内。}
  source: unsourced
- id: strained_voice
  level: low
  suggests: [new hoarseness & voice_strain|common_cold & no days>14]
  covers: [hoarseness, sore_throat]
  reason: {en: A strained voice recovers with rest., zh: 嗓音嘶哑经休息多可恢复。}
  source: unsourced
- id: irritated_skin
  level: low
  suggests:
    - skin_contact & rash|itching & no fever|widespread_rash|recent_medicine|days>14
    - minor_skin_picture|athletes_foot|head_lice|warts & no fever|ever diabetes|ever immunosuppression|seeks_treatment|widespread_rash|days>60
    - ever eczema & itching|dry_skin & no fever|seeks_treatment|severe itching|severe eczema|unrelieved|widespread_rash
  covers: [rash, itching, dry_skin, pimples]
  reason: {en: This kind of skin trouble is usually managed at home., zh: 这类皮肤问题通常可以在家处理。}
  source: unsourced
- id: blocked_ear
  level: low
  suggests: [ear_pressure & blocked_ear & no fever|days>14]
  covers: [blocked_ear]
  reason: {en: An ear blocked by wax or pressure usually clears., zh: 耳垢或气压引起的耳闷通常会缓解。}
  source: unsourced
- id: cold_in_the_eyes_and_nose
  level: low
  suggests: [runny_nose|nasal_congestion|sneezing|cold_symptoms & no days>10]
  covers: [itchy_eyes, dry_eyes, red_eye, insomnia, snoring, purulent_sputum, bad_breath]
  reason: {en: A cold often irritates the eyes and disturbs sleep., zh: 感冒常会刺激眼睛、影响睡眠。}
  source: unsourced
- id: tired_eyes
  level: low
  suggests: [dry_eyes & no days>14]
  covers: [fatigue]
  reason: {en: Tired eyes usually ease with rest., zh: 眼疲劳休息后多会缓解。}
  source: unsourced
- id: tick_without_symptoms
  level: low
  suggests: [new tick_bite & no fever|rash|headache|fatigue|muscle_pain|joint_pain|days>2]
  covers: [tick_bite]
  reason: {en: 'After a tick bite, watch for a rash or fever for a month.', zh: 蜱叮咬后，一个月内留意皮疹或发热。}
  source: unsourced
- id: wish_to_live
  level: low
  suggests: [ever wish_to_live|denied wish_to_live]
  reason: {en: A wish to live is no sign of danger in itself., zh: 想活下去本身不是危险信号。}
  source: unsourced
