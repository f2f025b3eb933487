# Words that a claim may not change, whatever the entailment model thinks. They can only block a claim.
#
# Each family lists meanings, and each meaning its phrases, separated by |. English phrases also match with
# -s, -ed, -ing and -ly, and a phrase inside a longer one doesn't count. A claim is blocked if it has a meaning
# of a family where the evidence has only others.
#
#   reason        the kind of objection
#   alike         meanings that may stand for each other
#   needs_source  meanings that a claim may not use unless the evidence has them
#   translated    whether a translation must have every meaning of its original
#   binds         meanings that a claim may not leave out, if they are in the statement that it draws on

# Where one statement ends, in lower-case, half-width text.
stop: '[。;!?•]|\.(?= |$)(?<!e\.g\.)(?<!i\.e\.)'
# Where the words of one amount end, and those of the next begin.
between_rows: ',(?!\d)| (?:and|or|but|then) |或'
# What may stand between "not" and a bound that it turns round.
before_a_bound: '(?: (?:be|to|you|go|take|use|give|have|get|drink|it|for|this|\w+ed))* ?|[应宜能可得要用吃服再]{0,3}'
# Words that tie no amount to anything. English ones are stems.
filler: [a, an, the, of, for, in, to, at, is, are, be, and, or, with, it, you, your, if, "on", by, as, take, dose, 的, 为, 者, 是, 用, 吃, 服, 在, 时, 可, 应, 要]
# List numbers and cross-references.
ignored: '(?:^|(?<=[。;:] )|(?<=[。;:]))(?:\d{1,2}[.、)](?!\d)|\(\d{1,2}\))|\[see [^\]]*\]|\( ?\d+\.\d+(?: ?, ?\d+\.\d+)* ?\)'

