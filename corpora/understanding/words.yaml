# A pattern is terms joined by operators. It is not a regular expression. Write it in lower case and in simplified
# characters, with a space for a hyphen.
#
#   a|b, (left|right|) arm   alternatives; an empty one makes the group optional
#   throb*                   any ending of an English word; plurals and a missing apostrophe match anyway
#   $pain                    a group of words from understanding/words.yaml
#
#   Operator   Order        Within       At most between the terms
#   a _ b      as written   a clause     3 characters or 2 words
#   a + b      as written   a clause     6 characters or 5 words
#   a & b      either       a clause     7 characters or 6 words
#   a ... b    as written   a sentence   24 characters or 16 words
#   a && b     either       a sentence   24 characters or 18 words
#
# `|` binds tighter than any operator, so `a|b + c` needs `c` after `a` too.

# Word groups, used in patterns as `$name`.

# Parts of the body. A pattern doesn't reach across one part to pair another with a complaint.
parts:
  head: head|temple|forehead|skull|scalp|头|头部|脑袋|脑壳|脑子|太阳穴|后脑|前额|额头|脑门
  face: face|facial|cheek|脸|面部|面颊|颜面|面色
  eye: eye|eyeball|ocular|眼|眼睛|眼球|眼珠
  eyelid: eyelid|lid|眼皮|眼睑
  ear: ear|耳|耳朵
  nose: nose|nasal|nostril|鼻|鼻子
  mouth: mouth|oral|嘴|嘴巴|口腔|口角|嘴角
  lip: lip|嘴唇|口唇|唇
  tongue: tongue|舌|舌头
  tooth: tooth|teeth|molar|gum|dental|牙|牙齿|牙龈|智齿
  jaw: jaw|下巴|下颌
  throat: throat|pharynx|tonsil|airway|嗓子|喉咙|咽喉|咽|喉|扁桃体|气管
  neck: neck|脖子|颈|颈部
  chest: chest|my ribs|breastbone|sternum|sternal|substernal|retrosternal|precordial|ribcage|胸|胸口|胸部|心口|心前区|心脏|心窝|胸骨|胸坎|肺部|胸腔里|前胸
  breast: breast|nipple|乳房|乳头|乳腺
  belly: stomach|belly|tummy|abdomen|abdominal|abdo|gut|epigastri*|periumbilical|navel|quadrant|rlq|llq|ruq|iliac fossa|suprapubic|pelvi*|肚子|肚|腹|腹部|胃|肚脐|脐周|肝区
  back: back|lumbar|spine|shoulder blade|背|后背|腰|腰部|肩胛
  flank: flank|loin|kidney|costovertebral|cva|肾区|腰侧|侧腰|腰腹
  arm: arm|hand|forearm|upper (limb|extremity)|胳膊|手臂|手|上肢|臂
  leg: leg|foot|feet|thigh|shin|lower (limb|extremity|extremities)|腿|脚|下肢|足部
  calf: calf|calves|小腿|腿肚子
  digit: finger|thumb|toe|fingertip|手指|脚趾|指头|拇指
  joint: joint|knee|ankle|wrist|elbow|hip|shoulder|关节|膝|膝盖|脚踝|踝|手腕|肘|髋|肩|肩膀|脚脖子
  muscle: muscle|body|all over|肌肉|全身|浑身|身上|周身|四肢
  skin: skin|皮肤
  testicle: testicle|testicular|testis|testes|scrotum|scrotal|hemiscrotum|balls|(left|right|one) (ball|nut)|my (ball|nut)|睾丸|阴囊|蛋蛋|边蛋|侧蛋|蛋子
  vagina: vagina*|vulva*|down there|阴道|外阴|下体|私处|下身|阴部
  anus: anus|anal|rectum|rectal|bottom|肛门|屁眼|肛周

