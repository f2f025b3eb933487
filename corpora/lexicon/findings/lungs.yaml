# Airway and lungs. Model-written.
- id: pleuritic_pain
  kind: finding
  en: [pain on breathing in, pleuritic]
  zh: [呼吸时胸痛]
  patterns:
    - $pain|worse|sharp + (when|as|if) (i|he|she) (breathe|inhale|take a (deep |)breath|takes a (deep |)breath)|(on|with) (deep |)(inspiration|breath*)|to breathe
    - 吸气|深呼吸|一呼吸 + $pain
    - stitch|catch|knife|stab*|$pain + (when|whenever|every time|each time) (i|he|she) (breathe|inhale|take a breath|takes a breath)
- id: shortness_of_breath
  kind: finding
  en: [shortness of breath, short of breath, breathless, breathlessness, dyspnea, dyspnoea, dyspneic, out of breath]
  zh: [气短, 气促, 气急, 憋气, 气喘, 气紧]
  patterns:
    - winded|puffed out|sob on
    - $hard _ breath*
    - breathing _ difficult*|problem|trouble|hard
    - 呼吸(不畅|不顺|费力|费劲|不太顺)|气不够(用|)|上气不接下气|有点喘|就喘|喘得|喘的|憋得慌|胸闷气
    - puffed|(一|稍微)(动|走|活动)就喘|躺(平|下)就(憋|喘)|憋闷|憋堵|喘气(有点|)粗|呼哧|喘不
    - 不敢(喘气|呼吸|吸气)|越来越(憋|喘)|喘息困难|气(接|提|倒|换)不(上|过)|气不够喘|咳(嗽|)(还|又|带|伴|)喘|喘憋
    - 喘粗气|憋的慌|(呼吸|出气)(很|好|特别|)粗|喘气不顺|呼吸不(怎么|太|大)好
    - out of puff|(short|out) of air|more puffed|get my breath back|huffing and puffing
- id: breathing_difficulty
  kind: finding
  parents: [shortness_of_breath, alarm_sign]
  en: [difficulty breathing, trouble breathing]
  zh: [呼吸困难]
  unless: [breathe through my nose, breathe through his nose, breathe through her nose, breathe out of my nose, breathing through my nose, 鼻子不能呼吸, 鼻子无法呼吸, $cant breathe (through|thru|out of|from) (my|his|her|either|one|the) (nose|nostril), 鼻子(堵|塞)(得|的|到)(没法|不能|无法)(呼吸|喘气)]
  patterns:
    - $cant (breathe|breath|catch $my breath|get (any |enough |)(air|breath)|get $my breath)|hard to breathe|struggling (for|with) (breath*|air)
    - (喘|透|吸|呼吸)不(上|过|了|动|进)(来|)(气|来)|上不(来|了)气|(不能|无法|没法)呼吸|出不(来|了)气|气(喘|上)不(上|过|)来|呼吸(很|非常|特别|有点|有些|十分)困难|憋得(厉害|不行|难受)
    - gulping (for |)air|(tiny|little|small) sips of air|breathing through a (straw|pinhole)|hard to (pull|get) air|$cant (catch|pull|draw|take) (in |)(air|a breath)|$cant get air|not getting (enough |any |)air
    - 吸不(进|到|上)(去|气)|气(进不去|上不来|不够用)|(喘气|呼吸|呼息|吸气|出气)(很|都|有点|特别|非常|)(费劲|费力|困难|吃力)|喘不(上|过)来|憋得不行|喘得(厉害|不行|很)|喘的(厉害|不行|很)
    - 影响呼吸|not breathing (well|properly|right)
    - (喘|憋)(得|的)(特别|非常|很|太)(凶|厉害|严重|重)|呼吸(不了|不过来|不上来|不动)|(喘|透|出|换)不(出|开|来)气
    - (喘|憋)(得|的)(特别|很|太|)(狠|凶)|喘不(动|开)|(呼吸|喘气)(没|无)(劲|力)|憋(得|的)(慌|受不了|不能睡)|(呼吸|喘气)(不太|不大|不怎么)(行|上来)
    - hard|difficult|struggle|effort _ to get (any |enough |the |)(air|breath)
    - $cant (get|take) a (full|proper|deep|decent) breath|hungry for air|lungs (won't|don't) fill
