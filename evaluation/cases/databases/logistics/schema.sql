-- Transportadora: freight system; tb_ tables, id_x foreign keys, clipped words, S/N flags. Invented, deterministic data; dates are relative to current_date in Sao Paulo.
SET timezone = 'America/Sao_Paulo';
CREATE TYPE tp_servico AS ENUM ('ECONOMICO','EXPRESSO','AGENDADO');
CREATE TABLE tb_filial (id smallint PRIMARY KEY, sigla char(3) NOT NULL UNIQUE, nome varchar(50) NOT NULL, uf char(2) NOT NULL, id_filial_matriz smallint REFERENCES tb_filial);
COMMENT ON COLUMN tb_filial.id_filial_matriz IS 'Filial à qual esta é subordinada';
CREATE TABLE tb_cliente (
  id uuid PRIMARY KEY, razao_social varchar(120) NOT NULL, cnpj char(14) NOT NULL UNIQUE, email_contato varchar(120), segmento varchar(30), lim_credito numeric(12,2) NOT NULL,
  ind_bloqueado char(1) NOT NULL CHECK (ind_bloqueado IN ('S','N')), chave_api varchar(64), dt_cad date NOT NULL);
COMMENT ON COLUMN tb_cliente.lim_credito IS 'Limite de crédito';
COMMENT ON COLUMN tb_cliente.ind_bloqueado IS 'S/N';
COMMENT ON COLUMN tb_cliente.dt_cad IS 'Data de cadastro';
CREATE TABLE tb_motorista (
  id int PRIMARY KEY, nome varchar(100) NOT NULL, cpf char(11) NOT NULL UNIQUE, num_cnh char(11) NOT NULL, cat_cnh char(1) NOT NULL, dt_venc_cnh date NOT NULL, tel varchar(15),
  vinculo char(1) NOT NULL, id_filial smallint NOT NULL REFERENCES tb_filial, dt_nasc date NOT NULL, hash_senha text NOT NULL, ativo boolean NOT NULL);
COMMENT ON COLUMN tb_motorista.cat_cnh IS 'Categoria da CNH (B, C, D ou E)';
COMMENT ON COLUMN tb_motorista.dt_venc_cnh IS 'Vencimento da CNH';
COMMENT ON COLUMN tb_motorista.vinculo IS 'F=Funcionário / A=Agregado / T=Terceirizado';
CREATE TABLE tb_veiculo (
  id int PRIMARY KEY, placa char(7) NOT NULL UNIQUE, tipo char(1) NOT NULL, ano_fab smallint NOT NULL, capac_kg int NOT NULL, km_atual int NOT NULL, km_prox_revisao int NOT NULL,
  refrigerado boolean NOT NULL, sit char(1) NOT NULL, id_filial smallint NOT NULL REFERENCES tb_filial);
COMMENT ON COLUMN tb_veiculo.tipo IS 'V=Van / T=Toco / K=Truck / C=Carreta';
COMMENT ON COLUMN tb_veiculo.sit IS 'Situação. D=Disponível / M=Em manutenção / B=Baixado';
COMMENT ON COLUMN tb_veiculo.ano_fab IS 'Ano de fabricação';
COMMENT ON COLUMN tb_veiculo.capac_kg IS 'Capacidade em kg';
CREATE TABLE tb_viagem (
  id bigint PRIMARY KEY, id_motorista int NOT NULL REFERENCES tb_motorista, id_veiculo int NOT NULL REFERENCES tb_veiculo,
  id_filial_origem smallint NOT NULL REFERENCES tb_filial, id_filial_destino smallint NOT NULL REFERENCES tb_filial, sit char(1) NOT NULL,
  dist_km int NOT NULL, vlr_pedagio numeric(8,2), dthr_saida timestamptz NOT NULL, dthr_chegada timestamptz);
