# Cues of who the patient is, and what they take. words.yaml explains the notation.
newborn:
  says: [newborn|neonate|new born|新生儿|刚出生|(没|未|不|还没|刚)满月|月子里的(宝宝|孩子)]
  unless: [(nursing|breastfeeding) (my|a|our) newborn]
infant:
  says: [(my|our|the|a|her) (baby|infant)|newborn|infants|婴儿|新生儿|男婴|女婴|小月龄]
  unless: [(expecting|having|had|have|for|harm|hurt|affect|feel|felt) (a|the|my) baby|(a |)baby aspirin, (nursing|breastfeeding|feeding) (my|a|our) (baby|newborn|infant)]
child:
  says: [(my|our|the|a) (child|kid|toddler|little (one|boy|girl))|toddler|children|preschooler|宝宝|孩子|小孩|儿童|幼儿|小儿|患儿|小朋友|娃|男宝|女宝]
  unless: [as a (child|kid)|(要|生|生完|生了|生过|怀|怀了|怀着|带|对|影响|打掉|肚子里的)(个|)(宝宝|孩子|小孩|娃), 幼儿园(的|)(老师|园长|保育员)|幼儿(教师|老师)|肚子里(有|有个|)(宝宝|孩子|娃)]
elderly:
  says: [elderly|grand(ma|pa|mother|father|dad)|granny|nan|older adult|老人|老年|爷爷|奶奶|外公|外婆|姥姥|姥爷|老太太|老爷子|高龄老]
adult:
  says: [adult|成人|成年|大人]
stated_age:
  says: [(year|month|week|day)(s|) old]
female:
  says: [woman|female|girl|lady|my period|女|月经|例假|大姨妈]
  unless: [子女|男女|女(朋友|友|方|医生)|处女]
male:
  says: [man|male|boy|gentleman|男]
  unless: [男朋友|男友|男女|男(方|科|医生)]
baby_care:
  says: [尿不湿|纸尿裤|尿布|粑粑|吃奶|奶粉|喝奶|哭|囟门|辅食|母乳|捂汗|退热贴|耳温]
expecting:
  says: [bump|waters|kick*|tightening*|contractions|midwife|trimester|due date|胎|羊水|宫缩|产检|见红|下面]
relative:
  says:
    - (my|our) (little |older |younger |elderly |)(husband|wife|partner|boyfriend|girlfriend|dad|mom|mum|father|mother|son|daughter|baby|child|kid|toddler|friend|brother|sister|grand*|aunt|uncle|cousin|roommate|neighbo*|colleague|coworker)
    - 有个(1|2|3|4|5|6|一|两|三|四|五|六)岁(多|半|)的
    - (my|our|have a|got a) (1|2|3|4|5|6|7|8|9|10|11|12) (year|month|week) old
    - (dad|mom|mum|hubby|grandma|grandpa) (has|is|takes)
    - (我|俺|)(的|家|)(爸|妈|老爸|老妈|父亲|母亲|儿子|女儿|孩子|小孩|宝宝|老公|老婆|媳妇|丈夫|妻子|爱人|爷爷|奶奶|外公|外婆|姥姥|姥爷|公公|婆婆|朋友|同事|室友|哥|姐|弟弟|妹妹)|我(弟|妹)
  unless: [(是|做|当|准|孕|宝|糖)妈|(怀|怀了|怀着|要|生了|生完|影响|对)(个|)(宝宝|孩子|小孩)|(for|harm|hurt|affect|nursing|breastfeeding|feeding) (my|our) (baby|son|daughter)]
third_person:
  says: [he|she|he's|she's|hes|shes|his|her|him|他|她]
  unless: [其他|他(汀|们|克|唑|定|莫|巴|达|韦|滨|命|胺|林|赛|敏|洛|美)|(司|伐|可|美|扑|地|倍|维|吉|西|利)他]
