# The words that a plain answer is made of, beside those of glossary.yaml and topics.yaml. All are folded.
# This is an allow-list: it is wide in things and places, and narrow in verbs, adjectives and adverbs,
# because it takes those to tell a story or pass a judgement. Model-written.

grammar: >-
  o a os as um uma uns umas de do da dos das no na nos nas em ao aos pra pro pras pros por pelo pela pelos pelas com sem
  sob sobre ate desde entre apos contra conforme durante mediante via exceto salvo menos mais fora tirando e é ou nem mas
  porem que se senao caso quando enquanto onde como quem qual quais quanto quantos porque pois entao ai la ali aqui lo
  sim nao ja ainda so somente apenas tambem inclusive sempre nunca jamais cada todo toda todos todas tudo nada nenhum
  nenhuma ninguem algum alguma alguns algumas qualquer outro outra outros outras demais ambos ambas mesmo mesma proprio
  isso disso nisso tanto tal varios varias pouco muito bem quase cerca assim antes depois agora logo cedo tarde dentro
  perto longe junto acima abaixo cima baixo embaixo atras frente lado direto contanto alem vez vezes dum numa nele nela
  zero dois duas tres quatro cinco seis sete oito nove dez onze doze treze quatorze catorze quinze dezesseis dezoito
  dezenove vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem cento duzentos trezentos quinhentos mil
  meio meia metade dobro primeiro segundo terceiro quarto quinto sexto setimo oitavo nono decimo ultimo penultimo
  normalmente geralmente atualmente diariamente semanalmente mensalmente imediatamente automaticamente diretamente
  pessoalmente obrigatoriamente preferencialmente exclusivamente totalmente aproximadamente previamente gratuitamente
  separadamente exatamente infelizmente felizmente pontualmente devagar diante partir atraves respectivamente etc r$ %

# Said for flavour, or to put a slip right.
interjections: >-
  ah oh opa ops ixi vixe eita oxe oxente uai bah tche egua ue po ne viu visse hein olha bom ok certo claro obvio exato
  positivo negativo afirmativo correto ss nops aham uhum pera perai alias minto digo correcao corrigindo obs ps dai tipo
  beleza tranquilo certeza verdade favor desculpa perdao rapaz mano mana lembrando detalhe atencao importante

# Found in the present, the infinitive, the participle, the gerund and the subjunctive.
verbs: >-
  abastecer abordar abrir acabar aceitar acender acessar acionar acompanhar acontecer acrescentar acumular adiantar
  adicionar administrar admitir aferir agendar aguardar aguentar ajudar ajustar alagar alcancar almocar alterar alternar
  alugar analisar anexar anotar antecipar apertar aplicar apoiar apresentar aprovar aquecer arquivar assinar assumir
  atender ativar atravessar atualizar aumentar autenticar autorizar auxiliar avaliar avisar baixar bastar bater bipar
  bloquear botar buscar buzinar caber cadastrar cair calcular cancelar carimbar carregar centralizar chamar checar chegar
  chover circular classificar clicar cobrar cobrir colar coletar colher colocar combinar comecar comer comparecer compartilhar
  compensar completar complicar comportar comprar comprovar comunicar concluir conduzir conectar conferir configurar confirmar
  conseguir consertar constar consultar consumir contar contatar contemplar conter continuar contratar controlar coordenar
  correr corresponder corrigir cortar costumar creditar criar cruzar cuidar cumprir custar decidir declarar definir deitar
  deixar demorar depender depositar desativar desbloquear descansar descartar descer descontar descrever desligar destravar
  devolver digitalizar digitar diminuir direcionar discar discutir disparar dispensar disponibilizar distribuir dividir
  dobrar doar documentar dormir durar editar embutir emitir emprestar encaixar encaminhar encerrar encher encontrar encostar
  entrar entregar enviar escalar escanear escolher escrever esgotar esperar esquentar estabilizar estacionar estender
  esterilizar etiquetar evacuar evitar evoluir examinar exceder exigir existir expirar explicar faltar fechar ficar
  finalizar fiscalizar fixar formalizar fornecer fotografar funcionar garantir gelar gerar gravar guardar guiar guinchar
  habilitar higienizar identificar imobilizar imprimir incidir incluir indicar informar iniciar inscrever inserir instalar
  integrar interditar internar isentar isolar jantar jogar juntar justificar lacrar lancar lanchar laudar lavar ler levantar
  levar liberar ligar limitar limpar listar localizar logar lotar mandar manter marcar medicar medir monitorar montar morar
  mostrar mudar necessitar notificar observar ocorrer ocupar oferecer operar optar organizar orientar oscilar pagar parar parcelar
  participar passar pedir pegar perder permanecer permitir pernoitar pertencer pesar possuir pousar precisar preencher preparar
  prescrever prestar priorizar processar procurar programar proibir protocolar providenciar publicar puncionar puxar
  reabrir reajustar realizar reavaliar receber recolher recusar redefinir reduzir reembolsar reforcar reformar registrar regular
  regularizar religar remanejar remarcar remover remunerar render renovar repassar repetir reportar requisitar reservar resetar
  resolver respeitar responder retirar retornar reunir revalidar revezar revisar rodar rolar salvar secar sedar seguir selecionar
  separar servir sinalizar sobrar solicitar somar subir submeter substituir supervisionar suspender suturar terminar testar tirar
  tocar tomar trabalhar trancar transferir transportar tratar travar trazer triar trocar ultrapassar usar utilizar validar valer
  variar vencer vender verificar vestir viajar vincular virar visitar visualizar voltar zerar abonar abranger agilizar atestar
  atuar bancar constatar contestar desmarcar drenar engessar entubar intubar falar manobrar pingar quebrar atrasar sair

