# How messages, prescriptions and leaflets say how much is taken, and how often.
# Regular expressions over lower-case, half-width,
# simplified text, in which ◊ stands for the medicine's name. One that starts with ^ is matched on what
# follows a number, and one that ends with $ on what comes before it. `any` needs no word boundary.

# Shorthand, which is spelt out before the amounts are read
times_sign:
  any: ['(?<=[a-z◊片粒 ])[x×*] ?(\d)(?= ?(?:daily|a day|per day|/ ?(?:d|[日天])))']
tablet_sign:
  any: ['(?<=\d)#(?!\d)']
once_in:  # 1/8h, 1次/2周
  any: ['(?<![\d.])[1一]次? ?/ ?(?=\d{1,2}(?:[-~]\d{1,2})? ?(?:h\b|个?小时|[天日周]|个月))']
q_hours:
  en: ['q\.? ?(\d{1,2}(?: ?[-~] ?\d{1,2})?)\.? ?(?:h|hrs?|hours?|°)\.?']
q_days:
  en: ['q ?(\d{1,2}) ?(?:d|days?)']
q_weeks:
  en: ['q ?(\d{1,2}) ?(?:w|wks?|weeks?)']
q_months:
  en: ['q ?(\d{1,2}) ?(?:m|mos?|months?)']
and_one_half:
  en: ['and one[ -]half']
comma_in_a_ratio:  # 16/12,5
  any: ['(?<=/\d\d),(?=5(?!\d))|(?<=/\d),(?=2?5(?!\d))']
said_twice:  # 2 (two) times
  any: ['(\d) \((?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|[a-z]+teen|[a-z]+ty)\)']
two_of_them:
  zh: ['(?<=[吃服喝次顿回])俩']
three_of_them:
  zh: ['(?<=[吃服喝次顿回])仨']

# A number with no unit
measured:  # the number is a test's result
  any: ['(?:(?<![a-z])(?:e?gfr|crcl|ccr|inr|a1c|hba1c|alt|ast|crp|tsh|ldl|hdl|bmi|bp|psa|glucose|sugar|creatinine|cholesterol|level|score)|滤过率|清除率|肌酐|血[糖压钾钠脂]|尿[酸蛋]白?|转氨酶|胆固醇|糖化|心率|体温|浓度)(?: (?:is|was|of|at)|[是为有到:约才值高低]{1,2})? ?[<>≤≥=]? ?$']
a_rate:
  any: ['^ ?(?:/|per |每) ?(?:min|分|h\b|hr\b|hour|小时|d?l\b|1\.73)']
chosen:  # before the number of 吃的是500的
  any: ['(?:◊ ?|[吃服用是开买了成种那,]|^)$']
counted:
  any: ['^ ?(?:x|×|\*) ?\d', '^ (?:an? |of (?:an? |the |my |his |her |those |these )?)?(?:\d[\d.,]* ?-?(?:hour ◊|mg|mcg|g\b|milligram|gram|s\b|\x27s\b)|(?:[a-z-]+ ){0,2}(?:◊|(?:tablet|pill|capsule|caplet)s?\b))',
        '^ (?:morning and|of (?:them|those|these)|at (?:once|a time|bedtime|night)|before bed|in the (?:morning|evening)|every \d|every (?:two|three|four|six|eight|few|couple|hour|day|morning|night)|(?:a|per|each) (?:day|night)|daily|nightly|twice|(?:three|four|five|\d) times)',
       '^ of (?:the|my|those|these) \d[\d.]* ◊', '^ (?:at \d|just now|with (?:breakfast|lunch|dinner|supper|each meal))']
taking_verb:
  en: ['(?:take[sn]?|taking|took|ha(?:ve|s|d|ving)|give[sn]?|giving|gave|swallow(?:ed)?|ate|pop(?:ped|ping)?|do|doing|another|up to|try|and|then) (?:him |her |about |around |like |maybe |only |just )?$']
count_end:
  any: ['^(?:[,.?!;]| ?$| (?:more|in the|at|this|last|with|before|after|now|since|today|tonight|tomorrow|and|for|so|but|when|instead|already|by|an hour|earlier)\b)']
mass:
  any: ['^ ?\d[\d.,]* ?(?:mg|mcg|g\b|s\b)']
time_of_day:
  any: ['^ (?:in the (?:morning|evening|afternoon)|at (?:night|noon|bedtime)|with (?:breakfast|lunch|dinner))']
nickname:
  any: ['^\x27?s\b', '^ ones\b', '^的']
name_before:
  any: ['◊(?:[缓控]释|肠溶)?(?:片|胶囊)? ?(?:er |xr |sr |xl )?$']
a_strength_taken:  # after a number that follows the name and is a usual strength
  any: ['^ (?:once|twice|(?:three|four|\d) times|[bqt]\.?i\.?d|bd|qd|od|qhs|nightly|at (?:night|bedtime))\b']
not_an_amount:
  any: ['^ ?(?:/ ?\d|:\d|am\b|pm\b|o\x27clock|°|度|点|号|型|周|月|st\b|nd\b|rd\b|th\b|(?:(?:different|other|kinds? of|types? of|new|more) )?(?:medic|meds|drug|thing|question))']
