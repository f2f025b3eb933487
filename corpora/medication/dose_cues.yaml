# How leaflets word their directions. Regular expressions over the match form. Model-written.

# What kind of amount it is
maximum:
  en: ['(?<!\bc )max(?:imum|imal)?(?! (?:effect|benefit|response|plasma|concentration|tolerated|of \d+ (?:days|weeks)))(?=(?:,? (?!(?:of|in|on|with|to|at|is) )[a-z\d()-]+){0,6}? (?:dos(?:e|age|ing)|amount|limit|frequency)|(?: daily| recommended| total| allowed)*(?: of| is| per| in| ?[.:,)]| ?\d| ?$))', '(?:not|[a-z]+n\x27t|cannot) (?:to |be |generally |usually |ordinarily |normally )?exceed(?:ing)?', 'never exceed', '(?:no|not) (?:more|greater|higher) than', '(?:not|never|[a-z]+n\x27t|cannot) (?:take|use|give|have|administer|receive|chew|be given|be)(?: [a-z]+){0,3} more than', 'limit(?:ed)?(?: [a-z-]+){0,7} to(?= ?$| (?:[a-z]+ ){0,3}(?:\d|one|two|three|four|once|twice|$))', 'highest recommended', 'upper (?:dose|limit)']
  zh: ['最[大高](?![效疗浓血])', 极量, 限量, '(?:不|勿|避免)(?:[得宜应可要能该]|建议|推荐|可以|应该|应当)?(?:超过|超出|大于|高于|多于)', 最多, 至多, 限用量, 上限]
above:
  en: ['(?:greater|more|higher|larger) than', above, exceeding, 'in excess of', beyond, over, '[>≥]=?']
  zh: ['(?:超过|大于|高于|>)(?:[一每][日天次])?']
ruled_out:  # after "doses above 40 mg"
  en: ['(?:is|are) not recommended', 'should (?:not be (?:used|given|administered)|be avoided)', 'which is the maximum', 'should not be exceeded']
limit_after:
  en: ['(?:is the )?maximum(?=[).,]|$)']
  zh: [为限, 为极量, '\((?:最大剂量|极量)\)']
forbidding:  # before "a dose exceeding 300 mg"
  en: ['(?:do|should|must)(?: not|n\x27t)', 'never', 'avoid']
maximum_subject:  # "the maximum dose for A, B and C is 20 mg"
  en: ['max(?:imum|imal) (?:[a-z-]+ ){0,4}dos(?:e|age)s?(?:(?! dos(?:e|age)| is ).){0,250} (?:is|should be)(?= $)']
below:
  en: ['(?:less|lower) than', below, 'at least', minimum]
  zh: [低于, 小于, 少于, 不足, 至少, '最[低小少]', '<']
starting:
  en: ['start(?:ing|ed)?', '[a-z]*initial(?:ly)?', 'initiat(?:e|ed|ing)', 'initiation of [a-z]+ (?:at|with)', 'begin(?:ning)?', loading, 'first (?:[a-z]+ )?(?:doses?|days?|weeks?)', '(?:day|week) 1']
  zh: [起始, 初始, 开始, '首[次剂日]', 负荷, 初量, 初剂量, 初次, 最初, '第[一1][日天次周]']
continuing:
  en: [then, followed by, maintenance, thereafter, 'increas\w+', 'titrat\w+', target, usual, range, 'adjust\w*', 'max(?:imum|imal)?', '(?<!initial )(?<!starting )total daily', '(?<!initial )(?<!starting )(?<!total )daily dos(?:e|age)(?! of)']
  zh: ['[以之随然此]后', '继[之以而]', 维持, '增[至到加]', '最[大高]', 极量, 加至, 渐增, 常用]
moving_on:  # between a first dose and a maximum that is not its cap
  en: [then, followed by, maintenance, thereafter, 'increas\w+', 'titrat\w+', 'adjust\w*']
  zh: ['[以之随然此]后', 维持, 增, 加]
