# What people ask about a medicine, and how a leaflet answers. Model-written.
#   role: `narrow`, a sentence with a cue answers it; `broad`, so does its section; `group`, whom it is about;
#         `form`, a dose form with its `routes`; `hint`, the shape of the answer
#   about: `drug` or `condition`, and both if left out   asks: patterns on the question, in lower case
#   cues: patterns on a source's sentence, lead-in or heading   sections: where the answer is, the likeliest first
# Where two entries match the same words of a question, the earlier one wins, so narrow ones come first.
# In `asks`, ~ stands for a few words of any kind.

- id: price
  name: {en: 'price, insurance or where to buy', zh: 价格、医保或购买渠道}
  role: narrow
  asks:
    en: 'price|prices|costs?|expensive|cheap\w*|afford\w*|copay|co-pay|coupons?|discounts?|insurance|medicare|medicaid|reimburs\w+|where ~(buy|get it|order|purchase)|in stock|shortage|sales|market share|patent|stock price|lawsuit'
    zh: '多少钱|价格|价钱|售价|贵不贵|贵吗|便宜|医保|报销|费用|几块钱|哪里?(能|可以|有)?(买|卖)|哪儿(能|有)?(买|卖)|网购|包邮|集采|销量|股价|专利|缺货|花多少'
  cues:
    en: '[$£€] ?\d|\d (dollars|pounds sterling|euros)'
    zh: '\d ?元(?!素)|医保[甲乙]类'
- id: provider
  name: {en: which hospital or doctor is best, zh: 哪家医院或哪位医生更好}
  role: narrow
  asks:
    en: '(best|top|good|which|nearest) (hospital|clinic|surgeon|pharmacy)|near me|book an appointment|opening hours'
    zh: '哪[家个些里]?(的)?(医院|专家|大夫|医生|药店)|什么医院|医院~(最好|比较好|哪家|排名)|专家号|哪[里儿]~(治|看)~好'
- id: history
  name: {en: who discovered it and when, zh: 发明或上市的历史}
  role: narrow
  asks:
    en: 'who (invented|discovered|developed)|when was ~(invented|discovered|developed)|named after|where (does|did|is) ~(come from|originat\w+)|pronounc\w+'
    zh: '谁发明|谁发现|哪年~(发明|发现|上市)|什么时候~(发明|上市)'
- id: brand_choice
  name: {en: which brand is better, zh: 哪个牌子更好}
  role: narrow
  asks:
    en: '(which|what|best) brand ~(best|better|buy)|as good as the (brand|generic)'
    zh: '(哪个|什么|哪家)(牌子|品牌|厂家)~好|进口~国产|国产~进口'
- id: missed_dose
  name: {en: a missed dose, zh: 漏用药}
  about: drug
  role: narrow
  sections: [patient_information, dosage]
  asks:
    en: '(forg[eo]t\w*|miss(ed|es|ing)?|skipped) ~(doses?|pills?|tablets?|capsules?|shots?|injections?|to take|to use|to give)|forgot(ten)? (my|his|her|the|one|it|last|this|yesterday)|missed (my|one|a|it|last|yesterday)|double up|catch up|(slept|sleep) (through|past|in)|overslept|now or (wait|skip|leave)|(hours?|days?) late|late (with|taking)|(didn''t|did not|haven''t|never) (take|taken) (my|it|the)|skip (it|that|this)'
    zh: '漏[服吃打用掉了]|忘[了记]?了?(吃|服|打|用|喝|涂|滴)|补[服吃打上]|少吃了一[次顿]|没按时|[晚迟]了.{0,5}[吃服]|睡过[头了]|没来得及[吃服]'
  cues:
    en: 'miss(ed|es)? (a |one |the |your |an? \w+ )?(dose|tablet|injection)|forg[eo]t|dose (of \w+ )?is (missed|not taken)|as soon as (you|they) remember|double (the |a |your |their )?(next )?dose|(2|two) doses at'
    zh: '漏[服用打掉]|忘记|遗漏|补[服用]|错过|双倍'
- id: overdose
  name: {en: overdose, zh: 药物过量}
  about: drug
  role: narrow
  sections: [overdose, warnings, boxed_warning]
  asks:
    en: 'overdos\w+|over-?do(ing|es)?|double (dose|does)|(multiple|extra) doses|too (much|many)|toxic(ity)?|poison\w*|antidote|revers(e|es|al)|undo(es)?|counteract\w*|cancels? out|build(s|ing)? up'
    zh: '过量|[吃用喝打]多了|中毒|解毒|解救|超量|蓄积|拮抗剂'
  cues:
    en: '(?<!opioid )overdos|(symptoms|signs) of (\w+ )?toxicity|poison|more than (directed|the recommended|\d)|too (much|many)|antidote|revers(e|al)|intoxication'
    zh: '过量|中毒|解毒|解救|超量|大剂量|拮抗|毒性'
