-- Rede de hotéis: reservations and stays. Invented, deterministic data; dates are relative to the day of loading in Sao Paulo.
SET timezone = 'America/Sao_Paulo';
CREATE TYPE reserva_status AS ENUM ('PENDENTE','CONFIRMADA','EM_ANDAMENTO','FINALIZADA','CANCELADA','NO_SHOW');
CREATE TYPE nivel_fidelidade AS ENUM ('BRONZE','PRATA','OURO','DIAMANTE');
CREATE TABLE hotel (
  id bigint PRIMARY KEY, nome varchar(80) NOT NULL UNIQUE, cidade varchar(60) NOT NULL, estado char(2) NOT NULL,
  estrelas smallint NOT NULL, aceita_pet boolean NOT NULL, created_at timestamptz NOT NULL);
CREATE TABLE quarto (
  id bigint PRIMARY KEY, hotel_id bigint NOT NULL REFERENCES hotel, numero varchar(5) NOT NULL, andar smallint NOT NULL,
  tipo char(3) NOT NULL CHECK (tipo IN ('STD','SUP','LUX','STE')), capacidade smallint NOT NULL, valor_diaria numeric(8,2) NOT NULL,
  is_acessivel boolean NOT NULL, em_manutencao boolean NOT NULL, UNIQUE (hotel_id, numero));
COMMENT ON COLUMN quarto.tipo IS 'Tipo do quarto (STD: standard, SUP: superior, LUX: luxo, STE: suíte)';
CREATE TABLE comodidade (id bigint PRIMARY KEY, nome varchar(40) NOT NULL UNIQUE);
CREATE TABLE quarto_comodidade (quarto_id bigint REFERENCES quarto, comodidade_id bigint REFERENCES comodidade, PRIMARY KEY (quarto_id, comodidade_id));
CREATE TABLE hospede (
  id uuid PRIMARY KEY, nome_completo varchar(120) NOT NULL, email varchar(120) NOT NULL UNIQUE, cpf varchar(14) UNIQUE, passaporte varchar(12),
  telefone varchar(20), pais varchar(40) NOT NULL, data_nascimento date NOT NULL, nivel_fidelidade nivel_fidelidade, pontos integer NOT NULL,
  is_vip boolean NOT NULL, password_hash text, created_at timestamptz NOT NULL);
CREATE TABLE funcionario (
  id bigint PRIMARY KEY, hotel_id bigint NOT NULL REFERENCES hotel, gestor_id bigint REFERENCES funcionario, nome varchar(120) NOT NULL,
  cargo varchar(30) NOT NULL, turno char(1) NOT NULL, salario numeric(9,2) NOT NULL, admitido_em date NOT NULL, is_ativo boolean NOT NULL);
COMMENT ON COLUMN funcionario.turno IS 'M: manhã, T: tarde, N: noite';
CREATE TABLE reserva (
  id bigint PRIMARY KEY, localizador char(6) NOT NULL UNIQUE, hospede_id uuid NOT NULL REFERENCES hospede, quarto_id bigint NOT NULL REFERENCES quarto,
  recepcionista_id bigint REFERENCES funcionario, aprovador_id bigint REFERENCES funcionario, status reserva_status NOT NULL, origem varchar(20) NOT NULL,
  data_checkin date NOT NULL, data_checkout date NOT NULL, qtd_adultos smallint NOT NULL, qtd_criancas smallint NOT NULL,
  valor_total numeric(10,2) NOT NULL, inclui_cafe boolean NOT NULL, observacoes text, created_at timestamptz NOT NULL, cancelada_em timestamptz);
COMMENT ON COLUMN reserva.aprovador_id IS 'Quem aprovou a tarifa especial, se houve';
CREATE TABLE consumo (
  id bigint PRIMARY KEY, reserva_id bigint NOT NULL REFERENCES reserva, setor varchar(20) NOT NULL CHECK (setor IN ('FRIGOBAR','RESTAURANTE','SPA','LAVANDERIA')),
  descricao varchar(80) NOT NULL, valor numeric(8,2) NOT NULL, is_cortesia boolean NOT NULL, lancado_em timestamptz NOT NULL);
CREATE TABLE pagamento (
  id bigint PRIMARY KEY, reserva_id bigint NOT NULL REFERENCES reserva, meio varchar(10) NOT NULL CHECK (meio IN ('PIX','CREDITO','DEBITO','DINHEIRO')),
  status smallint NOT NULL, valor numeric(10,2) NOT NULL, numero_cartao varchar(19), gateway_token text, created_at timestamptz NOT NULL);
COMMENT ON COLUMN pagamento.status IS '10: autorizado, 20: capturado, 30: recusado, 40: reembolsado';
CREATE TABLE avaliacao (
  id bigint PRIMARY KEY, reserva_id bigint NOT NULL UNIQUE REFERENCES reserva, nota smallint NOT NULL CHECK (nota BETWEEN 1 AND 10),
  comentario text, respondida boolean NOT NULL, created_at timestamptz NOT NULL);
