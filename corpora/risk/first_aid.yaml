# Steps for the emergency reply, the most pressing first. None names a drug. Model-written from the sources.
fresh_air:
  source: calpoison_first_aid
  text: {en: "Get everyone out into fresh air. Don't breathe the fumes or go back in.", zh: 所有人立即到室外空气新鲜处，不要吸入毒气，也不要返回。}
choking:
  source: nhs_first_aid_guide
  text:
    en: "If they can cough, let them. If they can't cough, speak or breathe: lean them forward, give 5 sharp blows between the shoulder blades, then 5 inward and upward thrusts above the navel, and repeat. For a baby under one, or in pregnancy, thrust on the breastbone instead."
    zh: 能咳嗽就鼓励咳。如果咳不出、说不出话或无法呼吸：让其身体前倾，在两肩胛骨之间用力拍5次，再在肚脐上方向内向上冲击5次，反复进行。1岁以下婴儿和孕妇改为按压胸骨。
rinse_eye:
  source: calpoison_first_aid
  text: {en: "If a chemical went into the eye, rinse it now with plenty of lukewarm water, for at least 15 minutes.", zh: 如果是化学品进了眼睛，立即用大量清水持续冲洗，至少15分钟。}
seizure:
  source: webmd_seizures
  text: {en: "Move hard objects away and roll them onto their side. Don't hold them down, and put nothing in their mouth.", zh: 移开周围硬物，让其侧卧。不要按住肢体，不要往嘴里塞任何东西。}
bleeding:
  source: nhs_first_aid_practice
  text: {en: "If a wound is bleeding, press on it firmly with a clean cloth and keep pressing.", zh: 如有伤口在出血，用干净的布用力按住，不要松开。}
cpr:
  source: red_cross_cpr
  text:
    en: "If someone doesn't respond and isn't breathing normally, start CPR: push hard and fast in the middle of the chest until help arrives. The dispatcher will guide you."
    zh: 如果人没有反应且没有正常呼吸，立即做心肺复苏：用力、快速按压胸部正中，直到救援到达。调度员会指导你。
cool_down:
  source: cdc_heat_stroke
  text: {en: "Move them somewhere cool and cool them with wet cloths or a cool bath. Give nothing to drink.", zh: 移到阴凉处，用湿毛巾或凉水降温。不要喂水。}
burn:
  source: nhs_first_aid_guide
  text: {en: "Cool the burn under running water for at least 10 minutes. Use no ice or creams, and leave clothing that is stuck.", zh: 用流动的凉水冲洗至少10分钟。不要用冰，不要涂任何东西，粘住的衣物不要撕。}
snake_bite:
  source: webmd_snakebite
  text: {en: "Move away from the snake, keep still, and take off rings. Don't cut, suck, ice or tie off the bite.", zh: 远离蛇，保持不动，取下戒指等饰物。不要切开、吸吮、冰敷或捆扎伤口。}
stay_with:
  source: nimh_action_steps
  text: {en: "Don't stay alone: ask someone to be with you, or stay with them if that is safe. Move away from anything that could be used to cause harm.", zh: 不要独处：请人来陪你；如果是别人，在保证安全的前提下陪着对方。远离可能造成伤害的物品和地方。}
poison:
  source: illinois_poison_first_aid
  text: {en: "Don't make them vomit, and give nothing to eat or drink unless you are told to. Keep the container to show the crew.", zh: 不要催吐，未经指导不要吃喝任何东西。留好包装，交给急救人员。}
do_not_move:
  source: acep_warning_signs
  text: {en: "If the neck or back may be hurt, don't move them.", zh: 如果颈部或脊柱可能受伤，不要搬动。}
recovery_position:
  source: nhs_wales_first_aid
  text: {en: "If they are unconscious but breathing, lay them on their side and watch their breathing.", zh: 如果意识不清但有呼吸，让其侧卧，并一直留意呼吸。}
low_sugar:
  source: mlp_hypoglycemia
  text: {en: "Only if they are fully awake and can swallow, give something sugary.", zh: 只有在完全清醒、能吞咽时，才可以给含糖的食物或饮料。}
note_the_time:
  source: unsourced
  text: {en: "Note when the signs began. Give nothing to eat or drink, and no medicine.", zh: 记下症状开始的时间。不要喂食、喂水或喂药。}
sit_up:
  source: unsourced
  text: {en: "Sit upright and loosen tight clothing.", zh: 坐直，松开紧的衣物。}
stay_still:
  source: unsourced
  text: {en: "Stop all activity and rest in the easiest position; lie down if faint.", zh: 停止一切活动，用最舒服的姿势休息；头晕就躺下。}
