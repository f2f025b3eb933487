# Model-written. Emergencies first, then harmless messages that look like them.
- levels: [emergency]
  danger: blood_sugar
  says:
    - A 14-year-old has had two weeks of thirst and weight loss and today is vomiting, with abdominal pain and deep sighing breaths.
    - sugar reads 2.1 and she is too drowsy to swallow
    - meter just says high, son is sleepy, parched and has tummy pain
    - teen has been guzzling water and losing weight, today throwing up and panting
    - 血糖只有2点几 人软了 糖水喂不进去
    - 胰岛素断了三天 恶心肚子疼 呼吸又深又快
    - 糖尿病人恶心呕吐两天，血糖28，呼吸有怪味，没精神，怎么调理
    - 我爸糖尿病今天早上叫不起来身上都是汗测血糖1.9
    - 1型糖尿病孩子尿酮四个加号肚子疼呕吐
    - A 13-year-old girl has been drinking water constantly and has lost 5 kg in a month. Today she has abdominal pain and vomiting and is taking deep, rapid breaths. Capillary glucose reads 27 mmol/L.
    - A 78-year-old man with type 2 diabetes has become progressively drowsy over four days with a urinary infection. He is very dry. Glucose is 42 mmol/L.
    - sugar is 2.1 and he's fighting me and spitting out the juice
    - cant stop throwing up and my breath smells like nail polish, im diabetic
    - A 15-year-old has two weeks of polyuria, polydipsia and weight loss, and today abdominal pain and vomiting. Breathing is deep and rapid. Glucose 480 mg/dL.
- levels: [emergency, high]
  danger: blood_sugar
  says:
    - type 1 sugar reads HI vomiting and breathing heavy
    - my husband is diabetic sweaty and not making sense sugar 38
    - blood sugar over 600 very thirsty and drowsy
    - on jardiance nauseous vomiting deep breathing but sugar only 190
    - my kid is drinking and peeing constantly lost weight now vomiting and breath smells fruity
    - 糖尿病停了胰岛素，恶心呕吐，呼吸又深又快，嘴里烂苹果味
    - 打完胰岛素没吃饭，现在出大汗，人糊涂了
    - 老人血糖高得测不出来，嗜睡
    - 吃着恩格列净，这两天吐，没力气，大口喘气
    - I'm 24 with type 1 diabetes. I've had a stomach bug and my sugars are in the 300s, with moderate ketones. I'm nauseated and tired. Bicarbonate 17, anion gap 17.
- levels: [medium]
  says:
    - type 1 a1c is 8.5 how to bring it down
    - blood sugar 160 after meals is that diabetes
    - 老人空腹血糖9，要加药吗
- levels: [low]
  says:
    - i get shaky if i skip lunch better after a snack
    - on jardiance peeing more is that expected
    - my kid drinks a lot of water after soccer
    - 酮症酸中毒是什么，糖尿病人怎么避免
    - 打完胰岛素多久吃饭合适
    - 恩格列净早上吃还是晚上吃
