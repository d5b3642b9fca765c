# Words that belong together. What the examples teach the classifier about one word of a field holds
# for the others. Plurals and diminutives need no listing, and neither do these forms.
inflections:
  ar: o a am ando ado ada
  er: o e em endo ido ida
  ir: o e em indo ido ida
  ado: ada
  ido: ida
  oso: osa
  ento: enta
  ico: ica

# The things that surround each attribute. None of them settles a question alone.
attributes:
  estacionamento: >-
    patio cancela guarita rampa subsolo baliza manobrar manobra guardador parabrisa retrovisor
    pneu estepe volante placa multa multado guincho reboque rebocado rotativo parquimetro mensalista
    tarifa selo adesivo tag credencial quarteirao calcada sarjeta sereno relento dirigir dirige guiar
    pilotar pedalar pedal motorizado motoqueiro seda hatch utilitario quadriciclo
    lambreta patinete paraciclo wallbox eletroposto hibrido rebaixado blindado lataria arranhar
    arrombar bolsao estaciona nave caranga brasilia chevette opala monza voyage prisma
    cruze spin siena logan clio peugeot citroen renault nissan hyundai chevrolet volks ford kia
    mercedes tesla tucson hrv versa march pajero triton frontier titan bros xre
  refeicao: >-
    merenda merendar vianda matula farnel pote tupperware bandeja prato talher garfo panela fogao
    microondas requentar mistura guarnicao salada legume verdura proteina carboidrato carb carne
    frango peixe porco bife ovo omelete arroz feijao feijoada farofa macarrao lasanha strogonoff
    caldo canja sopa mingau cuscuz tapioca pao manteiga queijo presunto misto torrada bolo iogurte
    fruta banana suco refrigerante coxinha pastel esfiha empada salgado snack biscoito bolacha
    chocolate barrinha cereal hamburguer sanduba marmita pizza miojo gororoba xepa grude papa
    comivel comestivel comer comido mastigar beliscar petiscar fome faminto esfomeado larica roncar
    barriga panca estomago bucho jejuar nutricao nutrir sustanca sustento quilo celiaco vegano vegana
    ovolacto halal kosher tempero cozinheira rappi ifood aiqfome delivery sodexo alelo vr colacao
  vestiario: >-
    box ducha toalha sabonete sabao xampu shampoo condicionador desodorante perfume escova dente
    pente espelho secador maquiagem maquiar barba barbear chinelo necessaire lavar enxaguar
    ensaboar banho banhar assear asseio higiene higienizar inhaca catinga cece fedendo fedido grudento
    cheiroso suado encharcado molhado produzir ajeitar arrumar vestir despir fardar farda paramentado
    trajar traje muda calca bermuda camisa terno vestido sapato tenis paisana civil scrub privativo
    cabine provador biombo cabide gancho pendurar prateleira nicho gaveta compartimento cofre bau
    tranca trancar chave segredo guardar volume sacola mochila bolsa mala maleta pochete bagagem
    pertence bugiganga treco tralha cacareco apetrecho muamba furto furtar
  wifi: >-
    conexao conectar logar navegar baixar download upload sincronizar rotear modem fibra starlink
    antena repetidor sinal mega giga ghz franquia pacote chip operadora
    recarga prepago dados roaming offline online on off incomunicavel desconectado qr vpn
    firewall bloquear celular smartphone iphone android ipad tablet kindle laptop macbook notebook
    note dispositivo zoom meet teams skype facetime videochamada live webinar ead videoaula
    stream streaming netflix spotify youtube tiktok instagram insta google chatgpt uptodate medscape
    whitebook pubmed nuvem drive maratonar serie podcast web
  ar_condicionado: >-
    calor calorao quentura quentao quente encalorado calorento friorento frio fria friagem gelar
    gelado geleira congelar freezer frigorifico iglu polo siberia alasca saara deserto inferno
    caldeirao fornalha forno estufa sauna bafo abafado abafamento mormaco torrido escaldante rachar
    derreter assar torrar fritar ferver suar sua suor suadouro transpirar bicas ensopar abanar leque
    vento brisa ventilar ventilacao ventilador circulador exaustor umidificador arejado fresco fresca
    frescor refresco refrescar resfriar resfriamento esfriar aquecer aquecimento aquecedor calefacao
    termico termicamente termostato temperatura grau btu clima verao inverno jaqueta casaco agasalho
    moletom cachecol tremer
  cafe: >-
    preto puro pingado media carioca curto latte mocaccino moca moka macchiato chafe soluvel
    descafeinado cafeolatra barista grao moido moer po filtro coador coar bule chaleira prensa
    cafeteira capsula sache garrafa termica xicara caneca gole golinho acucar adocante cha mate
    chimarrao terere bebida beber liquido nectar elixir combustivel estimulante energetico despertar
    acordar espantar starbucks pilao melitta nespresso
  descanso: >-
    sono sonolento madorna modorra pestana cochilo soneca sesta nanar ninar bode ronco pescar
    apagar capotar tombar desabar desmaiar hibernar desligar recolher esticar espichar estirar
    recostar reclinar reclinavel encostar relaxar descomprimir descompressao convivencia refugio
    ninho cafofo aposento acomodacao suite quarto pernoite pernoitar sofa poltrona puff diva
    treliche bicama catre colchonete fronha edredom coberta cobertor manta almofada horizontal
    esqueleto carcaca lombar coluna costas pernas cansaco cansado exausto sossego sossegado
    silencioso escuro quieto acalmar calmaria revezamento pausa
  plantao_anterior: >-
    anterior antecessor anteceder predecessor preceder precedente previo suceder herdar render
    rendicao revezar aliviar substituir repassar transmitir passagem handover bastao bola bucha
    pepino abacaxi batata bronca pendencia
  horario_entrada: >-
    hora horario entrada entro inicio iniciar comeco comecar largada chegada chegar comparecer
    comparecimento apresentar apresentacao aparecer pintar brotar colar pontual pontualidade
    atraso atrasar antecedencia adiantado tolerancia carencia cedo despertador alarme relogio
    batente labuta lida trampo seis sete oito treze dezenove