not_an_amount_before:
  any: ['(?:\b(?:day|type|stage|aged?|week|number|at|about the|(?:s?he|son|daughter|kid|child|baby|who|m[ou]m|dad) is|am|i\x27m|she\x27s|he\x27s|which|this|that|the other) |/|:)$']

# Amounts that aren't taken
limit_quoted:
  en: ['(?:max(?:imum)?|limit|(?:label|box|pack|bottle|leaflet) says)(?: (?:is|of|dose|was|only|max|to take))* $']
  zh: ['(?:(?:说明书|盒子?)上?[写说][的着]?是?|上限是?)[^,;。]{0,6}$']
in_stock:
  en: ['(?:box|pack|bottle|packet|supply) of $', '(?:bought|found|missed|skipped|forgot|loading dose of) $',
       '(?:qty|quantity|refill|supply|script|prescription)(?: of|:| is| was| has)?(?: for)? $', '(?:comes in|came with|bottle (?:has|holds)|box (?:has|holds)) $']
  zh: ['(?:[买开剩拿带]了?|还有|[一每][盒瓶板]◊?有?|漏[服吃]了?|少吃了?|首剂|负荷量)$', '(?:[2-9两三四五六七八九十几]天|个多?月|[一两二三]周)[内里]?(?:[一总]共)?(?:才|就)?[吃用服]了$',
       '[开买配拿]了?[一总]?共$', '(?:每个?|[一两三半]个)(?:月|疗程)(?:下来)?(?:[一总]?共)?[吃服用要是]?$',
       '[盒瓶板][, ]?(?:[一总]?共|是|有)$']
aside:
  any: ['^ (?:left|remaining|of (?:water|milk|juice|wine|beer|salt|sugar))\b', '^的?(?:温?开?水|牛奶|[白啤红]?酒|盐|装)', '^ ?/ ?d?l\b', '^ (?:loading|(?:in|to|per) (?:the|a|each) (?:bottle|box|pack))',
        '^ (?:of )?(?:◊ )?(?:over|in|during) (?:the (?:last|past) |an? )?(?:(?:[2-9]|\d\d|two|three|four|five|few) days|(?:\w+ )?(?:weeks?|months?|years?))\b',
       '^ (?:of )?(?:◊ )?(?:a|per|each|every|for the) (?:month|course|trip|refill)\b', '^ (?:(?:should|will|to|usually) )?lasts?\b(?! (?:night|evening|week|time|month|\w+day)|(?: \w+)? (?:a|one|two) days?)', '^[能够][吃用][\d一两二三半]+个?[月周]']

course:  # beside this, a large total is that of the whole course
  en: ['for (?:the next )?(?:[0-9]+|[a-z]+) (?:days|weeks)', 'for a (?:week|month)', '(?:[0-9]+|[a-z]+)[- ]day course']
  zh: ['(?:连[吃服用]|[吃服开]了?)(?:[2-9两三四五六七八九十]|\d\d)天', '疗程']
today:
  any: ['^[a-z ◊]{0,20}(?:today|tonight|a day|daily|at once)']
today_before:
  any: ['(?:today|[今每一]天|今晚)[^,;。]{0,16}$']
for_weeks:  # after a large count, which is then a supply
  any: ['^ (?:of )?(?:◊ )?(?:for|to cover) (?:\w+ ){1,3}(?:months?|weeks)\b']
owned:  # a large count after these is a supply
  en: ['(?:have|has|gets?|got|given|prescribed|gave me|picked up|filled) $']

# Strengths
each_before:
  en: ['(?:each|every) (?:one|tablet|pill|capsule|caplet|sachet) (?:is|has|contains) $', '(?:they(?:\x27re| are)|tablets are|pills are|strength is) $']
  zh: ['每[片粒颗袋包丸枚支][是含有为]{0,2}$', '规格[是为:]? ?$']
each_after:
  any: ['^\)? ?(?:each(?! (?:day|morning|night|time|evening|dose))|apiece|ones|(?:per |/|a )(?:tablet|pill|capsule|tab|cap|sachet|actuation|dose(?=.*(?:puff|inhal|spray))|puff|spray|inh|inhalation|patch))\b', '^(?:[/每][片粒颗袋包丸枚支吸喷揿贴]|的(?!量|剂量|话)|规格|一[片粒颗袋包]的)']
per_ml:
  any: ['^ ?(?:/|per |每) ?(?:ml|毫升)']
in_volume:  # all that stands between a mass and the volume that holds it
  any: [' ?(?:[:/∶]|per|in|in each|in every|每|是|里?有|中?含[^,;\d]{0,12}|contains [a-z ]{0,30}) ?']
counted_thing:
  any: ['^ ?(?:[片粒袋支]|tab|cap|mmhg)']
another_unit:
  any: ['^ ?(?:(?:h|hrs?|hours?|i?u|units?|days?)(?![a-z])|小时|单位)']
