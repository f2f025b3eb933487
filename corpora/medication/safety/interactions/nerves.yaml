# The brain and nerves. Model-written, with no clinical review.
# `labels` names the US labels that state it, for the class or for a member. An entry with neither `labels` nor `source` is unsourced.
- between: [[maoi], [serotonin_raiser]]
  severity: major
  harm: serotonin
  mechanism: {en: Serotonin is raised while its breakdown is blocked., zh: 5-羟色胺增多，而其降解受到抑制。}
  action: {en: "Contraindicated, also for two weeks after the MAO inhibitor is stopped.", zh: 属禁忌，单胺氧化酶抑制剂停药后两周内同样不可使用。}
  labels: [tranylcypromine, sertraline, amitriptyline, meperidine, rasagiline, linezolid]
  washout_days: 14
- between: [[maoi], [opioid]]
  severity: major
  harm: serotonin
  mechanism: {en: "An MAO inhibitor can turn an opioid's effect into agitation and fever, or coma.", zh: 单胺氧化酶抑制剂可使阿片类引起激越、高热或昏迷。}
  action: {en: "Contraindicated, also for two weeks after the MAO inhibitor is stopped.", zh: 属禁忌，单胺氧化酶抑制剂停药后两周内同样不可使用。}
  labels: [morphine, meperidine, tramadol]
  washout_days: 14
- between: [[maoi], [maoi, pressor_stimulant]]
  severity: major
  harm: pressure_crisis
  mechanism: {en: Norepinephrine builds up while its breakdown is blocked., zh: 去甲肾上腺素的降解受到抑制而大量蓄积。}
  action: {en: "Contraindicated, also for two weeks after the MAO inhibitor is stopped.", zh: 属禁忌，单胺氧化酶抑制剂停药后两周内同样不可使用。}
  labels: [tranylcypromine, amphetamine, methylphenidate, phenelzine]
  washout_days: 14
