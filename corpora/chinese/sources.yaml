# Flags on a source, and why a file was refused. The notation is that of reports.yaml.

# How messages are joined
"{!}; {!}": "{0}；{1}"
"{}: {!}": "{0}：{1}"
"{!}, {!}": "{0}、{1}"
"{!} and {} more": "{0}，另有 {1} 处"
"page {}": 第 {0} 页
"pages {}": 第 {0} 页
"line {}": 第 {0} 行
"row {}": 第 {0} 行
"row {} of sheet {}": 工作表 {1} 的第 {0} 行
"record {}": 第 {0} 条记录

# Flags
"there is no section on {!}": 缺少以下部分：{0}
"the text on {!} only refers elsewhere": "{0}部分只有“参见”字样，没有实际内容"
the dosage section states no amount: 用法用量部分没有写明用量
"no sound text could be read on page {}": 第 {0} 页未能读出可靠的文字
indications: 适应症
dosage: 用法用量
contraindications: 禁忌
warnings: 注意事项
interactions: 药物相互作用
adverse reactions: 不良反应
"{} mg is far from {!}; {} mg may be meant": "{0} mg 与{1}相差悬殊，可能应为 {2} mg"
"the leaflet's usual dose ({})": 本说明书的常用量（{0}）
"the strength ({})": 规格（{0}）
"other leaflets' doses ({})": 其他说明书的剂量（{0}）
"{} of the text is garbled, such as {}": "{0} 的文字是乱码，例如 {1}"
characters are lost or garbled: 有文字缺失或乱码
"the text never names {}, and seems to be about {}: {}": 正文从未提到{0}，内容疑似属于{1}：{2}
it is a label for animals, and is left out of answers: 这是兽药说明书，不用于回答
it is a homeopathic product's label, and is left out of answers: 这是顺势疗法产品的说明书，不用于回答
"the product is used {!}, but this dose names no route and is a mass, as for tablets or injections": 本品的给药途径是{0}，但这条剂量未写途径且以质量计，像是片剂或注射剂的用量
"the product is used {!}, but its directions are only for use {!}": 本品的给药途径是{0}，但用法中只写了{1}
by mouth: 口服
by injection: 注射
on the skin: 外用
in the eye: 眼用
in the ear: 耳用
in the nose: 鼻用
under the tongue: 舌下给药
through the skin: 透皮给药
inhaled: 吸入
rectally: 直肠给药
vaginally: 阴道给药
its lines hold two columns, and some sentences may mix them; ingest the PDF: 文本的每行混有左右两栏，部分句子可能串栏；请改为导入 PDF
this amount may belong to the other column: 这个用量可能属于另一栏
a shape or text box lies over the text here, and may cover it: 此处的文字上方有图形或文本框，可能被遮盖
a conditional format may strike it out: 条件格式可能给它加了删除线
Excel stores it as a date, as it does with a typed 1/2 or 1-2: Excel 把它存成了日期，输入 1/2 或 1-2 时就会这样
"the cell shows a number that is rounded from {}": 单元格显示的是 {0} 四舍五入后的数值

# Warnings and changes
"no sound text on {!}, so left out": "{0}没有可靠的文字，已略去"
"left out as hidden or struck out: {}": 因隐藏或带删除线而略去：{0}
no longer in the file: 文件中已没有这一项
no longer in the folder: 文件夹中已没有这个文件
no longer in its archive: 压缩包中已没有这个文件
"takes the place of {}": 取代了 {0}

# Any file
the file is empty: 文件是空的
no text was found in it: 没有找到文字
it holds no text: 没有文字内容
it holds no documents: 其中没有文档
"files of type {} can't be read; {!}": 无法读取 {0} 类型的文件；{1}
"files with no suffix can't be read; {!}": 无法读取没有扩展名的文件；{0}
"save it as {}": 请另存为 {0}
"use {} or .zip": 请使用 {0} 或 .zip
it is not text in a known encoding; save it as UTF-8: 无法识别文本编码；请另存为 UTF-8
"it is {} MB; the limit is {} MB": 文件有 {0} MB，上限为 {1} MB
"it couldn't be read ({})": 无法读取（{0}）
"the date {} should be written as 2024, 2024-05 or 2024-05-17": 日期 {0} 应写成 2024、2024-05 或 2024-05-17
"the URL {} should start with http:// or https://": 网址 {0} 应以 http:// 或 https:// 开头
"a title can't be given to a table or to openFDA records: each names its own drug": 表格和 openFDA 记录中的每一项自带药名，不能另行指定标题
"A file needs a name of 1 to {} printable characters.": 文件名应为 1 至 {0} 个可显示的字符。
The server failed. Its log has the cause.: 服务器出错，原因见日志。
Starter notes are turned off together, with MEDCITE_STARTER=off.: 入门笔记只能用 MEDCITE_STARTER=off 一并关闭。

