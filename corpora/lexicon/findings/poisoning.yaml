# Poisons, overdoses and swallowed objects. `toxic_dose` and `excess_dose` are worked out from amounts,
# by medication/toxic_thresholds.yaml. Model-written.
- id: overdose
  kind: finding
  parents: [never_routine]
  en: [an overdose already taken]
  zh: [已过量服药]
  unless: [took $many (mg|mcg|ml|units|minutes|min|days|hours|years|percent|milligram*), had $many (mg|mcg|ml|units|minutes|days|hours|years), overdosed on (chocolate|sugar|coffee|cake|candy|sweets|netflix|pizza|food), (1|2|3|4|5)0(毫升|ml)的药]
  patterns:
    - (had|finished|ate|eaten|necked|emptied) the (whole|entire|full) (bottle|pack|packet|box|tub) of _ $pills
    - gave|given + baby|toddler|son|daughter|child|kid ... morphine|methadone|oxycodone|fentanyl|codeine|tramadol|buprenorphine ... by (mistake|accident)|instead of|accidentally
    - $took _ all (of |)$my|the rest of $my|(a|the) (whole|entire) (bottle|box|pack|packet|strip) of|(handful|bunch|load) of _ $risky_pills
    - overdosed|od'd on|just od'd|(took|taken|had) an overdose|(is|he's|she's|i'm) overdosing
    - $took + (whole|entire|full|half a|half the|rest of the|most of (a|the)) (bottle|pack|packet|box|strip|jar|blister) + $pills|of (them|my|his|her)
    - took|taken|swallowed|downed _ (whole|entire|full) (bottle|pack|packet|box|strip)
    - $took _ (handful|bunch|load|loads|fistful|lot|dozens) of|too many|all (of |)$my + $pills
    - empty + bottle|packet|packs|box|blister|strip && $pills|next to|beside
    - $pills + bottle|packet|box + empty
    - $took + (一整|整|大半|半|一|两|几)瓶|(一整|整|两|几|三)(盒|板)|一(大|)把|(几十|上百|一百多|二十多|三十多|四十多|五十多|好几十)(片|粒|颗) + 药|安定|片|芬|酚|胶囊|唑仑|西泮
    - 吞|吃了|服了|服下 _ (几十|上百|一百多|二十多|三十多|好几十)(片|粒)
    - 吞|吃了|服了|服下|服用了 _ 大量|过量|很多|好多 _ 安眠药|安定|降压药|降糖药|止痛药|退烧药|抗抑郁药|感冒药
    - 药|安定 + (全|都|全都|全部|一次|一口气)(给|)吞|(全|全都|全部|一口气)(给|)吃(了|下|光)
    - 药瓶|药盒 + 空
    - 空(的|)药(瓶|盒)
    - $took|had _ $many + $pills|of (them|my|her|his|those|these)
    - $took|吃|服 + $many_pills
    - (一整|整|大半|半|一|两|几)(瓶|盒|板) + $pills + (全|都|)(吃|吞|咽|喝)(了|下|完|光)
    - $took _ (two|three|2|3|several|a few) (strips|packs|packets|boxes|bottles) of
    - (entire|whole) (month's|week's) (supply|worth|pill)|in one go && $pills|took|swallowed|had
    - (一周|一个月|一星期|半个月)(份|)的 + 一(顿|次|口气)(都|全|)(吃|吞)
    - 空药板|(过量|大量)(服用|吞服|服食)了|药(吃|服)过量了|服药过量了
    - (板|盒|瓶)(都|)空(了|的)|空了的 && $pills
    - took (way|far|a lot|much) more than i should && $pills
    - 故意 _ 多吃|吃了很多
    - $took _ (a|half a|the) (strip|tub|bottle|box|packet|pack) of _ $pills
    - (吃|喝|送|吞)了(一整|整|大半)(瓶|板) _ $pills
    - gave|given|took + (10x|ten times|10 times) the
    - (多喂|多吃|喂成|吃成)了(十|10)倍
    - 吞|吃|服|服用|喝 _ 大量|过量|一把|一大把|整瓶|一整瓶|半瓶|一瓶 _ 安眠药|安眠的|安定|降压药|降糖药|止痛药|止疼药|退烧药|抗抑郁药|感冒药|镇静药
    - 把 _ (一|整|半|两|几)(瓶|盒|板) + $pills + (全|都|给|)(吃|吞|喝)
    - $took|吃 _ (一|两|三|四|几|好几|2|3)(整|)(盒|瓶|板)(多|) _ $sleepers
    - $took|吃 _ (十|十几|十多|八|九|七八|10|11|12|13)(片|粒|颗) _ $sleepers
    - $sleepers + (吃|吞|服)了(一|两|三|几)(盒|瓶|板|把)
    - (一次|一下|一下子|一口气|一顿)(就|)(吃|吞|服)了(十|二十|1|2|3)(五|几|多|0|2|4|5|)(片|粒|颗)
    - (看错|弄错|搞错|喂错|吃错) ... (毫升|ml|片|包|袋)(喂|吃|当|看)成(了|)(3|4|5|6|8|10)0
    - (降糖药|降压药|地高辛|华法林|心脏(病|)药)(重复|)吃了(三|四|好几|3|4)遍
    - (安眠药|药物|安定|服药)(过量|中毒)(了|怎么办)
    - (吃|喝|喂|灌|吞)了(一整|整|大半|多半)(瓶|板) _ $pills
    - (一整|整|大半|半|一)(瓶|盒|板) _ $pills _ (全|都|全部|一起)(给|)(吞|咽)
- id: child_took_medicine
  kind: finding
  parents: [never_routine]
  en: [medicine swallowed by accident]
  zh: [误服药物]
  patterns:
    - got into|got hold of|opened|emptied + pill (box|organi*|case|bottle)|dosette|weekly pill
    - toddler|baby|1yo|2yo|3yo|year old ... (chewing|sucking|licking|ate|swallowed) + (nicotine|fentanyl) (patch|gum|pouch)|(weed|thc|cannabis) (gumm*|edible|brownie)|edibles
    - got into|got hold of|found (him|her) (with|eating|chewing) + $pills|vitamin|gummies|iron
    - ate|swallowed|eaten|chewed + grand*|my|dad's|mom's|mum's|some|several|adult + $pills|iron
    - 误(服|食|吃|吞)|偷吃|当(成|)糖(豆|果|)吃 && 药|安定|片
    - $took + 奶奶|爷爷|外婆|姥姥|外公|姥爷|大人|老人 + 药
    - $pills ... (several|some|few) (are |)missing|少了(几|好几|七八|两|三)(片|颗|粒)|(thinking|thought) they were (sweets|candy)
    - 当(成|)(糖|糖豆|糖果|零食)(给|)(吃|嚼|吞)|误服了
    - $baby|儿子|女儿|孙子|孙女 + 把 + (降压|降糖|安眠|心脏|避孕)(药|片)|(奶奶|爷爷|外婆|外公|姥姥|姥爷|妈妈|爸爸|大人|老人|我)(吃|)的药 + (吃|吞|喝|嚼)(了|掉|下|进)
    - $baby|儿子|女儿|孙子|孙女 + 偷吃|偷喝|误(吃|食|服|喝|吞) + $pills|片|胶囊|霉素|口服液
    - $baby|儿子|女儿|孙子|孙女 + $took + (妈妈|爸爸|我|大人|老人|奶奶|爷爷)(吃|)的 + $pills|片|胶囊
    - $baby|儿子|女儿|孙子|孙女 + 吃错(了|)药
- id: swallowed_poison
  kind: finding
  parents: [never_routine]
  en: [a swallowed poison]
  zh: [服毒]
  unless: [农药残留, pesticide residue, food poison*, poison (ivy|oak|control), (狗|猫|鸡|老鼠|狗狗|猫咪)吃了(老鼠|耗子)药, 高锰酸钾(坐浴|泡|洗|溶液洗)]
  patterns:
    - chewing|chewed|sucking|biting|bit|licked|burst|ate + (dishwasher|laundry|washing|detergent) (tab|tablet|pod|capsule|powder)|rat (bait|poison)|slug pellet|ant bait
    - $took + brake fluid|coolant|pool chemical|descaler|(essential|eucalyptus|wintergreen|tea tree) oil|torch fuel|reed diffuser|hand saniti*|oleander|foxglove|hemlock|yew|nightshade
    - $took|drinking|mouthful of|sip of|swig of|bit into + $poisons
    - $poisons ... (drank|swallowed|ate) (some|it|a)|(喝|吃|吞|饮)(了|下|进|咗)
    - 喝(农药|百草枯|敌敌畏)|吃(老鼠|耗子)药|(农药|有机磷|百草枯|亚硝酸盐|鼠药)中毒了
    - drain unblocker|laundry capsule|vape refill|cleaning spray|通下水道|除草的|草乌|附子|鱼胆|苦胆 && $took|bit|喝|吃
    - 误(喝|食|服|吃|吞|饮)|不小心(喝|吃)|当(成|)(水|饮料|酒)喝 ... 玻璃水|风油精|红花油|花露水|驱蚊液|松节油|香蕉水|天那水|稀料|油漆|双氧水|高锰酸钾|除垢剂|油污净|电子烟油|染发剂|$poisons
    - 玻璃水|风油精|红花油|花露水|驱蚊液|松节油|香蕉水|除垢剂|油污净|电子烟油 _ (喝|吞)(了|下|进|掉)
    - $took _ 高锰酸钾
- id: wild_mushrooms
  kind: finding
  en: [wild mushrooms eaten]
  zh: [食用野生蘑菇或有毒食物]
  patterns:
    - (野生|野|毒)(菌|蘑菇|菇) _ 吃(了|完|过)
    - 捡|采|摘|挖 + 菌子|蘑菇|菌 ... 吐|拉|头晕|小人
    - $took|eating|cooked + (wild|foraged|garden|unknown) (mushroom|berries)|toadstool|pufferfish|野(生|)(蘑菇|菌)|毒蘑菇|菌子|河豚|见手青|发芽(的|)土豆|(采|摘|捡)(的|来的)蘑菇|断肠草|乌头
    - mushroom ... (picked|foraged|found) (in|from|them)
    - mushrooms from the (woods|forest|garden|field|yard)|death cap|没(炒|煮)熟的(四季豆|豆角)|(四季豆|豆角)没(炒|煮)熟
    - (很多|好多|几十颗|生|一把)(的|)(白果|苦杏仁|木薯)|隔夜(泡|)(的|)(木耳|银耳)|泡了(两|三|几)天的(木耳|银耳)|(发霉|红心)(的|)甘蔗|(自己|自家)泡的药酒|自制(的|)药酒|山上(采|挖|摘)的(野菜|草药|野果)|酸汤子|织纹螺|蚕蛹中毒
    - 吃(了|过|完|)(野生菌|野蘑菇|野菌|毒蘑菇|菌子|见手青|河豚)
- id: swallowed_battery
  kind: finding
  parents: [never_routine]
  en: [a swallowed battery or magnet or sharp object]
  zh: [吞入电池、磁铁或尖锐物]
  patterns:
    - battery|batteries + missing|gone|can't (find|be found) && remote|toy|hearing aid|key fob|toddler|baby|month old|2 year old|1 year old|3 year old
    - swallow*|ate|eaten|ingest*|吞|误食|误吃|吃了|吃下|吃进|咽下|咽了 && battery|batteries|magnet|razor|safety pin|电池|磁(铁|力珠|珠|球)|巴克球|刀片|别针|图钉|钉子
    - (button|coin|watch) (battery|cell)|纽扣电池 && missing|gone|mouth|不见|少了|嘴里
    - battery|电池 ... is gone|找不到|不见了 && mouth|吃|嘴|toddler|baby|娃|孩子|宝宝
    - 吞|误食|误吞|咽下|咽了|吃进 _ (根|颗|个|枚)(针|钉|螺丝钉)|缝衣针|牙签|玻璃(渣|片|碴)|假牙|铁丝
    - (玻璃渣|玻璃碴|针|钉子|牙签|假牙)(也|给|被|都|)(吞|咽)(了|下|进)
- id: swallowed_object
  kind: finding
  en: [a swallowed object]
  zh: [吞入异物]
  patterns:
    - swallowed|吞|误食|咽下 + coin|penny|marble|toy|bead|lego|ring|硬币|玻璃(球|珠)|玩具|纽扣|弹珠|戒指|枣核
- id: toxic_fumes
  kind: finding
  parents: [circumstance]
  en: [exposure to gas or fumes]
  zh: [接触有毒气体]
  unless: [(after|at|from|to|had) (a|the|our) (barbecue|bbq), activated charcoal]
  patterns:
    - burning (house|building|car|room)|(kitchen|building|flat|apartment) fire
    - boiler|furnace|heater|stove|fireplace|chimney && (whole|entire) (family|house*)|all of us|we all|everyone (in the house|has|is|feels)|both of us
    - carbon monoxide|co (alarm|detector)|gas (leak|heater|fire|stove|boiler)|smell* (of |)gas|fumes|(inhaled|breathed in) (a lot of |the |)smoke|smoke inhalation|generator|charcoal|house fire|(boiler|furnace|heater) (is|was|has been) (on|running|acting|playing)
    - mixed|mixing + bleach
    - 煤气|一氧化碳|燃气(热水器|泄漏|味)|烧(炭|碳|煤)|(炭|碳)(火|盆)|煤炉|炉子|浓烟|沼气|毒气|(打|喷)(完|了|)农药
    - 84 + 洁厕
    - heater (went|came) on|bbq|barbecue|engine running|soot|mixed two cleaners|生(着|了)炉|炭火锅|热水器(装|在)|火场|(开着|没熄)(引擎|火)|清洁剂(倒|混)
    - 蜂窝煤|煤球|木炭|炭炉|烤炭|烧炕|液化气|天然气(漏|泄)|化粪池|地窖
    - (烧|生)(煤|炉子|火盆)取暖|烤火
- id: gas_poisoning
  kind: finding
  en: [gas poisoning]
  zh: [气体中毒]
  patterns:
    - (煤气|一氧化碳)中毒了|(好像|可能|怀疑|是不是)(是|)(煤气|一氧化碳)中毒
    - (carbon monoxide|co) (alarm|detector) + going off|went off|sounding|beeping
- id: intoxicated
  kind: finding
  parents: [circumstance]
  en: [alcohol or drugs taken]
  zh: [饮酒或吸毒后]
  patterns:
    - took|taking|taken|snorted|smoked|popped _ percs|oxys|xans|xannies|benzos|fent|blues|smack|gear|ghb|spice|lean
    - (drink|drinks) (was|got|been) spiked|roofied
    - downed|necked|drank|chugged|finished + (bottle|litre|liter|pint|fifth|handle) of (vodka|whisk*|gin|rum|tequila|spirits|liquor)
    - took|taken|had|dropped|did _ something|pills|a pill|drugs + rave|festival|club|party
    - (very|so|really|blind|too|is|he's|she's|got) drunk|drank (a lot|too much|heavily|a bottle)|binge|(used|took|snorted|injected|smoked|did|shot up) (some |)(heroin|fentanyl|cocaine|coke|meth|ecstasy|mdma|molly|ketamine)
    - 喝醉|醉酒|喝多了|喝了(很多|好多|一斤|一瓶|半斤)(白|)酒|酒后|喝酒后
- {id: hangover, kind: finding, en: [hangover, hungover], zh: [宿醉]}
- {id: alcohol_withdrawal, kind: finding, parents: [circumstance], en: [alcohol withdrawal], zh: [戒酒后]}
- id: poisoned
  kind: finding
  parents: [catch_all]
  en: [poisoning]
  zh: [中毒]
  unless: [food poisoning, blood poisoning, 食物中毒, 酒精中毒, 铅中毒, 酸中毒, 碱中毒, 中毒性, 电脑中毒, 手机中毒, 慢性中毒]
  patterns: [poisoned]
- id: pesticide_exposure
  kind: finding
  parents: [circumstance]
  en: [contact with a pesticide]
  zh: [接触农药]
  patterns:
    - mixing|handling|splashed|drenched|exposed to + insecticide|pesticide|organophosphate|sheep dip
    - spray(ed|ing) + pesticide|insecticide|crops|orchard|field|weedkiller
    - (打|喷|洒)(完|了|过|) _ 农药|果树药|除草剂|杀虫剂|虫药
    - (地里|田里|大棚|果园) + (打|喷)(完|了|)药
    - 农药 + 溅|弄到|洒(到|在)
    - (打|喷)农药
- id: drink_with_antibiotic
  kind: finding
  parents: [circumstance]
  en: [alcohol with a cephalosporin or metronidazole]
  zh: [服用头孢或甲硝唑期间饮酒]
  patterns: [头孢|甲硝唑|替硝唑|奥硝唑 && 喝了(点|些|一点|)(白|啤|红|)酒|喝酒了|喝完酒|酒后|喝酒后|瓶啤酒]
- id: course_of_treatment
  kind: finding
  parents: [circumstance]
  en: [medicine taken over a course of treatment]
  zh: [按疗程服药]
  patterns:
    - (盒|瓶|板) ... 不见(好|效)|没(有|什么|啥|)(效果|好转|见好|用)|不管用|(还|也|都)(没|不)好|还(是|在|)(咳|疼|痛|痒|烧|拉|睡不着)|好多了|好些了|有好转
    - 疗程|(已经|前后|一共|总共|连续|陆续|先后|坚持)(吃|喝|服|用)了(一|两|三|四|五|几|好几)(盒|瓶)
    - 地黄丸|滴丸|水蜜丸|浓缩丸|逍遥丸|归脾丸|保和丸|六神丸|救心丸
- id: all_at_once
  kind: finding
  parents: [circumstance]
  en: [taken all at once]
  zh: [一次服下]
  patterns:
    - 一次性|一次(就|全|都|)(吃|服|喝)了|一口气|一下子|一股脑|一气之下|赌气|吵架|想不开|吞(了|下)|偷(吃|喝)|误(吃|服|喝|食)|一(大|)把|整(瓶|盒)|(几十|上百|十多|十几)(片|颗)
- id: mild_irritant
  kind: finding
  en: [stinging from soap or chilli]
  zh: [肥皂或辣椒引起的刺激]
  patterns:
    - shampoo|soap|sunscreen|sun cream|onion|chlorine from the pool + in $my eye
    - chilli*|chili*|jalapeno*|hot pepper && finger|hand|lips|mouth
    - ghost pepper|hot sauce|hot wings|vindaloo|wasabi
- id: repeated_dose
  kind: finding
  parents: [circumstance]
  en: [a dose taken twice]
  zh: [重复服药]
  patterns:
    - (took|taken|had) + $pills + twice ... accident*|mistake|dizzy|lightheaded|faint
    - accidentally (took|taken|doubled) + twice|double
- {id: fava_beans, kind: finding, parents: [circumstance], en: [broad beans eaten], zh: [吃了蚕豆], patterns: [吃(了|过|完) _ 蚕豆|胡豆]}
- {id: toxic_dose, kind: finding, parents: [circumstance], en: [a toxic amount of a medicine], zh: [用药量达到中毒范围]}
- {id: excess_dose, kind: finding, parents: [circumstance], en: [more of a medicine than its daily limit], zh: [用药量超过一日上限]}
- {id: strong_medicine_taken, kind: finding, parents: [circumstance], en: [a strong medicine taken by a small child], zh: [幼儿服下了强效药]}
- id: taken_unsupervised
  kind: finding
  parents: [circumstance]
  en: [a medicine taken unwatched]
  zh: [自行误服]
  patterns:
    - got into|got hold of|accidentally (ate|swallowed|drank|chewed|ingested|took)|偷吃|偷喝|误吞|误食|误喝|误吃|当糖|自己(拿|翻|抠)(着|了|出来|)(吃|喝)
    - ate|swallowed|chewed|drank|ingested + by accident|accidentally|(of|) (my|our|grandma's|grandpa's|dad's|mom's|mum's)
- id: taken_by_mistake
  kind: finding
  parents: [circumstance]
  en: [a medicine taken by mistake]
  zh: [用错了药]
  patterns:
    - gave|given|took|taken ... by (mistake|accident)
    - (accidentally|mistakenly) (gave|given)|wrong (medicine|medication|pill|tablet|bottle)|误服|误喂|(喂|吃|拿)错