groups:
  pain: pain|painful|hurt*|ache|aching|achy|ached|sore|soreness|throb*|killing me|agony|stabbing|discomfort|疼|痛
  cant: can't|cannot|can not|couldn't|could not|unable to|not able to|(can|could) (barely|hardly)|(barely|hardly) able to|struggl(ing|es|e) to|inability to
  wont: won't|will not|wouldn't|would not|doesn't|does not|isn't|is not|not|hasn't|has not|didn't|did not|$cant
  hard: trouble|difficulty|difficulties|hard to|hard time|difficult to|problem|struggling
  my: my|his|her|the|their|your|our
  swollen: swell*|swollen|swelled|puff*|balloon*|edema*|oedema*|blown up|肿
  red: red|redness|reddened|erythema*|inflamed|bloodshot|红|充血
  itch: itch*|prurit*|痒
  numb: numb|numbness|tingl*|pins and needles|麻|没知觉|没有知觉|失去知觉|没感觉
  weak: weak|weakness|limp|floppy|paraly*|(gone|went|feels|is) dead|useless|won't (move|work|lift)|not working|无力|没力|没有力|没劲|没有劲|使不上(劲|力)|用不上(劲|力)|不能动|动不了|不会动|抬不(起|动)|举不起|不听使唤|瘫|活动不(灵|利|便|了)|活动障碍|不当家|不灵活|不能活动|不好使|拿不(住|稳)|握不住
  one_side: one side|(left|right) side|(left|right|one) sided|half (of |)$my (body|face)|(left|right|one) (arm|leg|hand)|(left|right) (upper|lower) (limb|extremity)|半边|半身|一侧|单侧|一边|半侧|(左|右)(侧|边|半|手|腿|脚|胳膊|臂|上肢|下肢)|一(只|条)(手|腿|胳膊)
  blood: blood|bloody|bleed*|bled|血
  vomit: vomit*|throw(ing|s|) up|threw up|thrown up|puk(e|ed|ing)|being sick|been sick|emesis|barf*|retch*|heaving|hurl*|spew*|chuck(ing|ed) up|(was|were|am|is|got) sick (twice|again|three|everywhere|all)|吐|呕
  stool: stool|poo|poop*|pooing|poos|motions|bowel (movement|motion)|feces|faeces|diarrh*|大便|便便|粪便|屎|粑粑|排便|拉的
  urine: urin*|pee|peeing|peed|wee|weeing|(pass|passing|passed) water|void*|micturition|尿|小便
  lots: a lot of|lots of|loads of|heavy|heavily|profuse*|massive|large (amount|volume)|so much|cupful|cups of|bowl*|pouring|gushing|mouthful|大量|很多|好多|大口|不止|止不住|不停|一大|半碗|一碗|半盆|特别多|量多|量大
  took: took|taken|necked|guzzled|swallow(ed|)|ate|eaten|drank|drunk|ingest*|downed|chewed|gulped|got into|popped|sipped|吃了|吃下|吃掉|吞|喝了|喝下|喝掉|服了|服用了|服下|误(服|食|吃|喝|吞|饮)|偷吃|吃进|喝进|washed down|sucking on|吞咗|饮咗|食咗|倒嘴里|灌了|咽了|抿了|嗑了|干了
  pills: pill|tablet|meds|medicine|medication|capsule|tylenol|paracetamol|acetaminophen|aspirin|ibuprofen|antidepressant|painkiller|diazepam|quetiapine|zopiclone|zolpidem|ambien|lithium|iron tablet|糖浆|sleeper|xanax|valium|oxy|opioid|codeine|tramadol|benadryl|advil|药|安定|扑热息痛|去痛片|匹克隆|唑仑|西泮|唑吡坦|布洛芬|氨基酚|阿司匹林|氯氮平|喹硫平|舍曲林|降压片|安眠
  many: (1|2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9)|100|(twen|thir|for|fif|six)ty|fifteen|hundred|dozen
  many_pills: (二|三|四|五|六|七|八|九|几|好几|二三|三四|四五|五六)十(多|几|来|)(片|粒|颗)|(十几|十多|十来|上百|一百|一百多|两百|100)(片|粒|颗)|(1|2|3|4|5|6|7|8|9)(0|2|4|5|6|8)(多|)(片|粒|颗)
  not_zh: 不|没|没有|未|不能|不会|无法|没法
  jerk: jerk*|twitch*|convuls*|thrash*|flail*|shak(e|es|ing)|spasm*|抽动|抽抽|一抽一抽|乱抖|抖动|颤动|痉挛|抖个不停
  inhaler: inhaler|puffer|albuterol|salbutamol|ventolin|nebuli*|neb|reliever|puffs|blue one|喷雾|吸入剂|气雾剂|万托林|沙丁胺醇|雾化|哮喘药|喷了|平喘药
  period: 月经|例假|大姨妈|经期|生理期
  poisons: bleach|antifreeze|pesticide|insecticide|weed killer|weedkiller|herbicide|paraquat|poison|(drain|oven|toilet|floor|bathroom|toilet bowl) cleaner|cleaning (fluid|product|liquid|solution)|(laundry|detergent|dishwasher|tide) (pod|tablet|capsule)|lye|caustic|kerosene|paraffin|petrol|gasoline|lighter fluid|lamp oil|white spirit|turpentine|paint thinner|methanol|(rubbing|isopropyl) alcohol|washer fluid|screenwash|(vape|nicotine|e) (liquid|juice)|mothball|nail polish remover|农药|百草枯|敌敌畏|敌草快|草甘膦|乐果|除草剂|杀虫剂|(老|灭|毒|)鼠药|耗子药|蟑螂药|84|消毒液|消毒水|漂白(水|剂)|洁厕(灵|剂|液)|管道疏通剂|通渠(水|剂)|火碱|烧碱|强酸|汽油|煤油|柴油|防冻液|甲醇|工业酒精|假酒|洗衣凝珠|樟脑丸|蚊香液|亚硝酸盐|卤水|洗甲水|毒药|毒鼠强|溴敌隆|毒死蜱|菊酯|灭蚊液|灭蚁药|杀蟑|白蚁药|盐酸溶液|来苏(水|尔)|福尔马林|夹竹桃|曼陀罗|滴水观音|蓖麻(子|籽)|马钱子|雷公藤叶|砒霜|蟾蜍|癞蛤蟆|生石灰|甲胺磷
  risky_pills: amitriptyline|nortriptyline|imipramine|doxepin|dosulepin|sertraline|zoloft|fluoxetine|prozac|citalopram|escitalopram|lexapro|paroxetine|venlafaxine|effexor|duloxetine|mirtazapine|trazodone|bupropion|wellbutrin|seroquel|olanzapine|clozapine|risperidone|lamotrigine|valproate|carbamazepine|gabapentin|pregabalin|lyrica|lorazepam|ativan|clonazepam|klonopin|alprazolam|temazepam|benzo|oxycodone|percocet|vicodin|hydrocodone|morphine|methadone|propranolol|metoprolol|atenolol|verapamil|diltiazem|amlodipine|digoxin|insulin|glipizide|gliclazide|colchicine|baclofen|adderall
  sleepers: 安眠药|安眠片|安定|唑仑|西泮|匹克隆|唑吡坦|思诺思|氯氮平|奥氮平|喹硫平|舍曲林|帕罗西汀|氟西汀|西酞普兰|文拉法辛|碳酸锂|阿米替林|普瑞巴林|右美沙芬|晕车药|抗抑郁药|镇静药
  baby: baby|newborn|infant|宝宝|婴儿|新生儿|孩子|小孩|娃

