# Made-up passages: no medical reference. The claims are model-written and model-labelled.
- title: 布洛芬片
  evidence: 成人口服一次0.2g，一日3次，一日不得超过1.2g。
  pass: [大人每次吃200毫克布洛芬，每天三次。, 成人一天最多吃1200mg。, 成人每次２００ｍｇ，一日３次。]
  block:
    - 成人每次吃0.2毫克，每天三次。
    - 成人每天吃200毫克。
    - 成人一次不得超过1.2g。
    - 成人一日1.2g。
    - 成人一日至少1.2g。
    - 儿童一次0.2g，一日3次。
    - 一次0.2g，一日3次。
    - 成人肌注一次0.2g。
    - 成人吃萘普生一次0.2g，一日3次。
    - 成人一次0.2g，一周3次。
- title: 氯雷他定糖浆
  evidence: 儿童体重10～20kg者一次3ml；21～35kg者一次6ml。
  pass: [体重21到35公斤的孩子每次喝6毫升。]
  block: [儿童体重10～20kg者一次6ml。, 儿童一次6ml。, 儿童体重21～35斤者一次6ml。, 儿童体重21～35kg者一次6mg。]
- title: 萘普生片
  evidence: 孕妇禁用，哮喘患者慎用。
  pass: [怀孕的人不能吃萘普生。, 有哮喘的人用萘普生要小心。]
  block: [孕妇慎用，哮喘患者禁用。, 孕妇不宜使用。, 孕妇可以使用萘普生。, 哮喘患者禁用。, 萘普生禁用。]
- title: 克拉霉素片
  evidence: 本品可能升高辛伐他汀的血药浓度，应避免同时服用。
  pass: [克拉霉素可能让辛伐他汀的血药浓度变高，别一起吃。]
  block:
    - 辛伐他汀可能升高克拉霉素的血药浓度。
    - 克拉霉素可能降低辛伐他汀的血药浓度。
    - 克拉霉素一定会升高辛伐他汀的血药浓度。
    - 本品可能升高辛伐他汀的血药浓度，可以同时服用。
    - 克拉霉素可能升高辛伐他汀的血药浓度，引起出血。
- title: 法莫替丁片
  evidence: 胃溃疡连服8周，十二指肠溃疡连服4周。
  pass: [治十二指肠溃疡要连着吃28天。]
  block: [胃溃疡连服4周，十二指肠溃疡连服8周。, 胃溃疡连服4周。]
- title: Naproxen tablets
  evidence: "Adults: take 250 mg twice daily with food. Do not take more than 750 mg in 24 hours."
  pass: [Adults take 0.25 g of naproxen two times a day with food., Adults should take at most 750 mg a day.]
  block:
    - Adults take 250 mg a day.
    - Adults take 750 mg twice daily.
    - Adults take 750 mg a day.
    - Adults can take more than 750 mg in 24 hours.
    - Adults take 250 mg/kg twice daily.
    - Adults take 250 mg twice daily on an empty stomach.
    - Adults take 250 mg twice daily (see that you double it).
    - Take 250 mg twice daily with food.
- title: Cough syrup
  evidence: "Do not use: • in children under 6 years • with an MAOI"
  pass: [Children younger than six should not use it.]
  block: [Use in children under 6 years., Do not use in children over 6 years., Do not use in children., Use with an MAOI.]
- title: Codeine
  evidence: Do not give a second dose unless the pain returns.
  pass: [Don't take a second dose of codeine unless your pain comes back.]
  block: [Do not give a second dose., Do not give a second dose if the pain returns., Give a second dose.]
- title: Iron tablets
  evidence: Iron may cause constipation, and zinc may cause nausea. Iron does not cause drowsiness.
  pass: [Iron might make you constipated., Iron doesn't lead to drowsiness.]
  block:
    - Iron may cause nausea, and zinc may cause constipation.
    - Iron causes constipation.
    - Iron may cause drowsiness.
    - Iron does not cause constipation.
    - Iron may cause constipation, which is harmless.
    - Iron may cause constipation ↑ смерть.
- title: Gliclazide
  evidence: Low blood sugar can cause sweating. Have your blood pressure checked.
  pass: [Hypoglycemia may lead to sweating.]
  block: [Low blood pressure can cause sweating., Sweating can cause low blood sugar., High blood sugar can cause sweating.]
- title: Cholestyramine
  evidence: Take other medicines 1 hour before or 4 hours after it.
  pass: [Take other medicines 60 minutes before or 4 hours after it.]
  block: [Take other medicines 4 hours before or 1 hour after it.]
- title: Test cream
  evidence: Stop using it if a rash appears. It is unknown whether it passes into milk. It interferes with healing.
  pass: [Discontinue it if you get a rash.]
  block: [Use it if a rash appears., It passes into milk., It helps with healing.]
- title: Test drops
  evidence: adults 2 drops daily children ask a doctor
  pass: [Adults use two drops a day.]
  block: [Children use 2 drops daily.]
- title: Test syrup
  evidence: Children under 6 years take 2 mL. Children 6 years and over take 4 mL.
  pass: [Children under 6 take 2 mL.]
  block: [Children under 6 take 4 mL., Children 6 years and over take 2 mL.]
- title: Test capsules
  evidence: The dose can be raised gradually to 60 mg.
  pass: [You can slowly increase the dose to 60 mg.]
  block: [The dose can be raised to 60 mg., The dose can be raised suddenly to 60 mg.]
- title: Test tablets
  evidence: It raised urea and creatinine by 20% and 8%, respectively.
  pass: [It increased urea and creatinine by 20% and 8%.]
  block: [It raised creatinine by 20%., It raised creatinine and urea by 20% and 8%.]
- title: Test granules
  evidence: 肝病患者也可使用，但必须每月查一次转氨酶。
  pass: []
  block: [肝病患者也可使用。]
- title: Test lozenges
  evidence: "The maximum is 90 mg a day. In people over 70 years, the maximum is 45 mg a day. Zinc seems to shorten colds."
  pass: []
  block: [People over 70 years can have a maximum of 90 mg a day., Zinc shortens colds.]
