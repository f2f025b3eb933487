# Periods, breasts and the genitals. Model-written.
- id: missed_period
  kind: finding
  en: [a missed period, missed period, amenorrhea, amenorrhoea]
  zh: [停经, 闭经, 月经推迟]
  patterns:
    - no period (for|in)|(haven't|hasn't|not) had (a|my|her) period
    - period & late|missed|overdue|(hasn't|has not|didn't) come
    - last (menstrual |)period|lmp + (6|7|8|9|six|seven|eight|nine) weeks
    - $period + 推迟|没(有|)来|延迟|不来|推后|晚了
    - $period + 过了(半个月|十|两周|一周|好几)
- id: vaginal_bleeding
  kind: finding
  parents: [bleeding]
  en: [vaginal bleeding, spotting]
  zh: [阴道出血, 阴道流血, 见红]
  patterns:
    - weeks|pregnant ... blood + (over|on|in) $my (bed|sheets|pants|underwear|toilet)|down $my legs
    - $vagina|下面|内裤|underwear|knickers & $blood
    - bleeding (between|after) (period|sex|intercourse)
    - 褐色分泌物|同房(后|)出血
    - 下面|下身 + 哗哗|流(好多|很多)鲜红|见血
    - 见血了
    - 恶露 ... 鲜红|鲜血|突然(变|增)多
    - (咖啡色|褐色|粉红色)(的|)(东西|分泌物|血) && 孕|怀
- id: soaking_pads
  kind: finding
  parents: [vaginal_bleeding]
  en: [bleeding that soaks a pad an hour]
  zh: [一小时湿透一片卫生巾]
  patterns:
    - soak*|through|fill*|chang* + pad|tampon|towel + hour|minutes
    - (large|big|huge|golf ball|fist|egg|lemon) (sized |size |)clots
    - 卫生巾 && (一|半|每|1)(个|)小时|几分钟|湿透
    - (大|拳头大的|鸡蛋大的)血块
    - pad|towel|tampon && every (half (an |)hour|hour|(10|15|20|30) min*)|an hour|flooding|(2|3|two|three) in (an|one) hour
    - (半|一|1)(个|)小时|十几分钟|几分钟 + (换|湿|透)(了|)(一|两|三|四|好几|几|2|3)(片|块|个|条)
    - clots (like|the size of|as big as)|拳头大(的|小的|)(血|)块|大块大块
    - 月经|例假|姨妈|下面|下身 + 像(小便|尿|自来水|水龙头)一样|哗哗|顺着腿|涌出
    - 血 + 顺着(大|)腿
    - 一会(儿|)(就|)(湿透|换|)(一|两)(片|个|张)卫生巾
- id: heavy_periods
  kind: finding
  en: [heavy periods, menorrhagia]
  zh: [月经过多]
  patterns: [period|menstrua* & heavy|heavier, $period + 量(很|特别|比较|)(多|大)|淋漓|不干净|不停|不走]
- id: period_pain
  kind: finding
  en: [period pain, menstrual cramps, period cramps, dysmenorrhea]
  zh: [痛经]
  patterns:
    - cramp* ... (day|days|start|onset) of (her |my |)(menses|menstruation|period)|(with|during) (her |my |each |every |)(menses|menstruation|period)
    - $period|period & $pain|cramp*
- id: irregular_periods
  kind: finding
  en: [irregular periods]
  zh: [月经不调, 月经紊乱]
  patterns: [period|cycle & irregular, $period + 不(规律|正常|准)|量(很|)少|提前|紊乱]
- id: vaginal_discharge
  kind: finding
  en: [vaginal discharge]
  zh: [白带异常]
  patterns:
    - vulv*|vagin* ... discharge
    - 白带 + 多|黄|异味|臭|豆腐渣|绿|血
    - discharge & cottage cheese|fishy|thick white|$vagina
- id: genital_itching
  kind: finding
  en: [genital itching]
  zh: [外阴瘙痒]
  patterns: [$itch ... (around|in|of) $my (vagina|vulva), $vagina|下面|阴囊|龟头 & $itch]
- id: genital_sores
  kind: finding
  en: [genital sores or discharge]
  zh: [生殖器皮损或分泌物]
  patterns:
    - $vagina|labia|scrotum|foreskin & blister*|ulcer*|sores
    - penis|penile|genital*|urethra*|龟头|阴茎|包皮|尿道口 & discharge|sore|ulcer|wart|lump|$pain|$red|分泌物|流脓|疙瘩|溃疡|肿
