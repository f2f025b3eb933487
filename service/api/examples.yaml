# An example for each request and response, by the name of its schema. The leaflet in them is made up.
Citation: &citation
  n: 1
  quote: &quote Do not use if you have a stomach ulcer.
  passage_id: 5d41402abc4b2a76
  title: Ibuprofen tablets
  section: Contraindications
  page: 2
  file: ibuprofen.pdf
  url: null
  date: "2025-05"
  note: null
Alert: &alert
  kind: contraindication
  severity: major
  text: "The leaflet rules ibuprofen out with a stomach ulcer.\n- Ibuprofen tablets: \"Do not use if you have a stomach ulcer.\" [1]"
  citations: [1]

ChatRequest: {message: I have had a headache for three days, session_id: 3f9c1b7e5a2d4c68, audience: patient}
AskRequest: {question: &question "Who should not take ibuprofen?", audience: patient}
Reply: &reply
  response: &response "Ibuprofen tablets:\n- Do not use if you have a stomach ulcer. [1]\n\nThis is information from the cited sources, not a prescription."
  session_id: 3f9c1b7e5a2d4c68
  answer_id: 9b74c9897bac770ffc029102
  intent: drug_query
  outcome: answered
  risk_level: low
  urgency: routine
  statements: [{text: *quote, citations: [1], wording: quoted}]
  alerts: []
  citations: [*citation]
  follow_up: null
  department: null
  disclaimer: &disclaimer This is information from the cited sources, not a prescription.
  language: en
  call: null
Conversation:
  session_id: 3f9c1b7e5a2d4c68
  turns: &turns [{created_at: &time "2026-03-01T09:30:00Z", message: *question, reply: *reply}]
Summary:
  person: you
  facts: []
  language: en
  age_years: 34
  sex: female
  weight_kg: null
  pregnant: false
  breastfeeding: null
  symptoms: [headache, fever]
  denied: [stiff neck]
  history: [asthma]
  medicines: [ibuprofen]
  allergies: []
  visits:
    - time: *time
      symptoms: [headache, fever]
      new: []
      gone: []
      severity: 4
      duration_days: 3
      worsening: false
      vitals: {temperature: 38.2}
      risk_level: medium
  consistent_with: []
  risk_level: medium
  department: primary care
  note: Read by software from what the patient wrote. It is not a diagnosis.

CheckBody:
  medications: [ibuprofen 400 mg three times a day, herbal tonic]
  patient: {age: 58, conditions: [stomach ulcer]}
CheckResult:
  alerts: [*alert]
  citations: [*citation]
  lines: [{line: 1, text: ibuprofen 400 mg tid, drug: ibuprofen, dose: 400 mg, frequency: 3 times a day, daily_total: 1200 mg, status: within}]
  checked: []
  not_checked: ["Not checked: \"herbal tonic\" wasn't recognised."]
  disclaimer: *disclaimer
  language: en
Discovery:
  services:
    - {id: medcite-order-sign, hook: order-sign, title: medcite prescription review, description: Checks medication orders., prefetch: {patient: "Patient/{{context.patientId}}"}}
HookRequest:
  hook: order-sign
  context:
    draftOrders:
      resourceType: Bundle
      entry: [{resource: {resourceType: MedicationRequest, medicationCodeableConcept: {text: Ibuprofen 400 MG Oral Tablet}}}]
Cards:
  cards:
    - {summary: "Interaction: ibuprofen, warfarin", detail: The risk is serious bleeding., indicator: critical, source: {label: Ibuprofen tablets}}
VerifyRequest: {claim: Take one tablet with water., evidence: Take two tablets with water.}
Verification: {supported: false, reasons: [The amount differs from the evidence.]}

DocumentView: &document
  id: 7c6a180b36896a0a
  title: Ibuprofen tablets
  kind: leaflet
  language: en
  file: ibuprofen.pdf
  publisher: null
  date: "2025-05"
  url: null
  category: human
  starter: false
  status: live
  lacks: []
  to_reread: false
Documents: {total: 1, to_reread: 0, documents: [*document]}
PassageView: &passage
  id: 5d41402abc4b2a76
  text: *quote
  title: Ibuprofen tablets
  section: Contraindications
  section_kind: contraindications
  page: 2
  file: ibuprofen.pdf
  url: null
  date: "2025-05"
  ocr: false
  document_id: 7c6a180b36896a0a
  status: live
