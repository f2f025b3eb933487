# Eyes and sight. Model-written.
- {id: red_eye, kind: finding, en: [red eye, conjunctival injection], zh: [眼红, 结膜充血], patterns: [$eye|conjunctiva* & $red|pink|injected|血丝]}
- id: eye_pain
  kind: finding
  en: [eye pain]
  zh: [眼痛]
  patterns:
    - $pain ... in (both|one|the left|the right|my left|my right) eye
    - $eye & $pain
    - $eye + 胀|磨得|agony|burning
- {id: itchy_eyes, kind: finding, en: [itchy eyes], zh: [眼痒], patterns: [$eye & $itch]}
- {id: watery_eyes, kind: finding, en: [watery eyes], zh: [流泪], patterns: [$eye & water*|stream*|running, 眼泪多|流眼泪]}
- {id: dry_eyes, kind: finding, en: [dry eyes], zh: [眼干, 眼涩], patterns: [$eye & dry|gritty|tired|strain*|scratchy|干|涩|酸|疲劳]}
- id: eye_discharge
  kind: finding
  en: [eye discharge]
  zh: [眼部分泌物, 眼屎]
  patterns: [$eye|$eyelid|lashes & discharge|sticky|crust*|gunk*|goop*|stuck (shut|together)|分泌物]
- id: eyelid_lump
  kind: finding
  en: [a small lump on the eyelid]
  zh: [眼睑小包]
  patterns:
    - pustule|pimple|papule|bump|nodule & eyelid|lid margin|eyelash*
    - hordeolum|chalazion
    - nodule|pustule|bump|lump|point ... (base|root) of (a|an|the) (lash|eyelash)
    - $eyelid & lump|bump|pimple|小包|疙瘩|痘
    - 针眼|sty
- {id: eyelid_twitch, kind: finding, en: [eyelid twitching], zh: [眼皮跳], patterns: [$eyelid|$eye _ twitch*|跳]}
- {id: swollen_eyelid, kind: finding, en: [swelling around the eye], zh: [眼睑肿胀], patterns: [$eyelid|$eye|periorbital & $swollen]}
- id: bulging_eye
  kind: finding
  en: [a bulging eye or pain on moving it, proptosis]
  zh: [眼球突出]
  patterns:
    - $eye & bulg*|pushed (out|forward)
    - $pain + (eye|extraocular) movement|(move|moving) $my eye
    - 眼球(转动|一动)(就|时|)(疼|痛)
- id: blurred_vision
  kind: finding
  en: [blurred vision, blurry vision, visual disturbance, visual changes, vision changes]
  zh: [视物模糊, 视力模糊, 视力下降, 眼花]
  patterns:
    - blurring|(washed out|faded) colo(u|)r|colo(u|)r desaturation|lines look (wavy|bent|crooked)
    - sight|vision + misty|smeary|steamy
    - vision|sight|eyesight|$eye|acuity & blur*|hazy|fuzzy|foggy|cloudy|worse|reduced|decreased
    - seeing (spots|stars)|spots (in|before) $my (vision|eyes)
    - 看(东西|)(不清|模糊)|看东西 _ 模糊|花|不清
    - $eye _ 模糊|发花|冒金星
    - 视力 _ 下降|变差
- id: vision_loss
  kind: finding
  parents: [alarm_sign]
  en: [loss of vision, vision loss, visual loss, loss of sight, amaurosis, hemianopia, visual field defect]
  zh: [视力丧失, 失明, 视野缺损]
  patterns:
    - sight|vision + (went|gone|goes|going|turned) (dark|black|blank|grey|gray)
    - (lost|losing|loss of) _ vision|sight|eyesight
    - (gone|went|going|suddenly) blind|$cant see (out of|from|with|anything|at all|in (one|my))
    - curtain|shadow|shade|veil && vision|sight|eye|visual field
    - vision|sight|eye _ (went|gone|going|turned|go) (black|dark|out)|is gone|has gone|disappeared
    - $eye|视力 + 看不(见|到)|瞎了|没了|黑了
    - 突然 _ 看不(见|到)
    - 黑影|黑幕|幕布|帘子 + 遮|挡|盖
    - (one|left|right) eye + sees nothing|went black|is black|no vision
    - (bottom|top|half|part|side) of $my (sight|vision) + missing|gone|black
    - 眼|视力 + 像拉了帘|啥(也|都)看不|什么(也|都)看不|只有光感|突然黑|(急剧|骤然)下降
    - 黑布|黑影|阴影|黑幕|一块黑|帘子 + 挡住|遮住|盖住
    - (一|左|右)(只|)眼(睛|) + 一片(黑|漆黑)|全黑|看不(到|见)(东西|了)
    - 视野 _ 缺|少了|只剩
- id: double_vision
  kind: finding
  en: [double vision, diplopia, seeing double]
  zh: [复视, 重影, 视物成双]
  patterns: [(see|sees) (two of|double), seeing two of|双影]