irregular: >-
  ser sao sendo seja sejam for forem sera serao seria estar esta estao esteja estejam estiver estiverem ter tem tendo tenha tenham tiver
  tiverem tera ha haver houver haja ir vai vao va indo vir vem venha vier vindo dar dao de der dando dado fazer faz fazem faca
  fizer fazendo feito feita feitos feitas poder pode podem possa puder podendo podera dever deve devem devera ver ve veja visto
  poe poem ponha por repoe repor repoem dispoe dispoem traz trazem traga trouxer sai saem saia cai caem caia sobe sobem peca
  siga cubra mantem contem retem reter preve previsto inclui incluem possui possuem evolui substitui distribui diminui conclui conduz reduz
  bloqueia desbloqueia escaneia le leia escrito aberto coberto impresso entregue pago aceito incluso suspenso retido quiser quer dizer

# The few things that the agency says of itself to a doctor.
agency: >-
  temos damos pagamos fornecemos oferecemos aceitamos trabalhamos atendemos fazemos somos usamos possuimos dispomos enviamos
  mandamos reembolsamos exigimos pedimos emitimos informamos disponibilizamos contratamos realizamos utilizamos solicitamos
  depositamos antecipamos cobrimos agradecemos recomendamos orientamos contamos recebemos internamos avisamos

# A past tense that tells of a change in things, and not of what somebody did.
changes: >-
  mudou mudaram voltou voltaram subiu aumentou baixou acabou fechou fecharam abriu abriram quebrou pifou queimou estragou parou
  caiu virou passou ficou chegou chegaram cortaram tiraram retiraram instalaram colocaram consertaram arrumaram trocaram reformaram
  desativaram liberaram suspenderam cancelaram resolveram normalizou reabriu inaugurou terminou comecou tinha tinham teve era eram foi
  foram havia atrasou venceu errei

# In either number and gender.
adjectives: >-
  aberto acessivel adicional administrativo adulto agudo alto amarelo amplo anonimo anterior antigo anual assistencial ativo
  atual automatico autonomo avulso azul basico bimestral branco breve bruto central cheio cinza civil clinico coletivo comercial completo
  comprido comum conjunto consecutivo continuo convencional corrido corporativo cru curto definitivo descartavel diario diferente
  digital direito diurno disponivel domiciliar duplo efetivo eletivo eletrico eletronico escuro especial especifico esquerdo
  estadual estavel esteril exclusivo externo extra facil facultativo federal feminino final fiscal fisico fixo forte fraco frio gelado generico
  geral gradual grande gratis gratuito grave hospitalar igual ilimitado imediato inativo individual industrial infantil inferior
  inicial instavel integral inteiro intermediario interno isento juridico laranja lateral legivel lento leve lilas limpo liquido livre local
  longo maior maiusculo manual marrom masculino maximo medio menor mensal militar minimo minusculo misto movel municipal nacional
  natural necessario noturno nominal normal novo obrigatorio oculto oficial online opcional original padrao parcial particular pendente
  pequeno permanente pessoal portatil possivel preferencial presencial preto previo principal prioritario privado privativo
  profissional pronto proporcional provisorio proximo publico quente quinzenal rapido raro recente reclinavel referente regional regular
  remoto renovavel reserva responsavel restrito retroativo rosa rotativo roxo rural seco seguido seguinte seguro semanal semestral
  separado sigiloso simples social superior suficiente tecnico temporario terceirizado termico total trimestral unico unissex urbano
  urgente util valido vazio vegano vegetariano verde vermelho vigente virtual vizinho voluntario conveniado credenciado climatizado
  padronizado canalizado equipado mobiliado informatizado plastico numerico biometrico indeterminado lotado vago quieto silencioso escalonado