CREATE INDEX ON reserva (hospede_id); CREATE INDEX ON reserva (quarto_id); CREATE INDEX ON reserva (data_checkin); CREATE INDEX ON consumo (reserva_id); CREATE INDEX ON pagamento (reserva_id);

CREATE FUNCTION pg_temp.h(text, bigint, int) RETURNS int LANGUAGE sql IMMUTABLE
  AS $$ SELECT ('x' || substr(md5($1 || $2), 1, 7))::bit(28)::int % $3 $$;
CREATE FUNCTION pg_temp.pick(text, bigint, text[]) RETURNS text LANGUAGE sql IMMUTABLE AS $$ SELECT $3[1 + pg_temp.h($1, $2, cardinality($3))] $$;
INSERT INTO hotel
SELECT g, (ARRAY['Maré Alta','Solar das Hortênsias','Executivo Paulista','Costa Dourada','Mirante do Forte','Recanto das Águas'])[g],
  (ARRAY['Florianópolis','Gramado','São Paulo','Maceió','Salvador','Foz do Iguaçu'])[g], (ARRAY['SC','RS','SP','AL','BA','PR'])[g], (ARRAY[4,5,3,5,4,3])[g], g % 2 = 0, (current_date - 1500 - g * 90) + time '09:00'
FROM generate_series(1, 6) g;
INSERT INTO quarto
SELECT g, 1 + (g - 1) / 25, ((1 + (g - 1) % 25 / 5) * 100 + 1 + (g - 1) % 5)::text, 1 + (g - 1) % 25 / 5, (ARRAY['STD','STD','SUP','LUX','STE'])[k], 1 + pg_temp.h('c', g, 5),
  150 + k * 90 + pg_temp.h('d', g, 25000) / 100.0, g % 10 = 1, g % 14 = 0
FROM generate_series(1, 150) g, LATERAL (SELECT 1 + pg_temp.h('t', g, 5) k) x;
INSERT INTO comodidade VALUES (1,'Varanda'),(2,'Banheira'),(3,'Vista para o mar'),(4,'Cofre'),(5,'Lareira'),(6,'Berço');
INSERT INTO quarto_comodidade SELECT q, c FROM generate_series(1, 150) q, generate_series(1, 6) c WHERE pg_temp.h('qc' || c, q, 4) = 0;
INSERT INTO hospede
SELECT md5('h' || g)::uuid, CASE WHEN g % 15 = 0 THEN upper(n) ELSE n END, 'hospede' || g || '@' || pg_temp.pick('e', g, '{gmail.com,outlook.com,terra.com.br}'),
  CASE WHEN p = 'Brasil' THEN (100 + g) || '.' || (999 - g) || '.' || (200 + g) || '-' || (10 + g % 90) END, CASE WHEN p <> 'Brasil' AND g % 4 <> 0 THEN 'YA' || (500000 + g * 91) END,
  CASE WHEN g % 8 <> 0 THEN '+55489' || (91000000 + g * 613) END, p, date '1948-01-01' + pg_temp.h('n', g, 20000),
  pg_temp.pick('f', g, '{BRONZE,BRONZE,PRATA,OURO,DIAMANTE,NULL}')::nivel_fidelidade, pg_temp.h('pt', g, 60000), g % 11 = 0, md5('pw' || g),
  (current_date - CASE WHEN g > 320 THEN 351 - g ELSE 480 + pg_temp.h('cr', g, 500) END) + pg_temp.h('ch', g, 1440) * interval '1 minute'
FROM generate_series(1, 350) g, LATERAL (SELECT pg_temp.pick('pa', g, '{Brasil,Brasil,Brasil,Brasil,Brasil,Argentina,Chile,França,Portugal}') p,
  pg_temp.pick('p', g, '{Álvaro,Cecília,Bruno,Heloísa,Diego,Natália,Gustavo,Sofia,Estêvão,Laura}') || ' ' || pg_temp.pick('q', g, '{Bragança,Pinheiro,Camargo,Estêves,Monteiro,Sá,Vasconcelos,Aragão,Duarte}') n) x;
INSERT INTO funcionario
SELECT g, 1 + (g - 1) % 6, CASE WHEN g > 6 THEN 1 + (g - 1) % 6 END,
  (ARRAY['Adriana','Wagner','Simone','Elias','Priscila','Jônatas','Kátia','Murilo'])[1 + (g - 1) % 8] || ' ' || (ARRAY['Bastos','Couto','Farias','Galvão','Lacerda','Peixoto','Rezende'])[1 + (g - 1) % 7],
  CASE WHEN g <= 6 THEN 'Gerente' WHEN g <= 24 THEN 'Atendente' ELSE pg_temp.pick('cg', g, '{Camareira,Garçom,Mensageiro,Cozinheiro}') END, pg_temp.pick('tu', g, '{M,T,N}'),
  CASE WHEN g <= 6 THEN 8000 ELSE 1900 END + pg_temp.h('sa', g, 1800), current_date - CASE WHEN g <= 24 THEN 500 ELSE 10 END - pg_temp.h('ad', g, 900), g % 10 <> 0
