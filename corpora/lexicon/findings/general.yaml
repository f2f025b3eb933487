# The whole body. The first name in each language is the one shown.
# The first entries are only parents. `circumstance`: bears on urgency but is no symptom. `complaint`: a condition that
# people report as they do a symptom. `catch_all`: counts only where no narrower finding has the same words.
# `urgent_in_itself`: counts even when it is put as a general question. `alarm_sign`: nobody asks its cause idly, and an
# earlier `reassurance` doesn't cover it. `never_routine`: not long-standing just because the rest of the story is.
# `unlisted`: counts for triage, but is not shown in the patient's record.
- id: fever
  kind: finding
  en: [fever, feverish, febrile, pyrexia, high temperature]
  zh: [发热, 发烧, 低烧, 低热, 体温升高]
  unless: [hay fever, fever reducer, fever blister, 脚心发热, 手心发热, no temperature, at room temperature, 火烧的, 烧得慌]
  patterns:
    - (had|got|has|running) a (high |)(temp|temperature) (for|since|of)
    - (running|has|have|got|with) a temp*|burning up|hot to (the |)touch and
    - 烧到|烧了|在烧|还烧|又烧|有点烧|烧不退|退不了烧|不退烧|反复烧|低热|体温(偏|很|有点|)高|(身上|浑身|全身|额头|身体)(很|发|滚|好)烫
    - feels (very |really |so |)hot|(boiling|burning|roasting) hot|has a temp|(slight|a|high) temperature|(摸着|身上)(很|有点|)烫|烫手|烧的|烧得|又发烫|在发烫|烧起来|烧着
- {id: high_fever, kind: finding, parents: [fever], en: [high fever], zh: [高热, 高烧]}
- {id: chills, kind: finding, en: [chills, shivering, shivers, shivery], zh: [畏寒, 发冷, 怕冷, 恶寒]}
- id: rigors
  kind: finding
  parents: [chills]
  en: [rigors, shaking chills]
  zh: [寒战, 寒颤, 打摆子]
  patterns:
    - (shaking|shivering) uncontrollably|teeth chattering|uncontrollable (shaking|shivering)
    - 冷 + 发抖|哆嗦|打颤
    - 打(冷战|冷颤|寒战|寒颤)|冷(得|的)(直|)(抖|哆嗦)
- id: fatigue
  kind: finding
  en: [fatigue, tiredness, tired, exhausted, exhaustion, malaise, fatigued]
  zh: [乏力, 疲劳, 疲倦, 疲乏, 疲惫, 倦怠]
  patterns:
    - knackered|shattered|drained all the time|zonked|washed out|sluggish
    - 没力气|没劲|(很|好|容易|特别|觉得)累|没精神|精神不(好|振)|犯困
    - $muscle _ 无力|发软|酸软
    - no energy|worn out|run down|wiped out|(general|generalized|generalised) weakness|(feel|feels|feeling) (very |so |really |)weak
- {id: sweating, kind: finding, en: [sweating, sweaty, sweats, perspiration], zh: [出汗, 多汗, 冒汗, 虚汗]}
- id: cold_sweat
  kind: finding
  parents: [sweating]
  en: [cold sweat, clammy, diaphoresis, diaphoretic]
  zh: [冷汗, 大汗, 大汗淋漓, 湿冷]
  patterns:
    - shirt|clothes|top|pyjamas|pajamas _ (is|are) (soaked|drenched|wet through|wringing)
    - sweat _ pouring|dripping|running off|rolling off
    - (pale|grey|gray|cold|white) and sweat*|sweaty and (pale|grey|gray|cold|white)
    - drenched|soaked|dripping|pouring|covered|broke out|breaking out + sweat*
    - sweating (buckets|profusely|heavily|like)|profuse sweating
    - 满头(是|都是|)汗|(一|浑|全)身(是|都是|的|)汗|汗 + 湿透|直冒|往下(淌|流|滴)
    - drenched|(一身|满头|满身|直冒|全是)(虚|大|冷|)汗|汗(直|往下)(淌|流|滴)|汗把衣服
    - 出了(好多|很多|一身)(的|)汗|衣服(都|全)(汗|)湿(了|透) && 胸|心
