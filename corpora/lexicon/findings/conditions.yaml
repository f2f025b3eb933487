# How people tell of the diseases and states in ../conditions/. Model-written.
- id: indigestion
  kind: finding
  parents: [complaint]
  en: [indigestion, dyspepsia]
  zh: [消化不良, 积食, 不消化]
  patterns:
    - ate (way |far |)too much|overate|overeating|food baby|stuffed myself
    - full _ quickly|early|fast
    - 吃(一点|几口|一点点|两口)就饱|早饱
- id: insomnia
  kind: finding
  parents: [complaint]
  en: [insomnia, sleeplessness, trouble falling asleep, trouble falling or staying asleep]
  zh: [失眠, 入睡困难]
  patterns:
    - not sleeping|barely sleeping|(waking|wake) (up |)at (2|3|4)|lie awake|lying awake
    - $cant|$hard _ sleep*|fall(ing|) asleep|stay(ing|) asleep
    - 睡不(着|好|踏实)|睡眠(不好|差|质量差)|早醒|多梦|易醒
    - 才(能|)(睡着|入睡)|难以入睡|很难(睡着|入睡)|睡不了觉|睡不沉|睡得(很|特别|)(浅|差)|整(夜|晚|宿)(没|不)睡
    - 半夜|夜里|凌晨 _ (老|总|总是|老是|经常|容易|就)醒
    - (sleep|sleeping|slept) (very |really |so |)(badly|poorly|terribly)|(poor|bad|broken) sleep|(barely|hardly) (sleep|slept|sleeping)
    - (lie|lying|lay) awake|toss(ing|) and turn(ing|)|keep waking up|$cant (get|go) (back |)to sleep
    - hours|ages|forever _ to (fall asleep|get to sleep|drop off|nod off)