COMMENT ON COLUMN tb_viagem.sit IS 'Situação. P=Programada / A=Em andamento / F=Finalizada / C=Cancelada';
COMMENT ON COLUMN tb_viagem.dist_km IS 'Distância em km';
CREATE TABLE tb_remessa (
  id bigint PRIMARY KEY, cod_rastreio varchar(12) NOT NULL UNIQUE, id_cliente uuid NOT NULL REFERENCES tb_cliente, id_viagem bigint REFERENCES tb_viagem,
  servico tp_servico NOT NULL, sit char(1) NOT NULL, nome_dest varchar(100) NOT NULL, cidade_dest varchar(60) NOT NULL, uf_dest char(2) NOT NULL,
  qtd_volumes smallint NOT NULL, peso_kg numeric(8,2) NOT NULL, vlr_frete numeric(10,2) NOT NULL, vlr_mercadoria numeric(12,2) NOT NULL, fragil boolean NOT NULL, obs text,
  dthr_emissao timestamptz NOT NULL, dt_prev_entrega date NOT NULL, dthr_entrega timestamptz);
COMMENT ON COLUMN tb_remessa.sit IS E'Situação da remessa:\nA - Aguardando coleta\nT - Em trânsito\nE - Entregue\nD - Devolvida\nX - Extraviada';
COMMENT ON COLUMN tb_remessa.nome_dest IS 'Nome do destinatário';
COMMENT ON COLUMN tb_remessa.cidade_dest IS 'Cidade de destino';
COMMENT ON COLUMN tb_remessa.uf_dest IS 'UF de destino';
COMMENT ON COLUMN tb_remessa.dt_prev_entrega IS 'Previsão de entrega';
CREATE TABLE tb_motivo (id smallint PRIMARY KEY, descr varchar(50) NOT NULL UNIQUE);
COMMENT ON TABLE tb_motivo IS 'Motivos de incidente';
CREATE TABLE tb_incidente (
  id bigint PRIMARY KEY, id_remessa bigint NOT NULL REFERENCES tb_remessa, id_motivo smallint NOT NULL REFERENCES tb_motivo, gravidade smallint NOT NULL,
  vlr_prejuizo numeric(10,2), encerrado boolean NOT NULL, dthr_registro timestamptz NOT NULL);
COMMENT ON COLUMN tb_incidente.gravidade IS '1=Leve / 2=Moderada / 3=Grave';
CREATE TABLE tb_curso (id smallint PRIMARY KEY, nome varchar(50) NOT NULL UNIQUE);
CREATE TABLE rl_motorista_curso (id_motorista int REFERENCES tb_motorista, id_curso smallint REFERENCES tb_curso, PRIMARY KEY (id_motorista, id_curso));
CREATE INDEX ON tb_viagem (id_motorista); CREATE INDEX ON tb_viagem (dthr_saida); CREATE INDEX ON tb_remessa (id_cliente); CREATE INDEX ON tb_remessa (id_viagem);
CREATE INDEX ON tb_remessa (dthr_emissao); CREATE INDEX ON tb_incidente (id_remessa);

-- h(seed, n, m): a repeatable number in 0..m-1; pick(seed, n, 'a|b'): one of the choices
CREATE FUNCTION pg_temp.h(text, bigint, int) RETURNS int LANGUAGE sql IMMUTABLE AS $$ SELECT ('x' || substr(md5($1 || $2), 1, 7))::bit(28)::int % $3 $$;
CREATE FUNCTION pg_temp.pick(text, bigint, text) RETURNS text LANGUAGE sql IMMUTABLE AS $$ SELECT a[1 + pg_temp.h($1, $2, cardinality(a))] FROM string_to_array($3, '|') a $$;
INSERT INTO tb_filial VALUES (1,'GRU','Guarulhos','SP',NULL),(2,'CTG','Contagem','MG',NULL),(3,'JDI','Jundiaí','SP',1),(4,'ITJ','Itajaí','SC',1),
  (5,'UDI','Uberlândia','MG',2),(6,'ANP','Anápolis','GO',2),(7,'FSA','Feira de Santana','BA',2),(8,'LDB','Londrina','PR',1);
