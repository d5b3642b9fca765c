-- Rede de academias: a chain of gyms. Model-written; invented, deterministic data; dates are relative to the day of loading in Sao Paulo.
SET timezone = 'America/Sao_Paulo';
CREATE TYPE status_matricula AS ENUM ('ativa','trancada','cancelada','encerrada');
CREATE TYPE forma_pagamento AS ENUM ('pix','boleto','cartao_credito','dinheiro');
CREATE TABLE unidades (
  id serial PRIMARY KEY, nome varchar(60) NOT NULL UNIQUE, cidade varchar(60) NOT NULL, uf char(2) NOT NULL, capacidade integer NOT NULL,
  tem_piscina boolean NOT NULL, data_inauguracao date NOT NULL);
CREATE TABLE planos (
  id serial PRIMARY KEY, nome varchar(40) NOT NULL UNIQUE, preco_mensal numeric(8,2) NOT NULL, duracao_meses smallint NOT NULL, ativo boolean NOT NULL);
CREATE TABLE instrutores (
  id serial PRIMARY KEY, unidade_id integer NOT NULL REFERENCES unidades, supervisor_id integer REFERENCES instrutores, nome varchar(100) NOT NULL,
  cref varchar(12) NOT NULL UNIQUE, vinculo char(1) NOT NULL, valor_hora numeric(7,2) NOT NULL, data_admissao date NOT NULL, data_desligamento date);
COMMENT ON COLUMN instrutores.vinculo IS 'C = CLT, A = autônomo, E = estagiário';
CREATE TABLE alunos (
  id serial PRIMARY KEY, unidade_id integer NOT NULL REFERENCES unidades, personal_id integer REFERENCES instrutores, nome varchar(100) NOT NULL,
  cpf char(11) NOT NULL UNIQUE, email varchar(120), celular varchar(11), sexo char(1) NOT NULL CHECK (sexo IN ('F','M')), data_nascimento date NOT NULL,
  objetivo varchar(20) CHECK (objetivo IN ('emagrecimento','hipertrofia','condicionamento','reabilitacao')), bloqueado boolean NOT NULL DEFAULT false,
  senha_hash varchar(64) NOT NULL, criado_em timestamptz NOT NULL);
COMMENT ON COLUMN alunos.sexo IS 'F = feminino, M = masculino';
COMMENT ON COLUMN alunos.personal_id IS 'Personal trainer do aluno, se contratou um';
CREATE TABLE matriculas (
  id serial PRIMARY KEY, codigo varchar(10) NOT NULL UNIQUE, aluno_id integer NOT NULL REFERENCES alunos, plano_id integer NOT NULL REFERENCES planos,
  status status_matricula NOT NULL, canal varchar(10) NOT NULL CHECK (canal IN ('site','app','recepcao')), desconto_percentual numeric(4,1) NOT NULL DEFAULT 0,
  renovacao_automatica boolean NOT NULL, data_inicio date NOT NULL, data_fim date NOT NULL, cancelada_em timestamptz, motivo_cancelamento text);
CREATE TABLE mensalidades (
  id serial PRIMARY KEY, matricula_id integer NOT NULL REFERENCES matriculas, situacao smallint NOT NULL, valor numeric(8,2) NOT NULL, multa numeric(8,2),
  data_vencimento date NOT NULL, data_pagamento date, forma_pagamento forma_pagamento);
COMMENT ON COLUMN mensalidades.situacao IS '1 - Em aberto; 2 - Paga; 3 - Estornada; 4 - Isenta';
CREATE TABLE modalidades (id serial PRIMARY KEY, nome varchar(40) NOT NULL UNIQUE, intensidade varchar(10) NOT NULL CHECK (intensidade IN ('leve','moderada','intensa')));
CREATE TABLE aulas (
  id serial PRIMARY KEY, modalidade_id integer NOT NULL REFERENCES modalidades, instrutor_id integer NOT NULL REFERENCES instrutores, unidade_id integer NOT NULL REFERENCES unidades,
  inicio timestamptz NOT NULL, duracao_minutos smallint NOT NULL, vagas smallint NOT NULL, cancelada boolean NOT NULL DEFAULT false);
