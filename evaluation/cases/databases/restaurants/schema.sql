-- Delivery de comida: restaurants, orders and couriers. Invented, deterministic data; dates are relative to the day of loading in Sao Paulo.
SET timezone = 'America/Sao_Paulo';
CREATE TYPE pedido_status AS ENUM ('RECEBIDO','EM_PREPARO','A_CAMINHO','ENTREGUE','CANCELADO');
CREATE TYPE tipo_veiculo AS ENUM ('MOTO','BICICLETA','CARRO');
CREATE TABLE restaurante (
  id bigint PRIMARY KEY, nome varchar(80) NOT NULL UNIQUE, culinaria varchar(30) NOT NULL, cidade varchar(60) NOT NULL, uf char(2) NOT NULL,
  plano char(1) NOT NULL CHECK (plano IN ('B','P','X')), valor_minimo numeric(6,2) NOT NULL, aceita_retirada boolean NOT NULL, ativo boolean NOT NULL,
  inaugurado_em date NOT NULL, suspenso_em date);
COMMENT ON COLUMN restaurante.plano IS 'Plano contratado (B: básico, P: premium, X: exclusivo)';
CREATE TABLE prato (
  id bigint PRIMARY KEY, restaurante_id bigint NOT NULL REFERENCES restaurante, nome varchar(80) NOT NULL,
  categoria varchar(12) NOT NULL CHECK (categoria IN ('ENTRADA','PRINCIPAL','LANCHE','SOBREMESA')), preco numeric(7,2) NOT NULL, calorias integer,
  vegano boolean NOT NULL, contem_gluten boolean NOT NULL, disponivel boolean NOT NULL);
CREATE TABLE cliente (
  id bigint PRIMARY KEY, nome varchar(120) NOT NULL, email varchar(120) NOT NULL UNIQUE, cpf char(11) UNIQUE, telefone varchar(20), cidade varchar(60) NOT NULL,
  data_nascimento date, assinante boolean NOT NULL, saldo numeric(8,2) NOT NULL, senha_hash text, criado_em timestamptz NOT NULL, bloqueado_em date);
CREATE TABLE entregador (
  id bigint PRIMARY KEY, nome varchar(120) NOT NULL, veiculo tipo_veiculo NOT NULL, placa char(7), turno char(1) NOT NULL, cidade varchar(60) NOT NULL,
  online boolean NOT NULL, data_admissao date NOT NULL, validade_cnh date, desligado_em date);
COMMENT ON COLUMN entregador.turno IS 'D: diurno, N: noturno, M: madrugada';
CREATE TABLE cupom (
  id bigint PRIMARY KEY, codigo varchar(20) NOT NULL UNIQUE, valor numeric(6,2) NOT NULL, limite_usos integer, cumulativo boolean NOT NULL, expira_em date);
CREATE TABLE pedido (
  id bigint PRIMARY KEY, codigo char(7) NOT NULL UNIQUE, cliente_id bigint NOT NULL REFERENCES cliente, restaurante_id bigint NOT NULL REFERENCES restaurante,
  entregador_id bigint REFERENCES entregador, substituto_id bigint REFERENCES entregador, cupom_id bigint REFERENCES cupom, status pedido_status NOT NULL,
  canal varchar(10) NOT NULL CHECK (canal IN ('APP','SITE','WHATSAPP')), forma_pagamento smallint NOT NULL, valor_total numeric(9,2) NOT NULL,
  taxa_entrega numeric(6,2) NOT NULL, gorjeta numeric(6,2), distancia_km numeric(4,1) NOT NULL, agendado boolean NOT NULL, observacao text,
  criado_em timestamptz NOT NULL, previsao_entrega timestamptz NOT NULL, entregue_em timestamptz, cancelado_em timestamptz);
COMMENT ON COLUMN pedido.forma_pagamento IS '1: pix, 2: crédito, 3: débito, 4: dinheiro, 5: vale-refeição';
COMMENT ON COLUMN pedido.substituto_id IS 'Entregador que assumiu a corrida, se houve troca';
CREATE TABLE pedido_prato (
  pedido_id bigint REFERENCES pedido, prato_id bigint REFERENCES prato, quantidade smallint NOT NULL, PRIMARY KEY (pedido_id, prato_id));
