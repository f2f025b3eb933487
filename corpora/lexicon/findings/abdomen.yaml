# Stomach, bowel and liver. Model-written.
- id: abdominal_pain
  kind: finding
  en: [abdominal pain, stomach ache, stomachache, stomach pain, bellyache, tummy ache]
  zh: [腹痛, 肚子疼, 肚子痛]
  patterns:
    - $belly & $pain|cramp*|tender*|colic*
    - $pain|cramp* + (around|near|by) $my (umbilicus|belly button)
    - stabbing|sharp pain|cramping + on one side && period|pregnan*
    - stomach|belly|tummy _ burn*|gnaw*
    - burning|gnawing + stomach|belly|tummy
- id: upper_abdominal_pain
  kind: finding
  parents: [abdominal_pain]
  en: [upper abdominal pain, epigastric pain, upper abdominal discomfort, discomfort in the upper part of the abdomen]
  zh: [上腹痛, 胃痛, 胃疼, 上腹不适]
  patterns:
    - epigastri*|upper (abdomen|abdominal|belly|stomach)|上腹|胃 & $pain|tender*
    - 胃|上腹 _ 不舒服|不适|难受|火辣|烧得|灼|发烧感
    - (top|pit|upper part) of $my (stomach|belly|tummy|abdomen)|upper tummy & $pain|burn*|gnaw*
    - 肚脐(上面|上方|以上|上边) & $pain
