# Heart and blood vessels. Model-written.
- id: pulsating_abdominal_mass
  kind: finding
  en: [a pulsating mass in the abdomen]
  zh: [腹部搏动性包块]
  patterns:
    - pulsatile|pulsating + mass|lump
    - (aortic|abdominal) aneurysm|主动脉瘤
    - expansile|pulsatile|pulsating|pulsing|throbbing|beating _ swelling|mass|lump && $belly|umbilicus|belly button|aorta
- id: chest_pain
  kind: finding
  parents: [alarm_sign]
  en: [chest pain]
  zh: [胸痛, 胸疼]
  unless: [心疼(他|她|孩子|钱|死|宝宝|你), (很|好|真|特别)心疼, 心(好|很|真)痛, 心疼 哪, 心疼钱, (月经|例假|大姨妈)(来|)(之|)前(会|)胸(痛|疼), 胸胀痛, 胸部胀痛, chest (is |feels |)(a bit |)sore from (all the |)coughing]
  patterns:
    - $chest & $pain
    - 心(绞|刺|)痛
    - my heart hurts
    - 心(口|脏)(好|很|有点|)疼|心口窝(难受|疼|痛)
    - 胸前区|心口窝|胸骨后|胸膛 + $pain
    - 前胸后背|胸背|左胸|右胸|心脏(那|部位|位置|附近|周围|区) + $pain
- id: crushing_chest_pain
  kind: finding
  parents: [chest_pain]
  en: [crushing chest pain, chest pressure]
  zh: [胸部压榨感]
  unless: [chest press, bench press*, pressing on it]
  patterns:
    - $chest & crush*|squeez*|pressure|pressing|heavy|heaviness|vice|vise|elephant|weight on|sitting on|standing on|band (around|across|round)|gripping|bricks|clutching
    - $chest & 压榨|压迫|石头|压着|压住|紧缩|绞痛|绞着|攥|勒|重物|捂着|揪着
    - $chest & parked|fist|clamp*|band|belt|being crushed|ton of|磨盘|大石|压了|压得|绳子|箍
    - 攥着心|濒死感|要死的感觉|sense of (impending |)doom|impending doom
    - 胸|心口|心前区|心脏 + 压迫感|紧缩感|窒息感|压着石头
    - $chest & truck|car on|horse|anvil|boulder|cinder block|concrete|sat on|stood on|kneeling on|bear hug|caving in|constrict*|oppressi*
    - (grabbing|holding|rubbing|gripping|grabbed|clutched) $my chest ... sweat*|clammy|grey|gray|pale|colo(u|)r|breath*|sick
    - sweat*|clammy|grey|gray|pale|colo(u|)r ... (grabbing|holding|rubbing|gripping) $my chest
- id: chest_tightness
  kind: finding
  en: [chest tightness, tight chest]
  zh: [胸闷]
  unless: [心里(很|好|特别|非常|有点|真|也|)难受]
  patterns:
    - $chest & tight*|闷|憋|发紧|堵
    - 心(里|口|脏|) _ 憋闷|发闷|闷得|闷的|憋得|憋的|堵得|堵的
    - 心(里|口|脏) _ 难受|不得劲|发紧|紧得|压得慌|压的慌
    - 心闷|胸口不(得劲|透气)
