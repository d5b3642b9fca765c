-- One row. Its lock makes each counter rise in commit order, so a cache can ask "what is new?".
CREATE TABLE counters (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    names bigint NOT NULL DEFAULT 0,
    attributes bigint NOT NULL DEFAULT 0
);
INSERT INTO counters DEFAULT VALUES;

CREATE TABLE hospitais (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    nome text NOT NULL,
    aliases text[] NOT NULL DEFAULT '{}',
    name_key text NOT NULL UNIQUE,
    names_version bigint NOT NULL,
    position bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON hospitais (names_version);

-- Those that gestores added, and their changes to the built-in ones.
CREATE TABLE attributes (
    name text PRIMARY KEY,
    definition jsonb NOT NULL,
    position bigint GENERATED ALWAYS AS IDENTITY
);

-- The newest revision seen of each answer, with what is needed to settle it again.
CREATE TABLE answers (
    id uuid PRIMARY KEY,
    revision integer NOT NULL,
    help_request_id uuid NOT NULL,
    kind text NOT NULL,
    relay text NOT NULL,
    remainder text NOT NULL
);

-- Every revision ever settled, so that a replay under a new event id is not settled twice.
CREATE TABLE answer_revisions (
    answer_id uuid NOT NULL,
    revision integer NOT NULL,
    -- Settled as failed: a replay of its dead letter may still store it.
    failed boolean NOT NULL DEFAULT false,
    settlements integer NOT NULL DEFAULT 0,
    PRIMARY KEY (answer_id, revision)
);

-- Everything anyone said. Rows are never deleted, and their words never change.
CREATE SEQUENCE claim_arrivals;
CREATE TABLE claims (
    id uuid PRIMARY KEY,
    hospital_id uuid NOT NULL REFERENCES hospitais (id),
    attribute text NOT NULL,
    act text NOT NULL CHECK (act IN ('tell', 'set', 'confirm', 'erase')),
    value text NOT NULL CHECK ((value = '') = (act = 'erase')),
    available boolean,
    source text NOT NULL CHECK (source IN ('gestor', 'medico', 'sistema')),
    author text,
    confidence double precision NOT NULL,
    said_at timestamptz NOT NULL,
    approved_at timestamptz,
    valid_until timestamptz,
    question text,
    answer_id uuid,
    revision integer,
    status text NOT NULL
        CHECK (status IN ('live', 'pending', 'rejected', 'withdrawn', 'undone', 'lapsed')),
    status_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    arrival bigint NOT NULL DEFAULT nextval('claim_arrivals')
);
CREATE INDEX ON claims (hospital_id, attribute);
CREATE INDEX ON claims (answer_id);
CREATE INDEX ON claims (valid_until) WHERE status IN ('live', 'pending') AND valid_until IS NOT NULL;

CREATE TABLE reviews (
    id uuid PRIMARY KEY REFERENCES claims (id),
    reason text NOT NULL,
    status text NOT NULL DEFAULT 'pending'
        CHECK (status IN ('pending', 'approved', 'rejected', 'withdrawn')),
    decided_by text,
    position bigint GENERATED ALWAYS AS IDENTITY,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON reviews (status, position);

CREATE TABLE conhecimento_hospitais (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    hospital_id uuid NOT NULL REFERENCES hospitais (id),
    atributo text NOT NULL,
    valor text NOT NULL,
    fonte text NOT NULL DEFAULT 'gestor',
    criado_por text,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now(),
    available boolean,
    confidence double precision NOT NULL,
    version integer NOT NULL,
    questions text[] NOT NULL,
    answer_ids uuid[] NOT NULL,
    position bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    UNIQUE (hospital_id, atributo)
);
CREATE INDEX ON conhecimento_hospitais (atributo, position);
COMMENT ON TABLE conhecimento_hospitais IS
    'Conhecimento atual sobre hospitais. Deriva de claims: altere pela API, nunca aqui.';
COMMENT ON COLUMN conhecimento_hospitais.fonte IS 'gestor, medico ou sistema';

CREATE TABLE fact_versions (
    hospital_id uuid NOT NULL REFERENCES hospitais (id),
    attribute text NOT NULL,
    version integer NOT NULL,
    value text,
    available boolean,
    source text,
    author text,
    confidence double precision,
    cause text NOT NULL,
    answer_id uuid,
    updated_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- The claim that this version learned, if any, and whether that proved wrong.
    learned_from uuid REFERENCES claims (id),
    corrected boolean NOT NULL DEFAULT false,
    PRIMARY KEY (hospital_id, attribute, version)
);
