noted: {en: "Noted: {facts}.", zh: "已记下：{facts}。"}
of_person: {en: "for {person}, {facts}", zh: "（{person}）{facts}"}
separator: {en: "; ", zh: ；}
next_person: {en: ". Noted ", zh: 。}
about: {en: "This is about {person}.", zh: "以下针对{person}。"}
also_about: {en: "For {person}:", zh: "关于{person}："}
if_for: {en: "If it is for {person}: {text}", zh: "如果是{person}使用：{text}"}
whose: {en: "Whose is this: {fact}? Until I know, I count it in the checks.", zh: "请确认这一项是谁的情况：{fact}？确认之前，核对时先把它算在内。"}
suggested: {en: "The sources name {drug}, but it may not suit this person. {text}", zh: "资料中提到了{drug}，但它可能不适合使用。{text}"}
unread: {en: "Not understood in the supplied record, and so not checked: {lines}", zh: "所提供的病历中以下内容未能识别，因此没有核对：{lines}"}
withdrawn: {en: "no longer listed: {fact}", zh: "已删去“{fact}”"}
unsure: {en: "{fact} (to be confirmed)", zh: "{fact}（待确认）"}
infant: {en: under 1 year old, zh: 不满1岁}
age_hours: {en: "{n} hours old", zh: "出生{n}小时"}
age_days: {en: "{n} days old", zh: "出生{n}天"}
age_months: {en: "{n} months old", zh: "{n}个月大"}
age_years: {en: "age {n}", zh: "{n}岁"}
female: {en: female, zh: 女}
male: {en: male, zh: 男}
weight: {en: "weight {n} kg", zh: "体重{n}公斤"}
pregnant: {en: pregnant, zh: 怀孕}
pregnant_weeks: {en: "pregnant, about {n} weeks", zh: "怀孕约{n}周"}
maybe_pregnant: {en: may be pregnant, zh: 可能怀孕}
suspected: {en: "possibly {name}", zh: "可能有{name}"}
breastfeeding: {en: breastfeeding, zh: 哺乳期}
taking: {en: "taking {name}", zh: "正在服用{name}"}
took: {en: "has had {name}", zh: "用过{name}"}
stopped: {en: "stopped {name}", zh: "已停用{name}"}
taking_unknown: {en: 'medicine "{name}" (a name I don''t know, so not checked)', zh: "用药“{name}”（未收录，无法核对）"}
amount: {en: " ({amount})", zh: "（{amount}）"}
unit: {en: " unit(s)", zh: 片/粒}
in_a_day: {en: "{amount} in a day", zh: "一日共{amount}"}
daily: {en: "{amount}, {n}× a day", zh: "每次{amount}，一日{n}次"}
weekly: {en: "{amount}, {n}× a week", zh: "每次{amount}，一周{n}次"}
allergy: {en: "allergic to {name}", zh: "{name}过敏"}
reaction: {en: "a reaction to {name}, counted as an allergy", zh: "用{name}后有反应，按过敏对待"}
no_allergies: {en: no known drug allergy, zh: 无已知药物过敏}
past: {en: "{name} in the past", zh: "曾有{name}"}
lasted_hours: {en: "for {n} hour(s)", zh: "已持续{n}小时"}
lasted_days: {en: "for {n} day(s)", zh: "已持续{n}天"}
lasted_months: {en: "for {n} month(s)", zh: "已持续{n}个月"}
lasted_years: {en: "for {n} year(s)", zh: "已持续{n}年"}
severity: {en: "severity {n} out of 10", zh: "程度{n}分（满分10分）"}
measure_temperature: {en: "temperature {n} °C", zh: "体温 {n} °C"}
measure_systolic: {en: "systolic pressure {n} mmHg", zh: "收缩压 {n} mmHg"}
measure_diastolic: {en: "diastolic pressure {n} mmHg", zh: "舒张压 {n} mmHg"}
measure_heart_rate: {en: "heart rate {n}", zh: "心率 {n}"}
measure_respiratory_rate: {en: "breathing rate {n}", zh: "呼吸频率 {n}"}
measure_oxygen_saturation: {en: "oxygen saturation {n}%", zh: "血氧饱和度 {n}%"}
measure_glucose: {en: "blood glucose {n} mmol/L", zh: "血糖 {n} mmol/L"}
measure_potassium: {en: "potassium {n} mmol/L", zh: "血钾 {n} mmol/L"}
measure_sodium: {en: "sodium {n} mmol/L", zh: "血钠 {n} mmol/L"}
measure_hemoglobin: {en: "haemoglobin {n} g/L", zh: "血红蛋白 {n} g/L"}
measure_platelets: {en: "platelets {n} ×10⁹/L", zh: "血小板 {n} ×10⁹/L"}
measure_neutrophils: {en: "neutrophils {n} ×10⁹/L", zh: "中性粒细胞 {n} ×10⁹/L"}
measure_white_cells: {en: "white cells {n} ×10⁹/L", zh: "白细胞 {n} ×10⁹/L"}
measure_inr: {en: "INR {n}", zh: "INR {n}"}
measure_lactate: {en: "lactate {n} mmol/L", zh: "乳酸 {n} mmol/L"}
measure_ph: {en: "blood pH {n}", zh: "血 pH {n}"}
measure_bicarbonate: {en: "bicarbonate {n} mmol/L", zh: "碳酸氢根 {n} mmol/L"}
measure_ketones: {en: "ketones {n} mmol/L", zh: "血酮 {n} mmol/L"}
measure_creatinine: {en: "creatinine {n} µmol/L", zh: "肌酐 {n} µmol/L"}
measure_egfr: {en: "eGFR {n}", zh: "eGFR {n}"}
measure_coma_scale: {en: "Glasgow coma score {n}", zh: "格拉斯哥昏迷评分 {n}"}
no_such_fact: {en: The record has no such fact., zh: 记录中没有这一项。}
not_understood: {en: "That couldn't be understood, so the record is unchanged.", zh: 未能识别这项内容，记录没有改动。}
measure_glucose_unclear: {en: "blood glucose {n} (unit unclear)", zh: "血糖 {n}（单位不明）"}
what_next: {en: "What would you like to ask?", zh: 请问您想了解什么？}
