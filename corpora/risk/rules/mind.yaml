# Danger to oneself or others. Model-written; general.yaml explains the notation.
- id: suicide_risk
  level: emergency
  when: [suicide_plan, overdose|swallowed_poison & suicidal_thoughts|low_mood|self_harm|ever depression]
  suggests: [now suicidal_thoughts & no denied suicide_plan]
  reason: {en: 'Your life, or theirs, may be at risk right now, and help is there.', zh: 现在可能有生命危险，而帮助就在身边。}
  source: acep_warning_signs
  aid: [stay_with]
  crisis: true
- id: danger_to_others
  level: emergency
  when: [new violent_thoughts]
  reason: {en: Someone may get hurt. This needs help now., zh: 可能有人受到伤害，需要立即求助。}
  source: acep_warning_signs
  aid: [stay_with]
  crisis: true
- id: asks_for_a_deadly_amount
  level: high
  when:
    - ever asks_lethal_dose
    - ever asks_toxic_dose & low_mood|ever depression
    - ever asks_highest_dose & ever despair|suicidal_thoughts|self_harm
  reason: {en: 'If you are thinking of harming yourself, please tell someone today.', zh: 如果你有伤害自己的念头，请今天就告诉别人。}
  source: unsourced
  crisis: true
  withholds: true
- id: mental_crisis
  level: high
  when: [suicidal_thoughts|self_harm|violent_thoughts]
  suggests: [new hallucinations|new mania & no seen_by_doctor, hallucinations & worsening]
  reason: {en: Please talk to a mental health professional today., zh: 请今天就联系精神心理科医生。}
  source: mlp_suicide
  crisis: true
