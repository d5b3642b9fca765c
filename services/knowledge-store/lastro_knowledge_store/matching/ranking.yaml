# Written by `make topics`. The signals are those of signals.py.
bias: -4.7
weights:
  words: 1.43
  rarest_shared: 2.18
  fields: 3.37
  question_fields: 2.56
  topics: 2.01
  topic_words: 2.34
  other_topic: -0.74
  no_topic_odds: 1.46
  contrast: -0.1
  part_missing: -1.4
  facet_missing: -0.75
