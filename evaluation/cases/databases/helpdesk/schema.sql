-- Helpdesk: support desk of a Brazilian SaaS; English names, Portuguese comments. Invented, deterministic data; dates are relative to current_date in Sao Paulo.
SET timezone = 'America/Sao_Paulo';
CREATE TYPE ticket_status AS ENUM ('new','in_progress','waiting_customer','resolved','canceled');
CREATE TABLE companies (
  id bigint PRIMARY KEY, name text NOT NULL, tax_id char(14) NOT NULL UNIQUE, plan varchar(12) NOT NULL CHECK (plan IN ('free','basic','pro','enterprise')),
  city text NOT NULL, state char(2) NOT NULL, monthly_fee numeric(10,2) NOT NULL, licenses_purchased int NOT NULL, licenses_used int NOT NULL,
  contract_ends_on date, api_token text, is_active boolean NOT NULL);
CREATE TABLE contacts (
  id uuid PRIMARY KEY, company_id bigint NOT NULL REFERENCES companies, full_name text NOT NULL, email text NOT NULL UNIQUE, phone varchar(20), cpf char(11),
  is_vip boolean NOT NULL, is_blocked boolean NOT NULL, last_login_at timestamptz, created_at timestamptz NOT NULL);
CREATE TABLE teams (id int PRIMARY KEY, name text NOT NULL UNIQUE);
CREATE TABLE agents (
  id int PRIMARY KEY, team_id int NOT NULL REFERENCES teams, manager_id int REFERENCES agents, full_name text NOT NULL, email text NOT NULL UNIQUE,
  password_digest text NOT NULL, seniority char(1) NOT NULL, hired_on date NOT NULL, is_active boolean NOT NULL);
CREATE TABLE categories (id int PRIMARY KEY, name text NOT NULL UNIQUE);
CREATE TABLE tickets (
  id bigint PRIMARY KEY, protocol varchar(12) NOT NULL UNIQUE, subject text NOT NULL, contact_id uuid NOT NULL REFERENCES contacts,
  assignee_id int REFERENCES agents, reviewer_id int REFERENCES agents, category_id int NOT NULL REFERENCES categories, status ticket_status NOT NULL,
  priority smallint NOT NULL CHECK (priority BETWEEN 1 AND 4), channel varchar(12) NOT NULL, is_escalated boolean NOT NULL, rating smallint,
  created_at timestamptz NOT NULL, due_at timestamptz NOT NULL, resolved_at timestamptz);
CREATE TABLE ticket_comments (
  id bigint PRIMARY KEY, ticket_id bigint NOT NULL REFERENCES tickets, agent_id int REFERENCES agents, body text NOT NULL, is_internal boolean NOT NULL, created_at timestamptz NOT NULL);
CREATE TABLE tags (id int PRIMARY KEY, name text NOT NULL UNIQUE);
CREATE TABLE ticket_tags (ticket_id bigint REFERENCES tickets, tag_id int REFERENCES tags, PRIMARY KEY (ticket_id, tag_id));
CREATE TABLE time_entries (
  id bigint PRIMARY KEY, ticket_id bigint NOT NULL REFERENCES tickets, agent_id int NOT NULL REFERENCES agents, minutes int NOT NULL, is_billable boolean NOT NULL, worked_on date NOT NULL);