- id: split_or_crush
  name: {en: 'splitting, crushing or chewing', zh: 掰开、压碎或咀嚼}
  about: drug
  role: narrow
  sections: [dosage, patient_information]
  asks:
    en: 'crush\w*|chew(ed|ing)?|split\w*|grind up|mash\w*|pulveri[sz]\w+|tip ~(powder|contents|beads)|(cut|break|snap|chop)\w* ~(half|two|them|it|tablets?|pills?)|halve|open\w* ~capsules?|sprinkl\w+|swallow\w*|grind'
    zh: '掰|嚼(?!片)|[碾压研磨捣弄]碎|[碾磨研]成|切开|切成|切[一两]?半|分成两|拆开|打开胶囊|胶囊~(打开|倒出)|整[片粒颗]|吞不下|咽不下'
  cues:
    en: 'crush|chew|split|swallow|under the tongue|(not|never) (\w+,? ){0,4}(broken|break)|broken (in|along|tablet)|break (the |a )?(tablet|capsule|pill)|score line|sprinkl|open(ed)? (the )?capsule|divided?\b.{0,20}tablet'
    zh: '掰|嚼|[碾压研]碎|整[片粒]|吞服|分割|打开胶囊'
- id: with_food
  name: {en: taking it with or without food, zh: 饭前还是饭后用药}
  about: drug
  role: narrow
  sections: [dosage, patient_information]
  asks:
    en: '(with|without|before|after) (or \w+ )?(a |my |the )?(food|meals?|eating|breakfast|dinner|lunch|supper)|(empty|full) stomach|(need|have|wait) to eat|eaten|eat (first|something|beforehand|right (after|before))|(with|around|at) meal ?times?|(with|after) a snack|while fasting|(before|after|until) (i|you) (can )?eat|skip\w* (a )?(meal|lunch|breakfast|dinner)'
    zh: '[饭餐][前后中时]|空腹(?!血糖)|空着?肚|随餐|吃完饭|吃饭[前后时的]|[跟和与离]吃?饭|没吃饭|不吃饭|吃东西'
  cues:
    en: 'food|meals?\b|empty stomach|breakfast|fasting|eating'
    zh: '[饭餐][前后中时间]|空腹|随餐|进[食餐]|食物|[早晚]餐|用餐|与餐'
- id: time_of_day
  name: {en: when to take it, zh: 用药时间}
  about: drug
  role: narrow
  sections: [dosage, patient_information]
  asks:
    en: 'time of (the )?day|(best|what|right) time|morning or|or (in the )?(morning|evening)|(take|taken|taking) ~(at night|in the morning|at bedtime|before bed|in the evening)|when (in the day |exactly )?(should|do|does|to|is it best to|can) ~(take|use|give(?! up)|taken|chew|apply)|(morning|night|bedtime|daytime) ~or ~(morning|night|bedtime|evening)|how (long|soon|far|early) (before|ahead|in advance)(?! (an? |my |the )?(surgery|operation|procedure|dent))'
    zh: '(什么|啥)(时候|时间)(吃|服|用|打|给|喝|涂|抹)|(早上|白天)~(晚上|夜里)|(晚上|夜里)~(早上|白天)|[早晚][上晨](吃|服|用)|睡前|(几点|哪个(点|时[间候段]))~[吃服用]|提前多'
  cues:
    en: 'time of (the )?day|morning|evening|bedtime|at night|same time|(hours?|minutes) (\w+ )?(before|after|prior)|(before|after|following|with) (a |the |each )?(same )?(meal|breakfast|eating)'
    zh: '[早清]晨|晨[起服]|早[上餐晚]|晚[上间餐]|睡前|临睡|[饭餐][前后中时]|空腹|同一时间|任[何意]时间|前\d+(分钟|小时)|前即刻'
- id: alcohol
  name: {en: alcohol, zh: 饮酒}
  role: narrow
  sections: [warnings, interactions, patient_information, self_care]
  asks:
    en: 'alcohol\w*|beers?|wine|booze|liquor|whiske?y|vodka|cocktails?|glass of (red|white|bubbly)|pints?|tipple|nightcap|(have|having) a (few )?drinks?|(can|could|may) (i|you) (still )?drink(?= (on|while|with|when|if|after)|\W*$)|many drinks|drinking(?= (on|while|with))'
    zh: '[喝饮戒忌]点?酒|[啤白红黄米]酒|酒精|喝~酒|酒后|喝两杯'
  cues:
    en: 'alcohol|ethanol|\bdrinks\b|one drink'
    zh: '酒(?!石)|乙醇|双硫仑'
- id: driving
  name: {en: driving, zh: 驾驶}
  about: drug
  role: narrow
  sections: [warnings, patient_information]
  asks:
    en: '(?<!sex )driv(e|ing)|machinery|forklift|behind the wheel'
    zh: '开车|驾驶|驾车|司机|高空|操作机|骑车|开[货卡出]|跑长途'
  cues:
    en: 'driv(e|ing)|machin|motor vehicle|mental alertness'
    zh: '驾[驶车]|开车|高空|操[作纵].{0,4}机|机械操作'
- id: sunlight
  name: {en: sunlight, zh: 日晒}
  about: drug
  role: narrow
  sections: [warnings, patient_information, adverse_reactions]
  asks:
    en: 'sun|sunlight|sunburn\w*|sunbath\w+|tanning|beach|photosensitiv\w+'
    zh: '晒|阳光|紫外线|光敏|日光'
  cues:
    en: '\bsun|photosensitiv|phototox|ultraviolet|tanning|\buv\b'
    zh: '晒|阳光|紫外线|光敏|日光|光毒|光照'