CREATE TABLE avaliacao (
  id bigint PRIMARY KEY, pedido_id bigint NOT NULL UNIQUE REFERENCES pedido, nota smallint NOT NULL CHECK (nota BETWEEN 1 AND 5),
  comentario text, anonima boolean NOT NULL, criada_em timestamptz NOT NULL, respondida_em timestamptz);
CREATE TABLE reclamacao (
  id bigint PRIMARY KEY, pedido_id bigint NOT NULL REFERENCES pedido, motivo char(3) NOT NULL,
  situacao varchar(12) NOT NULL CHECK (situacao IN ('ABERTA','EM_ANALISE','RESOLVIDA','RECUSADA')), urgente boolean NOT NULL, valor_reembolso numeric(8,2),
  aberta_em timestamptz NOT NULL, prazo date NOT NULL, resolvida_em timestamptz);
COMMENT ON COLUMN reclamacao.motivo IS 'ATR: atraso, FAL: item faltando, FRI: comida fria, COB: cobrança indevida';
CREATE INDEX ON pedido (cliente_id); CREATE INDEX ON pedido (restaurante_id); CREATE INDEX ON pedido (entregador_id); CREATE INDEX ON pedido_prato (prato_id); CREATE INDEX ON reclamacao (pedido_id);

CREATE FUNCTION pg_temp.h(text, bigint, int) RETURNS int LANGUAGE sql IMMUTABLE
  AS $$ SELECT ('x' || substr(md5($1 || $2), 1, 7))::bit(28)::int % $3 $$;
CREATE FUNCTION pg_temp.pick(text, bigint, text[]) RETURNS text LANGUAGE sql IMMUTABLE AS $$ SELECT $3[1 + pg_temp.h($1, $2, cardinality($3))] $$;
INSERT INTO restaurante
SELECT g, (ARRAY['Cantina Bellamora','Sushi Kazumi','Tempero da Vila','Brasa Velha','Tenda Zahir','Forno Torto','Casa Hinode','Panela Azul','Chapa Nobre','Oásis Damasco','Nonna Zefa','Maki Lume',
    'Fogão Caipira','Rota Burger','Cedro Alto','Villa Farina','Koi Dourado','Quintal Manso','Garagem Grill','Empório Nadir','Massa Fina','Ponte Sakura','Raiz Serena','Dona Chama'])[g],
  (ARRAY['Italiana','Japonesa','Brasileira','Americana','Árabe'])[1 + (g - 1) % 5], (ARRAY['Campinas','Curitiba','Recife','Belo Horizonte'])[1 + g % 4], (ARRAY['SP','PR','PE','MG'])[1 + g % 4],
  pg_temp.pick('pl', g, '{B,B,P,P,X}'), 15 + 5 * pg_temp.h('vm', g, 6), g % 3 <> 0, g % 7 <> 0, current_date - 480 - g * 67, CASE WHEN g IN (7, 21) THEN current_date - g END
FROM generate_series(1, 24) g;
INSERT INTO prato
SELECT g, 1 + (g - 1) / 8, (ARRAY['Bolinho de queijo','Salada verde','Frango grelhado','Risoto de camarão','Sanduíche de frango','Wrap de legumes','Pudim','Bolo de chocolate'])[k],
  (ARRAY['ENTRADA','PRINCIPAL','LANCHE','SOBREMESA'])[(k + 1) / 2], (ARRAY[14,16,35,55,22,20,8,10])[k] + pg_temp.h('pr', g, 2500) / 100.0, CASE WHEN g % 7 <> 0 THEN 120 + pg_temp.h('ca', g, 900) END,
  k IN (2, 6, 8) AND g % 3 <> 0, pg_temp.h('gl', g, 2) = 0, g % 11 <> 0
