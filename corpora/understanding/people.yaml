# The people whom a message may be about. `says` and `unless` use the notation of words.yaml.
# `kind_of` names a vaguer word for the same person. `name` is what a reply calls them, `title` what
# heads their record, and `mine` what the writer would say.
self:
  name: {en: you, zh: 您本人}
  title: {en: Writer, zh: 本人}
  mine: {en: Me, zh: 我本人}
other:
  name: {en: the patient, zh: 患者}
  title: {en: Patient, zh: 患者}
  mine: {en: The other person, zh: 另一个人}
mother:
  name: {en: your mother, zh: 您的母亲}
  title: {en: Mother, zh: 母亲}
  mine: {en: My mother, zh: 我母亲}
  sex: female
  age_group: adult
  says: ["(my|our) (elderly |old |dear |loving |)(mom|mum|mother|mommy|mummy|mam)|mom|mum|mam|mother (is|has|was|takes)", (我|俺)(的|家|)(妈|娘)|妈妈|老妈|母亲|家母]
  unless: [(是|做|当|准|孕|宝|糖|新手|哺乳|的|他|她|孩子|宝宝)妈妈|妈妈(们|咪|爱), (a|new|single|time|breastfeeding|nursing) (mom|mum)|mother in law]
father:
  name: {en: your father, zh: 您的父亲}
  title: {en: Father, zh: 父亲}
  mine: {en: My father, zh: 我父亲}
  sex: male
  age_group: adult
  says: ["(my|our) (elderly |old |dear |loving |)(dad|father|daddy)|dad|father (is|has|was|takes)", (我|俺)(的|家|)(爸|爹)|爸爸|老爸|父亲|家父]
  unless: [(准|他|她|孩子|宝宝)爸爸, father in law]
child:
  name: {en: your child, zh: 孩子}
  title: {en: Child, zh: 孩子}
  mine: {en: My child, zh: 我的孩子}
  says:
    - (my|our|the) (little |young |older |younger |other |newborn |)(child|kid|kiddo|baby|toddler|infant|newborn|little one|teen|teenager)|toddler
    - (我|俺|)(的|家|)(孩子|小孩|宝宝|宝贝|娃|小宝|大宝|二宝|小朋友)|男宝|女宝|患儿|婴儿|新生儿|男婴|女婴|我(家|)宝
  unless:
    - (怀|怀了|怀着|怀上|要|想要|生|生了|生过|生完|打掉|流掉|肚子里的|肚子里|腹中|带|抱|喂|影响|影响到|对)(个|一个|这个|我的|)(宝宝|孩子|小孩|娃)|娃哈哈|婴儿(车|床|油|奶粉)
    - (for|harm|hurt|affect|nursing|breastfeeding|feeding|having|had|lost|expecting|feel) (my|our|the) baby|baby aspirin
son:
  name: {en: your son, zh: 您的儿子}
  title: {en: Son, zh: 儿子}
  mine: {en: My son, zh: 我儿子}
  sex: male
  kind_of: child
  says: ["(my|our) (little |young |older |younger |other |baby |teenage |)(son|boy)|son", (我|俺|)(的|家|)(大|小|)儿子]
  unless: [son in law|(nursing|breastfeeding) (my|our) son]
daughter:
  name: {en: your daughter, zh: 您的女儿}
  title: {en: Daughter, zh: 女儿}
  mine: {en: My daughter, zh: 我女儿}
  sex: female
  kind_of: child
  says: ["(my|our) (little |young |older |younger |other |baby |teenage |)(daughter|girl)|daughter", (我|俺|)(的|家|)(大|小|)(女儿|闺女)]
  unless: [daughter in law|my girl friend|(nursing|breastfeeding) (my|our) daughter]
grandchild:
  name: {en: your grandchild, zh: 您的孙辈}
  title: {en: Grandchild, zh: 孙辈}
  mine: {en: My grandchild, zh: 我的孙辈}
  kind_of: child
  says: [(my|our) grand(son|daughter|child| son| daughter), (我|)(的|家|)(小|)(孙子|孙女|外孙)]
  unless: [(看|带|抱)(孙子|孙女|外孙)]