- id: right_upper_abdominal_pain
  kind: finding
  parents: [abdominal_pain]
  en: [right upper abdominal pain]
  zh: [右上腹痛]
  unless: [negative murphy('s|s|)( sign|)]
  patterns:
    - right upper (quadrant|abd*|belly)|upper right|ruq|under $my right rib*|右上腹|肝区|右肋 & $pain|tender*
    - murphy*
    - murphy's sign (is |)positive|positive murphy*
    - tender* & right upper quadrant|ruq
    - $pain|tender* + right (costal margin|hypochondri*|subcostal)
- id: right_lower_abdominal_pain
  kind: finding
  parents: [abdominal_pain]
  en: [right lower abdominal pain]
  zh: [右下腹痛]
  patterns:
    - right lower (quadrant|abd*|belly|side)|lower right (side|abd*|belly|stomach|part|of|quadrant|tummy)|rlq|right iliac fossa|右下腹|右(侧|边)(的|)(下腹|小腹)|肚子右下 && $pain|tender*
    - mcburney*|(moved|shifted|migrat*) + lower right|right lower
    - 右(边|侧)(的|)肚子(下面|下边|下方)|肚子(的|)右(下|边下)|阑尾(那|位置|部位) + $pain
    - tender*|pain & mcburney*
    - tender* & right lower quadrant|rlq|right iliac fossa
    - $pain + low (down |)on (my|the|his|her) right
- id: lower_abdominal_pain
  kind: finding
  parents: [abdominal_pain]
  en: [lower abdominal pain, pelvic pain]
  zh: [下腹痛]
  patterns:
    - lower (abdomen|abdominal|belly|stomach|tummy)|pelvi*|suprapubic|下腹|小腹|小肚子 & $pain|cramp*|坠胀
    - $pain + low down|low on (the|one)
- id: rigid_abdomen
  kind: finding
  en: [a rigid abdomen, rebound tenderness, guarding, peritonitis]
  zh: [板状腹, 反跳痛, 腹肌紧张]
  patterns:
    - $belly & rigid*|rock hard|hard as|board like|like a board|(is|feels|gone) hard and
    - 肚子|腹部 + 硬(得|的)像|硬邦邦|板硬|木板|不让(碰|摸|按)|不能碰
    - $belly + like a (plank|rock|drum and)|门板
    - 肚子|腹部 + (一|)(碰|摸)(都|也)不(能|敢|让)|硬得跟|硬的跟
    - (整个|满|全)(肚子|腹部|腹)(都|)(疼|痛) && 不能碰|硬|不敢动|高烧|冷汗|突然
    - peritoneal sign|peritonism|peritonitic|positive rovsing*|board like|free air
    - $belly + (getting|going|gone|is|feels|become) (really |very |)(hard|firm|tight) and (sore|tender|painful|swollen|does not relax)
    - (lies|lying) (motionless|very still|perfectly still) && $belly|pain
    - (every|each|any) (bump|step|movement|jolt) (hurts|is agony) && $belly|right side
    - (walks|walking) (bent|hunched|doubled) over|(winces|pain|hurts) + to (hop|jump) && $belly
    - $belly + rock solid|solid as
    - $belly ... $cant (bear|stand) (it being|to be|anyone|being) touch*
- id: nausea
  kind: finding
  en: [nausea, nauseous, nauseated, queasy]
  zh: [恶心, 想吐, 反胃, 干呕, 作呕]
  patterns: [(feel|feels|feeling|felt) (a bit |really |very |)sick|sick to $my stomach|upset stomach]
- id: vomiting
  kind: finding
  en: [vomiting, vomit, vomited, throwing up]
  zh: [呕吐]
  unless: [想吐, 干呕, 作呕, 要吐, 欲呕, 欲吐, 吐奶, 吐出来的痰]
  patterns: [$vomit]
- id: persistent_vomiting
  kind: finding
  parents: [vomiting]
  en: [persistent vomiting, intractable vomiting]
  zh: [频繁呕吐, 剧烈呕吐]
  patterns:
    - $cant keep + down
    - $cant stop|keeps|keep|kept|repeated*|constant*|nonstop|non stop _ $vomit
    - $vomit _ everything|nonstop|non stop|constantly|repeatedly|all (day|night)|every (hour|time)
    - (吃|喝)(什么|啥)(都|就|)吐|(喝水|喝口水)(都|也|就)吐|一(吃|喝)就吐|吐个不停|(一直|不停|反复|不断)(地|的|在|)(呕|)吐|呕吐不止|吐了(好多|很多|十几|七八|五六)次
    - $vomit|episodes of (vomiting|emesis) _ (6|7|8|9|10|12|15|20|six|seven|eight|nine|ten|twelve|a dozen) times
    - (even|including) (water|sips) + (comes|came|coming) (straight |right |)(back|up)
    - nothing (stays|will stay|is staying) down|everything comes (straight |right |)back
    - (haven't|hasn't|not) (kept|been able to keep|managed to keep) + down
- {id: projectile_vomiting, kind: finding, parents: [vomiting], en: [projectile vomiting], zh: [喷射性呕吐], patterns: [喷射 & 吐, 喷奶|喷着吐|喷吐]}
- {id: bilious_vomiting, kind: finding, parents: [vomiting], en: [green vomit, bilious], zh: [呕吐绿色液体], patterns: [$vomit + green|绿|胆汁|粪]}
- id: vomiting_blood
  kind: finding
  parents: [alarm_sign, never_routine]
  en: [vomiting blood, hematemesis, haematemesis]
  zh: [呕血, 吐血]
  unless: [口水(有|带|里有|里带|中带|中有)血, 唾(液|沫)(有|带|里有|中带|中有)血, 痰(有|带|里有|里带|中带|中有)血, 吐血(丝|痰), 刷牙(时|的时候|)吐(出来|)(的|)(有|带|都是|是)血, 吐(的|出来的|)(口水|唾沫|痰)(里|中|)(有|带)(点|)血, 吐(的|出来的)(味道|气味)]
  patterns:
    - 吐|呕 + (盆|碗|滩)(红的|红色的|红水|黑的|黑水)
    - $vomit + blood|血|咖啡(色|渣|样)
    - blood|bloody + vomit|emesis|sick
    - coffee ground
    - 吐了(点|一点|些|一口|几口|一滩|一盆|好多)(鲜|)(血|红的)|咖啡渣
    - brought up|spitting|sick was + blood|red with clots|mouthfuls of red
    - 吐鲜血|酱油渣
    - 吐(的|出|出来|)(是|像|)酱油|吐(黑|褐色|黑褐色)(的|)水
    - 吐|呕 ... (里面|里|中)(有|带)(黑红色的|暗红色的|黑色的|红色的|)血块
    - 吐|呕 + 都是血|全是血|(暗红|黑红|鲜红|红色|黑色|酱油色|咖啡)(色|)的(东西|液体|水|)
    - 吐的(是|都是|全是)黑|(口|嘴)(里|)(吐|喷|涌)(出|)(鲜|)血|吐(了|)(两|三|几|好几|一大)口(鲜|)(血|红)
    - 吐|呕 + (像|跟|和|似)(咖啡|酱油|猪血|巧克力)
    - 吐了 + 盆|碗|滩 ... 暗红|鲜红|黑红|血
    - (食管|食道|胃底)静脉(曲张|)(破裂|出血)
    - (brought|bringing|brings|threw|throwing|spewed) up + blood && cirrhosis|varices|ulcer|basin|bowl|stomach|alcohol*|drink*
    - $vomit + like (used |old |wet |)coffee|(bright|dark) red
    - $vomit ... (brown|black|dark) (and |)(grainy|gritty|granules|grounds|specks)
- id: diarrhea
  kind: finding
  en: [diarrhea, diarrhoea, loose stools]
  zh: [腹泻, 拉肚子, 拉稀, 稀便, 水样便]
  patterns:
    - $stool + 稀|不成形|水样|蛋花
    - the runs|the squits|拉水|闹肚子|上吐下泻|又吐又拉|又拉又吐|便溏|拉了(一|两|三|四|五|几|好几)(天|次|回)|跑肚|窜稀
    - loose|watery|runny + $stool
    - 拉了 _ 次
    - (non bloody|nonbloody) (loose |watery |)(stool|diarrh*)
- id: constipation
  kind: finding
  en: [constipation, constipated]
  zh: [便秘]
  patterns:
    - hard _ stool|poo|poop
    - $cant (poo|poop)|(haven't|hasn't) (pooped|pooed|had a bowel movement)
    - $stool + 干|硬|困难|费劲
    - 拉不出|天(没|不)(有|)(大便|拉|排便)
- id: no_gas_or_stool
  kind: finding
  en: [passing no gas or stool, obstipation]
  zh: [停止排气排便]
  patterns:
    - $wont|haven't|no _ (pass|passed|passing|passage of) + gas|wind|flatus
    - no flatus|(不|没有|没|未|无)(排气|放屁)|屁(也|都)(不|没)
    - 不放屁|没放屁|不(排便|拉)(也|)不(排气|放屁)
    - (没|不)(有|)(大便|排便|拉屎) + (不|没)(有|)(放屁|排气)|(大便|屁)都不通
    - 没(有|)屁|无屁|放不(出|了)屁
    - (no|not passed|not passing|unable to pass) (any |)flatus|(high pitched|tinkling|absent) bowel sounds
    - neither + nor (flatus|gas|wind)
    - $wont (farted|fart|broken wind)|no (stool|bowel movement)(s|) or (gas|flatus|wind)|(feculent|faeculent) vomit*
- id: black_stool
  kind: finding
  parents: [alarm_sign]
  en: [black stools, black stool, melena, melaena, tarry stools]
  zh: [黑便, 柏油样便, 柏油便]
  patterns:
    - $stool & black|tarry|like tar|黑|柏油
    - 拉黑
    - $stool|拉 + 沥青|墨|芝麻糊|sticky tar
    - 拉|解|排 + 黑(色|乎乎|糊糊)(的|)(大便|便|屎|稀)
    - $stool _ (very|really|almost|extremely) (dark|black)
- id: blood_in_stool
  kind: finding
  en: [blood in the stool, rectal bleeding, hematochezia, bloody or black stool]
  zh: [便血, 血便]
  unless: [no poo, 没大便]
  patterns:
    - $stool|$anus|toilet|wipe|wiping & $blood
    - 拉血|便(中|里|后|)(带|有|出)血
    - 大便|拉的 + (有|带)(许多|很多|好多|大量|)(鲜|)血|暗红色|都是血
    - diarrh*|$stool ... blood in (it|them)
- id: bloody_diarrhea
  kind: finding
  parents: [blood_in_stool, diarrhea]
  en: [bloody diarrhea, bloody diarrhoea, dysentery]
  zh: [脓血便]
  patterns: [diarrh*|腹泻|拉肚子|拉稀 & $blood, 拉的(是|都是|全是)血水]
- id: heavy_rectal_bleeding
  kind: finding
  parents: [blood_in_stool, never_routine]
  en: [heavy rectal bleeding]
  zh: [大量便血]
  patterns:
    - 便血|拉血|rectal bleeding & $lots
    - toilet|bowl + (full of|filled with) blood
    - 拉了|便了|passing|passed + $lots _ 血|blood
    - maroon + stool
    - 马桶|便池 + (全|都|满)是 _ 血|红
    - 便血|拉血|大便(有|带|出)血 ... 量(很|比较|特别|)(大|多)|血(很|特别|好)多
    - blood + filling the (toilet|bowl)
    - (大便|拉的|便的)(全|都|光)是血|光是血
    - 拉了一(马桶|盆|池)(的|)血|大便(有|带)(许多|很多|好多|大量)(的|)(鲜|)血
    - 便血|拉血 ... 量挺(多|大)|不止
    - maroon _ $stool
    - (pooping|pooing|shitting|passing) (pure|just|only|nothing but|straight) blood|clots + (back passage|rectum|bum|butt)
- id: jelly_stool
  kind: finding
  en: [red jelly-like stool, currant jelly]
  zh: [果酱样大便]
  patterns: [$stool|nappy|diaper & jelly|果酱, $stool|拉|nappy|diaper & 草莓酱|果冻样|红色(的|)(果冻|黏糊)|jam]
- id: bloating
  kind: finding
  en: [bloating, bloated, flatulence, gassy, abdominal distension, distended]
  zh: [腹胀, 胀气, 胃胀]
  patterns: [$belly _ 胀|鼓, (吃完饭|吃完|饭后|吃点东西|吃一点) _ 胀]
- id: heartburn
  kind: finding
  en: [heartburn, acid regurgitation]
  zh: [烧心, 反酸, 泛酸, 胃灼热]
  patterns:
    - (sour|acid) taste
    - 吐酸水|胃酸
    - burning + behind (the|my) (breastbone|sternum) ... meal|eating|food|antacid
- {id: belching, kind: finding, en: [belching, burping], zh: [嗳气], patterns: [burp*|belch*, 打饱嗝]}
- {id: hiccups, kind: finding, en: [hiccups], zh: [打嗝, 呃逆]}
- id: difficulty_swallowing
  kind: finding
  en: [difficulty swallowing, dysphagia]
  zh: [吞咽困难]
  patterns:
    - $cant|$hard _ swallow*
    - food _ stick*|stuck
    - 咽不下|吞不下
    - (吞|咽)(口水|东西)(都|很|)(难|费劲|困难)|吞东西呛
- id: drooling
  kind: finding
  en: [drooling]
  zh: [流口水, 流涎]
  patterns:
    - $cant swallow + saliva|spit
    - 口水(都|也)咽不
    - dribbling|口水(直|一直|都|不停|)(往外|)流
    - $cant (even |)(get|swallow) $my (own |)(spit|saliva)
    - spitting (out |)$my (own |)(saliva|spit)|salivating|pooling (of |)(saliva|secretions)
- {id: anal_discomfort, kind: finding, en: [anal discomfort], zh: [肛门不适], patterns: [$anus & $pain|$itch]}
- id: stuck_hernia
  kind: finding
  en: [a hernia that won't go back, incarcerated hernia, strangulated hernia]
  zh: [嵌顿疝]
  patterns:
    - hernia|bulge|groin lump|疝 ... $wont (go|push|be pushed) + in|back|回不去|推不回|收不回|卡住|嵌顿
    - irreducible
    - groin|大腿根|腹股沟|包|疝气 ... (塞|推|按|缩)不回|$wont push back
- {id: perforation, kind: finding, en: [a perforated stomach or bowel], zh: [消化道穿孔, 胃穿孔, 肠穿孔]}
- id: jaundice
  kind: finding
  en: [jaundice, jaundiced, icterus, icteric]
  zh: [黄疸, 黄染]
  unless: [(it|bruise|bruises) (is |are |has |have |)(turning|turned|gone) yellow]
  patterns:
    - skin|eyes|sclera*|whites + yellow*
    - yellow(ing|ish|) (of the |)(skin|eyes)|(turned|turning|gone|looks) yellow
    - 皮肤|眼白|眼睛|巩膜|全身|眼珠 _ 发黄|变黄|很黄|都黄
    - 脸|面色|眼 _ 泛黄|蜡黄
    - (手心|脚心|手脚心)(都|也|)黄|全身(都|)黄|眼睛(都|也|)黄了|脸色(很|特别|)(蜡|)黄(得|的)
    - 身上(都|)(发|很|特别)黄
- {id: raised_lipase, kind: finding, parents: [circumstance], en: [a raised pancreatic enzyme], zh: [胰酶升高]}
- id: frequent_diarrhea
  kind: finding
  parents: [diarrhea]
  en: [very frequent diarrhea]
  zh: [频繁腹泻]
  patterns:
    - diarrh*|loose stool|watery stool|the runs + (8|9|10|12|15|20|eight|nine|ten|twelve|fifteen|twenty) times|every (hour|half hour)
- id: anal_abscess
  kind: finding
  parents: [boil]
  en: [a hot tender swelling by the anus]
  zh: [肛周红肿热痛]
  patterns: [perianal (abscess|swelling|fluctuan*)|pilonidal]
- {id: small_piles, kind: finding, parents: [circumstance], en: [a small soft lump after straining], zh: [排便用力后肛门小软块]}
- {id: travel_sickness, kind: finding, parents: [circumstance], en: [sickness while travelling], zh: [乘车船时不适]}
- id: liver_damage
  kind: finding
  parents: [circumstance, abnormal_test]
  en: [marked liver damage on tests]
  zh: [肝功能严重异常]
  patterns: [转氨酶|谷丙|谷草|alt|ast + 上千|一千|两千|八百|九百|1000|2000|800|900]
