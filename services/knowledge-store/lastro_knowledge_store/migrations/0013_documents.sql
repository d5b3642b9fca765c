-- What a gestor last chose for the columns with this title.
CREATE TABLE import_columns (
    title_key text PRIMARY KEY,
    choice text NOT NULL
);

ALTER TABLE fact_imports
    ADD options jsonb NOT NULL DEFAULT '{}',
    -- Set when the file is a manual or a chat, rather than a sheet.
    ADD document jsonb;

-- A manual or a chat that answers were taken from. The file itself is not kept.
CREATE TABLE documents (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('manual', 'chat')),
    -- Null for the whole agency.
    hospital_id uuid REFERENCES hospitais (id) ON DELETE CASCADE,
    edition integer NOT NULL DEFAULT 1,
    author text,
    updated_at timestamptz NOT NULL DEFAULT now(),
    position bigint GENERATED ALWAYS AS IDENTITY UNIQUE
);

-- `document` is the source as doctors read it. `passage` is a digest of the document's own words,
-- by which a new edition knows what was already decided, even if a gestor reworded it.
ALTER TABLE claims
    ADD document_id uuid REFERENCES documents (id) ON DELETE SET NULL,
    ADD document text,
    ADD page integer,
    ADD passage text;
CREATE INDEX claims_by_document ON claims (document_id) WHERE document_id IS NOT NULL;

ALTER TABLE reviews
    ADD document_id uuid REFERENCES documents (id) ON DELETE CASCADE,
    ADD document text,
    ADD page integer,
    ADD passage text,
    ADD times_asked integer,
    -- What an earlier edition said in its place.
    ADD replaces uuid REFERENCES claims (id) ON DELETE SET NULL;
CREATE INDEX reviews_by_document ON reviews (document_id) WHERE document_id IS NOT NULL;

ALTER TABLE conhecimento_hospitais ADD document text, ADD page integer;
