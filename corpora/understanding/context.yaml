# Cues of time, supposition and degree. words.yaml explains the notation.
acute:
  says:
    - today|tonight|this (morning|afternoon|evening)|last night|yesterday|right now|just now|overnight|just (started|had|got|took|happened|fell|found|woke|came)|woke up|this time|acute onset
    - 今天|今日|今早|今晚|今晨|昨天|昨晚|昨日|昨夜|前天|刚才|刚刚|这次|这回|此刻|正在|这会|半夜|凌晨
current:
  says:
    - now|currently|recently|lately|these days|this week|at the moment|presents|presenting|presented|comes (in|to)|brought (in|to)|complain*|reports|again|still|on exam*|new
    - 现在|目前|最近|近来|近日|近期|这几天|这两天|近几天|如今|现|又|这段时间
  unless: [发现|出现|表现|现象|呈现]
earlier:
  says: [last week|the other day|前几天|前两天|上周|上一周|上星期|上个星期|上礼拜|前些天|前些日子|前不久]
longstanding:
  says:
    - sometimes|occasional*|often|now and (then|again)|from time to time|every (so often|now and|month|winter|spring|year)|chronic*|long standing|longstanding|for (ages|a long time|a while)|recurr*|usually|tend to|whenever|most (days|nights|mornings|weeks)|always (get|have|had)
    - 经常|常常|时常|偶尔|偶有|偶而|有时|有的时候|时不时|长期|常年|多年|好久|很久|很长时间|好长时间|一段时间|平时|平常|每次|每当|每到|每年|每逢|每个月|动不动|老毛病|总是|老是|总会|容易|一直以来|从小|反复发作|(复发|发作|犯病|病发)(是|时|的时候)|一旦复发|时而|时有|间断|后遗症
  unless:
    - (隔|过|等|憋)(了|)(好久|很久|很长时间|好长时间)|(好久|很久|好长时间)才
    - than usual|比平时|跟平时|和平时|不容易|好容易|(会|会不会|有没有|有什么|有啥|会有|会留|会不会有|会不会留)(下|)(什么|)后遗症
    - (平时|平常|经常|长期|常年)(都|也|就|还|很|比较|挺|一直|)(身体|健康|体质|熬夜|抽烟|吸烟|爱喝酒|喜欢|应酬|锻炼|血压|血糖|吃药|服|挺好|很好|好好的|还可以|没什么)
    - (平时|平常)(应|要|该|需|的饮食|饮食|生活|怎么|怎样|如何|吃什么|注意|有什么)|容易(复发|好|治)|(要|需要|能|可以)长期
    - (老是|总是)(睡|想睡|迷糊)