things: >-
  aba abrigo academia acesso acordo adesao adesivo administracao agencia agenda agendamento agua ajuda ala alarme alcool almoxarifado
  alojamento altura aluguel ambiente andar anexo ano antecedencia antena aparelho apartamento aplicativo apoio apolice aprovacao area
  armario arquivo arsenal arroz asfalto assessoria assinatura assunto atribuicao auditorio aula autorizacao avaliacao avenida avental aviao aviso
  bairro balanca balcao balsa bancada banco bandeja banheira banheiro barco barra base bateria bebedouro bebida beira beliche beneficio
  biblioteca bilhete bip biscoito bloco boleto boletim bolacha bolo bolsa bolsao bomba bonus borracha bota botao botina box brigada buffet
  busca cabeceira cabecalho cabide cabine cabo cadeado cadeira caderno caixa calca calcada caldeira caldo calendario cama camera camara caminho
  camisa campainha campo canal cancela caneca caneta canto capa capacete capacidade capela capital capsula carbono cardapio carga cargo carimbo
  carne carrinho carta cartao cartaz carteira cartorio casa casaco caso catraca categoria celular centro certidao certificado cesto cha chamada
  chamado chao chat chave chefia chegada chinelo chip chuva ciclo cidade cilindro cisterna clausula clube cobertor cobertura cobranca codigo cofre
  colchao colegio coleta coluna comissao comite comparecimento competencia compra comprovante computador comunicacao conclusao condicao condominio
  conferencia confirmacao conselho consentimento conserto conta conteiner container contratacao contrato controle convenio cooperativa
  coordenacao copa copia copo cor corda corredor correio corrente corrida cortesia cortina cota cozinha cracha credenciamento credito criterio
  curriculo curso cuscuz custo dado data debito declaracao demonstrativo departamento deposito desconto descredenciamento descricao desfecho deslocamento
  despesa destino dia diaria diferenca digito diploma direcao diretoria disponibilidade distancia divisao divisoria documento dono drive drogaria duracao
  edificio elevador email mail embarque empresa endereco energia engenharia entrada entrega envelope envio equipamento equipe escada escala escaninho
  escola escritorio espaco espelho espera esquina estacao estado estante estoque estrada estrutura estudo estufa etapa etica etiqueta evento
  excedente exigencia expediente experiencia extensao extintor extrato faculdade faixa falta fatura faturamento fechadura fechamento feijao feira
  feriado ferias ficha fila filial filtro fim financeiro fio fita fluxo fluxograma fogao folga folha fone fonte forma formato formulario forno foto frango
  freezer frigobar frota fruta funcao fundo galao galpao garagem garrafa gas gaveta geladeira gelo gerador gerencia gestao governo grade grau grupo guarda
  guarita guia guiche hall historico hora horario hotel hotelaria icone ida idade identidade identificacao igreja imagem impressora incendio indicacao informacao
  informatica informe inicio inscricao instituto integracao interfone interior intervalo intranet iogurte item jaleco janela jardim jeito jornada justificativa
  kg kit km lacre lampada lancha lanchonete lavanderia lei leite leitor lencol letra liberacao ligacao limite limpeza linha link lista litro livro lixeira lixo local localizacao
  logistica loja lona lote loterica louca lousa lugar luz madrugada maleta manha manta manutencao mapa maquina marca marmita marmitex material matricula matriz
  media mensagem mensalidade mensalista menu mercado mes mesa meta metro mezanino minuto ml mochila modalidade modelo modulo momento motivo movimento multa municipio mural muro
  necessidade nivel noite nome norma norte sul leste oeste nota nucleo numero nutricao nuvem obra observacao oculos oficio opcao ordem orientacao ouvidoria ovo pacote padaria
  pagina painel panela pao papel par parada parcela parede parque parte passagem passaporte passarela pasta patio pausa pavilhao pdf pe peca pedagio pedestre pedido peixe
  pendencia percentual perfil periodo permanencia pernoite peso pessoa pia piso pista placa planilha plano planta plataforma po poco polo poltrona ponta ponte ponto porta
  portal portao portaria porto posto pote pousada praca prancheta prateleira pratica prato prazo preco predio prefeitura preferencia presenca previsao prioridade
  procedimento processo producao programa protocolo publico pulseira quadra quadro qualidade quantidade queijo quilo quinzena quiosque quitacao qr code radio ramal rampa reajuste
  reais real recepcao recibo reciclagem recuo recurso rede reembolso referencia reforco reforma refrigerante regiao regime registro regra relatorio relogio rendicao
  renovacao reposicao requisicao residencia resposta resto restricao resultado resumo retirada retorno reuniao revezamento rio rodizio rodovia rodoviaria rota rotatoria roteador rotina rouparia roupa
  rua sabao sabonete saco sacola saguao saida sala salada salao salgado sanduiche sapato satelite secao secretaria sede seguradora seguranca selo semana semestre senha servico setor
  shopping sigla sinal sirene site situacao sms sobremesa sofa sol solicitacao sopa subsolo suco suite superintendencia supermercado supervisao suporte tabela tablet talher tampa tapioca tarifa tarja taxa
  tecla teclado tela telefone televisao temperatura tempo temporada tenda terminal termo terraco terreno terreo tesouraria teste teto texto ticket tipo titular titulo toalha tolerancia tomada topo torneira torre
  totem touca trajeto transito transporte travessa travesseiro trecho treinamento trevo trimestre troca turma turno tutorial tv unidade uniforme universidade uso usuario vaga vale validade valor van varanda
  vencimento ventilador verao inverno versao verso vespera viagem video vidro vigencia vila vinculo visita visitante visor vista volta voltagem volume vontade voo voucher xerox zona
  domingo segunda terca quarta quinta sexta sabado seg ter qua qui sex sab dom janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
  natal carnaval pascoa reveillon pix ted cpf rg cnpj crm rh ti sus same nir sac ubs upa caps samu iml svo cid aih tasy mv pixeon gov br www http https google waze maps uber
  almoco janta jantar ceia lanche cafe cafezinho comida refeicao refeitorio vestiario chuveiro wifi wi fi internet ar condicionado split repouso conforto descanso estacionamento
  medico medica plantonista plantao hospital colega funcionario gente mundo corpo staff residente especialista generalista avaria pane defeito problema uso compensacao

