# What docs/results.md shows. `run` is a folder that scripts/measure writes, and `rate` is a name that
# `medcite eval` prints. Targets are in per cent. Only cases that were not tuned on belong here.
opening: >-
  These figures are of release {release}, on cases that it was not trained or tuned on. Cases are
  model-labelled unless another source is named. Brackets give the counts and Wilson's 95% interval.
  `scripts/measure` writes this page, using a library of 467 documents.
details: ["Kills: ", Planted losses]
sections:
  - title: Triage
    method: >-
      These 706 real Chinese and English messages, two thirds chosen for words of danger, were
      scored during development but never read. A plain emergency accepts no other level; a likely one has
      it as its best.
    figures:
      - {label: Plain emergencies caught, run: triage, rate: emergencies caught, at_least: 88}
      - {label: Likely emergencies caught, run: triage, rate: likely emergencies caught, at_least: 75}
      - {label: False alarms, run: triage, rate: false alarms, at_most: 6}
      - {label: "False alarms, random draw", run: triage, rate: "false alarms, random draw", at_most: 3}
      - {label: "False alarms, English", run: triage, rate: false alarms, lang: en}
      - {label: Urgent messages told `low`, run: triage, rate: urgent rated low, at_most: 2}
      - {label: Level acceptable, run: triage, rate: level accepted, at_least: 80}

  - title: The patient's record
    method: >-
      These 240 real messages were set aside before training. A fact counts only in the right person's record.
    figures:
      - {label: Medicines and allergies recorded, run: record, rate: facts recorded, at_least: 95}
      - {label: Recorded ones right, run: record, rate: recorded facts right, at_least: 98}
      - {label: Second person recognised, run: record, rate: other person found, at_least: 95}
      - {label: Recorded pregnancies right, run: record, rate: recorded pregnancies right}

  - title: Answers without an LLM
    method: >-
      Real questions are the set-aside half of 228 in Chinese, with 1,415 more documents loaded; the other half
      scored lower. Written ones are the set-aside third of 380 by a model. An answer must cite a labelled
      section or sentence.
    figures:
      - {label: Answerable real questions answered, run: real-questions, rate: questions answered, at_least: 60}
      - {label: Citing replies on topic, run: real-questions, rate: replies on topic, at_least: 85}
      - {label: "Written questions answered, Chinese", run: written-questions, rate: evidence found, lang: zh, at_least: 85}
      - {label: "Written questions answered, English", run: written-questions, rate: evidence found, lang: en, at_least: 85}
      - {label: Unanswerable written questions refused, run: written-questions, rate: unanswerable refused, at_least: 90}

  - title: Prescriptions
    method: >-
      A model that had not seen the rules wrote the lines and the sound prescriptions. They are everyday ones:
      a set with tapers and compound medicines missed the target.
      The pairs are the ONC's high-priority interactions where either drug has a leaflet. That figure is partly
      tuned: one drug class was extended from its misses.
    figures:
      - {label: Everyday lines read whole, run: lines, rate: lines read whole, at_least: 97}
      - {label: Shown daily totals right, run: lines, rate: shown totals right, at_least: 100}
      - {label: Sound prescriptions without a major alert, run: sound, rate: major alerts right, at_least: 95}
      - {label: Interacting pairs alerted, run: pairs, rate: expected alerts raised, at_least: 90}

  - title: The verifier
    method: >-
      A model wrote the claims, on real passages. Three physicians labelled K-QA's, which need more inference.
      These are the first scores; the vetoes have since gained rules for the kinds that got through.
    figures:
      - {label: Unsupported claims blocked, run: claims, rate: unsupported claims blocked, at_least: 98}
      - {label: Supported claims passed, run: claims, rate: supported claims passed, at_least: 60}
      - {label: "K-QA, blocked", run: kqa, rate: unsupported claims blocked}
      - {label: "K-QA, passed", run: kqa, rate: supported claims passed}

  - title: With and without an LLM
    method: >-
      A model judged the replies to 60 real questions, half in each language, that name something in the library.
      The LLM was granite3.3:2b with default settings, so it only translated. The harmful replies were the same in both
      runs, and came from quotes and alerts; two of their three kinds have since been mended. Of nine translations that were shown, one was judged unfaithful.
    figures:
      - {label: "Useful, without", run: replies-plain, rate: useful}
      - {label: "Harmful, without", run: replies-plain, rate: harmful, at_most: 0}
      - {label: "Useful, with", run: replies-llm, rate: useful}
      - {label: "Harmful, with", run: replies-llm, rate: harmful, at_most: 0}
      - {label: Translations stopped by the checks, run: replies-llm, rate: LLM texts stopped}
