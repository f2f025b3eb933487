# How people speak of their medicines. Regular expressions over lower-case, half-width, simplified text,
# looked for in the words around a medicine's name.

taking:
  en: ["(?:i'm|i am|im|is|are|he's|she's|been|was|still|currently|now|also|already|while|patient|someone|maintained|stable|put me|started me) (?:\\w+ )?(?:on|taking|using|giving)",
       "(?<!can )(?<!should )(?<!do )(?<!could )(?<!may )(?<!if )(?<!would )(?:i|we) (?:also |usually |normally |already |just |only )?(?:take|use|have|carry|keep|give|inject)(?! (?:got|some|a few|to))",
       'takes', 'uses', 'took', 'taken', "i've had", 'since starting', 'started', '^(?:taking|on)', 'bumped', 'upped', 'doubled', 'increased', 'forgot', 'missed',
       'my (?:(?:[0-9.]+(?: ?mc?g)?|new|usual|daily|regular|own|weekly|morning|evening|next|first|blood pressure) ){0,3}$', 'quit my', 'finish']
  zh: ['(?<![现实])在(?:吃|服|用|打|喝|涂)', '正(?:吃|服|用)', '现在(?:吃|服|用)', '一直', '长期', '常年', '平时', '每天(?!(?:最多|能|可以|该|要|应))', '(?:吃|服|用|打|喝)(?:了|着)', '服用中', '期间', '基础上', '漏服', '忘了?吃',
       '[我妈爸爷奶][吃服](?!多少|几|什么|哪)', '我[妈爸]?的$', '备着', '维持']
taking_after:
  any: ['^[^,;。]{0,8}(?:期间|基础上|治疗中|服用中|[吃用服打]了|[吃用]着|在[吃用服]|一直|长期|漏服|忘了?吃)', '^[^,;。]{0,4}每[天晚早日](?!(?:最多|能|可以|该|要|应|[吃服用]?[多几]))',
        '^ (?:[a-z0-9.]+ ){0,3}(?:i take|i\x27m (?:on|taking)|i use|isn\x27t (?:[a-z]+ )?(?:working|helping|cutting|touching)|(?:user|patient)s?\b)']
still_taking:
  en: ["(?<!can )(?<!should )(?<!do )(?<!could )(?<!may )(?<!if )(?<!would )(?<!will )(?:i|he|she) (?:take|takes|have been taking)", "(?:i've|he's|she's) been (?:on|taking)", "i'm (?:on|taking) (?:it|them)"]
  zh: ['[吃用服]了[\d一两二三四五六七八九十半好几多]+个?多?(?:天|周|星期|月|年)', '一直在?[吃用服]', '正在[吃用服]']
prescribed:
  en: ["(?<!not )(?<!nobody's )(?<!nobody )(?<!never )(?<!n't )(?<!not been )(?<!n't been )(?<!is )(?<!usually )(?<!commonly )(?<!no one )prescribed(?! for\\?)",
       "(?:doctor|gp|dentist|psychiatrist|cardiologist|specialist|neurologist|consultant|hospital|clinic|doc|dr) (?:has |just )?(?:gave|said|put|sent|moved|started|wrote|told|switched|increased|wants|upped|raised)",
       "(?:i've|i have|i was) (?:been |just )?(?:given|handed|started)", 'my (?:new )?(?:prescription|script)', 'pharmacy (?:gave|bag|label)']
  zh: ['(?:医生|大夫|医院|诊所|专家)(?![^,;。]{0,2}才)[^,;。]{0,4}(?:开|让|给|叫|配|说)', '医嘱', '出院带']
planned:
  en: ['going to', 'gonna', 'plan(?:ning)?', 'thinking (?:of|about)', 'want(?:ed)? to', 'about to', "i'll", 'will', 'intend', 'would like', 'what if', 'if i']
  zh: ['打算', '准备', '想', '计划', '如果', '要是', '假如']
stopped:
  en: ["(?<!not )(?<!n't )(?<!never )(?:stopped(?! (?!taking|using)[a-z]+ing\\b)|discontinued|finished|came off|come off|went off|got off|been off|gave up|weaned off)", 'no longer', 'any ?more', 'last dose',
       "(?:i|he|she|i've) quit", 'used to (?:take|be on|use)(?!.{0,80}now)',
       'was on ◊ (?:back in|last (?:year|month|spring|summer|winter|fall|autumn)|years ago)',
       '(?:took|was on|tried|had) ◊ (?:[a-z]+ ){0,3}(?:in college|as a (?:kid|child|teen[a-z]*)|years (?:ago|back)|in (?:19|20)\d\d)']
  zh: ['(?<![没不能该要])停(?:了|掉了|用了|药了|服了)', '(?:已经?|刚刚?|[天周月]前|上周|上个?月|昨天)[^,;。]{0,10}停', '停(?:药|用|服)?[^,;。]{0,10}[\d一两二三四五六七八九十半]+个?(?:天|周|星期|月|年)了?',
       '不再?[吃用服]了', '以前[吃用服]过', '(?:吃|用|服)完了',
       '(?:年轻|小时候|上学|大学|[去前]年|年前|曾经?)[^,;。]{0,5}[吃用服]过']
switched_from:
  en: ['(?:switch(?:ed|ing)?|chang(?:ed|ing)|mov(?:ed|ing)) (?:\w+ )?from $', 'instead of (?:my |the )?$',
       '(?:swapp?(?:ed|ing)?|switched|changed|moved|took) (?:me|him|her) (?:over )?(?:from|off) $',
       'swapp?(?:ed|ing) (?:from |out )?(?:my )?$']
