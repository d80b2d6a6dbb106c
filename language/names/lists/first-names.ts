import { phraseList } from './phrase-list.ts';

/** Given names in common use in Turkey. Many are everyday words too, which the lexicon tells. */
export const TURKISH_FIRST_NAMES = phraseList(`
  abbas abdi abdullah abdurrahim abdurrahman abdülaziz abdülhamid abdülhamit abdülkadir abdülkerim abdüllatif
  abdülmecit abidin abuzer adem adil adile adnan afet afife agah ahmed ahmet ahu ajda akın akif alaaddin alaattin alev
  algan ali alican alişan aliye alp alparslan alpaslan alpay alper alperen altan altay altuğ anıl arda arif arife
  armağan arslan arzu asaf asena asım asiye aslan aslı aslıhan asuman ata atakan atalay atıf atıl atilla attila avni
  aybüke aycan ayça ayda aydan aydın ayfer aygül aygün ayhan aykut ayla aylin aynur aysel aysu aysun ayşe ayşegül
  ayşen ayşenur aytaç aytekin ayten aytuğ azer azime aziz azize azmi azra baha bahadır bahar bahattin bahri bahriye
  bahtiyar baki banu baran barbaros barış başak battal batu batuhan bayram bedia bedii bedir bedrettin bedri bedriye
  begüm behçet behice behiç behlül bekir belgin belkıs belma benan bengi bengü berat beren berfin beril berk berkan
  berkant berkay berke berna berrak berrin besim beste beşir betül beyhan beyza bihter bilal bilge bilgehan bilgin
  billur binali binnaz binnur birgül birkan birol birsen bora buğra buket burak burcu burçak burçin burhan burhanettin
  buse bülent bünyamin büşra cafer cahide cahit can canan candan caner cansel cansu cavit celal celalettin celil cem
  cemal cemalettin cemil cemile cemre cenap cengiz cenk ceren cevahir cevat cevdet ceyda ceyhun ceylan cezmi cihan
  cihangir cihat coşkun cuma cumali cumhur cüneyd cüneyt çağatay çağdaş çağla çağlar çağrı çetin çiğdem damla davut
  defne demet demir deniz derviş derya devlet devrim dicle didem dilan dilara dilaver dilek doğan doğu doğukan doruk
  döndü duran durmuş dursun duygu dündar ebru ebubekir ece ecem eda edibe edip ediz efe efkan ege egemen ekin
  ekmeleddin ekrem ela elçin elif elvan emel emin emine emir emirhan emrah emre emrullah ender enes engin enis enver
  eray erbil ercan ercüment erdal erdem erden erdinç erdoğan eren ergin ergun ergün erhan erkal erkan erkin erkut
  erman erol ersan ersen ersin ersoy ertan ertem ertuğrul esat esen eser esin esma esra eşref ethem etyen evren evrim
  eylem eyüp ezgi fadıl fadime fahir fahrettin fahri fahriye faik faruk fatih fatma fatoş fazıl fazlı fehmi ferda
  ferdi ferhan ferhat feride feridun feriha ferit ferruh fethi fethullah fetullah fevzi feyyaz feyza feyzi feyzullah
  fırat figen fikret fikri fikriye filiz fuat fulya funda furkan füsun gaffar galip gamze gani gaye gazanfer giray
  gizem gonca gökay gökçe gökçen gökdeniz gökhan gökmen göksel gönül görkem gözde gül gülay gülben gülbin gülcan
  gülçin güldal gülden güler gülgün gülizar güllü gülriz gülse gülsen gülseren gülsüm gülsün gülşah gülşen gültan
  gültekin gülten günay gündüz güner güneri güngör gürbüz gürcan gürkan gürol gürsel güven güzide güzin habib habip
  hacer hadi hadise hafize hakan hakkı haldun hale halide halil halim halime halis halit haluk hamdi hamdullah hamide
  hamit hamza handan hande hanefi hanife harun hasan hasibe hasip haşim haşmet hatice hatip havva hayati haydar
  hayrettin hayri hayriye hayrullah hayrünnisa hazal hazım hediye hıfzı hıncal hidayet hikmet hilal hilmi himmet hulki
  hulusi huriye hurşit hülya hümeyra hürrem hüsamettin hüseyin hüsnü hüsrev ılgaz ırmak ışık ışıl ışın ibrahim iclal
  idil idris ihsan ilayda ilber ilhami ilhan ilkay ilker ilknur ilter ilyas imdat inan inci ipek irem irfan isa ishak
  iskender ismail ismet izel izzet izzettin jale jülide kaan kadir kadri kadriye kağan kahraman kamer kamil kamile
  kamran kamuran kasım kaya kayahan kayhan kazım kemal kemalettin kenan kerem kerim keriman kevser kezban kıvanç
  kıymet koray korhan korkut köksal kubilay kudret kurtuluş kutlu kübra kürşad kürşat lale lami latif latife leman
  levent leyla lokman lütfi lütfiye lütfullah lütfü macide macit mahir mahmud mahmut mahsun makbule mansur mazhar
  mazlum mediha mehdi mehmed mehmet mehtap melahat melda melek melih meliha melik melike melis melisa meltem memduh
  menderes meral meriç mert merve meryem mesud mesut mete metehan metin mevlüt mine mithat muammer muazzez muhammed
  muhammet muharrem muhittin muhlis muhsin mukadder mukaddes murad murat murathan murtaza musa muslu mustafa mutlu
  muzaffer mübeccel mücahit müfit müge müjdat müjde müjgan mükerrem mükremin mümin mümtaz münevver münir münire mürsel
  müslüm müşerref müzeyyen nabi naci naciye nadide nadir nadire nafiz nagehan nahit nail naim nalan namık nasuh naşit
  naz nazan nazım nazif nazife nazlı nazmi nazmiye nebahat nebi nebil necat necati necdet necip necla necmettin necmi
  nedim nedret nefise nehir nejat nejdet nejla nergis neriman nermin nesim neslihan nesrin neşe neşet nevin nevra
  nevzat nezahat nezih nezihe nigar nihal nihan nihat nil nilay nilgün nilüfer nimet nisa niyazi nizamettin nuh numan
  nur nuran nuray nurcan nurdan nurettin nurgül nurhan nuri nuriye nursel nurşen nurten nurullah nusret nükhet nüzhet
  oğuz oğuzhan okan okay oktay olcay olgun onur oral orçun orhan orkun osman oya ozan ökkeş ömer ömür önder övünç öykü
  özay özcan özdemir özden özer özge özgü özgül özgür özhan özkan özlem pakize pelin perihan pervin petek peyami pınar
  polat rabia rafet ragıp rahim rahime rahmi rahşan raif ramazan ramiz rana rasim raşit rauf recai recep refet refik
  reha remzi remziye resul reşat reşit reyhan rıdvan rıfat rıfkı rıza ruhi rukiye ruşen rüstem rüştü saadet sabahat
  sabahattin sabiha sabit sabri sabriye sacit sadettin sadık sadi sadri sadullah safa saffet safiye said saim saime
  sait sakıp salih saliha salim samet sami samim samiye sanem sarp savaş seçil seçkin seda sedat sedef sefa sefer
  seher selahattin selami selcan selçuk selda selen selim selin selma sema semih semiha semra sena sencer senem serap
  serdar seren serhan serhat serkan sermet serpil sertab sertaç servet seval sevda sevgi sevil sevilay sevim sevinç
  sevtap seyfettin seyfi seyfullah seyhan seyit sezai sezen sezer sezgin sıdıka sıla sırrı sıtkı sibel simge sinan
  sinem soner songül suat suavi sultan suna sunay suphi suzan süha süheyl süheyla süleyman sümeyye süreyya şaban şadan
  şadi şafak şahabettin şahan şahap şahin şakir şamil şebnem şefik şefika şehmus şemsettin şemsi şenay şenel şener
  şengül şenol şerafettin şeref şerif şerife şermin şevket şevki şevval şeyda şeyhmus şeyma şinasi şirin şule şükran
  şükriye şükrü tacettin taha tahir tahsin talat talip tamer taner tanju tansel tansu tarhan tarık tarkan taşkın
  tayfun tayfur taylan tayyar tayyip tekin temel teoman tevfik tezcan timuçin timur tolga tolunay tomris toygar tuba
  tufan tugay tuğba tuğçe tuğrul tuna tuncay tuncer tunç turan turgay turgut turhan tülay tülin tümer türkan türker
  ufuk uğur uğurcan ulaş ulvi umur umut utku uygar ülker ülkü ümit ümmühan ümran ünal ünsal üstün üzeyir vahap
  vahdettin vahit vasfi vecdi vecihi vedat vefa vehbi veli veysel veysi vildan volkan vural yadigar yağız yağmur yahya
  yakup yalçın yalım yaman yasemin yasin yaşar yavuz yekta yelda yeliz yener yeşim yetkin yıldıray yıldırım yıldız
  yılmaz yiğit yonca yunus yurdaer yurdagül yusuf yücel yüksel zafer zahide zahit zehra zekai zekeriya zeki zekiye
  zeliha zerrin zeynel zeynep ziya zuhal zübeyde zübeyir zühal zühtü zülfikar zülfü zümrüt
`);