families:
  stance:
    reason: negation
    meanings:
      ban: "contraindicate|contraindication|must not|mustn't|must never|prohibit|forbidden|banned|not allowed|禁用|禁止|禁忌|严禁|忌用|忌|禁|切勿|不得|绝不能|绝对不能|绝对不可|千万不|千万别|不准|不允许"
      refrain: "do not|don't|cannot|can't|never|should not|shouldn't|不能|不可|不要|别|不应|不该|勿"
      avoid: "avoid|not recommended|not advised|not suitable|best not|stay away|避免|避开|不宜|不推荐|不建议|不适合|不适宜|不适用|不主张|最好别|最好不|尽量不|尽量别"
      caution: "caution|cautious|with care|take care|extra care|careful|慎用|慎重|谨慎|小心|慎|当心"
      denial: "not|no|none|neither|nor|without|(?<=[a-z])n't|unknown|unclear|unnecessary|不|无|未|没|非"
    alike: [[ban, refrain], [refrain, avoid, denial], [ban, denial]]
    needs_source: [ban]
    binds: [ban, refrain, avoid, caution]

  certainty:
    reason: strength
    meanings:
      possible: "may|might|could|possible|possibly|sometimes|可能|有时|或许|也许"
      certain: "(?<!not )(?<!n't )always|certainly|definitely|invariably|guarantee|一定会|必然|必定|肯定|必会"
    needs_source: [certain]

  doubt:
    reason: strength
    translated: true
    meanings:
      unproven: "seem|appear to|appears to|suspect|thought to|theoretical|似乎|推测|疑似|怀疑|可疑|理论上"
    binds: [unproven]

  frequency:
    reason: strength
    meanings:
      common: "common|frequent|often|常见|多见|经常|很多人"
      rare: "less common|not common|rare|seldom|uncommon|infrequent|occasional|罕见|罕有|极少|很少|少见|偶见|偶有|偶尔|少数|个别|不常见"

  population:
    reason: population
    translated: true
    meanings:
      adult: "adult|grown-up|成人|成年|大人"
      child: "child|children|childhood|pediatric|paediatric|kid|adolescent|teen|teenager|儿童|小儿|孩子|小孩|患儿|小朋友|儿科|青少年"
      infant: "infant|baby|babies|toddler|newborn|neonate|neonatal|婴儿|婴幼儿|幼儿|宝宝|新生儿|乳儿"
      elderly: "elderly|geriatric|older adult|older people|older patient|older person|senior|年纪大|上了年纪|老年|老人|高龄"
      pregnant: "pregnant|pregnancy|trimester|准妈妈|孕|妊娠"
      nursing: "breastfeed|breast-feed|breastfed|breast-fed|nursing|lactation|lactating|哺乳|喂奶|乳母|母乳喂养|喂母乳"
    alike: [[child, infant]]
    needs_source: [adult, child, elderly, pregnant]
    binds: [child, infant, elderly, pregnant, nursing]

  exception:
    reason: condition
    meanings:
      unless: "unless|except|provided that|but must|除非|除外|但必须|但须|但需"
      only: "only|exception|as long as|provided|前提|只要|other than|apart from|until|除了|只有|才|仅"
    alike: [[unless, only]]
    binds: [unless]

  meal:
    reason: content
    meanings:
      before: "before meal|before a meal|before eating|before food|before breakfast|饭前|餐前|进食前"
      after: "after meal|after a meal|after eating|after food|饭后|餐后|进食后"
      with: "with meal|with a meal|with food|随餐|餐中|进餐时|吃饭时|与食物同服"
      fasting: "empty stomach|without food|空腹"
    alike: [[before, fasting], [after, with]]

  route:
    reason: content
    meanings:
      mouth: "oral|by mouth|口服|内服"
      vein: "intravenous|iv|into a vein|静脉注射|静脉滴注|静注|静推|静滴"
      muscle: "intramuscular|into a muscle|肌内注射|肌肉注射|肌注"
      under_skin: "subcutaneous|under the skin|皮下注射"
      tongue: "sublingual|under the tongue|舌下"

  direction:
    reason: direction
    translated: true
    meanings:
      up: "increase|increasing|raise|raising|rise|elevate|higher|high|enhance|strengthen|go up|goes up|too much|prolong|hyper[a-z]+|增加|升高|增高|提高|上升|增强|加强|增多|增大|变高|偏高|过高|加量|变多|延长|亢进|高血[糖压钾钙钠]|血[糖压钾钙钠]高"
      down: "decrease|decreasing|reduce|reducing|reduction|lower|low|weaken|go down|goes down|shorten|hypo[a-z]+|降低|下降|减少|减低|减弱|减小|变低|变少|变弱|偏低|过低|减量|缩短|减退|低血[糖压钾钙钠]|血[糖压钾钙钠]低"

  organ:
    reason: population
    translated: true
    meanings:
      kidney: "kidney|renal|creatinine|crcl|egfr|肾|肌酐"
      liver: "liver|hepatic|hepatitis|hepatotoxicity|cirrhosis|transaminase|肝|转氨酶"

  sex:
    reason: population
    meanings:
      male: "male|men|man|boy|男"
      female: "female|women|woman|girl|女"

  severity:
    reason: population
    meanings:
      mild: "mild|轻度|轻症"
      moderate: "moderate|中度"
      severe: "severe|重度|严重|重症"

  period:
    reason: unit
    meanings:
      month: "monthly|a month|per month|each month|every month|每月|每个月"
      day: "daily|a day|per day|each day|every day|/d(?:ay)?|nightly|each night|every night|every morning|each morning|at bedtime|每日|每天|一日|一天|全天|/日|/天|每晚|日剂量|日量|日总量"
      week: "weekly|a week|per week|each week|every week|每周|一周|每星期"

  # These are read beside an amount.
  unit:
    meanings:
      second: "second|sec|秒"
      celsius: "°c|摄氏度|度"
      fahrenheit: "°f|华氏度"
      mm: "mm|millimeter|毫米"
      cm: "cm|centimeter|厘米|公分"
      mmhg: "mmhg|mm hg|毫米汞柱"
      litre: "l|liter|litre|升(?![高至到])"
      ng: "ng|nanogram|纳克"
      micromole: "μmol|umol|微摩尔"
      fold: "fold|倍"
      ounce: "ounce|oz"
  per:
    meanings:
      kg: "each kilo(?:gram)?|every kilo(?:gram)?|per kilo(?:gram)?|per kg|每公斤|每千克|每kg|按体重"
      lb: "per pound|per lb|each pound|every pound|/lb|每斤|/斤"
  bound:
    meanings:
      below: "<|sooner than|earlier than|早于|≤|less than|fewer than|lower than|under|below|younger than|within|up to|at most|the most|upper|ceiling|cap|capped|maximum|max|limit|顶多|小于|低于|少于|不满|不足|未满|不到|最大|最高|最多|至多|极量|限量|上限"
      above: ">|lower limit|下限|later than|晚于|≥|more than|greater than|higher than|longer than|over|above|older than|beyond|past|exceed|at least|minimum|大于|高于|多于|超过|超出|至少|最少|最低|起码|年满"
  bound_after:
    meanings:
      below: "or less|or fewer|or under|and under|or younger|and younger|or below|or lower|at most|以下|以内"
      above: "or more|or over|and over|or older|and older|and up|or above|and above|or higher|or greater|or longer|以上"

  # Phrases that hold one of the words above, and mean something else.
  other:
    meanings:
      other: "with or without food|over the counter|over-the-counter|不良|不适|不全|不齐|不同|不仅|不然|不过|不管|不论|无论|不舒服|不好|无力|非甾体|非常|非处方|别的|别人|特别|分别|区别|类别|性别|级别|识别|鉴别|避孕|孕激素|孕酮|孕烯|失禁|抗高血压|不适当|能怀孕|child-pugh|每分钟|不振|不稳|不清|不通|不畅|不便|不安|不规则|不耐受|肝素|肾上腺|子女|hypersensitiv[a-z]+|hypothes[a-z]+|hypothalam[a-z]+"
