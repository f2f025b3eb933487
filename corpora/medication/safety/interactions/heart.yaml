# The heart, blood pressure and cholesterol. Model-written, with no clinical review.
# `labels` names the US labels that state it, for the class or for a member. An entry with neither `labels` nor `source` is unsourced.
- between: [[pde5_inhibitor, riociguat], [nitrate, nicorandil]]
  severity: major
  harm: low_pressure
  mechanism: {en: Both widen the vessels through cyclic GMP., zh: 两者都经cGMP途径扩张血管。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [tadalafil, riociguat]
- between: [[pde5_inhibitor], [riociguat]]
  severity: major
  harm: low_pressure
  mechanism: {en: Both widen the vessels through cyclic GMP., zh: 两者都经cGMP途径扩张血管。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [riociguat]
- between: [[strong_qt], [qt_prolonging]]
  severity: major
  harm: rhythm
  mechanism: {en: Their effects on the QT interval add up., zh: 延长QT间期的作用叠加。}
  action: {en: "Avoid it. If both are needed, check the ECG, potassium and magnesium.", zh: 避免同用；必须同用时监测心电图、血钾和血镁。}
  labels: [dronedarone, ziprasidone, amiodarone, moxifloxacin]
- between: [[qt_prolonging], [qt_prolonging]]
  severity: moderate
  harm: rhythm
  mechanism: {en: Their effects on the QT interval add up., zh: 延长QT间期的作用叠加。}
  action: {en: Check the ECG and potassium in anyone with heart disease or in old age., zh: 有心脏病或高龄者请查心电图和血钾。}
  labels: [citalopram]
- between: [[pimozide, dronedarone, dofetilide, quinidine, disopyramide, cisapride, terfenadine, astemizole, domperidone, ivabradine, ranolazine], [strong_cyp3a4_inhibitor]]
  severity: major
  harm: rhythm
  mechanism: {en: The drug is cleared far more slowly., zh: 药物的清除显著减慢，血药浓度升高。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [itraconazole, darunavir, ivabradine, ranolazine]
- between: [[dofetilide], [verapamil, cimetidine, trimethoprim]]
  severity: major
  harm: rhythm
  mechanism: {en: The dofetilide level rises., zh: 多非利特的血药浓度升高。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [dofetilide]
- between: [[thioridazine], [cyp2d6_inhibitor, fluvoxamine, propranolol, pindolol]]
  severity: major
  harm: rhythm
  mechanism: {en: The thioridazine level rises., zh: 硫利达嗪的血药浓度升高。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [thioridazine]
- between: [[beta_blocker], [verapamil]]
  severity: major
  harm: slow_heart
  mechanism: {en: Both slow the heart and weaken its beat., zh: 两者都抑制心脏传导和收缩力。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [nebivolol, metoprolol]
- between: [[beta_blocker], [diltiazem, amiodarone, cardiac_glycoside]]
  severity: moderate
  harm: slow_heart
  mechanism: {en: Both slow the heart., zh: 两者都减慢心率。}
  action: {en: Check the pulse and the ECG., zh: 请监测心率和心电图。}
  labels: [metoprolol, amiodarone]
- between: [[cardiac_glycoside], [amiodarone, dronedarone, quinidine, verapamil, propafenone, clarithromycin, erythromycin, itraconazole, cyclosporine]]
  severity: major
  harm: poisoning
  mechanism: {en: "Digoxin is cleared more slowly, and its level may double.", zh: 地高辛的清除减慢，血药浓度可成倍升高。}
  action: {en: "Choose another medicine, or lower the dose and measure the level.", zh: 请换药；必须同用时减量并监测血药浓度。}
  labels: [digoxin, dronedarone]
- between: [[potassium_sparing_diuretic], [potassium_supplement, potassium_sparing_diuretic]]
  severity: major
  harm: potassium
  mechanism: {en: Potassium is kept back by the kidneys while more is added., zh: 肾排钾减少，而钾负荷增加。}
  action: {en: "Avoid it, unless potassium is low and is measured often.", zh: 除低钾且能密切监测血钾外，避免同用。}
  labels: [amiloride, spironolactone]
- between: [[ras_inhibitor], [potassium_sparing_diuretic, potassium_supplement, trimethoprim]]
  severity: moderate
  harm: potassium
  mechanism: {en: Both raise potassium., zh: 两者都升高血钾。}
  action: {en: "Check potassium and creatinine within a week, then regularly.", zh: 请在一周内及此后定期复查血钾和肌酐。}
  labels: [benazepril]
- between: [[eplerenone, finerenone], [strong_cyp3a4_inhibitor]]
  severity: major
  harm: potassium
  mechanism: {en: The diuretic is cleared far more slowly., zh: 醛固酮拮抗剂的清除显著减慢。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [eplerenone]
- between: [[ras_inhibitor], [ras_inhibitor]]
  severity: major
  harm: kidneys
  mechanism: {en: "The renin-angiotensin system is blocked twice, which also raises potassium.", zh: 肾素-血管紧张素系统被双重阻断，血钾也会升高。}
  action: {en: "Keep only one, unless one is replacing the other.", zh: 除换药过渡外，只保留一种。}
  labels: [benazepril]
- between: [[ace_inhibitor], [sacubitril]]
  severity: major
  harm: angioedema
  mechanism: {en: Both block the breakdown of bradykinin., zh: 两者都抑制缓激肽的降解。}
  action: {en: Contraindicated. Leave a day and a half between them., zh: 属禁忌，换药须间隔一天半以上。}
  labels: [benazepril]
  washout_days: 1.5
- between: [[painkilling_nsaid], [ras_inhibitor, loop_diuretic, thiazide]]
  severity: moderate
  harm: kidneys
  mechanism: {en: "The NSAID cuts the kidneys' blood flow, and weakens the other drug.", zh: 非甾体抗炎药减少肾血流，并削弱降压、利尿作用。}
  action: {en: "Keep the NSAID short, and check creatinine in old age or kidney disease.", zh: 非甾体抗炎药尽量短程；高龄或肾功能不全者请查肌酐。}
  labels: [benazepril, indomethacin]
- between: [[simvastatin, lovastatin], [strong_cyp3a4_inhibitor, erythromycin, gemfibrozil, cyclosporine, danazol]]
  severity: major
  harm: muscle
  mechanism: {en: The statin's level rises many times over., zh: 他汀的血药浓度成倍升高。}
  action: {en: "Contraindicated. Pause the statin, or use one that doesn't interact.", zh: 属禁忌，请暂停他汀或换用无此相互作用的品种。}
  labels: [simvastatin, lovastatin]
- between: [[statin], [gemfibrozil, cyclosporine]]
  severity: major
  harm: muscle
  mechanism: {en: The statin is cleared more slowly., zh: 他汀的清除减慢，血药浓度升高。}
  action: {en: "Avoid it, or keep to the statin label's lowered limit.", zh: 避免同用，或按他汀说明书的限量使用。}
  labels: [rosuvastatin, gemfibrozil]
- between: [[simvastatin, lovastatin], [moderate_cyp3a4_inhibitor, amiodarone, ranolazine]]
  severity: moderate
  harm: muscle
  mechanism: {en: The statin is cleared more slowly., zh: 他汀的清除减慢，血药浓度升高。}
  action: {en: "Keep to the statin label's lowered limit, or change the statin.", zh: 请按他汀说明书的限量使用，或更换他汀。}
  labels: [simvastatin, lovastatin]
- between: [[atorvastatin], [strong_cyp3a4_inhibitor]]
  severity: moderate
  harm: muscle
  mechanism: {en: The statin is cleared more slowly., zh: 他汀的清除减慢，血药浓度升高。}
  action: {en: "Keep to the statin label's lowered limit, or change the statin.", zh: 请按他汀说明书的限量使用，或更换他汀。}
  labels: [atorvastatin]
