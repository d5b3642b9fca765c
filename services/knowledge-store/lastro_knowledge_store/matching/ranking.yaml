# Written by `make topics`. The signals are those of signals.py.
bias: -4.66
weights:
  words: 1.32
  rarest_shared: 1.99
  fields: 3.65
  question_fields: 2.44
  topics: 2.1
  topic_words: 2.19
  other_topic: -0.72
  no_topic_odds: 1.82
  contrast: -0.1
  part_missing: -1.21
  facet_missing: -0.63
