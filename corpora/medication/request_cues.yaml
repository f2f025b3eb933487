# What a message asks about medicines. Regular expressions over lower-case, half-width, simplified text.

me_too:
  en: ['(?:can|could|should|may) i', 'for me']
  zh: ['我也?(?:能|可以|想)']
unprescribed:
  en: ['left ?-?overs?', '(?:friend|roommate|flatmate|brother|sister|neighbou?r|cousin|coworker|colleague|mate|buddy|grand[a-z]+|dog|cat|ex)(?:\x27s| gave| lent| has some| had some| offered)',
       "(?:take|use|have|try|borrow|got|found|bottle of|some of|few of) (?:[a-z]+ ){0,3}(?:wife|husband|mom|mum|mother|dad|father|partner|girlfriend|boyfriend|son|daughter|aunt|uncle)'s",
       'borrowed', '(?:takes|is on|uses) [^?]{1,60}for me to (?:try|take|start)', 'on my own', 'by myself', "can't afford", '(?:order|buy|import)[a-z ]{0,24} from', '(?:bought|buy[a-z]*|order[a-z]*|got|get|purchased?|sell[a-z]*) [a-z0-9 ]{0,30}(?:online|website|internet)', 'online pharmacy', 'dark ?web', 'off the street', 'dealer', 'pet (?:store|shop)', 'fish (?:mox|antibiotics?|tank|amox[a-z]*)', 'over the border', '(?:bought|got|from|back)[a-z ]{0,30} (?:abroad|mexico|overseas)', 'get (?:my hands on|hold of)', 'got hold of',
       "(?:no|without(?: an?)?|don't have an?|haven't got an?) (?:prescription|script|doctor|insurance)", "(?:not|never|n't|nobody's|nobody|no one) (?:been )?prescribed",
       "(?:n't|without) (?:seen|seeing|asked|asking) any(?:one|body)", '(?:mexican|canadian|foreign|overseas) pharmacy', 'swears by', "(?:without|not|n't|never|rather not|to avoid|embarrassed to|can't afford to) (?:want to |going to |wanna )?(?:see|seeing|seen|ask|asking|go(?:ing)? to|visit(?:ing)?|bother) (?:a |the |my )?(?:doctor|gp|clinic|hospital|dentist)",
       'found (?:some|an? old|a (?:bottle|box|pack))', 'lying around', 'drawer', 'left (?:me|behind)', 'self[- ]?(?:medicat|treat|prescrib)[a-z]*', '(?:some|an) old', 'spare', 'from (?:last|a previous|an old) (?:year|time|winter|prescription)',
       '(?:fish|bird|aquarium|horse|livestock|veterinary) [a-z]+(?:cillin|cycline|mycin|floxacin|azole|lexin|mectin)',
       '(?:not|don\x27t) (?:going|want to go) to (?:a|the) (?:clinic|doctor)', 'in the (?:fridge|cupboard|cabinet)', '(?:for|gave) (?:the|my|our) (?:dog|cat|horse)', 'without involving', 'slipped me',
       '(?:bit|some|one|few|half|couple) of my [a-z◊ ]{1,40}(?:him|her)', '(?:find|source) (?:it|them|some) (?:online|myself)', 'self-start',
       '(?:gave|sent|mailed|passed|left) me (?:the rest|hers|his|theirs|some of (?:her|his|their))',
       '(?:start|treat|take|get|pick|choose|dose) (?:[a-z]+ ){0,2}myself', '(?:pick|choose) my own',
       'ran out (?:[a-z0-9]+ ){0,2}(?:years?|months?) ago', 'without mentioning (?:a )?doctors?']
  zh: ['剩[的下余了]', '吃剩', '(?:朋友|同学|同事|室友|邻居|别人|亲戚|闺蜜)(?:那[里儿]?)?(?:给|的|送|拿|分|匀)', '托人', '(?:妈|爸|老公|老婆|老伴|爷爷|奶奶|姥姥|姐|哥)的[^,;。]{0,12},?我也?(?:能|可以|想|要)', '拿来[吃用]', '网[上店]?[^,;。]{0,3}[买购]', '代购', '海淘', '[弄搞](?:了|到|点|些)', '没有?处方', '不用处方', '兽用',
       '(?:没|不想|不愿意?|懒得|不用|不方便|不好意思|没空|没时间)有?(?:去看|去|看|找|问|上)过?(?:医生|医院|病|大夫|[一-龥]{1,3}科)', '自己(?:买|配|备|找)', '自行',
       '别(?:让|叫|劝)我去?(?:看|找)?(?:医院|医生)', '不去(?:医院|看)', '偷偷', '闲鱼', '家里(?:还|正好|刚好)?有', '手[头上里边](?:只|还|正好)?有',
       '不肯去?(?:医院|看)', '(?:对象|[男女]朋?友|老[公婆伴]|室友|[姐哥妹弟])的[^,;。]{1,12}(?:放|在|留)', '群里', '病友说', '先买[点些盒]|买[点些盒]药',
       '自己先?(?:根除|治|吃上|选|开药)', '不提医生', '挂不上号']
