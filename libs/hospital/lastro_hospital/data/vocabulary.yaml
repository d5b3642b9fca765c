# The words that a plain answer is made of. All are folded. A word of glossary.yaml counts only if it is here too.
# This is an allow-list: it is wide in things and places, and narrow in verbs, adjectives and adverbs,
# because it takes those to tell a story or pass a judgement. Model-written.

grammar: >-
  % a abaixo acerca acima adentro adiante afora agora ai ainda alem alguem algum alguma algumas alguns alheio ali
  alias ambas ambos antemao anteriormente antes anti antigamente ao aonde aos apenas apesar apos aproximadamente
  aproximado aqui as assim ate atras atraves atualmente automaticamente baixo basicamente bastante bastantes bem cada
  caso catorze cedo cem centena cento cerca certas certinho certos cima cinco cinquenta com como conforme consoante
  contanto contra contudo cuja cujas cujo cujos da dali daqui das de debaixo decimo defronte dela delas dele deles
  demais dentro depois desde devagar devidamente dez dezena dezenove dezesseis dezessete dezoito diante diariamente
  diretamente direto disso do dobro dois doravante dos doze duas dum durante duzentas duzentos duzia e ela elas ele
  eles em embaixo embora enquanto entao entre etc eventualmente exatamente exceto excluindo exclusivamente felizmente
  fora frente geralmente gratuitamente h ia igualmente imediatamente impreterivelmente incluindo inclusive
  infelizmente inicialmente integralmente inves isso ja jamais junto justamente kg la lado las lo logo longe los maior
  maioria mais mas meados mediante meia meio menor menos mensalmente meses mesma mesmas mesmo mesmos metade mil
  mormente muita muitas muito muitos na nada nao nas necessariamente nela nelas nele neles nem nenhum nenhuma nesses
  ninguem nisso no nono normalmente nos novamente nove novecentos noventa numa nunca o obrigatoriamente oitavo oitenta
  oito oitocentos ok onde onze ora os ou outra outras outro outrora outros partir pela pelas pelo pelos penultimo
  perante pertinho perto pessoalmente pois pontualmente por porem porque portanto porventura posteriormente pouca
  poucas pouco poucos pra pras praticamente preferencialmente previamente primeira primeiras primeiro primeiros
  principalmente pro prontamente propria proprio pros quais quaisquer qual qualquer quando quantas quanto quantos
  quarenta quarto quase quatorze quatro quatrocentos que quem quinhentos quinto quinze r$ rapidinho raramente redor
  ref regularmente rente respectivamente salvo se segunda segundo seis seiscentos sem semanalmente semi sempre senao
  separadamente sequer sessenta sete setecentos setenta setimo sexto si sim simultaneamente so sob sobre somente sub
  super tal tambem tampouco tantas tanto tantos tao tarde terceira terceiro terceiros terco tirando toda todas todavia
  todo todos totalmente tras tres treze trezentas trezentos trinta triplo tudo ultima ultimas ultimo ultimos um uma
  umas uns varia varias varios vez vezes via vinte virgula vou vs x zero é

# Said for flavour, or to put a slip right.
interjections: >-
  afinal afirmativo ah aham alias aproveitando atencao bah beleza bom certeza certo claro correcao correto corrigindo
  corrijo dai desculpa detalhe digo egua eita enfim exato favor importante ixi lembrando mana mano minto ne negativo
  nops obs obvio oh ok olha opa ops oxe oxente pera perai perdao po positivo pronto ps rapaz retificando retifico ss
  tche tipo tranquilo uai ue uhum verdade vish visse viu vixe