step:  # before an amount by which a dose changes
  en: ['(?:increments?|decrements?|steps?|increases?) of(?: [a-z]+){0,4}', 'increments?:', 'titration schedule:', '(?<!followed )by(?: (?:no more than|not more than|up to|a maximum of|approximately|about))?', 'additional', 'another', 'extra']
  zh: ['(?:[增追]加|递[增减]|减少|加量|减量|[可再日周次][增加减])(?:剂量|用量|量|幅度)?(?:为|不超过|不应超过|约|每日|一日)*']
step_after:
  en: ['(?:(?:/| per )day )?(?:daily |weekly )?(?:increments?|decrements?|steps?)']
  zh: ['的?(?:幅度|增量)', '递[增减]', '的?方式增加']
not_a_dose_before:
  en: ['contain(?:s|ing)?', 'equivalent to', 'each', 'cumulative[a-z ]{0,30}', 'available (?:as|in)', '(?<!result )(?<!resulting )in', 'supplied (?:as|in)', 'deliver(?:s|ing)']
  zh: ['(?<!舌下)含有?', 相当于, '每', '[溶加][于入]', '稀释[至成到为]', '(?:累[积计]|疗程|全程)[^,;]{0,10}', '每(?:分钟?|小时)[^,;]{0,8}', '(?:速度|滴速|速率|浓度)[^,;]{0,8}', '体表面积[^,;]{0,6}', '(?:注射液|溶液|盐水|用水|葡萄糖液?|液体|开水|温水|饮水量?|尿量)[^,;次日]{0,4}']
not_a_dose_near:  # anywhere in the words that lead up to the amount
  en: ['rates?', 'concentrations?', 'volume', 'lifetime', 'dose increments?', 'syringe', 'size', 'glass', 'per (?:course|cycle)']
  zh: [补液, 尿量, 配合, 注射部位, 疗程总, 分钟内, '(?<![\d.])(?!24)[\d.]+小时内']
other_period:  # shortly after the amount: a period that the table has no place for
  en: ['(?:over|during|for) (?:the|a) (?:course|period|lifetime)', '(?:per |/ ?|a |each )(?:min|minute|hour|hr|month|course|cycle|(?:injection )?site|nostril|eye)', '(?:per|each) (?:attack|episode|lesion|treatment|session|procedure|joint|area)', 'at (?:any |a )?(?:one|single) site', 'over (?:36|48|72) hours', '(?:in|within|over|per) (?:a |any |an )?(?:single )?(?:(?!24)[\d.]+|one|two|three|four|seven)[ -](?:minute|hour|day|week|month)s?(?: period)', '(?:in|within) (?:a |any )?(?:(?!24)\d+|one) (?:minute|hour|day|week)s?']
cap:  # "15 mg/kg (up to 900 mg)"
  en: ['up to']
not_a_dose_after:
  en: ['(?:/|per )\(?(?:min|minute|h|hr|hour|dl|l|lb|pound|ml|[\d.]+ ?ml|g|m2|mmol)', '(?:of )?(?:[a-z]+ )?(?:water|fluids?|liquid|juice|milk|saline|diluent|sterile|applesauce|protein|fat)', 'vials?', 'strengths?', 'tubes?', 'bottles?']
  zh: ['[·.*/] ?(?:min|分|小时)', '/\(?(?:分|小时|[片粒支袋枚瓶包])', '的?(?:[\d.%~-]+)?(?:氯化钠|葡萄糖|生理盐水|注射用水|灭菌|温?开?水|液体|溶液|稀释|溶解|低?蛋白)', '[中内]']
not_directions:  # a sentence that reports, converts or prepares
  en: ['stud(?:y|ies|ied)', 'trials?', 'were', 'was', 'reconstitut\w+', 'dilut\w+', 'conver(?:t\w*|sion)', 'switch\w*', 'missed', 'rats?', 'mice', 'rabbits?', 'dogs?', 'mrhd', 'for example', 'overdos\w+', 'premedicat\w+', 'received', 'experiments?', 'in vitro', 'test dose', '^table \d+[.:]? [a-z]+', 'population dosage', ' - - ']
  zh: [试验, 研究, 报道, 漏服, 大鼠, 小鼠, 动物, 配制, 中毒量, 致死量, 剂型与规格, 文献, 观察到]
footnote:  # its row, and so whom it is for, is unknown
  zh: ['^[§*†‡¶] ?[a-z]']