COMMENT ON TABLE companies IS 'Empresas clientes';
COMMENT ON COLUMN companies.name IS 'Nome da empresa';
COMMENT ON COLUMN companies.tax_id IS 'CNPJ, somente dígitos';
COMMENT ON COLUMN companies.plan IS 'Plano contratado';
COMMENT ON COLUMN companies.city IS 'Cidade';
COMMENT ON COLUMN companies.state IS 'UF';
COMMENT ON COLUMN companies.monthly_fee IS 'Mensalidade (R$)';
COMMENT ON COLUMN companies.licenses_purchased IS 'Licenças contratadas';
COMMENT ON COLUMN companies.licenses_used IS 'Licenças em uso';
COMMENT ON COLUMN companies.contract_ends_on IS 'Vencimento do contrato. Nulo no plano free';
COMMENT ON COLUMN companies.is_active IS 'Indica se a empresa está ativa';
COMMENT ON TABLE contacts IS 'Contatos: pessoas das empresas que abrem chamados';
COMMENT ON COLUMN contacts.full_name IS 'Nome completo';
COMMENT ON COLUMN contacts.phone IS 'Telefone com DDD';
COMMENT ON COLUMN contacts.is_blocked IS 'Bloqueado no portal';
COMMENT ON COLUMN contacts.last_login_at IS 'Último login';
COMMENT ON COLUMN contacts.created_at IS 'Data de cadastro';
COMMENT ON TABLE teams IS 'Equipes de atendimento';
COMMENT ON TABLE agents IS 'Atendentes';
COMMENT ON COLUMN agents.manager_id IS 'Gestor do atendente';
COMMENT ON COLUMN agents.full_name IS 'Nome completo';
COMMENT ON COLUMN agents.seniority IS 'Senioridade: J = júnior, P = pleno, S = sênior';
COMMENT ON COLUMN agents.hired_on IS 'Data de admissão';
COMMENT ON COLUMN agents.is_active IS 'Ativo';
COMMENT ON TABLE categories IS 'Categorias de chamado';
COMMENT ON TABLE tickets IS 'Chamados';
COMMENT ON COLUMN tickets.protocol IS 'Protocolo informado ao cliente';
COMMENT ON COLUMN tickets.subject IS 'Assunto';
COMMENT ON COLUMN tickets.contact_id IS 'Contato que abriu o chamado';
COMMENT ON COLUMN tickets.assignee_id IS 'Atendente responsável';
COMMENT ON COLUMN tickets.reviewer_id IS 'Revisor';
COMMENT ON COLUMN tickets.status IS 'new = novo, in_progress = em andamento, waiting_customer = aguardando cliente, resolved = resolvido, canceled = cancelado';
COMMENT ON COLUMN tickets.priority IS 'Prioridade (1=baixa, 2=normal, 3=alta, 4=crítica)';
COMMENT ON COLUMN tickets.channel IS 'Canal de entrada: email, chat, whatsapp, portal';
COMMENT ON COLUMN tickets.is_escalated IS 'Se o chamado foi escalado';
COMMENT ON COLUMN tickets.rating IS 'Nota de satisfação, de 1 a 5';
COMMENT ON COLUMN tickets.created_at IS 'Data de abertura';
COMMENT ON COLUMN tickets.due_at IS 'Prazo do SLA';
COMMENT ON COLUMN tickets.resolved_at IS 'Data de resolução';
COMMENT ON TABLE ticket_comments IS 'Comentários dos chamados';
COMMENT ON COLUMN ticket_comments.agent_id IS 'Autor; nulo quando escrito pelo cliente';
COMMENT ON COLUMN ticket_comments.body IS 'Texto';
COMMENT ON COLUMN ticket_comments.is_internal IS 'Comentário interno, que o cliente não vê';
COMMENT ON TABLE time_entries IS 'Apontamentos de horas';
COMMENT ON COLUMN time_entries.minutes IS 'Minutos trabalhados';
COMMENT ON COLUMN time_entries.is_billable IS 'Faturável';
COMMENT ON COLUMN time_entries.worked_on IS 'Data do apontamento';
CREATE INDEX ON contacts (company_id); CREATE INDEX ON tickets (contact_id); CREATE INDEX ON tickets (assignee_id); CREATE INDEX ON tickets (created_at);
CREATE INDEX ON tickets (status); CREATE INDEX ON ticket_comments (ticket_id); CREATE INDEX ON time_entries (ticket_id);

