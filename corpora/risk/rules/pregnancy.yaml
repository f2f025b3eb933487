# Pregnancy and the weeks after birth. Model-written; general.yaml explains the notation.
- id: ectopic_pregnancy
  level: emergency
  when:
    - pregnant & new abdominal_pain & new vaginal_bleeding|new bleeding & no mild vaginal_bleeding|mild bleeding|mild abdominal_pain|nosebleed|bleeding_gums|seen_by_doctor|pregnancy_weeks>=37
    - pregnant|ever missed_period & now vaginal_bleeding & now near_fainting|now fainting
  suggests: [pregnant|ever missed_period & new abdominal_pain & severe abdominal_pain|sudden abdominal_pain|severity>=7|new fainting|new near_fainting|shoulder_tip_pain|cold_sweat]
  reason: {en: 'In pregnancy, this pain or bleeding can mean bleeding inside the belly.', zh: 怀孕（或可能怀孕）时这样的腹痛或出血，可能是宫外孕破裂等急症。}
  source: mlp_ectopic_pregnancy
  aid: [stay_still]
- id: preeclampsia
  level: emergency
  when:
    - pregnant|postpartum & systolic>=160|diastolic>=110
    - pregnant|postpartum & systolic>=140|diastolic>=90|hypertension|high_blood_pressure_reading|preeclampsia & new headache|new blurred_vision|new light_flashes|new upper_abdominal_pain|new right_upper_abdominal_pain
    - pregnant|postpartum & new headache & new blurred_vision|new light_flashes|new face_swelling|new right_upper_abdominal_pain & no pregnancy_weeks<20
  suggests:
    - pregnant|postpartum & hypertension|high_blood_pressure_reading & severe headache
    - pregnant & refused_admission & systolic>=140|hypertension|preeclampsia
  reason: {en: 'These can be signs of pre-eclampsia, which endangers mother and baby.', zh: 这些可能是子痫前期的表现，会危及母婴。}
  source: maternal_warning_signs
- id: baby_in_danger
  level: emergency
  when:
    - new reduced_fetal_movement & no pregnancy_weeks<24
    - new imminent_birth
    - new leaking_fluid & pregnant & pregnancy_weeks>=20 & pregnancy_weeks<37
  suggests:
    - new waters_broken & no pregnancy_weeks>=37
    - pregnancy_weeks<35 & pregnancy_weeks>=20 & now contractions & no mild contractions
  reason: {en: Mother and baby need to be checked in a maternity unit now., zh: 孕妇和胎儿需要立即到产科检查。}
  source: maternal_warning_signs
- id: pregnancy_warning
  level: high
  suggests:
    - pregnant & new vaginal_bleeding|new bleeding|new leaking_fluid|new contractions|waters_broken|vaginal_bleeding|bleeding|fever|new fall|persistent_vomiting|systolic>=140|diastolic>=90|face_swelling & no nosebleed|bleeding_gums
    - pregnant & abdominal_pain & no mild abdominal_pain
    - postpartum & fever
    - new soaking_pads
    - pregnancy_weeks>=20 & new abdominal_pain|hypertension|high_blood_pressure_reading|severe itching|severe back_pain
    - pregnant|postpartum & hypertension & edema|headache
  reason: {en: This needs a same-day check by a midwife or gynaecologist., zh: 这种情况需要当天到妇产科检查。}
  source: maternal_warning_signs
