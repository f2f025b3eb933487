# What the prescription gate looks for in a source's sentence. Regular expressions over its match form.

# A mass, or a number of units. Laboratory values (mg/dL) are not amounts of a drug.
amount:
  zh: ['(?:[\d一二两三四五六七八九十百千半½¼]|\b(?:one|two|three|four|five|six|eight|ten|[a-z]+ty|hundred|thousand)) ?-?(?:mg|mcg|[µμu]g|g|grams?|milligrams?|micrograms?|iu|u|units?|meq|毫克|微克|克|万?(?:国际|剂量)?单位|万u)(?![a-z])(?! ?[/·] ?(?:dl|l|mmol|mol|g|24 ?h尿)(?![a-z]))(?!隆|罗|拉|林)']
volume:
  zh: ['[\d一二两三四五六七八九十百半] ?(?:ml|毫升|cc)(?![a-z])(?! ?[/·] ?\(?(?:min|分))(?! ?(?:of )?(?:water|温?开?水))']
count:
  en: ['(?:\d+|one|two|three|four|five|six|half(?: an?)?|a single) (?:[a-z-]+ )?(?:tablets?|capsules?|caplets?|pills?|puffs?|sprays?|drops?|patch(?:es)?|teaspoons?(?:ful)?|sachets?|inhalations?|suppositor(?:y|ies))']
  zh: ['(?<![第每])[\d一二两三四五六七八九十半] ?(?:片|粒|袋|丸|支|揿|喷|滴|枚|贴|吸|包(?![括含装]))']
tabulated:  # the unit is in a column's header, or left out
  any: ['\((?:mg|g|[µμu]g|mcg|ml|iu|毫克)[^)]{0,12}\)[^\d,;。]{0,12}\d', '(?:剂量|用量|\bdos(?:e|age)s?) ?[:为|] ?\d', '(?<![a-z])(?:mg|mcg)(?:/[a-z]+)? ?[:|]? ?\d',
        '\d[ ,]{1,3}(?:mg|mcg|μg)(?![a-z]| ?/ ?d?l)', '\d ?(?:bau|au|pnu)\b']
table:
  any: ['^(?:table|表) ?\d']
bare_number:  # no age, time, share, or number of a section
  any: ['(?<![\d.(])(?<!table )(?<!\( )\d{1,6}(?:\.\d{1,4})?(?![\d.]| ?(?:-|~|to|至)? ?[\d.]{0,6} ?(?:岁|[天日周次%)]|小时|个月|hour|day|week|month|year|kg|ml/min))']
small_mass:  # food is weighed in grams
  any: ['\d ?(?:mg|mcg|[µμu]g|毫克|微克|iu|万?单位)']
prefers:
  en: ['first[- ](?:line|choice)', 'preferred', 'instead', 'alternative']
  zh: ['[首优]选', '[换改]用', '(?<!不)(?:推荐|建议|可)(?:使用|选用|给予|应用|用)']
dosing:
  en: ['dos(?:e|es|age|ing)', 'every \d+', '(?:once|twice|times) (?:daily|a day)', 'bid', 'tid', 'qid', 'qd', 'qn', 'q\d+h', 'orally', 'intravenous(?:ly)?', 'bedtime']
  zh: ['剂量', '次/[d日天]', '[日天]\d次', '口服', '静脉', '静[注滴]', '肌[内肉]?注', '皮下', '顿服', '雾化']
food:
  en: ['salt', 'sodium', 'sugar', 'fib(?:er|re)', 'protein', 'fat', 'food', 'diet(?:ary)?', 'alcohol', 'caffeine', 'glucose', 'potassium', 'calcium', 'water']
  zh: ['盐(?!酸)', '糖(?!皮质|浆)', '膳食', '蛋白质', '脂肪', '食[物用材品]', '摄入', '酒', '烹', '蔬', '水果', '[谷豆肉奶蛋薯]类?', '能量', '碳水', '体重增', '饮水', '茶', '煮', '炖']
