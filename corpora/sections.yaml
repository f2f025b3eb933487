# What a heading says about the text under it.
#
# names: whole headings. A line that is just one of these is a heading even in a file with no formatting.
#        Case, spaces, punctuation, brackets and numbering don't matter, and "&" reads as "and".
# cues:  regular expressions, searched in a lower-case heading that is no known name.
#        The first entry with a matching cue wins, so the order of entries matters.
# gives_way_to: a sub-heading keeps its parent's kind unless it names one of these ("any": all kinds).
#        So "Children" under "Dosage" is still dosage, but "Do not use" under "Warnings" is a contraindication.

leaflet:
  - kind: references
    names: [references, contents, table of contents, "full prescribing information: contents", what is in this leaflet,
            recent major changes, 参考文献, 参考资料, 目录]
    gives_way_to: any
  - kind: boxed_warning
    names: [boxed warning, black box warning, box warning, 黑框警告, 警示语]
    cues: ['^warnings?: ?\w', boxed warning]
  - kind: overdose
    names: [overdosage, overdose, overdose warning, 药物过量, 用药过量, 过量]
    cues: [overdos, 'if you (take|use|have taken) (more|too)', 过量]
  - kind: contraindications
    names: [contraindications, contraindication, do not use, do not take, 禁忌, 禁忌症, 禁忌证, 用药禁忌]
    cues: [contraindicat, '^do not (use|take|give)', who should not, "who (can't|cannot|must not)", 禁忌, 禁用]
  - kind: interactions
    names: [drug interactions, interactions, drug interaction, drug/laboratory test interactions,
            interaction with other medicinal products and other forms of interaction, taking other medicines,
            药物相互作用, 相互作用]
    cues: [interaction, '^(taking |using )?other medicines', 'with (food|drink|alcohol)', 相互作用, 合并用药, 联合用药]
  - kind: adverse_reactions
    names: [adverse reactions, adverse effects, side effects, possible side effects, undesirable effects,
            不良反应, 副作用, 药物不良反应]
    cues: ['adverse (reaction|event|effect)', side effect, 不良反应, 副作用]
  - kind: pregnancy
    names: [pregnancy, lactation, nursing mothers, labor and delivery, if pregnant or breast-feeding,
            pregnancy or breast feeding, pregnancy and breast-feeding, "fertility, pregnancy and lactation",
            pregnancy and lactation, females and males of reproductive potential, teratogenic effects,
            孕妇及哺乳期妇女用药, 孕妇及哺乳期用药, 孕妇和哺乳期妇女用药, 妊娠及哺乳期妇女用药, 孕妇用药, 哺乳期用药]
    cues: [pregnan, 'breast.?feed', lactation, 孕妇, 妊娠, 哺乳]
  - kind: dosage
    names: [dosage and administration, dosage, directions, directions for use, dose, dosing, usual dose,
            posology and method of administration, 用法用量, 用法与用量, 用法和用量, 用法及用量, 用法, 用量]
    cues: ['how (to|should i|do i|much) .{0,12}(take|use|give)', 'if you (forget|miss|stop)', 'dos(age|ing)(?! form)',
           '^(\w+ )?doses?\b', posology, method of administration, 用法, 用量, 剂量, 给药方, '怎么(吃|用|服)']
  - kind: children
    names: [pediatric use, paediatric use, paediatric population, children and adolescents, 儿童用药, 小儿用药]
    cues: ['^(use in )?(pa?ediatric|children)', 儿童, 小儿]
  - kind: elderly
    names: [geriatric use, use in the elderly, 老年用药, 老年患者用药, 老年人用药]
    cues: [geriatric, elderly, older (people|adults), 老年]
  - kind: special_populations
    names: [use in specific populations, use in special populations, special populations, 特殊人群用药, 特殊人群]
    cues: ['^(patients with )?(renal|hepatic) (impairment|insufficiency)', '[肝肾]功能(不全|损害)']
    gives_way_to: [pregnancy, children, elderly]
  - kind: storage
    names: [storage, storage and handling, other information, shelf life, special precautions for storage,
            special precautions for disposal, 贮藏, 贮存, 储藏, 储存, 贮法, 有效期, 稳定性]
    cues: ['\bstor(e|age)\b(?<!supplied/storage)', disposal, '[贮储][藏存]']
  - kind: warnings
    names: [warnings, warning, precautions, warnings and precautions, warnings and cautions, general precautions,
            special warnings and precautions for use, ask a doctor before use if you have, ask a doctor before use if,
            ask a doctor before use, ask a doctor or pharmacist before use if you are,
            ask a doctor or pharmacist before use if, when using this product, stop use and ask a doctor if,
            keep out of reach of children, allergy alert, liver warning, stomach bleeding warning, "reye's syndrome",
            driving and using machines, effects on ability to drive and use machines, drug abuse and dependence,
            incompatibilities, 注意事项, 警告, 警告和注意事项, 药物滥用和药物依赖]
    cues: [warning, precaution, '^ask (a|your) doctor', '^stop (use|taking)', '^when using', 'before (you )?(tak|us)(e|ing)',
           most important information, what should i avoid, take special care, keep out of, 注意, 警告, 慎用,
           'when to (see|seek|get|call)', 就医]
    gives_way_to: [contraindications, interactions, pregnancy, children, elderly, overdose, boxed_warning,
                   patient_information]
  - kind: indications
    names: [indications and usage, indications, indication, uses, use, purpose, purposes, therapeutic indications,
            适应症, 适应证, 功能主治, 功能与主治, 作用与用途, 作用类别, 主治, 用途]
    cues: [indication, used for, '^what is (?!in )', '适应[症证]', 主治, 用途]
  - kind: strength
    names: [dosage forms and strengths, strength, strengths, pharmaceutical form, 规格, 剂型, 剂型与规格]
  - kind: ingredients
    names: [active ingredient, active ingredients, inactive ingredients, inactive ingredient, ingredients, composition,
            qualitative and quantitative composition, list of excipients, 成份, 成分, 主要成份, 主要成分, 辅料, 处方组成]
    cues: [ingredient, '^what .{1,40} contains', '成[分份]']
  - kind: description
    names: [description, 性状]
  - kind: studies
    names: [clinical studies, clinical trials, nonclinical toxicology, preclinical safety data,
            "carcinogenesis, mutagenesis, impairment of fertility", animal pharmacology, 临床试验, 临床研究, 毒理研究]
    cues: ['clinical (stud|trial)', toxicology, 临床试验]
  - kind: pharmacology
    names: [clinical pharmacology, pharmacology, mechanism of action, pharmacodynamics, pharmacokinetics, microbiology,
            pharmacological properties, pharmacodynamic properties, pharmacokinetic properties,
            药理毒理, 药理作用, 药代动力学, 药动学, 药理, 作用机制]
    cues: ['pharmaco(log|kinet|dynam)', 'how .{1,30} works', 药理, 药代]
  - kind: patient_information
    names: [patient counseling information, information for patients, patient information, medication guide,
            instructions for use, package leaflet, patient package insert, 患者须知, 用药交代, 患者用药信息]
    cues: ['^(medication guide|patient information|package leaflet)']
    gives_way_to: any
  - kind: packaging
    names: [how supplied, how supplied/storage and handling, principal display panel, nature and contents of container,
            contents of the pack and other information, labelling, 包装, 包装规格]
    cues: [display panel, package label, how supplied, 'particulars to appear', contents of the pack]
    gives_way_to: [storage, ingredients]
  - kind: approval
    names: [marketing authorisation holder, marketing authorisation number, marketing authorisation numbers,
            date of revision of the text, date of first authorisation/renewal of the authorisation,
            批准文号, 执行标准, 生产企业, 上市许可持有人, 药品上市许可持有人, 类别, 药品类别, 处方类别, 药品分类,
            进口药品注册证号, 说明书修订日期, 核准日期]
    cues: [marketing authori, manufacturer]
  - kind: name
    names: [name of the medicinal product, 药品名称, 药物名称]
  - kind: other
    names: [questions, questions or comments, drug facts, clinical particulars, pharmaceutical particulars,
            highlights of prescribing information, full prescribing information, summary of product characteristics]
    gives_way_to: any

