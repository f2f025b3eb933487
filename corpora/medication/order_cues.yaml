# The words of a prescription's line besides its medicines and amounts. Regular expressions over its match form.
# Whatever is neither here nor in the lexicon is reported as not read. Model-written.

# Where one medicine's words end and the next one's begin
separator:
  any: ['[;。+、]|,(?!\d)|(?<=\D),|(?<![a-z])(?:and|plus|with|in|or)(?![a-z])|加入|溶于|联合|[和及与或]']
for_all:  # a frequency at the end of the line is for each of its medicines
  en: ['both', 'all', 'each(?= (?:[bqt]id|qd|od|once|twice))']
  zh: ['(?<!晚)各[服1一]', '均']
stopped:
  en: ['(?<!not )(?<!n\x27t )(?:stop(?:ped)?|discontinued?|ceased?)(?! (?:if|when|after|on|in|once|at|by))', 'd/c']
  zh: ['已停', '^停[用服药]?', '(?:(?<=[,;(◊])|(?<=◊ ))停[用服药]\)?$']
fluids:  # by their initials
  en: ['g?ns', 'gs', 'd5w', '(?:normal )?saline', 'nacl']
  zh: ['生理盐水', '葡萄糖(?:氯化钠)?注射液']
in_one_name:  # all that stands between the ingredients of one compound
  any: ['(?:[ 钠钾钙酯酸()]|盐酸|[苯甲]磺酸|sodium|potassium|hcl|acid)*(?:[/-] ?)?(?:盐酸|[苯甲]磺酸)?']
inhaled:
  any: ['neb|雾化']

