# What people ask about a disease, and how a guideline answers. Model-written.

- id: contagion
  name: {en: how it spreads, zh: 传播途径}
  about: condition
  role: narrow
  sections: [causes, prevention, overview]
  asks:
    en: 'contagious|infectious|(?<!avoid )(?<!from )catching|how ~(catch|caught)|(catch|get|pick up|contract) ~(from|off|through|by)|spreads?|transmi\w+|pass(ed)? (it )?(on|to|around)'
    zh: '传染|传播|传给|过给|[染传]上'
  cues:
    en: 'contagious|spread|transmi|person to person|contact with|\btouch'
    zh: '传染|传播|飞沫|接触'
- id: incubation
  name: {en: how soon it shows, zh: 潜伏期}
  about: condition
  role: narrow
  sections: [symptoms, overview, causes]
  asks:
    en: 'incubat\w+|after ~(expos\w+|infect\w+|catching it)'
    zh: '潜伏期?|(几天|多久|多长时间)[才会能就]*(发病|发作|有症状|出现症状)'
  cues:
    en: 'incubat|after (infection|exposure)'
    zh: '潜伏期'
- id: heredity
  name: {en: whether it is inherited, zh: 是否遗传}
  about: condition
  role: narrow
  sections: [causes]
  asks:
    en: 'hereditary|inherit\w*|genetic\w*|runs? in (the |my )?famil\w+'
    zh: '遗传'
  cues:
    en: 'heredit|inherit|\bgene(s|tic)|famil(y|ies)'
    zh: '遗传|家族|基因'
- id: prevalence
  name: {en: how common it is, zh: 患病率}
  about: condition
  role: narrow
  sections: [overview, causes]
  asks:
    en: 'how (common|rare|many (people|adults|americans|children|women|men))|prevalence|incidence|what (percent\w*|proportion|share|fraction)'
    zh: '[患发]病率|发生率|感染率|多少人|常见吗|比例'
  cues:
    en: 'percent|%|million|\d in \d|(one|1) (in|out of)|common|prevalence'
    zh: '[患发]病率|发生率|感染率|%|[万亿]人'
- id: seek_care
  name: {en: when to seek care, zh: 何时就医}
  about: condition
  role: broad
  sections: [seek_care, danger_signs]
  asks:
    en: 'when ~(doctor|hospital|emergency|er|help|worry|care|refer\w*)|(should|need to) ~(see|call) ~(doctor|gp)|(warning|danger) signs?|ignored?|worry about|red flags?|referral'
    zh: '(什么|啥|哪些)(时候|情况)~(医院|就医|就诊|医生|转诊|急诊|住院)|[要用需]~(去医院|看医生|就医)|转诊|危险信号'
  cues:
    en: '(see|call|contact|tell|talk (to|with)) (a|your|their|the) (\w+ ){0,2}(doctor|provider)|seek|right away|immediately|medical (care|help|attention)|\brefer'
    zh: '就医|就诊|转诊|急诊|住院'
- id: complications
  name: {en: complications, zh: 并发症}
  about: condition
  role: broad
  sections: [prognosis, symptoms]
  asks:
    en: 'complications?|untreated|lead to|turn into|long[- ]term (effects?|damage)|dangerous|serious|left alone|do to (your|my|the) body|what happens if|consequences?'
    zh: '并发症|危害|后果|后遗症|严重[吗不么]|发展[成为]|变成|癌变|要紧'
  cues:
    en: 'complication|lead to|can (cause|damage)|untreated|(risk|chance) of'
    zh: '并发症|危害|导致|后遗|风险|发展为'
- id: outlook
  name: {en: the outlook, zh: 病程与预后}
  about: condition
  role: narrow
  sections: [prognosis, overview]
  asks:
    en: 'prognosis|outlook|cur(e|ed|able)|go(es)? away|how (long|many \w+) ~(last|lasts|recover\w*|get better|get over|linger|hang around|go on|clear up)|life expectancy|permanent|grow out'
    zh: '预后|治[得的]?好|治愈|根治|除根|自愈|自己好|(多久|几天|多长时间)[能才会可以]*(好|退|恢复|康复)|活多久|复发'
  cues:
    en: 'prognosis|\bcure|go(es)? away|\blast(s|ing)?\b|recover|get better|resolve|lifelong|improves?\b'
    zh: '预后|治愈|根治|自[愈限]|病程|恢复|好转|复发|终[身生]|痊愈'
