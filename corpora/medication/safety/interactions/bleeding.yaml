# Bleeding and clotting. Model-written, with no clinical review.
# `labels` names the US labels that state it, for the class or for a member. An entry with neither `labels` nor `source` is unsourced.
- between: [[anticoagulant], [painkilling_nsaid]]
  severity: major
  harm: bleeding
  mechanism: {en: The NSAID injures the stomach lining and weakens platelets while clotting is already slowed., zh: 非甾体抗炎药损伤胃黏膜并抑制血小板，与抗凝作用叠加。}
  action: {en: "Use another painkiller. If both are needed, protect the stomach and watch for bleeding.", zh: 请换用其他止痛药；必须同用时加用胃黏膜保护并观察出血。}
  labels: [warfarin, rivaroxaban]
- between: [[oral_anticoagulant], [platelet_drug]]
  severity: major
  harm: bleeding
  mechanism: {en: Clotting and platelets are both blocked., zh: 凝血和血小板功能同时受到抑制。}
  action: {en: "Confirm that both are meant, and set a date for stopping one. Protect the stomach.", zh: 请确认确有联用指征并明确疗程，加用胃黏膜保护。}
  labels: [warfarin, rivaroxaban]
- between: [[doac], [anticoagulant]]
  severity: major
  harm: bleeding
  mechanism: {en: Two anticoagulants add up., zh: 两种抗凝药的作用叠加。}
  action: {en: "Keep only one, unless one is replacing the other.", zh: 除换药过渡外，只保留一种。}
  labels: [rivaroxaban]
- between: [[heparins], [coumarin, platelet_drug]]
  severity: moderate
  harm: bleeding
  mechanism: {en: Their effects on clotting add up., zh: 抗栓作用叠加。}
  action: {en: "This is usual for a few days. Set an end date, and watch for bleeding.", zh: 短期联用属常规，请明确疗程并观察出血。}
  labels: [warfarin]
- between: [[coumarin], [amiodarone, fluconazole, voriconazole, miconazole, metronidazole, tinidazole, sulfamethoxazole, capecitabine, fluorouracil]]
  severity: major
  harm: bleeding
  mechanism: {en: "Warfarin is broken down more slowly, and the INR rises.", zh: 华法林代谢受到抑制，INR升高。}
  action: {en: "Choose another medicine, or lower the warfarin dose and check the INR within days.", zh: 请换药；必须同用时减少华法林用量，并在数日内复查INR。}
  labels: [warfarin, capecitabine, tinidazole]
- between: [[coumarin], [macrolide, quinolone, azole_antifungal]]
  severity: moderate
  harm: bleeding
  mechanism: {en: The INR may rise., zh: INR可能升高。}
  action: {en: Check the INR when the course starts and ends., zh: 抗感染疗程开始和结束时复查INR。}
  labels: [warfarin, moxifloxacin]
- between: [[oral_anticoagulant], [serotonin_reuptake_inhibitor]]
  severity: moderate
  harm: bleeding
  mechanism: {en: The antidepressant weakens platelets., zh: 该类抗抑郁药削弱血小板功能。}
  action: {en: "Watch for bleeding, and consider protecting the stomach.", zh: 请观察出血，酌情加用胃黏膜保护。}
  labels: [warfarin, sertraline]
- between: [[nsaid, p2y12_inhibitor], [serotonin_reuptake_inhibitor]]
  severity: moderate
  harm: bleeding
  mechanism: {en: Both weaken platelets., zh: 两者都削弱血小板功能。}
  action: {en: "Watch for bleeding, and consider protecting the stomach.", zh: 请观察出血，酌情加用胃黏膜保护。}
  labels: [sertraline]
- between: [[ketorolac], [nsaid]]
  severity: major
  harm: bleeding
  mechanism: {en: Two NSAIDs add up in the stomach and the kidneys., zh: 两种非甾体抗炎药的胃肠道和肾毒性叠加。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [ketorolac]
- between: [[painkilling_nsaid], [nsaid, p2y12_inhibitor]]
  severity: moderate
  harm: bleeding
  mechanism: {en: Their harm to the stomach and to platelets adds up., zh: 对胃黏膜和血小板的影响叠加。}
  action: {en: "Use one NSAID at most, briefly, and protect the stomach.", zh: 非甾体抗炎药最多用一种并尽量短程，加用胃黏膜保护。}
  labels: [ketorolac, piroxicam]
- between: [[painkilling_nsaid], [corticosteroid]]
  severity: moderate
  harm: bleeding
  mechanism: {en: Both make ulcers likelier., zh: 两者都增加消化道溃疡风险。}
  action: {en: Protect the stomach., zh: 请加用胃黏膜保护。}
  labels: [piroxicam]
- between: [[rivaroxaban, apixaban, ticagrelor], [strong_cyp3a4_inhibitor, -clarithromycin]]
  severity: major
  harm: bleeding
  mechanism: {en: The antithrombotic is cleared more slowly., zh: 抗栓药的清除减慢，血药浓度升高。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [rivaroxaban, ticagrelor]
- between: [[ticagrelor], [clarithromycin]]
  severity: major
  harm: bleeding
  mechanism: {en: Ticagrelor is cleared more slowly., zh: 替格瑞洛的清除减慢，血药浓度升高。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [ticagrelor]
- between: [[oral_anticoagulant, ticagrelor], [strong_inducer]]
  severity: major
  harm: clotting
  mechanism: {en: The antithrombotic is cleared faster and stops protecting., zh: 抗栓药的清除加快，作用明显减弱。}
  action: {en: "Avoid it. With warfarin, adjust the dose by frequent INR tests.", zh: 避免同用；使用华法林者须频繁复查INR并调整用量。}
  labels: [rivaroxaban, ticagrelor, warfarin]
- between: [[clopidogrel], [omeprazole, esomeprazole]]
  severity: moderate
  harm: clotting
  mechanism: {en: Less clopidogrel is turned into its active form., zh: 氯吡格雷的活化受到抑制，抗血小板作用减弱。}
  action: {en: "Use another proton pump inhibitor, such as pantoprazole.", zh: 请换用泮托拉唑等其他质子泵抑制剂。}
  labels: [clopidogrel]