FROM generate_series(1, 184) g, LATERAL (SELECT 1 + (g - 1) % 8 k) x;
INSERT INTO cliente
SELECT g, pg_temp.pick('p', g, '{Amanda,Otávio,Lívia,Caio,Débora,Renan,Mônica,Tiago,Yasmin,Fábio,Isadora,Vinícius}') || ' ' || pg_temp.pick('q', g, '{Queiroga,Valadão,Tavares,Nóbrega,Siqueira,Meireles,Brandão,Furtado,Linhares}'),
  'cliente' || g || '@' || pg_temp.pick('e', g, '{example.com,example.org}'), CASE WHEN g % 9 <> 0 THEN (40000000000 + g * 7919)::text END, CASE WHEN g % 7 <> 0 THEN '119' || (80000000 + g * 431) END,
  pg_temp.pick('ci', g, '{Campinas,Curitiba,Recife,Belo Horizonte,Olinda}'), CASE WHEN g % 12 <> 0 THEN date '1955-01-01' + pg_temp.h('n', g, 19000) END, pg_temp.h('as', g, 4) = 0,
  CASE WHEN g % 3 = 0 THEN 0 ELSE pg_temp.h('sa', g, 30000) / 100.0 - 20 END, md5('pw' || g),
  (current_date - CASE WHEN g > 270 THEN (301 - g) * 2 ELSE 430 + pg_temp.h('cr', g, 600) END) + pg_temp.h('ch', g, 1440) * interval '1 minute', CASE WHEN g % 17 = 0 AND g <= 270 THEN current_date - pg_temp.h('bl', g, 120) END
FROM generate_series(1, 300) g;
INSERT INTO entregador
SELECT g, (ARRAY['Jonas','Cleiton','Rafaela','Wesley','Tainá','Édson','Maicon','Bianca'])[1 + (g - 1) % 8] || ' ' || (ARRAY['Prates','Barreto','Moraes','Teles','Quintana','Saraiva','Dorneles'])[1 + (g - 1) % 7],
  v::tipo_veiculo, CASE WHEN v <> 'BICICLETA' THEN 'QRT' || g % 10 || 'A' || (10 + g) END, pg_temp.pick('tu', g, '{D,D,N,N,M}'), (ARRAY['Campinas','Curitiba','Recife','Belo Horizonte'])[1 + g % 4],
  g % 9 <> 0 AND pg_temp.h('on', g, 2) = 0, current_date - CASE WHEN g > 36 THEN (46 - g) * 19 ELSE 430 + pg_temp.h('ad', g, 900) END,
  CASE WHEN v <> 'BICICLETA' THEN current_date - 90 + pg_temp.h('cn', g, 500) END, CASE WHEN g % 9 = 0 THEN current_date - 46 + g END
FROM generate_series(1, 45) g, LATERAL (SELECT pg_temp.pick('ve', g, '{MOTO,MOTO,MOTO,BICICLETA,CARRO}') v) x;
INSERT INTO cupom
SELECT g, (ARRAY['BEMVINDO10','FOME15','NATAL20','VOLTA5','JANTA12','BLACK30','DOMINGO8','AMIGO25','VERAO18','CHUVA7','NIVER40','FERIAS22'])[g], (ARRAY[10,15,20,5,12,30,8,25,18,7,40,22])[g],
  CASE WHEN g % 3 <> 1 THEN g * 50 END, g % 4 = 0, CASE WHEN g % 5 <> 1 THEN current_date - 64 + g * 11 END
FROM generate_series(1, 12) g;
INSERT INTO pedido
SELECT g, 'PD' || (10000 + g), 1 + pg_temp.h('cl', g, 1 + 80 + pg_temp.h('cm', g, 190)), 1 + pg_temp.h('re', g, 22),
  CASE WHEN s IN ('A_CAMINHO','ENTREGUE') OR (s = 'EM_PREPARO' AND g % 2 = 0) THEN e END, CASE WHEN s = 'ENTREGUE' AND g % 14 = 0 THEN 1 + (e + 4) % 36 END,
  CASE WHEN pg_temp.h('cu', g, 4) = 0 THEN 1 + pg_temp.h('cv', g, 9) END, s, pg_temp.pick('ca', g, '{APP,APP,APP,SITE,SITE,WHATSAPP}'), pg_temp.pick('fp', g, '{1,1,1,2,2,3,4,5}')::int, 0,
  CASE WHEN g % 6 = 0 THEN 0 ELSE 4 + pg_temp.h('tx', g, 1200) / 100.0 END, CASE WHEN s = 'ENTREGUE' AND pg_temp.h('go', g, 4) = 0 THEN 2 + pg_temp.h('gp', g, 1500) / 100.0 END,
  0.5 + pg_temp.h('km', g, 140) / 10.0, g % 13 = 0, CASE g % 19 WHEN 0 THEN 'Tirar a cebola' WHEN 1 THEN 'Deixar na portaria' WHEN 2 THEN 'Interfone quebrado, ligar' WHEN 3 THEN 'Capricha na CEBOLA' END,
  c, c + interval '50 minutes', CASE WHEN s = 'ENTREGUE' THEN c + (20 + pg_temp.h('te', g, 42)) * interval '1 minute' END, CASE WHEN s = 'CANCELADO' THEN c + interval '8 minutes' END
