# The words that a plain answer is made of, beside those of glossary.yaml and topics.yaml. All are folded.
# This is an allow-list: it is wide in things and places, and narrow in verbs, adjectives and adverbs,
# because it takes those to tell a story or pass a judgement. Model-written.

grammar: >-
  % a abaixo acima adiante afora agora ai ainda alem alguem algum alguma algumas alguns alheio ali ambas ambos
  anteriormente antes anti antigamente ao aos apenas apos aproximadamente aproximado aqui as assim ate atras atraves
  atualmente automaticamente baixo basicamente bastante bem cada caso catorze cedo cem cento cerca cima cinco
  cinquenta com como conforme contanto contra da dali daqui das de decimo demais dentro depois desde devagar dez
  dezenove dezesseis dezoito diante diariamente diretamente direto disso do dobro dois dos doze duas dum durante
  duzentos e em embaixo enquanto entao entre etc eventualmente exatamente exceto exclusivamente felizmente fora frente
  geralmente gratuitamente h ia igualmente imediatamente inclusive infelizmente inicialmente isso ja jamais junto
  justamente kg la lado lo logo longe maioria mais mas mediante meia meio menos mensalmente meses mesma mesmas mesmo
  mesmos metade mil muita muitas muito muitos na nada nao nas necessariamente nela nele nem nenhum nenhuma nesses
  ninguem nisso no nono normalmente nos novamente nove noventa numa nunca o obrigatoriamente oitavo oitenta oito ok
  onde onze os ou outra outras outro outros partir pela pelas pelo pelos penultimo perto pessoalmente pois
  pontualmente por porem porque porventura posteriormente pouca poucas pouco poucos pra pras praticamente
  preferencialmente previamente primeira primeiras primeiro primeiros principalmente pro propria proprio pros quais
  qual qualquer quando quantas quanto quantos quarenta quarto quase quatorze quatro que quem quinhentos quinto quinze
  r$ raramente ref regularmente respectivamente salvo se segunda segundo seis sem semanalmente semi sempre senao
  separadamente sessenta sete setenta setimo sexto sim simultaneamente so sob sobre somente sub super tal tambem tanto
  tao tarde terceira terceiro terceiros tirando toda todas todo todos totalmente tras tres treze trezentos trinta tudo
  ultima ultimas ultimo ultimos um uma umas uns varia varias varios vez vezes via vinte vs x zero é

# Said for flavour, or to put a slip right.
interjections: >-
  ah oh opa ops ixi vixe eita oxe oxente uai bah tche egua ue po ne viu visse olha bom ok certo claro obvio exato
  positivo negativo afirmativo correto ss nops aham uhum pera perai alias minto digo correcao corrigindo obs ps dai
  tipo beleza tranquilo certeza verdade favor desculpa perdao rapaz mano mana lembrando detalhe atencao importante
  aproveitando vish afinal enfim pronto

