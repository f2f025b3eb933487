# Ears, nose, throat and teeth. Model-written.
- id: runny_nose
  kind: finding
  en: [runny nose, rhinorrhea, rhinorrhoea, nasal discharge, coryza, postnasal drip, post-nasal drip]
  zh: [流鼻涕, 流涕, 鼻涕, 清涕]
  patterns:
    - (clear|watery) nasal (drainage|secretion)|coryzal
    - $nose & runny|running|runs|drip*|stream*|流(清|)水
    - snot*
- id: nasal_congestion
  kind: finding
  en: [blocked nose, nasal congestion, stuffy nose]
  zh: [鼻塞]
  patterns:
    - boggy|swollen & turbinate|nasal mucosa
    - $nose|sinus & block*|stuff*|congest*|bunged|堵|不通|塞
    - congested|congestion|stuffed up|bunged up
- {id: sneezing, kind: finding, en: [sneezing, sneeze, sneezy], zh: [打喷嚏, 喷嚏]}
- {id: itchy_nose, kind: finding, en: [itchy nose], zh: [鼻痒], patterns: [$nose & $itch]}
- {id: sinus_pain, kind: finding, en: [sinus pain, facial pain], zh: [面部疼痛], patterns: [sinus|maxillary|$face & $pain|pressure|tender*]}
- id: loss_of_smell
  kind: finding
  en: [loss of smell, anosmia, loss of taste]
  zh: [嗅觉减退, 味觉减退]
  patterns: [$cant (smell|taste), 闻不(到|见|出)]
- id: nosebleed
  kind: finding
  parents: [bleeding]
  en: [nosebleed, epistaxis, nose bleed]
  zh: [鼻出血, 鼻血]
  patterns: [$nose & bleed*|bled|bloody|(流|出)血, nose + pouring|gushing ... pinch*|blood]
- id: sore_throat
  kind: finding
  en: [sore throat, odynophagia, painful swallowing]
  zh: [咽痛, 喉咙痛, 嗓子疼, 咽喉痛]
  patterns:
    - $throat & $pain|scratch*|raw|tickl*|irritat*|$red|$itch|干|不舒服|不适|发炎
    - $pain + to swallow|(when|on) (i |)swallow*
    - 吞咽|咽口水 + $pain
- id: tonsil_exudate
  kind: finding
  en: [pus on the tonsils, tonsillar exudate, exudative pharyngitis]
  zh: [扁桃体化脓]
  patterns:
    - exudate|pus & tonsil*|pharyn*
    - tonsil*|throat|pharyn* & exudat*|pus|white (spots|patches|stuff)
    - 扁桃体|嗓子|喉咙 + 化脓|脓点|白点|白膜
    - throat ... white (patches|spots|gunk)
- id: hoarseness
  kind: finding
  en: [hoarseness, hoarse]
  zh: [声音嘶哑, 声嘶, 沙哑, 嘶哑]
  patterns: [(lost|losing) $my voice, 嗓子|声音|喉咙 _ 哑, voice + croak*|husky|rasp*|gravel*|gone]
- id: muffled_voice
  kind: finding
  en: [a muffled voice, hot potato voice]
  zh: [说话像含着东西]
  patterns:
    - uvula* & deviat*|displaced
    - voice & muffled
    - uvula* & deviat*|pushed|displaced
    - 嘴里(像|)含(着|了)(东西|个)
    - (speaks|speaking|talks|talking) thickly|thick voice
    - tonsil + (pushed|displaced|bulging) (toward|towards|across|medially)
- id: ear_pain
  kind: finding
  en: [earache, ear pain, otalgia]
  zh: [耳痛]
  patterns:
    - tympanic membrane|eardrum & bulging|erythema*|opaque
    - tugging|pulling + ear
    - $ear & $pain
    - pull*|tug* + ear
    - bulging & eardrum|tympanic
- {id: ear_discharge, kind: finding, en: [ear discharge, otorrhea], zh: [耳流脓], patterns: [$ear & discharge|pus|drain*|leak*|ooz*|流(脓|水|黄水)]}
- id: blocked_ear
  kind: finding
  en: [a blocked ear, earwax, ear wax]
  zh: [耳闷, 耳屎]
  patterns: [$ear & block*|clog*|plugged|full|pop*|堵|闷, water (stuck |trapped |)in $my ear]
- id: swelling_behind_ear
  kind: finding
  en: [swelling behind the ear]
  zh: [耳后红肿]
  patterns:
    - behind $my (left |right |)ear|mastoid & $swollen|$red|tender*
    - ear + sticking out|pushed forward ... red|swollen|behind