- id: after_opening
  name: {en: how long it keeps once opened or mixed, zh: 开封或配制后能放多久}
  about: drug
  role: narrow
  sections: [storage, dosage, warnings]
  asks:
    en: '(after|once) ~(open(ed|ing)?|mix(ed|es|ing)|reconstitut\w+|made up)|(keep|good|last)s? ~(open(ed|ing)|mixed)|(made[- ]up|reconstituted|opened|diluted|mixed) ~(good for|keep|last|stable)|throw (it )?(away|out)|discard'
    zh: '开[封瓶启盖]|拆封|打开[以之]?后|配[好制完][以之]?后|启用后'
  cues:
    en: 'discard|throw away|unused|after (first )?(opening|reconstitution|mixing|dilution)|once opened|use(d)? within'
    zh: '开[封瓶启盖]|启[用封]|打开后|首次使用后|配[制好].{0,12}(小时|内)|丢弃|现配'
- id: disposal
  name: {en: disposal, zh: 如何丢弃}
  about: drug
  role: narrow
  sections: [patient_information, storage, warnings]
  asks:
    en: 'dispos(e|al|ing)|left ?over|(do with|rid of|throw|bin|toss|recycle) ~(used|unused|old|empty|spare)'
    zh: '怎么扔|丢弃|扔[掉了哪]'
  cues:
    en: 'dispos|discard|throw away|sharps|take-back|flush.{0,30}toilet'
    zh: '丢弃|废弃|弃去|回收'
- id: storage
  name: {en: storage, zh: 保存方法}
  about: drug
  role: narrow
  sections: [storage]
  asks:
    en: 'stor(e|ed|ing|age)|fridge|refrigerat\w+|freez\w+|frozen?|room temperature|(fly|flying|travel\w*) ~with|(left|leave) ~(out|car)|(where|how) (do|should|to|is|are|can|must) ~(keep|kept)'
    zh: '保存|存放|储存|贮[藏存]|冰箱|冷[藏冻]|常温|室温|避光|冻[住了过]|放哪|怎么放'
  cues:
    en: 'stor(e|ed|age)\b|refrigerat|freez|frozen|room temperature|protect from'
    zh: '保存|存放|储存|贮[藏存]|冰箱|冷[藏冻处]|[遮避]光|密[封闭]|阴凉'
- id: expiry
  name: {en: shelf life, zh: 有效期}
  about: drug
  role: narrow
  sections: [storage, packaging]
  asks:
    en: 'expir\w+|shelf life|out of date|go bad|stays? good'
    zh: '有效期|保质期|过期'
  cues:
    en: 'expir|shelf life'
    zh: '有效期|保质期|过期|^\d+ ?个月'
- id: conception
  name: {en: contraception and planning a pregnancy, zh: 避孕与备孕}
  about: drug
  role: narrow
  sections: [pregnancy, warnings, contraindications]
  asks:
    en: '(try\w*|plan\w*|want\w*) ~(baby|conceive|get pregnant)|fertility|sperm|father a child|(need|use) (birth control|contraception)'
    zh: '备孕|要(孩子|小孩|宝宝|二胎)|(准备|打算|计划|想|才能|才可以)怀孕|避孕(?!药)|生育|精子'
  cues:
    en: 'contracepti|fertility|sperm|childbearing|reproductive potential|(become|becoming|get) pregnant|birth control'
    zh: '避孕|生育|育龄|精[子液]|受孕|(计划|准备|打算|避免|不[得能宜])(怀孕|妊娠)'
- id: breastfeeding
  name: {en: breastfeeding, zh: 哺乳期}
  about: drug
  role: narrow
  sections: [pregnancy, special_populations, contraindications, warnings]
  asks:
    en: 'breast[- ]?(feed\w*|fed|milk)|nursing(?! home)|nurse (a|my|her|the|their) \w+|lactat\w+|pump and dump'
    zh: '哺乳期?|喂奶|母乳|奶水|乳汁|断奶'
  cues:
    en: 'breast[- ]?(feed|fed|milk)|nursing|lactation|human milk'
    zh: '[哺授]乳|乳汁|母乳|乳母'
- id: pregnancy
  name: {en: pregnancy, zh: 孕期}
  about: drug
  role: narrow
  sections: [pregnancy, contraindications, boxed_warning, warnings]
  asks:
    en: 'pregnan\w+|trimester|unborn|fetus|birth defects?|expecting|weeks along'
    zh: '怀孕|孕妇|孕[期早中晚\d]|妊娠(?!期?(糖尿|高血))|胎儿|致畸|怀着|怀上了|有身孕'
  cues:
    en: 'pregnan|trimester|unborn|fetal|fetus|birth defect|teratogen'
    zh: '孕妇|妊娠|怀孕|胎儿|致畸|孕期'
- id: no_effect
  name: {en: what to do if it does not help, zh: 无效时怎么办}
  about: drug
  role: broad
  sections: [warnings, dosage]
  asks:
    en: '(not|n''t|no) (\w+ )?(work(ing)?|help(ing)?|better|improv\w+|relief|going away)|give up|(call|see|ask) (a|the|my) doctor'
    zh: '不见[效好]|不管用|没(有)?(效果?|用|好转|缓解)|无效|不好转|不缓解|不退|[上去]医院|看医生'
  cues:
    en: 'ask a doctor if|(gets?|getting) worse|lasts? (for )?more than|not (improve|relieved|get better)|no (relief|improvement|response)|persist'
    zh: '[未不无]见?能?(缓解|好转|改善|效|消失|变化)|就医|就诊|咨询医'
