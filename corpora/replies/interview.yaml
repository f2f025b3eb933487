start:
  en: A few short questions first. Say "skip" at any time to get the answer.
  zh: 先问您几个简单的问题。想直接看结果，可以随时说“跳过”。
all_of_these: {en: All of these, zh: 都有}
none_of_these: {en: None of these, zh: 都没有}
not_this: {en: "No", zh: 没有}
neither: {en: Something else, zh: 都不是}
which: {en: "Which one?", zh: 具体是哪一种？}
other_symptoms: {en: "Do you also have any of these?", zh: 还有下面这些表现吗？}
again:
  en: Let me ask that once more. Choose an option or use your own words; "not sure" is fine too.
  zh: 这个问题再问您一次。可以选一项，也可以用自己的话说；不确定就说“不知道”。
back_to_it: {en: "Back to the symptoms, if you would like to go on.", zh: 如果想继续刚才的问诊，请回答下面的问题。}
listed_signs:
  en: If you have any of these, get care straight away; in an emergency, call {number}.
  zh: 如有以上任何一种情况，请马上就医；情况紧急时拨打{number}。
emergency_number: {en: your local emergency number, zh: 当地急救电话}
goodbye:
  en: Take care, and I hope you feel better soon. If it gets worse or something new appears, get care sooner.
  zh: 请多保重，祝您早日康复。如果加重或出现新的症状，请尽早就医。
goodbye_urgent:
  en: Take care, and please don't put off that visit.
  zh: 请多保重，就医不要拖延。
read_as_pressure: {en: I take that as your blood pressure., zh: 已记下您的血压读数。}
compare_reading: {en: To compare with your reading, zh: 可与您的读数对照}
one_reading: {en: One reading doesn't settle it, zh: 一次读数还不能确定}

urgent:
  en: This needs an examination, so I won't guess at the cause.
  zh: 这种情况需要医生当面检查，这里不推测原因。
nothing_fits:
  en: Nothing in the library fits what you describe ({symptoms}) well enough to name a cause. That doesn't rule anything out.
  zh: 资料库里没有与您的描述（{symptoms}）足够吻合的疾病，所以不推测原因。这不代表可以排除任何疾病。
no_diagnosis:
  en: This compares your description with the sources. It is not a diagnosis.
  zh: 以下是把您的描述与资料对照的结果，不是诊断。
consistent:
  en: Your symptoms ({symptoms}) are consistent with {condition}
  zh: 您的症状（{symptoms}）与{condition}的表现相符
matches:
  en: What you describe is consistent with {condition}
  zh: 您的描述与{condition}的表现相符
also_consistent:
  en: They are also consistent with {condition} ({symptoms})
  zh: 也与{condition}的表现相符（{symptoms}）
look_alike:
  en: The alternative to tell it from is {condition}
  zh: 其次需要与{condition}区分
other_language:
  en: The library describes this only in Chinese, so it is quoted in Chinese.
  zh: 资料库中只有英文的相关资料，因此引用的是英文原文。
self_care_for: {en: "What you can do yourself for {subject}", zh: "{subject}的自我护理"}
your_word:
  en: You mention {condition}. I can't confirm it from these symptoms; this is what the sources advise for it.
  zh: 您提到了{condition}。仅凭这些症状无法确认，以下是资料对它的建议。
self_care: {en: What you can do yourself, zh: 自我护理}
remedies: {en: Non-prescription medicines, zh: 非处方药}
check_remedy:
  en: Before you take one, read its leaflet. Ask a pharmacist first if you are pregnant, have an allergy or a long-term illness, or take other medicines.
  zh: 用药前请阅读说明书；如果怀孕、有药物过敏或慢性病，或正在用其他药，请先咨询药师。
no_remedy:
  en: The usual non-prescription medicines may not suit this situation, so ask a doctor or pharmacist before using one.
  zh: 常用的非处方药不一定适合这种情况，用药前请先咨询医生或药师。

department: {en: Where to go, zh: 就诊科室}
department_if_needed: {en: If you need a doctor, zh: 如需就诊}
route:
  en: "Where to go: {department}, directly or through a primary care doctor (general guidance, not from the library)."
  zh: 建议就诊科室：{department}（一般分诊建议，不是出自资料库）。
route_general:
  en: "Where to go: a primary care doctor (general guidance, not from the library)."
  zh: 建议就诊科室：{department}或普通内科（一般分诊建议，不是出自资料库）。
route_if_needed:
  en: "If you need a doctor: {department}, directly or through a primary care doctor (general guidance, not from the library)."
  zh: 如需就诊，可到{department}（一般分诊建议，不是出自资料库）。
route_if_needed_general:
  en: "If you need a doctor: a primary care doctor (general guidance, not from the library)."
  zh: 如需就诊，可到{department}或普通内科（一般分诊建议，不是出自资料库）。
route_urgent:
  en: "Where to go: {department} or urgent care. If neither can see you today, go to the emergency department."
  zh: 建议就诊科室：{department}；当天挂不上号或在夜间，请直接去急诊。
route_urgent_general:
  en: "Where to go: a primary care doctor or urgent care. If neither can see you today, go to the emergency department."
  zh: 建议就诊科室：{department}或普通内科；当天挂不上号或在夜间，请直接去急诊。

summary_note:
  en: Read by software from what the patient wrote, and checked by no clinician. Please confirm each item. It is not a diagnosis.
  zh: 本摘要由软件根据患者的文字整理，未经医务人员核对，请逐项确认。它不是诊断。