ratio:  # all that stands between the two halves of a strength
  any: ['^ ?(?:/|:|per|in|in each|in every|每|含有?|是|有|里有)? ?$']
per_kg:
  zh: ['每(?:公斤|千克|kg)(?:体重)?[给吃用喂]?$']

# Packs, and an amount said twice
by:
  any: [' ?[x×*] ?']
by_before:
  any: ['(?:[×*]|(?<![a-z])x) ?$']
pack_size:
  any: ['^\)? ?[x×*] ?\d', '^ ?/ ?[片粒袋支]']
in_a_pack:
  any: ['^ ?(?:s ?)?(?:/|per |每) ?(?:[盒瓶板桶管]|box|pack|bottle|strip|tube)']
opens_bracket:
  any: ['^(?: each)? ?[(\[=] ?(?:即|约|=|含[^\d]{0,4}|以[^\d]{1,6}计|equiv[a-z. ]*)? ?$']
closes_bracket:
  any: ['^ ?[)\]]']
as_the_element:
  any: ['^ (?:of )?(?:elemental|iron|calcium|base|◊)']
as_the_element_before:
  any: ['(?:含[^\d]{0,4}|计|equiv[a-z. ]*)$']

# Several amounts
plus:
  any: ['\+|(?<![a-z])(?:and|plus|with)(?![a-z])|[和及加、]']
plus_before:
  any: ['\+ ?$']
between_doses:
  any: ['[;+、]|,(?!\d)|(?<=\D),| and | plus |及']
total:
  en: ['(?:total(?:ling)?(?: of)?|that\x27s|that makes|adds up to|comes to) (?:about )?$']
  zh: ['(?:[一总]?共|合计|加起来|累计)[是有吃服喝了]{0,3}$']
total_after:
  any: ['^ ?(?:◊ )?(?:in )?(?:total|all|altogether)\b(?! (?:day|night|at|the))']
total_of_a_dose:  # 2 tablets (1,000 mg total) twice daily
  any: ['^ total\)']
changed:
  en: ['now', '(?:up|down|it|them|me|dose|◊|mg|increased?|raised?|go|going) to', 'what if', 'how about']
  zh: ['现在', '[加增减改换调提][到成为至]']
another:
  en: ['(?:then|another|plus|again|later)(?: [a-z\x27]+){0,5} $', 'and(?: [a-z\x27]+){0,3} $']
  zh: ['(?:又|再|然后|后来|接着|加上)[^,;。]{0,5}$']
more:
  any: ['^ (?:more|again)\b']
intended:
  en: ['(?:can|could|should|may|will|if) (?:i|he|she|we)(?: [a-z]+){1,3} $', '(?:going|want|plan|planning) to(?: [a-z]+){1,3} $']
  zh: ['(?:打算|准备|想|能不能|可以|能)[^,;。]{0,10}$']

other_days:
  en: ['other days', 'alternat(?:e|ing)', '(?:on|from) day \d', 'first day', 'for (?:\w+ )?(?:days|weeks?)',
       'yesterday(?! (?:evening|night))(?=.*today)']
  zh: ['第[一二1]天', '交替', '隔[天日]',
       '[昨前]天(?!晚|夜).*今天']
multiplied:
  zh: ['(?:[翻吃用按]了?|[加增]到了?)([2-9两三四五六七八九十])倍']
tripled:
  en: ['tripl(?:e|ed|ing) (?:up on )?(?:my|the|his|her|it|that)(?![a-z0-9 ◊]{0,30}(?: to|now))']
doubled:
  en: ['doubl(?:e|ed|ing) (?:up on )?(?:my|the|his|her|it|that)(?![a-z0-9 ◊]{0,30}(?: to|now))']
  zh: ['[加翻双]一?倍(?![到至成])']

# Amounts in several messages
in_addition:
  en: ['another', 'more(?! than)', 'again', 'also', 'then', 'later', 'as well', 'on top', 'a further', 'plus',
       '(?:can|could|may) (?:i|he|she) (?:take|have) [^?]{1,40}(?:now|tonight|before bed)']
  zh: ['[又再还][^,;。]{0,4}[吃服喝喂加补来吞]', '[加补追][了服吃加]', '后来', '接着', '另外',
       '(?:现在|今晚|睡前)(?:能|可以|想)[吃服喝]']
correction:
  en: ['sorry', 'meant', 'i mean', 'actually', 'correction', 'typo', 'not \d+', 'instead', 'i was wrong']
  zh: ['[说记打写看搞]错', '其实', '不对', '更正', '不是']
so_far:
  en: ['(?:in )?total', 'altogether', 'in all', 'so far', 'that makes']
  zh: ['[一总]共', '合计', '加起来', '累计']
next_day:
  en: ['tomorrow', 'next day', 'that was yesterday']
  zh: ['明[天早晚]', '第二天', '那是昨天']
earlier_day:  # "last night" may be within 24 hours
  en: ['yesterday(?! (?:evening|night))', 'days ago', 'last (?:week|month)', 'the other day']
  zh: ['昨天(?!晚|夜)', '前天', '天前', '前[两几]天', '上个?(?:周|星期|礼拜|月)']