INSERT INTO tb_cliente
SELECT md5('cl' || g)::uuid, (ARRAY['Distribuidora','Comércio','Indústria','Atacadão','COMERCIO','Importadora'])[1 + (g - 1) % 6] || ' ' ||
  (ARRAY['Guará','Itaúba','Serra Clara','Maracujá','Rio Manso','Cajueiro','Tangará','Pedra Lisa','Umbu','Boa Safra'])[1 + (g - 1) / 6 % 10] || CASE WHEN g > 60 THEN ' S.A.' ELSE ' Ltda' END,
  (50000000000000 + g::bigint * 91234567001)::text, CASE WHEN g % 7 <> 0 THEN 'expedicao' || g || '@cliente.example' END,
  CASE WHEN g % 13 <> 0 THEN pg_temp.pick('sg', g, 'Alimentos|Autopeças|Farmacêutico|Têxtil|Cosméticos') END, 5000 + pg_temp.h('lc', g, 1900) * 100,
  CASE WHEN pg_temp.h('bl', g, 8) = 0 THEN 'S' ELSE 'N' END, CASE WHEN g % 2 = 0 THEN md5('k' || g) END, current_date - CASE WHEN g > 104 THEN (g - 104) * 17 ELSE 420 + pg_temp.h('dc', g, 1500) END
FROM generate_series(1, 120) g;
INSERT INTO tb_motorista
SELECT g, (ARRAY['Adão','Jéssica','Valdir','Getúlio','Rosângela','Nélson','Edmar','Cícero','Zuleide','Ivã'])[1 + (g - 1) % 10] || ' ' || (ARRAY['Pimentel','Gusmão','Trindade','Bonfim','Alcântara','Medrado','Carvalhal'])[1 + (g - 1) / 10],
  (60000000000 + g::bigint * 313131317)::text, (10000000000 + g::bigint * 717171719)::text, pg_temp.pick('cc', g, 'B|C|D|D|E|E'), current_date - 90 + pg_temp.h('vc', g, 600),
  CASE WHEN g % 8 <> 0 THEN '479' || (91000000 + g * 5113) END, pg_temp.pick('vi', g, 'F|F|F|A|A|T'), 1 + pg_temp.h('fi', g, 8), date '1962-01-01' + pg_temp.h('dn', g, 13500), md5('ms' || g), g % 9 <> 0
FROM generate_series(1, 70) g;
INSERT INTO tb_veiculo
SELECT g, 'Q' || chr(65 + g % 26) || chr(65 + g * 7 % 26) || g % 10 || chr(65 + g % 9) || (10 + g), (ARRAY['V','T','K','C'])[t], 2012 + pg_temp.h('af', g, 14),
  (ARRAY[1500,6000,12000,27000])[t] + pg_temp.h('cp', g, 5) * 200, km, km - 3000 + pg_temp.h('kr', g, 15000), pg_temp.h('rf', g, 4) = 0, pg_temp.pick('vs', g, 'D|D|D|D|M|B'), 1 + pg_temp.h('vf', g, 7)
FROM generate_series(1, 60) g, LATERAL (SELECT 1 + pg_temp.h('vt', g, 4) t, 20000 + pg_temp.h('km', g, 600000) km) x;
INSERT INTO tb_viagem
SELECT g, 1 + pg_temp.h('vm', g, 64), 1 + pg_temp.h('vv', g, 55), o, 1 + (o + pg_temp.h('vd', g, 7)) % 8, s, km, CASE WHEN g % 6 <> 0 THEN 20 + pg_temp.h('pe', g, 60000) / 100.0 END, t,
  CASE WHEN s = 'F' THEN t + km * interval '70 seconds' END
FROM generate_series(1, 650) g, LATERAL (SELECT CASE WHEN g > 450 THEN (g - 600) / 5 ELSE -31 - pg_temp.h('d', g, 370) END d, 1 + pg_temp.h('vo', g, 8) o, 80 + pg_temp.h('di', g, 1800) km) a,
  LATERAL (SELECT (current_date + d + pg_temp.h('hr', g, 86400) * interval '1 second')::timestamptz t, CASE WHEN pg_temp.h('vx', g, 11) = 0 THEN 'C' WHEN d >= 0 THEN 'P' WHEN d > -4 THEN 'A' ELSE 'F' END s) b;
