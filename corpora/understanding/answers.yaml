# How people answer. Regular expressions on the match form (lower case, simplified, half width).

# These three see the answer with its punctuation turned into spaces. "yes" and "all" must match all of it.
"yes": ((嗯|对|是的?) ?){0,6}(嗯|对的?|是的?|(好像|应该|确实)?有(的|啊|过|一?点儿?|一些|一[个项种条])?)[啊呀吧]?|(yes|yeah|yep|yup|y|i do|i have|i think so|a bit|a little|one of (them|these|those))( (i do|i have|i am|it is|it does|i think so|a bit|a little|one of (them|these|those)))?
# A yes with doubts, or with more words after it. To a danger sign, it still counts.
maybe: (偶尔|有时候?|可能|也许|好像|似乎|大概|想过|有过)(会|也)?(有|是)?(一?点儿?|过)?[吧的啊]?$|(有|是的|对|嗯{1,6})( |$)|(maybe|sometimes|possibly|perhaps|probably|occasionally|kind of|kinda|sort of|now and then)( \w+)?$|(yes|yeah|yep)\b
"no": (这些|那些|以上|上面|上述|你说的|目前|暂时|好像|应该|其他|别的|的|症状|情况|倒是?| ){0,8}[都全也均]?(没有?|无|不是|不会|否|木有)(这些|那些|以上|上述|你说的|的|情况|症状){0,4}[啊呀的吧呢哦]?( |$)|(no|nope|nah|n)$|(no|nope|nah) (no|i|it|he|she|they|none|nothing|not|but|just|only|thank\w*)\b|(none|neither|nothing|not really|not at all|something else|i don't think so|i (have|had|got) none|i (don't|do not) have any)( |$)(?!(helps|works|seems))
all: (这些|以上|上面)?(都|全|全都|全部|两个都|两样都)(有|是)[啊的]?|(yes )?(all|both)( of)?( (these|them|those|the above))?
unsure: 不(知道|清楚|确定|记得|好说)|说不(清|好|上)|记不清|没(注意|量|测)|\b(not sure|unsure|(don't|do not|dont) (know|remember)|no idea|dunno|idk|hard to say|can't (tell|say|remember))\b
stop: ^跳过|^(好的?\W?)?(谢谢|算了|再见|(ok\W+)?(thanks|thank you|bye|never mind))\W*$|(别|不要|不用|不想|不必)再?(问|回答)|直接(说|告诉|给|看)|问(得|的)?太多|^(skip|stop|enough)\W*$|\b(skip (it|this|that|the questions)|stop asking|no more questions|enough questions|too many questions|just (tell|give) me|just answer)\b
declines: 不(想|愿意?|方便)(说|讲|谈)|\b(rather not|prefer not|(don't|do not) want to (say|talk|answer))\b
# These two must match the whole answer, with its punctuation turned into spaces.
puzzled: (这是?|你说的是?)?(什么|啥)意思[啊呀]?|(我)?(没|不|看不|听不|没看|没听)(太)?(懂|明白)|(sorry )?(what do you mean|what does (that|this) mean|i (don't|do not) (understand|get it)|what|huh|pardon)|
goodbye: ((好的?|好吧|行|嗯|哦|(我)?(知道|明白|懂)了|收到|没事了|没有?了|不用了|算了|别问了|跳过|(非常|太)?(谢谢|多谢|感谢)[你您]?[了啦]?|医生|再见|拜拜|👍|🙏|ok|okay|alright|great|got it|i see|will do|no|(many )?thanks|thank you|thx|(so|very) much|a lot|for (your|the) help|doctor|cheers|(good)?bye|that's (all|it|helpful)|stop|enough|skip|never mind) ?){1,5}
# Two numbers with hardly a word beside them are a blood pressure.
bare_pressure: (我的?|今天|早上|刚才?|在家|自己|[量测](的|了|出来)?|[两三几]次|都|了|是|it's |it is |it was |mine is |is |i got ){0,6}(?P<upper>[7-9]\d|[12]\d\d) ?(/|over) ?(?P<lower>[3-9]\d|1\d\d)(左右|上下)?[ ,]{0,2}(算?高吗|正常吗|严重吗|要紧吗|怎么办|(is (it|that|this) )?(too )?(bad|high|ok|okay|normal))?[ .?!。]{0,3}
what_to_do: 怎么办|咋办|(吃|用|喝)点?(什么|啥)|(怎么|怎样|如何)(才能|能)?(缓解|治|处理|好)|\bwhat (\w+ )?(can|should|do) i (do|take)\b|\bwhat (helps|to do)\b|\bany (tips|advice)\b|\bhow (can|do) i (treat|get rid|get over|feel better)\b
also: 还|也|另外|而且|并且|对了|补充|\b(also|too|as well|and now|forgot|plus)\b
last: (是|有 ?)?最后(一|那)[个项条种]|(yes )?(it does )?(the )?last( one)?
ordinals:
  - 1|(只有|就|有|是)?第[一1][个项条种]?|(just |only )?(the )?first( one)?
  - 2|(只有|就|有|是)?第[二2][个项条种]?|(just |only )?(the )?second( one)?
  - 3|(只有|就|有|是)?第[三3][个项条种]?|(just |only )?(the )?third( one)?
  - 4|(只有|就|有|是)?第[四4][个项条种]?|(just |only )?(the )?fourth( one)?
  - 5|(只有|就|有|是)?第[五5][个项条种]?|(just |only )?(the )?fifth( one)?
  - 6|(只有|就|有|是)?第[六6][个项条种]?|(just |only )?(the )?sixth( one)?

# A clause asks for a fact if it is still a question once the open questions are taken out of it.
question: '[吗么嘛](\?|$)|(?<!没)(?<!没有)什么(?!都|也)|(?<!不)怎[么样](?!也|都)|如何|多少|多久|几[天次片粒]\?|[要是期]有?几(天|周|个月)$|几(天|周|岁)[以之]?后?才|哪[些个种里]|为何|是否|能否|可否|(.)不\2|^(what|which|how|why|where|who|when (should|can|do|will|is)|(can|could|should|is|are|does|do|will|would|may) (i|you|it|this|that|these|they|he|she|we|my|a|an|the|there))\b|^tell me about|.{9}\?$'
open_question: (请问|想问一?下|医生)|^(这|我|我这)?(是不是|会不会是)(得了)?\w{2,6}\??$|^(这|我|我这)?是(得了)?\w{2,6}吗\??$|^(is (it|this)|could (it|this) be|do i have) (just )?(an? |the )?\w+( headache| cold)?\??$|(这|我这|这个|这种情况|我|这样)?(到底|可能)?(是|得了|应该|该|要|需要)?(怎么(回事|一回事|了|办|搞的)|咋(回事|办|了)|(?<!叫)(什么|啥)(原因|病|问题|情况|毛病)(引起|导致|造成)?的?|为什么$|(严重|要紧|有事|正常|算?高|(去|上)医院|看医生|就医)[吗么]|要不要(紧|去医院|看医生))[啊呀呢]?\??|\b(so |and )?(what('s| is) (wrong|going on|happening|causing|the matter|this|it)( (with me|it|this))?$|what('s| is) (wrong|going on|happening|causing|the matter|this|it)( (with me|it|this))?\?|what (could|might|can) (it|this|that) be|what (should|can|do) (i|we) do( about (it|this|my \w+( \w+)?)| now)?|what do (i have|you think|you suggest)|(should i|do i need to) (be worried|worry|(see|go to) (a|the|my) (doctor|gp|hospital))|is (it|this|that) (serious|normal|dangerous|bad|(too )?high|okay|ok)|any (ideas?|advice)|can you help( me)?|why(?=\?))\??
# "失眠怎么办" tells of nobody in particular, so it asks for advice and not for an interview.
impersonal: ^(?!.*(我|了|最近|总|老|一直|这))\w{2,6}怎么办[啊呀呢]?\??$
first_person: ^(我|他|她|平时|以前|有)|^(i|i'm|i've|my|he|she)\b
# Self-care and remedies answer these, once a condition fits.
care_question: 怎么办|(吃|用|喝|买)点?(什么|啥)药|(怎么|怎样|如何)(才能|能)?(缓解|治|处理|改善|调理|护理|好)|什么(办法|方法)|\bwhat (\w+ )?(can|should) (i|he|she|we) (take|use|try|give)\b|\bwhat (helps|would help|will help)\b|\bhow (can|do|should) i (treat|ease|relieve|get rid|feel better)\b
department: (什么|哪个?|哪一个|啥)(科|门诊)|挂(什么|啥|哪个)号|\b(which|what) (kind of |type of |sort of )?(department|specialist|doctor|clinic|specialty)\b|\bwho (should|do) i see\b
# The usual answers, which are also known with a slip of the keyboard or a character of the same sound.
usual:
  "no": [没有, 都没有, 都不是, none of these, none of them, neither]
  unsure: [不知道, 不清楚, 不确定, not sure, dont know]
  "yes": [是的, 有的]
