# What can go wrong. Medicines that add up to one of these make one alert. Model-written.
# `words` is a regular expression by which a leaflet's sentence is known to speak of it.

bleeding: {name: {en: serious bleeding, zh: 严重出血}, words: 'bleed|ha?emorrhag|出血'}
clotting: {name: {en: blood clots or stroke, zh: 血栓或卒中}}
serotonin: {name: {en: serotonin syndrome, zh: 5-羟色胺综合征}, words: 'serotonin syndrome|(?:羟色胺|血清素)综合征'}
pressure_crisis: {name: {en: a hypertensive crisis, zh: 高血压危象}, words: 'hypertensive cris|高血压危象'}
breathing: {name: {en: deep sedation and slowed breathing, zh: 深度镇静和呼吸抑制}, words: 'respiratory depression|呼吸抑制'}
rhythm: {name: {en: QT prolongation and a dangerous heart rhythm, zh: QT间期延长和严重心律失常}, words: 'torsade|qtc? (?:interval|prolong)|q-?t ?间期|扭转'}
slow_heart: {name: {en: a slow pulse or heart block, zh: 心动过缓或传导阻滞}, words: 'bradycardia|heart block|心动过缓|传导阻滞'}
low_pressure: {name: {en: a severe fall in blood pressure, zh: 严重低血压}}
potassium: {name: {en: high blood potassium, zh: 高钾血症}, words: 'hyperkala?emia|高钾|高血钾'}
kidneys: {name: {en: kidney injury, zh: 肾损伤}, words: 'nephrotox|renal failure|肾毒性'}
liver: {name: {en: liver injury, zh: 肝损伤}, words: 'hepatotox|肝毒性'}
muscle: {name: {en: muscle damage and rhabdomyolysis, zh: 肌病和横纹肌溶解}, words: 'myopathy|rhabdomyolysis|肌病|横纹肌'}
marrow: {name: {en: bone marrow suppression, zh: 骨髓抑制}, words: 'myelosuppress|marrow|骨髓抑制'}
low_sugar: {name: {en: severe low blood sugar, zh: 严重低血糖}}
seizures: {name: {en: seizures, zh: 癫痫发作}, words: 'seizure|convulsion|惊厥'}
ischemia: {name: {en: spasm of the arteries and ischemia, zh: 血管痉挛和缺血}}
angioedema: {name: {en: angioedema, zh: 血管性水肿}, words: 'angioedema|血管(?:神经)?性水肿'}
poisoning: {name: {en: a toxic level of the drug, zh: 药物蓄积中毒}}
no_effect: {name: {en: failure of the treatment, zh: 治疗失效}}
rash: {name: {en: a life-threatening rash, zh: 严重皮肤反应}}
tendon: {name: {en: tendon rupture, zh: 肌腱断裂}}
hearing: {name: {en: damage to hearing and kidneys, zh: 耳毒性和肾毒性}}
head_pressure: {name: {en: raised pressure in the skull, zh: 颅内压升高}}
withdrawal: {name: {en: sudden opioid withdrawal, zh: 急性阿片戒断}}
flushing: {name: {en: 'flushing, vomiting and a racing heart', zh: 双硫仑样反应}}
movement: {name: {en: stiffness and involuntary movements, zh: 锥体外系反应}}
doubling: {name: {en: more side effects with no more benefit, zh: 不良反应增加而疗效不增}}
fetus: {name: {en: harm to the unborn child, zh: 胎儿损害}}
teeth: {name: {en: lasting staining of the teeth, zh: 牙齿永久着色}}
airways: {name: {en: an asthma attack, zh: 支气管痉挛}}
heart_failure: {name: {en: worse heart failure, zh: 心力衰竭加重}}
weakness: {name: {en: worse muscle weakness, zh: 肌无力加重}}
eye_pressure: {name: {en: acute glaucoma or urinary retention, zh: 急性青光眼或尿潴留}}
acidosis: {name: {en: lactic acidosis, zh: 乳酸酸中毒}}
falls: {name: {en: 'confusion, falls and fractures', zh: 认知损害、跌倒和骨折}}
death: {name: {en: a higher death rate, zh: 死亡风险升高}}
