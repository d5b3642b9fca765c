# The words that a plain answer is made of, beside those of glossary.yaml and topics.yaml. All are folded.
# This is an allow-list: it is wide in things and places, and narrow in verbs, adjectives and adverbs,
# because it takes those to tell a story or pass a judgement. Model-written.

grammar: >-
  % a abaixo acima adiante afora agora ai ainda alem alguem algum alguma algumas alguns ali ambas ambos anteriormente
  antes anti antigamente ao aos apenas apos aproximadamente aqui as assim ate atras atraves atualmente automaticamente
  baixo bem cada caso catorze cedo cem cento cerca cima cinco cinquenta com como conforme contanto contra da dali
  daqui das de decimo demais dentro depois desde devagar dez dezenove dezesseis dezoito diante diariamente diretamente
  direto disso do dobro dois dos doze duas dum durante duzentos e em embaixo enquanto entao entre etc eventualmente
  exatamente exceto exclusivamente felizmente fora frente geralmente gratuitamente h igualmente imediatamente
  inclusive infelizmente isso ja jamais junto kg la lado lo logo longe mais mas mediante meia meio menos mensalmente
  meses mesma mesmas mesmo mesmos metade mil muita muitas muito muitos na nada nao nas nela nele nem nenhum nenhuma
  nesses ninguem nisso no nono normalmente nos novamente nove noventa numa nunca o obrigatoriamente oitavo oitenta
  oito ok onde onze os ou outra outras outro outros partir pela pelas pelo pelos penultimo perto pessoalmente pois
  pontualmente por porem porque pouca poucas pouco poucos pra pras preferencialmente previamente primeira primeiras
  primeiro primeiros principalmente pro propria proprio pros quais qual qualquer quando quantas quanto quantos
  quarenta quarto quase quatorze quatro que quem quinhentos quinto quinze r$ raramente ref respectivamente salvo se
  segunda segundo seis sem semanalmente semi sempre senao separadamente sessenta sete setenta setimo sexto sim so sob
  sobre somente sub super tal tambem tanto tao tarde terceira terceiro tirando toda todas todo todos totalmente tres
  treze trezentos trinta tudo ultima ultimas ultimo ultimos um uma umas uns varias varios vez vezes via vinte vs x
  zero é

# Said for flavour, or to put a slip right.
interjections: >-
  ah oh opa ops ixi vixe eita oxe oxente uai bah tche egua ue po ne viu visse hein olha bom ok certo claro obvio exato
  positivo negativo afirmativo correto ss nops aham uhum pera perai alias minto digo correcao corrigindo obs ps dai
  tipo beleza tranquilo certeza verdade favor desculpa perdao rapaz mano mana lembrando detalhe atencao importante
  aproveitando vish afinal enfim pronto

