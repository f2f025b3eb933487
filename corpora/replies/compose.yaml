disclaimer_general:
  en: This is general information, not a diagnosis. It doesn't replace a doctor's advice.
  zh: 以上为一般健康信息，不是诊断，不能代替医生的意见。
disclaimer_drug:
  en: This is information from the cited sources, not a prescription. Follow your own leaflet, and ask a doctor or pharmacist before you start, stop or change a medicine.
  zh: 以上为所引资料中的信息，不是处方。请以手中药品的说明书为准；开始、停用或调整用药前，请咨询医生或药师。
disclaimer_emergency:
  en: This is an automatic warning, not a diagnosis. Don't wait for an online answer.
  zh: 这是自动预警，不是诊断。请不要等待网上的答复。
no_images:
  en: I can't read images or files, so please type what it says or shows. In an emergency, call for help first.
  zh: 我无法读取图片或文件，请把其中的内容打出来。如遇急症，请先拨打急救电话。
starter_note:
  en: model-written starter note, no clinical review
  zh: 模型撰写的入门笔记，未经临床审核
ocr_note:
  en: read from a scan by OCR, so check it against the original
  zh: 由扫描件经 OCR 识别，请与原件核对
reworded:
  en: "In plain words, by a language model: {text}"
  zh: "通俗地说（由语言模型改写）：{text}"
translation:
  en: "Machine translation; only the original counts: {text}"
  zh: "机器翻译，以原文为准：{text}"
heading:
  en: "{title}:"
  zh: "{title}："
noted:
  en: "{title} ({note})"
  zh: "{title}（{note}）"
alert_major:
  en: "Serious warning: {text}"
  zh: 严重警告：{text}
alert_moderate:
  en: "Warning: {text}"
  zh: 警告：{text}
alert_minor:
  en: "Note: {text}"
  zh: 提示：{text}
source_quote:
  en: '{title}: "{quote}"'
  zh: "{title}：“{quote}”"
sources:
  en: Sources
  zh: 来源
page:
  en: p. {page}
  zh: 第 {page} 页
nothing:
  en: The library doesn't answer this. Please ask a doctor or pharmacist.
  zh: 资料库中没有找到这个问题的答案，请咨询医生或药师。
failed:
  en: The library and the medicine checks couldn't be used just now, so there is no answer and nothing was checked. Please try again, or ask a doctor or pharmacist.
  zh: 目前无法查询资料库和进行用药核对，因此没有答案，也未做任何核对。请稍后再试，或咨询医生或药师。
keywords_only:
  en: Search by meaning is down, so this answer was found by keywords alone and may be incomplete.
  zh: 语义检索暂时不可用，本回答仅依据关键词检索，可能不完整。
unread:
  en: In an emergency, call your local emergency number now.
  zh: 如遇紧急情况，请立即拨打急救电话。
incomplete:
  en: "Our copy of {title} is incomplete. It lacks: {sections}. What is missing is unknown, not safe."
  zh: 库中的《{title}》不完整，缺少：{sections}。没有写到的内容不代表安全。
separator:
  en: ", "
  zh: 、