-- h(seed, n, m): a repeatable number in 0..m-1; pick(seed, n, 'a|b'): one of the choices
CREATE FUNCTION pg_temp.h(text, bigint, int) RETURNS int LANGUAGE sql IMMUTABLE AS $$ SELECT ('x' || substr(md5($1 || $2), 1, 7))::bit(28)::int % $3 $$;
CREATE FUNCTION pg_temp.pick(text, bigint, text) RETURNS text LANGUAGE sql IMMUTABLE AS $$ SELECT a[1 + pg_temp.h($1, $2, cardinality(a))] FROM string_to_array($3, '|') a $$;
INSERT INTO companies
SELECT g, (ARRAY['Padaria','Construtora','Farmácia','Ótica','Gráfica','Editora','Metalúrgica','Pousada'])[1 + (g - 1) % 8] || ' ' ||
  (ARRAY['Sabiá','Jequitibá','Maré Mansa','Três Pontes','Araçá','Tucumã','Vento Sul','Buriti','Jatobá','Pitanga'])[1 + (g - 1) / 8], (30000000000000 + g::bigint * 71234567891)::text, p,
  (ARRAY['São Paulo','Sao Paulo','Ribeirão Preto','Goiânia','GOIANIA','Porto Alegre','Belém','Maringá'])[k], (ARRAY['SP','SP','SP','GO','GO','RS','PA','PR'])[k],
  CASE WHEN p = 'free' THEN 0 ELSE 99 + pg_temp.h('f', g, 400000) / 100.0 END, l, greatest(0, l + 3 - pg_temp.h('lu', g, 14)),
  CASE WHEN p <> 'free' THEN current_date - 60 + pg_temp.h('ce', g, 300) END, CASE WHEN g % 3 = 0 THEN md5('t' || g) END, g % 7 <> 0
FROM generate_series(1, 80) g, LATERAL (SELECT pg_temp.pick('p', g, 'free|basic|basic|pro|pro|enterprise') p, 1 + pg_temp.h('k', g, 8) k, 5 + pg_temp.h('l', g, 12) * 5 l) x;
INSERT INTO contacts
SELECT md5('ct' || g)::uuid, 1 + pg_temp.h('co', g, 75), CASE WHEN g % 23 = 0 THEN upper(n) ELSE n END, 'contato' || g || '@empresa.example',
  CASE WHEN g % 6 <> 0 THEN '629' || (81000000 + g * 4111) END, CASE WHEN g % 4 <> 0 THEN (30000000000 + g::bigint * 145678903)::text END,
  pg_temp.h('v', g, 8) = 0, pg_temp.h('b', g, 12) = 0, CASE WHEN g % 9 <> 0 THEN current_date - pg_temp.h('ll', g, least(d, 200) + 1) + time '15:30' END,
  current_date - d + pg_temp.h('ch', g, 900) * interval '1 minute'
FROM generate_series(1, 360) g, LATERAL (SELECT CASE WHEN g > 320 THEN (g - 320) * 3 ELSE 430 + pg_temp.h('cd', g, 600) END d,
  pg_temp.pick('n', g, 'Débora|Vinícius|Patrícia|Heitor|Mônica|Raí|Sônia|Leandro|Yara|Estêvão') || ' ' || pg_temp.pick('s', g, 'Simões|Aragão|Fontes|Lacerda|Simoes|Bragança|Rezende|do Prado') n) x;
INSERT INTO teams VALUES (1,'Suporte N1'),(2,'Suporte N2'),(3,'Infraestrutura'),(4,'Implantação'),(5,'Retenção');
INSERT INTO agents
SELECT g, 1 + pg_temp.h('t', g, 5), CASE WHEN g > 3 THEN 1 + pg_temp.h('m', g, 3) END,
  (ARRAY['Bruna','Ícaro','Tânia','Murilo','Lívia','Ênio'])[1 + (g - 1) % 6] || ' ' || (ARRAY['Paranhos','Galvão','Siqueira','Damião','Vilela'])[1 + (g - 1) / 6],
  'atendente' || g || '@suporte.example', md5('a' || g), CASE WHEN g <= 3 THEN 'S' ELSE pg_temp.pick('sn', g, 'J|J|P|P|S') END, current_date - 430 - pg_temp.h('hi', g, 1500), g % 8 <> 0
