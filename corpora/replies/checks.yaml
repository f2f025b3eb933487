# The fixed texts of the medicine checks and the prescription gate. None of them may call anything safe.
# An English text that starts with a space continues the one before it.

# Amounts
in_unit: {en: "{n} tablet(s)", zh: "{n} 片（粒、袋）"}
in_times: {en: "{n} times", zh: "{n} 次"}
days: {en: "{n} days", zh: "{n} 天"}
added_up: {en: "{parts}; in all {total}", zh: "{parts}；合计 {total}"}
sum_dose: {en: "The amount of {drug} is {arithmetic} in one dose.", zh: "{drug}一次的用量为 {arithmetic}。"}
sum_day: {en: "The amount of {drug} is {arithmetic} in a day.", zh: "{drug}一日的用量为 {arithmetic}。"}
sum_week: {en: "The amount of {drug} is {arithmetic} in a week.", zh: "{drug}一周的用量为 {arithmetic}。"}
assumed_strength:
  en: " The strength is taken from the leaflet, so check it on your pack."
  zh: 其中规格取自说明书，请与药盒核对。
limit_dose: {en: "{amount} a dose ({title}, {date})", zh: "一次 {amount}（{title}，{date}）"}
limit_day: {en: "{amount} a day ({title}, {date})", zh: "一日 {amount}（{title}，{date}）"}
limit_week: {en: "{amount} a week ({title}, {date})", zh: "一周 {amount}（{title}，{date}）"}
for_use: {en: "for {use}, {limit}", zh: "用于{use}时{limit}"}
a_day: {en: "{amount} a day", zh: "一日 {amount}"}
undated: {en: undated, zh: 未注明日期}

# Overdose
over_maximum: {en: "That is over the limit of {limit}.", zh: "这超过了上限：{limit}。"}
over_usual:
  en: "That is over the highest dose found in the leaflet, {limit}."
  zh: "这超过了说明书中查到的最高用量：{limit}。"
over_maximum_withheld:
  en: "The amount you describe is over the leaflet's limit for {drug}."
  zh: "所说的用量超过了{drug}说明书的上限。"
over_usual_withheld:
  en: "The amount you describe is over the doses in the leaflet for {drug}."
  zh: "所说的用量超过了{drug}说明书中的用量。"
sources_differ: {en: "Sources differ. Others give {limits}.", zh: "各来源并不一致，另有：{limits}。"}
corrected:
  en: " This alert rests on a local correction to the drug table, so it can differ from the quoted leaflet."
  zh: 本提示依据本机构对药品表的更正，可能与说明书引文不同。
too_often:
  en: "Taking {drug} every {hours} h is more often than the leaflet allows. Ask a doctor or pharmacist before the next dose."
  zh: "每 {hours} 小时用一次{drug}，间隔短于说明书的要求。下次用药前请先咨询医生或药师。"
dose_advice:
  en: Don't take this much. If it has already been taken, call a doctor or poison centre now, even without symptoms.
  zh: 请不要按这个量使用。如果已经用了，即使没有不适，也请立即联系医生或中毒咨询热线。
dose_advice_confirm:
  en: Confirm the amount with the prescriber or a pharmacist before the next dose.
  zh: 下次用药前，请向开药的医生或药师核实用量。
dose_advice_professional: {en: Review the order., zh: 请复核医嘱。}
strength_question_unit:
  en: How strong is each tablet or capsule of {drug}? It is printed on the pack, and I need it to check the amount.
  zh: "{drug}每片（粒、袋）的含量是多少？药盒的“规格”一栏有写，知道后才能核对用量。"
strength_question_mL:
  en: How strong is the {drug} liquid? It is printed on the bottle, and I need it to check the amount.
  zh: "{drug}的浓度是多少？药瓶的“规格”一栏有写，知道后才能核对用量。"

# Interactions and duplicates
interaction_banned:
  en: A leaflet says not to combine {first} and {second}.
  zh: 说明书不允许{first}与{second}同用。
interaction_caution:
  en: A leaflet warns about combining {first} and {second}.
  zh: 说明书对{first}与{second}同用有警示。
interaction_noted:
  en: A leaflet describes an interaction between {first} and {second}.
  zh: 说明书记载{first}与{second}有相互作用。
