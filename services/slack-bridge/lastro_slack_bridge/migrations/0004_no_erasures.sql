-- The dialogue-engine now erases first, so nothing has to stand in for it.
DROP TABLE erasures;
