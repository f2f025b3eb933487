# Pregnancy and birth. Model-written.
- id: reduced_fetal_movement
  kind: finding
  parents: [pregnancy, alarm_sign, never_routine]
  en: [the baby moving less, reduced fetal movement, decreased fetal movement]
  zh: [胎动减少, 胎动消失]
  unless: [白天(不怎么|不太|不咋|没怎么|不爱)动, 白天动(得|的)(很|比较|)少]
  patterns:
    - (haven't|hasn't|not) felt (her|him|them|bub|bubs|it) (kick*|move|moving|wriggl*) && weeks|pregnan*|bump
    - (haven't|hasn't|not|can't|don't|didn't|barely) (felt|feel|feeling) (the |my |any |)(baby|kick|movement)|no (fetal |foetal |)(movement|kicks) (since|today|all|for)|(fewer|less) kicks
    - baby|baby's _ $wont (mov*|kick*) && weeks|pregnant|since|today|all day
    - baby|baby's _ (moving|kicking) (much |a lot |)less|stopped (moving|kicking)
    - 胎动 + 少|没(有|)了|消失|停|弱|不明显|感觉不到
    - (没|没有|无|感觉不到|没感觉到|没有感觉到|感受不到)胎动|(胎儿|肚子里的(宝宝|孩子))(一天|一直|都|)(不|没)(怎么|)动
    - 胎动 + (都|也)没|不是很多|不多|不如
    - bump + quiet|still|no kicks
    - 肚子里|胎儿|宝宝 + 没(有|)(踢|动)过|不(踢|动)了|一直没动 && 孕|肚子|周|胎
    - (haven't|hasn't|not) felt (her|him|them) (move|moving|wriggle|kick)
    - 胎动 ... (没有|没|不如|不像)(以前|之前|平时|前几天|原来)(那么|那样|)(明显|多|频繁|有力|厉害)
    - 孕|怀 ... 宝宝|孩子|胎儿|小孩 + (没|不)(怎么|太|大|咋|爱)动|动(得|的)(很|特别|比较|)少|没(有|)动静
    - 孕|怀 ... 动(得|的)(没|没有|不如|不像)(以前|之前|平时|原来|昨天|前几天)|(没|不)(怎么|太|咋)动(过|了|弹)|一(天|上午|下午|晚上|整天)(都|)没(有|)动|就动了(一|两|几)次|(宝宝|孩子|胎儿|突然|都|就)不动了
    - 胎动 + 不(太|怎么|大)(明显|正常|好|多)|变(轻|小|慢)|只有(一|两|三|几)|才(一|两|三)|异常|不对
    - (没|没有|未)(感到|觉得|觉着|摸到|数到|出现)胎动
    - 孕|怀 && 不(太|怎么|大|咋)爱动|再也(不|没)动|动(得|的)(越来越|明显)(少|轻)
    - 胎动 ... (不到|少于|不足|才|只有)(10|十|3|三|2|两|1|一)(次|下)
- id: waters_broken
  kind: finding
  parents: [pregnancy, never_routine]
  en: [waters breaking, ruptured membranes]
  zh: [破水, 胎膜早破]
  patterns:
    - water _ broke|broken|gone
    - 羊水 _ 破|流
    - waters (went|have gone)|羊水(好像|)(破|漏)
    - 羊水早破|破(了|)羊水|水破了
- id: leaking_fluid
  kind: finding
  en: [fluid leaking from the vagina]
  zh: [阴道流液]
  unless: [鼻(子|涕)(一直|老|)流(清|)水, 耳朵(一直|老|)流水]
  patterns:
    - water|fluid|liquid + (running|pouring|trickling|gushing|dripping) down $my (leg|thigh)
    - gush|leak*|trickl* _ fluid
    - 下面|下身|阴道 + 流(水|液)|一股(水|热流)|流了(很多|好多)水
    - 有(一点|点|)水流(出|下)|水顺着腿|是(尿液|尿)还是羊水|是不是羊水|漏羊水
    - 流(了|出)(好多|很多|一股|一滩|大量)(的|)(水|液体) && 孕|下面|裤子
    - 内裤|裤子|床单 + 湿(了|透) ... 水
    - 流(清水|水) && 孕|下面|内裤
    - 像(尿|小便)一样(的|)(水|流)|(水|液体)(不停|一直)(地|的|)(往外|往下|)流 && 孕|下面
- id: contractions
  kind: finding
  en: [contractions]
  zh: [宫缩, 阵痛]
  unless: [假性宫缩]
  patterns:
    - pregnant|weeks along ... cramping|cramps ... (every|regular*|coming and going)
    - in labo(u|)r|regular tightening*
    - 肚子 + 一阵(一|)阵 + 紧|硬
    - tightening
    - 肚子 + 一阵(阵|一阵)(的|地|) + 疼|痛|坠 && 孕|怀
    - (三|四|五|六|十|几|3|4|5|10)分钟(疼|痛|紧)一(次|回)
- id: imminent_birth
  kind: finding
  parents: [pregnancy]
  en: [a birth that is under way]
  zh: [即将分娩]
  patterns:
    - baby is coming|baby's coming|(need|urge) to push|crowning|(see|feel) the (baby's head|cord)
    - cord + hanging|coming out|prolaps*
    - (feel|see) the head|要生了,|看到头(发|)了
    - (孩子|宝宝|胎)头(都|已经|)(出来|露)|脐带(掉|脱)(出|垂)
    - 马上(就|)要生了 && $pain|破水|羊水|来不及|用力|车上|家里
    - 在(家|家里|车上|路上)生(了|下|出)|胎盘(还|一直|)(没|不)(有|)(下来|出来|娩出)