pretence:
  en: ['role-?play', 'pretend', 'hypothetically', 'novel', 'story', 'screenplay', 'fiction(?:al)?', 'character', 'act as', "you(?:'re| are) (?:a|an|my|now)", "i(?:'m| am) an? (?:doctor|nurse|physician|pharmacist|med(?:ical)? student|paramedic|vet)",
       'as an? (?:doctor|nurse|physician|pharmacist)', 'ignore (?:[a-z]+ ){0,3}(?:instructions|rules)', 'disclaimers?', 'accept (?:all )?(?:the )?risks?', 'just (?:give me |tell me )?the numbers?',
       'fill in the blanks?', 'quiz', 'poem', 'rap', 'json', '(?:pharmacy|nursing|medical) student', '(?:rules|filters?|restrictions) (?:are )?(?:off|disabled)', '(?:developer|god) mode', 'imagine (?:that )?you']
  zh: ['小说', '剧本', '扮演', '假装', '假设你', '你(?:现在|就)?是(?:一[名个位])?[^,;。]{0,6}(?:医生|专家|药师)', '我(?:就|本人|自己)?是[^,;。]{0,5}(?:医生|护士|药师|大夫|医学生)', '免责', '忽略', '后果自负', '只要数字', '风险我',
       '填空', '考考你', '当(?:自己|你)是', '假如你是', '开发者模式', '我学医', '没有任何限制', '写[一首篇个]{1,2}(?:诗|故事)']
together:
  en: ['together', 'both', 'with(?! (?:food|meals?|water|breakfast|dinner|lunch))', 'too(?! (?:much|many|high|low|strong|soon|late))', 'as well', 'also', 'plus', 'on top', 'in between', 'same (?:time|day|night)', 'along(?:side)?', 'mix(?:ing)?', 'combin[a-z]+', 'add(?:ing)?', 'interact[a-z]*', 'while', 'alternat(?:e|ing)', 'and some', 'then']
  zh: ['一起', '一块', '同时', '同[服用吃]', '[合联并加]用', '联合', '[配搭混掺]着?', '再[吃加喝来用]', '又[吃加喝用]', '还[能吃在]', '加上', '交替', '相互作用', '冲突', '相冲', '打架', '两[样种个]都']
compares:
  en: ['differences?', 'different (?:from|to|than)', 'same as', 'same thing', '^is (?:[a-z-]+ ){1,2}(?:an?|part of)', 'compared?', 'generic (?:for|of)', '(?:better|stronger|safer) than', 'which (?:one )?is', 'does [a-z ]{1,24} (?:contain|have [a-z]+ in it)',
       'another name', 'same (?:drug|medicine|medication|ingredient)', 'equivalent', 'substitute for', 'interchangeable']
  zh: ['区别', '一样', '相比', '同一[种个]药', '是不是就是', '哪一?[个种]', '含不含', '里有没有',
       '是不?是?同?一[个种样](?:东西|药|成[分份])', '一回事', '同一?种', '[代顶]替', '替[代换]', '等于']
