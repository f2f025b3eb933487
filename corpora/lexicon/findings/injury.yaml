# Injuries, bites and the effects of heat, cold, water and electricity. Model-written.
- id: belly_injury
  kind: finding
  parents: [injury]
  en: [blow to the belly or chest]
  zh: [胸腹部受到撞击]
  patterns:
    - (顶|撞|踢|踹|砸|压|挤|硌)(到|了|着|在|伤)(了|) _ 肚子|腹部|胸口|胸部|肋骨|腰
    - 肚子|腹部|胸口|胸部 _ 被 _ 顶|撞|踢|踹|砸|压|挤
    - (胸口|胸部|肚子|腹部|肋骨)(被|给|让|)(方向盘|车把|牛|车) _ 撞|顶|挤
- id: injury
  kind: finding
  parents: [catch_all]
  en: [injury, injured]
  zh: [外伤, 受伤]
  unless: [碰到金属, 碰到水]
  patterns:
    - hurt (myself|himself|herself) (at|playing|while)|(banged|bumped|stubbed|jammed) (my|his|her) ($head|$joint|$digit|$arm|$leg)|(摔|撞|碰|磕|砸|夹|挤|压)(伤|到|了一下)
- id: fall
  kind: finding
  parents: [injury]
  en: [a fall]
  zh: [摔倒, 跌倒]
  unless: [fell asleep, fallen asleep, fell ill, fell pregnant, fell out with, came off (the |my |)(pill|medic*|meds|tablet*|sertraline|antidep*)]
  patterns:
    - (falling|slipping) on (the |)(ice|stairs)|landed (awkwardly|badly|heavily|wrong)
    - (pops|gran|nan|nana|granny|grandad|granddad|papa|hubby|wife|husband|kid) (fell|slipped|tripped)
    - (i|he|she|and|mom|mum|dad|mother|father|who|just|grandma|grandpa|has|have|son|daughter|baby|toddler) (fell|fallen|slipped|tripped)|(had|after|took) a (bad |)(fall|tumble)|fell (off|down|from|over|on)|rolled off
    - 摔了|摔下|跌了|滑倒|摔跤|绊倒|(掉|滚|跌)下(床|来|楼)|坠床
    - 栽了|栽下|栽倒|came off|tumbled
    - 从 + 上(摔|掉|滚|跌)(下|到)
- id: major_trauma
  kind: finding
  parents: [injury]
  en: [a serious accident]
  zh: [严重外伤]
  patterns:
    - nail|knife|arrow|spike|rod|pole|blade|screwdriver|bullet|branch|rebar|scissors + (into|through|stuck in|sticking out of|lodged in) $my (chest|neck|belly|stomach|abdomen|back|head|throat|side|groin)
    - tractor|tree|wall|car|forklift|trailer|wardrobe|dresser _ (fell|rolled|landed|collapsed|tipped) (on|onto|over) (him|her|me|my)
    - (got|been|was) (run over|trampled|gored)|flail chest
    - chainsaw|circular saw|angle grinder|propeller|machete|lawnmower + (into|caught|through|hit) $my (thigh|leg|arm|neck|face|chest|belly)
    - (see|seeing) $my (insides|guts|intestines|bowel|brain)|(guts|intestines|bowel|insides) (is |are |)(coming|hanging|poking|sticking) out|eviscerat*
    - (a|been a) (stabbing|shooting) (outside|here|in the|at the)
    - (hit|struck|knocked down|knocked over|run over) by a (car|truck|bus|van|lorry|train|vehicle|motorbike)|(thrown|ejected) from|rollover|high speed (crash|collision)|head on (crash|collision)|(crushed|pinned|trapped) (under|by|between|in)
    - fell|fallen|fall|jumped + roof|balcony|scaffold*|window|tree|cliff|(second|third|2nd|3rd) (floor|stor*)|(10|12|15|20|ten|twelve|fifteen|twenty) (feet|foot|ft)|(3|4|5|three|four|five) met*
    - (been|was|got|is) (stabbed|shot|impaled)|gunshot|stab wound|impaled
    - 被(汽|货|卡|大|轿|)车(撞|压|碾|轧)|撞飞|坠楼|高处(坠落|摔|掉)|被(刀|人|)(捅|砍)|捅了一刀|中枪|钢筋(插|扎|穿)
    - (二|三|四|五|2|3|4|5)楼|房顶|屋顶|脚手架|树上|阳台|(三|四|五|3|4|5)米 + 摔|掉|坠|跳下
    - knocked off $my (bike|motorbike) by|rolled the car|mauled|(horse|cow) kicked|went through $my (thigh|leg|arm|chest|belly|hand|foot)|roof height|被车撞|被(重物|石头|机器)(砸|压)|扎了一刀|高压电
    - (被|让)(汽车|车子|小车|面包车|摩托车|电动车|三轮车)(给|)(撞飞|压|碾|轧)|从(楼上|高处|梯子上|架子上|房上)(摔|掉|跌)
    - (胸|肚子|腹部|脖子|大腿|后背|腰)(口|部|上|)被(刀|剪刀|钢筋|玻璃|人)(给|)(扎|捅|刺|砍)
    - (二|三|四|五|六|2|3|4|5|6)楼(的|)(窗户|阳台|窗台) _ 掉|摔|跳
    - 钢筋|钢管|木棍|竹签|刀|铁棍 + 穿过|穿透|贯穿|插(进|在|入) ... 拔|肚|胸|腿|脚|脖