partner:
  name: {en: your partner, zh: 您的伴侣}
  title: {en: Partner, zh: 伴侣}
  mine: {en: My partner, zh: 我的伴侣}
  age_group: adult
  says: [my (partner|spouse|fiance|fiancee|boyfriend|girlfriend|boy friend|girl friend|bf|gf), (我|)(的|)(爱人|老伴|男朋友|女朋友|男友|女友)|我对象]
wife:
  name: {en: your wife, zh: 您的妻子}
  title: {en: Wife, zh: 妻子}
  mine: {en: My wife, zh: 我妻子}
  sex: female
  age_group: adult
  kind_of: partner
  says: [my wife|wife, (我|)(的|家|)(老婆|媳妇|妻子)|我太太]
husband:
  name: {en: your husband, zh: 您的丈夫}
  title: {en: Husband, zh: 丈夫}
  mine: {en: My husband, zh: 我丈夫}
  sex: male
  age_group: adult
  kind_of: partner
  says: [my (husband|hubby)|husband|hubby, (我|)(的|家|)(老公|丈夫)|我(家|)先生]
sister:
  name: {en: your sister, zh: 您的姐妹}
  title: {en: Sister, zh: 姐妹}
  mine: {en: My sister, zh: 我的姐妹}
  sex: female
  says: [my (little |big |older |younger |elder |)(sister|sis), 我(的|)(姐|妹)|姐姐|妹妹]
  unless: [sister in law|姐夫|妹夫]
brother:
  name: {en: your brother, zh: 您的兄弟}
  title: {en: Brother, zh: 兄弟}
  mine: {en: My brother, zh: 我的兄弟}
  sex: male
  says: [my (little |big |older |younger |elder |)(brother|bro), 我(的|)(哥|弟)|哥哥|弟弟]
  unless: [brother in law|小弟弟]
grandmother:
  name: {en: your grandmother, zh: 您的祖母}
  title: {en: Grandmother, zh: 祖母}
  mine: {en: My grandmother, zh: 我祖母}
  sex: female
  age_group: elderly
  says: [(my |)(grandma|grandmother|grand mother|granny|gran|nan|nana), (我|)(的|家|)(奶奶|外婆|姥姥|祖母)|我(姥|奶)]
  unless: [(喝|吃)奶奶|奶奶(粉|量)|我奶(水|粉|量|少|不|多)|我姥爷]
grandfather:
  name: {en: your grandfather, zh: 您的祖父}
  title: {en: Grandfather, zh: 祖父}
  mine: {en: My grandfather, zh: 我祖父}
  sex: male
  age_group: elderly
  says: [(my |)(grandpa|grandfather|grand father|granddad|grandad), (我|)(的|家|)(爷爷|外公|姥爷|祖父)]
relative:
  name: {en: your relative, zh: 您的家人}
  title: {en: Relative, zh: 家人}
  mine: {en: My relative, zh: 我的家人}
  says:
    - my (aunt|auntie|uncle|cousin|niece|nephew|relative|(mother|father|sister|brother|son|daughter) in law)
    - (我|)(的|家|)(婆婆|公公|岳母|岳父|丈母娘|舅舅|舅妈|叔叔|姑姑|阿姨|嫂子|姐夫|侄子|侄女|外甥|表姐|表妹|表哥|表弟|亲戚)|我(舅|叔|姑|姨)|家(里|中)(的|)老人|我家老人|家人|老人
friend:
  name: {en: your friend, zh: 您的朋友}
  title: {en: Friend, zh: 朋友}
  mine: {en: My friend, zh: 我的朋友}
  says: [(my|a) (best |close |dear |)(friend|mate|buddy|roommate|flatmate|neighbor|neighbour|colleague|coworker), (我|)(的|一个|有个|)(朋友|同事|室友|同学|邻居|闺蜜)]
  unless: [(男|女|小)朋友]