FROM generate_series(1, 1800) g,
  LATERAL (SELECT 1 + pg_temp.h('en', g, 36) e, CASE WHEN g <= 45 THEN current_date + time '10:30' + g * interval '97 seconds'
    ELSE (current_date - 1 - CASE WHEN g <= 500 THEN g % 40 ELSE pg_temp.h('di', g, 420) END) + (36000 + pg_temp.h('hr', g, 46000)) * interval '1 second' END c,
    pg_temp.pick('st', g, CASE WHEN g <= 45 THEN '{RECEBIDO,EM_PREPARO,EM_PREPARO,A_CAMINHO,A_CAMINHO,CANCELADO}' ELSE '{ENTREGUE,ENTREGUE,ENTREGUE,ENTREGUE,ENTREGUE,ENTREGUE,ENTREGUE,CANCELADO}' END::text[])::pedido_status s) x;
INSERT INTO pedido_prato
SELECT p.id, (p.restaurante_id - 1) * 8 + k, 1 + pg_temp.h('qt' || k, p.id, 3) FROM pedido p, generate_series(1, 8) k WHERE k = 1 + p.id % 8 OR pg_temp.h('it' || k, p.id, 6) = 0;
UPDATE pedido p SET valor_total = taxa_entrega + t.v FROM (SELECT pedido_id, sum(preco * quantidade) v FROM pedido_prato JOIN prato ON id = prato_id GROUP BY 1) t WHERE t.pedido_id = p.id;
INSERT INTO avaliacao
SELECT row_number() OVER (ORDER BY id), id, 5 - pg_temp.h('nt', id, 2 + pg_temp.h('nu', id, 4)), pg_temp.pick('co', id, '{Muito saboroso,Embalagem vazou,Demorou demais,Ótima embalagem,Porção pequena,NULL,NULL}'),
  pg_temp.h('an', id, 5) = 0, entregue_em + interval '10 minutes', CASE WHEN pg_temp.h('rs', id, 3) = 0 THEN entregue_em + interval '11 hours' END
FROM pedido WHERE status = 'ENTREGUE' AND pg_temp.h('av', id, 5) < 2;
INSERT INTO reclamacao
SELECT row_number() OVER (ORDER BY p.id, k), p.id, pg_temp.pick('mo' || k, p.id, '{ATR,ATR,FAL,FRI,COB}'), s, pg_temp.h('ur' || k, p.id, 4) = 0,
  CASE WHEN s = 'RESOLVIDA' AND p.id % 4 <> 0 THEN round(valor_total * 0.3, 2) END, criado_em + (60 + k) * interval '1 minute', criado_em::date + 5,
  CASE WHEN s = 'RESOLVIDA' THEN least(criado_em + (3 + pg_temp.h('rv' || k, p.id, 200)) * interval '1 hour', current_date + time '09:00') END
FROM pedido p, generate_series(1, CASE WHEN p.id % 7 = 0 THEN 2 ELSE 1 END) k, LATERAL (SELECT pg_temp.pick('si' || k, p.id, '{ABERTA,EM_ANALISE,RESOLVIDA,RESOLVIDA,RESOLVIDA,RECUSADA}') s) x
WHERE p.id > 45 AND pg_temp.h('rc', p.id, 8) = 0;
ANALYZE;
