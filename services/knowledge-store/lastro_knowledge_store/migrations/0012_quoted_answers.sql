-- A fact is now the gestor's own words, with the question that they answer.

ALTER TABLE claims
    DROP CONSTRAINT claims_act_check,
    DROP CONSTRAINT claims_check,
    ADD CHECK (act IN ('tell', 'set', 'confirm', 'erase', 'notice', 'lift', 'carry')),
    ADD CHECK (value <> '' OR act IN ('erase', 'lift')),
    -- The key of the question that it answers. Null for a value that stands alone.
    ADD matter text,
    ADD help_request_id uuid,
    ADD agency_wide boolean NOT NULL DEFAULT false,
    ADD valid_from timestamptz,
    -- Its valid_from has not been acted on yet.
    ADD scheduled boolean NOT NULL DEFAULT false;
CREATE INDEX claims_by_matter ON claims (hospital_id, matter) WHERE matter IS NOT NULL;
CREATE INDEX claims_by_request ON claims (help_request_id) WHERE help_request_id IS NOT NULL;
CREATE INDEX claims_scheduled ON claims (valid_from) WHERE scheduled AND status = 'live';
CREATE INDEX claims_in_order ON claims (hospital_id, attribute, coalesce(approved_at, said_at));
DROP INDEX claims_hospital_id_attribute_idx;

-- Format 1 composed a value from several claims by rules that are gone, so the result is kept.
INSERT INTO claims (
    id, hospital_id, attribute, act, value, available, source, author, confidence, status, said_at,
    approved_at
)
SELECT gen_random_uuid(), f.hospital_id, atributo, 'carry', valor, f.available, fonte, criado_por,
       f.confidence, 'live', max(coalesce(approved_at, said_at)) + interval '1 microsecond',
       CASE WHEN bool_or(approved_at IS NOT NULL)
            THEN max(coalesce(approved_at, said_at)) + interval '1 microsecond' END
FROM conhecimento_hospitais f
JOIN claims c ON (c.hospital_id, c.attribute) = (f.hospital_id, atributo) AND status = 'live'
GROUP BY f.id HAVING count(*) > 1 AND bool_or(act = 'tell');

ALTER TABLE conhecimento_hospitais
    ADD question text,
    ADD matter text,
    ADD notice text,
    ADD notice_checked_at timestamptz,
    ADD agency_wide boolean NOT NULL DEFAULT false,
    -- No claim from before this bears on the value.
    ADD since timestamptz,
    ADD screened boolean NOT NULL DEFAULT true;
UPDATE conhecimento_hospitais SET screened = false WHERE answer_ids <> '{}';
CREATE INDEX facts_unscreened ON conhecimento_hospitais (hospital_id) WHERE NOT screened;
CREATE INDEX facts_agency_wide ON conhecimento_hospitais (position) WHERE agency_wide;
CREATE INDEX facts_with_notices ON conhecimento_hospitais (notice_checked_at) WHERE notice IS NOT NULL;
CREATE INDEX facts_by_topic ON conhecimento_hospitais (split_part(atributo, ':', 1), position);

-- Doctors who disputed this version, or said that it did not answer them.
ALTER TABLE fact_versions ADD objections integer NOT NULL DEFAULT 0;

-- A review now holds what it proposes, and becomes a claim only when it is approved.
ALTER TABLE reviews
    DROP CONSTRAINT reviews_id_fkey,
    ADD hospital_id uuid REFERENCES hospitais (id),
    ADD attribute text,
    ADD concerns text[] NOT NULL DEFAULT '{}',
    ADD value text,
    -- The new words alone, where `value` is the fact followed by them.
    ADD addition text,
    ADD available boolean,
    ADD source text,
    ADD author text,
    ADD confidence double precision NOT NULL DEFAULT 1,
    ADD question text,
    ADD matter text,
    ADD answer_id uuid,
    -- What a held definition defines.
    ADD term text,
    ADD is_catalog_term boolean NOT NULL DEFAULT false,
    ADD valid_until timestamptz;
UPDATE reviews r
SET hospital_id = c.hospital_id, attribute = c.attribute, available = c.available,
    source = c.source, author = c.author, confidence = c.confidence, question = c.question,
    answer_id = c.answer_id, valid_until = c.valid_until, value = c.value,
    addition = CASE WHEN r.reason IN ('low_confidence', 'disputed') AND r.status = 'pending' THEN c.value END
FROM claims c WHERE c.id = r.id;
UPDATE reviews r SET value = f.valor || E'\n' || r.value, available = coalesce(r.available, f.available)
FROM conhecimento_hospitais f
WHERE (f.hospital_id, f.atributo) = (r.hospital_id, r.attribute) AND r.status = 'pending'
  AND r.reason IN ('low_confidence', 'disputed') AND r.value <> '';
UPDATE claims SET status = 'withdrawn' WHERE status = 'pending';
ALTER TABLE reviews ALTER value SET NOT NULL, ALTER source SET NOT NULL;
CREATE INDEX reviews_by_answer ON reviews (answer_id);
CREATE INDEX reviews_pending ON reviews (hospital_id, attribute) WHERE status = 'pending';

ALTER TABLE answers
    DROP remainder,
    ADD revised_at timestamptz NOT NULL DEFAULT now(),
    ADD omits_what_was_asked boolean NOT NULL DEFAULT false;

ALTER TABLE lexicon_answers ADD screened boolean NOT NULL DEFAULT false;
ALTER TABLE lexicon_answers ALTER screened SET DEFAULT true;

-- What a gestor taught by linking a question to a stored answer. It holds nobody's words.
CREATE TABLE wordings (
    answer_id uuid PRIMARY KEY,
    matter text NOT NULL,
    same_as text NOT NULL,
    -- What the linked answer happened to say, and another hospital's must say too.
    needs text[] NOT NULL,
    hospital_id uuid NOT NULL REFERENCES hospitais (id),
    attribute text NOT NULL
);

-- Replicas keep facts in memory, and these tell them when to read again.
ALTER TABLE hospitais ADD facts_version bigint NOT NULL DEFAULT 0;
CREATE TABLE agency_version (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    version bigint NOT NULL DEFAULT 0
);
INSERT INTO agency_version DEFAULT VALUES;

CREATE FUNCTION note_changed_facts() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    UPDATE hospitais SET facts_version = facts_version + 1
    WHERE id IN (SELECT hospital_id FROM changed);
    UPDATE agency_version SET version = version + 1
    WHERE EXISTS (SELECT FROM changed WHERE agency_wide);
    RETURN NULL;
END $$;
CREATE TRIGGER added AFTER INSERT ON conhecimento_hospitais REFERENCING NEW TABLE AS changed
    EXECUTE FUNCTION note_changed_facts();
CREATE TRIGGER changed_from AFTER UPDATE ON conhecimento_hospitais REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION note_changed_facts();
CREATE TRIGGER changed_to AFTER UPDATE ON conhecimento_hospitais REFERENCING NEW TABLE AS changed
    EXECUTE FUNCTION note_changed_facts();
CREATE TRIGGER removed AFTER DELETE ON conhecimento_hospitais REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION note_changed_facts();

CREATE FUNCTION note_changed_wordings() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    UPDATE agency_version SET version = version + 1;
    RETURN NULL;
END $$;
CREATE TRIGGER changed AFTER INSERT OR UPDATE OR DELETE ON wordings
    FOR EACH ROW EXECUTE FUNCTION note_changed_wordings();