goes_on:
  en: ['today', 'tonight', 'this (?:morning|afternoon|evening)', 'since', 'now', 'started', 'daily', 'a day']
  zh: ['今[天早晚]', '现在', '刚', '开始', '每天', '一天']
repeats:
  en: ['every', 'times', 'twice']
  zh: ['每', '[两二三四2-9][次回]']

# A dose, or a day's total
each_dose:
  zh: ['[每一][次回顿][^,;。]{0,4}$', '各[吃服用喝]?$']
at_once:
  en: ['at once', 'in one go', 'at a time', 'single dose']
  zh: ['一次性', '一口气', '一下子', '顿服']
divided:
  en: ['divided', 'div', 'split (?:in|over|across|between)', 'spread']
  zh: ['分[成为]?[两二三四五\d](?:[-~]\d)? ?[次回顿]', '分[次开]', '分早']
slashed_day:
  any: ['^\)? ?(?:/ ?(?:d\b|day|天|日|24 ?h)|[·.]d\b)']
at_a_time:
  any: ['^ (?:daily|a day|each day) (?:in the|at|with)']
day_before:
  any: ['(?:[一每1][天日]|24 ?(?:个?小时|h)内?|今天|全天)[^,;。\d次回顿一两二三四五六]{0,5}$', '\b(?:daily dose (?:of|is)|today i\x27?(?:ve| have)? (?:had|taken|took)) $']
day_after:
  any: ['^ ?/ ?24 ?h', '^ ?(?:of )?(?:(?:[a-z]+ ){0,2}◊ ?)?(?:(?!times|twice|once|every|doses)[a-z]+ ){0,2}(?:(?:a|per|each|every|in a|in one|over the|through the|throughout the) day|daily|(?:over |so far )?today|since|(?:in|over|every|within) (?:the (?:last|past) )?\d+ ?h)',
        '^ ?(?:/ ?(?:d\b|day|天|日)|[一每][天日](?![吃服用喝]?[\d一两二三四五六]))']
at_a_time_of_day:
  any: ['^ ?(?:of )?(?:◊ )?(?:more )?at \d',
       '^ (?:[a-z]+ ){1,2}◊ at \d', '^ (?:more )?just now']
at_a_time_of_day_before:
  zh: ['[点时]半?[又再吃服喝了]{0,4}$']

# How often: a count and its period
slashed:  # 3/日
  any: ['^/ ?(?:[日天晚早周月]|d\b|day|wk?\b|week)']
after_an_amount:
  any: ['(?:mg|\dg|mcg|[μu]g|ml|tabs?|tablets?|caps?|po|[片粒服]|\d\.\d+),? $']
per_day:
  any: ['^[ -]?(?:daily|(?:a|per|each|every|in a|in one)[ -](?:day|night)|nightly|/ ?(?:day|d\b|[日天晚早]|24 ?h)|(?:in|per) (?:any )?24 ?h(?:ours|rs)?|每[日天](?![\d一二两三四]))']
per_week:
  any: ['^[ -]?(?:weekly|(?:a|per|each|every) week|/ ?(?:周|wk?\b|week))']
per_month:
  any: ['^[ -]?(?:monthly|(?:a|per|each|every) month|/ ?(?:月|month))']
per_year:
  any: ['^[ -]?(?:yearly|(?:a|per|each|every) year|/ ?年)']
in_a_day:
  zh: ['(?:(?<![隔第\d十])[一每1][日天晚]|(?<![一-鿿\d])日|24 ?个?(?:小时|h))内?(?:最多|至多|不[得宜应可要能]?超过|不多于|可以?|用药|给药|服用?|口服|使用|注射|重复|分|[吃喝用打滴涂喷共要得])* ?$']
in_a_week:
  zh: ['(?<![隔第\d十])[一每1]个?(?:周|星期|礼拜)(?:最多|至多|不[得宜应可要能]?超过|不多于|可以?|用药|给药|服用?|口服|使用|注射|重复|分|[吃喝用打共])* ?$']
in_a_month:
  zh: ['(?<![隔第\d十])(?:[一每1]个|每)月(?:用药|给药|服用?|口服|注射|[吃用打])* ?$']
in_a_year:
  zh: ['(?<![隔第\d十])[一每1]年(?:用药|给药|注射|静滴|[用打])* ?$']
then_an_amount:  # 一次10mg
  any: ['^(?:剂量|用量|量|最[大高]|按体重|为)* ?[\d半]']
not_a_frequency:
  any: ['^ ?(?:\d+ ?(?:mg|s\b)|the\b|as\b|(?:this|last) (?:month|year)|肚子|稀|大便|厕所)']
symptom:
  any: ['(?:[吐拉泻尿醒晕烧]|发作|vomited|sick|threw up|woke up|toilet|missed|forgot|漏[服吃]?)[了过]? ?$']
of_doses:  # before a count with no period
  any: ['(?:[吃服喝用喂打片粒袋克◊分]了?|mg|\dg|tablets?|pills?|capsules?|\bit|them|in|into)[ ,]*$']
