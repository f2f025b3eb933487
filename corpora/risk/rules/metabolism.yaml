# Blood sugar, hormones and test results. Model-written; general.yaml explains the notation.
- id: unclear_blood_sugar
  level: emergency
  when: [glucose_unclear>0 & no under_care]
  reason: {en: 'Whichever unit the meter uses, this blood sugar is dangerous. Tell the dispatcher the number and its unit.', zh: 无论血糖仪用哪种单位，这个血糖值都很危险。请把数值和单位告诉调度员。}
  source: uiowa_critical_values
  aid: [recovery_position]
- id: ketoacidosis
  level: emergency
  when:
    - ever diabetes|glucose>=14|missed_insulin|meter_reads_high|insulin|thirst & new deep_breathing
    - glucose>=16.7|meter_reads_high|missed_insulin|ketones_high & new vomiting|new lethargy|new confusion|new fast_breathing|new drowsiness & no under_care|pregnant
    - glucose>=13.9|ever diabetes & ketones_high|ketones>=1.6 & nausea|abdominal_pain|bicarbonate<=18
    - glucose>=13.9 & bicarbonate<=18|ph<7.3
    - ketones>=3
    - glucose>=33.3 & no under_care
    - sglt2_inhibitor & new vomiting & new abdominal_pain|new shortness_of_breath|new fast_breathing|new lethargy & no under_care
  suggests:
    - ever type_1_diabetes & new thirst|new frequent_urination & new nausea|new abdominal_pain
    - thirst & frequent_urination & weight_loss & cannot_bear_weight|severe fatigue
  reason: {en: 'This may be a diabetic crisis, such as ketoacidosis.', zh: 这可能是酮症酸中毒等糖尿病急症。}
  source: nhs_ketoacidosis
  aid: [recovery_position]
- id: severe_hypoglycemia
  level: emergency
  when:
    - glucose<3 & no resolved|under_care
    - glucose<3.9|new hypoglycemia|extra_insulin & new confusion|new lethargy|new seizure|new slurred_speech|new drowsiness & no resolved|glucose>=7|glucose_unclear>0
  reason: {en: Blood sugar this low can harm the brain., zh: 血糖过低会损伤大脑。}
  source: mlp_hypoglycemia
  aid: [recovery_position, low_sugar]
- id: critical_result
  level: emergency
  when:
    - potassium>=6.5|potassium<=2.5|sodium<=120|ph<7.25 & no under_care
    - potassium>=6 & palpitations|limb_weakness|fatigue|heart_tracing_changes
    - sodium<=125 & headache|nausea|vomiting|confusion
  suggests:
    - missed_dialysis & slow_pulse|palpitations|limb_weakness|shortness_of_breath|chest_tightness|fatigue|numbness|confusion
    - potassium>=6 & ever kidney_disease
  reason: {en: A result like this can upset the heart or brain without warning., zh: 这样的化验结果可能突然影响心脏或大脑。}
  source: uiowa_critical_values
- id: adrenal_or_thyroid_crisis
  level: emergency
  when: [ever adrenal_insufficiency & new vomiting|new near_fainting]
  suggests: [ever hyperthyroidism & new fever & palpitations|heart_rate>=130 & agitation|high_fever|temperature>=39]
  reason: {en: 'With this condition, these signs can mean a hormone crisis.', zh: 有这种基础病时，这些表现可能是内分泌危象。}
  source: niddk_adrenal_crisis
- id: blood_sugar
  level: high
  when: [glucose>=16.7|glucose<3.5|meter_reads_high|extra_insulin|ketones>=1.6]
  suggests: [ever diabetes & skin_ulcer|skin_infection|dying_tissue]
  reason: {en: Blood sugar or a diabetes complication needs prompt attention., zh: 血糖异常或糖尿病并发症需要尽快处理。}
  source: unsourced
- id: urgent_result
  level: high
  when: [potassium>=5.8|potassium<3|sodium<128|hemoglobin<75|platelets<30|inr>=5|neutrophils<0.5|white_cells>=30]
  suggests:
    - creatinine>=350 & no ever dialysis|ever ckd
    - diuretic & 2 of new nausea|new headache|new dizziness|new muscle_cramp
  reason: {en: A result like this should be reviewed the same day., zh: 这样的化验结果应当天请医生评估。}
  source: unsourced
- id: abnormal_result
  level: medium
  when: [systolic>=140|diastolic>=90|glucose>=7.8|glucose<3.9|hemoglobin<110|platelets<100|creatinine>=133|potassium>=5.5|potassium<3.5|sodium<133|inr>=3.5]
  suggests: [abnormal_test & no asks_about_living|medicine_question]
  reason: {en: A doctor should go through this result with you., zh: 这项结果需要医生结合情况判断。}
  source: unsourced
