-- The team's relations are few among a dictionary's, and are also read on their own.
CREATE INDEX lexicon_relations_of_team ON lexicon_relations (id) WHERE load = 0;

-- Relations stored while an end could belong to a whole word. Giving each end its sense takes
-- hashes that SQL lacks, so the service does it as it starts (lexicon/binding.py), and empties this.
CREATE TABLE lexicon_unbound_relations AS SELECT id FROM lexicon_relations WHERE load = 0;