FROM generate_series(1, 54) g;
INSERT INTO reserva
SELECT g, 'R' || chr(65 + g % 26) || (1000 + g), md5('h' || (1 + pg_temp.h('ho', g, 315)))::uuid, q.id,
  CASE WHEN s IN ('EM_ANDAMENTO','FINALIZADA') THEN q.hotel_id + 6 * (1 + g % 3) END, CASE WHEN g % 9 = 0 THEN q.hotel_id END, s,
  pg_temp.pick('or', g, '{Site,Site,Booking,Booking,Expedia,Balcão,Agência}'), i, i + n, 1 + pg_temp.h('ad', g, 3), greatest(pg_temp.h('cr', g, 6) - 3, 0), q.valor_diaria * n + pg_temp.h('tx', g, 4000) / 100.0, g % 4 <> 0,
  CASE g % 17 WHEN 0 THEN 'Lua de mel, decorar o quarto' WHEN 1 THEN 'Hóspede alérgico a camarão' WHEN 2 THEN 'Pediu late checkout' WHEN 3 THEN 'Casal em LUA DE MEL' END,
  c, CASE WHEN s = 'CANCELADA' THEN c + interval '9 hours' END
FROM generate_series(1, 1100) g JOIN quarto q ON q.id = 1 + pg_temp.h('qu', g, 155) % 150 AND q.id % 37 <> 0,
  LATERAL (SELECT CASE WHEN g <= 240 THEN current_date - 15 + g % 60 ELSE current_date - pg_temp.h('in', g, 400) END i, 1 + pg_temp.h('no', g, 9) n) a,
  LATERAL (SELECT (least(i, current_date) - 1 - pg_temp.h('an', g, 40)) + pg_temp.h('hr', g, 86400) * interval '1 second' c,
    pg_temp.pick('st', g, CASE WHEN i >= current_date THEN '{PENDENTE,CONFIRMADA,CONFIRMADA,CONFIRMADA,CANCELADA}' WHEN i + n >= current_date THEN '{EM_ANDAMENTO}'
      ELSE '{FINALIZADA,FINALIZADA,FINALIZADA,FINALIZADA,FINALIZADA,FINALIZADA,CANCELADA,NO_SHOW}' END::text[])::reserva_status s) b;
INSERT INTO consumo
SELECT row_number() OVER (ORDER BY r.id, k), r.id, (ARRAY['FRIGOBAR','FRIGOBAR','RESTAURANTE','RESTAURANTE','SPA','LAVANDERIA'])[j],
  (ARRAY['Água com gás','Vinho tinto meia garrafa','Jantar executivo','Taça de vinho','Massagem relaxante','Lavagem de terno'])[j],
  8 + pg_temp.h('va' || k, r.id, j * 6000) / 100.0, pg_temp.h('co' || k, r.id, 15) = 0, r.data_checkin + (50400 + pg_temp.h('la' || k, r.id, 35000)) * interval '1 second'
FROM reserva r, generate_series(1, greatest(pg_temp.h('nc', r.id, 6) - 1, 0)) k, LATERAL (SELECT 1 + pg_temp.h('j' || k, r.id, 6) j) x WHERE r.status IN ('EM_ANDAMENTO','FINALIZADA');
INSERT INTO pagamento
SELECT row_number() OVER (ORDER BY r.id, k), r.id, m, CASE WHEN k = 2 OR r.status = 'PENDENTE' THEN 30 WHEN r.status = 'CANCELADA' THEN 40 WHEN r.status = 'CONFIRMADA' THEN 10 ELSE 20 END,
  r.valor_total, CASE WHEN m IN ('CREDITO','DEBITO') THEN '4000000000' || (100000 + r.id) END, md5('gw' || r.id || k), r.created_at + (20 - k * 5) * interval '1 minute'
FROM reserva r, generate_series(1, CASE WHEN r.id % 10 = 0 THEN 2 ELSE 1 END) k, LATERAL (SELECT pg_temp.pick('me' || k, r.id, '{PIX,PIX,CREDITO,CREDITO,CREDITO,DEBITO,DINHEIRO}') m) x WHERE r.id % 13 <> 0;
INSERT INTO avaliacao
SELECT row_number() OVER (ORDER BY id), id, 10 - pg_temp.h('nt', id, 1 + pg_temp.h('nu', id, 10)),
  pg_temp.pick('cm', id, '{Café da manhã excelente,Muito barulho à noite,Equipe atenciosa,Wi-Fi instável,Barulho de obra,NULL}'), pg_temp.h('re', id, 3) > 0, data_checkout + time '19:00'
FROM reserva WHERE status = 'FINALIZADA' AND pg_temp.h('av', id, 2) = 0;
ANALYZE;