# Found in the present, the infinitive, the participle, the gerund and the subjunctive.
verbs: >-
  abaixar abanar abastecer abonar abordar abranger abrigar abrir absorver acabar aceitar acelerar acender acessar
  acionar acolher acomodar acompanhar aconselhar acontecer acoplar acordar acrescentar acumular acusar adaptar adequar
  aderir adiantar adiar adicionar administrar admitir adotar adquirir aferir afetar afixar agendar agilizar agir
  agrupar aguardar aguentar ajudar ajustar alagar alargar alcancar alertar alimentar alinhar aliviar almocar alocar
  alterar alternar alugar amanhecer amarrar amassar amortizar ampliar amputar analisar anestesiar anexar anoitecer
  anotar antecipar anular anunciar aparar aparecer apertar apitar aplicar apoiar apontar aprazar apresentar aprovar
  aproximar apurar aquecer armazenar arquivar arrancar arrastar arredondar arrumar asfaltar aspirar assar assegurar
  assinar assistir associar assumir atar atender aterrissar atestar atingir ativar atracar atrair atrasar atravessar
  atribuir atualizar atuar auditar aumentar ausentar autenticar autorizar auxiliar avaliar avancar averbar avisar
  baixar balancar bancar banhar barrar bastar bater batizar beirar beneficiar bipar blindar bloquear bonificar bordar
  borrar borrifar botar brilhar buscar buzinar caber cadastrar cadenciar cair calcar calcular calibrar caminhar
  cancelar capacitar captar capturar caracterizar carimbar carregar catalogar cavar ceder centralizar cercar
  certificar cessar chamar checar chegar chover circular clarear classificar clicar coabitar coar cobrar cobrir
  codificar coincidir colaborar colar coletar colher colidir colocar comandar combinar comecar comer comparar
  comparecer compartilhar compensar competir compilar complementar completar complicar comportar comprar comprovar
  computar comunicar conceder concentrar conciliar concluir concordar condicionar conduzir conectar confeccionar
  conferir configurar confirmar congelar conhecer conseguir consentir consertar conservar considerar consolidar
  constar constatar construir consultar consumir contaminar contar contatar contemplar conter contestar continuar
  contrair contratar contribuir controlar converter convocar cooperar coordenar copiar corar correr corresponder
  corrigir cortar costumar costurar cozinhar credenciar creditar crescer criar criptografar cruzar cuidar cumprir
  custar custear datar debitar decidir declarar decolar decorrer dedicar deduzir defender definir deitar deixar
  delegar deliberar delimitar demandar demarcar demonstrar demorar depender depositar depreciar derreter derrubar
  desabilitar desarmar desativar desbloquear descansar descarregar descartar descascar descer desconectar descongelar
  descontaminar descontar descontinuar descredenciar descrever desejar desembarcar desembolsar desenvolver desinfetar
  desinstalar desistir desligar deslocar deslogar desmarcar desmontar desobstruir desocupar despachar despertar
  destacar destinar destrancar destravar detalhar detectar determinar devolver diagnosticar dialisar diferenciar
  digitalizar digitar dilatar diluir diminuir direcionar dirigir discar discordar discutir disparar dispensar
  disponibilizar dissolver distribuir divergir dividir doar dobrar documentar dormir dosar drenar duplicar durar
  economizar editar efetuar elaborar eleger elevar eliminar embalar embarcar embutir emendar emitir empacotar empilhar
  empregar emprestar encabecar encadernar encaixar encaminhar encapar encerrar encher encomendar encontrar encostar
  encurtar endossar enfaixar enfileirar engatar engessar englobar engolir enquadrar ensinar entender entrar entregar
  entubar entupir enviar envolver enxaguar enxugar equilibrar equipar equivaler erguer escalar escanear esclarecer
  escoar escolher escoltar escorregar escovar escrever escurecer esfregar esfriar esgotar especificar espelhar esperar
  espirrar esquentar estabelecer estabilizar estacionar estagiar estampar estender esterilizar esticar estimar
  estipular estocar estornar estourar estudar esvaziar etiquetar evacuar evitar evoluir examinar exceder excluir
  executar exercer exibir exigir existir expedir experimentar expirar explicar exportar extrair extubar fabricar
  facilitar facultar falar falhar faltar faturar fechar ferver ficar figurar filmar filtrar finalizar financiar firmar
  fiscalizar fixar flexibilizar flutuar folgar formalizar formar fornecer fotografar fracionar frequentar fritar fumar
  funcionar fundir furar garantir gelar gerar gerenciar gerir girar gotejar graduar grampear gravar grudar guardar
  guiar guinchar habilitar habitar hidratar higienizar homologar honrar hospedar identificar igualar iluminar
  imobilizar impedir implantar importar imprimir imunizar inalar inaugurar incidir inclinar incluir incorporar
  indeferir indenizar indicar induzir informar infundir ingressar iniciar injetar inscrever inserir inspecionar
  instalar instruir integrar intercalar interditar interferir intermediar internar interpretar interromper introduzir
  intubar inutilizar invalidar inventariar inverter irrigar isentar isolar jantar jejuar jogar juntar justificar
  lacrar ladear lancar lanchar laudar lavar legalizar lembrar ler levantar levar liberar licenciar ligar limitar
  limpar listar localizar locar logar lotar lubrificar madrugar manchar mandar manifestar manipular manobrar manter
  manusear mapear marcar mastigar matricular mediar medicar medir memorizar mergulhar migrar minimizar ministrar
  misturar mobilizar modificar molhar monitorar montar morar morrer mostrar movimentar mudar nascer navegar nebulizar
  necessitar negar neutralizar nivelar nomear normalizar notar notificar numerar obedecer obrigar observar ocorrer
  ocupar oferecer oficializar olhar operar optar ordenar organizar orientar originar oscilar otimizar ouvir oxigenar
  padronizar pagar palpar parar parcelar parear participar partir passar passear patrulhar pedir pegar penalizar
  pendurar peneirar percorrer perder perdurar perfurar perguntar permanecer permitir pernoitar pertencer pesar
  pesquisar pingar pintar pisar piscar planejar planilhar plantar plastificar plugar pontuar portar posicionar possuir
  postar pousar praticar precificar precisar predominar preencher premiar prender preparar prescrever presenciar
  preservar prestar prevalecer prevenir priorizar proceder processar procurar produzir programar proibir prolongar
  promover prorrogar prosseguir proteger protocolar provar providenciar publicar pular pulverizar puncionar puxar
  quebrar queimar quitar rasgar rastrear ratear reabastecer reabrir reagendar reagir reajustar realizar reanimar
  reaproveitar reativar reavaliar rebocar recadastrar recalcular recarregar receber recepcionar reciclar reclassificar
  recolher recomecar recomendar recompor reconhecer recorrer recortar recuar recuperar recusar redefinir redigir
  redirecionar redistribuir reduzir reembarcar reembolsar reencaminhar reenviar refazer referenciar referir refletir
  reforcar reformar refrigerar registrar regulamentar regular regularizar reimprimir reiniciar reinstalar rejeitar
  relacionar relatar relembrar religar remanejar remarcar remeter remontar remover remunerar render renomear renovar
  reorganizar reparar repartir repassar repetir replicar reportar reposicionar representar reproduzir reprovar
  requentar requerer requisitar rescindir reservar resetar resfriar resgatar residir resolver respeitar respirar
  responder responsabilizar ressarcir restar restaurar restituir restringir resultar resumir retardar reter retificar
  retirar retomar retornar retroagir reunir reutilizar revalidar reverter revestir revezar revisar revistar revogar
  riscar rodar rolar romper rotear rotular rubricar sacar sair salvar sanar saturar secar sedar sediar seguir selar
  selecionar sentar separar servir significar simular sinalizar sincronizar situar soar sobrar solicitar somar sortear
  subir submeter substituir subtrair suceder sugerir sujar sujeitar supervisionar suportar suprir surgir suspender
  sustentar suturar tabelar tampar tarifar taxar telar telefonar temperar tentar terceirizar terminar testar tirar
  tocar tolerar tomar tombar tornar tossir totalizar trabalhar tracar traduzir tramitar trancar transcrever transferir
  transformar transfundir transitar transmitir transportar tratar travar trazer treinar triar triplicar trocar
  trombolisar ultrapassar umedecer unificar unir usar utilizar vacinar valer validar variar vedar vencer vender
  ventilar verificar vestir viajar vigorar vincular virar visitar vistar visualizar voar voltar vomitar votar zelar
  zerar

irregular: >-
  aberto aceito bloqueia caem cai caia caindo coberto conclui conduz consiga contem cubra da dado dando dao dar de der
  derem desbloqueia desfaz deve devem dever devera diminui dispoe dispoem distribui dizer entregue entregues escaneia
  escrito esta estao estar esteja estejam estiver estiverem evolui faca faz fazem fazendo fazer feita feitas feito
  feitos fizer fizerem for forem ha haja havendo haver houve houver houverem impresso incluem inclui incluso indo ir
  le leia ler mantem mantenha obtem olhar ouvir pago peca pode podem podendo poder podera poe poem pondo ponha por
  possa possuem possui posta posto prefere preferem preferir prefira preve previsto puder puderem quer quiser quiserem
  reduz refaz repita repoe repoem repor retem reter retido reve rever saem sai saia saindo sair sao seja sejam sendo
  ser sera serao seria siga sirva sobe sobem suba substitui suspenso tem tendo tenha tenham ter tera tiver tiverem
  traduz traga traz trazem trouxer va vai vao ve veem veja vem vendo venha ver vier vierem vindo vir visto

# The few things that the agency says of itself to a doctor.
agency: >-
  abrimos aceitamos adotamos agendamos agradecemos antecipamos atendemos avisamos cadastramos cobrimos colhemos
  comunicamos confirmamos contamos contratamos damos depositamos dispomos disponibilizamos divulgamos emitimos
  emprestamos encaminhamos entregamos enviamos esclarecemos exigimos fazemos fornecemos funcionamos indicamos
  informamos internamos lembramos liberamos mandamos mantemos oferecemos operamos orientamos pagamos pedimos possuimos
  precisamos providenciamos publicamos realizamos recebemos recolhemos recomendamos reembolsamos reservamos retemos
  seguimos servimos solicitamos somos sugerimos temos trabalhamos transferimos usamos utilizamos vinculamos