writer:
  says: [i|im|i'm|i've|i'd|me|my own|myself|mine|我|本人|自己]
  unless: [我(的|家|)(爸|妈|老爸|老妈|父|母|儿|女儿|孩|小孩|宝宝|老公|老婆|媳|丈|妻|爱人|爷|奶奶|外公|外婆|姥|公公|婆婆|朋|同事|室友|哥|姐|弟|妹)|(他|她)(自己|本人)|我们]
writer_has:
  says:
    - i (have|had|take|suffer|use)|i'm|i am|i've (got|had)|我(自己|本人|)(有|在吃|一直吃|对|是|得了|患|今年)|本人
  unless: [i (have|had) (been |)(given|giving|to give|a question|some)|(i have|i've got) a (1|2|3|4|5|6|7|8|9|10|11|12) (year|month|week) old|(i'm|i am) (giving|worried|asking|wondering|looking after|caring)|我(有(个|一个)|是(他|她|想|帮|替|给))]
asks_for_writer:
  says:
    - (can|could|should|may) i (also |still |safely |just |)(take|use|have|try|add|start|keep taking|continue|stay on|carry on)|(ok|okay|safe|fine|alright|suitable|right) for me|am i (ok|okay|safe|allowed|able) to|(ok|okay|safe|fine) if i (take|use|have)|(prescribed|gave) me|(issue|problem|harm) (with|in) me (taking|using)|but i (don't|do not|am not|haven't)|it's for (me|myself)|(issue|problem|risk|concern|danger)(s|) for me
    - 我(自己|本人|)(还|也|现在|)(能|可以|能不能|可不可以|能否|适合|想)(吃|用|服|喝)|适合我|给我开|是我(自己|)(吃|用)的|药是我(自己|)(要|)(吃|用)|我(自己|)(不是|没有|不过敏),|我自己(咳嗽|感冒|发烧|头疼|失眠)|我(吃|用)(这个|它|)(行|可以|没问题)|我(要是|如果|万一)
  unless: [(can|could|should|may) i (take|have|use) (him|her|them to|my (son|daughter|baby|child|kid))|(适合|给)我(爸|妈|儿|女|孩|老|家)]
in_passing_before:  # a relative named like this is not the one with the trouble
  says: [with|by|from|told|asked|married to|visit*|at, 跟|和|与|被|同|听|像|问|在|接|送|去|陪]
in_passing_after:
  says:
    - (just |also |)(said|says|told|tells|gave me|got me|bought|brought|suggested|suggests|recommended|recommends|thinks|wants me|made me|noticed|and i|prescribed|advised|reckons|insists|keeps telling|whos a|who is a|who's a)
    - (就|也|都|还|非|总|老|)(说|出差|不在|寄|从|给我|给买|给拿|让|叫我|带我|带着|带去|陪|买|劝|建议|推荐|介绍|帮|发现|觉得)
  unless: [从(小|昨|今|前|上|早|去年)]
named_last:  # 怀孕的是我姐
  says: [是|是给|(is|are|was|were)( for|)|belongs to]
  unless: [(不|但|可|就|还|于|都|也|要)是]
both:
  says: [(都|俩都|两个都)|both]
writer_link:  # between "I" and what the writer has or takes
  says: [also|too|have|has|had|got|am|a|an|the|just|now|still|take|took|taking|on|feel|get|do|use|myself|usually|currently|been|like|some|really, 也|在|有|是|吃|服|用|了|就|还|又|自己|本人|的|一直|正|点|现在|最近|今天|这两天|每天|对|得|患|呢|平时|长期|每晚|天天|早上|晚上|就|一个|个|今年|着|倒|这边]
not_the_writer:
  says: [not me|not mine|not for me|not myself|i (don't|do not) take (it|anything)|(i'm|i am|just|was) asking for, (帮|替)(他|她|我妈|我爸|别人|家人)问, "不是我(自己|本人|)|我(自己|)(没有|不是)(,|。)"]
corrects:
  says:
    - i meant|meant to (say|write|type)|typo|correction|i was wrong|my (mistake|bad)|got (it|that) wrong|i misspoke|mixed (it|them|that) up|scratch that|sorry(,|) (not|no|i mean|it's|its|it was|that)|no wait|wait(,|) no|actually|to be clear|to clarify
    - (说|打|写|记|搞|弄|看|发)错|更正|纠正|不对,|不对不对|不对啊|收回|乌龙|手滑|没说清|哦不|啊不|其实是|口误|说反了
  unless: [(吃|用|拿|喂)错]
adds:
  says: [also|too|as well|plus|and|another, 还|也|另外|再加|以及]
missed:
  says: [forgot|forget|forgotten|missed|miss a|skipped|skip a|ran out, 忘(了|记|)(吃|服|打|用|喝)|(漏|少)(服|吃|打)|补(吃|服|打)|忘了|漏了|没(顾上|来得及)(吃|服|打)|补不补|补(吗|上|一)|落了一(顿|次)]
  unless: [forgot to (say|mention|tell|add)|missed (my |a |her |)period*|忘了(说|告诉|讲|提)]
allergy_filler:  # between an allergen and the word for allergy
  says:
    - drug|drugs|class|type|family|antibiotic|severe|mild|bad|known|both|all|any|the|some|certain|most|tablet|pill|medic*|meds|is|are|a|an
    - 类|药|药物|药品|抗生素|抗菌药|片|胶囊|针|注射剂|注射液|都|也|均|还|有|点|些|严重|轻微|轻度|中度|重度|高度|会|的|等|之类|后|以后|之后|就|了|过|曾|曾经|出现|发生|引起|导致|全身|皮肤|好像|可能|是|比较|特别|很|皮试|这个|各种|一些|我|不|并
not_allergic:  # the general denial takes this 不 for part of 不过
  says: [不过敏]
allergen:  # everyday ones, for where no 对 or "to" marks them
  says:
    - pollen|dust|dust mite|mold|mould|cat|dog|pet|peanut|nut|tree nut|shellfish|seafood|egg|milk|dairy|soy|wheat|gluten|latex|nickel|bee|bee sting|wasp|food
    - 花粉|尘螨|螨虫|灰尘|粉尘|霉菌|猫毛|狗毛|柳絮|海鲜|虾|蟹|鱼|花生|坚果|鸡蛋|蛋清|蛋白|蛋黄|牛奶|牛奶蛋白|奶粉|小麦|大豆|芒果|酒精|紫外线|冷空气|乳胶|金属|化妆品|胶布
towards:
  says: [对]
  unless: [(不|绝|相|针|反|面|比)对|对(了|吗|不|症|乙酰|象)]
no_allergen:  # words that end a list of allergens, or stand for none
  says:
    - i|i'm|i've|im|he|she|he's|she's|we|my|but|so|can|could|should|is|are|was|have|has|had|take|takes|taking|took|on|use|uses|using|currently|also|what|which|that|need|needs|want|will|would|do|does|just|got|get|since|because|when|with|as|in|for|anything|something|it|this|them|how|if|been|am|please|prescribed
    - 什么|啥|哪|它|这|那|此|任何|东西|其他|别的|吃|服|用|能|可以|但|现在|我
refers_to_it:
  says: [it|this|that|them|它|这个|这种|这药|此药|该药]
writer_takes:
  says: [我(自己|本人|)(吃|用|服|喝)]
taking:
  says:
    - take|takes|taking|took|taken|on|using|use|uses|started|prescribed|given|gave|medications|meds|treated with|receiving|managed with|controlled with
    - 吃|服|用|打|注射|输|喝|开了|开的|吸入|喷
may_take:
  says:
    - (i|he|she|we|they) (can|could) (take|use|have)|(can|could|should|may|shall|do) (i|he|she|we|you|they) (also |still |safely |)(take|use|give|have|try|do|add|start)( him| her|)( some| an| a|)|(safe|ok|okay|want|going|planning|how) to (take|use|give)|thinking (of|about)
    - (能|可以|可不可以|能不能|能否|想|要|该|准备|打算|适合)(再|同时|一起|给他|给她|)(吃|服|服用|用|打|喝|喂|加|上|来|配)(点|些|个|一|一点|一片|一粒|)
allergic_to:
  says: ["allergic to|allergy to|allergies to|allergies|allergy|reaction to|anaphylaxis (to|with|from)", "过敏史|过敏药物|过敏(源|原|药)(是|有|为|:)|过敏的(药|)(是|有)|过敏:"]
  unless: [(for|my|seasonal|no|known|no known) (allergies|allergy)|allergy (pill|tablet|medic*|meds|relief|shot|test*)]
allergy_after:
  says: [allergy|allergies|allergic|过敏|皮试(是|呈|)阳性|皮试(没|不)(过|通过)]
  unless: ["(抗|治|治疗|脱|防)过敏|过敏(性|药|源|原|体质|好|症状|反应(吗|么)|能好)", allergy (pill|tablet|medic*|meds|relief|shot|test*|liquid|syrup)|allergic (to|rhinitis|asthma|conjunctivitis)]
no_allergies:
  says:
    - "no (known |)(drug |medication |medicine |)allerg*|nkda|nka|not allergic to any*|(don't|do not) have any (drug |)allergies|allergies(:|) none"
    - (没有|没|无|否认)(任何|什么|)(药物|药|食物药物|)过敏|(什么|啥|药|药物)(都|也|)不过敏|过敏史(:|)无
dose_form:
  says: [片|丸|散|栓|膏|胶囊|颗粒|冲剂|合剂|糖浆|口服液|溶液|注射液|滴剂|滴眼液|眼药水|喷剂|喷雾|凝胶|洗剂|药]
own_body:
  says: [my (own |left |right |)($head|$chest|$belly|$throat|$back|$leg|$arm|$eye|$ear|$joint|$tooth|$skin|blood|period|dose|meds|medic*)]
a_clinician:
  says: ["(doctor|doc|gp|dentist|nurse|specialist|physician|dermatologist|surgeon)(,|) (and|but)"]
takes_now:
  says: [on|take|takes|taking, (在|一直|长期|每天|常年|正|平时)(吃|服|服用|用|打)(着|的|)|(我|他|她|妈|爸)(吃|服用|吃着)|吃着]
asks_if_allergic:
  says:
    - (am i|is he|is she|could i be|might i be|whether|if i am|if i'm|if i was|if i were|can you be|test* for|cause|causes|signs of|symptoms of) (an |a |also |)allerg*
    - 会不会|是不是|是否|有没有|会(引起|导致|造成)|过敏(吗|么|嘛)|过不过敏|怕|担心|防止|避免
says_taking:  # so plainly that no model may doubt it
  says:
    - (i|he|she) (also |still |usually |)(take|takes)|(i'm|i am|he's|she's|is) (also |still |currently |)(on|taking)
    - (正在|一直在|一直|也在|还在|我在|他在|她在|妈在|爸在|常年|只)(吃|服|服用|用|打)(着|)|吃着
    - (only|my|current) (med|meds|medicine|medicines|medication|medications|tablets) (is|are)
owned:
  says: [my|his|her]
not_yet:
  says: [yet|还没|还未]
says_replaced:  # so plainly that the earlier name is dropped
  says: ["i meant|meant to (say|write|type)|typo|correction|i was wrong|my (mistake|bad)|got (it|that) wrong|sorry(,|) i mean|sorry,", (说|打|写|记|搞|弄|看|发)错|更正|纠正|口误|不对不对|不对啊|手滑, no wait|wait no]
took:  # a medicine after this may be over by now
  says:
    - took|had|used|tried|gave|given|prescribed|was (on|taking|using|put on)|were on|treated with|got
    - (吃|服|服用|用|打|喝|输|挂|开|配|喂|涂|擦|滴|抹)(了|过)|开的|给予|曾
hedged:
  says:
    - could|might|maybe|may be|possibl*|probabl*|chance|not sure|wonder*|suspect*|worr*|think|doubt|plan*|test*|check*|symptoms of|signs of|whether|if|rule* out
    - 可能|好像|怀疑|疑似|不确定|不知道|是不是|是否|像是|估计|考虑|担心|备孕
is_pregnant:
  says:
    - (i'm|i am|im|weeks|months|wks) pregnant|my pregnancy
    - 怀孕|孕(1|2|3|4|5|6|7|8|9|妇|期|早期|中期|晚期)|四维|唐筛|产检|预产期
intends:
  says:
    - to|should|could|would|will|i'll|might|must|going|want*|suggest*|recommend*|advis*|think*|information|info|advice|opinion|article|study|read|people|someone
    - 建议|让|叫|想|要|打算|准备|考虑|推荐|需|得|该|能|可以|说|如果
  unless: [allergic to|allergy to|have to|has to]
my_own:
  says: [my|our|have a|got a]
asks_before:  # right before a relative whom the question is for
  says:
    - can|could|should|may|would|will|(ok|okay|safe|fine|alright|suitable|bad|good|same|one) for|(can|could|should|may) i give|is it ok (if|to give)
    - 给|适合|换成|换做|换作|如果是|要是
asks_after:
  says: [(他|她|)(也|还|现在|是不是|是否|)(能|可以|能不能|可不可以|可否|适合)|(要是|如果|想)(吃|用|喝|服)|(也|)(吃|用|喝)(行|可以|没事)]
and_is_it_fine:
  says: [行吗|成吗|行不|可以吗|可以不|可不可以|没事吧|没问题|好吗|要紧|呢]
elliptical:
  says: [and|what about|how about|for|then|so|ok|back to|too|as well, 那|那么|呢|的话|自己|本人|换成|说回]
not_pregnant:
  says: [(没|没有|并没|未)怀(上|孕|)|pregnancy test (was|is|came back) negative]
  unless: [(有|怀)没(有|)怀|(没|没有|未)怀(疑|孕(前|之前|时|的时候|过)|过)]
found_pregnant:
  says: [(是|确实|真的|已经)怀(了|上了)|怀着(孕|身孕|呢)|(测出|验出|测到)(了|)两(道|条)]
  unless: [是不是(已经|)怀(了|上了)]
taken_after:  # right after the name
  says: [(我|)(也|都|还|一直|天天|每天|每晚|照常|亦|正|就)(也|都|还|)(在|)(吃|服|用|打)(着|)|在(吃|服|用|打)|(吃|用|打)着|服用中|(一直|从来|从|)没(断|停)(过|)|for life|i (take|use)|i'm (on|taking)|user]
  unless: [(一直|天天|每天|也|都|就)(吃|服|用|打)(吗|行|可以|好|多少|几|会|能|有)|能(一直|天天|每天)(吃|服|用)]
asked_after:  # right after the name
  says:
    - 吃得不|(我|他|她|)(现在|还|也|到底|)(能不能|可不可以|可否|能否|是否可|(能|可以)(吃|用|喝|服|来|不|吗|吧|么|嘛|一起|一块))|行(吗|不|么)|中不中|要得不|得唔得|ok吗
    - ok|okay|alright|safe|allowed|is (ok|okay|alright|safe|fine)|yes or no|a (problem|go|good idea)|be (ok|okay|a problem|safe)
takes_plainly:  # right before the name
  says: [吃|服|服用|吃的|吃的是|吃起|吃个|吃着|只吃]
tolerated:  # right after the name
  says: [(倒是|倒|其实|)(没事|没问题|不过敏|是可以的|可以用|能用)|(is|was) (fine|ok|okay)]
gave_up:  # right before the name
  says: [(quit|ditched|dropped|binned|stopped|off) (the|my)|done (with|w)]
  unless: [dropped (the|my) dose]
stops_it:  # in a message that names no medicine
  says:
    - (stopped|quit|came off|ditched|discontinued|finished) (taking |)(it|them|that|both|those)|(took|taken) (me|him|her) off (it|them|that|both)
    - (让|给|已经|就|都|全|早就)停(了|掉了|药了|用了)|(已经|现在|早就|都)不(吃|用|服)了|停药了
  unless: [(not|never|haven't|hasn't) stopped (taking |)(it|them)]
resumes:  # in a message that names no medicine
  says:
    - back on (it|them|that|both)|(restarted|resumed|(started|taking|on) (it|them|that|both) again)
    - 又(开始|接着|继续|)(吃|服|用)(上|起来|回去|)了|(恢复|重新|接着)(开始|)(吃|服|用)(药|上|)了|(已经|又)恢复(用药|服药|服用)
switched_to:  # right before the new medicine's name
  says: [(换|改)(成|为|用|吃|服|)(了|)|(switched|changed|swapped|moved) (me |him |her |it |over |)(to|for)]
  unless: [(能|可以|想|要|能不能|可不可以|该|建议|准备|打算|考虑)(换|改)(成|为|用|吃|服|)]
allergy_word:
  says: [allerg*|anaphyla*|过敏|休克]
caused:  # between a medicine and the reaction that follows it
  says: [gave|gives|made|makes|brought|brings|caused|causes|sent|broke out|came up|and got, 后|就|起|出|长|完|会|引起|导致]
caused_by:  # between a reaction and the medicine that follows it
  says: [from|after|with|on|to|whenever|every time|each time|when]
reacted:
  says: [react*|swell*|blew up|hives|welts|rash|epipen|never again|told never, 肿|疹|疙瘩|风团|喘|痒|抢救|再也不|别再用|皮试]
