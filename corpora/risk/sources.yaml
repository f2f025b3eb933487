# Read in stored copies, some only in their opening part. A source supports a rule's signs; the
# combinations, numeric limits and levels are the model's own reading, and no clinician has checked them.
acep_one_pill: {title: "American College of Emergency Physicians: One Pill (or Sip) Can Kill", url: "https://www.acep.org/how-we-serve/sections/toxicology/news/march-2016/one-pill-or-sip-can-kill/"}
acep_warning_signs: {title: "Greene County, Georgia: Recognizing a Medical Emergency (the American College of Emergency Physicians' list)", url: "https://www.greenecountyga.gov/257/Recognizing-a-Medical-Emergency"}
aha_hypertensive_crisis: {title: "American Heart Association: Hypertensive Crisis", url: "https://u1-cd-heart.sc.heart.org/en/health-topics/high-blood-pressure/understanding-blood-pressure-readings/hypertensive-crisis-when-you-should-call-911-for-high-blood-pressure"}
calpoison_first_aid: {title: "California Poison Control System: Emergency Action for Poisoning", url: "https://calpoison.org/emergency"}
cdc_heat_stroke: {title: "Cheshire Medical Center: heat-related illness (the CDC's advice)", url: "https://www.cheshiremed.org/health-wellness/article/heat-related-illness-what-look-and-what-do"}
gard_stevens_johnson: {title: "NIH Genetic and Rare Diseases Information Center: Stevens-Johnson syndrome", url: "https://rarediseases.info.nih.gov/gard/7700/stevens-johnson-syndrome"}
illinois_poison_first_aid: {title: "Illinois Poison Center: First Aid", url: "https://www.illinoispoisoncenter.org/health-safety/medications-and-first-aid/first-aid"}
maternal_warning_signs: {title: "Texas Department of State Health Services: Urgent Maternal Warning Signs", url: "https://www.dshs.texas.gov/maternal-child-health/programs-activities-maternal-child-health/hear-her-texas/urgent-maternal-warning-signs"}
mlp_abdominal_pain: {title: "MedlinePlus: Abdominal Pain", url: "https://www.nlm.nih.gov/medlineplus/abdominalpain.html"}
mlp_anaphylaxis: {title: "MedlinePlus: Anaphylaxis", url: "https://www.nlm.nih.gov/medlineplus/anaphylaxis.html"}
mlp_aortic_aneurysm: {title: "MedlinePlus: Aortic Aneurysm", url: "https://www.nlm.nih.gov/medlineplus/aorticaneurysm.html"}
mlp_arrhythmia: {title: "MedlinePlus: Arrhythmia", url: "https://www.nlm.nih.gov/medlineplus/arrhythmia.html"}
mlp_asthma: {title: "MedlinePlus: Asthma", url: "https://www.nlm.nih.gov/medlineplus/asthma.html"}
mlp_back_pain: {title: "MedlinePlus: Back Pain", url: "https://www.nlm.nih.gov/medlineplus/backpain.html"}
mlp_burns: {title: "MedlinePlus: Burns", url: "https://www.nlm.nih.gov/medlineplus/burns.html"}
mlp_canker_sores: {title: "MedlinePlus: Canker Sores", url: "https://www.nlm.nih.gov/medlineplus/cankersores.html"}
mlp_carbon_monoxide: {title: "MedlinePlus: Carbon Monoxide Poisoning", url: "https://www.nlm.nih.gov/medlineplus/carbonmonoxidepoisoning.html"}
mlp_cardiac_arrest: {title: "MedlinePlus: Cardiac Arrest", url: "https://www.nlm.nih.gov/medlineplus/cardiacarrest.html"}
mlp_cellulitis: {title: "MedlinePlus: Cellulitis", url: "https://www.nlm.nih.gov/medlineplus/cellulitis.html"}
mlp_chest_pain: {title: "MedlinePlus: Chest Pain", url: "https://www.nlm.nih.gov/medlineplus/chestpain.html"}
mlp_choking: {title: "MedlinePlus: Choking", url: "https://www.nlm.nih.gov/medlineplus/choking.html"}
mlp_common_cold: {title: "MedlinePlus: Common Cold", url: "https://www.nlm.nih.gov/medlineplus/commoncold.html"}
mlp_constipation: {title: "MedlinePlus: Constipation", url: "https://www.nlm.nih.gov/medlineplus/constipation.html"}
mlp_croup: {title: "MedlinePlus: Croup", url: "https://www.nlm.nih.gov/medlineplus/croup.html"}
mlp_deep_vein_thrombosis: {title: "MedlinePlus: Deep Vein Thrombosis", url: "https://www.nlm.nih.gov/medlineplus/deepveinthrombosis.html"}
mlp_ectopic_pregnancy: {title: "MedlinePlus: Ectopic Pregnancy", url: "https://www.nlm.nih.gov/medlineplus/ectopicpregnancy.html"}
mlp_eye_injuries: {title: "MedlinePlus: Eye Injuries", url: "https://www.nlm.nih.gov/medlineplus/eyeinjuries.html"}
mlp_fainting: {title: "MedlinePlus: Fainting", url: "https://www.nlm.nih.gov/medlineplus/fainting.html"}
mlp_flu: {title: "MedlinePlus: Flu", url: "https://www.nlm.nih.gov/medlineplus/flu.html"}
mlp_foreign_bodies: {title: "MedlinePlus: Foreign Bodies (swallowed objects in general, not batteries by name)", url: "https://www.nlm.nih.gov/medlineplus/foreignbodies.html"}
mlp_fractures: {title: "MedlinePlus: Fractures", url: "https://www.nlm.nih.gov/medlineplus/fractures.html"}
mlp_gangrene: {title: "MedlinePlus: Gangrene", url: "https://www.nlm.nih.gov/medlineplus/gangrene.html"}
mlp_gastroenteritis: {title: "MedlinePlus: Gastroenteritis", url: "https://www.nlm.nih.gov/medlineplus/gastroenteritis.html"}
mlp_gastrointestinal_bleeding: {title: "MedlinePlus: Gastrointestinal Bleeding", url: "https://www.nlm.nih.gov/medlineplus/gastrointestinalbleeding.html"}
mlp_guillain_barre: {title: "MedlinePlus: Guillain-Barre Syndrome", url: "https://www.nlm.nih.gov/medlineplus/guillainbarresyndrome.html"}
mlp_hay_fever: {title: "MedlinePlus: Hay Fever", url: "https://www.nlm.nih.gov/medlineplus/hayfever.html"}
mlp_head_injuries: {title: "MedlinePlus: Head Injuries", url: "https://www.nlm.nih.gov/medlineplus/headinjuries.html"}
mlp_headache: {title: "MedlinePlus: Headache", url: "https://www.nlm.nih.gov/medlineplus/headache.html"}
mlp_heart_attack: {title: "MedlinePlus: Heart Attack", url: "https://www.nlm.nih.gov/medlineplus/heartattack.html"}
mlp_hypoglycemia: {title: "MedlinePlus: Hypoglycemia", url: "https://www.nlm.nih.gov/medlineplus/hypoglycemia.html"}
mlp_hypothermia: {title: "MedlinePlus: Hypothermia", url: "https://www.nlm.nih.gov/medlineplus/hypothermia.html"}
mlp_infectious_arthritis: {title: "MedlinePlus: Infectious Arthritis", url: "https://www.nlm.nih.gov/medlineplus/infectiousarthritis.html"}
mlp_intestinal_obstruction: {title: "MedlinePlus: Intestinal Obstruction", url: "https://www.nlm.nih.gov/medlineplus/intestinalobstruction.html"}
mlp_jaundice: {title: "MedlinePlus: Jaundice", url: "https://www.nlm.nih.gov/medlineplus/jaundice.html"}
mlp_meningitis: {title: "MedlinePlus: Meningitis", url: "https://www.nlm.nih.gov/medlineplus/meningitis.html"}
mlp_nausea_and_vomiting: {title: "MedlinePlus: Nausea and Vomiting", url: "https://www.nlm.nih.gov/medlineplus/nauseaandvomiting.html"}
mlp_pinkeye: {title: "MedlinePlus: Pinkeye", url: "https://www.nlm.nih.gov/medlineplus/pinkeye.html"}
mlp_pneumonia: {title: "MedlinePlus: Pneumonia", url: "https://www.nlm.nih.gov/medlineplus/pneumonia.html"}
mlp_poisoning: {title: "MedlinePlus: Poisoning", url: "https://www.nlm.nih.gov/medlineplus/poisoning.html"}
mlp_pulmonary_embolism: {title: "MedlinePlus: Pulmonary Embolism", url: "https://www.nlm.nih.gov/medlineplus/pulmonaryembolism.html"}
mlp_rabies: {title: "MedlinePlus: Rabies", url: "https://www.nlm.nih.gov/medlineplus/rabies.html"}
mlp_retinal_detachment: {title: "MedlinePlus: Retinal Detachment", url: "https://www.nlm.nih.gov/medlineplus/retinaldetachment.html"}
mlp_sepsis: {title: "MedlinePlus: Sepsis", url: "https://www.nlm.nih.gov/medlineplus/sepsis.html"}
mlp_shock: {title: "MedlinePlus: Shock", url: "https://www.nlm.nih.gov/medlineplus/shock.html"}
mlp_sprains: {title: "MedlinePlus: Sprains and Strains", url: "https://www.nlm.nih.gov/medlineplus/sprainsandstrains.html"}
mlp_stroke: {title: "MedlinePlus: Stroke", url: "https://www.nlm.nih.gov/medlineplus/stroke.html"}
mlp_suicide: {title: "MedlinePlus: Suicide", url: "https://www.nlm.nih.gov/medlineplus/suicide.html"}
mlp_urinary_tract_infections: {title: "MedlinePlus: Urinary Tract Infections", url: "https://www.nlm.nih.gov/medlineplus/urinarytractinfections.html"}
nhs_cauda_equina: {title: "Chesterfield Royal Hospital (NHS): Cauda Equina", url: "https://chesterfieldroyal.nhs.uk/all-services-and-wards/physiotherapy-services/musculoskeletal-and-rheumatology-services/cauda-equina"}
nhs_child_fever: {title: "Frimley Healthier Together (NHS): fever in children", url: "https://frimley-healthiertogether.nhs.uk/parentscarers/worried-your-child-unwell/fever-high-temperature/fever-high-temperature-children-over-3-months-age"}
nhs_first_aid_guide: {title: "Boots WebMD: First aid guide (from NHS Choices)", url: "http://www.webmd.boots.com/a-to-z-guides/tc/accidents-and-first-aid-first-aid-guide"}
nhs_first_aid_practice: {title: "Northgate Medical Practice: First Aid", url: "https://www.northgatemedicalpractice.com/info.aspx?p=20"}
nhs_ketoacidosis: {title: "Corfe Castle Surgery (NHS): Diabetic ketoacidosis", url: "https://corfecastlesurgery.co.uk/health-a-z/?condition=diabetic-ketoacidosis%2F"}
nhs_wales_first_aid: {title: "NHS 111 Wales: First aid", url: "https://111.wales.nhs.uk/encyclopaedia/f/article/firstaid/"}
nice_sepsis_under_16: {title: "NICE NG51, under 16s: rates by age (our limits are wider, since they apply without suspected sepsis)", url: "https://www.nice.org.uk/guidance/ng51/chapter/under-16s-evaluating-risk-and-managing-suspected-sepsis"}
niddk_adrenal_crisis: {title: "NIDDK: Adrenal Insufficiency and Addison's Disease", url: "http://www.niddk.nih.gov/health-information/health-topics/endocrine/adrenal-insufficiency-addisons-disease/Pages/fact-sheet.aspx"}
nimh_action_steps: {title: "YMCA of Greater Kansas City: the NIMH's five action steps", url: "https://kansascityymca.org/node/5507"}
nitroimidazole_leaflets: {title: "A pharmacist's formulary in Chinese: disulfiram-like reactions with alcohol (it names the reaction, not its signs)", url: "https://github.com/PharmD-Chen/pharmacist-handbook"}
oncolink_neutropenic_fever: {title: "OncoLink: Neutropenic Fever", url: "https://www.oncolink.org/cancer-treatment/hospital-helpers/oncologic-emergencies/neutropenic-fever"}
red_cross_cpr: {title: "Australian Red Cross: First aid for someone who needs CPR", url: "https://www.redcross.org.au/get-involved/learn/first-aid/first-aid-guides/first-aid-basics/first-aid-for-someone-who-needs-cpr"}
sertraline_label: {title: "US label of sertraline: Serotonin Syndrome", url: "https://dailymed.nlm.nih.gov/dailymed/drugInfo.cfm?setid=01800452-c353-4235-a66a-214048752e74"}
uiowa_critical_values: {title: "University of Iowa Health Care: Critical Laboratory Tests and Values", url: "https://www.healthcare.uiowa.edu/path_handbook/Appendix/Common/UN_CRIT_LAB_VAL.html"}
urmc_testicular_torsion: {title: "University of Rochester Medical Center: Testicular Torsion", url: "https://www.urmc.rochester.edu/urology/pediatric-patients/testicular_torsion.aspx"}
utmb_seizures: {title: "UTMB Health: seizure first aid", url: "https://utmb.edu/utmbhealth/services/neurology/procedures-conditions/epilepsy-seizures/1000"}
webmd_seizures: {title: "WebMD: seizure first aid", url: "https://www.webmd.com/first-aid/seizures-emergencies-treatment"}
webmd_snakebite: {title: "WebMD: snakebite first aid", url: "https://www.webmd.com/first-aid/snakebite-treatment"}