- id: prevention
  name: {en: prevention, zh: 预防}
  about: condition
  role: broad
  sections: [prevention, self_care]
  asks:
    en: 'prevent\w*|avoid (getting|catching)|(don''t|not|never|won''t) (get|catch|develop|end up)|keep ~(away|at bay)|stop ~(getting|catching|coming back)|(lower|reduce|cut) ~(risk|chances?)|protect\w*|ward off|keep from'
    zh: '预防|防止|避免得|怎么防|防范'
  cues:
    en: 'prevent|avoid|(reduce|lower) (\w+ ){0,2}(risk|chance)|protect|\bwash'
    zh: '预防|防止|避免|接种'
- id: target
  name: {en: the treatment target, zh: 控制目标}
  about: condition
  role: hint
  sections: [treatment]
  asks:
    en: 'targets?|goals?|aim for'
    zh: '目标|控制[在到]|降[到至]|达标'
  cues:
    en: 'target|goal|(less than|below|under) \d'
    zh: '目标|控制在|降至|达标'
- id: threshold
  name: {en: the diagnostic limits, zh: 诊断标准}
  about: condition
  role: hint
  sections: [diagnosis, overview]
  asks:
    en: 'counts? as|considered|cut-?offs?|thresholds?|criteria|(what|which) (numbers?|readings?|levels?|range)|defin\w+|stage \w+'
    zh: '[就才]?算是?|标准|界值|切点|阈值|正常值|正常范围|定义|分[级期度]'
  cues:
    en: '\d.{0,20}or (higher|lower|more|above|less)|(above|below|over|than|least|between) \w*\d|defined|[<>≥≤]|\d/\d\d'
    zh: '[<>≥≤⩾⩽]|以[上下]|定义|诊断为|标准|达到或超过'
- id: diagnosis
  name: {en: diagnosis, zh: 诊断与检查}
  about: condition
  role: broad
  sections: [diagnosis, differential]
  asks:
    en: 'diagnos(e|is|ing|tic)|(is|are|be|get) \w* ?diagnosed(?! with)|(what|which|any|a) tests?|test(ed|ing)? for|how ~(find out|work out|figure out|confirm|detect\w*|check)|work-?up|screen\w*'
    zh: '(怎么|如何|怎样)样?(诊断|确诊|查|检查|判断)|(什么|哪些|啥|哪种)(检查|检测|化验)|筛查|诊断(方法|依据)|金标准'
  cues:
    en: 'diagnos|\btests?\b|\bexam|screen'
    zh: '诊断|检[查测]|筛查|确诊'
- id: symptoms
  name: {en: symptoms, zh: 症状}
  about: condition
  role: broad
  sections: [symptoms, overview]
  asks:
    en: 'symptoms?|signs?|feels? like|feel it|how ~(know|tell) (if|whether)|present(s|ation)|look like|manifest\w*'
    zh: '(什么|哪些|啥|的|早期|典型|主要|常见)(症状|表现|感觉)|临床表现|(前期|初期|晚期)症状|症状(?=\W*$)|体征|征兆|前兆|先兆|症状(有|是)|特[征点]'
  cues:
    en: 'symptoms?|\bsigns?\b|may (have|feel)|characterized|described as|the pain (is|of)'
    zh: '症状|表现|体征|为主'
- id: risk_factors
  name: {en: who is at risk, zh: 危险因素}
  about: condition
  role: broad
  sections: [causes]
  asks:
    en: 'risk factors?|at (\w+ )?risk|(more|most) (likely|prone|often)|who gets'
    zh: '(危险|高危|风险)(因素|人群)|(哪些|什么|多大)~(容易|易)|易感'
  cues:
    en: 'risk|more (likely|common|often)'
    zh: '危险因素|高危|易感|风险|好发|多见于'
- id: causes
  name: {en: causes, zh: 病因}
  about: condition
  role: broad
  sections: [causes, overview]
  asks:
    en: '(leading |main |usual )?caus(e|es|ed|ing)|why (do|does|did|am|is)|reasons?|triggers?|triggered|sets? off|brings? on|comes? from|behind|to blame|give me|due to|etiolog\w+'
    zh: '(怎么|咋)[回会]事|怎么(了|啦)|什么(情况|问题)|原因|病因|引起|导致|造成|为什么会?|为啥|诱[因发]|怎么得|怎么来'
  cues:
    en: 'caus(e|es|ed|ing)\b|trigger|due to|results? from|leads? to'
    zh: '原因|病因|引起|导致|所致|诱[因发]|由于|因素'