- id: road_accident
  kind: finding
  parents: [injury]
  en: [car accident, car crash, motor vehicle collision, road accident]
  zh: [车祸, 交通事故]
  patterns:
    - car|van|truck|we _ (went|ran|skidded|spun|slid) (into|off)|flipped|rolled over|hit a (tree|wall|pole|deer|truck)
    - t boned|(car|bike) (wreck|smash)|airbags (went off|deployed)|(crashed|totaled|totalled|wrote off) (my|the|his|her) (car|bike|motorbike|motorcycle)
    - handlebar|(in|after) a (crash|collision)|(bike|bicycle|scooter|ski*|motorcycle) (crash|accident)
    - rear ended|came off $my (bike|motorbike|motorcycle)|追尾
- id: head_injury
  kind: finding
  parents: [injury]
  en: [head injury, head trauma]
  zh: [头部外伤, 头部受伤, 脑外伤]
  patterns:
    - clash*|clonk*|clocked|clobbered|elbowed|kneed|headbutted|thumped _ (on|in) the (head|temple)|$my head|heads
    - onto $my head|head (hit|struck|bounced|smacked)
    - hit|hitting|bang*|bump*|knock*|struck|striking|smack*|whack*|crack*|blow|landed on|fell on|kicked|bash* _ $my (head|forehead|skull|temple)|(on|to|in) the head|(back|side) of $my head
    - head (strike|first|knock)
    - $head|后脑勺 + 撞|磕|摔|着地|砸|碰(到|了)|被打
    - (撞|磕|摔|砸|碰|打)(到|了|着|破|伤)(了|) _ $head
    - (撞|磕|摔|砸)(了|到|着)(一下|)(头|脑袋|后脑)|头(先|朝下)(着|落)地|(没|不)(戴|带)头盔|no helmet|without a helmet|wasn't wearing a helmet|got punched|knocked out|concuss*
    - 砖|棍|棒|酒瓶|石头|锤|板凳|拳头 + (打|砸|敲|拍)(了|到|在|中) _ $head
    - $head _ 被 _ 打|砸|撞|敲|踢
    - 脑震荡
    - (夹|挤|压)(到|了|着) _ $head
- id: skull_fracture_signs
  kind: finding
  parents: [unlisted]
  en: [fluid from the ear or nose after a blow]
  zh: [耳鼻流液]
  patterns:
    - $ear|$nose & clear (fluid|liquid)|watery fluid|清亮液体
    - $ear & bleeding|blood|流血|出血
    - battle's sign|raccoon eyes
    - clear (stuff|fluid|liquid) + $nose|$ear
    - 耳朵 + 流水带血|流(清|血)水
    - (头|脑袋) ... 耳朵(里|)(出|流)血
- id: neck_injury
  kind: finding
  parents: [injury]
  en: [neck injury, spinal injury, whiplash]
  zh: [颈部外伤, 脊柱损伤]
  patterns:
    - landed on|fell on|broke|broken _ $my (neck|spine)
    - dived|dove|diving + shallow
    - 脖子|颈椎|脊柱 + 摔|撞