- between: [[serotonin_reuptake_inhibitor], [serotonin_reuptake_inhibitor, tramadol, meperidine, st_johns_wort]]
  severity: major
  harm: serotonin
  mechanism: {en: Both raise serotonin strongly., zh: 两者都明显升高5-羟色胺。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [sertraline]
- between: [[serotonin_reuptake_inhibitor], [serotonin_raiser]]
  severity: moderate
  harm: serotonin
  mechanism: {en: Both raise serotonin., zh: 两者都升高5-羟色胺。}
  action: {en: "Watch for agitation, sweating, tremor and fever.", zh: 请观察有无激越、出汗、震颤和发热。}
  labels: [sertraline]
- between: [[opioid], [hypnotic, alcohol]]
  severity: major
  harm: breathing
  mechanism: {en: Both depress the brain's drive to breathe., zh: 两者都抑制呼吸中枢。}
  action: {en: "Avoid it. If there is no alternative, use the lowest doses and watch the breathing.", zh: 避免同用；别无选择时取最低剂量并观察呼吸。}
  labels: [morphine]
- between: [[opioid], [gabapentin, pregabalin]]
  severity: moderate
  harm: breathing
  mechanism: {en: Their sedation adds up., zh: 镇静作用叠加。}
  action: {en: "Start low, and watch for drowsiness.", zh: 请从小剂量开始，观察嗜睡情况。}
  labels: [pregabalin]
- between: [[fentanyl, oxycodone, methadone], [strong_cyp3a4_inhibitor]]
  severity: major
  harm: breathing
  mechanism: {en: The opioid is cleared more slowly., zh: 阿片类的清除减慢，血药浓度升高。}
  action: {en: "Lower the dose or choose another medicine, and watch for toxicity.", zh: 请减量或换药，并密切观察毒性反应。}
  labels: [fentanyl]
- between: [[triazolam, midazolam, alprazolam], [strong_cyp3a4_inhibitor]]
  severity: major
  harm: breathing
  mechanism: {en: The sedative is cleared far more slowly., zh: 镇静药的清除显著减慢。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [triazolam]
- between: [[opioid], [naltrexone]]
  severity: major
  harm: withdrawal
  mechanism: {en: Naltrexone blocks the opioid., zh: 纳曲酮阻断阿片类的作用。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [naltrexone]
- between: [[vasoconstricting_ergot], [strong_cyp3a4_inhibitor, erythromycin]]
  severity: major
  harm: ischemia
  mechanism: {en: The ergot is cleared far more slowly., zh: 麦角类的清除显著减慢。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [dihydroergotamine, darunavir]
- between: [[triptan], [vasoconstricting_ergot, triptan]]
  severity: major
  harm: ischemia
  mechanism: {en: Both narrow the arteries., zh: 两者都收缩血管。}
  action: {en: Leave a full day between them., zh: 两者须间隔一整天以上。}
  labels: [zolmitriptan]
- between: [[lithium], [painkilling_nsaid, ras_inhibitor, thiazide, loop_diuretic]]
  severity: major
  harm: poisoning
  mechanism: {en: The kidneys clear less lithium., zh: 锂的肾清除减少。}
  action: {en: "Choose another medicine, or lower the dose and measure the level.", zh: 请换药；必须同用时减量并监测血药浓度。}
  labels: [indomethacin, benazepril, furosemide]
- between: [[valproate], [carbapenem]]
  severity: major
  harm: seizures
  mechanism: {en: The valproate level falls within a day or two., zh: 丙戊酸的血药浓度迅速下降。}
  action: {en: Choose another antibiotic. Raising the valproate dose doesn't help., zh: 请换用其他抗菌药，增加丙戊酸用量无济于事。}
  labels: [ertapenem]
- between: [[lamotrigine], [valproate]]
  severity: moderate
  harm: rash
  mechanism: {en: Lamotrigine is cleared about half as fast., zh: 拉莫三嗪的清除明显减慢。}
  action: {en: "Use the label's lower schedule for lamotrigine, and stop at any rash.", zh: 拉莫三嗪须按说明书的减量方案加量，出现皮疹即停药。}
  labels: [lamotrigine]
- between: [[tizanidine], [strong_cyp1a2_inhibitor]]
  severity: major
  harm: low_pressure
  mechanism: {en: Tizanidine is cleared far more slowly., zh: 替扎尼定的清除显著减慢。}
  action: {en: Contraindicated. Stop or replace one of them., zh: 属禁忌，请停用或更换其中一种。}
  labels: [tizanidine]
- between: [[tizanidine], [cyp1a2_inhibitor, amiodarone, propafenone, verapamil, famotidine]]
  severity: moderate
  harm: low_pressure
  mechanism: {en: Tizanidine is cleared more slowly., zh: 替扎尼定的清除减慢。}
  action: {en: "Lower the dose or choose another medicine, and watch for toxicity.", zh: 请减量或换药，并密切观察毒性反应。}
  labels: [tizanidine]
- between: [[ramelteon, duloxetine, clozapine], [strong_cyp1a2_inhibitor]]
  severity: major
  harm: poisoning
  mechanism: {en: Its breakdown by CYP1A2 is blocked., zh: 经CYP1A2的代谢受到抑制。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [ramelteon, duloxetine, clozapine]
- between: [[ramelteon], [cyp1a2_inhibitor]]
  severity: moderate
  harm: poisoning
  mechanism: {en: Ramelteon is cleared more slowly., zh: 雷美替胺的清除减慢。}
  action: {en: "Lower the dose or choose another medicine, and watch for toxicity.", zh: 请减量或换药，并密切观察毒性反应。}
  labels: [ramelteon]
- between: [[metoclopramide], [antipsychotic]]
  severity: moderate
  harm: movement
  mechanism: {en: Both block dopamine., zh: 两者都阻断多巴胺受体。}
  action: {en: Don't combine them. Choose another medicine for one of them., zh: 避免同用，请更换其中一种。}
  labels: [metoclopramide]
