# Diseases in which a medicine is dangerous. Model-written, with no clinical review.
# `labels` names the US labels that state it, for the class or for a member. An entry with neither `labels` nor `source` is unsourced.
- drugs: [nonselective_beta_blocker]
  conditions: [asthma]
  severity: major
  harm: airways
  mechanism: {en: It blocks the receptors that keep the airways open., zh: 可阻断支气管的β2受体。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [nadolol]
- drugs: [beta_blocker, verapamil, diltiazem]
  conditions: [sick_sinus_syndrome, heart_block, cardiogenic_shock]
  severity: major
  harm: slow_heart
  mechanism: {en: It slows the heart further., zh: 可进一步抑制心脏起搏和传导。}
  action: {en: "Contraindicated, except with a pacemaker or a first-degree block.", zh: 除已装起搏器或仅为一度阻滞外，属禁忌。}
  labels: [nebivolol, diltiazem]
- drugs: [painkilling_nsaid]
  conditions: [peptic_ulcer, gastrointestinal_bleeding]
  severity: major
  harm: bleeding
  mechanism: {en: "It injures the stomach lining, and an ulcer may bleed or perforate.", zh: 损伤胃黏膜，溃疡可出血或穿孔。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [ketorolac]
- drugs: [anticoagulant]
  conditions: [gastrointestinal_bleeding, brain_hemorrhage, hemophilia]
  severity: major
  harm: bleeding
  mechanism: {en: It keeps a bleed from stopping., zh: 使出血难以停止。}
  action: {en: Contraindicated while the bleeding is active., zh: 活动性出血时禁用。}
  labels: [rivaroxaban]
- drugs: [cilostazol, pioglitazone, rosiglitazone]
  conditions: [heart_failure]
  severity: major
  harm: heart_failure
  mechanism: {en: Its label warns of this in a box., zh: 说明书对此有黑框警告。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [cilostazol, pioglitazone]
- drugs: [painkilling_nsaid, verapamil]
  conditions: [heart_failure]
  severity: moderate
  harm: heart_failure
  mechanism: {en: "It holds back fluid, or weakens the heart's beat.", zh: 可致水钠潴留或抑制心肌收缩力。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [indomethacin, verapamil]
- drugs: [triptan]
  conditions: [coronary_heart_disease, angina, heart_attack]
  severity: major
  harm: ischemia
  mechanism: {en: It narrows the coronary arteries., zh: 可收缩冠状动脉。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [zolmitriptan]
- drugs: [qt_prolonging]
  conditions: [long_qt]
  severity: major
  harm: rhythm
  mechanism: {en: It prolongs the QT interval further., zh: 可进一步延长QT间期。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [ondansetron, ziprasidone]
- drugs: [ace_inhibitor, sacubitril]
  conditions: [angioedema]
  severity: major
  harm: angioedema
  mechanism: {en: It makes a new attack likely., zh: 易使血管性水肿复发。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [benazepril]
- drugs: [potassium_sparing_diuretic, potassium_supplement]
  conditions: [hyperkalemia]
  severity: major
  harm: potassium
  mechanism: {en: It raises potassium further., zh: 可使血钾进一步升高。}
  action: {en: Stop it until potassium is normal., zh: 血钾恢复正常前停用。}
  labels: [amiloride, eplerenone]
- drugs: [ethinyl_estradiol]
  conditions: [thrombosis, deep_vein_thrombosis, pulmonary_embolism]
  severity: major
  harm: clotting
  mechanism: {en: It makes the blood clot more readily., zh: 可使血液处于高凝状态。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [levonorgestrel and ethinyl estradiol]
- drugs: [bupropion]
  conditions: [epilepsy]
  severity: major
  harm: seizures
  mechanism: {en: It lowers the threshold for seizures., zh: 可降低癫痫发作阈值。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [bupropion]
- drugs: [quinolone, benzodiazepine]
  conditions: [myasthenia_gravis]
  severity: major
  harm: weakness
  mechanism: {en: It can weaken the muscles of breathing., zh: 可加重肌无力，累及呼吸肌。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [levofloxacin, diazepam]
- drugs: [metoclopramide]
  conditions: [parkinson_disease]
  severity: major
  harm: movement
  mechanism: {en: It blocks dopamine in the brain., zh: 可阻断中枢多巴胺受体。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [metoclopramide]
- drugs: [strong_anticholinergic]
  conditions: [angle_closure_glaucoma, urinary_obstruction]
  severity: major
  harm: eye_pressure
  mechanism: {en: It widens the pupil and relaxes the bladder., zh: 可散瞳并抑制膀胱收缩。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [oxybutynin]
