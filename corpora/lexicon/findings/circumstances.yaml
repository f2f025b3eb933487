# What bears on urgency but belongs to no part of the body: the course of an illness, and its care.
# The two `danger_sign_` findings are set when someone confirms a sign that they were asked about. Model-written.
- id: lasting_hours
  kind: finding
  parents: [circumstance]
  en: [going on for hours]
  zh: [持续数小时]
  patterns:
    - $pain|闷|流血|出血|鼻血 _ (半|一|两|三|四|五|几|好几|1|2|3|4|5)(个|)(多|半|)(小时|钟头)|一(晚上|夜|宿|上午|下午)
    - $pain|闷 _ (二|三|四|五)十(多|)分钟|半天
- {id: static_electricity, kind: finding, parents: [circumstance], en: [static electricity], zh: [静电], patterns: [static|door handle|毛衣]}
- id: harmless_colouring
  kind: finding
  parents: [circumstance]
  en: [food or medicine that colours stool and urine]
  zh: [会使大小便或口唇变色的食物或药物]
  patterns:
    - beet*|dragon fruit|pepto*|bismuth|iron (tablet|pill|supplement)|(taking|started|starting|on) iron|liquorice|licorice|blueberr*|black pudding|slush*|popsicle|ice lolly|food (dye|colo*)|火龙果|甜菜|(鸭|猪|鸡)血|血旺|补铁|铁剂|铋|桑葚|蓝莓|杨梅|黑芝麻|奥利奥
    - lollipop|lolly|棒棒糖