# Words of patient care. A question that has one may be answered with the words under `health`.
care: >-
  paciente acompanhante leito maca exame laudo protocolo prescricao receita receituario prontuario atendimento atender atende consulta internacao interna internar alta obito
  triagem emergencia urgencia enfermaria ambulatorio uti cti semi farmacia medicacao medicamento dose ampola frasco comprimido soro vacina sangue plasma plaqueta hemacia
  hemograma cultura hemocultura urina glicemia dextro glicosimetro ureia creatinina eletrolito lactato gasometria troponina bioquimica liquor sorologia amostra tubo
  contraste raio tomografia ultrassom eco doppler eletro monitor oximetro otoscopio oftalmoscopio laringoscopio laringea mascara bougie crico cateter sonda dreno drenagem agulha seringa
  luva capote gaze gesso tala curativo sutura bisturi pinca lamina ambu desfibrilador marcapasso eletrodo oxigenio nebulizacao inalacao infusao hidratacao sedacao analgesia anestesia
  cirurgia cirurgico parto cesarea puerpera gestante obstetrico maternidade bercario berco incubadora neonatal pediatrico pediatria crianca bebe idoso adolescente vitima trauma fratura luxacao
  lesao ferida queimadura queimado corte dor febre tosse virose gripe dengue malaria covid tuberculose meningite sepse choque infarto avc convulsao hemorragia intoxicacao overdose parada
  isolamento contencao estabilizacao reanimacao recuperacao remocao regulacao transferencia encaminhamento evolucao anamnese diagnostico conduta suspeita sintoma risco gravidade classificacao
  intercorrencia interconsulta parecer sobreaviso retaguarda telemedicina teleconsulta especialidade clinica cardiaco toracico torax abdome cranio venoso arterial pressao vital respiratorio
  mecanica ventilacao coronariana profilaxia notificacao vigilancia epidemiologica infeccao biologico quimico contaminado perfurocortante descarte esterilizacao morgue patologia
  laboratorio radiologia hemocentro opioide antibiotico heparina adrenalina noradrenalina morfina dipirona vitamina protese ortese material reavaliacao admissao
  operatorio pos pre morte morto familia familiar saude round censo prescrever encaminha encaminhar trata tratar casos

