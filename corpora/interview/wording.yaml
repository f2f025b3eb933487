# What the interview looks for in a source, as regular expressions on its match form.

# A sentence of a self-care section is advice if it or its heading has one of these.
advice: \b(self.?care|yourself|at home|feel better|avoid\w*|try|(can|may) help)\b|自我护理|居家|应当?|避免|建议|保持
# In a source with no self-care section, a sentence of advice has one of these.
self_care: \b(for relief|plenty of rest|drinking fluids|gargling|avoiding|lifestyle changes|learning ways to relax|relieve stress|not smoking)\b|多休息|充分休息|多饮水|多喝水
medicine: \b(medicines?|medications?|drugs?|pain relievers?|painkillers?|pills?|drops|supplements?|therapy)\b|药
non_prescription: non-prescription|over-the-counter|非处方

# Findings that go with almost any illness.
nonspecific: [fatigue, unwell, pain, loss_of_appetite, drowsiness, irritability, sweating, poor_concentration, stress]
# From this value up, a vital sign counts as this finding.
readings:
  temperature: [37.8, fever]
  systolic: [140, high_blood_pressure_reading]
  diastolic: [90, high_blood_pressure_reading]
