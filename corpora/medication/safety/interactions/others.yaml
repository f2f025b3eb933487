# Infection, immunity, gout and hormones. Model-written, with no clinical review.
# `labels` names the US labels that state it, for the class or for a member. An entry with neither `labels` nor `source` is unsourced.
- between: [[methotrexate], [trimethoprim, sulfamethoxazole, sulfadiazine, dapsone, probenecid]]
  severity: major
  harm: marrow
  mechanism: {en: "Methotrexate is cleared more slowly, and sulfonamides and trimethoprim block folate too.", zh: 甲氨蝶呤的排泄减慢，磺胺类和甲氧苄啶还叠加抗叶酸作用。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [methotrexate]
- between: [[methotrexate], [nsaid, penicillin]]
  severity: moderate
  harm: marrow
  mechanism: {en: The kidneys clear less methotrexate., zh: 甲氨蝶呤的肾排泄减少。}
  action: {en: Check blood counts and creatinine. Avoid it with high doses of methotrexate., zh: 请复查血常规和肌酐；大剂量甲氨蝶呤时避免同用。}
  labels: [methotrexate]
- between: [[methotrexate], [acitretin]]
  severity: major
  harm: liver
  mechanism: {en: Both harm the liver., zh: 两者的肝毒性叠加。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [acitretin]
- between: [[azathioprine, mercaptopurine], [xanthine_oxidase_inhibitor]]
  severity: major
  harm: marrow
  mechanism: {en: The enzyme that breaks down the thiopurine is blocked., zh: 分解硫嘌呤类的黄嘌呤氧化酶受到抑制。}
  action: {en: "Avoid it. With allopurinol, the thiopurine's dose must be cut sharply and blood counts checked.", zh: 避免同用；与别嘌醇必须同用时须大幅减量并复查血常规。}
  labels: [azathioprine, mercaptopurine]
- between: [[irinotecan], [strong_cyp3a4_inhibitor]]
  severity: major
  harm: marrow
  mechanism: {en: Irinotecan's active form builds up., zh: 伊立替康的活性代谢物蓄积。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [irinotecan, atazanavir]
- between: [[irinotecan], [moderate_cyp3a4_inhibitor]]
  severity: moderate
  harm: marrow
  mechanism: {en: Irinotecan's active form may build up., zh: 伊立替康的活性代谢物可能蓄积。}
  action: {en: "Lower the dose or choose another medicine, and watch for toxicity.", zh: 请减量或换药，并密切观察毒性反应。}
- between: [[fluorouracil, capecitabine, tegafur, flucytosine], [brivudine]]
  severity: major
  harm: marrow
  mechanism: {en: The enzyme that breaks down fluorouracil is blocked for weeks., zh: 分解氟尿嘧啶的酶被抑制达数周。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  washout_days: 28
- between: [[colchicine], [strong_cyp3a4_inhibitor, cyclosporine]]
  severity: major
  harm: poisoning
  mechanism: {en: "Colchicine is cleared far more slowly, and usual doses have killed.", zh: 秋水仙碱的清除显著减慢，常规剂量即有致死报告。}
  action: {en: Avoid it. It is contraindicated in kidney or liver disease., zh: 避免同用；肝肾功能不全者属禁忌。}
  labels: [colchicine]
- between: [[colchicine], [statin]]
  severity: moderate
  harm: muscle
  mechanism: {en: Both can damage muscle., zh: 两者都可损伤肌肉。}
  action: {en: Ask about muscle pain and weakness., zh: 请留意肌痛和肌无力。}
  labels: [colchicine]
- between: [[tacrolimus, sirolimus, everolimus, cyclosporine, lurasidone, quetiapine], [strong_cyp3a4_inhibitor]]
  severity: major
  harm: poisoning
  mechanism: {en: Its breakdown by CYP3A4 is blocked., zh: 经CYP3A4的代谢受到抑制。}
  action: {en: "Choose another medicine, or lower the dose and measure the level.", zh: 请换药；必须同用时减量并监测血药浓度。}
  labels: [tacrolimus, sirolimus, lurasidone]
- between: [[tacrolimus, sirolimus, everolimus, cyclosporine, voriconazole, itraconazole, posaconazole, lurasidone, rilpivirine, protease_inhibitor], [strong_inducer]]
  severity: major
  harm: no_effect
  mechanism: {en: The drug is cleared so fast that it no longer works., zh: 药物的清除显著加快，达不到有效浓度。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [tacrolimus, voriconazole, darunavir, atazanavir, rilpivirine]
- between: [[protease_inhibitor], [cyp3a4_inducer]]
  severity: moderate
  harm: no_effect
  mechanism: {en: The antiviral is cleared faster., zh: 抗病毒药的清除加快。}
  action: {en: Check the antiviral's label for the dose that this pair needs., zh: 请按抗病毒药说明书调整用量。}
  labels: [atazanavir]
- between: [[atazanavir, rilpivirine], [ppi]]
  severity: major
  harm: no_effect
  mechanism: {en: The antiviral needs stomach acid to be absorbed., zh: 抗病毒药的吸收依赖胃酸。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [atazanavir, rilpivirine]
- between: [[hormonal_contraceptive, ethinyl_estradiol, levonorgestrel, desogestrel, norethindrone], [strong_inducer]]
  severity: major
  harm: no_effect
  mechanism: {en: "The hormones are cleared faster, and may not prevent pregnancy.", zh: 避孕激素的清除加快，可致避孕失败。}
  action: {en: Use a method that doesn't depend on these hormones., zh: 请改用不受影响的避孕方法。}
  labels: [levonorgestrel and ethinyl estradiol]
- between: [[theophylline, aminophylline], [strong_cyp1a2_inhibitor]]
  severity: major
  harm: poisoning
  mechanism: {en: "Theophylline is cleared more slowly, which can bring seizures and arrhythmia.", zh: 茶碱的清除减慢，可致惊厥和心律失常。}
  action: {en: "Choose another medicine, or lower the dose and measure the level.", zh: 请换药；必须同用时减量并监测血药浓度。}
  labels: [theophylline]
- between: [[theophylline, aminophylline], [erythromycin, clarithromycin, cimetidine]]
  severity: moderate
  harm: poisoning
  mechanism: {en: Theophylline is cleared more slowly., zh: 茶碱的清除减慢。}
  action: {en: "Choose another medicine, or lower the dose and measure the level.", zh: 请换药；必须同用时减量并监测血药浓度。}
  labels: [theophylline]
- between: [[repaglinide], [gemfibrozil]]
  severity: major
  harm: low_sugar
  mechanism: {en: Repaglinide is cleared far more slowly., zh: 瑞格列奈的清除显著减慢。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [gemfibrozil]
- between: [[sulfonylurea], [miconazole, fluconazole, quinolone]]
  severity: moderate
  harm: low_sugar
  mechanism: {en: The sulfonylurea's effect is strengthened., zh: 磺脲类的降糖作用增强。}
  action: {en: Check blood sugar more often during the course., zh: 用药期间加强血糖监测。}
  labels: [glimepiride, levofloxacin]
- between: [[aminoglycoside], [loop_diuretic]]
  severity: major
  harm: hearing
  mechanism: {en: Their harm to the inner ear and the kidneys adds up., zh: 耳毒性和肾毒性叠加。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [amikacin]
- between: [[quinolone], [corticosteroid]]
  severity: moderate
  harm: tendon
  mechanism: {en: "Both weaken tendons, most of all after the age of sixty.", zh: 两者都损伤肌腱，六十岁以上者尤甚。}
  action: {en: "Prefer another antibiotic, and stop at any tendon pain.", zh: 宜换用其他抗菌药；出现肌腱疼痛即停药。}
  labels: [levofloxacin]
- between: [[quinolone, levothyroxine], [polyvalent_cation]]
  severity: moderate
  harm: no_effect
  mechanism: {en: The metal binds the drug in the gut., zh: 金属离子在肠道内与药物结合，吸收减少。}
  action: {en: Take them several hours apart., zh: 两者错开数小时服用。}
  labels: [levofloxacin, levothyroxine]
- between: [[isotretinoin, acitretin], [tetracyclines]]
  severity: major
  harm: head_pressure
  mechanism: {en: Each can raise the pressure in the skull., zh: 两者都可使颅内压升高。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [isotretinoin]
- between: [[metronidazole, tinidazole, disulfiram], [alcohol]]
  severity: major
  harm: flushing
  mechanism: {en: The breakdown of alcohol is disturbed., zh: 乙醇的代谢受到干扰。}
  action: {en: "No alcohol during the course, or for three days after it.", zh: 用药期间及停药后三天内禁酒。}
  labels: [tinidazole, disulfiram]
  washout_days: 3