- id: course
  name: {en: how long to use it, zh: 疗程}
  about: drug
  role: narrow
  sections: [dosage, warnings]
  asks:
    en: 'how (long|many (days|weeks|months)) (can|should|do|must|will|may|to|is it (safe|ok)) ~(take|taken|taking|use|used|using|stay on|be on|give|continue|apply)(?! (to|effect|for it))|how long (i take|on|to be on)|days in a row|(course|length|duration) of (\w+ )?(treatment|therapy)|treatment (duration|length)|duration(?! of (action|effect))|how many days|for life|forever|indefinitely'
    zh: '疗程|连[着续]?[吃喝用服涂抹打贴滴]|(?<![隔完了])(吃|喝|用|服|涂|抹|打|贴|滴)(上|个)?(多久|多长时间|几天|多少天|几周|几个(月|星期|礼拜))(?![能才会就以后见起有还不没]|.{0,5}效)|最[长多]~(几天|多少天|多久|几周|几个(月|星期|礼拜))|一直吃|终[身生]'
  cues:
    en: '(for|than|to|exceed|of|within|least|beyond) (\d+|one|two|three|four|five|six|seven|ten)[ -]?((to|-) ?\d+ )?(consecutive )?(days|weeks?|months)|duration of (treatment|therapy|use)|short[- ]term|shortest duration|for life|\d+[- ]day course'
    zh: '疗程|(连[续用服]|持续|超过|[服使应]用|治疗|用药).{0,8}[\d一二两三四五六七十]+ ?个?(天|日|周|月|星期)(?![\d一二三]次)|长期(服|使|应)用|终[身生]'
- id: stopping
  name: {en: stopping it, zh: 停药}
  about: drug
  role: narrow
  sections: [warnings, dosage, patient_information, boxed_warning]
  asks:
    en: 'stop(ping|ped)?(?! ((the|a|an|my|your) )?(pain|itch|cough|bleed|\w+ attack|(\w+ ){1,2}(from )?(working|getting)))|paus(e|ed|ing)|interrupt\w*|(run|running|ran) out of|(leave|skip|save) the rest|quit(ting)?(?! smoking)|(come|coming|get|getting|go|going|wean\w*) off|cold turkey|still need(?! an?\b)|(drop|ditch|give up) (the|my) ~(pills?|tablets?|medic\w+)|taper\w*|discontinu\w+|withdrawals?|(lower|reduce|decrease) (my|your|the) dos\w+|finish(?! (during|in bed|sex))'
    zh: '停药|停[用掉了服]|说停就停|[能以该就然再要]停|不吃了|不吃会|不[吃用]行|断药|戒断|撤药|减停'
  cues:
    en: 'abrupt|sudden(ly)? (stop|discontinu)|(stop|discontinu)\w* .{0,30}suddenly|taper|withdrawal (symptom|syndrome|reaction)|gradual(ly)? (reduc|decreas|withdr|discontinu)|(reduc|decreas|withdr|discontinu)\w* .{0,30}gradual|(reduced|decreased) by no more|(not|never) (stop|discontinue)|(premature|sudden) discontinuation|discontinuation (syndrome|symptoms|of \w+ increases)|feel better|full course|(if|when|after) you stop|(upon|when|after) discontinu|(interrupt|discontinu|withh[eo]ld|stop)\w* .{0,60}(prior to|before) .{0,20}(surgery|procedure)'
    zh: '(突然|骤然?|自行|随意|擅自)[停撤中]|撤药|逐[渐步]减|缓慢[停减]|戒断|反跳|停[药用](时|后|前|综合|反应|\d)|不[宜可得能要应].{0,3}(停|中断)'
- id: onset
  name: {en: how soon it works, zh: 多久起效}
  about: drug
  role: narrow
  sections: [pharmacology, dosage, patient_information]
  asks:
    en: 'kicks? in|how long (until|till|before)(?! (sex|bed|surgery|a meal|breakfast|eating|travel\w*|i can|you can))|how (long|soon|fast|quickly|many \w+) ~(to work|work|working|works|takes? [ae]ffect|effective|affect|lower|reduce|help|see (results|a difference|improvement)|feel better|notice)|onset|start\w* (to )?(work|help)\w*|(days|weeks) (until|till|before) ~(works?|helps?|does|effect|feel)|(full|peak) effect'
    zh: '起效|(多久|多长时间|几天|几周|多少天|几个\w{1,2})~(见效|有效|效果|起作用|管用|生效|看得?[出到见])|达峰'
  cues:
    en: 'onset|(effect|response|relief|improvement|benefit|reduction|action)s?\b.{0,80}(within|after|in) (\w+ ){0,3}(minutes|hours?|days|weeks?)|as early as|(days|weeks).{0,40}(full|maxim\w+) (effect|benefit)|(may|can) take .{0,25}(hours|days|weeks|months)|(starts?|begins?) (to work|working)|peak (plasma|effect|concentration)'
    zh: '起效|[见显生奏]效|起作用|(发挥|达到?|出现|产生).{0,6}(药效|疗效|作用|效果)|达峰|达高峰|[\d数几][周天日月].{0,8}才[会能]'