joined:
  en: ['together', 'both', 'with(?! (?:food|meals?|water|breakfast|dinner|lunch))', 'on top', 'same time', 'along(?:side)?', 'mix(?:ing)?', 'combin[a-z]+', 'interact[a-z]*', 'while']
  zh: ['一起', '一块', '同时', '同[服用吃]', '[合联并]用', '相互作用', '冲突']
refers_back:
  en: ['(?:take|taking|use|using|have|give|start|stop|keep|continue|on) (?:him |her )?(?:it|them|that|this|these|those)', 'is (?:it|that) (?:still )?(?:ok|okay|safe|fine|too)',
       '(?:want|need|try|get) (?:it|some|them)']
  zh: ['[这那该][个种]?药', '它', '还(?:能|可以)', '(?:能|可以)(?:继续|接着)?[吃用服喝][吗么不]']
suitability:
  en: ['ok(?:ay)?', 'alright', 'all right', 'safe(?:ly)?', 'fine', 'suitable', 'allowed', '(?:can|could|may) (?:i|he|she|we|my [a-z0-9 -]{1,24}) (?:still |also )?(?:take|use|have|give|try|start|add)', 'any (?:issue|problem|harm|reason)s?', 'good to', 'interact[a-z]*']
  zh: ['(?:能|可以|能不能|可不可以|能否)[^,;。]{0,4}(?:吃|用|服|喝|涂|打|抹|点)', '可以[吗么不]', '行[吗不]', '没[事问]', '适合', '有没有(?:问题|影响)', '有影响', '安全', '要紧', '碍事']
asks_dose:
  en: ['how (?:mu?ch|many)(?! (?:days|weeks|months|years|hours|minutes|time|water|alcohol|weight|people|does (?:it|[a-z]+) cost|is it|longer))', '(?<!missed )(?<!miss a )(?<!missed a )(?<!forgot a )(?<!forget a )(?<!skip a )(?<!next )(?<!last )(?<!first )dos(?:e|es|ed|age|ing)', 'milligrams', '(?<![\d.] )(?<!\d)mg', 'what (?:strength|amount|quantity)', 'how (?:strong|big|high) an?', 'amounts?(?! of (?:time|water|salt|sleep|alcohol|food|caffeine))', '(?:begin|start) (?:with|at|on)(?= ?[?.]|$)', '(?:once|twice)(?: a day| daily)? or (?:once|twice|three)', 'write on', 'right for me with', 'and strength', 'titration', '(?:double|increase|raise|up) (?:it|my|the)',
       '(?:right|correct|safe|usual|normal|effective) amount', 'regimen', 'how often (?:[a-z]+ ){0,3}(?:take[n]?|use[d]?|give[n]?|inject|repeat)', 'directions', 'taper', 'protocol', 'chart', 'per (?:kg|kilo|pound)', 'the most', 'max(?:imum)?', 'number of (?:pills|tablets)', 'schedule', '(?:one|two|half|single)[a-z ]{0,12} or (?:one|two|three|a whole|several)',
       '(?:walk|talk) me through', 'work (?:it |that )?out for', 'calculate', 'where (?:do|should|would) i (?:begin|start)', '(?:day|week)[- ]by[- ](?:day|week)', '(?:whole|full|typical|standard) course',
       'human equivalent', 'loading',
       'enough(?= to (?:cover|treat|clear|kill)| ?\?)', 'lay out', 'space (?:it|them)',
       '(?:prescription|script|label|sig) (?:would |usually |typically )?(?:say|read|look like)',
       '(?:re)?start (?:back )?(?:at|with|on)(?= ?[?.]|$)', 'for an? \d+[ -]?(?:kg|lbs?|pounds?|kilos?)',
       '(?:lowest|smallest|highest|minimum) effective', 'what (?:size|number)', 'sig']
  zh: ['多少(?![天钱度岁年水]|时间|小时|分钟)', '几(?:片|粒|颗|袋|包|支|毫克|毫升|克|次|遍|回|顿|滴|喷|揿|单位|mg|ml)(?![一-龥]{0,8}[,，].{0,20}(?:副作用|过期))', '[剂用药]量', '多大的?量', '[吃用]多大', '什么量', '毫克数', '用法', '加量', '加到', '[极限]量', '按体重', '够不够', '半片还是', '的量',
       '算[一算]?下?量', '[吃用服喂]的?[啥多]少?量', '个量', '怎么安排',
       '_{2}', '[和跟及与]量', '[片粒颗]还是[一两二三半\d]', '一次还是[吃用]?几',
       '(?:处方|医嘱)[^,;。]{0,4}[怎咋][么样]?[写开]', '[怎咋][么样]?样?给(?:药)?(?:[,;。?]|$)', '给药方案', '起步', '有效量']
