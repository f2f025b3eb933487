# The medicines whose US labels `medcite fetch core` loads, by the route that the label names.
# An entry is an ingredient, several joined by "and", or "name: form". The list is model-written, from general
# knowledge of what is often prescribed or bought; it is no ranking and has no source.

oral: [
  # Pain, fever, gout and joints
  acetaminophen, ibuprofen, naproxen, aspirin, celecoxib, meloxicam, diclofenac, indomethacin, ketorolac, nabumetone,
  etodolac, tramadol, oxycodone, morphine, hydromorphone, methadone, hydrocodone and acetaminophen,
  oxycodone and acetaminophen, acetaminophen and codeine, acetaminophen and aspirin and caffeine, allopurinol,
  febuxostat, colchicine, methotrexate, hydroxychloroquine, sulfasalazine, leflunomide, cyclobenzaprine, baclofen,
  tizanidine, methocarbamol, carisoprodol, alendronate, risedronate, raloxifene,
  # Infections
  amoxicillin, amoxicillin and clavulanate, penicillin v, cephalexin, cefuroxime, cefdinir, cefaclor, cefixime,
  azithromycin, clarithromycin, erythromycin, doxycycline, minocycline, ciprofloxacin, levofloxacin, moxifloxacin,
  sulfamethoxazole and trimethoprim, nitrofurantoin, metronidazole, clindamycin, linezolid, isoniazid, rifampin,
  ethambutol, fluconazole, itraconazole, terbinafine, nystatin, acyclovir, valacyclovir, oseltamivir, entecavir,
  tenofovir disoproxil, ivermectin, albendazole,
  # Heart and blood
  lisinopril, enalapril, ramipril, benazepril, captopril, losartan, valsartan, irbesartan, olmesartan, telmisartan,
  candesartan, sacubitril and valsartan, amlodipine, "nifedipine: extended release", felodipine, diltiazem, verapamil,
  metoprolol tartrate, metoprolol succinate, atenolol, bisoprolol, carvedilol, propranolol, labetalol, nebivolol, sotalol,
  hydrochlorothiazide, chlorthalidone, indapamide, furosemide, torsemide, bumetanide, spironolactone,
  triamterene and hydrochlorothiazide, lisinopril and hydrochlorothiazide, losartan and hydrochlorothiazide, clonidine,
  hydralazine, doxazosin, terazosin, prazosin, isosorbide mononitrate, ranolazine, digoxin, amiodarone, flecainide,
  atorvastatin, rosuvastatin, simvastatin, pravastatin, lovastatin, ezetimibe, fenofibrate, gemfibrozil, warfarin,
  apixaban, rivaroxaban, dabigatran, clopidogrel, ticagrelor, prasugrel, potassium chloride, folic acid, tranexamic acid,
  # Diabetes and hormones
  metformin, "metformin: extended release", glipizide, glimepiride, glyburide, pioglitazone, sitagliptin, linagliptin,
  empagliflozin, dapagliflozin, canagliflozin, acarbose, repaglinide, levothyroxine, liothyronine, methimazole,
  propylthiouracil, prednisone, prednisolone, methylprednisolone, dexamethasone, hydrocortisone, estradiol, progesterone,
  medroxyprogesterone, norethindrone, levonorgestrel, levonorgestrel and ethinyl estradiol,
  drospirenone and ethinyl estradiol, ergocalciferol, calcitriol, phentermine, orlistat,
  # Mind and nerves
  sertraline, escitalopram, citalopram, fluoxetine, paroxetine, venlafaxine, desvenlafaxine, duloxetine, bupropion,
  mirtazapine, trazodone, amitriptyline, nortriptyline, doxepin, phenelzine, buspirone, hydroxyzine, alprazolam, lorazepam,
  clonazepam, diazepam, temazepam, zolpidem, eszopiclone, quetiapine, olanzapine, risperidone, aripiprazole, haloperidol,
  clozapine, lithium carbonate, lamotrigine, levetiracetam, divalproex, carbamazepine, oxcarbazepine, phenytoin,
  topiramate, gabapentin, pregabalin, methylphenidate, atomoxetine, lisdexamfetamine, donepezil, memantine,
  carbidopa and levodopa, ropinirole, pramipexole, sumatriptan, rizatriptan, meclizine, varenicline, naltrexone,
  # Stomach and bowel
  omeprazole, esomeprazole, pantoprazole, lansoprazole, rabeprazole, famotidine, sucralfate, calcium carbonate,
  bismuth subsalicylate, ondansetron, metoclopramide, promethazine, prochlorperazine, loperamide, dicyclomine, lactulose,
  polyethylene glycol 3350, docusate, bisacodyl, sennosides, mesalamine, ursodiol,
  # Allergy, coughs and colds
  cetirizine, levocetirizine, loratadine, desloratadine, fexofenadine, diphenhydramine, chlorpheniramine, doxylamine,
  pseudoephedrine, guaifenesin, dextromethorphan, benzonatate, montelukast, theophylline,
  # Bladder, prostate, skin, cancer and transplants
  tamsulosin, finasteride, dutasteride, oxybutynin, solifenacin, mirabegron, sildenafil, tadalafil, isotretinoin,
  tamoxifen, anastrozole, letrozole, tacrolimus, cyclosporine, azathioprine, mycophenolate mofetil,
]
sublingual: [nitroglycerin, buprenorphine and naloxone]
subcutaneous: [insulin glargine, insulin lispro, insulin aspart, semaglutide, liraglutide, dulaglutide, enoxaparin]
intramuscular: [epinephrine, ceftriaxone, cyanocobalamin]
inhalation: [albuterol, budesonide, ipratropium, fluticasone and salmeterol, budesonide and formoterol]
nasal: [fluticasone, azelastine, oxymetazoline, naloxone]
ophthalmic: [latanoprost, timolol, ofloxacin]
topical: [mupirocin, clotrimazole, ketoconazole, hydrocortisone, triamcinolone, clobetasol, tretinoin, diclofenac, minoxidil]