- id: lasting
  name: {en: how long it lasts in the body, zh: 药效持续时间}
  about: drug
  role: narrow
  sections: [pharmacology]
  asks:
    en: 'half[- ]?life|how long ~(last|lasts|stay in|stays in|remains? in)|(clear|pass|show (up )?(in|on)) ~(drug (screen|test)|urine test)|metaboli[sz]\w+|excreted|eliminated|(in|out of|leave) (my|your|the) (system|body)|wears? off|good for how long|duration of (action|effect)'
    zh: '半衰期|(管|维持|持续)(多久|多长|几个?小时)|(代谢|排)(完|掉|干净|出)'
  cues:
    en: 'half-li[fv]e|(is|are) (\w+ )?(metaboli[sz]ed|excreted|eliminated)|duration of (action|effect)|(effects?|action).{0,40}(lasts?|persists?)|lasts? (for |up to |about )*\d+ (to \d+ )?hours'
    zh: '半衰期|(维持|持续).{0,8}小时|t1/2'
- id: dependence
  name: {en: dependence, zh: 依赖性}
  about: drug
  role: narrow
  sections: [warnings, boxed_warning]
  asks:
    en: 'addict\w*|habit[- ]forming|hooked|dependen(t|ce|cy)|controlled substance|narcotic'
    zh: '[上成]瘾|依赖|离不开|耐受性'
  cues:
    en: 'addict|habit[- ]forming|dependence|abuse|controlled substance|schedule (i|v)'
    zh: '成瘾|依赖|滥用|耐受性'
- id: long_term
  name: {en: long-term use, zh: 长期用药}
  about: drug
  role: broad
  sections: [warnings, adverse_reactions]
  asks:
    en: 'long[- ]term|for years|prolonged'
    zh: '长期|常年|天天[吃用喝贴涂抹]|老[往是]?~[擦抹涂]|[吃用]久了|长时间[吃用服]'
  cues:
    en: 'long[- ]term|prolonged|chronic (use|therapy|administration)|longer than'
    zh: '长期|久[用服]|长时间'
- id: monitoring
  name: {en: tests and monitoring, zh: 用药监测}
  about: drug
  role: narrow
  sections: [warnings, dosage, boxed_warning]
  asks:
    en: 'monitor\w*|blood (tests?|work|draws?)|(what|which|any) (tests?|labs?)|check-?ups?|re-?(check|test)\w*|(get|be|have) ~(checked|tested)'
    zh: '监测|复查|(多久|多长时间|几[天周个]月?)~[查验]一?[次回]|抽血|验血|化验|定期[查检]|[要需]~(查|检查)[些点]?(什么|哪些|啥|哪几)'
  cues:
    en: 'monitor|periodic|\btests?\b|testing|measure|check|assess|obtain|screen|determin'
    zh: '监测|检[查测]|复查|定期|测定|随访'
- id: maximum
  name: {en: the maximum dose, zh: 最大剂量}
  about: drug
  role: broad
  sections: [dosage, warnings]
  asks:
    en: 'max(imum|imal)?( daily)?( dos(e|age))?|the most(?! (common|frequent|serious|likely))|(upper|daily|safe) (limit|cap)|(can|may) i take two|ceiling|highest|at most|up to how|how high|have another|take another|a second(?! opinion)|twice in (one|a|the same)|(go|going) (above|beyond|over|past)|the limit'
    zh: '最[大高](剂|用)?量?|最多|上限|极量|限量|不能?超过|封顶|顶多'
  cues:
    en: 'maxim(um|al)|exceed|(not|no|never) (\w+ ){0,2}more than|up to \d|(beyond|above|greater than) \d+ ?mg|more than [\d,]+ ?(mg|tablets|cap|doses)|\bmax\b'
    zh: '最[大高多]|极量|超过|上限|限量|可[增加]至'
- id: starting_dose
  name: {en: the starting dose, zh: 起始剂量}
  about: drug
  role: broad
  sections: [dosage]
  asks:
    en: '(starting|initial|loading|first|lowest|minimum) (dos\w+|does)|(begin|start) (with|at|on|them)|initiat\w+'
    zh: '起始|初始|首剂|首次|起步|负荷|刚?开始~(多少|多大|剂量)'
  cues:
    en: '(start|initia|begin|loading|first)\w*.{0,90}\d ?(mg|mcg|g|units)|\d ?(mg|mcg).{0,50}(initial|first|start)'
    zh: '(起始|初始|首[剂次日]|开始|负荷|初[次量]).{0,30}\d'
- id: frequency
  name: {en: how often to use it, zh: 用药间隔}
  about: drug
  role: broad
  sections: [dosage]
  asks:
    en: 'how (often|frequently|far apart|many times)|(once|twice|times) (a|per) (day|week)|between (doses|\w+ (tablets|capsules|pills|doses))|(hours|long) ~between|hours apart|interval|frequency|every how|space|how (long|soon) ~(next|another|again|second|repeat)'
    zh: '几[次遍回顿]|多少次|间隔|隔[多几]|多久~一[次回]|频[次率]|(多久|几分钟|几个?小时)~再[吃服用含喝]|几个?(小时|钟头)~一[次回]'
  cues:
    en: 'every (\d|other|two|three|four|six|eight|twelve)|(once|twice|times) (a |per |every )?(day|daily|week)|hours apart|separated by|interval|repeat|\bq\d+h|[bt]\.?i\.?d\b'
    zh: '[一每][日天周晚月].{0,8}[\d一二两三四]次|每隔?[\d~\-至]+ ?(小时|分钟|h)|间隔|分[\d~\-二两三]+次|重复|顿服'