- {id: wolff_parkinson_white, kind: condition, en: [wolff-parkinson-white], zh: [心室预激], patterns: [有预激]}
- id: pregnancy
  kind: condition
  # Only what can't mean a present pregnancy. 怀孕前三个月 can, and so can the 受孕期 in 难受孕期.
  unless: [
    想怀孕, 能怀孕, 会怀孕, 可以怀孕, 准备怀孕, 计划怀孕, 打算怀孕, 要怀孕, 不怀孕, 是否怀孕, 是不是怀孕, 怀孕了吗, 怀孕吗, 影响怀孕, 容易怀孕, get pregnant, getting pregnant, become pregnant, becoming pregnant, 没怀上, 怀不上, 想怀上, 能怀上, 会怀上, 才能怀上, can't be pregnant, cannot be pregnant, couldn't be pregnant, can't get pregnant,
    (备|避|非)孕期, (备|非)孕妇女, (在|是|于)(易|受|试)孕期, 非妊娠(期|),
    (备|避)孕(1|2|3|4|5|6|7|8|9|一|二|两|三|四|五|六|七|八|九)(0|1|2|)个(多|)月,
    (想|想要|打算|准备|计划)(再|再次|今年|明年|年底|下半年|尽快|早点|)(怀孕|妊娠|怀宝宝|怀二胎|怀三胎), 备怀(孕|二胎|三胎),
    (planning|preparing|trying) (for |)(a |another |)pregnancy, (want|wants|hoping|trying) to (be|fall) pregnant,
  ]
  patterns:
    - 孕(1|2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9|)(周|个月|+)|孕(一|二|两|三|四|五|六|七|八|九)个(多|)月|怀了(二胎|双胞胎|孩子)|怀(二|三)胎|预产期|胎动|胎儿|产检
    - weeks along|primigravida|gravida|g(1|2|3|4)p(0|1|2|3)|due date|i'm expecting
    - positive & pregnancy test|hcg
    - 验孕|试纸|测孕 + 两(条|道)|阳性
    - 孕(2|3|4)(0|1|2|3|4|5|6|7|8|9)加|怀有|孕周|胎心|宫缩|羊水|(尿检|hcg|早孕)(呈|是|)(弱|)阳性|my bump|third trimester|miscarrying
    - 孕(早|中|晚)期|前置胎盘|胎盘(早剥|低置)|孕囊
    - (i'm|i am|she's) (preggo|preggers|with child|carrying twins)|(i'm|i am|she's|baby is|baby's) due in (january|february|march|april|may|june|july|august|september|october|november|december)
    - months along|(wks|weeks) preg|baby on the way|(just|have|i've) conceived|(she's|she is|i am) expecting (in|a baby|twins|our|her|my)
    - period (is |was |)late|period's late|missed (my|a) period && test (was|is|came back) positive
    - 有喜了|怀上了|已孕|有了身孕|大着肚子|挺着(大|个大|)肚子|我是孕妈|我快生了|肚子里(的|有|有个|还有)(宝宝|孩子|娃)|肚子里宝宝|怀着(宝宝|孩子|娃|老二|二胎|二宝)|怀了(老二|二宝|宝宝)|测出(了|)两(道|条)杠
    - 怀了(一|两|三|四|五|六|七|八|九|1|2|3|4|5|6|7|8|9)个(多|)月
- id: breastfeeding
  kind: condition
  unless: [nursing a hangover, nursing a cold, nursing home, nursing student]
  patterns:
    - (i'm|i am|still|currently|while) nursing
    - (i'm|i am) (exclusively pumping|pumping milk|ebf)|(baby|son|daughter) is (exclusively |still |)breastfed|i (still |)nurse my
    - 纯母乳|全母乳|亲喂|奶孩子|奶娃|(还在|在|一直)(吃|喝|)母乳|月子里母乳|(还|)没(有|)断(母|)奶|吃我的奶|混合喂养
- id: trying_to_conceive
  kind: condition
  patterns:
    - ttc|(want|planning) (to have |)a baby|(doing|starting|going through) ivf|hoping to (conceive|get pregnant)
    - (想|打算|准备|计划)(要|生)(个|)(孩子|小孩|二胎|三胎|娃|宝宝)|(在|准备|正在)做试管
    - (想|想要|打算|准备|计划)(再|再次|今年|明年|年底|下半年|尽快|早点|)(怀孕|妊娠|怀宝宝|怀二胎|怀三胎)|备(怀|)(二|三)胎|在试孕
    - (planning|preparing|trying) (for |)(a |another |)pregnancy|(want|wants|hoping|trying|planning) to (be|fall|become) pregnant
- id: coronary_heart_disease
  kind: condition
  patterns:
    - (heart|cardiac|coronary) stent(s|)|stent(s|) in (my|his|her) heart|(have|has|had|got) (a|two|three|2|3) stent(s|)|angioplasty
    - (放|装|做|下)(过|了)(个|两个|三个|)(心脏|)支架|心脏支架|冠脉(狭窄|支架)|支架术后
- id: kidney_disease
  kind: condition
  patterns:
    - kidneys (aren't|are not) (great|so good|working well)|kidneys (don't|do not) work|kidneys (are|are only) (bad|weak|failing|damaged|shot)|kidneys are only working|kidney function is (low|poor|down|reduced|bad)
    - 肾(脏|功能|功|)(不太好|不大好|不怎么好|有问题|有点问题|有毛病|异常)|肌酐(偏|有点|很)高
- id: liver_disease
  kind: condition
  patterns:
    - liver is (damaged|bad|failing|scarred)|liver (isn't|is not) (great|good|working)|(liver (tests|enzymes|numbers)|lfts) (are|were|came back) (high|up|raised|elevated|abnormal)
    - 肝(脏|功能|功|)(不太好|不大好|不怎么好|有问题|有点问题|有毛病|异常)|肝腹水|转氨酶(很|有点|一直|特别)高
- {id: enlarged_prostate, kind: condition, patterns: [prostate is (enlarged|big|large)|(big|large) prostate|前列腺(不好|大|有点大|偏大|增大)]}
- {id: asthma, kind: condition, patterns: [喘病|气喘病]}
- id: epilepsy
  kind: condition
  patterns:
    - (i|he|she) (get|gets|used to (have|get)) (seizures|fits)|history of (seizures|fits)|(有|)(惊厥|抽搐|抽风)史
- {id: peptic_ulcer, kind: condition, patterns: [胃(里|上|部)(有|长了)(个|)溃疡]}
- {id: glaucoma, kind: condition, patterns: [(high|raised) (eye pressure|pressure in (my|the) eyes)|eye pressure is (high|raised)]}
- id: heart_failure
  kind: condition
  patterns:
    - ejection fraction is (low|reduced)|low ejection fraction|hfref|hfpef|心功能(不好|差|不太好)|心脏衰竭
- id: bradycardia
  kind: condition
  patterns:
    - slow (heart rate|heartbeat)|(heart rate|pulse) (is|runs) (always |usually |)(slow|low)|心(跳|率)(偏|过|比较|一直|有点|)(慢|缓)|窦缓
- {id: hypotension, kind: condition, patterns: [(blood pressure|bp) (runs|tends to be|is usually|is always) low|low bp]}
- {id: heart_block, kind: condition, patterns: [(2nd|3rd|second|third) degree block|房室阻滞]}
- {id: stroke, kind: condition, patterns: [中过(一次|两次|)风]}
- {id: bleeding_disorder, kind: condition, patterns: [bleed easily|von willebrand*|凝血(功能|)(不好|差|不太好|有问题)]}
- {id: thrombocytopenia, kind: condition, patterns: [(platelets are|platelet count is) low|血小板(少|偏低|偏少|很低|有点低)]}
- {id: neutropenia, kind: condition, patterns: [(white (cell |blood cell |)count is|white cells are) low]}
- {id: hyperthyroidism, kind: condition, patterns: [thyroid is overactive|(have|has) graves]}
- {id: sleep_apnea, kind: condition, patterns: [(use|uses|wear|wears|on) (a |)cpap|osa]}
- {id: eating_disorder, kind: condition, patterns: [bulimic|binge and purge|暴食症|贪食症]}
- {id: long_qt, kind: condition, patterns: [qt(c|) (interval |)is (long|prolonged)|lqts|qt间期(偏|)长]}
- {id: pulmonary_embolism, kind: condition, patterns: [(had|history of) (a |)(blood |)clot(s|) (in|on) (my|his|her|the) lung(s|)]}
- {id: g6pd_deficiency, kind: condition, patterns: [favism]}
- {id: alcoholism, kind: condition, patterns: [(drink|drinks) heavily|(i'm|i am|he's|she's|is) an alcoholic|长期(大量|)(饮|喝)酒|天天喝酒]}
- {id: hypokalemia, kind: condition, patterns: [potassium (is|runs|was) low|血钾(偏|有点)低]}
- {id: hyperkalemia, kind: condition, patterns: [血钾(偏|有点)高]}
- {id: peripheral_artery_disease, kind: condition, patterns: [poor circulation in (my|his|her) legs|下肢动脉(闭塞|狭窄|硬化)]}