# Found in the present, the infinitive, the participle, the gerund and the subjunctive.
verbs: >-
  abaixar abastecer abonar abordar abranger abrir absorver acabar aceitar acender acessar acionar acomodar acompanhar
  acontecer acordar acrescentar acumular acusar adaptar adiantar adicionar administrar admitir adotar aferir afetar
  afixar agendar agilizar agrupar aguardar aguentar ajudar ajustar alagar alcancar alertar alimentar almocar alocar
  alterar alternar alugar amarrar ampliar amputar analisar anexar anotar antecipar anunciar aparecer apertar aplicar
  apoiar apontar apresentar aprovar apurar aquecer armazenar arquivar arrancar arrumar aspirar assar assinar assistir
  associar assumir atender atestar atingir ativar atrair atrapalhar atrasar atravessar atribuir atualizar atuar
  auditar aumentar autenticar autorizar auxiliar avaliar avisar baixar balancar bancar barrar bastar bater bipar
  bloquear bordar borrar borrifar botar brincar buscar buzinar caber cadastrar cair calcar calcular calibrar cancelar
  captar capturar carimbar carregar centralizar certificar cessar chamar checar chegar chover circular classificar
  clicar coar cobrar cobrir codificar coincidir colaborar colar coletar colher colocar combinar comecar comer
  comparecer compartilhar compensar competir completar complicar comportar comprar comprovar comunicar conceder
  conciliar concluir conduzir conectar confeccionar conferir configurar confirmar congelar conhecer conseguir
  consertar conservar considerar constar constatar construir consultar consumir contaminar contar contatar contemplar
  conter contestar continuar contratar controlar converter convocar coordenar correr corresponder corrigir cortar
  costumar cozinhar credenciar creditar crescer criar cruzar cuidar cumprir custar custear debitar decidir declarar
  deduzir definir deitar deixar deliberar demandar demorar depender depositar derrubar desarmar desativar desbloquear
  descansar descarregar descartar descer descontaminar descontar descontinuar descrever desejar desembarcar desinfetar
  desligar deslocar desmarcar desmontar desocupar despachar destinar destravar detalhar determinar devolver
  diagnosticar digitalizar digitar diluir diminuir direcionar dirigir discar discriminar discutir disparar dispensar
  disponibilizar distribuir dividir doar dobrar documentar dormir dosar drenar duplicar durar economizar editar
  efetuar elaborar embalar embarcar embutir emitir empilhar emprestar encaixar encaminhar encapar encerrar encher
  encontrar encostar encurtar endossar engessar engolir ensinar entender entrar entregar entubar enviar enxaguar
  equipar equivaler escalar escanear esclarecer escolher escoltar escorregar escrever escurecer esfriar esgotar
  especificar esperar espirrar esquentar estabelecer estabilizar estacionar estender esterilizar estocar estourar
  estudar esvaziar etiquetar evacuar evitar evoluir examinar exceder executar exibir exigir existir expedir expirar
  explicar exportar extrair falar faltar faturar fechar ferver ficar filmar filtrar finalizar firmar fiscalizar fixar
  flexibilizar formalizar formar fornecer fotografar fracionar frequentar fritar funcionar furar garantir gelar gerar
  girar grampear gravar guardar guiar guinchar habilitar hidratar higienizar hospedar identificar iluminar imobilizar
  impedir implantar importar imprimir incidir incluir indicar informar infundir ingressar iniciar injetar inscrever
  inserir instalar integrar interditar interferir internar interpretar interromper introduzir intubar invalidar
  inverter isentar isolar jantar jogar juntar justificar lacrar lancar lanchar laudar lavar lembrar ler levantar levar
  liberar ligar limitar limpar listar localizar logar lotar manchar mandar manipular manobrar manter manusear mapear
  marcar medicar medir ministrar misturar modificar molhar monitorar montar morar morrer mostrar movimentar mudar
  nascer navegar necessitar nomear notificar numerar obedecer obrigar observar ocorrer ocupar oferecer olhar operar
  optar ordenar organizar orientar oscilar ouvir padronizar pagar parar parcelar parear participar passar pedir pegar
  pendurar percorrer perder perfurar perguntar permanecer permitir pernoitar pertencer pesar pesquisar pingar pintar
  pisar planejar plantar plugar portar posicionar possuir postar pousar precisar preencher prender preparar prescrever
  preservar prestar prevalecer prevenir priorizar proceder processar procurar produzir programar proibir prolongar
  prorrogar proteger protocolar provar providenciar publicar pular puncionar puxar quebrar queimar rasgar rastrear
  rasurar reabrir reagendar reajustar realizar reanimar reativar reavaliar recarregar receber recepcionar reciclar
  recolher recomendar reconhecer recorrer recuar recuperar recusar redefinir redigir reduzir reembolsar reenviar
  refazer referenciar referir reforcar reformar refrigerar registrar regular regularizar reiniciar rejeitar relatar
  relembrar religar remanejar remarcar remeter remover remunerar render renovar reparar repassar repetir reportar
  representar reprovar requerer requisitar rescindir reservar resetar resgatar resolver respeitar respirar responder
  responsabilizar restringir retificar retirar retomar retornar reunir revalidar reverter revezar revisar revistar
  revogar rodar rolar rotular rubricar sacar sair salvar secar sedar seguir selecionar sentar separar servir simular
  sinalizar sincronizar situar sobrar solicitar somar sortear subir submeter substituir sugerir sujar supervisionar
  suportar suspender suturar tampar telar telefonar tentar terminar testar tirar tocar tolerar tomar tombar tossir
  totalizar trabalhar tracar traduzir tramitar trancar transcrever transferir transfundir transmitir transportar
  tratar travar trazer treinar triar triplicar trocar trombolisar ultrapassar unificar usar utilizar vacinar valer
  validar variar vedar vencer vender ventilar verificar vestir viajar vigorar vincular virar visitar visualizar voltar
  vomitar votar zelar zerar

