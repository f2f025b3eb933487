# How leaflets word their warnings. Regular expressions over lower-case, half-width, simplified text.

# How strongly a clause speaks. A clause of a contraindications section is a ban unless it says otherwise.
banned:
  en: ['contraindicated', '(?:do|must|should) not (?:be )?(?:co-?)?(?:use|take|give|administer|prescribe|start|initiate|drink)[a-z]*',
       "(?:do|must|should)n't (?:use|take|give)(?! more than)", 'never (?:use|take|give)', 'not for use']
  zh: ['禁用', '禁止', '禁服', '禁忌', '严禁', '忌用', '忌服', '忌与', '禁与', '不得(?!超过|少于)', '不应(?:使用|服用|用于|与|同时|合用)', '不能(?:使用|服用|用于|与|同时|合用)',
       '不可(?:使用|服用|用于|与|同时|合用)', '[勿不]要?(?:与|同时|饮酒)', '忌[烟饮]?、?酒']
caution:
  en: ['caution', 'cautious(?:ly)?', 'avoid(?:ed)?', 'not (?:be )?recommended', 'ask a (?:doctor|health)', 'consult',
       '(?:talk to|tell|check with|speak to) (?:your|a) (?:doctor|pharmacist|health)', 'special care', 'chance is higher',
       '(?:higher|greater|increased) risk', 'may occur if', 'not (?:yet )?been established', 'not (?:indicated|approved) (?:for|in)',
       'discontinue [a-z ]{0,40}as soon as', 'fetal (?:harm|toxicity)', 'death to the developing fetus', 'during tooth development', 'cross-?(?:sensitiv|reactiv)[a-z]+', 'only (?:when|if) the potential benefits?',
       'not to breast-?feed']
  zh: ['慎用', '慎服', '慎重', '谨慎', '慎与', '不宜', '避免', '不做?推荐', '不主张', '(?<!无)(?<!没有)交叉过敏', '不建议', '建议不用', '咨询', '指导下', '遵医嘱', '权衡利弊', '[停暂]止?停?[哺授]乳',
       '尚未(?:确[定立]|建立)', '^下列情况', '不适[用合]于?',
       '[终中]止[哺授]乳']

# A clause that reports the absence of a problem, or isn't about patients, yields no fact.
no_effect:
  en: ['no (?:[a-z-]+,? ){0,5}(?:interactions?|effects?|changes?|differences?|influence|impact|alterations?|adjustments?)',
       "(?:not|n't|neither|nor) (?:[a-z]+ ){0,4}(?:affect|alter|chang|interact|interfer|influenc|modif|inhibit|induc|potentiat|impair)(?:e|es|s|ed|y|ied)?",
       'not (?:[a-z]+ ){0,3}(?:have|show|reveal|result in|produce|cause) (?:an? |any )?(?:[a-z]+ ){0,3}(?:effects?|interactions?|changes?)',
       'without (?:[a-z]+ ){0,5}(?:interactions?|effects?)', 'unaffected', 'unchanged', 'lack of (?:[a-z]+ )?interactions?', 'adjustments? (?:[a-z]+ ){0,4}not (?:necessary|required|needed)', 'substituted for', 'no evidence (?:that|of|to)',
       '(?:can|may) be (?:safely )?(?:co-?)?(?:administered|taken|used|given) (?:safely|concomitantly|together|with)',
       'interactions? (?:[a-z]+ ){0,8}(?:unlikely|not expected)', 'not clinically (?:significant|relevant|important|meaningful)',
       'consider (?:using )?(?:an )?alternatives? such as']
  zh: ['(?:未见|未发现|未观察到|未显示|未出现|没有|并?无|不存在|不会|不太可能|未发生|不发生|不产生)[^,;。]{0,24}(?:相互作用|相互影响|影响|改变|变化)',
       '(?:没有|尚?无)证据[表显证]', '不(?:影响|改变|干扰|抑制|受[^,;。]{0,16}影响)', '影响(?:不大|很小|不明显)', '无需调整', '不需要?调整', '可以?(?:安全地?)?与[^,;。]{1,20}(?:合用|同服|联合)(?:[,;。]|$)']
effect:
  en: ['(?:increased|decreased|reduced|raised|lowered) (?:the|by)', 'resulting in (?:higher|lower|increased)']
  zh: ['(?<![不未无])(?:增加|升高|降低|下降|增强|减弱)']