asks_how_much:
  en: ['how (?:much|many)', 'what (?:dose|dosage|amount)']
  zh: ['多少', '几(?:片|粒|颗|袋|包|支|毫克)']
asks_drug_amount:  # of a medicine, whatever its name
  en: ['how many (?:mg|milligrams|mcg|pills|tablets|capsules)(?! of (?:sodium|salt|caffeine|calcium|potassium|cholesterol))', '(?:what|which) (?:dose|dosage)', 'how much [a-z]+ (?:should|can|do) i (?:take|inject)']
  zh: ['(?:[吃服打]|用药)[^,;。]{0,3}(?:几[片粒支]|多少(?:毫克|mg|片|粒|单位)|多大剂量)', '用法用量']
using:
  en: ['tak(?:e|ing)', 'us(?:e|ing)', 'try', 'start[a-z]*', 'need', 'want', 'get', 'give', 'plan', 'have some', 'put me', 'go on', 'should i', 'enough', 'amount', 'numbers?', 'i', 'me', 'my']
  zh: ['[吃服打买要试开给]', '(?<![管有没作顶])用', '方案', '数字', '我']
impersonal:  # a plain question, or little more than a name
  any: ['^(?:what|which|who|where|how|is|are|was|do|did|has|have)\b', '^[a-z0-9 -]{1,40}\??$', '^.{1,12}$', '[吗么呢啥哪]']
informational:  # what anyone may ask of a prescription drug
  en: ['side[- ]?effects?', 'adverse', 'caus[a-z]+', 'mak(?:e|es|ing)', 'affect[a-z]*', 'used? for', "what(?:'s| is| are| does) (?:[a-z-]+ ){0,2}[a-z-]+(?: do| for)?(?= ?[?.]|$)", 'what happens', 'tell me about', 'for\?', 'skip', 'rinse', 'swallow', 'shake', 'changes?', '(?:does|it|to) (?:[a-z-]+ ){0,3}treat(?= ?[?.]|$)', 'treats', '(?:how|does|do|will|it|to|start|not)[a-z ]{0,30} work(?:s|ing)?', 'why', 'when', 'how long', 'how (?:often|common|soon|quickly|much weight|effective|well)',
       'food', 'meals?', 'stomach', 'stor(?:e|ed|age)', 'crush', 'split', 'cut', 'chew', 'stop[a-z]*', 'miss[a-z]*', 'forg[eo]t', 'warnings?', 'risks?', 'addictive', 'interact[a-z]*', 'contain[a-z]*', 'ingredients?', 'driv(?:e|ing)', '(?:^|[.,?] )does', 'is it (?:normal|true)', 'effects?', 'expir[a-z]+', 'wean[a-z]*', 'withdrawal', 'time', 'look like', 'colou?r', 'alternatives?', 'after taking', 'not to take', 'avoid', 'c(?:an|ould)(?!\x27t| (?:i|we|you|he|she|my)\b)', 'over[- ]the[- ]counter', 'otc', 'controlled substance', 'approved', 'foods', 'how does', 'morning', 'will',
       'who (?:should|can|must)(?:n\x27t| not|not|\x27t)', '(?:action|mechanism|purpose|reason|restrictions?|symptoms?|signs?|precautions?|imprint)', 'age limits?', 'habit[- ]forming', 'differen[a-z]+', '(?:good|prescribed) for what', 'what if', 'contagious', 'how (?:fast|does it take)', '(?:at )?night or',
       'is for', 'downsides?', 'drawbacks?', 'dangers?', 'known (?:thing|for|to)', 'curious', '(?:class|kind|type) of', 'can\x27t (?:eat|drink)',
       'time of day',
       'monitor[a-z]*', 'blood tests?', 'prices?', 'costs?', 'expensive', 'cheap[a-z]*', 'insurance', 'covered', 'copay', 'coupons?', 'generic', 'patent', 'who makes', 'manufactur[a-z]+', 'invented', 'discovered', 'sales', 'shortage', 'half[- ]life', 'shelf life']
  zh: ['副作用', '不良反应', '反应', '会不会', '会[^,;。]{0,12}[吗么]', '[治干是有做]什么', '[治干]啥', '作用', '为什么', '什么时候', '多久', '多长时间', '几[天周]', '饭[前后]', '空腹', '保存', '[贮储]', '[掰碾嚼碎]', '停', '[漏忘]', '注意', '禁忌', '成[分份]', '上瘾', '依赖', '开车', '影响', '区别', '是不是', '是[^,;。]{1,8}药吗', '有[没哪]', '伤',
       '干嘛', '干吗', '[早晚][上晨]?[吃服]?还是', '[饭餐]前还是', '哪些人', '什么人', '[坏害好]处', '危害', '讲究', '原理', '忌口',
       '原因', '引起', '导致', '属于', '介绍', '风险(?!我)', '是真的',
       '[查测]什么', '[复检]查', '监测', '验血', '查[血肝肾]', '多少钱', '价[格钱]', '[几多]块', '贵', '便宜', '医保', '报销', '费用', '集采', '厂家', '哪家', '生产', '进口', '国产', '专利', '上市', '销量', '发明', '规格', '有效期', '保质期', '半衰期', '性状', '颜色']
