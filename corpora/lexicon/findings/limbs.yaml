# Back, joints and muscles. Model-written.
- id: back_pain
  kind: finding
  en: [back pain, backache, lumbago]
  zh: [腰背痛, 腰痛, 背痛, 腰酸]
  unless: [back (tooth|teeth|molar)]
  patterns: [$back & $pain|stiff*|spasm|酸]
- id: neck_pain
  kind: finding
  en: [neck pain]
  zh: [颈痛, 落枕]
  patterns: [crick|cricked|wry neck|torticollis, $neck & $pain|crick|酸, 脖子 + 抻|扭|转不动]
- {id: joint_pain, kind: finding, en: [joint pain, arthralgia], zh: [关节痛, 关节疼痛], patterns: [$joint & $pain|酸]}
- id: joint_swelling
  kind: finding
  en: [joint swelling]
  zh: [关节肿胀]
  patterns:
    - $joint _ (is|are|got|gone) (huge|massive|enormous|fat|like a (balloon|melon|grapefruit|tennis ball))
    - $joint|big toe & $swollen|effusion
- id: hot_joint
  kind: finding
  parents: [joint_swelling]
  en: [a hot red joint]
  zh: [关节红肿发热]
  patterns:
    - $red|hot|warm & toe joint|metatarsophalangeal|mtp
    - podagra|monoarthritis
    - big toe && terrible|agony|excruciating|shiny
    - joint|knee|big toe|elbow|wrist|关节|膝盖|大脚趾 && hot|red and|warm and|erythema*|红肿|发烫
    - $red ... big toe|大脚趾
- {id: joint_stiffness, kind: finding, en: [joint stiffness, morning stiffness], zh: [关节僵硬, 晨僵], patterns: [$joint|$digit & stiff*|僵]}
- id: muscle_pain
  kind: finding
  en: [muscle pain, myalgia, body aches, muscle aches]
  zh: [肌肉酸痛, 肌痛, 肌肉关节酸痛]
  patterns:
    - arms|legs|thighs _ (are|feel|like) (jelly|wrecked|dead|shot) && after|from|workout|gym
    - $muscle & $pain|酸
    - aches and pains
    - pecs|quads|abs|glutes|胸肌|腹肌 + $pain|酸
- {id: muscle_cramp, kind: finding, en: [muscle cramps, leg cramps], zh: [抽筋], patterns: [muscle spasm, $leg|$calf & cramp*]}
- {id: leg_pain, kind: finding, en: [leg pain], zh: [腿痛], patterns: [$leg|heel & $pain|酸]}
- {id: arm_pain, kind: finding, en: [arm pain], zh: [手臂疼痛], patterns: [$arm|$digit & $pain|酸]}
- id: sciatica
  kind: finding
  en: [pain running down the leg, sciatica]
  zh: [坐骨神经痛]
  unless: [(water|fluid|blood|liquid) (is |)running down $my leg]
  patterns: [radiat*|shoot*|run*|going + down + leg|thigh, 放射|窜 + 腿|下肢]
- {id: shoulder_tip_pain, kind: finding, en: [shoulder tip pain], zh: [肩尖痛], patterns: [tip of $my shoulder|shoulder tip]}
- {id: limp, kind: finding, en: [limping], zh: [跛行, 一瘸一拐]}
- id: tender_to_touch
  kind: finding
  parents: [circumstance]
  en: [pain brought on by pressing or moving]
  zh: [按压或活动时痛]
  patterns:
    - (when|if) i (press|push|poke|touch|twist|stretch|lift my arm|move my arm)|reproduc* + palpation|pressure
    - (when|if) i (press|push|poke|touch|twist|stretch)|(tender|sore) to (the |)touch|一(按|压|碰)就|按(压|着|下去)(时|会|就|有点|)(疼|痛)|抬(手|胳膊)(时|就)
    - 一按
- id: tense_limb
  kind: finding
  en: [a hard and tight limb]
  zh: [肢体张力增高]
  patterns:
    - pain + passive (stretch*|dorsiflexion|extension)
    - (tense|woody) (compartment|calf|forearm)
    - cast|plaster ... (too|very|so|really) tight|numb*|unbearable|agony
    - $pain + escalat*|unrelieved|not (controlled|touched|relieved) + morphine|opioid|oxycodone
