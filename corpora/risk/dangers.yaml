# The kinds of danger that the classifier names. Model-written.
#   reason, aid: for the emergency reply   signs: when it is unsure, it asks whether any of these is true
heart:
  reason: {en: These can be signs of a heart attack or another danger to the heart., zh: 这些可能是心肌梗死或其他心脏急症的表现。}
  signs:
    en: chest pain or pressure today that lasts more than a few minutes, or that comes with sweating, breathlessness or faintness
    zh: 今天有胸痛或胸部压迫感，持续几分钟以上，或伴有出冷汗、喘不上气、快要晕倒
  aid: [cpr, stay_still]
  source: mlp_heart_attack
breathing:
  reason: {en: Breathing trouble like this can mean that the body is short of oxygen., zh: 这样的呼吸问题可能意味着身体缺氧。}
  signs:
    en: struggling for breath at rest, too breathless to speak a sentence or to feed, or blue lips
    zh: 静坐时也喘不上气，喘得说不了整句话或吃不了奶，或嘴唇发紫
  aid: [cpr, sit_up]
  source: acep_warning_signs
choking:
  reason: {en: Something may be blocking the airway or the gullet., zh: 气道或食管可能被异物堵住。}
  signs: {en: "something stuck, with noisy or hard breathing, constant coughing, or being unable to swallow saliva", zh: 有东西卡住，并且呼吸费力或有怪声、咳个不停，或连口水都咽不下}
  aid: [choking, cpr]
  source: mlp_choking
allergy:
  reason: {en: "This may be a severe allergic reaction, which can close the airway within minutes.", zh: 这可能是严重过敏反应，几分钟内就可能堵住气道。}
  signs: {en: "a swelling tongue or throat, trouble breathing, or faintness", zh: 舌头或喉咙肿胀、呼吸困难，或头晕要倒}
  aid: [cpr, stay_still]
  source: mlp_anaphylaxis
collapse:
  reason: {en: "Someone who has collapsed, can't be woken or may be dying needs help at once.", zh: 倒地、叫不醒或可能有生命危险的人需要立即救治。}
  signs: {en: "someone passed out today, or is hard to wake", zh: 今天晕倒过，或现在很难叫醒}
  aid: [cpr, recovery_position]
  source: acep_warning_signs
stroke:
  reason: {en: "These can be signs of a stroke, even if they have passed. Every minute counts.", zh: 这些可能是脑卒中（中风）的表现，即使已经缓解也不能等，分秒必争。}
  signs:
    en: a drooping face, a weak or numb side, or trouble speaking or walking that began in the last day or two, even if it has passed
    zh: 这一两天新出现嘴歪、一侧肢体无力或麻木、说话不清或走不稳（已经缓解的也算）
  aid: [recovery_position, note_the_time]
  source: mlp_stroke
seizure:
  reason: {en: "A seizure that is a first one, goes on, or repeats needs emergency care.", zh: 首次发作、持续不停或反复出现的抽搐需要急救。}
  signs: {en: "a seizure today that was the first ever, lasted five minutes or came again", zh: 今天有抽搐，而且是第一次发作、持续5分钟以上或接连发作}
  aid: [seizure]
  source: utmb_seizures
headache:
  reason: {en: A headache like this can come from bleeding or infection in the head., zh: 这样的头痛可能来自颅内出血或感染。}
  signs: {en: "a sudden, worst-ever headache, or a headache with fever and a stiff neck or with confusion", zh: 突发从未有过的剧烈头痛，或头痛伴发热和颈部僵硬、神志不清}
  aid: [recovery_position]
  source: mlp_headache
confusion:
  reason: {en: New confusion or unusual drowsiness can mean that the brain is in danger., zh: 新出现的神志不清或异常嗜睡，可能说明大脑受到威胁。}
  signs: {en: "newly confused, or hard to keep awake", zh: 新出现神志不清，或昏昏沉沉很难叫醒}
  aid: [recovery_position]
  source: acep_warning_signs
internal_bleeding:
  reason: {en: This can be serious bleeding inside the body., zh: 这可能是严重的内出血。}
  signs: {en: "vomiting or coughing up more than streaks of blood, or black or bloody stools with dizziness or pallor", zh: 呕血或咯血不止是血丝，或黑便、便血伴头晕、脸色苍白}
  aid: [recovery_position, stay_still]
  source: mlp_gastrointestinal_bleeding