- id: pressure_or_anaesthetic
  kind: finding
  parents: [circumstance]
  en: [lying on a limb or a dental injection]
  zh: [压迫肢体或牙科麻醉]
  patterns:
    - (slept|sleeping|lying|lay|leaning|sat|sitting) on (it|my (arm|hand|leg|foot))|cross legged|falls asleep when|(dentist's|dental) (injection|anesth*|anaesth*)|novocaine|after (a |my |the |)(filling|dentist)|压(得|到|着|麻)(胳膊|手|腿|了)|枕着|蹲久|盘腿|麻药(还|)没(退|过)|打了麻药
    - (had|having) (a|two|some|my) filling|(补|拔)完牙
- id: seeks_treatment
  kind: finding
  parents: [circumstance]
  en: [a request for treatment or a check]
  zh: [寻求诊治]
  patterns:
    - (who|which doctor|what kind of doctor) (should|do) (i|we) see|should (i|we|he|she) (get|be|see|book|have) (it |my |a |an |)(check*|screen*|test*|seen|doctor|gp|appointment|scan|looked|liver|out)|referral|appointment|(want|like|need|trying) to (come off|get off|taper|switch|change|try|get it)|need a (letter|review|note|check*|refill)|(not|isn't|aren't) (working|helping|responding|controlled|getting better)|bloodwork|blood work|follow up
    - (怎么|如何|怎样|咋|该怎么|要怎么)(样|)(才能|)(治|医治|救治|调理|控制|康复|恢复)|治(得|的)好|能(治好|治愈|根治|自愈|看好|好吗)|好治吗|治疗(方案|方法|办法)|(什么|啥|哪些)(好的|)(办法|方法|药)|(哪|那)(家|个|里|儿)(医院|看|治)|在哪(看|治)|挂(什么|哪个|啥)(科|号)|(看|找)(什么|哪个|哪|啥)(科|医生)|要不要(做|切|手术|查|复查|约|换|治)|(需要|要)(做|先做|先查|查)(什么|哪些|手术|造影|检查)|需要(手术|治疗|复查|吃药|调整)|严重吗|严不严重|要紧吗|怎么办|咋办|怎么回事|想(戒|停)|不见好|没(有|)(效果|好转)|(都|也)(没用|不管用)|控制(不住|不好|不了)|降不下
    - (routine|my|the) (labs|blood (test|result)*|lab results)|(期望|希望|请|求)(专家|医生|大夫)(指点|指导|帮)|想停|挂号
    - should i get (scanned|checked|tested|screened)
- id: asks_about_living
  kind: finding
  parents: [circumstance]
  en: [a question about diet or daily life]
  zh: [询问饮食起居]
  patterns:
    - 饮食|(能|可以|能不能|可不可以|能够)(吃|喝)(什么|哪些|)(水果|食物|茶|酒|鸡蛋|牛奶|海鲜)|忌口|吃什么(食物|水果|菜|好)|(注意|留意)(些|)(什么|哪些)|运动|锻炼|会(不会|)(传染|遗传)
- id: high_altitude
  kind: finding
  parents: [circumstance]
  en: [being at high altitude]
  zh: [身处高原]
  patterns: [西藏|拉萨|高原|高反|海拔|青海|稻城|(high|at) altitude|base camp|kilimanjaro|cusco]
- id: after_exercise
  kind: finding
  parents: [circumstance]
  en: [a recent workout or strain]
  zh: [运动或劳累之后]
  patterns:
    - (after|while|from) (lifting|moving|carrying|shovel*) (a |some |heavy |)(box|boxes|furniture|snow|weights|sofa|couch)|yard work|heavy lifting
    - (after|from) (rock |)(climbing|running|swimming|cycling|rowing|hiking|skiing|tennis|football|soccer|yoga|pilates|painting|decorating|digging|raking)|running distance|painting the|overdid it
    - gym|workout|work out|working out|lifting|lifted|push ups|pushups|bench press*|squats|gardening|moving (house|boxes|furniture)|(long|first) (run|hike)|yard work|shovel*
    - 健身|撸铁|俯卧撑|爬山|搬(东西|重物|家)|(运动|跑步|跑完步|打球|打完球|锻炼)(后|之后|以后|完)|久坐|坐久
    - 卧推|练(胸|腿|了|完)|深蹲|leg day|push up*|pushup*
    - sprint*|spin class|冲刺|跑步时|跑的时候
    - 跳绳|游泳|打球时|运动时|骑车时|treadmill|while (running|exercising|cycling)|during (exercise|a run|training)
- id: fleeting
  kind: finding
  parents: [circumstance]
  en: [lasting only seconds]
  zh: [只持续几秒]
  unless: [(in|within) (a|a few|a split) second]
  patterns:
    - (a|few|couple of|split|two) second|twinge|(几|一两|两三|一|两)秒|针扎(一下|似的|样)|一下就(好|过去|没)
- id: on_exertion
  kind: finding
  parents: [circumstance]
  en: [brought on by exertion]
  zh: [活动时出现]
  patterns:
    - (on|with) exertion|exertional|(climb*|walk*|going) (up |)(the |)(stairs|uphill|hills)|(when|while) (i |he |she |)(walk*|run*|exercis*)|(上|爬)(楼|坡)|(活动|劳累|走路|快走|运动)(后|时|就)|一(活动|走路|运动|干活)
- id: at_rest
  kind: finding
  parents: [circumstance]
  en: [coming on at rest]
  zh: [休息时也出现]
  unless: [(comfortable|fine|well|ok|okay|settles|eases|resolves|better|relieved|none|never|not) (when |while |)at rest]
  patterns:
    - (while|when) (watching (tv|television)|lying in bed|doing nothing)|just sitting
    - at rest|while (resting|sitting|watching)|even (when |)(resting|sitting)|sitting still|(休息|静息|安静|坐着|躺着)(时|的时候|)(也|都)
- id: unrelieved
  kind: finding
  parents: [circumstance]
  en: [not easing]
  zh: [持续不缓解]
  patterns:
    - $wont (go away|going away|gone away|ease*|easing|let up|letting up|settle|shift|relieved)|no relief|unrelieved|unrelenting
    - (不|没|没有|未|不能|无|不见)(缓解|减轻)|(含|吃)了(硝酸甘油|救心丸|速效救心丸)(也|都|还是|)(不|没)
- id: immobility
  kind: finding
  parents: [circumstance]
  en: [a recent long journey or time in bed]
  zh: [近期长途旅行或卧床]
  patterns:
    - (coach|road|bus) (trip|journey)|long haul|laid up|stuck in bed
    - (long|hour|haul|overnight|transatlantic|international) (haul |)(flight|drive|car (ride|trip|journey)|bus|journey)|(after|from) (a|my|the) flight|flew (back|home|in)|bedridden|bed rest|immobil*|in a (cast|plaster)|长途|卧床|打(着|了)石膏|坐了(十几个小时|很久|一天)
- id: recent_surgery
  kind: finding
  parents: [circumstance]
  en: [a recent operation]
  zh: [近期手术]
  patterns:
    - post op*|postop*|(after|since|following|had|underwent) (my |his |her |a |an |the |)(knee |hip |abdominal |back |)(surgery|operation|replacement|arthroplasty)|术后|(做|动)(了|完)手术
    - 做的 _ 手术
- id: second_worsening
  kind: finding
  parents: [circumstance]
  en: [worse again after improving]
  zh: [好转后再次加重]
  patterns:
    - worse* + after (initial* |first |)(improv*|getting better)
    - (got|was getting|felt) better ... worse again|now worse
- {id: recent_antibiotic, kind: finding, parents: [circumstance], en: [a recent course of antibiotics], zh: [近期用过抗生素]}
- id: vaccine_reaction
  kind: finding
  parents: [circumstance]
  en: [a recent vaccination]
  zh: [近期接种疫苗]
  patterns:
    - had|got|after|since|following|where + jab|vaccin*|immunis*|immuniz*|booster|(flu|covid|tetanus) shot|(his|her) shots
- {id: usual_attack, kind: finding, parents: [circumstance], en: [an attack like the usual ones], zh: [与平时相同的发作]}
- id: short_night
  kind: finding
  parents: [circumstance]
  en: [a late or sleepless night]
  zh: [熬夜]
  patterns: [(stayed|staying|been|was) up (all night|late|till|until)|all nighter|jet lag*|night shift]
- id: recurring
  kind: finding
  parents: [circumstance]
  en: [a complaint that keeps coming back]
  zh: [反复发生]
  patterns: [keep(s|) (getting|coming back|having)|every other (week|month)|(again and again|over and over)]
- {id: danger_sign_emergency, kind: finding, parents: [circumstance], en: [confirmed emergency sign], zh: [已确认的急症征象]}
- {id: danger_sign_urgent, kind: finding, parents: [circumstance], en: [confirmed warning sign], zh: [已确认的警示征象]}
- id: normal_examination
  kind: finding
  parents: [circumstance]
  en: [nothing found on examination]
  zh: [查体未见异常]
  patterns:
    - exam|examination + normal|unremarkable|benign
    - normal (physical |neurologic* |)exam*|(lungs|chest) (is |are |)clear|clear to auscultation|neurologically intact|vital* (signs |)(are |)(normal|within normal limits)|normal vital*
- id: on_chemotherapy
  kind: finding
  parents: [circumstance, immunosuppression]
  en: [cancer treatment]
  zh: [正在化疗]
  patterns: [chemo|chemotherapy|neutropeni*|化疗|放化疗]
- id: no_spleen
  kind: finding
  parents: [circumstance, immunosuppression]
  en: [having no spleen]
  zh: [脾切除后]
  patterns: [splenectomy|asplenia|no spleen|spleen (was |)removed|脾(脏|)切除|切了脾]
- id: tropical_travel
  kind: finding
  parents: [circumstance]
  en: [recent travel to the tropics]
  zh: [近期去过热带地区]
  patterns:
    - back|return*|trip|travel*|visit* + africa|nigeria|ghana|kenya|tanzania|uganda|india|southeast asia|amazon|central america|south america|tropic*|malaria*
    - 非洲|东南亚|印度|缅甸 + 回
- id: under_care
  kind: finding
  parents: [circumstance]
  en: [already in hospital]
  zh: [已在医院救治]
  unless: [要住院, 用住院, 需住院, 不在医院, 没在医院]
  patterns:
    - (is|now|currently|still|he's|she's) in (the |)(icu|intensive care|hospital)
    - (在|住进|进了|转入)(了|)(icu|重症|监护室)|(正在|还在|现在|目前|已经|已)(在|)(住院|医院(里|治疗|抢救|住))|住院(治疗|)(中|期间)
    - 昏迷(了|已经|有|快|)(五|六|七|八|九|十|十一|十二|十几|十多|二十|二十多|半个|一个|两个|三个|几个)(多|)(天|月)
    - (在|住)(医院|院)(住着|躺着|输液|抢救|观察)|住院(第|已经|有|)(二|两|三|四|五|六|七|八|九|十|十几|二十|几)(多|)天(了|)|正在(抢救|救治)|(上|用|插)(着|了)呼吸机|(医生|大夫)(已经|已)(止住|处理)
    - 开颅(手术|)|手术后|术后 ... 还没(有|)醒|一直(没|未)醒|(还|仍|一直)(在|处于|)昏迷
- id: seen_by_doctor
  kind: finding
  parents: [circumstance, reassurance]
  en: [already seen by a doctor]
  zh: [已经就诊]
  unless: [(要|需要|用|该|想|准备|打算|没|没有|未|不)(去|到)医院(检查|看|查|做), (去|到)医院(检查|看|查|做)(吗|要|需要|什么|哪些|的话), (怎么|如何|怎样|才能|能|没|没有|未)(确诊|查出|检查出), 确诊的话, (医生|大夫)说不(清|准|好)]
  patterns:
    - (医生|大夫|医院)(说|诊断|检查说|给开|开了)|确诊|诊断(为|是)|(去|到)(了|过|)医院(检查|看|查|做)|检查(出|结果|说|是)|查出
- id: resolved
  kind: finding
  parents: [circumstance, reassurance]
  en: [symptoms that have passed]
  zh: [症状已缓解]
  unless: [(就好|就好了|没事了|好了)(吗|么|吧), 就好(痛|疼|难受|晕|像|象|多|几|久|困|累|痒|冷), (没|没有|未|不|还没)(缓过来|醒过来|清醒|恢复)]
  patterns:
    - (fine|ok|okay|better|normal|gone) now|back to normal|went away|(has|have|fully|completely|since) resolved|came (round|to|around)|woke (straight |right |)up (after|a few|within|quickly)
    - (现在|后来|一会|一会儿|就|已经|又)(好了|没事了|正常了|恢复了|醒了|清醒了|缓过来)|醒来(后|以后)|醒过来(了|后)|自行(缓解|恢复)
    - all good now|recovered|all better|缓解了|就好|没事了
- id: first_time
  kind: finding
  parents: [circumstance]
  en: [a first episode]
  zh: [首次发作]
  patterns: [first (ever |time |)(seizure|fit)|never had one|第一次|首次|头一(次|回)]
- id: still_going
  kind: finding
  parents: [circumstance]
  en: [still going on]
  zh: [仍在持续]
  patterns:
    - (pinching|pressure|pressing) (does nothing|isn't (working|helping)|not (working|helping))
    - $wont stop*|still (going|seizing|fitting|shaking|jerking)|(is|he's|she's) (having a (seizure|fit)|seizing|fitting|convulsing)|back to back|one after (another|the other)|another (one|seizure|fit)
    - (5|6|7|8|10|15|20|five|six|seven|eight|ten|fifteen|twenty) min*
    - 还在抽|正在抽|一直(在|)抽|停不下来|还没(有|)停|不停(地|的|)抽|连续(发作|抽)|(五|六|七|八|十|十几|二十|5|6|7|8|10|15|20)(多|)分钟|半(个|)(多|)小时
    - 一直(在|)(抖|抽动)|还在抖|(been going|going on) for|still at it|hasn't stopped
- id: out_of_vital_medicine
  kind: finding
  parents: [circumstance]
  en: [running out of an essential medicine]
  zh: [必需药物即将或已经断药]
  patterns:
    - (ran|run|running) out of|last dose of|down to my last|no more|no refill && insulin|seizure|epilepsy|anti rejection|tacrolimus|hydrocortisone|warfarin
    - 胰岛素|癫痫(的|)药|抗排(异|斥) + 用完|吃完了|没了|断了|买不到
- id: some_diagnosis
  kind: finding
  parents: [circumstance]
  en: [a diagnosed illness]
  zh: [已有诊断]
  unless: [觉得(了|有|出|是), 记得(了|有|是), 显得, 懂得, 难得, 晓得, 变得, 使得, (疼|痛|吃|喝|睡|长|做|看|说)得(了|有|出|是)]
  patterns:
    - 癌|瘤|性病|坏死|湿疣|白癜风|牛皮(癣|屑)|囊肿|结石|(得|患|查出|诊断|确诊)(了|有|出|为|是)
    - diagnosed with
- id: usual_attacks
  kind: finding
  parents: [circumstance]
  en: [attacks of a known kind]
  zh: [平素的发作]
  patterns:
    - (发作|复发|病发|犯病|发病)(时|的时候|起来|频率|比较频繁|频繁|次数)|每次(都|犯|发)|(许多|很多|好多|多)次(突然|)(发作|意识|抽)|(一|每)(年|个月|月)(发作|犯|)(一|两|二|三|几)
- id: refused_admission
  kind: finding
  parents: [circumstance]
  en: ['advised to be admitted, but at home']
  zh: [医生建议住院而未住院]
  patterns:
    - (让|叫|建议|要求|要)(我|他|她|)(马上|立即|赶紧|)(住院|手术) ... 没(有|)(住|去|做)|不(想|肯|愿意|愿)(住|去|做)|回家了|回来了