- id: radiating_pain
  kind: finding
  en: [pain spreading to the arm or jaw]
  zh: [疼痛向手臂或下颌放射]
  patterns:
    - radiat*|spread*|(going|goes|shooting|shoots|moving|running|runs|travel*|creeping) (down|up|into|to) + arm|jaw|neck|left shoulder
    - jaw|left arm & ach(e|es|ing|y)|hurt*|heavy|pain
    - 放射|放散|串|窜|牵扯|连着|扩散 & 左(肩|臂|手|胳膊|上肢)|下巴|下颌|后背|肩背|背部
    - 左(肩|臂|胳膊|手臂|上肢)|下巴|下颌 + $pain|酸|麻
    - (it's|now|and|also|into) in my (jaw|left arm)|both arms (ache|hurt|feel heavy)|left (arm|shoulder) (is |feels |)(dead |)(heavy|numb|aching|tingl*)
    - heartburn|indigestion ... left (arm|hand) + $numb|heavy|ach*
    - both arms|left arm|jaw _ (feel|feels|felt|is|are|went|gone) (heavy|leaden|like lead|tight)
- id: tearing_pain
  kind: finding
  en: [tearing pain in the chest or back]
  zh: [胸背撕裂样疼痛]
  unless: [no tears]
  patterns:
    - (tearing|ripping) (pain|sensation|feeling|chest|back)|(feels|felt) like (something |it's |it is |)(tearing|ripping|tore|ripped)|torn apart|撕裂|撕开|刀割|刀劈 && $chest|back|shoulder blade|背|肩胛
    - ripp*|tear(ing|)|tore && shoulder blade|through to $my back|down $my spine|between $my shoulders
    - sudden*|abrupt*|worst && interscapular|between (the|my|his|her) (shoulder blades|scapulae)
- id: palpitations
  kind: finding
  en: [palpitations, palpitation, tachycardia, tachycardic, irregular heartbeat]
  zh: [心悸, 心慌]
  patterns:
    - heart|heartbeat|pulse & racing|races|pounding|flutter*|skip*|thumping|hammering|irregular*|fast|rapid
    - 心跳|心率|心脏 + 快|乱|加速|漏|不齐|厉害|怦怦|砰砰
    - 心(里|)(发慌|慌得|慌的|突突)
    - heart|pulse _ (feels|felt|is|going|gone|acting) (funny|weird|odd|crazy|mad|nuts|haywire|all over the place|a mile a minute)
    - skipped beats|missed beats|extra beats|irregularly irregular
    - heart + flip flop*|somersault*|jumping|flipping|skipping|thudding|galloping|out of rhythm
- {id: leg_swelling, kind: finding, parents: [edema], en: [leg swelling], zh: [下肢水肿], patterns: [$leg|ankles|$calf & $swollen]}
- id: calf_swelling
  kind: finding
  parents: [leg_swelling]
  en: [swelling of one leg or calf]
  zh: [单侧小腿肿胀]
  patterns:
    - $calf|(one|left|right) (lower |)leg|(一条|一侧|单侧|左|右)(腿|下肢) & $swollen|bigger|粗
    - (unilateral|one sided) (leg|lower limb|lower extremity) (swelling|edema|oedema)|positive homans*
    - one (leg|calf)|(left|right) (leg|calf) + fatter|thicker|larger|wider|twice the
    - $calf + cm (more|larger|bigger|greater)
- {id: calf_pain, kind: finding, parents: [leg_pain], en: [calf pain], zh: [小腿疼痛], patterns: [$calf & $pain|tender*]}
- id: cold_limb
  kind: finding
  en: [a cold pale limb]
  zh: [肢体发凉苍白]
  patterns:
    - leg|foot|arm|hand ... cold and (pale|white|blue|numb|mottled)|(pale|white|blue) and cold|pulseless
    - (cold|pale) (pale|cold|white) (leg|foot|arm)
    - (absent|no palpable) + pulses
    - 腿|脚 + (冰凉|发凉|冰冷) ... 发白|苍白|发紫|发黑
    - $leg|$arm && icy|freezing|ice cold|stone cold|cold|冰凉|冰冷|发凉|又凉|很凉 && white|pale|blue|blotchy|mottled|惨白|发白|苍白|又白|发紫|青紫|煞白
    - (absent|no palpable|impalpable) (pedal|distal|foot|popliteal|radial|dorsalis pedis) pulse
- id: shock
  kind: finding
  en: [signs of shock, hypotensive, thready pulse]
  zh: [休克]
  unless: [休克过]
  patterns:
    - (in|into) shock|septic shock|(weak|faint) pulse|(delayed|prolonged) capillary refill
    - 血压(测|量)不(到|出)
- id: high_blood_pressure_reading
  kind: finding
  en: [a high blood pressure reading]
  zh: [血压升高]
  patterns:
    - blood pressure|bp _ high|elevated|up
    - blood pressure|bp ... (it was|it's|reads|reading was) (very |really |so |)high
    - 血压 _ 高|飙
- id: slow_pulse
  kind: finding
  en: [a slow pulse]
  zh: [心跳缓慢]
  patterns: [pulse|heart|heartbeat|心跳|脉搏|心率 + (very|really|so|too) slow|(很|好|特别|太)慢]
- id: defibrillator_shock
  kind: finding
  en: [a shock from an implanted defibrillator]
  zh: [体内除颤器放电]
  patterns: [defibrillator|icd|除颤器 + shocked|fired|went off|放电]
- id: very_high_blood_pressure
  kind: finding
  parents: [high_blood_pressure_reading]
  en: [a very high blood pressure reading]
  zh: [血压非常高]
  patterns:
    - blood pressure|bp ... (very|really|extremely|dangerously|sky) high|through the roof
    - 血压 _ (特别|非常|太)高|爆表|飙
    - 血压|高压 _ 两百|二百
- id: nitrate_failing
  kind: finding
  en: [no relief from angina medicine]
  zh: [含药后心绞痛不缓解]
  patterns:
    - gtn|nitro|救心丸|含了 ... still (there|hurts|have)|no (relief|help|better)|$wont (help*|work*|touch*)|还是(疼|痛|闷)|不(管用|缓解|见效)|没(用|效|缓解)
    - angina|心绞痛 ... gone on|lasted|won't stop|not (stopping|easing)|(半个|一个)(多|)小时|(二|三|四)十(多|)分钟|不缓解
    - 硝酸甘油|救心丸|速效|丹参滴丸|消心痛 ... 无效|不见(轻|好)|没(有|)(作用|缓过来)|不(管事|顶用|起作用)|还(在|是)(疼|痛)
- id: attacks_escalating
  kind: finding
  parents: [circumstance]
  en: [attacks coming more often]
  zh: [发作越来越频繁]
  patterns:
    - $pain|发作|犯 + 次数(多了|增多|变多|越来越多)|越来越(频繁|勤)|比(以前|之前|平时)(频繁|重|厉害|时间长)|时间(变长|越来越长)
    - 休息|坐着|躺着|不动|不活动 _ 也(会|)(疼|痛)
    - $pain + 次数(很|更|变)(勤|多)|更频繁|(疼|痛)醒
    - 救心丸|硝酸甘油 + 只(能|)管|越来越不管
- id: racing_pulse
  kind: finding
  parents: [palpitations]
  en: [a pulse of 150 or more]
  zh: [心跳每分钟150次以上]
  patterns:
    - 心跳|心率|脉搏|心脏 ... (一分钟|每分钟|测了一下|测的|数了一下|跳到|达到|快到)(有|是|)(15|16|17|18|19|20|21|22|23)(0|2|4|5|6|8)
    - 心跳|心率|脉搏 + 一百(五|六|七|八|九)|两百|二百
- id: raised_neck_veins
  kind: finding
  en: [distended neck veins]
  zh: [颈静脉怒张]
  patterns: [jugular venous disten*|(raised|elevated) (jvp|jugular venous pressure)|jvd]
- {id: poor_circulation_signs, kind: finding, parents: [unlisted], en: [signs of a failing circulation], zh: [循环衰竭体征]}
- id: inflamed_vein
  kind: finding
  en: [a red tender vein]
  zh: [静脉红肿压痛]
  patterns: [vein & cord like|hard and|red and|tender, thrombophlebitis|phlebitis|palpable cord]
- {id: sudden_death_in_family, kind: finding, parents: [circumstance], en: [a sudden death in the family], zh: [家族中有猝死]}
- id: heart_attack_now
  kind: finding
  parents: [unlisted]
  en: [a suspected heart attack]
  zh: [疑似心肌梗死]
  patterns:
    - (having|is it|is this|think it's|might be|could be) a heart attack
    - (突发|突然|好像|像是|可能是|怀疑是|是不是)(急性|)(心梗|心肌梗)|心梗(犯了|发作了)|心脏病(犯了|发作了|突发)|突发心脏病
    - (急性|刚得了)(心梗|心肌梗(死|塞)) + 在家|家里
- id: heart_tracing_changes
  kind: finding
  en: [signs of heart damage on tests]
  zh: [心电图或心肌酶提示心肌损伤]
  patterns:
    - st (segment |)(elevation|depression)|stemi|nstemi|st段(弓背|)抬高|peaked t wave
    - troponin|肌钙蛋白 & elevated|raised|positive|high|rising|升高|阳性
    - 肌钙蛋白|心肌酶 _ 很高
