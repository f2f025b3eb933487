# Cues of denial, and the small words of lists. words.yaml explains the notation.
denial:
  says:
    - no|not|never|without|denies|denied|deny|denying|negative for|free of|absence of|neither|nil|nothing like|nothing (is|looks|feels|seems)|non|ruled out|excluded
    - (do|does|did|is|are|was|were|has|have|had|ai|would)n't
    - 没有|没|无|不|未|否认|不伴|未见|排除|不是|不存在|不会
  unless:
    - no (better|relief|improvement|change|idea|clue|matter|reason|apparent reason|obvious reason|one|doubt|warning|help|effect|response|way|let up|sleep)|without (warning|relief|improvement|reason|any reason|stopping|success|getting|feeling|being|becoming)
    - not (only|just|sure|certain|stop*|going away|go away|getting better|improving|helping|relieved)|(never|not|n't|haven't|hasn't) (had|felt|been in|seen|experienced|known) (such|this|so|anything like)|non stop|(not|be|been|n't) (ruled out|excluded)|never stop*
    - 有没有|是不是|会不会|要不要|能不能|不排除|不能排除|未排除|不除外|不停|不断|不止|不住|不了|不知|不但|不仅|不光|不过|不时|不久|不小心|不慎|不明|不管|不论|无论|无故|无缘无故|没多久|没想到|没事就|动不动|时不时|不由|不自主|不自觉|无意|无法|没法|没办法|不得|不行|不舒服|不适|不好|不一会|差不多|不到|不定|不规则|不规律|无痛性|无明显(诱因|原因)|无诱因|没(有|)原因|不是很清楚|不算(太|很|特别|)|不是(很|太|特别)|not (too|that|very) (painful|sore|bad)
    - (从来|从|)没(有|)(这么|这样|那么)|(疼|痛|烧|咳|吐|痒|肿)不(疼|痛|烧|咳|吐|痒|肿)
    - wait no|no wait|no sorry|oh no
    - 该不该|用不用|需不需|敢不敢
list_denial:
  says:
    - no|without|denies|denied|deny|denying|negative for|free of|absence of|neither|nil|没有|没|无|未|否认|不伴|未见|不存在
    - (do|does|did|has|have|had)n't|not|never
formal_denial:
  says: [denies|denied|deny|denying|negative for|无|否认|不伴|未见]
denial_end:
  says:
    - but|however|though|although|except|apart from|aside from|other than|just|only|yet|still|because|since|so|then|now|until|while|when|after|before|despite|who|which|that|presents|presenting|reports|complains|admits|endorses|notes|shows|reveals|with|from|for $my|to (help|ease|stop|relieve)|help*|reliev*|eas(e|es|ing)|touch*|stop*|shake|get rid|control*|stand|bear
    - (and|,) (i|i'm|i've|he|she|he's|she's|it|it's|they|my|his|her|the|has|have|is|was|there|feel*|a|an|some|mild|severe|very|really)
    - 但|可是|就是|只是|只有|不过|却|而是|然后|后来|现在|今天|还有|伴有|就|还是|仍
  unless: [(pain|problem|trouble|difficulty|issue|contact)(s|) with, 不伴有]
denial_filler:
  says:
    - have|has|had|having|been|be|being|feel|feels|feeling|felt|got|get|getting|any|a|an|noticed|notice|seen|see|experienc*|really|very|too|even|currently|much|more|longer|other|further|in|running|run|report*|complain* of|appear*|seem*|to|look*|particularly|especially|at all|actually|ever|significant|obvious|real|signs of|sign of|evidence of|taking|take|taken|took|use|using|used|drink|drinking|touch|on|usually|$my|cause|causing|associated|known|new|recent*|visible|think|trying to|going to|planning to|want to|i'm|i am
    - 有|明显|什么|啥|任何|出现|感觉|感到|觉得|再|过|很|太|怎么|咋|其他|其它|别的|见|发现|发生|伴|伴随|会|的|特别|那么|算|是|到|大|发|在|吃|服用|服|喝|打|用|对|看到|诉|说|类似|一点|得
joiner:
  says: [and|or|nor|as well as|plus|和|及|以及|或|或者|与|跟|、|还有]
list_end:
  says: [or|nor|的感觉|等|之类|的症状|症状|的现象|现象|的情况|或|什么的]
denial_after:
  says: [none|no|nope|absent|negative|denied|not present|not noted|not seen|ruled out|没有|没|无|不明显|阴性|不会|没有过|不|(-)]
ruled_out_later:
  says:
    - (it|that|which) (was|got|has been) (later |)ruled out|they ruled (it|that) out|turned out not to be|(found|showed) nothing|(it|that|all) (was|came back) (clear|normal|negative)|(the |my |)(doctor|gp|optician|specialist|test|tests|scan) (said no|ruled it out|was negative|were negative)
    - (后来|最后|已经|已|检查后|查了)(被|给|)排除|(结果|后来|最后)(查了|说|)不是
unprecedented:
  says: [this (bad*|severe*|intense|strong|much)|like (this|it)|so (bad*|severe)|(这么|这样|那么)(厉害|严重)]
denial_link:
  says: [is|are|was|were|sign|test|吗|么|倒是|倒|也|都|是|到是|的话|症状|并|基本|暂时|目前|好像]
position:
  says:
    - left|right|upper|lower|middle|center|centre|central|both|side|sides|front|top|area|region|whole|of|$my|wall|mid
    - 左|右|上|下|前|后|侧|边|两|双|部|处|中间|里|口|子|的|小|整个
locating:
  says: [in|of|on|across|around|over|under|behind|at|inside]
