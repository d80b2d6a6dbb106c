import { phraseList } from './phrase-list.ts';

/** Clubs, firms, brands and media whose names hold no head word and so look like surnames. */
export const ORGANISATIONS = phraseList(`
  adidas airbus ajax akbank alfa_romeo amazon anderlecht android ankaragücü apple arçelik arsenal aselsan
  associated_press aston_villa atletico audi avea aygaz barcelona barça bayer bayern beko benfica beşiktaş bild
  bilkent blackberry bloomberg boeing borusan borussia bosch botaş cambridge canon carrefour celtic celtics chanel
  chelsea chevrolet chrysler cim_bom cimbom citibank citroen city coca_cola cola cumhuriyet dacia daimler danıştay
  dell demirbank denizbank dışbank digiturk dinamo disney diyanet economist el_cezire el_fetih el_kaide emlakbank emmy
  emniyet enka erdemir ergenekon ericsson etibank eurovision everton eximbank exxon facebook fener fenerbahçe ferrari
  feyenoord fiat figaro finansbank fiorentina fitch forbes ford formula fortune galatasaray galaxy gazprom
  gençlerbirliği genelkurmay gladio goldman_sachs google grammy greenpeace guardian gucci habertürk hacettepe halkbank
  hamas harvard havelsan hazine hizbullah honda huawei hürriyet hyundai ikea independent instagram intel inter
  interpol ipad iphone isdemir jaguar journal juventus karagümrük kardemir kia kodak lada lakers land_rover lazio
  leeds lehman leverkusen linux liverpool lockheed lufthansa manchester mastercard mazda mclaren meclis mercedes
  merrill_lynch microsoft migros milan milliyet mitsubishi monaco monde moody morgan_stanley mossad motorola nasdaq
  nestle netaş netflix newcastle newsweek nike nissan nobel nokia olympiakos opel oracle oscar oxford oyak pamukbank
  panasonic panathinaikos parma partizan pegasus pepsi petkim peugeot pfizer philips pirelli playboy playstation
  porsche porto post princeton pulitzer radikal rangers real red_bull renault reuters rolex rolls_royce sampdoria
  samsung sandoz sayıştay schalke sevilla shell siemens skoda skype sony sorbonne sözcü sparta spartak spiegel
  sporting stanford steaua subaru suzuki sümerbank şekerbank taliban tedaş tekel tekfen telegraph telekom telsim tesla
  time times tofaş toshiba tottenham toyota trabzonspor tribune turkcell tüpraş türksat twitter unilever united
  vakıfbank valencia vestel visa vodafone volkswagen volvo werder whatsapp wikileaks wimbledon windows xbox yahoo yale
  yapı_kredi yargıtay yeni_şafak yeşilay yeşilçam youtube
`);

/** Nouns that end the name of a body, a place, an event or a work when they take the possessive: Koç Üniversitesi. */
export const ORGANISATION_HEADS = phraseList(`
  ada ajans akademi alan anayasa anıt anlaşma antlaşma apartman araştırma arena bakanlık banka baraj baro başkanlık
  başsavcılık bayram belediye birlik boğaz borsa bölge bölüm bulvar burun büro büyükelçilik cadde cami camii cemiyet
  cephe cezaevi cumhuriyet çarşı çay çiftlik dağ daire dava deniz dergi dernek dershane devrim doktrin eczane emirlik
  enstitü ev fabrika fakülte federasyon festival fon fuar galeri gar gazete geçit göl grup gün hanedan hareket hastane
  havaalanı havalimanı heykel idare ilçe ilkokul imparatorluk istasyon işletme kale kampüs kanal kanun kapı karakol
  kasaba kasır kavşak kaymakamlık kışla kilise kitabevi klinik koalisyon kolej komisyon komite komutanlık konak
  konfederasyon konferans kongre konservatuvar konsey konsolosluk kooperatif koru koy köprü körfez köşk köy krallık
  kule kulüp kupa kurul kurum kuvvet külliye kütüphane laboratuvar lig liman lise lokanta mağaza mahalle mahkeme
  meclis medrese merkez mevki meydan mezarlık müdürlük müsteşarlık müze nehir oda ofis okul olimpiyat operasyon ordu
  orkestra ortaokul otel otoyol ova ödül örgüt park parlamento parti pasaj plan platform proje radyo rapor saha salon
  santral saray savaş savcılık senato sendika servis sinema site sokak sözleşme stad stadyum stat şampiyona şirket
  şube takım tarikat televizyon tepe terminal tersane tesis teşkilat tiyatro topluluk turnuva tünel türbe üniversite
  üs vadi vakıf valilik yalı yarımada yarışma yasa yayın yayınevi yerleşke yol yurt zirve
`);

/** Nouns that, in lower case and with a suffix, say that the name before them is no person: Buldan ilçesinde. */
export const THING_NOUNS = phraseList(`
  ada ajans banka baraj belde bölge bulvar cadde dağ dergi ekip eyalet fabrika firma gazete gemi göl ilçe kanal kasaba
  kent köy kulüp liman mağaza mahalle marka mevki meydan model nehir otel ödül örgüt semt site şehir şirket takım tipi
  vadi yayla yöre
`);

/** Words that end such a name as they stand: Doğan Holding, Gül Sokak. */
export const BARE_HEADS = phraseList(`
  air airlines airways arena aş bank bulvar cad cafe camii center centre channel club college company corp corporation
  cup enerji fc film finans fm foundation gıda group grup havayolları holding hospital hotel house inc institute
  inşaat international kimya kolej ltd mah makina market medya menkul motor motors müzik news otel otomotiv palace
  palas park petrol plaza press radyo records resort restaurant sanayi school show sigorta sok sokak spor square
  street tekstil ticaret tower turizm tv university world yapım yatırım yayıncılık
`);