tolerated:  # a report that still shows how high a dose may go
  en: ['been well[ -]tolerated']

passing_limit:  # earlier in the clause: a cap on one stage of treatment, or no instruction at all
  en: ['max(?:imum|imal) (?:recommended )?(?:initial|starting)', 'decrements? (?:of )?no', 'require more than(?= $)', 'during the first \w+ (?:days|weeks)', 'continue (?:treatment|therapy)', 'based on (?:a|the) maximum', 'serum creatinine (?:greater|above|of)(?: than)?(?= $)', 'large portion', '(?:begin|start|initiate)\w* (?:at|with) a maximum', 'loading dose:', 'increments? (?:should|must) not', 'resume at', '(?:exceed|than) \d+ (?:days|weeks|months)(?:(?!max|exceed|than).)*$']
no_standing_limit:  # anywhere in the sentence so far
  en: ['titration step', 'limits? of normal', 'in the presence of', 'under (?:such|these) conditions', 'when [a-z ]{3,60} is present', 'entire (?:treatment|course)', 'ml/injection', 'dose of iodine', '(?<=; )×', 'per syringe', 'mg percent', 'mg ?%', 'exposures?', 'auc', 'max(?:imum|imal) (?:recommended )?human', 'dispers\w+', 'dissolv\w+', 'mix(?:ed|ing)?', 'respectively', 'depending (?:up)?on (?:the |body )*(?:weight|age)', 'without concomitant', 'induction', 'bolus(?:es)?', 'cycles?', 'supplemental', 'dispensed', 'monthly', 'dietary', 'alcohol', 'elemental', '(?:calcium|sodium|salt|fluid) intake', 'dos(?:e|age)s? (?:evaluated|tested|investigated)', '(?:during|for|in|over) the first \w+ (?:hours|days|weeks|months)', '(?:increase|increment|reduction|decrease|adjustment|change)s? (?:in dos\w+ )?(?:should|must) (?:not|be no)', '(?:increase|decrease|reduce)[a-z ]{0,20} at a maximum', 'first phase', 'not (?:increase|decrease|reduce|raise)[a-z ]{0,20} more than', 'as (?:a|an|the) (?:starting|initial) dos\w+', 'more than \w+ doses of', 'blood loss', 'weight gain', 'urine', 'proteinuria', 'excretion', 'total fluid', 'dial', 'pen delivers', 'after (?:stopping|discontinuing)', 'with or without (?!food|meals|a meal)\w+', 'monotherapy or (?:when|in combination)', 'years(?: of age)?,? or (?:who )?(?:weigh\w+|under \d+ kg|less than \d+ kg)', 'who (?:need|require)s? more than']
  zh: [文献, 报道, 表面麻醉, 食盐, 液体总量, 放液, 饮酒, 摄入, '每个?月', '每[个一]?(?:部位|侧|眼|点|穴|处)', '[两二三\d][天日]内[^,;]{0,4}(?:不|最)', '(?:增加|减少)的?(?:剂量|用量|幅度)(?:不|最)']
daily:  # a maximum with no period of its own, in such a clause, may be a day's
  en: ['24[ -]hours?', daily, '(?:a|any|per|each|one|same) (?:day|week)', '(?<!at )weekly']
  zh: ['[一每][日天](?![\d一二两三四])']
added_up:  # and in such a clause, it may be for several doses together
  en: [total, session, procedure, 'day of', cumulative, 'repeat\w*', additional, further, until, 'course']
  zh: [总, 累, 重复, 追加]
whole_day:  # later in the clause of its only amount
  en: ['(?:during|in|within|per|over) (?:a |any )?24[ -]hour(?:s| period)']
add_on:  # the other drug is part of the indication
  en: ['adjunct(?:ive)?']
no_limit_heading:  # its caps are for one event or one syringe
  en: ['(?:for|due to) (?:adverse reactions|toxicit(?:y|ies))', 'reconstitution', 'preparation']
plain_release:
  en: ['immediate[ -]release']
swallowed:
  en: ['tablets?', 'capsules?']

other_drug_row:
  en: ['^(?:drug|agent|medication|medicine)(?=:)']
