-- Escola: academic and billing system of a private school; singular names, prefixes (nm_, dt_, vl_, fl_), id_x keys. Invented, deterministic data; dates are relative to current_date in Sao Paulo.
SET timezone = 'America/Sao_Paulo';
CREATE TYPE tipo_ocorrencia AS ENUM ('atraso','indisciplina','uniforme','saida_antecipada','elogio');
CREATE TABLE professor (
  id_professor int PRIMARY KEY, nm_professor varchar(100) NOT NULL, ds_email varchar(120) NOT NULL, ds_senha varchar(64) NOT NULL, tp_titulacao char(1) NOT NULL,
  id_coordenador int REFERENCES professor, vl_salario numeric(9,2) NOT NULL, dt_admissao date NOT NULL, fl_ativo boolean NOT NULL);
COMMENT ON COLUMN professor.tp_titulacao IS 'Titulação: G-Graduado, E-Especialista, M-Mestre, D-Doutor';
CREATE TABLE responsavel (
  id_responsavel uuid PRIMARY KEY, nm_responsavel varchar(100) NOT NULL, nr_cpf char(11) NOT NULL UNIQUE, nr_celular varchar(15), ds_email varchar(120),
  nm_bairro varchar(60) NOT NULL, token_app varchar(64), dh_ultimo_acesso timestamptz);
COMMENT ON TABLE responsavel IS 'Responsável pelo aluno';
CREATE TABLE turma (
  id_turma int PRIMARY KEY, cd_turma varchar(6) NOT NULL UNIQUE, nr_serie smallint NOT NULL, tp_turno char(1) NOT NULL CHECK (tp_turno IN ('M','T','I')), qt_vagas smallint NOT NULL,
  id_prof_titular int NOT NULL REFERENCES professor, id_prof_auxiliar int REFERENCES professor);
COMMENT ON COLUMN turma.tp_turno IS 'M = manhã; T = tarde; I = integral';
CREATE TABLE aluno (
  id_aluno int PRIMARY KEY, nr_ra varchar(10) NOT NULL UNIQUE, nm_aluno varchar(100) NOT NULL, nr_rg varchar(12), dt_nasc date NOT NULL,
  st_aluno char(1) NOT NULL CHECK (st_aluno IN ('M','T','E','F')), id_turma int REFERENCES turma, id_responsavel uuid NOT NULL REFERENCES responsavel,
  fl_bolsista boolean NOT NULL, fl_transporte boolean NOT NULL, qt_faltas smallint NOT NULL, ds_obs text, dh_cadastro timestamptz NOT NULL);
COMMENT ON COLUMN aluno.nr_ra IS 'RA (registro do aluno)';
COMMENT ON COLUMN aluno.st_aluno IS 'Situação: M = matriculado, T = transferido, E = evadido, F = formado';
COMMENT ON COLUMN aluno.fl_transporte IS 'Usa transporte escolar';
CREATE TABLE disciplina (id_disciplina int PRIMARY KEY, nm_disciplina varchar(40) NOT NULL UNIQUE, qt_carga_horaria smallint NOT NULL, fl_obrigatoria boolean NOT NULL);
CREATE TABLE nota (
  id_nota bigint PRIMARY KEY, id_aluno int NOT NULL REFERENCES aluno, id_disciplina int NOT NULL REFERENCES disciplina, nr_bimestre smallint NOT NULL,
  vl_nota numeric(3,1) NOT NULL, dh_lancamento timestamptz NOT NULL);
COMMENT ON COLUMN nota.dh_lancamento IS 'Data/hora do lançamento';
CREATE TABLE oficina (id_oficina int PRIMARY KEY, nm_oficina varchar(40) NOT NULL UNIQUE, vl_taxa numeric(7,2) NOT NULL);
CREATE TABLE aluno_oficina (id_aluno int REFERENCES aluno, id_oficina int REFERENCES oficina, PRIMARY KEY (id_aluno, id_oficina));
CREATE TABLE mensalidade (
  id_mensalidade bigint PRIMARY KEY, id_aluno int NOT NULL REFERENCES aluno, vl_mensalidade numeric(8,2) NOT NULL, vl_multa numeric(8,2), vl_pago numeric(8,2),
  st_mensalidade char(1) NOT NULL, tp_pagto char(1), dt_vencto date NOT NULL, dt_pagto date);
