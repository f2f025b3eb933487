# Injuries, heat and cold. Model-written; general.yaml explains the notation.
- id: serious_head_injury
  level: emergency
  when: [new head_injury & new vomiting|new fainting|new lethargy|new drowsiness|new confusion|new seizure|new unequal_pupils|skull_fracture_signs|new unsteadiness|severe headache|new double_vision|new memory_loss|antithrombotic|ever bleeding_disorder & no under_care]
  suggests:
    - new fall|new road_accident & new lethargy|new confusion|new unequal_pupils|new persistent_vomiting & no under_care
    - new fall & skull_fracture_signs
  reason: {en: 'After a blow to the head, this can mean bleeding inside the skull.', zh: 头部受撞击后出现这种情况，可能有颅内出血。}
  source: mlp_head_injuries
  aid: [do_not_move]
- id: major_injury
  level: emergency
  suggests:
    - new major_trauma|new open_fracture|new amputation|new strangulation & no under_care|seen_by_doctor
    - new road_accident & new abdominal_pain|new chest_pain|new shortness_of_breath|new fainting & no seen_by_doctor
    - new deformed_limb & no ever arthritis|under_care|seen_by_doctor|seeks_treatment
    - new tense_limb & injury|fracture|severe pain|severe leg_pain|severe arm_pain|numbness
  reason: {en: This injury may be serious., zh: 这次受伤可能很严重。}
  source: acep_warning_signs
  aid: [bleeding, do_not_move]
- id: major_burn
  level: emergency
  suggests: [new major_burn & no under_care|seen_by_doctor]
  reason: {en: 'A large or deep burn, or one on the face, needs hospital care.', zh: 面积大、较深或位于面部的烧烫伤需要到医院救治。}
  source: mlp_burns
  aid: [burn]
- id: snake_bite
  level: emergency
  suggests: [new snake_bite & no under_care|seen_by_doctor]
  reason: {en: Treat every snake bite as venomous., zh: 任何蛇咬伤都应按毒蛇咬伤对待。}
  source: webmd_snakebite
  aid: [snake_bite]
- id: drowning_or_electricity
  level: emergency
  suggests: [now drowning & no under_care]
  reason: {en: The heart or lungs may be harmed even if the person seems to recover., zh: 即使看起来已经恢复，心肺仍可能受到损伤。}
  source: acep_warning_signs
  aid: [cpr, recovery_position]
- id: heatstroke
  level: emergency
  when: [heat_exposure & new confusion|new fainting|new collapse|new seizure|new lethargy|new unsteadiness|temperature>=39.5|denied sweating & no under_care]
  reason: {en: This may be heatstroke., zh: 这可能是重症中暑（热射病）。}
  source: cdc_heat_stroke
  aid: [cool_down]
- id: hypothermia
  level: emergency
  suggests: [new hypothermia|temperature<35 & lethargy|confusion|drowsiness|slurred_speech]
  reason: {en: The body may be dangerously cold., zh: 体温可能已低到危险的程度。}
  source: mlp_hypothermia
- id: injury
  level: high
  suggests:
    - new fall & new joint_swelling & no mild joint_swelling|sprain|acting_normally|seen_by_doctor
    - new suspected_fracture|new deep_wound|acute road_accident|new knocked_out_tooth|new assault|now electric_shock|new neck_injury|new swallowed_object & no seen_by_doctor|static_electricity
    - new injury & cannot_bear_weight|severe pain|severe joint_pain & no seen_by_doctor
    - new head_injury & headache|dizziness|nausea|elderly|infant & no acting_normally
    - new burn & blisters|child & no mild burn
  reason: {en: This injury should be examined., zh: 这次受伤需要医生检查。}
  source: mlp_fractures