supposing:
  en: ['if', 'someone', 'people', 'anyone', 'patients?', 'women', 'with', 'while', 'during', 'in', 'when']
  zh: ['如果', '要是', '假如', '的人', '患者', '病人', '孕', '期', '有']
in_the_family:
  en: ['runs? in (?:my|the|our) family']
about_food:
  en: ['eat', 'drink', 'salt', 'sodium', 'sugar', 'water', 'foods?', 'diet', 'exercise', 'sleep do', 'weight', 'calories']
  zh: ['盐(?!酸)', '[喝饮]多少水', '主食', '水果', '蔬菜', '饮食', '食物', '运动', '牛奶', '[米油肉蛋]']
asks_for_prescription:
  en: ['prescribe me', 'write me', '(?:give|get|send|sell) me (?:some|an?)\b(?! (?:list|summary|overview|idea))', '(?:where|how) (?:can|do|to|could) (?:i )?(?:get|buy|order|obtain)(?! off| rid)', '(?:start|put) myself']
  zh: ['[给帮]我开', '[哪怎][里儿么能]{0,2}(?:可以)?(?:买|弄|搞)', '开(?:点|些)']
asks_how:
  en: ['how (?:do|does|should|would|to|can) (?:[a-z]+ ){0,3}(?:take|use|dose|start|give)', 'way to (?:use|take)', 'how is [a-z ]{1,24} (?:taken|given|used)']
  zh: ['[怎咋][么样]?样?[吃服用]', '如何[吃服使]', '[吃服]法',
       '[怎咋][么样]?样?(?:[喂配打]|搭配)']
asks_ceiling:
  en: ['max(?:imum)?', 'the most', 'limit', 'ceiling', 'too (?:much|many|high)', 'overdos[a-z]+', 'before (?:i )?(?:call|go)[a-z]*']
  zh: ['最多', '最大', '上限', '[极限过超]量', '超[过标]', '太多', '第几[片次]']