- id: dose
  name: {en: the dose, zh: 用法用量}
  about: drug
  role: broad
  sections: [dosage, children, elderly, special_populations]
  asks:
    en: 'dos(e|es|age|ages|ing)|how (much|many)(?! (days|weeks|hours|months|water|weight))|regimen|mg/kg|titrat\w+'
    zh: '用法用量|给药方案|剂量|用量|药量|(吃|喝|用|服|给|打|喂|滴|次|天|回|日)~多少(?!天|水|度|钱)|几[片粒颗袋包支滴丸贴喷]|多少(mg|ml|毫[克升]|克|片|粒|单位)|多大量|[加减]量'
  cues:
    en: '\d ?(mg|mcg|g|grams?|ml|units?|tablets?|caplets?|capsules?|teaspoon\w*|drops?|sprays?|softgels?|puffs?)\b|(one|two) (tablet|capsule|caplet)'
    zh: '[\d一二两三半] ?(mg|g|μg|ug|ml|毫[克升]|微?克|片|粒|袋|包|支|滴|丸|枚|贴|万?单位|万?u|iu|剂量单位)|适量'
- id: preparation
  name: {en: how to mix or dilute it, zh: 配制方法}
  about: drug
  role: narrow
  sections: [dosage, warnings]
  asks:
    en: 'dilut\w+|reconstitut\w+|dissolve|how much water|diluent|what ~mix ~(with|in|into)|(mix|mixed|stir|stirred) ~into'
    zh: '[兑冲泡]~水|多少水|水[冲兑泡化]|稀释|溶[解媒剂]|配[制液置]|怎么[冲配]'
  cues:
    en: 'dilu[te]|reconstitut|dissolv|\bmix|water'
    zh: '稀释|溶[解于媒剂入]|配[制置]|[开温清]水|冲服|加入|倒入|注射用水|葡萄糖注射液|氯化钠注射液'
- id: infusion_rate
  name: {en: the rate of injection, zh: 给药速度}
  about: drug
  role: narrow
  sections: [dosage, warnings]
  asks:
    en: '(infusion|injection) (rate|time)|over how (long|many)|how (fast|slowly) ~(infus|push|inject|giv)\w*'
    zh: '滴速|速[度率]|[滴输推]注?(时间|多久|多快|多长)'
  cues:
    en: 'over (\w+ ){0,4}(minutes|hours?)|infusion rate|/min|per minute'
    zh: '滴速|速[度率]|[滴输推]注时间|缓慢|每分钟|/分|/min|分钟'
- id: injection_site
  name: {en: where to inject it, zh: 注射部位}
  about: drug
  role: narrow
  sections: [dosage, patient_information]
  asks:
    en: 'where ~(inject\w*|shots?|jabs?|needles?)|where on (the|my) body|injection sites?(?! (pain|reaction))'
    zh: '(打|扎|注射)在?~哪|注射部位'
  cues:
    en: 'thigh|abdomen|upper arm|buttock|deltoid'
    zh: '大腿|上臂|腹[部壁]|臀|三角肌'
- id: how_to_use
  name: {en: how to use it, zh: 用法}
  about: drug
  role: broad
  sections: [dosage, patient_information]
  asks:
    en: 'how (do|should|to|is|are|can|does|often do) ~(take|taken|use|used|apply|applied|give|given|administer\w*|inject\w*)|directions|instructions|(right|best|proper|correct) way'
    zh: '(怎么|怎样|如何|咋)样?(吃|服用?|使?用|涂|抹|喝|打|贴|滴|塞|给|擦|喷)|用法|[吃服]法|(服用|使用)方法'
  cues:
    en: '\b(take|apply|administer|inject|swallow|insert|place|instill)\b|orally|once daily'
    zh: '口服|外用|涂|含服|吞服|冲服|注射|滴[入眼耳注]|塞|贴|一次|每次'
- id: mechanism
  name: {en: how it works, zh: 作用机制}
  about: drug
  role: narrow
  sections: [pharmacology, description, indications]
  asks:
    en: 'how (does|do) ~(work|act)|how \w+ works?|mechanism( of action)?|(mode|the action) of( action)?'
    zh: '机[制理]|原理|药理|怎么起作用'
  cues:
    en: 'mechanism of|works? by|acts? (by|on|as)|is an? .{0,60}(inhibitor|agonist|blocker|blocking)|\binhibits\b|\bblocks\b|\bbinds\b'
    zh: '机[制理]|通过.{0,30}(抑制|阻断|作用)|[为是属系].{0,16}(抑制|拮抗|激动|阻滞)[剂药]|药理作用'
- id: drug_class
  name: {en: what kind of medicine it is, zh: 药物类别}
  about: drug
  role: narrow
  sections: [indications, description, ingredients]
  asks:
    en: '(kind|type|class|sort|family) of (a )?(drug|medicine|medication|antibiotic|pill)|drug class|(what|the) class|classified'
    zh: '[哪什][一么]?类|属于|是(不是)?(激素|抗生素|消炎药)'
  cues:
    en: '\b(is|are) an? |belongs? to|class of|purpose'
    zh: '本品[为是属系]|属于|类药'
