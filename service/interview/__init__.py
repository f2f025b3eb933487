"""Asks about symptoms, and says what they are consistent with.

It asks at most five questions: the danger signs, a child's age, what the remaining conditions differ most on,
and then blood pressure, duration and severity. With poor sleep, worry or low mood it also asks about suicide,
and gives the crisis line if that stays unanswered.

No answer is held back on `/ask`, at the level `high` or above, for a question of fact or of which department
to see, for a first message that names a medicine or is a full account, for an adult's plain cold, or after
"skip".

A condition is named only if the library describes it and it explains most of the symptoms. It must also meet
its entry in `corpora/interview/conditions/` or, having none, match three symptoms and 40% of its typical
ones. Remedies come only from a section headed as non-prescription that is short enough to quote whole.
"""