/** Given names of other languages, spelt as the Turkish press spells them. */
export const FOREIGN_FIRST_NAMES = phraseList(`
  aaron abdel abdul abraham adam adolf adrian adriana agatha alain alan albert alberto aleksander aleksandr aleksey
  alessandro alex alexander alexandra alexandre alexis alfred alfredo alice alicia allen amanda amy ana anders andre
  andrea andreas andrei andres andrew andrey andy angela angelina angelo ann anna anne annie anthony antoine anton
  antonio antonis ariel arnold arsene arthur ashley audrey augusto barack barbara barry benazir benjamin benyamin
  bernard bernd bertolt beşar beşşar betty bill billy binyamin bob bobby boris brad brian brigitte britney bruce bruno
  bryan cameron carl carla carlo carlos carmen carol caroline catherine cesar charles charlie charlotte chris
  christian christina christine christoph christophe christopher cindy claire clara claude claudia claudio clint colin
  condoleezza craig cristian cristiano cristina dan daniel daniela danny dario dave david denis dennis diana diane
  dick didier diego dieter dimitri dimitris dirk dmitri dmitriy dominique donald doris douglas dustin ebu eddie edgar
  edith eduard eduardo edward ehud elena elisabeth elizabeth ellen elton elvis emile emily emma emmanuel enrico
  enrique eric erich erik ernest ernesto ernst eugene eva fabio federico felipe felix ferdinand fernando fidel filippo
  francesco francis francisco franco francois françois frank franklin franz fred frederic frederick friedrich fritz
  gabriel gareth gary georg george georges georgi gerald gerard gerhard gheorghe giacomo gianluca gianni gilbert
  giorgio giovanni giuseppe glenn gordon graham greg gregory guido gustav gustavo guus günter günther hafız halid
  hamid hans harold harry hector heinrich heinz helen helena helmut henri henrik henry herbert herman hermann hillary
  howard hugh hugo ian igor ingrid irina isaac isabel isabelle ivan ivana izak jack jackie jacob jacqueline jacques
  jaime james jamie jan jane janet jason javier jean jeff jeffrey jennifer jeremy jerry jesse jessica jim jimmy
  joachim joan joao joe joel johan johann johannes john johnny jon jonathan jorge joschka jose josef joseph josh
  joshua juan judith judy jules julia julian julie julio justin jürgen karen karin karl kate katherine kathleen katie
  keith kelly ken kenneth kevin kim kirk klaus kofi konstantin kostas kurt kyle lance larry lars laura lauren laurent
  lawrence lee leo leon leonard leonardo leonid leslie lewis liam linda lionel lisa liz lorenzo lothar louis louise
  luc luca lucas luciano lucy ludwig luigi luis luiz lukas luke madeleine manfred manuel marc marcel marcello marcelo
  marco marcos marcus margaret maria marie marilyn marina mario marion mark marko markus marlon martha martin martina
  mary massimo mathias matt matthew matthias maurice max maxim megan mel melanie melissa meryl michael michel michele
  michelle mick miguel mihail mike mikhail milos mircea miroslav mitt monica monika morgan nancy naomi natalia natalie
  nataşa nathan nawaz neil nelson nicholas nick nicolas nicole nigel nikita nikola nikolay nikos nina noam norman olaf
  oleg olga oliver olivia olivier omar oscar oskar otto pablo pamela paolo pascal patricia patrick paul paula paulo
  pavel pedro penelope pete peter phil philip philipp philippe pierre pietro rachel radovan rafael ralf ralph ramon
  raul ray raymond rebecca rene ricardo richard rick ricky rita rob robbie robert roberto robin rodrigo roger roland
  rolf roman romano ron ronald rosa roy ruben rudolf rupert russell ruth ryan saddam sally salvador sam samantha
  samuel sandra sandro sara sarah scott sean sebastian serena serge sergei sergey sergio sharon shirley sigmund silvio
  simon simone slobodan sofia sophia sophie stanley stefan stefano stephan stephanie stephen steve steven stuart susan
  sven sylvester sylvia şimon tatyana ted teresa terry theo theodore theresa thierry thomas tim timothy tina tom tommy
  tony umberto ursula usame valentin valeri vanessa vicente victor victoria viktor vincent vincenzo virginia vittorio
  vladimir walter warren wayne werner wesley whitney wilhelm will william willy winston wolfgang woody xavier yannis
  yaser yevgeni yitzak yorgo yuri yves zoran
`);
