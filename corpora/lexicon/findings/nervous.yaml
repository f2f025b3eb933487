# Head, brain and nerves. Model-written.
- id: headache
  kind: finding
  en: [headache, head pain]
  zh: [头痛, 头疼]
  patterns:
    - $head & $pain
    - head & pounding|splitting|banging|exploding
    - 头|脑袋 _ 胀|涨|炸
    - 后脑勺|头顶|脑门 _ 胀|涨|沉|发紧
    - 头(的|)两(边|侧) + $pain
    - migraine again|another migraine|migraine is back
    - 偏头痛(又犯|犯了)
    - 头(一直|一阵阵|一阵一阵|一跳一跳)(地|的|在|很|都|)(疼|痛)
- id: thunderclap_headache
  kind: finding
  parents: [headache]
  en: [thunderclap headache]
  zh: [雷击样头痛]
  patterns:
    - explosive|instant*|blinding and sudden _ headache|head pain
    - head|skull && (baseball|cricket) bat|sledgehammer|axe|shot in the
    - head|headache ... never (hurt|ached|been) (like this|this bad|so much)|came on (in a (second|flash|instant)|instantly|out of nowhere and)
    - worst + headache|head pain|pain in $my head
    - headache|head ... worst (of my life|ever|i've ever|i have ever|pain)|like a thunderclap|(within|in) (seconds|a minute)|never (had|felt) (anything|one|pain) like
    - head|headache && like (being|i was|i've been|i got|someone|somebody|something) (hit|kicked|struck|smashed|whacked|burst|exploded|popped)
    - 头|脑袋|后脑 && 这辈子(最|没|从)|从(来|)没(有|)(这么|这样|那么)(疼|痛)|像被(人|)(雷|锤|棍|打|砸|敲|劈)|炸裂样|爆炸样
    - (something|felt a) (popped|pop|burst|snap*) + in $my head
    - 头|脑袋|后脑|后脑勺|脑子 && 炸开|一炸|炸了|爆开|挨了一|闷棍|雷劈|被雷|锤子砸|(没|没有)(这么|这样|那么)(疼|痛)过|最(疼|痛)的一次|要裂开
    - head|headache|skull && exploded|like a (bat|hammer|brick|bomb|lightning|explosion)|zero to ten|in seconds|all at once|never known (a |)pain|peaked (within|in)|(maximal|maximum) (intensity |)at onset
    - 突然|忽然|猛地 _ 头|脑袋 + 炸|裂开|剧痛|剧烈
    - 头|脑袋 + 要爆炸|像爆炸|快爆了|像要炸|跟炸了
    - 像被(人|)(敲|打|砸)了一(棍|棒|锤)
- id: throbbing_pain
  kind: finding
  en: [throbbing pain, throbbing, pulsating, pulsing, throbs]
  zh: [搏动性疼痛, 跳痛, 搏动性, 一跳一跳, 跳着疼, 跳着痛]
  patterns:
    - (一抽一抽|一蹦一蹦|一阵阵跳|突突)(地|的|得|)(疼|痛)|抽着(疼|痛)
    - head|headache & thump*
    - head|headache & pounding
- id: one_sided_headache
  kind: finding
  parents: [headache]
  en: [one-sided headache, unilateral headache, on one side of the head]
  zh: [单侧头痛, 一侧头部或太阳穴]
  patterns:
    - (one|left|right) side of $my head
    - (一侧|单侧|半边|左边|右边|左侧|右侧|一边)(的|)(头|太阳穴) + $pain
    - (一侧|单侧|半边|左边|右边|左侧|右侧|一边)(的|)(脑袋|脑壳) + $pain
    - (left|right|one) temple & $pain|pound*
- id: band_like_headache
  kind: finding
  parents: [headache]
  en: [band-like headache, pressing headache]
  zh: [紧箍样头痛, 紧箍感]
  patterns:
    - band|vice|vise + head
    - 头 + 紧箍|箍住|发紧|勒
    - $head + 发紧|紧绷|绷得紧|箍
    - head + vice|vise|clamp*
    - tight|tightness|pressing _ headache|(around|across) $my (head|forehead)
    - head|headache && tight band|like a band|band around|squeez*
    - 头 && 带子|紧箍咒|箍着
- id: photophobia
  kind: finding
  en: [sensitivity to light, photophobia, light sensitivity, sensitive to light]
  zh: [畏光, 怕光, 不想见光, 不敢见光, 不愿见光, 不能见光]
  patterns:
    - light _ hurt*|bother*
    - $cant (stand|bear|look at|tolerate) + light
    - 不(想|敢|能|愿)见光|见不得光|怕亮|hates (the |)light|light is unbearable
    - 光 _ 刺眼
    - light|daylight _ horrible|unbearable|awful|painful
    - (lie|lying|lay|stay|sit) _ dark room|darkened room|in the dark
    - light _ makes it worse
    - 见光|见到光|光线 _ 难受|加重|更(疼|痛)
- id: phonophobia
  kind: finding
  en: [sensitivity to sound, phonophobia, sensitive to sound, sensitive to noise, sensitivity to noise]
  zh: [畏声, 怕吵, 怕声]
  patterns:
    - noise|sound _ makes it worse
    - 声音|一吵 _ 难受|加重|更(疼|痛)
    - noise|sound _ hurt*|bother*
    - $cant (stand|bear|tolerate) + noise|sound
    - (sensitive|sensitivity) to light (and|or) (sound|noise)
    - 听不得(吵|声)|怕光怕声
- {id: aura, kind: finding, en: [visual aura, aura, zigzag lines], zh: [视觉先兆]}
- id: dizziness
  kind: finding
  en: [dizziness, dizzy, lightheaded, light-headed, lightheadedness, light headed, giddy, woozy]
  zh: [头晕, 头昏, 发晕]
  patterns: [light headedness|head rush|swimmy, 头 _ 晕|昏, 晕乎乎|昏昏沉沉|有点晕|(很|好)晕]
- id: vertigo
  kind: finding
  parents: [dizziness]
  en: [vertigo]
  zh: [眩晕, 天旋地转]
  patterns:
    - spinning dizziness|head is spinning
    - room|everything|world + spin*
    - spinning sensation
    - 房子|屋子|天花板 _ 转
- id: near_fainting
  kind: finding
  parents: [dizziness]
  en: [feeling faint, presyncope]
  zh: [快要晕倒]
  patterns:
    - (nearly|almost) (hit the (floor|deck)|went down|keeled over|fell over|went out)|(room|everything|vision) keeps going (dark|black|grey|gray|white)|near syncop*|presyncopal
    - (go|goes|going) (dark|black|grey|gray) (when|every time) i (stand|get up|sit up)
    - everything (went|goes|turned) (grey|gray|black|dark|white)
    - (nearly|almost) (fainted|passed out|blacked out|collapsed)|(about to|going to|gonna|might|could) (faint|pass out|black out)|(feel|feels|felt) (very |really |)faint|faint when
    - 眼前(发|一)黑|黑蒙|黑朦|(差点|快|要|几乎)(晕|昏)(倒|过去)|站不(起来|住)
    - grey(ing|) out|gray(ing|) out|room is going dark|(快|要)晕了|站起来就晕|眼前(一阵|)黑
    - 眼前(一片|)(漆黑|全黑)|两眼(发|一)黑|想晕|走路(都|)(发|打|)飘|起来就(眼黑|要倒)
- id: fainting
  kind: finding
  parents: [alarm_sign]
  en: [fainting, fainted, syncope, loss of consciousness]
  zh: [晕厥, 昏厥, 晕倒, 昏倒]
  unless: [nearly fainted, almost fainted, 差点晕倒, 快晕倒, 要晕倒, 差点昏倒, nearly passed out, almost passed out, nearly blacked out, almost blacked out, 差点晕过去, 快晕过去]
  patterns:
    - passed out|passing out|blacked out|blackout|lost consciousness|knocked (out|unconscious)|syncopal
    - (晕|昏)(了|死|)过去|晕了一(下|会)
    - (keeps|kept) blacking out|went faint|昏了一(下|会|小会)
    - 晕了(两|三|几|好几|2|3)(次|回|分钟)|晕了(十|十几|二十|半)(多|)(分钟|小时)|昏了(两|几|好几)(次|分钟)|(晕|昏)(到|在)(地|厕所|卫生间|路)|晕到了|(短暂|一过性)(的|)(意识丧失|失去意识)
- id: collapse
  kind: finding
  parents: [alarm_sign]
  en: [collapse, collapsed]
  zh: [突然倒地]
  patterns:
    - (lying|lay) (on|in) the (path|road|street|floor|ground|pavement|sidewalk) ... not moving|isn't moving|motionless
    - 倒地|倒在(地|厕所|卫生间|浴室)|瘫倒|栽倒|突然倒(下|了)
    - keeled over|slumped|dropped to the (floor|ground)|went down like|dropped (like a|mid)|一头栽|栽下去|倒下去|人倒了|就倒了|倒地不起
    - found + on the (kitchen |bathroom |bedroom |)(floor|ground)
- id: unresponsive
  kind: finding
  parents: [alarm_sign]
  en: [unresponsiveness, unresponsive, unconscious, coma, comatose, unrousable, unarousable, obtunded, stuporous]
  zh: [昏迷, 意识丧失, 不省人事, 人事不省, 叫不醒]
  unless: [unresponsive to, wish i (just |)(wouldn't|didn't|would not) wake, '(说梦话|梦游|夜惊)(,|)叫不醒', 哭叫不醒, 早上叫不起来, 闹钟(都|也|)叫不(醒|起来)]
  patterns:
    - $wont wake (up |)for (a |his |her |)(feed|bottle|milk)|flat out and (won't|not)|(not|isn't) coming (round|around|to)
    - $cant get (him|her|them) to (open $my eyes|respond|answer|talk|move|stir)|(not|isn't) really (responding|responsive|conscious|waking)
    - $wont (wake|waking|woken|rouse|be woken|be roused|come round|come around|coming round|coming to)|$cant get (him|her|them) to wake|(hard|difficult|impossible) to (wake|rouse|arouse|awaken)|out cold|barely (conscious|responsive|responding|awake)
    - (he|she|they|he's|she's|and|is|baby|dad|mom|mum) (not|isn't|stopped) (responding|responsive|conscious)|(won't|doesn't) respond to (me|us|my voice|anything|voice)|responds only to|only responds to
    - (喊|唤|摇|推|拍|弄|叫)(都|也|)不(醒|应)|醒不(过来|了)|没(有|)意识|失去意识|无意识|昏睡不醒|一直(没|不|未)醒|还没(有|)醒
    - 叫|喊|拍|推|摇|掐 + 没(有|)(反应|回应|动静)|不答应|无反应
    - $wont (react|reacting|stir|stirring|answer|answering|open $my eyes|opening $my eyes|getting up)|not making a sound|can't (stir|rouse|wake)|hard to stir|no response|eyes stay shut|nothing wakes|hasn't come (round|to|around)|hardly responding && shak*|shout*|slap*|pinch*|floor|limp|snor*|breath*|collaps*|lying|fell|pill|drank|fit|seizure|baby|newborn
    - 叫|喊|拍|推|摇|掐|逗|唤|呼 + 不(睁眼|吭声|理人|应|动|醒|回应|晓得)|没(反应|回应|动静)|不太醒|半天才(应|醒|答)
    - 人事不知|呼之不应|没(有|)知觉了,|丧失(了|)意识|不省人世|一直没清醒|昏死|晕迷
    - hardly responding|barely responding|睡不醒了
    - 不省人
    - (怎么|咋)(弄|叫|喊|推|晃|摇)(都|也)(弄|叫|喊|推|晃|摇|)不醒|晃不醒|(深度|重度|半)昏迷|意识(全无|消失|不到)
    - 叫不(起来|应|动|答应)|喊不(起来|答应|动)|(不|没)(怎么|)(答应|搭腔|应声)了|没(有|)(任何|一点|什么)反应 && 叫|喊|推|拍|倒|躺|睡|昏
    - 不睁眼|眼(都|也)不睁|眼睛(都|也)不睁 && 老人|老年|爷爷|奶奶|病人|不吃|不说话|不动
    - (肝|糖尿病|低血糖|高渗)昏迷|陷入昏|昏睡不起|不知人事|没(有|)神志
- id: lethargy
  kind: finding
  parents: [alarm_sign]
  en: [lethargy, lethargic, listless, somnolent]
  zh: [嗜睡, 精神萎靡, 昏睡, 反应迟钝]
  unless: [(老是|总是|一直)睡(不|觉不|得不|觉出汗|觉哭)]
  patterns:
    - obtunded|stupor*|(difficult|hard) to (arouse|rouse)
    - mostly asleep|sleeping (all the time|constantly) and|too (tired|weak|sleepy) to (play|feed|drink|cry|lift $my head)|(uninterested|no interest|not interested) in $my surroundings|not (interacting|making eye contact)|slow to (answer|respond|rouse|wake)|(drifting|slipping) in and out
    - (very|unusually|really|so|extremely|abnormally|increasingly|more and more) (drowsy|sleepy)|$cant (stay awake|keep $my eyes open)|keeps (falling asleep|drifting off|nodding off)
    - 精神(很|特别|非常|极|)差|蔫|反应(差|慢|很差)|一直(在|想|)睡|迷迷糊糊|老是睡|萎靡
    - (more|getting|really|very|so) (sleepier|drowsier|groggy|dopey)|sleepier|groggy|dopey|getting (sleepy|drowsy)|(just|only) wants to sleep|sleeping (through|thru) (his |her |)feeds|hard to keep (him |her |)awake|$cant keep (him|her) awake|keeps dozing|barely (looks at|stays awake)|nodding out|just lies there|glassy eyed
    - 越来越(困|迷糊|没精神)|老想睡|光睡|只想睡|老打瞌睡|迷迷瞪瞪|犯迷糊|眼皮抬不起|睁不开眼|眼神(发直|呆|涣散)|逗(他|她|)(也|都|)(不理|不笑|没反应)|懒得睁眼|恍神|不理人
    - 反应(很|特别|有点|变|比较)(慢|迟钝)|(一点|一点儿)精神(都|也)没|精神(状态|)(很|特别|非常)不好
    - 昏昏沉沉 && 叫|不吃|摔|老人|大小便|不说话
    - 整天(迷糊|昏睡)|(总|老|一直)(是|)(迷糊|昏睡|犯困想睡)|眼(睛|)(没|无)神|眼神呆|(没有|没)(一点|)精神头|呆呆的|不爱(睁眼|动弹)
    - 眼(睛|神)发直
- id: confusion
  kind: finding
  parents: [alarm_sign]
  en: [confusion, confused, disoriented, disorientated, delirium, delirious, altered mental status, incoherent]
  zh: [意识模糊, 神志不清, 意识不清, 意识障碍, 谵妄, 胡言乱语, 说胡话]
  unless: [confused about, confused by, confused as to, confused with, confused on, confused whether, i'm confused, i am confused, im confused, (i was|i'm|i am|i got|i get) (a bit|a little|so|still|just|very|kind of|really) confused, i was confused, just confused]
  patterns:
    - altered (mental (status|state)|mentation|sensorium)|mental status change|encephalopath*|asterixis
    - not (really |all |quite |)with it|away with the fairies|oriented (only to|to (person|self|name) only)|inattenti*|fluctuating (attention|consciousness|alertness)|picking at the (sheets|air|bedclothes)|(more|very|newly) muddled|doesn't seem to know|didn't seem to know|talking to people who (aren't|are not)
    - $cant (say|tell me|tell us|remember|state) (what (day|month|year)|where (he|she) is|$my (own |)name)
    - thinks (he's|she's|he is|she is|we're|i'm) (at (work|school)|in the (army|war)|back in|somewhere else|$my (mother|sister|brother|father|mum|mom))
    - calling me (by |)(her|his) + name
    - (doesn't|didn't|does not) (know|recognise|recognize) (his|her) own
    - inappropriate (answers|responses|replies)|flapping tremor|$hard following (a |the |)conversation
    - snow|freezing|hypotherm* ... mumbling|clumsy
    - not making (any |much |)sense|(isn't|aren't) making (any |)sense|making no sense|talking (nonsense|gibberish|rubbish)|muddled|altered (mentation|consciousness|sensorium)|out of it
    - $wont (know|recognize|recognise) (where (he|she|they)|who (i am|we are)|me|us|what day|anyone)
    - 不认(识|得|)人|认不(出|得|清)(人|我|家)|不认识(我|家)|糊涂|神(志|智)(模糊|恍惚|不太清)|答非所问|语无伦次|不知道自己在哪|(意识|脑子|人)不(太|)清(醒|楚)
    - rambling|talking rubbish|mumbling nonsense|doesn't know (my name|me|the year|what year)|thinks it's 19*|not (him|her)self and|acting (drunk|bizarre*)|asterixis|encephalopath*|keeps (asking|repeating) the same
    - (突然|忽然) + 不认识|不认得
    - 不认得(人|我)|不认识(熟|亲|家里|人)|说(些|)(胡话|糊话)|乱说话|神志(恍惚|淡漠)|问(话|啥|他|她)(都|也|)不答|答(得|的)乱七八糟|同一句话问|胡说八道|人不清醒
    - 人(都|也|有点|有些|很|开始|)(迷糊|不清醒|不清楚|犯糊涂|恍惚)|随地(大|小|大小)便|分不清(白天|东南|人|家)|(说话|讲话)(颠三倒四|前言不搭)|连(我|家人|儿子|女儿|人)(都|也)不(认识|认得)|意识(有点|有些|不太|不是很)(模糊|清)
    - 性格|脾气|性情 _ 变了|大变|改变|反常 && 乱|糊|不睡|肝
    - 乱(说|骂|喊|抓|摸)(乱|一气|话)|行为(异常|反常|怪异)|大小便(都|也|)不知道|(不|没)(完全|太|)清醒|(神志|神智|意识)(不太|不大|时而|有点不)(好|对|清)|认错人|不认人
- id: seizure
  kind: finding
  parents: [alarm_sign]
  en: [seizure, convulsion, convulsing, seizing]
  zh: [抽搐, 惊厥, 抽风]
  unless: [seizure medication, seizure medicine, seizure disorder, seizure meds, 眼皮抽搐, 面部抽搐, 嘴角抽搐, 肌肉抽搐, 会抽搐一下, 抽搐一下, 惊厥史, 抗惊厥, 抽搐病, 抽动症, (眼皮|眼角|眼睛|嘴角|脸|脸部|面部|肌肉|手指|小腿|肩|肩膀|胃|心)(一直|老是|总是|不停|会|在|有点|经常|偶尔|)(抽搐|抽动), seizure (tablet|pill|drug|free), (手脚|四肢|手|脚|腿|双手|双腿)(都在|在|一直|)抽筋, (拉|哭|气)(得|的|到)手脚抽, 抽了一(次|回)(血|烟), 手脚抽筋]
  patterns:
    - stiffen*|went (stiff|rigid) ... rhythmic|jerk*|shak*|twitch*
    - rhythmic (jerk*|movements|shaking|twitching) + limb|arms|legs|body
    - shaking|jerking|thrashing|twitching _ on the (floor|ground)
    - 口吐白沫|吐白沫|翻白眼|(眼|眼睛|两眼|双眼)(往|向|)上翻|牙关紧闭|(全身|浑身|四肢|手脚)(都在|在|一直|)(抽动|僵直|强直|抽)|抽(起来|过去)|(一直|还)在抽|癫痫(发作|犯了|大发作)|羊(癫|角)(疯|风)(犯|发)
    - (having|had|has) (a|another|some kind of) fit|(second|third|2nd|3rd) fit|(is|started|still|keeps|been) fitting|tonic clonic|(foaming|frothing) (at|and)|eyes (are |have |)(rolled|rolling)|(jerking|shaking|twitching) all over|convulsed|postictal|post ictal
    - stiff|rigid|body|limbs|arms and legs ... jerk*|thrash*|flail*|convuls*
    - 全身|浑身|身体|身子|四肢|手脚|整个人|突然|忽然 + 抽动|抽抽|一抽一抽|乱抖|抖个不停|绷直|抽了|抽筋不止
    - 抽了(两|三|四|五|几|好几|三四|2|3|4|5)(次|回)|扯风|惊风|眼(睛|)(往上|)吊|嘴里冒(白|)沫|(两|双)眼(发直|凝视|上吊)
    - 四肢|手脚|全身|浑身|身体|身子 _ 发硬|发僵|变硬|挺直|打挺|僵硬 && 牙(咬|关)|咬(紧|着)牙|眼(睛|神|)(直|发直|斜|上翻)|沫|没(有|)反应
    - (突然|忽然|刚才|刚刚|烧)(就|)(抽了|抽风|抽过去|抽起)|烧(到|得|的)抽|(手脚|四肢|全身)抽(经|畜|蓄|触)
    - 眼(睛|珠|)(往|向|朝)上(看|瞪|盯)|眼(睛|)翻白|两眼(一|)翻|眼(睛|)(发直|直勾勾|定住) && 咬|僵|硬|抽|抖|沫|发(青|紫)|叫不
    - (四肢|全身|浑身|手脚)僵硬 && 叫不|怪声|没(有|)反应|沫
    - 抽了(一|1)(次|回|阵)|抽(疯|筋风|羊角)|抽(畜|蓄|触|慉)|(嘴|口)(里|角|边)(有|冒|流)(白沫|沫子)
- id: status_seizure
  kind: finding
  parents: [seizure]
  en: [prolonged seizure, status epilepticus]
  zh: [癫痫持续状态, 抽搐不止]
  patterns:
    - 癫痫|抽搐|羊(癫|角)(疯|风) ... (一天|今天|一晚上|一夜|连续|连着|接连)(就|内|)(发作|犯|抽)(了|)(三|四|五|六|七|八|十|好几|3|4|5|6|7|8)
    - 连(着|续)(抽|发作|犯)(了|)(三|四|五|六|七|八|好几|3|4|5)|抽(了|搐)(十|十几|二十|三十|半个)(多|)(分钟|小时) && 还|没停|没醒
- id: facial_droop
  kind: finding
  parents: [alarm_sign]
  en: [facial droop, facial weakness, facial asymmetry]
  zh: [口角歪斜, 口眼歪斜, 嘴歪]
  unless: [脸(有点|)(长歪|不对称), 牙(齿|)歪]
  patterns:
    - (one|left|right) (side|corner|half) of $my (face|mouth|smile) + (isn't|not|doesn't look) right|(looks|gone) (odd|funny|weird|wrong|strange|different)|sagg*|droop*|slid*
    - flatten* & nasolabial
    - face|smile|mouth|lip|facial & droop*|wonky|lopsided|crooked|uneven|sag*|dropped|twisted|fallen|slack|slipped|melting
    - 嘴|嘴巴|嘴角|口角|脸 + 歪|斜|耷拉|往下(掉|垂)|偏向
    - (one|left|right) (side|corner|half) of $my (face|mouth|smile|lip) ... $wont (mov*|work*|go up|lift)|numb|weak|dead|frozen|down|lower|hang*
    - only (one side|half) + goes up|moves|moving|smil*|works
    - dribbl*|drool* + (out|from) (of |)(one|the left|the right) (side|corner)
    - (半边|半张|一边|一侧|左边|右边)(的|)(脸|嘴|嘴角) + 不(会|能|)动|会动|能动|动不了|僵|垮|塌|掉下
    - (口水|水|饭) + (从|顺着)(一边|一侧|嘴角)
    - 嘴(就|也|有点|都|)偏了|面瘫了
    - 饭|水|汤|口水 + (从|顺着|顺)(左|右|一|)(边|侧|)(嘴边|嘴角|口角) _ 漏|流|淌
    - 嘴|嘴巴|嘴角|口角 _ 不正|跑偏|扯(到|向)一边|撇(到|向)一边|吊(到|向)一边
    - 口(眼|角)(歪|喎)|一边(脸|嘴)(不对称|没表情)
- id: slurred_speech
  kind: finding
  parents: [alarm_sign]
  en: [slurred speech, slurring, dysarthria, aphasia, dysphasia, aphasic]
  zh: [言语不清, 口齿不清, 失语, 吐字不清, 言语不利, 语言障碍]
  unless: [$cant (speak|talk) (in full|in complete|to|about|english|chinese), (嗓子|喉咙)(疼|痛|哑)(得|的|到)说不(出|了)话, 哑(得|的|到)说不(出|了)话, 说话困难吗]
  patterns:
    - (using|saying|uses|says) the wrong words|(talking|speaking|sounds|sounding) (all |really |)(weird|strange*|odd|drunk|slurry)|(can't|couldn't|cannot) (string|form) (a sentence|words)|made up words|nonsense words|(non|dys)fluent speech|unintelligible
    - (talking|speaking) (total|complete|utter|pure) (gibberish|nonsense|rubbish)
    - $cant (get|put|string) (a|two) (sentence|words) together
    - text*|typing|writing + jumbled|gibberish|nonsense|scrambled && speak*|talk*|phone|sentence|words
    - speech (is |was |)(indistinct|unclear|hard to understand|halting)|marbles in $my mouth|mouth (is |)full of (marbles|cotton)
    - speech|words|talking|speaking & slur*|garbled|jumbled|muddled|mumbl*|gibberish|mixed up|(coming|come|came) out (all |)(wrong|funny|weird)|thick
    - $cant|$hard _ (get|getting|find|finding) (the |his |her |my |any |)(right |)words|(speak|talk) (properly|clearly|right)
    - (trouble|difficulty) (speaking|talking|with speech)|speech (difficulty|disturbance|problem)|word finding|sounds drunk|(talking|speaking) (funny|like (he's|she's) drunk)
    - 说话|讲话|言语|口齿|语言|话 + 不清|含糊|含混|呜噜|乌鲁|不利(索|落)|大舌头|不流利|困难|说不(清|出|利索)|打结
    - 说不(出|了|清)话|不(能|会)(说|讲)话了|不能(说话|言语)|舌头(发硬|僵硬|打结|不听使唤|发直)|大舌头
    - (wrong words|words won't|nothing) (come|coming|comes) out|$cant (speak|talk|name|understand (him|her|what))|slurry|talking (rubbish|gibberish|nonsense) all of a sudden|turned to gibberish|word salad|speech (is |went |has gone |)(off|odd|strange|weird|funny)|mumbling
    - 说话|讲话|说的话|讲的话|嘴里 + 听不(懂|清|明白)|(没人|没有人)(能|)听(得|)懂|呜呜|啊啊|咿咿|乱七八糟|颠三倒四|不对劲|变了|不灵|漏风
    - 不会(讲|说)话了|词不达意|舌头(捋不直|往一边|偏|歪|大了)|讲不(出|清)话|叫不出名字|(突然|忽然)(不会|不能)(说|讲)
    - lost $my words|就会说一个字
    - 说话|讲话 + 不(太|大|怎么)(清|利)|吐字不|口吃了|大着舌头|跟喝醉|像喝醉|发不出音
    - 舌头 _ 发短|短了|发笨|发僵|不灵|不利索|不好使|转不过
    - 说话|讲话 + 漏气|不利落|不成句|磕磕巴巴|嘟嘟囔囔|叽里咕噜|没有以前清楚|不连贯
    - 心里(明白|清楚) + 说不出|(言语|语言)(含糊|不能|困难|不畅)
- id: one_sided_weakness
  kind: finding
  parents: [alarm_sign]
  en: [weakness of one side, hemiparesis, pronator drift]
  zh: [一侧肢体无力]
  unless: [(weight|standing|stand|walk) on $my (left|right) leg, (疼|痛|酸)(得|的|到)(抬不起|不能动|动不了|举不起|使不上(劲|力)), side of $my face feels weak, 面瘫, '(左|右)(胳膊|手|臂|手臂)抬不起来(,|)(肩|一抬)', (腱鞘炎|肩周炎|网球肘)(疼|痛|)(得|的|)(使不上(劲|力)|抬不起)]
  patterns:
    - $one_side + clumsy|uncoordinated|(kept|keeps) dropping|(won't|wouldn't|doesn't) (grip|cooperate|hold)|gave (way|out)|(is|was|became|went|feels) heavy and
    - hemipare*|upgoing plantar|(positive|extensor) (babinski|plantar)
    - (decreased|reduced|diminished|loss of) (strength|power|grip) + $one_side
    - (unaware|neglect*|inattention) (of |to |)$my (left|right) side|hemineglect|hemispatial neglect|gaze (deviation|preference)
    - $one_side & $weak
    - $cant (move|lift|raise|use|feel) + $one_side
    - dragging + leg|foot
    - arm _ (is|went|gone|has gone|just|keeps) (limp|dead|floppy|hanging|hangs|dropping|drifting)
    - 筷子|碗|杯子|勺子 + 掉了|拿不(住|稳)|掉(在|到|)地|握不住|夹不住
    - arm|arm's|hand|leg|leg's + (just hanging|hanging|useless|drifts|drifting|won't do what|won't obey|not obeying|like a dead weight)
    - $cant (lift|raise|move|use) (that|one|his|her) (arm|leg|hand)|foot is dragging|leaning to (one side|the (left|right))|(fork|cup|mug|spoon|pen) (keeps|kept) (falling|slipping)|keeps dropping things
    - $one_side|半个身子 + 不听话|软掉|软了|发软|耷拉|拖着|拖地|抓不(住|起)|握不紧|没知觉|不利索|不得劲
    - (胳膊|手臂)耷拉|(腿|脚)拖着走|手一松|东西(老|总|一直)掉|抓不起来|扣不上扣子
    - $one_side|半拉身子|半边身子 + 不(会|能|太能|大能|怎么能)动|动弹不(了|得)|端不(起|住|了)|拿不(了|起|动)|抬不了|迈不(开|动)|不受(控制|支配)|使不(出|了)(劲|力)|不大好使
    - (左|右)(手|腿|脚|胳膊|边|侧) _ 不听(话|指挥)|拿不了|提不起|捏不住|没法动|拖着|有点拖
    - 走路 + 拖(着|)(腿|脚)|画圈|一边(腿|脚)拖
    - 半边|半身|一侧(肢体|身子|手脚) + 发沉
- id: one_sided_numbness
  kind: finding
  parents: [numbness]
  en: [numbness of one side]
  zh: [一侧肢体麻木]
  patterns:
    - (arm and (my |)face|face and (my |)(arm|hand)|arm and (my |)leg) + $numb ... (on the|my|down the) (left|right)|one side
    - (one|left|right) side|(left|right|one) sided|half (of |)$my (body|face)|(left|right) arm and leg|face and (left |right |)arm|半边|半身|(一|左|右)(侧|边)(的|)(身|肢|手脚|脸|胳膊和腿) & $numb
    - half (my|his|her) face|(半张|半边)脸 + $numb|木
    - half $my body + went to sleep|gone dead
    - 半拉身子|半个身子 + 木|麻
- id: paralysis
  kind: finding
  en: [paralysis, paralysed, paralyzed]
  zh: [瘫痪]
  unless: [sleep paralysis]
  patterns:
    - $cant (move|feel) (my|his|her|either|both) (legs|arms|leg|arm|body)
    - (双腿|两腿|下肢|四肢|下半身|手脚|两条腿|全身|身体|身子) + 不能动|动不了|没(有|)知觉|失去知觉|不听使唤
    - (突然|忽然|一下)(就|)瘫|(腿|脚|下半身)没(有|)感觉了
    - 四肢|双腿|两条腿|两腿|下肢 _ 都动不了|软瘫|一点(劲|力气)(都|也|)没
- id: limb_weakness
  kind: finding
  en: [limb weakness, muscle weakness]
  zh: [肢体无力]
  patterns:
    - legs _ (feel|felt|have felt|are|gone|went|getting) (very |so |)(heavy|wobbly|rubbery|like (jelly|lead)) && back|spine|tingl*|numb*|trip*
    - paraparesis|(legs|knees) (buckl*|gave way|keep giving)
    - $arm|$leg & weak|weakness|weaker|giving way|无力|没力|没劲|发软
    - foot drop
- id: ascending_weakness
  kind: finding
  parents: [limb_weakness]
  en: [weakness that spreads upwards]
  zh: [向上蔓延的无力]
  patterns:
    - tingling|numbness|weakness|pins and needles + feet|toes ... climb*|(crept|creeping|risen|rising|ascend*|spread*|moved|moving) (up|to $my (knees|thighs|hips|waist|hands))
    - weakness|paralysis|numbness|无力 && ascending|(spreading|moving|climbing|creeping|spread|moved) up*|(往|向)上(蔓延|发展|走)
    - 腿|脚|下肢 + 没劲|无力|没力 ... 手|胳膊|上肢 _ 也(没劲|无力|没力|开始)
- id: numbness
  kind: finding
  en: [numbness, numb, tingling, pins and needles, paresthesia]
  zh: [麻木, 发麻]
  patterns: [$arm|$leg|$face|$digit|$tongue|$lip|$head + 麻]
- id: saddle_numbness
  kind: finding
  en: [numbness between the legs, saddle anesthesia, saddle anaesthesia]
  zh: [会阴部麻木]
  patterns:
    - my bits|privates|nether*|undercarriage|down (there|below)|backside & $numb|no feeling
    - $numb|$cant feel|(reduced|decreased|loss of) sensation & groin|genital*|between $my legs|saddle|perine*|perianal|buttocks|bum|crotch|private*|when i wipe|inner thighs|会阴|屁股|肛周|下体|裆
    - $cant feel + toilet paper|wiping|my (bum|privates|crotch)
    - saddle|privates|crotch|屁股|胯下|裤裆|会阴|下面 + feels dead|gone dead|木的|发木|麻
- id: unsteadiness
  kind: finding
  en: [unsteadiness, unsteady, ataxia, loss of balance, off balance]
  zh: [走路不稳, 行走不稳, 站立不稳, 共济失调]
  patterns:
    - falls|falling|leans|leaning|veers|lurch*|listing|tipping _ to (the (left|right)|one side)
    - dysmetria|past pointing|(wide|broad) based gait|(vertical|direction changing) nystagmus|walking like (a|he's|she's|i'm) drunk
    - miss*|abnormal|impaired|clumsy & finger (to |)nose
    - $cant (walk straight|keep $my balance|balance)|stagger*|stumbling|veering|lost $my balance
    - 站不稳|走不稳|走路(往一边|跑|)(偏|歪)|走路摇晃
    - 走路|走道 + 往(一边|一侧|左|右)(边|)(倒|歪|偏|斜)|东倒西歪|打晃|像喝醉
- id: neck_stiffness
  kind: finding
  en: [stiff neck, neck stiffness, nuchal rigidity, meningismus, meningism]
  zh: [颈部僵硬, 颈项强直, 颈强直, 颈抵抗]
  patterns:
    - positive (kernig*|brudzinski*)|meningeal (sign|irritation)
    - kernig*|brudzinski* + positive
    - $cant|hurts to + (bend|flex) $my neck|chin to ($my |)chest
    - $neck _ (won't|doesn't|will not) (bend|move|flex)
    - resist*|pain* + neck flexion|flexion of the neck
    - $neck & stiff*|rigid|僵|硬
    - $cant|hurts to + (bend|move|flex) $my neck|chin to + chest
    - (positive |)(kernig|brudzinski)*
    - 低不(下|了)头
- {id: tremor, kind: finding, en: [tremor, trembling, shaky, shaking], zh: [震颤, 手抖, 发抖, 哆嗦, 颤抖], patterns: [手 _ 抖]}
- {id: memory_loss, kind: finding, en: [memory loss, forgetful, forgetfulness, memory problems], zh: [记忆力下降, 记忆力减退, 健忘, 记性差]}
- id: unequal_pupils
  kind: finding
  en: [unequal or pinpoint pupils]
  zh: [瞳孔异常]
  patterns:
    - pupil & unequal|pinpoint|tiny|bigger than|larger than|different size*|fixed|blown
    - 瞳孔 + 不等|一大一小|散大|放大|针尖|缩小
    - tiny pupils|瞳(仁|孔)(很|变|)小|one pupil
- id: jaw_claudication
  kind: finding
  en: [jaw pain on chewing, jaw claudication, scalp tenderness]
  zh: [咀嚼时下颌痛]
  patterns: [jaw + (when|while|with|on) (i |she |he |)chew*, tender* & scalp|temporal arter*|temple]
- id: lockjaw
  kind: finding
  en: [lockjaw, trismus]
  zh: [张口困难]
  patterns:
    - open $my mouth only|only open $my mouth
    - $cant|$hard _ open(ing|) $my (mouth|jaw)
    - jaw & locked|stiff*|spasm|clenched
    - 张不开(嘴|口)|嘴(巴|)张不开
    - jaw + locking
- id: jerking
  kind: finding
  en: [jerking movements]
  zh: [肢体抽动]
  unless: [shaking (him|her|with cold), (眼皮|眼角|眼睛|嘴角|胃|肠)(一直|老是|总是|)(抽动|痉挛|抖动), (eye|eyelid)(s|) (keeps |is |)twitch*, (muscle|back) spasm*, 一抽一抽(地|的|)(疼|痛), 一抽一抽(地|的|得|)(疼|痛)]
  patterns: [$jerk]
- id: gradual_onset
  kind: finding
  parents: [circumstance]
  en: [a gradual onset]
  zh: [逐渐起病]
  patterns: [gradual*|built up slowly|came on slowly|insidious*|逐渐|慢慢|渐渐]
- id: forehead_weakness
  kind: finding
  en: [weakness that includes the forehead]
  zh: [额纹消失]
  patterns:
    - $cant (fully |completely |)close $my (left |right |)eye|eye (doesn't|won't|does not) (fully |completely |)close|$cant (raise|lift|wrinkle) $my (left |right |)(eyebrow|forehead)|(including|involving|affecting) (both |)the forehead|眼(睛|)闭不(上|拢|严)|抬不起眉|皱不了眉
    - (including|and) $my eyebrow
- {id: febrile_seizure, kind: finding, en: [febrile seizure, febrile convulsion], zh: [热性惊厥, 高热惊厥, 高烧惊厥, 高温惊厥, 热惊厥]}
- {id: absent_reflexes, kind: finding, en: [absent reflexes, areflexia], zh: [腱反射消失], patterns: [reflexes (are |were |)(absent|diminished)]}
- {id: hemiplegia, kind: finding, en: [hemiplegia], zh: [偏瘫, 半身不遂]}
- id: whole_limb_numbness
  kind: finding
  parents: [numbness]
  en: [numbness of a whole arm or leg]
  zh: [整条手臂或腿麻木]
  patterns: [(entire|whole) (left |right |)(arm|leg)|整(条|个|只)(左|右|)(胳膊|手臂|腿) + $numb]
- id: hard_to_rouse
  kind: finding
  parents: [lethargy]
  en: [hard to rouse]
  zh: [难以唤醒]
  patterns:
    - 叫|喊|推|拍|摇 + 又睡|接着睡|就睡过去|哼一声|哼哼|才(睁|醒|应)|反应(很|特别|比较|)(慢|迟钝)|睁一下眼|很难醒
    - (很难|不容易|不好|难以)(叫|喊|唤)醒|(一直|整天|整日)昏睡|昏睡(了|)(一|两|三)天
- id: day_night_reversal
  kind: finding
  en: [sleeping by day and restless by night]
  zh: [昼夜颠倒]
  patterns: [白天(老|总|一直|)睡 + (晚上|夜里)(闹|不睡|折腾)]
- {id: startle_jerks, kind: finding, en: [startle jerks], zh: [惊跳], patterns: [一惊一(惊|乍)|易惊|肢体抖动]}
- {id: limb_spasms, kind: finding, parents: [muscle_cramp], en: [cramping of the arms and legs], zh: [手脚抽筋, 四肢抽筋]}
- {id: fear_of_water, kind: finding, en: [spasms at the sight of water], zh: [恐水怕风], patterns: [怕水 && 怕风|痉挛|怕光, 恐水]}
- {id: spinal_cord_signs, kind: finding, parents: [unlisted], en: [signs of pressure on the spinal cord], zh: [脊髓受压体征]}
- id: stroke_now
  kind: finding
  parents: [unlisted]
  en: [a suspected stroke]
  zh: [疑似脑卒中]
  patterns:
    - (acute|new|sudden) focal (neurologic* |)deficit
    - having a stroke|just had a stroke|think (he|she|i)('s| has|'ve| have|) had a stroke
    - (突发|突然|好像|像是)(急性|)(中风|脑梗|脑出血|脑溢血|脑卒中)
- {id: stroke_suspected, kind: finding, parents: [circumstance], en: [a stroke that the writer suspects], zh: [怀疑脑卒中]}
- id: stroke_aftermath
  kind: finding
  parents: [circumstance]
  en: [the after-effects of a stroke]
  zh: [脑卒中恢复期]
  patterns:
    - since (his|her|my|the) stroke|rehab*|physio*|后遗症|康复|恢复|出院|针灸|(中风|脑梗|脑梗塞|脑梗死|脑出血|脑溢血|脑血栓)(后|以后|之后)|留下
- id: complex_sleep_behavior
  kind: condition
  en: [sleepwalking, complex sleep behavior, complex sleep behaviour, sleep-walking, sleep walking, sleep-driving, sleep driving]
  zh: [梦游, 梦游症, 复杂睡眠行为]
  patterns: [sleepwalk*, drove|cooked|ate|walked + in my sleep|while asleep]
