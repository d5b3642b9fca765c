-- Clínica: scheduling and billing of a chain of clinics. Invented, deterministic data; dates are relative to current_date in Sao Paulo.
SET timezone = 'America/Sao_Paulo';
CREATE TYPE status_consulta AS ENUM ('agendada','confirmada','realizada','cancelada','nao_compareceu');
CREATE TYPE forma_pagamento AS ENUM ('pix','dinheiro','cartao_credito','cartao_debito','boleto');
CREATE TABLE especialidades (id serial PRIMARY KEY, nome varchar(60) NOT NULL UNIQUE);
CREATE TABLE convenios (id serial PRIMARY KEY, nome varchar(60) NOT NULL UNIQUE, exige_autorizacao boolean NOT NULL, contrato_ate date, ativo boolean NOT NULL);
CREATE TABLE unidades (id serial PRIMARY KEY, nome varchar(60) NOT NULL, cidade text NOT NULL, uf char(2) NOT NULL);
CREATE TABLE medicos (
  id serial PRIMARY KEY, nome text NOT NULL, crm varchar(10) NOT NULL UNIQUE, especialidade_id int NOT NULL REFERENCES especialidades,
  supervisor_id int REFERENCES medicos, email text NOT NULL, senha_hash text NOT NULL, data_contratacao date NOT NULL, ativo boolean NOT NULL);
CREATE TABLE pacientes (
  id uuid PRIMARY KEY, nome text NOT NULL, cpf char(11) UNIQUE, cartao_sus char(15), email text, celular varchar(15),
  sexo char(1) NOT NULL CHECK (sexo IN ('F','M')), data_nascimento date NOT NULL, cidade text NOT NULL, convenio_id int REFERENCES convenios,
  fumante boolean, ativo boolean NOT NULL, cadastrado_em timestamptz NOT NULL);
COMMENT ON COLUMN pacientes.sexo IS 'F = feminino, M = masculino';
COMMENT ON COLUMN pacientes.convenio_id IS 'Nulo quando o paciente é particular';
CREATE TABLE alergias (id serial PRIMARY KEY, nome text NOT NULL UNIQUE);
CREATE TABLE pacientes_alergias (paciente_id uuid REFERENCES pacientes, alergia_id int REFERENCES alergias, PRIMARY KEY (paciente_id, alergia_id));
CREATE TABLE consultas (
  id bigint PRIMARY KEY, paciente_id uuid NOT NULL REFERENCES pacientes, medico_id int NOT NULL REFERENCES medicos,
  unidade_id int NOT NULL REFERENCES unidades, status status_consulta NOT NULL, modalidade varchar(15) NOT NULL CHECK (modalidade IN ('presencial','online')),
  encaixe boolean NOT NULL, data_hora timestamptz NOT NULL, duracao_minutos smallint, valor numeric(8,2) NOT NULL, observacoes text);
COMMENT ON COLUMN consultas.data_hora IS 'Data e hora da consulta';
CREATE TABLE exames (
  id bigint PRIMARY KEY, protocolo varchar(12) NOT NULL UNIQUE, consulta_id bigint NOT NULL REFERENCES consultas, nome text NOT NULL,
  medico_solicitante_id int NOT NULL REFERENCES medicos, medico_laudo_id int REFERENCES medicos, situacao smallint NOT NULL CHECK (situacao BETWEEN 1 AND 4),
  urgente boolean NOT NULL, preco numeric(8,2) NOT NULL, solicitado_em timestamptz NOT NULL, prazo date NOT NULL, liberado_em timestamptz);
COMMENT ON COLUMN exames.situacao IS '1 - Pendente; 2 - Em análise; 3 - Liberado; 4 - Cancelado';
COMMENT ON COLUMN exames.medico_laudo_id IS 'Médico que assinou o laudo';
CREATE TABLE cobrancas (
  id uuid PRIMARY KEY, consulta_id bigint NOT NULL REFERENCES consultas, status char(1) NOT NULL CHECK (status IN ('A','P','E')),
  forma_pagamento forma_pagamento, valor numeric(8,2) NOT NULL, valor_pago numeric(8,2), vencimento date NOT NULL, pago_em timestamptz, numero_cartao varchar(19));