guideline:
  - kind: references
    names: [references, bibliography, contents, table of contents, acknowledgements, acknowledgments, authors,
            conflicts of interest, further reading, sources, 参考文献, 参考资料, 目录, 目次, 致谢, 利益冲突, 规范性引用文件,
            资料来源]
    cues: ['(专家|编写|起草|编审|工作|修订)(组|委员会)(成员|名单|$)', 编委会, 执笔, '(专家|人员|成员)名单']
    gives_way_to: any
  - kind: differential
    names: [differential diagnosis, 鉴别诊断]
    cues: [differential, 'look.?alike', similar conditions, 'what else (could|can)', mistaken for, '(?<!诊断[与和及])鉴别', 相似, 混淆]
  - kind: danger_signs
    names: [danger signs, red flags, warning signs, 危险信号]
    cues: ['(danger|warning|emergency|alarm) (sign|symptom)', red flag, '危险(信号|征)', '(警示|报警|预警)(症状|信号|指标|征)']
  - kind: seek_care
    names: [when to see a doctor, when to seek care, 转诊]
    cues: ['(when|where) .{0,20}(see|seek|call|get|go)\b', referral, 就医, 就诊, 转诊]
  - kind: prevention
    names: [prevention, 预防]
    cues: [prevent, protect yourself, 预防]
  - kind: self_care
    names: [self-care, 自我护理, 护理, 日常护理, 饮食保健]
    cues: ['self.?(care|manage|help)', home (care|remed), what to do for, lifestyle, living with, feel better,
           '\b(diet|eating|nutrition)\b', '自我(护理|管理|照)', 居家, 家庭护理, 生活方式, 饮食, 膳食, 食养, 食谱, 运动]
    gives_way_to: [danger_signs, seek_care]
  - kind: other
    cues: [what research, clinical trials]
    gives_way_to: any
  - kind: prognosis
    names: [prognosis, outlook, complications, 预后, 并发症]
    cues: [prognosis, outlook, complication, 预后, '并发症$', 转归]
  - kind: treatment
    names: [treatment, management, 治疗, 治疗原则, 药物治疗]
    cues: ['\btreat', therap, '\bmanag', '\b(medicines?|medications?|drugs)\b', surgery, 治疗, 用药, 药物, 处方药, 处理,
           处置, 手术, 干预, 康复, 根除]
    gives_way_to: [self_care, danger_signs, seek_care]
  - kind: diagnosis
    names: [diagnosis, 诊断, 诊断标准, 辅助检查, 实验室检查]
    cues: [diagnos, '\b(tests?|exams?|screening|assessment|stages)\b', 诊断, 检查, 检测, 筛查, 评估, 分型, 分级, 分期, 测量]
    gives_way_to: [differential, symptoms, danger_signs, seek_care]
  - kind: symptoms
    names: [symptoms, signs and symptoms, 症状, 临床表现]
    cues: [symptom, '\bsigns\b', clinical (features|presentation), 症状, 表现, 体征]
    gives_way_to: [danger_signs, seek_care, diagnosis, prognosis, differential]
  - kind: causes
    names: [causes, risk factors, 病因, 发病机制, 危险因素, 病原学]
    cues: ['\bcause', at risk, risk factor, 'a?etiology', trigger, inherited, genetic changes, spreads, 病因, 原因, 诱因,
           机制, 危险因素, 病原, 传播, 高危]
  - kind: overview
    names: [overview, introduction, summary, abstract, background, key points, 概述, 前言, 摘要, 引言, 背景, 范围,
            术语和定义, 流行病学]
    cues: ['^what (is|are)\b', '^about\b', how many people, information about, definition, epidemiology, 概述, 定义, 什么是,
           是什么, 简介, 流行病学]
    gives_way_to: any