- id: respiratory_distress
  kind: finding
  parents: [breathing_difficulty]
  en: [respiratory distress, respiratory failure]
  zh: [呼吸窘迫, 三凹征, 端坐呼吸]
  patterns:
    - gasping|fighting for (breath|air)|suffocating|accessory muscle|retraction|recession|nasal flaring|nostrils _ flar*|tripod*|silent chest|grunting|(labored|laboured) (breathing|respiration*)|drowning in|head bobbing|air hunger
    - $cant|too breathless to|too short of breath to + (full|complete|whole) sentence|finish (a |my |his |her |)sentence|(more than|get out) (a few|two|a couple of) words
    - (speak|speaks|speaking|talk|talking|say|manage) + (single|one or two|a few|only a few|two|short) (word|phrase)
    - rib|ribs|chest|skin between + suck* in|sucking|pulling in|pulls in|caving|sinking in|drawing in
    - (breathless|short of breath|shortness of breath|dyspnea|dyspnoea) _ (at rest|sitting still|just sitting|even resting)
    - 鼻翼(扇|煽)动|张口呼吸困难|快(要|)憋死|要窒息|大口(大口|)喘|点头(样|)呼吸|呼吸衰竭
    - 肋骨|锁骨|胸口|胸骨 + 凹|陷
    - 喘|憋 + 说不(出|了|成|完)|说话(都|)(困难|费劲|断)|只能(说|坐)
    - $cant|too breathless to + get a sentence out|talk|speak && breath*|chest|wheez*|asthma|$inhaler
    - (stop|stops|pause|pauses) (after|between) (every|each) (word|few words)|one word at a time|shoulders heaving|(neck|throat) (is |)(tugging|sucking|pulling) in|tracheal tug|(increased|marked) work of breathing|(moderate|severe|acute) respiratory distress
    - 一个字一个字|(说|讲)(一|两|几)个字(就|)喘|话(都|)(连不成|说不完整|说不全)|不成句|鼻(孔|翼)一(扇|张)|张着嘴喘|(趴|坐)着(才能|)喘|往里(吸|凹|陷)|憋得坐起
    - 吸(着|了|)氧 + 还是(喘|憋)|也(不行|喘|憋|不管用)
    - 鼻(子|翼|孔)一(扇|张|鼓)一|胸口有个(窝|坑)|(肚子|胸口)一(鼓|吸|陷)一(鼓|吸|陷) && 喘|咳|呼吸|憋
    - 喘|憋 + 话(也|都)(不说|说不)|不能说话|满头(大|是)汗
    - gasping for (air|breath)|(is|he's|she's|i'm|am|keeps) gasping|fighting for (breath|air)|accessory muscle|nasal flaring|tripod (position|posture)|tripoding|silent chest|(labored|laboured) (breathing|respiration*)|breathing is (labored|laboured)|air hunger
    - nostrils _ flar*
    - grunting|retractions|recessions|head bobbing && breath*|cough*|respirat*|wheez*|tachypn*
    - (subcostal|intercostal|suprasternal|sternal|supraclavicular) (retraction*|recession*|indrawing)|chest indrawing|tracheal tug|increased work of breathing
    - tummy|belly|stomach|ribs|neck|throat _ (pulling|sucking|tugging|caving|sinking) in
    - (sucking|pulling|tugging) in _ under|between|below|at the
    - (like|as if) (i'm|i am|he's|she's) (drowning|suffocating|being smothered) && breath*|lie|lying|lungs|chest|cough*
    - (two|three|2|3|single|few) word (phrase|sentence|answer)|too (breathless|puffed|winded|wheezy) to (talk|speak|eat|feed|drink|walk|cry)
    - (struggling|working hard|fighting) to breathe
    - peak (expiratory |)flow|pef|pefr + (2|3|4)(0|5)%|(less than|under|below) (half|50%)
    - breath(ing|es) + (40|45|50|60|70|forty|fifty|sixty) (times|breaths) (a|per) minute && grand*|dad|mum|mom|husband|wife|father|mother
    - grunting && baby|newborn|week old|month old|infant
    - see $my ribs + (each|every) breath
    - shoulders (are |)(going up and down|heaving)|(little|poor|minimal) air (movement|entry)|pursed lip*|neck muscles to breathe|speak only (briefly|a few)
- id: not_breathing
  kind: finding
  en: [not breathing, stopped breathing, cardiac arrest, no pulse]
  zh: [呼吸停止, 心跳停止, 心脏骤停]
  unless: [没有呼吸(困难|急促|不畅|道|问题|方面|暂停|费力), 没呼吸(困难|急促|道), 没有心跳(加|快|过), not breathing (well|properly|through|right|fast)]
  patterns:
    - isn't breathing|stops breathing|barely breathing|hardly breathing|$cant (feel|find) (a|his|her|any) (pulse|heartbeat)|don't think (he|she)('s| is) breathing|no heartbeat|agonal
    - breathing|breaths|respirations & very slow*|really slow*|slow and|shallow|slowly|gurgl*|long pauses
    - 没(有|了|)(呼吸|脉搏|心跳)|没气(了|儿)|不(呼吸|喘气|出气)了|摸不到(脉|心跳)|(呼吸|心跳)(停了|没了|微弱|很弱|很慢|很浅|越来越(弱|慢))
    - chest (isn't|is not|not) (moving|rising)|(can't|cannot) tell (if|whether) (he|she)('s| is) breathing|breathes (maybe |only |about |)every|only gulps|胸口(没有|没|不)起伏|摸不(着|到)(脉|跳|心跳)|半天才(抽|喘|吸)一口|倒气|喘气一会有一会没|不喘气
    - doing (compressions|cpr)|started cpr|在(做|给他做|给她做)(心肺复苏|胸外按压)|在给(他|她)按胸口
    - (呼吸|气息) _ 微弱|时有时无|快没了|断断续续|一停一停
    - (only|just) breath(ing|es) (every|once|now and)|breath(ing|s) keeps stopping|(long|big) gaps (between|in) $my breath*|(4|5|6|four|five|six) breaths a minute
- id: fast_breathing
  kind: finding
  parents: [shortness_of_breath]
  en: [fast breathing, rapid breathing, tachypnea, tachypneic, tachypnoea]
  zh: [呼吸急促]
  patterns:
    - breathing _ fast*|rapid*|quick*|heavily
    - panting
    - 呼吸 _ 快|急
    - 一分钟(喘|呼吸)(六|七|八|五六|六七|60|70)|呼吸(很|特别|非常)快
    - 呼吸(好|特别|非常|比较|有点)(快|急)
- id: deep_breathing
  kind: finding
  en: [deep laboured breathing or fruity breath, kussmaul]
  zh: [呼吸深大或有烂苹果味]
  patterns:
    - breath & fruity|acetone|pear drop|nail polish|sweet smell*|smells sweet
    - breathing _ deep and|deeply and|fast and deep
    - deep rapid|rapid deep|烂苹果|呼吸(又|)深(大|快|又快)
    - 烂水果|呼吸又深|breathing deep|nail varnish
- id: orthopnea
  kind: finding
  parents: [shortness_of_breath]
  en: [breathlessness when lying flat, orthopnea, orthopnoea, paroxysmal nocturnal dyspnea]
  zh: [不能平卧]
  unless: [尿憋醒]
  patterns:
    - $cant (lie|lay) (flat|down)
    - (sleep|sleeping|sleeps) (sitting|propped) up
    - 躺不(下|平)|(不能|无法|没法)(平躺|躺下|平卧)|憋醒
    - 不能躺|不敢躺|躺不了|只能坐着(睡|喘)
    - (夜里|晚上|整夜)(只能|得|要)坐着|不能(躺下|平卧)
- id: cyanosis
  kind: finding
  parents: [alarm_sign]
  en: [blue lips, cyanosis, cyanotic, cyanosed]
  zh: [发绀, 紫绀]
  unless: [指甲(盖|)(都|)黑了]
  patterns:
    - lip|face|tongue|around $my mouth & blue|bluish|purple|dusky|grey|gray
    - (turning|turned|going|gone|went) blue
    - $lip|脸|脸色|面色|口周|嘴 + 发(紫|青|乌|绀)|青紫|乌紫|紫了|变紫|都紫|憋紫|乌青
    - bluish|dusky|blue|purple|grey + (round|around) $my (mouth|lips)
    - fingernail|nail beds|fingers|baby|he's|she's _ blue|bluish|dusky
    - (went|goes|going|gone) (blue|dusky|bluish|purple)|lips (are |look |)(a |)(funny|wrong|odd) colo*
    - $lip|脸|嘴边|嘴|指甲 + 是青的|乌的|发乌|黑了|变色|颜色不对|青了
    - (鼻子|嘴巴|嘴)周围发(青|紫)|脸是(紫|青)的
    - $lip|嘴|脸|脸色 _ (是|成|变成)(紫|青|乌)(色|的)
    - $lip|指甲 + 都是(乌|紫|青)|颜色发暗|发黑|有点紫|憋(得|的)(发|)(紫|青)
    - 脸 _ 憋(得|的)(发|)(紫|青|黑)
    - fingertip|fingernail|nail bed|gums _ (look|are|going|gone|turned|turning) (a bit |)(blue|bluish|grey|gray|dusky) && breath*|cough*|wheez*|drowsy
- id: choking
  kind: finding
  en: [choking]
  zh: [气道异物, 窒息]
  unless: [窒息感, choking sensation, choking feeling, choked on (my |some |a |)(water|drink|coffee|tea|spit|saliva)]
  patterns:
    - stuck|lodged + windpipe|airway
    - choked on
    - 噎住|卡住(了|)(气管|喉咙|嗓子)|(呛|卡|吸)(进|到|入|在)(了|)气管
    - gagged on|went down the wrong way|inhaled a|stuck ... $cant (cough|talk|speak|cry|breathe|get air|catch)|no sound|silent|blue|bluish|purple|whistl*|rasp*
    - grabbing|clutching|pointing at _ $my (neck|throat)
    - 卡住|卡着|噎|哽|呛|堵在 ... 不出声|发不出|哭不出|说不(了|出)|咳不出|脸(都|)(憋|紫|青|黑|乌)|翻眼|吸不|气进不|不出气
    - 噎(着|到)了 ... 说不(了|出)话|喘不|不能(呼吸|说话)|脸
    - 呛奶|呛(到|着)了 ... 没(有|)声音|不哭|不(呼吸|喘气)|脸(色|)(发|)(紫|青)
    - no (noise|sound) (is |)coming out|(heimlich|back blows|back slaps) (isn't|not|didn't|aren't)
- id: throat_foreign_body
  kind: finding
  en: [something stuck in the throat]
  zh: [咽部异物]
  patterns:
    - stuck|lodged + throat
    - 鱼刺|骨头|枣核|果冻|花生|糖 & 卡
    - steak|meat|chicken|food|bone + stuck|lodged|wedged + gullet|food pipe|esophagus|oesophagus
    - eating|playing with|chewing + peanut|nut|grape|popcorn|bead|carrot|seed ... fit of coughing|coughing fit|choked|gagged|spluttered
- id: stridor
  kind: finding
  en: [stridor]
  zh: [喉鸣, 喉喘鸣]
  patterns:
    - high pitched|harsh|squeak*|crowing + breath*|inhal*
    - 吸气 + 鸡鸣|怪声|尖
    - whistl*|squeak*|crow*|rasp*|high pitched ... (every|each) breath in|breath(es|ing|) in|for air|inspirat*
    - 吸气 + 吱吱|哨|响|喉鸣
    - harsh|rasping|squeaky|crowing|barking|musical|high pitched _ noise|sound + breath*|inspir*|inhal*
- id: wheezing
  kind: finding
  en: [wheezing, wheeze, wheezy]
  zh: [喘息, 喘鸣, 哮鸣, 哮鸣音]
  patterns: [whistl* + breath*|chest, prolonged expirat*]
- id: asthma_attack
  kind: finding
  en: [asthma attack, asthma flare, asthma exacerbation]
  zh: [哮喘发作]
  patterns:
    - asthma + (playing|acting|flaring) up|bad|worse
    - 哮喘 _ 犯|发作|发了
    - asthma + waking|keeping me (up|awake)|out of control|not under control
- id: reliever_failing
  kind: finding
  en: [no relief from the inhaler]
  zh: [用了吸入剂仍不缓解]
  unless: [喷(了|的|过|)(云南白药|药酒|花露水|鼻|喉|西瓜霜|脚|止痛)]
  patterns:
    - inhaler|puffer|albuterol|salbutamol|ventolin|nebuli*|reliever|puffs ... $wont (help*|work*|touch*|doing|do anything|made|last*)|(no|little|without|minimal) (relief|improvement|help|effect|better)|(did|doing|does) nothing|barely help*
    - (despite|unresponsive to|not responding to|not responsive to|no relief (from|with)|not relieved by) + inhaler|albuterol|salbutamol|nebuli*|puffs|bronchodilator
    - 喷|吸入|气雾剂|万托林|沙丁胺醇|雾化 ... 不管用|没(有|)(用|效|缓解)|不(见|)(好|缓解)|无效|还是喘
    - $inhaler ... 不顶用|不顶事|不管事|不起作用|(一点|啥)用(都|也|)没|压不住|用完了|is empty|ran out|run out|still (can't|wheez*|struggl*|tight)|come(s|) (right |)back|wears off|(4|5|6|8|10|four|five|six|eight|ten) times|every (hour|2 hours|two hours)
    - (8|10|12|ten|twelve) puffs|worst (it's|it has) ever been && asthma|wheez*|breath*
    - $inhaler ... (only|just) (transient|brief|temporary|partial|slight|minimal|short lived) (benefit|relief|improvement|response)|hourly|makes no difference|useless|not cutting it
- id: cough
  kind: finding
  en: [cough, coughing]
  zh: [咳嗽]
  unless: [cough syrup, cough medicine, cough drop, 止咳, 镇咳]
  patterns: [coughed|咳, 咳了(几|两)(声|下)]
- {id: dry_cough, kind: finding, parents: [cough], en: [dry cough, nonproductive cough, non-productive cough], zh: [干咳]}
- id: barking_cough
  kind: finding
  parents: [cough]
  en: [barking cough, barky cough, croupy cough]
  zh: [犬吠样咳嗽]
  patterns: [cough + seal|bark*, 咳 + 狗叫|空空, seal like|like a (seal|sea lion)|bark(s|ing) like]
- {id: sputum, kind: finding, en: [phlegm, sputum, productive cough], zh: [咳痰, 有痰, 痰多, 白痰, 咯痰], patterns: [cough* + mucus]}
- id: purulent_sputum
  kind: finding
  parents: [sputum]
  en: [yellow or green phlegm, purulent sputum]
  zh: [黄痰, 脓痰, 绿痰]
  patterns: [phlegm|sputum & yellow*|green*|rust*|brown*|purulent, 铁锈色]
- id: frothy_sputum
  kind: finding
  parents: [never_routine]
  en: [pink frothy phlegm]
  zh: [粉红色泡沫痰]
  patterns:
    - pink & froth*|foam*
    - 粉红|粉色 + 泡沫
    - pink|blood tinged|bloody & bubbl*|froth*|foam* && spit|cough*|phlegm|sputum|breath*|drowning
- id: coughing_blood
  kind: finding
  parents: [alarm_sign]
  en: [coughing up blood, hemoptysis, haemoptysis]
  zh: [咯血, 咳血]
  patterns: [cough* up|coughing|coughed + blood, blood|bloody + phlegm|sputum, 痰 + 血, 咳(出|了) + 血, 血痰]
- id: heavy_coughing_blood
  kind: finding
  parents: [coughing_blood, never_routine]
  en: [coughing up a lot of blood]
  zh: [大咯血]
  patterns:
    - cough* up|咳|咯 + $lots + 血|blood
    - 咳血|咯血 & $lots
    - mouthful + blood
    - 一口(一口|)(的|)(吐|咳|)鲜血
    - 咳|咯 + 半杯|一杯|小碗|几口|好几口|满口|整口|半盆 _ 血
    - 咳|咯 + 一大(块|口|滩)(鲜|)血|全是血|都是血|血块
    - (咳|咯)血不止
- id: lung_crackles
  kind: finding
  en: [crackles in the lungs, crackles, rales, crepitations, bronchial breathing, dullness to percussion]
  zh: [湿啰音, 湿罗音]
  patterns: [dullness to percussion|dull to percussion|egophony|(lobar|lobe) (infiltrate|consolidation|opacity)]
- id: absent_breath_sounds
  kind: finding
  en: [absent breath sounds, tracheal deviation]
  zh: [呼吸音消失]
  patterns:
    - breath sounds & absent
    - hyperresonan*|hyper resonan*
    - hyperresonan*|(unilateral*|one sided) (decreased|diminished|reduced) breath sounds
    - (decreased|diminished|reduced) (breath sounds|air entry) ... sudden*|pneumothorax
    - sudden* ... (decreased|diminished|reduced) (breath sounds|air entry)
- id: inhaled_food
  kind: finding
  parents: [circumstance]
  en: [choked on a nut or a small object]
  zh: [呛入坚果或小物件]
  patterns:
    - 花生|瓜子|坚果|核桃|开心果|豆子|黄豆|玉米粒|笔帽|果冻|珠子|零件 + 呛
    - 呛(了|进|入|到) _ 花生|瓜子|坚果|核桃|豆子|笔帽|果冻
- id: breathing_muscle_weakness
  kind: finding
  en: [weak breathing or swallowing muscles]
  zh: [呼吸肌或吞咽肌无力]
  patterns:
    - count only to|single breath count|weak cough and|paradoxical breathing|(chokes|choking) on (liquids|fluids|water|saliva)|nasal regurgitation
- id: airway_burn
  kind: finding
  en: [signs of a burnt airway]
  zh: [气道烧伤征象]
  patterns:
    - singed + hair|eyebrow|nose|nasal
    - soot|carbonaceous|black + sputum|mouth|nostril && fire|burning|smoke|blaze
- id: sore_from_coughing
  kind: finding
  parents: [circumstance]
  en: [a chest that is sore from coughing]
  zh: [咳嗽引起的胸壁酸痛]
  patterns: [sore*|discomfort|ache|aches|burning + (during|from|with|after) (the |all the |)cough*]