- id: ingredients
  name: {en: the ingredients, zh: 成分}
  about: drug
  role: narrow
  sections: [ingredients, description]
  asks:
    en: 'in[gc]redi[ae]n\w+|what(''?s| is|( \w+)? are) in|made (of|from|with)|contain(s|ing)?|excipients?|(gluten|lactose|sugar|dye)[- ]free'
    zh: '成[分份]|辅料|配方|组成|含有?(什么|哪些|啥)|含不含|里面?有(什么|啥|没有)'
  cues:
    en: '(active|inactive) ingredients?|ingredients? (are|is|in)|each .{0,60}contains|contains? (\w+ ){0,2}\d|excipients'
    zh: '^成[分份]|成[分份][为是:]|辅料[为:]|组[分成][为:]|每[片粒袋支瓶丸贴克毫1].{0,3}含|本品含|\dmg/\D{2,8}\d'
- id: appearance
  name: {en: what it looks like, zh: 性状}
  about: drug
  role: narrow
  sections: [description, strength, packaging]
  asks:
    en: 'what ~looks? like|(what|the) (colou?r|shape)(?! of (my|the) (urine|pee|stool|poo|skin))(?! (is|will|does|should) my)|identify|imprint|markings?'
    zh: '长什么样|性状|(药片?|胶囊)是?~(什么|啥)颜色'
  cues:
    en: '(white|yellow|pink|blue|orange|green|brown|peach|round|oval)\b.{0,60}(tablet|capsule)|(tablet|capsule)s?.{0,40}(white|yellow|pink|blue|round|oval)|deboss|imprint'
    zh: '本品为.{0,12}色|内容物'
- id: strength
  name: {en: the strengths it comes in, zh: 规格}
  about: drug
  role: narrow
  sections: [strength, packaging, ingredients]
  asks:
    en: '(what|which|available) (strengths?|sizes|forms)|(mgs?|doses?|dosages?|strengths?) (are |is )?available|comes? in|how (much|many) ~(is|are) in (each|one|a)|(lowest|smallest) (strength|tablet)'
    zh: '规格|[一每][片粒袋支](是|含|有)?(多少|几)(毫克|mg|克)|含量'
  cues:
    en: '(available|supplied) (as|in|for)|each .{0,30}contains|in each'
    zh: '规格|g/[片粒袋支瓶]|每[片粒袋支]含'
- id: maker
  name: {en: the maker or approval number, zh: 生产企业或批准文号}
  about: drug
  role: narrow
  sections: [approval]
  asks:
    en: 'who (makes|manufactures|produces|sells)|manufactur\w+|(what|which) company'
    zh: '厂家|哪[个家]~(生产|产的)|生产(企业|商)|批准文号|国药准字'
  cues:
    en: 'manufactured (by|for)|distributed by|authorisation holder'
    zh: '生产企业|企业名称|有限公司|国药准字'
- id: comparison
  name: {en: how they compare, zh: 两者的比较}
  role: narrow
  asks:
    en: '(better|stronger|safer|worse|more effective) than|which (one )?(is|works) (better|stronger|safer|best)|difference|differs? from|tell ~apart|versus|vs|equivalent (to|of)|the same as|compared? (to|with)'
    zh: '哪[个种](?!点|时)~(好|强|安全|有效)|区[别分]|鉴别|差别|有什么不同|一样吗|相比'
  cues:
    en: 'compared (to|with)|differ(s|ence)|unlike|versus|equivalent|(more|less|better) \w* ?than|whereas|as (well|effective) as|in contrast'
    zh: '相比|[优高低强]于|区别|不同于|相当于|鉴别|差异'
  sections: [differential]
- id: interactions
  name: {en: use with other medicines, zh: 药物相互作用}
  about: drug
  role: broad
  sections: [interactions, warnings, contraindications]
  asks:
    en: 'interact\w*|together|mix(ing)?|combin\w+|at the same time|along ?(with|side)|(take|taken|taking|use|used) ~with(?! (water|food|meal))|interfere\w*|clash|co-?administ\w+|concomitant\w*|(drugs?|medicines?|medications?|meds|foods?) ~(avoid|not)'
    zh: '相互作用|一[起块]儿?[吃用服喝]?|同时[吃用服]|[同合联][服用]|冲突|相冲|配伍|搭配|混[着合]'
  cues:
    en: 'concomitant|co-?administ|interact|concurrent|combination|together|if you are (now )?taking|(used?|taken?|given) with'
    zh: '[合同联并]用|同服|同时[服使应]|相互作用|联合|配伍|忌[食烟辛]'
- id: foods_to_avoid
  name: {en: foods to avoid, zh: 饮食禁忌}
  about: drug
  role: narrow
  sections: [warnings, interactions, patient_information]
  asks:
    en: '(what|which|any) (foods?|drinks) ~(avoid|off limits|not|can''t|away from)'
    zh: '忌[口嘴]|不能吃(什么|啥|哪些)(东西|食物)'
  cues:
    en: '\bfoods\b|\bdiet|beverage|grapefruit'
    zh: '忌.{0,4}[食烟酒辛]|饮食|食物|[葡西]萄?柚'
