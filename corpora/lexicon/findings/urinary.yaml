# Kidneys and bladder. Model-written.
- id: painful_urination
  kind: finding
  en: [painful urination, dysuria]
  zh: [尿痛]
  patterns:
    - $urine & $pain|burn*|sting*|灼|刺
    - $urine & razor|glass|fire|needles|针扎|火辣|刀割
    - (running|going|rushing|dashing) to the (loo|toilet|bathroom) ... burn*|sting*
    - (burns|stings|burning|stinging|scalding) (when|as|every time) i go|scalding sensation
    - (cry|cries|crying|screams) when (he|she) (urinates|pees|wees)
    - (peeing|weeing|pissing) (acid|lava|knives)
- id: frequent_urination
  kind: finding
  en: [frequent urination, urinary frequency, polyuria, nocturia]
  zh: [尿频, 多尿, 夜尿多]
  patterns:
    - $urine & frequen*|a lot|all the time|more often|constantly|every (hour|few)|次数多|频繁|(很|特别)多
    - 总想(尿|小便|上厕所)|老想(尿|小便|上厕所)
    - 尿多|尿(的|得)多|going (every|constantly)|(老|总|一会儿就|一直)想去|一直跑厕所
    - frequency (and|or) urgency|urgency and frequency|keep (running|going|needing) to (the (loo|toilet|bathroom)|pee|wee) and
- id: urinary_urgency
  kind: finding
  en: [urinary urgency]
  zh: [尿急, 尿不尽]
  patterns: [urge|urgency & $urine, frequency (and|or) urgency|urgency and frequency]
- id: blood_in_urine
  kind: finding
  en: [blood in the urine, hematuria, haematuria]
  zh: [血尿, 尿血]
  unless: [血尿酸, 血尿常规]
  patterns:
    - $urine & blood|bloody|带血|有血|出血|洗肉水
    - toilet water|$urine + pink|was red|is red|turned red
    - dipstick|urinalysis + blood|red cells
    - (pink|red|rusty) (pee|wee|urine)
- id: dark_urine
  kind: finding
  en: [dark urine]
  zh: [尿色深]
  patterns: [$urine & dark|cola|tea colo*|brown|酱油|浓茶, $urine & 可乐|红茶色|酱色, 蜇|蛰 ... 尿 _ 红|茶色]
- id: urinary_retention
  kind: finding
  en: [inability to pass urine, urinary retention]
  zh: [尿潴留]
  patterns:
    - $cant|(haven't|hasn't|not) been able to _ pee|wee|urinate|void|pass (urine|water)|empty $my bladder
    - 尿不出|(排|解|撒)不出(尿|小便)|小便(解|排|拉|)不出|不能(排尿|小便)
    - (haven't|hasn't|not) (peed|weed|urinated|passed urine) ... bladder|agony|bursting
    - bladder _ full ... nothing comes
    - (尿|小便) + 出不来|解不出|排不出|下不来
    - 尿不(下来|下|了尿)|(解|撒|排|拉)不(下|了)(来|)(尿|小便)|小便(不通|解不下|拉不下)
    - 一滴(尿|)(都|也)(尿|解|排|撒)不
- id: low_urine_output
  kind: finding
  en: [passing little urine, oliguria, anuria]
  zh: [少尿, 尿少, 无尿]
  unless: [无尿频, 无尿痛, 无尿急]
  patterns:
    - (no|fewer|hardly any|only one|only 1) wet (diaper|nappy|nappies)|dry (diaper|nappy|nappies)|(hasn't|haven't|not|barely|hardly) (peed|urinated|weed|peeing|passed urine|had a wet)|(decreased|reduced|little|low) urin*
    - 尿(量|)(很|明显|特别|)(减|变|)少|没(有|)(尿|小便)了|(小时|天)(都|)没(有|)(尿|小便)
    - 尿不湿|尿布|纸尿裤 + (是|都|一直|还)干
    - (一天|半天|一夜|一晚上|整天)(都|)没(有|)尿|没有尿,|尿(比平时|比以前|很|特别)少|peeing less
    - 不尿(尿|了)|(一天|半天|一直|也|都)不尿|(一|两|三|几)天(都|)(没|无)(有|)(尿|小便)
    - 没(什么|啥|多少)尿|尿(也|都)(没有|没了|很少)|几乎(没|无)(有|)尿
    - nappy|nappies|diaper _ (been|stayed|still) dry
    - (hasn't|has not|haven't) wet (a|his|her|any)
- id: incontinence
  kind: finding
  en: [incontinence, incontinent]
  zh: [失禁, 漏尿]
  patterns:
    - (lost|loss of|losing|no) + bladder|bowel _ control
    - (lost|loss of|losing) control + bladder|bowel
    - $cant control + bladder|bowel
    - (wet|wetting|soiled) (myself|himself|herself)|leaking urine
    - 大小便 + 控制不|不能控制|没感觉|憋不住
    - 尿(了|)裤子|(大便|尿|小便)(漏|自己往外)|leaked (poo|urine|stool)
    - (peed|pissed|pooed|pooped|messed) (myself|himself|herself)|(dribbl*|leak*|pass*) urine + without (noticing|knowing|feeling)
    - leak* ... when i (sneeze|cough|laugh|jump|run)
- id: flank_pain
  kind: finding
  en: [flank pain, renal colic]
  zh: [肾区疼痛, 肾绞痛]
  patterns:
    - $flank & $pain|tender*
    - pain + in $my side|to $my groin
    - costovertebral|cva|renal angle + tender*
    - loin to groin|flank to (the |his |her |)groin
    - side pain|$pain (in|on) (my|his|her) (left |right |)side && waves|$urine|groin
- id: full_bladder
  kind: finding
  en: [a painfully full bladder]
  zh: [膀胱胀痛]
  patterns: [膀胱|小肚子|小腹 + 快(炸|爆)|要(炸|爆)|鼓(得|的)|憋(得|的)|胀(得|的)]
- {id: urine_infection_signs, kind: finding, parents: [unlisted], en: [signs of infection in the urine], zh: [尿检提示感染]}
- id: weak_stream
  kind: finding
  en: [a weak urine stream]
  zh: [尿流变细]
  patterns:
    - weak*|slow|poor _ (urinary |urine |)stream
    - hesitancy|terminal dribbling|incomplete (bladder |)emptying
- {id: frothy_urine, kind: finding, en: [frothy urine], zh: [泡沫尿], patterns: [$urine & frothy|foamy]}
- id: blocked_catheter
  kind: finding
  en: [a catheter that isn't draining]
  zh: [导尿管引流不畅]
  patterns: [catheter + $wont drain*|blocked|stopped draining|(fell|came|pulled) out]
- {id: bedwetting, kind: finding, en: [wetting the bed], zh: [夜间尿床], patterns: [(wetting|wets|wet) the bed|bedwetting|bed wetting]}
- id: missed_dialysis
  kind: finding
  parents: [circumstance]
  en: [missed dialysis]
  zh: [漏做透析]
  patterns:
    - missed|skipped + dialysis
    - 透析 + 没去|没做|落了|漏了|停了
    - 没(去|做)透
    - (haven't|hasn't|not) been to dialysis