# A past tense that tells of a change in things, and not of what somebody did.
changes: >-
  abriram abriu acabou ampliaram arrumaram atrasou aumentaram aumentou baixou botaram caiu cancelaram chegaram chegou
  colocaram comecaram comecou compraram confundi consertaram construiram cortaram cortou deixaram desativaram
  desativou diminuiu dobrou encerraram encerrou era eram errei estragou existia fecharam fechou ficou fizemos fizeram
  foi foram havia inauguraram inaugurou instalaram liberaram melhorou mudaram mudou normalizou pararam parou passaram
  passou pifou quebrou queimou reabriu reduziram reformaram removeram resolveram retiraram retirou sobrou subiu
  suspenderam suspendeu terminou teve tinha tinham tiraram tirou tivesse trocaram virou voltaram voltou

# In either number and gender.
adjectives: >-
  aberto acessivel acolchoado adesivo adicional administrativo adulto adverso agudo ajeitado alcoolico aleatorio alto
  amarelo amargo amplo anatomico anonimo anterior antigo anual apropriado apto arejado arrumado arterial artesanal
  articulado artificial assistencial ativo atual automatico automotivo autonomo auxiliar avulso azul bacteriano baixo
  barulhento basal basico beneficente bilateral bimestral biometrico bivolt blindado branco brasileiro breve bruto
  calmo canalizado caseiro central cervical cheio cinza civil claro climatizado clinico coletivo comercial compacto
  compartilhado compativel completo complexo comprido comum comunitario confortavel conjunto consecutivo consular
  continuo contrario contratual convencional conveniado conveniente corporativo correspondente corrido cortante
  credenciado critico cronico cru curto curvo definitivo dental dentario descafeinado descalco descartavel descoberto
  desconhecido desnecessario dianteiro diario diferenciado diferente digital direito direto disponivel distante
  distinto diurno dobravel doce domestico domiciliar dourado duplo duro economico educativo efetivo eficaz elegivel
  eletivo eletrico eletronico emergencial encharcado equipado equivalente ergonomico escalonado escolar escuro
  espacoso especial especifico espesso esquerdo essencial estadual estatal estavel esteril estrangeiro estreito
  estruturado eventual exato exclusivo existente experimental exposto extenso externo extra extraordinario extremo
  facil facultativo farto federal feminino fetal final fino firme fiscal fisico fixo flexivel fluvial forte fraco
  frequente fresco frio frontal funcional fundamental fundo gastrico gelado generico geral gigante global gradual
  grandao grande gratis gratuito grave habitual hibrido hidraulico hospitalar ideal identico igual ilimitado imediato
  impar impermeavel importante impressa impresso improprio inapto inativo incapaz inclusa incompleto independente
  indeterminado indigena indireto individual industrial infantil infeccioso inferior inflavel informatizado ingreme
  inicial injetavel inox inscrito instavel integral inteiro inteligente intensivo intermediario intermitente
  internacional interno invasivo involuntario irrestrito isento juridico laboral laranja largo lateral lavavel legivel
  lento letivo leve ligeiro lilas limpo linear liquido liso livre local logistico longo lotado luminoso macio
  magnetico maior maiusculo manual marrom masculino materno maximo mecanico mediano medio medular menor mensal mental
  metalico metropolitano militar mineral mini minimo minusculo misto mobiliado moderno mole molhado morno motor movel
  movimentado multidisciplinar multiplo mundial municipal mutuo nacional nasal nativo natural naval necessario
  negativo neutro nobre nominal normal noturno novo numerico nutricional obrigatorio oco oculto ocupacional
  odontologico oficial online opcional operacional oposto oral ordinario organico original ortopedico osseo padrao
  padronizado pagante par paralelo parcial particular pendente pequeno periferico perigoso periodico permanente pesado
  pessoal plano plastico plausivel pleno pluvial policial pontual popular portatil positivo possivel posterior potavel
  potente pratico preferencial prescrito presencial preso preto preventivo previo previsto primario principal
  prioritario privado privativo profissional profundo progressivo proibido pronto proporcional provisorio proximo
  publico pulmonar puxado quadrado quente quieto quimico quinzenal rapido raro recente reclinavel recorrente redondo
  reembolsavel referente regional regular relativo remoto renal renovavel reserva residencial respectivo responsavel
  restante restrito reto retroativo reutilizavel rigido rosa rotativo rotineiro roxo rural sanitario satisfatorio seco
  secundario seguido seguinte seguro semanal semelhante semestral separado sequencial setorial sexual sigiloso
  silencioso simples sintetico social solar solido sonoro subcutaneo subsequente suficiente superficial superior
  superlotado suplementar tardio tatil tecnico telefonico temporario terceirizado termico terrestre tipico total
  tradicional tranquilo transparente traseiro tributario trimestral triplice triplo tropical ultimo unico uniforme
  unissex universal universitario urbano urgente usual util vago valido variado variavel vascular vazado vazio vedado
  vegano vegetariano verbal verdadeiro verde vermelho vertical viavel vigente viral virtual visivel visual vizinho
  volante voluntario