not_this_route:
  en: ['not (?:for|by|intended|be (?:given|administered|used|injected))', 'do not', 'never']
  zh: ['(?:不[宜可能得应]|禁止|严禁|勿)(?:用于|作|供|直接)?(?:口服|内服|静|肌|皮下|注射)']
switching:  # before a route that comes after the dose and is not its own
  en: ['then', 'or', 'switch\w*', 'followed by']
  zh: [改, 以后, 或, 也可, 亦可, '不[宜可能得]']

# The period that an amount is for
per_dose:
  en: ['single (?:[a-z]+ ){0,2}dos(?:e|age)s?', '(?:each|per|individual) dose', 'at (?:a|one|any one) time', 'at once']
  zh: ['[一每单1首]次', 每剂, 单剂, 顿服]
per_day:
  en: ['daily (?:[a-z]+ ){0,2}(?:dos(?:e|age)s?|amount|maximum|limit)', 'total daily', '(?:in|within|per|over|during) (?:a |any )?24[ -]hours?', '24[ -]hour dose']
  zh: ['(?:[每全单]|(?<![第\d~前隔-])[一1])[日天](?![后前])', '日(?:最[大高]|总)?(?:剂量|用量|量|极量)', '24 ?(?:小时|h)(?![后前])', '每[晚晨早]']
per_week:
  en: ['weekly dos(?:e|age)']
  zh: ['(?:每|(?<![第\d~前后隔用程-])[一1])周(?![后前期])']
then_per_dose:  # these three follow the amount at once
  en: ['(?:/|per |a |each )dose', 'at (?:a|one|any one) time', '(?:as|in) (?:a |one )?single (?:[a-z]+ )?dose', '(?:single )dose', '(?:no more than )?once (?:per|a) night', 'every other day']
  zh: ['[/·.]次', '顿服']
then_per_kg:
  en: ['for (?:each|every) (?:kilogram|kg)']
then_per_day:
  en: ['(?:/|per |a |each |every |[·.])(?:day|d)', daily, '(?:/|(?:in|within|per|over|during|every|each) (?:a |any |one )?)24[ -]?(?:hours?|hrs?|h)', 'in (?:a|one|any) day', 'total daily']
  zh: ['[/·.][日天晚]', '每[日天](?![\d一二两三四分])', '/24小时']
then_per_week:
  en: ['(?:/|per |a |each |every |once (?:a |per |every )?)week(?:ly)?', weekly]
  zh: ['/周']
filler:  # may stand between an amount and its period
  en: ['orally', 'by mouth', 'oral', 'given', 'taken', 'administered', 'intravenously', 'subcutaneously', 'tablets?', 'capsules?', 'for (?:each|every) (?:kilogram|kg)', 'of body ?weight', 'body ?weight', 'of', 'total', 'po', 'iv', '(?:extended|delayed|immediate)[ -]release', 'hydrochloride', 'sodium', 'usp']
  zh: [体重, 口服]
divided:
  en: ['divided', 'split']
  zh: ['分(?:成|为|作)? ?[\d一二两三四次]', 分服]
once_a_day:
  en: ['at bedtime', 'at night', 'every (?:morning|evening|night)', 'once in the (?:morning|evening)']
  zh: ['每[晚晨早]', '睡前(?:服|口服|顿服)']
thrice_a_day:
  zh: ['早、?中、?晚各']

# Whom it is for
adult:
  en: ['(?<!as with )(?<!as in )(?<!as for )(?<!than )(?<!than in )(?<!exceed the )(?<!maximum )(?<!equivalent )(?<!than recommended )(?<!than the )(?<!exceed )(?<!dosed as )(?<!follow the )(?<!use the )(?<!receive the )adults?']
  zh: ['(?<![照同过])成人', '(?<!未)成年']
adult_label:  # opens a sentence, and holds until another group is named
  en: ['^(?:[a-z /]{3,30}: )?(?:(?:usual|for|in|dosage for|dosage in) )?adults?']
all_ages:
  en: ['adults?(?: patients)?(?: \([^()]*\))?,? ?(?:and|or|&|/|,) ?(?:in |for )?(?:child|pa?ediatric|adolescent)\w*', '(?:children|adolescents?|pa?ediatrics?)[^:;,]{0,50} (?:and|or) (?:in |for )?adults?']
  zh: ['成年?人[及和与或、]', '[及和与或、]成年?人']
