"""A small database with the types, names and gaps that users' databases have, and its catalog."""

from tests.support.servers import sql

SCHEMA = """
CREATE SCHEMA "Loja";
CREATE TYPE "Loja".fase AS ENUM ('NOVO', 'PAGO', 'ENVIADO');
CREATE TABLE "Loja".clientes (
    id integer PRIMARY KEY, chave uuid, nome varchar(80), cpf text, uf char(3), salario numeric
);
COMMENT ON TABLE "Loja".clientes IS 'Quem compra: pessoas físicas';
CREATE TABLE "Loja"."order" (
    id bigint PRIMARY KEY,
    "clienteId" integer REFERENCES "Loja".clientes,
    fase "Loja".fase,
    canal varchar(10) CHECK (canal IN ('no', '08', 'd''app')),
    centavos integer,
    frete money,
    peso real,
    "a ""$1"" b" boolean,
    entrega date,
    criado timestamptz,
    extra json
);
COMMENT ON COLUMN "Loja"."order".centavos IS 'Total, em centavos';

SELECT setseed(0.5);
CREATE FUNCTION pg_temp.maybe(value anyelement) RETURNS anyelement
    LANGUAGE sql AS 'SELECT CASE WHEN random() > 0.2 THEN value END';
INSERT INTO "Loja".clientes
SELECT n, pg_temp.maybe(md5(n::text)::uuid), pg_temp.maybe('Cliente ' || n * 7),
       pg_temp.maybe((90000000000 + n)::text), pg_temp.maybe((ARRAY['SP', 'RJ', ''])[n % 3 + 1]),
       70000 + n
FROM generate_series(1, 60) n;
INSERT INTO "Loja".clientes (id, nome)
VALUES (61, '100% algodão'), (62, '100 algodão'), (63, '=1+1'),
       (64, 'D''Ávila_x'), (65, 'D''Ávilaxx');
INSERT INTO "Loja"."order"
SELECT n, pg_temp.maybe(n % 50 + 1), pg_temp.maybe((enum_range(NULL::"Loja".fase))[n % 3 + 1]),
       pg_temp.maybe((ARRAY['no', '08'])[n % 2 + 1]), pg_temp.maybe((random() * 500000)::int),
       pg_temp.maybe((random() * 5000)::numeric::money), pg_temp.maybe(n * 16.25),
       pg_temp.maybe(n % 2 = 0), pg_temp.maybe(date '2025-06-01' + n * 3),
       pg_temp.maybe(timestamptz '2025-06-01 01:30+00' + n * interval '3 days'),
       pg_temp.maybe('{"a": 1}'::json)
FROM generate_series(1, 300) n;
"""

CATALOG = """
tables:
  - name: clientes
    schema: Loja
    synonyms: [cliente]
    columns:
      - {name: id, type: integer}
      - {name: chave, type: text}
      - {name: nome, type: text}
      - {name: cpf, type: text, sensitive: true}
      - {name: uf, type: text, values: {SP: [paulista], RJ: [fluminense], "": [estrangeiro]}}
      - {name: salario, type: money, synonyms: [salário], sensitive: true}
  - name: order
    schema: Loja
    synonyms: [pedido]
    columns:
      - {name: id, type: integer}
      - {name: clienteId, type: integer}
      - name: fase
        type: text
        values: {NOVO: [novo], PAGO: [pago], ENVIADO: [enviado], PERDIDO: [perdido]}
      - {name: canal, type: text, values: {"no": [balcão], "08": [telefone]}}
      - {name: centavos, type: money, cents: true, synonyms: [preço]}
      - {name: frete, type: money}
      - {name: peso, type: number}
      - {name: 'a "$1" b', type: boolean, synonyms: [urgente]}
      - {name: entrega, type: date}
      - {name: criado, type: timestamp}
      - {name: extra, type: other}
    relationships:
      - {table: clientes, on: {clienteId: id}}
"""


def create_shop(url):
    sql(url, SCHEMA)
