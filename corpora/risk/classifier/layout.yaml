base: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
trained_layers: 6
outputs:
  level: [low, medium, high, emergency]
  danger: [abdomen, allergy, bleeding, blood_sugar, breathing, choking, collapse, confusion, eye, fumes, head_injury,
    headache, heart, infection, injury, internal_bleeding, other, poisoning, pregnancy, seizure, sick_child, spine,
    stroke, suicide]
  department: [cardiology, chinese_medicine, dentistry, dermatology, endocrinology, gastroenterology, general_surgery,
    gynecology, hematology, infectious_diseases, nephrology, neurology, obstetrics, oncology, ophthalmology, orthopedics,
    otolaryngology, pediatrics, psychiatry, respiratory_medicine, rheumatology, urology]
  correction: [stands, amends, withdraws]