foreign_label_note:
  en: A leaflet in Chinese mentions {first} with {second}, which the ones in English don't.
  zh: 一份英文说明书提到{first}与{second}同用的情况，中文说明书中没有查到。
interaction: {en: "These medicines interact: {drugs}.", zh: "{drugs}同用有相互作用。"}
shared_harm: {en: " Their leaflets warn of {harm}.", zh: "说明书提示可致{harm}。"}
by_table:
  en: " The risk is {harm}. {details} (From medcite's own table; source: {sources}.)"
  zh: "风险：{harm}。{details}（出自 medcite 自有的高危用药表；依据：{sources}。）"
us_labels: {en: "US label of {drugs}", zh: "美国药品说明书（{drugs}）"}
unsourced: {en: none recorded, zh: 未注明来源}
through_class: {en: " It speaks of a group ({group}) that includes {drug}.", zh: "{drug}属于其中所说的{group}。"}
recently_stopped: {en: " This can still apply after stopping {drug}.", zh: "{drug}停用不久时仍可能有影响。"}
interaction_advice:
  en: " Ask a doctor or pharmacist first, and don't stop a prescribed medicine on your own."
  zh: 请先咨询医生或药师，也不要自行停用医生开的药。
duplicate:
  en: Both {first} and {second} contain {ingredients}. Taken together the amounts add up, so don't combine them without asking a doctor or pharmacist.
  zh: "{first}和{second}都含有{ingredients}，同用会使用量叠加。未经医生或药师同意，请不要同用。"
listed_twice:
  en: "{first} is listed twice, so the amounts add up. Confirm that both are meant."
  zh: "{first}出现了两次，用量会叠加。请核实是否确需两条医嘱。"

# Contraindications
contraindication_banned:
  en: "A leaflet says not to use {drug} in this situation: {reason}."
  zh: 说明书写明，这种情况不应使用{drug}：{reason}。
contraindication_caution:
  en: "A leaflet calls for care with {drug} in this situation: {reason}."
  zh: 说明书提示，这种情况使用{drug}须谨慎：{reason}。
contraindication_possible:
  en: "A leaflet warning about {drug} may apply, depending on the details: {reason}."
  zh: "{drug}说明书中的一条警示可能适用，要看具体情况：{reason}。"
contraindication_advice:
  en: " Ask a doctor or pharmacist before the next dose."
  zh: 用药前请先咨询医生或药师。
allergy_by_name:
  en: You mentioned an allergy to {allergen}, and {drug} is the same medicine or a related one. Don't take it before asking a doctor or pharmacist.
  zh: 你提到对{allergen}过敏，而{drug}含有该药或属于同类药。咨询医生或药师之前请不要使用。
reason_allergy: {en: "allergy to {allergen}", zh: "对{allergen}过敏"}
banned_by_table: {en: "{drug} is a risk in this situation: {reason}.", zh: "这种情况使用{drug}有风险：{reason}。"}
kidneys_banned:
  en: "A leaflet says not to use {drug} at a kidney function of {band}. The patient has {level}."
  zh: "说明书写明，肾功能为 {band} 时不应使用{drug}。患者为{level}。"
kidneys_caution:
  en: "A leaflet advises against {drug}, or calls for care, at a kidney function of {band}. The patient has {level}."
  zh: "说明书提示，肾功能为 {band} 时不建议使用或须慎用{drug}。患者为{level}。"
kidneys_noted:
  en: "A leaflet changes the dose of {drug} at a kidney function of {band}, so check the amount against it. The patient has {level}."
  zh: "说明书要求在肾功能为 {band} 时调整{drug}的用量，请据此核对。患者为{level}。"
kidneys_unsure: {en: " Whether it applies depends on the exact value.", zh: 是否适用要看具体数值。}
band_below: {en: "under {n} mL/min", zh: "<{n} mL/min"}
band_up_to: {en: "{n} mL/min or less", zh: "≤{n} mL/min"}
level_egfr: {en: "an eGFR of {value}", zh: " eGFR {value}"}
level_cockcroft:
  en: "a creatinine clearance of {value} mL/min (by Cockcroft-Gault)"
  zh: "肌酐清除率 {value} mL/min（按 Cockcroft-Gault 公式估算）"