at_most:
  any: ['(?:(?<![a-z])(?:max(?:imum)?\.?(?: daily)?(?: dose)?(?: of)?|mdd|nte|at most|(?:no|not)(?: [a-z]+){0,2} more than|not (?:to )?exceed|up to)|最[多大高](?:剂?量)?(?:服用?|用)?|至多|不[得宜应可要能]?超过?|[≤<]|极量):? ?(?:[每一][日天])?$']
at_most_within:
  zh: ['最多|至多|超过|不多于']

# How often: a gap
every:
  any: ['(?:\bevery |\beach |\bq\.? ?|每隔?|间?隔(?:至少)?)$']
once_after:
  zh: ['^就?(?:重复|用药|给药|服用?|口服|注射|更?换|可|[吃喝用喂打])* ?[1一][次回]']
apart:
  any: ['^ apart', '^就?[吃服喝用喂][一两二三四\d]']

# How often: by name
four_a_day:
  en: ['q\.?i\.?d\.?', 'q\.?d\.?s\.?']
three_a_day:
  en: ['t\.?i\.?d\.?', 't\.?d\.?s\.?']
two_a_day:
  en: ['b\.?i\.?d\.?', 'b\.?d\.?', 'morning and (?:evening|night)']
  zh: ['早、?晚各']
one_a_day:
  en: ['q\.?d\.?', 'o\.?d\.?', 'q\.?[nm]\.?', 'q\.? ?hs', 'q\.? ?[ap]m', 'q ?day', 'nightly', 'o\.?m\.?']
alternate_days:
  en: ['every (?:other|second) (?:day|night|morning)', 'q\.?o\.?d\.?', 'alt(?:ernate)?\.? days', 'eod']
  zh: ['(?:1/)?隔[1一]?[天日](?!交替)(?:[服吃用]?[1一]次)?']
three_a_week:
  en: ['tiw', 'mwf', 'm/w/f']
two_a_week:
  en: ['biw']
alternate_weeks:
  en: ['every (?:other|second) week', 'fortnightly', 'every fortnight', 'qow']
  zh: ['隔周(?:[1一]次)?']
weekdays:
  en: ['(?:(?:every|each|on) (?=[a-z]+days?)|(?=[a-z]{3,9}(?:s\b|/|, ?(?:tue|wed|thu|fri)| (?:and|&) (?:tue|wed|thu|fri|sat|sun))))(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?(?:/|, ?| and | & )?)+(?<![ ,/])']
  zh: ['每?(?:周|星期)[一二三四五六日天](?:[、/,和及]?(?:周|星期)?[二三四五六日天](?![次片粒]))+', '每(?:周|星期)[一二三四五六日天](?![次回片粒支针]|顿(?!服))']
or:
  any: [' ?(?:[-~/]|or|to|或|至) ?']
plus_bedtime:  # three times a day, and at bedtime too
  any: ['(?:and|&|\+|plus) ?(?:at )?(?:q?hs|bedtime|nocte)|[及和+加]睡前|睡前加']

# How often: a period alone
daily:
  en: ['daily', '(?:a|per|each|every) (?:single )?(?:day|night|morning|evening)', 'every 24 hours']
  zh: ['[每天]天', '每日', '一[天日](?=[^,;。 ]{0,3}[吃服喝用冲打\d一两二三四五六半])', '(?<=[片粒袋克g])一[天日]', '隔[日天]交替', '每[晚早晨]', '/ ?(?:day|d(?![a-z])|[天日])']
every_day:
  en: ['daily', '(?:every|each) (?:single )?(?:day|night|morning)']
  zh: ['每[天日晚]', '天天']
weekly:
  en: ['weekly', '(?<!for )(?<!in )(?<!about )(?<!after )(?:a|per|each|every) week(?! ago)', 'q\.?wk?\.?', 'q ?week']
  zh: ['每个?(?:周|星期|礼拜)', '/ ?(?:周|wk?\b|week)', '一周[吃服用打]?[\d一两二三四五六]']
monthly:
  en: ['monthly', 'every month']
  zh: ['每个?月(?=[\d一两打服注])']
as_needed:
  en: ['p\.?r\.?n\.?', 'sos', '(?:as|when|if) (?:needed|required|necessary)', 'at onset']
  zh: ['必要时', '按需', '需要时', '(?:痛|热|发作|喘息?|失眠|不适|℃|°c)时']
single_dose:
  en: ['stat', 'st', 'sos', '(?:single|one-off|one-time) dose', 'once(?: only)?', 'one time', '(?<![\d])[x×] ?1(?![\d.]| ?(?:week|month|day))', 'now']
  zh: ['单次(?!剂量|用量)', '单剂', '[仅只][服用]?[一1]次', '即刻', '立即', '顿服', '临时', '一次性']

# Times of day
morning:
  en: ['mornings?', 'breakfast', '(?<=on )(?:waking|rising)', '(?<!\bi )(?<!\d)(?<!\d )a\.?m\.?', 'q\.? ?am', 'mane', 'o\.?m\.?', 'qm']
  zh: ['早[上晨饭餐起间]?(?![期就已点搏泄孕])[前后时]?', '上午', '[清每]?晨[起间]?']