things: >-
  aba abaixador abajur abelha abertura abrigo abril acabamento academia acai aceite acesso acidente aco acolhimento
  acomodacao acompanhamento acordo acostamento acreditacao acrescimo acucar acustica adaptacao adaptador adendo adesao
  adesivo adiantamento adimplencia aditamento adm administracao adocante adocao aeronave aeroporto agasalho agencia
  agenda agendamento agente agosto agua agulha aih ajuda ajuste ala alagamento alambrado alarme alavanca alca alcool
  aldeia alerta alfa alface algodao algoritmo alianca alicate alimento aliquota almoco almofada almoxarifado alocacao
  alojamento alteracao alternativa altura aluguel aluminio alvara alvo ambiente amil amostragem ampliacao analise
  andador andaime andar android anel anexo ano antecamara antecedencia antecedente antecipacao antena antessala
  anticorrupcao antiguidade anuidade anzol ap aparador aparelho apartamento apito aplicativo apoio apolice
  aposentadoria aposento apostila aprendiz apresentacao aprovacao aptidao apuracao aquario aquecedor ar arame arandela
  arco area areia arena arma armario arquibancada arquivo arredondamento arroz arsenal artigo arvore asfalto aspirador
  assembleia assento assessoria assiduidade assinatura associacao assunto ata atalho atc atendimento atestado
  atividade ato atraso atribuicao atualizacao audio auditorio aula aumento autoatendimento autoclave automovel
  autonomia autoridade autorizacao av avaliacao avaria avenida avental averbacao aviao aviso bacia bagageiro bagagem
  baia bainha bairro bala balanca balanco balcao balde baliza balsa banana bancada banco bandagem bandeira bandeja
  bandejao banheira banheiro banqueta bar barba barbeador barbeiro barco barra barraca barragem barreira barro barulho
  basculante base bastao batata batente bateria bebedouro bebida beco beira beliche beneficiario beneficio bengala
  benjamim bermuda biblioteca bicicletario bico bife bilhete bilheteria biombo bip biscoito bisnaga bloco bloqueador
  blusa bobina boca boia bola bolacha boletim boleto bolinho bolo bolsa bolsao bolso bomba bombeiro bombona bone
  bonificacao bonus borda bordo borracha bosque bota botao botijao botina botoeira box boxes br braco bradesco brigada
  brinco brinquedo brinquedoteca broa broche bucha buffet bula bule buraco burocracia busca buzina cabeca cabecalho
  cabeceira cabeleireiro cabelo cabide cabideiro cabine cabo cacamba cachorro cacifo cadarco cadastro cadeado cadeira
  caderneta caderno cafe cafezinho cais caixa caixinha calca calcada calculadora calculo caldeira caldo calefacao
  calendario calha calor cama camara camburao camera caminhada caminhao caminho camisa camiseta campainha campanha
  campo campus canal canaleta cancela cancelamento candidato caneca caneta canil canteiro cantina canto canudo capa
  capacete capacho capacidade capela capital cappucino caps capsula captacao carbono cardapio carencia carga cargo
  carimbeira carimbo carnaval carne carona carregador carreta carrinho carro carroceria carta cartao cartaz carteira
  cartela cartilha cartolina cartorio cartucho carvao casa casaco casarao cascalho caso cassete cassi catador catalogo
  categoria catraca caucao causa cavalete ccih cedula ceia cela celular centavo centro cerca cereal cerimonia certidao
  certificado cessao cesta cesto ceu cha chafariz chale chaleira chamada chamado chance chao chapa chapeu charrete
  chassi chat chave chaveiro checagem checklist chefia chegada cheiro cheque chimarrao chinelo chip chocolate choro
  chumbo churrasco chuva chuveiro ciclo ciclovia cid cidade cifra cilindro cimento cinto cinzeiro cipa circuito
  circulador cisterna classe clausula cliente clima climatizador clipe clique cloro clube cnae cnd cnes cnh cnpj
  coador cobertor cobertura cobranca code codigo codinome cofins cofre colaborador colar colcha colchao colchonete
  colega colegio coleta colete coletor colher coluna comanda comando combustivel comeco comercio comida comissao
  comite comodo companhia comparecimento compartimento compensacao competencia complemento compra compreensao
  compressor comprovacao comprovante computador comunicacao comunicado comunicador comunidade concessionaria concha
  conclusao concreto condicao condicionado condominio condutor cone conectividade conector conexao conferencia
  confirmacao conforto congresso conselho consentimento conserto consignacao consumo conta contador contagem container
  contato conteiner conteudo contingencia conto contracheque contraprestacao contratacao contrato controlador controle
  convenio convite cooperado cooperativa coordenacao copa copia copiadora copo cor corda cordao coringa corpo correcao
  corredor correio corrente corrida corrimao cortador cortesia cortina cota cotacao cotonete couro coworking coxinha
  cozinha cpf cracha creche credenciamento credito credor crenca criterio crm cronograma cruzamento csll cuba cuia
  cuidados culto cupom curriculo curso curva cuscuz custo dado darf das data debito decisao deck declaracao decreto
  dedetizacao dedo deducao defeito defesa degrau delegacia demanda demonstrativo dente departamento dependencias
  deposito descanso descarga descarte descida desconto descredenciamento descricao desembarque desempenho desenho
  desfecho desfibrilador desfile desinfeccao desinfetante desktop desligamento deslocamento desodorante despertador
  despesa destinacao destino detalhamento detector detergente detran dezembro dia dialogo diaria dicionario dieta
  diferenca diferencial digito dimensionamento dinheiro diploma direcao diretoria diretriz disco disjuntor dispensario
  dispenser disponibilidade disposicao dispositivo dissidio distancia distrato distribuicao distrito ditado dividendo
  divisa divisao divisoria doacao dobra dobradica documentacao documento dom domingo dono dosimetro drive drogaria
  ducha duplicata duracao duto economia edicula edificio edital edredom educacao efetivacao eireli eixo elastico
  elegibilidade eleicao eletricidade elevador elogio email embalagem embarcacao embarque emblema emissao emissor
  emprego empresa encaixe encanamento encargo enchente encontro encosto endereco energia engenharia engradado ensaio
  ensino entorno entrada entrega entulho envelope envio equipamento equipe equipo ergonomia erro escada escala
  escaninho escola escolha escolta escorredor escova escritorio escrivaninha escudo esgoto esmalte espaco espanhol
  espatula especialista espectro espelho espera esponja esporte esquadria esquina estabelecimento estabilidade estacao
  estacionamento estado estagio estante esteira estimativa estojo estoque estorno estrada estribo estrutura estudo
  estufa etapa etica etiqueta evasao evento exaustor excedente exclusividade executivo exemplo exercicio exigencia
  expedicao expediente experiencia expurgo extensao exterior extintor extra extrato extravio fabrica fachada faculdade
  faixa falta fantasia farda fardamento farol fase fatia fatura faturamento fax faxina fazenda fechadura fechamento
  fecho feijao feijoada feira feriado ferias ferramenta ferro ferrolho festa fevereiro fgts fi fiacao fibra ficha
  fichario fila filial filmagem filtro fim financeiro fio firma fiscalizacao fita fivela flanela flor fluxo fluxograma
  foco fogao fogareiro folder folga folha folheto fone fonte forma formato formatura formula formulario fornecedor
  fornecimento forno forro fossa foto fracao fraldario frango frase freezer freio frente frequencia fresta frigobar
  fritadeira fronha fronteira frota fruta fuga fumaca funcao funcionamento funcionario fundo funeraria funil furo
  fusex fuso futebol gabinete gado gaiola galao galeria galocha galpao gancho garagem garantia garfo garrafa garrafao
  gas gasolina gasto gaveta gaveteiro geap gel geladeira gelatina gelo generalista gente gerador gerencia gestao giga
  ginasio giro giz glitter glosa gola google gorro gota goteira gov governanca governo grade grama grampeador grampo
  gratificacao grau gravacao gravata gravidade grelha greve grupo guarda guardador guardanapo guarita guia guiche
  guincho guindaste habilitacao hall hamburguer hamper hapvida haste heliponto hidrante hidratante higiene higienico
  hipotese historico holofote homologacao honorario hora horario horta hospedaria hospital hotel hotelaria http https
  humanizacao iamspe icone ida idade identidade identificacao igreja ilha iluminacao ima imagem iml impacto
  implantacao imposto impressao impressora imunizacao inauguracao incendio incentivo incidencia incidente indenizacao
  indicacao indice industria infancia informacao informatica informe ingles iniciante inicio insalubridade inscricao
  inss instagram instalacao instituto instrucao instrumental instrumento insumo integracao intercambio interesse
  interferencia interfone interior internet interruptor intervalo intranet inventario inverno iogurte ipasgo ipca
  iphone irrf isencao isqueiro iss item jaleco janeiro janela janta jantar jaqueta jardim jardineira jarra jarro jeito
  jogo joia jornada jornal judiciario juiz julho junho junta juro juros justica justificativa kg kit kitnet km lacre
  lactario ladeira lago laje lajota lama lampada lampiao lancamento lancha lanche lancheira lanchonete lanterna lapis
  lapiseira lareira largura lasanha lasca lata latex lavabo lavadeira lavadora lavanderia lavatorio legenda legume
  legumes lei leite leitor leitora leitura lembranca lenco lencol lente leste letra letreiro lgpd liberacao ligacao
  liminar limite limpeza linha link liquidacao liquidificador lista litoral litro livro lixa lixeira lixeiro lixo
  locadora local localizacao locomocao logistica loja lombada lona lotacao lote loterica louca lounge lousa ltda lugar
  lumen luminaria lupa luz maca macacao macaneta macarrao madeira madrugada mail maio mala maleiro maleta malha malote
  mamadeira mancha manejo manga mangueira manha manivela manta manteiga manual manutencao mao mapa maps maquiagem
  maquina maquininha mar marca marcador marco marginal marmita marmitex marquise martelo mascara massa massagem mastro
  mata material mato matricula matriz media medica medico medida mega mei meia mel membro memorando mensagem
  mensalidade mensalista menu mercado merenda mes mesa mesinha meta metal metodo metro mezanino microfone microondas
  milho ministerio minuto miojo mirante missa ml mobilia mochila modalidade modelo modem modulo moeda moedor mofo
  moletom momento monitoria mora morro mosquiteiro mosquito motivo moto motor mototaxi mouse movel movimento mudanca
  multa multi mundo municipio mural mureta muro musica mutirao mv nascimento natal navegador navio neblina necessidade
  nfe nicho nir nivel nocao noite nome norma norte nota notebook novembro novidade nucleo numero nutricao
  nutricionista nuvem objeto obra obrigacao observacao ocorrencia oculos ocupacao oeste oficina oficio oleo olho
  omelete onda onibus onus opcao operacao operadora opme optante oratorio ordem orelhao organizacao organograma orgao
  orientacao origem otica ouro outubro ouvidoria ovo pa paco pacote padaria pagamento pagina painel palavra palco
  palestra paleto palito pallet palmilha pandemia pane panela panfleto pano pao papel papelao papelaria par parada
  parafuso paralisacao parapeito parcela parcelamento parceria parecer parede parque parquimetro parte participacao
  participante partida pas pascoa passadeira passagem passaporte passarela passeio passo pasta patamar patinete patio
  patrimonio pausa pavilhao pavimento pdf pe peca pedagio pedal pedestre pedido pedra pedreira pegador peixe pele
  pelicula pen pena pendencia pendrive pente percentual percurso perfil pergolado pergunta pericia periculosidade
  periferia perigo perimetro periodo permanencia permissao permuta pernoite persiana pertence pesca pescoco peso
  pesquisa pessoa pia picole pier pila pilar pilha pino pintura pipa pipoca pis piscina piso pista pix pixeon pizza
  pizzaria placa placar planejamento planilha plano planta plantao plantonista plaqueta plastico plataforma plugue po
  poco polia politica polo poltrona ponta ponte ponto pontuacao pontualidade populacao porao porcao porcentagem porta
  portal portao portaria portfolio porto portugues posicao poste posto pote pousada pouso praca praia prancha
  prancheta prata prateleira pratica prato prazo preco predio prefeitura preferencia pregador premio preparo presenca
  presente presilha pressao prestacao prestador presunto prevencao previdencia previsao print prioridade privacidade
  problema procedimento processo procuracao producao produto programa projeto projetor prontidao prope proporcao
  proposta prorrogacao protecao proteina protetor protocolo prova publico pulseira pulso purificador puxador qr qua
  quadra quadrante quadriciclo quadro qualidade quantidade quarta quarteirao queda queijo queixa quentinha
  questionario qui quilo quilometro quinta quintal quinzena quiosque quitacao rack radar radiador radio ralo ramal
  ramo rampa rancho rascunho rateio ratoeira reais reajuste real reboque recado recarga recepcao receptor
  recertificacao recesso recibo reciclagem recipiente recoleta recolhimento reconhecimento recuo recurso recusa rede
  reducao redutor reembolso refeicao refeitorio referencia refil refletor reforco reforma refresco refrigerante
  regador regiao regime registro regra regua regulamento regularidade relacao relatorio religiao relogio remessa remo
  remuneracao rendicao rendimento renovacao reparo repasse repelente repetidor reposicao repouso representante
  requerimento requisicao requisito rescisao reservatorio residencia residente residuo resma resolucao respaldo
  responsabilidade resposta resto restricao resultado resumo retencao retirada retorno retroativo retrovisor reuniao
  reveillon revezamento revisao revista rg rh ribanceira rio roaming robo rocha roda rodape rodizio rodo rodoanel
  rodovia rodoviaria roleta rolo ronda rosto rota rotatoria roteador rotina rotulo roupa roupao rouparia rua rubrica
  sab sabado sabao sabonete sac sacada sache saco sacola safra saguao saia saida sal sala salada salao saldo saleta
  salgadinho salgado salto same samu sandalia sanduiche sanduicheira sanitario sapateira sapato saque satelite scan
  scanner score secador secadora secao secretaria seculo sede seg seguimento segunda seguradora seguranca selecao self
  selo semaforo semana semestre senha sensor sequencia serie serra serrote service servico servidor sesmt sessao seta
  setembro setor sex sexta shampoo shopping sigla simulacao sinal sinalizacao sindicato sineta sino sintese sirene
  site sitio situacao smart sms snack sobrado sobreloja sobremesa socio sofa sol sola soleira solicitacao som soma
  sombra sombrite sopa sorteio sorvete sotao split staff subida subsolo substituicao suco sueter sugestao suite sul
  sulamerica sumario superintendencia supermercado supervisao suporte sus suspensao svo tabela tablet tabua tabuleiro
  tag talao talher tamborete tampa tampo tanque tapete tapioca tapume tarifa tarja tasy tatame taxa teatro tecido
  tecla teclado ted tela telao tele telefone telefonia televisao telhado temperatura tempero template tempo temporada
  tenda tenis tentativa ter terca terminal termino termo termometro termostato terra terraco terreno terreo tesoura
  tesouraria teste testemunha teto texto ti ticket tijolo timbre tinta tipo tiquete titular titularidade titulo
  toalete toalha toalheiro toldo tolerancia tomada tomador tonel tonelada toner topo toque torneira torpedo torrada
  torradeira torre torta totem touca trabalho trailer trajeto tranca transferencia transformador transito transporte
  trapiche trato trava travessa travesseiro travessia trecho treinamento trem trevo triagem tributo trilha trilho
  trimestre trinco tripe troca troco tubulacao tunel tupperware turismo turma turno tutorial tv uber ubs unha unidade
  uniforme unimed universidade upa upload urna usb usina uso usuario utensilio vaga vagao vale validacao validade
  valor valvula van vao vapor vara varal varanda vasilha vaso vassoura vazamento vedacao veiculo vela velocidade
  vencimento veneno veneziana ventilador vento ventoinha verao verdura verificacao versao verso vespera vestiario
  vestibulo vestido viaduto viagem viatura video videochamada videoconferencia vidraca vidro vigencia vila vilarejo
  vinagre vinculo viseira visita visitacao visitante visor vista vitrine vitro vizinhanca volante volta voltagem
  volume vontade voo voucher voz vpn waze wc web webcam wi wifi windows www xampu xerox xicara xml youtube zelador
  zelo ziper zona zoom