# Care too, by their ending: drugs, examinations, specialties.
care_endings: '\w{3,}(?:[cdlmnprstxz]ina|azol|epam|olam|[aeo]nil|olol|ofol|pril|[dlnrs]ona|mabe|plase|oscopi[oa]|grafia|grafo|grama|metria|metro|terapia|logia|logic[oa]|tomia|plastia|emia|centese|[rtlndc]ite|patia)s?'

# Those whom a doctor may be sent to, or may be told tales about.
roles: >-
  enfermeiro enfermagem tecnico auxiliar maqueiro porteiro vigia vigilante guarda seguranca recepcionista telefonista secretario coordenador
  supervisor diretor gerente gestor chefe administrador provedor presidente dono socio prefeito vereador tesoureiro contador motorista piloto
  copeiro cozinheiro faxineiro zelador manobrista farmaceutico nutricionista fisio fisioterapeuta fono psicologo assistente biomedico dentista capelao padre
  anestesista cirurgiao clinico pediatra obstetra ortopedista orto cardio neuro nefro infecto psiquiatra intensivista diarista hospitalista
  emergencista radiologista preceptor residente auditor regulador escalista instrumentador circulante estagiario encarregado lider titular
role_endings: '\w{3,}(?:logista|iatra|scopista)s?'

# Given names and nicknames that are no other word. A rarer name is held as an unknown word.
given_names: >-
  adriana adriano alberto aldo alessandra alex alexandre alice aline amanda ana anderson andre andrea andreia angela antonia antonio aparecida
  arthur artur augusto barbara beatriz bernardo beth beto bia bianca breno bruna bruno cadu caio camila carla carlos carmen carol carolina caroline
  cassia catarina cecilia celia celso cesar cibele cida cintia claudia claudio cleide cris cristiane cristina dani daniel daniela davi debora denise diego
  diogo douglas duda edna edson edu eduarda eduardo elaine eliana eliane elisa emerson erica evandro fabi fabiana fabio fabricio fatima fe felipe fernanda
  fernando flavia flavio francisca francisco gabi gabriel gabriela geraldo gilberto giovana gisele gui guilherme gustavo heitor helena helio heloisa
  henrique hugo igor ines ingrid irene isa isabel isabela ivan ivone jaqueline jefferson jessica joana joao joaquim jonas jorge jose josefa ju julia juliana juliano
  julio junior karen karina katia kelly lais lara larissa laura leandro leila leo leonardo leticia lia lidia ligia lilian livia lorena lourdes lu luana lucas lucia
  luciana luciano luis luisa luiz luiza manoel manu manuel manuela mara marcela marcelo marcia marcio marcos mari maria mariana marilia marina mario marisa marlene
  marta mateus matheus mauricio mauro michele miguel milena miriam monica murilo nadia nanda natalia nathalia neide nelson neusa nilton odete olga osvaldo otavio
  pati patricia paula paulo pedro priscila rafa rafael rafaela raimundo raquel raul regina renan renata renato ricardo rita roberta roberto rodrigo rogerio
  ronaldo rosana rosangela rose rubens rui sabrina samuel sandra sara sebastiao sergio sheila silvana silvia silvio simone sofia solange sonia sueli suzana
  tania tati tatiana teresa tereza thais thiago tiago tomas valeria vanessa vera veronica vicente victor vini vinicius vitor viviane wagner walter
  wellington wesley william wilson yasmin ze

# What only a guess, an opinion or a promise to find out may have besides.
conversation: >-
  eu me mim comigo te lhe meu minha vou estou sou sei saber souber sabe acho achei achar creio tenho preciso posso consigo vejo falo aviso
  respondo retorno confirmo pergunto perguntar perguntei mando mandei passo volto olho olhar checo verifico descubro descobrir ligo liguei pedi
  encaminhei abri recebi fui vi ouvi lembro lembrar recordo garanto conheco gosto gostei adoro amo prefiro recomendo faco dou fico vamos
  ideia duvida pergunta opiniao impressao memoria engano certeza minutinho instante pouquinho daqui hoje amanha ontem esse essa este nesse nessa neste nesta dessa desta
  bom boa otimo excelente ruim pessimo horrivel razoavel gostoso confortavel legal caro barato melhor pior absurdo porcaria maravilhoso delicia sinceramente
  talvez provavelmente parece dizem disseram falaram coisa algo alguem excecao excepcionalmente causa calma dirigindo averiguar apurar
