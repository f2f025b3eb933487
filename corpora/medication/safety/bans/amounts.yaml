# Amounts that are dangerous for anyone, whatever leaflets the library holds. Model-written, with no clinical review.
# `labels` names the US labels that state it, for the class or for a member. An entry with neither `labels` nor `source` is unsourced.
- drugs: [methotrexate]
  taken_daily: true
  severity: major
  harm: marrow
  mechanism: {en: "Outside cancer care it is taken once a week. Taken daily by mistake, it has killed.", zh: 除肿瘤治疗外应每周用药一次，误为每日用药有致死报告。}
  action: {en: Confirm the frequency before the next dose., zh: 下次用药前务必核实频次。}
  labels: [methotrexate]
- drugs: [digoxin]
  above_mg_a_day: 0.5
  severity: major
  harm: poisoning
  mechanism: {en: "That is above any maintenance dose, and its margin is narrow.", zh: 已高于各种维持量，而其治疗窗很窄。}
  action: {en: "Confirm the amount, unless it is a loading dose under monitoring.", zh: 除监护下的负荷量外，请核实用量。}
  source: 地高辛片 (Chinese leaflet)