COMMENT ON COLUMN mensalidade.st_mensalidade IS 'Situação (P: pendente, Q: quitada, N: negociada, C: cancelada)';
COMMENT ON COLUMN mensalidade.tp_pagto IS 'Forma de pagamento: B = boleto, X = pix, C = cartão';
COMMENT ON COLUMN mensalidade.dt_vencto IS 'Vencimento';
CREATE TABLE ocorrencia (
  id_ocorrencia bigint PRIMARY KEY, id_aluno int NOT NULL REFERENCES aluno, id_professor int NOT NULL REFERENCES professor, tp_ocorrencia tipo_ocorrencia NOT NULL,
  ds_ocorrencia text, fl_resolvida boolean NOT NULL, dh_ocorrencia timestamptz NOT NULL);
COMMENT ON COLUMN ocorrencia.id_professor IS 'Professor que registrou';
COMMENT ON COLUMN ocorrencia.ds_ocorrencia IS 'Descrição';
CREATE INDEX ON aluno (id_turma); CREATE INDEX ON aluno (id_responsavel); CREATE INDEX ON nota (id_aluno); CREATE INDEX ON mensalidade (id_aluno);
CREATE INDEX ON mensalidade (dt_vencto); CREATE INDEX ON ocorrencia (id_aluno); CREATE INDEX ON ocorrencia (dh_ocorrencia);

-- h(seed, n, m): a repeatable number in 0..m-1; pick(seed, n, 'a|b'): one of the choices
CREATE FUNCTION pg_temp.h(text, bigint, int) RETURNS int LANGUAGE sql IMMUTABLE AS $$ SELECT ('x' || substr(md5($1 || $2), 1, 7))::bit(28)::int % $3 $$;
CREATE FUNCTION pg_temp.pick(text, bigint, text) RETURNS text LANGUAGE sql IMMUTABLE AS $$ SELECT a[1 + pg_temp.h($1, $2, cardinality(a))] FROM string_to_array($3, '|') a $$;
INSERT INTO professor
SELECT g, (ARRAY['Célia','Norberto','Glória','Anísio','Marta','Válter'])[1 + (g - 1) % 6] || ' ' || (ARRAY['Bittencourt','Romão','Caldeira','Frazão','Linhares','Sampaio'])[1 + (g - 1) / 6],
  'prof' || g || '@escola.example', md5('pw' || g), pg_temp.pick('ti', g, 'G|G|E|E|M|M|D'), CASE WHEN g > 3 AND g % 11 <> 0 THEN 1 + pg_temp.h('co', g, 3) END,
  3200 + pg_temp.h('sa', g, 6000), current_date - 330 - pg_temp.h('ad', g, 4000), g % 7 <> 0 FROM generate_series(1, 36) g;
INSERT INTO responsavel
SELECT md5('r' || g)::uuid, pg_temp.pick('rn', g, 'Cláudia|Rômulo|Elisângela|Maurício|Denise|Flávio|Claudia|Jurandir') || ' ' || pg_temp.pick('rs', g, 'Leitão|Macedo|Espíndola|Tenório|Viana|de Paiva|Furtado'),
  (40000000000 + g::bigint * 111222337)::text, CASE WHEN g % 9 <> 0 THEN '319' || (84000000 + g * 3217) END, CASE WHEN g % 6 <> 0 THEN 'familia' || g || '@correio.example' END,
  pg_temp.pick('ba', g, 'Centro|Santa Efigênia|SANTA EFIGENIA|Funcionários|São Lucas|Sao Lucas|Floresta'), CASE WHEN g % 5 <> 0 THEN md5('tk' || g) END,
  CASE WHEN g % 5 <> 0 THEN current_date - pg_temp.h('ua', g, 90) + pg_temp.h('uh', g, 86400) * interval '1 second' END FROM generate_series(1, 260) g;
INSERT INTO turma
SELECT g, (1 + (g - 1) / 2) || (ARRAY['A','B'])[1 + (g - 1) % 2], 1 + (g - 1) / 2, (ARRAY['M','T','M','I','T'])[1 + g % 5], 20 + pg_temp.h('va', g, 4) * 5,
  1 + (g * 5) % 12, CASE WHEN g % 3 <> 0 THEN 1 + (g * 5 + 7) % 12 END FROM generate_series(1, 18) g;
INSERT INTO aluno
SELECT g, (260000 + g * 13)::text, CASE WHEN g % 21 = 0 THEN upper(n) ELSE n END, CASE WHEN g % 3 <> 0 THEN 'MG' || (15000000 + g * 7717) END,
  current_date - 2200 - (t - 1) / 2 * 365 - pg_temp.h('na', g, 365), s, CASE WHEN s <> 'F' AND g % 29 <> 0 THEN t END, md5('r' || (1 + pg_temp.h('re', g, 250)))::uuid,
  pg_temp.h('bo', g, 5) = 0, pg_temp.h('tr', g, 3) = 0, greatest(0, pg_temp.h('fa', g, 36) - 4),
  CASE g % 17 WHEN 0 THEN 'Intolerância a lactose' WHEN 1 THEN 'Sai somente com a avó' WHEN 2 THEN 'Lanche sem LACTOSE' WHEN 3 THEN 'Usa óculos' END,
  current_date - CASE WHEN g > 340 THEN 380 - g ELSE 330 + pg_temp.h('ca', g, 1100) END + (28800 + pg_temp.h('ch', g, 50000)) * interval '1 second'