- {id: breast_lump, kind: finding, parents: [lump], en: [breast lump], zh: [乳房肿块], patterns: [$breast & lump|mass|硬块|肿块|包块|疙瘩]}
- {id: breast_pain, kind: finding, en: [breast pain], zh: [乳房胀痛], patterns: [$breast & $pain|tender*|胀, 胸(部|)胀(痛|疼)]}
- id: testicular_pain
  kind: finding
  en: [testicular pain]
  zh: [睾丸疼痛]
  patterns:
    - high riding|absent cremasteric
    - $testicle + killing|in agony
    - $testicle & $pain|tender*
    - high riding|absent cremaster*
    - $testicle && agony|twisted|疼醒|剧痛
- id: testicular_swelling
  kind: finding
  en: [a swelling in the scrotum]
  zh: [阴囊肿胀]
  patterns: [$testicle & $swollen|lump|mass|硬块|变大, $testicle ... 肿(得|的)像|肿起来]
- id: priapism
  kind: finding
  en: [an erection that won't go down, priapism]
  zh: [阴茎异常勃起]
  patterns:
    - erection + since (last night|yesterday|this morning)|for hours|all (night|day)
    - erection ... $wont go (down|away)|(4|5|6|four|five|six) hours
    - 勃起 + 不(消|退|软)|(四|五|六|4|5|6|几)个(多|)小时
    - 硬了|勃起 + 消不下|软不下
    - 下面|阴茎|丁丁 + 硬了|一直硬|一直勃起 ... 软不下|消不下|个(多|)小时
- id: exposure_to_infection
  kind: finding
  en: [a possible exposure to a blood-borne infection]
  zh: [血源性暴露]
  patterns:
    - (woke|wake|found|slept) ... bat + (bed|)room|tent|bed|cot|crib
    - condom + (came|slipped|fell) off|burst|ripped|tore
    - needlestick|needle stick|(used|dirty) needle|condom (broke|split)|针刺伤|被(用过的|)针头扎|高危(性|)行为
    - 套(子|)(破|掉)了|morning after pill
- {id: trapped_foreskin, kind: finding, en: [a foreskin that is stuck back], zh: [包皮嵌顿], patterns: [包皮 ... 翻不回|回不去|卡住|勒住|复不了位]}
- id: testicle_injury
  kind: finding
  parents: [injury]
  en: [a blow to the testicles]
  zh: [睾丸外伤]
  patterns: [$testicle + 被(踢|撞|打|砸|顶)|撞(到|了)|踢(到|了), (踢|撞|砸|顶)(到|了|中) _ $testicle]
- id: pelvic_tenderness
  kind: finding
  en: [tenderness on pelvic examination]
  zh: [宫颈举痛]
  patterns: [cervical motion tenderness|cervical excitation|adnexal (tenderness|mass|fullness)]
- {id: thrush_picture, kind: finding, parents: [circumstance], en: [thick white discharge without odour], zh: [白色稠厚无异味白带]}
- id: retained_tampon
  kind: finding
  en: [a tampon that can't be removed]
  zh: [卫生棉条取不出]
  patterns: [$cant (find|get out|remove|reach)|lost|forgot*|stuck|retained & tampon]
- id: premenstrual
  kind: finding
  parents: [circumstance]
  en: [the days before a period]
  zh: [经前几天]
  patterns: [before (each|every|her|my) period|premenstrual|pms]
- id: sexual_problem
  kind: finding
  en: [a sexual problem]
  zh: [性功能问题]
  patterns:
    - $cant (get it up|get hard|stay hard|(get|keep|maintain) an erection)|(no|low|lost my) (sex drive|libido)|dyspareunia
    - sex|intercourse & painful|hurts
- id: not_conceiving
  kind: finding
  parents: [circumstance]
  en: [a year or more of trying to conceive]
  zh: [备孕一年以上未孕]
  patterns:
    - trying (for a baby|to conceive|to get pregnant) + (a|one|two|2|three|3) year|(12|14|15|16|18) months|years
- {id: familiar_thrush, kind: finding, parents: [circumstance], en: [thrush like earlier episodes], zh: [与以往相同的阴道念珠菌感染]}
