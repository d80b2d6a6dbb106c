import { phraseList } from './phrase-list.ts';

/** Continents, regions and countries, past ones too. */
export const COUNTRIES = phraseList(`
  abhazya adriyatik afganistan afrika akdeniz almanya amerika anadolu andorra angola antarktika arabistan arjantin
  arnavutluk asya atlantik avrasya avrupa avustralya avusturya azerbaycan bahamalar bahreyn balkan balkanlar baltık
  bangladeş batı bavyera belarus belçika benin bizans bolivya bosna botsvana brezilya britanya brunei bulgaristan
  burkina_faso burma burundi cezayir cibuti çad çeçenistan çeçenya çekoslovakya çekya çin çukurova dağıstan danimarka
  doğu dominik ege ekvador el_salvador endonezya endülüs eritre ermenistan estonya etiyopya fas fiji fildişi
  filipinler filistin finlandiya fransa gabon galler gambiya gana gine girit grönland guatemala güney güneybatı
  güneydoğu gürcistan haiti hazar hersek hırvatistan hindistan hollanda honduras ırak ingiltere iran irlanda
  iskandinavya iskoçya ispanya israil isveç isviçre italya izlanda jamaika japonya kafkas kafkaslar kafkasya kamboçya
  kamerun kanada kapadokya karabağ karadağ karadeniz karayipler katalonya katar kazakistan kenya keşmir kıbrıs
  kırgızistan kırım kızıldeniz kolombiya kongo kore korsika kosova kosta_rika körfez kuveyt kuzey kuzeybatı kuzeydoğu
  küba kürdistan laos letonya liberya libya lihtenştayn litvanya lübnan lüksemburg macaristan madagaskar makedonya
  malavi maldivler malezya mali malta marmara meksika mezopotamya mısır moğolistan moldavya moldova monako moritanya
  mozambik myanmar nahçıvan namibya nepal nijer nijerya nikaragua norveç okyanusya orta_doğu ortadoğu osetya osmanlı
  özbekistan pakistan panama paraguay pasifik peru polonya portekiz porto_riko prusya rodos romanya ruanda rumeli
  rusya san_marino selçuklu senegal sırbistan sibirya sicilya sierra_leone sincan singapur slovakya slovenya somali
  sovyetler sri_lanka sudan suriye suudi şili tacikistan tanzanya tataristan tayland tayvan tibet togo trakya tunus
  türkistan türkiye türkmenistan uganda ukrayna umman uruguay uzakdoğu ürdün vatikan venezuela venezüella vietnam
  yemen yugoslavya yunanistan zaire zambiya zelanda zimbabve
`);