# Found in the present, the infinitive, the participle, the gerund and the subjunctive.
verbs: >-
  abastecer abonar abordar abranger abrir acabar aceitar acender acessar acionar acomodar acompanhar acontecer
  acrescentar acumular acusar adaptar adiantar adicionar administrar admitir adotar aferir afixar agendar agilizar
  agrupar aguardar aguentar ajudar ajustar alagar alcancar alertar alimentar almocar alocar alterar alternar alugar
  amarrar ampliar analisar anexar anotar antecipar apagar aparecer apertar aplicar apoiar apontar apresentar aprovar
  aquecer armazenar arquivar arrumar aspirar assinar assistir associar assumir atender atestar atingir ativar atrair
  atrasar atravessar atribuir atualizar atuar aumentar autenticar autorizar auxiliar avaliar avisar baixar balancar
  bancar bastar bater bipar bloquear bordar borrifar botar brincar buscar buzinar caber cadastrar cair calcar calcular
  calibrar cancelar captar carimbar carregar centralizar certificar chamar checar chegar chover circular classificar
  clicar cobrar cobrir codificar coincidir colar coletar colher colocar combinar comecar comer comparecer compartilhar
  compensar completar complicar comportar comprar comprovar comunicar conceder conciliar concluir conduzir conectar
  confeccionar conferir configurar confirmar congelar conseguir consertar conservar considerar constar constatar
  construir consultar consumir contar contatar contemplar conter contestar continuar contratar controlar converter
  convocar coordenar correr corresponder corrigir cortar costumar cozinhar credenciar creditar criar cruzar cuidar
  cumprir custar custear debitar decidir declarar deduzir definir deitar deixar deliberar demandar demorar depender
  depositar desativar desbloquear descansar descarregar descartar descer descontaminar descontar descrever desembarcar
  desinfetar desligar deslocar desmarcar desocupar despachar destinar destravar detalhar determinar devolver
  diagnosticar digitalizar digitar diluir diminuir direcionar dirigir discar discutir disparar dispensar
  disponibilizar distribuir dividir doar dobrar documentar dormir dosar drenar durar editar efetuar elaborar embalar
  embarcar embutir emitir empilhar emprestar encaixar encaminhar encapar encerrar encher encontrar encostar endossar
  engessar entrar entregar entubar enviar enxaguar equipar equivaler escalar escanear esclarecer escolher escoltar
  escrever escurecer esgotar especificar esperar esquentar estabelecer estabilizar estacionar estender esterilizar
  estocar estourar estudar esvaziar etiquetar evacuar evitar evoluir examinar exceder executar exibir exigir existir
  expedir expirar explicar exportar extrair falar faltar faturar fechar ficar filmar filtrar finalizar fiscalizar
  fixar flexibilizar formalizar formar fornecer fotografar fracionar frequentar funcionar garantir gelar gerar girar
  gravar guardar guiar guinchar habilitar hidratar higienizar hospedar identificar iluminar imobilizar impedir
  implantar importar imprimir incidir incluir indicar informar infundir ingressar iniciar injetar inscrever inserir
  instalar integrar interditar internar interpretar interromper introduzir intubar inverter isentar isolar jantar
  jogar juntar justificar lacrar lancar lanchar laudar lavar ler levantar levar liberar ligar limitar limpar listar
  localizar logar lotar mandar manipular manobrar manter manusear mapear marcar medicar medir ministrar misturar
  modificar molhar monitorar montar morar mostrar movimentar mudar navegar necessitar nomear notificar numerar
  obedecer obrigar observar ocorrer ocupar oferecer operar optar ordenar organizar orientar oscilar padronizar pagar
  parar parcelar parear participar passar pedir pegar pendurar percorrer perder perfurar perguntar permanecer permitir
  pernoitar pertencer pesar pesquisar pingar pintar planejar plugar portar posicionar possuir postar pousar precisar
  preencher prender preparar prescrever preservar prestar prevalecer prevenir priorizar proceder processar procurar
  produzir programar proibir prolongar prorrogar proteger protocolar provar providenciar publicar puncionar puxar
  quebrar queimar rasgar rastrear reabrir reagendar reajustar realizar reativar reavaliar recarregar receber reciclar
  recolher recomendar reconhecer recorrer recuperar recusar redefinir redigir reduzir reembolsar reenviar refazer
  referenciar referir reforcar reformar refrigerar registrar regular regularizar reiniciar rejeitar relatar religar
  remanejar remarcar remeter remover remunerar render renovar reparar repassar repetir reportar representar reprovar
  requerer requisitar rescindir reservar resetar resgatar resolver respeitar responder restringir retificar retirar
  retomar retornar reunir revalidar revezar revisar revogar rodar rolar rotular rubricar sair salvar secar sedar
  seguir selecionar separar servir sinalizar sincronizar sobrar solicitar somar sortear subir submeter substituir
  sugerir supervisionar suportar suspender suturar tampar telefonar tentar terminar testar tirar tocar tolerar tomar
  totalizar trabalhar tracar traduzir tramitar trancar transcrever transferir transfundir transmitir transportar
  tratar travar trazer treinar triar trocar trombolisar ultrapassar unificar usar utilizar vacinar valer validar
  variar vedar vencer vender ventilar verificar vestir viajar vigorar vincular virar visitar visualizar voltar votar
  zerar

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
  mudou mudaram voltou voltaram subiu aumentou baixou acabou fechou fecharam abriu abriram quebrou pifou queimou
  estragou parou caiu virou passou ficou chegou chegaram cortaram tiraram retiraram instalaram colocaram consertaram
  arrumaram trocaram reformaram desativaram liberaram suspenderam cancelaram resolveram normalizou reabriu inaugurou
  terminou comecou tinha tinham teve era eram foi foram havia atrasou venceu errei cortou tirou fizeram fizemos
  tivesse suspendeu desativou existia retirou removeram encerrou encerraram dobrou sobrou