- id: diet
  name: {en: diet, zh: 饮食}
  about: condition
  role: broad
  sections: [self_care, prevention, treatment]
  asks:
    en: 'diet\w*|(what|which|how) ~(eat|foods?)|foods? ~(avoid|help)|nutrition|can ~eat'
    zh: '饮食|膳食(?!纤维|胆固醇)|忌[口讳]|食[疗谱物养]|吃(什么|啥|点啥|些什么|哪些)(?!.{0,4}药)|[多少]吃什么|(能|可以)(不能)?[吃喝](?!.{0,6}药)|怎么吃'
  cues:
    en: 'diet|\beat|food|meals?\b|nutrition'
    zh: '饮食|膳食|食[物用]|摄入|[少多]吃'
- id: self_care
  name: {en: self-care, zh: 日常调理}
  about: condition
  role: broad
  sections: [self_care, prevention, treatment]
  asks:
    en: 'at home|home remed\w+|lifestyle|natural(ly)?|without (drugs|medicines?|medications?|pills)|self[- ]care|what can (i|you|we) do|besides (pills|drugs|medic\w+)|tips|habits|cope|living with'
    zh: '调[理养节]|护理|保[养健]|留意|生活(方式|习惯|上|中)|注意(些)?(什么|啥|事项|哪些)|不吃药|日常'
  cues:
    en: 'lifestyle|habits|\brest\b|avoid|exercis|\btry\b|can help'
    zh: '生活方式|休息|避免|运动|戒烟|保持|注意'
- id: what_to_do
  name: {en: what to do, zh: 怎么办}
  about: condition
  role: broad
  sections: [self_care, treatment]
  asks:
    en: 'get rid of|reliev\w+|deal with|what (should|do) (i|you) do|fix|ease'
    zh: '(怎么|如何|怎样|咋)样?(才能)?(办|缓解|改善|好转|是好|根治)|妙招'
  cues:
    en: 'treat|reliev|\brest\b|avoid|\btry\b|can help|\bease'
    zh: '治疗|首选|推荐|建议|处理|休息|避免|缓解|保持'
- id: medicines
  name: {en: medicines for it, zh: 治疗药物}
  about: condition
  role: broad
  sections: [treatment]
  asks:
    en: '(what|which|any|best) (\w+ ){0,2}(drugs?|medicines?|medications?|meds|pills?|antibiotics?)|what (can|should) (i|you) take'
    zh: '(什么|啥|哪些|哪种|哪类|哪几种)[中西]?药物?|药物?有哪|用药'
  cues:
    en: 'medicines?|medications?|drugs?\b'
    zh: '药'
- id: treatment
  name: {en: treatment, zh: 治疗}
  about: condition
  role: broad
  sections: [treatment, self_care]
  asks:
    en: 'treat(s|ed|ing|ments?)?( options)?|therap(y|ies)|manag(e|ed|ement)|remed(y|ies)|what (helps|works)'
    zh: '(怎么|如何|怎样|咋)样?(才能)?(治疗?|医治|处理|控制)|治疗(方[法案式]|原则|手段)|(什么|啥|好)(办法|方法)|疗法'
  cues:
    en: 'treat|therap|medicines?|reliev|manag'
    zh: '治疗|首选|推荐|处理|干预'
- id: types
  name: {en: its types, zh: 分类}
  about: condition
  role: broad
  sections: [overview, diagnosis]
  asks:
    en: '(types|kinds|forms|categories) of|class(ed|ified) as|falls? under|classification'
    zh: '分[为成]?(哪)?几[种类型]|分[类型]|类型|种类'
  cues:
    en: '\btypes?\b|kinds|forms|include|classif'
    zh: '分为|分[类型]|类型|包括'
- id: definition
  name: {en: what it is, zh: 定义}
  about: condition
  role: broad
  sections: [overview]
  asks:
    en: '^what( exactly)?(''?s| is| are) (an? )?(?=\S+( \S+){0,2}\W*$)|tell me about|what (exactly )?(does|do) ~mean|called|a name for|explain|information (on|about)'
    zh: '什么是|什么叫|啥是|啥叫|是(什么|啥)(病|意思)?(?=\W*$)|叫(什么|啥)|介绍一?下|什么意思'
  cues:
    en: '\b(is|are) (a|an|the|when)\b|called|known as|means|refers to|some people have'
    zh: '是指|是一[种类组]|称为|定义|是由|是以'