COMMENT ON TABLE aulas IS 'Aulas coletivas';
CREATE TABLE reservas (
  id serial PRIMARY KEY, aula_id integer NOT NULL REFERENCES aulas, aluno_id integer NOT NULL REFERENCES alunos, status char(1) NOT NULL, nota smallint CHECK (nota BETWEEN 1 AND 5),
  criada_em timestamptz NOT NULL, UNIQUE (aula_id, aluno_id));
COMMENT ON COLUMN reservas.status IS 'C = confirmada, E = lista de espera, P = presente, F = falta, D = desmarcada';
COMMENT ON COLUMN reservas.nota IS 'Nota que o aluno deu à aula, de 1 a 5';
CREATE TABLE acessos (
  id bigserial PRIMARY KEY, aluno_id integer NOT NULL REFERENCES alunos, unidade_id integer NOT NULL REFERENCES unidades, data_hora timestamptz NOT NULL,
  metodo varchar(10) NOT NULL CHECK (metodo IN ('biometria','qrcode','facial','manual')), liberado boolean NOT NULL);
COMMENT ON TABLE acessos IS 'Passagens pela catraca';
CREATE INDEX ON matriculas (aluno_id); CREATE INDEX ON mensalidades (matricula_id); CREATE INDEX ON mensalidades (data_vencimento);
CREATE INDEX ON aulas (inicio); CREATE INDEX ON reservas (aluno_id); CREATE INDEX ON acessos (aluno_id); CREATE INDEX ON acessos (data_hora);

CREATE FUNCTION pg_temp.h(text, bigint, int) RETURNS int LANGUAGE sql IMMUTABLE AS $$ SELECT ('x' || substr(md5($1 || ':' || $2), 1, 7))::bit(28)::int % $3 $$;
CREATE FUNCTION pg_temp.pick(text, bigint, text[]) RETURNS text LANGUAGE sql IMMUTABLE AS $$ SELECT $3[1 + pg_temp.h($1, $2, cardinality($3))] $$;
INSERT INTO unidades VALUES
  (1,'Jardim Aurora','São Paulo','SP',420,true,current_date - 3300), (2,'Vila Serena','São Paulo','SP',260,false,current_date - 2500),
  (3,'Lago Azul','Ribeirão Preto','SP',310,true,current_date - 1900), (4,'Mirante','Belo Horizonte','MG',350,false,current_date - 1650),
  (5,'Bela Colina','Uberlândia','MG',180,false,current_date - 1300), (6,'Orla','Niterói','RJ',290,true,current_date - 1100), (7,'Ipês','Goiânia','GO',220,false,current_date - 1000);
INSERT INTO planos VALUES (1,'Essencial',99.90,12,true),(2,'Flex',169.90,3,true),(3,'Premium',239.90,12,true),(4,'Universitário',84.90,6,true),(5,'Família',319.00,12,true),(6,'Fundador',74.50,12,false),(7,'Corporativo',129.00,12,true);
INSERT INTO instrutores
SELECT g, 1 + (g - 1) % 7, CASE WHEN g > 7 THEN 1 + (g - 1) % 7 END,
  (ARRAY['Renata','Caio','Sílvia','Otávio','Bianca','Heitor','Milena','Fábio','Yasmin','Danilo'])[1 + (g - 1) % 10] || ' ' || (ARRAY['Valadares','Quintela','Brandão','Sarmento'])[1 + (g - 1) / 10],
  lpad((10400 + g * 731)::text, 6, '0') || '-G', v, CASE v WHEN 'E' THEN 18 ELSE 42 END + pg_temp.h('vh', g, CASE v WHEN 'E' THEN 900 ELSE 6000 END) / 100.0,
  current_date - CASE WHEN g > 32 THEN 100 + pg_temp.h('ad', g, 240) ELSE 400 + pg_temp.h('ad', g, 590) END, CASE WHEN g IN (33, 36, 39) THEN current_date - 5 - pg_temp.h('dl', g, 80) END