noon:
  en: ['noon', 'midday', 'lunch(?:time)?']
  zh: ['中午', '(?<![上下])午[饭餐间]?[前后时]?', '(?:^|(?<=[早,、; ]))中[饭餐]?[前后]?(?=[ 、晚各\d一两二三半:]|$)', '(?<=[片粒gu位])中(?=[\d一两二三半])']
afternoon:
  en: ['afternoons?']
  zh: ['下午']
evening:
  en: ['evenings?(?: meal)?', 'dinner', 'supper', '(?<=with )tea', 'tea ?time', '(?<!\d)(?<!\d )p\.?m\.?', 'q\.? ?pm']
  zh: ['傍?晚[饭餐上间]?(?![期点了])[前后时]?']
bedtime:
  en: ['(?:to)?nights?', 'nightly', 'bed(?:time)?', 'nocte', 'q?\.? ?h\.?s\.?(?<! hs)', 'hs', 'qn']
  zh: ['临?睡觉?前', '夜[里间]']
each_meal:
  en: ['(?:each|every) (?:main )?meal', '(?:each of (?:the )?)?(?:three|3) (?:main )?meals']
  zh: ['[三3]餐[前后时中]?', '每[顿餐]饭?[前后时]', '每餐']
meals:
  en: ['(?<=with )meals', '(?<=before )meals', '(?<=after )meals', 'ac(?= ?(?:&|and|\+) ?q?hs)']
clock_time:
  any: ['(?<![\d.:])(?:1[0-2]|0?[1-9])(?::[0-5]\d)? ?[ap]\.?m(?![a-z])', '(?<![\d.:a-z])(?:[01]?\d|2[0-3]):[03]0(?![\d.]| ?m?g)', '(?<![\d.])(?:[01]?\d|2[0-3])点(?:[0-5]\d分|半|(?![\d一二三四五六七八九])|(?=[\d.]+ ?(?:m?g|[μu]g|i?u|ml|[片粒单毫])))']
between_occasions:
  any: ['(?:[ ,、/&+和及与]|and|at|in|the|with|before|after|every|each)*']
and:
  any: ['[,、/&+和及与]|and']
own_slot:  # as 1-0-1 is spelt out
  any: ['^ (?:morning|noon|evening|bedtime);']
dose_before:  # what makes a time of day a direction, in a message
  any: ['(?:◊|\d|mg|\bg|gram|ml|units?|tablets?|pills?|capsules?|caps|tabs|one|two|three|half|\bit|them|daily|day|[片粒袋次克])s?(?: (?:of|my|the|a|at|in|with|before|after|every|each|once|just|right))* ?$', '^(?:每[天日]|[我都是在]| )*$(?<=[天日])']
dose_after:
  any: ['^(?:[饭餐][前后]|空腹|[各都再要就]|一般)*(?:[吃服喝用打]|口服|注射|◊| ?[\d一两二三四半])', '^,? (?:i|he|she) (?:takes?|ha(?:ve|s))']
asks_when:
  any: ['\b(?:before|after|morning|night|with|evening) or\b', '还是', '什么时候|\bwhen (?:should|do|to)\b']
question:
  any: ['\b(?:should|can|do|must) (?:i|he|she|it)\b']
one_day:  # what happened, or is planned, on one day
  en: ['this (?:morning|afternoon|evening)', 'tonight', 'last night', 'today', 'yesterday', 'tomorrow', 'took', 'had', 'forgot', 'missed', 'just now']
  zh: ['[今昨明前][天早晚]', '刚', '[忘漏补]', '[吃服喝]了']

