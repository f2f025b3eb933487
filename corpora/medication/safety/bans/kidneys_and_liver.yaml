# The kidneys and the liver. `clearance_below` is in mL/min. Model-written, with no clinical review.
# `labels` names the US labels that state it, for the class or for a member. An entry with neither `labels` nor `source` is unsourced.
- drugs: [metformin]
  clearance_below: 30
  severity: major
  harm: acidosis
  mechanism: {en: It builds up when the kidneys fail., zh: 肾功能严重减退时药物蓄积。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [metformin]
- drugs: [painkilling_nsaid]
  clearance_below: 30
  severity: major
  harm: kidneys
  mechanism: {en: It cuts the blood flow of kidneys that are already failing., zh: 可进一步减少肾血流。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [ketorolac, naproxen]
- drugs: [potassium_sparing_diuretic]
  clearance_below: 30
  severity: major
  harm: potassium
  mechanism: {en: Failing kidneys can't clear the potassium that it holds back., zh: 肾功能严重减退时排钾能力不足。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [eplerenone]
- drugs: [nitrofurantoin]
  clearance_below: 30
  severity: major
  harm: poisoning
  mechanism: {en: "It builds up in the blood, and too little reaches the urine.", zh: 药物在体内蓄积，尿中却达不到有效浓度。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [nitrofurantoin]
- drugs: [fondaparinux]
  clearance_below: 30
  severity: major
  harm: bleeding
  mechanism: {en: It is cleared by the kidneys., zh: 药物经肾清除。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [fondaparinux]
- drugs: [dabigatran]
  clearance_below: 30
  severity: major
  harm: bleeding
  mechanism: {en: It is cleared by the kidneys., zh: 药物经肾清除。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
- drugs: [rivaroxaban, edoxaban]
  clearance_below: 15
  severity: major
  harm: bleeding
  mechanism: {en: It is partly cleared by the kidneys., zh: 药物部分经肾清除。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
- drugs: [methotrexate]
  clearance_below: 30
  severity: major
  harm: marrow
  mechanism: {en: It is cleared by the kidneys., zh: 药物经肾清除。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
- drugs: [colchicine]
  clearance_below: 30
  severity: major
  harm: poisoning
  mechanism: {en: "It builds up, and damages muscle and marrow.", zh: 药物蓄积，可损伤肌肉和骨髓。}
  action: {en: "Lower the dose or choose another medicine, and watch for toxicity.", zh: 请减量或换药，并密切观察毒性反应。}
  labels: [colchicine]
- drugs: [fibrate]
  clearance_below: 30
  severity: major
  harm: muscle
  mechanism: {en: It builds up when the kidneys fail., zh: 肾功能严重减退时药物蓄积。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [fenofibrate]
- drugs: [glyburide]
  clearance_below: 60
  severity: moderate
  harm: low_sugar
  mechanism: {en: Its active metabolites are cleared by the kidneys., zh: 其活性代谢物经肾清除。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [glyburide]
- drugs: [bisphosphonate, duloxetine]
  clearance_below: 30
  severity: moderate
  harm: poisoning
  mechanism: {en: It builds up when the kidneys fail., zh: 肾功能严重减退时药物蓄积。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [ibandronate, duloxetine]
- drugs: [digoxin, lithium, gabapentin, pregabalin, enoxaparin, aminoglycoside, vancomycin, acyclovir, valacyclovir, allopurinol, meperidine, morphine]
  clearance_below: 30
  severity: moderate
  harm: poisoning
  mechanism: {en: "It, or an active metabolite, is cleared by the kidneys.", zh: 药物或其活性代谢物经肾清除。}
  action: {en: Check that the dose was lowered for the kidneys., zh: 请确认已按肾功能减量。}
- drugs: [statin, leflunomide]
  conditions: [liver_failure]
  severity: major
  harm: liver
  mechanism: {en: "A failing liver can't clear it, and may be harmed by it.", zh: 肝功能严重减退时药物蓄积并可加重肝损伤。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [atorvastatin, simvastatin, leflunomide]
- drugs: [benzodiazepine]
  conditions: [liver_failure]
  severity: major
  harm: breathing
  mechanism: {en: "It builds up, and can bring on hepatic coma.", zh: 药物蓄积，可诱发肝性脑病。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [diazepam]
- drugs: [rivaroxaban]
  conditions: [child_pugh_b, liver_failure]
  severity: major
  harm: bleeding
  mechanism: {en: It builds up while the liver makes too few clotting factors., zh: 药物蓄积，而凝血因子合成不足。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [rivaroxaban]
- drugs: [duloxetine]
  conditions: [cirrhosis, liver_failure]
  severity: major
  harm: liver
  mechanism: {en: It can injure the liver., zh: 可加重肝损伤。}
  action: {en: Choose another medicine., zh: 请更换其他药物。}
  labels: [duloxetine]
