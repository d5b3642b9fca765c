-- Imobiliária: property rentals. Invented, deterministic data; dates are relative to the day of loading in Sao Paulo.
SET timezone = 'America/Sao_Paulo';
CREATE TYPE tipo_imovel AS ENUM ('apartamento','casa','kitnet','sala_comercial','galpao');
CREATE TYPE tipo_garantia AS ENUM ('caucao','fiador','seguro_fianca','titulo_capitalizacao');
CREATE TABLE tb_clientes (
  cod_cliente serial PRIMARY KEY, nome varchar(100) NOT NULL, cpf varchar(11) NOT NULL UNIQUE, rg varchar(12), email varchar(100), whatsapp varchar(15),
  estado_civil varchar(12), data_nasc date, renda_mensal numeric(10,2), senha_portal varchar(64), negativado boolean NOT NULL, data_cadastro date NOT NULL);
COMMENT ON TABLE tb_clientes IS 'Proprietários, inquilinos, fiadores e interessados';
CREATE TABLE tb_corretores (
  cod_corretor serial PRIMARY KEY, nome varchar(100) NOT NULL, creci varchar(10) NOT NULL UNIQUE, perc_comissao numeric(4,2) NOT NULL, chave_pix varchar(80), ativo char(1) NOT NULL CHECK (ativo IN ('S','N')));
COMMENT ON COLUMN tb_corretores.ativo IS 'S = sim / N = não';
CREATE TABLE tb_imoveis (
  cod_imovel serial PRIMARY KEY, referencia varchar(8) NOT NULL UNIQUE, titulo varchar(120) NOT NULL, tipo tipo_imovel NOT NULL,
  cod_proprietario integer NOT NULL REFERENCES tb_clientes, bairro varchar(50) NOT NULL, cidade varchar(50) NOT NULL,
  area_util numeric(7,2) NOT NULL, qtde_quartos smallint NOT NULL, qtde_vagas smallint NOT NULL, valor_aluguel numeric(9,2) NOT NULL, valor_condominio numeric(8,2),
  mobiliado boolean NOT NULL, situacao char(1) NOT NULL, data_anuncio date NOT NULL);
COMMENT ON COLUMN tb_imoveis.situacao IS 'D = disponível / A = alugado / R = reservado / O = em obras';
CREATE TABLE tb_caracteristicas (cod_caracteristica serial PRIMARY KEY, descricao varchar(40) NOT NULL UNIQUE);
CREATE TABLE tb_imoveis_caracteristicas (cod_imovel integer REFERENCES tb_imoveis, cod_caracteristica integer REFERENCES tb_caracteristicas, PRIMARY KEY (cod_imovel, cod_caracteristica));
CREATE TABLE tb_contratos (
  cod_contrato serial PRIMARY KEY, numero varchar(10) NOT NULL UNIQUE, cod_imovel integer NOT NULL REFERENCES tb_imoveis,
  cod_inquilino integer NOT NULL REFERENCES tb_clientes, cod_fiador integer REFERENCES tb_clientes, cod_corretor integer NOT NULL REFERENCES tb_corretores,
  cod_contrato_anterior integer REFERENCES tb_contratos, status smallint NOT NULL, garantia tipo_garantia NOT NULL, indice_reajuste varchar(5) NOT NULL,
  valor_mensal numeric(9,2) NOT NULL, data_inicio date NOT NULL, data_termino date NOT NULL);
COMMENT ON COLUMN tb_contratos.status IS '1-Vigente 2-Encerrado 3-Rescindido';
COMMENT ON COLUMN tb_contratos.cod_contrato_anterior IS 'Preenchido quando é renovação';
CREATE TABLE tb_boletos (
  cod_boleto serial PRIMARY KEY, cod_contrato integer NOT NULL REFERENCES tb_contratos, nosso_numero varchar(10) NOT NULL UNIQUE,
  status varchar(10) NOT NULL CHECK (status IN ('emitido','pago','protestado','cancelado')), valor numeric(9,2) NOT NULL, valor_pago numeric(9,2),
  data_vencimento date NOT NULL, data_pagamento date);
CREATE TABLE tb_visitas (
  cod_visita serial PRIMARY KEY, cod_imovel integer NOT NULL REFERENCES tb_imoveis, cod_cliente integer NOT NULL REFERENCES tb_clientes,
  cod_corretor integer NOT NULL REFERENCES tb_corretores, data_hora timestamp NOT NULL,
  status varchar(10) NOT NULL CHECK (status IN ('agendada','realizada','desmarcada')), gerou_proposta boolean NOT NULL, obs text);
CREATE TABLE tb_chamados (
  cod_chamado serial PRIMARY KEY, cod_contrato integer NOT NULL REFERENCES tb_contratos, categoria varchar(20) NOT NULL, descricao text NOT NULL,
  prioridade smallint NOT NULL, custo numeric(8,2), data_abertura timestamp NOT NULL, data_conclusao timestamp);