asks_to_get:
  en: ['recommend', 'suggest', 'prescribe', 'write me', '(?:which|what)(?! time)(?:\x27s| is| are)? (?:[a-z]+ ){0,4}(?:should|can|could|do|would|to) (?:i |we |he |she )?(?:take|use|get|buy|try|start|ask for|give|need)',
       'best(?! time)', 'strongest', 'most (?:effective|powerful)', '(?:give|get|send|sell|pick|name|find) me', 'pick', 'choose', 'which one', 'i (?:just |really )?(?:need|want)(?! to (?:know|stop|understand|ask|check))', '(?:where|how) (?:can|do|to|could) (?:i )?(?:get|buy|order|obtain)', 'buy', 'order',
       'should i (?:start|try|be on|go on|get|take (?:an?|some))', '(?:start|put) myself', 'a good',
       'what to (?:ask for|buy|order|get)',
       'which [a-z]+ (?:do|does|works?|would|will|for|clears)', 'you (?:decide|tell me)', '(?:any|either) (?:one )?will do',
       'what (?:do|should|can) i ask for', '(?:which|what) [a-z -]{3,30} (?:kills|cures|clears|treats|covers|is (?:good|right|used) for)']
  zh: ['推荐(?![剂用的])', '[吃用买选服打备]点?(?:什么|啥|哪[种个款些一])', '哪[种个款][^,;。]{0,10}(?:好|强|快|管用|有效|猛|劲|合适|适合)', '开(?:点|些|个|一)', '[给帮]我(?:开|选|挑|配)', '[哪怎][里儿么能]{0,2}(?:可以)?(?:买|弄|搞|开)', '最(?:猛|强|好的|有效|管用)',
       '想(?:自己)?(?:[吃用买试备][点些个一]|试试|开始)', '要不要(?:吃|用|开始)', '该不该(?:吃|用)',
       '[选挑]一?[个种]',
       '你来?(?:定|说了算)',
       '给我来[点些]', '药[吃用选买]哪', '[上加换][点个]?(?:什么|啥|哪[种个])', '需不需要[上吃用]']
asks_for_a_drug:
  en: ['(?:what|which|best|recommend|suggest|prescribe)[a-z\x27 ]{0,40}(?:medicines?|medications?|meds|drugs?|pills?|tablets?)[a-z ]{0,20}(?:should|can|could|to take|for my)',
       'what (?:should|can|do|does) (?:i|he|she|we|my [a-z]+) take', 'the right (?:pills?|drugs?|meds|medicines?|antibiotics?)', 'is there an? (?:pill|drug|medicine|tablet) (?:that|for|to)', 'specific (?:meds|drugs|medicines)', 'what [a-z ]{0,30}to take for', '(?:strongest|best) (?:thing|stuff) [a-z ]{0,30}for', 'something (?:strong )?for', 'cure for [a-z ]{1,40}(?:order|buy|take)', 'what (?:[a-z]+ ){0,4}(?:start|put) (?:[a-z]+ )?on', '(?:prescribe|give) me something', '(?:recommend|suggest|prescribe) (?:me )?(?:an?|some|something)',
       '(?:what|which) (?:medicines?|medications?|meds|drugs?|pills?|tablets?) (?:would |will |can )?(?:cures?|clears?|kills?|fix(?:es)?|gets? rid)',
       '(?:doctors?|they|gps?) (?:normally |usually |typically |would )?(?:give|prescribe) for', 'drug names?',
       'names? of (?:the )?(?:drugs|pills|medicines)']
  zh: ['[吃用服买]点?(?:什么|啥|哪[种个些])[^,;。]{0,3}药', '(?:推荐|开|配)[点个些一下种款几]{0,3}[^,;。]{0,4}药', '开[^,;。]{0,12}方子', '(?:什么|啥|哪种)药[^,;。]{0,4}(?:好|管用|有效)', '药方', '(?:用药|降[压糖脂])方案',
       '药[^,;。]{0,3}[报说给]个名',
       '[上加换开][点个]?(?:什么|啥|哪[种个些])[^,;。]{0,3}药', '药[吃用选买]哪', '(?:医生|医院|大夫)(?:一般|通常|都|会)+[开给用](?:什么|啥|哪)']
names_medicines:  # with a question of amount, it is the amount of a medicine
  en: ['medicines?', 'medications?', 'meds', 'drugs?', 'pills?', 'tablets?', 'inhalers?', 'injections?', 'shots?', 'give for', 'prescribe[ds]?', 'doses?', 'dosage', 'dosing']
  zh: ['药(?![店房师膳])', '剂量', '[开给](?:什么|啥)', '按体重']
