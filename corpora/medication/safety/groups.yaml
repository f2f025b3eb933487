# Groups of medicines that the table's entries name, beside the lexicon's classes. Model-written.
# An id with a minus in front is left out.

oral_anticoagulant: [coumarin, doac]
painkilling_nsaid: [nsaid, -aspirin]
platelet_drug: [antiplatelet]
p2y12_inhibitor: [clopidogrel, ticagrelor, prasugrel, ticlopidine]
serotonin_reuptake_inhibitor: [ssri, snri, vortioxetine, vilazodone, clomipramine]
serotonin_raiser: [ssri, snri, tricyclic, vortioxetine, vilazodone, trazodone, nefazodone, mirtazapine, buspirone, tramadol, tapentadol,
  meperidine, methadone, dextromethorphan, cyclobenzaprine, st_johns_wort, tryptophan, triptan]
pressor_stimulant: [amphetamine, dextroamphetamine, lisdexamfetamine, methamphetamine, benzphetamine, methylphenidate, dexmethylphenidate,
  phentermine, phendimetrazine, diethylpropion, atomoxetine, bupropion, pseudoephedrine, phenylephrine, ephedrine, methylephedrine]
hypnotic: [benzodiazepine, barbiturate, zolpidem, zopiclone, eszopiclone, zaleplon, chloral_hydrate]
strong_inducer: [rifampin, rifapentine, rifabutin, carbamazepine, phenytoin, fosphenytoin, phenobarbital, primidone, st_johns_wort,
  enzalutamide, apalutamide]
moderate_cyp3a4_inhibitor: [erythromycin, verapamil, diltiazem, fluconazole, dronedarone, aprepitant]
strong_cyp1a2_inhibitor: [fluvoxamine, ciprofloxacin, enoxacin]
vasoconstricting_ergot: [ergotamine, dihydroergotamine, ergonovine, methylergonovine]
# Their labels forbid, or warn in a box against, other drugs that prolong the QT interval.
strong_qt: [amiodarone, dronedarone, sotalol, dofetilide, ibutilide, quinidine, procainamide, disopyramide, bepridil, thioridazine,
  mesoridazine, pimozide, ziprasidone, droperidol, cisapride, terfenadine, astemizole, halofantrine, sparfloxacin, arsenic_trioxide,
  vandetanib, nilotinib, toremifene, methadone, domperidone]
nonselective_beta_blocker: [propranolol, nadolol, pindolol, sotalol, carvedilol, labetalol, timolol, carteolol, arotinolol]
strong_anticholinergic: [anticholinergic, -ipratropium, -tiotropium, -umeclidinium, -glycopyrrolate, -tropicamide, -ketotifen, -melitracen]

# Taken to act only where they are put, unless a route is given. The table's entries pass them over.
usually_local: [budesonide, fluticasone, mometasone, beclomethasone, ciclesonide, clobetasol, fluocinonide, desonide, halometasone,
  triamcinolone, fluorometholone, miconazole, clotrimazole, econazole, bifonazole, tretinoin, adapalene, silver_sulfadiazine, neomycin,
  tiotropium, ipratropium, latanoprost, mupirocin, timolol, carteolol, pranoprofen, chlortetracycline, oxymetazoline, xylometazoline, naphazoline]
# With no route given, the doses of an injection's leaflet count for these.
only_injected: [insulin, heparins, fondaparinux, aminoglycoside, carbapenem, tnf_blocker, liraglutide, dulaglutide, exenatide, tirzepatide,
  benzylpenicillin, piperacillin, mezlocillin, azlocillin, oxacillin, tazobactam, sulbactam, aztreonam, cefazolin, ceftriaxone, cefotaxime,
  ceftazidime, cefoperazone, cefepime, cefoxitin, cefmetazole, cefotiam, ceftizoxime, cefminox, latamoxef, cilastatin, vancomycin,
  teicoplanin, daptomycin, tigecycline, caspofungin, epoetin, cisplatin, carboplatin, oxaliplatin, gemcitabine, pemetrexed, paclitaxel,
  docetaxel, doxorubicin, epirubicin, irinotecan, zoledronic_acid, denosumab, parecoxib, dezocine, propofol, octreotide, somatostatin]
# A small change in their level matters, so no interaction of theirs is minor.
narrow_margin: [coumarin, doac, digoxin, lithium, phenytoin, carbamazepine, valproate, theophylline, aminophylline, cyclosporine, tacrolimus,
  sirolimus, methotrexate, clozapine, colchicine, amiodarone, maoi, opioid, aminoglycoside]
supplement: [vitamin, folic_acid, leucovorin, mecobalamin, vitamin_b1, vitamin_b2, vitamin_b6, vitamin_b12, vitamin_c, vitamin_d, vitamin_e,
  calcium_supplement, iron_supplement, probiotic]