COMMENT ON TABLE cobrancas IS 'Cobranças';
COMMENT ON COLUMN cobrancas.status IS 'A = em aberto, P = paga, E = estornada';
CREATE INDEX ON consultas (paciente_id); CREATE INDEX ON consultas (medico_id); CREATE INDEX ON consultas (data_hora);
CREATE INDEX ON exames (consulta_id); CREATE INDEX ON cobrancas (consulta_id); CREATE INDEX ON cobrancas (vencimento);

-- h(seed, n, m): a repeatable number in 0..m-1; pick(seed, n, 'a|b'): one of the choices
CREATE FUNCTION pg_temp.h(text, bigint, int) RETURNS int LANGUAGE sql IMMUTABLE AS $$ SELECT ('x' || substr(md5($1 || $2), 1, 7))::bit(28)::int % $3 $$;
CREATE FUNCTION pg_temp.pick(text, bigint, text) RETURNS text LANGUAGE sql IMMUTABLE AS $$ SELECT a[1 + pg_temp.h($1, $2, cardinality(a))] FROM string_to_array($3, '|') a $$;
INSERT INTO especialidades VALUES (1,'Cardiologia'),(2,'Dermatologia'),(3,'Pediatria'),(4,'Ortopedia'),(5,'Clínica Geral'),(6,'Neurologia'),(7,'Oftalmologia'),(8,'Geriatria');
INSERT INTO convenios VALUES (1,'Vida Plena',true,current_date + 200,true),(2,'Saúde Ipê',false,current_date + 20,true),(3,'MedSol',true,NULL,true),
  (4,'Amparo',false,current_date - 60,false),(5,'Bem Viver',false,current_date + 400,true),(6,'Aliança',true,current_date - 5,true);
INSERT INTO unidades VALUES (1,'Pinheiros','São Paulo','SP'),(2,'Tatuapé','São Paulo','SP'),(3,'Cambuí','Campinas','SP'),(4,'Icaraí','Niterói','RJ'),(5,'Savassi','Belo Horizonte','MG');
INSERT INTO medicos
SELECT g, (ARRAY['Helena','Otávio','Lúcia','Caio','Renata','Fábio','Inês','Túlio'])[1 + (g - 1) % 8] || ' ' || (ARRAY['Valadão','Quintela','Brandão','Serafim','Taveira'])[1 + (g - 1) / 8],
  (104000 + g * 137)::text, 1 + pg_temp.h('e', g, 7), CASE WHEN g > 4 AND g % 5 <> 0 THEN 1 + pg_temp.h('s', g, 4) END, 'medico' || g || '@clinica.example',
  md5('m' || g), current_date - 600 - pg_temp.h('ct', g, 3000), g % 9 <> 0 FROM generate_series(1, 40) g;
INSERT INTO pacientes
SELECT md5('p' || g)::uuid, CASE WHEN g % 19 = 0 THEN upper(n) ELSE n END, CASE WHEN g % 14 <> 0 THEN (20000000000 + g::bigint * 123456701)::text END,
  CASE WHEN g % 3 <> 0 THEN (700000000000000 + g::bigint * 98765431)::text END,
  CASE WHEN g % 8 <> 0 THEN 'paciente' || g || '@' || pg_temp.pick('em', g, 'correio.example|webmail.example|teste.example') END,
  CASE WHEN g % 11 <> 0 THEN '119' || (70000000 + g * 2311) END, CASE WHEN g % 2 = 0 THEN 'F' ELSE 'M' END, current_date - 700 - pg_temp.h('n', g, 31000),
  pg_temp.pick('ci', g, 'São Paulo|São Paulo|SAO PAULO|Campinas|Niterói|Niteroi|Belo Horizonte|Santo André|Osasco'),
  CASE WHEN pg_temp.h('cv', g, 4) <> 0 THEN 1 + pg_temp.h('cw', g, 6) END, CASE WHEN g % 13 <> 0 THEN pg_temp.h('f', g, 6) = 0 END, pg_temp.h('a', g, 10) <> 0,
  current_date - CASE WHEN g > 430 THEN g - 431 ELSE 500 + pg_temp.h('cd', g, 600) END + (420 + pg_temp.h('ch', g, 1000)) * interval '1 minute'