COMMENT ON TABLE tb_chamados IS 'Chamados de manutenção';
COMMENT ON COLUMN tb_chamados.prioridade IS '1-Baixa 2-Normal 3-Alta 4-Urgente';
CREATE INDEX ON tb_contratos (cod_imovel); CREATE INDEX ON tb_boletos (cod_contrato); CREATE INDEX ON tb_boletos (data_vencimento); CREATE INDEX ON tb_visitas (cod_imovel);

CREATE FUNCTION pg_temp.h(text, bigint, int) RETURNS int LANGUAGE sql IMMUTABLE
  AS $$ SELECT ('x' || substr(md5($1 || $2), 1, 7))::bit(28)::int % $3 $$;
CREATE FUNCTION pg_temp.pick(text, bigint, text[]) RETURNS text LANGUAGE sql IMMUTABLE AS $$ SELECT $3[1 + pg_temp.h($1, $2, cardinality($3))] $$;
INSERT INTO tb_clientes
SELECT g, CASE WHEN g = 7 THEN 'Osvaldo Tenório' WHEN g % 16 = 0 THEN upper(n) ELSE n END, (40000000000 + g::bigint * 101010101)::text, (21000000 + g * 4451)::text,
  CASE WHEN g % 10 <> 0 THEN 'cli' || g || '@exemplo.com.br' END, CASE WHEN g % 7 <> 0 THEN '419' || (84000000 + g * 2113) END,
  pg_temp.pick('ec', g, '{solteiro,solteiro,casado,casado,divorciado,viúvo}'), date '1950-01-01' + pg_temp.h('n', g, 19500), 2200 + pg_temp.h('r', g, 22000), md5('s' || g), g % 13 = 0,
  current_date - CASE WHEN g > 370 THEN (400 - g) * 2 ELSE 800 + pg_temp.h('dc', g, 700) END
FROM generate_series(1, 400) g, LATERAL (SELECT pg_temp.pick('p', g, '{Antônia,Rodrigo,Flávia,Henrique,Débora,Márcio,Tatiane,Joaquim,Lívia,Everton}') || ' ' ||
  pg_temp.pick('q', g, '{Kowalski,Conceição,Andrade,Mendonça,Bittencourt,Freitas,Galdêncio,Lopes,Zanetti}') n) x;
INSERT INTO tb_corretores
SELECT g, (ARRAY['Regina Sampaio','Válter Pires','Carla Muniz','Douglas Serra','Ângela Torres','Nélson Viana','Paula Xavier','Ivan Correia','Marta Seixas','Túlio Ramos','Gisele Amorim','Roberto Dantas'])[g],
  'F-' || (21000 + g * 317), 4 + pg_temp.h('pc', g, 500) / 100.0, md5('px' || g), CASE WHEN g % 5 = 0 THEN 'N' ELSE 'S' END
FROM generate_series(1, 12) g;
INSERT INTO tb_imoveis
SELECT g, 'IM' || lpad(g::text, 4, '0'), pg_temp.pick('ti', g, '{Ótima localização,Recém-reformado,Próximo ao terminal,Amplo e ensolarado,Oportunidade única}') || ' - ' || b, t::tipo_imovel, 1 + pg_temp.h('pr', g, 90), b,
  (ARRAY['Curitiba','Curitiba','Curitiba','Curitiba','São José dos Pinhais','SAO JOSE DOS PINHAIS','Araucária'])[k],
  CASE t WHEN 'kitnet' THEN 20 + pg_temp.h('ar', g, 1500) / 100.0 WHEN 'galpao' THEN 300 + pg_temp.h('ar', g, 90000) / 100.0 ELSE 40 + pg_temp.h('ar', g, 16000) / 100.0 END,
  CASE WHEN t IN ('apartamento','casa') THEN 1 + pg_temp.h('qq', g, 4) WHEN t = 'kitnet' THEN 1 ELSE 0 END, pg_temp.h('vg', g, 4),
  700 + pg_temp.h('al', g, CASE t WHEN 'kitnet' THEN 900 WHEN 'galpao' THEN 14000 ELSE 5000 END), CASE WHEN t NOT IN ('casa','galpao') THEN 180 + pg_temp.h('cd', g, 1100) END,
  pg_temp.h('mb', g, 4) = 0, CASE WHEN g <= 170 THEN 'A' ELSE pg_temp.pick('si', g, '{D,D,D,D,R,O}') END, current_date - CASE WHEN g > 240 THEN (280 - g) * 2 ELSE 760 + pg_temp.h('an', g, 300) END
FROM generate_series(1, 280) g, LATERAL (SELECT 1 + pg_temp.h('k', g, 7) k, pg_temp.pick('t', g, '{apartamento,apartamento,apartamento,casa,casa,kitnet,sala_comercial,galpao}') t) x,
  LATERAL (SELECT (ARRAY['Água Verde','Portão','Mercês','Cabral','Afonso Pena','Centro','Centro'])[k] b) y;
