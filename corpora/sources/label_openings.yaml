# How the main sections of US prescribing information usually open, by their number. Used only for a label that
# prints no main headings, and only between the numbered sub-headings where that section must stand.
6: '(?i)adverse (drug )?reactions (are|is) (discussed|described)'
7: '(?i)(is an? (inhibitor|inducer|substrate) of|drug interaction).*(co-?administ|concomitant)|^table \d+.{0,40}(drugs|interactions)'
10: '(?i)^.{0,120}\boverdos(e|age)'
11: '(?i)(molecular|empirical|structural) formula|chemically,? (it )?is|chemical name'
16: '(?i)\b(is|are) (available|supplied) (as|in)\b|\bNDC \d'
17: '(?i)^advise (the )?patients? to read'