# Other words of the trade and of daily life. Nothing is said here of their part of speech.
everyday: >-
  adenosina adrenalina alteplase amiodarona anatomopatologico angioplastia angiotomografia apendicite baciloscopia biologica biologico biometria broncofibroscopio broncoscopia broncoscopio capnografo cardiologia cardiotocografia cardiotocografo cetamina cineangiocoronariografia coagulograma colonoscopia creatinina diazepam dosimetria ecocardiograma ecografia eletrocardiografo eletrocardiograma eletroconvulsoterapia eletroencefalograma eletroneuromiografia endoscopia epidemiologia epidemiologica epidemiologico espirometria estetoscopio fluoroscopia fluxometro fonoaudiologia fototerapia gasometria gasometro ginecologia glicosimetro hemograma hemoterapia hepatite hipercalemia holerite imunoglobulina laringoscopio mamografo medicina nefrologia noradrenalina norepinefrina odontologia oftalmologia oftalmoscopio olerite otologica oxigenoterapia oximetro paracentese polimixina procalcitonina propofol radiografia radiologia radiologica radioscopia raquicentese sorologia telemedicina telerradiologia tenecteplase tomografia tomografo toracocentese toracostomia toxicologia traqueostomia traumatologia troponina ultrassonografia urologia vancomicina videolaringoscopia videolaringoscopio vias quartos pagos andando maus mate atolar atrapalhar medicina vape
  motivo povo velha
  abacaxi abafador abater abatimento abocath absoluto academica academico accr acessibilidade acessorio achados achar
  achocolatado acidentado acidentar acionamento acls aconselhavel acostumar actilyse acumulativo add adequadamente
  adiantadamente adicionalmente admissional adorno aerea aereo aeromedico aerossol agitado agorinha agradavel agravo aha
  aipim air airbnb airfryer airvo ajeitar alcancavel algemado alimentacao almosar almoso almossar almosso almox alone
  also alternadamente alternativamente aluna aluno amanha amazon ambientacao ambulancha ambulancia ambulatorial ambuzar
  amendoim anatomo ancoradouro anest anestesico angio angiotc animal anonimato anotacao anteceder antecessor
  antecipadamente antibotropico anticrotalico antiescorpionico antigao antimicrobiano antiofidico antirrabica
  antirrabico antitetanica antivirus anualmente apac apagao apagar ape apelido apenado aplicavel app aprender
  aquecimento aranha arcon arcondicionado armado armador armarinho arranjar arrastao arredores arriscado artralgia
  arzinho assaltar assalto assear asseio assentamento assinador assistencia atb atls atracadouro atrasadinho atrio
  atuacao ausencia auto aval avci ave ba baar back backup badge bahia baldeacao bam bancaria bancario banda bandeco
  banhinho based basicao batalhao bb bcf beliscar benzo beta bic bicama bicho bici bicicleta bienio bijuteria bike
  biliberco bilitron bimestre bipap bird birdid biz bk blackout blecaute bloquinho bls bluetooth bmj boa bombado bombar
  bonde boquinha borrachudo botropico bpc brasil brasilia break breakfast brecha brigadista bronco bucomaxilo bugar
  bundle busao byd cabana cabecote cabivel cache cadastral cade caf cafeina cafeteira cafeteria cafezao cafezim cafezin
  cafezito calcadao calorao caminhonete camionete candidatar canja cano canoa cansativo caotico capacitacao capelania
  capotar cappuccino capuccino caranga carango carapana carbonado cardioversor cardioverter care carregamento
  carteirinha cascavel castanha catar catastrofe cate cateterismo cath cativo catraia cauterio ceatox cedinho cel
  celetista cep cera certa certificacao certisign cerume cerumen cervicalgia cfm cftv chacara chafe chapada chatbot
  chatgpt check checkbox checkin checkout chefiar cheinho chimas chocar christi chrome chuveirada ciatox ciclista
  ciencia cientifica cientifico cihdott cinderela cineangio cipe cir citado citrato clave clicksign clientela
  climatizacao climatizadinho climatizar clinicalkey clt cme cnaf coberta cochilar cochilo coffee coleguinha colheita
  colono comarca comidinha completamente complexidade compor composicao compromisso compulsoria computadorizada
  computadorizado concierge concurso cond condicionador conducao conectesus confeccao congelador conjuntivite conquistar
  conselheiro consequencia consultorio contabilidade contabilizar contactar contestacao continuamente contracao
  contrarreferencia contusao contuso convexo cooktop coop coord coparticipacao copilot coquetel coral coronaria corpus
  correntinha correria correspondencia corretamente cortinado corujao costas cotista cov crachazinho credenciais
  criancada crocs cronometrar cross crotalico crrt ctg ctps ctq cubro cuidador cuidadora cumulativo curador custodia
  custodiado cvc dae danificado dantrolene dashboard dea deadline decendio decente decorrencia decorrente decorrentes
  dedutivel defensoria deficit definitivamente defunto deitadinha delivery derivacao desacompanhado desagio desastre
  desbloqueio descancar descanco descarpack descolar descontaminacao descritivo desejavel desfibrilar desistencia
  desjejum desk desmarcacao detento determinacao detrimento devido dexa df dialitico dica dicume diesel digestivo
  digitalmente din dinamica diretiva discriminacao discriminar dispensavel divergencia divulgacao divulgar dnr doc
  docusign dolce domingao dormidinha dormitorio dorsalgia dosagem doutorando download dress dresscode dropbox duchar
  dunas durmir durmo dynamed ead eats ebulidor ecmo ect ecumenico eda edge egressos ekg eletrocardio eletrochoque
  eletroencefalo eletronicamente eletroposto emolumento empada empregaticio empresarial encanado encarar encefalica
  endocavitario enf enfiar engano engarrafamento enguicar enorme enseada entardecer enteral entorpecente entrepiso
  entressafra entrevista entubacao enxoval epi epicrise epimed epoca ergometrico erp errar es escabiose escadinha
  escalacao escolinha escopia escopo escoriacao escorpiao escorpionico escorpionismo esfigmo esfiha esi especializacao
  especializado especialmente especie especificamente espetar espontanea esporadico espresso esquecido esqueco esqueleto
  estac estacio estacionamto estadia esteto estiagem estilo estrado estragar estreante estrear estreia estreptoquinase
  estritamente estudante esus etanol etaria etario etico evacuacao evadir evidencia excel excepcionais expectativa
  experiente exposicao expressamente expresso extensor facada facebook facial facilmente facul farmaco farofa fast fator
  faturavel fcc fem feriadao ferimento ferroada ferroar ferry ferryboat fibrinolitico fidelidade fii filantropico
  filiacao finados finde findi firefox firewall flanelinha flat focal fogo fome fonoaudiologo forca formacao formal
  formalmente forrar fotocopia foyer franquia free frenetico frequentemente fresquinho fretado frete friagem fryer full
  fumodromo futon fy ganha ganhar ganhe ganho garage garapa garimpo garoa garrafinha gases gastar gato gcm geada geca
  geladinho geleia gemini genitora geolocalizacao gerint gessada gesseiro gigantesco ginastica gineco glidescope glosar
  gluten gmail goias golinho gororoba gps gpt graca graduacao granizo granola gratuidade grelhado guarana guardinha
  gusto gympass habitualmente haldol handover hb hcg hda hdmi helicoptero heliporto help helpdesk hematemese hemo
  hemocomponente hemoderivado hemodialisar hemodinamicista hemoglicoteste hemotransfusao hgt hidrovia higienizacao
  hiperbarica hoje holding horinha horizontal hospedagem hospitalizacao hospitalizar hostel hotspot iam iamcsst icp id
  idioma ifood igarape imenso imigrante impeditivo implantavel implicar imprensa imprescindivel imprevisto imunizante
  imv in inalador incomunicavel incorreto indevido indicador indispensavel indisponivel individualmente inflacao
  informatizar infusora ininterruptamente ininterrupto inoperante insalubre inseto insta instabilidade institucional
  inteirinho inteligencia intensificador intenso interjornada internato internete intervencao intervir intracath
  intransferivel intraossea inundacao inundar iodado ios iot ip ipad iptu ipva irpf isolete isquemico itau itu ivas
  jantinha jararaca jeans jornalista kids king kombi laboratoriais labore lactente lactose lambreta lanchinho laptop
  largar larica laringo lavagem leao legista lembrancinha libras lidar ligante light limitacao limonada limpinho lingua
  linguica linux liquidez livremente lobby locker login logout lombalgia lugarejo ma mac macaxeira machine macica
  majorado mamao manchester mandatorio mandioca maneira mangue manguito manhazinha manso mantenedora manualmente
  manuscrito maratona marcacao masc matriciamento matutino max mcgrath mediastino medicinais meet melancia melena memed
  mencionado mercadinho mercearia meronem meropenem metalyse mg mialgia micro microempreendedor microonibus micropore
  midia minas mingau minimercado mmg mobilidade mochilao mocho modo moleza monitoramento monitorizacao monotrilho
  moradia morador morder mordida mormaco mortadela mortuaria mortuario motinha motoboy motoca motocicleta motociclista
  motoneta motoqueiro motorizado mousse movimentacao mri ms mucosa multar multiprofissional muricoca musculacao
  nacionalidade naloxona nasoenteral nasogastrica naturalidade nbz ncr near necrose necroterio neg neo nescafe nespresso
  net netflix neurocirurgia neurocirurgiao neurocirurgico neurocx nf nfs nfse nmax nobreak noitada noitao noitinha
  noticia notinha notivisa novinho npp npt nubank nuclear numeracao nutri nylon obrigatoriedade observador obter
  ocasionalmente odonto of oferta offline ofidico ofidismo oftalmo onboarding onr opcionalmente operante opiaceo opiniao
  optiflow or oracao orar orelhinha oriundo orla ortop ortopedia oseltamivir oss otorrino ouco out outlook outono
  ovolacto ovolactovegetariano own pacs padioleiro padronizacao pais pamonha pancada papagaio papelada papete
  papiloscopista paraciclo parana parceiro parcialmente parenteral parking parqueamento parturiente password pastel
  patrimonial pauleira paulera pb pc pcr pcx peco peconhento ped pedaco pedalar pejota pejotizacao pejotizar penalidade
  pep pequenino perco perfeitamente periodicamente perito permutar pernilongo pertinente perua pesadao pesagem pestana
  pet petisco petscan pezinho pf philips phtls pi picado picape picar pico piercing pifar pijama pijaminha pilotis pin
  pinguela pirao pj plant plaquinha plasmaferese plug plumbifero plus pm pneumatico pocus poeira point polenta policia
  ponho pop popup port portacath portocath possante posteriori povoado preceptoria preenchimento preferivel pregar
  premiacao presencialmente prezado primavera principio priori probe produtividade prol prolabore promotoria
  propagandista proporcionalmente prorrogavel proveniente proventos provisoriamente prox proxy psa pseudonimo psico
  psicomotor psicotropico psiq psiquiatria publicacao pudim puff punicao punir punk puxadinho quadrimestre qualificacao
  quanta quartel quartinho quentinho quilombo quilometragem quintanista quinzenalmente quitinete rabeta rachar
  racionamento radiante radiografar raiox ralar rangar rango ranguinho rapidamente rappi rasteirinha rata razao rc rcp
  reajustavel recadastramento recebimento receitar recem recomendacao recomendavel recredenciamento redondezas
  reeducando reels refrescar refri refrigeracao refrigerador relaxar religiosa religioso remotamente remume rendeiro
  reporter repousar republica requeijao reset resfriamento respingar respingo ressarcimento resso ressonador restaurante
  rezadeira rezar rigorosamente rigoroso risoto ritmo rj rm rn rnm rojao rolha rooftop rotatividade rotineiramente rpa
  rqe rt rtpa ruido rush sabadao saesc safari safeid saidinha saio salarial salsicha sancao sangrar santa santo
  sapatilha satisfacao sauna savc sbar sc sca scalp scih scooter scp scrub sd sedan sedativo sedex sedoanalgesia segurar
  seletivo selfie semestralmente semileito sentinela sepsis septico serpente serpro sertao sesta sextanista shield
  shopee short show shuttle sigo silencio simposio simultaneo sinan sincope sinistro sirvo sisreg sistema skype sled slu
  smartphone sn sne sng sobrenome sociedade socorrer socorrista software solo soltar soluvel sommier sonar sondagem
  soneca soninho sono sossegado sossego soul soulmv sozinho sp squeeze ssid starlink stories story streaming strogonoff
  stroke suado suar suavao suave subclavia subprefeitura subsidiar subsidio substitutiva substituto sucessivamente
  sucessor suor superlotacao suportavel supracitado sures susfacil sushi sussa suv svd swap switch talonario tamanho
  tampao tanquinho tardezinha tardinha tatuagem taxi tc tcc tce tcle teams tel teleconsultoria teleferico telegram
  teleinterconsulta telelaudo telentrega telessaude televisor tempestade tempinho temporal temporariamente tenso
  terciario terere tesla thing tiktok tim timbrado tiradentes tiroteio titan titulacao titulado tnk todinho token
  toleravel tomografar topar topique torcicolo torneirinha toro torrar totvs tour tqt trabalhador traducao tradutor
  trago traje tralha tranks tranquilamente tranquilao transdutor transf transfer transfiro transfusional translado
  traslado traumato trecos treliche tributacao tributado tributar tributavel trimestralmente trocador trodat trop tropo
  trr trs tubar tumulto turista tutelar tutor uco ultra ultrasom ultrassonografico ultrassonografista umidade uncao
  unicamente up uptodate uremia uremico url uro urticaria us user usualmente uteis utin uva vacinacao vacinal vacuo vad
  valet vallet vaquinha varado vazante veg vegan veganismo vegetarianismo veggie vejo velho vending vent ventania
  ventilatorio verbalmente vertigem vespa vespertino vestimenta vi vianda vicinal vidaas videolaringo videomonitoramento
  vinda vindouro violencia violento vision visualizador vitalicio vivo vlr vm vni voadeira volts vr wallbox wareline
  whats whatsapp whitebook wireless wlan word wpa xerocar xis