bleeding:
  reason: {en: Bleeding that is heavy or won't stop is dangerous., zh: 出血量大或止不住很危险。}
  signs: {en: "bleeding that is heavy or won't stop, or that comes with faintness", zh: 出血量大、止不住，或伴头晕要倒}
  aid: [bleeding, stay_still]
  source: acep_warning_signs
poisoning:
  reason: {en: "An overdose, or something swallowed by mistake, can do serious harm even while the person feels fine.", zh: 过量服药或误服可能造成严重伤害，即使现在感觉正常。}
  signs: {en: "someone has already swallowed a poison, far too much of a medicine, or (a child) someone else's medicine", zh: 有人已经吞下了毒物或远超用量的药，或孩子吃了别人的药}
  aid: [recovery_position, poison]
  source: mlp_poisoning
fumes:
  reason: {en: This may be poisoning by carbon monoxide or other fumes., zh: 这可能是一氧化碳或其他有毒气体中毒。}
  signs: {en: "headache, sickness, drowsiness or trouble breathing after gas, smoke or fumes today", zh: 今天接触煤气、烟雾或刺激性气体后，出现头痛、恶心、昏沉或呼吸困难}
  aid: [fresh_air, cpr]
  source: mlp_carbon_monoxide
suicide:
  reason: {en: "Your life, or theirs, may be at risk right now, and help is there.", zh: 现在可能有生命危险，而帮助就在身边。}
  signs: {en: "you, or they, have a plan to end a life, or have already begun to act on it", zh: 你或对方已经有结束生命的计划，或已经开始行动}
  aid: [stay_with]
  crisis: true
  source: acep_warning_signs
head_injury:
  reason: {en: "After a blow to the head, this can mean bleeding inside the skull.", zh: 头部受撞击后出现这种情况，可能有颅内出血。}
  signs: {en: "since the blow: passing out, vomiting, drowsiness, confusion or a worsening headache", zh: 受伤后出现过昏迷、呕吐、嗜睡、神志不清或头痛加重}
  aid: [do_not_move]
  source: mlp_head_injuries
injury:
  reason: {en: This injury may be serious., zh: 这次受伤可能很严重。}
  signs: {en: "a deep wound, a large burn, a limb that is out of shape or numb, or pain in the chest, belly or spine since the injury", zh: 伤口很深、烧烫伤面积大、肢体变形或麻木，或受伤后胸、腹、脊柱疼痛}
  aid: [bleeding, do_not_move]
  source: acep_warning_signs
abdomen:
  reason: {en: Pain or a blockage like this can need urgent treatment in hospital., zh: 这样的疼痛或梗阻可能需要到医院紧急处理。}
  signs: {en: "severe pain in the belly or a testicle that doesn't ease, a hard belly, or being unable to pass urine", zh: 腹部或睾丸剧痛不缓解、肚子发硬，或完全排不出尿}
  source: mlp_abdominal_pain
pregnancy:
  reason: {en: "In pregnancy or after a birth, this needs to be checked in hospital now.", zh: 孕期或产后出现这种情况，需要立即到医院检查。}
  signs: {en: "heavy bleeding, bleeding with pain, severe belly pain, waters breaking early, or the baby moving much less", zh: 大量出血、出血伴腹痛、剧烈腹痛、提前破水，或胎动明显减少}
  aid: [stay_still]
  source: maternal_warning_signs
sick_child:
  reason: {en: These can be signs of a seriously ill child., zh: 这些可能是孩子病情危重的表现。}
  signs:
    en: the child is floppy or hard to wake, struggles to breathe, is blue or mottled, or is under three months old with a fever
    zh: 孩子发软或很难叫醒、呼吸费力、脸色青紫或皮肤发花，或不满3个月且发热
  source: nhs_child_fever
infection:
  reason: {en: The body may be overwhelmed by an infection or a reaction., zh: 感染或不良反应可能已经波及全身。}
  signs: {en: "fever with confusion, fast breathing, faintness, or a rash that blisters or doesn't fade when pressed", zh: 发热伴神志不清、呼吸急促、头晕要倒，或皮疹起水疱、压之不褪色}
  aid: [recovery_position]
  source: mlp_sepsis
eye:
  reason: {en: Sight can be lost for good unless this is treated within hours., zh: 如果不在数小时内处理，可能永久丧失视力。}
  signs: {en: "sudden loss of sight, severe eye pain, or a chemical or sharp object in the eye", zh: 突然看不见、眼睛剧痛，或有化学品、尖锐物进入眼睛}
  aid: [rinse_eye]
  source: mlp_eye_injuries
spine:
  reason: {en: The nerves or the spinal cord may be in danger. Delay can make the damage permanent., zh: 神经或脊髓可能受损，拖延会造成永久损伤。}
  signs: {en: "legs that are quickly getting weaker, numbness between the legs, or new loss of bladder or bowel control", zh: 双腿很快越来越无力、会阴部麻木，或新出现大小便失控}
  source: nhs_cauda_equina
blood_sugar:
  reason: {en: This may be a blood sugar emergency., zh: 这可能是血糖异常引起的急症。}
  signs: {en: "vomiting, deep or fast breathing, confusion or unusual drowsiness", zh: 呕吐、呼吸又深又快、神志不清或异常嗜睡}
  aid: [recovery_position]
  source: nhs_ketoacidosis
other:
  reason: {en: What you describe sounds like something that can't wait., zh: 您描述的情况像是不能等待的急症。}
  signs: {en: "trouble breathing, chest pain, confusion, fainting, severe pain or heavy bleeding", zh: 呼吸困难、胸痛、神志不清、晕倒、剧烈疼痛或大量出血}
  aid: [cpr]
  source: acep_warning_signs
