# Patterns on the match form of a question or of a source's sentence. Model-written.

# A follow-up that changes only the subject or the person, and keeps the aspect.
elliptical:
  en: '^\W*(and|(and |ok |okay |so )?(what|how) about|same (for|question)|what if)\b'
  zh: '呢\W*$|^\W*(那|换成|如果是|要是)'
# A question that points back at the subject.
pointing:
  en: '\b(it|its|it''s|they|them|their|this|that|these|those|one)\b'
  zh: '它|这|那个|该药|此药'
# Words that are only ever asked of a medicine.
about_a_medicine:
  en: '\b(side[- ]?effects?|dos(e|es|age|ing)|mg|pills?|tablets?|capsules?|take|taken|taking|used for|interact\w*)\b'
  zh: '副作用|不良反应|用法|[用剂]量|怎么[吃服用]|治什么|半衰期|说明书|[饭餐][前后]|几[片粒]|禁忌'
thanks:
  en: '^\W*((ok|okay|great|got it)\W*)?(thanks?|thank you|ok|okay|got it|bye|goodbye)( (you|so much|a lot|very much))*\W*$'
  zh: '^\W*((好的?|嗯+)\W*)?(谢谢|多谢|感谢|好的|知道了|明白了|再见)[你您啦了]?(医生)?\W*$'
# In a title or a question: a stronger solution, which doesn't speak for the ordinary one.
concentrate:
  en: 'hypertonic|concentrated'
  zh: '浓(?![度缩茶])|高渗'
greeting:
  en: '^\W*(hi|hello|hey|good (morning|afternoon|evening)|thanks?|thank you|ok|okay|bye|goodbye|who are you|what (can|do) you do|help)\b.{0,20}$'
  zh: '^\W*(你好|您好|嗨|哈喽|在吗|早上好|晚上好|谢谢|多谢|感谢|好的|再见|你是谁|你能做什么|你会什么).{0,6}$'
# Words that make a question medical, though it names nothing that the lexicon knows.
medical:
  en: 'marijuana|cannabis|heroin|cocaine|ecstasy|mdma|(my|your|the) body|\b(doctors?|hospital|pharmac\w+|medic\w+|drugs?|pills?|tablets?|capsules?|dos(e|es|age|ing)|mg|side effects?|symptoms?|diseases?|ill(ness)?|sick|treat\w*|therapy|surgery|infect\w+|vaccin\w+|health\w*|diet|blood|pain|sleep\w*|syndrome|disorders?|patients?|contagious|taking|mouthwash|supplements?|vitamins?|boosters?|shots?|prescri\w+|taken?|\w+(itis|osis|emia))\b'
  zh: '[肝肾脾胃肺肠脚腿皮肤眼耳鼻喉牙骨痒肿疹痘痣胎虚]|宝宝|推拿|勃起|月经|性生活|医|药|病|症|疼|痛|治|炎|瘤|癌|血|疫苗|手术|健康|副作用|剂量|检查|患|营养|膳食|饮食|孕|体重|服用|感染|睡眠'
animal:
  en: '\b(my|our|a|an|the|for|to) (\w+ ){0,2}(dog|cat|puppy|kitten|horse|rabbit|hamster|parrot|pet)s?\b(?! (bite|scratch|allerg|dander|hair|fur|bit\b|scan))'
  zh: '(给|我家|家里的?|我的)小?(狗|猫|兔子|仓鼠|宠物)(?!.{0,2}[咬抓毛挠])|(狗狗?|猫咪?|宠物)(能|可以|吃|用)'
# A thing that is said to be ill.
machine:
  en: '^(my|our|the) (laptop|computer|pc|phone|printer|router|server|tablet pc|car|engine|boiler|fridge|houseplant|plant) (has|is|keeps|won''t|got)\b(?!.*\b(i|me) (feel|have|am|get)\b)'
  zh: '^(我的?|我家的?)?(电脑|手机|笔记本|服务器|路由器|汽车|车子|冰箱|空调)(中了?病?毒|发[烧烫热]|死机|坏了|漏)(?!.*(我|孩子|头|疼|痛|晕))'