FROM generate_series(1, 40) g, LATERAL (SELECT CASE WHEN g <= 7 THEN 'C' ELSE pg_temp.pick('vi', g, '{C,C,A,A,E}') END v) x;
INSERT INTO alunos
SELECT g, u, CASE WHEN pg_temp.h('tp', g, 4) = 0 THEN u + 7 * pg_temp.h('pe', g, 3) END, CASE WHEN g = 42 THEN 'Leônidas Arruda' WHEN g % 19 = 0 THEN upper(n) ELSE n END,
  (31000000000 + g::bigint * 90817263)::text, CASE WHEN g % 11 <> 0 THEN 'aluno' || g || '@' || pg_temp.pick('em', g, '{correio.example,correio.example,postal.example,webmail.example}') END,
  CASE WHEN g % 8 <> 0 THEN '119' || (71000000 + g * 3907) END, s, current_date - 5900 - pg_temp.h('na', g, 19000),
  pg_temp.pick('ob', g, '{emagrecimento,emagrecimento,hipertrofia,hipertrofia,condicionamento,reabilitacao,NULL}'), pg_temp.h('bl', g, 14) = 0, md5('s' || g),
  current_date - CASE WHEN g > 520 THEN 1 + (600 - g) * 3 / 4 ELSE 61 + pg_temp.h('cr', g, 700) END + time '07:00' + pg_temp.h('ch', g, 52000) * interval '1 second'
FROM generate_series(1, 600) g, LATERAL (SELECT pg_temp.pick('un', g, '{1,1,1,2,2,3,3,4,4,5,6,6,7}')::int u, CASE WHEN g = 42 THEN 'M' ELSE pg_temp.pick('sx', g, '{F,M}') END s) a,
  LATERAL (SELECT CASE s WHEN 'F' THEN pg_temp.pick('nf', g, '{Letícia,Amanda,Cecília,Priscila,Joana,Mônica,Talita,Vitória,Isadora}') ELSE pg_temp.pick('nm', g, '{João,Vinícius,Gustavo,André,Murilo,Sérgio,Thiago,Raul,Emílio}') END || ' ' ||
    pg_temp.pick('so', g, '{Assunção,Barreto,Figueiró,Nogueira,Peçanha,Siqueira,Toledo,Magalhães,Couto,Rezende,Paiva}') n) b;
-- Most students enrol once; some come back after the first term, and some never enrol.
INSERT INTO matriculas
SELECT n, 'MAT-' || (20000 + n), aluno, plano, s::status_matricula, pg_temp.pick('ca', n, '{site,app,app,recepcao,recepcao}'), pg_temp.pick('de', n, '{0,0,0,0,5,10,15,25}')::numeric, pg_temp.h('ra', n, 3) = 0, d, f,
  CASE WHEN s = 'cancelada' THEN d + pg_temp.h('cd', n, greatest(least(f, current_date) - d, 1)) + time '09:00' + pg_temp.h('cm', n, 36000) * interval '1 second' END,
  CASE WHEN s = 'cancelada' THEN pg_temp.pick('mo', n, '{Mudança de cidade,Achou o preço alto,Lesão no joelho,Lesão no ombro,Falta de tempo,NULL}') END
FROM (SELECT row_number() OVER (ORDER BY a.id, k) n, a.id aluno, p.id plano, d, (d + p.duracao_meses * interval '1 month')::date - 1 f
    FROM alunos a CROSS JOIN generate_series(0, 1) k CROSS JOIN LATERAL (SELECT a.criado_em::date + k * 370 d) x
    JOIN planos p ON p.id = pg_temp.pick('pl' || k, a.id, '{1,1,1,1,2,2,3,3,3,4,4,5,6}')::int
    WHERE a.id % 13 <> 0 AND d < current_date AND (k = 0 OR a.id % 3 <> 0)) m,
  LATERAL (SELECT CASE WHEN pg_temp.h('sc', n, 7) = 0 THEN 'cancelada' WHEN f < current_date THEN 'encerrada' WHEN pg_temp.h('st', n, 10) = 0 THEN 'trancada' ELSE 'ativa' END s) y;
INSERT INTO mensalidades
SELECT n, id, s, valor, CASE WHEN s = 2 AND p > v THEN round(valor * 0.02 + (p - v) * 0.33, 2) END, v, CASE WHEN s IN (2, 3) THEN p END,
  CASE WHEN s IN (2, 3) THEN pg_temp.pick('fp', n, '{pix,pix,pix,boleto,boleto,cartao_credito,cartao_credito,cartao_credito,cartao_credito,dinheiro}')::forma_pagamento END