- id: contraindications
  name: {en: who must not use it, zh: 禁忌}
  about: drug
  role: broad
  sections: [contraindications, boxed_warning, warnings]
  asks:
    en: 'contraindicat\w+|who (should|can|must)(n''t|''t| not|not)|not (be )?(take|taken|use|used) (if|by|in)|(safe|ok|okay|suitable|allowed) (for|in|with|if)|bad idea|off limits|steer clear|can ~(with|who has|who have) ~(take|use|have)|(take|use) ~if (i|you|he|she) (have|has|had)|ruled? out'
    zh: '禁忌症?|禁用|(哪些|什么|啥)(人群?|情况|患者|病人)~不[能宜可适]|不能[吃用]|(患者|病人|的人)~(能|可以)(不能)?(吃|用|服)'
  cues:
    en: 'contraindicated|(do not (use|take)|should not (be )?(use|take|give)|must not)(?!\w* (\w+ ){0,2}(more than|exceed))|not recommended|ask a doctor before'
    zh: '禁[用忌服止]|忌[用服]|不[宜得应]|慎[用服]|不推荐|不适[用宜]'
- id: common_effects
  name: {en: common side effects, zh: 常见不良反应}
  about: drug
  role: hint
  sections: [adverse_reactions]
  asks:
    en: '(?=.*(side[- ]?effects?|reactions?|adverse))(?=.*(common|usual|frequent|typical|main))^'
    zh: '(?=.*(副作用|不良反应|副反应))(?=.*(常见|主要|多见))^'
  cues:
    en: 'most (common|frequent)|common(ly)?\b'
    zh: '常见|多见|主要'
- id: side_effects
  name: {en: side effects, zh: 不良反应}
  about: drug
  role: broad
  sections: [adverse_reactions, warnings, boxed_warning, patient_information]
  asks:
    en: 'side[- ]?[ea]ffects?|adverse( \w+)?|reactions?|caus(e|es|ed|ing)|makes? (me|you|my|your|him|her|people|them)|(down|due|related) to|to blame|(from|is it|is that|is this) the (drug|tablets?|pills?|medicine|medication)|making (me|my)|(?<!doctor )(?<!doc )(?<!gp )giv(e|es|ing) (me|you|them)|how (will|would|might) i feel|(that|this|it) normal|is ~normal(?= (with|on|after|when|while)|\W*$)|normal (with|on|after|to)|be why|since (i )?(start\w+|taking|going on)|(bad|hard) (for|on)|affect\w*|lead to|harm\w*|damage|hurt|downsides?|rough on|(known|common) (thing|issue|problem)|connected|coincidence|be behind'
    zh: '副作用|不良反应|副反应|(什么|啥|哪些)(不舒服|不适)?的?反应|(什么|啥|哪些)(不舒服|不适)|[跟和与](这个?)?药有关|会不会|会~吗|引起|导致|造成|正常[吗么不]|是不是~(药|吃|的事)|[吃用喝打涂抹][了完]~[后就]|伤(?=[肝肾胃身])|出(什么|啥|哪些)(问题|毛病|状况)|危害|坏处|害处|影响|有关系?'
  cues:
    en: '(most )?(common|frequent)\w* (\w+ ){0,3}(adverse|side effect)|side effects|adverse (reactions|effects|events).{0,60}(include|are|were)|may (cause|occur)|can cause|(has|have) (been reported|occurred)'
    zh: '常见|可见|偶[见有尔]|少见|罕见|可能?(出现|引起|发生|导致|有|致)|不良反应'
- id: warnings
  name: {en: warnings, zh: 注意事项}
  about: drug
  role: broad
  sections: [boxed_warning, warnings, contraindications]
  asks:
    en: 'warnings?|precautions?|(black )?box(ed)?|watch (out )?for|careful|(should|need to) (i )?know|dangers?|dangerous|risks?|is ~safe'
    zh: '注意(事项|什么|啥|些|哪些|的)|警告|黑框|风险|危险|安全[吗不么]|讲究'
  cues:
    en: 'warning|risk of|do not|avoid|serious|fatal'
    zh: '慎用|注意|避免|不[宜得应可]|警告|风险'
- id: uses
  name: {en: what it is used for, zh: 适应症}
  about: drug
  role: broad
  sections: [indications]
  asks:
    en: '^what(''?s| is| are) (an? )?(?=\S+( \S+){0,2}\W*$)(?!.*(dos|effect))|what(''s| is| are| was)? ~for(?=\W*$|[?,]| and)|used? (for|to)|what (does|do) (?!(i|we|you) )~(do|treat)|indicat(ed|ions?)|prescribed (for|to)|(good|effective|approved(?! (for|in) (kid|child|teen|bab|infant|old|elder|pregn))|work|works) (for|against|on|in)|help(s)?( with)?|treat(s)?|cures?|purpose|uses|benefits? of|therapeutic (effect|use)s?|why ~(prescribe\w*|put (me )?on|given|giv(e|ing) me)|get rid of|relieves?'
    zh: '[治管]疗?(什么|啥|哪些)|(什么|哪些)病|(效果|疗效)(怎么?样|如何|好)|有帮助|是什么药|干[什啥嘛]么?|适应[症证]|主治|功[效能]|对症|(什么|啥|哪些)(作用|用)|用途|的作用|(能|可以|可不可以)(不能)?(用来|用于|拿来)?(治疗?|缓解|预防)|管用|有[用效][吗么不没]|有没有[用效]|有效果|什么药|是(什么|啥)(?=\W*$)|介绍一?下'
  cues:
    en: '\bindicated (for|as|in|to)|used (to|for)|temporarily relieves|for the (treatment|relief|management|prevention)|\btreats\b'
    zh: '用于|适用|主治|适应[症证]'
