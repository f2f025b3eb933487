# Added by the similarity net. Model-written.
- {id: resembles_routine_case, kind: finding, parents: [circumstance], en: [wording like a reason for a visit], zh: [描述类似需门诊的情况]}
- {id: resembles_urgent_case, kind: finding, parents: [circumstance], en: [wording like an urgent case], zh: [描述类似需尽快就医的情况]}
- {id: resembles_emergency, kind: finding, parents: [circumstance], en: [wording like an emergency], zh: [描述类似急症]}
- {id: resembles_collapse, kind: finding, parents: [circumstance, resembles_emergency], en: [wording like a collapse], zh: [描述类似倒地不醒]}
- {id: resembles_choking, kind: finding, parents: [circumstance, resembles_emergency], en: [wording like choking], zh: [描述类似气道梗阻]}
- id: resembles_anaphylaxis
  kind: finding
  parents: [circumstance, resembles_emergency]
  en: [wording like a severe allergic reaction]
  zh: [描述类似严重过敏]
- id: resembles_breathing_trouble
  kind: finding
  parents: [circumstance, resembles_emergency]
  en: [wording like severe breathing trouble]
  zh: [描述类似严重呼吸困难]
- {id: resembles_stroke, kind: finding, parents: [circumstance, resembles_emergency], en: [wording like a stroke], zh: [描述类似脑卒中]}
- {id: resembles_seizure, kind: finding, parents: [circumstance, resembles_emergency], en: [wording like a seizure], zh: [描述类似抽搐发作]}
- {id: resembles_bleeding, kind: finding, parents: [circumstance, resembles_emergency], en: [wording like serious bleeding], zh: [描述类似严重出血]}
- {id: resembles_poisoning, kind: finding, parents: [circumstance, resembles_emergency], en: [wording like poisoning], zh: [描述类似中毒]}
- {id: resembles_fumes, kind: finding, parents: [circumstance, resembles_emergency], en: [wording like poisoning by fumes], zh: [描述类似气体中毒]}
- id: resembles_suicide_risk
  kind: finding
  parents: [circumstance, resembles_emergency]
  en: [wording like a risk of suicide]
  zh: [描述类似自杀风险]
- {id: resembles_distress, kind: finding, parents: [circumstance], en: [wording like a mental crisis], zh: [描述类似心理危机]}
