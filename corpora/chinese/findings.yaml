# Why the audit, the verifier or the LLM's review objected. The notation is that of reports.yaml.

"[{}] {!}": "[{0}] {1}"
its passage is not in the record: 库中没有这个段落
the quote is not in its passage: 引文不在其段落中
"the passage is from another source: {}": 该段落出自另一来源：{0}
the quote is cut from its sentence, or from the lead-in to its list: 引文脱离了所在的句子或列表的引导语
"it cites [{}], which the answer doesn't have": 引用了回答中不存在的 [{0}]
it is marked as quoted, and differs from its quote: 标为引用原文，却与引文不同
it shows a quote, and cites nothing: 显示了引文，却没有出处
its text no longer holds the quote that it cites: 正文已不含所引的原文
"the response has a cited line that no statement gives: {}": 回复中有一行带引用的内容不属于任何陈述：{0}
"the response lacks the statement: {}": 回复中缺少这条陈述：{0}

"content: {!}": 内容：{0}
"number: {!}": 数值：{0}
"unit: {!}": 单位：{0}
"drug: {!}": 药品：{0}
"population: {!}": 人群：{0}
"condition: {!}": 条件：{0}
"negation: {!}": 否定：{0}
"strength: {!}": 语气强度：{0}
"direction: {!}": 方向：{0}
"attachment: {!}": 对应关系：{0}
"length: {!}": 长度：{0}
"citation: {!}": 引用：{0}
"wording: {!}": 措辞：{0}
"gate: {!}": 用药限制：{0}
the evidence doesn't give “{}”: 依据中没有“{0}”
the evidence doesn't name “{}”: 依据没有提到“{0}”
the evidence doesn't say “{}”: 依据没有说“{0}”
the evidence doesn't clearly say “{}”: 依据没有明确说“{0}”
the evidence says this of “{}”, not “{}”: 依据中这说的是“{0}”，而不是“{1}”
the evidence gives “{}” as a limit: 依据中“{0}”是上限
the evidence gives “{}” for another period: 依据中“{0}”对应的时间段不同
the evidence puts the bound on the other side of “{}”: 依据中“{0}”的界限方向相反
only one of the two gives “{}” by weight: 只有一方的“{0}”是按体重计算的
the claim leaves out “{}”: 陈述遗漏了“{0}”
the claim leaves out the ages that the evidence is for: 陈述遗漏了依据所适用的年龄
"read the other way round, {!}": 反向核对时，{0}
a sentence is too long to be judged: 句子过长，无法判断
a claim of more than {} sentences can't be judged: 无法判断超过 {0} 句的陈述
there are too many numbers to be judged: 数字过多，无法判断
only one of the two denies something: 只有一方含有否定
it is not in the reader's language: 不是读者所用的语言
the reply was not JSON: 回复不是 JSON
the reply had no text: 回复中没有文字
the evidence says “{}”, not “{}”: 依据说的是“{0}”，而不是“{1}”
the evidence lacks “{}”: 依据中没有“{0}”
the claim or the evidence is empty: 陈述或依据为空
"no more than {} characters of claim and {} of evidence can be judged": 只能判断 {0} 字以内的陈述和 {1} 字以内的依据
doses, limits, bans and interactions are only quoted: 剂量、上限、禁忌和相互作用只能引用原文
"no reply within {} s": "{0} 秒内没有回复"
"the server answered HTTP {}": 服务器返回 HTTP {0}
the server could not be reached: 无法连接服务器
the server's reply was not a chat completion: 服务器的回复不是对话补全格式
the reply stopped at the token limit: 回复在长度上限处被截断
the reply's reasoning never ended: 回复的推理没有结束
the reply was too long: 回复过长
the reply was empty: 回复为空
the reply was not valid JSON: 回复不是有效的 JSON

# Found only in answers that release 0.1.0 stored
the evidence says “{}” of “{}”, not “{}”: 依据对“{1}”说的是“{0}”，而不是“{2}”
the evidence says “{}” of “{}”: 依据对“{1}”说的是“{0}”
only one of claim and evidence denies “{}”: 陈述和依据中只有一方否定了“{0}”
“{}” has another unit in the evidence: 依据中“{0}”的单位不同
“{}” has another limit in the evidence: 依据中“{0}”的界限不同
“{}” is for another period in the evidence: 依据中“{0}”对应的时间段不同
“{}” is said of “{}”, not of “{}”: “{0}”说的是“{1}”，而不是“{2}”
the evidence ties “{}” to “{}”, not “{}”: 依据中“{0}”对应“{1}”，而不是“{2}”
the evidence ties “{}” to “{}”: 依据中“{0}”对应“{1}”
the evidence gives “{}” for another drug: 依据中“{0}”说的是另一种药
“{}” and “{}” have changed places: “{0}”和“{1}”互换了位置
the two sides of “{}” have changed places: “{0}”的两边互换了位置
the evidence doesn't say “{}” of “{}”: 依据没有对“{1}”说“{0}”
the evidence pairs two lists, and the claim doesn't keep them as they are: 依据中两个列表一一对应，陈述没有保持原样
it states nothing that the evidence states: 没有陈述依据中的任何内容
it leaves out “{}”: 遗漏了“{0}”
it keeps only part of “{}”: 只保留了“{0}”的一部分
the evidence says this of “{}”: 依据说的是“{0}”
“{}” stands in for “{}”: 用“{0}”代替了“{1}”
the evidence doesn't speak of “{}”: 依据没有提到“{0}”
a sentence is too long or too repetitive to be judged: 句子过长或重复过多，无法判断
it cites none of the evidence offered: 没有引用所提供的任何依据
it also cites evidence that was never offered: 还引用了未提供的依据
it blends different documents: 混合了不同文档的内容
rewording is turned off: 改写已关闭
an item picked from a list is only quoted: 列表中的单项只能引用原文
it failed the drug-table check or the prescription gate: 未通过药品表核对或处方药限制
the model found the evidence insufficient: 模型认为依据不足
no statement cited the evidence: 没有陈述引用依据
the reply had no statements: 回复中没有陈述

# What changed between two versions of a document
'{!} changed: "{}" -> "{}"': "{0}有改动：“{1}”→“{2}”"
"{!} changed: {}": "{0}有改动：{1}"
"{!} added: {}": 新增{0}：{1}
"{!} removed: {}": 删去{0}：{1}
boxed warning: 黑框警告
amount: 用量
strength: 规格
warning: 警示
pregnancy: 孕期用药
children: 儿童用药
elderly: 老年用药
special populations: 特殊人群用药
danger sign: 危险信号
when to seek care: 就医时机
