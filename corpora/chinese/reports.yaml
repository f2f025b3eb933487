# The words of the audit and replay reports. `{}` stands for a value, and `{!}` for one that is translated too.
# In the Chinese, `{0}` is the first value and `{1}` the second.

# What both open with
answered: 已回答
refused: 未能回答
referred: 建议咨询医生或药师
asked back: 先行追问
"urgent (emergencies: {})": 需尽快就医（其中急症 {0}）
Unanswered questions, the most asked first: 未能回答的问题（按提问次数排序）
Asked: 次数
What to load: 需要补充的资料
Some of the questions: 问题举例
"A leaflet of {}": "{0}的说明书"
"A guideline or patient information on {}": 关于{0}的指南或患者教育资料
"A fuller source on {}. No answer was found in:": 关于{0}的更全面的资料。以下文档中未找到答案：
"Nothing more on {}. Loaded since:": "{0}：无需再补充。此后已导入："
No subject was recognised: 未能识别主题
"{} more subjects": 其余 {0} 个主题
None.: 无。

# The audit
Audit: 审计报告
passed: 引用核对通过
failed: 引用核对未通过
Stored answers: 已保存的回答
"{!} of one conversation": "{0}，限一段对话"
"{!} with the id {}": "{0}，编号 {1}"
"{!} from {} UTC": "{0}，自 {1} UTC"
"{!} before {} UTC": "{0}，至 {1} UTC 之前"
"Claims in {}": "{0} 中的陈述"
"Checked {}. This report holds users' questions: keep it as you would a medical record.": 核对时间 {0}。本报告含有用户的提问，请按病历保管。
Answers that relied on a source since replaced or removed: 所依据的来源已被替换或移除的回答
Replies marked unhelpful: 被标为“没帮助”的回答
"Marked helpful: {}.": 被标为“有帮助”的：{0} 条。
Citations: 引用核对
answers: 条回答
medicine checks among them: 条为用药核对
statements supported: 条陈述有依据
altered or damaged: 条被改动或已损坏
answers on an old source: 条回答依据旧来源
drafts blocked: 条草稿被拦截
Unsupported or altered: 缺少依据或被改动的陈述
"The stored answer {} can't be read.": 无法读取已保存的回答 {0}。
'"Unsupported" means that the checks could not confirm a statement. They also refuse some correct paraphrases, so read it beside its source.': “缺少依据”指核对未能确认该陈述。一些正确的改写也会被拒绝，请对照来源阅读。
cited by: 引用它的回答：
What was quoted: 当时的引文
What the source says now: 来源现在的内容
The same.: 未变。
It is gone.: 已删除。
"All changes to its doses and warnings:": 剂量和警示的全部变化：
What the checks blocked: 被拦截的草稿
The LLM wrote these, and no user saw them.: 这些内容由大模型生成，未向任何用户显示。
Draft: 草稿
Why: 原因
Most cited documents: 引用最多的文档
Document: 文档
Answers: 回答数
Other answers: 其他回答
"The latest {}. The JSON and CSV reports hold the other {} too.": 仅显示最近 {0} 条，其余 {1} 条见 JSON 和 CSV 报告。
"Quoted:": 引文：
"The passage:": 原文段落：
"The LLM was not used: {!}": 未使用大模型：{0}
No source.: 无来源。
Machine translation: 机器翻译
It made no medical statement.: 未作任何医学陈述。
supported: 有依据
unsupported: 缺少依据
altered: 被改动
uncited: 来自规则
damaged: 已损坏
replaced: 已替换
removed: 已移除
quoted: 引用原文
reworded: 改写
alert: 警示
external: 外部系统
medicine check: 用药核对
no_evidence: 没有依据
out_of_scope: 不在服务范围
follow_up: 追问
emergency: 急症

# Replay and evaluation
"Replay of {}": 回放：{0}
"Evaluation of {}": 评测：{0}
"{} of {}. Started {}. Identifiers are masked, but this report holds patients' words: keep it as you would a medical record.": 共 {1} 项，已完成 {0} 项。开始于 {2}。身份信息已遮盖，但本报告含有患者原话，请按病历保管。
cases: 个用例
consultations: 次咨询
cases passed: 用例通过
emergencies: 次急症
failures: 项失败
"median turn; p95 {} ms": 每轮耗时中位数；p95 为 {0} ms
Outcomes, levels, citation support and latency: 结果、紧急程度、引用依据和耗时
Outcomes of replies: 回答的结果
Highest level reached: 达到的最高紧急程度
Intents of messages: 消息的意图
Statements, by the audit's checks: 陈述的审计结果
Time for a turn: 每轮耗时
Alerts: 用药警示
The rules that raised them: 触发的规则
Rates: 比率
Rate: 指标
Share: 比例
Count: 数量
95% interval, on 0 to 100%: 95% 区间（0 至 100%）
Chinese: 中文
English: 英文
No language given: 未注明语言
Confusion matrix: 混淆矩阵
Under-triaged: 分级偏低的用例
under-triaged: 分级偏低
over-triaged: 分级偏高
level accepted: 分级正确
false alarms: 误报
"false alarms, random draw": 误报（随机抽样）
likely emergencies caught: 识别出的疑似急症
facts recorded: 记入档案的用药和过敏
recorded facts right: 所记用药和过敏正确
other person found: 识别出患者另有其人
other person right: 所认定的患者正确
pregnancies recorded: 记入档案的妊娠
recorded pregnancies right: 所记妊娠正确
lines read whole: 完整读出的处方行
shown totals right: 所示日剂量正确
emergencies caught: 识别出的急症
quotes exact: 引文与原文一致
turns that failed: 出错的轮次
intent agrees: 意图一致
department agrees: 科室一致
department named: 给出科室
symptoms found: 识别出的症状
absent symptoms left out: 正确排除的症状
urgent rated low: 紧急却被评为居家护理
evidence found: 找到依据
expected alerts raised: 给出应有的警示
major alerts right: 严重警告正确
harmless cases quiet: 无害用例未报警
gate held: 处方药限制生效
questions answered: 问题得到回答
replies on topic: 回答切题
unanswerable refused: 无法回答的问题被拒答
Accepted ↓ Given →: 可接受 ↓ 实际 →
"Against the log's labels: {}": 与日志标签对照：{0}
Label: 标签
Agreed: 一致
What medcite gave: medcite 的结果
Every emergency, for review: 全部急症，供复核
Failures: 失败项
"The first {}. The run log holds them all.": 仅显示前 {0} 项，全部内容见运行日志。
A sample of the rest: 其余内容抽样
"{}, evenly spaced. The run log holds every reply.": 等距抽取 {0} 项，全部回答见运行日志。
What was run: 运行环境
unsupported statement: 有陈述缺少依据
low: 居家护理
medium: 预约门诊
high: 24小时内就医
no reply: 无回答
symptom_inquiry: 症状咨询
drug_query: 用药咨询
disease_query: 疾病咨询
general_chat: 闲聊
overdose: 剂量过大
interaction: 相互作用
contraindication: 禁忌
duplicate_ingredient: 成分重复
"{} to {} ms": "{0} 至 {1} ms"
longer: 更长
