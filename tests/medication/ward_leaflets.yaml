# Made-up leaflets. Their numbers are no medical reference.
sitagliptin.md: |
  # Sitagliptin tablets
  ## Active ingredient
  Each tablet contains sitagliptin 50 mg. Rx only.
  ## Indications
  Lowers blood sugar in type 2 diabetes.
  ## Dosage
  The usual dose is 50 mg once a day, and it may be raised, but don't take more than 100 mg a day.
  With an eGFR of 30 to 44 mL/min, halve the dose; no dose adjustment is needed at an eGFR of 45 to 89 mL/min.
  ## Contraindications
  It is contraindicated when creatinine clearance is below 20 mL/min.
bisoprolol.md: |
  # Bisoprolol tablets
  ## Active ingredient
  Each tablet contains bisoprolol 5 mg. Rx only.
  ## Indications
  Treats hypertension and heart failure.
  ## Dosage
  Hypertension: the maximum dose is 20 mg a day.

  Heart failure: the maximum dose is 10 mg a day.
  ## Contraindications
  Decompensated heart failure. Severe asthma. Pheochromocytoma.
  ## Drug interactions
  Do not use with amlodipine. Cimetidine slows its clearance a little.
acetaminophen.md: |
  # Acetaminophen tablets
  ## Active ingredient
  Each tablet contains acetaminophen 500 mg. This is a non-prescription (OTC) medicine.
  ## Indications
  Relieves pain.
  ## Dosage
  Adults: do not take more than 4000 mg in 24 hours.
codeine_compound.md: |
  # Acetaminophen and codeine tablets
  ## Active ingredient
  Each tablet contains acetaminophen 300 mg and codeine 30 mg. Rx only.
  ## Indications
  Relieves pain.
  ## Dosage
  Do not take more than 6 tablets in 24 hours.
格列喹酮.md: |
  # 格列喹酮片
  ## 【规格】
  30mg
  ## 【适应症】
  用于2型糖尿病。
  ## 【用法用量】
  口服，一次15～30mg，一日3次。
  ## 【禁忌】
  肌酐清除率＜30ml/min者禁用。
特拉唑嗪.md: |
  # 盐酸特拉唑嗪片
  ## 【规格】
  2mg
  ## 【适应症】
  用于高血压。
  ## 【用法用量】
  口服，常用量一次2mg，一日1次，一日最大剂量不超过10mg。
奥美拉唑.md: |
  # 奥美拉唑肠溶胶囊
  ## 【适应症】
  本品为非处方药，用于烧心。
  ## 【用法用量】
  口服，一次20mg，一日1次。
omeprazole.md: |
  # Omeprazole capsules
  ## Active ingredient
  Each capsule contains omeprazole 40 mg.
  ## Indications
  Heals ulcers. Rx only.
  ## Dosage
  Swallow it whole.
  ## Contraindications
  Allergy to omeprazole.