irregular: >-
  ser sao sendo seja sejam for forem sera serao seria estar esta estao esteja estejam estiver estiverem ter tem tendo
  tenha tenham tiver tiverem tera ha haver houver haja ir vai vao va indo vir vem venha vier vindo dar dao de der
  dando dado fazer faz fazem faca fizer fazendo feito feita feitos feitas poder pode podem possa puder podendo podera
  dever deve devem devera ver ve veja visto poe poem ponha por repoe repor repoem dispoe dispoem traz trazem traga
  trouxer sai saem saia cai caem caia sobe sobem peca siga cubra mantem contem retem reter preve previsto inclui
  incluem possui possuem evolui substitui distribui diminui conclui conduz reduz bloqueia desbloqueia escaneia le leia
  escrito aberto coberto impresso entregue pago aceito incluso suspenso retido quiser quer dizer houve olhar rever
  reve entregues ouvir traduz vendo sair ler veem da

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
  terminou comecou tinha tinham teve era eram foi foram havia atrasou errei cortou tirou fizeram fizemos tivesse
  suspendeu desativou existia retirou removeram encerrou encerraram dobrou sobrou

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
  pratico preferencial presencial preso preto preventivo previo primario principal prioritario privado privativo
  profissional profundo progressivo pronto proporcional provisorio proximo publico pulmonar quente quieto quinzenal
  rapido raro recente reclinavel redondo referente regional regular remoto renal renovavel reserva residencial
  respectivo responsavel restrito reto retroativo rosa rotativo roxo rural sanitario seco secundario seguido seguinte
  seguro semanal semestral separado sexual sigiloso silencioso simples social solar solido sonoro subcutaneo
  suficiente superficial superior tecnico telefonico temporario terceirizado termico terrestre total tradicional
  transparente traseiro tributario trimestral triplice triplo unico unissex universal universitario urbano urgente
  util vago valido variado vascular vazio vegano vegetariano verbal verde vermelho vertical vigente viral virtual
  visivel visual vizinho voluntario