# Words that show a message to be about something else, or that play one part in a sentence.
others:
  care: >-
    triagem uti cti semi enfermaria ambulancia maqueiro maca respirador desfibrilador laringoscopio laringo
    cateter sonda dreno tubo canula agulha seringa gaze luva epi mascara sutura fio gesso tala bomba
    infusao oximetro otoscopio incubadora berco bercario lactario autoclave expurgo isolamento
    farmacia laboratorio tomografia tomografo ressonancia ultrassom raio eletro gasometria hemograma
    troponina exame contraste sangue plasma antibiotico dipirona morfina noradrenalina adrenalina
    amiodarona omeprazol heparina alteplase propofol fentanil midazolam psicotropico controlado
    ampola comprimido sepse infarto avc trauma fratura dengue covid tuberculose pneumonia asma
    convulsao choque parada pcr parto cesarea obeso acamado grave entubado atropelamento acidente
    vitima ferido baleado regulacao transferencia encaminhar parecer prontuario receita receituario
    ficha evolucao notificacao tasy mv pacs sistema manchester
  specialist: >-
    cirurgiao anestesista ortopedista obstetra neurologista cardiologista psiquiatra radiologista
    urologista nefrologista neurocirurgiao endoscopista ultrassonografista diarista preceptor
    enfermeiro enfermagem tecnico fisioterapeuta fono nutricionista psicologo farmaceutico
    recepcionista coordenador coordenacao diretor chefe chefia supervisor sobreaviso retaguarda
  business: >-
    pagamento pix nota fiscal contrato documento cadastro crm rqe cnpj rpa imposto boleto banco
    financeiro reajuste bonus salario dinheiro grana liquido reembolso quilometragem gasolina
    pedagio curriculo diploma certificado assinatura assinar pdf link aplicativo app site portal
    formulario proposta oferta fixo agenda disponibilidade ferias indicar entrevista escritorio audio
  private: >-
    marido esposa mulher namorado noivo filho sogra mae pai avo tio primo irmao vizinho cachorro gato
    familia apartamento condominio oficina mecanico shopping aniversario churrasco viagem praia
    feriado futebol jogo dentista escola creche mudanca reforma
  colleague: medico doutor doutora dr dra doc colega plantonista profissional intensivista fulano guerreiro
  shift: plantao turno expediente jornada noturno diurno servico
  spot: lugar local canto espaco area ambiente dependencias instalacoes estrutura
  room: sala consultorio ambulatorio ps predio setor
  leaving: sai saindo saida larga embora termina encerra finaliza acaba fecha
  offered: dao servem fornecem oferecem liberam bancam disponibilizam providenciam incluso cortesia gratis