level_ckd_epi: {en: "an eGFR of {value} (by CKD-EPI 2021)", zh: " eGFR {value}（按 CKD-EPI 2021 公式估算）"}
reason_old_age: {en: old age, zh: 老年}
reason_amount: {en: the amount, zh: 所说的用量}
reason_daily: {en: taken every day, zh: 每日用药}
reason_pregnancy: {en: pregnancy, zh: 怀孕}
reason_breastfeeding: {en: breastfeeding, zh: 哺乳}
reason_age: {en: "the patient's age", zh: 患者的年龄}
reason_only_youngest_age:
  en: a minimum age (cautions for older people were not checked)
  zh: 最低用药年龄（未核对针对老年人的警示）
allergy_question:
  en: Is the person who would take it allergic to any medicine, such as penicillin or another antibiotic?
  zh: 用药的人有没有药物过敏史，比如对青霉素、头孢或其他抗生素过敏？
patients_allergy_question: {en: "Does the patient have any drug allergy?", zh: 患者有无药物过敏史？}
allergy_options:
  en: No drug allergies|Allergic to penicillin|Allergic to cephalosporins|Not sure
  zh: 没有药物过敏|对青霉素过敏|对头孢过敏|不清楚

# What was checked
checked: {en: "What was and wasn't checked:", zh: 核对情况：}
read_as: {en: 'I read "{typed}" as {name}.', zh: "已将“{typed}”理解为{name}。"}
form_plain: {en: "{drug} {form}", zh: "{drug}（{form}）"}
form_modified: {en: "{drug} modified-release {form}", zh: "{drug}（缓释{form}）"}
pair: {en: "{first} with {second}", zh: "{first}与{second}"}
dose_within: {en: "{sum} That is within the limit of {limits}.", zh: "{sum}未超过说明书的上限：{limits}。"}
dose_usual:
  en: "{sum} That is within the highest dose found in the leaflet, {limits}."
  zh: "{sum}未超过说明书中查到的最高用量：{limits}。"
dose_borderline:
  en: "{sum} That is more than the leaflet gives for some uses, so confirm what it is for. It gives: {limits}."
  zh: "{sum}这高于说明书中某些用途的用量，请核实适应证。说明书的用量为：{limits}。"
dose_borderline_withheld:
  en: "{sum} That is more than the leaflets give for some uses, so confirm it with the prescriber or a pharmacist."
  zh: "{sum}这高于说明书中某些用途的用量，请向开药的医生或药师核实。"
dose_withheld:
  en: "{sum} It raised no alert, but the doses of a prescription medicine aren't shown here, so have the prescriber or a pharmacist confirm it."
  zh: "{sum}没有触发警示；处方药的用量不在这里显示，是否合适请向开药的医生或药师确认。"
no_interaction:
  en: "The library's leaflets name no interaction for {pairs}."
  zh: 资料库的说明书中没有查到以下组合的相互作用：{pairs}。
no_interaction_in_many:
  en: "The library's leaflets name no interaction for {n} pairs of these medicines."
  zh: 这些药的 {n} 种两两组合，在资料库的说明书中没有查到相互作用。
no_contraindication:
  en: "For {drugs}, no leaflet warning was found about: {facts}."
  zh: "{drugs}的说明书中没有查到针对以下情况的警示：{facts}。"
nothing_known:
  en: No allergy, pregnancy, age or disease was given to check {drugs} against.
  zh: 没有可供核对{drugs}禁忌的过敏、孕产、年龄或疾病情况。
unknown_name: {en: 'Not checked: "{name}" wasn''t recognised.', zh: "未核对：无法识别“{name}”。"}
no_leaflet:
  en: "Not checked: the library has no leaflet for {drugs}, in that form."
  zh: 未核对：资料库中没有{drugs}（相应剂型）的说明书。
only_local_leaflet:
  en: "Not fully checked: the only leaflet for {drugs} is for local use, such as a cream or drops."
  zh: 未完全核对：资料库中{drugs}只有局部用药（如乳膏、滴剂）的说明书。
only_a_class:
  en: "Not fully checked: {drugs} is a kind of medicine. Give its name for a full check."
  zh: 未完全核对：{drugs}是一类药，请提供具体药名。
no_interactions_section:
  en: "Not fully checked: the leaflet for {drugs} has no section on interactions."
  zh: 未完全核对：{drugs}的说明书缺少药物相互作用部分。
no_contraindications_section:
  en: "Not fully checked: the leaflet for {drugs} has no section on contraindications."
  zh: 未完全核对：{drugs}的说明书缺少禁忌部分。