# In a prescription only
not_directions:  # the supply, the rate of a drip, a taper's step, and other numbers that are no dose
  any: ['^(?:rp?x?[.:]? ?)?\(?\d{1,2}[.)、](?!\d) ?', '(?<![\d.])# ?\d+(?: \([a-z -]+\))?(?: ?(?:tab|cap)[a-z]*)?',
        '(?:\b(?:qty|quantity|disp(?:ense)?|mitte|supply|refills?|rf|repeats?)\b|数量|总量|共计?|发药量?)[.:]? ?[x×]? ?\d+(?:\.\d+)? ?(?:tab[a-z]*|cap[a-z]*|ml|g\b|[片粒袋支盒瓶贴枚包板])?(?![\d.]| ?(?:[天日周次个]|mg|days?|doses))',
        '(?<![a-z])(?:hold|withhold|omit|stop|call|check) (?:dose )?(?:for|if|when)\b[^,;]*', '[<>≤≥]=? ?[\d.]+ ?(?:次/分钟?|bpm|mmhg|mmol/l|°c)?(?![\d.]| ?(?:m?g|[片粒次]|tab|ml|°))',
        '\d+ (?:refills?|repeats?)', '[x×*]? ?\d+ ?(?:[盒瓶板]|box(?:es)?|bottles?|packs?|inhalers?|pens?|tubes?)', '(?<=\d)s(?![a-z])',
        '(?<![\d./])[\d.]+ ?%', '[\d.]+ ?(?:g|ml)(?= ?(?:/支)? ?(?:适量|少[量许]))', '\(\d+ ?: ?\d+\)', '(?:(?<=[bqt]id)|(?<=qd)|(?<=[ob]d)|(?<=ds)|(?<=daily)) ?[x×*] ?\d+(?![\d./]| ?(?:[dw]\b|days?|w[a-z]*ks?|mo|tab|cap|[天日周个片粒]))',
        '(?<=[a-z] )\(\d{2,3}\)(?=$| take)', '(?:(?<=pain )|(?<=pain score ))\d+ ?- ?\d+(?:/10)?', '(?<![a-z])n[123]\b', '(?<=\d )more (?=days|weeks)', '【[^】\d]{1,6}】',
        '(?:每[日天])?[多大量]*饮水[^,;]*', 'max(?:imum)? [\d.]+ ?[a-z]+ (?:per|a) (?:course|attack)', '\bdisp(?:ense)?:? (?:[a-z]+ty|ten|twelve|[a-z]+teen)(?:[ -][a-z]+)?(?= ?(?:$|[,;.]))',
        '再[服用](?=\d+[天日周])', '(?<=◊) ?\d{2,4}(?: ?r\b|r(?![a-z])|(?=[散注笔特]))', '每[^,;每次]{1,4}?(?:复?查|监测|复诊)[^,;]*', '\d+ ?(?:oz|ounces?)\b', '\bdisp(?:ense)?:? [a-z -]{3,20}\(\d+\)', '[\d.]+ ?(?:°c?|度)', '\d{4}[-/.年]\d\d?[-/.月]\d\d?日?',
        '\d+(?:[-~]\d+)? ?(?:滴|gtt|ml) ?/ ?(?:分钟?|min)', '[\d.]+ ?(?:mcg|micrograms?|[μu]g|mg) ?(?:/|per) ?(?:24 ?)?(?:h|hr|hour)s?\b(?=.{0,24}(?:patch|贴))',
        '(?:[此以之]后)?每[^,;每]{1,5}?(?:递?减[少量]?|减去)[^,;]*', '(?:then )?(?:reduc|decreas|taper|wean)[a-z]* (?:dose )?by [^,;]*',
        '(?:inr|目标|target|goal)[^,;\d]{0,12}[\d.]+ ?(?:[-~]|to) ?[\d.]+', '(?<![a-z])d\d+ ?[-~] ?d?\d+,? ?q\dw', '[x×*] ?\d+ ?(?:次|doses)(?! ?(?:/|a day|daily|per))', '\bu-?[1235]00\b']
roman_one:
  en: ['i(?= (?:tab|cap|puff|po|od|bd|tds|qds|on|om|nocte|mane|daily|[bqt]id|qd))']
roman_two:
  en: ['ii(?= (?:tab|cap|puff|po|od|bd|tds|qds|on|om|nocte|mane|daily|[bqt]id|qd))']
roman_three:
  en: ['iii(?= (?:tab|cap|puff|po|od|bd|tds|qds|on|om|nocte|mane|daily|[bqt]id|qd))']
times_tablets:  # 3x1
  any: ['(?<![\d.a-z])([1-4]) ?[x×] ?([12])(?![\d.,/]| ?(?:m?g|ml|mcg))(?: ?tab[a-z]*)?']
spaced_thousand:
  any: ['(?<=\d) (?=000(?!\d))', '(?<=\d)\.(?=000 ?i\.?[eu]\b)']
days_of_seven:  # 5/7 is five days, and 2/52 two weeks
  any: ['(?:for )?(?<![\d./])(\d{1,2})/(?:7|12|52)(?!\d|\.\d| ?(?:mg|h|小时))']
one_tablet:
  en: ['(?<!\d )(?<!\d)t(?= (?:od|bd|tds|qds|om|on|nocte|mane|daily))']
percent:  # of the medicine itself
  any: ['(?<![\d.])(\d+(?:\.\d+)?) ?% ?◊|◊[^\d+,;]{0,12}?(\d+(?:\.\d+)?) ?%']
same_day:
  any: ['(?:小时|h|分钟)后|(?:hours?|hr?|minutes) later|(?:after|in) (?:\d+|one|an) ?(?:hours?|hr?)\b']
over_a_day:
  any: ['over 24 ?(?:hours|hrs?|h)\b|24 ?(?:小时|h)(?:持续|泵入)']
tablet_letter:
  any: ['(?<=\d)t(?![a-z])', '(?<=\d) [tc](?= po\b)']
glued_x:
  any: ['(?<![a-z\d])x(?=\d)']
unit_of_a_slot:  # 1mg-0.5mg-1mg
  any: ['(?<=\d)(m?g|i?u|片)(?=-[\d.]+\1-[\d.]+\1)|(?<=-\d)(m?g|i?u|片)(?=-[\d.]+\2)|(?<=-\d\.\d)(m?g|i?u|片)(?=-[\d.]+\3)|(?<=-\d\d)(m?g|i?u)(?=-[\d.]+\4)']