apposition:  # "the antibiotic linezolid"
  any: ['^ (?:drug |medicine )?$']
excepted:
  any: ['\b(?:except|other than|excluding) (?:for )?$', '\b(?:as|in common) with (?:all |most )?other $', '除了[^,;。()]{0,12}$']
not_as_a_drug:
  any: ['^ deficiency', '^[^,;。]{0,8}缺乏']
refers_to_another:  # 参阅硝酸甘油: its leaflet, and no interaction with it
  zh: ['^(?:[^,;。:]{0,8}[:,] ?)?(?:其[他余它]|余)?(?:请?参[阅见考]|详见|同(?![时用服类]))[^,;。]{2,16}。?$']
narrower:  # the warning holds for only some who have the condition
  en: ['severe', 'acute', 'advanced', 'decompensated', 'uncontrolled', 'unstable', 'malignant', 'recent', 'marked', 'overt', 'after taking', 'with aspirin', 'class (?:iii|iv)']
  zh: ['严重', '重度', '重症', '恶性', '急性', '失代偿', '过敏的', '未经?(?:控制|治疗)', '不稳定', '明显的?', '近期', '伴有?', '合并', '并发', '[引诱]发', '所致', '引起的']
narrowed_after:  # what follows the condition's name
  any: ['^ ?(?:伴|合并|并发|危象|昏迷|患者(?:不[得应能]|禁止).{0,12}合用|急性|with (?:an? )?(?:accessory|concomitant)|after taking)']
forbids_outright:  # and not only "should not"
  en: ['contraindicated']
  zh: ['禁[用止忌与服]', '严禁']
before_verdict:  # a row's cells, "children under 2 years; do not use", are one clause
  any: ['(?:;|: •)(?= (?:do not use|ask a doctor|consult a (?:doctor|physician))\.?(?:;| •|$))']
contrast:
  en: ['but', 'however', 'although', 'whereas']
  zh: ['但是?', '然而']
in_animals:  # unless the clause draws a conclusion for people
  en: ['in vitro', 'rats?', 'mice', 'rabbits?', 'dogs', 'monkeys', 'animal (?:studies|reproduction|data)']
  zh: ['体外(?:试验|实验|研究)', '[大小]鼠', '家兔', '动物(?:实验|试验|研究)']
not_about_patients:
  en: ['out of (?:the )?(?:sight and )?reach',
       'false[- ]positive', 'inactive ingredients?:']
  zh: ['不能接触', '假阳性', '配伍', '稀释', '药液不得', '骤停', '未见[^,;。]{0,10}加重', '同一(?:容器|注射器|输液)', '混合(?:注射|滴注|使用)']

# Outside an interactions section, a medicine is an interactant only next to one of these.
together:
  en: ['concomitant(?:ly)?', 'concurrent(?:ly)?', 'co-?administ[a-z]+', 'combin(?:ed|ation|ing)', 'together', 'interactions?', 'simultaneous(?:ly)?',
       '(?:are|is|patients?|now|also|those|while|when|if you|child is) (?:now |also |currently |already )?(?:tak(?:e|es|ing)|receiving|using|on)',
       '(?:use|used|taken?|given|administered) with', 'with (?:any )?other', 'within [a-z0-9 ]{1,14} of', 'treated with', 'take (?:an?|other)', 'recent use']
  zh: ['合用', '并用', '同用', '联用', '同服', '伍用', '联合(?:使用|应用|用药)', '合并(?:使用|应用|用药)', '同时(?:服|使用|应用|给|接受|口服)', '一起', '正在?(?:服|使用|接受|应用)', '接受[^,;。]{1,20}治疗',
       '(?:服用|使用|应用)[^,;。]{2,24}(?:者|的患者|期间|[天周日]内)']
drinking:
  en: ['avoid', 'drinks?', 'drinking', 'drowsiness', 'intake', 'consum[a-z]+']
  zh: ['饮', '喝', '忌', '戒', '食用']
# Before the leaflet's own class, these make it an interactant: "other NSAIDs".
other:
  en: ['(?:other|another|additional) (?:[a-z0-9-]+,? ){0,6}\(?$']
  zh: ['(?:其他|其它|另一种|别的)[^,;。]{0,14}$']
combined_with:
  zh: ['[与同和][^,;。与]{0,20}$']
likewise:
  zh: ['^[^,;。]{0,8}(?:一样|相[似同]|类似)']