# In either number and gender.
adjectives: >-
  aberto acessivel adicional administrativo adulto adverso agudo alcoolico alto amarelo amplo anatomico anonimo
  anterior antigo anual apto arterial artificial assistencial ativo atual automatico autonomo avulso azul bacteriano
  baixo basal basico bilateral bimestral biometrico blindado branco breve bruto canalizado caseiro central cervical
  cheio cinza civil climatizado clinico coletivo comercial compacto completo complexo comprido comum conjunto
  consecutivo continuo contrario convencional conveniado corporativo corrido cortante credenciado critico cronico cru
  curto definitivo dental dentario descalco descartavel desnecessario dianteiro diario diferente digital direito
  disponivel diurno doce domiciliar dourado duplo duro economico educativo efetivo eletivo eletrico eletronico
  emergencial equipado escalonado escuro especial especifico espesso esquerdo estadual estavel esteril estrangeiro
  estreito eventual exclusivo experimental extenso externo extra facil facultativo farto federal feminino fetal final
  fiscal fisico fixo fluvial forte fraco fresco frio funcional fundamental fundo gastrico gelado generico geral
  gradual grande gratis gratuito grave habitual hidraulico hospitalar ideal identico igual ilimitado imediato impar
  impressa impresso inapto inativo inclusa incompleto independente indeterminado indigena indireto individual
  industrial infantil infeccioso inferior inflavel informatizado inicial injetavel inscrito instavel integral inteiro
  intensivo intermediario interno invasivo irrestrito isento juridico laranja largo lateral legivel lento letivo leve
  lilas limpo liquido liso livre local longo lotado magnetico maior maiusculo manual marrom masculino materno maximo
  mecanico medio medular menor mensal mental metalico militar mineral minimo minusculo misto mobiliado mole morno
  motor movel multiplo municipal nacional nasal natural naval necessario negativo neutro nominal normal noturno novo
  numerico nutricional obrigatorio oculto ocupacional odontologico oficial online opcional operacional oposto oral
  organico original ortopedico osseo padrao padronizado par paralelo parcial particular pendente pequeno periferico
  periodico permanente pesado pessoal plano plastico pleno pluvial policial popular portatil positivo possivel potavel
  pratico preferencial presencial preto preventivo previo primario principal prioritario privado privativo
  profissional profundo progressivo pronto proporcional provisorio proximo publico pulmonar quente quieto quinzenal
  rapido raro recente reclinavel redondo referente regional regular remoto renal renovavel reserva residencial
  respectivo responsavel restrito reto retroativo rosa rotativo roxo rural sanitario seco secundario seguido seguinte
  seguro semanal semestral separado sexual sigiloso silencioso simples social solar solido sonoro subcutaneo
  suficiente superficial superior tecnico telefonico temporario terceirizado termico terrestre total tradicional
  transparente traseiro tributario trimestral triplice triplo unico unissex universal universitario urbano urgente
  util vago valido variado vascular vazio vegano vegetariano verbal verde vermelho vertical vigente viral virtual
  visivel visual vizinho voluntario

