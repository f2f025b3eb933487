# The headings under which hospital systems export prescriptions. Model-written.
# Case, spaces, punctuation and a unit in brackets don't count.

number: [处方号, 处方编号, 处方单号, 处方ID, 处方流水号, 医嘱单号, 单据号, prescription, prescription no, prescription number, prescription id, rx, rx no, rx number, rx id, script no, script id, order no, order number, order id]
drug: [药品名称, 药品, 药名, 药物名称, 药物, 通用名, 药品通用名, 通用名称, 医嘱名称, 医嘱内容, 项目名称, 品名, drug, drug name, medicine, medicine name, medication, medication name, generic name, item, product]
form: [剂型, form, dose form, dosage form]
strength: [规格, 药品规格, strength]
dose: [单次剂量, 每次剂量, 单次用量, 每次用量, 每次量, 一次用量, 一次剂量, 单量, 剂量, 用量, dose, single dose, dose amount, dosage]
unit: [剂量单位, 用量单位, 单次剂量单位, dose unit, dose units]
any_unit: [单位, unit, units]  # the dose's, if it stands right after the dose
frequency: [频次, 频率, 用药频次, 给药频次, 用药频率, 给药频率, 使用频次, 每日次数, frequency, freq, times a day, times per day]
route: [给药途径, 途径, 用药途径, 给药方式, route]
directions: [用法用量, 用法, 使用方法, sig, directions, instructions, dosage instructions]
quantity: [数量, 总量, 发药数量, quantity, qty]

patient: [患者ID, 病人ID, 患者编号, 门诊号, 住院号, 病历号, 就诊号, patient id, patient no, mrn]
date: [处方日期, 开方日期, 开单日期, 日期, date, prescription date]
department: [科室, 开方科室, 开单科室, 就诊科室, department, ward, clinic]
prescriber: [医生, 医师, 开方医生, 开方医师, 处方医师, 处方医生, prescriber, doctor, physician]
age: [年龄, 患者年龄, age, patient age]
born: [出生日期, date of birth, birth date, dob]
sex: [性别, 患者性别, sex, gender]
weight: [体重, weight, body weight]
pregnant: [妊娠, 是否妊娠, 怀孕, 是否怀孕, 孕妇, pregnant, pregnancy]
breastfeeding: [哺乳, 是否哺乳, 哺乳期, breastfeeding, lactating]
conditions: [诊断, 临床诊断, 主要诊断, 其他诊断, 诊断名称, 门诊诊断, 既往史, diagnosis, diagnoses, condition, conditions, indication, problems]
allergies: [过敏史, 过敏, 药物过敏, 药物过敏史, 过敏药物, allergy, allergies, drug allergies]
egfr: [eGFR, GFR, 肾小球滤过率, 估算肾小球滤过率, 肌酐清除率, CrCl, creatinine clearance]
creatinine: [肌酐, 血肌酐, 血清肌酐, Scr, Cr, creatinine, serum creatinine]
