-- The fact that already answers what a document proposes. If that is for the whole agency, the
-- review has no hospital to find it by.
ALTER TABLE reviews ADD fact_id uuid REFERENCES conhecimento_hospitais (id) ON DELETE SET NULL;
CREATE INDEX reviews_by_fact ON reviews (fact_id) WHERE fact_id IS NOT NULL;