things: >-
  aba abertura abrigo abril acabamento academia acesso acidente acolhimento acordo acostamento acrescimo acucar
  adaptador adesao adesivo adiantamento administracao aeroporto agencia agenda agendamento agente agosto agua agulha
  aih ajuda ajuste ala alarme alca alcool alerta alfa alicate alimento aliquota almoco almofada almoxarifado
  alojamento alteracao altura aluguel alvara ambiente analise andador andar anel anexo ano antecedencia antena
  antessala anuidade aparelho apartamento apito aplicativo apoio apolice aprovacao aquecedor ar arco area areia
  armario arquivo arroz arsenal arvore asfalto assento assessoria assinatura associacao assunto ata atividade ato
  atraso atribuicao atualizacao audio auditorio aula aumento autoclave automovel autorizacao avaliacao avaria avenida
  avental aviao aviso bacia bagagem bairro balanca balcao balsa banana bancada banco bandeira bandeja banheira
  banheiro barco barra barreira barro base bateria bebedouro bebida beco beira beliche beneficio bengala bermuda
  biblioteca bico bilhete bilheteria biombo bip biscoito bisnaga bloco blusa bobina boca boia bola bolacha boletim
  boleto bolo bolsa bolsao bolso bomba bone bonus borda borracha bosque bota botao botijao botina box br braco brigada
  brinquedo brinquedoteca broa buffet bule busca cabeca cabecalho cabeceira cabelo cabide cabine cabo cacamba cachorro
  cadastro cadeado cadeira caderno cafe cafezinho cais caixa calca calcada calculo caldeira caldo calendario calor
  cama camara camera caminhao caminho camisa camiseta campainha campanha campo campus canal cancela cancelamento
  caneca caneta cantina canto canudo capa capacete capacidade capela capital caps capsula carbono cardapio carga cargo
  carimbo carnaval carne carona carregador carrinho carro carta cartao cartaz carteira cartela cartilha cartorio
  cartucho casa casaco cascalho caso catalogo categoria catraca causa ceia cela celular centro cerca certidao
  certificado cessao cesto ceu cha chamada chamado chao chapa chat chave chaveiro checklist chefia chegada cheque
  chinelo chip chocolate choro chumbo chuva chuveiro ciclo cid cidade cilindro cimento cinto circuito cisterna classe
  clausula cliente clima clique clube cnpj cobertor cobertura cobranca code codigo codinome cofre colchao colega
  colegio coleta colete colher coluna comanda comando combustivel comeco comercio comida comissao comite comodo
  companhia comparecimento compartimento compensacao competencia complemento compra compreensao comprovante computador
  comunicacao comunicado conclusao concreto condicao condicionado condominio conexao conferencia confirmacao conforto
  congresso conselho consentimento conserto consignacao consumo conta contador container contato conteiner conteudo
  contingencia contratacao contrato controle convenio convite cooperativa coordenacao copa copia copo cor corda cordao
  corpo correcao corredor correio corrente corrida cortesia cortina cota couro cozinha cpf cracha creche
  credenciamento credito criterio crm cronograma cruzamento cuba cuidados cupom curriculo curso curva cuscuz custo
  dado data debito declaracao dedo defeito defesa delegacia demanda demonstrativo dente departamento deposito descanso
  descarga descarte desconto descredenciamento descricao desembarque desenho desfecho desfile desligamento
  deslocamento despesa destino detector detergente dezembro dia dialogo diaria dicionario dieta diferenca digito
  dinheiro diploma direcao diretoria diretriz disco disjuntor dispenser disponibilidade dispositivo distancia distrito
  divisao divisoria doacao dobra documento dom domingo dono dosimetro drive drogaria ducha duracao edificio edital
  educacao elevador email embalagem embarque emissao emprego empresa encaixe enchente encontro endereco energia
  engenharia ensino entorno entrada entrega envelope envio equipamento equipe ergonomia erro escada escala escaninho
  escola escolha escolta escova escritorio esgoto espaco espanhol especialista espelho espera esponja esquina estacao
  estacionamento estado estagio estante esteira estimativa estojo estoque estorno estrada estrutura estudo estufa
  etapa etica etiqueta evento excedente exemplo exercicio exigencia expediente experiencia expurgo extensao extintor
  extra extrato fabrica fachada faculdade faixa falta farol fase fatura faturamento fazenda fechadura fechamento
  feijao feira feriado ferias ferramenta ferro festa fevereiro fi fiacao ficha fila filial filtro fim financeiro fio
  fiscalizacao fita flor fluxo fluxograma fogao folga folha folheto fone fonte forma formato formulario forno foto
  fraldario frango frase freezer frente frequencia frigobar fronteira frota fruta fumaca funcao funcionario fundo
  funil gabinete galao galeria galpao gancho garagem garantia garfo garrafa gas gasolina gasto gaveta gel geladeira
  gelo generalista gente gerador gerencia gestao ginasio giro google gota gov governo grade grama grampo grau gravacao
  grupo guarda guarita guia guiche guincho hall haste heliponto higiene hipotese historico hora horario horta hospital
  hotel hotelaria http https humanizacao icone ida idade identidade identificacao igreja ilha iluminacao imagem iml
  implantacao imposto impressao impressora incendio incidente indicacao indice industria informacao informatica
  informe ingles inicio inscricao instalacao instituto instrucao instrumento insumo integracao interfone interior
  internet intervalo intranet inventario inverno iogurte isencao isqueiro item jaleco janeiro janela janta jantar
  jardim jarra jeito jogo joia jornada jornal judiciario julho junho junta juros justificativa kg kit km lacre lago
  lampada lancha lanche lanchonete lanterna largura lata lavabo lavanderia lavatorio legenda legume lei leite leitor
  leitura lembranca lenco lencol leste letra liberacao ligacao liminar limite limpeza linha link lista litro livro
  lixeira lixo local localizacao logistica loja lona lote loterica louca lousa lugar lumen luminaria luz macarrao
  madeira madrugada mail maio mala maleta manejo mangueira manha manta manteiga manual manutencao mao mapa maps
  maquina mar marca marco marmita marmitex mascara massa material mato matricula matriz media medica medico medida mel
  membro memorando mensagem mensalidade mensalista menu mercado mes mesa meta metodo metro mezanino microfone milho
  ministerio minuto missa ml mochila modalidade modelo modulo moeda momento monitoria morro mosquiteiro motivo moto
  motor movel movimento mudanca multa mundo municipio mural muro musica mutirao mv natal navio neblina necessidade nir
  nivel noite nome norma norte nota notebook novembro nucleo numero nutricao nutricionista nuvem objeto obra obrigacao
  observacao ocorrencia oculos ocupacao oeste oficina oficio oleo olho onda onibus opcao operacao operadora ordem
  organizacao orgao orientacao origem outubro ouvidoria ovo paco pacote padaria pagamento pagina painel palavra
  palestra palmilha pane panela pano pao papel par parada parafuso parcela parceria parecer parede parque parte
  partida pascoa passagem passaporte passarela passo pasta patio pausa pavilhao pavimento pdf pe peca pedagio pedestre
  pedido pedra peixe pele pen pendencia pendrive percentual perfil pergunta perimetro periodo permanencia permissao
  pernoite pertence pescoco peso pesquisa pessoa pia pilha pino pipa piscina piso pista pix pixeon pizza placa
  planilha plano planta plantao plantonista plastico plataforma po poco polia politica polo poltrona ponta ponte ponto
  pontualidade porcao porcentagem porta portal portao portaria portfolio porto portugues posicao poste posto pote
  pousada pouso praca praia prancheta prateleira pratica prato prazo preco predio prefeitura preferencia premio
  preparo presenca presente pressao previsao prioridade problema procedimento processo producao produto programa
  projeto prope proposta protecao protetor protocolo prova publico pulseira pulso purificador qr qua quadra quadrante
  quadro qualidade quantidade quarta queda queijo questionario qui quilo quilometro quinta quinzena quiosque quitacao
  radar radio ramal ramo rampa rancho rascunho rateio reais reajuste real reboque recarga recepcao receptor recibo
  reciclagem recolhimento reconhecimento recuo recurso recusa rede redutor reembolso refeicao refeitorio referencia
  reforco reforma refrigerante regiao regime registro regra regua regulamento relacao relatorio relogio remessa
  rendicao renovacao reparo repasse repelente reposicao repouso requerimento requisicao requisito rescisao
  reservatorio residencia residente residuo resolucao responsabilidade resposta resto restricao resultado resumo
  retencao retirada retorno reuniao reveillon revezamento revisao revista rg rh rio rocha roda rodizio rodovia
  rodoviaria rolo rosto rota rotatoria roteador rotina rotulo roupa rouparia rua rubrica sab sabado sabao sabonete sac
  saco sacola safra saguao saida sal sala salada salao salgado same samu sandalia sanduiche sanitario sapato satelite
  secador secao secretaria seculo sede seg segunda seguradora seguranca selecao selo semaforo semana semestre senha
  sensor sequencia serie serra servico servidor sessao seta setembro setor sex sexta shopping sigla sinal sindicato
  sirene site sitio situacao sms sobrado sobremesa socio sofa sol sola solicitacao som soma sombra sopa sorteio split
  staff subsolo substituicao suco suite sul superintendencia supermercado supervisao suporte sus suspensao svo tabela
  tablet tabua talao talher tampa tanque tapete tapioca tarifa tarja tasy taxa teatro tecido tecla teclado ted tela
  telefone televisao telhado temperatura tempo temporada tenda tentativa ter terca terminal termino termo terra
  terraco terreno terreo tesoura tesouraria teste testemunha teto texto ti ticket timbre tinta tipo titular titulo
  toalha toldo tolerancia tomada tonelada topo toque torneira torrada torre totem touca trabalho trajeto tranca
  transito transporte trato trava travessa travesseiro trecho treinamento trem trevo triagem trilha trimestre troca
  troco tunel turismo turma turno tutorial tv uber ubs unidade uniforme universidade upa usina uso usuario vaga vagao
  vale validade valor valvula van vao vapor vara varanda vaso veiculo vela velocidade vencimento veneno ventilador
  verao verdura versao verso vespera vestiario vestido viaduto viagem video vidro vigencia vila vinagre vinculo visita
  visitante visor vista vitrine volta voltagem volume vontade voo voucher voz waze wi wifi www xerox xicara zelador
  ziper zona