# Archives
the archive has a password; unpack it first: 压缩包有密码，请先解压
"{} is damaged or not a zip archive": "{0} 已损坏，或不是 zip 压缩包"
"it can't be unpacked: {}": 无法解压：{0}
"archives are nested more than {} deep": 压缩包嵌套超过 {0} 层
"it holds {} files; the limit is {}": 内含 {0} 个文件，上限为 {1} 个
"it unpacks to {} MB; the limit is {} times an archive's size, and {} MB at most": 解压后有 {0} MB；上限为压缩包大小的 {1} 倍，且不超过 {2} MB
A title can't be given to an archive of several files.: 不能给含多个文件的压缩包指定标题。

# PDF
it needs a password; open it, and save a copy without one: 文件有密码；请打开后另存一份不带密码的副本
"it has {} pages; the limit is {}": 共有 {0} 页，上限为 {1} 页
"it has {} scanned pages; the limit is {}. Split it": 共有 {0} 页扫描页，上限为 {1} 页，请拆分
it is not a PDF file, although its name says so: 扩展名是 PDF，但内容不是
the PDF is damaged or incomplete; download or save it again: PDF 已损坏或不完整；请重新下载或保存
"there is no readable text on {!}; {!}": "{0}没有可读的文字；{1}"
"to read scans, run `pip install '.[ocr]'` in medcite's source folder": 如需读取扫描件，请在 medcite 的源码目录运行 `pip install '.[ocr]'`
OCR could not read it either; find a better copy: OCR 也无法识别；请换一份更清晰的文件
"one page took longer than the limit of {} seconds": 读取某一页超过了 {0} 秒的上限
"reading it took longer than the limit of {} seconds": 读取超过了 {0} 秒的上限
"it is damaged, or needs more than the limit of {} MB of memory ({})": 文件已损坏，或所需内存超过 {0} MB 的上限（{1}）

# Word, HTML and Markdown
it has a password or is in the old .doc format; save it as an unprotected .docx: 文件有密码，或是旧的 .doc 格式；请另存为不加密的 .docx
"it is damaged: a table has more columns than Word allows": 文件已损坏：有表格的列数超出 Word 的限制
it holds another file's text unconverted; open it in Word and save it again: 其中嵌有未转换的其他文件；请用 Word 打开后重新保存
it is damaged, or is not a Word document: 文件已损坏，或不是 Word 文档
"it unpacks to more than {} MB": 解压后超过 {0} MB
its HTML is nested too deeply, or too large, to be read whole: HTML 嵌套过深或过大，无法完整读取
its front matter is not valid YAML; put quotes around values that hold a colon: 文件头不是有效的 YAML；含冒号的值请加引号

# Tables, JSON and XML
it is damaged, has a password, or is not an Excel workbook: 文件已损坏、有密码，或不是 Excel 工作簿
"it is not a well-formed table: {}": 表格格式有误：{0}
"{!} has more cells than the header; put quotes round its text": "{0}的单元格比表头多；请给文字加上引号"
"there is text but no name in {!}": 以下位置有内容但没有名称：{0}
"none of its columns ({}) is known as the name; add --map COLUMN=title": 各列（{0}）中没有可识别的名称列；请在命令行加上 --map 列名=title
"none of its columns ({}) is known as text; add --map COLUMN=text, COLUMN=dosage, ...": 各列（{0}）中没有可识别的正文列；请在命令行加上 --map 列名=text、列名=dosage 等
"there is no JSON object in {!}": 以下位置不是 JSON 对象：{0}
"line {} is not JSON: {}": 第 {0} 行不是 JSON：{1}
its JSON is nested too deeply, or holds an endless number: JSON 嵌套过深，或含有过长的数字
"a JSON file of this size must be well-formed, in UTF-8: {}": 这么大的 JSON 文件必须格式正确且为 UTF-8 编码：{0}
"no product is named in {!}": 以下位置没有写明药品：{0}
"it is XML but not an SPL label: its root is <{}>": 是 XML，但不是 SPL 说明书：根元素为 <{0}>
it has a DOCTYPE; XML entities are never resolved, and labels need none: 含有 DOCTYPE；XML 实体一律不解析，说明书也不需要它
the label names no product: 说明书没有写明药品
"it is not well-formed XML: {}": XML 格式有误：{0}

# Corrections
"the row to change is no longer read from {}": 要更正的这一项已不再从 {0} 中读出
"no sentence of the leaflet holds {}": 说明书中没有句子含有 {0}
write one amount with its unit, such as 0.5 mg or 2 tablets: 请写一个带单位的用量，如 0.5 mg 或 2 片
"a row of kind {} has no {}": "{0} 类的行没有 {1}"
No current leaflet with this id has such a row.: 现行说明书中没有这一行。
No correction in force has this id.: 没有这条现行更正。
the columns of its table could not be told apart: 所在表格的各列无法区分
