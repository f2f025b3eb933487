chances:
  emergency:
    constant: 0.3104
    classifier_emergency: 0.5079
    clues_emergency: 0.6005
    rules_emergency: 0.1319
  urgent:
    constant: 0.5338
    classifier_low: -0.0505
    classifier_medium: -0.069
    classifier_high: 0.3217
    classifier_emergency: 0.3008
    clues_low: 0.0216
    clues_medium: 0.0434
    clues_high: 0.4026
    clues_emergency: 0.3203
    rules_medium: 0.232
    rules_high: 0.4275
    rules_emergency: 0.1131
    rules_explain: -0.0566
    rules_home_care: -0.2509
  low:
    constant: 0.4814
    classifier_low: 0.4279
    classifier_medium: -0.1575
    classifier_high: -0.1668
    classifier_emergency: -0.0521
    clues_low: 0.3938
    clues_medium: 0.0112
    clues_high: -0.1291
    clues_emergency: 0.0944
    rules_medium: -0.2844
    rules_high: 0.1549
    rules_emergency: -0.8508
    rules_explain: 0.1421
    rules_home_care: 0.4073
  medium:
    constant: 0.2398
    classifier_low: -0.0778
    classifier_medium: 0.5946
    classifier_high: 0.1139
    classifier_emergency: 0.0214
    clues_low: -0.0432
    clues_medium: 0.0391
    clues_high: -0.1614
    clues_emergency: -0.2406
    rules_medium: -0.1641
    rules_high: -0.5096
    rules_emergency: 0.006
    rules_explain: -0.041
    rules_home_care: 0.199
  high:
    constant: 0.7173
    classifier_low: -0.049
    classifier_medium: 0.0629
    classifier_high: 0.4776
    classifier_emergency: 0.1903
    clues_low: -0.191
    clues_medium: -0.2456
    clues_high: 0.2778
    clues_emergency: -0.01
    rules_medium: 0.0858
    rules_high: 0.1347
    rules_emergency: 0.0389
    rules_explain: 0.3126
    rules_home_care: -0.361
thresholds:
  emergency: 0.0898
  ask: 0.1067
  ask_with_rule: 0.025
  never_low: 0.0304
  department: 0.5