# Words of patient care. A question that has one may be answered with the words under `health`.
care: >-
  abdome abscesso acompanhante admissao adolescente adrenalina afogamento agitacao agulha alergia alta ambu
  ambulatorio amostra ampola amputacao anafilaxia analgesia anamnese anatomia anemia anestesia anestesista aneurisma
  angina antibiotico antidoto antiveneno apendicite arritmia arterial asma aso aspirador atadura atende atender
  atendimento ausculta avc bacteria balao bebe bercario berco bicarbonato bilirrubina biologico biopsia bioquimica
  bisturi bloqueio bolus bougie bradicardia bronquiolite buscopan cadaver calcio canula capnografo capote cardiaco
  cardiologista cardiotoco cardioversao casos cat cateter cefaleia cefepime censo cesarea cetoacidose chikungunya
  choque cirurgia cirurgiao cirurgico classificacao clinica coagulograma colar coma compressa compressao comprimido
  concentrado conduta consulta contaminado contencao contraste convulsao coronariana corte coto covid cranio
  creatinina crianca crico cti cultura curativo curetagem dengue descarte desfibrilador desidratacao dextro
  diagnostico diarreia dilatacao dimero dipirona dispneia diurese doador doppler dor dose dramin drenagem dreno
  eclampsia eco edema eletro eletrodo eletrolito embolia emergencia encaminha encaminhamento encaminhar endoscopia
  enema enfermaria entorse enzima epidemiologica epidural escara esparadrapo especialidade especulo estabilizacao
  esterilizacao estetoscopio evolucao exame extubacao familia familiar farmacia febre ferida feto fisio fisioterapia
  fixador fralda frasco fratura garrote gasometria gaze gesso gestante glicemia glicose glicosimetro gluconato
  gravidade gripe hemacia hematoma hemocentro hemocultura hemodialise hemoglobina hemograma hemorragia heparina
  hepatite hidratacao hipertensao hipotensao idoso imobilizacao implante inalacao incubadora infarto infeccao infusao
  insolacao interconsulta intercorrencia interna internacao internar intoxicacao intubacao isolamento jejum jelco
  laboratorio lactato lamina laringea laringoscopio laudo leito lesao leucocito liquor lombar luva luxacao maca
  magnesio malaria manitol marcapasso mascara material maternidade mecanica medicacao medicamento meningite
  misoprostol monitor mordedura morfina morgue morte morto nebulizacao necropsia neonatal noradrenalina notificacao
  obito obstetra obstetricia obstetrico obstrucao ocitocina oftalmoscopio operatorio opioide ortese ortopedista osso
  otite otoscopio ouvido overdose oxigenio oximetro paciente parada parecer parto patologia pediatra pediatria
  pediatrico perfurocortante perfusao picada pinca placenta plaqueta plasil plasma pneumonia pneumotorax pos potassio
  prancha pre prematuro prescrever prescricao pressao profilaxia prontuario protese protocolo psicologo psiquiatra
  puerpera pulmao puncao queimado queimadura quimico radiologia raio raqui reacao reagente reanimacao reavaliacao
  receita receituario recuperacao regulacao remedio remocao respiratorio ressonancia retaguarda rim ringer risco round
  sangramento sangue sarampo saturacao saude sedacao semi sepse seringa sifilis sindrome sintoma sobreaviso sodio
  sonda soro sorologia sulfato surfactante suspeita sutura swab tala taquicardia teleconsulta telemedicina tendao
  tetano tiamina tipagem tomografia toracico torax torcao torniquete tosse toxina tracao tramal transamin
  transferencia transfusao traqueo trata tratar trauma triagem trombose troponina tuberculose tubo ulcera ultrassom
  ureia urgencia urina utero uti vacina veia venoso ventilacao vigilancia virose virus vital vitamina vitima vomito
  zika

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
  abel adao adelia ademir adilson adriana adriano afonso agnaldo ailton alan alana alberto alceu alcides aldo
  alessandra alessandro alex alexandre alfredo alice aline almeida aloisio alvaro amanda amaro amelia ana anderson
  andre andrea andreia angela anita anselmo antonia antonio aparecida araujo arthur artur augusto aurelio barbara
  barbosa beatriz benedita benedito benjamin berenice bernadete bernardo bete beth beto bia bianca breno bruna bruno
  cadu caio caique camila cardoso carla carlao carlinhos carlos carmen carol carolina caroline carvalho cassia cassio
  catarina catia cecilia celia celina celso cesar cibele cicero cida cintia clarice claudete claudia claudio cleber
  cleide cleusa clovis cris cristiane cristiano cristina dalva damiao dani daniel daniela danilo dario davi david
  debora denis denise diego diogo dirceu dora doris douglas duda dudu edgar edilson edmundo edna edson edu eduarda
  eduardo elaine eliana eliane elias elis elisa elisangela eloisa elza emerson emilia emilio enzo erica erick ernesto
  estela ester eugenia eugenio eunice eva evandro evaristo everton ezequiel fabi fabiana fabiano fabio fabricio fatima
  fatinha fe fefe felipe fernanda fernando ferreira firmino flavia flavio francisca francisco franco fred frederico
  freitas gabi gabriel gabriela gabriele geraldo gerson gil gilberto gilmar gilson giovana giovanni gisele glaucia
  gomes graziela gui guilherme gustavo guto heitor helder helena helio heloisa henrique henry hilda horacio hugo
  humberto ian iara igor ines ingrid iolanda iracema irene isa isabel isabela isadora ismael israel italo ivan ivo
  ivone jacira jaime jair janaina jandira janete jaqueline jean jeferson jefferson jessica joana joao joaquim joel
  joice jonas jorge jose josefa josias josue ju jucelia judite julia juliana juliano julio junior jurandir jussara
  karen karina katia kelly kleber laercio lais lara larissa laura lauro leandro leila lena leo leonardo leonor leticia
  lia lidia ligia lili lilian lima lisa livia livio lorena lorenzo lourdes lu luana lucas lucia luciana luciano
  luciene lucio luis luisa luiz luiza lurdes madalena magda maira malu manoel manu manuel manuela mara marcel marcela
  marcelo marcia marcinha marcio marcos margarete mari maria mariana marilia marina mario marisa marisol marlene
  marlon marta martins mateus matheus matilde mauricio mauro maya melissa mendes michel michele miguel milena mirela
  miriam moacir moises monica moreira murilo nadia naiara nair nanci nanda nara natalia natan nathalia nazare nei
  neide nelson neusa nicolas nicole nilda nilton nilza nina nivaldo noemia nogueira norberto odete olga oliveira
  orlando oscar osmar osvaldo otavio pablo paloma pamela pati patricia paula paulo pedro peixoto pereira plinio
  poliana priscila quiteria rafa rafael rafaela raimundo ramon raquel raul rebeca regina reginaldo rejane renan renata
  renato ribeiro ricardo rita roberta roberto rodolfo rodrigo rodrigues roger rogerio romulo ronaldo rosana rosangela
  rose roseli rubens rui rute ruth sabrina salete samuel sandra sara saulo sebastiao sergio severino sheila silas
  silva silvana silvia silvio simone sofia solange sonia souza stela suelen sueli suzana tadeu tais talita tamara
  tania tarcisio tati tatiana teixeira telma teo teresa tereza thais thiago tiago tito tomas tonho toninho tulio
  ulisses valdemar valdir valeria valter vanessa vania vera veronica vicente victor vilma vini vinicius vitor vivi
  vivian viviane wagner walter wanda wellington wesley william wilson yasmin yuri ze zeca zelia zilda zuleica
