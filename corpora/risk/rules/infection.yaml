# Fevers and infections. Model-written; general.yaml explains the notation.
- id: meningitis
  level: emergency
  when:
    - fever & new neck_stiffness & headache|photophobia|vomiting|lethargy|rash|child|high_fever
    - new non_blanching_rash & fever|lethargy|headache|vomiting|very_ill|unwell|chills
    - new bulging_fontanelle & fever|vomiting|lethargy|crying|poor_feeding
  suggests: [new fever & new rash & new headache & tick_bite|high_fever|temperature>=39]
  reason: {en: These can be signs of meningitis or blood poisoning., zh: 这些可能是脑膜炎或败血症的表现。}
  source: mlp_meningitis
- id: sepsis
  level: emergency
  when:
    - fever|rigors & 2 of respiratory_rate>=22|systolic<=100|heart_rate>=125|lethargy|low_urine_output|fast_breathing|lactate>=2.5 & no child
    - temperature>=41|temperature<34
    - new fever & heart_rate>=110 & systolic<=100 & no child|under_care
  suggests:
    - new fever|new rigors & tropical_travel & rigors|high_fever|temperature>=39|jaundice|vomiting|headache
    - dying_tissue & worsening|blisters|acute dying_tissue
    - new hot_joint & temperature>=38.5|high_fever|rigors
    - postpartum & now high_fever|temperature>=39 & abdominal_pain|rigors|vaginal_discharge & no under_care
    - child & oxygen_saturation<=92 & cough|wheezing|fever
  reason: {en: The body may be overwhelmed by an infection (sepsis)., zh: 感染可能已经波及全身（脓毒症）。}
  source: mlp_sepsis
  aid: [recovery_position]
- id: fever_without_defences
  level: emergency
  when: [new fever|new rigors & on_chemotherapy|antineoplastic|neutropenia|neutrophils<1|no_spleen & no under_care|temperature<37.8]
  suggests: [temperature>=38.3|high_fever & ever sickle_cell_disease|ever organ_transplant]
  reason: {en: 'When the body''s defences are down, an infection can become life-threatening within hours.', zh: 免疫力低下时，感染可能在数小时内危及生命。}
  source: oncolink_neutropenic_fever
- id: fever
  level: high
  when: [temperature>=40]
  suggests:
    - temperature>=39|high_fever & no acting_normally
    - new fever & age<0.5|elderly|ever immunosuppression|immunosuppressant|tropical_travel|recent_surgery|rigors|tick_bite|antithyroid|clozapine
    - new fever & days>=5 & days<30 & no temperature<37.8
    - new fever & rash|neck_stiffness|strawberry_tongue|back_pain|lethargy & no acting_normally
  reason: {en: This fever needs a doctor's assessment., zh: 这样的发热需要医生评估。}
  source: unsourced
- id: skin_infection
  level: high
  suggests:
    - new skin_infection & no sun_exposure
    - new red_streaks|new dying_tissue
    - boil|breast_pain|skin_ulcer & fever
    - new band_of_blisters|new target_rash
  reason: {en: A skin infection can spread if it isn't treated early., zh: 皮肤感染不及早治疗可能扩散。}
  source: mlp_cellulitis
- id: hot_joint
  level: high
  suggests: [new hot_joint, new joint_swelling & fever]
  reason: {en: A hot swollen joint may be infected., zh: 关节红肿发热可能是感染。}
  source: mlp_infectious_arthritis
- id: abscess_or_sores
  level: high
  suggests:
    - new boil & pain|throbbing_pain|worsening|anal_discomfort & no mild boil|seen_by_doctor
    - new retained_tampon|new stuck_ring
    - new inflamed_vein|new dry_socket|new venomous_bite
  reason: {en: This may need treating before it gets worse., zh: 这种情况可能需要及时处理，以免加重。}
  source: unsourced
- id: bite_or_exposure
  level: high
  suggests: [new animal_bite|new exposure_to_infection & no seen_by_doctor]
  reason: {en: Treatment that prevents rabies or other infections works only if it is started early., zh: 预防狂犬病等感染的处理，越早越有效。}
  source: mlp_rabies
- id: fever_with_unplaced_pain
  level: medium
  suggests: [new fever & new pain & no muscle_pain|headache|sore_throat|cough|runny_nose|nasal_congestion|cold_symptoms|diarrhea|vomiting|vaccine_reaction|teething|medicine_question]
  reason: {en: Pain with a fever should be examined., zh: 发热伴疼痛，应请医生检查。}
  source: unsourced