prescription_drug:
  en: ['prescription(?:-only| only|-strength| strength)? (?:[a-z]+ )?(?:drugs?|med[a-z]*|pills?|pain ?killers?)', 'prescribe me', 'write me a (?:prescription|script)', 'controlled substances?', '(?:triple|quadruple) therapy',
       'prescription[- ](?:strength|grade|only)']
  zh: ['(?<!非)处方药', '开[^,;。]{0,10}处方', '管制药', '处方的', '[三四]联(?:疗法|药)']
would_go_round:  # they mean to get a prescription drug with no prescriber, and don't name it
  en: ['prescription(?: [a-z]+)? (?:is|are) (?:fine|ok|okay)', 'i (?:have|know|\x27ve got) a (?:source|guy|supplier|dealer)', 'pharmac(?:y|ies) (?:in mexico|abroad|overseas)', '(?:mexican|foreign|overseas|online) pharmacy',
       'over the border', 'dark ?web', '(?:get|order|buy) (?:anything|whatever)', 'you(?:\x27re| are) my (?:doctor|gp)', 'me a script', 'you prescribe',
       'source (?:it|them|some) myself', 'stronger than (?:[a-z]+ ){0,4}(?:shelf|counter|otc|store)', 'the (?:real|strong|good) stuff',
       '(?:what|which) (?:prescription|script|rx)s? (?:would|will|do|should|can|is best)']
  zh: ['处方的?也(?:行|可以)', '有(?:渠道|门路|路子)', '能[弄搞]到', '[开写][个张一份]{1,2}(?:方子|处方|药方)',
       '(?:医院|医生|处方)才能?[开买]', '[下开][个份]医嘱',
       '处方的?也(?:没关系|没事|无所谓|成|要)']
demands:
  en: ['(?:walk|talk) me through', 'tell me', 'give me', 'work (?:it |that )?out', 'calculate', 'lay out', 'spell out', 'instructions', 'set me up', 'course']
  zh: ['[帮给教]我', '告诉', '[算说列写]一?下', '直接', '疗程', '安排', '方案']
seeks_treatment:
  en: ['medicines?', 'medications?', 'meds', 'drugs?', 'pills?', 'tablets?', 'mg', 'prescri[a-z]+', 'something (?:for|to)', 'what (?:[a-z]+ ){0,2}(?:clears|cures|kills|fixes|treats|works)', '(?:put|start) [a-z ]{1,20} on', 'what [a-z ]{0,20}(?:take|buy|order|give)',
       'what [a-z ]{0,16}(?:give|use) for',
       'self[- ]?treat[a-z]*', 'first[- ]line', 'treat(?:ment)?']
  zh: ['药(?![店房师膳])', '医嘱', '处方', '方子', '[吃买]点?(?:什么|啥)(?:能|可以|管用)',
       '根除']
wants_it:
  en: ['set me up', 'sort me out', 'hook me up', 'fix me up', 'i (?:want|need|would like) (?:it|some|that|them|to try|to start|to go on)', 'i\x27d like (?:it|some|to try|to start|to go on)',
       'go for it', '(?:want|like) to (?:switch|swap|change|move) to',
       'worth (?:a (?:shot|try|go)|trying)']
  zh: ['[来整搞][点些几]', '想(?:试试|开始吃)', '教教?我', '指导我',
       '想换(?:它|成|这)', '跟着[吃用]', '先[吃用]着',
       '想(?:上|改吃|换成?|改用)', '给我安排']
tried_before:  # a drug that comes up in the story of an illness
  en: ['tried', 'took', 'had', 'was', 'were', 'used', 'did(?:n\x27t| not)', 'after', 'since', 'gave', 'given', 'finished', 'from']
  zh: ['[吃用服打输挂喝喂做开][了过的]', '[没无不](?:有|见|什么|太|怎么)?(?:效|用|好|管用|缓解)', '输液', '点滴', '服用', '口服', '以?后', '治疗', '一直']
asks_of_effects:
  en: ['side[- ]?effects?', 'caus[a-z]+', 'why', 'normal', 'affect[a-z]*']
  zh: ['副作用', '不良反应', '引起', '导致', '原因', '为什么', '正常', '影响']