/** The provinces, and the districts and quarters that the news names most. */
export const TURKISH_PLACES = phraseList(`
  adalar adana adapazarı adıyaman afyon afyonkarahisar ağrı akçaabat akçakale akhisar aksaray akşehir alaçatı alanya
  aliağa alsancak altındağ amasra amasya anıtkabir ankara antakya antalya antep ardahan arnavutköy artvin ataköy
  ataşehir avcılar ayasofya aydın ayvalık bafra bağcılar bahçelievler bakırköy balgat balıkesir bandırma bartın
  başakşehir batman bayburt bayrampaşa bebek belek bergama beşiktaş beştepe beyazıt beykoz beylerbeyi beylikdüzü
  beyoğlu beypazarı beyşehir biga bilecik bingöl birecik bismil bitlis bodrum boğaziçi bolu bornova bostancı bozcaada
  buca burdur bursa büyükada büyükçekmece cağaloğlu ceyhan ceylanpınar cizre çağlayan çamlıca çanakkale çankaya
  çankırı çarşamba çatalca çekmeköy çengelköy çerkezköy çeşme çırağan çorlu çorum çukurca dalaman datça denizli dersim
  didim dikmen diyarbakır doğubayazıt dolmabahçe dörtyol düzce edirne edremit efes elazığ elbistan eminönü emirgan
  erciş erciyes erdek ereğli erenköy ergani erzincan erzurum esenboğa esenler esenyurt eskişehir etiler etimesgut
  eyüpsultan fatsa fethiye florya foça galata gaziantep gazimağusa gaziosmanpaşa gebze gelibolu gemlik giresun girne
  gökçeada gölbaşı gölcük göztepe gümüşhane güngören habur hakkari haliç harbiye hasankeyf hatay haydarpaşa heybeliada
  hopa ığdır ısparta içel ikitelli imralı incirlik inegöl ipsala iskenderun istanbul istinye izmir izmit iznik kabataş
  kadıköy kağıthane kahramanmaraş kandil kapıkule karabük karaköy karaman kars karşıyaka kartal kasımpaşa kastamonu
  kaş kayseri keçiören kemer keşan kırıkkale kırklareli kırşehir kızılay kızılırmak kızıltepe kilis kilyos kocaeli
  konak konya körfez kumkapı kuşadası küçükçekmece kütahya laleli lefkoşa lice lüleburgaz maçka magosa malatya maltepe
  mamak manavgat manisa maraş mardin marmaris maslak mecidiyeköy menemen mersin merter merzifon midyat milas mudanya
  muğla muş nazilli nevşehir niğde nişantaşı nizip nusaybin okmeydanı ordu ortaköy osmaniye ödemiş palandöken
  pamukkale pendik polatlı reyhanlı rize safranbolu sakarya salihli samandıra samsun sancaktepe sapanca sarıkamış
  sarıyer seferihisar side siirt silifke silivri silopi silvan sinop sirkeci sivas siverek soma söğütözü söke
  sultanahmet sultanbeyli sultangazi suruç susurluk şanlıurfa şemdinli şırnak şile şişli taksim tarabya tarsus tatvan
  tekirdağ teşvikiye tire tokat tophane topkapı torbalı toroslar trabzon tunceli turgutlu tuzla uludağ uludere ulus
  unkapanı urfa urla uşak ümraniye ünye ürgüp üsküdar van viranşehir yalova yassıada yatağan yenibosna yenikapı
  yeniköy yenimahalle yeşilköy yozgat yüksekova zeytinburnu zincirlikuyu zonguldak
`);

/** Capitals, large cities and states abroad. */
export const WORLD_PLACES = phraseList(`
  abu_dabi addis_ababa akra alaska almatı alpler amman amsterdam arizona astana aşkabat atina atlanta bağdat bakü
  bangkok barselona basel basra batum belfast belgrad berlin bern beyaz_saray beyrut bingazi birmingham bişkek bogota
  bombay bonn boston bratislava bremen brooklyn brüksel budapeşte buenos_aires buhara bükreş cakarta california cannes
  cenevre cenova chicago cidde colorado dakar dakka dallas davos delhi denver detroit doha dortmund dresden dubai
  dublin duhok duşanbe düsseldorf edinburgh erbil erivan everest felluce filibe floransa florida frankfurt gazze
  glasgow golan grozni gümülcine halep hama hamburg hannover hanoi hartum havana hawaii hayfa helsinki hiroşima
  hollywood hong_kong houston humus idlib isfahan iskenderiye islamabad johannesburg jüpiter kabil kahire kaliforniya
  kandahar kansas karaçi kazablanka kerbela kerkük kiev kişinev kobani kopenhag köln kremlin kuala_lumpur kudüs lahey
  lahor las_vegas lazkiye leipzig lima lizbon londra los_angeles lozan lyon maastricht madrid manhattan manila mars
  marsilya massachusetts medine mekke melbourne merkür mexico miami michigan midilli milano minsk mogadişu monte_carlo
  montreal montrö moskova mumbai musul münih nairobi napoli necef nevada new_jersey new_orleans new_york newyork nice
  nil nürnberg odessa ohio oslo ottawa paris pekin pentagon peşaver petersburg philadelphia prag priştine rabat rakka
  ramallah riga rio rio_de_janeiro riyad roma rotterdam san_diego san_francisco santiago sao_paulo saraybosna satürn
  seattle selanik semerkant seul sevr sidney sina soçi sofya stockholm strasbourg strazburg stuttgart süleymaniye
  sydney şam şanghay şeria tahran taşkent tebriz teksas tel_aviv texas tiflis tiran tokyo torino toronto trablus tuna
  üsküp vancouver varna varşova venedik venüs viyana wall_street washington zagreb zürih
`);

/** Currencies, which the thesis drops together with the places. */
export const CURRENCIES = phraseList(`
  avro dinar dirhem dolar drahmi euro florin frank kron leva lira liret manat peseta peso riyal ruble rupi sterlin
  şilin yen yuan
`);
