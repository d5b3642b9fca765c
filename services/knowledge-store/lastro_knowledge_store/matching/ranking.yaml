# Written by `make topics`. The signals are those of signals.py.
bias: -4.72
weights:
  words: 1.43
  rarest_shared: 2.19
  fields: 3.38
  question_fields: 2.57
  topics: 2.0
  topic_words: 2.36
  other_topic: -0.71
  no_topic_odds: 1.43
  contrast: -0.08
  part_missing: -1.41
  facet_missing: -0.74
