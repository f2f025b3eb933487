# Two medicines of one class. Model-written and unsourced.
- <<: &same
    severity: moderate
    harm: doubling
    mechanism: {en: They are of one class., zh: 两者属于同一类药。}
    action: {en: "Keep only one, unless one is replacing the other.", zh: 除换药过渡外，只保留一种。}
  between: [[statin], [statin]]
- {between: [[ppi], [ppi]], <<: *same}
- {between: [[h2_blocker], [h2_blocker]], <<: *same}
- {between: [[beta_blocker], [beta_blocker]], <<: *same}
- {between: [[dihydropyridine], [dihydropyridine]], <<: *same}
- {between: [[insulin_secretagogue], [insulin_secretagogue]], <<: *same}
- {between: [[benzodiazepine], [benzodiazepine]], <<: *same}
- {between: [[dpp4_inhibitor], [dpp4_inhibitor]], <<: *same}
- {between: [[sglt2_inhibitor], [sglt2_inhibitor]], <<: *same}
- {between: [[glp1_agonist], [glp1_agonist]], <<: *same}
- {between: [[quinolone], [quinolone]], <<: *same}
- {between: [[macrolide], [macrolide]], <<: *same}
- {between: [[cephalosporin], [cephalosporin]], <<: *same}
- {between: [[thiazide], [thiazide]], <<: *same}
- {between: [[bisphosphonate], [bisphosphonate]], <<: *same}