name_follows:  # 抗病毒药齐多夫定
  zh: ['^物?(?![物合同并联等类时的或和及与可会能使均都应在一伍后前治中者作对剂所以])[一-龥]{3}']
examples:
  en: ['^ ?(?:drugs? |agents? |medicines? )?[,(:]? ?(?:such as|e\.g|like|including|for example|specifically)']
  zh: ['^[类药物]{0,3} ?(?:\(|,?例?如|:)']
some:
  en: ['(?:certain|some) $']
  zh: ['某些$']
stopping:
  en: ['stop[a-z]*', 'discontinu[a-z]+', 'within', 'last', 'past', 'elapse', 'after', 'preceding', 'previous']
  zh: ['停', '内', '间隔']

allergy:
  en: ['allerg[a-z]+', 'hypersensitiv[a-z]+', 'sensitiv(?:e|ity) to', 'anaphyla[a-z]+', 'cross-?(?:sensitiv|reactiv)[a-z]+']
  zh: ['过敏(?!性鼻炎|性紫癜|体质)', '超敏', '变态反应']
pregnancy:
  en: ['pregnan(?:t|cy)', 'fetal (?:harm|toxicity)']
  zh: ['孕妇', '妊娠(?!期?(?:高血压|糖尿病)|试验)', '怀孕', '孕期', '孕[早中晚]期']
planning_pregnancy:
  en: ['(?:may|plan(?:ning)? to|trying to|intend to) (?:become|get) pregnant', 'planning (?:a pregnancy|to have a baby)']
  zh: ['(?:计划|准备|可能|即将)(?:妊娠|怀孕|生育)', '备孕', '生育(?:计划|愿望|要求)']
avoid_pregnancy:
  en: ['avoid (?:becoming )?pregnan(?:t|cy)']
  zh: ['避免(?:怀孕|妊娠)']
early_pregnancy:
  en: ['first trimester', 'first (?:3|three) months']
  zh: ['[前头初]期?[3三]个?月', '[3三]个?月以?内', '[孕娠][早初]期']
late_pregnancy:
  en: ['third trimester', 'last (?:3|three) months']
  zh: ['[后末]期?[3三]个?月', '最后\d+周', '[孕娠][晚后末]期']
breastfeeding:
  en: ['breast[- ]?feed(?:ing)?', 'nursing (?:mothers?|wom[ae]n)', 'lactat(?:ing|ion)']
  zh: ['[哺授]乳', '乳母', '母乳喂养']

# A condition counts where it describes the patient, and not where it is what the drug may cause.
patient_with:
  en: ['(?:patients?|people|those|individuals|persons|children|women|men|adults) (?:[a-z]+ ){0,2}(?:with|who ha(?:ve|s|d)|suffering)',
       '(?:you|child) (?:ever |also )?(?:ha(?:ve|s|d)|suffer|are)', 'history of', 'pre-?existing', 'contraindicated in', 'caution in']
  zh: ['者', '病人', '患有', '病史', '下列', '以下情况', '[禁慎忌]用']
consequence:
  en: ['(?:may|can|could|might) (?:[a-z]+ )?(?:cause|lead|result|increase|precipitate|produce|develop|occur|worsen|mask|experience)', 'risk (?:of|for)',
       'because', 'due to the', 'as (?:it|this|they)', 'since', 'resulting in', 'leading to', 'to (?:avoid|prevent|reduce)', 'monitor(?:ed)? for', 'signs (?:and symptoms )?of', '(?:drugs?|medicines?) (?:for|used)', 'to treat', 'can include', 'reported']
  zh: ['可能?(?:会)?(?:导致|引起|致|诱发|发生|出现|加重|增加|促发|使|掩盖)', '以免', '以防', '因为?本', '易(?:导致|引起|致|发生|出现)', '否则', '[如若](?:果)?(?:出现|发生)', '一旦']
reaction_in_progress:
  en: ['stop (?:use|taking|using)', 'if (?:[a-z-]+ ){1,8}(?:occurs?|develops?)', 'symptoms may include']
  zh: ['[如若]果?(?:出现|发生)', '一旦', '立即停']
not_indicated:
  en: ['not (?:indicated|recommended|for|been|be used|intended|a substitute)', 'limitations?']
  zh: ['不(?:适[用合]|宜|得|能?用于|推荐|建议)', '[禁慎]用']