no_limit:
  en: "Not checked: no dose limit for {drugs} was found for this form and patient."
  zh: 未核对：没有查到{drugs}适用于该剂型和该患者的限量。
no_strength:
  en: "Not checked: the amount of {drugs}, whose strength is unknown."
  zh: 未核对：{drugs}的规格不明，无法计算用量。
no_frequency:
  en: "Not checked: the day's total of {drugs}, since how often it is taken wasn't said."
  zh: 未核对：没有给出{drugs}的用药频次，无法计算一日总量。
amount_unread:
  en: "Not checked: the amount of {drugs}, part of which wasn't understood."
  zh: 未核对：{drugs}的用法有一部分没有读懂，无法确定用量。
no_weight:
  en: "Not checked: the amount of {drugs} is by weight, and no weight was given."
  zh: 未核对：{drugs}按体重给药，但没有提供体重。
shared_unknown:
  en: "Not checked: the total of an ingredient that is in more than one medicine ({drugs}), since not all of the amounts are known."
  zh: 未核对：{drugs}含有相同成分，但其中有的含量或用法不明，无法合计。
part_unchecked:
  en: "Not fully checked: the amount of at least one ingredient of {drugs}."
  zh: 未完全核对：{drugs}中至少有一种成分的用量没有核对。
no_clearance:
  en: "Not checked: the kidneys. Clearance is worked out from creatinine only for an adult whose age is given."
  zh: 未核对：肾功能。只有给出年龄的成人才能由肌酐估算清除率。
unknown_medicines:
  en: "Not checked, since I don't know the name: {drugs}."
  zh: 未核对：无法识别{drugs}。
no_guarantee:
  en: Leaflets don't list every risk, so finding no warning doesn't rule one out.
  zh: 说明书不会列出所有风险，没有查到警示不等于没有风险。

# The prescription gate
prescription_only: {en: "Treated here as prescription-only: {drugs}.", zh: "{drugs}在这里按处方药对待。"}
refer_dose:
  en: I can't give the dose of a prescription medicine, or of one whose status I don't know. A doctor has to decide whether it suits you and how much, so please see one, and don't take it on your own. Tell them of any drug allergy.
  zh: 处方药（以及无法确认类别的药）的用量我不能提供。是否适合、用多少，需要医生判断，请就诊，不要自行使用。就诊时请说明有无药物过敏。
refer_choice:
  en: I can't recommend or choose a prescription medicine. That needs a doctor who has assessed you, so please see one, and tell them of any drug allergy.
  zh: 我不能推荐或挑选处方药，这需要医生诊察后决定，请就诊，并说明有无药物过敏。
refer_directions:
  en: I can't give or confirm its dose. Follow the prescription if you have one; if not, see a doctor before taking it.
  zh: 我不能给出或确认它的用量。有处方请按处方使用；没有处方请先就诊。
refer_own_dose:
  en: I can't give or change its dose. Follow the label on your own prescription, and ask your doctor or pharmacist if it is unclear.
  zh: 我不能给出或调整它的用量。请按医生的处方使用，有疑问请咨询医生或药师。

# How a prescription's line was read. The reader must be able to read these again.
lines_read: {en: "How the lines were read:", zh: 识别结果：}
only_checked: {en: "What was checked:", zh: 已核对：}
unread_part: {en: 'Not checked: "{words}" wasn''t understood in "{line}".', zh: "未核对：“{line}”中的“{words}”没有读懂。"}
row_units: {en: "{n} tab", zh: "{n} 片"}
row_per_day: {en: /day, zh: /日}
row_daily: {en: daily, zh: 每日}
row_once_a_day: {en: once a day, zh: 每日1次}
row_once_a_week: {en: once a week, zh: 每周1次}
row_times: {en: "{n} times a day", zh: "每日{n}次"}
row_divided: {en: "in {n} divided doses", zh: "分{n}次"}
row_hours: {en: "every {n} hours", zh: "每{n}小时一次"}
row_weekly: {en: "{n} times a week", zh: "每周{n}次"}
row_days: {en: "every {n} days", zh: "每{n}天一次"}
row_once: {en: single dose, zh: 单次}
row_as_needed: {en: as needed, zh: 必要时}
row_at_most: {en: "at most {amount} a day", zh: "每日不超过{amount}"}