# Words of patient care. A question that has one may be answered with the words under `health`.
care: >-
  abdome abscesso abstinencia acidose acompanhante admissao adolescente adrenalina aferese afogamento agitacao agulha
  alergia alta ambu ambulatorio amilase amostra ampola amputacao anafilaxia analgesia anamnese anatomia anemia
  anestesia aneurisma angina angiotomo antibiotico anticoagulado anticoagulante antidoto antirretroviral antiveneno
  apendicite apneia arritmia arteria arterial asma aso aspirador atadura atende atender atendimento atropelado
  atropelamento ausculta avc bacteria balao baleado bebe bercario berco bicarbonato bilirrubina biologico biopsia
  bioquimica bisturi bloqueio bnp bolus bougie bradicardia bronquiolite buscopan cadaver calcio canula capilar
  capnografo capote cardiaco cardiotoco cardioversao carotida casos cat catarata cateter cefaleia cefepime ceftriaxona
  censo cesarea cetoacidose cetoprofeno chikungunya choque cirurgia cirurgica cirurgico classificacao clavicula clinda
  clinica coagulograma colar colica colirio coma combitube compressa compressao comprimido concentrado conduta
  consulta contaminado contencao contraindicacao contrastado contraste convulsao cornea coronariana corte coto covid
  coxa crack cranio creatinina cremacao crianca crico crioprecipitado ct cti cuff cultura curativo curetagem
  degluticao dengue dentadura dermato desbridamento descarte descompensado desfib desfibrilador desidratacao dextro
  diagnostico diarreia dilatacao dimero dipirona disfagia dispneia diu diurese dnv doador dobuta doppler dor dose
  doula dpoc dramin drenagem dreno ecg eclampsia eco ectopica edema eletro eletrodo eletrolito embolia embolizacao
  emergencia encaminha encaminhamento encaminhar endo endoscopia enema enfermaria entorse enzima epidemiologica
  epidural epistaxe escara escolta esfaqueado esofago esparadrapo especialidade especulo estabilizacao esterilizacao
  estetoscopio etomidato evolucao exame expulsivo extubacao face familia familiar farmacia febre femur ferida feto
  fibrinolise fisioterapia fistula fixador foley forceps fralda frasco fratura gadolinio garganta garrote gaso
  gasometria gaze gesso gestante glicemia glicose glicosimetro gluconato gravidade gripe guedel hemacia hemato
  hematoma hemocentro hemocultura hemodialise hemodinamica hemoglobina hemograma hemorragia hemorragico heparina
  hepatite hidratacao hipertensao hipotensao holter idoso imobilizacao implante inalacao incubadora infarto infeccao
  influenza infusao injecao inr insolacao interconsulta intercorrencia intercorrencias interna internacao internar
  intoxicacao intubacao intubar iodo ipratropio isolamento isquemia jejum jelco lab laboratorio lactato lamina
  laringea laringoscopio laudo leito leptospirose lesao leucocito ligamento lipase liquor lombar luva luxacao maca
  magnesio malaria manitol marcapasso mascara material maternidade mecanica medicacao medicamento medula meningite
  mero misoprostol monitor mordedura morfina morgue morte morto natimorto nebulizacao nebulizador necropsia neonatal
  neonato noradrenalina notificacao obito obstetricia obstetrico obstrucao ocitocina oftalmoscopio ombro oncologia
  operatorio opioide orelha orotraqueal ortese osso otite otoscopio ouvido overdose oxigenio oximetro paciente
  pacientes paliativo paracetamol parada parecer parto patologia pediatria pediatrico pelvico perfil perfurocortante
  perfusao peritoneal picada pinca pipe placenta plaqueta plasil plasma pneumonia pneumotorax politrauma pos potassio
  prancha pre precaucao prematuro prescreve prescrever prescricao pressao profilaxia pronacao prontuario protese
  protocolo puerpera pulmao pulseira puncao punho queimado queimadura quimico quimio radiologia raio raqui
  reabilitacao reacao reagente reanimacao reavaliacao receita receituario recuperacao regulacao remedio remocao
  reperfusao respirador respiratorio ressonancia ressuscitacao retaguarda retina rim ringer risco rocuronio round rx
  salbutamol sangramento sangue sarampo saturacao saude secrecao sedacao sedar semi sepse seringa sifilis sindrome
  sintoma sobreaviso socorro sodio sonda soro sorologia srag sulfato surfactante suspeita sutura swab tala taquicardia
  tazo teleconsulta telemedicina tendao tep tetano tiamina tipagem tipoia tomo tomografia tontura toracico torax
  torcao torniquete tosse toxina tracao tramal transamin transferencia transfusao transvaginal traqueia traqueo trata
  tratar trauma triagem triar trombo trombolise trombolitico trombose troponina tuberculose tubo tvp ulcera ultrassom
  ureia urgencia urina urocultura usg utero uti vacina vanco vasoativa veia venoso ventilacao ventilador venturi
  vesical vesicula vigilancia virose virus vital vitamina vitima vomito zika