things: >-
  aba abajur abelha abertura abrigo abril acabamento academia acesso acidente aco acolhimento acomodacao
  acompanhamento acordo acostamento acrescimo acucar adaptador adesao adesivo adiantamento adm administracao adocante
  aeronave aeroporto agencia agenda agendamento agente agosto agua agulha aih ajuda ajuste ala alarme alca alcool
  aldeia alerta alfa alface alicate alimento aliquota almoco almofada almoxarifado alojamento alteracao altura aluguel
  alvara ambiente analise andador andar anel anexo ano antecedencia antecedente antena antessala anuidade anzol
  aparelho apartamento apito aplicativo apoio apolice aposentadoria apresentacao aprovacao aquecedor ar arco area
  areia arena arma armario arquivo arroz arsenal artigo arvore asfalto assembleia assento assessoria assinatura
  associacao assunto ata atividade ato atraso atribuicao atualizacao audio auditorio aula aumento autoclave automovel
  autoridade autorizacao avaliacao avaria avenida avental aviao aviso bacia bagagem bairro bala balanca balcao balde
  balsa banana bancada banco bandeira bandeja banheira banheiro bar barba barco barra barraca barragem barreira barro
  barulho base bateria bebedouro bebida beco beira beliche beneficio bengala bermuda biblioteca bico bife bilhete
  bilheteria biombo bip biscoito bisnaga bloco blusa bobina boca boia bola bolacha boletim boleto bolinho bolo bolsa
  bolsao bolso bomba bombeiro bone bonus borda borracha bosque bota botao botijao botina box boxes br braco brigada
  brinquedo brinquedoteca broa buffet bule buraco burocracia busca cabeca cabecalho cabeceira cabelo cabide cabine
  cabo cacamba cachorro cadastro cadeado cadeira caderno cafe cafezinho cais caixa calca calcada calculadora calculo
  caldeira caldo calefacao calendario calor cama camara camera caminhada caminhao caminho camisa camiseta campainha
  campanha campo campus canal cancela cancelamento candidato caneca caneta cantina canto canudo capa capacete
  capacidade capela capital caps capsula captacao carbono cardapio carga cargo carimbo carnaval carne carona
  carregador carrinho carro carta cartao cartaz carteira cartela cartilha cartorio cartucho casa casaco cascalho caso
  catalogo categoria catraca causa ccih ceia cela celular centavo centro cerca cereal cerimonia certidao certificado
  cessao cesto ceu cha chaleira chamada chamado chance chao chapa chat chave chaveiro checagem checklist chefia
  chegada cheiro cheque chimarrao chinelo chip chocolate choro chumbo chuva chuveiro ciclo ciclovia cid cidade
  cilindro cimento cinto cipa circuito cisterna classe clausula cliente clima clique clube cnae cnd cnes cnh cnpj
  cobertor cobertura cobranca code codigo codinome cofins cofre colaborador colchao colchonete colega colegio coleta
  colete colher coluna comanda comando combustivel comeco comercio comida comissao comite comodo companhia
  comparecimento compartimento compensacao competencia complemento compra compreensao comprovante computador
  comunicacao comunicado comunidade conclusao concreto condicao condicionado condominio conexao conferencia
  confirmacao conforto congresso conselho consentimento conserto consignacao consumo conta contador contagem container
  contato conteiner conteudo contingencia contratacao contrato controle convenio convite cooperado cooperativa
  coordenacao copa copia copo cor corda cordao corpo correcao corredor correio corrente corrida cortesia cortina cota
  couro cozinha cpf cracha creche credenciamento credito criterio crm cronograma cruzamento csll cuba cuidados culto
  cupom curriculo curso curva cuscuz custo dado darf das data debito decisao declaracao dedetizacao dedo defeito
  defesa delegacia demanda demonstrativo dente departamento dependencias deposito descanso descarga descarte desconto
  descredenciamento descricao desembarque desempenho desenho desfecho desfile desinfeccao desktop desligamento
  deslocamento despesa destinacao destino detector detergente dezembro dia dialogo diaria dicionario dieta diferenca
  digito dinheiro diploma direcao diretoria diretriz disco disjuntor dispenser disponibilidade disposicao dispositivo
  distancia distrito divisao divisoria doacao dobra documento dom domingo dono dosimetro drive drogaria ducha duracao
  edificio edital edredom educacao eireli eixo eleicao elevador elogio email embalagem embarcacao embarque emissao
  emprego empresa encaixe enchente encontro endereco energia engenharia ensaio ensino entorno entrada entrega envelope
  envio equipamento equipe ergonomia erro escada escala escaninho escola escolha escolta escova escritorio
  escrivaninha esgoto espaco espanhol especialista espelho espera esponja esporte esquina estabelecimento estacao
  estacionamento estado estagio estante esteira estimativa estojo estoque estorno estrada estrutura estudo estufa
  etapa etica etiqueta evasao evento excedente exemplo exercicio exigencia expediente experiencia expurgo extensao
  extintor extra extrato extravio fabrica fachada faculdade faixa falta farol fase fatura faturamento fazenda
  fechadura fechamento feijao feijoada feira feriado ferias ferramenta ferro festa fevereiro fgts fi fiacao fibra
  ficha fila filial filmagem filtro fim financeiro fio firma fiscalizacao fita flor fluxo fluxograma foco fogao folga
  folha folheto fone fonte forma formato formula formulario fornecimento forno foto fraldario frango frase freezer
  frente frequencia frigobar fritadeira fronha fronteira frota fruta fuga fumaca funcao funcionamento funcionario
  fundo funil futebol gabinete gado galao galeria galpao gancho garagem garantia garfo garrafa gas gasolina gasto
  gaveta gel geladeira gelatina gelo generalista gente gerador gerencia gestao ginasio giro glosa google gota goteira
  gov governanca governo grade grama grampeador grampo grau gravacao greve grupo guarda guarita guia guiche guincho
  hall haste heliponto higiene hipotese historico hora horario horta hospital hotel hotelaria http https humanizacao
  icone ida idade identidade identificacao igreja ilha iluminacao imagem iml implantacao imposto impressao impressora
  imunizacao incendio incidente indenizacao indicacao indice industria infancia informacao informatica informe ingles
  inicio insalubridade inscricao inss instagram instalacao instituto instrucao instrumento insumo integracao interesse
  interfone interior internet interruptor intervalo intranet inventario inverno iogurte ipca irrf isencao isqueiro iss
  item jaleco janeiro janela janta jantar jardim jarra jeito jogo joia jornada jornal judiciario juiz julho junho
  junta juros justica justificativa kg kit km lacre lago lama lampada lancha lanche lanchonete lanterna lapis largura
  lasanha lata latex lavabo lavadeira lavanderia lavatorio legenda legume legumes lei leite leitor leitura lembranca
  lenco lencol lente leste letra lgpd liberacao ligacao liminar limite limpeza linha link liquidificador lista litoral
  litro livro lixeira lixo local localizacao logistica loja lona lotacao lote loterica louca lousa ltda lugar lumen
  luminaria luz maca macarrao madeira madrugada mail maio mala maleta mancha manejo manga mangueira manha manta
  manteiga manual manutencao mao mapa maps maquina mar marca marco marginal marmita marmitex mascara massa massagem
  material mato matricula matriz media medica medico medida mei mel membro memorando mensagem mensalidade mensalista
  menu mercado merenda mes mesa meta metal metodo metro mezanino microfone microondas milho ministerio minuto missa ml
  mochila modalidade modelo modem modulo moeda momento monitoria morro mosquiteiro mosquito motivo moto motor mouse
  movel movimento mudanca multa mundo municipio mural muro musica mutirao mv nascimento natal navio neblina
  necessidade nfe nir nivel nocao noite nome norma norte nota notebook novembro nucleo numero nutricao nutricionista
  nuvem objeto obra obrigacao observacao ocorrencia oculos ocupacao oeste oficina oficio oleo olho omelete onda onibus
  opcao operacao operadora opme ordem organizacao orgao orientacao origem ouro outubro ouvidoria ovo paco pacote
  padaria pagamento pagina painel palavra palestra palmilha pane panela panfleto pano pao papel papelaria par parada
  parafuso paralisacao parcela parceria parecer parede parque parte participante partida pascoa passagem passaporte
  passarela passeio passo pasta patinete patio pausa pavilhao pavimento pdf pe peca pedagio pedestre pedido pedra
  peixe pele pen pena pendencia pendrive percentual perfil pergunta pericia periculosidade periferia perigo perimetro
  periodo permanencia permissao pernoite persiana pertence pesca pescoco peso pesquisa pessoa pia pier pilha pino pipa
  pis piscina piso pista pix pixeon pizza placa planilha plano planta plantao plantonista plastico plataforma po poco
  polia politica polo poltrona ponta ponte ponto pontualidade porcao porcentagem porta portal portao portaria
  portfolio porto portugues posicao poste posto pote pousada pouso praca praia prancheta prata prateleira pratica
  prato prazo preco predio prefeitura preferencia premio preparo presenca presente pressao prestador presunto
  prevencao previsao prioridade problema procedimento processo procuracao producao produto programa projeto projetor
  prope proposta protecao protetor protocolo prova publico pulseira pulso purificador qr qua quadra quadrante quadro
  qualidade quantidade quarta queda queijo queixa questionario qui quilo quilometro quinta quinzena quiosque quitacao
  radar radio ramal ramo rampa rancho rascunho rateio reais reajuste real reboque recado recarga recepcao receptor
  recesso recibo reciclagem recolhimento reconhecimento recuo recurso recusa rede reducao redutor reembolso refeicao
  refeitorio referencia reforco reforma refrigerante regiao regime registro regra regua regulamento relacao relatorio
  relogio remessa rendicao renovacao reparo repasse repelente repetidor reposicao repouso representante requerimento
  requisicao requisito rescisao reservatorio residencia residente residuo resolucao responsabilidade resposta resto
  restricao resultado resumo retencao retirada retorno reuniao reveillon revezamento revisao revista rg rh rio rocha
  roda rodizio rodoanel rodovia rodoviaria rolo ronda rosto rota rotatoria roteador rotina rotulo roupa rouparia rua
  rubrica sab sabado sabao sabonete sac saco sacola safra saguao saida sal sala salada salao salgadinho salgado same
  samu sandalia sanduiche sanduicheira sanitario sapato satelite scanner secador secao secretaria seculo sede seg
  seguimento segunda seguradora seguranca selecao self selo semaforo semana semestre senha sensor sequencia serie
  serra service servico servidor sesmt sessao seta setembro setor sex sexta shampoo shopping sigla sinal sinalizacao
  sindicato sintese sirene site sitio situacao smart sms snack sobrado sobremesa socio sofa sol sola solicitacao som
  soma sombra sopa sorteio sorvete split staff subsolo substituicao suco suite sul sumario superintendencia
  supermercado supervisao suporte sus suspensao svo tabela tablet tabua talao talher tampa tanque tapete tapioca
  tarifa tarja tasy taxa teatro tecido tecla teclado ted tela tele telefone televisao telhado temperatura tempero
  tempo temporada tenda tentativa ter terca terminal termino termo terra terraco terreno terreo tesoura tesouraria
  teste testemunha teto texto ti ticket timbre tinta tipo titular titulo toalete toalha toalheiro toldo tolerancia
  tomada tonelada topo toque torneira torrada torradeira torre torta totem touca trabalho trajeto tranca transito
  transporte trapiche trato trava travessa travesseiro travessia trecho treinamento trem trevo triagem trilha
  trimestre troca troco tunel turismo turma turno tutorial tv uber ubs unidade uniforme universidade upa usb usina uso
  usuario vaga vagao vale validade valor valvula van vao vapor vara varal varanda vaso vassoura vazamento veiculo vela
  velocidade vencimento veneno ventilador vento verao verdura versao verso vespera vestiario vestido viaduto viagem
  video vidro vigencia vila vilarejo vinagre vinculo visita visitante visor vista vitrine volta voltagem volume
  vontade voo voucher voz vpn waze wc wi wifi www xampu xerox xicara youtube zelador ziper zona

