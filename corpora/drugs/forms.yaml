# Dose forms and routes. `words` are regular expressions; the English ones match whole words.
# The first form that fits a name wins, so the narrower ones come first.
forms:
  - {id: eye_drops, route: eye, name: {en: eye preparation, zh: 眼用制剂}, words: {en: ['eye ?drops?', 'eye (?:ointment|gel)', ophthalmic], zh: [滴眼, 眼膏, 眼用, 眼药, 眼内]}}
  - {id: ear_drops, route: ear, name: {en: ear drops, zh: 滴耳剂}, words: {en: ['ear ?drops?', otic], zh: [滴耳]}}
  - {id: nasal_spray, route: nasal, name: {en: nasal preparation, zh: 鼻用制剂}, words: {en: ['(?:nasal|nose) (?:spray|drop|solution|gel)s?'], zh: [鼻喷, 滴鼻, 喷鼻, 鼻用]}}
  - {id: vaginal, route: vaginal, name: {en: vaginal preparation, zh: 阴道用制剂}, words: {en: [vaginal, 'pessar(?:y|ies)'], zh: [阴道]}}
  - {id: injection, route: injection, name: {en: injection, zh: 注射剂}, words: {en: ['injections?', injectable, infusion, 'auto-?injector'], zh: [注射, 针剂, 粉针, 输液]}}
  - {id: inhaler, route: inhaled, name: {en: inhalation, zh: 吸入剂}, words: {en: ['inhalers?', inhalation, inhalant], zh: [吸入, 粉雾]}}
  - {id: suppository, route: rectal, name: {en: suppository, zh: 栓剂}, words: {en: ['suppositor(?:y|ies)'], zh: ['(?<![血脑抗溶消通])栓(?![塞通])']}}
  - {id: enema, route: rectal, name: {en: enema, zh: 灌肠剂}, words: {en: [enema], zh: [灌肠, 开塞露]}}
  - {id: patch, route: transdermal, name: {en: patch, zh: 贴剂}, words: {en: ['patch(?:es)?', transdermal], zh: [透皮, 贴片, 贴剂]}}
  - {id: liquid, route: oral, name: {en: oral liquid, zh: 口服液体制剂}, words: {en: ['oral (?:solution|suspension|liquid|drops)', syrup, elixir], zh: [口服液, 口服溶液, 口服乳, '(?<!干)混悬', 糖浆, 合剂, 滴剂, 煎膏, 枇杷膏, 益母草膏, 正气水, 胶浆]}}
  - {id: cream, route: topical, name: {en: cream or gel, zh: 外用膏剂}, words: {en: ['creams?', 'ointments?', 'oint', '(?<!liquid )(?<!soft )(?<!liqui-)gel(?! ?cap)', paste, balm], zh: [乳膏, 软膏, '(?<!铝)凝胶', 乳胶, 霜剂, 药膏, 贴膏, 糊剂, '[痛伤湿皮疮]膏']}}
  - {id: lotion, route: topical, name: {en: skin preparation, zh: 外用液体制剂}, words: {en: [lotion, shampoo, topical, foam, liniment, soap, swab], zh: [洗剂, 洗液, 固龈液, 搽剂, 擦剂, 涂剂, 涂膜, 酊, 外用, 含漱]}}
  - {id: spray, route: "", name: {en: spray, zh: 喷雾剂}, words: {en: [spray, aerosol], zh: [喷雾, 气雾, 喷剂]}}
  - {id: capsule, route: oral, name: {en: capsule, zh: 胶囊剂}, words: {en: ['capsules?', 'softgels?', 'gelcaps?', 'liqui-?gels?'], zh: [胶囊, 胶丸]}}
  - {id: tablet, route: oral, name: {en: tablet, zh: 片剂}, words: {en: ['tablets?', 'caplets?', 'lozenges?'], zh: ['(?<![阿鸦冰])片']}}
  - {id: granules, route: oral, name: {en: granules or powder, zh: 颗粒剂或散剂}, words: {en: [granules?, 'sachets?'], zh: [颗粒, 冲剂, 干混悬, 散剂, '散(?![一-鿿])']}}
  - {id: pill, route: oral, name: {en: pill, zh: 丸剂}, words: {en: ['pellets?'], zh: ['(?<!睾)丸']}}
  - {id: liquid, route: "", name: {en: liquid, zh: 液体制剂}, words: {en: [solution, suspension, liquid], zh: [溶液]}}

routes:
  - {id: oral, systemic: true, name: {en: by mouth, zh: 口服}, words: {en: [oral, orally, by mouth], zh: ['口服(?!降糖|抗凝|避孕)', 内服, 次服, 冲服, 顿服, 吞服, 温服]}}
  - {id: sublingual, systemic: true, name: {en: under the tongue, zh: 舌下}, words: {en: ['sublingual(?:ly)?', under the tongue, buccal], zh: [舌下]}}
  - {id: injection, systemic: true, name: {en: by injection, zh: 注射}, words: {en: ['intravenous(?:ly)?', 'intramuscular(?:ly)?', 'subcutaneous(?:ly)?', 'inject(?:ion|ed)?', infusion, '(?<![(-])(?<!class )(?<!or )(?<!and )iv', parenteral], zh: ['注射(?![液用器部])', '静脉(?:[给用]药|使用|[滴推输]|内|点滴|缓慢)', '静[注滴推]', 肌注, 滴注, 肌内, '皮下(?!出血|组织)']}}
  - {id: rectal, systemic: true, name: {en: rectally, zh: 直肠给药}, words: {en: ['rectal(?:ly)?'], zh: ['直肠(?![癌炎])', 肛门, 灌肠, 塞肛]}}
  - {id: transdermal, systemic: true, name: {en: through the skin, zh: 透皮}, words: {en: [transdermal], zh: [透皮]}}
  - {id: inhaled, systemic: false, name: {en: inhaled, zh: 吸入}, words: {en: [inhalation, inhaled, 'nebuli[sz]ed'], zh: ['吸入(?!性|麻醉)', 雾化]}}
  - {id: topical, systemic: false, name: {en: on the skin, zh: 外用}, words: {en: ['topical(?:ly)?', cutaneous], zh: [外用, 外涂, 外敷, '涂于(?!结膜|眼)', 涂患处, 涂擦]}}
  - {id: eye, systemic: false, name: {en: in the eye, zh: 眼用}, words: {en: ['ophthalmic(?! exam| test| eval| monitor| assess| function| toxic)'], zh: [滴眼, 结膜囊, 眼睑内]}}
  - {id: ear, systemic: false, name: {en: in the ear, zh: 耳用}, words: {en: [otic, auricular], zh: [滴耳]}}
  - {id: nasal, systemic: false, name: {en: in the nose, zh: 鼻用}, words: {en: ['intranasal(?:ly)?', 'nasal(?! congestion| decongest|ly)', each nostril], zh: [滴鼻, 喷鼻, 鼻腔喷]}}
  - {id: vaginal, systemic: false, name: {en: vaginally, zh: 阴道给药}, words: {en: ['(?:intra)?vaginally', 'vaginal(?! candid| infect| bleed| yeast)'], zh: ['阴道(?:给药|用|内|深处|后)']}}

modified_release:
  en: ['(?:extended|sustained|controlled|prolonged|modified|slow)[ -]release', er, xr, xl, sr, cr]
  zh: [缓释, 控释]
