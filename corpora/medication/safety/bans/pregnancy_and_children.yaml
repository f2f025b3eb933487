# Pregnancy and children. Model-written, with no clinical review.
# `labels` names the US labels that state it, for the class or for a member. An entry with neither `labels` nor `source` is unsourced.
- drugs: [ras_inhibitor]
  pregnant_from_week: 0
  severity: major
  harm: fetus
  mechanism: {en: It damages the unborn child's kidneys and lowers the amniotic fluid., zh: 可损伤胎儿肾脏并致羊水过少。}
  action: {en: Replace it as soon as the pregnancy is known., zh: 确认妊娠后应尽快换药。}
  labels: [benazepril, telmisartan]
- drugs: [coumarin]
  pregnant_from_week: 0
  severity: major
  harm: fetus
  mechanism: {en: "It crosses the placenta, and causes malformations and bleeding.", zh: 可通过胎盘，致畸并引起胎儿出血。}
  action: {en: "Replace it, except with a mechanical heart valve under specialist care.", zh: 除机械瓣患者由专科决定外，应换药。}
  labels: [warfarin]
- drugs: [methotrexate, isotretinoin, acitretin, leflunomide, lenalidomide, thalidomide, ribavirin, finasteride, dutasteride]
  pregnant_from_week: 0
  severity: major
  harm: fetus
  mechanism: {en: It causes birth defects or the loss of the pregnancy., zh: 可致畸或致胚胎死亡。}
  action: {en: Contraindicated in pregnancy., zh: 妊娠期禁用。}
  labels: [methotrexate, isotretinoin, acitretin, leflunomide, lenalidomide, ribavirin, finasteride]
- drugs: [valproate, mycophenolate, misoprostol]
  pregnant_from_week: 0
  severity: major
  harm: fetus
  mechanism: {en: It causes birth defects or the loss of the pregnancy., zh: 可致畸或致流产。}
  action: {en: Ask a specialist at once. Don't stop an antiepileptic abruptly., zh: 请立即请专科评估；抗癫痫药不可骤停。}
- drugs: [painkilling_nsaid]
  pregnant_from_week: 30
  severity: major
  harm: fetus
  mechanism: {en: It can close the unborn child's ductus arteriosus and harm the kidneys., zh: 可致胎儿动脉导管早闭和肾功能损害。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [indomethacin]
- drugs: [painkilling_nsaid]
  pregnant_from_week: 0
  severity: moderate
  harm: fetus
  mechanism: {en: From the middle of pregnancy it can harm the unborn child's kidneys., zh: 妊娠中期起可损害胎儿肾功能。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [indomethacin]
- drugs: [tetracyclines]
  pregnant_from_week: 0
  severity: major
  harm: teeth
  mechanism: {en: It is laid down in growing teeth and bone., zh: 可沉积于发育中的牙齿和骨骼。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [doxycycline, tetracycline]
- drugs: [tetracyclines]
  under_age: 8
  severity: major
  harm: teeth
  mechanism: {en: It is laid down in growing teeth and bone., zh: 可沉积于发育中的牙齿和骨骼。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [doxycycline, tetracycline]
- drugs: [codeine, tramadol]
  under_age: 12
  severity: major
  harm: breathing
  mechanism: {en: Some children turn it into a strong opioid very fast., zh: 部分儿童可将其迅速代谢为强效阿片类。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [codeine, tramadol]
- drugs: [promethazine]
  under_age: 2
  severity: major
  harm: breathing
  mechanism: {en: It has stopped the breathing of infants., zh: 婴幼儿使用有致死性呼吸抑制的报告。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [promethazine]
- drugs: [quinolone]
  under_age: 18
  severity: moderate
  harm: tendon
  mechanism: {en: It may damage growing joints and tendons., zh: 可能损伤发育中的关节软骨和肌腱。}
  action: {en: Keep it for infections that nothing else treats., zh: 仅用于别无替代的感染。}