FROM generate_series(1, 380) g, LATERAL (SELECT 1 + pg_temp.h('tu', g, 17) t, pg_temp.pick('st', g, 'M|M|M|M|M|M|M|T|E|F') s,
  pg_temp.pick('an', g, 'Lívia|Théo|Maitê|Benício|Heloísa|Gael|Livia|Otto|Ísis|Tomás') || ' ' || pg_temp.pick('as', g, 'Leitão|Macedo|Espíndola|Tenório|Viana|de Paiva|Furtado|Tenorio') n) x;
INSERT INTO disciplina VALUES (1,'Matemática',200,true),(2,'Português',200,true),(3,'História',80,true),(4,'Geografia',80,true),(5,'Ciências',120,true),(6,'Inglês',60,false),(7,'Artes',40,false),(8,'Espanhol',40,false);
INSERT INTO nota
SELECT row_number() OVER (ORDER BY b, a, d), a, d, b, least(100, pg_temp.h('no', a * 100 + d * 10 + b, 85) + 15 + d) / 10.0,
  current_date - (4 - b) * 75 - pg_temp.h('nd', a * 100 + d * 10 + b, 40) + (25200 + pg_temp.h('nh', a * 100 + d * 10 + b, 59000)) * interval '1 second'
FROM generate_series(1, 340) a, generate_series(1, 7) d, generate_series(1, 4) b WHERE pg_temp.h('nn', a * 100 + d * 10 + b, 5) = 0;
INSERT INTO oficina VALUES (1,'Robótica',180),(2,'Xadrez',60),(3,'Teatro',90),(4,'Natação',220),(5,'Judô',130),(6,'Coral',0);
INSERT INTO aluno_oficina SELECT a, o FROM generate_series(1, 380) a, generate_series(1, 5) o WHERE pg_temp.h('of' || o, a, 4 + o) = 0;
INSERT INTO mensalidade
SELECT row_number() OVER (ORDER BY k, id_aluno), id_aluno, v, CASE WHEN p > d THEN round(v * 0.02, 2) END,
  CASE WHEN s = 'Q' THEN v + CASE WHEN p > d THEN round(v * 0.02, 2) WHEN x % 13 = 0 THEN -50 ELSE 0 END END, s, CASE WHEN s = 'Q' THEN pg_temp.pick('tp', x, 'B|B|X|X|C') END, d, p
FROM aluno, generate_series(-3, 1) k, LATERAL (SELECT id_aluno * 10 + k x, (date_trunc('month', current_date) + k * interval '1 month')::date + id_aluno % 6 * 5 d,
    round((900 + pg_temp.h('vm', id_aluno, 110000) / 100.0) * CASE WHEN fl_bolsista THEN 0.5 ELSE 1 END, 2) v) a,
  LATERAL (SELECT pg_temp.pick('sm', x, CASE WHEN d > current_date THEN 'P|P|P|P|P|C' ELSE 'Q|Q|Q|Q|Q|Q|Q|P|P|N|C' END) s) b,
  LATERAL (SELECT CASE WHEN s = 'Q' THEN least(current_date, d - 7 + pg_temp.h('dp', x, 12)) END p) c WHERE id_aluno <= 340 AND id_aluno % 16 <> 0;
INSERT INTO ocorrencia
SELECT g, 1 + pg_temp.h('oa', g, 300) * (1 + pg_temp.h('ob', g, 4)) / 4, 1 + pg_temp.h('op', g, 30), t::tipo_ocorrencia,
  CASE WHEN g % 5 <> 0 THEN CASE t WHEN 'indisciplina' THEN pg_temp.pick('od', g, 'Discussão no pátio|Correu no PATIO molhado|Conversa durante a prova') WHEN 'elogio' THEN 'Ajudou os colegas' ELSE pg_temp.pick('od', g, 'Família avisada|Bilhete na agenda') END END,
  pg_temp.h('or', g, 4) <> 0, current_date - CASE WHEN g % 3 = 0 THEN pg_temp.h('dd', g, 30) ELSE pg_temp.h('dd', g, 320) END + (25200 + pg_temp.h('oh', g, 41000)) * interval '1 second'
FROM generate_series(1, 540) g, LATERAL (SELECT pg_temp.pick('ot', g, 'atraso|atraso|atraso|indisciplina|indisciplina|uniforme|saida_antecipada|elogio') t) x;