- {id: tinnitus, kind: finding, en: [tinnitus], zh: [耳鸣], patterns: [$ear & ring*|buzz*|嗡嗡|响]}
- id: hearing_loss
  kind: finding
  en: [hearing loss, deafness, deaf]
  zh: [听力下降, 耳聋, 听力减退]
  patterns:
    - (no|hardly any|barely any|lost (all|most of) (the|my)) hearing (in|on)|gone deaf|went deaf
    - $cant hear|lost $my hearing
    - hearing _ gone|worse|muffled|reduced
    - $ear + 听不(见|清|到)|聋
    - 突然听不(见|到)
    - hear _ (almost |next to |)nothing|(very |)little (in|from|out of)
    - hearing & declin*|deteriorat*|fading|dropped|going
- id: object_in_ear_or_nose
  kind: finding
  en: [an object in the ear or nose]
  zh: [耳鼻异物]
  patterns:
    - bead|pea|bean|lego|toy|insect|bug|something|battery + (up|in|into) $my (nose|ear|nostril)
    - (塞|钻|飞|掉)(进|到|入)(了|)(鼻|耳)
- id: toothache
  kind: finding
  en: [toothache]
  zh: [牙痛, 牙疼]
  patterns: [$tooth & $pain|sensitiv*, throbbing|aching|painful|sore + tooth|molar, gum ... tastes of pus|pus]
- {id: gum_swelling, kind: finding, en: [swollen gums], zh: [牙龈肿胀], patterns: [$tooth & $swollen|abscess]}
- {id: bleeding_gums, kind: finding, parents: [bleeding], en: [bleeding gums], zh: [牙龈出血], patterns: [$tooth & bleed*|出血|流血]}
- id: knocked_out_tooth
  kind: finding
  parents: [injury]
  en: [a knocked-out tooth]
  zh: [牙齿脱位]
  patterns:
    - tooth|teeth & knocked out|broke*
    - 牙 + (磕|撞|摔|打)(掉|断)
    - knocked|chipped|cracked|snapped + tooth|teeth
- id: mouth_ulcer
  kind: finding
  en: [mouth ulcer, canker sore, aphthous ulcer]
  zh: [口腔溃疡, 口疮]
  patterns:
    - ulcer* & buccal|labial mucosa|(inside|inner) (of |)(my |the |his |her |)(cheek|lip)
    - $mouth|$tongue|$lip|cheek & ulcer|溃疡
    - $tongue|$lip|gum|inside (of |)$my cheek ... (small|little|white|round|shallow) (white |)(ulcer|sore)
    - sore|sores + (inside|in) $my mouth
- {id: cold_sore, kind: finding, en: [cold sore, fever blister], zh: [口唇疱疹], patterns: [$lip|嘴角 + (起|长)(了|)(个|)(小|)(水|)泡]}
- {id: dry_mouth, kind: finding, en: [dry mouth, chapped lips], zh: [口干, 咽干, 嘴唇干], patterns: [lips _ chapped|cracked|dry]}
- {id: bad_breath, kind: finding, en: [bad breath, halitosis], zh: [口臭, 口苦]}
- {id: snoring, kind: finding, en: [snoring, snore], zh: [打鼾, 打呼噜]}
- id: swollen_mouth_floor
  kind: finding
  en: [swelling under the tongue]
  zh: [口底肿胀]
  patterns: [$swollen|raised|indurat* & floor of (the |my |his |her |)mouth|under (the|my|his|her) tongue]
- id: dry_socket
  kind: finding
  en: [pain that returns after a tooth is pulled]
  zh: [拔牙后疼痛加重]
  patterns: [dry socket, tooth (out|pulled|extracted|removed)|extraction ... (much|getting|got) worse]
- id: jaw_joint_trouble
  kind: finding
  parents: [circumstance]
  en: [a clicking jaw]
  zh: [下颌关节弹响]
  patterns: [jaw & click*|pop*|grind*|clench*]
- id: small_mouth_injury
  kind: finding
  en: [a bitten or scalded mouth]
  zh: [口腔轻微咬伤或烫伤]
  patterns:
    - (burnt|burned|scalded) (the roof of my mouth|my (tongue|mouth)) + pizza|coffee|tea|soup|food|cheese|chocolate
    - (bit|bitten) my (tongue|cheek|lip) + eating|chewing|lunch|dinner|breakfast|gum
- id: voice_strain
  kind: finding
  parents: [circumstance]
  en: [overuse of the voice]
  zh: [用嗓过度]
  patterns: [voice|hoarse* && shouting|singing|cheering|yelling|screaming|karaoke|concert]
- id: ear_pressure
  kind: finding
  parents: [circumstance]
  en: [wax or pressure in the ear]
  zh: [耳垢或耳部气压不适]
  patterns:
    - water (stuck |trapped |)in $my ear
    - ear && on the plane|landing
    - cerumen|ear wax|earwax
    - ear && (after|since) (a |the |my |)(flight|flying)