- {id: night_sweats, kind: finding, parents: [sweating], en: [night sweats], zh: [盗汗, 夜间出汗]}
- id: weight_loss
  kind: finding
  en: [weight loss, losing weight, lost weight]
  zh: [体重下降, 消瘦, 体重减轻]
  patterns: [lost|dropped + pounds|lbs|lb|kg|kilos|stone, 瘦了|掉秤|越来越瘦, 体重 _ 下降|减轻|掉]
- {id: weight_gain, kind: finding, en: [weight gain, gaining weight, gained weight], zh: [体重增加, 发胖]}
- id: loss_of_appetite
  kind: finding
  en: [loss of appetite, poor appetite, no appetite, decreased appetite, reduced appetite]
  zh: [食欲不振, 食欲减退, 食欲下降, 没胃口, 没有胃口, 纳差, 厌食]
  patterns:
    - not eating|barely eating
    - off $my food|lost $my appetite|not hungry
    - 不(想|爱|肯)吃(饭|东西)|吃不下|(胃口|食欲)(不好|差|不佳)|没(有|)食欲
- id: thirst
  kind: finding
  en: [thirst, thirsty, polydipsia]
  zh: [口渴, 多饮]
  patterns:
    - drinking (lots|loads|constantly|gallons)
    - (很|特别|总是|老是)渴|(不停|一直|老想)喝水
    - parched|guzzling water|渴得|光要水喝|喝(的|得)多|喝水多
- id: dehydration
  kind: finding
  en: [dehydration, dehydrated]
  zh: [脱水]
  patterns:
    - dry mucous membranes|mucous membranes (are |)dry|(poor|reduced|decreased) skin turgor|sunken (eyes|fontanel*)
    - sunken & eye|fontanel*|soft spot
    - no tears|without tears|dry mucous membranes|mucous membranes (are |)dry|(poor|reduced|decreased) skin turgor
    - 眼窝|囟门|眼眶|眼睛 + 凹|陷
    - 哭 + 没(有|)(眼|)泪|无泪
    - 眼窝|眼睛|囟门 _ 塌|抠|眍
    - 眼(睛|窝|眶)(都|也)(凹|陷|塌)
- id: pallor
  kind: finding
  en: [pallor, pale]
  zh: [面色苍白, 苍白]
  unless: [(mucosa|lining|turbinate|turbinates) (is |are |)pale, pale (and |)(boggy|swollen), (normal|usual) pale|pale colo(u|)r (pee|urine), pale stool, pale yellow]
  patterns:
    - (horrible|awful|terrible|ghastly|dreadful) colo(u|)r|(gone|went|looks|turned) (very |really |sheet |)white|colo(u|)r (has |)drained|deathly
    - look(s|ed|) like a ghost
    - white as a (sheet|ghost)
    - $face|脸色|$lip + 发白|煞白|惨白|没(有|)血色|很白
- id: mottled_skin
  kind: finding
  en: [mottled skin, mottled, ashen]
  zh: [皮肤花斑]
  patterns:
    - (delayed|prolonged) capillary refill|poorly perfused
    - (pale|cold|grey|gray|purple) and (blotchy|patchy)
    - capillary refill|cap refill|crt _ (3|4|5|6|three|four|five|six) (s|sec*)
    - fever*|temp*|burning up|boiling ... (hands and feet|feet and hands) (are |feel |)(very |ice |)(cold|icy|freezing)
    - (gone|looks|looking|turned|turning|went|is|he's|she's) (all |very |)(grey|gray)|(grey|gray) and (sweaty|clammy|cold)|blotchy and cold|(cold|cool) (extremities|peripheries)
    - $face|脸色 + 发灰|灰白|铁青
    - $skin|身上 + 发花|花纹
    - knees|legs|skin _ blotchy|marbled
    - waxy|花斑|一块块花
- id: swollen_glands
  kind: finding
  en: [swollen glands, swollen lymph nodes, lymphadenopathy, adenopathy]
  zh: [淋巴结肿大]
  patterns: [gland|lymph node|nodes|淋巴 & $swollen|enlarged|tender]