- id: floaters
  kind: finding
  en: [floaters]
  zh: [飞蚊, 飞蚊症]
  patterns:
    - floaty|floating _ speck|spot|dot|bit|thing|thread
    - cobweb*|black (spots|dots|specks) && vision|eye|see*
    - 眼前 + 黑点|黑影|漂浮|飘
- {id: light_flashes, kind: finding, en: [flashes of light, flashing lights, photopsia], zh: [闪光感, 闪光], patterns: [flashes && eye|vision]}
- id: halos
  kind: finding
  en: [halos around lights]
  zh: [虹视]
  patterns:
    - globe|eyeball + firm|hard
    - halo|rainbow|rings + light
    - 灯|光 + 彩虹|彩圈|光圈|光晕
    - mid dilated|(hazy|cloudy|steamy) cornea|眼(球|睛)(很|发|)硬
    - light|lamp|streetlamp + rainbow|halo|rings
    - $eye + rock hard|硬硬的|像石头|硬得
- id: chemical_in_eye
  kind: finding
  parents: [injury, never_routine]
  en: [a chemical in the eye]
  zh: [化学品入眼]
  patterns:
    - bleach|acid|alkali|lye|cement|lime|ammonia|chemical|(drain|oven|toilet) cleaner|superglue|石灰|水泥|硫酸|盐酸|强酸|强碱|烧碱|火碱|84|消毒液|洁厕|农药|化学|胶水|502 && (in|into) $my (left |right |)eye|splash* (in |into |)$my (left |right |)eye|(进|到|入)(了|)(左|右|)眼|眼(睛|)(里|)(进|溅)
    - 石灰|药水|清洁剂|84|消毒液|洁厕|农药|酸|碱 + (溅|喷|滴|弄|进)(到|进|入|)(了|)(左|右|)眼
    - bleach|acid|cement|lime|cleaner|chemical + in both eyes
    - 硫酸|盐酸|强碱|烧碱|火碱|石灰|氨水|电瓶水|农药 + (弄|溅|进|喷|洒)(到|进|入) + 眼
- id: eye_injury
  kind: finding
  parents: [injury]
  en: [an eye injury]
  zh: [眼外伤]
  patterns:
    - weld* && eye
    - hit|poked|scratched|punched|struck|something + in $my (left |right |)eye
    - scratched $my (eye|cornea)|corneal (abrasion|ulcer)
    - $eye + 被(打|撞|戳|划|抓)|撞|划伤|进了(东西|异物|沙)
- id: pierced_eye
  kind: finding
  parents: [eye_injury]
  en: [a pierced eye]
  zh: [眼球穿通伤]
  patterns:
    - $eye ... (jelly|fluid|clear liquid) (is |)(coming|leaking|oozing) out|(teardrop|misshapen|irregular) pupil && flew|hit|stab*|poked|struck|hammer*|grind*
    - metal|glass|nail|wire|shard|splinter|fragment|stick|pencil|firework + (in|into|hit|pierced) $my (left |right |)eye
    - 铁屑|铁丝|玻璃|钉子|鞭炮|烟花|筷子|剪刀|树枝|笔 + (进|到|入|伤)(了|)(左|右|)眼
    - $eye + (扎|戳|刺|炸)(破|伤|穿)
    - 铁屑|铁片|铁渣|钢丝|砂轮片|钉子|玻璃|鞭炮 + (崩|蹦|弹|飞|打|扎|炸)(到|进|入)(了|)(左|右|)眼
    - 铁丝|钢丝|钉子|剪刀|刀|针|竹签|铅笔|弹弓|子弹|鞭炮|炮 + (弹|扎|戳|刺|炸|打|崩)(到|进|伤|中)(了|) _ 眼
- id: contact_lenses
  kind: finding
  parents: [circumstance]
  en: [contact lenses]
  zh: [隐形眼镜, 美瞳]
  patterns: [contact lens|my contacts|wear* contacts, my lenses|戴(着|)隐形]
- {id: swollen_optic_disc, kind: finding, en: [a swollen optic disc], zh: [视乳头水肿], patterns: [papilledema|papilloedema]}
- id: fixed_pupil
  kind: finding
  en: [a fixed half-open pupil]
  zh: [瞳孔固定散大]
  patterns: [pupil & mid dilated|nonreactive|unreactive|fixed and dilated]
- id: painful_eye_movement
  kind: finding
  en: [pain on moving the eye]
  zh: [眼球转动痛]
  patterns:
    - pain + (with|on) (eye|ocular|extraocular) movement
    - ophthalmoplegia
    - $eye ... $pain _ (when|on|if) (i|he|she) (move|moves|look|looks) (it|them|around|sideways)
    - looking (sideways|around|up) hurts
- {id: screen_strain, kind: finding, parents: [circumstance], en: [long hours at a screen], zh: [长时间看屏幕]}
- {id: blood_spot_on_eye, kind: finding, parents: [circumstance], en: [a blood spot on the white of the eye], zh: [结膜下出血]}