WholeDocument: {<<: *document, passages: [*passage]}
DrugView:
  name: ibuprofen
  language: en
  notes: []
  products:
    - document_id: 7c6a180b36896a0a
      name: Ibuprofen tablets
      brand: ""
      ingredients: [{id: ibuprofen, name: ibuprofen, strengths: [200 mg]}]
      form: tablet
      route: oral
      prescription: false
      approval: ""
      date: "2025-05"
      file: ibuprofen.pdf
      notes: [Non-prescription medicine.]
      rows: [{kind: contraindication, summary: stomach ulcer, concept: peptic_ulcer, citations: [1]}]
  citations: [*citation]
  disclaimer: *disclaimer

CompletionRequest: {model: medcite, messages: [{role: user, content: *question}], stream: false}
Completion:
  id: chatcmpl-9b74c9897bac770ffc029102
  object: chat.completion
  created: 1772357400
  model: medcite
  choices: [{index: 0, message: {role: assistant, content: *response}, finish_reason: stop}]
  usage: {prompt_tokens: 7, completion_tokens: 64, total_tokens: 71}
  medcite: *reply
Model: &model {id: medcite, object: model, created: 0, owned_by: medcite}
Models: {object: list, data: [*model]}

Emergencies:
  total: 1
  emergencies:
    - conversation_id: &conversation 1f3870be274f6c49b3e31a0c6728957f
      flagged_at: *time
      turns: 2
      message: My chest hurts and I am in a cold sweat
      reasons: [{rule: heart_attack, en: These can be signs of a heart attack., zh: 这些可能是心肌梗死的表现。}]
FlaggedConversation: {conversation_id: *conversation, turns: *turns}
Upload: &upload
  id: 8fa14cdd754f91cc6554c9e7
  name: ibuprofen.pdf
  created_at: *time
  stage: done
  done: 14
  total: 14
  files:
    - {file: ibuprofen.pdf, added: 1, replaced: 0, unchanged: 0, removed: 0, passages: 14,
       flags: [], changes: [], warnings: [], error: null}
  error: null
UploadList: {uploads: [*upload]}
Review: {decision: rejected}
FlagView: &flag
  id: e4da3b7fbbce
  document_id: 7c6a180b36896a0a
  title: Ibuprofen tablets
  file: ibuprofen.pdf
  kind: incomplete
  reason: it has no section on interactions
  holds: nothing
  quote: null
  decision: null
Flags: {flags: [*flag]}
NewCorrection:
  document_id: 7c6a180b36896a0a
  row: {kind: maximum_dose, summary: "1,200 mg a day", population: adults, route: oral}
  to: {amount: 800 mg}
  reason: Local policy
CorrectionView: &correction
  id: 1679091c5a88
  product: Ibuprofen tablets
  reason: Local policy
  quotes: [Do not take more than 1200 mg in 24 hours.]
  created_by: pharmacy
  created_at: *time
Corrections: {corrections: [*correction]}

Access: {name: front desk, role: patient, desk: true, key_lost: false, stores: true, max_message_chars: 8000, max_upload_mb: 50}
Health: {status: ok}
Error: {error: {code: not_found, message: No document has this id.}}

Coverage: {documents: 1, only_starter_notes: false, subjects: [ibuprofen], questions: [*question]}
Feedback: {helpful: false}
Contact: {contact: "555 0100", consent: true}
ReplyText: {text: &advice Please bring the packet to the pharmacy counter today.}
Progress:
  version: 7d793037a0760186574b
  cases: [{kind: question, status: claimed}]
  replies: &replies [{written_by: person, created_at: *time, text: *advice}]
  has_contact: true
FactText: {text: allergic to amoxicillin}
People:
  people: &people
    - person: self
      name: you
      current: true
      facts: [{id: "0:allergy:penicillin", kind: allergy, text: allergic to penicillin, words: Penicillin gives me hives, turn: 1}]
Case: &case
  id: e4d909c290d0fb1c
  conversation_id: &hash 0cc175b9c0f1b6a831c399e269772661
  kind: question
  status: claimed
  created_at: *time
  turns: 1
  reasons: []
  has_contact: true
  claimed_by: pharmacy
  is_mine: true
  outcome: null
  webhook_failing: false
Cases: {version: 7d793037a0760186574b, total: 1, cases: [*case]}
OpenedCase: {case: *case, people: *people, turns: *turns, staff_replies: *replies, contact: "555 0100", closing: null}
Closing: {outcome: false_alarm, note: It happened last year., level: medium}
Views: {views: [{conversation_id: *hash, key: pharmacy, place: desk, created_at: *time}]}