# Words of patient care. A question that has one may be answered with the words under `health`.
care: >-
  abdome abscesso acompanhante admissao adolescente adrenalina afogamento agitacao agulha alergia alta ambu
  ambulatorio amostra ampola amputacao anafilaxia analgesia anamnese anatomia anemia anestesia aneurisma angina
  antibiotico anticoagulante antidoto antiveneno apendicite arritmia arterial asma aso aspirador atadura atende
  atender atendimento ausculta avc bacteria balao bebe bercario berco bicarbonato bilirrubina biologico biopsia
  bioquimica bisturi bloqueio bolus bougie bradicardia bronquiolite buscopan cadaver calcio canula capnografo capote
  cardiaco cardiotoco cardioversao casos cat cateter cefaleia cefepime censo cesarea cetoacidose chikungunya choque
  cirurgia cirurgica cirurgico classificacao clinica coagulograma colar colirio coma compressa compressao comprimido
  concentrado conduta consulta contaminado contencao contraste convulsao cornea coronariana corte coto covid coxa
  crack cranio creatinina cremacao crianca crico ct cti cultura curativo curetagem dengue dentadura descarte
  desfibrilador desidratacao dextro diagnostico diarreia dilatacao dimero dipirona dispneia diurese doador doppler dor
  dose dramin drenagem dreno ecg eclampsia eco edema eletro eletrodo eletrolito embolia emergencia encaminha
  encaminhamento encaminhar endoscopia enema enfermaria entorse enzima epidemiologica epidural escara escolta
  esparadrapo especialidade especulo estabilizacao esterilizacao estetoscopio evolucao exame extubacao face familia
  familiar farmacia febre femur ferida feto fisioterapia fixador fralda frasco fratura garrote gaso gasometria gaze
  gesso gestante glicemia glicose glicosimetro gluconato gravidade gripe hemacia hematoma hemocentro hemocultura
  hemodialise hemodinamica hemoglobina hemograma hemorragia heparina hepatite hidratacao hipertensao hipotensao idoso
  imobilizacao implante inalacao incubadora infarto infeccao infusao insolacao interconsulta intercorrencia
  intercorrencias interna internacao internar intoxicacao intubacao intubar isolamento isquemia jejum jelco lab
  laboratorio lactato lamina laringea laringoscopio laudo leito lesao leucocito liquor lombar luva luxacao maca
  magnesio malaria manitol marcapasso mascara material maternidade mecanica medicacao medicamento meningite
  misoprostol monitor mordedura morfina morgue morte morto nebulizacao necropsia neonatal noradrenalina notificacao
  obito obstetricia obstetrico obstrucao ocitocina oftalmoscopio ombro oncologia operatorio opioide orelha ortese osso
  otite otoscopio ouvido overdose oxigenio oximetro paciente pacientes paliativo paracetamol parada parecer parto
  patologia pediatria pediatrico perfil perfurocortante perfusao picada pinca placenta plaqueta plasil plasma
  pneumonia pneumotorax pos potassio prancha pre precaucao prematuro prescreve prescrever prescricao pressao
  profilaxia prontuario protese protocolo puerpera pulmao pulseira puncao punho queimado queimadura quimico quimio
  radiologia raio raqui reabilitacao reacao reagente reanimacao reavaliacao receita receituario recuperacao regulacao
  remedio remocao respirador respiratorio ressonancia retaguarda retina rim ringer risco round rx sangramento sangue
  sarampo saturacao saude sedacao sedar semi sepse seringa sifilis sindrome sintoma sobreaviso sodio sonda soro
  sorologia sulfato surfactante suspeita sutura swab tala taquicardia teleconsulta telemedicina tendao tetano tiamina
  tipagem tomo tomografia toracico torax torcao torniquete tosse toxina tracao tramal transamin transferencia
  transfusao traqueo trata tratar trauma triagem triar trombolise trombolitico trombose troponina tuberculose tubo
  ulcera ultrassom ureia urgencia urina usg utero uti vacina vasoativa veia venoso ventilacao ventilador vigilancia
  virose virus vital vitamina vitima vomito zika