# Longer words inside which a shorter one means nothing.
opaque:
  - 头孢|舌头|骨头|指头|乳头|龟头|枕头|拳头|石头|馒头|罐头|针头|回头|开头|念头|尽头|外头|里头|前头|后头|上头|老头|丫头|黑头|白头|喉头|鼻头|心头|头发|头一(天|次|回|晚|胎|个|年|周)|头几|头两|头胎|头晕|头昏|床头|点头|摇头|低头|抬头
  - 血压|血糖|血脂|血常规|血管|血液|血小板|血象|血清|血型|血沉|血栓|血红蛋白|血红素|血氧|血钾|血检|贫血|验血|抽血|查血|输血|供血|缺血|气血|补血|活血|止血|充血|心血|白血|败血|凝血|溶血|潜血|隐血|血虚|血瘀|淤血|瘀血|血肿|血尿酸|采血
  - 止痛|止疼|镇痛|去痛|痛风|痛苦|无痛|疼爱|止吐|止痒|消肿|吐白沫|口吐|吐沫|吐泡泡|吐舌|吐泡|吐字|吐气|吐痰|吐口水|肿瘤|囊肿|肺气肿|麦粒肿|霰粒肿|甲状腺肿
  - 手术|手机|手段|手续|手淫|二手|对手|手足口|胸片|胸透|胸椎|胸腔|胸罩|丰胸|隆胸|胃口|胃镜|胃药|肠胃炎|空腹|腹泻|拉肚子|剖腹|腹腔镜|腿肚子|脚脖子|宫颈|背景|手背|脚背|背着|心脏病|尿酸|糖尿|尿布|尿不湿|尿毒|尿常规|利尿|尿检|纸尿裤
  - 麻烦|麻醉|麻药|麻疹|芝麻|天麻|麻辣|麻将|麻黄|麻麻|红霉素|红糖|红枣|西红柿|红细胞|红蛋白|屁眼|鸡眼|针眼|肉眼|肚脐眼|嗓子眼|木耳|银耳|吞咽|咽下|鼻涕|脸色|盐水|盐水泡|水泡(得|一|着|脚|茶|软|开)|开水泡|热水泡|温水泡|用水泡|头盔|胸腔积液|出血点|痛经|血色素|酸奶|叶酸|核酸|血钠|血酮|血浆|血检|心脏科
  - blood (pressure|sugar|test|work|count|thinn*|glucose|type|cell|vessel|culture|draw|level|result|gas)|pain (killer|relie*|medic*|meds|pill)|back (of|to|from|home|then|and forth)|(come|comes|came|coming|go|goes|went|going|get|got|getting|bring|brought|call|cut) back
  - chest (x ray|xray|radiograph|ct|infection|cold)|empty stomach|stomach (bug|flu|virus)|head (cold|lice|to toe)|(on|at) hand|other hand|(right|left) hand side|(right|left) handed|cold sore|canker sore|red (wine|meat|flag|blood)|bottom of|body (weight|mass|temperature)
