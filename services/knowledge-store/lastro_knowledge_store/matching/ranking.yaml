# Written by `make topics`. The signals are those of signals.py.
bias: -4.57
weights:
  words: 1.46
  rarest_shared: 2.06
  fields: 3.4
  question_fields: 2.5
  topics: 1.83
  topic_words: 2.67
  other_topic: -0.9
  no_topic_odds: 1.49
  contrast: -0.13
  part_missing: -1.42
  facet_missing: -0.81
