# What a table's columns are called. Case, spaces, underscores and brackets don't matter, and of two
# columns with one role the earlier name here wins. A column named like a leaflet's heading (用法用量,
# Contraindications) becomes that section and needs no entry.
title: [药品名称, 通用名称, 通用名, 药品通用名, 药品通用名称, 药品名, 药物名称, 药名, 产品名称, 品名, 标题, 题目, 名称,
        药品, 药物, 指南名称, 疾病名称, title, drug name, generic name, product name, medicine name,
        medication name, name, drug, medicine, medication, generic, product]
brand: [商品名, 商品名称, 品牌, brand, brand name, trade name]
text: [正文, 内容, 全文, 文本, 说明书, 说明书内容, text, content, body, full text, markdown]
# Whom a row's dose is for. It is quoted with the dose.
population: [人群, 适用人群, 用药人群, 患者类型, 年龄, 年龄段, 适用年龄, population, patient group, group, age, age group]
id: [药品编码, 药品代码, 本位码, 编码, set id, document id, drug code, code, id]
approval: [批准文号, 注册证号, 国药准字, approval, approval number, application number]
form: [剂型, form, dosage form, dose form]
route: [给药途径, route, route of administration]
publisher: [发布机构, 发布单位, 生产企业, 生产厂家, 厂家, 上市许可持有人, 来源, 出处, publisher, manufacturer, source]
date: [修订日期, 修改日期, 更新日期, 发布日期, 核准日期, 日期, date, revised, revision date, updated,
       last updated, published, publication date, effective date]
url: [链接, 网址, 来源链接, url, link, source url]
ignore: [序号, 编号, 行号, 价格, 单价, 零售价, 库存, 医保类别, "no", number, index, row, price, stock, language, lang]
