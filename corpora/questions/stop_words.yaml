# Words that say nothing about what is asked. Model-written.
en: >-
  a about actually after again ago all allowed almost already alright also always am an and annoying another
  any anybody anyone anything are aren around as ask at awful be because been before being best bit both bottle box
  but by came can cannot certain chemist come could couldn currently d dad day did didn do doc doctor does doesn
  doing don done down drug during each either else even ever every everything exactly expect far father feel find fine
  for friend from gave general generally get getting give given go going gone good got gp grandma grandpa had happen has
  hasn have haven having he hello help her here hers hey hi him his how however husband i idea if im in info
  information into is isn it its ive just keep kind know label last leaflet let like likely little ll long look lot m make many may maybe me
  mean med medication medicine might mine mom more most mother much mum must my myself name need never new no nor
  normal normally not now of off often oh ok okay old on once one only or other our out over own patient people per person
  pharmacist pharmacy pill please possible prescribe prescribed prescription pretty probably problem product put question quite re read really recently
  recommend recommended regular right s safe safely said same say see seem she should shouldn since so some someone something sometimes son daughter soon sort
  start started still such suppose supposed sure t take taken taking tell than thank that the their them then there these they thing
  think this those though through time to today told too took true try two typical typically u up us use used using usual usually ve very want was wasn way
  we week well were what whats when where whether which while who whom whose why wife will with without won wonder work
  would year yes yesterday yet you your mg heard worth whole bad better option tend stay leave between got okay keep mess
  felt mention send back behind coincidence connected link jab oops oh ugh uh um wow argh related carry known issue until till under fully standing actual anyway anymore away bother cope
  decent entire fancy few folks guess guy happy hard heard honestly kindly lots nearly nothing plenty rather real seriously
  simply somewhat straight stuff totally truly uncle aunt grandad granny gran brother sister nurse partner neighbour neighbor mgs milligram cc along away size form body person necessary annoy horrible terrible week month ago lately read online show
  matter trick job deal lot stuff truth myth rumour rumor swear reckon curious confused worried concern sorry basically literally apparently honest
  everyone everybody nobody mate buddy coworker boss cousin niece nephew boyfriend girlfriend hubby grandmother grandfather nan
  wait notice bring knock pop grab hang figure decide choose pick buy bought stick deserve mind care bet hope wish plan
  useless pointless silly weird odd strange funny nasty crazy huge tiny super extremely slightly barely hardly somehow everyday ordinary
  tonight tomorrow meanwhile afterwards beforehand instead else whatever whenever wherever somewhere anywhere thanks ahead along despite unless whilst
  meant chance trouble point sense fact case ones bunch couple sticker packet bag cupboard shelf internet google article video
zh: >-
  的 了 吗 呢 啊 吧 呀 么 嘛 哦 啦 着 过 得 地 是 有 在 和 与 及 或 就 都 也 还 又 再 才 很 太 挺 最 更 不 没 没有 要 会 能 可 该 想 给 把 被 让 对 从 到 跟 比 为 以 于
  我 你 您 他 她 它 我们 你们 他们 自己 本人 我家 家里 我妈 我爸 妈妈 爸爸 爸妈 父亲 母亲 老公 老婆 老伴 爷爷 奶奶 姥姥 姥爷 外婆 外公 儿子 女儿 朋友 邻居 同事 家人 有人 别人 人家
  这 那 这个 那个 这种 那种 这些 那些 这样 那样 这么 那么 这里 这是 什么 啥 哪 哪个 哪些 哪种 哪里 哪儿 哪几种 哪几个 怎么 怎样 怎么样 怎么办 如何 咋 为什么 多少 多久 多长 多长时间 多大 几 几个 几天 几次 几种
  可以 能够 能不能 可不可以 是不是 会不会 要不要 有没有 是否 能否 有无 需要 应该 应当 必须 可能 行不行 不行 不能 不要 不会 不是 还是 还有 还要 还能 就是 只是 但是 可是 不过 而且 并且 或者 因为 所以 如果 要是 的话 然后 另外 以及
  请问 请 问 问问 想问 咨询 谢谢 你好 您好 麻烦 帮忙 帮我 告诉 知道 不知道 听说 据说 看到 觉得 感觉 担心 害怕 发现 打算 准备 希望 到底 究竟 大概 大约 一般 通常 平时 真的 确实 其实 已经 一直 总是 老是 经常 有点 有些 一些 一点 一下 比较 特别 非常 稍微
  现在 目前 最近 今天 昨天 明天 今年 去年 以前 之前 以后 之后 时候 时间 期间 之间 刚 刚刚 刚才 正在 开始 后来 这次 上次 一次 一回 一天 每天 每日 每次 一个 一种 两个 左右 上面 里面 里 上 下 中 内 前 后 时
  医生 大夫 药师 医院 药店 说明书 患者 病人 人 人群 情况 问题 事 事情 东西 方面 办法 方法 关系 合适 适合 合理 正常 没事 建议 推荐 具体 分别 相关 有关 关于 对于 根据 按照 进行 属于 出现 注意
  药 药物 药品 这药 吃药 用药 吃 喝 用 服 服用 使用 开 开了 买 说 看 做 来 去 好 多 少 大 小 个 种 些 点 次 天 岁 年 算 叫 应 需 出来 起来 下来 下去 才能 不了 得了 好像 怎么回事 回事 厉害 普通 版 指南 共识 想得到 帮助 描述 病情
  盐酸 硫酸 治疗 作用 效果 此药 合并 一岁 怎么会 求助 专家 请教 什么样 想想 造成 情形
  一样 不一样 半 塞 看得出 看出
  者 像是 一起 隔 用于 里头 完 一档 平常 当时 后面 好多 有时 有时候 偶尔 突然 本身 任何 感谢 回答 来着 说法 要紧 一顿 一遍 哪天 多会 管用 够 达到 致 越来越 身上 身体 一 两 二 三 很多 不好 容易 完全 坚持 常规 方案 别的 其他 以上 以下 中间 下周 上周 半年 天天 一下子 应为 靠 一片 每片 片 挺好 加起来 大半年 好几年 几年