# Care too, by their ending: drugs, examinations, specialties.
care_endings: '\w{3,}(?:[cdlmnprstxz]ina|azol|epam|olam|[aeo]nil|olol|ofol|pril|[dlnrs]ona|mabe|plase|oscopi[oa]|grafia|grafo|grama|metria|metro|terapia|logia|logic[oa]|tomia|plastia|emia|centese|[rtlndc]ite|patia)s?'

# Those whom a doctor may be sent to, or may be told tales about.
roles: >-
  administrador agente anestesista ascensorista assistente auditor auxiliar biomedico bioquimico camareiro capelao
  cardio chefe chefia circulante cirurgiao clinico contador controlador coordenador copeiro cozinheiro dentista
  diarista direcao diretor diretoria dono eletricista emergencista encarregado enfermagem enfermeiro entregador
  escalista estagiario farmaceutico faxineiro fisio fisioterapeuta fono gerente gestor guarda hospitalista infecto
  instrumentador intensivista juiz lider manobrista maqueiro motorista nefro neuro nutricionista obstetra orto
  ortopedista padre pediatra perito piloto policial porteiro preceptor prefeito presidente provedor psicologo
  psiquiatra radiologista recepcionista regulador residente rotineiro secretario seguranca socio supervisor tabeliao
  tecnico telefonista tesoureiro titular vereador vigia vigilante zelador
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
# Names that are words too, and count with a capital letter or where no word would stand.
also_names: >-
  rosa domingos socorro vitoria graca luz clara flor paz branca celeste gloria margarida bento campos costa leite rocha
  torres neves dores conceicao aurora marco nascimento ramos reis cruz prado franca serra lago machado coelho barros passos
  mel sol jade bela perola esmeralda violeta estrela cristal iris pinto pires santos fontes matos mota moura lobo
  salvador clemente trindade marinho paes aguiar leal nobre val
  carneiro leao pimenta pinheiro silveira teles viana braga brito guerra valente franco prata rios salgado cordeiro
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