- id: sprain
  kind: finding
  parents: [injury]
  en: [sprain, sprained, muscle strain, pulled muscle]
  zh: [扭伤, 拉伤, 崴脚]
  unless: [rolled back]
  patterns:
    - inverted|everted|rolled + ankle
    - inversion injury
    - felt a (pull|twinge|tweak|strain) + back|thigh|calf|hamstring|groin|shoulder|neck
    - (threw|put|did) my back (out|in)|(hamstring|groin|calf|lumbar|back) (strain|pull)|paraspinal (muscle |)(tender*|spasm)
    - 崴了|崴到|扭了|扭到|闪了腰|闪到腰|腰闪了
    - twisted|rolled|turned|tweaked|pulled|strained|went over on _ ankle|knee|wrist|my back|muscle|hamstring|foot
- id: cannot_bear_weight
  kind: finding
  en: [being unable to stand or walk]
  zh: [不能站立或行走]
  patterns:
    - refus* _ to (put|bear|take) (any |)weight
    - $cant (bear|put any|put|take any) weight|$cant (walk|stand up|get up|stand on|weight bear)|(refus*|won't) (to |)(walk|bear weight)|non weight bearing
    - (不能|无法|没法|不敢)(走路|站立|着地|行走|下地|站)|走不了路|站不起来|爬不起来
    - $cant hobble|only hop|不敢(沾|着|碰)地|不能沾地
    - 起不来床|下不了床
    - 摔|跌 ... 腿|胯|髋 + 动不了|不能动|不敢动|抬不起
- id: suspected_fracture
  kind: finding
  parents: [injury]
  en: [a possible broken bone]
  zh: [疑似骨折]
  patterns:
    - cracked|fractured|snapped _ rib|collarbone|tailbone|bone|wrist|ankle
    - fell|fall|landed ... outstretched (hand|arm)
    - (won't|refuses to|isn't|will not) (straighten it or |move it or |)(use|using|move|moving) (the|his|her|that) (hurt |injured |sore |)(arm|elbow|wrist) && fell|fall|landed|pulled|swung|swollen|trampoline
    - jammed|bent back|crushed|slammed|smashed ... $wont (bend|straighten)|crooked|wonky
    - (focal|midline) tenderness|tender* (over|at) (the|one|a) (distal radius|vertebra|scaphoid|malleolus|spinous)
    - shut|slammed|trapped|caught|crushed + $digit + door ... black|purple|throb*|$swollen
    - gap in the tendon|kicked in the back of the (ankle|calf|heel)
    - broke|broken _ $arm|$leg|$joint|$digit|bone|rib|nose|collarbone
    - heard a (crack|snap|pop)|might be broken|think it's broken|dislocat*|(bony|point|snuffbox) tenderness
    - (好像|可能|是不是|怀疑|感觉)(是|)(骨折|断了)|脱臼|摔断
- id: deformed_limb
  kind: finding
  parents: [suspected_fracture]
  en: [a limb out of shape]
  zh: [肢体变形]
  patterns:
    - $leg|$arm + (pointing|sticking|twisted|rotated) (out*|sideways|backward*|the wrong)
    - $arm|$leg|$joint & deform*|(wrong|odd|funny|weird|strange) angle|bent the wrong|out of shape|变形
    - shortened and (externally |)rotated|leg _ (looks|is) shorter
    - bent where|turned outward*|往外翻
    - $joint|$leg|$arm + facing the wrong way|朝后了|扭(得|成)(反|麻花)
- id: open_fracture
  kind: finding
  parents: [suspected_fracture]
  en: [bone showing through the skin, open fracture]
  zh: [开放性骨折]
  patterns:
    - bone + sticking|poking|through the skin|showing|exposed
    - see (the |)bone
    - 骨头 + 露|戳出|穿出|刺出
    - (看|见)(到|见|得到)(了|)骨头|露(出|着)骨头|深可见骨
- id: amputation
  kind: finding
  parents: [injury]
  en: [a severed finger or limb]
  zh: [断指, 断肢]
  patterns:
    - $digit|hand|arm & (cut|chopped|sliced|sawn|torn|ripped) off|severed|hanging off|(切|割|锯|绞|砍|压|轧)(断|掉)
    - (took|cut|chopped|sliced|ripped) $my (finger|thumb|toe|hand|fingers) (clean |right |)off|lost (a|two|three) finger
    - $digit + hanging by|只连着皮
    - 卷进|绞进|hand went in the + 机|mincer|grinder|machine|auger|mower
    - $digit|$arm|$leg ... (机器|电锯|切割机|冲床|刀|门)(给|)(切|锯|压|夹|绞|砍)(断|掉)
    - $digit|$arm|$leg|头发 + 被 _ 绞肉机|机器|压面机|皮带|齿轮|电锯 _ 绞|卷|压|锯
- id: cut
  kind: finding
  parents: [injury]
  en: [a cut, graze, abrasion, paper cut]
  zh: [割伤, 划伤, 擦伤, 破皮]
  unless: [splinter (hemorrhage|haemorrhage)]
  patterns:
    - nicked myself|hangnail
    - cut|nicked|sliced|grazed|scraped|skinned _ $digit|$arm|$leg|knee|chin|lip|elbow|palm
    - (small|minor|shallow|little) (cut|scratch|scrape)|splinter
    - (划|割|切|擦|磕|蹭)(破|了(一|)个(小|)口)|小口子|切到手
    - 划了(个|一)|碰到铁皮|nick
- id: deep_wound
  kind: finding
  parents: [injury]
  en: [a deep wound, laceration, gash, puncture wound]
  zh: [深伤口]
  patterns:
    - (stepp*|stood|trod) on (a |)(rusty |)nail
    - (see|seeing) (the |some |)(fat|tendon|muscle|yellow stuff)
    - stitches|wound|incision + burst|split|come (open|apart|undone)|opened up
    - 踩(到|了|着|上)(了|)(个|根|颗|)(锈|铁|)钉|锈(铁|)钉|(扎|刺)(进|入)(去|)(一|两|三|1|2|3)(厘米|公分|cm)
    - cut|wound|伤口|口子 & deep|gaping|wide open|很深|较深|挺深|裂开
    - need stitches|rusty|stepped on a nail|生锈|钉子扎|踩到(了|)(铁|)钉|缝针吗
    - 大口子|肉(都|)翻|扎得(很|挺)深|有点深
- id: bleeding
  kind: finding
  parents: [catch_all]
  en: [bleeding]
  zh: [出血, 流血]
  patterns: [bleeds|bled, (流|出|淌)(了|出|着)(点|一点|些|一些|好多|很多|不少|大量|)(的|)(鲜|)血|见(到|)血]
- id: heavy_bleeding
  kind: finding
  parents: [bleeding, alarm_sign]
  en: [bleeding that is heavy or won't stop]
  zh: [大出血, 血流不止, 流血不止, 出血不止]
  unless: [heavy (period|menstrual)*, heavy drinker, 算血崩, (太|过|很|比较)大出血]
  patterns:
    - blood (is |)all over $my (bed|floor|sheets|bathroom|place)
    - nose|nosebleed|cut|wound + (pouring|gushing|streaming|bleeding|going) for (over |about |)(30|40|45|50|thirty|forty|an hour|half an hour|hours|2 hours|two hours) && pinch*|blood|bleed*|pressure|tissue|towel
    - spitting|spat _ mouthfuls|clots|cups + blood
    - tourniquet|tied (a|my|his|her) (belt|shirt|rope) (round|around)
    - bleeding|blood|nosebleed ... $wont stop*|$cant get it to stop|soak* through|everywhere
    - $cant stop|$wont stop _ bleeding|blood
    - blood|bleeding & spurt*|gush*|pouring|pumping|squirt*|heavily|profuse*|heavy|pool of|uncontroll*
    - (lost|losing) (a lot|lots|so much) of blood|bleeding a lot|hemorrhaging|haemorrhaging
    - 血 + 止不住|不止|喷|往外(冒|涌)|流个不停|直流|流了一地|湿透|浸透|哗哗
    - 止不住(的|)血|止不了血|大量(的|)(出|流|鲜)血|(流|出)了(很多|好多|大量|一地)(的|)血|出血(量|)(很|特别|非常)(多|大)|血崩
    - towel|shirt|cloth|bandage|dressing|sheets|毛巾|纱布|衣服|裤子|纸巾|床单 + soaked|soaking|drenched|saturated|湿透|浸透|全红|染红 && cut|blood|bleed*|wound|knife|slic*|血|划|割|切|伤
    - it's (pumping|spurting|spraying|gushing|still flowing)|一股一股(地|的|)(往外|)(冒|涌|喷)|按不住|压不住血|血像水龙头|血(一直|不停)(地|的|)(涌|冒|流)
    - (through|soaked) (two|three|2|3|several) (tea |)towels|(puddle|pool) of blood|gush of blood|毛巾(都|全|)(湿|)透了|一滩血
    - 喷血
    - 血 ... (堵|塞|压|按|捂|止)(也|都)(堵|塞|压|按|捂|止)不住
    - 血(量|)(特别|非常|超级|太)(多|大)|(一直|不停)(地|的|)往外(吐|冒|涌)血
    - 血 + 流(得|的)(很|特别|太)(多|厉害|凶)|一直(在|)流|往外(滋|飙|呲)
    - (涌|冒|喷)出(很多|好多|大量)(的|)(鲜|)血|满(嘴|口|地|床)(都是|是)(鲜|)血
    - (流|出|淌)了(很多|好多|不少|大量|一地|一床)(的|)鲜血
    - 出血|流血 + 突然(变|增)多|越来越多 && 头(晕|昏)|心慌|卫生巾
- id: burn
  kind: finding
  parents: [injury]
  en: [a burn, scald, scalded]
  zh: [烫伤, 烧伤, 灼伤]
  patterns:
    - (touched|brushed|grabbed|caught) (the|a|my) (hot |)(oven|stove|iron|hob|pan|exhaust|straightener|curling iron)
    - pulled|knocked|tipped|spilled|spilt + (mug|cup|pot|pan|bowl) of (hot |boiling |)(tea|coffee|soup|water|oil|noodles) + over|onto|down
    - burned|burnt _ $my|myself|himself|herself|by|on|with
    - (boiling|scalding|hot) (water|oil|tea|coffee|soup|fat) ... over|onto|spilled|spilt|splash*
    - (spilled|spilt|pulled|tipped|knocked) + boiling|kettle
    - (small|minor|degree|chemical|bad|deep) burn|burns (to|on|over)
    - 烫(到|了|着)|被(开水|热水|热油|油|火)(烫|烧)|(开水|热油|热汤)(浇|泼|洒)
- id: major_burn
  kind: finding
  parents: [burn]
  en: [a large or deep burn]
  zh: [大面积烧烫伤]
  patterns:
    - oil|boiling|fire|flame|petrol|acid|steam ... skin _ white|charred|black|hanging off|melt*|peeling off|came off
    - (mug|cup|pot|pan|bowl) of (hot |boiling |)(tea|coffee|soup|water|oil|noodles) + (over|onto|down) (his|her) (face|neck|head|chest)
    - burn|burned|burnt|scald*|boiling|kettle|烫伤|烧伤|开水|热油|热汤 && charred|leathery|third degree|full thickness|whole (arm|leg|back|chest|body)|(his|her|my) (face|chest)|large area|all over|大面积|大片|全身|整(条|个)|脸上|面部|胸|焦
    - caught fire|on fire and|身上着火
    - 烫|烧伤 ... (两条|两个|双|整条|整个)(腿|胳膊|手臂|后背)|半个身子|(前胸|肚子|后背)(和|跟|、)
    - (掉|坐|跌)(进|到)(了|)(热水|开水|汤|油)(盆|锅|桶|里)
- id: mild_sunburn
  kind: finding
  en: [sunburnt skin, sunburned, sunburnt]
  zh: [皮肤晒红]
  patterns:
    - beach|sunbath*|in the sun|sunscreen|sun cream ... red and (sore|tender|warm|hot)|(are|is|got|went) (bright |a bit |)(red|pink|burnt|burned)|lobster
    - sunburn|晒伤|晒红
- id: animal_bite
  kind: finding
  parents: [injury]
  en: [an animal bite or scratch, dog bite, cat bite, animal bite]
  zh: [动物咬伤或抓伤]
  patterns:
    - human bite|bitten ... fight|by (a|another) (person|man|woman|child|patient)
    - dog|cat|bat|rat|monkey|raccoon|fox|puppy|kitten|stray|squirrel & bit (me|my|him|her|his)|bitten|bite|scratched|nipped
    - 狗|猫|老鼠|蝙蝠|猴|仓鼠|犬 + 咬|抓|挠
- id: snake_bite
  kind: finding
  parents: [injury]
  en: [a snake bite, snakebite]
  zh: [蛇咬伤]
  patterns:
    - snake|rattlesnake|adder|viper|cobra|copperhead & bit|bitten|bite
    - 蛇 + 咬
    - rattler|copperhead|adder|cottonmouth + got|tagged|struck
    - 被 _ 蛇
    - (毒|眼镜|五步|银环|蝮|竹叶青|青|土|花)蛇咬
- id: insect_bite
  kind: finding
  en: [insect bite, mosquito bite, bug bite]
  zh: [蚊虫叮咬]
  patterns:
    - mozzie|mozzies|midges|bed bug|bedbug|chigger|sandfl*|gnat|horsefly|central punctum|eaten alive
    - mosquito|midge|flea|ant & bit|bitten|bite
    - 蚊子|虫子|虫|跳蚤 + 咬|叮
- id: sting
  kind: finding
  en: [a sting, bee sting, wasp sting]
  zh: [蜂蜇伤]
  patterns:
    - bee|wasp|hornet|yellow jacket|fire ant _ got|stung|sting
    - stung|(蜂|蝎子|水母|海蜇)(蜇|蛰|叮)|被(蜇|蛰)
    - (蜈蚣|红火蚁|火蚁|毒蜘蛛|蜘蛛)(咬|叮|蛰|蜇)
- {id: tick_bite, kind: finding, en: [tick bite], zh: [蜱虫叮咬], patterns: [tiny|small|deer|engorged|attached _ tick, (a|the) tick|蜱虫]}
- id: electric_shock
  kind: finding
  parents: [injury]
  en: [an electric shock, electrocuted]
  zh: [触电, 电击伤]
  unless: [like an electric shock, 像触电, 触电样, 触电般, 触电一样, 触电的感觉, 触电感, 触电似的, static, 触电的感, 有触电]
  patterns:
    - grabbed|touched|cut through|drilled (into|through)|bit|chewed + live (wire|cable|rail)|power (line|cable|cord)|mains
    - (got|was|been) (zapped|shocked) + outlet|socket|wire|mains|panel|240|220
    - stuck|put|poked|pushed + (in|into) (the|a|an) (wall |plug |electric |electrical |power |)(socket|outlet)
    - shocked by + wire|socket|outlet|mains
    - struck by lightning|被电(到|了|击|打)|被雷(劈|击)(了|中)
    - 触电了
- id: drowning
  kind: finding
  parents: [injury]
  en: [near drowning, nearly drowned, almost drowned]
  zh: [溺水]
  patterns:
    - pulled|found|got + (out of|from|in) the (pool|water|lake|river|pond|sea)|face down in
    - 掉(进|到)(了|)(河|水|池|湖)|淹了|捞(上|起)来
- id: heat_exposure
  kind: finding
  parents: [circumstance]
  en: [exposure to heat]
  zh: [高温暴露]
  patterns:
    - (left|locked|trapped|forgotten) in (the|a) car
    - in the (heat|sun|hot sun)|hot (day|car|weather)|heat wave|heatwave|heat (stroke|exhaustion)|heatstroke|marathon|中暑|高温(下|天|作业|环境)|太阳(底|)下|暴晒|热射病|烈日|大热天
- id: hypothermia
  kind: finding
  en: [hypothermia, frostbite]
  zh: [失温, 冻僵]
  patterns:
    - stopped shivering|(fell|went) through the ice
    - (out|outside|lying|lost|found) in the (snow|cold|freezing) ... hours|all night
- id: assault
  kind: finding
  parents: [injury]
  en: [an assault]
  zh: [遭受暴力]
  patterns:
    - (was|been|got) (raped|assaulted|beaten|attacked)|sexual* assault*|(hits|beats) me|被(强奸|性侵|家暴|殴打)
- id: strangulation
  kind: finding
  parents: [injury]
  en: [strangulation, strangled]
  zh: [颈部被勒]
  patterns: [choked me|(hanged|hung) (himself|herself)|found (him|her) hanging|被(掐|勒)(住|了|)脖子|上吊了]
- id: swelling_neck
  kind: finding
  en: [a neck that is swelling]
  zh: [颈部迅速肿胀]
  patterns: [脖子|颈部 + 越(肿|来)越(大|粗|肿)|(很快|迅速|突然)(就|)肿]
- id: many_stings
  kind: finding
  parents: [sting]
  en: [many stings]
  zh: [多处蜂蜇伤]
  patterns: [(蜇|蛰|叮)了(十|十几|十多|二十|二十多|三十|几十|好多|很多)(多|)(处|下|口|个包) && 蜂]
- id: stuck_ring
  kind: finding
  en: [a ring stuck on a swollen finger]
  zh: [戒指卡住肿胀的手指]
  patterns: [ring + stuck|$wont come off|cutting (in|off) && finger|$swollen]
- {id: high_voltage, kind: finding, parents: [circumstance], en: [a shock that threw or held the person], zh: [被电击抛出或吸住]}
- id: venomous_bite
  kind: finding
  parents: [injury]
  en: [a venomous bite or sting]
  zh: [有毒动物咬伤或蜇伤]
  patterns:
    - black widow|funnel web|redback|brown recluse|scorpion|box jellyfish|blue ringed|stonefish && bit|bitten|bite|stung|sting