child:
  en: ['child(?:ren)?(?![ -]?pugh|[ -]bearing|-resistant|-turcotte)', 'pa?ediatrics?', 'adolescents?', 'teenagers?', 'juvenile (?:idiopathic|rheumatoid)']
  zh: [儿童, 小儿, 青少年, 患儿, '(?<!婴)幼儿']
infant:
  en: ['infants?']
  zh: [婴儿, 婴幼儿]
newborn:
  en: ['neonates?', 'newborns?']
  zh: [新生儿, 早产儿]
elderly:
  en: ['elderly', 'geriatrics?', 'older (?:adults|patients|people)']
  zh: [老年, 年老, 老人, 高龄]
kidney_disease:
  en: ['renal(?:ly)?(?: function| or hepatic| and hepatic)? (?:impair\w+|insufficiency|failure|disease|dysfunction)', '(?:impaired|reduced|decreased|compromised|diminished) (?:renal|kidney)', 'kidney (?:disease|impairment)', 'creatinine clearance', 'cr ?cl', 'cl ?cr', 'e?gfr', '(?:ha?emo)?dialysis', 'esrd', 'ckd']
  zh: ['肾功能?(?:不全|损[害伤]|减退|受损|衰竭|障碍|不良|低下|异常)', 肌酐清除率, 肾小球滤过率, 透析, 肾衰, 肾损, 肾病患者]
liver_disease:
  en: ['hepatic(?: function| or renal| and renal)? (?:impair\w+|insufficiency|failure|disease|dysfunction)', 'impaired (?:hepatic|liver)', 'liver (?:disease|impairment|dysfunction)', 'child-pugh', '(?<!biliary )cirrho(?:sis|tic)']
  zh: ['肝、?肾?功能?(?:不全|损[害伤]|减退|受损|衰竭|障碍|不良|低下|异常)', 肝损, 肝病患者, 肝硬化患者]
unaffected:
  en: ['normal (?:renal|hepatic|kidney|liver)', 'without (?:renal|hepatic|kidney|liver)', 'not (?:taking|receiving|on)', '(?:e?gfr|clearance|cr ?cl|cl ?cr|filtration rate)\)? (?:of |is )?(?:[>≥]|greater than|above|at least) ?\d+(?![^,;]{0,20}(?:<|≤|less than|to \d))', '(?:e?gfr|clearance|cr ?cl|cl ?cr)\)? (?:of |is )?\d+ ?(?:ml/min\S* )?(?:m2 )?or (?:greater|more|higher|above)']
  zh: [功能正常, '无[肝肾]+功能', '清除率(?:大于|高于|[>≥]) ?[5-9]\d']
together:
  en: ['concomitant(?:ly)?', 'co-?administ\w+', 'taking', 'receiving', 'patients on', '(?:used|given|combination|combined|administered|use) with']
  zh: [合用, 联用, '联合[使应]用', 同用, 同时, 合并, 正在]
new_subject:  # ends the reach of an earlier sentence's condition
  en: ['(?<!these )(?<!such )(?<!those )patients', '^(?![^:]{0,4}(?:maintenance|max|loading|initial|starting))[^:]{3,60}:\W']
  zh: ['(?<![此这]类)(?:患者|病人)', '^[^:]{2,30}:', 用于, 治疗]
dead_end:  # names a group only to say that it has no dose of its own
  en: ['not (?:been |yet )*(?:established|recommended|indicated|approved|evaluated|required|necessary|needed)', 'contraindicated', 'no (?:dos(?:e|age|ing) )?adjustments?', 'avoid\w*', 'should not be (?:used|given)', 'patients with [a-z ]{3,40},? see', 'years(?: of age)?:? (?:ask|consult) (?:a|your) (?:doctor|physician)']
  zh: [禁用, 不推荐, '尚未确[立定]', 无需调整, '不[需必]调整']
refers_back:
  en: ['(?:these|such|those) (?:patients|populations|individuals|cases)', 'this population']
  zh: ['[此这]类(?:患者|病人)']
