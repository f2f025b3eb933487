# Skin, allergy and reactions to medicines. Model-written.
- id: rash
  kind: finding
  en: [rash, skin rash, exanthem, maculopapular]
  zh: [皮疹, 疹子, 红疹, 丘疹, 红斑, 出疹]
  patterns:
    - red|itchy|scaly|pink _ spots|bumps|patch|dots|blotches|plaque|papule
    - spotty
    - 红点|红疙瘩|小疙瘩|红包|起疹
- id: hives
  kind: finding
  parents: [rash]
  en: [hives, welts, wheals, urticarial]
  zh: [风团, 风疹块, 风疙瘩]
  patterns:
    - covered in (lumps|bumps|blotches|welts)|(came|come|broke|broken) out in (lumps|blotches|welts)
    - blotches (everywhere|all over)|(浑身|全身|满身)(起|都是)(包|疙瘩)
- id: widespread_rash
  kind: finding
  parents: [rash]
  en: [widespread rash]
  zh: [全身皮疹]
  patterns:
    - rash|hives|welts|urticaria|spots|疹|风团|红斑|红点|疙瘩 & all over|everywhere|whole body|widespread|generali*|diffuse|covered|head to toe|全身|浑身|满身|一身
- id: itching
  kind: finding
  parents: [catch_all]
  en: [itching, itchy, pruritus]
  zh: [瘙痒]
  unless: [(喉咙|嗓子)(有点|发|很|)痒(痒|)]
  patterns: [(itchy|pruritic) (pink|red|raised|little|small) (bump|spot|papule|welt), $itch]
