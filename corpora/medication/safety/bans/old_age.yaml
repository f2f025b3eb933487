# Medicines to avoid in old age. Model-written, with no clinical review.
# The criteria were read in second-hand summaries, and not in the original paper.
- drugs: [hypnotic]
  from_age: 65
  severity: moderate
  harm: falls
  mechanism: {en: "Older people clear it more slowly, and are more sensitive to it.", zh: 老年人清除更慢，对其也更敏感。}
  action: {en: "Use a safer alternative, or the lowest dose for the shortest time. Don't stop long-term use abruptly.", zh: 请优先选用更安全的替代药；必须使用时取最低剂量、最短疗程。长期使用者不可骤停。}
  source: AGS Beers Criteria 2023 (read in summary)
- drugs: [strong_anticholinergic]
  from_age: 65
  severity: moderate
  harm: falls
  mechanism: {en: "Its anticholinergic effect causes confusion, constipation and retention of urine.", zh: 抗胆碱作用可致意识混乱、便秘和尿潴留。}
  action: {en: "Use a safer alternative, or the lowest dose for the shortest time. Don't stop long-term use abruptly.", zh: 请优先选用更安全的替代药；必须使用时取最低剂量、最短疗程。长期使用者不可骤停。}
  source: AGS Beers Criteria 2023 (read in summary)
- drugs: [cyclobenzaprine, methocarbamol, carisoprodol, chlorzoxazone, orphenadrine, meperidine]
  from_age: 65
  severity: moderate
  harm: falls
  mechanism: {en: It causes sedation and delirium., zh: 可致镇静和谵妄。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  source: AGS Beers Criteria 2023 (read in summary)
- drugs: [glyburide, glimepiride]
  from_age: 65
  severity: moderate
  harm: low_sugar
  mechanism: {en: It acts for a long time., zh: 作用时间长，低血糖不易纠正。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  source: AGS Beers Criteria 2023 (read in summary)
- drugs: [indomethacin, ketorolac]
  from_age: 65
  severity: moderate
  harm: bleeding
  mechanism: {en: It harms the stomach and the kidneys more than other NSAIDs do., zh: 胃肠道和肾毒性高于其他非甾体抗炎药。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  source: AGS Beers Criteria 2023 (read in summary)
- drugs: [metoclopramide]
  from_age: 65
  severity: moderate
  harm: movement
  mechanism: {en: The risk of lasting movement disorders rises with age., zh: 迟发性运动障碍的风险随年龄增加。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  source: AGS Beers Criteria 2023 (read in summary)
- drugs: [digoxin]
  from_age: 65
  above_mg_a_day: 0.125
  severity: moderate
  harm: poisoning
  mechanism: {en: Older kidneys clear it more slowly., zh: 老年人的肾清除减慢。}
  action: {en: "Lower the dose, or measure the level.", zh: 请减量或监测血药浓度。}
  source: AGS Beers Criteria 2023 (read in summary)
- drugs: [antipsychotic]
  from_age: 65
  conditions: [dementia]
  severity: major
  harm: death
  mechanism: {en: In dementia it brings more strokes and deaths., zh: 痴呆患者使用后卒中和死亡增多。}
  action: {en: Use it only where other measures have failed and there is danger., zh: 仅在其他措施无效且有危险行为时使用。}
  labels: [risperidone]
