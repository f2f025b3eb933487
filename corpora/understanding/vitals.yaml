# Vital signs and laboratory values. `names` is a regular expression. The first scale that fits a written
# value converts it to the unit that the rules use; a value that fits none is not a reading. A scale with
# `unclear` holds the whole numbers that could be in either unit, and reads them as that other measure.
temperature: {names: "", normal: 36.8, scales: []}  # °C
systolic:  # mmHg
  names: '高压|收缩压|上压|血压|systolic(?: blood pressure| bp)?|sbp|blood pressure|bp|top number'
  normal: 125
  scales: [{low: 50, high: 300}]
diastolic:
  names: '低压|舒张压|下压|diastolic(?: blood pressure| bp)?|dbp|bottom number'
  normal: 80
  scales: [{low: 25, high: 200}]
heart_rate:  # a minute
  names: '(?<!胎)心率|(?<!胎)心跳|脉搏|脉率|heart ?rate|pulse(?: rate)?|hr|heartbeat|tachycardic|bradycardic|heart(?: is)?(?= going| racing| beating)(?: racing| beating)?|p(?= \d{2,3},)'
  normal: 80
  scales: [{low: 20, high: 300}]
respiratory_rate:
  names: '呼吸频率|呼吸|respiratory rate|resp(?:iration)?s?(?: rate)?|rr|r(?= \d\d,)|breathing(?: rate)?'
  normal: 16
  scales: [{low: 4, high: 100}]
oxygen_saturation:  # %
  names: '血氧饱和度|氧饱和度|血氧|指氧|氧饱|spo2|sao2|(?:o2 |oxygen )?sat(?:uration|urating)?s?|oxygen|o2|finger monitor|(?:pulse )?ox(?:imeter|imetry)?'
  normal: 99
  scales: [{low: 30, high: 100}]
glucose:  # mmol/L
  names: '血糖|葡萄糖(?!酸|注射|口服|水)|(?:blood )?sugars?|glucose|bg|bgl|glucometer|finger ?stick'
  normal: 8
  scales:
    - {low: 10, high: 1500, factor: 0.0555, unit: mg}
    - {low: 10, high: 1500, factor: 0.0555, unit: 毫克}
    - {low: 0.5, high: 90, unit: mmol}
    - {low: 0.5, high: 90, unit: 毫摩}
    # Chinese meters give mmol/L, up to 33.3. In English both units are common.
    - {low: 20, high: 50, unclear: glucose_unclear, language: en}
    - {low: 34, high: 50, unclear: glucose_unclear}
    - {low: 0.5, high: 50}
    - {low: 50, high: 1500, factor: 0.0555}
glucose_unclear: {names: "", normal: 0, scales: []}  # as written: far too high in mmol/L, far too low in mg/dL
potassium:  # mmol/L
  names: '血钾|钾|potassium|k\+?'
  normal: 4.2
  scales: [{low: 1.2, high: 9.9}]
sodium:  # mmol/L
  names: '血钠|sodium|na\+?'
  normal: 140
  scales: [{low: 100, high: 185}]
hemoglobin:  # g/L
  names: '(?<!糖化)血红蛋白|血色素|ha?emoglobin|hgb|hb'
  normal: 135
  scales: [{low: 2, high: 22, factor: 10}, {low: 23, high: 230}]
platelets:  # 10^9/L
  names: '血小板|platelets?|plt'
  normal: 200
  scales: [{low: 1, high: 999}, {low: 1000, high: 2000000, factor: 0.001}]
neutrophils:  # 10^9/L
  names: '中性粒细胞绝对值|absolute neutrophil|anc'
  normal: 4
  scales: [{low: 0, high: 30}, {low: 31, high: 30000, factor: 0.001}]
white_cells:  # 10^9/L
  names: '(?<!尿)白细胞|wbc|white (?:blood )?cells?'
  normal: 7
  scales: [{low: 0.1, high: 99}, {low: 500, high: 99000, factor: 0.001}]
inr: {names: 'inr', normal: 1, scales: [{low: 0.7, high: 20}]}
lactate: {names: '乳酸|lactate|lactic acid', normal: 1, scales: [{low: 0.3, high: 25}]}  # mmol/L
ph: {names: '(?:arterial|venous|blood) ph|vbg:? ph|abg:? ph', normal: 7.4, scales: [{low: 6.6, high: 7.8}]}
bicarbonate: {names: '碳酸氢根|bicarbonate|bicarb|hco3', normal: 24, scales: [{low: 2, high: 50}]}  # mmol/L
ketones: {names: '血酮体?|(?:blood |serum )?ketones?|beta hydroxybutyrate', normal: 0, scales: [{low: 0.1, high: 12}]}
creatinine:  # µmol/L
  names: '肌酐|creatinine'
  normal: 80
  scales: [{low: 0.2, high: 20, factor: 88.4}, {low: 21, high: 2500}]
egfr: {names: 'e?gfr|肾小球滤过率|肌酐清除率|creatinine clearance|crcl', normal: 100, scales: [{low: 3, high: 160}]}
coma_scale: {names: 'gcs|glasgow coma (?:scale|score)(?: score)?', normal: 15, scales: [{low: 3, high: 15}]}