FROM generate_series(1, 30) g;
INSERT INTO categories VALUES (1,'Financeiro'),(2,'Acesso'),(3,'Integração'),(4,'Dúvida'),(5,'Desempenho'),(6,'Sugestão'),(7,'Treinamento');
INSERT INTO tickets
SELECT g, 'HD-' || (200000 + g * 7), pg_temp.pick('su', g, 'Erro ao gerar boleto|Boleto em duplicidade|Não consigo entrar|Relatório não carrega|Lentidão no painel|RELATORIO com totais errados|Webhook com timeout|Nota fiscal rejeitada|Como exportar dados'),
  md5('ct' || (1 + pg_temp.h('tc', g, 320)))::uuid, CASE WHEN s <> 'new' OR g % 3 = 0 THEN 1 + pg_temp.h('as', g, 27) END, CASE WHEN s = 'resolved' AND g % 3 <> 0 THEN 1 + pg_temp.h('rv', g, 6) END,
  1 + pg_temp.h('ca', g, 6), s::ticket_status, pg_temp.pick('pr', g, '1|1|2|2|2|3|3|4')::int, pg_temp.pick('cn', g, 'email|email|chat|whatsapp|whatsapp|portal'), pg_temp.h('es', g, 8) = 0,
  CASE WHEN s = 'resolved' AND g % 4 <> 0 THEN pg_temp.pick('ra', g, '1|2|3|4|4|5|5|5')::int END, t, t + (1 + pg_temp.h('du', g, 5)) * interval '1 day',
  CASE WHEN s = 'resolved' THEN least(t + (1 + pg_temp.h('re', g, 110)) * interval '1 hour', current_date::timestamptz) END
FROM generate_series(1, 1500) g, LATERAL (SELECT CASE WHEN g > 1100 THEN (1500 - g) / 10 ELSE 40 + pg_temp.h('d', g, 380) END d) a,
  LATERAL (SELECT (current_date - d + pg_temp.h('hr', g, 86400) * interval '1 second')::timestamptz t,
    pg_temp.pick('st', g, CASE WHEN d = 0 THEN 'new|new|in_progress' WHEN d < 15 THEN 'new|in_progress|waiting_customer|resolved|resolved|canceled' ELSE 'new|in_progress|waiting_customer|canceled|resolved|resolved|resolved|resolved|resolved|resolved' END) s) b;
INSERT INTO ticket_comments
SELECT row_number() OVER (ORDER BY id, k), id, CASE WHEN k % 2 = 1 THEN assignee_id END,
  pg_temp.pick('cb' || k, id, 'Segue o print da tela|Pedido de reembolso enviado|Não foi possível reproduzir|Aguardando retorno|Correção publicada|Reembolso aprovado|Obrigado pela atenção'),
  k % 2 = 1 AND assignee_id IS NOT NULL AND pg_temp.h('ci' || k, id, 3) = 0, created_at + k * interval '17 minutes'
FROM tickets, generate_series(1, pg_temp.pick('nc', id, '0|0|1|1|1|1|2|2|3|5')::int) k;
INSERT INTO tags VALUES (1,'regressão'),(2,'mobile'),(3,'lgpd'),(4,'recorrente'),(5,'api'),(6,'legado');
INSERT INTO ticket_tags SELECT t, k FROM generate_series(1, 1500) t, generate_series(1, 5) k WHERE pg_temp.h('tg' || k, t, 9 + k) = 0;
INSERT INTO time_entries
SELECT row_number() OVER (ORDER BY id, k), id, CASE WHEN k = 1 THEN assignee_id ELSE 1 + pg_temp.h('ta', id, 27) END, 5 + pg_temp.h('mi' || k, id, 48) * 5, pg_temp.h('bi' || k, id, 3) = 0, least(created_at::date + k - 1, current_date)
FROM tickets, generate_series(1, 2) k WHERE assignee_id IS NOT NULL AND pg_temp.h('te' || k, id, 3) = 0;