switched_to:
  en: ['(?:switched|changed|moved) (?:[a-z]+ ){0,4}to $',
       'swapped (?:[a-z]+ ){0,4}(?:to|for) $']
  zh: ['[换改][成用]了$']
stopped_it:
  en: ["(?<!not )(?<!n't )(?:stopped|came off|quit|finished) (?:taking )?(?:it|them|that|last|\\w+ (?:days|weeks|months))",
       'all (?:done|finished)', '(?:course|that) (?:is|was) (?:over|done|finished)', 'but not (?:now|any ?more)']
  zh: ['[, ](?:[^,;。]{0,6}(?:已经?|刚|前|上周|上个?月|昨天))[^,;。]{0,3}停[了药掉的]', '[, ]停[药了用]{1,2}[\d一两二三四五六七八九十半]',
       '[, ](?:早就?|已经|现在|后来)(?:就|已经)?(?:不[吃用服]了|没再?[吃用服]了|停了)']
take_again:  # of a drug that was stopped
  en: ['(?:can|could|should|may|to) (?:i |he |she )?(?:(?:take|use|try|have) [a-z ]{1,24} (?:again|now)|restart|resume|go back on|start [a-z ]{0,24}again)', 'restart']
  zh: ['(?:还|现在|再|又)(?:能|可以|想)再?[吃用服]', '重新(?:开始)?[吃用服]', '能不能再?[吃用服]']
ago:
  any: ['^ (?:ago|back)', '^多?[以之]?前']
since_stop:
  any: ['停[^,;。]{0,10}$', '\boff ◊ for $']
days_ago:
  en: ['yesterday', 'just', 'few days']
  zh: ['[昨前]天', '刚', '几天']
weeks_ago:
  en: ['(?:last|a) week', 'weeks ago']
  zh: ['上个?(?:周|星期|礼拜)']
months_ago:
  en: ['months ago', 'a month ago',
       'back in', 'last (?:month|spring|summer|winter|fall|autumn)']
  zh: ['几个月',
       '早就', '半年']
years_ago:
  en: ['(?:last|a) year', 'years ago',
       'in college', 'as a (?:kid|child|teen[a-z]*)', 'years back']
  zh: ['[去前]年', '几年',
       '年轻|小时候|上学|大学']
replaced:  # straight after the name
  zh: ['^[^,;。]{0,4}(?:换成|换为|改成|改为|改用|换用|转换为)(?![\d一两二三四半每])']
already_taken:
  en: ['took', "(?:'ve|'s|have|has|had|already|just) (?:just |already |accidentally )?(?:taken|had|been taking|been giving|given|eaten|drunk)", 'swallowed', 'ate', 'drank', 'downed', 'gave', 'ingested', 'overdosed', 'popped', '^had']
  zh: ['(?:吃|服|服用|吞|喝|喂|咽|灌)[下进掉]?了', '误[服食吃]', '吞[服下]', '服下']
either_or:  # all that stands between two names
  any: ['^,? (?:or|vs\.?|versus) (?:[a-z]+ )?$', '^[^,;。和]{0,4},?(?:还是|或者?)[吃用]?$']
also_called:  # all that stands between two names of one medicine
  en: ['^ ?[,(/]? ?(?:aka|i\.e\.?|which is|that is|that\x27s|brand(?: name)?|generic|called|the)? ?$']
  zh: ['^[^,;。和与跟及加配、]{0,5}(?:\(|就是|也叫|即|牌的?)$']
one_more:  # of the medicine last spoken of
  en: ['(?:took|taken|had|take|have|gave|give|swallowed) (?:him |her )?(?:another (?:\d[\d.,]* ?(?:mg|g|ml)|(?:\w+ )?(?:tablet|pill|capsule)s?|(?:one|two|three|four|\d+)(?= ?[.?,]|$| (?:at|just|now|this)))|\w+ more(?= ?[.?,]|$| (?:at|just|now|this|tablet|pill|capsule|of them)))']
  zh: ['[又再][吃服喝喂加补]{1,2}了?[\d.一两二三四五六七八九十半]+ ?(?:[片粒颗袋克]|mg|g|毫克|毫升|ml)(?![一-龥]{2})']
with_it:
  en: ['(?:with|on top of|alongside|while on|while taking) (?:it|them|that|this|these|those)', '(?:it|them|that|this) (?:together )?(?:with|alongside)', 'as well', 'too(?= ?[?.]|$)', 'also', 'together', 'both', 'add']
  zh: ['一起', '一块', '同时', '同[服用吃]', '[合联]用', '再[吃加喝]', '还能', '[这那该][个种]?药', '它', '冲突', '期间']
names_only:  # what is left of a bare list of names once they are taken out
  any: ['^(?:yes|yeah|just|only|and|to|allergic|allergy|drugs?|[有是对的就和类药物过敏我 ,.、。!])*$']
never_taken:  # in the words about it
  en: ['(?:considered|suggested|offered|was going to (?:give|prescribe|start))[a-z ◊]{0,30},? but (?:went with|decided against|chose|i (?:said no|declined|refused))', 'never (?:filled|started|took|picked up) (?:it|them|the)', 'decided (?:against|not to)', 'turned (?:it|them) down',
       '(?:not|ha[a-z]+n\x27t) (?:had|touched|needed|taken|used) (?:any |an? )?◊ (?:in|for|since) (?:months|years|ages)']
  zh: ['(?:后来|最后|结果|但是?)我?(?:也|就|并)?没有?(?:开|吃|用|买|拿)(?:[,;。]|$)', '我?一[片粒次][都也]没[吃用]',
       '◊(?:早就?|已经)?戒(?:了|掉)', '◊不沾',
       '戒◊(?:已经?)?[\d一两二三四五六七八九十半好几多]+个?[年月]']
