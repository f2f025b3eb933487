# Babies and children. Model-written.
- id: poor_feeding
  kind: finding
  en: [poor feeding, feeding poorly]
  zh: [拒奶, 拒食, 吃奶差]
  unless: [not breast feeding, not breastfeeding, not bottle feeding, stopped breast feeding]
  patterns:
    - $wont|refus*|stopped|barely|hardly _ feed*|nurse|latch*|(take|taking) (a|the|his|her) bottle
    - refusing (feeds|bottle|milk)
    - 不(吃|喝|肯吃|肯喝|怎么吃)奶|不吃不喝|吃奶(少|无力|没劲|减少|不好)|奶(也|都)不(吃|喝)|奶量(明显|)(减少|下降)
    - skipped|missed|sleeping (through|thru) _ feeds
    - not feeding|won't (take|have) milk|off $my (feeds|milk)|奶(也|都|)不怎么(吃|喝)|光睡不吃|不爱吃奶
    - 奶(都|也|)(吃|喝)不(下|进|动)|不(会|愿意|愿)(吃|吸)奶|吸(奶|吮)(没|无)(力|劲)
    - 不哭(也|)不吃|不吃(也|)不哭|(喂|塞)不进(奶|去奶)|奶(量|)(少了|减了)一半
    - (hardly|barely) any (milk|feeds|formula)|(not|isn't) interested in (feeding|milk|the (breast|bottle))
- id: not_drinking
  kind: finding
  en: [being unable to drink]
  zh: [不能进水]
  patterns:
    - $wont (drink|drinking) (any*|water|fluids|at all)|refus* (to drink|fluids|all fluids)|$cant (drink|tolerate (oral|fluids|liquids))
    - 滴水(不|未)进|水(都|也)(喝不(下|进|了)|不喝)|喝不(下|进)水
    - (she|he) (won't|will not|wouldn't) drink|(less than|under) half + feeds|bottles|milk|fluids
- id: floppy
  kind: finding
  en: [floppiness, floppy, hypotonic]
  zh: [全身瘫软]
  unless: [and limp(s|ing) (when|on|a)]
  patterns:
    - (gone|went|is|he's|she's|and|feels) (all |very |)limp|rag doll|ragdoll
    - 软绵绵|软塌塌|软趴趴|(身子|身体|浑身|全身)(都|)软(了|的)
    - limp and|软得像|人(发|是|都|)软(了|的)|软的,
- {id: crying, kind: finding, en: [fussiness, fussy, irritable, cranky], zh: [哭闹], patterns: [爱哭|老哭|总哭]}
- id: inconsolable
  kind: finding
  parents: [crying]
  en: [crying that can't be soothed, inconsolable]
  zh: [哭闹不止]
  patterns:
    - $wont stop (screaming|crying)|(screaming|crying) (nonstop|non stop|for hours)|$cant (console|be consoled|settle|comfort)
    - 哄不(好|住)|一直(哭|大哭)|哭个不停|阵发性哭|一阵(一|)阵(地|的|)(大|)哭
    - screams in waves|哭一阵停一阵
    - (每隔|隔)(几|十几|十|二十)分钟(就|)(大|)哭|哭一阵(好|歇|停)一阵
    - crying|screaming + (3|4|5|6|three|four|five|six) hours|all (day|night)|hours on end && baby|newborn|month old|week old|toddler
    - nothing (settles|soothes|calms|comforts) (him|her)
- id: abnormal_cry
  kind: finding
  en: [a weak or high-pitched cry]
  zh: [哭声微弱或尖叫]
  patterns:
    - cry & high pitched|weak|moan*
    - 哭声 _ 弱|尖|小
    - 不哭不(动|闹不吃)|呻吟
    - shrill cry|weak whimper|whimpering weakly|哭声(跟|像)(小|)猫|尖着嗓子哭|不吃不哭|不哭不动
    - 不怎么哭|哭(都|也)(没|无)(力|劲)|哭不出声|哭声(很|特别|比较)(低|弱|小)
    - 尖叫(着|)哭|尖声哭
    - cry (sounds|is) (different|strange|odd|wrong)
- id: bulging_fontanelle
  kind: finding
  en: [a bulging soft spot]
  zh: [囟门隆起]
  patterns: [fontanel*|soft spot|囟门|前囟 & bulg*|swollen|tense|鼓|凸|隆|饱满, 头顶 + 软的 _ 鼓]
- id: drawing_up_legs
  kind: finding
  en: [drawing up the legs in pain]
  zh: [蜷腿哭闹]
  patterns:
    - draw*|pull* + knees|legs + up|to $my chest
    - draw*|pull* _ up $my (knees|legs)
    - 蜷(着|起|)(腿|缩)
    - knees up|蜷着
- id: breathing_pauses
  kind: finding
  en: [pauses in breathing, apneic, apnoeic]
  zh: [呼吸暂停]
  patterns:
    - pauses in $my breathing
    - (好几|十几|几|二十)秒(钟|)(不|没)(喘气|呼吸)
    - stop(s|ped|) breathing for|apnoea spell|apnea spell
- id: spitting_up
  kind: finding
  en: [spitting up, posseting]
  zh: [吐奶, 溢奶, 漾奶]
  patterns: [spits up|spit up, (brings|bringing) up + milk, possets|spit ups|spilling milk]
- id: teething
  kind: finding
  en: [teething]
  zh: [出牙, 长牙]
  patterns:
    - chewing (on |)(everything|$my (hands|fists|fingers))|tooth (is |)(coming|cutting|breaking) (in|through)|cutting (a tooth|teeth)
- {id: green_stool, kind: finding, en: [green stools], zh: [绿便], patterns: [$stool + 绿|green]}
- {id: mucus_in_stool, kind: finding, en: [mucus in the stool], zh: [黏液便, 粘液便], patterns: [$stool & mucus|粘液|黏液]}
- id: slow_development
  kind: finding
  en: [developmental delay]
  zh: [发育迟缓]
  patterns: [还不会(走|说话|坐|爬|抬头|站|翻身)|not (walking|talking|sitting) yet]
- {id: strawberry_tongue, kind: finding, en: [strawberry tongue], zh: [草莓舌, 杨梅舌]}
- id: acting_normally
  kind: finding
  parents: [circumstance]
  en: [otherwise well]
  zh: [一般情况好]
  patterns:
    - (acting|behaving) (normal*|fine|like (him|her)self)|playful|(still|and|is|he's|she's) playing|(drinking|feeding|eating) (well|normally|fine)|otherwise (well|fine|happy|ok*)|well appearing|appears well|running around
    - 精神(状态|)(还|也|都|挺|很|)(好|不错|可以|正常|行)|能吃能(睡|玩|喝)|一切正常|玩(得|的)(很|挺)|照(常|样)玩|吃(奶|饭|喝)(都|也|)正常
    - playing now|carried on playing|接着玩|活蹦乱跳|挺精神|bouncing around
    - (tolerating|tolerates|able to tolerate|keeping down) (oral |)(fluids|liquids|intake)|well hydrated|(alert|active) and (interactive|playful|smiling)|normal wet (diapers|nappies)
    - full of (energy|beans)|(is|seems|remains|looks) (happy|content|cheerful|smiling|alert and)|happy otherwise|(eating|eats) and (drinking|drinks)|playing (as usual|normally|happily)|running about|(feel|feels) (completely |totally |perfectly |)(fine|well) otherwise|in no (acute |apparent |)distress|(back to|is) (his|her) (usual|normal) self
- {id: cold_body, kind: finding, en: [body cold to the touch], zh: [身体发凉], patterns: [身上|身体|全身|浑身 _ 凉凉|冰凉|发凉|很凉]}
- {id: frothing, kind: finding, en: [frothing at the lips], zh: [口吐泡沫], patterns: [吐(泡泡|泡沫|沫沫|沫子)]}
- {id: childhood_rash, kind: finding, parents: [circumstance], en: [a common viral rash of childhood], zh: [儿童常见病毒疹]}
- {id: nappy_redness, kind: finding, parents: [circumstance], en: [redness under the nappy], zh: [尿布区发红]}
