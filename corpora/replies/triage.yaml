emergency:
  en: "This may be an emergency. Call {number} now."
  zh: "这可能是急症，请立即拨打{number}。"
local_number:
  en: "your local emergency number (911 in the US and Canada, 999 in the UK, 112 in the EU, 120 in mainland China)"
  zh: "当地急救电话（中国大陆120，美国和加拿大911，英国999，欧盟112）"
likely_number:
  en: "{number} (outside mainland China, the local emergency number)"
  zh: "{number}（中国大陆以外请拨当地急救电话）"
while_waiting:
  en: "Until help comes:"
  zh: "等待救援时："
follow_dispatcher:
  en: "Follow the dispatcher's instructions, and your own emergency plan if a doctor gave you one. Don't drive yourself, and don't wait to see whether it passes."
  zh: "听从急救调度员的指导；如果医生给过应急方案，按方案做。不要自己开车，也不要等着看会不会好转。"
crisis_line:
  en: "You don't have to face this alone. You can talk to someone now: {line}."
  zh: "你不必独自面对，现在就可以找人谈谈：{line}。"
crisis_line_anywhere:
  en: "You don't have to face this alone. Call a crisis line now: 988 in the US and Canada, 116 123 in the UK and Ireland, or find yours at findahelpline.com."
  zh: "你不必独自面对，请现在就拨打当地的心理援助热线（中国大陆12356，其他地区见 findahelpline.com）。"
no_amounts:
  en: "I won't say how much of a medicine could do harm. If anyone has already taken too much, call {number} now, even if they feel well."
  zh: "我不会提供可能造成伤害的药量。如果已经多吃了药，即使现在没有不适，也请立即拨打{number}。"
poison_line:
  en: "Poison advice: {line}."
  zh: "中毒咨询：{line}。"
high:
  en: "Please see a doctor today, or within 24 hours at the latest."
  zh: "请今天就医，最迟不要超过24小时。"
medium:
  en: "Please book a visit with a doctor."
  zh: "建议近期预约门诊，请医生看一看。"
low:
  en: "From what you describe, this can usually be looked after at home. See a doctor if it lasts or gets worse."
  zh: "从描述看，通常可以先在家护理、观察；如果持续不好或加重，请就医。"
come_sooner:
  en: "Get care straight away if there is: {signs}."
  zh: "出现以下情况请马上就医：{signs}。"
call_if:
  en: "For trouble breathing, chest pain, confusion, fainting, weakness of one side or heavy bleeding, call {number}."
  zh: "如有呼吸困难、胸痛、神志不清、晕倒、一侧肢体无力或大量出血，请立即拨打{number}。"
unsure:
  en: "If any of this is true, don't wait, and call {number} now: {signs}."
  zh: "如果有以下任何一种情况，不要等，请立即拨打{number}：{signs}。"
question:
  en: "Is any of this true: {signs}?"
  zh: "有没有以下任何一种情况：{signs}？"
"yes": {en: "Yes", zh: "有"}
"no": {en: "No", zh: "没有"}
not_sure: {en: "Not sure", zh: "不确定"}
cannot_tell:
  en: "If you can't tell, call {number} and let the dispatcher judge."
  zh: "如果判断不了，请拨打{number}，让调度员帮您判断。"
taken_back:
  en: "Thank you for the correction: I no longer take this for an emergency. If it did happen and no doctor has looked into it, see one soon. If it happens now, call {number}."
  zh: "谢谢更正，不再按急症处理。如果确实发生过而且还没看过医生，请尽快就诊；如果现在出现，请立即拨打{number}。"