# Ages. The groups of `under_age` capture the number and its unit.
under_age:
  en: ['childhood to the age of (\d{1,2})', '(\d{1,2}) (years?) of age (?:or|and) (?:less|younger|under)', '(?:under|below|younger than|less than|<) ?(?:the )?(?:age (?:of )?)?(\d{1,2}) ?(years?|yrs?|months?)(?! (?:after|of (?:treat|therapy|use)))',
       '(?:children|child|patients|adolescents|anyone) (?:aged? )?(?:under|below|younger than) (?:the )?(?:age (?:of )?)?(\d{1,2})(?! ?(?:kg|lb|pounds|weeks?|days?|months?|\d))']
  zh: ['(\d{1,2}) ?(周?岁|个?月龄?)(?:及|或)?(?:以下|以?内(?=[的婴儿小幼禁慎不]|$)|以内)', '(?:未满|不满|小于|低于|不足|<) ?(\d{1,2}) ?(周?岁|个?月龄?)']
newborn:
  en: ['(?:in|to|for) (?:neonates|newborns|premature infants)']
  zh: ['新生儿', '早产儿']
infant:
  en: ['(?:in|to|for) infants']
  zh: ['婴幼?儿']
child:
  en: ['(?:in|to|for) (?:children|pa?ediatric patients)', 'children and teenagers']
  zh: ['儿童', '小儿', '未成年']
# Sentences about how much, or about who watches the child, limit no age.
not_an_age_limit:
  en: ['more than', 'exceed', 'longer than', 'weighing']
  zh: ['监护', '超过', '用量请', '黄疸的']
pregnancy_only:  # the infant meant is the patient's
  en: ['pregnan(?:t|cy)', 'breast[- ]?(?:fed|feeding|milk)', 'nursing', 'lactation', 'fetus']
  zh: ['乳汁', '胎盘', '胎儿', '对[^,;。]{0,4}[婴生]儿', '分娩']
child_as_patient:
  zh: ['(?:^|[、,及和])儿童(?:[、及和]|[禁慎]用)']
only_with:
  en: ['following', 'after', 'who ha(?:ve|s)', '(?:children|patients|adolescents|age) with', 'recovering from']
with_another_drug:
  en: ['concomitant(?:ly)?', 'co-?administ[a-z]+', 'in combination', 'in conjunction', 'within \d+ days']
whole_condition:
  en: ['(?:with|have|has|of) $']
  zh: ['(?:^|[、,:)])$']

# Thresholds of kidney function
kidney_measure:
  en: ['e?gfr', 'glomerular filtration rate', 'creatinine clearance', 'cr ?cl', 'cl ?cr', 'ccr']
  zh: ['肌酐清除率', '肾小球滤过率']
by_clearance:
  any: ['clearance|cr ?cl|cl ?cr|ccr|清除率']
no_threshold:  # the band needs no change, or belongs to a study or a procedure
  en: ['no (?:[a-z]+ ){0,2}adjustment', 'not (?:be )?(?:required|necessary|needed)', 'stud(?:y|ies|ied)', 'trials?', 'volunteers', 'subjects', 'was', 'were', 'contrast', 'imaging', 'concomitant(?:ly)?', 'co-?administ[a-z]+', 'usual dos(?:e|age) (?:can|may)']
  zh: ['[无不][需须必用]要?(?:作|进行)?(?:剂量)?(?:调整|减量)', '按正常剂量', '研究', '试验', '造影', '合用']
withdrawn:
  en: ['discontinue']
  zh: ['停[用药]']
dose_changed:
  en: ['dos(?:e|es|age|ing)']
  zh: ['剂量', '减量', '减半']
only_children:
  any: ['^(?!.*(?:adult|成人)).*(?:pa?ediatric|children|儿童)']

# A warning against taking the same ingredient twice.
same_ingredient:
  en: ['(?:other|another|more than one) (?:[a-z-]+ ){0,3}(?:containing|contains?)', 'other [a-z]+-containing']
  zh: ['(?:其他|其它|同时)[^,;。]{0,8}含有?', '成[份分]相[似同]']
similar:
  zh: ['成[份分]相[似同]']

# What a leaflet says of taking too much.
too_much:
  en: ['overdos[a-z]+', 'too (?:much|many)', 'more than (?:directed|prescribed|recommended)']
  zh: ['[过逾超]量', '超剂量', '中毒']
