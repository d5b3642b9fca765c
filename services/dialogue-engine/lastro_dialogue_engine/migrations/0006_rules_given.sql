-- Read whenever a hospital learns something, which may be an exception to one of these.
CREATE INDEX citations_of_rules ON citations (told_at) WHERE agency_wide;
