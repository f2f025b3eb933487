# The reports on a file of prescriptions, and the cards of CDS Hooks.

title: {en: Prescription review, zh: 处方点评}
totals: {en: Totals, zh: 汇总}
problems: {en: Problems, zh: 问题明细}
not_checked: {en: Not checked, zh: 未核对}
lines: {en: Lines as read, zh: 逐行识别}
by_kind: {en: By kind, zh: 按问题类型}
by_drug: {en: By drug, zh: 按药品}
overview:
  en: "Prescriptions: {all}. With a major problem: {major}. With a moderate one at most: {moderate}. With a line that wasn't read: {unread}."
  zh: "处方共 {all} 张。有严重问题的 {major} 张，仅有中度问题的 {moderate} 张，有未读懂内容的 {unread} 张。"
unused_columns: {en: "Columns that weren't used: {columns}.", zh: "未使用的列：{columns}。"}
written: {en: "Written: {files}", zh: "已生成：{files}"}
others: {en: "Prescriptions with nothing to note aren't listed. That doesn't mean that they are safe.", zh: 没有任何提示的处方不在此列出，这不代表处方安全。}
minor_notes: {en: "Minor notes: {n}", zh: "次要提示 {n} 条"}
first_only: {en: "Only the first {n} are shown here. The spreadsheet has all.", zh: "这里只显示前 {n} 张，全部内容见表格。"}

number: {en: Prescription, zh: 处方号}
department: {en: Department, zh: 科室}
prescriber: {en: Prescriber, zh: 医师}
row: {en: Row in the file, zh: 原文件行号}
severity: {en: Severity, zh: 程度}
kind: {en: Kind, zh: 类型}
drug: {en: Drug, zh: 药品}
problem: {en: Problem, zh: 问题}
source: {en: Source, zh: 依据}
reason: {en: What and why, zh: 内容及原因}
text: {en: Line, zh: 原文}
dose: {en: Dose, zh: 单次剂量}
frequency: {en: Frequency, zh: 频次}
daily_total: {en: Daily total, zh: 一日总量}
status: {en: Amount, zh: 用量核对}
answer_id: {en: Audit id, zh: 审计编号}

major: {en: Major, zh: 严重}
moderate: {en: Moderate, zh: 中度}
minor: {en: Minor, zh: 次要}
overdose: {en: Dose too high, zh: 超剂量}
interaction: {en: Interaction, zh: 相互作用}
contraindication: {en: Contraindication or caution, zh: 禁忌或慎用}
duplicate_ingredient: {en: Duplicate ingredient, zh: 重复用药}
foreign_label_note: {en: Note from a foreign label, zh: 国外说明书提示}
status_unread: {en: not read, zh: 未读懂}
status_not_checked: {en: not checked, zh: 未核对}
status_over: {en: too high, zh: 超量}
status_within: {en: within the limit, zh: 在限量内}
status_stopped: {en: stopped, zh: 已停用}

each_dose: {en: "take {dose}", zh: "每次{dose}"}
age: {en: the age, zh: 年龄}
born: {en: the date of birth, zh: 出生日期}
sex: {en: the sex, zh: 性别}
weight: {en: the weight, zh: 体重}
pregnant: {en: the pregnancy, zh: 妊娠情况}
breastfeeding: {en: breastfeeding, zh: 哺乳情况}
egfr: {en: the eGFR, zh: eGFR}
creatinine: {en: the creatinine, zh: 肌酐}
unread_value: {en: 'Not checked: {name} "{value}" wasn''t understood.', zh: "未核对：{name}“{value}”没有读懂。"}
no_drug: {en: "Not checked: row {row} has directions and no drug.", zh: "未核对：第 {row} 行有用法而没有药品名称。"}
refused: {en: "Not checked at all: {reason}", zh: "整张处方未核对：{reason}"}
too_large: {en: "a prescription may have 50 lines of 300 characters, and 50 diagnoses.", zh: 一张处方最多 50 行、每行 300 字、50 条诊断。}
from_the_names: {en: "the medicines' names", zh: 药品名称}
own_table: {en: "medcite's own table ({sources})", zh: "medcite 自有的高危用药表（{sources}）"}
card_summary: {en: "{kind}: {drugs}", zh: "{kind}：{drugs}"}
card_gaps: {en: Part of this order was not checked, zh: 本医嘱有部分内容未核对}
no_name: {en: "Not checked: a {kind} has only a code, and no name.", zh: "未核对：有一条 {kind} 只有编码而没有名称。"}
no_history:
  en: "Not checked: the patient's other medicines, allergies and conditions. The request held none, and medcite fetches nothing."
  zh: 未核对：患者的其他用药、过敏史和疾病。请求中没有这些内容，medcite 不会自行获取。