# Names that are words too, and count when they have a capital letter.
also_names: >-
  rosa domingos socorro vitoria graca luz clara flor paz branca celeste gloria margarida bento campos costa leite rocha
  torres neves dores conceicao aurora marco nascimento ramos reis cruz prado franca serra lago machado coelho barros passos
# An unknown word that ends so may be a name, and is never taken for a thing's.
name_endings: '\w{2,}(?:[aei]ne|el+[ey]|eide|ete|[ei]ce|ild[aeo]s?|ind[ao]|i?an[ao]|[ai]ra|[st]on|aldo|erto|ley|nei|[cdmn]ir|mar|[ae][nr]io|inh[oa]|ito|ita|ao(?<!cao)(?<!sao)|el|y|i|u|[aei]z|ino|lia|nia)'
# And one that ends so is a noun or an adjective, wherever it stands.
technical_endings: '\w{3,}(?:[cs]ao|[cs]oes|mentos?|dades?|ncias?|agem|agens|uras?|ari[oa]s?|ori[oa]s?|ic[oa]s?|iv[oa]s?|[ai]vel|[ai]veis|ais|al|ular|dor(?:es)?|eas?|eos?)'

# What only a guess, an opinion or a promise to find out may have besides.
conversation: >-
  eu me mim comigo te lhe meu minha vou estou sou sei saber souber sabe acho achei achar creio tenho preciso posso consigo vejo falo aviso
  respondo retorno confirmo pergunto perguntar perguntei mando mandei passo volto olho olhar checo verifico descubro descobrir ligo liguei pedi
  encaminhei abri recebi fui vi ouvi lembro lembrar recordo garanto conheco gosto gostei adoro amo prefiro recomendo faco dou fico vamos
  ideia duvida pergunta opiniao impressao memoria engano certeza minutinho instante pouquinho daqui hoje amanha ontem esse essa este nesse nessa neste nesta dessa desta
  bom boa otimo excelente ruim pessimo horrivel razoavel gostoso confortavel legal caro barato melhor pior absurdo porcaria maravilhoso delicia sinceramente
  talvez provavelmente parece dizem disseram falaram coisa algo alguem excecao excepcionalmente causa calma dirigindo averiguar apurar
