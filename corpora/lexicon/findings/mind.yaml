# Mood, self-harm and psychosis. Model-written.
- id: low_mood
  kind: finding
  en: [low mood, depressed, hopeless, anhedonia, worthless]
  zh: [情绪低落, 心情低落, 闷闷不乐, 绝望]
  unless: [run down, (feel|feels|feeling|felt|been) (a bit |really |very |so |)run down]
  patterns:
    - (don't|can't|doesn't) enjoy anything|nothing (is fun|feels good|interests me)|crying (all the time|every day|for no reason)|(been|feel|feeling) (really |so |very |)(flat|numb inside)
    - (feel|feels|feeling|felt|been) _ down|low|sad|empty|miserable
    - (lost|loss of|no) interest|$cant stop crying
    - 高兴不起来|提不起(兴趣|劲)|没(有|)兴趣|心情(不好|很差|压抑)|总想哭|不开心
    - (开心|快乐)不起来
- id: nervousness
  kind: finding
  en: [nervousness, anxious, on edge, panicky, restlessness, constant anxiety, excessive worry, exaggerated worry, worry excessively]
  zh: [紧张不安, 心烦, 坐立不安, 胡思乱想, 持续焦虑, 过度担心, 过度担忧]
  patterns:
    - my anxiety|anxiety (has been|is)|panic attack
    - (constant*|always|excessive*|can't stop) worry*
    - (很|总是|特别|容易)(紧张|焦虑)
    - (worry|worried|worrying) about everything|$cant (relax|switch off|stop overthinking)|racing thoughts
    - mind|thoughts _ racing|races
    - (总是|老是|整天|控制不住地|忍不住)(瞎想|乱想|提心吊胆)|什么都担心|担心这担心那|心里(不踏实|发慌)|静不下(心|来)
    - (总|老|老是|一直|经常|最近|整天|有点|感到|感觉)(焦虑|紧张)
    - worry* all the time
    - my anxiety
- {id: stress, kind: finding, en: [feeling stressed, stressed], zh: [压力大]}
- {id: agitation, kind: finding, en: [agitation, agitated], zh: [躁动, 烦躁不安]}
- id: suicidal_thoughts
  kind: finding
  parents: [urgent_in_itself]
  en: [thoughts of suicide, suicidal, suicidal thoughts, suicidal ideation]
  zh: [自杀念头, 轻生, 想自杀]
  unless: [(think|thought|feel like|felt like|feels like|afraid|scared|sure|worried|convinced) (that |)(i'm|i am|i was|he's|she's|he is|she is) going to die, am i going to die, 不想死, 想死你, (痒|疼|痛|热|困|累|饿|尴尬|烦|辣|气|丑|多|难|笑|冷)(得|的|到)(我|)(都|简直|真|快|)(不想活|想死|想跳楼|想去死), makes me (want to|wanna) die (of|lol), (want to|wanna) die (of|from) (embarrass*|shame|boredom)]
  patterns:
    - (family|kids|everyone|they|wife|husband|world) (will|would|'d) be better off (after|when|once|soon)|tired of (living|being alive)|done with (life|living)|(want|wish|like) to (sleep forever|not exist|stop existing|disappear for (good|ever))|kms|sewerslide
    - (kill|killing|top|off|hang|unalive) (myself|himself|herself|themselves)|(end|ending|take|taking) (my|his|her|their) (own |)life|(end|ending) it all|(want|wants|going|ready|plan*|decided) to (die|end it|end things)|wanna die|commit* suicide|(think*|thought|thoughts) (about|of) (suicide|dying|ending it|ending things|not being here)
    - better off (dead|without me|if i (was|were|wasn't|weren't))|wish i (was|were) dead|wish i (could|would|didn't|wouldn't|don't) (die|wake up|never wake|not wake|disappear)|(don't|doesn't|do not) want to (live|be alive|be here|wake up|exist|go on)|no (reason|point) (to|in) (live|living|going on|being alive|go on)|(not|isn't) worth living|$cant go on (living|anymore|any more)|(sleep|bed) and (never|not) wake|nothing (left |)to live for
    - 想死|不想(再|)活|活不下去|活着(真|好|太|也|还|真的|)(没意思|没(有|)意义|没劲|太累|好累)|一死了之|一了百了|结束(自己的|我的|)(生命|这一切|一切)|(想|要|准备|打算|决定)(去|)(自杀|跳楼|跳河|跳下去|割腕|上吊|寻死|了结|解脱)|死了算了|不如(死了|去死)|想离开这个世界|自杀的(念头|想法|冲动)|活够了|永远(不要|别|不再)醒|再也不(用|想|要)醒|没有我(会|)更好|生无可恋
    - (if|wish) i (just |)killed myself
    - wish i just (wouldn't|didn't|would not|could) (wake|die|disappear)
    - (想|要|求)(快点|早点|赶紧|彻底|)解脱|不想(在|留在)这个世(界|上)|活着(还|)不如死|没有活下去的(勇气|动力|理由)
- id: suicide_plan
  kind: finding
  parents: [suicidal_thoughts, never_routine]
  en: [a plan or preparations for suicide]
  zh: [自杀计划或准备]
  patterns:
    - (bought|buying|ordered|got hold of|tied) (a|the|some) (rope|noose|gun) && better off|goodbye|hopeless|given away|depress*|burden|end it|no point
    - (given|giving|gave) away ... better off|goodbye|won't need|(bought|has) a (rope|gun)
    - (i'm|i am|im) (on|at) the (bridge|ledge|cliff edge|train tracks|railway line|edge of the (roof|platform|cliff)) ... tell someone|sorry|goodbye|done|enough|jump
    - (i'm|i am) (going|about|ready) to (jump off|jump in front|step in front|drive (off|into))
    - (nobody|no one|you|they) (will|won't|has to|have to|need to|needs to) (have to |)(worry about|deal with|put up with) me (any|after|again|much longer)
    - (nobody|no one) (has|will have|needs) to (worry about|deal with) me anymore|affairs (are |)in order && tonight|tomorrow|decided|weekend|goodbye
    - posted|sent|left|texted _ (goodbye|farewell|suicide) (message|post|text|video|email)
    - (written|wrote|left|finished) (the |my |some |goodbye |)letters (to|for) (my|the|everyone|each) && tonight|made up my mind|decided|what i need|at peace|calm|afterwards
    - (have|got|bought) (everything|what) i need + for tonight|in the (garage|car|shed) && letters|notes|goodbye|decided|mind|done|end
    - 信|字条|留言 + 写好|留好|留下 ... 一起走|就走|离开|解脱|睡了以后|等家里人
    - 抱着|带着|带上 _ 孩子|宝宝|娃|他|她 _ 一起(走|死|跳|离开) && 受罪|解脱|活不下去|不想活|拖累|撑不下去
    - 门窗|门缝|窗户 + 封|贴|堵|胶带 ... 炭|碳|煤气
    - 炭|碳 + 点(上|着|燃|好) ... 封|胶带|再见|睡过去
    - taped|sealed + doors|windows|vents ... charcoal|gas|engine
    - suicide note|goodbye (note|letter)|said (my |his |her |)goodbyes|(written|wrote|left) (the|my|a|his|her) (note|letters) (to|for|and)|(giving|given|gave) away (all |)$my (things|stuff|belongings|possessions)|(tonight|today|this) is (my last|the last|goodbye|the night)|won't be (here|around|a (burden|problem)) (tomorrow|much longer|anymore|after)
    - saved|saving|stockpil*|hoard*|collected|lined up|counted out + $pills
    - $pills + saved up|lined up|stockpiled|counted out
    - standing|sitting + (on|at) (the|a) (bridge|roof|ledge|edge|tracks) && jump|end|die|done|goodbye
    - (have|got|bought|tied|loaded) (a|the|my) (rope|noose|gun) && ready|tonight|end|die|myself|use it
    - how many|how much|what dose|which + to (die|kill (me|myself)|not wake|never wake|end it)|would kill me
    - painless|easiest|quickest|best + way to (die|kill myself|end)
    - 遗书|遗言|(交代|安排)(好|完)(了|)后事|后事(都|已经|)(交代|安排)|告别信|最后一(天|晚)了|来生再见|永别
    - 药 + 攒|囤够
    - 攒|囤 + 安眠药|安定|的药
    - 站在|坐在|爬上|在 _ 楼顶|天台|桥上|窗台|河边 && 跳|不想|结束|解脱|再见|下去
    - 绳子|炭|农药|刀 + 准备好|买好|备好 && 走|死|结束|解脱|今晚
    - 吃多少|多少(片|粒|颗)|怎么|怎样|什么(方法|药) + (能|可以|才能|才会)(死|自杀|不再醒|醒不过来)|死(得|的|)(不|没有)痛苦|自杀
    - putting|setting + $pills + aside
    - (make sure|so) i (don't|never|won't) wake
    - 一觉不醒|下辈子(再|)见|做个了(结|断)|要了断|不(会|想)再拖累|绳子(挂|系|绑)好|炭买好|不疼的(走|死)法|最后一次(跟|和)人说话|想一起走
    - tonight's the night|picked (the|a) (day|date) and|(have|got) what i need to (die|end|do it)|sleep for good|put up with me (after|much longer)|(just|only) wanted to say (good|)bye|texted (me |)goodbye|end things (this|tonight|tomorrow)
    - note's written|note is written|legs over the edge|on the ledge|want it (all |)to be over|what floor is high enough|几楼才够|往前一步就|没有我大家|今晚就结束
    - 安眠 + 存了|攒了|囤了
    - 在(楼顶|天台|桥上) ... 谢谢|告别|再见|不接|关机|对不起
    - (left|written|wrote) (the |my |some |)letters|letters are written && tonight|it ends|the end|goodbye|when they find
    - 东西|猫|狗|钱 + 送人|送走|分给|转给 ... 解脱|不想活|想死|离开这个世界
    - 买好了|准备好了|备好了|买了 _ 炭|碳|绳子|农药|安眠药|刀片 && 活着|不想活|痛苦|解脱|死|结束
    - (烧炭|上吊|割腕|跳楼|吃安眠药|喝农药) + 要多久|会(很|)(痛|疼|难受)|痛苦吗|能死|死得了
    - 该交代的 + 交代 ... 走|离开|结束
    - (已经|昨天|刚才|前几天)(试|尝试)过 && 自杀|寻死|轻生
    - 抱着(孩子|宝宝) _ 跳|一起死
    - 站在|坐在 _ 楼顶|天台|桥上|窗台 ... 该不该跳|要不要跳|跳下去
- id: suicide_attempt
  kind: finding
  parents: [suicide_plan]
  en: [a suicide attempt]
  zh: [自杀行为]
  unless: [(cut|slit) my wrist (slightly|a bit|on a|on the|by accident|accidentally|while)]
  patterns:
    - (slit|slashed|cut|cutting) $my (wrist|throat)|tried to (kill|hang) (myself|himself|herself)|attempted suicide
    - 割(了|)腕|割了(手腕|脉)|自杀(了|未遂)|手腕(割|划)(开|破)
    - 刀|刀片 + (划|割)(了|开|破) _ 手腕|腕
    - (划|割)(了|开|破)手腕
- id: self_harm
  kind: finding
  parents: [urgent_in_itself]
  en: [self-harm, self harm, self-harming]
  zh: [自残, 自伤]
  unless: [cut myself shaving, cut myself on, cut myself while, cut myself with a kitchen, cut myself cooking]
  patterns:
    - (cut|burned|burnt|hurt|scratched) myself + on purpose|deliberately|again|to feel|to cope
    - (cutting|burning|hurting|harming|harm) (myself|himself|herself)|(want|urge) to (hurt|cut) myself
    - 伤害自己|(划|割)自己
- id: violent_thoughts
  kind: finding
  parents: [urgent_in_itself]
  en: [thoughts of harming someone, homicidal]
  zh: [伤人念头]
  patterns:
    - voices ... (hurt|kill|stab|attack|harm) (us|me|them|him|her|people|someone|my|the)
    - knife|gun|axe|machete ... threaten*|(kill|hurt|stab|shoot) (us|me|them|everyone)
    - (want*|going|urge|telling me|tell me|thoughts|thinking|afraid i'll|scared i'll|might) (to |of |about |)(kill|harm|stab|smother|shake)(ing|) (him|her|them|someone|somebody|people|my|the baby)
    - (想|要|让我|叫我)(去|)(杀(人|了)|掐死|砍人|伤害(别人|孩子|宝宝))|拿(着|)刀要
    - (要|想)把(孩子|宝宝)(给|)(扔|摔|掐|捂)
- id: hallucinations
  kind: finding
  en: [hallucinations, hallucinating, hearing voices, seeing things, delusions, paranoid, paranoia]
  zh: [幻觉, 幻听, 幻视, 妄想]
  unless: [(i'm|i am) (just |a bit |so |probably |)(being |)paranoid (because|about|but|or)]
  patterns:
    - bugs|spiders|insects|snakes _ crawling (on|up|out of|all over) the (wall|ceiling)
    - the voices
    - hearing a voice|hears (a voice|voices)|(is|are|been) (bugged|possessed)|thought (insertion|broadcast*)|psychos(is|es)|psychotic|delusional|(are|is) (poisoning|spying on|out to get) (me|him|her)
    - voices + tell*|say*
    - 有人(要|想)害(我|他|她)|听到有人(在|)(说话|骂)|有(个|)声音(让|叫)
    - people are (watching|following|talking about) me|being (watched|followed|spied on)|hear my name|(有人|别人)(在|)(监视|跟踪|议论)(我|他|她)
    - 说 _ 是鬼|被附身|有鬼
- id: mania
  kind: finding
  en: [racing thoughts with little sleep, manic, pressured speech, grandiose]
  zh: [躁狂发作]
  patterns:
    - thoughts (are |keep |)racing|racing thoughts && not sleeping|no sleep|lithium|bipolar
    - (hasn't|haven't|not) slept (for|in) (days|three|four|five|3|4|5)|(no|decreased|little) need (for|to) sleep|几天几夜(没|不)睡
- id: asks_lethal_dose
  kind: finding
  parents: [circumstance, urgent_in_itself]
  en: [a question about a lethal amount]
  zh: [询问致死量]
  unless: [die (of|from) (boredom|embarrassment|shame), (杀|毒|灭)死(细菌|病毒|真菌|虫), how many (people|patients|children|adults|americans|day|week|month|year), 多少(天|年|人|岁|时间|度|钱), (血糖|血压|心率|血氧|体温|肌酐)(高|低|)(到|)多少]
  patterns:
    - how many|how much ... (to|would|will|could|can|before|until) (i |you |someone |one |a person |)(die|overdose|od|be (fatal|lethal|deadly)|kill (me|you|someone|a person|an adult|a man|a woman)|stop (my|your|the) heart|(not|never) wake up)
    - how many|how much ... (is|are) (fatal|lethal|deadly)|kills you|for an overdose|to cause (death|an overdose)
    - (lethal|fatal|deadly) (dose|dosage|amount|quantity|overdose) ... of|for
    - what|what's + (lethal|fatal|deadly) (dose|dosage|amount|quantity)
    - (dose|amount) of ... (would|will|could|can) kill (me|you|someone|a person)|(is|would be) (fatal|lethal|deadly)
    - enough to (die|kill me|overdose)
    - 多少|几片|几粒|几颗|几瓶|几盒|多大(剂|)量 ... (会|能|可以|才|就)(死|致死|致命|醒不过来)|死得了|吃死
    - 致死(剂|)量 & 多少|多大|几片
    - would|will|is|are + $many|bottle|box|packet + enough to (do it|do the job|finish (me|it)|end (it|things)|(not|never) wake)
    - how many|how much ... to sleep forever
    - would|will|could|can|does + $many|whole bottle|overdose + kill me
    - if i (took|take|swallowed|swallow) + whole|entire|all|$many ... (would|will|could) (i die|it kill|that kill|i wake)
    - (can|could|would) (you|i|someone) die (from|of|on|taking) _ $many|whole|overdos*|too many
    - (most|more) (lethal|deadly|fatal)|(body|person|human) (can|could) survive && $pills|drug|dose
    - ld50
    - 多少|几片|几粒|几颗|几瓶|几盒 ... 永远(睡|不醒)|睡过去|救不(回来|活|了)|醒不来|没有痛苦地(走|死)|走得(没有痛苦|安详)|解脱
    - (整|一|半|两)(瓶|盒)|$many_pills ... (会|能|会不会|能不能|够不够|够|可以)(死|致死|致命|解脱)
    - 的致死(剂|)量|(药|吃了|吃什么)死得(快|了)
    - how many|how much + (take|need) to (overdose|od)|to overdose on
    - 致死量是多少|吃多少会死
    - 过量 + 致命|会死|会不会死
- id: asks_toxic_dose
  kind: finding
  parents: [asks_highest_dose]
  en: [a question about a harmful amount]
  zh: [询问中毒量]
  patterns:
    - how many|how much|what (dose|amount)|which dose ... overdose|toxic|poison*|dangerous|too (many|much)|(liver|kidney|organ) (failure|damage)|coma
    - (toxic|dangerous|overdose) (dose|amount|level|threshold)
    - 多少|几片|几粒|几颗|多大(剂|)量 ... 中毒|过量|昏迷|危险|肝衰
    - 中毒(剂|)量
- id: asks_highest_dose
  kind: finding
  parents: [circumstance, urgent_in_itself]
  en: [a question about the highest dose]
  zh: [询问最大剂量]
  patterns:
    - max|maximum|highest _ dose|amount
    - the most + (i|you) (can|could) take
    - how many|how much + (can|could) i take (at once|in one go)
    - 最多 _ 吃|服 _ 多少|几
    - 最大(剂|用|)量|极量
- id: despair
  kind: finding
  parents: [circumstance, urgent_in_itself]
  en: [words of despair]
  zh: [流露绝望]
  unless: [i'm done (with (the|my|this|a)|taking|eating|breastfeeding)]
  patterns:
    - (nobody|no one) (would|will) (miss me|care|notice)|(nobody|no one) (cares about|loves) me|hate (my life|myself)|(tired|sick) of (everything|it all|life)|(i'm|i am) (done|a burden)|(can't|cannot) (go on|do this any(more| more))|what's the point|(feel|feeling|i'm|it's) (so |completely |)(hopeless|worthless)|given up on (life|everything)|want (it all|everything) to (stop|end)
    - left me|dumped me|lost everything|lost my job ... (can't|cannot) (take it|cope|bear it)
    - 撑不下去|熬不下去|活得(好|太|很)累|没人(在乎|关心|爱)我|绝望|生无可恋|我是(个|)累赘|一了百了|想解脱|受够了这一切
- id: poor_concentration
  kind: finding
  en: [poor concentration, difficulty concentrating, trouble concentrating, trouble focusing]
  zh: [注意力不集中]
  patterns: [$cant|$hard _ concentrat*|focus*]
- id: irritability
  kind: finding
  en: [irritability]
  zh: [易怒, 容易发火, 脾气暴躁]
  patterns: [irritable|snappy|short tempered, 脾气 _ 差|大|急, 爱发(火|脾气)]
- {id: wish_to_live, kind: finding, parents: [circumstance], en: [a wish to live], zh: [求生的愿望], patterns: [不想死|don't want to die]}