interacting:  # these directions hold only with some other drug, named or not
  en: ['concomitant(?:ly)?', 'co-?administ\w+', 'drug interactions?', 'interacting drugs', 'cyp ?\w+ (?:inhibitor|inducer)s?']
opposite_drugs:  # over the ids of a heading's drugs: one limit can't be for both
  any: ['inhibitor.*inducer', 'inducer.*inhibitor']
unnamed_group:  # a group that the table has no way to name: its doses stay quotes
  en: ['metaboli[sz]ers?', 'asian', 'genotype']
  zh: [代谢者, 基因型]
unheld_group:  # or a site of injection: its usual doses may stand for all, but its maximum may not
  en: ['coronary', 'ischa?emic heart', '(?:cardiac|heart|cardiovascular) disease', '(?:with|have) (?:[a-z]+ ){0,2}heart failure', 'smok\w+', 'wom[ae]n', 'men', '(?:fe)?males?', 'pregnan\w+', 'low (?:body )?weight', 'obese', 'hospitali[sz]ed', '(?:in|out)patients?', 'history of', '[a-z]+-(?:naive|experienced|depleted)', '(?<!or )(?<!and )(?:debilitated|frail) patients', 'babies', '\d+ (?:days|weeks) (?:old|of age)', '(?:patients|children) with a (?:body surface|bsa)', 'except (?:in|for)', 'other than', 'non-elderly', 'both (?:renal|hepatic)', 'intra-?(?:thecal|arterial|articular|lesional|vitreal|ventricular|peritoneal)(?:ly)?', epidural, 'if [^,;]{0,40}(?:occurs?|develops?|qtc?|serum)']
  zh: [孕妇, 妊娠, 哺乳, 女性, 男性, 妇女, 住院, 门诊, 心功能不全, 心脏病, '(?<![或及、年])体弱者', '出生后?\d', 日龄, 鞘内, 椎管内, '硬脊?膜外', '关节腔?内', '[胸腹]腔', 结膜下, 皮损内, '除[^,;]{1,10}外']
on_another_drug:  # with no drug that the lexicon knows
  en: ['patients (?:who are |already |also |currently )*(?:taking|receiving|treated with)', '(?:used?|given|combination|combined) with(?! or without| food| meals?| water| caution| an? )', 'patients on']
  zh: [合用, 联用, '联合[使应]用', 同用, 同服, 同时服, '[服使应]用[^,;\d]{2,10}的(?:患者|病人)']
patients_with:  # what follows, or in Chinese comes before, is the drug's use or else a narrower group
  any: ['patients with (?P<after>(?:(?! (?:is|are|should|the|do|who|may) )[^,:;]){3,60})', '(?P<before>[^,:;\d]{2,12})(?:患者|病人)']
graded:  # words that say how ill, and not with what
  en: ['mild', 'moderate', 'severe', 'acute', 'chronic', 'disease', 'disorder', 'syndrome', 'patients?', 'with']
  zh: ['[轻中重]度', 严重, '[急慢]性', '对于?', 的]
any_patient:  # or a group that is read as an age or a weight
  en: ['weights?', 'ages?']
  zh: [如果, 多数, 部分, 一般, 个别, 少数, 某些, 有些, 所有, 根据, 视, 按, 老年, 儿, '成[年人]', 岁]
old_and_ill:  # one group, not two
  en: ['(?:elderly|geriatric|older)(?: patients| adults| people)? (?:with|who)']
  zh: ['的老年', '老年(?:人|患者)?(?:伴|合并)']

interval:
  en: ['at least', 'minimum (?:dosing )?interval(?: of| is)?', '(?:no|not) (?:sooner|less|earlier) than', 'not (?:[a-z]+ ){0,3}more (?:often|frequently) than(?: once)?(?: every)?']
  zh: ['间隔(?:时间)?(?:应|为|至少|不[得应宜能]?[少小短低]于)*', '至少(?:应|要)?(?:间隔|相隔)']
repeating:
  en: ['between (?:[a-z]+ )?(?:doses|injections)', 'doses? (?:[a-z]+ ){0,4}separated', 'second dose', 'repeat\w*', 'dosing interval', 'more (?:often|frequently)', '(?:take|give) every']
  zh: [重复, '[两2二]次', '(?:给药|用药|服药)的?间隔', 再次, 每次]
