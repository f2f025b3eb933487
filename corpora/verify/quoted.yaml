# Text that a reply may only quote. Patterns are regular expressions over lower-case, simplified text.

# Limits, bans, warnings and interactions.
safeguards:
  sections: [boxed_warning, contraindications, interactions, overdose, danger_signs, seek_care]
  patterns:
    - '禁|忌|勿|慎|避免|不[宜得应可能要]|不(?:推荐|建议|适[用合宜])|别[再吃用喝服]|停[药用服止]|警告|就[医诊]|急[诊救]'
    - '最[大多高]|[极限]量|上限|超过|间隔|至少'
    - '[合同联并]用|[同合]服|联合|相互作用|配伍|(?:同时|一起|合并)[服使应用吃喝]'
    - "\\b(?:do|does|should|must|may|can)(?: not|n't)\\b|\\b(?:cannot|can't|never|not (?:be|recommended|for|indicated))\\b"
    - '\b(?:contraindicat|avoid|caution|discontinu|prohibit|warning|unsafe|stop\b|emergency|right away|immediately)'
    - '\b(?:ask|call|see|consult|tell|contact) (?:a|your) (?:doctor|physician|pharmacist|health)'
    - '\b(?:maximum|max|exceed\w*|limit|more than|at most|at least|up to|apart)\b'
    - '\b(?:interact|concomitant|concurrent|co-?administ|combin|together|at the same time)'
    - '\b(?:take|taken|taking|use|used|using|given|mix\w*|along) with\b|\bwhile (?:taking|using|on)\b'

# Doses and schedules.
doses:
  sections: [dosage, strength, pregnancy, children, elderly, special_populations]
  patterns:
    - '[\d一二两三四五六七八九十百千半] ?(?:[毫微]?克|毫升|单位|[片粒袋包丸滴喷揿支贴枚次])|剂量|用量|[加减][量倍半]'
    - '\d[ -]?(?:[mμun]?g|mcg|ml|iu|meq|mmol)(?![a-z])|\b(?:(?:milli|micro)?grams?|millilit(?:er|re)s?|dos(?:e|es|age|ing))\b'
    - '\b(?:[\d½]+|half an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve)[ -](?:\w+ )?(?:unit|tablet|pill|cap|gelcap|drop|puff|spray|patch|sachet|teaspoon|tablespoon|injection|time)'
    - '\b(?:once|twice) (?:a|per|daily|weekly|every)\b|\bevery (?:\S+ ){1,3}(?:hours|days|weeks)\b'
