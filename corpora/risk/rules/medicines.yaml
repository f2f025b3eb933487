# Poisons, overdoses, allergies and reactions to medicines. Model-written; general.yaml explains the notation.
- id: anaphylaxis
  level: emergency
  when:
    - anaphylaxis_now|adrenaline_used
    - new throat_swelling & allergen_exposure|sting|recent_medicine|hives|rash|face_swelling|itching|new shortness_of_breath|difficulty_swallowing|drooling|hoarseness|ace_inhibitor|sudden throat_swelling
    - new hives|new widespread_rash|new face_swelling|sting & new shortness_of_breath|new wheezing|new stridor|new near_fainting|new fainting|new chest_tightness
    - allergen_exposure|sting & new hives|new widespread_rash|new face_swelling & vomiting|dizziness|hoarseness|difficulty_swallowing
  suggests: [allergen_exposure & now chest_tightness|now throat_swelling & no ever asthma|allergic_rhinitis|cough]
  reason: {en: 'This may be a severe allergic reaction, which can close the airway within minutes.', zh: 这可能是严重过敏反应，几分钟内就可能堵住气道。}
  source: mlp_anaphylaxis
  aid: [cpr, stay_still]
- id: child_swallowed_medicine
  level: emergency
  when: [child & strong_medicine_taken, child & taken_unsupervised & medicine_named]
  reason: {en: 'A single tablet can seriously harm a small child, hours later and even if they seem well now.', zh: 一片药就可能严重伤害幼儿，即使现在看起来没事，也可能几小时后发作。}
  source: acep_one_pill
  aid: [recovery_position, poison]
- id: overdose
  level: emergency
  when:
    - toxic_dose
    - new overdose & all_at_once|lethargy|drowsiness|confusion & no under_care
    - new child_took_medicine & no under_care
  suggests: [new overdose & no under_care|course_of_treatment]
  reason: {en: 'An overdose, or something swallowed by mistake, can do serious harm even while the person feels fine.', zh: 过量服药或误服可能造成严重伤害，即使现在感觉正常。}
  source: mlp_poisoning
  aid: [recovery_position, poison]
- id: poisoning
  level: emergency
  when:
    - new swallowed_poison & no under_care
    - new wild_mushrooms & vomiting|diarrhea|nausea|abdominal_pain|dizziness|hallucinations|numbness|jaundice|unwell
    - pesticide_exposure & drooling|unequal_pupils|sweating|vomiting|dizziness|jerking|shortness_of_breath|nausea
  suggests:
    - now poisoned & vomiting|dizziness|blurred_vision|numbness|shortness_of_breath|abdominal_pain|nausea|headache|confusion|limb_weakness|sudden poisoned|acute poisoned & no under_care|seen_by_doctor
    - now poisoned & seeks_treatment & no under_care|seen_by_doctor|asks_about_living
  reason: {en: 'A swallowed poison can do serious harm, even before there are symptoms.', zh: 毒物进入体内后，即使还没有症状也可能造成严重伤害。}
  source: acep_warning_signs
  aid: [recovery_position, poison]
- id: swallowed_battery
  level: emergency
  when: [new swallowed_battery & no under_care]
  reason: {en: This object can burn or tear the gullet or bowel within hours., zh: 这类异物可能在数小时内灼伤或刺破食管、肠道。}
  source: mlp_foreign_bodies
  aid: [poison]
- id: toxic_fumes
  level: emergency
  when:
    - new gas_poisoning & no under_care
    - new toxic_fumes & new headache|new dizziness|new nausea|new vomiting|new lethargy|new drowsiness|new shortness_of_breath|new confusion|new fainting|new chest_tightness|new unresponsive|new hoarseness & no under_care
  reason: {en: This may be poisoning by carbon monoxide or other fumes., zh: 这可能是一氧化碳或其他有毒气体中毒。}
  source: mlp_carbon_monoxide
  aid: [fresh_air, cpr]
- id: severe_skin_reaction
  level: emergency
  when: [new rash|new blisters & new mucosal_sores & recent_medicine|anticonvulsant|allopurinol|sulfonamide|skin_peeling]
  reason: {en: 'A rash with blisters, peeling or mouth sores can be a dangerous reaction to a medicine.', zh: 皮疹伴水疱、脱皮或口腔糜烂，可能是危险的药物反应。}
  source: gard_stevens_johnson
- id: drug_syndrome
  level: emergency
  when: [serotonergic|antidepressant|antipsychotic & new muscle_rigidity & fever|sweating|agitation|confusion|palpitations]
  reason: {en: This can be a dangerous reaction to a medicine., zh: 这可能是危险的药物反应。}
  source: sertraline_label
- id: reaction_to_drink
  level: emergency
  when: [new drink_with_antibiotic & now chest_tightness|now shortness_of_breath|now palpitations|now near_fainting|now chest_pain & no resolved]
  reason: {en: Alcohol with some antibiotics can cause a dangerous reaction., zh: 用某些抗菌药期间饮酒，可能引起危险的双硫仑样反应。}
  source: nitroimidazole_leaflets
  aid: [stay_still]
- id: child_given_wrong_medicine
  level: high
  when: [child & taken_by_mistake & medicine_named]
  reason: {en: 'Ring a poison centre, a pharmacist or a doctor now, with the package in hand.', zh: 请现在就带着药盒联系中毒咨询、药师或医生。}
  source: acep_one_pill
- id: excess_dose
  level: high
  when: [excess_dose|new wild_mushrooms|now poisoned]
  reason: {en: What was taken may do harm before there are symptoms., zh: 已经服下的东西可能在出现症状之前就造成伤害。}
  source: mlp_poisoning
- id: unwell_after_a_double_dose
  level: high
  suggests: [repeated_dose & new dizziness|new palpitations|new drowsiness|new vomiting]
  reason: {en: Symptoms after an extra dose need advice today., zh: 多服药后出现不适，请当天咨询医生。}
  source: unsourced
- id: reaction
  level: high
  suggests:
    - new face_swelling|new non_blanching_rash|new skin_peeling & no mild face_swelling|dry_skin|mild_sunburn
    - new widespread_rash & recent_medicine|allergen_exposure
    - new heavy_bleeding
  reason: {en: This reaction or bleeding needs to be checked., zh: 这种反应或出血需要检查。}
  source: unsourced
- id: essential_medicine
  level: high
  when: [out_of_vital_medicine]
  reason: {en: Going without this medicine is dangerous. A pharmacy or urgent care service can arrange a supply., zh: 这种药不能中断，请尽快到药房或医院配药。}
  source: unsourced