FROM generate_series(1, 480) g, LATERAL (SELECT pg_temp.pick('pn', g, CASE WHEN g % 2 = 0 THEN 'Márcia|Ana|Luíza|Cecília|Beatriz|Vitória|Marcia' ELSE 'José|Antônio|Sérgio|Davi|Cauã|Rogério|Jose' END)
  || ' ' || pg_temp.pick('ps', g, 'Assunção|Barreto|Falcão|Nogueira|de Moraes|Guimarães|Peixoto|Sant''Ana|Teles') n) x;
INSERT INTO alergias VALUES (1,'Dipirona'),(2,'Penicilina'),(3,'Látex'),(4,'Iodo'),(5,'Amendoim');
INSERT INTO pacientes_alergias SELECT md5('p' || p)::uuid, a FROM generate_series(1, 480) p, generate_series(1, 5) a WHERE pg_temp.h('al' || a, p, 6 + a * 2) = 0;
INSERT INTO consultas
SELECT g, md5('p' || (1 + pg_temp.h('cp', g, 430)))::uuid, 1 + pg_temp.h('cm', g, 37), 1 + pg_temp.h('cu', g, 5), s::status_consulta,
  pg_temp.pick('mo', g, 'presencial|presencial|presencial|online'), pg_temp.h('en', g, 9) = 0, current_date + d + (420 + pg_temp.h('hr', g, 900)) * interval '1 minute' + interval '10 seconds',
  CASE WHEN s = 'realizada' THEN 10 + pg_temp.h('du', g, 55) END, 120 + pg_temp.h('v', g, 49) * 10,
  CASE g % 21 WHEN 0 THEN 'Vir em jejum' WHEN 1 THEN 'Paciente cadeirante' WHEN 2 THEN 'JEJUM de 8 horas; trazer receitas' END
FROM generate_series(1, 1900) g, LATERAL (SELECT CASE WHEN g % 3 = 0 THEN pg_temp.h('d', g, 70) - 35 ELSE -pg_temp.h('d', g, 490) END d) a,
  LATERAL (SELECT pg_temp.pick('st', g, CASE WHEN d >= 0 THEN 'agendada|agendada|confirmada|confirmada|cancelada' ELSE 'realizada|realizada|realizada|realizada|realizada|cancelada|nao_compareceu' END) s) b;
INSERT INTO exames
SELECT g, 'EX-' || (50000 + g * 3), cid, pg_temp.pick('xn', g, 'Hemograma|Glicemia|Raio-X de tórax|Eletrocardiograma|Ressonância de joelho|Ressonância de crânio|Ultrassom'),
  medico_id, CASE WHEN s = 3 THEN 1 + pg_temp.h('xl', g, 12) END, s, pg_temp.h('xu', g, 6) = 0, 30 + pg_temp.h('xp', g, 90000) / 100.0, data_hora + k * interval '3 minutes', data_hora::date + 7,
  CASE WHEN s = 3 THEN least(data_hora + (1 + pg_temp.h('xd', g, 10)) * interval '1 day', current_date::timestamptz) END
FROM (SELECT row_number() OVER (ORDER BY id, k) g, id cid, medico_id, data_hora, k FROM consultas, generate_series(1, 3) k WHERE status = 'realizada' AND pg_temp.h('x' || k, id, 4) = 0) c,
  LATERAL (SELECT pg_temp.pick('xs', g, '1|2|3|3|3|3|4')::int s) x;
INSERT INTO cobrancas
SELECT md5('cb' || id || '-' || k)::uuid, id, s, f::forma_pagamento, valor / n, CASE WHEN s = 'P' THEN valor / n - CASE WHEN id % 12 = 0 THEN 15 ELSE 0 END END, data_hora::date + k * 15,
  CASE WHEN s <> 'A' THEN least(data_hora + pg_temp.h('pd', id * 2 + k, 22) * interval '1 day', current_date::timestamptz) END,
  CASE WHEN f LIKE 'cartao%' THEN '400000' || lpad((id * 7919)::text, 10, '0') END
FROM consultas, LATERAL (SELECT CASE WHEN id % 7 = 0 THEN 2 ELSE 1 END n) a, generate_series(1, n) k, LATERAL (SELECT pg_temp.pick('bs', id * 2 + k, 'P|P|P|P|P|A|A|E') s) b,
  LATERAL (SELECT CASE WHEN s <> 'A' THEN pg_temp.pick('bf', id, 'pix|pix|dinheiro|cartao_credito|cartao_debito|boleto') END f) c
WHERE status = 'realizada' AND pg_temp.h('bb', id, 10) <> 0;