recommends:
  en: ['recommend(?:ed|s)?', 'first[- ](?:line|choice)', 'preferred', 'of choice', 'should (?:be )?(?:receive|take|use|start|treat|give|offer|consider)[a-z]*', 'treated with', 'consider', 'try', 'options?', 'indicated', 'initiate', 'add',
       '(?:used|use|given|effective|helpful|approved) (?:to|for|in)', 'helps?', 'relieves?', 'treatments? (?:is|are|includes?)', 'prescribed?']
  zh: ['推荐', '建议', '[首优]选', '[可宜应]以?(?:考虑)?(?:选|用|使用|给予|予|口服|加用|联合|应用|服用)', '[选加换改]用', '给予', '一线', '适用于', '用于', '常用', '治疗', '方案']
discourages:
  en: ['not', 'no', "(?:do|wo|ca|does|is|are)n't", 'never', 'avoid', 'side effects?', 'adverse', '(?:can|may) (?:also )?(?:cause|lead|raise|increase|make)', 'risks? of', 'caus(?:e|es|ed)', 'stop']
  zh: ['不(?:推荐|建议|宜|应|能|可|要|得|需|主张)', '禁', '慎', '避免', '不良反应', '副作用', '停[用药]', '无效', '引起', '导致']
limit:  # an amount after this is a ceiling, or the point at which to get help
  en: ['max(?:imum|imal)?', 'exceed(?:ing)?', '(?:no|(?:not|never|[a-z]+n\x27t)(?: [a-z]+){0,3}) more than', 'doses? (?:above|greater than|higher than)', '(?:persists?|no relief|not relieved) after']
  zh: ['最[大多高]', '不[得宜应可能要]?超过', '[极限]量', '^[如若]果?(?=.*[仍不]见?(?:缓解|有效|好转|持续))']
is_the_limit:
  any: ['^[^\d]{0,12}[\d.]+ ?[a-z片粒/]{1,7} ?(?:为[极限]|is the maximum)']
usual_dose:
  en: ['usual(?:ly)?', 'start(?:ing)?', 'initial(?:ly)?', '(?<!maximum )maintenance', 'then', 'increments?']
  zh: ['常用', '[起初开]始', '维持', '一般']
for_some:
  en: ['child(?:ren)?', 'pa?ediatric', 'elderly', 'geriatric', 'years', 'renal', 'hepatic', 'kg', 'concomitant(?:ly)?', 'taking', 'receiving']
  zh: ['(?<!成人[和及与])儿', '岁', '老年', '[肝肾]功', '肌酐', '合用', '体重', '静脉?[注滴]', '肌[内肉]?注']
stop_rule:
  en: ['stop (?:taking|using|use)', 'discontinue', '(?:seek|get) (?:[a-z]+ ){0,2}(?:help|attention|advice)', 'call (?:your|a|911)', 'medical attention']
  zh: ['就[医诊]', '停[药用]', '医院', '急救']
how_to_take:
  en: ['meals?', 'food', 'empty stomach', 'breakfast', 'bedtime', 'morning', 'evening', 'swallow(?:ed)?', 'crush(?:ed)?', 'chew(?:ed)?', 'water', 'under the tongue', '(?:hours?|minutes) (?:before|after)']
  zh: ['[饭餐][前后时中]', '空腹', '[随进]餐', '睡前', '[早清]晨', '晚间', '吞服', '送服', '嚼', '含服', '冲服', '温开?水']
regimen:
  en: ['dos(?:e|es|age)', 'continue', 'increase[d]?', '(?:once|twice|times) (?:daily|a day)', 'every \d+']
  zh: ['[日天][\d一二两三四 ~-]{1,5}次', '小时[1一]次', '剂量', '连[续用服]']
# Amounts that describe the tablets, in a sentence that says nothing of dosing.
product_strength:
  en: ['(?<!one )(?<!two )(?<!a )(?<!\d )(?:\d[\d.]* ?mg (?:&|and|or) )?\d[\d.]* ?mg (?:hard |film-coated )?(?:capsules|tablets)']
splitting:
  en: ['score[d]?', 'break(?:ing)?', 'broken']
half_tablet:
  en: ['half(?: an?)? tablets?']

# Sentences that name another medicine, and warn of nothing about the pair.
intended_effect:
  zh: ['协同治疗', '增强[^,;。]{0,10}镇痛作用[。;]?$']
nutrient_intake:
  en: ['(?:dietary|daily) (?:allowance|intake)']
  zh: ['膳食[^,;。]{0,4}摄入量']
like_its_class:
  zh: ['[与和同像]其[他它][^,;。]{1,14}(?:一样|相[似同]|类似)']
