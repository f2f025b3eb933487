# The abdomen, the urinary tract and the genitals. Model-written; general.yaml explains the notation.
- id: acute_abdomen
  level: emergency
  suggests:
    - new abdominal_pain|new flank_pain & incapacitating_pain & no period_pain|diarrhea|resolved|under_care
    - ever inflammatory_bowel_disease & new abdominal_pain & new fever & palpitations|bloating|heart_rate>=110 & no under_care
    - new rigid_abdomen & abdominal_pain|pain|fever|vomiting & no pregnant
    - new abdominal_pain & sudden abdominal_pain & severe abdominal_pain|severity>=8 & no period_pain|resolved
    - new abdominal_pain & severe abdominal_pain|severity>=8 & vomiting|fever|cold_sweat|pallor|fainting|jaundice|elderly|ever atrial_fibrillation & no period_pain|diarrhea|resolved|under_care
    - new right_lower_abdominal_pain & fever|vomiting|nausea & 2 of fever|vomiting|nausea|loss_of_appetite|worsening|severe abdominal_pain
    - appendicitis & pregnant
    - new flank_pain & severe flank_pain|severity>=8|rigors & vomiting|fever|rigors
    - new urinary_retention & abdominal_pain|severe pain|bloating & no under_care
    - new right_upper_abdominal_pain & now fever & vomiting|nausea|white_cells>=12|rigors & no under_care
    - new abdominal_pain & systolic<100 & heart_rate>=110 & no child
    - acute urinary_retention & elderly & no under_care|resolved
  reason: {en: Belly pain like this can need urgent surgery., zh: 这样的腹痛可能需要紧急手术。}
  source: mlp_abdominal_pain
- id: blocked_bowel
  level: emergency
  suggests:
    - new no_gas_or_stool & vomiting|severe abdominal_pain
    - new stuck_hernia & pain|abdominal_pain|vomiting|crying
    - child & new jelly_stool|new bilious_vomiting & infant|abdominal_pain|crying|age<3
  reason: {en: The bowel may be blocked or trapped., zh: 肠道可能梗阻或被卡住。}
  source: mlp_intestinal_obstruction
- id: testicular_torsion
  level: emergency
  when: [new testicular_pain & sudden testicular_pain|severe testicular_pain|nausea|vomiting|severity>=7]
  suggests: [new priapism]
  reason: {en: The blood supply may be cut off. It must be restored within hours., zh: 局部血供可能已被阻断，必须在数小时内处理。}
  source: urmc_testicular_torsion
- id: abdominal_pain
  level: high
  suggests:
    - acute right_lower_abdominal_pain
    - new right_lower_abdominal_pain & no mild abdominal_pain
    - new right_upper_abdominal_pain & fever|vomiting|acute abdominal_pain
    - new abdominal_pain & fever|worsening|blood_in_stool|elderly & no diarrhea|period_pain|cough|sore_throat
    - new no_gas_or_stool|new stuck_hernia|new bilious_vomiting
  reason: {en: Belly pain like this needs to be examined., zh: 这样的腹部症状需要医生检查。}
  source: mlp_abdominal_pain
- id: digestive_bleeding
  level: high
  suggests:
    - new black_stool & no iron_supplement|harmless_colouring
    - vomiting_blood|new bloody_diarrhea|heavy_rectal_bleeding|jelly_stool
    - new blood_in_stool & child & no constipation|mild blood_in_stool
  reason: {en: This can be bleeding in the stomach or bowel., zh: 这可能是消化道出血。}
  source: mlp_gastrointestinal_bleeding
- id: fluid_loss
  level: high
  suggests:
    - new persistent_vomiting|new not_drinking|new dehydration
    - vomiting|diarrhea|fever & low_urine_output|near_fainting|lethargy
    - new diarrhea & high_fever|temperature>=39|severe diarrhea
    - new frequent_diarrhea & no acting_normally
    - new diarrhea|new vomiting & days>=3 & days<14 & new dizziness|dark_urine
  reason: {en: There is a risk of dehydration., zh: 有脱水的风险。}
  source: mlp_nausea_and_vomiting
- id: jaundice
  level: high
  suggests: [new jaundice & no infant|age<0.25]
  reason: {en: Yellow skin or eyes can mean a liver or bile problem., zh: 皮肤或眼睛发黄可能是肝胆疾病。}
  source: mlp_jaundice
- id: urinary
  level: high
  suggests:
    - painful_urination|frequent_urination|urinary_urgency|urinary_tract_infection|blood_in_urine & fever|chills|flank_pain|vomiting|pregnant & painful_urination|urinary_tract_infection|blood_in_urine|fever
    - new painful_urination & frequent_urination|urinary_urgency|blood_in_urine
    - new urinary_retention|acute blood_in_urine|new testicular_pain & no mild testicular_pain|harmless_colouring
    - acute testicular_swelling|testicular_swelling & fever|severe testicular_swelling
    - recent_surgery & new bleeding & abdominal_pain
  reason: {en: This may be an infection or a blockage that needs treatment soon., zh: 这可能是需要尽快处理的感染或梗阻。}
  source: mlp_urinary_tract_infections
