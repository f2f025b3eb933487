"""Finds the sentences that answer a question, or refuses.

1. The subjects are the medicines, conditions and titles that the message names. With none it takes those of
the last answer, unless it holds a word that no document uses, which may be a new name. A long message is cut
to the clauses that ask, and up to three parts are answered one by one.

2. The nearest passages and the best by keywords are fused, and the subjects' own documents are searched too.

3. Vetoes take out another medicine, route or population, a grave illness that nobody named, and flagged text.
They never depend on a model.

4. Each sentence gets its chance of being the answer. If the chances add up to less than one threshold, the
question is refused. A stated interaction is always quoted.

5. The likeliest sentence comes first, then at most three that add something. A dosing table gives the
patient's row first.

Without the tuned cross-encoder, a calibration that was trained without it decides, at a higher threshold. An
operator's own cross-encoder helps to order the sentences, but can't turn a refusal into an answer.
"""