# Care too, by their ending: drugs, examinations, specialties.
care_endings: '\w{3,}(?:[cdlmnprstxz]ina|azol|epam|olam|[aeo]nil|olol|ofol|pril|[dlnrs]ona|mabe|plase|oscopi[oa]|grafia|grafo|grama|metria|metro|terapia|logia|logic[oa]|tomia|plastia|emia|centese|[rtlndc]ite|patia)s?'

# Those whom a doctor may be sent to, or may be told tales about.
roles: >-
  enfermeiro enfermagem tecnico auxiliar maqueiro porteiro vigia vigilante guarda seguranca recepcionista telefonista
  secretario coordenador supervisor diretor gerente gestor chefe administrador provedor presidente dono socio prefeito
  vereador tesoureiro contador motorista piloto copeiro cozinheiro faxineiro zelador manobrista farmaceutico
  nutricionista fisio fisioterapeuta fono psicologo assistente biomedico dentista capelao padre anestesista cirurgiao
  clinico pediatra obstetra ortopedista orto cardio neuro nefro infecto psiquiatra intensivista diarista hospitalista
  emergencista radiologista preceptor residente auditor regulador escalista instrumentador circulante estagiario
  encarregado lider titular agente controlador ascensorista camareiro entregador policial juiz rotineiro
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
name_endings: '\w{2,}(?:[aei]ne|el+[ey]|eide|ete|[ei]ce|ild[aeo]s?|ind[ao]|i?an[ao]|[ai]ra|[st]on|aldo|erto|ley|nei|[cdmn]ir|mar|[ae][nr]io|inh[oa]|ito|ita|ao(?<!cao)(?<!sao)|ael|iel|uel|y|i|u|[aei]z|ino|lia|nia|eia|que|lio)'
# And one that ends so is a noun or an adjective, wherever it stands.
technical_endings: '\w{3,}(?:[cs]ao|[cs]oes|mentos?|dades?|ncias?|agem|agens|uras?|ari[oa]s?|ori[oa]s?|ic[oa]s?|iv[oa]s?|[ai]vel|[ai]veis|ais|al|ular|dor(?:es|as?)?|eas?|eos?|[ai]d[oa]s?|ismo|ose|oma)'

# What only a guess, an opinion or a promise to find out may have besides.
conversation: >-
  eu me mim comigo te lhe meu minha vou estou sou sei saber souber sabe acho achei achar creio tenho preciso posso consigo vejo falo aviso
  respondo retorno confirmo pergunto perguntar perguntei mando mandei passo volto olho olhar checo verifico descubro descobrir ligo liguei pedi
  encaminhei abri recebi fui vi ouvi lembro lembrar recordo garanto conheco gosto gostei adoro amo prefiro recomendo faco dou fico vamos
  ideia duvida pergunta opiniao impressao memoria engano certeza minutinho instante pouquinho daqui hoje amanha ontem esse essa este nesse nessa neste nesta dessa desta
  bom boa otimo excelente ruim pessimo horrivel razoavel gostoso confortavel legal caro barato melhor pior absurdo porcaria maravilhoso delicia sinceramente
  talvez provavelmente parece dizem disseram falaram coisa algo alguem excecao excepcionalmente causa calma dirigindo averiguar apurar
