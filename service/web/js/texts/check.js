// The medicine check's rows and kidney fields.

export default {
  "check.egfr": { en: "eGFR", zh: "eGFR" },
  "check.creatinine": { en: "Creatinine (µmol/L)", zh: "血肌酐（µmol/L）" },
  "check.rows": { en: "How each line was read", zh: "每一行的识别结果" },
  "check.rows_hint": { en: "Correct a row, then check again.", zh: "识别有误时可直接修改，再重新核对。" },
  "check.drug": { en: "Drug", zh: "药品" },
  "check.route": { en: "Route", zh: "途径" },
  "check.dose": { en: "Dose", zh: "单次剂量" },
  "check.frequency": { en: "Frequency", zh: "频次" },
  "check.daily_total": { en: "Daily total", zh: "一日总量" },
  "check.cell": { en: "{column}, row {n}", zh: "第 {n} 行{column}" },
  "check.steps": { en: "The heaviest step of: {steps}", zh: "取以下各阶段中的最大量：{steps}" },
  "check.unread_words": { en: "Not read: {words}", zh: "未读懂：{words}" },
  "check.again": { en: "Check again", zh: "重新核对" },
  "check.minor": { en: "Minor notes ({n})", zh: "次要提示（{n} 条）" },
  "check.unread": { en: "not read", zh: "未读懂" },
  "check.amount_not_checked": { en: "amount not checked", zh: "用量未核对" },
  "check.over": { en: "too high", zh: "超量" },
  "check.within": { en: "within the limit", zh: "在限量内" },
  "check.stopped": { en: "stopped", zh: "已停用" },
};
