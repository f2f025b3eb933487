scope:
  en: I answer questions about medicines, conditions and symptoms, quoting the leaflets and guidelines in this library. Tell me the medicine or the health problem, and what you would like to know.
  zh: 我可以回答用药、疾病和症状方面的问题，内容引自资料库中的说明书和指南。请告诉我药品名称或健康问题，以及您想了解什么。
thanks:
  en: You're welcome. Ask again whenever you need to.
  zh: 不客气，有需要可以随时再问。
animal:
  en: I only answer questions about people's health. Medicines and doses for people can poison an animal, so please ask a vet.
  zh: 我只回答有关人的健康问题。人用的药品和剂量可能使动物中毒，请咨询兽医。
unknown_name:
  en: The library has nothing on "{name}", and I don't guess from a similar name. If it is a medicine, check the generic name on the package.
  zh: 资料库中没有“{name}”的资料，我不会按相近的名称猜测。如果是药品，请核对包装上的通用名。
no_leaflet:
  en: The library has no leaflet for {name}, so I can't answer this.
  zh: 资料库中没有{name}的说明书，无法回答这个问题。
only_compound:
  en: 'The library has no leaflet for {name} on its own, only for a combination: {compound}. If you mean that product, ask again with its name.'
  zh: 资料库中没有{name}单方制剂的说明书，只有含它的复方：{compound}。如果您问的是这种药，请用它的名称再问一次。
no_guideline:
  en: The library has no document about {name} that answers this.
  zh: 资料库中没有能回答这个问题的{name}专门资料。
other_form:
  en: The library has a leaflet for {name}, but not for the form you ask about ({form}). What is true of one form may not be true of another.
  zh: 资料库中有{name}的说明书，但没有您问的剂型（{form}）。不同剂型的说明不能互相套用。
silent_on_aspect:
  en: 'In the documents on {name} I found nothing about this: {aspect}.'
  zh: 在{name}的资料中，没有找到关于“{aspect}”的内容。
silent:
  en: In the documents on {name} I found nothing that answers this. That is neither a yes nor a no.
  zh: 在{name}的资料中，没有找到能回答这个问题的内容。没有找到不等于肯定或否定。
silent_on_pair:
  en: 'I found no sentence that answers this for these medicines together: {name}. That doesn''t rule out a problem.'
  zh: 没有找到同时涉及{name}并能回答这个问题的内容。这不代表可以放心合用。
nothing:
  en: I found nothing in the library that answers this.
  zh: 资料库中没有找到能回答这个问题的内容。
ask_pharmacist:
  en: Please ask a pharmacist or the prescriber.
  zh: 请咨询药师或开药的医生。
ask_doctor:
  en: Please ask a doctor.
  zh: 请咨询医生。
other_language:
  en: I found this only in a Chinese source, and quote it as written.
  zh: 只在英文资料中找到相关内容，以下为原文。
disagree:
  en: 'The sources give different limits: {first} and {second}. Follow the leaflet of your own product, and ask a pharmacist if in doubt.'
  zh: 不同资料给出的上限不一致：{first}与{second}。请以您手中药品的说明书为准，拿不准时咨询药师。
corrected:
  en: 'A local correction overrides what is quoted from {title}. Ask your pharmacist before relying on it.'
  zh: 本机构已对所引《{title}》的内容作了更正，采用前请先咨询药师。
incomplete:
  en: The library's copy of "{title}" lacks the section on this, so the answer is incomplete. Please read the leaflet in the package.
  zh: 资料库中的《{title}》缺少相应章节，回答并不完整，请阅读药盒内的说明书。
part: {en: '{title}, on {aspect}', zh: '{title}（{aspect}）'}
undated: {en: undated, zh: 未注明日期}
joiner: {en: ', ', zh: 、}
space: {en: ' ', zh: ''}
nearby:
  en: 'The library does have "{title}", which you can ask about: {sections}.'
  zh: 资料库中有《{title}》，可以问其中的：{sections}。
no_diagnosis:
  en: These quotes are general information on what you describe. They are not a diagnosis.
  zh: 以上是与您的描述相关的一般资料，不是诊断。
versions:
  en: 'The library holds two versions of this leaflet that differ here, and nothing tells which is the newer: {first} and {second}. Follow the leaflet in your own package.'
  zh: 资料库中这份说明书有两个版本，此处内容不同，且无法判断新旧：{first}与{second}。请以您药盒内的说明书为准。
nearest:
  en: These quotes are the nearest that I found, and they don't name what you asked about. That is neither a yes nor a no.
  zh: 以上是找到的最接近的内容，其中没有直接提到您问的情况。没有提到不等于肯定或否定。
