# Cues of what is being asked. words.yaml explains the notation.
general_question:
  says:
    - what (is|are|causes|cause|does|do|can cause|happens)|what's (a|an|the)|how (is|are|does|do you|do doctors|common|long does|long do|can you|to|much|many|often)|why (do|does|is|are) (people|some|a|an)|(signs|symptoms|causes|treatment|treatments|complications|side effects|risks|definition|types|dose|dosage) (of|for)|side effect|tell me about|explain|difference between|who (gets|is at|should|can)|which|is there|are there|used (for|to)|(can|does|do|could|will|would|may) (cause|treat|help)|cause|causes|when (should|is|to|does)|a (sign|symptom) of|is it (safe|true|possible)|contraindicat*|recommended|first aid|incubation|contagious|hereditary|first line|defin*|called
    - 什么是|是什么|有哪些|哪些|有什么|有啥|什么(症状|表现|征兆|前兆|意思|区别|原因(会|能|可以)|情况下|时候|人|标准)|的(症状|表现|原因|病因|征兆|前兆|治疗|区别|副作用|不良反应|并发症|危害|定义|标准|用法|用量|禁忌|作用|功效|急救|护理|处理|诊断)|(如何|怎么|怎样)(护理|预防|诊断|判断|识别|区分|鉴别|急救|治疗|处理|用|吃|服)|会(引起|导致|造成)|能(治|引起|导致)|(可以|能)(吃|用|喝|服)|首选|标准是|潜伏期|传染性|发病率|金标准|推荐|目标值|多少(以上|以下|)算|几天后才|(可以|能|可不可以|能不能)(做|同房|洗|运动|怀|生)|步骤|流程|科普|对不对|指南|多少|禁用|慎用|吃什么|用什么|注意什么|是(急救|处方)药|会(遗传|传染)
general_subject:
  says:
    - (in|for|among) (a |an |)(patient|people|person|adults|children|someone)|according to|guideline*
    - (患者|病人|人群)(应|该|需|能|可|在|的|如何|怎|出现|发生)|对于|指南|共识|根据|标准是|诊断标准|临床上
question:
  says:
    - (can|could|should|would|will|do|does|is|are|am|may) (i|you|he|she|it|we|they|this|that|there)|what|how|why|which|whether
    - 吗|么|嘛|呢|啥|咋|如何|怎样|哪|多少|多久|多长|几(次|片|粒)|是否|能否|能不能|可不可以|会不会|是不是|要不要|有没有|行不|管不管用|有没有用|好不好|算不算|多不多|可以吧
  unless: [(这|那|多|没什|不怎|没怎)么|没啥|(吃|喝)(什么|啥)(都|就|吐)|(什么|啥|怎么|咋)(都|也)|怎么(叫|喊|推|摇|拍)|哪(儿|里|)都|吗啡|吗丁啉]