# Words that change no amount
plain:
  en: ['sig', 'rx', 'rp', 'n/v', 'take[sn]?', 'taking', 'give', 'use', 'apply', 'inject', 'inhale', 'instill?', 'insert', 'place', 'chew', 'dissolve', 'swallow(?:ed)?', 'infuse', 'mix', 'continue', 'start(?:ed|ing)?', 'to', 'be',
       '(?:no|not) more than', 'extra strength', 'repeat (?:tfts|lfts|labs|bloods|levels?)', 'scheduled', 'please', 'her', 'his', 'tk', 'settles', 'modulite', 'procedure', 'orange', 'plain', 'u&e', 'driver', 'aaa', 'except', 'pack', 'taken', 'nte', 'mdd', 'most', 'drops?', 'trough', 'later', 'st', 'nd', 'rd', 'th', 'l', 'mg', 'ml', 'inr', 'iron', 'actuation', 'according', 'adjust(?:ed)?', 'monitor', 'check', 'levels?', 'avoid', 'upright', 'remain', 'sit', 'p\.?o\.?', 'i\.?v\.?', 'iv(?:pb|p|gtt|drip|d)', 'i\.?m\.?', 's[./]?c\.?', 'sq', 'sub-?(?:q|cut[a-z]*)', 'i\.?h\.?', 'sl', 'pr', 'pv', 'inh', 'neb[a-z]*', 'top', 'ou', 'os', 'p\.?c\.?', 'a\.?c\.?', 'cc', 'push', 'bolus', 'slow(?:ly)?', 'drip',
       'tab(?:let)?s?', 'cap(?:sule)?s?', 'susp', 'soln?', 'inj', 'oint', 'pwd', 'powder', 'odt', 'ec', 'e/c', '[msxecd]/?r', 'xl', 'la', 'ds', 'ir', 'hfa', 'mdi', 'dpi', 'cd', 'retard', 'forte', 'gastro', 'resistant', 'enteric', 'coated', 'film', 'chewable', 'dispersible', 'effervescent', 'soluble', 'disintegrating', 'delayed', 'immediate', 'release', 'modified', 'strength',
       '(?:flex|kwik)?pen', 'flextouch', 'solostar', 'evohaler', 'accuhaler', 'turbu?o?haler', 'diskus', 'respimat', 'ellipta', 'handihaler', 'spacer', 'syringe', 'vial', 'bag', 'inhaler', 'via',
       'hcl', 'hbr', 'hydro[a-z]+ide', 'sodium', 'potassium', 'calcium', 'magnesium', 'succ', 'acid', '(?:succin|tartr|besy?i?l|male|mesy?i?l|fumar|sul(?:f|ph)|phosph|acet|citr|carbon|propion|hycl|monohydr|oxal|furo|etexil|valer)ate', 'oint', 'bromide', 'tromethamine', 'trometamol', 'proxetil', 'fumarate', 'disoproxil', 'besilate', 'hemihydrate', 'trihydrate', 'anhydrous', 'pill', 'product', 'prefilled', 'metered', 'axetil', 'cilexetil', 'medoxomil', 'macrocrystals?', 'elemental', 'usp', 'bp', 'human',
       'an?', 'the', 'of', 'at', 'in', 'into', 'on', 'by', 'for', 'with(?:out)?', 'and', 'or', 'per', 'as', 'if', 'when', 'while', 'until', 'over', 'before', 'after', 'from', 'each', 'every', 'both', 'all', 'no', 'not', 'do', 'x', 'up', 'only', 'total', 'max(?:imum)?', 'than', 'exceed', 'plus', 'other', 'divided', 'doses?', 'then',
       'food', 'meals?', 'water', 'milk', 'empty', 'stomach', 'mouth', 'glass', 'full', 'whole', 'crush', 'rinse', 'thinly', 'sparingly', 'affected', 'areas?', 'skin', 'eyes?', 'ears?', 'nostrils?', 'left', 'right', 'lungs', 'tongue', 'under', 'time',
       'd', 'h', 'w', 'hrs?', 'mins?', 'days?', 'weeks?', 'months?', 'course', 'long', 'term', 'ongoing', 'lifelong', 'refills?', 'disp', 'qty', 'directed', 'review', 'post', 'op', 'cover', 'prophylaxis', 'mild', 'moderate', 'severe', 'breakthrough', 'sleep', 'sob', 'htn', 'af', 'increased', 'reduced', 'maintenance', 'loading', 'today', 's', 'r']
  zh: ['根据', '调整', '减量', '血[糖压]', '电解质', '[肝肾]+功能?', '不[可得要宜]', '勿', '自行', '平卧', '禁食', '注意', '遵医嘱', '[盒瓶支袋]', '用法', '用量', '规格', '药品(?:名称)?', '单次', '剂量', '频[次率]', '途径', '给药', '用药', '数量', '疗程', '处方', '医嘱', '自备', '带药', '继续', '长期', '维持', '治疗', '预防', '开始', '连续?[服用]', '服用', '使用', '口服', '[嚼吞含冲送顿内]服', '含化', '嚼碎', '整[片粒]', '掰开', '舌下', '外[用涂敷贴]', '涂[抹于]?', '患处', '局部', '雾化', '吸入用?', '皮下', '肌[内肉注]', '静脉?[滴注推点]?[注射]?', '[滴推输]注', '注射[液用]?', '泵入', '缓慢', '纳肛', '塞肛', '[滴喷点][眼鼻耳]', '[左右双][眼耳侧]', '鼻[饲孔腔]', '加入', '溶于', '稀释', '皮试(?:阴性)?', '适量',
       '[饭餐][前后中时间]', '随餐', '进餐', '空腹', '第一口饭', '温?开?水', '漱口', '忌酒', '避光', '监测', '复查', '随访', '术[前后]', '血药浓度', '首[剂日次]', '负荷量?', '[之然以此]后', '改[为成用]?', '[加减增][至为到]', '交替', '其余', '最[多大]', '不超过', '间隔', '小时', '分钟', '体温', '超过', '以上',
       '盐酸', '[硫磷醋硝草乳]酸氢?', '[苯甲]磺酸', '[马富]来?马?酸', '酒石酸', '琥珀酸', '枸橼酸', '氢溴酸', '丙酸', '糠酸', '叔丁胺', '重组人?', '精蛋白', '快速', '氨丁三醇', '化疗', '再服', '每侧鼻孔', '体重', '西药', '皮试后', '隔[日天]交替', '甲苯磺酸', '碳酸', '起始', '同服', '联合', '集采', '入壶', '薄涂', '[揿喷]', '贴膏', '擅自', '停药', '[仅只]服', '逐?渐', '耐受', '[二三四]联', '活菌', '鼻喷雾?剂?', '[缓控]释', '肠溶', '分散', '咀嚼', '泡腾', '薄膜衣', '口崩', '[软硬]?胶[囊丸]', '颗粒', '干?混悬[液剂]', '溶液', '糖浆', '[乳软眼药]膏', '凝胶', '[气喷粉]雾剂?', '透皮', '滴[丸剂]', '笔芯', '特充', '预填充', '都保', '准纳器',
       '[片粒丸散剂液粉栓贴钠钾钙镁酯服用每次日天周月各共时后前起连第分于的为至到在和及与或均吸内按约量]']

# Unread words that may change the amount, so that it can't be cleared
changes_the_amount:
  en: ['doubl[a-z]+', 'tripl[a-z]+', 'extra(?! strength)', 'additional', 'another', 'again', 'repeat[a-z]*(?! (?:tfts|lfts|labs|bloods|level))', 'increas(?:e|ing)(?! (?:her|his)$)', 'titrat[a-z]+', '(?<!no )(?<!not )more', 'hourly', 'sliding', 'q[a-z]{1,3}', '[bt]i?d[a-z]']
  zh: ['倍', '[加增](?![重入])', '重复', '(?<!后)再[服用吃给]', '追', '频繁', '多次', '每(?!侧)', '隔(?![日天]交替)']
repeat_once:
  any: ['(?:may |can )?repeat(?: dose)? (?:once|[x×] ?1)[^,;]*|(?:可|必要时)(?:重复|再服)[1一]次']
# An unknown word that ends like a medicine's name
name_like:
  en: ['[a-z]{2,}(?:mab|nib|pril|sartan|olol|statin|azole|mycin|cillin|floxacin|tide|ine|pam|ide|one|ol|in|an|ate|vir|ast)']
  zh: ['(?:片|胶囊|颗粒|注射液|口服液|丸|散|[汀坦平唑林星嗪胺酮醇素宁定韦净肽芬辛仑泮尔利沙班特]|单抗|替尼)$']