- id: lump
  kind: finding
  parents: [catch_all]
  en: [lump, nodule]
  zh: [肿块, 包块, 硬块, 肿物, 硬结]
  patterns: [(a|palpable|firm|hard) mass|a growth|bulge, (长|鼓|起|有)(了|)(一|)个(小|大|)(包|疙瘩)]
- {id: edema, kind: finding, parents: [catch_all], en: [swelling, edema, oedema, swollen], zh: [水肿, 浮肿, 肿胀], patterns: [肿了|肿起|有点肿]}
- id: unwell
  kind: finding
  parents: [catch_all]
  en: [feeling unwell]
  zh: [身体不适]
  patterns:
    - (feel|feels|feeling|felt) _ unwell|ill|awful|terrible|off|weird|strange|funny|rough|lousy
    - 不舒服|难受|不对劲
    - 发作|病发|犯病|又犯了|复发
    - (don't|do not|not) feel(ing|) (well|good|right)
- id: very_ill
  kind: finding
  en: [looking very ill]
  zh: [病情危重]
  patterns:
    - (toxic|ill) (appearing|looking)|(appears|looks) (toxic|septic|acutely ill|very ill)
    - in (severe|acute|obvious|marked) distress
    - (looks|appears|looking|seems|appearing) (very|really|seriously|extremely|acutely|critically) (ill|sick|unwell)|(toxic|ill) appearing|appears (toxic|ill)|looks toxic|sickest (i've|i have|he's|she's) ever|feels like (i'm|he's|she's) dying
- {id: pain, kind: finding, parents: [catch_all], en: [pain], zh: [疼痛], patterns: [$pain]}
- {id: drowsiness, kind: finding, en: [drowsiness, drowsy, sleepy, sleepiness], zh: [困倦, 瞌睡]}
- {id: hot_flushes, kind: finding, en: [hot flushes, hot flashes, flushing], zh: [潮热, 潮红]}
- {id: heat_intolerance, kind: finding, en: [heat intolerance], zh: [怕热]}
- id: hair_loss
  kind: finding
  en: [hair loss, losing hair]
  zh: [脱发, 掉头发, 掉发]
  patterns: [hair + (falling|coming) out|thinning|shedding|receding, bald (patch|spot)|going bald]
- id: cold_symptoms
  kind: finding
  en: [cold symptoms]
  zh: [感冒症状]
  patterns:
    - (have|has|got|caught|getting|with|just|having) a (bad |mild |slight |little |bit of a |head |common |)cold|sniffl*
    - 感冒了|有点感冒|(得|患)了感冒|着凉|受凉|小感冒|感冒(一|两|三|几|好几)天
    - 感冒 _ 周了|星期了|礼拜了|个月了
- {id: abnormal_examination, kind: finding, parents: [unlisted], en: [an abnormal sign on examination], zh: [查体异常体征]}
- id: incapacitating_pain
  kind: finding
  en: [pain too bad to stand or keep still]
  zh: [痛得无法站立或平卧]
  patterns:
    - $cant (straighten up|stand up straight|get off the floor)|curled (up |)(in a ball |)on the (bathroom |kitchen |)floor|writhing|doubled over|rolling (around|on the floor) in
    - $cant find a comfortable position|(moaning|screaming|crying) (in|with|from the) (pain|agony)
- id: dying
  kind: finding
  parents: [unlisted]
  en: [someone who seems to be dying]
  zh: [生命垂危]
  patterns:
    - (he|she)('s| is) dying|人(快|要|快要)不行了|奄奄一息|快没气了
    - 病危|快不行了 && 在家|家里|回家
    - 只有出的气|快断气|手脚(都|)(凉|冷)了 && 叫|喊|呼吸
- {id: unlisted, kind: finding}
- {id: circumstance, kind: finding}
- {id: complaint, kind: finding}
- {id: catch_all, kind: finding}
- {id: urgent_in_itself, kind: finding}
- {id: alarm_sign, kind: finding}
- {id: reassurance, kind: finding}
- {id: never_routine, kind: finding}
