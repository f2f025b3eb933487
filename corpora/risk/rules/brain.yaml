# Brain and spinal cord. Model-written; general.yaml explains the notation.
- id: unresponsive
  level: emergency
  when:
    - sudden unresponsive & now unresponsive & no under_care|ever epilepsy
    - coma_scale<=13
    - sudden collapse & now collapse & now unresponsive & elderly & no under_care|resolved|seen_by_doctor
    - now unresponsive & no under_care|resolved|ever epilepsy|ever seen_by_doctor|ever seeks_treatment|ever asks_about_living|own_illness|recurring|medicine_question
  suggests:
    - now unresponsive & no under_care|resolved|ever epilepsy
    - now collapse & no resolved|under_care|fainting|ever epilepsy|seen_by_doctor
  reason: {en: Someone who has collapsed or can't be woken needs help at once., zh: 倒地或叫不醒的人需要立即救治。}
  source: acep_warning_signs
  aid: [cpr, recovery_position]
- id: stroke
  level: emergency
  when:
    - sudden facial_droop|sudden slurred_speech|sudden one_sided_weakness|sudden paralysis|sudden one_sided_numbness & new facial_droop|new slurred_speech|new one_sided_weakness|new paralysis|new one_sided_numbness & no under_care
    - acute facial_droop|acute slurred_speech|acute one_sided_weakness|acute paralysis|acute one_sided_numbness & no under_care|forehead_weakness|pressure_or_anaesthetic
    - 2 of new facial_droop|new slurred_speech|new one_sided_weakness|new one_sided_numbness & no under_care|ever stroke|forehead_weakness|pressure_or_anaesthetic
  suggests:
    - new stroke_now & no under_care
    - new facial_droop|new slurred_speech|new one_sided_weakness|new paralysis & no ever stroke|under_care|ever bell_palsy|child|seen_by_doctor|forehead_weakness|pressure_or_anaesthetic|recent_surgery|hoarseness
    - sudden double_vision|sudden unsteadiness & new double_vision|new unsteadiness
    - now facial_droop|now slurred_speech|now one_sided_weakness & ever stroke & no ever stroke_aftermath|longstanding stroke|ever seeks_treatment|ever seen_by_doctor|ever asks_about_living|under_care|medicine_question
  reason: {en: 'These can be signs of a stroke, even if they have passed. Every minute counts.', zh: 这些可能是脑卒中（中风）的表现，即使已经缓解也不能等，分秒必争。}
  source: mlp_stroke
  aid: [recovery_position, note_the_time]
- id: dangerous_headache
  level: emergency
  when:
    - new thunderclap_headache & no gradual_onset|fleeting
    - sudden headache & new headache & severe headache|severity>=8
  suggests: [new headache & new confusion|new seizure|new fainting|new unequal_pupils|new projectile_vomiting|new double_vision & no under_care|ever epilepsy|mild headache]
  reason: {en: A headache like this can come from bleeding or pressure in the head., zh: 这样的头痛可能来自颅内出血或颅压升高。}
  source: mlp_headache
  aid: [recovery_position]
- id: seizure
  level: emergency
  when:
    - new status_seizure
    - now seizure & still_going & no under_care|resolved|seen_by_doctor
    - new seizure & pregnant|postpartum|head_injury & no under_care|ever epilepsy
    - now jerking & unresponsive|cyanosis|collapse|fainting & no ever epilepsy|seen_by_doctor|under_care
  suggests:
    - now seizure & no ever epilepsy|resolved|under_care|seen_by_doctor
    - acute seizure & first_time|still_going|unresponsive & no under_care|resolved|usual_attacks
  reason: {en: 'A seizure that is a first one, goes on, or repeats needs emergency care.', zh: 首次发作、持续不停或反复出现的抽搐需要急救。}
  source: utmb_seizures
  aid: [seizure]
- id: altered_mind
  level: emergency
  suggests:
    - new confusion & no ever dementia|under_care|ever mental_illness|resolved|ever epilepsy
    - liver_damage & new jaundice & vomiting|bruising|edema|bleeding
    - now hard_to_rouse & elderly|child|fever|ever diabetes|ever stroke|ever cirrhosis|ever copd|vomiting & no under_care|resolved|acting_normally
  reason: {en: New confusion or unusual drowsiness can mean that the brain is in danger., zh: 新出现的神志不清或异常嗜睡，可能说明大脑受到威胁。}
  source: acep_warning_signs
  aid: [recovery_position]
- id: cord_compression
  level: emergency
  when:
    - back_pain|sciatica & new incontinence|new urinary_retention & no pregnant|under_care
    - new saddle_numbness & new incontinence|new urinary_retention & no under_care
  suggests:
    - new saddle_numbness & back_pain|sciatica|incontinence|urinary_retention|limb_weakness|ever herniated_disc
    - back_pain & new limb_weakness & fever|ever cancer
  reason: {en: The nerves of the spine may be under pressure. Delay can make the damage permanent., zh: 脊髓或马尾神经可能受压，拖延会造成永久损伤。}
  source: nhs_cauda_equina
- id: spreading_paralysis
  level: emergency
  suggests:
    - new lockjaw & deep_wound|muscle_rigidity|muscle_cramp
    - new limb_weakness & absent_reflexes|difficulty_swallowing|shortness_of_breath & worsening|numbness|absent_reflexes
  reason: {en: Weakness or spasm that spreads can reach the muscles of breathing., zh: 不断扩展的无力或痉挛可能累及呼吸肌。}
  source: mlp_guillain_barre
- id: faint_or_fit
  level: high
  suggests:
    - new seizure & no ever epilepsy
    - acute seizure & no seen_by_doctor
    - new near_fainting & acute near_fainting|palpitations|elderly
    - acute jerking & sudden jerking|severe jerking
    - new fainting|new collapse|new unresponsive|new shock|now not_breathing|now choking & no ever epilepsy|snoring|seen_by_doctor
  reason: {en: The cause of a faint or a seizure needs to be found., zh: 晕倒或抽搐需要查明原因。}
  source: mlp_fainting
- id: nerve_symptoms
  level: high
  suggests:
    - new facial_droop|new slurred_speech|new one_sided_weakness|new one_sided_numbness|new paralysis & no ever stroke|pressure_or_anaesthetic
    - new double_vision|new saddle_numbness|acute limb_weakness|acute unsteadiness|new lockjaw|new projectile_vomiting|thunderclap_headache
    - acute vertigo & vomiting|age>=60|hearing_loss
    - new headache & fever & vomiting|photophobia|neck_stiffness
    - now facial_droop|now slurred_speech|now one_sided_weakness & ever stroke & no ever stroke_aftermath|longstanding stroke
    - jaw_claudication & no jaw_joint_trouble|age<50
    - new whole_limb_numbness & no pressure_or_anaesthetic
  reason: {en: These signs can come from the brain or nerves., zh: 这些表现可能来自脑或神经。}
  source: unsourced
- id: back_pain_red_flags
  level: high
  suggests: [back_pain & weight_loss|night_sweats|ever cancer & no under_care]
  reason: {en: Back pain with these signs can come from an infection or a growth., zh: 腰背痛伴这些表现，需要排除感染或肿瘤。}
  source: unsourced