# In a source: a sentence that can't be read without the one before it.
leaning:
  en: '^(it|its|this|these|they|that|those|such|however|then|also|but|otherwise|therefore|thus|if so|instead|(common )?signs and symptoms include)\b(?! (product|medicine|drug|medication|leaflet|is (not known|important|recommended)))'
  zh: '^(或|其中|此时|这[些种类时一]|上述|因此|故|但|否则|然后|随后|以后|之后|继以|若无效|如无效|必要时)'
# In a source: the report of a study, as against advice.
trial:
  en: '\b(trials?|stud(y|ies)|placebo|volunteers|subjects|rats|mice|auc|cmax)\b|(patients|participants) (were|received)|\bwas (administered|given)|\b(mean|median) \w+'
  zh: '一项|试验(中|显示|表明)|安慰剂|受试者|志愿者|[大小]鼠|纳入\d|auc|cmax'
# In a source: the heading of an appendix or of front matter.
appendix:
  en: 'appendix|annex|foreword|preface|questions to ask'
  zh: '附[录件]|前言|食谱|示例|举例|交换表'
# In a source: a sentence that only points elsewhere, or is furniture.
pointer:
  en: '^\W*(see(?! (a|an|your|the|them) )|refer to (the|table|section)|for more|more information|learn more|click|visit|watch the video|table \d|figure \d)|\?\W*$|^[†‡§*]|\bsee “|to report suspected|1-800-fda|(discussed|described) (in (more|greater) detail|elsewhere|below)|because clinical (trials|studies) are conducted|reported voluntarily|full prescribing information|^nih:|abbreviations:|medical advice about side|not all (of )?the possible'
  zh: '^\W*(其[他余]\S{0,4})?(参[见阅]|详?见|请参)|^[表图] ?\d[^,。;]*$|^\[.*\]\W*$|^【.*】\W*$|^.{0,24}(可?参考|详?见)(附录|表|图) ?[\d.a-z]+\W*$|^(尚不明确|无|未进行该项)\W*$'
# In a source: a heading that was read as a sentence.
heading:
  en: '^(\S+ ){0,3}\S*[^\s.:]$'
  zh: '^[^,。;!?]{0,12}(原因|病因|机制|表现|症状|体征|类型|分类|分型|因素|检查|护理|预防|方法|措施|概述|治疗|保健|事项):?$|^(\(?[\d一二三四五六七八九十]+[).、]+)?[^\d,。;!?、]{0,6}:?$'
# In a source: a measure of kidney function.
clearance:
  en: 'clearance|gfr|crcl|clcr'
  zh: '清除率|滤过率|gfr|crcl|ccr'
# In a title: an illness too grave to be put to someone who didn't ask about one like it.
grave:
  en: 'cancer|tumou?r|carcinoma|leuka?emia|lymphoma|sarcoma|melanoma|myeloma|\b(hiv|aids)\b|sudden death'
  zh: '癌|(?<!血管|脂肪|纤维|错构|宫肌|乳头|维腺)瘤|白血病|恶性|艾滋|hiv|猝死|尿毒症'
# A threshold of blood pressure. Those of children are lower, and depend on age and height.
adult_threshold:
  en: '\d+ ?mm ?hg'
  zh: '\d+ ?(mm ?hg|毫米汞柱)'
# In a title: a document for one sex.
female:
  en: '\b(women|female|pregnan\w+|ovar\w+|uter\w+|vagin\w+|menopaus\w+)\b'
  zh: '女性|妇|妊娠|子宫|宫颈|卵巢|阴道|月经'
male:
  en: '\b(men|male|prostat\w+|testic\w+|erectile)\b'
  zh: '男性|前列腺|睾|包皮|龟头|阴囊'
# In a source: a condition under which the rest of its sentence holds.
conditional:
  en: '\b(if|when|acute|patients (with|who))\b'
  zh: '[时者]|首[次剂]|急性|如果|若'
