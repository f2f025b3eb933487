# Eyes, ears and throat. Model-written; general.yaml explains the notation.
- id: sight_threatened
  level: emergency
  suggests:
    - now vision_loss & no under_care|ever cataract|seen_by_doctor
    - halos & red_eye|headache|vomiting & new halos
  reason: {en: Sight can be lost for good unless this is treated within hours., zh: 如果不在数小时内处理，可能永久丧失视力。}
  source: mlp_retinal_detachment
- id: eye_emergency
  level: emergency
  when: [new chemical_in_eye]
  reason: {en: A chemical in the eye can destroy sight within minutes., zh: 化学品入眼，几分钟内就可能损伤视力。}
  source: mlp_eye_injuries
  aid: [rinse_eye]
- id: pierced_eye
  level: emergency
  suggests: [new pierced_eye & no under_care]
  reason: {en: The eyeball may be pierced., zh: 眼球可能已被刺破。}
  source: mlp_eye_injuries
- id: eye_symptoms
  level: high
  suggests:
    - new eye_pain & red_eye|blurred_vision|photophobia|contact_lenses|severe eye_pain & no mild eye_pain
    - red_eye & photophobia|blurred_vision|contact_lenses
    - new floaters & light_flashes|sudden floaters|acute floaters
    - sudden blurred_vision|new eye_injury|new vision_loss|bulging_eye
  reason: {en: These eye symptoms can threaten sight., zh: 这些眼部症状可能影响视力。}
  source: unsourced
- id: ear_and_throat
  level: high
  suggests:
    - sudden hearing_loss|acute hearing_loss & no blocked_ear
    - ear_pain & fever|ear_discharge|severe ear_pain|child
    - swelling_behind_ear|new object_in_ear_or_nose|new throat_foreign_body|new throat_swelling|new muffled_voice
    - tonsil_exudate
    - toothache|gum_swelling & face_swelling|fever|boil
  reason: {en: This may need treatment that shouldn't wait., zh: 这可能需要及时治疗，不宜拖延。}
  source: unsourced