FROM (SELECT row_number() OVER (ORDER BY m.id, k) n, m.id, round(p.preco_mensal * (100 - m.desconto_percentual) / 100, 2) valor, v
    FROM matriculas m JOIN planos p ON p.id = m.plano_id, generate_series(0, p.duracao_meses - 1) k, LATERAL (SELECT (m.data_inicio + 5 + k * interval '1 month')::date v) x
    WHERE v BETWEEN current_date - 420 AND current_date + 40 AND (m.cancelada_em IS NULL OR v <= m.cancelada_em::date)) a,
  LATERAL (SELECT CASE WHEN v > current_date THEN 1 WHEN v > current_date - 45 AND pg_temp.h('ab', n, 5) = 0 THEN 1 WHEN pg_temp.h('si', n, 100) < 3 THEN 1
    WHEN pg_temp.h('si', n, 100) < 5 THEN 3 WHEN pg_temp.h('si', n, 100) < 6 THEN 4 ELSE 2 END s, least(v - 5 + pg_temp.h('dp', n, 8), current_date) p) b;
INSERT INTO modalidades VALUES (1,'Spinning','intensa'),(2,'Pilates','leve'),(3,'Yoga','leve'),(4,'Muay Thai','intensa'),(5,'Funcional','moderada'),(6,'Natação','moderada'),(7,'Dança','moderada'),(8,'Alongamento','leve'),(9,'Capoeira','intensa');
INSERT INTO aulas
SELECT g, CASE WHEN m = 6 AND NOT u.tem_piscina THEN 5 ELSE m END, i.id, u.id,
  current_date + 14 - pg_temp.h('ad', g, 90) + pg_temp.pick('ah', g, '{06:30,07:15,08:30,10:15,15:30,17:15,18:30,19:15,20:30}')::time,
  pg_temp.pick('du', g, '{30,45,45,50,60,75}')::int, pg_temp.pick('va', g, '{10,12,15,20,25,30}')::int, pg_temp.h('ac', g, 12) = 0
FROM generate_series(1, 520) g JOIN instrutores i ON i.id = 1 + pg_temp.h('ai', g, 32) JOIN unidades u ON u.id = i.unidade_id, LATERAL (SELECT pg_temp.pick('am', g, '{1,1,1,2,2,3,3,4,5,5,6,6,7,8}')::int m) x;
INSERT INTO reservas
SELECT n, aula, aluno, s, CASE WHEN s = 'P' AND pg_temp.h('tn', n, 3) > 0 THEN pg_temp.pick('no', n, '{1,2,3,3,4,4,4,5,5,5}')::int END,
  least(inicio, now()) - (3600 + pg_temp.h('rc', n, 400000)) * interval '1 second'
FROM (SELECT row_number() OVER (ORDER BY c.id, a.id) n, c.id aula, a.id aluno, c.inicio, c.cancelada FROM aulas c JOIN alunos a ON a.unidade_id = c.unidade_id
    WHERE a.id % 13 <> 0 AND a.id % 5 <> 0 AND c.id % 17 <> 0 AND a.criado_em < least(c.inicio, now()) - interval '5 days' AND pg_temp.h('re' || c.id, a.id, 100) < 7) r,
  LATERAL (SELECT CASE WHEN cancelada THEN 'D' WHEN inicio > now() THEN pg_temp.pick('rs', n, '{C,C,C,C,C,E,D}') ELSE pg_temp.pick('rs', n, '{P,P,P,P,P,P,F,D}') END s) x;
INSERT INTO acessos
SELECT row_number() OVER (ORDER BY t, g), a.id, CASE WHEN pg_temp.h('ou', g, 9) = 0 THEN 1 + pg_temp.h('uu', g, 7) ELSE a.unidade_id END, t,
  pg_temp.pick('me', g, '{biometria,biometria,biometria,qrcode,qrcode,facial,facial,manual}'), pg_temp.h('li', g, CASE WHEN a.bloqueado THEN 2 ELSE 25 END) > 0
FROM generate_series(1, 4600) g JOIN alunos a ON a.id = 1 + (pg_temp.h('a1', g, 600) * (300 + pg_temp.h('a2', g, 301)) / 600 * 7) % 600,
  LATERAL (SELECT (current_date - pg_temp.h('dd', g, 100) + time '05:30' + pg_temp.h('hh', g, 62000) * interval '1 second')::timestamptz t) x
WHERE a.id % 13 <> 0 AND t > a.criado_em AND t < now();
ANALYZE;
