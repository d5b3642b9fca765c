-- Ids that clients and events may still hold. `merged_into` is null for one that was removed.
CREATE TABLE former_hospitals (
    id uuid PRIMARY KEY,
    merged_into uuid REFERENCES hospitais (id),
    names_version bigint NOT NULL
);
CREATE INDEX ON former_hospitals (names_version);

ALTER TABLE fact_versions ADD approved_by text, ADD confirmations jsonb NOT NULL DEFAULT '[]';
-- Without it, deleting a hospital reads every version once for each of its claims.
CREATE INDEX versions_by_claim ON fact_versions (learned_from) WHERE learned_from IS NOT NULL;
CREATE INDEX reviews_by_replaced ON reviews (replaces) WHERE replaces IS NOT NULL;

-- These carried the name of whoever had taught the fact. Who did them was not recorded.
UPDATE fact_versions SET author = NULL WHERE cause IN ('undo', 'retraction', 'lapse');

UPDATE fact_versions v SET confirmations = confirmed.list
FROM (
    SELECT hospital_id, attribute, version,
           jsonb_agg(jsonb_build_object('author', author, 'at', said_at) ORDER BY said_at DESC) AS list
    FROM (
        SELECT c.*, (
            SELECT max(version) FROM fact_versions
            WHERE (hospital_id, attribute) = (c.hospital_id, c.attribute) AND updated_at <= c.said_at
        ) AS version
        FROM claims c WHERE act = 'confirm'
    ) confirming
    GROUP BY hospital_id, attribute, version
) confirmed
WHERE (v.hospital_id, v.attribute, v.version)
    = (confirmed.hospital_id, confirmed.attribute, confirmed.version);
