# Blood sugar, and the results of tests. Model-written.
- id: missed_insulin
  kind: finding
  parents: [circumstance]
  en: [missed insulin]
  zh: [漏打胰岛素]
  patterns:
    - (ran|run) out of|missed|skipped|stopped|without|(haven't|hasn't|not) (taken|had|been taking) _ insulin
    - pump _ fail*|broke*|stopped
    - (没打|漏打|停了|停用|忘了打|没有打)胰岛素|胰岛素(停了|没打|用完)
    - 胰岛素(断|停)了
- id: extra_insulin
  kind: finding
  en: [too much insulin]
  zh: [胰岛素过量]
  patterns:
    - insulin ... (fast|rapid|quick|short|mealtime|other) (acting |)(pen|one) ... instead|mistake|units|mixed
    - mixed up + insulin
    - insulin & too much|twice by|double dose|wrong (dose|pen)|by (mistake|accident)|accidental*
    - 胰岛素 + 打多|多打|打错|打重|打了两(次|遍)
    - (多打|错打)了 + 胰岛素
- id: ketones_high
  kind: finding
  en: [ketones in the blood or urine, ketonuria]
  zh: [酮体阳性]
  patterns: [ketone|酮体|尿酮 & high|large|positive|moderate|elevated|++|3+|2+|阳性|加号|高]
- id: meter_reads_high
  kind: finding
  en: [a very high blood sugar]
  zh: [血糖极高]
  patterns:
    - meter|glucometer|sugar + (says|reads|reading|shows) (hi|high)
    - sugar|glucose _ (very|really|super|sky|extremely) high|through the roof
    - 血糖 + 测不出|爆表|(特别|非常|很)高
    - 血糖|血糖仪 ... 显示hi|hi|测不出
    - meter (just |only |)(says|reads|shows) (hi|high)
- id: abnormal_test
  kind: finding
  parents: [circumstance]
  en: [an abnormal test result]
  zh: [检查结果异常]
  patterns:
    - 转氨酶|胆红素|肌酐|尿酸|血脂|胆固醇|甘油三酯|血糖|白细胞|血小板|尿蛋白|蛋白尿|甲胎蛋白|肝功|肾功|dna|病毒量|尿素|tsh|心电图|血沉|潜血|隐血 + 高|低|异常|不正常|阳性|加号|超标|+|次方
    - 查出|发现|显示|提示|检查(有|出|说) + 结节|囊肿|肌瘤|息肉|结石|阴影|积液|占位|肿块|增生|钙化|积水|糜烂|肿瘤
    - result|test|labs|bloods|a1c|hba1c|tsh|psa|ferritin|cholesterol|ldl|enzymes|alt|creatinine|smear|mammogram + abnormal|elevated|raised|(came back|is|was|were|are) (high|low|positive)
    - 转氨酶|谷丙|谷草 _ (1|2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9)