both_nostrils:
  en: ['(?:each|both|per) nostrils?']
  zh: ['[每双两][侧个]?鼻孔']
"on":  # omni nocte
  en: ['o\.?n\.?(?= ?(?:$|[,;(]|prn|for |and |when |as |if ))']
numbered:
  any: ['(?:(?<![a-z])(?:days?|weeks?|wk|d|cycle|type|stage|no\.)|第) ?(?:\d+ ?(?:[,&]|and) ?)*$']
ordinal:
  any: ['^(?: ?(?:d|w|st|nd|rd|th|mo)\b|月|型|号|期)']
dose_opens:
  any: ['(?:(?:mg|mcg|\d ?g|[μu]g|ml|tabs?|tablets?|caps?|capsules?|take|give|apply|inject|sig|then|and|[x×*]|[片粒盒袋支次法量早中晚午前后为至到上])|\d)[ ,:;)\]-]*$']
dose_goes_on:
  any: ['^ ?(?:po|口服|静|iv|morning|noon|evening|bedtime|mane|nocte|[bqt]i?d|[bqt]ds|od|om|qn|every|each|daily|once|twice|at |in the|with |on (?:the )?tongue|[每一1][日天])']
plus_after:
  any: ['^ ?(?:\+|加入|溶于|in )']
up_to_a_dose:
  any: ['(?:increas|titrat|go)[a-z]* up to $']
in_a_day_near:
  any: ['(?:[每一][日天]|24 ?(?:小时|h)|日剂?量|daily|mdd)[^,;]{0,12}$']
diluent_before:
  any: ['(?:[+入于至用]|\bin|\bwith|ns|gs|盐水|糖|液|水) ?$']
diluent_after:
  any: ['^ ?(?:of )?(?:[(+]|ns\b|gs\b|d5w|saline|normal|water|sodium|dextrose|glucose|iv|静|生理|温?开?水|溶|稀释|[中内])']
injected:
  any: ['(?<![a-z])(?:iv[a-z]*|im|sc|s/c|subq|subcut[a-z]*|ih|neb[a-z]*|inj[a-z]*)(?![a-z])|静|注射|肌注|皮下|雾化']
line_end:
  any: ['^[ )\].。]*(?:$|[,;])']
directions_ended:
  any: ['(?:[,;(]|[a-z]d|[dq]ds|daily|days?|weeks?|night|morning|bedtime|nocte|mane|om|qn|hs|prn|food|meals|needed|required|[天日]|[\d两二三四]次) ?$']
directions_begin:
  any: ['^[ ,;)\]]*(?:sig|s\.|用法|每次|一次|take|\d|口服 ?[每一\d])']
not_a_strength:
  any: ['(?:[每一]次|[早中晚午晨上]|take|from|首[剂日次]|用[法量]:?|剂量:?|sig:?) ?$']
before_directions:  # all that stands between a strength and the dose
  any: ['(?:[ ,;:()\[\]-]|[片粒]|胶囊|tab(?:let)?s?|cap(?:sule)?s?|[emsx]r|xl|sig\.?|s\.|take|give|inject|po|口服|用法|用量|单次剂量|剂量|[每一]次|每[日天](?:[\d一两二三四]次)?|[早晨][上餐]?前?(?=[ :]?$)|flexpen|kwikpen|solostar|pen|r|注射液|笔芯|特充|皮下|注射)*']
next_step:
  en: ['then', 'followed by', 'thereafter', 'except', 'after (?:\d+|one|two|a) (?:days?|weeks?|months?)', '(?:increas|reduc|decreas|titrat|taper)[a-z]* (?:up |down )?to']
  zh: ['[之然以此随]后', '(?:[\d一两二三四]+个?[天日周月]|d)后', '后?[改减加增]量?[为至到成用]', '后改', '继[之以]', '→|->', '(?<=[,; ])(?:后|再(?=\d))', '维持量?(?=\d)']
staged:
  any: ['(?<![a-z])(?:days?|weeks?|wk|d) ?\d(?![\d.]* ?(?:mg|g\b|tab))|(?:[x×]|for) ?\d+ ?(?:d\b|days?|w\b|wks?|weeks?|[天日周])|第[\d一二三四五]|首[剂日次]|负荷|loading|stat\b|alternat|交替|other days|次日|[单双]日|小时后|(?<![a-z])(?:mon|mwf|tue|sun|sat)|周[一二三四五六日](?!次)|其余']
opens_stage:
  zh: ['第[\d一二三四五]', '[单双]日', '其余', '周[一二三四五六日]']
first_dose:
  any: ['(?<![a-z])(?:(?:day|d) ?1(?![\d-])|today|loading|load|first (?:day|dose)|initially)|首[剂日次]|第[1一][天日]|负荷']

# Where the words about one medicine end and those about the next begin
next_medicine:
  en: ['and', 'plus', 'with', 'then', 'or', 'but', 'on top of', 'as well as', 'while', 'after', 'can i']
  zh: ['[和跟与及加配再又还+]', '同时', '然后']