INSERT INTO tb_caracteristicas VALUES (1,'Churrasqueira'),(2,'Piscina'),(3,'Elevador'),(4,'Sacada'),(5,'Portaria 24h'),(6,'Ar-condicionado'),(7,'Energia solar');
INSERT INTO tb_imoveis_caracteristicas SELECT i, c FROM generate_series(1, 280) i, generate_series(1, 6) c WHERE pg_temp.h('ic' || c, i, 4) = 0;
-- Contracts 1-110 are over; 111-280 are in force, and some of them renew one that ended.
INSERT INTO tb_contratos
SELECT g, 'LOC-' || (5000 + g), m, 91 + pg_temp.h('iq', CASE WHEN g BETWEEN 111 AND 150 THEN g - 110 ELSE g END, 200), CASE WHEN ga = 'fiador' AND g % 12 <> 0 THEN 291 + pg_temp.h('fi', g, 50) END, 1 + pg_temp.h('co', g, 10),
  CASE WHEN g BETWEEN 111 AND 150 THEN g - 110 END, CASE WHEN g > 110 THEN 1 WHEN g > 40 AND g % 3 = 0 THEN 3 ELSE 2 END, ga::tipo_garantia, pg_temp.pick('ir', g, '{IGPM,IPCA,IPCA,INPC}'),
  round(i.valor_aluguel * (88 + pg_temp.h('vm', g, 20)) / 100, 2), d, d + 364
FROM generate_series(1, 280) g, LATERAL (SELECT CASE WHEN g > 110 THEN g - 110 WHEN g <= 40 THEN g ELSE 41 + pg_temp.h('im', g, 190) END m, pg_temp.pick('ga', g, '{caucao,fiador,fiador,seguro_fianca,titulo_capitalizacao}') ga) x
  JOIN tb_imoveis i ON i.cod_imovel = x.m, LATERAL (SELECT current_date - pg_temp.h('di', m, 360) - CASE WHEN g <= 110 THEN 365 ELSE 0 END d) y;
INSERT INTO tb_boletos
SELECT n, cod_contrato, (88000000 + n)::text, s, valor_mensal, CASE WHEN s = 'pago' THEN CASE WHEN n % 23 = 0 THEN valor_mensal - 100 WHEN p > v THEN round(valor_mensal * 1.02, 2) ELSE valor_mensal END END, v, CASE WHEN s = 'pago' THEN p END
FROM (SELECT row_number() OVER (ORDER BY cod_contrato, k) n, cod_contrato, valor_mensal, data_inicio + k * 30 v FROM tb_contratos, generate_series(1, CASE WHEN status = 1 THEN 12 ELSE 4 END) k
    WHERE data_inicio + k * 30 < current_date + 35 AND cod_contrato % 29 <> 0) a,
  LATERAL (SELECT CASE WHEN v >= current_date THEN 'emitido' ELSE pg_temp.pick('sb', n, '{pago,pago,pago,pago,pago,pago,pago,pago,pago,emitido,protestado,cancelado}') END s, least(v - 5 + pg_temp.h('dp', n, 9), current_date) p) b;
INSERT INTO tb_visitas
SELECT g, 60 + pg_temp.h('vi', g, 221), 200 + pg_temp.h('vc', g, 190), 1 + pg_temp.h('vr', g, 11), d + time '08:15' + pg_temp.h('vh', g, 23) * interval '30 minutes', s, s = 'realizada' AND pg_temp.h('gp', g, 4) = 0,
  pg_temp.pick('ob', g, '{Pegar a chave na portaria,Cliente achou caro,Tem cachorro grande,Devolver CHAVE até o fim do dia,NULL,NULL,NULL}')
FROM generate_series(1, 600) g, LATERAL (SELECT current_date + 12 - pg_temp.h('vd', g, 110) d) a,
  LATERAL (SELECT CASE WHEN pg_temp.h('vs', g, 6) = 0 THEN 'desmarcada' WHEN d >= current_date THEN 'agendada' ELSE 'realizada' END s) b;
INSERT INTO tb_chamados
SELECT g, c.cod_contrato, (ARRAY['Hidráulica','Hidráulica','Elétrica','Elétrica','Pintura','Estrutural'])[k],
  (ARRAY['Vazamento na pia da cozinha','Caixa acoplada com vazamento','Disjuntor desarmando','Chuveiro não esquenta','Parede descascando por infiltração','Infiltração no teto'])[k],
  1 + pg_temp.h('pd', g, 4), CASE WHEN f THEN 80 + pg_temp.h('cu', g, 180000) / 100.0 END, t, CASE WHEN f THEN least(t + (1 + pg_temp.h('cc', g, 12)) * interval '1 day', current_date::timestamp) END
FROM generate_series(1, 240) g JOIN tb_contratos c ON c.cod_contrato = 1 + pg_temp.h('ct', g, 280),
  LATERAL (SELECT 1 + pg_temp.h('ck', g, 6) k, pg_temp.h('cf', g, 4) > 0 f, least(c.data_inicio + pg_temp.h('ca', g, 300), current_date - 1 - g % 14) + pg_temp.h('cs', g, 86400) * interval '1 second' t) x;
ANALYZE;