- {id: dry_skin, kind: finding, en: [dry skin, dandruff, flaky skin], zh: [皮肤干燥, 脱皮, 头皮屑, 起皮], patterns: [skin & dry|flak*|crack*]}
- {id: pimples, kind: finding, en: [pimples, blackheads, zits], zh: [痘痘, 粉刺, 长痘, 痱子], unless: [水痘, 猴痘, 牛痘], patterns: [痘]}
- {id: blisters, kind: finding, en: [blisters, blister, blistering, vesicles, vesicular, bullae], zh: [水疱, 水泡, 起泡]}
- id: non_blanching_rash
  kind: finding
  parents: [rash]
  en: [a rash that doesn't fade under pressure, petechiae, petechial, purpura, purpuric]
  zh: [压之不褪色的皮疹, 瘀点, 出血点, 紫斑]
  unless: [(palatal|palate) petechiae]
  patterns:
    - (dark red|blood|pinprick|wine colo*) (spots|dots)|(spots|dots) + like (bruises|blood blisters)
    - rash|spots + like (little |tiny |small |)bruises
    - non blanch*|nonblanch*|$wont (blanch*|fade|fading)|(don't|do not) (fade|blanch)|(压|按)(之|了|下去|着|)(也|都|)不(褪|退|消|变)
    - rash|spots|dots|marks ... (doesn't|don't|won't|do not|does not) (go away|disappear|go) (when|if|under)|(still|stay*) (there|visible|show*) (under|through|when)
    - purple|purplish|bruise like _ rash|spots|dots|blotches
    - 紫(色|红色|红)(的|)(小|)(点|斑|疹)
    - spots|rash|dots|点|疹 ... glass over|under a glass|glass test|杯子压|玻璃杯
    - 紫点子|紫癜样
- id: skin_peeling
  kind: finding
  en: [skin that is peeling away, skin sloughing, nikolsky]
  zh: [皮肤剥脱]
  patterns:
    - skin _ peeling|coming (off|away)|slough*|falling off|detach*
    - 皮肤 + 大片(脱|掉)|一(碰|搓|擦)就(掉|破)|剥脱|溃烂|脱落
    - skin (is |)sliding|sheets of skin|皮(都|)(一蹭就|一碰就|)掉(了|)
- id: mucosal_sores
  kind: finding
  en: [sores of the mouth or eyes, mucosal erosions, mucosal involvement]
  zh: [黏膜糜烂]
  patterns: [$mouth|$lip|$eye|genital* & sores|blister*|raw|erosion|烂|破溃|起(水|)(泡|疱)|水(泡|疱)]
- id: skin_infection
  kind: finding
  en: [red hot swollen skin]
  zh: [皮肤红肿发热]
  patterns:
    - erythema*|red && warm|warmth && tender*|indurat*
    - fluctuan*|purulent drainage|(honey|golden) (colored |coloured |)crust*
    - cut|wound|graze|scratch|bite|piercing|tattoo|incision|stitches|sore|blister ... (yellow|green|cloudy|smelly) (gunk|stuff|goo|fluid|discharge|crust)|(hot|red) and (puffy|swollen|angry)
    - collection of pus|full of pus|pus (is |)(coming|oozing|draining|leaking)|paronychia|whitlow
    - (hot|warm) (red |swollen |tender |)(area|patch|plaque)|erysipel*|oozing (green|yellow|pus)|skin + is hot
    - (pink|red) (area|patch) ... extend*|spread*|crept|creeping
    - area is (warm|hot)|wound ... hot and (leaking|weeping|oozing)
    - thorn|splinter && twice the size|swollen and throbbing
    - $red + warm|hot|warmth
    - warm|hot|warmth + $red
    - red ... (warm|hot) to (the |)touch|and (warm|hot)|(warm|hot) and
    - redness|erythema|red area|red patch && spread*|expand*|growing|getting bigger
    - wound|cut|incision|bite|stitches|伤口|刀口|切口|创面 && pus|infected|ooz*|smell*|purulent|化脓|流脓|感染|红肿|发炎|发臭
    - 红肿 + 热|烫|扩大|蔓延
    - 又红又(肿|热|烫)
    - warm|hot ... erythema*|red area|red patch
- id: red_streaks
  kind: finding
  parents: [skin_infection]
  en: [red streaks, lymphangitis]
  zh: [红线向上蔓延]
  patterns: [red (line|streak*), 一(条|道|根)红线]
- id: dying_tissue
  kind: finding
  en: [skin that is turning black, gangrene, crepitus under the skin]
  zh: [坏疽]
  patterns:
    - pain out of proportion|(hemorrhagic|haemorrhagic|violaceous) bullae|subcutaneous (gas|crepitus)
    - $pain + (far|much) (worse|greater|more) than + appear*|looks
    - purple|dusky|violaceous|black + and (bullae|blisters)
    - pain out of proportion|out of proportion to
    - $skin|wound|$digit|foot|伤口|脚 + (turning|turned|going|gone) (black|purple)|necro*|发黑|变黑
    - cut|wound|scratch|bite|伤口 ... purple|dusky|black|发黑|发紫 ... spread*|racing|by the hour|往上|扩散|蔓延
- id: boil
  kind: finding
  en: [abscess, a boil]
  zh: [脓肿, 疖子, 脓包]
  patterns:
    - lump|swelling|bump && hot and (angry|red|sore|tender|painful)|red and (hot|angry)|come to a head
    - hot ... tender swelling
- id: skin_ulcer
  kind: finding
  en: [a sore that doesn't heal]
  zh: [伤口不愈合]
  patterns:
    - (a|black|open|deep|oozing|weeping) (sore|hole|crater) + foot|toe|heel|sole|shin|ankle
    - 脚|趾|足 ... 破|烂 ... (淌|流|渗)(黄水|脓|水)
    - sore|wound|ulcer|cut ... $wont heal*
    - foot|toe|heel|脚|足 & ulcer|wound|open sore|溃|烂|破了|伤口
    - 伤口 + 不(愈合|好|长)
- id: changing_mole
  kind: finding
  en: [a changing mole]
  zh: [痣有变化]
  patterns: [mole|痣 && chang*|grow*|bigger|darker|irregular|bleed*|asymmetr*|变大|变黑|变深|出血|不规则|破]
- id: target_rash
  kind: finding
  parents: [rash]
  en: [a bull's-eye rash, erythema migrans]
  zh: [游走性红斑]
  patterns: [(red|pink|expanding|spreading) (ring|circle) && tick, bull's eye|bullseye|central clearing]
- id: band_of_blisters
  kind: finding
  parents: [rash]
  en: [a band of blisters on one side, dermatomal]
  zh: [单侧带状水疱]
  patterns:
    - grouped|clustered|cluster of|crop of _ vesicle|blister && (left|right) (side|forehead|chest|flank|trunk|cheek)
    - blister*|vesic* + forehead|scalp|tip of $my nose ... eye|tingl*|burn*
    - punched out + sore|erosion|lesion
    - fluid filled (bump|spot|lesion)|blistery|vesicles ... spine to|band|one side|half
    - half my (back|chest|face|side) ... blister*
    - blister*|rash|vesic*|水(泡|疱) && band|stripe|strip|one side|dermatom*|一侧|一圈|带状|成簇
- id: bruising
  kind: finding
  en: [bruising, bruise, bruised, ecchymosis]
  zh: [瘀青, 淤青, 瘀斑, 淤斑]
  patterns: [青了一块|青一块, 青紫|有点青|磕青|black and blue]
- id: throat_swelling
  kind: finding
  en: [swelling of the throat or tongue, laryngeal edema]
  zh: [喉头水肿]
  patterns:
    - $tongue + doubled|twice (its|the)|massive|enormous|filling $my mouth|(won't|doesn't) fit|thick and
    - scratching|clawing|pulling|tugging _ at $my (throat|tongue)
    - $throat _ (feels|getting|going|gone) (thick|fat|smaller)
    - throat|airway & closing|close up|closed up|tight*|constrict*|narrow*|swelling (up|shut)
    - $tongue & $swollen|too big|huge|feels (big|thick|fat)
    - 喉咙|嗓子|喉头|咽喉|喉部 + 发紧|紧缩|水肿|堵住|封住|被掐|掐住|锁|变窄|收紧|越来越紧
    - throat & getting smaller|like a straw|shrinking|shut
    - 嗓子|喉咙|嗓子眼 + 越来越窄|像被(人|)掐|肿起来|堵得
    - 舌头(变|发|好)大|massive tongue
    - lump in (my |)throat|closing $my (windpipe|throat)|舌根发(胀|硬)
- id: face_swelling
  kind: finding
  en: [swelling of the face or lips]
  zh: [面部或口唇肿胀]
  patterns:
    - $face|$lip + (blowing|blew|blown) up|doubled|twice (its|the|their)|like (sausages|a balloon|a pufferfish|a hamster)
    - $face|$lip|嘴|嘴巴 & $swollen
    - $face|$lip|eyes + huge|ballooning|swelling shut
- id: allergen_exposure
  kind: finding
  parents: [circumstance]
  en: [contact with a likely allergen]
  zh: [接触可疑过敏原]
  unless: [过敏性, 过敏史, 过敏体质, 过敏原, 抗过敏, allergic to, allergic rhinitis, allergic asthma, 不过敏]
  patterns:
    - ate|eaten|had|after|tried + cookie|brownie|pesto|hummus|tahini|kiwi|pistachio|hazelnut|pecan|oyster|mussel|peanut butter|granola
    - latex|hair dye
    - first (go at|taste of|time (eating|trying|having)) + egg|peanut|milk|formula|fish|nut|sesame
    - ate|eaten|eating|had|after|bite of|contained|containing|吃|喝 + peanut|nut|cashew|walnut|almond|shrimp|prawn|shellfish|seafood|crab|lobster|sesame|egg|satay|花生|坚果|虾|蟹|海鲜|芒果|鸡蛋|腰果|蚕蛹
    - allergic reaction|过敏了|过敏反应|(药物|食物|海鲜|青霉素|头孢)过敏
    - 过敏|allergic
    - 染(完|了|)发|造影剂
- id: recent_medicine
  kind: finding
  parents: [circumstance]
  en: [a recently started medicine]
  zh: [刚用过药]
  patterns:
    - after|since|started|starting|began|begun|new|first dose|just (took|had) + $pills|antibiotic|amoxicillin|penicillin|lamotrigine|allopurinol|carbamazepine|phenytoin|sulfa*|bactrim|trimethoprim|injection|shot|vaccin*|infusion|contrast
    - (吃|服|用|打|输|挂|注射)(了|完|过) + 药|针|液|水|头孢|青霉素|阿莫西林|疫苗|卡马西平|别嘌|拉莫三嗪|磺胺|抗生素
    - (服药|吃药|用药|输液|打针)(后|以后|之后|时)
- id: adrenaline_used
  kind: finding
  en: [use of an emergency allergy pen]
  zh: [已使用过敏急救笔]
  patterns: [used|gave|injected|given _ epipen|epi pen|auto injector|autoinjector]
- id: anaphylaxis_now
  kind: finding
  parents: [unlisted]
  en: [a severe allergic reaction under way]
  zh: [正在发生的严重过敏]
  patterns:
    - (having|going into|is in|i'm in|gone into) _ anaphyla*|severe allergic reaction
    - 现在|好像|突然|出现|发生了 _ 过敏性休克
- id: muscle_rigidity
  kind: finding
  en: [rigid or jerking muscles, clonus, hyperreflexia, myoclonus, lead pipe rigidity]
  zh: [肌肉强直, 肌阵挛]
  patterns: [muscle|legs|肌肉 & rigid*|stiff|twitch*|jerk*|僵硬|抽动]
- id: nail_change
  kind: finding
  en: [a change in a nail]
  zh: [指甲改变]
  patterns:
    - toenail|fingernail|nails + thick*|yellow*|crumbl*|lifting|discolo*|ingrow*|pitted|dark (line|stripe|streak)
- id: sun_exposure
  kind: finding
  parents: [circumstance]
  en: [time in the sun]
  zh: [日晒]
  patterns:
    - (at|on) the beach|sunbath*|(in|under) the sun|(forgot|without|no) (sunscreen|sun cream|sunblock)|tanning
- id: skin_contact
  kind: finding
  parents: [circumstance]
  en: [skin contact with an irritant]
  zh: [皮肤接触刺激物]
  patterns:
    - nettle|nickel|new (soap|detergent|lotion|watch|necklace|earring|bracelet|deodorant|shampoo)|heat rash|prickly heat|razor (burn|bump)
- {id: plant_rash, kind: finding, parents: [skin_contact], en: [contact with poison ivy or oak], zh: [接触毒藤], patterns: [poison (ivy|oak|sumac)]}
- id: minor_skin_picture
  kind: finding
  parents: [circumstance]
  en: [a common harmless skin complaint]
  zh: [常见轻微皮肤问题]
  patterns:
    - ring shaped|annular + scal*|patch
    - (white |)flakes ... scalp|dandruff
    - rough ... bump|papule ... black dots
    - nits|white specks + hair
    - cradle cap|molluscum|verruca|skin tag|callus|comedones|keratosis pilaris|ingrown hair|umbilicated
    - scal*|peel*|macerat*|crack* & between (the |my |his |her |)toes|interdigital|toe web
    - dry|scaly|$itch && (antecubital|popliteal) fossa*|flexur*|(elbow|knee) crease
- {id: friction_blister, kind: finding, parents: [circumstance], en: [a blister from rubbing], zh: [摩擦起的水疱]}