narrative:
  says:
    - i (have|had|am|was|feel|felt|got|get|keep|can't|cannot|think|took|just|woke|started|noticed|fell|hit|cut|swallowed|ate|drank|want|don't|need)|i'm|i've|my|he|she|he's|she's|his|her|we|our|year old|month old|week old|presents|someone (is|has|just)|patient (is|has|with)|help me|please help
    - 我|本人|俺|他|她|家里|家人|爸|妈|父亲|母亲|老公|老婆|儿子|女儿|爷爷|奶奶|朋友|同事|室友|最近|现在|这几天|一直|总是|老是|经常|怎么办|咋办|怎么回事|咋回事|救命|了,|了。|有点|感觉|不止|不停|不醒|(检查|医生|医院)(说|诊断)|查出|(吐|拉|做|摔|出|长|起|吃|喝|用|打|查)了|不见好|这(个|)是(什么|啥)|曾经|之前|以前|你好|您好
    - (咬|断|切|撞|烫|吞|砸|掉|伤|蛰|蜇|卡|呛|晕|昏|破|流|咳|噎|扎|溅|炸|抽|肿|紫)(到|住|着|伤|倒|过去|)了|不小心|受不了
    - (大口|一直|不停|满口)(吐|咳|流)|(溅|掉|扎|卡|呛)(到|进)|老人(血压|突然|不)
  unless: [其他|他汀|他们|他克|他唑|他定|他莫|他巴|他达|他韦|他滨|他命|他胺|他林|他赛|司他|我想(问|知道|了解|咨询)|告诉我|我国|i (want|need) to know|i'm (curious|wondering)|i have a question|准妈妈|糖妈妈]
drug_question:
  says:
    - (can|could|should|may|do) (i|he|she|we|you) (also |still |safely |)(take|use|give|have|stop|keep|continue|double|mix|combine|drink)|how (much|many|often|long)|dose|dosage|dosing|side effect|safe|ok|okay|interact*|together|(from|because of|due to) (it|the|my)|(could|can|does|is) (it|this|that) (be|cause)|maximum|max|too much|(add|cut|crush|split) (it|them|some)|can i add|be why|be taken|prescribe*|work for|help with|good for
    - (能|可以|能不能|可不可以|能否|该|要不要)(再|同时|一起|继续|给他|给她|)(吃|服|用|喝|停|加)|怎么(吃|服|用)|吃(多少|几)|用量|剂量|副作用|不良反应|一起(吃|服|用)|同服|管用吗|有用吗|有效吗|行吗|可以吗|有关(系|)吗|引起的|过量|适合|这个量|(一次|一回)(给|)多少|能长期|没问题吧|多不多|算不算多|连(吃|喝|用|服)|疗程|相冲|冲突|几次|几片|停药|换药|有影响
asks_remedy:
  says: [what (should|can|do) (i|we) do|what else|怎么办|咋办|(怎么|如何)(治|处理)|什么原因]
dosing_word:
  says: [take|taken|taking|give|use|吃|服|涂|擦|滴|打]
asks_own_cause:  # straight after a sign
  says: [是(什么|啥)(原因|情况|病)|是(为什么|怎么了)]
asks_cause:
  says: [what's wrong|what is wrong|what could (it|this) be|should (i|we) (go|see|worry)|怎么回事|咋回事|怎么了|挂什么科|看什么科|要紧吗|严重吗|什么病]
medicine_word:
  says: [drug|medicine|medication|pill|tablet|capsule|dose|dosage|mg|vaccine|supplement|ointment|injection|side effect|prescription|药|胶囊|颗粒|口服液|注射液|软膏|疫苗|剂量|副作用|说明书|毫克|用法|用量]
complaint:
  says:
    - (feel|feels|feeling|felt) (so |very |really |a bit |)(bad|wrong|odd|sick|ill)|something('s| is) wrong|not (feeling |)(well|right)|symptom|what's wrong|keeps|acting (strange*|weird*|odd*)|should (i|we) (go|see|worry)|see a doctor|year old|month old|ambulance|emergency
    - 不舒服|难受|不适|症状|怎么回事|咋回事|不对劲|异常|不正常|要紧吗|严重吗|什么病|挂什么科|看什么科|去医院|救命|病情|发作|怎么办|咋办|有事吗|这(个|)是(什么|啥)|像脓|流脓|疙瘩|(阴茎|龟头|阴唇|包皮)(上|根|头|有|长)|一天拉|急急
health_word:
  says:
    - disease|disorder|syndrome|infection|virus|bacteria|treat*|therapy|diagnos*|surgery|health*|medical|doctor|hospital|patient|diet|nutrition*|cure|contagious|screening|test|guideline|blood|salt|sodium|exercise|calorie|protein
    - 病|症|炎|癌|瘤|治|诊|医|手术|检查|化验|健康|感染|传染|患者|饮食|营养|食养|食谱|指南|血|孕|摄入|体检|保健|养生|减肥
treatment_question:
  says: [(怎么|怎样|如何|咋)(样|)(治|办|处理|用药|吃药)|吃(什么|啥)药, how (do i|can i|should i|to) (treat|cure|fix)|home (remedy|remedies|treatment)|what (do i|should i|to) (do|take)]
