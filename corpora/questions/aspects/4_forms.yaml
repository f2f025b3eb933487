# The forms of a medicine. `cues` are looked for in a leaflet's title, headings and sentences. Model-written.

- id: extended_release
  name: {en: extended-release, zh: 缓释或控释剂型}
  about: drug
  role: form
  routes: [oral, sublingual]
  asks:
    en: '(extended|slow|sustained|modified|prolonged|controlled|time)[- ]release|er(?<!the er)|xr|xl|sr|long[- ]acting'
    zh: '[缓控]释(片|胶囊)?'
  cues: {en: '(extended|sustained|modified|prolonged|controlled)[- ]release|\b(er|xr|xl)\b', zh: '[缓控]释'}
- id: immediate_release
  name: {en: immediate-release, zh: 普通剂型}
  about: drug
  role: form
  routes: [oral]
  asks: {en: '(immediate|instant|normal|regular)[- ]release', zh: '普通片|速释|常释|平片'}
  cues: {en: 'immediate[- ]release', zh: '普通(片|制剂)|速释|常释'}
- id: enteric
  name: {en: enteric-coated, zh: 肠溶剂型}
  about: drug
  role: form
  routes: [oral, sublingual]
  asks: {en: 'enteric([- ]coated)?|delayed[- ]release', zh: '肠溶(片|胶囊)?'}
  cues: {en: 'enteric|delayed[- ]release', zh: '肠溶'}
- id: eye
  name: {en: for the eye, zh: 眼用剂型}
  about: drug
  role: form
  routes: [eye]
  asks: {en: 'eye ?(drops?|ointment|gel)|ophthalmic', zh: '滴眼[液剂]?|眼药[水膏]?|眼膏|眼用'}
  cues: {en: 'eye drop|ophthalmic', zh: '滴眼|眼膏|眼用|眼睑内|结膜囊'}
- id: ear
  name: {en: for the ear, zh: 耳用剂型}
  about: drug
  role: form
  routes: [ear]
  asks: {en: 'ear ?drops?|otic', zh: '滴耳[液剂]?'}
  cues: {en: 'ear drop|\botic', zh: '滴耳|耳浴'}
- id: nasal
  name: {en: for the nose, zh: 鼻用剂型}
  about: drug
  role: form
  routes: [nasal]
  asks: {en: '(nasal|nose) (spray|drops?)|intranasal', zh: '鼻喷(雾?剂)?|喷鼻|滴鼻[液剂]?'}
  cues: {en: 'nasal spray|intranasal|each nostril', zh: '鼻喷|喷鼻|滴鼻|鼻孔|鼻用'}
- id: inhaled
  name: {en: inhaled, zh: 吸入剂型}
  about: drug
  role: form
  routes: [inhaled, nasal]
  asks: {en: 'inhal(er|ers|ed|ation)|nebuli[sz]\w+|puffer', zh: '吸入剂?|雾化|[气粉]雾剂'}
  cues: {en: 'inhal|nebuli', zh: '吸入|雾化|[气粉]雾'}
- id: auto_injector
  name: {en: an auto-injector, zh: 自动注射笔}
  about: drug
  role: form
  routes: [auto_injector]  # no leaflet's route, so the sentence itself must name it
  asks: {en: 'auto-?injectors?|epi-?pen|(?<=epinephrine )pen|(?<=adrenaline )pen', zh: '自动注射[笔器]|(?<=肾上腺素)笔'}
  cues: {en: 'auto-?injector|\bpen\b', zh: '自动注射|注射笔'}
- id: injection
  name: {en: an injection, zh: 注射剂}
  about: drug
  role: form
  routes: [injection]
  asks:
    en: 'injections?|injectable|iv|(?<=mg )im|im(?= dos| inj)|intravenous(ly)?|intramuscular(ly)?|subcutaneous(ly)?|infusions?|drip'
    zh: '注射[液剂用]?|静[脉注滴推]|肌[注内]|输液|打针|针剂|点滴|吊[水瓶针]|皮下'
  cues: {en: 'inject|intravenous|intramuscular|subcutaneous|infus', zh: '注射|静[脉注滴]|肌[注内]|滴注|皮下'}
- id: suppository
  name: {en: a suppository, zh: 栓剂}
  about: drug
  role: form
  routes: [rectal, vaginal]
  asks: {en: 'suppositor(y|ies)|pessar(y|ies)|enema', zh: '栓剂|(?<![血脑肺])栓(?!塞)|阴道(片|泡腾片)'}
  cues: {en: 'suppositor|rectally|intravaginal|enema', zh: '(?<![血溶抗])栓(?!塞)|直肠给|阴道(给|片|泡腾)|塞入'}
- id: patch
  name: {en: a patch, zh: 贴剂}
  about: drug
  role: form
  routes: [transdermal, topical]
  asks: {en: 'patch|transdermal', zh: '贴[剂片膏]'}
  cues: {en: '\bpatch|transdermal', zh: '贴[剂片膏于敷]'}
- id: topical
  name: {en: for the skin, zh: 外用剂型}
  about: drug
  role: form
  routes: [topical, vaginal, transdermal]
  asks:
    en: '(?<!ice )creams?|ointments?|gel(?! ?cap)|lotion|shampoo|topical(ly)?'
    zh: '[乳软药]膏|凝胶|[搽洗酊]剂|外[用涂擦]|乳胶剂'
  cues: {en: 'cream|ointment|\bgel\b|lotion|shampoo|topical', zh: '[乳软]膏|凝胶|[搽洗酊]剂|外[用涂]|涂[于敷抹患](?!结膜|眼)'}
- id: liquid
  name: {en: a liquid, zh: 口服液体剂型}
  about: drug
  role: form
  routes: [oral, sublingual]
  asks: {en: 'liquid|syrup|suspension|oral solution|elixir', zh: '混悬[液剂]|口服溶?液|糖浆|合剂'}
  cues: {en: 'liquid|syrup|suspension|oral solution|\d ml\b', zh: '混悬|口服溶?液|糖浆|合剂'}
- id: tablet
  name: {en: taken by mouth, zh: 口服剂型}
  about: drug
  role: form
  routes: [oral, sublingual]
  asks: {en: 'tablets?|caplets?|capsules?|oral(ly)?|by mouth', zh: '口服|片剂|药片|胶囊|颗粒|(?<![\d一两二三四五几半每贴大])片'}
  cues: {en: 'tablet|caplet|capsule|\boral|by mouth', zh: '口服|片|胶囊|颗粒'}