past:
  says:
    - history of|hx of|h/o|pmh|medical history|in the past|used to|previously|previous|prior|as a (child|kid|teen*|baby|student)|at (age |)(1|2)(0|1|2|3|4|5|6|7|8|9),|in (college|high school|my (teens|twenties))|back in|once (at|in|when|before)|at (uni|university|school|college)|with my first|when (i|he|she) was (a |young*|little|pregnant)|last (year|month|summer|winter|spring|autumn|fall)|years back|(years|months|ages|decades) ago|long ago|once had|survived|survivor|recovered from|recovering from|in (19|20)(0|1|2|8|9)(0|1|2|3|4|5|6|7|8|9)
    - 以前|从前|曾经|曾|既往|去年|前年|小时候|年轻时|(顺产|剖腹产|生孩子|分娩|生产|出生|军训)(时|的时候)|那时|那次|上次|上个月|年初|早年|病史|得过|患过|有过|犯过|发生过|出现过|岁时|岁的时候|岁那年|头胎|上学时|记得|有(一|)次|大学时|前段时间|前些年|原来
  unless:
    - 孕(1|2|3|4)(0|1|2|3|4|5|6|7|8|9)周头胎|是头胎
    - (minute|hour|day|week|month|year)(s|s'|) history of|(in|over|for) the past|prior to|(since|than) (last (year|month|summer|winter|spring)|previously)|previously (healthy|well|fit)|(no|without) (significant |relevant |past |prior |previous |)(medical history|history of)|used to be able
    - (比|跟|和|与|不如|不像|没有|没)(以前|从前|原来|上次)|(以前|从前|原来)(从|)(没|不|都没|也没|很|身体)|(没|没有|未|从没|从未)(有过|出现过|发生过|得过|犯过)|不曾|未曾|(天|小时|分钟|周)以前
    - (去年|前年|上个月|年初|前段时间)(的|单位|)(体检|身体)
back_then:  # as long ago as the rest of the story
  says: [当时]
past_of_what_follows:
  says: [history of|hx of|h/o|pmh|medical history|used to|previous|prior|survived|recovered from|recovering from|以前|从前|曾经|曾|既往|原来|得过|患过]
present_verb:
  says: [has|have|is|are|develops|developed|describes|notes|c/o|presents|feels|i'm|he's|she's|i've|can't|cannot|wakes|awoke]
  unless: [(has|have) (a |no |)(past |medical |)(history|hx)|(has|have) had a]
aside:
  says: [like|as (when|with|in)|similar|after|following|since|who|which|with a|and (has|had|was|a)|than]
still:
  says: [still|还|仍|依然]
story:
  says: [one (day|night|morning)|有一(天|次|回)|的时候|那天|当时]
history:
  says: [history|had|did|过|做了|放了|装了|史]
onset:
  says: [since|started|began|begun|开始|以来|至今|到现在|起就]
continuing:
  says: [ever since|to this day|still there|(hasn't|has not|never) gone|至今|一直到现在|到现在|一直没好|一直不好]
habit:
  says: [smok*|drink*|work*|married|partner|vegetarian|vegan|retired|lived|medication|吸烟|抽烟|烟龄|喝酒|饮酒|结婚|工作|药|手术|术后|锻炼|熬夜|身体]
treated:
  says:
    - (was|were|been|got) (discharged|admitted|hospitali*|resuscitated)|(came|got|back) (home|out) (from|of) (the |)hospital
    - 出院|住院|住了院|入院|抢救|重症监护|监护室|icu|(做|动)了(开颅|)手术|经(过|)治疗|治疗后|治好了|(送|拉)(到|去|往|进)(了|)医院|(赶紧|立马|马上)(把他|把她|)带到(了|)医院|后遗症|康复(期|治疗|训练)
  unless:
    - (要|用|需要|需|必须|得|该|要不要|用不用|是否|不想|不肯|没|没有|未|不)(去|)(住院|抢救|送到医院|送去医院)|(怎么|如何|怎样)抢救|住院(吗|么|费|要)|(会|会不会|有没有|有什么|有啥|会有|会留|会不会有|会不会留)(下|)(什么|)后遗症
    - (住院|抢救|治疗后|经(过|)治疗)(治疗|)(的话|大概|大约|一般|能|可以|会|还会|还能|需要|得花|多少|多久|几天能|好还是|还是)|(还能|能|可以|能不能|能否)(抢救|不住院)|(让|叫|建议|要求)(我|他|她|)住院(,|)(我|他|她|但|但是|可是|)(没|不)
back_home:
  says: [(got|came|back) home|回(到|)家|回来(后|以后|之后)]
long_known:  # after an illness's name
  says: [病史|多年|好久]
relapse:
  says:
    - again|is back|has come back|came back|又(开始|出现|犯|发作|这样|来了)|再次|复发了
    - 又(昏迷|抽|吐|晕|喘|流血|出血)
supposed:
  says:
    - if|in case|whether|(can|could|will|would|does|do|might|may) (it|this|that|they|these) (cause|lead to|give|trigger|make|turn into|result in)|(cause|causes|lead to|trigger) a|risk (of|for)|chance(s|) of|prevent*|avoid*|(will|could|might|would) (i|he|she) (get|have|develop|die|go)|(scared|afraid|terrified|fear) of|worried about (getting|having a)|in the event
    - 如果|假如|要是|万一|若|会不会|会否|是否会|能不能引起|预防|防止|避免|以免|以防|害怕会|怕会|(特别|很|就|最)怕|担心会|会(引起|导致|造成|引发|出现|得|变成|发生)|能(引起|导致)|容易(得|引起|导致)|可能会
    - 是不是(休息|歇|睡|躺|吃点|喝点|过)
  unless: [as if|even if|if (i|he|she|you) (breathe|move|press|touch|lie|walk|stand|cough|try|bend|eat|swallow)*|主要是|(特别|很|就|最)怕(冷|热|光|吵|风)|(就|总|还|都|经常|有时|偶尔|时常|也|便)会(出现|发生)|(sure|know|wonder*) (if|whether)]
warned:
  says:
    - (leaflet|label|box|insert|website|article) (says|said|lists|mentions|warns)|(i|i've) (read|heard) (that|it|about)|(told|warned) (me |us |)to (watch|look out|come back|return|call)|watch (out |)for|side effects (include|like|such as)|(writing|for|in) (a|my) (novel|story|essay|exam|class|script|screenplay|school project)|watching a (show|film|movie)|(on|in) the news|on (tv|television)|i play a|first aid (course|class)|a character|(nightmare|dream|dreamt|dreamed) (about|of|that)
    - 说明书(上|里|)(说|写)|听说|听(别人|人|人家|朋友)说|据说|网上(说|看到|查)|书上说|新闻(里|上|说)|电视(里|上|剧)|考试复习|梦见|梦到|写小说|剧本|话剧|电影里|剧(里|中)|小说里|刷到
supposed_in_question:
  says: [会|算|would|will|cause|causes]
  unless: [(为什么|为啥|为何|怎么|咋|怎)(我|他|她|)(总|老|还|就|又|也|)会|一会|不会|机会|社会|开会]
suspected:
  says: [是|是不是|是否|is (it|this)|could (it|this) be]
  unless: [(我|他|她|就|也|都|还|但|可|说|于)是]
recurs:
  says: [(it's|they're|it is) back|happening again|started again|(现在|最近|今天|这几天)又(开始|来|犯|这样|出现)了]
supposed_end:
  says:
    - but|because|now|and (i|he|she|my|his|her)|i (have|am|feel)|i'm|i've|但|可是|现在|今天|我|因为|结果
    - 什么病|行不行|怎么办|吗|昨天|昨晚|刚才|刚刚|很危险|很严重
supposed_after:
  says: [run(s|) in (my|the|our) family|risk|prevention|的风险|风险|的可能|的几率|的概率|的前兆|的征兆|的先兆|前兆|(怎么|如何|怎样)预防]
family_history:
  says: [family history|runs in (my|the|our) family|家族史|家族(里|中)]
bereavement:
  says:
    - died (of|from)|passed away|(father|mother|dad|mom|mum|brother|sister|uncle|aunt|grandfather|grandmother) died|去世|过世|死于|病逝
not_a_person:
  says:
    - (my|our|the) (cat|dog|puppy|kitten|hamster|rabbit|horse|laptop|phone|computer|printer|plant|wifi) (is|had|has|was|keeps|just|threw|ate)|the leaves
    - (我家|我的|家里的)(狗|猫|狗狗|猫咪|小狗|小猫)(也|都|又|一直|突然|)(抽|吐|拉|不|死|昏|晕)|(电脑|手机|网络|系统|服务器)(也|都|又|一直|突然)
exaggeration:
  says:
    - (气|累|忙|笑|急|烦|困|热|饿|吓|辣|撑|挤|甜|无聊|尴尬|郁闷|激动|感动|紧张|开心)(得|的|到)(我|人|)(都|简直|)(快|要|快要|想|差点)
stranger:
  says:
    - (saw|watched|witnessed|seen) (a|some|this) (man|woman|guy|lady|stranger|person|kid)|(saw|watched|witnessed|seen) (someone|somebody)
    - (看到|看见|见到|遇到|碰到|遇见)(了|过|)(有|)(一个|一位|个|一名|)(人|路人|男|女|陌生|老人|小伙)|有(一|)(个|位|名)(男子|女子|路人|乘客|陌生人|男的|女的)
retold:
  says: [yesterday|last (week|month|year)|the other day|ago|once|昨天|前天|前几天|前两天|上周|上个月|那天|上次|有一次|以前|之前]
figurative:
  says:
    - (尴尬|无语|加班|卷|学|背书|改稿|堵车|排队)到(吐血|窒息|晕倒|昏厥|猝死)|(气|累|忙|笑|急|郁闷|烦|难|丑|帅|美|贵|困难)(到|得|的|)(我|)(快|要|想|都|快要|)(吐血|晕倒|昏倒|窒息|抽搐|抽筋|瘫痪|心梗|脑溢血|心脏骤停|晕过去|喘不过气|肚子疼|肚子痛|想死)|(疼|痛|痒|困|热|累|难受|尴尬|烦)(得|的|到)(我|)(都|)(想死|要死)|想死你|(多|忙|烦|吵|气)(得|的|到)(我|)头(都|)(快|要|快要)炸|(让|令)人(头疼|头痛|窒息)|头疼的(事|问题)|(网络|交通|系统|电脑)瘫痪|压得(我|)喘不过(气|来)|(裤子|衣服|裙子)(太|)(紧|勒)得喘不过(气|来)|(钱包|价格|商家)(真是|)大出血|抽风(了|)似的
    - (nearly|almost) (had|gave me|give me) a (heart attack|stroke|fit|seizure)|(gave|give|giving) me a heart attack|pain in the (ass|arse|butt)|(is|such) a pain|(dying|die|died) (of|from) (embarrassment|boredom|laughter)|stroke of (luck|genius)|sick (and tired|of)|tired of|collapsed (laughing|on the (sofa|couch)|into bed|onto)|passed out on the (sofa|couch)|paraly(zed|sed) (by|with) (choice|fear|indecision|anxiety)|food coma|(basically|practically|literally) (paralysed|paralyzed|dead|dying) (haha|lol|lmao)|can't breathe in (these|this|my) (jeans|dress|trousers|corset)|passed out after (her|his|a|the) (bottle|feed)|choking up|(coughing|sneezing|laughing) fit
    - (唠叨|念叨|吵|烦|气|愁|学|想)(得|的|到)(我|)(头|脑袋|脑子|脑壳)(都|)(快|要|快要)(炸|爆)|心脏(都|)(差点|快|要)(停|跳出来)|(快|要|差点)猝死
sudden:
  says: [sudden*|abrupt*|out of (nowhere|the blue)|all at once|instant*|acute onset|within (seconds|minutes)|突然|忽然|突发|猛然|一下子|骤然|瞬间]
severe:
  says:
    - severe*|excruciating|unbearable|agoni*|agony|intense*|extreme*|terribl*|horribl*|horrendous|worst|awful|violent*|(really|very|so) (bad*|painful|hard)|doubled over|writhing|screaming|blinding|searing|marked*|exquisite*
    - 剧烈|剧|严重|厉害|历害|难忍|受不了|要命|不行|非常|特别|十分|极度|打滚|直不起|钻心|难以忍受|无法忍受|忍不了|刀割|刀绞|死去活来
  unless: [严重(吗|么|不|嘛)|严不严重|加剧]
mild:
  says:
    - mild*|slight*|minor|a (little|bit|tad|touch)|small|tiny|low grade|faint|trace|streak*|speck*|few drops|dull|twinge
    - 轻微|轻度|有点|有些|有一点|一点点|稍微|稍|略|隐隐|隐|微|少量|少许|一点|一丝
worsening:
  says:
    - worsen*|(getting|gets|got|gotten|become|becoming|is|much|steadily|even) worse|progressive*|increasing*|deteriorat*|more and more
    - 加重|加剧|恶化|越来越(重|严重|厉害|疼|痛|差|大|多|难受|频繁|肿)|更(严重|厉害|疼|痛)了
  unless:
    - (not|no|isn't|without|hasn't|hasn't been|denies) (getting |gotten |got |)(any |)(worse|worsen*|progressive*|increasing*)|(is|gets) worse (when|with|after|at|in|on|if|outdoors|outside|indoors|during|lying|around|first thing)
    - (没有|没|无|未|不|会|会不会|时|后|夜间|晚上)(明显|)(加重|加剧|恶化)
other_score:
  says: [apgar|gcs|评分|考了|打了|视力|vision|acuity|power|strength]