INSERT INTO tb_remessa
SELECT g, 'TR' || (7000000 + g * 31), md5('cl' || (1 + pg_temp.h('rc', g, 104)))::uuid, CASE WHEN s <> 'A' THEN v.id END, pg_temp.pick('sv', g, 'ECONOMICO|ECONOMICO|ECONOMICO|EXPRESSO|EXPRESSO|AGENDADO')::tp_servico, s,
  pg_temp.pick('dn', g, 'Aurélio|Bárbara|Cristóvão|Dalva|Eugênia|Félix') || ' ' || pg_temp.pick('ds', g, 'Paixão|Mourão|Lins|Queiroz|Paixao|Abrantes'),
  (ARRAY['Maceió','MACEIO','São Luís','Sao Luis','Cuiabá','Joinville','Vitória','Sorocaba','Santos','Juiz de Fora'])[k], (ARRAY['AL','AL','MA','MA','MT','SC','ES','SP','SP','MG'])[k],
  1 + pg_temp.h('qv', g, 20), 0.5 + pg_temp.h('ps', g, 45000) / 100.0, 25 + pg_temp.h('fr', g, 140000) / 100.0, 100 + pg_temp.h('me', g, 2000000) / 100.0, pg_temp.h('fg', g, 6) = 0,
  CASE g % 19 WHEN 0 THEN 'Descarregar na doca 2' WHEN 1 THEN 'Não empilhar' WHEN 2 THEN 'DOCA fecha às 17h' END, t, t::date + 5 + pg_temp.h('pv', g, 5),
  CASE WHEN s = 'E' THEN least(v.dthr_chegada + pg_temp.h('en', g, 150) * interval '1 hour', current_date - interval '3 hours') END
FROM generate_series(1, 2200) g JOIN tb_viagem v ON v.id = 1 + pg_temp.h('rv', g, 610), LATERAL (SELECT 1 + pg_temp.h('ci', g, 10) k,
  CASE WHEN v.sit IN ('P','C') THEN 'A' WHEN v.sit = 'A' THEN 'T' ELSE pg_temp.pick('rs', g, 'E|E|E|E|E|E|E|E|E|E|T|D|D|X') END s,
  (least(current_date, v.dthr_saida::date - 1 - pg_temp.h('ed', g, 2)) + pg_temp.h('eh', g, 86400) * interval '1 second')::timestamptz t) x;
INSERT INTO tb_motivo VALUES (1,'Avaria'),(2,'Destinatário ausente'),(3,'Endereço incorreto'),(4,'Roubo'),(5,'Retenção fiscal'),(6,'Enchente');
INSERT INTO tb_incidente
SELECT row_number() OVER (ORDER BY id, k), id, m, pg_temp.pick('ig' || k, id, '1|1|1|2|2|3')::int, CASE WHEN m IN (1, 4) THEN round(vlr_mercadoria * (5 + pg_temp.h('ip' || k, id, 60)) / 100, 2) END,
  pg_temp.h('ie' || k, id, 4) <> 0, least(dthr_emissao::date + 2 + k, current_date) + pg_temp.h('ih' || k, id, 86400) * interval '1 second'
FROM tb_remessa, generate_series(1, 3) k, LATERAL (SELECT pg_temp.pick('im' || k, id, '1|1|2|2|2|3|3|4|5')::int m) x WHERE sit <> 'A' AND pg_temp.h('in' || k, id, 11) = 0;
INSERT INTO tb_curso VALUES (1,'MOPP'),(2,'Direção Defensiva'),(3,'Primeiros Socorros'),(4,'Carga Indivisível');
INSERT INTO rl_motorista_curso SELECT m, c FROM generate_series(1, 70) m, generate_series(1, 4) c WHERE pg_temp.h('mc' || c, m, 2 + c) = 0;
