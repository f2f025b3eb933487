# The text of a webhook. Nothing that a patient wrote goes into it.
new:
  en: "Waiting at the desk: {kind}."
  zh: 值班台有新的待处理事项：{kind}。
reminder:
  en: "Still unclaimed after {minutes} min: {kind}."
  zh: 已过 {minutes} 分钟，仍无人认领：{kind}。
taken:
  en: "Came to the desk {minutes} min ago, and has been claimed: {kind}."
  zh: "{minutes} 分钟前到达值班台，已有人认领：{kind}。"
emergency:
  en: a possible EMERGENCY
  zh: 疑似急症
question:
  en: a question for a pharmacist
  zh: 转交药师的问题
test:
  en: a test, which needs no action
  zh: 测试消息，无需处理
