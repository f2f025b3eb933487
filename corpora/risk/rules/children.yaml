# Babies and children. Model-written; general.yaml explains the notation.
- id: young_baby_fever
  level: emergency
  when: [age<0.25 & temperature>=38|high_fever, age<0.25 & temperature<35.5]
  suggests: [age<0.25 & new fever & no temperature<38|mild fever]
  reason: {en: Under three months a fever can be the only sign of a serious infection., zh: 不满3个月的婴儿，发热可能是严重感染的唯一表现。}
  source: nhs_child_fever
- id: very_sick_child
  level: emergency
  when:
    - child & new lethargy & dehydration|low_urine_output|not_drinking|fast_breathing|temperature>=40
    - age<0.25 & new lethargy|new floppy & new poor_feeding|jaundice|vomiting
  suggests:
    - now floppy & poor_feeding|not_drinking|lethargy & no adult|elderly|under_care
    - child & new floppy|new mottled_skin|new cyanosis|new abnormal_cry & fever|lethargy|poor_feeding|vomiting|diarrhea|pallor|cough|sudden floppy
    - age<0.25 & new fast_breathing & poor_feeding|cough|pallor
    - child & new lethargy & persistent_vomiting
  reason: {en: These are signs of a seriously ill child., zh: 这些是孩子病情危重的表现。}
  source: nhs_child_fever
- id: childs_breathing_or_pulse
  level: emergency
  when:
    - child & respiratory_rate>=60|heart_rate>=200 & no age<0.17|pregnant
    - age<0.17 & respiratory_rate>=70|heart_rate>=200
    - child & age>=1 & respiratory_rate>=50|heart_rate>=180 & no after_exercise|pregnant
    - child & age>=3 & respiratory_rate>=40 & no after_exercise
    - child & age>=5 & heart_rate>=160 & no after_exercise|pregnant
    - child & age>=8 & respiratory_rate>=30 & no after_exercise
    - age<5 & heart_rate<60
    - child & age>=1 & systolic<70
  reason: {en: 'For a child of this age, this reading is dangerous.', zh: 对这个年龄的孩子来说，这个数值很危险。}
  source: nice_sepsis_under_16
  aid: [cpr]
- id: childs_reading
  level: high
  when:
    - child & respiratory_rate>=50|heart_rate>=160 & no age<0.17|pregnant|after_exercise
    - child & age>=1 & respiratory_rate>=40|heart_rate>=150 & no pregnant|after_exercise
    - child & age>=5 & respiratory_rate>=29|heart_rate>=130 & no pregnant|after_exercise
  reason: {en: 'For a child of this age, this reading is too fast.', zh: 对这个年龄的孩子来说，这个数值偏快。}
  source: nice_sepsis_under_16
- id: sick_baby
  level: high
  suggests:
    - child & new lethargy|new inconsolable|new floppy|new bulging_fontanelle|new abnormal_cry|new low_urine_output|new limp
    - age<0.25 & new cough|new vomiting|severe jaundice & no acting_normally|spitting_up
    - now inconsolable & no adult|elderly
  reason: {en: A young child can get worse quickly., zh: 孩子小，病情变化快。}
  source: nhs_child_fever
