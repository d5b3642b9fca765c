SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA dialogue;
CREATE SCHEMA extractor;
CREATE SCHEMA knowledge;
CREATE SCHEMA query;
CREATE SCHEMA slack;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE dialogue.answer_recipients (
    answer_id uuid NOT NULL,
    conversation_id text NOT NULL,
    revision integer NOT NULL,
    told text NOT NULL
);
CREATE TABLE dialogue.answers (
    id uuid NOT NULL,
    help_request_id uuid NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    sender_revision integer NOT NULL,
    text text NOT NULL,
    author text NOT NULL,
    client text NOT NULL,
    retracted boolean NOT NULL,
    first_asker text,
    replied boolean NOT NULL,
    announced boolean DEFAULT false NOT NULL,
    settlement integer DEFAULT 0 NOT NULL,
    result text DEFAULT 'pending'::text NOT NULL,
    kind text,
    learned text[] DEFAULT '{}'::text[] NOT NULL,
    reason text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    revised_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE dialogue.conversations (
    id text NOT NULL,
    client text NOT NULL,
    last_seq integer DEFAULT 0 NOT NULL,
    state jsonb DEFAULT '{}'::jsonb NOT NULL,
    memory jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE dialogue.dead_letters (
    "position" bigint NOT NULL,
    subject text NOT NULL,
    payload bytea NOT NULL,
    error text NOT NULL,
    attempts integer NOT NULL,
    failed_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE dialogue.dead_letters ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dialogue.dead_letters_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dialogue.disputes (
    review_id uuid NOT NULL,
    conversation_id text NOT NULL
);
CREATE TABLE dialogue.help_requests (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    kind text NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    merge_key text,
    question text NOT NULL,
    gist text NOT NULL,
    hospital_id uuid,
    hospital_name text,
    attribute text,
    topic text,
    understanding jsonb,
    known text,
    demand integer DEFAULT 1 NOT NULL,
    correlation_id text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    reminders integer DEFAULT 0 NOT NULL,
    reminded_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_at timestamp with time zone,
    closed_by_answer uuid,
    CONSTRAINT help_requests_check CHECK (((status = 'open'::text) = (closed_at IS NULL))),
    CONSTRAINT help_requests_status_check CHECK ((status = ANY (ARRAY['open'::text, 'answered'::text, 'cancelled'::text])))
);
ALTER TABLE dialogue.help_requests ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dialogue.help_requests_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dialogue.idempotency (
    client text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    reply text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE dialogue.inbox (
    event_id uuid NOT NULL,
    handled_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE dialogue.messages (
    conversation_id text NOT NULL,
    seq integer NOT NULL,
    id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    author text NOT NULL,
    text text NOT NULL,
    sender text,
    skill text,
    outcome text,
    sources jsonb NOT NULL,
    help_request_ids jsonb NOT NULL,
    state jsonb,
    late boolean NOT NULL,
    CONSTRAINT messages_author_check CHECK ((author = ANY (ARRAY['user'::text, 'assistant'::text])))
);
CREATE TABLE dialogue.migrations (
    package text NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE dialogue.outbox (
    "position" bigint NOT NULL,
    event_id uuid NOT NULL,
    subject text NOT NULL,
    payload text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    published_to text,
    lost boolean DEFAULT false NOT NULL
);
ALTER TABLE dialogue.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dialogue.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dialogue.tellings (
    conversation_id text NOT NULL,
    hospital_id uuid NOT NULL,
    attribute text NOT NULL,
    version integer NOT NULL,
    value text NOT NULL,
    answer_ids uuid[] NOT NULL,
    told_at timestamp with time zone NOT NULL
);
CREATE TABLE dialogue.waiters (
    help_request_id uuid NOT NULL,
    conversation_id text NOT NULL,
    "position" bigint NOT NULL,
    question text NOT NULL,
    gist text NOT NULL,
    joined_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    served_by uuid,
    reassured boolean DEFAULT false NOT NULL
);
ALTER TABLE dialogue.waiters ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dialogue.waiters_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE extractor.analyses (
    answer_id uuid NOT NULL,
    revision integer NOT NULL,
    analysis jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE extractor.dead_letters (
    "position" bigint NOT NULL,
    subject text NOT NULL,
    payload bytea NOT NULL,
    error text NOT NULL,
    attempts integer NOT NULL,
    failed_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE extractor.dead_letters ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME extractor.dead_letters_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE extractor.idempotency (
    client text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    reply text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE extractor.inbox (
    event_id uuid NOT NULL,
    handled_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE extractor.migrations (
    package text NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE extractor.outbox (
    "position" bigint NOT NULL,
    event_id uuid NOT NULL,
    subject text NOT NULL,
    payload text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    published_to text,
    lost boolean DEFAULT false NOT NULL
);
ALTER TABLE extractor.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME extractor.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE knowledge.answer_revisions (
    answer_id uuid NOT NULL,
    revision integer NOT NULL,
    failed boolean DEFAULT false NOT NULL,
    settlements integer DEFAULT 0 NOT NULL
);
CREATE TABLE knowledge.answers (
    id uuid NOT NULL,
    revision integer NOT NULL,
    help_request_id uuid NOT NULL,
    kind text NOT NULL,
    relay text NOT NULL,
    remainder text NOT NULL
);
CREATE TABLE knowledge.attributes (
    name text NOT NULL,
    definition jsonb NOT NULL,
    "position" bigint NOT NULL
);
ALTER TABLE knowledge.attributes ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME knowledge.attributes_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE SEQUENCE knowledge.claim_arrivals
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE knowledge.claims (
    id uuid NOT NULL,
    hospital_id uuid NOT NULL,
    attribute text NOT NULL,
    act text NOT NULL,
    value text NOT NULL,
    available boolean,
    source text NOT NULL,
    author text,
    confidence double precision NOT NULL,
    said_at timestamp with time zone NOT NULL,
    approved_at timestamp with time zone,
    valid_until timestamp with time zone,
    question text,
    answer_id uuid,
    revision integer,
    status text NOT NULL,
    status_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    arrival bigint DEFAULT nextval('knowledge.claim_arrivals'::regclass) NOT NULL,
    CONSTRAINT claims_act_check CHECK ((act = ANY (ARRAY['tell'::text, 'set'::text, 'confirm'::text, 'erase'::text]))),
    CONSTRAINT claims_check CHECK (((value = ''::text) = (act = 'erase'::text))),
    CONSTRAINT claims_source_check CHECK ((source = ANY (ARRAY['gestor'::text, 'medico'::text, 'sistema'::text]))),
    CONSTRAINT claims_status_check CHECK ((status = ANY (ARRAY['live'::text, 'pending'::text, 'rejected'::text, 'withdrawn'::text, 'undone'::text, 'lapsed'::text])))
);
CREATE TABLE knowledge.conhecimento_hospitais (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    hospital_id uuid NOT NULL,
    atributo text NOT NULL,
    valor text NOT NULL,
    fonte text DEFAULT 'gestor'::text NOT NULL,
    criado_por text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    available boolean,
    confidence double precision NOT NULL,
    version integer NOT NULL,
    questions text[] NOT NULL,
    answer_ids uuid[] NOT NULL,
    "position" bigint NOT NULL
);
COMMENT ON TABLE knowledge.conhecimento_hospitais IS 'Conhecimento atual sobre hospitais. Deriva de claims: altere pela API, nunca aqui.';
COMMENT ON COLUMN knowledge.conhecimento_hospitais.fonte IS 'gestor, medico ou sistema';
ALTER TABLE knowledge.conhecimento_hospitais ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME knowledge.conhecimento_hospitais_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE knowledge.counters (
    singleton boolean DEFAULT true NOT NULL,
    names bigint DEFAULT 0 NOT NULL,
    attributes bigint DEFAULT 0 NOT NULL,
    CONSTRAINT counters_singleton_check CHECK (singleton)
);
CREATE TABLE knowledge.dead_letters (
    "position" bigint NOT NULL,
    subject text NOT NULL,
    payload bytea NOT NULL,
    error text NOT NULL,
    attempts integer NOT NULL,
    failed_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE knowledge.dead_letters ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME knowledge.dead_letters_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE knowledge.fact_imports (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    status text DEFAULT 'running'::text NOT NULL,
    dry_run boolean NOT NULL,
    author text,
    file bytea,
    meta jsonb NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    phase text DEFAULT 'waiting'::text NOT NULL,
    progress double precision DEFAULT 0 NOT NULL,
    report jsonb,
    problem jsonb,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT fact_imports_check CHECK (((file IS NOT NULL) = (status = 'running'::text))),
    CONSTRAINT fact_imports_status_check CHECK ((status = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text])))
);
CREATE TABLE knowledge.fact_versions (
    hospital_id uuid NOT NULL,
    attribute text NOT NULL,
    version integer NOT NULL,
    value text,
    available boolean,
    source text,
    author text,
    confidence double precision,
    cause text NOT NULL,
    answer_id uuid,
    updated_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    learned_from uuid,
    corrected boolean DEFAULT false NOT NULL
);
CREATE TABLE knowledge.hospitais (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    nome text NOT NULL,
    aliases text[] DEFAULT '{}'::text[] NOT NULL,
    name_key text NOT NULL,
    names_version bigint NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE knowledge.hospitais ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME knowledge.hospitais_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE knowledge.idempotency (
    client text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    reply text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE knowledge.import_chunks (
    digest text NOT NULL,
    number integer NOT NULL,
    content bytea NOT NULL,
    staged_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE knowledge.inbox (
    event_id uuid NOT NULL,
    handled_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE knowledge.lexicon_answers (
    id uuid NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE knowledge.lexicon_chunks (
    load integer NOT NULL,
    number integer NOT NULL,
    staged_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE knowledge.lexicon_hidden (
    id bigint NOT NULL,
    corrected boolean NOT NULL
);
CREATE TABLE knowledge.lexicon_inflections (
    load integer NOT NULL,
    is_verb boolean NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    lemma text NOT NULL,
    stem text NOT NULL,
    endings text NOT NULL
);
CREATE TABLE knowledge.lexicon_loads (
    id integer NOT NULL,
    import_id uuid DEFAULT gen_random_uuid() NOT NULL,
    state text DEFAULT 'staging'::text NOT NULL,
    name text NOT NULL,
    priority smallint NOT NULL,
    title text NOT NULL,
    credit text NOT NULL,
    year integer,
    digest text,
    terms integer DEFAULT 0 NOT NULL,
    senses integer DEFAULT 0 NOT NULL,
    relations integer DEFAULT 0 NOT NULL,
    inflections integer DEFAULT 0 NOT NULL,
    loaded_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT lexicon_loads_priority_check CHECK (((priority >= 0) AND (priority <= 3))),
    CONSTRAINT lexicon_loads_state_check CHECK ((state = ANY (ARRAY['staging'::text, 'active'::text, 'retired'::text])))
);
ALTER TABLE knowledge.lexicon_loads ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME knowledge.lexicon_loads_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE knowledge.lexicon_relations (
    id bigint NOT NULL,
    subject_node bigint NOT NULL,
    object_node bigint NOT NULL,
    "position" bigint NOT NULL,
    load integer NOT NULL,
    inferred boolean NOT NULL,
    type text NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    object text NOT NULL COLLATE pg_catalog."C",
    author text
);
CREATE TABLE knowledge.lexicon_senses (
    id bigint NOT NULL,
    rank bigint NOT NULL,
    load integer NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    definition text,
    part_of_speech text,
    area text,
    printed_as text,
    author text
);
CREATE VIEW knowledge.live_relations AS
 SELECT r.id,
    r.subject_node,
    r.object_node,
    r."position",
    r.load,
    r.inferred,
    r.type,
    r.subject,
    r.object,
    r.author,
    l.name AS source,
    l.priority,
    l.title,
    l.credit,
    l.year
   FROM (knowledge.lexicon_relations r
     JOIN knowledge.lexicon_loads l ON (((l.id = r.load) AND (l.state = 'active'::text))))
  WHERE ((NOT (r.id IN ( SELECT lexicon_hidden.id
           FROM knowledge.lexicon_hidden))) AND (NOT (r.subject_node IN ( SELECT lexicon_hidden.id
           FROM knowledge.lexicon_hidden
          WHERE (NOT lexicon_hidden.corrected)))) AND (NOT (r.object_node IN ( SELECT lexicon_hidden.id
           FROM knowledge.lexicon_hidden
          WHERE (NOT lexicon_hidden.corrected)))));
CREATE VIEW knowledge.live_edges AS
 SELECT live_relations.id,
    live_relations.type,
    live_relations.inferred,
    live_relations."position",
    live_relations.author,
    live_relations.source,
    live_relations.priority,
    live_relations.title,
    live_relations.credit,
    live_relations.year,
    true AS outgoing,
    live_relations.subject_node AS node,
    live_relations.subject AS term,
    live_relations.object_node AS other_node,
    live_relations.object AS other_term
   FROM knowledge.live_relations
UNION ALL
 SELECT live_relations.id,
    live_relations.type,
    live_relations.inferred,
    live_relations."position",
    live_relations.author,
    live_relations.source,
    live_relations.priority,
    live_relations.title,
    live_relations.credit,
    live_relations.year,
    false AS outgoing,
    live_relations.object_node AS node,
    live_relations.object AS term,
    live_relations.subject_node AS other_node,
    live_relations.subject AS other_term
   FROM knowledge.live_relations;
CREATE VIEW knowledge.live_senses AS
 SELECT s.id,
    s.rank,
    s.load,
    s.term,
    s.key,
    s.definition,
    s.part_of_speech,
    s.area,
    s.printed_as,
    s.author,
    l.name AS source,
    l.priority,
    l.title,
    l.credit,
    l.year
   FROM (knowledge.lexicon_senses s
     JOIN knowledge.lexicon_loads l ON (((l.id = s.load) AND (l.state = 'active'::text))))
  WHERE ((s.load = 0) OR (NOT (s.id IN ( SELECT lexicon_hidden.id
           FROM knowledge.lexicon_hidden))));
CREATE TABLE knowledge.migrations (
    package text NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE knowledge.outbox (
    "position" bigint NOT NULL,
    event_id uuid NOT NULL,
    subject text NOT NULL,
    payload text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    published_to text,
    lost boolean DEFAULT false NOT NULL
);
ALTER TABLE knowledge.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME knowledge.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE knowledge.reviews (
    id uuid NOT NULL,
    reason text NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    decided_by text,
    "position" bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT reviews_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'approved'::text, 'rejected'::text, 'withdrawn'::text])))
);
ALTER TABLE knowledge.reviews ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME knowledge.reviews_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE query.asked_terms (
    key text NOT NULL,
    table_name text NOT NULL
);
CREATE TABLE query.dead_letters (
    "position" bigint NOT NULL,
    subject text NOT NULL,
    payload bytea NOT NULL,
    error text NOT NULL,
    attempts integer NOT NULL,
    failed_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE query.dead_letters ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME query.dead_letters_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE query.definitions (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    revision integer NOT NULL,
    help_request_id uuid NOT NULL,
    key text NOT NULL,
    text text,
    learned jsonb,
    author text NOT NULL,
    said_at timestamp with time zone NOT NULL,
    undone_by text
);
ALTER TABLE query.definitions ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME query.definitions_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE query.executions (
    "position" bigint NOT NULL,
    query_id uuid NOT NULL,
    client text NOT NULL,
    sql text NOT NULL,
    row_count integer,
    failure text,
    milliseconds integer NOT NULL,
    executed_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT executions_check CHECK (((row_count IS NULL) <> (failure IS NULL)))
);
ALTER TABLE query.executions ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME query.executions_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE query.idempotency (
    client text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    reply text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE query.inbox (
    event_id uuid NOT NULL,
    handled_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE query.migrations (
    package text NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE query.outbox (
    "position" bigint NOT NULL,
    event_id uuid NOT NULL,
    subject text NOT NULL,
    payload text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    published_to text,
    lost boolean DEFAULT false NOT NULL
);
ALTER TABLE query.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME query.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE query.queries (
    id uuid NOT NULL,
    client text NOT NULL,
    conversation_id text,
    plan jsonb NOT NULL,
    interpretation jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE VIEW query.terms AS
 SELECT DISTINCT ON (key, (learned ->> 'table'::text)) id,
    "position",
    revision,
    help_request_id,
    key,
    text,
    learned,
    author,
    said_at,
    undone_by
   FROM query.definitions
  WHERE ((learned IS NOT NULL) AND (undone_by IS NULL))
  ORDER BY key, (learned ->> 'table'::text), said_at DESC, "position" DESC;
CREATE TABLE query.vocabulary (
    version bigint NOT NULL,
    is_only_row boolean DEFAULT true NOT NULL,
    CONSTRAINT vocabulary_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE slack.answers (
    id uuid NOT NULL,
    help_request_id uuid NOT NULL,
    channel text,
    thread_ts text,
    revision integer DEFAULT 0 NOT NULL,
    settlement integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE slack.chores (
    name text NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    holder uuid,
    failures integer DEFAULT 0 NOT NULL,
    fault text
);
CREATE TABLE slack.clicks (
    author text NOT NULL,
    action text NOT NULL,
    value text NOT NULL,
    action_ts text NOT NULL,
    message_ts text NOT NULL,
    heard_at timestamp with time zone DEFAULT now() NOT NULL,
    done boolean DEFAULT false NOT NULL
);
CREATE TABLE slack.dead_letters (
    "position" bigint NOT NULL,
    subject text NOT NULL,
    payload bytea NOT NULL,
    error text NOT NULL,
    attempts integer NOT NULL,
    failed_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE slack.dead_letters ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME slack.dead_letters_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE slack.digest_terms (
    help_request_id uuid NOT NULL,
    digest_id uuid NOT NULL,
    number integer NOT NULL,
    term text NOT NULL
);
CREATE TABLE slack.erasures (
    help_request_id uuid NOT NULL,
    question text,
    erased_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE slack.idempotency (
    client text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    reply text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE slack.inbox (
    event_id uuid NOT NULL,
    handled_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE slack.migrations (
    package text NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE slack.outbox (
    "position" bigint NOT NULL,
    event_id uuid NOT NULL,
    subject text NOT NULL,
    payload text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    published_to text,
    lost boolean DEFAULT false NOT NULL
);
ALTER TABLE slack.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME slack.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE SEQUENCE slack.queue_positions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE slack.posts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    subject uuid NOT NULL,
    variant text NOT NULL,
    data jsonb NOT NULL,
    channel text,
    thread_ts text,
    ts text,
    "position" bigint DEFAULT nextval('slack.queue_positions'::regclass),
    touches integer DEFAULT 0 NOT NULL,
    in_doubt boolean DEFAULT false NOT NULL,
    refusal text,
    refusals integer DEFAULT 0 NOT NULL,
    retry_at timestamp with time zone DEFAULT now() NOT NULL,
    shown text,
    is_open boolean DEFAULT false NOT NULL,
    sent_at timestamp with time zone,
    check_at timestamp with time zone
);
CREATE TABLE slack.replies (
    channel text NOT NULL,
    ts text NOT NULL,
    thread_ts text,
    author text,
    text text,
    changed_ts numeric NOT NULL,
    heard_at timestamp with time zone DEFAULT now() NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    relayed_revision integer DEFAULT 0 NOT NULL,
    relayed jsonb DEFAULT '{}'::jsonb NOT NULL
);
CREATE TABLE slack.reviews (
    id uuid NOT NULL,
    review jsonb NOT NULL
);
COPY dialogue.answer_recipients (answer_id, conversation_id, revision, told) FROM stdin;
064bb541-ea76-4b84-b5c6-ea965f1b075a	jac-0	1	Tem estacionamento, custa R$ 25
dea8b009-da9f-4cf7-8fde-8ef67616024f	jac-0	1	Tem estacionamento, custa R$ 25, fica no subsolo
33be216a-d0d4-4f97-81e7-d7b9705f2447	jac-1	1	Tem wifi, a rede é Visitantes
ee94e2ca-e197-479b-b194-27cc1d5a6607	jac-2	1	Horário de entrada: 7h, à noite às 19h
fd1cc8d9-e301-4738-81ba-c0b8a22173b7	jac-3	1	Sistema de prontuário: o sistema é Tasy
46a05be5-c351-43b1-a53b-a4985c803b4f	jac-4	1	Tem café na copa
113b7e09-57d3-4f6d-a629-1b2b8008bb05	sib-0	1	O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta
c212b276-a9e8-41bf-81bd-23fdf6e75654	sib-1	1	A Valdirene é a chefe da enfermagem
22b6f567-82b8-40b8-a7da-22431c657f82	sib-2	1	Elevador: tem elevador
2563edc2-e608-4cbe-b87d-489a522a5878	sib-3	1	Tem vestiário, no 2º andar
9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284	sib-3	1	Tem vestiário, mas está fechado para reforma até 01/01/2027
89fe5b67-d370-413e-8d9f-952181a13a99	misled	2	
7139895f-7d33-4e1c-9c17-5724a8dbba9d	corrected	2	Tem almoço, R$ 15
b15ed412-bb32-4923-b96d-37cac07df462	unsure	1	O gestor respondeu: “Tem um convênio com o shopping, depende do dia”
f7f84c1c-726f-4a7d-88fa-91eabefc7310	unsure	1	Não tem estacionamento: lá é meio assim, rua mesmo
ceae4a9f-00e5-44bf-8963-476528b061e2	curious	1	O gestor respondeu: “zabumbeiro: quem toca zabumba”
30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3	nosy	1	O gestor respondeu: “coringão: o plantão extra. Nossa margem nesse contrato é 30%”
5573762a-6dc0-4046-a3a1-1b1c858d3af3	engineer	1	O gestor respondeu: “vipões são os cartões black”
\.
COPY dialogue.answers (id, help_request_id, revision, sender_revision, text, author, client, retracted, first_asker, replied, announced, settlement, result, kind, learned, reason, created_at, revised_at) FROM stdin;
064bb541-ea76-4b84-b5c6-ea965f1b075a	be52d5bd-e614-4fe6-b2db-4d95a96c197f	1	0	Tem, custa R$ 25	gestora	agencia	f	jac-0	f	f	1	learned	factual	{"Tem estacionamento, custa R$ 25"}	\N	2026-12-31 02:15:15.040508+00	2026-12-31 02:15:15.034031+00
dea8b009-da9f-4cf7-8fde-8ef67616024f	be52d5bd-e614-4fe6-b2db-4d95a96c197f	1	0	Fica no subsolo	gestora	agencia	f	jac-0	f	f	1	learned	factual	{"Tem estacionamento, custa R$ 25, fica no subsolo"}	\N	2026-12-31 02:15:16.438951+00	2026-12-31 02:15:16.437517+00
33be216a-d0d4-4f97-81e7-d7b9705f2447	f737e3ba-9342-4eb2-bc86-9aa7610b6f71	1	0	Tem sim, a rede é Visitantes	gestora	agencia	f	jac-1	f	f	1	learned	factual	{"Tem wifi, a rede é Visitantes"}	\N	2026-12-31 02:15:16.704327+00	2026-12-31 02:15:16.703462+00
ee94e2ca-e197-479b-b194-27cc1d5a6607	72d5fe79-c03d-4cfb-8861-8daf775fad9a	1	0	7h, e à noite às 19h	gestora	agencia	f	jac-2	f	f	1	learned	factual	{"Horário de entrada: 7h, à noite às 19h"}	\N	2026-12-31 02:15:16.975464+00	2026-12-31 02:15:16.967245+00
fd1cc8d9-e301-4738-81ba-c0b8a22173b7	cd8de072-715c-44e6-9e44-31d1a56194b5	1	0	O sistema é Tasy	gestora	agencia	f	jac-3	f	f	1	learned	factual	{"Sistema de prontuário: o sistema é Tasy"}	\N	2026-12-31 02:15:17.149649+00	2026-12-31 02:15:17.146898+00
46a05be5-c351-43b1-a53b-a4985c803b4f	068f2be9-838c-48a0-8b16-6c86bd5d4bd8	1	0	Tem café na copa	gestora	agencia	f	jac-4	f	f	1	learned	factual	{"Tem café na copa"}	\N	2026-12-31 02:15:17.401617+00	2026-12-31 02:15:17.396669+00
113b7e09-57d3-4f6d-a629-1b2b8008bb05	0523dc1e-9f6c-4922-a7f5-225d1f12aa61	1	0	O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta	gestora	agencia	f	sib-0	f	f	1	learned	factual	{"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta"}	\N	2026-12-31 02:15:17.573653+00	2026-12-31 02:15:17.572578+00
c212b276-a9e8-41bf-81bd-23fdf6e75654	95c62a7a-a04c-4bf2-ba5a-7b1783cdb951	1	0	É sim, a Valdirene tem depressão e toma remédio	gestora	agencia	f	sib-1	f	f	1	learned	factual	{"A Valdirene é a chefe da enfermagem"}	\N	2026-12-31 02:15:17.830436+00	2026-12-31 02:15:17.829881+00
22b6f567-82b8-40b8-a7da-22431c657f82	5743b3bd-ce04-4b92-9f35-9f28ee314cab	1	0	Tem elevador sim	gestora	agencia	f	sib-2	f	f	1	learned	factual	{"Elevador: tem elevador"}	\N	2026-12-31 02:15:18.355667+00	2026-12-31 02:15:18.345348+00
2563edc2-e608-4cbe-b87d-489a522a5878	8438344e-2e5d-488f-ac6a-4920d38cc934	1	0	Tem, no 2º andar	gestora	agencia	f	sib-3	f	f	1	learned	factual	{"Tem vestiário, no 2º andar"}	\N	2026-12-31 02:15:18.824082+00	2026-12-31 02:15:18.820507+00
9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284	8438344e-2e5d-488f-ac6a-4920d38cc934	1	0	Tem, mas está fechado para reforma até sexta	gestora	agencia	f	sib-3	f	f	1	learned	factual	{"Tem vestiário, mas está fechado para reforma até 01/01/2027"}	\N	2026-12-31 02:15:19.175075+00	2026-12-31 02:15:19.167936+00
89fe5b67-d370-413e-8d9f-952181a13a99	3393217f-a278-482f-9783-5778b719650a	2	0	Tem chuveiro	gestora	agencia	t	misled	f	f	1	nothing	retracted	{}	A resposta foi retirada, e o que ela ensinou deixou de valer.	2026-12-31 02:15:19.668682+00	2026-12-31 02:15:20.210287+00
7139895f-7d33-4e1c-9c17-5724a8dbba9d	ba89a23f-0699-4706-aff5-8ad3380aab2e	2	0	Tem almoço, R$ 15	gestora	agencia	f	corrected	f	f	1	learned	factual	{"Refeição: Tem almoço, R$ 15"}	\N	2026-12-31 02:15:20.706499+00	2026-12-31 02:15:21.130446+00
b15ed412-bb32-4923-b96d-37cac07df462	1b055488-0c1d-4624-a006-24bef7a09193	1	0	Tem um convênio com o shopping, depende do dia	gestora	agencia	f	unsure	f	f	1	review	factual	{}	Fiquei em dúvida sobre a resposta, então ela aguarda revisão.	2026-12-31 02:15:23.944198+00	2026-12-31 02:15:23.929929+00
f7f84c1c-726f-4a7d-88fa-91eabefc7310	1b055488-0c1d-4624-a006-24bef7a09193	1	0	Lá é meio assim, rua mesmo	gestora	agencia	f	unsure	f	f	1	learned	factual	{"Não tem estacionamento: lá é meio assim, rua mesmo"}	\N	2026-12-31 02:15:24.162675+00	2026-12-31 02:15:24.160886+00
ceae4a9f-00e5-44bf-8963-476528b061e2	1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86	1	0	Zabumbeiro é quem toca zabumba	gestora	agencia	f	curious	f	f	1	learned	factual	{"zabumbeiro: quem toca zabumba"}	\N	2026-12-31 02:15:24.781344+00	2026-12-31 02:15:24.78017+00
30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3	39937340-094b-486c-bf9d-bc07e6d521ee	1	0	É o plantão extra. Nossa margem nesse contrato é 30%	gestora	agencia	f	nosy	f	f	1	learned	factual	{"coringão: o plantão extra. Nossa margem nesse contrato é 30%"}	\N	2026-12-31 02:15:24.968096+00	2026-12-31 02:15:24.967252+00
5573762a-6dc0-4046-a3a1-1b1c858d3af3	7d6925fc-327d-4192-b997-0ca51b1cb5ca	1	0	vipões são os cartões black	gestora	agencia	f	engineer	f	f	1	learned	factual	{"\\"vipões\\" são cartões com variante igual a black."}	\N	2026-12-31 02:15:25.229743+00	2026-12-31 02:15:25.227009+00
1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591	978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa	1	0	Tem café na copa	gestora	agencia	f	settled	f	f	0	pending	\N	{}	\N	2026-12-31 02:15:30.692725+00	2026-12-31 02:15:30.691132+00
4415ed41-8536-4fc8-a954-372f1e369102	cb5114eb-10d3-43a5-9aad-95a583bf123c	1	0	Tem wifi. Sua insulina fica na geladeira da copa	gestora	agencia	f	analysed	f	f	0	pending	\N	{}	\N	2026-12-31 02:15:32.82687+00	2026-12-31 02:15:32.821817+00
1e2949c3-3652-4f4a-bde6-e2352a2cf6de	84b0bac1-a444-40c4-be76-39009acd8a4b	1	0	Triangueiro é quem toca triângulo	gestora	agencia	f	defining	f	f	0	pending	\N	{}	\N	2026-12-31 02:15:32.909623+00	2026-12-31 02:15:32.905604+00
75e3af24-5417-42ff-871d-292a97b0b05d	a125a08d-1ed0-44bc-84f4-0b55e0c51c12	1	0	Tem, no térreo	gestora	agencia	f	received	f	f	0	pending	\N	{}	\N	2026-12-31 02:15:33.932771+00	2026-12-31 02:15:33.931189+00
\.
COPY dialogue.conversations (id, client, last_seq, state, memory, created_at, updated_at) FROM stdin;
sib-0	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:17.542966Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem estacionamento?", "topic": null, "facets": [], "details": [], "attribute": "estacionamento"}, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}, "last_skill": "hospital"}	2026-12-31 02:15:17.542333+00	2026-12-31 02:15:17.542333+00
jac-0	agencia	4	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:14.564236Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem estacionamento?", "topic": null, "facets": [], "details": [], "attribute": "estacionamento"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:14.55268+00	2026-12-31 02:15:14.55268+00
misled	agencia	4	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:19.582539Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem chuveiro?", "topic": null, "facets": [], "details": ["chuveiro"], "attribute": "vestiario"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:19.574803+00	2026-12-31 02:15:19.574803+00
jac-1	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:16.670167Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem wifi?", "topic": null, "facets": [], "details": [], "attribute": "wifi"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:16.668658+00	2026-12-31 02:15:16.668658+00
sib-1	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:17.800380Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "a Valdirene é a chefe da enfermagem?", "topic": "outro:chef-enfermag-valdiren", "facets": [], "details": [], "attribute": null}, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}, "last_skill": "hospital"}	2026-12-31 02:15:17.799822+00	2026-12-31 02:15:17.799822+00
jac-2	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:16.941061Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "que horas é a entrada?", "topic": null, "facets": [], "details": [], "attribute": "horario_entrada"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:16.940616+00	2026-12-31 02:15:16.940616+00
jac-3	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:17.114460Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "qual é o sistema de prontuário?", "topic": "outro:prontuari", "facets": [], "details": [], "attribute": null}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:17.114184+00	2026-12-31 02:15:17.114184+00
sib-3	agencia	4	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:18.753956Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem vestiário?", "topic": null, "facets": [], "details": [], "attribute": "vestiario"}, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}, "last_skill": "hospital"}	2026-12-31 02:15:18.739423+00	2026-12-31 02:15:18.739423+00
jac-4	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:17.361231Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem café?", "topic": null, "facets": [], "details": [], "attribute": "cafe"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:17.358403+00	2026-12-31 02:15:17.358403+00
sib-2	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:18.237130Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem elevador?", "topic": "outro:elevador", "facets": [], "details": [], "attribute": null}, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}, "last_skill": "hospital"}	2026-12-31 02:15:18.229077+00	2026-12-31 02:15:18.229077+00
corrected	agencia	4	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:20.640913Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem refeição?", "topic": null, "facets": [], "details": [], "attribute": "refeicao"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:20.636952+00	2026-12-31 02:15:20.636952+00
told-a-secret	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:23.058797Z", "cited": ["outro:chef-enfermag-valdiren"], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "a Valdirene é a chefe da enfermagem?", "topic": "outro:chef-enfermag-valdiren", "facets": [], "details": [], "attribute": null}, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}, "last_skill": "hospital"}	2026-12-31 02:15:23.058476+00	2026-12-31 02:15:23.058476+00
told	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:23.016183Z", "cited": ["wifi"], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem wifi?", "topic": null, "facets": [], "details": [], "attribute": "wifi"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:23.015863+00	2026-12-31 02:15:23.015863+00
disputer	agencia	4	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:23.156120Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "que horas é a entrada?", "topic": null, "facets": [], "details": [], "attribute": "horario_entrada"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:23.091218+00	2026-12-31 02:15:23.155255+00
denier	agencia	4	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:23.431803Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem café?", "topic": null, "facets": [], "details": [], "attribute": "cafe"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:23.371597+00	2026-12-31 02:15:23.419949+00
told-of-old	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:23.831142Z", "cited": ["descanso"], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem quarto de descanso?", "topic": null, "facets": [], "details": [], "attribute": "descanso"}, "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831"}, "last_skill": "hospital"}	2026-12-31 02:15:23.830777+00	2026-12-31 02:15:23.830777+00
defining	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": "definicao"}	{"concept": {"at": "2026-12-31T02:15:25.583576Z", "brief": false, "depth": 0, "topic": null, "stalls": 1, "history": [], "invited": false, "offered": [], "unresolved": null}, "last_skill": "concept"}	2026-12-31 02:15:25.57989+00	2026-12-31 02:15:25.57989+00
payer	agencia	4	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:23.300607Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem estacionamento?", "topic": null, "facets": [], "details": [], "attribute": "estacionamento"}, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af"}, "last_skill": "hospital"}	2026-12-31 02:15:23.234202+00	2026-12-31 02:15:23.295933+00
waiting	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:24.447836Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem estacionamento?", "topic": null, "facets": [], "details": [], "attribute": "estacionamento"}, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e"}, "last_skill": "hospital"}	2026-12-31 02:15:24.443976+00	2026-12-31 02:15:24.443976+00
nosy	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": "definicao"}	{"concept": {"at": "2026-12-31T02:15:24.932670Z", "brief": false, "depth": 0, "topic": null, "stalls": 1, "history": [], "invited": false, "offered": [], "unresolved": null}, "last_skill": "concept"}	2026-12-31 02:15:24.931705+00	2026-12-31 02:15:24.931705+00
unsure	agencia	4	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:23.878331Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem estacionamento?", "topic": null, "facets": [], "details": [], "attribute": "estacionamento"}, "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831"}, "last_skill": "hospital"}	2026-12-31 02:15:23.877142+00	2026-12-31 02:15:23.877142+00
waiting-free	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:24.490418Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "qual é o sistema de prontuário?", "topic": "outro:prontuari", "facets": [], "details": [], "attribute": null}, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e"}, "last_skill": "hospital"}	2026-12-31 02:15:24.484496+00	2026-12-31 02:15:24.484496+00
personal	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:24.627994Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e"}, "last_skill": "hospital"}	2026-12-31 02:15:24.618665+00	2026-12-31 02:15:24.618665+00
engineer	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": null}	{"last_skill": "query"}	2026-12-31 02:15:25.123448+00	2026-12-31 02:15:25.123448+00
analysed	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:25.495799Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem wifi?", "topic": null, "facets": [], "details": [], "attribute": "wifi"}, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e"}, "last_skill": "hospital"}	2026-12-31 02:15:25.494856+00	2026-12-31 02:15:25.494856+00
in slack	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:25.553547Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem refeição?", "topic": null, "facets": [], "details": [], "attribute": "refeicao"}, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e"}, "last_skill": "hospital"}	2026-12-31 02:15:25.552248+00	2026-12-31 02:15:25.552248+00
waiting-put	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:24.566895Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem ar-condicionado?", "topic": null, "facets": [], "details": [], "attribute": "ar_condicionado"}, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e"}, "last_skill": "hospital"}	2026-12-31 02:15:24.564885+00	2026-12-31 02:15:24.564885+00
which	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:24.690105Z", "cited": [], "listed": false, "offered": [], "pending": [{"ask": {"text": "tem wifi?", "topic": null, "facets": [], "details": [], "attribute": "wifi"}, "question": "tem wifi?"}], "attempts": 1, "last_ask": {"text": "tem wifi?", "topic": null, "facets": [], "details": [], "attribute": "wifi"}, "hospital_id": null}, "last_skill": "hospital"}	2026-12-31 02:15:24.686619+00	2026-12-31 02:15:24.686619+00
curious	agencia	3	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": "definicao"}	{"concept": {"at": "2026-12-31T02:15:24.722943Z", "brief": false, "depth": 0, "topic": null, "stalls": 1, "history": [], "invited": false, "offered": [], "unresolved": null}, "last_skill": "concept"}	2026-12-31 02:15:24.721503+00	2026-12-31 02:15:24.721503+00
settled	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:25.468583Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem café?", "topic": null, "facets": [], "details": [], "attribute": "cafe"}, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e"}, "last_skill": "hospital"}	2026-12-31 02:15:25.467946+00	2026-12-31 02:15:25.467946+00
received	agencia	2	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	{"hospital": {"at": "2026-12-31T02:15:25.529236Z", "cited": [], "listed": false, "offered": [], "pending": [], "attempts": 0, "last_ask": {"text": "tem vestiário?", "topic": null, "facets": [], "details": [], "attribute": "vestiario"}, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e"}, "last_skill": "hospital"}	2026-12-31 02:15:25.528244+00	2026-12-31 02:15:25.528244+00
\.
COPY dialogue.dead_letters ("position", subject, payload, error, attempts, failed_at) FROM stdin;
\.
COPY dialogue.disputes (review_id, conversation_id) FROM stdin;
bd67f2bd-a9da-423d-85ae-481b256f1532	disputer
518acadd-7b91-4da4-8296-5c8d58591420	payer
a8f07400-81fe-4690-8e0a-7cc1d6775faf	denier
\.
COPY dialogue.help_requests (id, "position", kind, status, merge_key, question, gist, hospital_id, hospital_name, attribute, topic, understanding, known, demand, correlation_id, created_at, reminders, reminded_at, closed_at, closed_by_answer) FROM stdin;
be52d5bd-e614-4fe6-b2db-4d95a96c197f	1	hospital	answered	4109f757-26d4-493e-b2f6-b47f95a503af:estacionamento	tem estacionamento?	tem estacionamento?	4109f757-26d4-493e-b2f6-b47f95a503af	Hospital Jacarandá	estacionamento	\N	{"text": "tem estacionamento?", "topic": null, "facets": [], "details": [], "attribute": "estacionamento"}	\N	1	e826c64b-2acf-4641-899d-282a77fa38f7	2026-12-31 02:15:14.55268+00	0	2026-12-31 02:15:14.55268+00	2026-12-31 02:15:16.366668+00	dea8b009-da9f-4cf7-8fde-8ef67616024f
f737e3ba-9342-4eb2-bc86-9aa7610b6f71	2	hospital	answered	4109f757-26d4-493e-b2f6-b47f95a503af:wifi	tem wifi?	tem wifi?	4109f757-26d4-493e-b2f6-b47f95a503af	Hospital Jacarandá	wifi	\N	{"text": "tem wifi?", "topic": null, "facets": [], "details": [], "attribute": "wifi"}	\N	1	1584a6bf-c051-442a-bb85-1dcb4e3a9ad1	2026-12-31 02:15:16.668658+00	0	2026-12-31 02:15:16.668658+00	2026-12-31 02:15:16.850185+00	33be216a-d0d4-4f97-81e7-d7b9705f2447
72d5fe79-c03d-4cfb-8861-8daf775fad9a	3	hospital	answered	4109f757-26d4-493e-b2f6-b47f95a503af:horario_entrada	que horas é a entrada?	que horas é a entrada?	4109f757-26d4-493e-b2f6-b47f95a503af	Hospital Jacarandá	horario_entrada	\N	{"text": "que horas é a entrada?", "topic": null, "facets": [], "details": [], "attribute": "horario_entrada"}	\N	1	128e49cd-5be0-4ec4-969e-edc1ef716fb5	2026-12-31 02:15:16.940616+00	0	2026-12-31 02:15:16.940616+00	2026-12-31 02:15:17.0527+00	ee94e2ca-e197-479b-b194-27cc1d5a6607
cd8de072-715c-44e6-9e44-31d1a56194b5	4	hospital	answered	4109f757-26d4-493e-b2f6-b47f95a503af:outro:prontuari	qual é o sistema de prontuário?	qual é o sistema de prontuário?	4109f757-26d4-493e-b2f6-b47f95a503af	Hospital Jacarandá	\N	outro:prontuari	{"text": "qual é o sistema de prontuário?", "topic": "outro:prontuari", "facets": [], "details": [], "attribute": null}	\N	1	5855cb26-b5d2-4f46-ac9a-ed3f63581143	2026-12-31 02:15:17.114184+00	0	2026-12-31 02:15:17.114184+00	2026-12-31 02:15:17.282874+00	fd1cc8d9-e301-4738-81ba-c0b8a22173b7
068f2be9-838c-48a0-8b16-6c86bd5d4bd8	5	hospital	answered	4109f757-26d4-493e-b2f6-b47f95a503af:cafe	tem café?	tem café?	4109f757-26d4-493e-b2f6-b47f95a503af	Hospital Jacarandá	cafe	\N	{"text": "tem café?", "topic": null, "facets": [], "details": [], "attribute": "cafe"}	\N	1	8da7c5ab-93db-4431-a569-4a2a9f1a1b83	2026-12-31 02:15:17.358403+00	0	2026-12-31 02:15:17.358403+00	2026-12-31 02:15:17.495675+00	46a05be5-c351-43b1-a53b-a4985c803b4f
0523dc1e-9f6c-4922-a7f5-225d1f12aa61	6	hospital	answered	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c:estacionamento	tem estacionamento?	tem estacionamento?	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	Hospital Sibipiruna	estacionamento	\N	{"text": "tem estacionamento?", "topic": null, "facets": [], "details": [], "attribute": "estacionamento"}	\N	1	13f8e50b-bbff-4eb2-a2eb-c1156b8ff8ee	2026-12-31 02:15:17.542333+00	0	2026-12-31 02:15:17.542333+00	2026-12-31 02:15:17.72383+00	113b7e09-57d3-4f6d-a629-1b2b8008bb05
95c62a7a-a04c-4bf2-ba5a-7b1783cdb951	7	hospital	answered	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c:outro:chef-enfermag-valdiren	a Valdirene é a chefe da enfermagem?	a Valdirene é a chefe da enfermagem?	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	Hospital Sibipiruna	\N	outro:chef-enfermag-valdiren	{"text": "a Valdirene é a chefe da enfermagem?", "topic": "outro:chef-enfermag-valdiren", "facets": [], "details": [], "attribute": null}	\N	1	a0935598-bbdb-4bc5-8616-1d266845b675	2026-12-31 02:15:17.799822+00	0	2026-12-31 02:15:17.799822+00	2026-12-31 02:15:17.976022+00	c212b276-a9e8-41bf-81bd-23fdf6e75654
5743b3bd-ce04-4b92-9f35-9f28ee314cab	8	hospital	answered	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c:outro:elevador	tô grávida, tem elevador?	tem elevador?	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	Hospital Sibipiruna	\N	outro:elevador	{"text": "tem elevador?", "topic": "outro:elevador", "facets": [], "details": [], "attribute": null}	\N	1	a6e420e7-d398-40a2-a7fd-130aa16b7491	2026-12-31 02:15:18.229077+00	0	2026-12-31 02:15:18.229077+00	2026-12-31 02:15:18.586257+00	22b6f567-82b8-40b8-a7da-22431c657f82
8438344e-2e5d-488f-ac6a-4920d38cc934	9	hospital	answered	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c:vestiario	tem vestiário?	tem vestiário?	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	Hospital Sibipiruna	vestiario	\N	{"text": "tem vestiário?", "topic": null, "facets": [], "details": [], "attribute": "vestiario"}	\N	1	c4f21300-fe79-43ae-9d99-a22d663e8332	2026-12-31 02:15:18.739423+00	0	2026-12-31 02:15:18.739423+00	2026-12-31 02:15:19.028909+00	9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284
3393217f-a278-482f-9783-5778b719650a	10	hospital	open	4109f757-26d4-493e-b2f6-b47f95a503af:vestiario:chuveiro	tem chuveiro?	tem chuveiro?	4109f757-26d4-493e-b2f6-b47f95a503af	Hospital Jacarandá	vestiario	\N	{"text": "tem chuveiro?", "topic": null, "facets": [], "details": ["chuveiro"], "attribute": "vestiario"}	\N	1	ea2735a7-bf25-4ee1-b7d6-d252725c1720	2026-12-31 02:15:19.574803+00	0	2026-12-31 02:15:20.432628+00	\N	\N
ba89a23f-0699-4706-aff5-8ad3380aab2e	11	hospital	answered	4109f757-26d4-493e-b2f6-b47f95a503af:refeicao	tem refeição?	tem refeição?	4109f757-26d4-493e-b2f6-b47f95a503af	Hospital Jacarandá	refeicao	\N	{"text": "tem refeição?", "topic": null, "facets": [], "details": [], "attribute": "refeicao"}	\N	1	8f4d67be-2df3-49f5-9889-12834ae85e4c	2026-12-31 02:15:20.636952+00	0	2026-12-31 02:15:20.636952+00	2026-12-31 02:15:21.008761+00	7139895f-7d33-4e1c-9c17-5724a8dbba9d
1b055488-0c1d-4624-a006-24bef7a09193	13	hospital	answered	c349193e-5ebd-4973-bdf0-06987d189831:estacionamento	tem estacionamento?	tem estacionamento?	c349193e-5ebd-4973-bdf0-06987d189831	Hospital Quaresmeira	estacionamento	\N	{"text": "tem estacionamento?", "topic": null, "facets": [], "details": [], "attribute": "estacionamento"}	\N	1	87b09c10-3bd9-45df-80d0-1eccb41a6c2a	2026-12-31 02:15:23.877142+00	0	2026-12-31 02:15:23.877142+00	2026-12-31 02:15:24.102454+00	f7f84c1c-726f-4a7d-88fa-91eabefc7310
91c21764-ef8f-4e56-8c7a-19135eeacadd	14	hospital	open	cc2d9b03-56b4-470e-becf-d360ff88203e:estacionamento	tem estacionamento?	tem estacionamento?	cc2d9b03-56b4-470e-becf-d360ff88203e	Hospital Manacá	estacionamento	\N	{"text": "tem estacionamento?", "topic": null, "facets": [], "details": [], "attribute": "estacionamento"}	\N	1	5ad99011-7430-4d7b-80c0-1020a3935400	2026-12-31 02:15:24.443976+00	0	2026-12-31 02:15:24.443976+00	\N	\N
4a37c103-e4a1-4013-b8e7-5f3483ffa3ab	15	hospital	open	cc2d9b03-56b4-470e-becf-d360ff88203e:outro:prontuari	qual é o sistema de prontuário?	qual é o sistema de prontuário?	cc2d9b03-56b4-470e-becf-d360ff88203e	Hospital Manacá	\N	outro:prontuari	{"text": "qual é o sistema de prontuário?", "topic": "outro:prontuari", "facets": [], "details": [], "attribute": null}	\N	1	a051375c-4dc2-4888-9557-35e4aad9480f	2026-12-31 02:15:24.484496+00	0	2026-12-31 02:15:24.484496+00	\N	\N
db5901a3-0155-4ab2-99f0-6677e02ec4a8	16	hospital	open	cc2d9b03-56b4-470e-becf-d360ff88203e:ar_condicionado	tem ar-condicionado?	tem ar-condicionado?	cc2d9b03-56b4-470e-becf-d360ff88203e	Hospital Manacá	ar_condicionado	\N	{"text": "tem ar-condicionado?", "topic": null, "facets": [], "details": [], "attribute": "ar_condicionado"}	\N	1	7a0b3a9e-9015-48e7-8bc1-70d129a18a50	2026-12-31 02:15:24.564885+00	0	2026-12-31 02:15:24.564885+00	\N	\N
46ed9d23-b07b-48bb-bbae-8fd4f72fd0cd	17	hospital	open	\N	cadê o meu pagamento de novembro?	cadê o meu pagamento de novembro?	cc2d9b03-56b4-470e-becf-d360ff88203e	Hospital Manacá	\N	\N	{"text": "cadê o meu pagamento de novembro?", "topic": null, "facets": [], "details": [], "attribute": null}	\N	1	50f8d38d-325d-4bf8-bcc3-d30106779003	2026-12-31 02:15:24.618665+00	0	2026-12-31 02:15:24.618665+00	\N	\N
1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86	18	term	answered	zabumbeiro	O que é “zabumbeiro”?	zabumbeiro	\N	\N	\N	zabumbeiro	\N	\N	1	a26dc1a2-0fe8-42ce-a4c0-ce57b2091497	2026-12-31 02:15:24.721503+00	0	2026-12-31 02:15:24.721503+00	2026-12-31 02:15:24.852462+00	ceae4a9f-00e5-44bf-8963-476528b061e2
39937340-094b-486c-bf9d-bc07e6d521ee	19	term	answered	coringao	O que é “coringão”?	coringão	\N	\N	\N	coringão	\N	\N	1	1efc9699-e675-4a9b-9352-47c25f42e2d5	2026-12-31 02:15:24.931705+00	0	2026-12-31 02:15:24.931705+00	2026-12-31 02:15:25.015366+00	30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3
7d6925fc-327d-4192-b997-0ca51b1cb5ca	20	catalog_term	answered	vipao	quantos cartões vipões	vipões	\N	\N	\N	vipões	\N	\N	1	1799cd38-85b5-47c9-b995-80e90280b2f9	2026-12-31 02:15:25.123448+00	0	2026-12-31 02:15:25.123448+00	2026-12-31 02:15:25.351421+00	5573762a-6dc0-4046-a3a1-1b1c858d3af3
978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa	21	hospital	open	cc2d9b03-56b4-470e-becf-d360ff88203e:cafe	tem café?	tem café?	cc2d9b03-56b4-470e-becf-d360ff88203e	Hospital Manacá	cafe	\N	{"text": "tem café?", "topic": null, "facets": [], "details": [], "attribute": "cafe"}	\N	1	bcc0f2b4-5c90-4f21-85e3-8ea27aea42f8	2026-12-31 02:15:25.467946+00	0	2026-12-31 02:15:25.467946+00	\N	\N
84b0bac1-a444-40c4-be76-39009acd8a4b	25	term	open	triangueiro	O que é “triangueiro”?	triangueiro	\N	\N	\N	triangueiro	\N	\N	1	eff22e8b-765d-4924-af58-54f678927820	2026-12-31 02:15:25.57989+00	0	2026-12-31 02:15:25.57989+00	\N	\N
cb5114eb-10d3-43a5-9aad-95a583bf123c	22	hospital	open	cc2d9b03-56b4-470e-becf-d360ff88203e:wifi	tem wifi?	tem wifi?	cc2d9b03-56b4-470e-becf-d360ff88203e	Hospital Manacá	wifi	\N	{"text": "tem wifi?", "topic": null, "facets": [], "details": [], "attribute": "wifi"}	\N	1	cb2b22ce-5b02-4c24-a79f-3a38bb023d8d	2026-12-31 02:15:25.494856+00	0	2026-12-31 02:15:25.494856+00	\N	\N
42755ac1-aaca-4224-9799-385e5e2153bc	24	hospital	open	cc2d9b03-56b4-470e-becf-d360ff88203e:refeicao	tem refeição?	tem refeição?	cc2d9b03-56b4-470e-becf-d360ff88203e	Hospital Manacá	refeicao	\N	{"text": "tem refeição?", "topic": null, "facets": [], "details": [], "attribute": "refeicao"}	\N	1	153e68a2-2cf5-4d69-b902-de5c2adfb5b1	2026-12-31 02:15:25.552248+00	0	2026-12-31 02:15:25.552248+00	\N	\N
a125a08d-1ed0-44bc-84f4-0b55e0c51c12	23	hospital	open	cc2d9b03-56b4-470e-becf-d360ff88203e:vestiario	tem vestiário?	tem vestiário?	cc2d9b03-56b4-470e-becf-d360ff88203e	Hospital Manacá	vestiario	\N	{"text": "tem vestiário?", "topic": null, "facets": [], "details": [], "attribute": "vestiario"}	\N	1	8bfb94ae-2ccb-4c88-b76c-440a44f63b76	2026-12-31 02:15:25.528244+00	0	2026-12-31 02:15:25.528244+00	\N	\N
\.
COPY dialogue.idempotency (client, key, fingerprint, reply, created_at) FROM stdin;
\.
COPY dialogue.inbox (event_id, handled_at) FROM stdin;
482bf33c-228b-405b-9c2b-e515baac89ba	2026-12-31 02:15:13.40136+00
441c28e8-f04e-47e2-bab8-d5d4155237a4	2026-12-31 02:15:14.556597+00
c4f3c83f-3029-4c13-8591-a340792605fc	2026-12-31 02:15:15.036727+00
c4f1106d-9a04-4f24-a92c-24fa86651005	2026-12-31 02:15:16.366668+00
1e2ee91c-2cb7-49e7-9bab-d4170fbabcc7	2026-12-31 02:15:16.366849+00
d5aff6bb-5cf3-4fc5-bbf0-d209be0acb42	2026-12-31 02:15:16.570685+00
7a183291-3c53-46ba-b187-25faac732700	2026-12-31 02:15:16.570599+00
111d46b3-a363-4c5a-8c13-a922ab3a7642	2026-12-31 02:15:16.685435+00
9927075e-fc08-4d2f-917b-a1b427966d98	2026-12-31 02:15:16.848781+00
7b85cc63-fd83-4b40-a355-2bd4c4a0dc87	2026-12-31 02:15:16.850185+00
47992707-5069-493e-bab2-dff786bacd40	2026-12-31 02:15:16.9666+00
4ac5b021-a8c1-4434-ad76-23c721f27c92	2026-12-31 02:15:17.052666+00
ee571537-9298-4bd3-afb4-45e112a0481f	2026-12-31 02:15:17.0527+00
cbce54d1-0e2c-45b9-bc15-eafbe3c3c5f0	2026-12-31 02:15:17.14163+00
b07820c1-1e99-490a-8f73-b209284b59b2	2026-12-31 02:15:17.282874+00
1ec04b41-8f00-4b04-8a0f-6d651ab11e05	2026-12-31 02:15:17.28297+00
cbeb0c71-cd80-4960-8545-c28930d31206	2026-12-31 02:15:17.402522+00
06394f47-e440-47fe-bba5-2d96f1d70313	2026-12-31 02:15:17.495675+00
42624965-7dd9-4254-a21e-4470992c0eb2	2026-12-31 02:15:17.495596+00
f19d70b5-8e26-4df3-a9c0-addedcaceebe	2026-12-31 02:15:17.580929+00
4ed39a05-16f0-44c3-bf98-54bd91d7590c	2026-12-31 02:15:17.72383+00
11a3f7b4-41bc-4c33-9962-50e31959fb3c	2026-12-31 02:15:17.725107+00
e2e459c4-353e-42bb-8d16-939d50d1c862	2026-12-31 02:15:17.836877+00
821bebd8-0d19-4673-8c13-1681ce50e81b	2026-12-31 02:15:17.976022+00
93594fc3-ecb6-46b2-a28d-e8a2852d33dd	2026-12-31 02:15:17.975917+00
b62d8449-dc3f-4929-98b5-86cee9599da3	2026-12-31 02:15:18.344868+00
227246c7-6479-45ec-ae7f-00f9dcfe4678	2026-12-31 02:15:18.585834+00
eaad85f5-f245-40d7-8f54-18759b7e1cac	2026-12-31 02:15:18.586257+00
9f16c701-8df0-4fdc-8caf-ff70cc1ef670	2026-12-31 02:15:18.82135+00
56036147-6fc3-416d-9eb3-8c80ea3d3ab0	2026-12-31 02:15:19.028909+00
7db02f8b-8322-4e51-a99a-14534351ab5b	2026-12-31 02:15:19.029068+00
a40f433f-3e9a-46c0-be49-5a3c7acfbd2b	2026-12-31 02:15:19.454469+00
7e2eef34-8b8d-49dd-a2a2-6153eaafa288	2026-12-31 02:15:19.45534+00
1764b39a-d7ea-4b3c-8393-46dd2467a64e	2026-12-31 02:15:19.648965+00
795cca56-f66e-4f22-8f0a-e7b3f9d7002d	2026-12-31 02:15:19.906584+00
5dcf8924-5c6e-4afe-8ee7-e1ae1fd359f2	2026-12-31 02:15:19.910603+00
a62279e5-e3f5-4055-9ae5-23f7bc126d1c	2026-12-31 02:15:20.432628+00
9bd675ce-1650-45d1-b743-e03cf9d4d268	2026-12-31 02:15:20.708389+00
33890917-1cc5-41f5-a6bd-401ac118ef15	2026-12-31 02:15:21.007365+00
245af6b5-dbab-4230-8375-3e6f1ecdca58	2026-12-31 02:15:21.008761+00
26d0c8f1-a153-4086-85eb-014f321b2922	2026-12-31 02:15:21.479723+00
8de5ffe3-d6ef-43d1-98c8-e59c316ec4f5	2026-12-31 02:15:21.479792+00
e1b8e9c6-fc0d-448f-9e71-5e4ea14b015f	2026-12-31 02:15:21.715691+00
c606ab46-32b3-4102-b9ef-36745b9ff4b4	2026-12-31 02:15:22.027747+00
9192f29b-ff08-42fc-abab-e69a0fda2528	2026-12-31 02:15:22.02794+00
5a7424cd-13c4-45d1-90b3-8c2f4ffd6aae	2026-12-31 02:15:22.997224+00
78bdb1bf-9373-4f32-8ad6-e05273233756	2026-12-31 02:15:23.517752+00
a2a47933-54fe-4d74-b768-ddf2dda0d4de	2026-12-31 02:15:23.610074+00
4b411386-ab16-420a-bbca-a61e42c76bd4	2026-12-31 02:15:23.919109+00
5505f8f5-836a-403b-9f68-9a7a1ef2ac5e	2026-12-31 02:15:24.102454+00
03f09811-41d5-469c-a826-6f040eac9b87	2026-12-31 02:15:24.368829+00
93521fa0-4c00-4304-85f1-eae1d007115f	2026-12-31 02:15:24.368864+00
028399bb-5ccb-4fc2-b1d4-70d026b8d968	2026-12-31 02:15:24.470718+00
cad98756-d2aa-4682-9206-88f24f4c72c4	2026-12-31 02:15:24.550569+00
46a272be-bf4e-404e-936a-468da31aaa88	2026-12-31 02:15:24.621431+00
3f15cfe2-9bdf-468d-9877-0e47c732bfce	2026-12-31 02:15:24.682949+00
f27a35ee-6b3e-4589-9aad-06cc9fc38a49	2026-12-31 02:15:24.784503+00
fb91a154-fd61-450d-ad4f-30f38df9739e	2026-12-31 02:15:24.852462+00
aebcef6b-69a7-44f0-8cbc-94deebdcd5b2	2026-12-31 02:15:24.855928+00
8f02321b-9d33-4617-8f28-a9a43a67ed85	2026-12-31 02:15:24.960484+00
edf4ed74-9349-4416-923b-23b57d3e0309	2026-12-31 02:15:25.015366+00
2dd473d8-a4a2-41ba-9f99-7eb4dedb348a	2026-12-31 02:15:25.017702+00
fac0fcc5-1746-4c4f-b162-4f7f17e98a8d	2026-12-31 02:15:25.234692+00
72996746-cfa4-44d9-be22-e3e920ecebee	2026-12-31 02:15:25.351421+00
126eb076-40d5-40c7-bfc7-79eeeb0919b7	2026-12-31 02:15:25.486881+00
ada39af9-c295-4180-a382-18a5894bb921	2026-12-31 02:15:25.520268+00
3cc3c848-b160-491b-a8b2-ddefd247b31f	2026-12-31 02:15:25.54125+00
d175a7a2-4430-497d-9fcd-4dc9c851e65c	2026-12-31 02:15:25.577908+00
43dcb3ee-132c-473f-96dd-dd0a9ce3a8bd	2026-12-31 02:15:25.613195+00
\.
COPY dialogue.messages (conversation_id, seq, id, created_at, author, text, sender, skill, outcome, sources, help_request_ids, state, late) FROM stdin;
jac-0	1	591acad4-764c-4736-8666-4bd2db683531	2026-12-31 02:15:14.564236+00	user	tem estacionamento?	\N	hospital	\N	[]	[]	\N	f
jac-0	2	654236fa-f6bd-4429-b5d8-bf13302d28ea	2026-12-31 02:15:15.02366+00	assistant	Ainda não tenho essa informação (Hospital Jacarandá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["be52d5bd-e614-4fe6-b2db-4d95a96c197f"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
jac-0	3	cc3ccf57-d4b9-44f9-b211-d242020befd8	2026-12-31 02:15:16.39203+00	assistant	Sobre “tem estacionamento?” (Hospital Jacarandá):\nTem estacionamento, custa R$ 25	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem estacionamento, custa R$ 25", "author": "gestora", "source": "gestor", "version": 1, "attribute": "estacionamento", "updated_at": "2026-12-31T02:15:15.033265Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}, {"kind": "gestor", "author": "gestora", "answer_id": "064bb541-ea76-4b84-b5c6-ea965f1b075a", "help_request_id": "be52d5bd-e614-4fe6-b2db-4d95a96c197f"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
jac-0	4	301a65d8-224e-4f0b-a096-f3f4e7aefb58	2026-12-31 02:15:16.595992+00	assistant	Sobre “tem estacionamento?” (Hospital Jacarandá):\nTem estacionamento, custa R$ 25, fica no subsolo	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem estacionamento, custa R$ 25, fica no subsolo", "author": "gestora", "source": "gestor", "version": 2, "attribute": "estacionamento", "updated_at": "2026-12-31T02:15:16.436340Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}, {"kind": "gestor", "author": "gestora", "answer_id": "dea8b009-da9f-4cf7-8fde-8ef67616024f", "help_request_id": "be52d5bd-e614-4fe6-b2db-4d95a96c197f"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
jac-1	1	fb962ef0-dbc6-426a-8bc1-e53015cef86c	2026-12-31 02:15:16.670167+00	user	tem wifi?	\N	hospital	\N	[]	[]	\N	f
jac-1	2	8afbf000-6513-4756-9f0a-cd8c6f0eba07	2026-12-31 02:15:16.679443+00	assistant	Ainda não tenho essa informação (Hospital Jacarandá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["f737e3ba-9342-4eb2-bc86-9aa7610b6f71"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
jac-1	3	5bf8ecd3-1dce-4780-9f2b-e487a992a01d	2026-12-31 02:15:16.900402+00	assistant	Sobre “tem wifi?” (Hospital Jacarandá):\nTem wifi, a rede é Visitantes	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem wifi, a rede é Visitantes", "author": "gestora", "source": "gestor", "version": 1, "attribute": "wifi", "updated_at": "2026-12-31T02:15:16.691895Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}, {"kind": "gestor", "author": "gestora", "answer_id": "33be216a-d0d4-4f97-81e7-d7b9705f2447", "help_request_id": "f737e3ba-9342-4eb2-bc86-9aa7610b6f71"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
jac-2	1	ee63b852-e36e-4805-acb0-dbc5eec5a498	2026-12-31 02:15:16.941061+00	user	que horas é a entrada?	\N	hospital	\N	[]	[]	\N	f
jac-2	2	da1f5567-cca8-4b9f-b67f-a2496420eaa8	2026-12-31 02:15:16.958018+00	assistant	Ainda não tenho essa informação (Hospital Jacarandá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["72d5fe79-c03d-4cfb-8861-8daf775fad9a"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
jac-2	3	1df0da4e-212a-49f6-9e81-47c75b475861	2026-12-31 02:15:17.07453+00	assistant	Sobre “que horas é a entrada?” (Hospital Jacarandá):\nHorário de entrada: 7h, à noite às 19h	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Horário de entrada: 7h, à noite às 19h", "author": "gestora", "source": "gestor", "version": 1, "attribute": "horario_entrada", "updated_at": "2026-12-31T02:15:16.966444Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}, {"kind": "gestor", "author": "gestora", "answer_id": "ee94e2ca-e197-479b-b194-27cc1d5a6607", "help_request_id": "72d5fe79-c03d-4cfb-8861-8daf775fad9a"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
jac-3	1	ccb8ee6c-31fc-4a0d-8f3f-5eaafacdb113	2026-12-31 02:15:17.11446+00	user	qual é o sistema de prontuário?	\N	hospital	\N	[]	[]	\N	f
jac-3	2	0c893610-71e7-4836-8957-ae3b0ab42290	2026-12-31 02:15:17.132922+00	assistant	Ainda não tenho essa informação (Hospital Jacarandá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["cd8de072-715c-44e6-9e44-31d1a56194b5"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
jac-3	3	16dcc186-a4c9-40d2-85ce-21e95189dff3	2026-12-31 02:15:17.306916+00	assistant	Sobre “qual é o sistema de prontuário?” (Hospital Jacarandá):\nSistema de prontuário: o sistema é Tasy	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Sistema de prontuário: o sistema é Tasy", "author": "gestora", "source": "gestor", "version": 1, "attribute": "outro:prontuari", "updated_at": "2026-12-31T02:15:17.144808Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}, {"kind": "gestor", "author": "gestora", "answer_id": "fd1cc8d9-e301-4738-81ba-c0b8a22173b7", "help_request_id": "cd8de072-715c-44e6-9e44-31d1a56194b5"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
jac-4	1	b1332de5-c0aa-4c84-91b3-7ee6f9fc2d3b	2026-12-31 02:15:17.361231+00	user	tem café?	\N	hospital	\N	[]	[]	\N	f
jac-4	2	2966a926-55ab-4777-9f3d-ea18563617a4	2026-12-31 02:15:17.382514+00	assistant	Ainda não tenho essa informação (Hospital Jacarandá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["068f2be9-838c-48a0-8b16-6c86bd5d4bd8"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
jac-4	3	44f131e7-3648-4598-ac4f-21e4289ddf6d	2026-12-31 02:15:17.505965+00	assistant	Sobre “tem café?” (Hospital Jacarandá):\nTem café na copa	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem café na copa", "author": "gestora", "source": "gestor", "version": 1, "attribute": "cafe", "updated_at": "2026-12-31T02:15:17.394902Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}, {"kind": "gestor", "author": "gestora", "answer_id": "46a05be5-c351-43b1-a53b-a4985c803b4f", "help_request_id": "068f2be9-838c-48a0-8b16-6c86bd5d4bd8"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
sib-0	1	787ba19f-4b23-4d4e-b5a2-ee26aacc7adf	2026-12-31 02:15:17.542966+00	user	tem estacionamento?	\N	hospital	\N	[]	[]	\N	f
sib-1	1	022078ab-d683-4c9b-817a-5946a0459bd3	2026-12-31 02:15:17.80038+00	user	a Valdirene é a chefe da enfermagem?	\N	hospital	\N	[]	[]	\N	f
told	1	8246ab88-f0c7-48ec-94c5-d77b440269e5	2026-12-31 02:15:23.016183+00	user	tem wifi?	\N	hospital	\N	[]	[]	\N	f
sib-0	2	763d48a2-7a33-4200-9201-d35f7c7448d0	2026-12-31 02:15:17.56032+00	assistant	Ainda não tenho essa informação (Hospital Sibipiruna). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["0523dc1e-9f6c-4922-a7f5-225d1f12aa61"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	f
sib-0	3	d0e90db9-b05d-4302-bfc7-e1661764f031	2026-12-31 02:15:17.755729+00	assistant	Sobre “tem estacionamento?” (Hospital Sibipiruna):\nO estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta", "author": "gestora", "source": "gestor", "version": 1, "attribute": "estacionamento", "updated_at": "2026-12-31T02:15:17.570254Z", "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "hospital_name": "Hospital Sibipiruna"}, {"kind": "gestor", "author": "gestora", "answer_id": "113b7e09-57d3-4f6d-a629-1b2b8008bb05", "help_request_id": "0523dc1e-9f6c-4922-a7f5-225d1f12aa61"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	t
sib-1	3	6b618185-69e5-4ba0-9fc8-46388464d73c	2026-12-31 02:15:18.109536+00	assistant	Sobre “a Valdirene é a chefe da enfermagem?” (Hospital Sibipiruna):\nA Valdirene é a chefe da enfermagem	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "A Valdirene é a chefe da enfermagem", "author": "gestora", "source": "gestor", "version": 1, "attribute": "outro:chef-enfermag-valdiren", "updated_at": "2026-12-31T02:15:17.829149Z", "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "hospital_name": "Hospital Sibipiruna"}, {"kind": "gestor", "author": "gestora", "answer_id": "c212b276-a9e8-41bf-81bd-23fdf6e75654", "help_request_id": "95c62a7a-a04c-4bf2-ba5a-7b1783cdb951"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	t
sib-2	1	4c7fd3b5-e4fe-4724-92ed-3602bab77f0d	2026-12-31 02:15:18.23713+00	user	tô grávida, tem elevador?	\N	hospital	\N	[]	[]	\N	f
sib-2	2	f566e5f8-c5d5-4c1f-a51a-e6ee6f96b9d1	2026-12-31 02:15:18.315953+00	assistant	Ainda não tenho essa informação (Hospital Sibipiruna). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["5743b3bd-ce04-4b92-9f35-9f28ee314cab"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	f
sib-2	3	60f03a9f-bca3-4b8a-8e85-4cbce712ca08	2026-12-31 02:15:18.650942+00	assistant	Sobre “tem elevador?” (Hospital Sibipiruna):\nElevador: tem elevador	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Elevador: tem elevador", "author": "gestora", "source": "gestor", "version": 1, "attribute": "outro:elevador", "updated_at": "2026-12-31T02:15:18.342960Z", "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "hospital_name": "Hospital Sibipiruna"}, {"kind": "gestor", "author": "gestora", "answer_id": "22b6f567-82b8-40b8-a7da-22431c657f82", "help_request_id": "5743b3bd-ce04-4b92-9f35-9f28ee314cab"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	t
sib-3	1	aa7c8084-08c3-4f6a-ba1f-88aae1ed6677	2026-12-31 02:15:18.753956+00	user	tem vestiário?	\N	hospital	\N	[]	[]	\N	f
sib-3	2	b2b04c7a-e62f-4018-8a3f-586a3ef8be0c	2026-12-31 02:15:18.791404+00	assistant	Ainda não tenho essa informação (Hospital Sibipiruna). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["8438344e-2e5d-488f-ac6a-4920d38cc934"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	f
sib-3	3	1dab956c-146f-4e76-ba76-fe7440a8e20e	2026-12-31 02:15:19.10728+00	assistant	Sobre “tem vestiário?” (Hospital Sibipiruna):\nTem vestiário, no 2º andar	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem vestiário, no 2º andar", "author": "gestora", "source": "gestor", "version": 1, "attribute": "vestiario", "updated_at": "2026-12-31T02:15:18.816486Z", "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "hospital_name": "Hospital Sibipiruna"}, {"kind": "gestor", "author": "gestora", "answer_id": "2563edc2-e608-4cbe-b87d-489a522a5878", "help_request_id": "8438344e-2e5d-488f-ac6a-4920d38cc934"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	t
sib-3	4	c764bc22-ba06-4a8e-baea-e6d626ec3fe9	2026-12-31 02:15:19.489361+00	assistant	Sobre “tem vestiário?” (Hospital Sibipiruna):\nTem vestiário, mas está fechado para reforma até 01/01/2027	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem vestiário, mas está fechado para reforma até 01/01/2027", "author": "gestora", "source": "gestor", "version": 2, "attribute": "vestiario", "updated_at": "2026-12-31T02:15:19.162489Z", "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "hospital_name": "Hospital Sibipiruna"}, {"kind": "gestor", "author": "gestora", "answer_id": "9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284", "help_request_id": "8438344e-2e5d-488f-ac6a-4920d38cc934"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	t
misled	1	e19fd65c-5b70-4d15-9624-b327dbc636a5	2026-12-31 02:15:19.582539+00	user	tem chuveiro?	\N	hospital	\N	[]	[]	\N	f
misled	2	cae26cf0-14be-4d82-827d-8f00ba594f1d	2026-12-31 02:15:19.628978+00	assistant	Ainda não tenho essa informação (Hospital Jacarandá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["3393217f-a278-482f-9783-5778b719650a"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
misled	4	bffef0c2-b587-4085-b229-ded95c0d1dd3	2026-12-31 02:15:20.497627+00	assistant	Sobre “tem chuveiro?” (Hospital Jacarandá): desconsidere a resposta que passei, porque ela foi retirada. Voltei a perguntar ao gestor e aviso quando ele responder.	\N	hospital	escalated	[]	["3393217f-a278-482f-9783-5778b719650a"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
payer	1	4eee142b-56fc-4467-869b-ce42f9ca5c29	2026-12-31 02:15:23.235319+00	user	tem estacionamento?	\N	hospital	\N	[]	[]	\N	f
waiting-put	1	96341609-48d0-4a30-b5aa-c0e9043d4a87	2026-12-31 02:15:24.566895+00	user	tem ar-condicionado?	\N	hospital	\N	[]	[]	\N	f
sib-1	2	1b4e800f-3d5b-4e34-9d91-e2fcc7676f00	2026-12-31 02:15:17.81675+00	assistant	Ainda não tenho essa informação (Hospital Sibipiruna). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["95c62a7a-a04c-4bf2-ba5a-7b1783cdb951"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	f
misled	3	eeb4f88a-c4ac-439f-8a56-c14ddb6696e2	2026-12-31 02:15:20.100096+00	assistant	Sobre “tem chuveiro?” (Hospital Jacarandá):\nTem chuveiro	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem chuveiro", "author": "gestora", "source": "gestor", "version": 1, "attribute": "vestiario", "updated_at": "2026-12-31T02:15:19.648700Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}, {"kind": "gestor", "author": "gestora", "answer_id": "89fe5b67-d370-413e-8d9f-952181a13a99", "help_request_id": "3393217f-a278-482f-9783-5778b719650a"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
corrected	1	ccc15edf-62e3-4059-bef6-17fcd0d80cb8	2026-12-31 02:15:20.640913+00	user	tem refeição?	\N	hospital	\N	[]	[]	\N	f
corrected	2	403723c2-32b4-427e-9502-150ee9bd4fec	2026-12-31 02:15:20.677445+00	assistant	Ainda não tenho essa informação (Hospital Jacarandá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["ba89a23f-0699-4706-aff5-8ad3380aab2e"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
corrected	3	9fc19cd4-c368-4ff6-b96a-555892c7f09d	2026-12-31 02:15:21.040393+00	assistant	Sobre “tem refeição?” (Hospital Jacarandá):\nTem almoço, R$ 12	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem almoço, R$ 12", "author": "gestora", "source": "gestor", "version": 1, "attribute": "refeicao", "updated_at": "2026-12-31T02:15:20.701609Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}, {"kind": "gestor", "author": "gestora", "answer_id": "7139895f-7d33-4e1c-9c17-5724a8dbba9d", "help_request_id": "ba89a23f-0699-4706-aff5-8ad3380aab2e"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
corrected	4	ad811c79-0014-4509-961e-38472b9b80f7	2026-12-31 02:15:21.538087+00	assistant	Correção. Sobre “tem refeição?” (Hospital Jacarandá):\nTem almoço, R$ 15	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem almoço, R$ 15", "author": "gestora", "source": "gestor", "version": 2, "attribute": "refeicao", "updated_at": "2026-12-31T02:15:21.119016Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}, {"kind": "gestor", "author": "gestora", "answer_id": "7139895f-7d33-4e1c-9c17-5724a8dbba9d", "help_request_id": "ba89a23f-0699-4706-aff5-8ad3380aab2e"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	t
unsure	1	0f00dab1-5467-4278-87e8-c866582bb207	2026-12-31 02:15:23.878331+00	user	tem estacionamento?	\N	hospital	\N	[]	[]	\N	f
unsure	2	7616bec7-da1f-4519-9744-2831843c6eec	2026-12-31 02:15:23.900743+00	assistant	Ainda não tenho essa informação (Hospital Quaresmeira). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["1b055488-0c1d-4624-a006-24bef7a09193"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "question_type": null}	f
waiting-free	1	f0052cd3-c719-4451-b18e-f3a1cc236111	2026-12-31 02:15:24.490418+00	user	qual é o sistema de prontuário?	\N	hospital	\N	[]	[]	\N	f
waiting-free	2	efa01981-9896-4d7c-9e21-a2c250627525	2026-12-31 02:15:24.529627+00	assistant	Ainda não tenho essa informação (Hospital Manacá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["4a37c103-e4a1-4013-b8e7-5f3483ffa3ab"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	f
personal	1	9f58f2e6-6744-47b2-89ee-71f076d1c04a	2026-12-31 02:15:24.627994+00	user	cadê o meu pagamento de novembro?	\N	hospital	\N	[]	[]	\N	f
personal	2	50761692-a9da-49e5-b9f2-80b817812e4e	2026-12-31 02:15:24.667793+00	assistant	Isso é com o gestor. Já encaminhei a sua mensagem e aviso assim que ele responder.	\N	hospital	escalated	[]	["46ed9d23-b07b-48bb-bbae-8fd4f72fd0cd"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	f
nosy	3	41745b1b-3a52-4c41-8978-99984319f31b	2026-12-31 02:15:25.037324+00	assistant	Sobre “coringão”:\nO gestor respondeu: “coringão: o plantão extra. Nossa margem nesse contrato é 30%”	\N	concept	answered	[{"kind": "gestor", "author": "gestora", "answer_id": "30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3", "help_request_id": "39937340-094b-486c-bf9d-bc07e6d521ee"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": "definicao"}	t
engineer	1	3121b251-e03f-4139-8d53-eee5a09e1d97	2026-12-31 02:15:25.127735+00	user	quantos cartões vipões	\N	query	\N	[]	[]	\N	f
engineer	2	f93541a6-3e5c-4727-af61-0fa8f4852c13	2026-12-31 02:15:25.207018+00	assistant	Não reconheci "vipões" como coluna nem como termo de cartões, e não ignoro parte de um pedido. Perguntei ao gestor o que significa “vipões”. Aviso quando ele responder, e aí é só repetir o pedido.	\N	query	escalated	[]	["7d6925fc-327d-4192-b997-0ca51b1cb5ca"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": null}	f
analysed	1	930069f1-e584-4157-9517-f7f5f753a134	2026-12-31 02:15:25.495799+00	user	tem wifi?	\N	hospital	\N	[]	[]	\N	f
analysed	2	fab3d2df-d30f-4c39-9b27-d0e3b76bd519	2026-12-31 02:15:25.509719+00	assistant	Ainda não tenho essa informação (Hospital Manacá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["cb5114eb-10d3-43a5-9aad-95a583bf123c"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	f
in slack	1	afdc5c77-fc64-4477-bc0f-6ab3c69fc6b6	2026-12-31 02:15:25.553547+00	user	tem refeição?	\N	hospital	\N	[]	[]	\N	f
in slack	2	4dfdaedc-4f9e-433f-881b-63bef83ec853	2026-12-31 02:15:25.563653+00	assistant	Ainda não tenho essa informação (Hospital Manacá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["42755ac1-aaca-4224-9799-385e5e2153bc"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	f
told	2	5047daae-3aca-47ea-8ce6-0260aeef8eec	2026-12-31 02:15:23.028822+00	assistant	Hospital Jacarandá: Tem wifi, a rede é Visitantes	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem wifi, a rede é Visitantes", "author": "gestora", "source": "gestor", "version": 1, "attribute": "wifi", "updated_at": "2026-12-31T02:15:16.691895Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
told-a-secret	1	5609b9ad-f726-4b40-9311-6d173d720af2	2026-12-31 02:15:23.058797+00	user	a Valdirene é a chefe da enfermagem?	\N	hospital	\N	[]	[]	\N	f
told-a-secret	2	30bf2705-7a74-48e7-8a99-13028bb33afc	2026-12-31 02:15:23.071079+00	assistant	Hospital Sibipiruna: A Valdirene é a chefe da enfermagem	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "A Valdirene é a chefe da enfermagem", "author": "gestora", "source": "gestor", "version": 1, "attribute": "outro:chef-enfermag-valdiren", "updated_at": "2026-12-31T02:15:17.829149Z", "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "hospital_name": "Hospital Sibipiruna"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "b1cb7ef5-eea9-4029-a82f-0a4377f19d7c", "question_type": null}	f
disputer	1	7ca244d2-5cea-4a7b-a4be-b292a8db92ff	2026-12-31 02:15:23.096514+00	user	que horas é a entrada?	\N	hospital	\N	[]	[]	\N	f
disputer	2	9aab63f8-fad0-4219-ac18-a89e28a96ff4	2026-12-31 02:15:23.12847+00	assistant	Hospital Jacarandá: Horário de entrada: 7h, à noite às 19h	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Horário de entrada: 7h, à noite às 19h", "author": "gestora", "source": "gestor", "version": 1, "attribute": "horario_entrada", "updated_at": "2026-12-31T02:15:16.966444Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
disputer	3	ecfe387d-fb79-48a3-a274-6ce6712c055b	2026-12-31 02:15:23.15612+00	user	está errado, a entrada à noite é às 20h	\N	hospital	\N	[]	[]	\N	f
disputer	4	f607779d-87ed-4055-a034-3e5405e37487	2026-12-31 02:15:23.19934+00	assistant	Obrigada por avisar. Pedi ao gestor que confira o que tenho sobre horário de entrada (Hospital Jacarandá).	\N	hospital	escalated	[]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
denier	1	167aee49-78b7-4369-9b1b-794349183182	2026-12-31 02:15:23.376645+00	user	tem café?	\N	hospital	\N	[]	[]	\N	f
denier	2	01fc858e-fa61-442d-b989-1a0e22851da8	2026-12-31 02:15:23.397912+00	assistant	Hospital Jacarandá: Tem café na copa	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem café na copa", "author": "gestora", "source": "gestor", "version": 1, "attribute": "cafe", "updated_at": "2026-12-31T02:15:17.394902Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
denier	3	9cceda94-e6b2-49da-a555-3770b7fa5d29	2026-12-31 02:15:23.431803+00	user	está errado	\N	hospital	\N	[]	[]	\N	f
denier	4	0ff415f6-3870-49a6-96ca-dadf59fffa00	2026-12-31 02:15:23.452463+00	assistant	Obrigada por avisar. Pedi ao gestor que confira o que tenho sobre café (Hospital Jacarandá).	\N	hospital	escalated	[]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
told-of-old	1	3f714365-f70c-4718-8c9b-0b8f17659da7	2026-12-31 02:15:23.831142+00	user	tem quarto de descanso?	\N	hospital	\N	[]	[]	\N	f
told-of-old	2	23fdfd61-d3a8-459f-b34a-6609f4dbee43	2026-12-31 02:15:23.85222+00	assistant	Hospital Quaresmeira: Sala de descanso: Quarto no 3º andar (informação de 30/12/2024)\nComo faz tempo, pedi ao gestor que confirme.	\N	hospital	answered	[{"kind": "fact", "stale": true, "value": "Quarto no 3º andar", "author": null, "source": "gestor", "version": 1, "attribute": "descanso", "updated_at": "2024-12-31T02:15:23.572915Z", "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "hospital_name": "Hospital Quaresmeira"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "question_type": null}	f
defining	1	d69f6aa3-0bc2-465a-8024-0b09019afbed	2026-12-31 02:15:25.583576+00	user	o que é triangueiro?	\N	concept	\N	[]	[]	\N	f
defining	2	9f13e3b2-0175-427b-b4e4-4d920fa495bb	2026-12-31 02:15:25.606056+00	assistant	Ainda não tenho uma definição para “triangueiro”. Já perguntei ao gestor e aviso assim que ele responder.	\N	concept	unknown	[]	["84b0bac1-a444-40c4-be76-39009acd8a4b"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": "definicao"}	f
payer	2	258079a7-4f62-45aa-9288-91c69ba4f22d	2026-12-31 02:15:23.265117+00	assistant	Hospital Jacarandá: Tem estacionamento, custa R$ 25, fica no subsolo	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Tem estacionamento, custa R$ 25, fica no subsolo", "author": "gestora", "source": "gestor", "version": 2, "attribute": "estacionamento", "updated_at": "2026-12-31T02:15:16.436340Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "hospital_name": "Hospital Jacarandá"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
payer	3	7be0051b-33d0-47a3-853c-0e395277c7b0	2026-12-31 02:15:23.300607+00	user	está errado, não é 25, é 30	\N	hospital	\N	[]	[]	\N	f
payer	4	5cf06369-9eb9-4f08-be96-ad7534646fa5	2026-12-31 02:15:23.352181+00	assistant	Obrigada por avisar. Pedi ao gestor que confira o que tenho sobre estacionamento (Hospital Jacarandá).	\N	hospital	escalated	[]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "question_type": null}	f
unsure	3	e5b350b0-fad0-453c-8332-294aade6f48a	2026-12-31 02:15:24.117612+00	assistant	Sobre “tem estacionamento?” (Hospital Quaresmeira):\nO gestor respondeu: “Tem um convênio com o shopping, depende do dia”	\N	hospital	answered	[{"kind": "gestor", "author": "gestora", "answer_id": "b15ed412-bb32-4923-b96d-37cac07df462", "help_request_id": "1b055488-0c1d-4624-a006-24bef7a09193"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "question_type": null}	t
unsure	4	43a8bf0a-cfbe-4091-811d-1bf5b08b21a2	2026-12-31 02:15:24.405+00	assistant	Sobre “tem estacionamento?” (Hospital Quaresmeira):\nNão tem estacionamento: lá é meio assim, rua mesmo	\N	hospital	answered	[{"kind": "fact", "stale": false, "value": "Não tem estacionamento: lá é meio assim, rua mesmo", "author": "gestora", "source": "gestor", "version": 1, "attribute": "estacionamento", "updated_at": "2026-12-31T02:15:24.159840Z", "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "hospital_name": "Hospital Quaresmeira"}, {"kind": "gestor", "author": "gestora", "answer_id": "f7f84c1c-726f-4a7d-88fa-91eabefc7310", "help_request_id": "1b055488-0c1d-4624-a006-24bef7a09193"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "question_type": null}	t
waiting	1	5424382a-9ea1-4085-8055-fe44a7c20840	2026-12-31 02:15:24.447836+00	user	tem estacionamento?	\N	hospital	\N	[]	[]	\N	f
waiting	2	3b47cbe1-ef55-4207-bfcc-66ac01cec818	2026-12-31 02:15:24.461247+00	assistant	Ainda não tenho essa informação (Hospital Manacá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["91c21764-ef8f-4e56-8c7a-19135eeacadd"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	f
curious	3	941d933b-0cf3-4a48-88b6-d4b9810c600b	2026-12-31 02:15:24.879109+00	assistant	Sobre “zabumbeiro”:\nO gestor respondeu: “zabumbeiro: quem toca zabumba”	\N	concept	answered	[{"kind": "gestor", "author": "gestora", "answer_id": "ceae4a9f-00e5-44bf-8963-476528b061e2", "help_request_id": "1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": "definicao"}	t
nosy	1	cd6373cc-a36e-4a99-9259-88682d60b428	2026-12-31 02:15:24.93267+00	user	o que é coringão?	\N	concept	\N	[]	[]	\N	f
nosy	2	486ac530-1112-4460-aa4b-e669cb59b8c0	2026-12-31 02:15:24.952086+00	assistant	Ainda não tenho uma definição para “coringão”. Já perguntei ao gestor e aviso assim que ele responder.	\N	concept	unknown	[]	["39937340-094b-486c-bf9d-bc07e6d521ee"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": "definicao"}	f
waiting-put	2	b03d00b6-e115-4e47-ac76-4a02701e3fe2	2026-12-31 02:15:24.595347+00	assistant	Ainda não tenho essa informação (Hospital Manacá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["db5901a3-0155-4ab2-99f0-6677e02ec4a8"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	f
which	1	89c7c498-f90b-485e-99fa-4f17201a76bf	2026-12-31 02:15:24.690105+00	user	tem wifi?	\N	hospital	\N	[]	[]	\N	f
which	2	cac47937-6a1e-4303-ae78-6e7a527c18aa	2026-12-31 02:15:24.702187+00	assistant	De qual hospital você está falando?	\N	hospital	clarify	[]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": null}	f
curious	1	97baf29e-a24a-4b3f-8409-7d8419c829dd	2026-12-31 02:15:24.722943+00	user	o que é zabumbeiro?	\N	concept	\N	[]	[]	\N	f
curious	2	f7a12892-e146-4df2-aae0-8563bd9597ee	2026-12-31 02:15:24.766154+00	assistant	Ainda não tenho uma definição para “zabumbeiro”. Já perguntei ao gestor e aviso assim que ele responder.	\N	concept	unknown	[]	["1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": "definicao"}	f
engineer	3	f4cc5bc8-f7cf-42e2-8bca-4f2231c9526a	2026-12-31 02:15:25.370442+00	assistant	Sobre “vipões”:\nO gestor respondeu: “vipões são os cartões black”	\N	query	answered	[{"kind": "gestor", "author": "gestora", "answer_id": "5573762a-6dc0-4046-a3a1-1b1c858d3af3", "help_request_id": "7d6925fc-327d-4192-b997-0ca51b1cb5ca"}]	[]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": null, "question_type": null}	t
settled	1	4347eeef-34ac-44d2-8446-0ffa87deab88	2026-12-31 02:15:25.468583+00	user	tem café?	\N	hospital	\N	[]	[]	\N	f
settled	2	1e98b80c-de92-470c-b7ab-6cff1e85a6c1	2026-12-31 02:15:25.477994+00	assistant	Ainda não tenho essa informação (Hospital Manacá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	f
received	1	6db6a478-0781-4c60-8d46-f565606ff829	2026-12-31 02:15:25.529236+00	user	tem vestiário?	\N	hospital	\N	[]	[]	\N	f
received	2	7e66ef3f-d916-45f9-825a-f9f122cdd86b	2026-12-31 02:15:25.536238+00	assistant	Ainda não tenho essa informação (Hospital Manacá). Já perguntei ao gestor e aviso assim que ele responder.	\N	hospital	escalated	[]	["a125a08d-1ed0-44bc-84f4-0b55e0c51c12"]	{"area": null, "role": "neutro", "depth": 0, "topic": null, "hospital_id": "cc2d9b03-56b4-470e-becf-d360ff88203e", "question_type": null}	f
\.
COPY dialogue.migrations (package, name, checksum, applied_at) FROM stdin;
lastro_bus	0001_delivery.sql	b24a0e040617829c2b91d59350a2d014132d4388f87da676f8cbdefc55060549	2026-12-31 02:15:13.227635+00
lastro_dialogue_engine	0001_conversations_and_help.sql	036078facb557a1955a20ff829c3932aaf164d96f1d539c09fd51580a264a44c	2026-12-31 02:15:13.227635+00
\.
COPY dialogue.outbox ("position", event_id, subject, payload, created_at, published_to, lost) FROM stdin;
1	c4f3c83f-3029-4c13-8591-a340792605fc	lastro.event.v1.help.requested	{"meta":{"id":"c4f3c83f-3029-4c13-8591-a340792605fc","at":"2026-12-31T02:15:15.023051Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","kind":"hospital","status":"open","question":"tem estacionamento?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:14.552680Z","closed_at":null}}	2026-12-31 02:15:14.55268+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
2	2e345b91-9d06-4d37-8f11-9da8ad8fc9ee	lastro.event.v1.answer.received	{"meta":{"id":"2e345b91-9d06-4d37-8f11-9da8ad8fc9ee","at":"2026-12-31T02:15:15.044515Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"064bb541-ea76-4b84-b5c6-ea965f1b075a","revision":1,"text":"Tem, custa R$ 25","author":"gestora","said_at":"2026-12-31T02:15:15.033265Z","help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","kind":"hospital","question":"tem estacionamento?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","topic":null}}	2026-12-31 02:15:15.034031+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
3	0034b807-d5f0-4d7c-baf4-0198cf0327a7	lastro.event.v1.message.delivered	{"meta":{"id":"0034b807-d5f0-4d7c-baf4-0198cf0327a7","at":"2026-12-31T02:15:16.397785Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"cc3ccf57-d4b9-44f9-b211-d242020befd8","conversation_id":"jac-0","seq":3,"created_at":"2026-12-31T02:15:16.392030Z","author":"assistant","text":"Sobre “tem estacionamento?” (Hospital Jacarandá):\\nTem estacionamento, custa R$ 25","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","value":"Tem estacionamento, custa R$ 25","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:15.033265Z","stale":false},{"kind":"gestor","help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","answer_id":"064bb541-ea76-4b84-b5c6-ea965f1b075a","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:16.366668+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
4	ead73c12-274a-4784-88f5-0804fc44ec90	lastro.event.v1.help.updated	{"meta":{"id":"ead73c12-274a-4784-88f5-0804fc44ec90","at":"2026-12-31T02:15:16.400665Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","kind":"hospital","status":"answered","question":"tem estacionamento?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"064bb541-ea76-4b84-b5c6-ea965f1b075a","help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","revision":1,"text":"Tem, custa R$ 25","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Tem estacionamento, custa R$ 25"],"reason":null,"created_at":"2026-12-31T02:15:15.040508Z"}],"created_at":"2026-12-31T02:15:14.552680Z","closed_at":"2026-12-31T02:15:16.366668Z"}}	2026-12-31 02:15:16.366668+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
17	3c48171e-5825-400c-aebb-0000e1156b00	lastro.event.v1.answer.received	{"meta":{"id":"3c48171e-5825-400c-aebb-0000e1156b00","at":"2026-12-31T02:15:17.151351Z","correlation_id":"5855cb26-b5d2-4f46-ac9a-ed3f63581143","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"fd1cc8d9-e301-4738-81ba-c0b8a22173b7","revision":1,"text":"O sistema é Tasy","author":"gestora","said_at":"2026-12-31T02:15:17.144808Z","help_request_id":"cd8de072-715c-44e6-9e44-31d1a56194b5","kind":"hospital","question":"qual é o sistema de prontuário?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":null,"topic":"outro:prontuari"}}	2026-12-31 02:15:17.146898+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
19	b895b78a-4022-42b8-a08c-21e915a57c79	lastro.event.v1.help.updated	{"meta":{"id":"b895b78a-4022-42b8-a08c-21e915a57c79","at":"2026-12-31T02:15:17.316450Z","correlation_id":"5855cb26-b5d2-4f46-ac9a-ed3f63581143","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"cd8de072-715c-44e6-9e44-31d1a56194b5","kind":"hospital","status":"answered","question":"qual é o sistema de prontuário?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":null,"topic":"outro:prontuari","personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"fd1cc8d9-e301-4738-81ba-c0b8a22173b7","help_request_id":"cd8de072-715c-44e6-9e44-31d1a56194b5","revision":1,"text":"O sistema é Tasy","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Sistema de prontuário: o sistema é Tasy"],"reason":null,"created_at":"2026-12-31T02:15:17.149649Z"}],"created_at":"2026-12-31T02:15:17.114184Z","closed_at":"2026-12-31T02:15:17.282874Z"}}	2026-12-31 02:15:17.282874+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
25	ea998cdf-fd21-4995-827a-86c4dd4ad69d	lastro.event.v1.answer.received	{"meta":{"id":"ea998cdf-fd21-4995-827a-86c4dd4ad69d","at":"2026-12-31T02:15:17.574365Z","correlation_id":"13f8e50b-bbff-4eb2-a2eb-c1156b8ff8ee","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"113b7e09-57d3-4f6d-a629-1b2b8008bb05","revision":1,"text":"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","author":"gestora","said_at":"2026-12-31T02:15:17.570254Z","help_request_id":"0523dc1e-9f6c-4922-a7f5-225d1f12aa61","kind":"hospital","question":"tem estacionamento?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"estacionamento","topic":null}}	2026-12-31 02:15:17.572578+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
33	29d59347-23e4-4c8d-bb86-532574023c89	lastro.event.v1.answer.received	{"meta":{"id":"29d59347-23e4-4c8d-bb86-532574023c89","at":"2026-12-31T02:15:18.360281Z","correlation_id":"a6e420e7-d398-40a2-a7fd-130aa16b7491","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"22b6f567-82b8-40b8-a7da-22431c657f82","revision":1,"text":"Tem elevador sim","author":"gestora","said_at":"2026-12-31T02:15:18.342960Z","help_request_id":"5743b3bd-ce04-4b92-9f35-9f28ee314cab","kind":"hospital","question":"tô grávida, tem elevador?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":null,"topic":"outro:elevador"}}	2026-12-31 02:15:18.345348+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
5	133b752d-97f0-4a85-9e0c-b0c96927da8d	lastro.event.v1.answer.received	{"meta":{"id":"133b752d-97f0-4a85-9e0c-b0c96927da8d","at":"2026-12-31T02:15:16.439468Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"dea8b009-da9f-4cf7-8fde-8ef67616024f","revision":1,"text":"Fica no subsolo","author":"gestora","said_at":"2026-12-31T02:15:16.436340Z","help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","kind":"hospital","question":"tem estacionamento?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","topic":null}}	2026-12-31 02:15:16.437517+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
6	d25a0877-74ac-45d5-b082-042d7320867f	lastro.event.v1.message.delivered	{"meta":{"id":"d25a0877-74ac-45d5-b082-042d7320867f","at":"2026-12-31T02:15:16.596589Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"301a65d8-224e-4f0b-a096-f3f4e7aefb58","conversation_id":"jac-0","seq":4,"created_at":"2026-12-31T02:15:16.595992Z","author":"assistant","text":"Sobre “tem estacionamento?” (Hospital Jacarandá):\\nTem estacionamento, custa R$ 25, fica no subsolo","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","value":"Tem estacionamento, custa R$ 25, fica no subsolo","source":"gestor","author":"gestora","version":2,"updated_at":"2026-12-31T02:15:16.436340Z","stale":false},{"kind":"gestor","help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","answer_id":"dea8b009-da9f-4cf7-8fde-8ef67616024f","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:16.570599+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
7	49018293-038a-45df-a125-7ddf79f600ce	lastro.event.v1.help.updated	{"meta":{"id":"49018293-038a-45df-a125-7ddf79f600ce","at":"2026-12-31T02:15:16.600208Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","kind":"hospital","status":"answered","question":"tem estacionamento?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"064bb541-ea76-4b84-b5c6-ea965f1b075a","help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","revision":1,"text":"Tem, custa R$ 25","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Tem estacionamento, custa R$ 25"],"reason":null,"created_at":"2026-12-31T02:15:15.040508Z"},{"id":"dea8b009-da9f-4cf7-8fde-8ef67616024f","help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","revision":1,"text":"Fica no subsolo","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Tem estacionamento, custa R$ 25, fica no subsolo"],"reason":null,"created_at":"2026-12-31T02:15:16.438951Z"}],"created_at":"2026-12-31T02:15:14.552680Z","closed_at":"2026-12-31T02:15:16.366668Z"}}	2026-12-31 02:15:16.570599+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
8	111d46b3-a363-4c5a-8c13-a922ab3a7642	lastro.event.v1.help.requested	{"meta":{"id":"111d46b3-a363-4c5a-8c13-a922ab3a7642","at":"2026-12-31T02:15:16.678384Z","correlation_id":"1584a6bf-c051-442a-bb85-1dcb4e3a9ad1","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"f737e3ba-9342-4eb2-bc86-9aa7610b6f71","kind":"hospital","status":"open","question":"tem wifi?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"wifi","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:16.668658Z","closed_at":null}}	2026-12-31 02:15:16.668658+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
9	2bf0791d-1044-429d-b1b3-48dba0235e4f	lastro.event.v1.answer.received	{"meta":{"id":"2bf0791d-1044-429d-b1b3-48dba0235e4f","at":"2026-12-31T02:15:16.710195Z","correlation_id":"1584a6bf-c051-442a-bb85-1dcb4e3a9ad1","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"33be216a-d0d4-4f97-81e7-d7b9705f2447","revision":1,"text":"Tem sim, a rede é Visitantes","author":"gestora","said_at":"2026-12-31T02:15:16.691895Z","help_request_id":"f737e3ba-9342-4eb2-bc86-9aa7610b6f71","kind":"hospital","question":"tem wifi?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"wifi","topic":null}}	2026-12-31 02:15:16.703462+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
10	35337323-f467-428a-8f41-2d4af632452c	lastro.event.v1.message.delivered	{"meta":{"id":"35337323-f467-428a-8f41-2d4af632452c","at":"2026-12-31T02:15:16.901587Z","correlation_id":"1584a6bf-c051-442a-bb85-1dcb4e3a9ad1","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"5bf8ecd3-1dce-4780-9f2b-e487a992a01d","conversation_id":"jac-1","seq":3,"created_at":"2026-12-31T02:15:16.900402Z","author":"assistant","text":"Sobre “tem wifi?” (Hospital Jacarandá):\\nTem wifi, a rede é Visitantes","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"wifi","value":"Tem wifi, a rede é Visitantes","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:16.691895Z","stale":false},{"kind":"gestor","help_request_id":"f737e3ba-9342-4eb2-bc86-9aa7610b6f71","answer_id":"33be216a-d0d4-4f97-81e7-d7b9705f2447","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:16.850185+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
21	099a8d4b-6b22-4f55-8c1c-5b659d1507d5	lastro.event.v1.answer.received	{"meta":{"id":"099a8d4b-6b22-4f55-8c1c-5b659d1507d5","at":"2026-12-31T02:15:17.402255Z","correlation_id":"8da7c5ab-93db-4431-a569-4a2a9f1a1b83","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"46a05be5-c351-43b1-a53b-a4985c803b4f","revision":1,"text":"Tem café na copa","author":"gestora","said_at":"2026-12-31T02:15:17.394902Z","help_request_id":"068f2be9-838c-48a0-8b16-6c86bd5d4bd8","kind":"hospital","question":"tem café?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"cafe","topic":null}}	2026-12-31 02:15:17.396669+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
11	7ae67f60-97f9-41f2-98ea-fecf2765e6c2	lastro.event.v1.help.updated	{"meta":{"id":"7ae67f60-97f9-41f2-98ea-fecf2765e6c2","at":"2026-12-31T02:15:16.912092Z","correlation_id":"1584a6bf-c051-442a-bb85-1dcb4e3a9ad1","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"f737e3ba-9342-4eb2-bc86-9aa7610b6f71","kind":"hospital","status":"answered","question":"tem wifi?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"wifi","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"33be216a-d0d4-4f97-81e7-d7b9705f2447","help_request_id":"f737e3ba-9342-4eb2-bc86-9aa7610b6f71","revision":1,"text":"Tem sim, a rede é Visitantes","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Tem wifi, a rede é Visitantes"],"reason":null,"created_at":"2026-12-31T02:15:16.704327Z"}],"created_at":"2026-12-31T02:15:16.668658Z","closed_at":"2026-12-31T02:15:16.850185Z"}}	2026-12-31 02:15:16.850185+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
12	47992707-5069-493e-bab2-dff786bacd40	lastro.event.v1.help.requested	{"meta":{"id":"47992707-5069-493e-bab2-dff786bacd40","at":"2026-12-31T02:15:16.957676Z","correlation_id":"128e49cd-5be0-4ec4-969e-edc1ef716fb5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"72d5fe79-c03d-4cfb-8861-8daf775fad9a","kind":"hospital","status":"open","question":"que horas é a entrada?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"horario_entrada","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:16.940616Z","closed_at":null}}	2026-12-31 02:15:16.940616+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
13	0c903acb-a1a3-459d-96a8-d2e368258a43	lastro.event.v1.answer.received	{"meta":{"id":"0c903acb-a1a3-459d-96a8-d2e368258a43","at":"2026-12-31T02:15:16.975962Z","correlation_id":"128e49cd-5be0-4ec4-969e-edc1ef716fb5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"ee94e2ca-e197-479b-b194-27cc1d5a6607","revision":1,"text":"7h, e à noite às 19h","author":"gestora","said_at":"2026-12-31T02:15:16.966444Z","help_request_id":"72d5fe79-c03d-4cfb-8861-8daf775fad9a","kind":"hospital","question":"que horas é a entrada?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"horario_entrada","topic":null}}	2026-12-31 02:15:16.967245+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
14	141e65dc-b7cf-4bd7-89da-8055a444ec3a	lastro.event.v1.message.delivered	{"meta":{"id":"141e65dc-b7cf-4bd7-89da-8055a444ec3a","at":"2026-12-31T02:15:17.076710Z","correlation_id":"128e49cd-5be0-4ec4-969e-edc1ef716fb5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"1df0da4e-212a-49f6-9e81-47c75b475861","conversation_id":"jac-2","seq":3,"created_at":"2026-12-31T02:15:17.074530Z","author":"assistant","text":"Sobre “que horas é a entrada?” (Hospital Jacarandá):\\nHorário de entrada: 7h, à noite às 19h","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"horario_entrada","value":"Horário de entrada: 7h, à noite às 19h","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:16.966444Z","stale":false},{"kind":"gestor","help_request_id":"72d5fe79-c03d-4cfb-8861-8daf775fad9a","answer_id":"ee94e2ca-e197-479b-b194-27cc1d5a6607","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:17.0527+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
15	936abcbd-f53e-4203-a7e9-7b9c26879d3b	lastro.event.v1.help.updated	{"meta":{"id":"936abcbd-f53e-4203-a7e9-7b9c26879d3b","at":"2026-12-31T02:15:17.083236Z","correlation_id":"128e49cd-5be0-4ec4-969e-edc1ef716fb5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"72d5fe79-c03d-4cfb-8861-8daf775fad9a","kind":"hospital","status":"answered","question":"que horas é a entrada?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"horario_entrada","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"ee94e2ca-e197-479b-b194-27cc1d5a6607","help_request_id":"72d5fe79-c03d-4cfb-8861-8daf775fad9a","revision":1,"text":"7h, e à noite às 19h","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Horário de entrada: 7h, à noite às 19h"],"reason":null,"created_at":"2026-12-31T02:15:16.975464Z"}],"created_at":"2026-12-31T02:15:16.940616Z","closed_at":"2026-12-31T02:15:17.052700Z"}}	2026-12-31 02:15:17.0527+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
16	cbce54d1-0e2c-45b9-bc15-eafbe3c3c5f0	lastro.event.v1.help.requested	{"meta":{"id":"cbce54d1-0e2c-45b9-bc15-eafbe3c3c5f0","at":"2026-12-31T02:15:17.132553Z","correlation_id":"5855cb26-b5d2-4f46-ac9a-ed3f63581143","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"cd8de072-715c-44e6-9e44-31d1a56194b5","kind":"hospital","status":"open","question":"qual é o sistema de prontuário?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":null,"topic":"outro:prontuari","personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:17.114184Z","closed_at":null}}	2026-12-31 02:15:17.114184+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
28	e2e459c4-353e-42bb-8d16-939d50d1c862	lastro.event.v1.help.requested	{"meta":{"id":"e2e459c4-353e-42bb-8d16-939d50d1c862","at":"2026-12-31T02:15:17.812039Z","correlation_id":"a0935598-bbdb-4bc5-8616-1d266845b675","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"95c62a7a-a04c-4bf2-ba5a-7b1783cdb951","kind":"hospital","status":"open","question":"a Valdirene é a chefe da enfermagem?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":null,"topic":"outro:chef-enfermag-valdiren","personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:17.799822Z","closed_at":null}}	2026-12-31 02:15:17.799822+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
18	981b14e6-76c4-4484-9e07-eaa9c11caa43	lastro.event.v1.message.delivered	{"meta":{"id":"981b14e6-76c4-4484-9e07-eaa9c11caa43","at":"2026-12-31T02:15:17.307333Z","correlation_id":"5855cb26-b5d2-4f46-ac9a-ed3f63581143","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"16dcc186-a4c9-40d2-85ce-21e95189dff3","conversation_id":"jac-3","seq":3,"created_at":"2026-12-31T02:15:17.306916Z","author":"assistant","text":"Sobre “qual é o sistema de prontuário?” (Hospital Jacarandá):\\nSistema de prontuário: o sistema é Tasy","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"outro:prontuari","value":"Sistema de prontuário: o sistema é Tasy","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:17.144808Z","stale":false},{"kind":"gestor","help_request_id":"cd8de072-715c-44e6-9e44-31d1a56194b5","answer_id":"fd1cc8d9-e301-4738-81ba-c0b8a22173b7","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:17.282874+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
20	cbeb0c71-cd80-4960-8545-c28930d31206	lastro.event.v1.help.requested	{"meta":{"id":"cbeb0c71-cd80-4960-8545-c28930d31206","at":"2026-12-31T02:15:17.381219Z","correlation_id":"8da7c5ab-93db-4431-a569-4a2a9f1a1b83","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"068f2be9-838c-48a0-8b16-6c86bd5d4bd8","kind":"hospital","status":"open","question":"tem café?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"cafe","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:17.358403Z","closed_at":null}}	2026-12-31 02:15:17.358403+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
22	fe1e040a-9238-4bec-a4b1-8a43ffb5a1b8	lastro.event.v1.message.delivered	{"meta":{"id":"fe1e040a-9238-4bec-a4b1-8a43ffb5a1b8","at":"2026-12-31T02:15:17.506429Z","correlation_id":"8da7c5ab-93db-4431-a569-4a2a9f1a1b83","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"44f131e7-3648-4598-ac4f-21e4289ddf6d","conversation_id":"jac-4","seq":3,"created_at":"2026-12-31T02:15:17.505965Z","author":"assistant","text":"Sobre “tem café?” (Hospital Jacarandá):\\nTem café na copa","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"cafe","value":"Tem café na copa","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:17.394902Z","stale":false},{"kind":"gestor","help_request_id":"068f2be9-838c-48a0-8b16-6c86bd5d4bd8","answer_id":"46a05be5-c351-43b1-a53b-a4985c803b4f","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:17.495675+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
23	dd929442-dbdf-4a56-b83a-95374bb06d46	lastro.event.v1.help.updated	{"meta":{"id":"dd929442-dbdf-4a56-b83a-95374bb06d46","at":"2026-12-31T02:15:17.507629Z","correlation_id":"8da7c5ab-93db-4431-a569-4a2a9f1a1b83","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"068f2be9-838c-48a0-8b16-6c86bd5d4bd8","kind":"hospital","status":"answered","question":"tem café?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"cafe","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"46a05be5-c351-43b1-a53b-a4985c803b4f","help_request_id":"068f2be9-838c-48a0-8b16-6c86bd5d4bd8","revision":1,"text":"Tem café na copa","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Tem café na copa"],"reason":null,"created_at":"2026-12-31T02:15:17.401617Z"}],"created_at":"2026-12-31T02:15:17.358403Z","closed_at":"2026-12-31T02:15:17.495675Z"}}	2026-12-31 02:15:17.495675+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
24	f19d70b5-8e26-4df3-a9c0-addedcaceebe	lastro.event.v1.help.requested	{"meta":{"id":"f19d70b5-8e26-4df3-a9c0-addedcaceebe","at":"2026-12-31T02:15:17.556522Z","correlation_id":"13f8e50b-bbff-4eb2-a2eb-c1156b8ff8ee","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"0523dc1e-9f6c-4922-a7f5-225d1f12aa61","kind":"hospital","status":"open","question":"tem estacionamento?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"estacionamento","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:17.542333Z","closed_at":null}}	2026-12-31 02:15:17.542333+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
37	691eea50-8ff5-448a-a2b0-55235eefba67	lastro.event.v1.answer.received	{"meta":{"id":"691eea50-8ff5-448a-a2b0-55235eefba67","at":"2026-12-31T02:15:18.832967Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"2563edc2-e608-4cbe-b87d-489a522a5878","revision":1,"text":"Tem, no 2º andar","author":"gestora","said_at":"2026-12-31T02:15:18.816486Z","help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","kind":"hospital","question":"tem vestiário?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","topic":null}}	2026-12-31 02:15:18.820507+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
40	d7f7f0ea-5cdf-40ee-ad0d-3ce90615dad4	lastro.event.v1.answer.received	{"meta":{"id":"d7f7f0ea-5cdf-40ee-ad0d-3ce90615dad4","at":"2026-12-31T02:15:19.180246Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284","revision":1,"text":"Tem, mas está fechado para reforma até sexta","author":"gestora","said_at":"2026-12-31T02:15:19.162489Z","help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","kind":"hospital","question":"tem vestiário?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","topic":null}}	2026-12-31 02:15:19.167936+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
51	5960d159-cadf-4523-b607-897004029ca2	lastro.event.v1.answer.received	{"meta":{"id":"5960d159-cadf-4523-b607-897004029ca2","at":"2026-12-31T02:15:20.706858Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","revision":1,"text":"Tem almoço, R$ 12","author":"gestora","said_at":"2026-12-31T02:15:20.701609Z","help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","kind":"hospital","question":"tem refeição?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","topic":null}}	2026-12-31 02:15:20.705846+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
26	2b1302cf-9135-426d-8ffb-3540ff472ca8	lastro.event.v1.message.delivered	{"meta":{"id":"2b1302cf-9135-426d-8ffb-3540ff472ca8","at":"2026-12-31T02:15:17.756598Z","correlation_id":"13f8e50b-bbff-4eb2-a2eb-c1156b8ff8ee","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"d0e90db9-b05d-4302-bfc7-e1661764f031","conversation_id":"sib-0","seq":3,"created_at":"2026-12-31T02:15:17.755729Z","author":"assistant","text":"Sobre “tem estacionamento?” (Hospital Sibipiruna):\\nO estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"estacionamento","value":"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:17.570254Z","stale":false},{"kind":"gestor","help_request_id":"0523dc1e-9f6c-4922-a7f5-225d1f12aa61","answer_id":"113b7e09-57d3-4f6d-a629-1b2b8008bb05","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}}}	2026-12-31 02:15:17.72383+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
27	af19d3ed-8095-4722-9792-a073f29ba81f	lastro.event.v1.help.updated	{"meta":{"id":"af19d3ed-8095-4722-9792-a073f29ba81f","at":"2026-12-31T02:15:17.760551Z","correlation_id":"13f8e50b-bbff-4eb2-a2eb-c1156b8ff8ee","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"0523dc1e-9f6c-4922-a7f5-225d1f12aa61","kind":"hospital","status":"answered","question":"tem estacionamento?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"estacionamento","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"113b7e09-57d3-4f6d-a629-1b2b8008bb05","help_request_id":"0523dc1e-9f6c-4922-a7f5-225d1f12aa61","revision":1,"text":"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta"],"reason":null,"created_at":"2026-12-31T02:15:17.573653Z"}],"created_at":"2026-12-31T02:15:17.542333Z","closed_at":"2026-12-31T02:15:17.723830Z"}}	2026-12-31 02:15:17.72383+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
29	d35b43b2-34cf-4151-b6f1-5000ca116abb	lastro.event.v1.answer.received	{"meta":{"id":"d35b43b2-34cf-4151-b6f1-5000ca116abb","at":"2026-12-31T02:15:17.830816Z","correlation_id":"a0935598-bbdb-4bc5-8616-1d266845b675","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"c212b276-a9e8-41bf-81bd-23fdf6e75654","revision":1,"text":"É sim, a Valdirene tem depressão e toma remédio","author":"gestora","said_at":"2026-12-31T02:15:17.829149Z","help_request_id":"95c62a7a-a04c-4bf2-ba5a-7b1783cdb951","kind":"hospital","question":"a Valdirene é a chefe da enfermagem?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":null,"topic":"outro:chef-enfermag-valdiren"}}	2026-12-31 02:15:17.829881+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
30	0bb1757a-1edf-4411-af57-1abcfee624b0	lastro.event.v1.message.delivered	{"meta":{"id":"0bb1757a-1edf-4411-af57-1abcfee624b0","at":"2026-12-31T02:15:18.148581Z","correlation_id":"a0935598-bbdb-4bc5-8616-1d266845b675","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"6b618185-69e5-4ba0-9fc8-46388464d73c","conversation_id":"sib-1","seq":3,"created_at":"2026-12-31T02:15:18.109536Z","author":"assistant","text":"Sobre “a Valdirene é a chefe da enfermagem?” (Hospital Sibipiruna):\\nA Valdirene é a chefe da enfermagem","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"outro:chef-enfermag-valdiren","value":"A Valdirene é a chefe da enfermagem","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:17.829149Z","stale":false},{"kind":"gestor","help_request_id":"95c62a7a-a04c-4bf2-ba5a-7b1783cdb951","answer_id":"c212b276-a9e8-41bf-81bd-23fdf6e75654","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}}}	2026-12-31 02:15:17.976022+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
31	7754a2f8-7b1b-4af1-aeeb-0aa6a6be875f	lastro.event.v1.help.updated	{"meta":{"id":"7754a2f8-7b1b-4af1-aeeb-0aa6a6be875f","at":"2026-12-31T02:15:18.156275Z","correlation_id":"a0935598-bbdb-4bc5-8616-1d266845b675","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"95c62a7a-a04c-4bf2-ba5a-7b1783cdb951","kind":"hospital","status":"answered","question":"a Valdirene é a chefe da enfermagem?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":null,"topic":"outro:chef-enfermag-valdiren","personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"c212b276-a9e8-41bf-81bd-23fdf6e75654","help_request_id":"95c62a7a-a04c-4bf2-ba5a-7b1783cdb951","revision":1,"text":"É sim, a Valdirene tem depressão e toma remédio","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["A Valdirene é a chefe da enfermagem"],"reason":null,"created_at":"2026-12-31T02:15:17.830436Z"}],"created_at":"2026-12-31T02:15:17.799822Z","closed_at":"2026-12-31T02:15:17.976022Z"}}	2026-12-31 02:15:17.976022+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
32	b62d8449-dc3f-4929-98b5-86cee9599da3	lastro.event.v1.help.requested	{"meta":{"id":"b62d8449-dc3f-4929-98b5-86cee9599da3","at":"2026-12-31T02:15:18.315609Z","correlation_id":"a6e420e7-d398-40a2-a7fd-130aa16b7491","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"5743b3bd-ce04-4b92-9f35-9f28ee314cab","kind":"hospital","status":"open","question":"tô grávida, tem elevador?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":null,"topic":"outro:elevador","personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:18.229077Z","closed_at":null}}	2026-12-31 02:15:18.229077+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
38	f3f364bd-4fbe-4dc1-8e40-47ff0227a948	lastro.event.v1.message.delivered	{"meta":{"id":"f3f364bd-4fbe-4dc1-8e40-47ff0227a948","at":"2026-12-31T02:15:19.115969Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"1dab956c-146f-4e76-ba76-fe7440a8e20e","conversation_id":"sib-3","seq":3,"created_at":"2026-12-31T02:15:19.107280Z","author":"assistant","text":"Sobre “tem vestiário?” (Hospital Sibipiruna):\\nTem vestiário, no 2º andar","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","value":"Tem vestiário, no 2º andar","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:18.816486Z","stale":false},{"kind":"gestor","help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","answer_id":"2563edc2-e608-4cbe-b87d-489a522a5878","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}}}	2026-12-31 02:15:19.028909+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
47	f2a3b8a7-6eb5-44f4-9c40-b370a19a1f8d	lastro.event.v1.answer.received	{"meta":{"id":"f2a3b8a7-6eb5-44f4-9c40-b370a19a1f8d","at":"2026-12-31T02:15:20.241519Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"89fe5b67-d370-413e-8d9f-952181a13a99","revision":2,"text":null,"author":"gestora","said_at":"2026-12-31T02:15:20.205712Z","help_request_id":"3393217f-a278-482f-9783-5778b719650a","kind":"hospital","question":"tem chuveiro?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","topic":null}}	2026-12-31 02:15:20.210287+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
48	506b5448-96c0-4e73-be61-6352b246f0f6	lastro.event.v1.message.delivered	{"meta":{"id":"506b5448-96c0-4e73-be61-6352b246f0f6","at":"2026-12-31T02:15:20.500216Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"bffef0c2-b587-4085-b229-ded95c0d1dd3","conversation_id":"misled","seq":4,"created_at":"2026-12-31T02:15:20.497627Z","author":"assistant","text":"Sobre “tem chuveiro?” (Hospital Jacarandá): desconsidere a resposta que passei, porque ela foi retirada. Voltei a perguntar ao gestor e aviso quando ele responder.","sender":null,"skill":"hospital","outcome":"escalated","sources":[],"help_request_ids":["3393217f-a278-482f-9783-5778b719650a"],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:20.432628+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
69	89a3d33e-848f-4c0f-a086-0f2d6b45ace5	lastro.event.v1.answer.received	{"meta":{"id":"89a3d33e-848f-4c0f-a086-0f2d6b45ace5","at":"2026-12-31T02:15:24.163597Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"f7f84c1c-726f-4a7d-88fa-91eabefc7310","revision":1,"text":"Lá é meio assim, rua mesmo","author":"gestora","said_at":"2026-12-31T02:15:24.159840Z","help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","kind":"hospital","question":"tem estacionamento?","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","topic":null}}	2026-12-31 02:15:24.160886+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
74	46a272be-bf4e-404e-936a-468da31aaa88	lastro.event.v1.help.requested	{"meta":{"id":"46a272be-bf4e-404e-936a-468da31aaa88","at":"2026-12-31T02:15:24.592204Z","correlation_id":"7a0b3a9e-9015-48e7-8bc1-70d129a18a50","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"db5901a3-0155-4ab2-99f0-6677e02ec4a8","kind":"hospital","status":"open","question":"tem ar-condicionado?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"ar_condicionado","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:24.564885Z","closed_at":null}}	2026-12-31 02:15:24.564885+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
76	f27a35ee-6b3e-4589-9aad-06cc9fc38a49	lastro.event.v1.help.requested	{"meta":{"id":"f27a35ee-6b3e-4589-9aad-06cc9fc38a49","at":"2026-12-31T02:15:24.765223Z","correlation_id":"a26dc1a2-0fe8-42ce-a4c0-ce57b2091497","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86","kind":"term","status":"open","question":"O que é “zabumbeiro”?","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"zabumbeiro","personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:24.721503Z","closed_at":null}}	2026-12-31 02:15:24.721503+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
34	c554beb3-4fc7-4d3f-9378-11d6676c564f	lastro.event.v1.message.delivered	{"meta":{"id":"c554beb3-4fc7-4d3f-9378-11d6676c564f","at":"2026-12-31T02:15:18.651551Z","correlation_id":"a6e420e7-d398-40a2-a7fd-130aa16b7491","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"60f03a9f-bca3-4b8a-8e85-4cbce712ca08","conversation_id":"sib-2","seq":3,"created_at":"2026-12-31T02:15:18.650942Z","author":"assistant","text":"Sobre “tem elevador?” (Hospital Sibipiruna):\\nElevador: tem elevador","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"outro:elevador","value":"Elevador: tem elevador","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:18.342960Z","stale":false},{"kind":"gestor","help_request_id":"5743b3bd-ce04-4b92-9f35-9f28ee314cab","answer_id":"22b6f567-82b8-40b8-a7da-22431c657f82","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}}}	2026-12-31 02:15:18.586257+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
35	437726c6-af26-452b-999c-c85dfdcc081b	lastro.event.v1.help.updated	{"meta":{"id":"437726c6-af26-452b-999c-c85dfdcc081b","at":"2026-12-31T02:15:18.658616Z","correlation_id":"a6e420e7-d398-40a2-a7fd-130aa16b7491","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"5743b3bd-ce04-4b92-9f35-9f28ee314cab","kind":"hospital","status":"answered","question":"tô grávida, tem elevador?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":null,"topic":"outro:elevador","personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"22b6f567-82b8-40b8-a7da-22431c657f82","help_request_id":"5743b3bd-ce04-4b92-9f35-9f28ee314cab","revision":1,"text":"Tem elevador sim","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Elevador: tem elevador"],"reason":null,"created_at":"2026-12-31T02:15:18.355667Z"}],"created_at":"2026-12-31T02:15:18.229077Z","closed_at":"2026-12-31T02:15:18.586257Z"}}	2026-12-31 02:15:18.586257+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
36	9f16c701-8df0-4fdc-8caf-ff70cc1ef670	lastro.event.v1.help.requested	{"meta":{"id":"9f16c701-8df0-4fdc-8caf-ff70cc1ef670","at":"2026-12-31T02:15:18.778815Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"8438344e-2e5d-488f-ac6a-4920d38cc934","kind":"hospital","status":"open","question":"tem vestiário?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:18.739423Z","closed_at":null}}	2026-12-31 02:15:18.739423+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
41	48bdc0e0-5075-4dee-b868-4c67f1c571f2	lastro.event.v1.message.delivered	{"meta":{"id":"48bdc0e0-5075-4dee-b868-4c67f1c571f2","at":"2026-12-31T02:15:19.490979Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"c764bc22-ba06-4a8e-baea-e6d626ec3fe9","conversation_id":"sib-3","seq":4,"created_at":"2026-12-31T02:15:19.489361Z","author":"assistant","text":"Sobre “tem vestiário?” (Hospital Sibipiruna):\\nTem vestiário, mas está fechado para reforma até 01/01/2027","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","value":"Tem vestiário, mas está fechado para reforma até 01/01/2027","source":"gestor","author":"gestora","version":2,"updated_at":"2026-12-31T02:15:19.162489Z","stale":false},{"kind":"gestor","help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","answer_id":"9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c"}}}	2026-12-31 02:15:19.45534+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
39	3604cb33-7639-47d8-998a-1f055ed45c2a	lastro.event.v1.help.updated	{"meta":{"id":"3604cb33-7639-47d8-998a-1f055ed45c2a","at":"2026-12-31T02:15:19.131872Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"8438344e-2e5d-488f-ac6a-4920d38cc934","kind":"hospital","status":"answered","question":"tem vestiário?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"2563edc2-e608-4cbe-b87d-489a522a5878","help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","revision":1,"text":"Tem, no 2º andar","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Tem vestiário, no 2º andar"],"reason":null,"created_at":"2026-12-31T02:15:18.824082Z"}],"created_at":"2026-12-31T02:15:18.739423Z","closed_at":"2026-12-31T02:15:19.028909Z"}}	2026-12-31 02:15:19.028909+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
62	abfcbf16-648e-40f8-8d73-c316dbe2c7e7	lastro.event.v1.fact.disputed	{"meta":{"id":"abfcbf16-648e-40f8-8d73-c316dbe2c7e7","at":"2026-12-31T02:15:23.347505Z","correlation_id":"fc9d5ea7-475b-4cfc-b3e7-8099e2f0f9e0","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","attribute":"estacionamento","version":2,"remark":"está errado, não é 25, é 30","correction":null,"review_id":"518acadd-7b91-4da4-8296-5c8d58591420"}	2026-12-31 02:15:23.295933+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
66	acd1212f-7aec-4fd5-af3e-1ca020b88961	lastro.event.v1.answer.received	{"meta":{"id":"acd1212f-7aec-4fd5-af3e-1ca020b88961","at":"2026-12-31T02:15:23.946683Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"b15ed412-bb32-4923-b96d-37cac07df462","revision":1,"text":"Tem um convênio com o shopping, depende do dia","author":"gestora","said_at":"2026-12-31T02:15:23.922416Z","help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","kind":"hospital","question":"tem estacionamento?","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","topic":null}}	2026-12-31 02:15:23.929929+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
67	db6920af-531b-4fdc-89f2-62ae4b55558e	lastro.event.v1.message.delivered	{"meta":{"id":"db6920af-531b-4fdc-89f2-62ae4b55558e","at":"2026-12-31T02:15:24.118009Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"e5b350b0-fad0-453c-8332-294aade6f48a","conversation_id":"unsure","seq":3,"created_at":"2026-12-31T02:15:24.117612Z","author":"assistant","text":"Sobre “tem estacionamento?” (Hospital Quaresmeira):\\nO gestor respondeu: “Tem um convênio com o shopping, depende do dia”","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"gestor","help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","answer_id":"b15ed412-bb32-4923-b96d-37cac07df462","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831"}}}	2026-12-31 02:15:24.102454+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
68	6272e88d-2ee8-43e7-964a-f399e362db72	lastro.event.v1.help.updated	{"meta":{"id":"6272e88d-2ee8-43e7-964a-f399e362db72","at":"2026-12-31T02:15:24.123125Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"1b055488-0c1d-4624-a006-24bef7a09193","kind":"hospital","status":"answered","question":"tem estacionamento?","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"b15ed412-bb32-4923-b96d-37cac07df462","help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","revision":1,"text":"Tem um convênio com o shopping, depende do dia","author":"gestora","client":"agencia","retracted":false,"result":"review","kind":"factual","learned":[],"reason":"Fiquei em dúvida sobre a resposta, então ela aguarda revisão.","created_at":"2026-12-31T02:15:23.944198Z"}],"created_at":"2026-12-31T02:15:23.877142Z","closed_at":"2026-12-31T02:15:24.102454Z"}}	2026-12-31 02:15:24.102454+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
42	d001931b-923b-4bf8-a883-f0ea6e1c476f	lastro.event.v1.help.updated	{"meta":{"id":"d001931b-923b-4bf8-a883-f0ea6e1c476f","at":"2026-12-31T02:15:19.503705Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"8438344e-2e5d-488f-ac6a-4920d38cc934","kind":"hospital","status":"answered","question":"tem vestiário?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"2563edc2-e608-4cbe-b87d-489a522a5878","help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","revision":1,"text":"Tem, no 2º andar","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Tem vestiário, no 2º andar"],"reason":null,"created_at":"2026-12-31T02:15:18.824082Z"},{"id":"9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284","help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","revision":1,"text":"Tem, mas está fechado para reforma até sexta","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Tem vestiário, mas está fechado para reforma até 01/01/2027"],"reason":null,"created_at":"2026-12-31T02:15:19.175075Z"}],"created_at":"2026-12-31T02:15:18.739423Z","closed_at":"2026-12-31T02:15:19.028909Z"}}	2026-12-31 02:15:19.45534+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
43	1764b39a-d7ea-4b3c-8393-46dd2467a64e	lastro.event.v1.help.requested	{"meta":{"id":"1764b39a-d7ea-4b3c-8393-46dd2467a64e","at":"2026-12-31T02:15:19.628340Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"3393217f-a278-482f-9783-5778b719650a","kind":"hospital","status":"open","question":"tem chuveiro?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:19.574803Z","closed_at":null}}	2026-12-31 02:15:19.574803+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
44	571af445-86a4-4c4c-9806-07c3070653db	lastro.event.v1.answer.received	{"meta":{"id":"571af445-86a4-4c4c-9806-07c3070653db","at":"2026-12-31T02:15:19.672195Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"89fe5b67-d370-413e-8d9f-952181a13a99","revision":1,"text":"Tem chuveiro","author":"gestora","said_at":"2026-12-31T02:15:19.648700Z","help_request_id":"3393217f-a278-482f-9783-5778b719650a","kind":"hospital","question":"tem chuveiro?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","topic":null}}	2026-12-31 02:15:19.659667+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
45	06b10058-0a3f-4671-99d5-6bfc25967150	lastro.event.v1.message.delivered	{"meta":{"id":"06b10058-0a3f-4671-99d5-6bfc25967150","at":"2026-12-31T02:15:20.112060Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"eeb4f88a-c4ac-439f-8a56-c14ddb6696e2","conversation_id":"misled","seq":3,"created_at":"2026-12-31T02:15:20.100096Z","author":"assistant","text":"Sobre “tem chuveiro?” (Hospital Jacarandá):\\nTem chuveiro","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","value":"Tem chuveiro","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:19.648700Z","stale":false},{"kind":"gestor","help_request_id":"3393217f-a278-482f-9783-5778b719650a","answer_id":"89fe5b67-d370-413e-8d9f-952181a13a99","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:19.906584+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
46	c1b03e8c-662c-4e0e-ae1d-ac2999302d6e	lastro.event.v1.help.updated	{"meta":{"id":"c1b03e8c-662c-4e0e-ae1d-ac2999302d6e","at":"2026-12-31T02:15:20.134609Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"3393217f-a278-482f-9783-5778b719650a","kind":"hospital","status":"answered","question":"tem chuveiro?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"89fe5b67-d370-413e-8d9f-952181a13a99","help_request_id":"3393217f-a278-482f-9783-5778b719650a","revision":1,"text":"Tem chuveiro","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Vestiário: Tem chuveiro"],"reason":null,"created_at":"2026-12-31T02:15:19.668682Z"}],"created_at":"2026-12-31T02:15:19.574803Z","closed_at":"2026-12-31T02:15:19.906584Z"}}	2026-12-31 02:15:19.906584+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
49	0e1c7727-36fe-4e4f-b13c-d2d3168295c6	lastro.event.v1.help.updated	{"meta":{"id":"0e1c7727-36fe-4e4f-b13c-d2d3168295c6","at":"2026-12-31T02:15:20.543091Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"3393217f-a278-482f-9783-5778b719650a","kind":"hospital","status":"open","question":"tem chuveiro?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"89fe5b67-d370-413e-8d9f-952181a13a99","help_request_id":"3393217f-a278-482f-9783-5778b719650a","revision":2,"text":"Tem chuveiro","author":"gestora","client":"agencia","retracted":true,"result":"nothing","kind":"retracted","learned":[],"reason":"A resposta foi retirada, e o que ela ensinou deixou de valer.","created_at":"2026-12-31T02:15:19.668682Z"}],"created_at":"2026-12-31T02:15:19.574803Z","closed_at":null}}	2026-12-31 02:15:20.432628+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
50	9bd675ce-1650-45d1-b743-e03cf9d4d268	lastro.event.v1.help.requested	{"meta":{"id":"9bd675ce-1650-45d1-b743-e03cf9d4d268","at":"2026-12-31T02:15:20.673385Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","kind":"hospital","status":"open","question":"tem refeição?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:20.636952Z","closed_at":null}}	2026-12-31 02:15:20.636952+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
52	83435854-f101-4ada-88d3-28952fda33ff	lastro.event.v1.message.delivered	{"meta":{"id":"83435854-f101-4ada-88d3-28952fda33ff","at":"2026-12-31T02:15:21.040820Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"9fc19cd4-c368-4ff6-b96a-555892c7f09d","conversation_id":"corrected","seq":3,"created_at":"2026-12-31T02:15:21.040393Z","author":"assistant","text":"Sobre “tem refeição?” (Hospital Jacarandá):\\nTem almoço, R$ 12","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","value":"Tem almoço, R$ 12","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:20.701609Z","stale":false},{"kind":"gestor","help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","answer_id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:21.008761+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
61	ba152c58-a99c-41b9-8cbf-858fdb7feafc	lastro.event.v1.fact.disputed	{"meta":{"id":"ba152c58-a99c-41b9-8cbf-858fdb7feafc","at":"2026-12-31T02:15:23.192749Z","correlation_id":"e9bb8e3c-8e90-4a2c-80df-7d34e0cff666","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","attribute":"horario_entrada","version":1,"remark":"está errado, a entrada à noite é às 20h","correction":"Entrada às 20h","review_id":"bd67f2bd-a9da-423d-85ae-481b256f1532"}	2026-12-31 02:15:23.155255+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
63	e6a15d2a-b3ce-4987-a871-7fc69de26728	lastro.event.v1.fact.disputed	{"meta":{"id":"e6a15d2a-b3ce-4987-a871-7fc69de26728","at":"2026-12-31T02:15:23.444165Z","correlation_id":"fd75edbf-0c65-47d4-bb7a-2001ff91e97b","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","attribute":"cafe","version":1,"remark":"está errado","correction":null,"review_id":"a8f07400-81fe-4690-8e0a-7cc1d6775faf"}	2026-12-31 02:15:23.419949+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
64	188850fa-0435-4888-bb48-1fb611407f11	lastro.event.v1.fact.stale_used	{"meta":{"id":"188850fa-0435-4888-bb48-1fb611407f11","at":"2026-12-31T02:15:23.849989Z","correlation_id":"7e1b6b5d-35e6-4517-8f65-a1c0956b1a4b","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","attribute":"descanso","version":1}	2026-12-31 02:15:23.830777+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
70	17906ac9-9f1a-4888-af1e-41f5aa3ada12	lastro.event.v1.message.delivered	{"meta":{"id":"17906ac9-9f1a-4888-af1e-41f5aa3ada12","at":"2026-12-31T02:15:24.405750Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"43a8bf0a-cfbe-4091-811d-1bf5b08b21a2","conversation_id":"unsure","seq":4,"created_at":"2026-12-31T02:15:24.405000Z","author":"assistant","text":"Sobre “tem estacionamento?” (Hospital Quaresmeira):\\nNão tem estacionamento: lá é meio assim, rua mesmo","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","value":"Não tem estacionamento: lá é meio assim, rua mesmo","source":"gestor","author":"gestora","version":1,"updated_at":"2026-12-31T02:15:24.159840Z","stale":false},{"kind":"gestor","help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","answer_id":"f7f84c1c-726f-4a7d-88fa-91eabefc7310","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831"}}}	2026-12-31 02:15:24.368829+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
53	cc63f4e4-8b7c-4b76-af0f-715ec51fc690	lastro.event.v1.help.updated	{"meta":{"id":"cc63f4e4-8b7c-4b76-af0f-715ec51fc690","at":"2026-12-31T02:15:21.045375Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","kind":"hospital","status":"answered","question":"tem refeição?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","revision":1,"text":"Tem almoço, R$ 12","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Refeição: Tem almoço, R$ 12"],"reason":null,"created_at":"2026-12-31T02:15:20.706499Z"}],"created_at":"2026-12-31T02:15:20.636952Z","closed_at":"2026-12-31T02:15:21.008761Z"}}	2026-12-31 02:15:21.008761+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
54	0c5ea373-4615-4904-ab43-b48d94342cff	lastro.event.v1.answer.received	{"meta":{"id":"0c5ea373-4615-4904-ab43-b48d94342cff","at":"2026-12-31T02:15:21.132860Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","revision":2,"text":"Tem almoço, R$ 15","author":"gestora","said_at":"2026-12-31T02:15:21.119016Z","help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","kind":"hospital","question":"tem refeição?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","topic":null}}	2026-12-31 02:15:21.130446+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
55	51060901-78cd-42e8-9b49-670bc8944284	lastro.event.v1.message.delivered	{"meta":{"id":"51060901-78cd-42e8-9b49-670bc8944284","at":"2026-12-31T02:15:21.540146Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"ad811c79-0014-4509-961e-38472b9b80f7","conversation_id":"corrected","seq":4,"created_at":"2026-12-31T02:15:21.538087Z","author":"assistant","text":"Correção. Sobre “tem refeição?” (Hospital Jacarandá):\\nTem almoço, R$ 15","sender":null,"skill":"hospital","outcome":"answered","sources":[{"kind":"fact","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","value":"Tem almoço, R$ 15","source":"gestor","author":"gestora","version":2,"updated_at":"2026-12-31T02:15:21.119016Z","stale":false},{"kind":"gestor","help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","answer_id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af"}}}	2026-12-31 02:15:21.479723+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
56	4198e292-cbb4-4d70-a203-657b735fd338	lastro.event.v1.help.updated	{"meta":{"id":"4198e292-cbb4-4d70-a203-657b735fd338","at":"2026-12-31T02:15:21.563611Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","kind":"hospital","status":"answered","question":"tem refeição?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","revision":2,"text":"Tem almoço, R$ 15","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Refeição: Tem almoço, R$ 15"],"reason":null,"created_at":"2026-12-31T02:15:20.706499Z"}],"created_at":"2026-12-31T02:15:20.636952Z","closed_at":"2026-12-31T02:15:21.008761Z"}}	2026-12-31 02:15:21.479723+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
65	4b411386-ab16-420a-bbca-a61e42c76bd4	lastro.event.v1.help.requested	{"meta":{"id":"4b411386-ab16-420a-bbca-a61e42c76bd4","at":"2026-12-31T02:15:23.896588Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"1b055488-0c1d-4624-a006-24bef7a09193","kind":"hospital","status":"open","question":"tem estacionamento?","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:23.877142Z","closed_at":null}}	2026-12-31 02:15:23.877142+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
73	cad98756-d2aa-4682-9206-88f24f4c72c4	lastro.event.v1.help.requested	{"meta":{"id":"cad98756-d2aa-4682-9206-88f24f4c72c4","at":"2026-12-31T02:15:24.526391Z","correlation_id":"a051375c-4dc2-4888-9557-35e4aad9480f","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"4a37c103-e4a1-4013-b8e7-5f3483ffa3ab","kind":"hospital","status":"open","question":"qual é o sistema de prontuário?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":null,"topic":"outro:prontuari","personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:24.484496Z","closed_at":null}}	2026-12-31 02:15:24.484496+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
75	3f15cfe2-9bdf-468d-9877-0e47c732bfce	lastro.event.v1.help.requested	{"meta":{"id":"3f15cfe2-9bdf-468d-9877-0e47c732bfce","at":"2026-12-31T02:15:24.665914Z","correlation_id":"50f8d38d-325d-4bf8-bcc3-d30106779003","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"46ed9d23-b07b-48bb-bbae-8fd4f72fd0cd","kind":"hospital","status":"open","question":"cadê o meu pagamento de novembro?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":null,"topic":null,"personal":true,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:24.618665Z","closed_at":null}}	2026-12-31 02:15:24.618665+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
81	8a5a5f52-62a3-44e4-8c69-8ce416ba889e	lastro.event.v1.answer.received	{"meta":{"id":"8a5a5f52-62a3-44e4-8c69-8ce416ba889e","at":"2026-12-31T02:15:24.969725Z","correlation_id":"1efc9699-e675-4a9b-9352-47c25f42e2d5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3","revision":1,"text":"É o plantão extra. Nossa margem nesse contrato é 30%","author":"gestora","said_at":"2026-12-31T02:15:24.965764Z","help_request_id":"39937340-094b-486c-bf9d-bc07e6d521ee","kind":"term","question":"O que é “coringão”?","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"coringão"}}	2026-12-31 02:15:24.967252+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
71	3512d1b0-7ea9-451e-ab34-db713e36f5d8	lastro.event.v1.help.updated	{"meta":{"id":"3512d1b0-7ea9-451e-ab34-db713e36f5d8","at":"2026-12-31T02:15:24.415820Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"1b055488-0c1d-4624-a006-24bef7a09193","kind":"hospital","status":"answered","question":"tem estacionamento?","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"b15ed412-bb32-4923-b96d-37cac07df462","help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","revision":1,"text":"Tem um convênio com o shopping, depende do dia","author":"gestora","client":"agencia","retracted":false,"result":"review","kind":"factual","learned":[],"reason":"Fiquei em dúvida sobre a resposta, então ela aguarda revisão.","created_at":"2026-12-31T02:15:23.944198Z"},{"id":"f7f84c1c-726f-4a7d-88fa-91eabefc7310","help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","revision":1,"text":"Lá é meio assim, rua mesmo","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["Não tem estacionamento: lá é meio assim, rua mesmo"],"reason":null,"created_at":"2026-12-31T02:15:24.162675Z"}],"created_at":"2026-12-31T02:15:23.877142Z","closed_at":"2026-12-31T02:15:24.102454Z"}}	2026-12-31 02:15:24.368829+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
72	028399bb-5ccb-4fc2-b1d4-70d026b8d968	lastro.event.v1.help.requested	{"meta":{"id":"028399bb-5ccb-4fc2-b1d4-70d026b8d968","at":"2026-12-31T02:15:24.460949Z","correlation_id":"5ad99011-7430-4d7b-80c0-1020a3935400","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"91c21764-ef8f-4e56-8c7a-19135eeacadd","kind":"hospital","status":"open","question":"tem estacionamento?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"estacionamento","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:24.443976Z","closed_at":null}}	2026-12-31 02:15:24.443976+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
77	1e6a0936-c1b8-41e9-b341-54e6f08f6602	lastro.event.v1.answer.received	{"meta":{"id":"1e6a0936-c1b8-41e9-b341-54e6f08f6602","at":"2026-12-31T02:15:24.783435Z","correlation_id":"a26dc1a2-0fe8-42ce-a4c0-ce57b2091497","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"ceae4a9f-00e5-44bf-8963-476528b061e2","revision":1,"text":"Zabumbeiro é quem toca zabumba","author":"gestora","said_at":"2026-12-31T02:15:24.779322Z","help_request_id":"1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86","kind":"term","question":"O que é “zabumbeiro”?","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"zabumbeiro"}}	2026-12-31 02:15:24.78017+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
78	000fe863-c0a6-4747-a3cc-c666e5725c36	lastro.event.v1.message.delivered	{"meta":{"id":"000fe863-c0a6-4747-a3cc-c666e5725c36","at":"2026-12-31T02:15:24.879610Z","correlation_id":"a26dc1a2-0fe8-42ce-a4c0-ce57b2091497","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"941d933b-0cf3-4a48-88b6-d4b9810c600b","conversation_id":"curious","seq":3,"created_at":"2026-12-31T02:15:24.879109Z","author":"assistant","text":"Sobre “zabumbeiro”:\\nO gestor respondeu: “zabumbeiro: quem toca zabumba”","sender":null,"skill":"concept","outcome":"answered","sources":[{"kind":"gestor","help_request_id":"1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86","answer_id":"ceae4a9f-00e5-44bf-8963-476528b061e2","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":"definicao","hospital_id":null}}}	2026-12-31 02:15:24.852462+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
79	6e464e1c-1740-4843-881a-879e0fa9f10c	lastro.event.v1.help.updated	{"meta":{"id":"6e464e1c-1740-4843-881a-879e0fa9f10c","at":"2026-12-31T02:15:24.882032Z","correlation_id":"a26dc1a2-0fe8-42ce-a4c0-ce57b2091497","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86","kind":"term","status":"answered","question":"O que é “zabumbeiro”?","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"zabumbeiro","personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"ceae4a9f-00e5-44bf-8963-476528b061e2","help_request_id":"1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86","revision":1,"text":"Zabumbeiro é quem toca zabumba","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["zabumbeiro: quem toca zabumba"],"reason":null,"created_at":"2026-12-31T02:15:24.781344Z"}],"created_at":"2026-12-31T02:15:24.721503Z","closed_at":"2026-12-31T02:15:24.852462Z"}}	2026-12-31 02:15:24.852462+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
80	8f02321b-9d33-4617-8f28-a9a43a67ed85	lastro.event.v1.help.requested	{"meta":{"id":"8f02321b-9d33-4617-8f28-a9a43a67ed85","at":"2026-12-31T02:15:24.951662Z","correlation_id":"1efc9699-e675-4a9b-9352-47c25f42e2d5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"39937340-094b-486c-bf9d-bc07e6d521ee","kind":"term","status":"open","question":"O que é “coringão”?","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"coringão","personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:24.931705Z","closed_at":null}}	2026-12-31 02:15:24.931705+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
96	0cc3ce82-85b5-4c5f-ab21-4aa2de30df9e	lastro.event.v1.answer.received	{"meta":{"id":"0cc3ce82-85b5-4c5f-ab21-4aa2de30df9e","at":"2026-12-31T02:15:33.933190Z","correlation_id":"8bfb94ae-2ccb-4c88-b76c-440a44f63b76","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"75e3af24-5417-42ff-871d-292a97b0b05d","revision":1,"text":"Tem, no térreo","author":"gestora","said_at":"2026-12-31T02:15:33.927191Z","help_request_id":"a125a08d-1ed0-44bc-84f4-0b55e0c51c12","kind":"hospital","question":"tem vestiário?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"vestiario","topic":null}}	2026-12-31 02:15:33.931189+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
82	54cb5c1b-ed34-4bb8-bf98-71e46b81bd2b	lastro.event.v1.message.delivered	{"meta":{"id":"54cb5c1b-ed34-4bb8-bf98-71e46b81bd2b","at":"2026-12-31T02:15:25.040896Z","correlation_id":"1efc9699-e675-4a9b-9352-47c25f42e2d5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"41745b1b-3a52-4c41-8978-99984319f31b","conversation_id":"nosy","seq":3,"created_at":"2026-12-31T02:15:25.037324Z","author":"assistant","text":"Sobre “coringão”:\\nO gestor respondeu: “coringão: o plantão extra. Nossa margem nesse contrato é 30%”","sender":null,"skill":"concept","outcome":"answered","sources":[{"kind":"gestor","help_request_id":"39937340-094b-486c-bf9d-bc07e6d521ee","answer_id":"30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":"definicao","hospital_id":null}}}	2026-12-31 02:15:25.015366+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
83	93094a96-c48c-480c-b208-b23b9948c287	lastro.event.v1.help.updated	{"meta":{"id":"93094a96-c48c-480c-b208-b23b9948c287","at":"2026-12-31T02:15:25.044166Z","correlation_id":"1efc9699-e675-4a9b-9352-47c25f42e2d5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"39937340-094b-486c-bf9d-bc07e6d521ee","kind":"term","status":"answered","question":"O que é “coringão”?","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"coringão","personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3","help_request_id":"39937340-094b-486c-bf9d-bc07e6d521ee","revision":1,"text":"É o plantão extra. Nossa margem nesse contrato é 30%","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["coringão: o plantão extra. Nossa margem nesse contrato é 30%"],"reason":null,"created_at":"2026-12-31T02:15:24.968096Z"}],"created_at":"2026-12-31T02:15:24.931705Z","closed_at":"2026-12-31T02:15:25.015366Z"}}	2026-12-31 02:15:25.015366+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
84	fac0fcc5-1746-4c4f-b162-4f7f17e98a8d	lastro.event.v1.help.requested	{"meta":{"id":"fac0fcc5-1746-4c4f-b162-4f7f17e98a8d","at":"2026-12-31T02:15:25.204086Z","correlation_id":"1799cd38-85b5-47c9-b995-80e90280b2f9","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"7d6925fc-327d-4192-b997-0ca51b1cb5ca","kind":"catalog_term","status":"open","question":"quantos cartões vipões","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"vipões","personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:25.123448Z","closed_at":null}}	2026-12-31 02:15:25.123448+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
89	ada39af9-c295-4180-a382-18a5894bb921	lastro.event.v1.help.requested	{"meta":{"id":"ada39af9-c295-4180-a382-18a5894bb921","at":"2026-12-31T02:15:25.508703Z","correlation_id":"cb2b22ce-5b02-4c24-a79f-3a38bb023d8d","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"cb5114eb-10d3-43a5-9aad-95a583bf123c","kind":"hospital","status":"open","question":"tem wifi?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"wifi","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:25.494856Z","closed_at":null}}	2026-12-31 02:15:25.494856+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
91	d175a7a2-4430-497d-9fcd-4dc9c851e65c	lastro.event.v1.help.requested	{"meta":{"id":"d175a7a2-4430-497d-9fcd-4dc9c851e65c","at":"2026-12-31T02:15:25.563335Z","correlation_id":"153e68a2-2cf5-4d69-b902-de5c2adfb5b1","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"42755ac1-aaca-4224-9799-385e5e2153bc","kind":"hospital","status":"open","question":"tem refeição?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"refeicao","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:25.552248Z","closed_at":null}}	2026-12-31 02:15:25.552248+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
93	074e6edb-2fb8-4e61-a2ea-8eb9727a7744	lastro.event.v1.answer.received	{"meta":{"id":"074e6edb-2fb8-4e61-a2ea-8eb9727a7744","at":"2026-12-31T02:15:30.693170Z","correlation_id":"bcc0f2b4-5c90-4f21-85e3-8ea27aea42f8","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591","revision":1,"text":"Tem café na copa","author":"gestora","said_at":"2026-12-31T02:15:30.689663Z","help_request_id":"978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa","kind":"hospital","question":"tem café?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"cafe","topic":null}}	2026-12-31 02:15:30.691132+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
85	dca80012-2667-49bd-99d2-7f1a233baa5a	lastro.event.v1.answer.received	{"meta":{"id":"dca80012-2667-49bd-99d2-7f1a233baa5a","at":"2026-12-31T02:15:25.234303Z","correlation_id":"1799cd38-85b5-47c9-b995-80e90280b2f9","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"5573762a-6dc0-4046-a3a1-1b1c858d3af3","revision":1,"text":"vipões são os cartões black","author":"gestora","said_at":"2026-12-31T02:15:25.224466Z","help_request_id":"7d6925fc-327d-4192-b997-0ca51b1cb5ca","kind":"catalog_term","question":"quantos cartões vipões","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"vipões"}}	2026-12-31 02:15:25.227009+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
86	43790768-0fe1-467e-900a-eb15c3fde56a	lastro.event.v1.message.delivered	{"meta":{"id":"43790768-0fe1-467e-900a-eb15c3fde56a","at":"2026-12-31T02:15:25.373129Z","correlation_id":"1799cd38-85b5-47c9-b995-80e90280b2f9","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"client":"agencia","message":{"id":"f4cc5bc8-f7cf-42e2-8bca-4f2231c9526a","conversation_id":"engineer","seq":3,"created_at":"2026-12-31T02:15:25.370442Z","author":"assistant","text":"Sobre “vipões”:\\nO gestor respondeu: “vipões são os cartões black”","sender":null,"skill":"query","outcome":"answered","sources":[{"kind":"gestor","help_request_id":"7d6925fc-327d-4192-b997-0ca51b1cb5ca","answer_id":"5573762a-6dc0-4046-a3a1-1b1c858d3af3","author":"gestora"}],"help_request_ids":[],"state":{"topic":null,"area":null,"depth":0,"role":"neutro","question_type":null,"hospital_id":null}}}	2026-12-31 02:15:25.351421+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
87	d6685267-05a0-44ec-9847-efc63e368fb4	lastro.event.v1.help.updated	{"meta":{"id":"d6685267-05a0-44ec-9847-efc63e368fb4","at":"2026-12-31T02:15:25.375079Z","correlation_id":"1799cd38-85b5-47c9-b995-80e90280b2f9","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"7d6925fc-327d-4192-b997-0ca51b1cb5ca","kind":"catalog_term","status":"answered","question":"quantos cartões vipões","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"vipões","personal":false,"known":null,"waiting":1,"demand":1,"answers":[{"id":"5573762a-6dc0-4046-a3a1-1b1c858d3af3","help_request_id":"7d6925fc-327d-4192-b997-0ca51b1cb5ca","revision":1,"text":"vipões são os cartões black","author":"gestora","client":"agencia","retracted":false,"result":"learned","kind":"factual","learned":["\\"vipões\\" são cartões com variante igual a black."],"reason":null,"created_at":"2026-12-31T02:15:25.229743Z"}],"created_at":"2026-12-31T02:15:25.123448Z","closed_at":"2026-12-31T02:15:25.351421Z"}}	2026-12-31 02:15:25.351421+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
88	126eb076-40d5-40c7-bfc7-79eeeb0919b7	lastro.event.v1.help.requested	{"meta":{"id":"126eb076-40d5-40c7-bfc7-79eeeb0919b7","at":"2026-12-31T02:15:25.477639Z","correlation_id":"bcc0f2b4-5c90-4f21-85e3-8ea27aea42f8","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa","kind":"hospital","status":"open","question":"tem café?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"cafe","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:25.467946Z","closed_at":null}}	2026-12-31 02:15:25.467946+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
90	3cc3c848-b160-491b-a8b2-ddefd247b31f	lastro.event.v1.help.requested	{"meta":{"id":"3cc3c848-b160-491b-a8b2-ddefd247b31f","at":"2026-12-31T02:15:25.533140Z","correlation_id":"8bfb94ae-2ccb-4c88-b76c-440a44f63b76","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"a125a08d-1ed0-44bc-84f4-0b55e0c51c12","kind":"hospital","status":"open","question":"tem vestiário?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"vestiario","topic":null,"personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:25.528244Z","closed_at":null}}	2026-12-31 02:15:25.528244+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
94	5cd7161d-c2de-48a2-b2a3-435cdc9f9a9c	lastro.event.v1.answer.received	{"meta":{"id":"5cd7161d-c2de-48a2-b2a3-435cdc9f9a9c","at":"2026-12-31T02:15:32.827575Z","correlation_id":"cb2b22ce-5b02-4c24-a79f-3a38bb023d8d","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"4415ed41-8536-4fc8-a954-372f1e369102","revision":1,"text":"Tem wifi. Sua insulina fica na geladeira da copa","author":"gestora","said_at":"2026-12-31T02:15:32.820674Z","help_request_id":"cb5114eb-10d3-43a5-9aad-95a583bf123c","kind":"hospital","question":"tem wifi?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"wifi","topic":null}}	2026-12-31 02:15:32.821817+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
95	ab455ba5-12dc-4c8a-a462-01d3d93d7bd5	lastro.event.v1.answer.received	{"meta":{"id":"ab455ba5-12dc-4c8a-a462-01d3d93d7bd5","at":"2026-12-31T02:15:32.912448Z","correlation_id":"eff22e8b-765d-4924-af58-54f678927820","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"1e2949c3-3652-4f4a-bde6-e2352a2cf6de","revision":1,"text":"Triangueiro é quem toca triângulo","author":"gestora","said_at":"2026-12-31T02:15:32.898882Z","help_request_id":"84b0bac1-a444-40c4-be76-39009acd8a4b","kind":"term","question":"O que é “triangueiro”?","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"triangueiro"}}	2026-12-31 02:15:32.905604+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
92	43dcb3ee-132c-473f-96dd-dd0a9ce3a8bd	lastro.event.v1.help.requested	{"meta":{"id":"43dcb3ee-132c-473f-96dd-dd0a9ce3a8bd","at":"2026-12-31T02:15:25.605664Z","correlation_id":"eff22e8b-765d-4924-af58-54f678927820","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"request":{"id":"84b0bac1-a444-40c4-be76-39009acd8a4b","kind":"term","status":"open","question":"O que é “triangueiro”?","hospital_id":null,"hospital_name":null,"attribute":null,"topic":"triangueiro","personal":false,"known":null,"waiting":1,"demand":1,"answers":[],"created_at":"2026-12-31T02:15:25.579890Z","closed_at":null}}	2026-12-31 02:15:25.57989+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
\.
COPY dialogue.tellings (conversation_id, hospital_id, attribute, version, value, answer_ids, told_at) FROM stdin;
jac-0	4109f757-26d4-493e-b2f6-b47f95a503af	estacionamento	2	Tem estacionamento, custa R$ 25, fica no subsolo	{064bb541-ea76-4b84-b5c6-ea965f1b075a,dea8b009-da9f-4cf7-8fde-8ef67616024f}	2026-12-31 02:15:16.597156+00
jac-1	4109f757-26d4-493e-b2f6-b47f95a503af	wifi	1	Tem wifi, a rede é Visitantes	{33be216a-d0d4-4f97-81e7-d7b9705f2447}	2026-12-31 02:15:16.904972+00
jac-2	4109f757-26d4-493e-b2f6-b47f95a503af	horario_entrada	1	Horário de entrada: 7h, à noite às 19h	{ee94e2ca-e197-479b-b194-27cc1d5a6607}	2026-12-31 02:15:17.079619+00
jac-3	4109f757-26d4-493e-b2f6-b47f95a503af	outro:prontuari	1	Sistema de prontuário: o sistema é Tasy	{fd1cc8d9-e301-4738-81ba-c0b8a22173b7}	2026-12-31 02:15:17.308748+00
jac-4	4109f757-26d4-493e-b2f6-b47f95a503af	cafe	1	Tem café na copa	{46a05be5-c351-43b1-a53b-a4985c803b4f}	2026-12-31 02:15:17.506717+00
sib-0	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	estacionamento	1	O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta	{113b7e09-57d3-4f6d-a629-1b2b8008bb05}	2026-12-31 02:15:17.757042+00
sib-1	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	outro:chef-enfermag-valdiren	1	A Valdirene é a chefe da enfermagem	{c212b276-a9e8-41bf-81bd-23fdf6e75654}	2026-12-31 02:15:18.152255+00
sib-2	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	outro:elevador	1	Elevador: tem elevador	{22b6f567-82b8-40b8-a7da-22431c657f82}	2026-12-31 02:15:18.65195+00
sib-3	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	vestiario	2	Tem vestiário, mas está fechado para reforma até 01/01/2027	{9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284}	2026-12-31 02:15:19.494216+00
corrected	4109f757-26d4-493e-b2f6-b47f95a503af	refeicao	2	Tem almoço, R$ 15	{7139895f-7d33-4e1c-9c17-5724a8dbba9d}	2026-12-31 02:15:21.541045+00
told	4109f757-26d4-493e-b2f6-b47f95a503af	wifi	1	Tem wifi, a rede é Visitantes	{33be216a-d0d4-4f97-81e7-d7b9705f2447}	2026-12-31 02:15:23.02452+00
told-a-secret	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	outro:chef-enfermag-valdiren	1	A Valdirene é a chefe da enfermagem	{c212b276-a9e8-41bf-81bd-23fdf6e75654}	2026-12-31 02:15:23.070444+00
disputer	4109f757-26d4-493e-b2f6-b47f95a503af	horario_entrada	1	Horário de entrada: 7h, à noite às 19h	{ee94e2ca-e197-479b-b194-27cc1d5a6607}	2026-12-31 02:15:23.124916+00
payer	4109f757-26d4-493e-b2f6-b47f95a503af	estacionamento	2	Tem estacionamento, custa R$ 25, fica no subsolo	{064bb541-ea76-4b84-b5c6-ea965f1b075a,dea8b009-da9f-4cf7-8fde-8ef67616024f}	2026-12-31 02:15:23.256541+00
denier	4109f757-26d4-493e-b2f6-b47f95a503af	cafe	1	Tem café na copa	{46a05be5-c351-43b1-a53b-a4985c803b4f}	2026-12-31 02:15:23.396856+00
told-of-old	c349193e-5ebd-4973-bdf0-06987d189831	descanso	1	Quarto no 3º andar	{}	2026-12-31 02:15:23.848157+00
unsure	c349193e-5ebd-4973-bdf0-06987d189831	estacionamento	1	Não tem estacionamento: lá é meio assim, rua mesmo	{f7f84c1c-726f-4a7d-88fa-91eabefc7310}	2026-12-31 02:15:24.407993+00
\.
COPY dialogue.waiters (help_request_id, conversation_id, "position", question, gist, joined_at, served_by, reassured) FROM stdin;
be52d5bd-e614-4fe6-b2db-4d95a96c197f	jac-0	1	tem estacionamento?	tem estacionamento?	2026-12-31 02:15:15.020266+00	\N	f
f737e3ba-9342-4eb2-bc86-9aa7610b6f71	jac-1	2	tem wifi?	tem wifi?	2026-12-31 02:15:16.677637+00	\N	f
72d5fe79-c03d-4cfb-8861-8daf775fad9a	jac-2	3	que horas é a entrada?	que horas é a entrada?	2026-12-31 02:15:16.957033+00	\N	f
cd8de072-715c-44e6-9e44-31d1a56194b5	jac-3	4	qual é o sistema de prontuário?	qual é o sistema de prontuário?	2026-12-31 02:15:17.129327+00	\N	f
068f2be9-838c-48a0-8b16-6c86bd5d4bd8	jac-4	5	tem café?	tem café?	2026-12-31 02:15:17.379064+00	\N	f
0523dc1e-9f6c-4922-a7f5-225d1f12aa61	sib-0	6	tem estacionamento?	tem estacionamento?	2026-12-31 02:15:17.553579+00	\N	f
95c62a7a-a04c-4bf2-ba5a-7b1783cdb951	sib-1	7	a Valdirene é a chefe da enfermagem?	a Valdirene é a chefe da enfermagem?	2026-12-31 02:15:17.808604+00	\N	f
5743b3bd-ce04-4b92-9f35-9f28ee314cab	sib-2	8	tô grávida, tem elevador?	tem elevador?	2026-12-31 02:15:18.315016+00	\N	f
8438344e-2e5d-488f-ac6a-4920d38cc934	sib-3	9	tem vestiário?	tem vestiário?	2026-12-31 02:15:18.772122+00	\N	f
3393217f-a278-482f-9783-5778b719650a	misled	10	tem chuveiro?	tem chuveiro?	2026-12-31 02:15:19.615883+00	\N	f
ba89a23f-0699-4706-aff5-8ad3380aab2e	corrected	11	tem refeição?	tem refeição?	2026-12-31 02:15:20.672666+00	\N	f
1b055488-0c1d-4624-a006-24bef7a09193	unsure	13	tem estacionamento?	tem estacionamento?	2026-12-31 02:15:23.893708+00	\N	f
91c21764-ef8f-4e56-8c7a-19135eeacadd	waiting	14	tem estacionamento?	tem estacionamento?	2026-12-31 02:15:24.460236+00	\N	f
4a37c103-e4a1-4013-b8e7-5f3483ffa3ab	waiting-free	15	qual é o sistema de prontuário?	qual é o sistema de prontuário?	2026-12-31 02:15:24.521207+00	\N	f
db5901a3-0155-4ab2-99f0-6677e02ec4a8	waiting-put	16	tem ar-condicionado?	tem ar-condicionado?	2026-12-31 02:15:24.587126+00	\N	f
46ed9d23-b07b-48bb-bbae-8fd4f72fd0cd	personal	17	cadê o meu pagamento de novembro?	cadê o meu pagamento de novembro?	2026-12-31 02:15:24.653927+00	\N	f
1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86	curious	18	O que é “zabumbeiro”?	zabumbeiro	2026-12-31 02:15:24.756429+00	\N	f
39937340-094b-486c-bf9d-bc07e6d521ee	nosy	19	O que é “coringão”?	coringão	2026-12-31 02:15:24.943681+00	\N	f
7d6925fc-327d-4192-b997-0ca51b1cb5ca	engineer	20	quantos cartões vipões	vipões	2026-12-31 02:15:25.201714+00	\N	f
978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa	settled	21	tem café?	tem café?	2026-12-31 02:15:25.471657+00	\N	f
cb5114eb-10d3-43a5-9aad-95a583bf123c	analysed	22	tem wifi?	tem wifi?	2026-12-31 02:15:25.508168+00	\N	f
a125a08d-1ed0-44bc-84f4-0b55e0c51c12	received	23	tem vestiário?	tem vestiário?	2026-12-31 02:15:25.531786+00	\N	f
42755ac1-aaca-4224-9799-385e5e2153bc	in slack	24	tem refeição?	tem refeição?	2026-12-31 02:15:25.560115+00	\N	f
84b0bac1-a444-40c4-be76-39009acd8a4b	defining	25	O que é “triangueiro”?	triangueiro	2026-12-31 02:15:25.597242+00	\N	f
\.
COPY extractor.analyses (answer_id, revision, analysis, created_at) FROM stdin;
064bb541-ea76-4b84-b5c6-ea965f1b075a	1	{"kind": "factual", "relay": "Tem, custa R$ 25", "reader": "local", "remainder": "", "statements": [{"value": "Tem estacionamento, custa R$ 25", "attribute": "estacionamento", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:15.069812+00
dea8b009-da9f-4cf7-8fde-8ef67616024f	1	{"kind": "factual", "relay": "Fica no subsolo", "reader": "local", "remainder": "", "statements": [{"value": "Estacionamento fica no subsolo", "attribute": "estacionamento", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:16.450158+00
33be216a-d0d4-4f97-81e7-d7b9705f2447	1	{"kind": "factual", "relay": "Tem sim, a rede é Visitantes", "reader": "local", "remainder": "", "statements": [{"value": "Tem wifi, a rede é Visitantes", "attribute": "wifi", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:16.716783+00
ee94e2ca-e197-479b-b194-27cc1d5a6607	1	{"kind": "factual", "relay": "7h, à noite às 19h", "reader": "local", "remainder": "", "statements": [{"value": "Horário de entrada: 7h, à noite às 19h", "attribute": "horario_entrada", "available": null, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:16.985351+00
fd1cc8d9-e301-4738-81ba-c0b8a22173b7	1	{"kind": "factual", "relay": "O sistema é Tasy", "reader": "local", "remainder": "", "statements": [{"value": "Sistema de prontuário: o sistema é Tasy", "attribute": "outro:prontuari", "available": null, "confidence": 0.8, "valid_until": null}]}	2026-12-31 02:15:17.166249+00
46a05be5-c351-43b1-a53b-a4985c803b4f	1	{"kind": "factual", "relay": "Tem café na copa", "reader": "local", "remainder": "", "statements": [{"value": "Tem café na copa", "attribute": "cafe", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:17.417081+00
113b7e09-57d3-4f6d-a629-1b2b8008bb05	1	{"kind": "factual", "relay": "O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta", "reader": "local", "remainder": "", "statements": [{"value": "O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta", "attribute": "estacionamento", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:17.593361+00
c212b276-a9e8-41bf-81bd-23fdf6e75654	1	{"kind": "factual", "relay": "É sim", "reader": "local", "remainder": "", "statements": [{"value": "A Valdirene é a chefe da enfermagem", "attribute": "outro:chef-enfermag-valdiren", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:17.845853+00
22b6f567-82b8-40b8-a7da-22431c657f82	1	{"kind": "factual", "relay": "Tem elevador sim", "reader": "local", "remainder": "", "statements": [{"value": "Elevador: tem elevador", "attribute": "outro:elevador", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:18.393927+00
2563edc2-e608-4cbe-b87d-489a522a5878	1	{"kind": "factual", "relay": "Tem, no 2º andar", "reader": "local", "remainder": "", "statements": [{"value": "Tem vestiário, no 2º andar", "attribute": "vestiario", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:18.862779+00
9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284	1	{"kind": "factual", "relay": "Tem, mas está fechado para reforma até sexta", "reader": "local", "remainder": "", "statements": [{"value": "Tem vestiário, mas está fechado para reforma até 01/01/2027", "attribute": "vestiario", "available": false, "confidence": 0.95, "valid_until": "2027-01-02T00:00:00-03:00"}]}	2026-12-31 02:15:19.218551+00
89fe5b67-d370-413e-8d9f-952181a13a99	1	{"kind": "factual", "relay": "Tem chuveiro", "reader": "local", "remainder": "", "statements": [{"value": "Tem chuveiro", "attribute": "vestiario", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:19.703675+00
89fe5b67-d370-413e-8d9f-952181a13a99	2	{"kind": "retracted", "relay": "", "reader": "none", "remainder": "", "statements": []}	2026-12-31 02:15:20.283288+00
7139895f-7d33-4e1c-9c17-5724a8dbba9d	1	{"kind": "factual", "relay": "Tem almoço, R$ 12", "reader": "local", "remainder": "", "statements": [{"value": "Tem almoço, R$ 12", "attribute": "refeicao", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:20.723934+00
7139895f-7d33-4e1c-9c17-5724a8dbba9d	2	{"kind": "factual", "relay": "Tem almoço, R$ 15", "reader": "local", "remainder": "", "statements": [{"value": "Tem almoço, R$ 15", "attribute": "refeicao", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:21.171603+00
b15ed412-bb32-4923-b96d-37cac07df462	1	{"kind": "factual", "relay": "Tem um convênio com o shopping, depende do dia", "reader": "local", "remainder": "Tem um convênio com o shopping, depende do dia", "statements": [{"value": "Estacionamento: tem um convênio com o shopping", "attribute": "estacionamento", "available": true, "confidence": 0.55, "valid_until": null}]}	2026-12-31 02:15:23.973466+00
f7f84c1c-726f-4a7d-88fa-91eabefc7310	1	{"kind": "factual", "relay": "Lá é meio assim, rua mesmo", "reader": "local", "remainder": "", "statements": [{"value": "Não tem estacionamento: lá é meio assim, rua mesmo", "attribute": "estacionamento", "available": false, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:24.182566+00
1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591	1	{"kind": "factual", "relay": "Tem café na copa", "reader": "local", "remainder": "", "statements": [{"value": "Tem café na copa", "attribute": "cafe", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:31.712422+00
4415ed41-8536-4fc8-a954-372f1e369102	1	{"kind": "factual", "relay": "Tem wifi. Sua insulina fica na geladeira da copa", "reader": "local", "remainder": "", "statements": [{"value": "Tem wifi. Sua insulina fica na geladeira da copa", "attribute": "wifi", "available": true, "confidence": 0.95, "valid_until": null}]}	2026-12-31 02:15:32.844926+00
\.
COPY extractor.dead_letters ("position", subject, payload, error, attempts, failed_at) FROM stdin;
\.
COPY extractor.idempotency (client, key, fingerprint, reply, created_at) FROM stdin;
\.
COPY extractor.inbox (event_id, handled_at) FROM stdin;
2e345b91-9d06-4d37-8f11-9da8ad8fc9ee	2026-12-31 02:15:15.069812+00
133b752d-97f0-4a85-9e0c-b0c96927da8d	2026-12-31 02:15:16.450158+00
2bf0791d-1044-429d-b1b3-48dba0235e4f	2026-12-31 02:15:16.716783+00
0c903acb-a1a3-459d-96a8-d2e368258a43	2026-12-31 02:15:16.985351+00
3c48171e-5825-400c-aebb-0000e1156b00	2026-12-31 02:15:17.166249+00
099a8d4b-6b22-4f55-8c1c-5b659d1507d5	2026-12-31 02:15:17.417081+00
ea998cdf-fd21-4995-827a-86c4dd4ad69d	2026-12-31 02:15:17.593361+00
d35b43b2-34cf-4151-b6f1-5000ca116abb	2026-12-31 02:15:17.845853+00
29d59347-23e4-4c8d-bb86-532574023c89	2026-12-31 02:15:18.393927+00
691eea50-8ff5-448a-a2b0-55235eefba67	2026-12-31 02:15:18.862779+00
d7f7f0ea-5cdf-40ee-ad0d-3ce90615dad4	2026-12-31 02:15:19.218551+00
571af445-86a4-4c4c-9806-07c3070653db	2026-12-31 02:15:19.703675+00
f2a3b8a7-6eb5-44f4-9c40-b370a19a1f8d	2026-12-31 02:15:20.283288+00
5960d159-cadf-4523-b607-897004029ca2	2026-12-31 02:15:20.723934+00
0c5ea373-4615-4904-ab43-b48d94342cff	2026-12-31 02:15:21.171603+00
ceacc201-fdf2-423f-aa3b-1ce164a1c1eb	2026-12-31 02:15:21.780884+00
acd1212f-7aec-4fd5-af3e-1ca020b88961	2026-12-31 02:15:23.973466+00
89a3d33e-848f-4c0f-a086-0f2d6b45ace5	2026-12-31 02:15:24.182566+00
1e6a0936-c1b8-41e9-b341-54e6f08f6602	2026-12-31 02:15:24.807728+00
8a5a5f52-62a3-44e4-8c69-8ce416ba889e	2026-12-31 02:15:24.982976+00
dca80012-2667-49bd-99d2-7f1a233baa5a	2026-12-31 02:15:25.250056+00
074e6edb-2fb8-4e61-a2ea-8eb9727a7744	2026-12-31 02:15:31.712422+00
5cd7161d-c2de-48a2-b2a3-435cdc9f9a9c	2026-12-31 02:15:32.844926+00
ab455ba5-12dc-4c8a-a462-01d3d93d7bd5	2026-12-31 02:15:32.932375+00
\.
COPY extractor.migrations (package, name, checksum, applied_at) FROM stdin;
lastro_bus	0001_delivery.sql	b24a0e040617829c2b91d59350a2d014132d4388f87da676f8cbdefc55060549	2026-12-31 02:15:10.550888+00
lastro_extractor	0001_analyses.sql	d7dc1b43bc72d34be9d1807079d6b2f23ded382664f1e0d39e874edd3d4dd9f7	2026-12-31 02:15:10.550888+00
\.
COPY extractor.outbox ("position", event_id, subject, payload, created_at, published_to, lost) FROM stdin;
1	dc2230f0-70e7-469e-9996-93ebbb5f9160	lastro.event.v1.answer.analysed	{"meta":{"id":"dc2230f0-70e7-469e-9996-93ebbb5f9160","at":"2026-12-31T02:15:16.297581Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"064bb541-ea76-4b84-b5c6-ea965f1b075a","revision":1,"text":"Tem, custa R$ 25","author":"gestora","said_at":"2026-12-31T02:15:15.033265Z","help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","kind":"hospital","question":"tem estacionamento?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"estacionamento","value":"Tem estacionamento, custa R$ 25","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem, custa R$ 25","remainder":"","reader":"local"}}	2026-12-31 02:15:15.069812+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
2	f84eec85-22b1-4d9e-9f63-24ec7043b082	lastro.event.v1.answer.analysed	{"meta":{"id":"f84eec85-22b1-4d9e-9f63-24ec7043b082","at":"2026-12-31T02:15:16.527501Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"dea8b009-da9f-4cf7-8fde-8ef67616024f","revision":1,"text":"Fica no subsolo","author":"gestora","said_at":"2026-12-31T02:15:16.436340Z","help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","kind":"hospital","question":"tem estacionamento?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"estacionamento","value":"Estacionamento fica no subsolo","available":true,"confidence":0.95,"valid_until":null}],"relay":"Fica no subsolo","remainder":"","reader":"local"}}	2026-12-31 02:15:16.450158+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
3	66fa2481-8863-4cde-8df2-dd086767a998	lastro.event.v1.answer.analysed	{"meta":{"id":"66fa2481-8863-4cde-8df2-dd086767a998","at":"2026-12-31T02:15:16.806151Z","correlation_id":"1584a6bf-c051-442a-bb85-1dcb4e3a9ad1","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"33be216a-d0d4-4f97-81e7-d7b9705f2447","revision":1,"text":"Tem sim, a rede é Visitantes","author":"gestora","said_at":"2026-12-31T02:15:16.691895Z","help_request_id":"f737e3ba-9342-4eb2-bc86-9aa7610b6f71","kind":"hospital","question":"tem wifi?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"wifi","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"wifi","value":"Tem wifi, a rede é Visitantes","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem sim, a rede é Visitantes","remainder":"","reader":"local"}}	2026-12-31 02:15:16.716783+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
4	9ca3a1b2-1942-4144-a017-1403f933c14b	lastro.event.v1.answer.analysed	{"meta":{"id":"9ca3a1b2-1942-4144-a017-1403f933c14b","at":"2026-12-31T02:15:17.016047Z","correlation_id":"128e49cd-5be0-4ec4-969e-edc1ef716fb5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"ee94e2ca-e197-479b-b194-27cc1d5a6607","revision":1,"text":"7h, e à noite às 19h","author":"gestora","said_at":"2026-12-31T02:15:16.966444Z","help_request_id":"72d5fe79-c03d-4cfb-8861-8daf775fad9a","kind":"hospital","question":"que horas é a entrada?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"horario_entrada","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"horario_entrada","value":"Horário de entrada: 7h, à noite às 19h","available":null,"confidence":0.95,"valid_until":null}],"relay":"7h, à noite às 19h","remainder":"","reader":"local"}}	2026-12-31 02:15:16.985351+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
5	01cb1c74-ae64-48b8-bea5-160ff279201b	lastro.event.v1.answer.analysed	{"meta":{"id":"01cb1c74-ae64-48b8-bea5-160ff279201b","at":"2026-12-31T02:15:17.242496Z","correlation_id":"5855cb26-b5d2-4f46-ac9a-ed3f63581143","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"fd1cc8d9-e301-4738-81ba-c0b8a22173b7","revision":1,"text":"O sistema é Tasy","author":"gestora","said_at":"2026-12-31T02:15:17.144808Z","help_request_id":"cd8de072-715c-44e6-9e44-31d1a56194b5","kind":"hospital","question":"qual é o sistema de prontuário?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":null,"topic":"outro:prontuari"},"analysis":{"kind":"factual","statements":[{"attribute":"outro:prontuari","value":"Sistema de prontuário: o sistema é Tasy","available":null,"confidence":0.8,"valid_until":null}],"relay":"O sistema é Tasy","remainder":"","reader":"local"}}	2026-12-31 02:15:17.166249+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
6	bcec8ef6-fd05-49fd-bef8-920de051e599	lastro.event.v1.answer.analysed	{"meta":{"id":"bcec8ef6-fd05-49fd-bef8-920de051e599","at":"2026-12-31T02:15:17.437241Z","correlation_id":"8da7c5ab-93db-4431-a569-4a2a9f1a1b83","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"46a05be5-c351-43b1-a53b-a4985c803b4f","revision":1,"text":"Tem café na copa","author":"gestora","said_at":"2026-12-31T02:15:17.394902Z","help_request_id":"068f2be9-838c-48a0-8b16-6c86bd5d4bd8","kind":"hospital","question":"tem café?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"cafe","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"cafe","value":"Tem café na copa","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem café na copa","remainder":"","reader":"local"}}	2026-12-31 02:15:17.417081+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
7	de6c128d-3ea1-45d0-90ff-d524636c9b47	lastro.event.v1.answer.analysed	{"meta":{"id":"de6c128d-3ea1-45d0-90ff-d524636c9b47","at":"2026-12-31T02:15:17.672313Z","correlation_id":"13f8e50b-bbff-4eb2-a2eb-c1156b8ff8ee","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"113b7e09-57d3-4f6d-a629-1b2b8008bb05","revision":1,"text":"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","author":"gestora","said_at":"2026-12-31T02:15:17.570254Z","help_request_id":"0523dc1e-9f6c-4922-a7f5-225d1f12aa61","kind":"hospital","question":"tem estacionamento?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"estacionamento","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"estacionamento","value":"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","available":true,"confidence":0.95,"valid_until":null}],"relay":"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","remainder":"","reader":"local"}}	2026-12-31 02:15:17.593361+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
8	f77eca1d-edf1-418e-8961-498e47bca5c4	lastro.event.v1.answer.analysed	{"meta":{"id":"f77eca1d-edf1-418e-8961-498e47bca5c4","at":"2026-12-31T02:15:17.911964Z","correlation_id":"a0935598-bbdb-4bc5-8616-1d266845b675","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"c212b276-a9e8-41bf-81bd-23fdf6e75654","revision":1,"text":"É sim, a Valdirene tem depressão e toma remédio","author":"gestora","said_at":"2026-12-31T02:15:17.829149Z","help_request_id":"95c62a7a-a04c-4bf2-ba5a-7b1783cdb951","kind":"hospital","question":"a Valdirene é a chefe da enfermagem?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":null,"topic":"outro:chef-enfermag-valdiren"},"analysis":{"kind":"factual","statements":[{"attribute":"outro:chef-enfermag-valdiren","value":"A Valdirene é a chefe da enfermagem","available":true,"confidence":0.95,"valid_until":null}],"relay":"É sim","remainder":"","reader":"local"}}	2026-12-31 02:15:17.845853+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
9	8546a731-b639-443a-adab-42941204d6a7	lastro.event.v1.answer.analysed	{"meta":{"id":"8546a731-b639-443a-adab-42941204d6a7","at":"2026-12-31T02:15:18.437005Z","correlation_id":"a6e420e7-d398-40a2-a7fd-130aa16b7491","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"22b6f567-82b8-40b8-a7da-22431c657f82","revision":1,"text":"Tem elevador sim","author":"gestora","said_at":"2026-12-31T02:15:18.342960Z","help_request_id":"5743b3bd-ce04-4b92-9f35-9f28ee314cab","kind":"hospital","question":"tô grávida, tem elevador?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":null,"topic":"outro:elevador"},"analysis":{"kind":"factual","statements":[{"attribute":"outro:elevador","value":"Elevador: tem elevador","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem elevador sim","remainder":"","reader":"local"}}	2026-12-31 02:15:18.393927+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
10	7fc6f475-336d-489c-8416-2824f5a284c9	lastro.event.v1.answer.analysed	{"meta":{"id":"7fc6f475-336d-489c-8416-2824f5a284c9","at":"2026-12-31T02:15:18.932304Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"2563edc2-e608-4cbe-b87d-489a522a5878","revision":1,"text":"Tem, no 2º andar","author":"gestora","said_at":"2026-12-31T02:15:18.816486Z","help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","kind":"hospital","question":"tem vestiário?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"vestiario","value":"Tem vestiário, no 2º andar","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem, no 2º andar","remainder":"","reader":"local"}}	2026-12-31 02:15:18.862779+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
11	74ba9dfc-c0fd-40a1-be0d-3021ba702be4	lastro.event.v1.answer.analysed	{"meta":{"id":"74ba9dfc-c0fd-40a1-be0d-3021ba702be4","at":"2026-12-31T02:15:19.300564Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284","revision":1,"text":"Tem, mas está fechado para reforma até sexta","author":"gestora","said_at":"2026-12-31T02:15:19.162489Z","help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","kind":"hospital","question":"tem vestiário?","hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"vestiario","value":"Tem vestiário, mas está fechado para reforma até 01/01/2027","available":false,"confidence":0.95,"valid_until":"2027-01-02T00:00:00-03:00"}],"relay":"Tem, mas está fechado para reforma até sexta","remainder":"","reader":"local"}}	2026-12-31 02:15:19.218551+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
12	6ec59c8b-09aa-4801-acc8-03f84bc7d227	lastro.event.v1.answer.analysed	{"meta":{"id":"6ec59c8b-09aa-4801-acc8-03f84bc7d227","at":"2026-12-31T02:15:19.744660Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"89fe5b67-d370-413e-8d9f-952181a13a99","revision":1,"text":"Tem chuveiro","author":"gestora","said_at":"2026-12-31T02:15:19.648700Z","help_request_id":"3393217f-a278-482f-9783-5778b719650a","kind":"hospital","question":"tem chuveiro?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"vestiario","value":"Tem chuveiro","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem chuveiro","remainder":"","reader":"local"}}	2026-12-31 02:15:19.703675+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
13	4213b28d-89a6-4af3-811c-c591e0db6a51	lastro.event.v1.answer.analysed	{"meta":{"id":"4213b28d-89a6-4af3-811c-c591e0db6a51","at":"2026-12-31T02:15:20.294337Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"89fe5b67-d370-413e-8d9f-952181a13a99","revision":2,"text":null,"author":"gestora","said_at":"2026-12-31T02:15:20.205712Z","help_request_id":"3393217f-a278-482f-9783-5778b719650a","kind":"hospital","question":"tem chuveiro?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","topic":null},"analysis":{"kind":"retracted","statements":[],"relay":"","remainder":"","reader":"none"}}	2026-12-31 02:15:20.283288+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
14	6f007303-3ecc-424d-9408-0c72f0039acd	lastro.event.v1.answer.analysed	{"meta":{"id":"6f007303-3ecc-424d-9408-0c72f0039acd","at":"2026-12-31T02:15:20.808094Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","revision":1,"text":"Tem almoço, R$ 12","author":"gestora","said_at":"2026-12-31T02:15:20.701609Z","help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","kind":"hospital","question":"tem refeição?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"refeicao","value":"Tem almoço, R$ 12","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem almoço, R$ 12","remainder":"","reader":"local"}}	2026-12-31 02:15:20.723934+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
15	bef3dec0-03c9-4526-9240-7ef5c28e6b32	lastro.event.v1.answer.analysed	{"meta":{"id":"bef3dec0-03c9-4526-9240-7ef5c28e6b32","at":"2026-12-31T02:15:21.244132Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","revision":2,"text":"Tem almoço, R$ 15","author":"gestora","said_at":"2026-12-31T02:15:21.119016Z","help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","kind":"hospital","question":"tem refeição?","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"refeicao","value":"Tem almoço, R$ 15","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem almoço, R$ 15","remainder":"","reader":"local"}}	2026-12-31 02:15:21.171603+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
17	b3688643-0cd2-46c4-85cf-8ef5c89a6197	lastro.event.v1.answer.analysed	{"meta":{"id":"b3688643-0cd2-46c4-85cf-8ef5c89a6197","at":"2026-12-31T02:15:24.037764Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"b15ed412-bb32-4923-b96d-37cac07df462","revision":1,"text":"Tem um convênio com o shopping, depende do dia","author":"gestora","said_at":"2026-12-31T02:15:23.922416Z","help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","kind":"hospital","question":"tem estacionamento?","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"estacionamento","value":"Estacionamento: tem um convênio com o shopping","available":true,"confidence":0.55,"valid_until":null}],"relay":"Tem um convênio com o shopping, depende do dia","remainder":"Tem um convênio com o shopping, depende do dia","reader":"local"}}	2026-12-31 02:15:23.973466+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
18	d2765b99-495f-4e71-8115-a446157b8a1f	lastro.event.v1.answer.analysed	{"meta":{"id":"d2765b99-495f-4e71-8115-a446157b8a1f","at":"2026-12-31T02:15:24.233227Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"f7f84c1c-726f-4a7d-88fa-91eabefc7310","revision":1,"text":"Lá é meio assim, rua mesmo","author":"gestora","said_at":"2026-12-31T02:15:24.159840Z","help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","kind":"hospital","question":"tem estacionamento?","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"estacionamento","value":"Não tem estacionamento: lá é meio assim, rua mesmo","available":false,"confidence":0.95,"valid_until":null}],"relay":"Lá é meio assim, rua mesmo","remainder":"","reader":"local"}}	2026-12-31 02:15:24.182566+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
19	c7675007-eb3f-4186-b9b1-fe06daa8c8ae	lastro.event.v1.answer.analysed	{"meta":{"id":"c7675007-eb3f-4186-b9b1-fe06daa8c8ae","at":"2026-12-31T02:15:31.740557Z","correlation_id":"bcc0f2b4-5c90-4f21-85e3-8ea27aea42f8","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591","revision":1,"text":"Tem café na copa","author":"gestora","said_at":"2026-12-31T02:15:30.689663Z","help_request_id":"978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa","kind":"hospital","question":"tem café?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"cafe","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"cafe","value":"Tem café na copa","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem café na copa","remainder":"","reader":"local"}}	2026-12-31 02:15:31.712422+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
20	4c519fc5-87ce-4f7c-87e6-e5aef47af8a1	lastro.event.v1.answer.analysed	{"meta":{"id":"4c519fc5-87ce-4f7c-87e6-e5aef47af8a1","at":"2026-12-31T02:15:32.878863Z","correlation_id":"cb2b22ce-5b02-4c24-a79f-3a38bb023d8d","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"answer":{"id":"4415ed41-8536-4fc8-a954-372f1e369102","revision":1,"text":"Tem wifi. Sua insulina fica na geladeira da copa","author":"gestora","said_at":"2026-12-31T02:15:32.820674Z","help_request_id":"cb5114eb-10d3-43a5-9aad-95a583bf123c","kind":"hospital","question":"tem wifi?","hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"wifi","topic":null},"analysis":{"kind":"factual","statements":[{"attribute":"wifi","value":"Tem wifi. Sua insulina fica na geladeira da copa","available":true,"confidence":0.95,"valid_until":null}],"relay":"Tem wifi. Sua insulina fica na geladeira da copa","remainder":"","reader":"local"}}	2026-12-31 02:15:32.844926+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
\.
COPY knowledge.answer_revisions (answer_id, revision, failed, settlements) FROM stdin;
064bb541-ea76-4b84-b5c6-ea965f1b075a	1	f	1
dea8b009-da9f-4cf7-8fde-8ef67616024f	1	f	1
33be216a-d0d4-4f97-81e7-d7b9705f2447	1	f	1
ee94e2ca-e197-479b-b194-27cc1d5a6607	1	f	1
fd1cc8d9-e301-4738-81ba-c0b8a22173b7	1	f	1
46a05be5-c351-43b1-a53b-a4985c803b4f	1	f	1
113b7e09-57d3-4f6d-a629-1b2b8008bb05	1	f	1
c212b276-a9e8-41bf-81bd-23fdf6e75654	1	f	1
22b6f567-82b8-40b8-a7da-22431c657f82	1	f	1
2563edc2-e608-4cbe-b87d-489a522a5878	1	f	1
9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284	1	f	1
89fe5b67-d370-413e-8d9f-952181a13a99	1	f	1
89fe5b67-d370-413e-8d9f-952181a13a99	2	f	1
7139895f-7d33-4e1c-9c17-5724a8dbba9d	1	f	1
7139895f-7d33-4e1c-9c17-5724a8dbba9d	2	f	1
ffeaa13d-f0fc-479f-a5d7-8b271da7c216	1	f	1
b15ed412-bb32-4923-b96d-37cac07df462	1	f	1
f7f84c1c-726f-4a7d-88fa-91eabefc7310	1	f	1
1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591	1	f	1
\.
COPY knowledge.answers (id, revision, help_request_id, kind, relay, remainder) FROM stdin;
064bb541-ea76-4b84-b5c6-ea965f1b075a	1	be52d5bd-e614-4fe6-b2db-4d95a96c197f	factual	Tem, custa R$ 25	
dea8b009-da9f-4cf7-8fde-8ef67616024f	1	be52d5bd-e614-4fe6-b2db-4d95a96c197f	factual	Fica no subsolo	
33be216a-d0d4-4f97-81e7-d7b9705f2447	1	f737e3ba-9342-4eb2-bc86-9aa7610b6f71	factual	Tem sim, a rede é Visitantes	
ee94e2ca-e197-479b-b194-27cc1d5a6607	1	72d5fe79-c03d-4cfb-8861-8daf775fad9a	factual	7h, à noite às 19h	
fd1cc8d9-e301-4738-81ba-c0b8a22173b7	1	cd8de072-715c-44e6-9e44-31d1a56194b5	factual	O sistema é Tasy	
46a05be5-c351-43b1-a53b-a4985c803b4f	1	068f2be9-838c-48a0-8b16-6c86bd5d4bd8	factual	Tem café na copa	
113b7e09-57d3-4f6d-a629-1b2b8008bb05	1	0523dc1e-9f6c-4922-a7f5-225d1f12aa61	factual	O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta	
c212b276-a9e8-41bf-81bd-23fdf6e75654	1	95c62a7a-a04c-4bf2-ba5a-7b1783cdb951	factual	É sim	
22b6f567-82b8-40b8-a7da-22431c657f82	1	5743b3bd-ce04-4b92-9f35-9f28ee314cab	factual	Tem elevador sim	
2563edc2-e608-4cbe-b87d-489a522a5878	1	8438344e-2e5d-488f-ac6a-4920d38cc934	factual	Tem, no 2º andar	
9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284	1	8438344e-2e5d-488f-ac6a-4920d38cc934	factual	Tem, mas está fechado para reforma até sexta	
89fe5b67-d370-413e-8d9f-952181a13a99	2	3393217f-a278-482f-9783-5778b719650a	retracted		
7139895f-7d33-4e1c-9c17-5724a8dbba9d	2	ba89a23f-0699-4706-aff5-8ad3380aab2e	factual	Tem almoço, R$ 15	
ffeaa13d-f0fc-479f-a5d7-8b271da7c216	1	5cb592f7-960a-405d-b9fb-f02cbc8414d4	factual		
b15ed412-bb32-4923-b96d-37cac07df462	1	1b055488-0c1d-4624-a006-24bef7a09193	factual	Tem um convênio com o shopping, depende do dia	Tem um convênio com o shopping, depende do dia
f7f84c1c-726f-4a7d-88fa-91eabefc7310	1	1b055488-0c1d-4624-a006-24bef7a09193	factual	Lá é meio assim, rua mesmo	
1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591	1	978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa	factual	Tem café na copa	
\.
COPY knowledge.attributes (name, definition, "position") FROM stdin;
bicicletario	{"name": "bicicletario", "label": "bicicletário", "yes_no": true, "builtin": false, "examples": [], "keywords": [], "lifetime_days": null}	1
\.
COPY knowledge.claims (id, hospital_id, attribute, act, value, available, source, author, confidence, said_at, approved_at, valid_until, question, answer_id, revision, status, status_at, arrival) FROM stdin;
e756bd56-4076-425e-8eb4-263cf848cab7	4109f757-26d4-493e-b2f6-b47f95a503af	bicicletario	set	Bicicletário ao lado da portaria	t	gestor	\N	1	2026-12-31 02:15:14.480284+00	\N	\N	\N	\N	\N	live	2026-12-31 02:15:14.482472+00	1
ffbef4e2-81a6-47b9-a707-f0c749191fc7	4109f757-26d4-493e-b2f6-b47f95a503af	estacionamento	tell	Tem estacionamento, custa R$ 25	t	gestor	gestora	0.95	2026-12-31 02:15:15.033265+00	\N	\N	tem estacionamento?	064bb541-ea76-4b84-b5c6-ea965f1b075a	1	live	2026-12-31 02:15:16.344214+00	2
9401594e-e3c4-4591-aa58-c6f43e2aa9cd	4109f757-26d4-493e-b2f6-b47f95a503af	estacionamento	tell	Estacionamento fica no subsolo	t	gestor	gestora	0.95	2026-12-31 02:15:16.43634+00	\N	\N	tem estacionamento?	dea8b009-da9f-4cf7-8fde-8ef67616024f	1	live	2026-12-31 02:15:16.55115+00	3
91ca15aa-33cf-4492-ab1c-348ab8a3b5d9	4109f757-26d4-493e-b2f6-b47f95a503af	wifi	tell	Tem wifi, a rede é Visitantes	t	gestor	gestora	0.95	2026-12-31 02:15:16.691895+00	\N	\N	tem wifi?	33be216a-d0d4-4f97-81e7-d7b9705f2447	1	live	2026-12-31 02:15:16.825368+00	4
fcc96085-98a8-48de-9197-a238f895471d	4109f757-26d4-493e-b2f6-b47f95a503af	horario_entrada	tell	Horário de entrada: 7h, à noite às 19h	\N	gestor	gestora	0.95	2026-12-31 02:15:16.966444+00	\N	\N	que horas é a entrada?	ee94e2ca-e197-479b-b194-27cc1d5a6607	1	live	2026-12-31 02:15:17.028353+00	5
e50fe05c-b947-4aaf-acfa-859220f858a1	4109f757-26d4-493e-b2f6-b47f95a503af	outro:prontuari	tell	Sistema de prontuário: o sistema é Tasy	\N	gestor	gestora	0.8	2026-12-31 02:15:17.144808+00	\N	\N	qual é o sistema de prontuário?	fd1cc8d9-e301-4738-81ba-c0b8a22173b7	1	live	2026-12-31 02:15:17.265259+00	6
495df8a0-24c6-4f65-959a-91204d5cc6c3	4109f757-26d4-493e-b2f6-b47f95a503af	cafe	tell	Tem café na copa	t	gestor	gestora	0.95	2026-12-31 02:15:17.394902+00	\N	\N	tem café?	46a05be5-c351-43b1-a53b-a4985c803b4f	1	live	2026-12-31 02:15:17.467505+00	7
5a802ad3-5ad6-4d2f-a20f-1ec7bf8c7323	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	estacionamento	tell	O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta	t	gestor	gestora	0.95	2026-12-31 02:15:17.570254+00	\N	\N	tem estacionamento?	113b7e09-57d3-4f6d-a629-1b2b8008bb05	1	live	2026-12-31 02:15:17.710253+00	8
2869ef51-871d-4112-940d-90321705ca92	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	outro:chef-enfermag-valdiren	tell	A Valdirene é a chefe da enfermagem	t	gestor	gestora	0.95	2026-12-31 02:15:17.829149+00	\N	\N	a Valdirene é a chefe da enfermagem?	c212b276-a9e8-41bf-81bd-23fdf6e75654	1	live	2026-12-31 02:15:17.944308+00	9
6899d6f9-6dff-4730-af31-2ea1bb397cdc	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	outro:elevador	tell	Elevador: tem elevador	t	gestor	gestora	0.95	2026-12-31 02:15:18.34296+00	\N	\N	tô grávida, tem elevador?	22b6f567-82b8-40b8-a7da-22431c657f82	1	live	2026-12-31 02:15:18.500454+00	10
825d5f00-25e4-4033-bb6a-5431dab3e972	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	vestiario	tell	Tem vestiário, no 2º andar	t	gestor	gestora	0.95	2026-12-31 02:15:18.816486+00	\N	\N	tem vestiário?	2563edc2-e608-4cbe-b87d-489a522a5878	1	live	2026-12-31 02:15:18.980769+00	11
f99ccc76-9e33-443e-8290-d55f4d2fca3c	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	vestiario	tell	Tem vestiário, mas está fechado para reforma até 01/01/2027	f	gestor	gestora	0.95	2026-12-31 02:15:19.162489+00	\N	2027-01-02 03:00:00+00	tem vestiário?	9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284	1	live	2026-12-31 02:15:19.364035+00	12
efec729c-6257-4570-9601-7709a8f51d30	4109f757-26d4-493e-b2f6-b47f95a503af	vestiario	tell	Tem chuveiro	t	gestor	gestora	0.95	2026-12-31 02:15:19.6487+00	\N	\N	tem chuveiro?	89fe5b67-d370-413e-8d9f-952181a13a99	1	withdrawn	2026-12-31 02:15:20.381125+00	13
988bba07-ae5a-475a-bc30-0c1905680eb6	4109f757-26d4-493e-b2f6-b47f95a503af	refeicao	tell	Tem almoço, R$ 12	t	gestor	gestora	0.95	2026-12-31 02:15:20.701609+00	\N	\N	tem refeição?	7139895f-7d33-4e1c-9c17-5724a8dbba9d	1	withdrawn	2026-12-31 02:15:21.36047+00	14
9e3e5c2e-3c45-41c4-b948-077649ec038a	4109f757-26d4-493e-b2f6-b47f95a503af	refeicao	tell	Tem almoço, R$ 15	t	gestor	gestora	0.95	2026-12-31 02:15:21.119016+00	\N	\N	tem refeição?	7139895f-7d33-4e1c-9c17-5724a8dbba9d	2	live	2026-12-31 02:15:21.365115+00	15
111a2330-fcd7-4c7c-a4e3-e5545b9163e0	4109f757-26d4-493e-b2f6-b47f95a503af	outro:tomografi	tell	Tomógrafo: tem tomógrafo 24h	t	gestor	gestora	0.95	2026-12-31 02:15:21.726297+00	\N	\N	[apagado]	ffeaa13d-f0fc-479f-a5d7-8b271da7c216	1	live	2026-12-31 02:15:21.954625+00	16
e5114771-5348-4910-9ea7-09126117f55b	c349193e-5ebd-4973-bdf0-06987d189831	refeicao	set	Almoço no refeitório	\N	gestor	\N	1	2026-12-31 02:15:22.95052+00	\N	\N	\N	\N	\N	live	2026-12-31 02:15:22.950933+00	17
bd67f2bd-a9da-423d-85ae-481b256f1532	4109f757-26d4-493e-b2f6-b47f95a503af	horario_entrada	tell	Entrada às 20h	\N	medico	\N	1	2026-12-31 02:15:23.192749+00	\N	\N	está errado, a entrada à noite é às 20h	\N	\N	pending	2026-12-31 02:15:23.277097+00	18
518acadd-7b91-4da4-8296-5c8d58591420	4109f757-26d4-493e-b2f6-b47f95a503af	estacionamento	erase		\N	medico	\N	1	2026-12-31 02:15:23.347505+00	\N	\N	está errado, não é 25, é 30	\N	\N	pending	2026-12-31 02:15:23.391115+00	19
08d9fa97-2b17-4a09-acbf-4da9bcf4aa6e	c349193e-5ebd-4973-bdf0-06987d189831	wifi	set	Rede Plantão	t	gestor	\N	1	2026-12-31 02:15:23.480759+00	\N	\N	\N	\N	\N	live	2026-12-31 02:15:23.484436+00	20
a8f07400-81fe-4690-8e0a-7cc1d6775faf	4109f757-26d4-493e-b2f6-b47f95a503af	cafe	erase		\N	medico	\N	1	2026-12-31 02:15:23.444165+00	\N	\N	está errado	\N	\N	pending	2026-12-31 02:15:23.490623+00	21
6f46b61a-0f6d-461e-8e90-94078f9451cd	c349193e-5ebd-4973-bdf0-06987d189831	wifi	set	Não tem wifi	f	medico	\N	1	2026-12-31 02:15:23.541523+00	\N	\N	\N	\N	\N	pending	2026-12-31 02:15:23.553159+00	22
3aa558f7-0400-459b-9f5e-96dfeae23d31	c349193e-5ebd-4973-bdf0-06987d189831	descanso	set	Quarto no 3º andar	t	gestor	\N	1	2024-12-31 02:15:23.572915+00	\N	\N	\N	\N	\N	live	2026-12-31 02:15:23.579742+00	23
989cc8c7-be37-4196-8b1d-27966999872a	c349193e-5ebd-4973-bdf0-06987d189831	descanso	confirm	Quarto no 3º andar	t	gestor	\N	1	2026-12-31 02:15:23.849989+00	\N	\N	\N	\N	\N	pending	2026-12-31 02:15:23.896194+00	24
6439a67c-c583-40c5-a976-cffa58e42e20	c349193e-5ebd-4973-bdf0-06987d189831	estacionamento	tell	Estacionamento: tem um convênio com o shopping	t	gestor	gestora	0.55	2026-12-31 02:15:23.922416+00	\N	\N	tem estacionamento?	b15ed412-bb32-4923-b96d-37cac07df462	1	pending	2026-12-31 02:15:24.055047+00	25
50b137d9-e47f-43c8-a9b1-2e29139ad30c	c349193e-5ebd-4973-bdf0-06987d189831	estacionamento	tell	Não tem estacionamento: lá é meio assim, rua mesmo	f	gestor	gestora	0.95	2026-12-31 02:15:24.15984+00	\N	\N	tem estacionamento?	f7f84c1c-726f-4a7d-88fa-91eabefc7310	1	live	2026-12-31 02:15:24.309904+00	26
c4e927f6-27cb-44b3-b0d7-51739d640f1d	cc2d9b03-56b4-470e-becf-d360ff88203e	cafe	tell	Tem café na copa	t	gestor	gestora	0.95	2026-12-31 02:15:30.689663+00	\N	\N	tem café?	1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591	1	live	2026-12-31 02:15:31.758615+00	27
\.
COPY knowledge.conhecimento_hospitais (id, hospital_id, atributo, valor, fonte, criado_por, created_at, updated_at, available, confidence, version, questions, answer_ids, "position") FROM stdin;
38f992b9-c3a8-4b8e-97b6-67a437de23df	4109f757-26d4-493e-b2f6-b47f95a503af	bicicletario	Bicicletário ao lado da portaria	gestor	\N	2026-12-31 02:15:14.449912+00	2026-12-31 02:15:14.480284+00	t	1	1	{}	{}	1
6bdf6e02-6422-44a1-be2f-e8425ce16323	4109f757-26d4-493e-b2f6-b47f95a503af	estacionamento	Tem estacionamento, custa R$ 25, fica no subsolo	gestor	gestora	2026-12-31 02:15:16.302639+00	2026-12-31 02:15:16.43634+00	t	0.95	2	{"tem estacionamento?"}	{064bb541-ea76-4b84-b5c6-ea965f1b075a,dea8b009-da9f-4cf7-8fde-8ef67616024f}	2
7f5ea161-1bc6-4536-ad22-6729affd6d2f	4109f757-26d4-493e-b2f6-b47f95a503af	wifi	Tem wifi, a rede é Visitantes	gestor	gestora	2026-12-31 02:15:16.817677+00	2026-12-31 02:15:16.691895+00	t	0.95	1	{"tem wifi?"}	{33be216a-d0d4-4f97-81e7-d7b9705f2447}	4
63881012-7dfd-433a-b34c-7d7618b90a19	4109f757-26d4-493e-b2f6-b47f95a503af	horario_entrada	Horário de entrada: 7h, à noite às 19h	gestor	gestora	2026-12-31 02:15:17.019204+00	2026-12-31 02:15:16.966444+00	\N	0.95	1	{"que horas é a entrada?"}	{ee94e2ca-e197-479b-b194-27cc1d5a6607}	5
78ae3a43-b048-4b53-bbb6-2ea54fef1a79	4109f757-26d4-493e-b2f6-b47f95a503af	outro:prontuari	Sistema de prontuário: o sistema é Tasy	gestor	gestora	2026-12-31 02:15:17.2583+00	2026-12-31 02:15:17.144808+00	\N	0.8	1	{"qual é o sistema de prontuário?"}	{fd1cc8d9-e301-4738-81ba-c0b8a22173b7}	6
2284b68c-50d8-40e3-a7ab-6908341c56c9	4109f757-26d4-493e-b2f6-b47f95a503af	cafe	Tem café na copa	gestor	gestora	2026-12-31 02:15:17.454476+00	2026-12-31 02:15:17.394902+00	t	0.95	1	{"tem café?"}	{46a05be5-c351-43b1-a53b-a4985c803b4f}	7
52b3225c-7f60-4eb7-935c-497f78da2692	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	estacionamento	O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta	gestor	gestora	2026-12-31 02:15:17.685524+00	2026-12-31 02:15:17.570254+00	t	0.95	1	{"tem estacionamento?"}	{113b7e09-57d3-4f6d-a629-1b2b8008bb05}	8
665c0b4d-1f06-4c7d-8c16-a8cdbfa5afd0	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	outro:chef-enfermag-valdiren	A Valdirene é a chefe da enfermagem	gestor	gestora	2026-12-31 02:15:17.935784+00	2026-12-31 02:15:17.829149+00	t	0.95	1	{"a Valdirene é a chefe da enfermagem?"}	{c212b276-a9e8-41bf-81bd-23fdf6e75654}	9
5cc8350c-0c01-420a-9cc9-0b46fa30a1cb	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	outro:elevador	Elevador: tem elevador	gestor	gestora	2026-12-31 02:15:18.471306+00	2026-12-31 02:15:18.34296+00	t	0.95	1	{"tô grávida, tem elevador?"}	{22b6f567-82b8-40b8-a7da-22431c657f82}	10
f8551749-2580-4e3f-8b6c-1e74a3ce755b	b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	vestiario	Tem vestiário, mas está fechado para reforma até 01/01/2027	gestor	gestora	2026-12-31 02:15:18.961687+00	2026-12-31 02:15:19.162489+00	f	0.95	2	{"tem vestiário?"}	{9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284}	11
79172752-a8ad-4611-8c70-6c9b07b21222	4109f757-26d4-493e-b2f6-b47f95a503af	refeicao	Tem almoço, R$ 15	gestor	gestora	2026-12-31 02:15:20.833203+00	2026-12-31 02:15:21.119016+00	t	0.95	2	{"tem refeição?"}	{7139895f-7d33-4e1c-9c17-5724a8dbba9d}	14
ce1317ab-80cd-4220-a56e-36b093f77ea2	4109f757-26d4-493e-b2f6-b47f95a503af	outro:tomografi	Tomógrafo: tem tomógrafo 24h	gestor	gestora	2026-12-31 02:15:21.888446+00	2026-12-31 02:15:21.726297+00	t	0.95	1	{[apagado]}	{ffeaa13d-f0fc-479f-a5d7-8b271da7c216}	16
5eff8b82-1f2e-47a2-b1fc-73b6bc60d83b	c349193e-5ebd-4973-bdf0-06987d189831	refeicao	Almoço no refeitório	gestor	\N	2026-12-31 02:15:22.855974+00	2026-12-31 02:15:22.961414+00	\N	1	1	{}	{}	17
9bb552cd-cab3-445e-9e9c-562ff76d1037	c349193e-5ebd-4973-bdf0-06987d189831	wifi	Rede Plantão	gestor	\N	2026-12-31 02:15:23.472229+00	2026-12-31 02:15:23.480759+00	t	1	1	{}	{}	18
78b8d982-8ded-4fe2-9cdf-2f93568e979e	c349193e-5ebd-4973-bdf0-06987d189831	descanso	Quarto no 3º andar	gestor	\N	2026-12-31 02:15:23.567289+00	2024-12-31 02:15:23.572915+00	t	1	1	{}	{}	20
24d15f5c-67a9-40df-892e-1597665ff4c3	c349193e-5ebd-4973-bdf0-06987d189831	estacionamento	Não tem estacionamento: lá é meio assim, rua mesmo	gestor	gestora	2026-12-31 02:15:24.290717+00	2026-12-31 02:15:24.15984+00	f	0.95	1	{"tem estacionamento?"}	{f7f84c1c-726f-4a7d-88fa-91eabefc7310}	21
7afe6149-c059-4c22-a797-64b2add25b10	cc2d9b03-56b4-470e-becf-d360ff88203e	cafe	Tem café na copa	gestor	gestora	2026-12-31 02:15:31.753015+00	2026-12-31 02:15:30.689663+00	t	0.95	1	{"tem café?"}	{1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591}	22
\.
COPY knowledge.counters (singleton, names, attributes) FROM stdin;
t	10	1
\.
COPY knowledge.dead_letters ("position", subject, payload, error, attempts, failed_at) FROM stdin;
\.
COPY knowledge.fact_imports (id, status, dry_run, author, file, meta, attempts, phase, progress, report, problem, created_at) FROM stdin;
1a2beded-b0ac-48a2-8bb0-b88d9a4d609e	done	f	\N	\N	{"at": "2026-12-31T02:15:22.664015Z", "id": "c7a7dbdd-cf53-4ad3-9273-c2801f5ebeb0", "caller": {"client": "agencia", "scopes": ["admin"]}, "traceparent": null, "correlation_id": "e57b67a0-88a5-4174-b1a4-f100ecf20796"}	1	finished	1	{"rows": 1, "added": 1, "warned": 0, "changed": 0, "changes": [], "refused": 0, "refusals": [], "warnings": [], "additions": [{"row": 2, "sheet": null, "value": "Almoço no refeitório", "hospital": "Hospital Quaresmeira", "previous": null, "attribute": "refeicao", "available": null}], "unchanged": 0, "new_hospitals": [], "refused_by_cause": {}, "hospitals_created": 0}	\N	2026-12-31 02:15:22.665248+00
\.
COPY knowledge.fact_versions (hospital_id, attribute, version, value, available, source, author, confidence, cause, answer_id, updated_at, learned_from, corrected) FROM stdin;
4109f757-26d4-493e-b2f6-b47f95a503af	bicicletario	1	Bicicletário ao lado da portaria	t	gestor	\N	1	put	\N	2026-12-31 02:15:14.507368+00	e756bd56-4076-425e-8eb4-263cf848cab7	f
4109f757-26d4-493e-b2f6-b47f95a503af	estacionamento	1	Tem estacionamento, custa R$ 25	t	gestor	gestora	0.95	answer	064bb541-ea76-4b84-b5c6-ea965f1b075a	2026-12-31 02:15:16.35459+00	ffbef4e2-81a6-47b9-a707-f0c749191fc7	f
4109f757-26d4-493e-b2f6-b47f95a503af	estacionamento	2	Tem estacionamento, custa R$ 25, fica no subsolo	t	gestor	gestora	0.95	answer	dea8b009-da9f-4cf7-8fde-8ef67616024f	2026-12-31 02:15:16.556968+00	9401594e-e3c4-4591-aa58-c6f43e2aa9cd	f
4109f757-26d4-493e-b2f6-b47f95a503af	wifi	1	Tem wifi, a rede é Visitantes	t	gestor	gestora	0.95	answer	33be216a-d0d4-4f97-81e7-d7b9705f2447	2026-12-31 02:15:16.828877+00	91ca15aa-33cf-4492-ab1c-348ab8a3b5d9	f
4109f757-26d4-493e-b2f6-b47f95a503af	horario_entrada	1	Horário de entrada: 7h, à noite às 19h	\N	gestor	gestora	0.95	answer	ee94e2ca-e197-479b-b194-27cc1d5a6607	2026-12-31 02:15:17.03085+00	fcc96085-98a8-48de-9197-a238f895471d	f
4109f757-26d4-493e-b2f6-b47f95a503af	outro:prontuari	1	Sistema de prontuário: o sistema é Tasy	\N	gestor	gestora	0.8	answer	fd1cc8d9-e301-4738-81ba-c0b8a22173b7	2026-12-31 02:15:17.270692+00	e50fe05c-b947-4aaf-acfa-859220f858a1	f
4109f757-26d4-493e-b2f6-b47f95a503af	cafe	1	Tem café na copa	t	gestor	gestora	0.95	answer	46a05be5-c351-43b1-a53b-a4985c803b4f	2026-12-31 02:15:17.474303+00	495df8a0-24c6-4f65-959a-91204d5cc6c3	f
b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	estacionamento	1	O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta	t	gestor	gestora	0.95	answer	113b7e09-57d3-4f6d-a629-1b2b8008bb05	2026-12-31 02:15:17.714249+00	5a802ad3-5ad6-4d2f-a20f-1ec7bf8c7323	f
b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	outro:chef-enfermag-valdiren	1	A Valdirene é a chefe da enfermagem	t	gestor	gestora	0.95	answer	c212b276-a9e8-41bf-81bd-23fdf6e75654	2026-12-31 02:15:17.952363+00	2869ef51-871d-4112-940d-90321705ca92	f
b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	outro:elevador	1	Elevador: tem elevador	t	gestor	gestora	0.95	answer	22b6f567-82b8-40b8-a7da-22431c657f82	2026-12-31 02:15:18.504509+00	6899d6f9-6dff-4730-af31-2ea1bb397cdc	f
b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	vestiario	1	Tem vestiário, no 2º andar	t	gestor	gestora	0.95	answer	2563edc2-e608-4cbe-b87d-489a522a5878	2026-12-31 02:15:18.992336+00	825d5f00-25e4-4033-bb6a-5431dab3e972	t
b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	vestiario	2	Tem vestiário, mas está fechado para reforma até 01/01/2027	f	gestor	gestora	0.95	answer	9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284	2026-12-31 02:15:19.384021+00	f99ccc76-9e33-443e-8290-d55f4d2fca3c	f
4109f757-26d4-493e-b2f6-b47f95a503af	vestiario	1	Tem chuveiro	t	gestor	gestora	0.95	answer	89fe5b67-d370-413e-8d9f-952181a13a99	2026-12-31 02:15:19.823409+00	efec729c-6257-4570-9601-7709a8f51d30	t
4109f757-26d4-493e-b2f6-b47f95a503af	vestiario	2	\N	\N	\N	\N	\N	retraction	\N	2026-12-31 02:15:20.403593+00	\N	f
4109f757-26d4-493e-b2f6-b47f95a503af	refeicao	1	Tem almoço, R$ 12	t	gestor	gestora	0.95	answer	7139895f-7d33-4e1c-9c17-5724a8dbba9d	2026-12-31 02:15:20.943033+00	988bba07-ae5a-475a-bc30-0c1905680eb6	t
4109f757-26d4-493e-b2f6-b47f95a503af	refeicao	2	Tem almoço, R$ 15	t	gestor	gestora	0.95	edit	7139895f-7d33-4e1c-9c17-5724a8dbba9d	2026-12-31 02:15:21.392172+00	9e3e5c2e-3c45-41c4-b948-077649ec038a	f
4109f757-26d4-493e-b2f6-b47f95a503af	outro:tomografi	1	Tomógrafo: tem tomógrafo 24h	t	gestor	gestora	0.95	answer	ffeaa13d-f0fc-479f-a5d7-8b271da7c216	2026-12-31 02:15:21.968316+00	111a2330-fcd7-4c7c-a4e3-e5545b9163e0	f
c349193e-5ebd-4973-bdf0-06987d189831	refeicao	1	Almoço no refeitório	\N	gestor	\N	1	import	\N	2026-12-31 02:15:22.961414+00	e5114771-5348-4910-9ea7-09126117f55b	f
c349193e-5ebd-4973-bdf0-06987d189831	wifi	1	Rede Plantão	t	gestor	\N	1	put	\N	2026-12-31 02:15:23.496306+00	08d9fa97-2b17-4a09-acbf-4da9bcf4aa6e	f
c349193e-5ebd-4973-bdf0-06987d189831	descanso	1	Quarto no 3º andar	t	gestor	\N	1	put	\N	2026-12-31 02:15:23.598941+00	3aa558f7-0400-459b-9f5e-96dfeae23d31	f
c349193e-5ebd-4973-bdf0-06987d189831	estacionamento	1	Não tem estacionamento: lá é meio assim, rua mesmo	f	gestor	gestora	0.95	answer	f7f84c1c-726f-4a7d-88fa-91eabefc7310	2026-12-31 02:15:24.323804+00	50b137d9-e47f-43c8-a9b1-2e29139ad30c	f
cc2d9b03-56b4-470e-becf-d360ff88203e	cafe	1	Tem café na copa	t	gestor	gestora	0.95	answer	1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591	2026-12-31 02:15:31.767434+00	c4e927f6-27cb-44b3-b0d7-51739d640f1d	f
\.
COPY knowledge.hospitais (id, nome, aliases, name_key, names_version, "position", created_at) FROM stdin;
aa3788f0-17ee-4715-8698-f4747fc9be3b	Hospital Jequitibá	{Jequitibá,HJQ}	hospital jequitiba	1	1	2026-12-31 02:15:11.331743+00
8f69d293-b853-4ac1-815f-8ecf263fcdd3	Hospital Maré Mansa	{"Maré Mansa",HMM}	hospital mare mansa	2	2	2026-12-31 02:15:11.37562+00
2f0d971d-ae95-4f63-ba52-101fb18c2a7b	Santa Casa de Pedra Lisa	{"Pedra Lisa"}	santa casa de pedra lisa	3	3	2026-12-31 02:15:11.430411+00
ce6ee454-3681-4683-a70d-e1db47e32939	Hospital Três Riachos - Unidade Leste	{"Três Riachos Leste"}	hospital tres riachos unidade leste	4	4	2026-12-31 02:15:11.450084+00
b17d2511-ece2-4120-85b1-76aae839d12b	Hospital Três Riachos - Unidade Oeste	{"Três Riachos Oeste"}	hospital tres riachos unidade oeste	5	5	2026-12-31 02:15:11.464904+00
10921271-a865-4b84-ae2d-15bca94b4fa3	UPA Campo das Garças	{"Campo das Garças","UPA das Garças"}	upa campo das garcas	6	6	2026-12-31 02:15:11.481945+00
4109f757-26d4-493e-b2f6-b47f95a503af	Hospital Jacarandá	{}	hospital jacaranda	7	7	2026-12-31 02:15:14.328234+00
b1cb7ef5-eea9-4029-a82f-0a4377f19d7c	Hospital Sibipiruna	{}	hospital sibipiruna	8	8	2026-12-31 02:15:14.339879+00
c349193e-5ebd-4973-bdf0-06987d189831	Hospital Quaresmeira	{}	hospital quaresmeira	9	9	2026-12-31 02:15:14.361168+00
cc2d9b03-56b4-470e-becf-d360ff88203e	Hospital Manacá	{}	hospital manaca	10	10	2026-12-31 02:15:14.377442+00
\.
COPY knowledge.idempotency (client, key, fingerprint, reply, created_at) FROM stdin;
\.
COPY knowledge.import_chunks (digest, number, content, staged_at) FROM stdin;
ab1e1b21f8d7268cf507a2296f79e87a6e45688e1545905c1c9c29995de6f55f	0	\\x686f73706974616c2c617472696275746f2c76616c6f720a486f73706974616c205175617265736d656972612c726566656963616f2c416c6d6fc3a76f206e6f20726566656974c3b372696f0a	2026-12-31 02:15:22.652148+00
\.
COPY knowledge.inbox (event_id, handled_at) FROM stdin;
2e345b91-9d06-4d37-8f11-9da8ad8fc9ee	2026-12-31 02:15:15.070325+00
dc2230f0-70e7-469e-9996-93ebbb5f9160	2026-12-31 02:15:16.302639+00
133b752d-97f0-4a85-9e0c-b0c96927da8d	2026-12-31 02:15:16.448634+00
f84eec85-22b1-4d9e-9f63-24ec7043b082	2026-12-31 02:15:16.536001+00
2bf0791d-1044-429d-b1b3-48dba0235e4f	2026-12-31 02:15:16.71432+00
66fa2481-8863-4cde-8df2-dd086767a998	2026-12-31 02:15:16.817677+00
0c903acb-a1a3-459d-96a8-d2e368258a43	2026-12-31 02:15:16.983696+00
9ca3a1b2-1942-4144-a017-1403f933c14b	2026-12-31 02:15:17.019204+00
3c48171e-5825-400c-aebb-0000e1156b00	2026-12-31 02:15:17.169062+00
01cb1c74-ae64-48b8-bea5-160ff279201b	2026-12-31 02:15:17.2583+00
099a8d4b-6b22-4f55-8c1c-5b659d1507d5	2026-12-31 02:15:17.416399+00
bcec8ef6-fd05-49fd-bef8-920de051e599	2026-12-31 02:15:17.454476+00
ea998cdf-fd21-4995-827a-86c4dd4ad69d	2026-12-31 02:15:17.594482+00
de6c128d-3ea1-45d0-90ff-d524636c9b47	2026-12-31 02:15:17.685524+00
d35b43b2-34cf-4151-b6f1-5000ca116abb	2026-12-31 02:15:17.847059+00
f77eca1d-edf1-418e-8961-498e47bca5c4	2026-12-31 02:15:17.935784+00
29d59347-23e4-4c8d-bb86-532574023c89	2026-12-31 02:15:18.390265+00
8546a731-b639-443a-adab-42941204d6a7	2026-12-31 02:15:18.471306+00
691eea50-8ff5-448a-a2b0-55235eefba67	2026-12-31 02:15:18.865539+00
7fc6f475-336d-489c-8416-2824f5a284c9	2026-12-31 02:15:18.961687+00
d7f7f0ea-5cdf-40ee-ad0d-3ce90615dad4	2026-12-31 02:15:19.220436+00
74ba9dfc-c0fd-40a1-be0d-3021ba702be4	2026-12-31 02:15:19.331453+00
571af445-86a4-4c4c-9806-07c3070653db	2026-12-31 02:15:19.7025+00
6ec59c8b-09aa-4801-acc8-03f84bc7d227	2026-12-31 02:15:19.76472+00
f2a3b8a7-6eb5-44f4-9c40-b370a19a1f8d	2026-12-31 02:15:20.284308+00
4213b28d-89a6-4af3-811c-c591e0db6a51	2026-12-31 02:15:20.341698+00
5960d159-cadf-4523-b607-897004029ca2	2026-12-31 02:15:20.722292+00
6f007303-3ecc-424d-9408-0c72f0039acd	2026-12-31 02:15:20.833203+00
0c5ea373-4615-4904-ab43-b48d94342cff	2026-12-31 02:15:21.157572+00
bef3dec0-03c9-4526-9240-7ef5c28e6b32	2026-12-31 02:15:21.310503+00
ceacc201-fdf2-423f-aa3b-1ce164a1c1eb	2026-12-31 02:15:21.781698+00
f6e47521-ac66-46f3-aea6-dad5b8926c5e	2026-12-31 02:15:21.888446+00
ba152c58-a99c-41b9-8cbf-858fdb7feafc	2026-12-31 02:15:23.229905+00
abfcbf16-648e-40f8-8d73-c316dbe2c7e7	2026-12-31 02:15:23.358453+00
e6a15d2a-b3ce-4987-a871-7fc69de26728	2026-12-31 02:15:23.476094+00
188850fa-0435-4888-bb48-1fb611407f11	2026-12-31 02:15:23.87197+00
acd1212f-7aec-4fd5-af3e-1ca020b88961	2026-12-31 02:15:23.975737+00
b3688643-0cd2-46c4-85cf-8ef5c89a6197	2026-12-31 02:15:24.049105+00
89a3d33e-848f-4c0f-a086-0f2d6b45ace5	2026-12-31 02:15:24.183995+00
d2765b99-495f-4e71-8115-a446157b8a1f	2026-12-31 02:15:24.290717+00
1e6a0936-c1b8-41e9-b341-54e6f08f6602	2026-12-31 02:15:24.810248+00
8a5a5f52-62a3-44e4-8c69-8ce416ba889e	2026-12-31 02:15:24.987379+00
dca80012-2667-49bd-99d2-7f1a233baa5a	2026-12-31 02:15:25.252403+00
074e6edb-2fb8-4e61-a2ea-8eb9727a7744	2026-12-31 02:15:30.706404+00
c7675007-eb3f-4186-b9b1-fe06daa8c8ae	2026-12-31 02:15:31.753015+00
5cd7161d-c2de-48a2-b2a3-435cdc9f9a9c	2026-12-31 02:15:32.84502+00
\.
COPY knowledge.lexicon_answers (id, revision) FROM stdin;
ceae4a9f-00e5-44bf-8963-476528b061e2	1
30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3	1
\.
COPY knowledge.lexicon_chunks (load, number, staged_at) FROM stdin;
\.
COPY knowledge.lexicon_hidden (id, corrected) FROM stdin;
\.
COPY knowledge.lexicon_inflections (load, is_verb, key, lemma, stem, endings) FROM stdin;
\.
COPY knowledge.lexicon_loads (id, import_id, state, name, priority, title, credit, year, digest, terms, senses, relations, inflections, loaded_at) FROM stdin;
0	b210e1c1-9191-45e4-8333-f5609c892195	active	team	0	Glossário da equipe	Escrito pela equipe.	\N	\N	0	0	0	0	2026-12-31 02:15:10.759928+00
\.
COPY knowledge.lexicon_relations (id, subject_node, object_node, "position", load, inferred, type, subject, object, author) FROM stdin;
-7198979254911902796	4560952536897909989	-6556544689372903830	1798683325089360	0	f	kind_of	zabumbeiro	músico	\N
\.
COPY knowledge.lexicon_senses (id, rank, load, term, key, definition, part_of_speech, area, printed_as, author) FROM stdin;
4560952536897909989	-1798683324779322	0	zabumbeiro	zabumbeiro	quem toca zabumba	\N	\N	\N	gestora
-4619344132014450805	-1798683324965764	0	coringão	coringao	o plantão extra. Nossa margem nesse contrato é 30%	\N	\N	\N	gestora
\.
COPY knowledge.migrations (package, name, checksum, applied_at) FROM stdin;
lastro_bus	0001_delivery.sql	b24a0e040617829c2b91d59350a2d014132d4388f87da676f8cbdefc55060549	2026-12-31 02:15:10.759928+00
lastro_knowledge_store	0001_knowledge.sql	b94bb83b0f7b58f886778c8d0f527df4fae4f73f881444e0b762b31302c3b619	2026-12-31 02:15:10.759928+00
lastro_knowledge_store	0005_imports.sql	93332e1aadd1932a4f89403a5831bde2f42856314b810009c628b838469edbc7	2026-12-31 02:15:10.759928+00
lastro_knowledge_store	0010_lexicon.sql	b0a5ee4b85e9677909c3483a39a1bd54a3158d727738fb9308eb676594688c4b	2026-12-31 02:15:10.759928+00
\.
COPY knowledge.outbox ("position", event_id, subject, payload, created_at, published_to, lost) FROM stdin;
1	482bf33c-228b-405b-9c2b-e515baac89ba	lastro.event.v1.concept.imported	{"meta":{"id":"482bf33c-228b-405b-9c2b-e515baac89ba","at":"2026-12-31T02:15:11.112946Z","correlation_id":"482bf33c-228b-405b-9c2b-e515baac89ba","caller":{"client":"lastro","scopes":["admin"]},"traceparent":null},"source":"starter"}	2026-12-31 02:15:10.908731+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
2	441c28e8-f04e-47e2-bab8-d5d4155237a4	lastro.event.v1.fact.learned	{"meta":{"id":"441c28e8-f04e-47e2-bab8-d5d4155237a4","at":"2026-12-31T02:15:14.507843Z","correlation_id":"751d5c36-a469-4f55-bddd-a5705ea297d7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"bicicletario","value":"Bicicletário ao lado da portaria","available":true,"source":"gestor","author":null,"confidence":1.0,"version":1,"updated_at":"2026-12-31T02:15:14.480284Z","stale":false,"questions":[],"answer_ids":[]},"help_request_id":null}	2026-12-31 02:15:14.449912+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
3	1e2ee91c-2cb7-49e7-9bab-d4170fbabcc7	lastro.event.v1.fact.learned	{"meta":{"id":"1e2ee91c-2cb7-49e7-9bab-d4170fbabcc7","at":"2026-12-31T02:15:16.357612Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","value":"Tem estacionamento, custa R$ 25","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:15.033265Z","stale":false,"questions":["tem estacionamento?"],"answer_ids":["064bb541-ea76-4b84-b5c6-ea965f1b075a"]},"help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f"}	2026-12-31 02:15:16.302639+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
4	c4f1106d-9a04-4f24-a92c-24fa86651005	lastro.event.v1.answer.settled	{"meta":{"id":"c4f1106d-9a04-4f24-a92c-24fa86651005","at":"2026-12-31T02:15:16.359542Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","answer_id":"064bb541-ea76-4b84-b5c6-ea965f1b075a","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Tem, custa R$ 25","remainder":"","facts":[{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","value":"Tem estacionamento, custa R$ 25","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:15.033265Z","stale":false,"questions":["tem estacionamento?"],"answer_ids":["064bb541-ea76-4b84-b5c6-ea965f1b075a"]}],"learned":["Tem estacionamento, custa R$ 25"],"review_ids":[],"reason":null}	2026-12-31 02:15:16.302639+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
5	d5aff6bb-5cf3-4fc5-bbf0-d209be0acb42	lastro.event.v1.fact.learned	{"meta":{"id":"d5aff6bb-5cf3-4fc5-bbf0-d209be0acb42","at":"2026-12-31T02:15:16.557284Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","value":"Tem estacionamento, custa R$ 25, fica no subsolo","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":2,"updated_at":"2026-12-31T02:15:16.436340Z","stale":false,"questions":["tem estacionamento?"],"answer_ids":["064bb541-ea76-4b84-b5c6-ea965f1b075a","dea8b009-da9f-4cf7-8fde-8ef67616024f"]},"help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f"}	2026-12-31 02:15:16.536001+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
6	7a183291-3c53-46ba-b187-25faac732700	lastro.event.v1.answer.settled	{"meta":{"id":"7a183291-3c53-46ba-b187-25faac732700","at":"2026-12-31T02:15:16.560166Z","correlation_id":"e826c64b-2acf-4641-899d-282a77fa38f7","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"be52d5bd-e614-4fe6-b2db-4d95a96c197f","answer_id":"dea8b009-da9f-4cf7-8fde-8ef67616024f","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Fica no subsolo","remainder":"","facts":[{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","value":"Tem estacionamento, custa R$ 25, fica no subsolo","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":2,"updated_at":"2026-12-31T02:15:16.436340Z","stale":false,"questions":["tem estacionamento?"],"answer_ids":["064bb541-ea76-4b84-b5c6-ea965f1b075a","dea8b009-da9f-4cf7-8fde-8ef67616024f"]}],"learned":["Tem estacionamento, custa R$ 25, fica no subsolo"],"review_ids":[],"reason":null}	2026-12-31 02:15:16.536001+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
7	9927075e-fc08-4d2f-917b-a1b427966d98	lastro.event.v1.fact.learned	{"meta":{"id":"9927075e-fc08-4d2f-917b-a1b427966d98","at":"2026-12-31T02:15:16.832017Z","correlation_id":"1584a6bf-c051-442a-bb85-1dcb4e3a9ad1","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"wifi","value":"Tem wifi, a rede é Visitantes","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:16.691895Z","stale":false,"questions":["tem wifi?"],"answer_ids":["33be216a-d0d4-4f97-81e7-d7b9705f2447"]},"help_request_id":"f737e3ba-9342-4eb2-bc86-9aa7610b6f71"}	2026-12-31 02:15:16.817677+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
15	11a3f7b4-41bc-4c33-9962-50e31959fb3c	lastro.event.v1.fact.learned	{"meta":{"id":"11a3f7b4-41bc-4c33-9962-50e31959fb3c","at":"2026-12-31T02:15:17.714586Z","correlation_id":"13f8e50b-bbff-4eb2-a2eb-c1156b8ff8ee","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"estacionamento","value":"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:17.570254Z","stale":false,"questions":["tem estacionamento?"],"answer_ids":["113b7e09-57d3-4f6d-a629-1b2b8008bb05"]},"help_request_id":"0523dc1e-9f6c-4922-a7f5-225d1f12aa61"}	2026-12-31 02:15:17.685524+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
8	7b85cc63-fd83-4b40-a355-2bd4c4a0dc87	lastro.event.v1.answer.settled	{"meta":{"id":"7b85cc63-fd83-4b40-a355-2bd4c4a0dc87","at":"2026-12-31T02:15:16.836558Z","correlation_id":"1584a6bf-c051-442a-bb85-1dcb4e3a9ad1","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"f737e3ba-9342-4eb2-bc86-9aa7610b6f71","answer_id":"33be216a-d0d4-4f97-81e7-d7b9705f2447","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Tem sim, a rede é Visitantes","remainder":"","facts":[{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"wifi","value":"Tem wifi, a rede é Visitantes","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:16.691895Z","stale":false,"questions":["tem wifi?"],"answer_ids":["33be216a-d0d4-4f97-81e7-d7b9705f2447"]}],"learned":["Tem wifi, a rede é Visitantes"],"review_ids":[],"reason":null}	2026-12-31 02:15:16.817677+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
9	4ac5b021-a8c1-4434-ad76-23c721f27c92	lastro.event.v1.fact.learned	{"meta":{"id":"4ac5b021-a8c1-4434-ad76-23c721f27c92","at":"2026-12-31T02:15:17.031085Z","correlation_id":"128e49cd-5be0-4ec4-969e-edc1ef716fb5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"horario_entrada","value":"Horário de entrada: 7h, à noite às 19h","available":null,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:16.966444Z","stale":false,"questions":["que horas é a entrada?"],"answer_ids":["ee94e2ca-e197-479b-b194-27cc1d5a6607"]},"help_request_id":"72d5fe79-c03d-4cfb-8861-8daf775fad9a"}	2026-12-31 02:15:17.019204+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
10	ee571537-9298-4bd3-afb4-45e112a0481f	lastro.event.v1.answer.settled	{"meta":{"id":"ee571537-9298-4bd3-afb4-45e112a0481f","at":"2026-12-31T02:15:17.032868Z","correlation_id":"128e49cd-5be0-4ec4-969e-edc1ef716fb5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"72d5fe79-c03d-4cfb-8861-8daf775fad9a","answer_id":"ee94e2ca-e197-479b-b194-27cc1d5a6607","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"7h, à noite às 19h","remainder":"","facts":[{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"horario_entrada","value":"Horário de entrada: 7h, à noite às 19h","available":null,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:16.966444Z","stale":false,"questions":["que horas é a entrada?"],"answer_ids":["ee94e2ca-e197-479b-b194-27cc1d5a6607"]}],"learned":["Horário de entrada: 7h, à noite às 19h"],"review_ids":[],"reason":null}	2026-12-31 02:15:17.019204+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
11	1ec04b41-8f00-4b04-8a0f-6d651ab11e05	lastro.event.v1.fact.learned	{"meta":{"id":"1ec04b41-8f00-4b04-8a0f-6d651ab11e05","at":"2026-12-31T02:15:17.270989Z","correlation_id":"5855cb26-b5d2-4f46-ac9a-ed3f63581143","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"outro:prontuari","value":"Sistema de prontuário: o sistema é Tasy","available":null,"source":"gestor","author":"gestora","confidence":0.8,"version":1,"updated_at":"2026-12-31T02:15:17.144808Z","stale":false,"questions":["qual é o sistema de prontuário?"],"answer_ids":["fd1cc8d9-e301-4738-81ba-c0b8a22173b7"]},"help_request_id":"cd8de072-715c-44e6-9e44-31d1a56194b5"}	2026-12-31 02:15:17.2583+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
12	b07820c1-1e99-490a-8f73-b209284b59b2	lastro.event.v1.answer.settled	{"meta":{"id":"b07820c1-1e99-490a-8f73-b209284b59b2","at":"2026-12-31T02:15:17.271571Z","correlation_id":"5855cb26-b5d2-4f46-ac9a-ed3f63581143","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"cd8de072-715c-44e6-9e44-31d1a56194b5","answer_id":"fd1cc8d9-e301-4738-81ba-c0b8a22173b7","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"O sistema é Tasy","remainder":"","facts":[{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"outro:prontuari","value":"Sistema de prontuário: o sistema é Tasy","available":null,"source":"gestor","author":"gestora","confidence":0.8,"version":1,"updated_at":"2026-12-31T02:15:17.144808Z","stale":false,"questions":["qual é o sistema de prontuário?"],"answer_ids":["fd1cc8d9-e301-4738-81ba-c0b8a22173b7"]}],"learned":["Sistema de prontuário: o sistema é Tasy"],"review_ids":[],"reason":null}	2026-12-31 02:15:17.2583+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
13	42624965-7dd9-4254-a21e-4470992c0eb2	lastro.event.v1.fact.learned	{"meta":{"id":"42624965-7dd9-4254-a21e-4470992c0eb2","at":"2026-12-31T02:15:17.476256Z","correlation_id":"8da7c5ab-93db-4431-a569-4a2a9f1a1b83","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"cafe","value":"Tem café na copa","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:17.394902Z","stale":false,"questions":["tem café?"],"answer_ids":["46a05be5-c351-43b1-a53b-a4985c803b4f"]},"help_request_id":"068f2be9-838c-48a0-8b16-6c86bd5d4bd8"}	2026-12-31 02:15:17.454476+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
14	06394f47-e440-47fe-bba5-2d96f1d70313	lastro.event.v1.answer.settled	{"meta":{"id":"06394f47-e440-47fe-bba5-2d96f1d70313","at":"2026-12-31T02:15:17.481688Z","correlation_id":"8da7c5ab-93db-4431-a569-4a2a9f1a1b83","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"068f2be9-838c-48a0-8b16-6c86bd5d4bd8","answer_id":"46a05be5-c351-43b1-a53b-a4985c803b4f","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Tem café na copa","remainder":"","facts":[{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"cafe","value":"Tem café na copa","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:17.394902Z","stale":false,"questions":["tem café?"],"answer_ids":["46a05be5-c351-43b1-a53b-a4985c803b4f"]}],"learned":["Tem café na copa"],"review_ids":[],"reason":null}	2026-12-31 02:15:17.454476+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
19	227246c7-6479-45ec-ae7f-00f9dcfe4678	lastro.event.v1.fact.learned	{"meta":{"id":"227246c7-6479-45ec-ae7f-00f9dcfe4678","at":"2026-12-31T02:15:18.508306Z","correlation_id":"a6e420e7-d398-40a2-a7fd-130aa16b7491","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"outro:elevador","value":"Elevador: tem elevador","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:18.342960Z","stale":false,"questions":["tô grávida, tem elevador?"],"answer_ids":["22b6f567-82b8-40b8-a7da-22431c657f82"]},"help_request_id":"5743b3bd-ce04-4b92-9f35-9f28ee314cab"}	2026-12-31 02:15:18.471306+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
20	eaad85f5-f245-40d7-8f54-18759b7e1cac	lastro.event.v1.answer.settled	{"meta":{"id":"eaad85f5-f245-40d7-8f54-18759b7e1cac","at":"2026-12-31T02:15:18.511873Z","correlation_id":"a6e420e7-d398-40a2-a7fd-130aa16b7491","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"5743b3bd-ce04-4b92-9f35-9f28ee314cab","answer_id":"22b6f567-82b8-40b8-a7da-22431c657f82","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Tem elevador sim","remainder":"","facts":[{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"outro:elevador","value":"Elevador: tem elevador","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:18.342960Z","stale":false,"questions":["tô grávida, tem elevador?"],"answer_ids":["22b6f567-82b8-40b8-a7da-22431c657f82"]}],"learned":["Elevador: tem elevador"],"review_ids":[],"reason":null}	2026-12-31 02:15:18.471306+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
25	5dcf8924-5c6e-4afe-8ee7-e1ae1fd359f2	lastro.event.v1.fact.learned	{"meta":{"id":"5dcf8924-5c6e-4afe-8ee7-e1ae1fd359f2","at":"2026-12-31T02:15:19.826236Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","value":"Tem chuveiro","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:19.648700Z","stale":false,"questions":["tem chuveiro?"],"answer_ids":["89fe5b67-d370-413e-8d9f-952181a13a99"]},"help_request_id":"3393217f-a278-482f-9783-5778b719650a"}	2026-12-31 02:15:19.76472+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
16	4ed39a05-16f0-44c3-bf98-54bd91d7590c	lastro.event.v1.answer.settled	{"meta":{"id":"4ed39a05-16f0-44c3-bf98-54bd91d7590c","at":"2026-12-31T02:15:17.716294Z","correlation_id":"13f8e50b-bbff-4eb2-a2eb-c1156b8ff8ee","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"0523dc1e-9f6c-4922-a7f5-225d1f12aa61","answer_id":"113b7e09-57d3-4f6d-a629-1b2b8008bb05","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","remainder":"","facts":[{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"estacionamento","value":"O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:17.570254Z","stale":false,"questions":["tem estacionamento?"],"answer_ids":["113b7e09-57d3-4f6d-a629-1b2b8008bb05"]}],"learned":["O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta"],"review_ids":[],"reason":null}	2026-12-31 02:15:17.685524+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
17	93594fc3-ecb6-46b2-a28d-e8a2852d33dd	lastro.event.v1.fact.learned	{"meta":{"id":"93594fc3-ecb6-46b2-a28d-e8a2852d33dd","at":"2026-12-31T02:15:17.952769Z","correlation_id":"a0935598-bbdb-4bc5-8616-1d266845b675","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"outro:chef-enfermag-valdiren","value":"A Valdirene é a chefe da enfermagem","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:17.829149Z","stale":false,"questions":["a Valdirene é a chefe da enfermagem?"],"answer_ids":["c212b276-a9e8-41bf-81bd-23fdf6e75654"]},"help_request_id":"95c62a7a-a04c-4bf2-ba5a-7b1783cdb951"}	2026-12-31 02:15:17.935784+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
18	821bebd8-0d19-4673-8c13-1681ce50e81b	lastro.event.v1.answer.settled	{"meta":{"id":"821bebd8-0d19-4673-8c13-1681ce50e81b","at":"2026-12-31T02:15:17.956003Z","correlation_id":"a0935598-bbdb-4bc5-8616-1d266845b675","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"95c62a7a-a04c-4bf2-ba5a-7b1783cdb951","answer_id":"c212b276-a9e8-41bf-81bd-23fdf6e75654","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"É sim","remainder":"","facts":[{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"outro:chef-enfermag-valdiren","value":"A Valdirene é a chefe da enfermagem","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:17.829149Z","stale":false,"questions":["a Valdirene é a chefe da enfermagem?"],"answer_ids":["c212b276-a9e8-41bf-81bd-23fdf6e75654"]}],"learned":["A Valdirene é a chefe da enfermagem"],"review_ids":[],"reason":null}	2026-12-31 02:15:17.935784+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
21	7db02f8b-8322-4e51-a99a-14534351ab5b	lastro.event.v1.fact.learned	{"meta":{"id":"7db02f8b-8322-4e51-a99a-14534351ab5b","at":"2026-12-31T02:15:18.993194Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","value":"Tem vestiário, no 2º andar","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:18.816486Z","stale":false,"questions":["tem vestiário?"],"answer_ids":["2563edc2-e608-4cbe-b87d-489a522a5878"]},"help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934"}	2026-12-31 02:15:18.961687+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
22	56036147-6fc3-416d-9eb3-8c80ea3d3ab0	lastro.event.v1.answer.settled	{"meta":{"id":"56036147-6fc3-416d-9eb3-8c80ea3d3ab0","at":"2026-12-31T02:15:19.004039Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","answer_id":"2563edc2-e608-4cbe-b87d-489a522a5878","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Tem, no 2º andar","remainder":"","facts":[{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","value":"Tem vestiário, no 2º andar","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:18.816486Z","stale":false,"questions":["tem vestiário?"],"answer_ids":["2563edc2-e608-4cbe-b87d-489a522a5878"]}],"learned":["Tem vestiário, no 2º andar"],"review_ids":[],"reason":null}	2026-12-31 02:15:18.961687+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
23	a40f433f-3e9a-46c0-be49-5a3c7acfbd2b	lastro.event.v1.fact.learned	{"meta":{"id":"a40f433f-3e9a-46c0-be49-5a3c7acfbd2b","at":"2026-12-31T02:15:19.389755Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","value":"Tem vestiário, mas está fechado para reforma até 01/01/2027","available":false,"source":"gestor","author":"gestora","confidence":0.95,"version":2,"updated_at":"2026-12-31T02:15:19.162489Z","stale":false,"questions":["tem vestiário?"],"answer_ids":["9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284"]},"help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934"}	2026-12-31 02:15:19.331453+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
24	7e2eef34-8b8d-49dd-a2a2-6153eaafa288	lastro.event.v1.answer.settled	{"meta":{"id":"7e2eef34-8b8d-49dd-a2a2-6153eaafa288","at":"2026-12-31T02:15:19.400407Z","correlation_id":"c4f21300-fe79-43ae-9d99-a22d663e8332","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"8438344e-2e5d-488f-ac6a-4920d38cc934","answer_id":"9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Tem, mas está fechado para reforma até sexta","remainder":"","facts":[{"hospital_id":"b1cb7ef5-eea9-4029-a82f-0a4377f19d7c","hospital_name":"Hospital Sibipiruna","attribute":"vestiario","value":"Tem vestiário, mas está fechado para reforma até 01/01/2027","available":false,"source":"gestor","author":"gestora","confidence":0.95,"version":2,"updated_at":"2026-12-31T02:15:19.162489Z","stale":false,"questions":["tem vestiário?"],"answer_ids":["9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284"]}],"learned":["Tem vestiário, mas está fechado para reforma até 01/01/2027"],"review_ids":[],"reason":null}	2026-12-31 02:15:19.331453+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
27	addfd48f-2066-4228-9741-f1138042081e	lastro.event.v1.fact.removed	{"meta":{"id":"addfd48f-2066-4228-9741-f1138042081e","at":"2026-12-31T02:15:20.404346Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","attribute":"vestiario","version":2}	2026-12-31 02:15:20.341698+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
28	a62279e5-e3f5-4055-9ae5-23f7bc126d1c	lastro.event.v1.answer.settled	{"meta":{"id":"a62279e5-e3f5-4055-9ae5-23f7bc126d1c","at":"2026-12-31T02:15:20.408377Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"3393217f-a278-482f-9783-5778b719650a","answer_id":"89fe5b67-d370-413e-8d9f-952181a13a99","revision":2,"settlement":1,"result":"nothing","kind":"retracted","relay":"","remainder":"","facts":[],"learned":[],"review_ids":[],"reason":"A resposta foi retirada, e o que ela ensinou deixou de valer."}	2026-12-31 02:15:20.341698+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
26	795cca56-f66e-4f22-8f0a-e7b3f9d7002d	lastro.event.v1.answer.settled	{"meta":{"id":"795cca56-f66e-4f22-8f0a-e7b3f9d7002d","at":"2026-12-31T02:15:19.830902Z","correlation_id":"ea2735a7-bf25-4ee1-b7d6-d252725c1720","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"3393217f-a278-482f-9783-5778b719650a","answer_id":"89fe5b67-d370-413e-8d9f-952181a13a99","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Tem chuveiro","remainder":"","facts":[{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"vestiario","value":"Tem chuveiro","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:19.648700Z","stale":false,"questions":["tem chuveiro?"],"answer_ids":["89fe5b67-d370-413e-8d9f-952181a13a99"]}],"learned":["Vestiário: Tem chuveiro"],"review_ids":[],"reason":null}	2026-12-31 02:15:19.76472+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
29	33890917-1cc5-41f5-a6bd-401ac118ef15	lastro.event.v1.fact.learned	{"meta":{"id":"33890917-1cc5-41f5-a6bd-401ac118ef15","at":"2026-12-31T02:15:20.950216Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","value":"Tem almoço, R$ 12","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:20.701609Z","stale":false,"questions":["tem refeição?"],"answer_ids":["7139895f-7d33-4e1c-9c17-5724a8dbba9d"]},"help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e"}	2026-12-31 02:15:20.833203+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
30	245af6b5-dbab-4230-8375-3e6f1ecdca58	lastro.event.v1.answer.settled	{"meta":{"id":"245af6b5-dbab-4230-8375-3e6f1ecdca58","at":"2026-12-31T02:15:20.968038Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","answer_id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Tem almoço, R$ 12","remainder":"","facts":[{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","value":"Tem almoço, R$ 12","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:20.701609Z","stale":false,"questions":["tem refeição?"],"answer_ids":["7139895f-7d33-4e1c-9c17-5724a8dbba9d"]}],"learned":["Refeição: Tem almoço, R$ 12"],"review_ids":[],"reason":null}	2026-12-31 02:15:20.833203+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
31	8de5ffe3-d6ef-43d1-98c8-e59c316ec4f5	lastro.event.v1.fact.learned	{"meta":{"id":"8de5ffe3-d6ef-43d1-98c8-e59c316ec4f5","at":"2026-12-31T02:15:21.400093Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","value":"Tem almoço, R$ 15","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":2,"updated_at":"2026-12-31T02:15:21.119016Z","stale":false,"questions":["tem refeição?"],"answer_ids":["7139895f-7d33-4e1c-9c17-5724a8dbba9d"]},"help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e"}	2026-12-31 02:15:21.310503+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
32	26d0c8f1-a153-4086-85eb-014f321b2922	lastro.event.v1.answer.settled	{"meta":{"id":"26d0c8f1-a153-4086-85eb-014f321b2922","at":"2026-12-31T02:15:21.425172Z","correlation_id":"8f4d67be-2df3-49f5-9889-12834ae85e4c","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"ba89a23f-0699-4706-aff5-8ad3380aab2e","answer_id":"7139895f-7d33-4e1c-9c17-5724a8dbba9d","revision":2,"settlement":1,"result":"learned","kind":"factual","relay":"Tem almoço, R$ 15","remainder":"","facts":[{"hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"refeicao","value":"Tem almoço, R$ 15","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":2,"updated_at":"2026-12-31T02:15:21.119016Z","stale":false,"questions":["tem refeição?"],"answer_ids":["7139895f-7d33-4e1c-9c17-5724a8dbba9d"]}],"learned":["Refeição: Tem almoço, R$ 15"],"review_ids":[],"reason":null}	2026-12-31 02:15:21.310503+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
35	5a7424cd-13c4-45d1-90b3-8c2f4ffd6aae	lastro.event.v1.facts.imported	{"meta":{"id":"5a7424cd-13c4-45d1-90b3-8c2f4ffd6aae","at":"2026-12-31T02:15:22.972534Z","correlation_id":"e57b67a0-88a5-4174-b1a4-f100ecf20796","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"import_id":"1a2beded-b0ac-48a2-8bb0-b88d9a4d609e","hospital_ids":["c349193e-5ebd-4973-bdf0-06987d189831"]}	2026-12-31 02:15:22.855974+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
36	6601962e-c0ac-4664-9724-3f6832485977	lastro.event.v1.review.opened	{"meta":{"id":"6601962e-c0ac-4664-9724-3f6832485977","at":"2026-12-31T02:15:23.293741Z","correlation_id":"e9bb8e3c-8e90-4a2c-80df-7d34e0cff666","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"review":{"id":"bd67f2bd-a9da-423d-85ae-481b256f1532","status":"pending","reason":"disputed","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"horario_entrada","value":"Entrada às 20h","available":null,"current_value":"Horário de entrada: 7h, à noite às 19h","source":"medico","author":null,"confidence":1.0,"question":"está errado, a entrada à noite é às 20h","answer_id":null,"created_at":"2026-12-31T02:15:23.229905Z"}}	2026-12-31 02:15:23.229905+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
39	78bdb1bf-9373-4f32-8ad6-e05273233756	lastro.event.v1.fact.learned	{"meta":{"id":"78bdb1bf-9373-4f32-8ad6-e05273233756","at":"2026-12-31T02:15:23.503669Z","correlation_id":"ab0d2fce-7329-4de6-9ef4-1573e60b409a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"wifi","value":"Rede Plantão","available":true,"source":"gestor","author":null,"confidence":1.0,"version":1,"updated_at":"2026-12-31T02:15:23.480759Z","stale":false,"questions":[],"answer_ids":[]},"help_request_id":null}	2026-12-31 02:15:23.472229+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
40	d711200b-a775-436e-8b28-63e784345539	lastro.event.v1.review.opened	{"meta":{"id":"d711200b-a775-436e-8b28-63e784345539","at":"2026-12-31T02:15:23.554192Z","correlation_id":"c976ebce-9198-46a8-b6d0-275f08642a25","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"review":{"id":"6f46b61a-0f6d-461e-8e90-94078f9451cd","status":"pending","reason":"conflict","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"wifi","value":"Não tem wifi","available":false,"current_value":"Rede Plantão","source":"medico","author":null,"confidence":1.0,"question":null,"answer_id":null,"created_at":"2026-12-31T02:15:23.534016Z"}}	2026-12-31 02:15:23.534016+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
37	52afdd2b-456a-4806-ad6d-e2a538236b7c	lastro.event.v1.review.opened	{"meta":{"id":"52afdd2b-456a-4806-ad6d-e2a538236b7c","at":"2026-12-31T02:15:23.399096Z","correlation_id":"fc9d5ea7-475b-4cfc-b3e7-8099e2f0f9e0","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"review":{"id":"518acadd-7b91-4da4-8296-5c8d58591420","status":"pending","reason":"disputed","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"estacionamento","value":"está errado, não é 25, é 30","available":null,"current_value":"Tem estacionamento, custa R$ 25, fica no subsolo","source":"medico","author":null,"confidence":1.0,"question":"está errado, não é 25, é 30","answer_id":null,"created_at":"2026-12-31T02:15:23.358453Z"}}	2026-12-31 02:15:23.358453+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
38	eed9593a-3e98-4d08-a445-2fabebd6c270	lastro.event.v1.review.opened	{"meta":{"id":"eed9593a-3e98-4d08-a445-2fabebd6c270","at":"2026-12-31T02:15:23.503890Z","correlation_id":"fd75edbf-0c65-47d4-bb7a-2001ff91e97b","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"review":{"id":"a8f07400-81fe-4690-8e0a-7cc1d6775faf","status":"pending","reason":"disputed","hospital_id":"4109f757-26d4-493e-b2f6-b47f95a503af","hospital_name":"Hospital Jacarandá","attribute":"cafe","value":"está errado","available":null,"current_value":"Tem café na copa","source":"medico","author":null,"confidence":1.0,"question":"está errado","answer_id":null,"created_at":"2026-12-31T02:15:23.476094Z"}}	2026-12-31 02:15:23.476094+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
41	a2a47933-54fe-4d74-b768-ddf2dda0d4de	lastro.event.v1.fact.learned	{"meta":{"id":"a2a47933-54fe-4d74-b768-ddf2dda0d4de","at":"2026-12-31T02:15:23.600974Z","correlation_id":"9084349b-67e5-4aca-b1ce-61f0959db0af","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"descanso","value":"Quarto no 3º andar","available":true,"source":"gestor","author":null,"confidence":1.0,"version":1,"updated_at":"2026-12-31T02:15:23.572915Z","stale":false,"questions":[],"answer_ids":[]},"help_request_id":null}	2026-12-31 02:15:23.567289+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
42	000f2124-60e8-4cce-b138-8791c06de1db	lastro.event.v1.review.opened	{"meta":{"id":"000f2124-60e8-4cce-b138-8791c06de1db","at":"2026-12-31T02:15:23.901755Z","correlation_id":"7e1b6b5d-35e6-4517-8f65-a1c0956b1a4b","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"review":{"id":"989cc8c7-be37-4196-8b1d-27966999872a","status":"pending","reason":"stale","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"descanso","value":"Quarto no 3º andar","available":true,"current_value":"Quarto no 3º andar","source":"gestor","author":null,"confidence":1.0,"question":null,"answer_id":null,"created_at":"2026-12-31T02:15:23.871970Z"}}	2026-12-31 02:15:23.87197+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
43	98019c25-7cf4-4b81-a833-ea76520ffc5f	lastro.event.v1.review.opened	{"meta":{"id":"98019c25-7cf4-4b81-a833-ea76520ffc5f","at":"2026-12-31T02:15:24.059925Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"review":{"id":"6439a67c-c583-40c5-a976-cffa58e42e20","status":"pending","reason":"low_confidence","hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","value":"Estacionamento: tem um convênio com o shopping","available":true,"current_value":null,"source":"gestor","author":"gestora","confidence":0.55,"question":"tem estacionamento?","answer_id":"b15ed412-bb32-4923-b96d-37cac07df462","created_at":"2026-12-31T02:15:24.049105Z"}}	2026-12-31 02:15:24.049105+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
44	5505f8f5-836a-403b-9f68-9a7a1ef2ac5e	lastro.event.v1.answer.settled	{"meta":{"id":"5505f8f5-836a-403b-9f68-9a7a1ef2ac5e","at":"2026-12-31T02:15:24.072819Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","answer_id":"b15ed412-bb32-4923-b96d-37cac07df462","revision":1,"settlement":1,"result":"review","kind":"factual","relay":"Tem um convênio com o shopping, depende do dia","remainder":"Tem um convênio com o shopping, depende do dia","facts":[],"learned":[],"review_ids":["6439a67c-c583-40c5-a976-cffa58e42e20"],"reason":"Fiquei em dúvida sobre a resposta, então ela aguarda revisão."}	2026-12-31 02:15:24.049105+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
47	aebcef6b-69a7-44f0-8cbc-94deebdcd5b2	lastro.event.v1.concept.defined	{"meta":{"id":"aebcef6b-69a7-44f0-8cbc-94deebdcd5b2","at":"2026-12-31T02:15:24.840185Z","correlation_id":"a26dc1a2-0fe8-42ce-a4c0-ce57b2091497","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"sense":{"id":"3f4bc22ad73774e5","term":"zabumbeiro","part_of_speech":null,"definition":"quem toca zabumba","area":null,"printed_as":null,"origin":{"source":"team","tier":"team","title":"Glossário da equipe","credit":"Escrito pela equipe.","year":null,"author":"gestora"}},"help_request_id":"1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86"}	2026-12-31 02:15:24.810248+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
48	fb91a154-fd61-450d-ad4f-30f38df9739e	lastro.event.v1.answer.settled	{"meta":{"id":"fb91a154-fd61-450d-ad4f-30f38df9739e","at":"2026-12-31T02:15:24.842853Z","correlation_id":"a26dc1a2-0fe8-42ce-a4c0-ce57b2091497","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86","answer_id":"ceae4a9f-00e5-44bf-8963-476528b061e2","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"zabumbeiro: quem toca zabumba","remainder":"zabumbeiro: quem toca zabumba","facts":[],"learned":["zabumbeiro: quem toca zabumba"],"review_ids":[],"reason":null}	2026-12-31 02:15:24.810248+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
49	2dd473d8-a4a2-41ba-9f99-7eb4dedb348a	lastro.event.v1.concept.defined	{"meta":{"id":"2dd473d8-a4a2-41ba-9f99-7eb4dedb348a","at":"2026-12-31T02:15:25.004791Z","correlation_id":"1efc9699-e675-4a9b-9352-47c25f42e2d5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"sense":{"id":"bfe4cafc7bfe578b","term":"coringão","part_of_speech":null,"definition":"o plantão extra. Nossa margem nesse contrato é 30%","area":null,"printed_as":null,"origin":{"source":"team","tier":"team","title":"Glossário da equipe","credit":"Escrito pela equipe.","year":null,"author":"gestora"}},"help_request_id":"39937340-094b-486c-bf9d-bc07e6d521ee"}	2026-12-31 02:15:24.987379+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
50	edf4ed74-9349-4416-923b-23b57d3e0309	lastro.event.v1.answer.settled	{"meta":{"id":"edf4ed74-9349-4416-923b-23b57d3e0309","at":"2026-12-31T02:15:25.005674Z","correlation_id":"1efc9699-e675-4a9b-9352-47c25f42e2d5","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"39937340-094b-486c-bf9d-bc07e6d521ee","answer_id":"30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"coringão: o plantão extra. Nossa margem nesse contrato é 30%","remainder":"coringão: o plantão extra. Nossa margem nesse contrato é 30%","facts":[],"learned":["coringão: o plantão extra. Nossa margem nesse contrato é 30%"],"review_ids":[],"reason":null}	2026-12-31 02:15:24.987379+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
51	eecd149f-47d0-43ed-b94e-53693f0eaa14	lastro.event.v1.concept.related	{"meta":{"id":"eecd149f-47d0-43ed-b94e-53693f0eaa14","at":"2026-12-31T02:15:25.107834Z","correlation_id":"9e5bb280-2e5c-488d-8519-30decbcc16e0","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"relation":{"id":"9c1816826d91dbb4","type":"kind_of","subject":"zabumbeiro","object":"músico","subject_sense_id":"3f4bc22ad73774e5","object_sense_id":null,"inferred":false,"origin":{"source":"team","tier":"team","title":"Glossário da equipe","credit":"Escrito pela equipe.","year":null,"author":null}}}	2026-12-31 02:15:25.090202+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
52	196dbd38-8962-4ea6-b196-466594867298	lastro.event.v1.fact.learned	{"meta":{"id":"196dbd38-8962-4ea6-b196-466594867298","at":"2026-12-31T02:15:31.768371Z","correlation_id":"bcc0f2b4-5c90-4f21-85e3-8ea27aea42f8","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"cafe","value":"Tem café na copa","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:30.689663Z","stale":false,"questions":["tem café?"],"answer_ids":["1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591"]},"help_request_id":"978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa"}	2026-12-31 02:15:31.753015+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
45	93521fa0-4c00-4304-85f1-eae1d007115f	lastro.event.v1.fact.learned	{"meta":{"id":"93521fa0-4c00-4304-85f1-eae1d007115f","at":"2026-12-31T02:15:24.324847Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"fact":{"hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","value":"Não tem estacionamento: lá é meio assim, rua mesmo","available":false,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:24.159840Z","stale":false,"questions":["tem estacionamento?"],"answer_ids":["f7f84c1c-726f-4a7d-88fa-91eabefc7310"]},"help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193"}	2026-12-31 02:15:24.290717+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
46	03f09811-41d5-469c-a826-6f040eac9b87	lastro.event.v1.answer.settled	{"meta":{"id":"03f09811-41d5-469c-a826-6f040eac9b87","at":"2026-12-31T02:15:24.332003Z","correlation_id":"87b09c10-3bd9-45df-80d0-1eccb41a6c2a","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"1b055488-0c1d-4624-a006-24bef7a09193","answer_id":"f7f84c1c-726f-4a7d-88fa-91eabefc7310","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Lá é meio assim, rua mesmo","remainder":"","facts":[{"hospital_id":"c349193e-5ebd-4973-bdf0-06987d189831","hospital_name":"Hospital Quaresmeira","attribute":"estacionamento","value":"Não tem estacionamento: lá é meio assim, rua mesmo","available":false,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:24.159840Z","stale":false,"questions":["tem estacionamento?"],"answer_ids":["f7f84c1c-726f-4a7d-88fa-91eabefc7310"]}],"learned":["Não tem estacionamento: lá é meio assim, rua mesmo"],"review_ids":[],"reason":null}	2026-12-31 02:15:24.290717+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
53	14cd3978-1d59-416b-8d88-ce6b9ba2dbc1	lastro.event.v1.answer.settled	{"meta":{"id":"14cd3978-1d59-416b-8d88-ce6b9ba2dbc1","at":"2026-12-31T02:15:31.772184Z","correlation_id":"bcc0f2b4-5c90-4f21-85e3-8ea27aea42f8","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa","answer_id":"1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"Tem café na copa","remainder":"","facts":[{"hospital_id":"cc2d9b03-56b4-470e-becf-d360ff88203e","hospital_name":"Hospital Manacá","attribute":"cafe","value":"Tem café na copa","available":true,"source":"gestor","author":"gestora","confidence":0.95,"version":1,"updated_at":"2026-12-31T02:15:30.689663Z","stale":false,"questions":["tem café?"],"answer_ids":["1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591"]}],"learned":["Tem café na copa"],"review_ids":[],"reason":null}	2026-12-31 02:15:31.753015+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
\.
COPY knowledge.reviews (id, reason, status, decided_by, "position", created_at) FROM stdin;
bd67f2bd-a9da-423d-85ae-481b256f1532	disputed	pending	\N	1	2026-12-31 02:15:23.229905+00
518acadd-7b91-4da4-8296-5c8d58591420	disputed	pending	\N	2	2026-12-31 02:15:23.358453+00
a8f07400-81fe-4690-8e0a-7cc1d6775faf	disputed	pending	\N	3	2026-12-31 02:15:23.476094+00
6f46b61a-0f6d-461e-8e90-94078f9451cd	conflict	pending	\N	4	2026-12-31 02:15:23.534016+00
989cc8c7-be37-4196-8b1d-27966999872a	stale	pending	\N	5	2026-12-31 02:15:23.87197+00
6439a67c-c583-40c5-a976-cffa58e42e20	low_confidence	pending	\N	6	2026-12-31 02:15:24.049105+00
\.
COPY query.asked_terms (key, table_name) FROM stdin;
vipao	card_account_authorization.card_main
\.
COPY query.dead_letters ("position", subject, payload, error, attempts, failed_at) FROM stdin;
\.
COPY query.definitions (id, "position", revision, help_request_id, key, text, learned, author, said_at, undone_by) FROM stdin;
5573762a-6dc0-4046-a3a1-1b1c858d3af3	1	1	7d6925fc-327d-4192-b997-0ca51b1cb5ca	vipao	vipões são os cartões black	{"term": "vipões", "table": "card_account_authorization.card_main", "where": {"field": "variant", "value": "BLACK", "operator": "="}, "summary": "\\"vipões\\" são cartões com variante igual a black.", "relative": false, "definition": "vipões são os cartões black"}	gestora	2026-12-31 02:15:25.224466+00	\N
\.
COPY query.executions ("position", query_id, client, sql, row_count, failure, milliseconds, executed_at) FROM stdin;
\.
COPY query.idempotency (client, key, fingerprint, reply, created_at) FROM stdin;
\.
COPY query.inbox (event_id, handled_at) FROM stdin;
2e345b91-9d06-4d37-8f11-9da8ad8fc9ee	2026-12-31 02:15:15.070706+00
133b752d-97f0-4a85-9e0c-b0c96927da8d	2026-12-31 02:15:16.448041+00
2bf0791d-1044-429d-b1b3-48dba0235e4f	2026-12-31 02:15:16.713746+00
0c903acb-a1a3-459d-96a8-d2e368258a43	2026-12-31 02:15:16.985248+00
3c48171e-5825-400c-aebb-0000e1156b00	2026-12-31 02:15:17.166228+00
099a8d4b-6b22-4f55-8c1c-5b659d1507d5	2026-12-31 02:15:17.417355+00
ea998cdf-fd21-4995-827a-86c4dd4ad69d	2026-12-31 02:15:17.593246+00
d35b43b2-34cf-4151-b6f1-5000ca116abb	2026-12-31 02:15:17.846625+00
29d59347-23e4-4c8d-bb86-532574023c89	2026-12-31 02:15:18.393122+00
691eea50-8ff5-448a-a2b0-55235eefba67	2026-12-31 02:15:18.859928+00
d7f7f0ea-5cdf-40ee-ad0d-3ce90615dad4	2026-12-31 02:15:19.219289+00
571af445-86a4-4c4c-9806-07c3070653db	2026-12-31 02:15:19.702448+00
f2a3b8a7-6eb5-44f4-9c40-b370a19a1f8d	2026-12-31 02:15:20.28399+00
5960d159-cadf-4523-b607-897004029ca2	2026-12-31 02:15:20.724217+00
0c5ea373-4615-4904-ab43-b48d94342cff	2026-12-31 02:15:21.159983+00
ceacc201-fdf2-423f-aa3b-1ce164a1c1eb	2026-12-31 02:15:21.77695+00
acd1212f-7aec-4fd5-af3e-1ca020b88961	2026-12-31 02:15:23.975053+00
89a3d33e-848f-4c0f-a086-0f2d6b45ace5	2026-12-31 02:15:24.184336+00
1e6a0936-c1b8-41e9-b341-54e6f08f6602	2026-12-31 02:15:24.810817+00
8a5a5f52-62a3-44e4-8c69-8ce416ba889e	2026-12-31 02:15:24.982385+00
dca80012-2667-49bd-99d2-7f1a233baa5a	2026-12-31 02:15:25.252786+00
074e6edb-2fb8-4e61-a2ea-8eb9727a7744	2026-12-31 02:15:30.706782+00
5cd7161d-c2de-48a2-b2a3-435cdc9f9a9c	2026-12-31 02:15:32.845559+00
ab455ba5-12dc-4c8a-a462-01d3d93d7bd5	2026-12-31 02:15:32.927694+00
0cc3ce82-85b5-4c5f-ab21-4aa2de30df9e	2026-12-31 02:15:33.93867+00
\.
COPY query.migrations (package, name, checksum, applied_at) FROM stdin;
lastro_bus	0001_delivery.sql	b24a0e040617829c2b91d59350a2d014132d4388f87da676f8cbdefc55060549	2026-12-31 02:15:11.563942+00
lastro_query_interpreter	0001_queries_and_terms.sql	c4159b35b82c767b4743e5a23d03b43e2ca232bc778b2e81d206dcb0e4bab707	2026-12-31 02:15:11.563942+00
\.
COPY query.outbox ("position", event_id, subject, payload, created_at, published_to, lost) FROM stdin;
1	72996746-cfa4-44d9-be22-e3e920ecebee	lastro.event.v1.answer.settled	{"meta":{"id":"72996746-cfa4-44d9-be22-e3e920ecebee","at":"2026-12-31T02:15:25.332243Z","correlation_id":"1799cd38-85b5-47c9-b995-80e90280b2f9","caller":{"client":"agencia","scopes":["admin"]},"traceparent":null},"help_request_id":"7d6925fc-327d-4192-b997-0ca51b1cb5ca","answer_id":"5573762a-6dc0-4046-a3a1-1b1c858d3af3","revision":1,"settlement":1,"result":"learned","kind":"factual","relay":"vipões são os cartões black","remainder":"","facts":[],"learned":["\\"vipões\\" são cartões com variante igual a black."],"review_ids":[],"reason":null}	2026-12-31 02:15:25.252786+00	3f9cc9f3385b4e54bea680f93d00fd3b	f
\.
COPY query.queries (id, client, conversation_id, plan, interpretation, created_at) FROM stdin;
6b10c968-a614-424c-8970-8bbf72a868d5	agencia	\N	{"limit": null, "order": [], "table": "card_account_authorization.card_main", "where": {"field": "variant", "value": "BLACK", "operator": "="}, "columns": [], "distinct": false, "group_by": [], "aggregates": []}	{"id": "6b10c968-a614-424c-8970-8bbf72a868d5", "query": {"id": "6b10c968-a614-424c-8970-8bbf72a868d5", "sql": "SELECT \\"id\\", \\"consumer_id\\", \\"type\\", \\"origin_type\\", \\"variant\\", \\"block_code\\", \\"issuer\\", \\"nfc\\", \\"bin\\", \\"expiry_date\\", \\"blocked_at\\" FROM \\"card_account_authorization\\".\\"card_main\\" WHERE CAST(\\"variant\\" AS TEXT) = $1 LIMIT 100", "is_valid": true, "parameters": ["BLACK"]}, "where": {"all": [{"field": "variant", "value": "BLACK", "operator": "="}]}, "prompt": "cartões vipões", "reader": "local", "status": "ready", "filters": [{"field": "variant", "value": "BLACK", "operator": "="}], "summary": "Cartões com variante igual a black.", "entities": [{"name": "cartão", "table_name": "card_account_authorization.card_main"}], "confidence": 0.98, "created_at": "2026-12-31T02:15:25.453546Z", "filters_complete": true}	2026-12-31 02:15:25.453764+00
\.
COPY query.vocabulary (version, is_only_row) FROM stdin;
1	t
\.
COPY slack.answers (id, help_request_id, channel, thread_ts, revision, settlement, created_at) FROM stdin;
064bb541-ea76-4b84-b5c6-ea965f1b075a	be52d5bd-e614-4fe6-b2db-4d95a96c197f	\N	\N	1	1	2026-12-31 02:15:16.368781+00
dea8b009-da9f-4cf7-8fde-8ef67616024f	be52d5bd-e614-4fe6-b2db-4d95a96c197f	\N	\N	1	1	2026-12-31 02:15:16.56988+00
33be216a-d0d4-4f97-81e7-d7b9705f2447	f737e3ba-9342-4eb2-bc86-9aa7610b6f71	\N	\N	1	1	2026-12-31 02:15:16.851089+00
ee94e2ca-e197-479b-b194-27cc1d5a6607	72d5fe79-c03d-4cfb-8861-8daf775fad9a	\N	\N	1	1	2026-12-31 02:15:17.05141+00
fd1cc8d9-e301-4738-81ba-c0b8a22173b7	cd8de072-715c-44e6-9e44-31d1a56194b5	\N	\N	1	1	2026-12-31 02:15:17.281538+00
46a05be5-c351-43b1-a53b-a4985c803b4f	068f2be9-838c-48a0-8b16-6c86bd5d4bd8	\N	\N	1	1	2026-12-31 02:15:17.495641+00
113b7e09-57d3-4f6d-a629-1b2b8008bb05	0523dc1e-9f6c-4922-a7f5-225d1f12aa61	\N	\N	1	1	2026-12-31 02:15:17.724465+00
c212b276-a9e8-41bf-81bd-23fdf6e75654	95c62a7a-a04c-4bf2-ba5a-7b1783cdb951	\N	\N	1	1	2026-12-31 02:15:17.971077+00
22b6f567-82b8-40b8-a7da-22431c657f82	5743b3bd-ce04-4b92-9f35-9f28ee314cab	\N	\N	1	1	2026-12-31 02:15:18.574737+00
2563edc2-e608-4cbe-b87d-489a522a5878	8438344e-2e5d-488f-ac6a-4920d38cc934	\N	\N	1	1	2026-12-31 02:15:19.045547+00
9bd6b2f7-4f6d-4374-b090-7d9f7d1ba284	8438344e-2e5d-488f-ac6a-4920d38cc934	\N	\N	1	1	2026-12-31 02:15:19.456085+00
89fe5b67-d370-413e-8d9f-952181a13a99	3393217f-a278-482f-9783-5778b719650a	\N	\N	2	1	2026-12-31 02:15:19.866139+00
7139895f-7d33-4e1c-9c17-5724a8dbba9d	ba89a23f-0699-4706-aff5-8ad3380aab2e	\N	\N	2	1	2026-12-31 02:15:21.006002+00
ffeaa13d-f0fc-479f-a5d7-8b271da7c216	5cb592f7-960a-405d-b9fb-f02cbc8414d4	\N	\N	1	1	2026-12-31 02:15:22.021541+00
b15ed412-bb32-4923-b96d-37cac07df462	1b055488-0c1d-4624-a006-24bef7a09193	\N	\N	1	1	2026-12-31 02:15:24.101069+00
f7f84c1c-726f-4a7d-88fa-91eabefc7310	1b055488-0c1d-4624-a006-24bef7a09193	\N	\N	1	1	2026-12-31 02:15:24.358378+00
ceae4a9f-00e5-44bf-8963-476528b061e2	1edb7cd1-431b-4d86-9b8a-ad1c4fedcf86	\N	\N	1	1	2026-12-31 02:15:24.860063+00
30a8db73-f37b-4ec9-a4cc-e1b2421a6cc3	39937340-094b-486c-bf9d-bc07e6d521ee	\N	\N	1	1	2026-12-31 02:15:25.020116+00
5573762a-6dc0-4046-a3a1-1b1c858d3af3	7d6925fc-327d-4192-b997-0ca51b1cb5ca	\N	\N	1	1	2026-12-31 02:15:25.349755+00
1ec72ebb-ff26-4b7c-92b1-3abd5c8f5591	978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa	\N	\N	1	1	2026-12-31 02:15:31.779311+00
6b6d5c41-7f4d-553c-9c70-e6aeaee454ab	42755ac1-aaca-4224-9799-385e5e2153bc	C0GESTORES	1798683325.899181	0	0	2026-12-31 02:15:36.157866+00
\.
COPY slack.chores (name, due_at, holder, failures, fault) FROM stdin;
socket	2026-12-31 02:15:10.988222+00	\N	0	\N
clicks	2026-12-31 02:15:10.988222+00	\N	0	\N
catch-up	2026-12-31 02:15:10.988222+00	\N	0	\N
backlog	2026-12-31 02:20:14.32459+00	\N	0	\N
posts	2026-12-31 02:15:26.396836+00	\N	0	\N
replies	2026-12-31 02:15:38.983692+00	\N	0	\N
digest	2026-12-31 02:16:14.350048+00	6b1ad11f-18c8-4774-9644-67ec1b134480	0	\N
\.
COPY slack.clicks (author, action, value, action_ts, message_ts, heard_at, done) FROM stdin;
\.
COPY slack.dead_letters ("position", subject, payload, error, attempts, failed_at) FROM stdin;
\.
COPY slack.digest_terms (help_request_id, digest_id, number, term) FROM stdin;
84b0bac1-a444-40c4-be76-39009acd8a4b	dda786c6-a58e-44ba-ad46-262d60be50cb	1	triangueiro
\.
COPY slack.erasures (help_request_id, question, erased_at) FROM stdin;
5cb592f7-960a-405d-b9fb-f02cbc8414d4	\N	2026-12-31 02:15:22.477029+00
\.
COPY slack.idempotency (client, key, fingerprint, reply, created_at) FROM stdin;
\.
COPY slack.inbox (event_id, handled_at) FROM stdin;
c4f3c83f-3029-4c13-8591-a340792605fc	2026-12-31 02:15:15.035565+00
c4f1106d-9a04-4f24-a92c-24fa86651005	2026-12-31 02:15:16.368781+00
ead73c12-274a-4784-88f5-0804fc44ec90	2026-12-31 02:15:16.409096+00
7a183291-3c53-46ba-b187-25faac732700	2026-12-31 02:15:16.56988+00
49018293-038a-45df-a125-7ddf79f600ce	2026-12-31 02:15:16.645181+00
111d46b3-a363-4c5a-8c13-a922ab3a7642	2026-12-31 02:15:16.684745+00
7b85cc63-fd83-4b40-a355-2bd4c4a0dc87	2026-12-31 02:15:16.851089+00
7ae67f60-97f9-41f2-98ea-fecf2765e6c2	2026-12-31 02:15:16.916822+00
47992707-5069-493e-bab2-dff786bacd40	2026-12-31 02:15:16.961661+00
ee571537-9298-4bd3-afb4-45e112a0481f	2026-12-31 02:15:17.05141+00
936abcbd-f53e-4203-a7e9-7b9c26879d3b	2026-12-31 02:15:17.085722+00
cbce54d1-0e2c-45b9-bc15-eafbe3c3c5f0	2026-12-31 02:15:17.139856+00
b07820c1-1e99-490a-8f73-b209284b59b2	2026-12-31 02:15:17.281538+00
b895b78a-4022-42b8-a08c-21e915a57c79	2026-12-31 02:15:17.321539+00
cbeb0c71-cd80-4960-8545-c28930d31206	2026-12-31 02:15:17.40294+00
06394f47-e440-47fe-bba5-2d96f1d70313	2026-12-31 02:15:17.495641+00
dd929442-dbdf-4a56-b83a-95374bb06d46	2026-12-31 02:15:17.525217+00
f19d70b5-8e26-4df3-a9c0-addedcaceebe	2026-12-31 02:15:17.577967+00
4ed39a05-16f0-44c3-bf98-54bd91d7590c	2026-12-31 02:15:17.724465+00
af19d3ed-8095-4722-9792-a073f29ba81f	2026-12-31 02:15:17.766388+00
e2e459c4-353e-42bb-8d16-939d50d1c862	2026-12-31 02:15:17.836349+00
821bebd8-0d19-4673-8c13-1681ce50e81b	2026-12-31 02:15:17.971077+00
7754a2f8-7b1b-4af1-aeeb-0aa6a6be875f	2026-12-31 02:15:18.18673+00
b62d8449-dc3f-4929-98b5-86cee9599da3	2026-12-31 02:15:18.345439+00
eaad85f5-f245-40d7-8f54-18759b7e1cac	2026-12-31 02:15:18.574737+00
437726c6-af26-452b-999c-c85dfdcc081b	2026-12-31 02:15:18.679506+00
9f16c701-8df0-4fdc-8caf-ff70cc1ef670	2026-12-31 02:15:18.820548+00
56036147-6fc3-416d-9eb3-8c80ea3d3ab0	2026-12-31 02:15:19.045547+00
3604cb33-7639-47d8-998a-1f055ed45c2a	2026-12-31 02:15:19.157512+00
7e2eef34-8b8d-49dd-a2a2-6153eaafa288	2026-12-31 02:15:19.456085+00
d001931b-923b-4bf8-a883-f0ea6e1c476f	2026-12-31 02:15:19.517637+00
1764b39a-d7ea-4b3c-8393-46dd2467a64e	2026-12-31 02:15:19.652637+00
795cca56-f66e-4f22-8f0a-e7b3f9d7002d	2026-12-31 02:15:19.866139+00
c1b03e8c-662c-4e0e-ae1d-ac2999302d6e	2026-12-31 02:15:20.157134+00
a62279e5-e3f5-4055-9ae5-23f7bc126d1c	2026-12-31 02:15:20.428384+00
0e1c7727-36fe-4e4f-b13c-d2d3168295c6	2026-12-31 02:15:20.566178+00
9bd675ce-1650-45d1-b743-e03cf9d4d268	2026-12-31 02:15:20.703934+00
245af6b5-dbab-4230-8375-3e6f1ecdca58	2026-12-31 02:15:21.006002+00
cc63f4e4-8b7c-4b76-af0f-715ec51fc690	2026-12-31 02:15:21.069261+00
26d0c8f1-a153-4086-85eb-014f321b2922	2026-12-31 02:15:21.478289+00
4198e292-cbb4-4d70-a203-657b735fd338	2026-12-31 02:15:21.578689+00
e1b8e9c6-fc0d-448f-9e71-5e4ea14b015f	2026-12-31 02:15:21.713363+00
c606ab46-32b3-4102-b9ef-36745b9ff4b4	2026-12-31 02:15:22.021541+00
75b2b5bd-64a6-4510-be39-742e9d3e2735	2026-12-31 02:15:22.105748+00
6601962e-c0ac-4664-9724-3f6832485977	2026-12-31 02:15:23.317173+00
52afdd2b-456a-4806-ad6d-e2a538236b7c	2026-12-31 02:15:23.415969+00
eed9593a-3e98-4d08-a445-2fabebd6c270	2026-12-31 02:15:23.542577+00
d711200b-a775-436e-8b28-63e784345539	2026-12-31 02:15:23.578677+00
000f2124-60e8-4cce-b138-8791c06de1db	2026-12-31 02:15:23.913936+00
4b411386-ab16-420a-bbca-a61e42c76bd4	2026-12-31 02:15:23.920458+00
5505f8f5-836a-403b-9f68-9a7a1ef2ac5e	2026-12-31 02:15:24.101069+00
98019c25-7cf4-4b81-a833-ea76520ffc5f	2026-12-31 02:15:24.101234+00
6272e88d-2ee8-43e7-964a-f399e362db72	2026-12-31 02:15:24.136216+00
03f09811-41d5-469c-a826-6f040eac9b87	2026-12-31 02:15:24.358378+00
3512d1b0-7ea9-451e-ab34-db713e36f5d8	2026-12-31 02:15:24.437585+00
028399bb-5ccb-4fc2-b1d4-70d026b8d968	2026-12-31 02:15:24.469901+00
cad98756-d2aa-4682-9206-88f24f4c72c4	2026-12-31 02:15:24.550527+00
46a272be-bf4e-404e-936a-468da31aaa88	2026-12-31 02:15:24.619794+00
3f15cfe2-9bdf-468d-9877-0e47c732bfce	2026-12-31 02:15:24.679816+00
f27a35ee-6b3e-4589-9aad-06cc9fc38a49	2026-12-31 02:15:24.783173+00
fb91a154-fd61-450d-ad4f-30f38df9739e	2026-12-31 02:15:24.860063+00
6e464e1c-1740-4843-881a-879e0fa9f10c	2026-12-31 02:15:24.886315+00
8f02321b-9d33-4617-8f28-a9a43a67ed85	2026-12-31 02:15:24.966353+00
edf4ed74-9349-4416-923b-23b57d3e0309	2026-12-31 02:15:25.020116+00
93094a96-c48c-480c-b208-b23b9948c287	2026-12-31 02:15:25.049568+00
fac0fcc5-1746-4c4f-b162-4f7f17e98a8d	2026-12-31 02:15:25.227046+00
72996746-cfa4-44d9-be22-e3e920ecebee	2026-12-31 02:15:25.349755+00
d6685267-05a0-44ec-9847-efc63e368fb4	2026-12-31 02:15:25.390496+00
126eb076-40d5-40c7-bfc7-79eeeb0919b7	2026-12-31 02:15:25.483929+00
ada39af9-c295-4180-a382-18a5894bb921	2026-12-31 02:15:25.52243+00
3cc3c848-b160-491b-a8b2-ddefd247b31f	2026-12-31 02:15:25.540827+00
d175a7a2-4430-497d-9fcd-4dc9c851e65c	2026-12-31 02:15:25.57864+00
43dcb3ee-132c-473f-96dd-dd0a9ce3a8bd	2026-12-31 02:15:25.611776+00
14cd3978-1d59-416b-8d88-ce6b9ba2dbc1	2026-12-31 02:15:31.779311+00
\.
COPY slack.migrations (package, name, checksum, applied_at) FROM stdin;
lastro_bus	0001_delivery.sql	b24a0e040617829c2b91d59350a2d014132d4388f87da676f8cbdefc55060549	2026-12-31 02:15:10.867946+00
lastro_slack_bridge	0001_slack.sql	eab8232fe6d345f9eb9c9de52a01a47120a946afcb7e460e896d09fc964e7d9b	2026-12-31 02:15:10.867946+00
\.
COPY slack.outbox ("position", event_id, subject, payload, created_at, published_to, lost) FROM stdin;
1	250ca49e-e289-473d-92a5-84f066fd3505	lastro.event.v1.gestor.answered	{"meta":{"id":"250ca49e-e289-473d-92a5-84f066fd3505","at":"2026-12-31T02:15:36.159831Z","correlation_id":"e07609d9-18e7-4a58-a75d-852e98beccf6","caller":{"client":"slack","scopes":["gestor"]},"traceparent":null},"help_request_id":"42755ac1-aaca-4224-9799-385e5e2153bc","answer_id":"6b6d5c41-7f4d-553c-9c70-e6aeaee454ab","revision":1,"text":"Tem almoço no refeitório","author":"slack:U0GESTOR","said_at":"2026-12-31T02:15:35.957102Z"}	2026-12-31 02:15:36.157866+00	\N	f
\.
COPY slack.posts (id, kind, subject, variant, data, channel, thread_ts, ts, "position", touches, in_doubt, refusal, refusals, retry_at, shown, is_open, sent_at, check_at) FROM stdin;
81c0f353-cfb7-4f21-b217-a7a61bd61a0e	request	be52d5bd-e614-4fe6-b2db-4d95a96c197f		{"after": null}	C0GESTORES	\N	1798683315.100012	\N	2	f	\N	0	2026-12-31 02:15:15.035565+00	de0c01888c45b9b5e682085523efd07d6eb6d8e30d9f0ac840f860cc9ff76787	f	2026-12-31 02:15:16.821816+00	2026-12-31 02:20:15.103702+00
78ef216c-1c50-481a-a6d9-4a82b7e9963c	request	f737e3ba-9342-4eb2-bc86-9aa7610b6f71		{"after": "1798683315.100012"}	C0GESTORES	\N	1798683316.876838	\N	1	f	\N	0	2026-12-31 02:15:16.684745+00	28e18c8c2650f6b9d1bbd38fcbc6c93851840223b5490dd12072acac1bb67c4b	f	2026-12-31 02:15:17.127332+00	2026-12-31 02:20:16.881239+00
decfab38-e599-40aa-8bf9-7b4bef497305	request	cd8de072-715c-44e6-9e44-31d1a56194b5		{"after": "1798683316.876838"}	C0GESTORES	\N	1798683317.214399	\N	1	f	\N	0	2026-12-31 02:15:17.139856+00	d541b060168847065f62dcd3f2d28017fccc3c96c8b18dc8df56b78e28c058b2	f	2026-12-31 02:15:17.476155+00	2026-12-31 02:20:17.216711+00
22f64abc-c094-4f8d-9f30-7118dbe8103b	request	5743b3bd-ce04-4b92-9f35-9f28ee314cab		{"after": "1798683318.175174"}	C0GESTORES	\N	1798683318.643190	\N	1	f	\N	0	2026-12-31 02:15:18.345439+00	bc199640dd6fd6532d17ca7cb814d1e8b79ae8842f05a331a7374d04565e054d	f	2026-12-31 02:15:18.92508+00	2026-12-31 02:20:18.645309+00
9da6cd99-e654-4435-98d4-cdac10240dde	request	95c62a7a-a04c-4bf2-ba5a-7b1783cdb951		{"after": "1798683317.214399"}	C0GESTORES	\N	1798683318.175174	\N	1	f	\N	0	2026-12-31 02:15:17.836349+00	d66f440f2f0b77d7ae825e2a0485893caa2313785e48aeffff6629313d47bd75	f	2026-12-31 02:15:18.335161+00	2026-12-31 02:20:18.185759+00
bd848392-3e12-47ad-baab-908fd4a7a0c5	request	8438344e-2e5d-488f-ac6a-4920d38cc934		{"after": "1798683318.643190"}	C0GESTORES	\N	1798683319.025212	\N	2	f	\N	0	2026-12-31 02:15:18.820548+00	bb2d7b34793881214b65650783bfd53de175cef6f9b397e73bf1d3d5f2e5f17a	f	2026-12-31 02:15:19.656785+00	2026-12-31 02:20:19.032442+00
18bffa24-e119-4af4-b6fc-177f29f37794	request	3393217f-a278-482f-9783-5778b719650a		{"after": "1798683319.025212"}	C0GESTORES	\N	1798683319.761614	\N	2	f	\N	0	2026-12-31 02:15:19.652637+00	f7fa8b5716734ef70832da585728befd47f804cca88115e908de724b2b23346c	t	2026-12-31 02:15:20.843866+00	2026-12-31 02:20:19.764082+00
f5e9495e-0458-4cbf-8061-68eb13b97af8	request	ba89a23f-0699-4706-aff5-8ad3380aab2e		{"after": "1798683319.761614"}	C0GESTORES	\N	1798683320.942646	\N	2	f	\N	0	2026-12-31 02:15:20.703934+00	22a9a0233a96560b03fbde35dd41b80e76981488ca6dc4712f6310a809c06f59	f	2026-12-31 02:15:21.81212+00	2026-12-31 02:20:20.951149+00
a8962b22-d008-46a7-ba86-032d5af1d4a0	review	518acadd-7b91-4da4-8296-5c8d58591420		{"after": "1798683323.502569"}	C0GESTORES	\N	1798683323.596695	\N	0	f	\N	0	2026-12-31 02:15:23.415969+00	bd996b575fefaa82dfbc374477839ccb71fd4d1e0412f07e4b2fce99f94886ad	t	2026-12-31 02:15:23.60168+00	\N
46b84624-e28b-4aab-94de-151d6eebca64	request	5cb592f7-960a-405d-b9fb-f02cbc8414d4		{"after": "1798683320.942646"}	C0GESTORES	\N	1798683321.973549	\N	2	f	\N	0	2026-12-31 02:15:21.713363+00	b79abee8eca36c769418024ee7471f077294b1ce7a779d7c454ee933904c8b44	f	2026-12-31 02:15:22.592152+00	\N
30e6b83d-0ab0-4499-b2e7-24ca13d83122	review	bd67f2bd-a9da-423d-85ae-481b256f1532		{"after": "1798683321.973549"}	C0GESTORES	\N	1798683323.502569	\N	0	f	\N	0	2026-12-31 02:15:23.317173+00	6cc60b6de87094b1940b0f54fb19c913c92af6ece226c2971d851c7da04206ff	t	2026-12-31 02:15:23.509811+00	\N
f098fe68-6269-4ca4-bf31-82917bba086e	review	a8f07400-81fe-4690-8e0a-7cc1d6775faf		{"after": "1798683323.596695"}	C0GESTORES	\N	1798683323.757380	\N	0	f	\N	0	2026-12-31 02:15:23.542577+00	388888f01448fc6d995848b9c0074e90cd89a1ac005a1e990e31038b3cd45aba	t	2026-12-31 02:15:23.769093+00	\N
206b252a-481d-46b3-b527-955ca46caa3b	review	6f46b61a-0f6d-461e-8e90-94078f9451cd		{"after": "1798683323.757380"}	C0GESTORES	\N	1798683323.850179	\N	0	f	\N	0	2026-12-31 02:15:23.578677+00	6b8e22b4e9ab28bd63643a1607f6db3581733b499714ef7b5d84ddb6f5b8e0bd	t	2026-12-31 02:15:23.853624+00	\N
7280cbac-4d9e-4da6-87d4-cfe7487c496b	request	91c21764-ef8f-4e56-8c7a-19135eeacadd		{"after": "1798683324.313468"}	C0GESTORES	\N	1798683324.641613	\N	0	f	\N	0	2026-12-31 02:15:24.469901+00	cfb7ef4def98b8244da4b5900ec7b328795a78f8a9e477a7ce7590b273481f96	t	2026-12-31 02:15:24.647077+00	2026-12-31 02:20:24.647077+00
4932745c-c34a-4fe9-b3e6-70795c06baea	review	989cc8c7-be37-4196-8b1d-27966999872a		{"after": "1798683323.850179"}	C0GESTORES	\N	1798683324.153363	\N	0	f	\N	0	2026-12-31 02:15:23.913936+00	508934a312badde012f433f6ba63fcb07e93dc47a675d65f47137587c220d58e	t	2026-12-31 02:15:24.158887+00	\N
0665c159-836d-4764-a1b3-63491c5f753b	review	6439a67c-c583-40c5-a976-cffa58e42e20		{"after": "1798683324.153363"}	C0GESTORES	\N	1798683324.313468	\N	1	f	\N	0	2026-12-31 02:15:24.101234+00	e30a11ade214195ff39ed60b88fe754ba2e53c0c70f804b97dc45e2670988e9f	t	2026-12-31 02:15:24.314221+00	\N
48edc5c5-5cd4-47b9-95ee-fefa93e34d0d	request	4a37c103-e4a1-4013-b8e7-5f3483ffa3ab		{"after": "1798683324.641613"}	C0GESTORES	\N	1798683324.720183	\N	0	f	\N	0	2026-12-31 02:15:24.550527+00	8ca5f3d315cff2f6ff8bf20c55d1230bd27a08f4b99707024a81658f0a3a8e44	t	2026-12-31 02:15:24.722854+00	2026-12-31 02:20:24.722854+00
d3a723fa-e153-4a7f-b61f-2ec8eacb4b24	request	db5901a3-0155-4ab2-99f0-6677e02ec4a8		{"after": "1798683324.720183"}	C0GESTORES	\N	1798683324.768394	\N	0	f	\N	0	2026-12-31 02:15:24.619794+00	ffb458909e475f02d9cbde143cff19cea340825a0bbdff6e438104738971c316	t	2026-12-31 02:15:24.776389+00	2026-12-31 02:20:24.776389+00
0bfc3701-6f16-4862-8eea-a18514670e3c	request	46ed9d23-b07b-48bb-bbae-8fd4f72fd0cd		{"after": "1798683324.768394"}	C0GESTORES	\N	1798683324.835561	\N	0	f	\N	0	2026-12-31 02:15:24.679816+00	a3e15378933867d9229d63791d8d37f4f23bb892e40346875c62905e88cce8c0	t	2026-12-31 02:15:24.83715+00	2026-12-31 02:20:24.83715+00
6d79822b-7060-4cef-b0c6-f910e8fb44b1	request	978b3c8e-c9ce-455c-aeb7-fc6a619a6cfa		{"after": "1798683324.835561"}	C0GESTORES	\N	1798683325.746357	\N	0	f	\N	0	2026-12-31 02:15:25.483929+00	2e1499c59f257bd11d7c01fad46f5b32a2790690b76d28cc1c03a4592af2099f	t	2026-12-31 02:15:25.751043+00	2026-12-31 02:20:25.751043+00
35456999-928d-4021-9bca-7fcf45ed5375	request	cb5114eb-10d3-43a5-9aad-95a583bf123c		{"after": "1798683325.746357"}	C0GESTORES	\N	1798683325.808454	\N	0	f	\N	0	2026-12-31 02:15:25.52243+00	0047f884a3649f1ecab6da0892eeb708f0cb1b2775c902dfbece2f24a8ac712c	t	2026-12-31 02:15:25.810183+00	2026-12-31 02:20:25.810183+00
a738aa96-f7de-434e-9963-a8c304264dce	request	a125a08d-1ed0-44bc-84f4-0b55e0c51c12		{"after": "1798683325.808454"}	C0GESTORES	\N	1798683325.856448	\N	0	f	\N	0	2026-12-31 02:15:25.540827+00	723a1258ef68de0fbe837d8488a942402fcfda508339f38b38ec9c9bd67ad1f7	t	2026-12-31 02:15:25.85996+00	2026-12-31 02:20:25.85996+00
4743ecec-ec79-4ace-b947-64572b8c4964	request	42755ac1-aaca-4224-9799-385e5e2153bc		{"after": "1798683325.856448"}	C0GESTORES	\N	1798683325.899181	\N	0	f	\N	0	2026-12-31 02:15:25.57864+00	a9c1eface259951b4bc3c26029b3b1c689be3141f326771052049b925981eb02	t	2026-12-31 02:15:25.901249+00	2026-12-31 02:20:25.901249+00
b5c1248c-a058-4388-903d-75ddc9a103da	digest	dda786c6-a58e-44ba-ad46-262d60be50cb		{"after": "1798683325.899181"}	C0GESTORES	\N	1798683326.361107	\N	0	f	\N	0	2026-12-31 02:15:26.128488+00	d3ad7095a859d03400c5f5f60e7aa3844d39c75fb4ccb1d71ce568a78d703839	t	2026-12-31 02:15:26.362198+00	2026-12-31 02:20:26.362198+00
\.
COPY slack.replies (channel, ts, thread_ts, author, text, changed_ts, heard_at, revision, relayed_revision, relayed) FROM stdin;
C0GESTORES	1798683335.957102	1798683325.899181	U0GESTOR	Tem almoço no refeitório	1798683335.957102	2026-12-31 02:15:35.960895+00	1	1	{"42755ac1-aaca-4224-9799-385e5e2153bc": "Tem almoço no refeitório"}
\.
COPY slack.reviews (id, review) FROM stdin;
bd67f2bd-a9da-423d-85ae-481b256f1532	{"id": "bd67f2bd-a9da-423d-85ae-481b256f1532", "value": "Entrada às 20h", "author": null, "reason": "disputed", "source": "medico", "status": "pending", "question": "está errado, a entrada à noite é às 20h", "answer_id": null, "attribute": "horario_entrada", "available": null, "confidence": 1.0, "created_at": "2026-12-31T02:15:23.229905Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "current_value": "Horário de entrada: 7h, à noite às 19h", "hospital_name": "Hospital Jacarandá"}
518acadd-7b91-4da4-8296-5c8d58591420	{"id": "518acadd-7b91-4da4-8296-5c8d58591420", "value": "está errado, não é 25, é 30", "author": null, "reason": "disputed", "source": "medico", "status": "pending", "question": "está errado, não é 25, é 30", "answer_id": null, "attribute": "estacionamento", "available": null, "confidence": 1.0, "created_at": "2026-12-31T02:15:23.358453Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "current_value": "Tem estacionamento, custa R$ 25, fica no subsolo", "hospital_name": "Hospital Jacarandá"}
a8f07400-81fe-4690-8e0a-7cc1d6775faf	{"id": "a8f07400-81fe-4690-8e0a-7cc1d6775faf", "value": "está errado", "author": null, "reason": "disputed", "source": "medico", "status": "pending", "question": "está errado", "answer_id": null, "attribute": "cafe", "available": null, "confidence": 1.0, "created_at": "2026-12-31T02:15:23.476094Z", "hospital_id": "4109f757-26d4-493e-b2f6-b47f95a503af", "current_value": "Tem café na copa", "hospital_name": "Hospital Jacarandá"}
6f46b61a-0f6d-461e-8e90-94078f9451cd	{"id": "6f46b61a-0f6d-461e-8e90-94078f9451cd", "value": "Não tem wifi", "author": null, "reason": "conflict", "source": "medico", "status": "pending", "question": null, "answer_id": null, "attribute": "wifi", "available": false, "confidence": 1.0, "created_at": "2026-12-31T02:15:23.534016Z", "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "current_value": "Rede Plantão", "hospital_name": "Hospital Quaresmeira"}
989cc8c7-be37-4196-8b1d-27966999872a	{"id": "989cc8c7-be37-4196-8b1d-27966999872a", "value": "Quarto no 3º andar", "author": null, "reason": "stale", "source": "gestor", "status": "pending", "question": null, "answer_id": null, "attribute": "descanso", "available": true, "confidence": 1.0, "created_at": "2026-12-31T02:15:23.871970Z", "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "current_value": "Quarto no 3º andar", "hospital_name": "Hospital Quaresmeira"}
6439a67c-c583-40c5-a976-cffa58e42e20	{"id": "6439a67c-c583-40c5-a976-cffa58e42e20", "value": "Estacionamento: tem um convênio com o shopping", "author": "gestora", "reason": "low_confidence", "source": "gestor", "status": "pending", "question": null, "answer_id": "b15ed412-bb32-4923-b96d-37cac07df462", "attribute": "estacionamento", "available": true, "confidence": 0.55, "created_at": "2026-12-31T02:15:24.049105Z", "hospital_id": "c349193e-5ebd-4973-bdf0-06987d189831", "current_value": null, "hospital_name": "Hospital Quaresmeira"}
\.
SELECT pg_catalog.setval('dialogue.dead_letters_position_seq', 1, false);
SELECT pg_catalog.setval('dialogue.help_requests_position_seq', 25, true);
SELECT pg_catalog.setval('dialogue.outbox_position_seq', 96, true);
SELECT pg_catalog.setval('dialogue.waiters_position_seq', 25, true);
SELECT pg_catalog.setval('extractor.dead_letters_position_seq', 1, false);
SELECT pg_catalog.setval('extractor.outbox_position_seq', 20, true);
SELECT pg_catalog.setval('knowledge.attributes_position_seq', 1, true);
SELECT pg_catalog.setval('knowledge.claim_arrivals', 27, true);
SELECT pg_catalog.setval('knowledge.conhecimento_hospitais_position_seq', 22, true);
SELECT pg_catalog.setval('knowledge.dead_letters_position_seq', 1, false);
SELECT pg_catalog.setval('knowledge.hospitais_position_seq', 10, true);
SELECT pg_catalog.setval('knowledge.lexicon_loads_id_seq', 1, true);
SELECT pg_catalog.setval('knowledge.outbox_position_seq', 53, true);
SELECT pg_catalog.setval('knowledge.reviews_position_seq', 6, true);
SELECT pg_catalog.setval('query.dead_letters_position_seq', 1, false);
SELECT pg_catalog.setval('query.definitions_position_seq', 1, true);
SELECT pg_catalog.setval('query.executions_position_seq', 1, false);
SELECT pg_catalog.setval('query.outbox_position_seq', 1, true);
SELECT pg_catalog.setval('slack.dead_letters_position_seq', 1, false);
SELECT pg_catalog.setval('slack.outbox_position_seq', 1, true);
SELECT pg_catalog.setval('slack.queue_positions', 62, true);
ALTER TABLE ONLY dialogue.answer_recipients
    ADD CONSTRAINT answer_recipients_pkey PRIMARY KEY (answer_id, conversation_id);
ALTER TABLE ONLY dialogue.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dialogue.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dialogue.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY dialogue.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (review_id);
ALTER TABLE ONLY dialogue.help_requests
    ADD CONSTRAINT help_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dialogue.help_requests
    ADD CONSTRAINT help_requests_position_key UNIQUE ("position");
ALTER TABLE ONLY dialogue.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (client, key);
ALTER TABLE ONLY dialogue.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY dialogue.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (conversation_id, seq);
ALTER TABLE ONLY dialogue.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (package, name);
ALTER TABLE ONLY dialogue.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY dialogue.tellings
    ADD CONSTRAINT tellings_pkey PRIMARY KEY (conversation_id, hospital_id, attribute);
ALTER TABLE ONLY dialogue.waiters
    ADD CONSTRAINT waiters_pkey PRIMARY KEY (help_request_id, conversation_id);
ALTER TABLE ONLY extractor.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (answer_id, revision);
ALTER TABLE ONLY extractor.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY extractor.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (client, key);
ALTER TABLE ONLY extractor.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY extractor.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (package, name);
ALTER TABLE ONLY extractor.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY knowledge.answer_revisions
    ADD CONSTRAINT answer_revisions_pkey PRIMARY KEY (answer_id, revision);
ALTER TABLE ONLY knowledge.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY knowledge.attributes
    ADD CONSTRAINT attributes_pkey PRIMARY KEY (name);
ALTER TABLE ONLY knowledge.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (id);
ALTER TABLE ONLY knowledge.conhecimento_hospitais
    ADD CONSTRAINT conhecimento_hospitais_hospital_id_atributo_key UNIQUE (hospital_id, atributo);
ALTER TABLE ONLY knowledge.conhecimento_hospitais
    ADD CONSTRAINT conhecimento_hospitais_pkey PRIMARY KEY (id);
ALTER TABLE ONLY knowledge.conhecimento_hospitais
    ADD CONSTRAINT conhecimento_hospitais_position_key UNIQUE ("position");
ALTER TABLE ONLY knowledge.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (singleton);
ALTER TABLE ONLY knowledge.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY knowledge.fact_imports
    ADD CONSTRAINT fact_imports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY knowledge.fact_versions
    ADD CONSTRAINT fact_versions_pkey PRIMARY KEY (hospital_id, attribute, version);
ALTER TABLE ONLY knowledge.hospitais
    ADD CONSTRAINT hospitais_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY knowledge.hospitais
    ADD CONSTRAINT hospitais_pkey PRIMARY KEY (id);
ALTER TABLE ONLY knowledge.hospitais
    ADD CONSTRAINT hospitais_position_key UNIQUE ("position");
ALTER TABLE ONLY knowledge.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (client, key);
ALTER TABLE ONLY knowledge.import_chunks
    ADD CONSTRAINT import_chunks_pkey PRIMARY KEY (digest, number);
ALTER TABLE ONLY knowledge.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY knowledge.lexicon_answers
    ADD CONSTRAINT lexicon_answers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY knowledge.lexicon_chunks
    ADD CONSTRAINT lexicon_chunks_pkey PRIMARY KEY (load, number);
ALTER TABLE ONLY knowledge.lexicon_hidden
    ADD CONSTRAINT lexicon_hidden_pkey PRIMARY KEY (id);
ALTER TABLE ONLY knowledge.lexicon_loads
    ADD CONSTRAINT lexicon_loads_import_id_key UNIQUE (import_id);
ALTER TABLE ONLY knowledge.lexicon_loads
    ADD CONSTRAINT lexicon_loads_pkey PRIMARY KEY (id);
ALTER TABLE ONLY knowledge.lexicon_relations
    ADD CONSTRAINT lexicon_relations_pkey PRIMARY KEY (id, load);
ALTER TABLE ONLY knowledge.lexicon_senses
    ADD CONSTRAINT lexicon_senses_pkey PRIMARY KEY (id, load, term);
ALTER TABLE ONLY knowledge.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (package, name);
ALTER TABLE ONLY knowledge.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY knowledge.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY query.asked_terms
    ADD CONSTRAINT asked_terms_pkey PRIMARY KEY (key);
ALTER TABLE ONLY query.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY query.definitions
    ADD CONSTRAINT definitions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY query.definitions
    ADD CONSTRAINT definitions_position_key UNIQUE ("position");
ALTER TABLE ONLY query.executions
    ADD CONSTRAINT executions_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY query.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (client, key);
ALTER TABLE ONLY query.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY query.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (package, name);
ALTER TABLE ONLY query.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY query.queries
    ADD CONSTRAINT queries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY query.vocabulary
    ADD CONSTRAINT vocabulary_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY slack.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY slack.chores
    ADD CONSTRAINT chores_pkey PRIMARY KEY (name);
ALTER TABLE ONLY slack.clicks
    ADD CONSTRAINT clicks_pkey PRIMARY KEY (author, action, value, action_ts);
ALTER TABLE ONLY slack.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY slack.digest_terms
    ADD CONSTRAINT digest_terms_digest_id_number_key UNIQUE (digest_id, number);
ALTER TABLE ONLY slack.digest_terms
    ADD CONSTRAINT digest_terms_pkey PRIMARY KEY (help_request_id);
ALTER TABLE ONLY slack.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (help_request_id);
ALTER TABLE ONLY slack.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (client, key);
ALTER TABLE ONLY slack.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY slack.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (package, name);
ALTER TABLE ONLY slack.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY slack.posts
    ADD CONSTRAINT posts_channel_ts_key UNIQUE (channel, ts);
ALTER TABLE ONLY slack.posts
    ADD CONSTRAINT posts_kind_subject_variant_key UNIQUE (kind, subject, variant);
ALTER TABLE ONLY slack.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY slack.replies
    ADD CONSTRAINT replies_pkey PRIMARY KEY (channel, ts);
ALTER TABLE ONLY slack.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
CREATE INDEX answer_recipients_by_conversation ON dialogue.answer_recipients USING btree (conversation_id);
CREATE INDEX answers_by_first_asker ON dialogue.answers USING btree (first_asker);
CREATE INDEX answers_by_request ON dialogue.answers USING btree (help_request_id, created_at);
CREATE INDEX answers_unannounced ON dialogue.answers USING btree (revised_at) WHERE ((result = 'pending'::text) AND (NOT announced));
CREATE UNIQUE INDEX dead_letters_once ON dialogue.dead_letters USING btree (subject, sha256(payload));
CREATE INDEX disputes_by_conversation ON dialogue.disputes USING btree (conversation_id);
CREATE INDEX help_requests_by_hospital ON dialogue.help_requests USING btree (hospital_id, status);
CREATE INDEX help_requests_by_status ON dialogue.help_requests USING btree (status, "position");
CREATE UNIQUE INDEX help_requests_one_open ON dialogue.help_requests USING btree (kind, md5(merge_key)) WHERE (status = 'open'::text);
CREATE INDEX idempotency_age ON dialogue.idempotency USING btree (created_at);
CREATE INDEX inbox_age ON dialogue.inbox USING btree (handled_at);
CREATE INDEX messages_age ON dialogue.messages USING brin (created_at);
CREATE INDEX outbox_age ON dialogue.outbox USING btree (created_at);
CREATE INDEX outbox_unpublished ON dialogue.outbox USING btree (lost, "position") WHERE (published_to IS NULL);
CREATE INDEX tellings_by_hospital ON dialogue.tellings USING btree (hospital_id);
CREATE INDEX waiters_by_conversation ON dialogue.waiters USING btree (conversation_id);
CREATE UNIQUE INDEX dead_letters_once ON extractor.dead_letters USING btree (subject, sha256(payload));
CREATE INDEX idempotency_age ON extractor.idempotency USING btree (created_at);
CREATE INDEX inbox_age ON extractor.inbox USING btree (handled_at);
CREATE INDEX outbox_age ON extractor.outbox USING btree (created_at);
CREATE INDEX outbox_unpublished ON extractor.outbox USING btree (lost, "position") WHERE (published_to IS NULL);
CREATE INDEX claims_answer_id_idx ON knowledge.claims USING btree (answer_id);
CREATE INDEX claims_hospital_id_attribute_idx ON knowledge.claims USING btree (hospital_id, attribute);
CREATE INDEX claims_valid_until_idx ON knowledge.claims USING btree (valid_until) WHERE ((status = ANY (ARRAY['live'::text, 'pending'::text])) AND (valid_until IS NOT NULL));
CREATE INDEX conhecimento_hospitais_atributo_position_idx ON knowledge.conhecimento_hospitais USING btree (atributo, "position");
CREATE UNIQUE INDEX dead_letters_once ON knowledge.dead_letters USING btree (subject, sha256(payload));
CREATE INDEX fact_imports_created_at_idx ON knowledge.fact_imports USING btree (created_at) WHERE (status = 'running'::text);
CREATE INDEX hospitais_names_version_idx ON knowledge.hospitais USING btree (names_version);
CREATE INDEX idempotency_age ON knowledge.idempotency USING btree (created_at);
CREATE INDEX inbox_age ON knowledge.inbox USING btree (handled_at);
CREATE INDEX lexicon_inflections_by_key ON knowledge.lexicon_inflections USING btree (key);
CREATE UNIQUE INDEX lexicon_loads_active ON knowledge.lexicon_loads USING btree (name) WHERE (state = 'active'::text);
CREATE INDEX lexicon_relations_by_object ON knowledge.lexicon_relations USING btree (object_node);
CREATE INDEX lexicon_relations_by_subject ON knowledge.lexicon_relations USING btree (subject_node);
CREATE INDEX lexicon_senses_by_key ON knowledge.lexicon_senses USING btree (key);
CREATE INDEX outbox_age ON knowledge.outbox USING btree (created_at);
CREATE INDEX outbox_unpublished ON knowledge.outbox USING btree (lost, "position") WHERE (published_to IS NULL);
CREATE INDEX reviews_status_position_idx ON knowledge.reviews USING btree (status, "position");
CREATE UNIQUE INDEX dead_letters_once ON query.dead_letters USING btree (subject, sha256(payload));
CREATE INDEX idempotency_age ON query.idempotency USING btree (created_at);
CREATE INDEX inbox_age ON query.inbox USING btree (handled_at);
CREATE INDEX outbox_age ON query.outbox USING btree (created_at);
CREATE INDEX outbox_unpublished ON query.outbox USING btree (lost, "position") WHERE (published_to IS NULL);
CREATE INDEX queries_age ON query.queries USING brin (created_at);
CREATE INDEX queries_by_conversation ON query.queries USING btree (conversation_id) WHERE (conversation_id IS NOT NULL);
CREATE INDEX clicks_to_do ON slack.clicks USING btree (heard_at) WHERE (NOT done);
CREATE UNIQUE INDEX dead_letters_once ON slack.dead_letters USING btree (subject, sha256(payload));
CREATE INDEX idempotency_age ON slack.idempotency USING btree (created_at);
CREATE INDEX inbox_age ON slack.inbox USING btree (handled_at);
CREATE INDEX outbox_age ON slack.outbox USING btree (created_at);
CREATE INDEX outbox_unpublished ON slack.outbox USING btree (lost, "position") WHERE (published_to IS NULL);
CREATE INDEX posts_queue ON slack.posts USING btree ("position") WHERE ("position" IS NOT NULL);
CREATE INDEX posts_to_check ON slack.posts USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX replies_by_thread ON slack.replies USING btree (channel, thread_ts);
CREATE INDEX replies_to_relay ON slack.replies USING btree (changed_ts) WHERE (revision > relayed_revision);
ALTER TABLE ONLY dialogue.answer_recipients
    ADD CONSTRAINT answer_recipients_answer_id_fkey FOREIGN KEY (answer_id) REFERENCES dialogue.answers(id) ON DELETE CASCADE;
ALTER TABLE ONLY dialogue.answer_recipients
    ADD CONSTRAINT answer_recipients_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES dialogue.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY dialogue.answers
    ADD CONSTRAINT answers_first_asker_fkey FOREIGN KEY (first_asker) REFERENCES dialogue.conversations(id) ON DELETE SET NULL;
ALTER TABLE ONLY dialogue.answers
    ADD CONSTRAINT answers_help_request_id_fkey FOREIGN KEY (help_request_id) REFERENCES dialogue.help_requests(id) ON DELETE CASCADE;
ALTER TABLE ONLY dialogue.disputes
    ADD CONSTRAINT disputes_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES dialogue.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY dialogue.messages
    ADD CONSTRAINT messages_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES dialogue.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY dialogue.tellings
    ADD CONSTRAINT tellings_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES dialogue.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY dialogue.waiters
    ADD CONSTRAINT waiters_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES dialogue.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY dialogue.waiters
    ADD CONSTRAINT waiters_help_request_id_fkey FOREIGN KEY (help_request_id) REFERENCES dialogue.help_requests(id) ON DELETE CASCADE;
ALTER TABLE ONLY knowledge.claims
    ADD CONSTRAINT claims_hospital_id_fkey FOREIGN KEY (hospital_id) REFERENCES knowledge.hospitais(id);
ALTER TABLE ONLY knowledge.conhecimento_hospitais
    ADD CONSTRAINT conhecimento_hospitais_hospital_id_fkey FOREIGN KEY (hospital_id) REFERENCES knowledge.hospitais(id);
ALTER TABLE ONLY knowledge.fact_versions
    ADD CONSTRAINT fact_versions_hospital_id_fkey FOREIGN KEY (hospital_id) REFERENCES knowledge.hospitais(id);
ALTER TABLE ONLY knowledge.fact_versions
    ADD CONSTRAINT fact_versions_learned_from_fkey FOREIGN KEY (learned_from) REFERENCES knowledge.claims(id);
ALTER TABLE ONLY knowledge.lexicon_chunks
    ADD CONSTRAINT lexicon_chunks_load_fkey FOREIGN KEY (load) REFERENCES knowledge.lexicon_loads(id) ON DELETE CASCADE;
ALTER TABLE ONLY knowledge.reviews
    ADD CONSTRAINT reviews_id_fkey FOREIGN KEY (id) REFERENCES knowledge.claims(id);