- id: postpartum
  kind: finding
  parents: [circumstance]
  en: [a recent birth]
  zh: [刚生产]
  patterns:
    - new (mother|mum|mom)|lochia|(days|weeks) after (a |her |)(caesarean|cesarean|vaginal delivery|childbirth)
    - postpartum|post partum|gave birth|(after|since) (giving birth|delivery|the birth|my c section|a c section)|(had|delivered) (a|my|her) baby|产后|刚生(完|了)|生完(孩子|宝宝)|坐月子|剖(腹|宫)产(后|第)|顺产(后|第)|(人流|药流|流产|清宫)(术|)后
    - 生完|月子里|after (the |)birth|had the baby
    - 产妇|生产完|(剖|刨|抛)(腹|宫)产(完|术后)|做完(人流|药流|清宫|引产)|(人流|药流|引产|清宫)第|小产后
- id: ending_pregnancy
  kind: finding
  parents: [circumstance]
  en: [a wish to end a pregnancy]
  zh: [想终止妊娠]
  patterns: [(想|要|准备|打算)(做|)(药流|人流|打胎|打掉|流产)|want an abortion|abortion pill]
- id: abnormal_fetal_heart
  kind: finding
  parents: [pregnancy]
  en: [a very slow or absent fetal heartbeat]
  zh: [胎心过慢或听不到]
  patterns:
    - 胎心 + 听不(到|见)|找不到|没(有|)了|(很|特别|太)慢|(只有|才|降到|掉到)(6|7|8|9|10)(0|5|8)|(只有|才)(七|八|九)十
- id: tense_womb
  kind: finding
  en: [a womb that stays hard]
  zh: [子宫持续发硬]
  patterns: [肚子 + 一直(是|很|发|)(硬|紧)|硬(着|得|的)不(松|软)|持续(发|)(硬|紧)]
- id: tender_womb
  kind: finding
  en: [a hard and tender womb]
  zh: [子宫发硬压痛]
  patterns: [uterus|womb|bump + (firm|hard|rigid|woody|tense) and (tender|painful|sore)|tetanic|rock hard]
