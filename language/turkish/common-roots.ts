import type { WordClass } from '../parse.ts';
import { wordList } from '../word-list.ts';

/**
 * The lexicon has no frequencies, so these model-written lists of everyday roots say which reading to prefer.
 * A lower cost is a commoner root, on the scale of the grammar's costs; a root that is not here costs about 8.
 */
const LISTS: readonly (readonly [WordClass, cost: number, roots: string])[] = [
  [
    'conjunction',
    0,
    've da de ama ki veya fakat çünkü ya hem yani eğer oysa oysaki zira veyahut yahut lakin yoksa ile',
  ],
  ['conjunction', 2, 'ancak hatta halbuki hâlbuki madem mademki meğer şayet ayrıca üstelik örneğin'],
  ['conjunction', 4, 'ne dahi gerekse ister gerek'],
  ['determiner', 0, 'bir bu her şu hiçbir bazı birçok birkaç tüm birtakım'],
  ['determiner', 1, 'o bütün kimi'],
  ['question', 0, 'mi'],
  ['pronoun', 0.5, 'ben sen o biz siz bu şu kendi ne kim'],
  ['pronoun', 1.5, 'biri hepsi birbiri hiçbiri herkes kimse nere bura ora şura'],
  ['pronoun', 3, 'hep kimi çoğu birçoğu birkaçı öteki hangi'],
  ['postposition', 0, 'için gibi kadar göre diye rağmen üzere beri dolayı itibaren dek değin dair ile ait ilişkin'],
  ['postposition', 1.5, 'sonra karşı birlikte boyunca karşın yönelik ötürü'],
  ['postposition', 3, 'önce doğru beraber yana başka evvel'],
  [
    'number',
    1,
    'bir iki üç dört beş yedi sekiz dokuz on yirmi otuz kırk elli altmış yetmiş seksen doksan bin milyon milyar trilyon',
  ],
  ['number', 3, 'altı yüz sıfır buçuk'],
  [
    'interjection',
    3,
    'ah oh of ey hey eyvah aman haydi hadi yahu vay be ha eh hah aferin merhaba lütfen vallahi inşallah',
  ],
  [
    'adverb',
    1,
    `daha en çok hiç artık şimdi hemen bile sadece yine gene hep belki henüz zaten nasıl işte böyle öyle şöyle pek
    hâlâ niye niçin acaba sanki elbette mutlaka asla bazen biraz hayır evet peki tabii`,
  ],
  [
    'adverb',
    2,
    `önce sonra ancak yalnız yalnızca özellikle gerçekten aslında böylece yeniden birden birdenbire kesinlikle
    genellikle tamamen oldukça neredeyse hala galiba herhalde keşke maalesef nitekim dolayısıyla üstelik ayrıca
    birlikte beraber adeta âdeta gayet iyice hızla yavaşça derhal nihayet sonunda önceden sonradan şimdilik çoktan demin
    daima bizzat resmen öncelikle açıkça gerçi hani mesela meselâ sahiden sürekli tekrar yeterince zamanla`,
  ],
  [
    'adverb',
    3.5,
    'neden ne bugün dün yarın geri fazla az tam erken geç ileri içeri dışarı yukarı aşağı hâlen halen doğrudan epey çabuk evvel',
  ],
  [
    'adjective',
    1.5,
    `büyük yeni iyi ilk aynı önemli başka küçük güzel uzun eski var yok diğer tek farklı yüksek ilgili kötü
    gerekli özel genç kısa zor kolay`,
  ],
  [
    'adjective',
    3,
    `son doğru az fazla açık ağır belli bütün ciddi çeşitli derin doğal ekonomik geniş genel gerçek güçlü hazır
    hızlı mümkün sosyal siyasi siyasal tam uygun yakın uzak yanlış yoğun beyaz siyah kara kırmızı mavi yeşil sarı
    sıcak soğuk boş dolu ince kalın hafif mutlu rahat sert temiz yaşlı zengin ünlü ortak milli ulusal uluslararası
    toplumsal yabancı yerel olumlu olumsuz başarılı basit ayrı ikinci birinci üçüncü hangi kaç öbür çok lazım`,
  ],
  [
    'adjective',
    4.5,
    `acil ağırlıklı akıllı aktif alçak anlamlı asıl askeri aşırı bağımsız bağlı belirli belirsiz benzer bilimsel bol
    bozuk canlı çağdaş çıplak çirkin dar değerli değişik demokratik dini diri dik düşük düz düzenli düzgün eksik emin eşit
    etkili etkin fakir garip geçerli geçici geçmiş gelecek geleneksel gizli güncel günlük haklı haksız harika hoş ilginç
    imkansız insani istekli kalabalık kapalı karanlık kararlı karışık karşılıklı kesin kirli kişisel kocaman koca korkunç
    koyu kuru kutsal kültürel mali memnun meşhur mevcut modern muhteşem mükemmel müthiş net normal olağan olası ölü
    özgür pahalı parlak pis politik resmi sağlam sağlıklı sahte sakin serbest sessiz sık sıkı sınırlı sivil somut
    sonsuz sorumlu şiddetli tarihi tatlı taze tehlikeli temel ters ticari tuhaf tuzlu ucuz ufak üstün yalnız yapısal yararlı
    yarım yasal yavaş yaygın yaklaşık yerli yeterli yetersiz yıllık yoksul yorgun yumuşak zayıf zorunlu aç tok deli
    hasta sol sağ orta ana dış iç üst alt toplam haftalık aylık yazılı sözlü kalıcı çarpıcı yapıcı`,
  ],
  ['verb', 0.5, 'ol et yap de gel ver al gör çık bil git iste kal söyle bul geç değil'],
  [
    'verb',
    2,
    `aç anla anlat at bak başla bekle belirt bırak bit çalış çek değiş dön dur duy düş düşün gerek getir gir göster i
    kaç kalk kazan konuş koy kullan kur oku otur oyna öl sağla sev sor sür taşı tut yaşa yaz ye açıkla`,
  ],
  [
    'verb',
    3.5,
    `ağla ak alış an ara art as aş ayır bağla bağır bahset bas başar başvur bat belirle benze besle bin birleş boz
    böl buluş büyü çağır çal çarp çevir çiz çök çöz dağıl dağıt dal davran dayan değ değerlendir dene denetle destekle
    devril dik dile dinle dinlen diren doğ dokun dol dolaş doy dök dönüş döv düzenle eğ eğlen ek ekle eleştir engelle eri es
    etkile evlen geliş gerçekleş gez giy gizle göm gönder götür gül gülümse güven harca hatırla hazırla hesapla hisset
    hoşlan iç ilerle ilgilen imzala in inan incele it izle kabullen kaldır kap kapa kapan kapat kapla karış karşıla karşılaş kat
    katıl kay kaybet kaybol kaydet kaynaklan kes keşfet kır kız kıl kok kop kork koru koş kov kurtar kurtul kutla oluş onayla
    öde öğren öğret ölç öner önle öp ör ört öv özle patla paylaş piş planla rastla reddet sakla sal saldır salla san sap sar
    sars sat savun say seç ser sergile seslen sevin seyret sez sık sil sok söv sök sön sun sus sürükle şaşır tak tanı tanımla
    tanış tanıt tamamla tara tart tartış tasarla temizle titre topla tüket tutukla uç uğra uğraş ulaş um unut utan uy uyan uyar
    uygula uyu uza uzan uzaklaş üret üstlen üz vazgeç vur vurgula yağ yak yakala yaklaş yan yansı yanıtla yara
    yarala yararlan yarat yargıla yasakla yat yay yayımla yayınla yen yerleş yet yetiş yık yıka yitir yolla yor yorumla yönel
    yönet yüksel yükle yürü zorla azal çoğal düzel anlaş görüş bildir ilet aktar algıla amaçla hedefle öngör içer kapsa artır aşır batır bitir doğur doyur duyur düşür geçir içir kaçır pişir
    şişir taşır uçur yatır çıkar çökert kopar akıt korkut sarkıt ürküt bulun ayrıl yapış`,
  ],
  [
    'noun',
    1.5,
    `yıl gün zaman yer insan iş şey ülke el yol ev konu ara iç baş göz yan durum çocuk kadın adam dünya kişi devlet
    söz hal üzer ön üst alt taraf şekil son yüz ad`,
  ],
  [
    'noun',
    3,
    `açı aile akıl akşam alan amaç an ana anlam anne araba araç arka arkadaş asker aşk ay ayak baba bakan banka başbakan
    başkan belediye bey bilgi bölge bölüm bugün can cevap çevre dakika dava değer deniz ders dış dikkat dil din doğa dolar
    dönem duygu dün düşünce eğitim ekonomi erkek eser eş etki fark fikir film fiyat gazete gece genç gerçek grup güç güneş
    haber hafta hak halk hareket hasta hava hayat hedef hesap hizmet hukuk hükümet ihtiyaç ilgi ilişki isim kafa kan kanun kapı
    karar kardeş karşı kaynak kenar kent kez kız kitap kol köy kural kurum kültür lira maç madde mahkeme masa meclis
    merkez millet müdür neden nokta oda oğul okul olay oran orta ortam oy oyun öğrenci öğretmen örnek özellik para parti
    plan polis politika program proje renk resim saat sabah sahip sanat savaş sayı seçim ses sıra sınıf sınır sistem siyaset sokak
    sonuç soru sorun su suç süre süreç şehir şirket takım tarih toplum toprak tür ürün üye vatandaş yapı yardım yasa yaş
    yaşam yazar yazı yemek yön yönetim yüzde gerek türk`,
  ],
  [
    'noun',
    4.5,
    `abi acı açıklama ada adalet aday adım adres ağabey ağaç ağız ağrı ahlak akım alışveriş altın amca anayasa anı anlaşma anlayış
    araştırma arazi artış arzu asıl asır aşağı aşama at ateş avukat ayna ayrıntı bağ bahar bahçe bakanlık bakım bakış bal balık
    bardak barış basın baskı başarı başvuru batı bayram bebek beden beklenti bel belge beyin biçim bilim bilinç bina birey birim birlik
    bitki boğaz borç borsa boy boya boyun boyut bulut burun bütçe cadde cam cami cep ceza cihaz cumhurbaşkanı cumhuriyet cümle
    çaba çağ çağrı çalışma çanta çare çay çerçeve çeşit çıkar çiçek çift çizgi çözüm dağ daire dal dalga damla darbe davranış
    dayı dede defa defter değişiklik değişim demir demokrasi denge deney deneyim deprem derece dergi deri dernek dert destek
    devam devir devre devrim dışarı dip diş diz dizi doğu doğum doktor dost dosya dudak duvar düğün düşman düzen düzey edebiyat
    sefer ek ekim ekip ekmek elbise eleştiri emek emir endişe enerji enflasyon eşya et etraf evlat evlilik eylem faaliyet fabrika faiz
    fırsat firma fotoğraf futbol gazeteci geçmiş gelecek gelenek gelin gelir gelişme gemi gerekçe geri giriş girişim gol göğüs gök göl
    gölge gönül görev görüntü görüş görüşme gösteri gül gündem güney güven güvenlik hanım hastalık hastane hata hayal hayvan heyecan
    hız hikaye his hoca huzur hücre hüküm ırk ışık içeri içerik içki iddia ifade ihtimal iktidar il ilaç ilçe ileri iletişim ilke
    imkan imza inanç ip istek işaret işçi işlem iz izin kabul kadro kağıt kahve kalem kalp kamu kamuoyu kanal kanat kanıt kar karı
    karın karşılık kasım kat katkı kavga kavram kayıp kayıt kaza kedi kelime kesim keyif kısım kış kıyı kimlik koca koltuk
    komisyon komşu konuşma konum konut korku koşul kök köpek köprü köşe kredi kriz kucak kulak kulüp kurul kuruluş kuş kuşak
    kuşku kutu kuvvet kuzey laf lider liste mahalle makam makine mal maliyet malzeme mart mayıs medya mektup memleket memur merak
    mesaj mesele meslek metin metre meydan meyve miktar milletvekili model muhalefet mutfak mutluluk mücadele müşteri müzik nefes
    nisan nitelik niyet not nüfus ocak odak olanak omuz onay ordu orman otel oyuncu ödül öfke öğle ölçü ölüm ömür önem öneri önlem
    örgüt öte öykü öz özgürlük parça park parmak pay pazar pencere perde peş piyasa puan rakam rakip rapor risk rol roman ruh
    rüya rüzgar saç sağlık saha sahne saldırı salon sanatçı sanayi sanık saray satır satış savcı savunma sayfa saygı saye sebep
    seçenek sektör sene sermaye servis sevgi sevgili seviye sezon sıkıntı sınav sır sırt sigara silah sinema sinir
    sorumluluk soruşturma sözcük spor süt şair şans şarkı şart şeker şiddet şiir şüphe tablo takip talep tane tanrı
    tarım tartışma tarz taş tat tatil tavır tedavi tehdit tehlike teklif teknoloji telefon televizyon temel temsilci tepe tepki
    tercih terör teşekkür ticaret tip tiyatro top toplantı toz tutum tuz tüketici uç uçak umut unsur uyarı uygulama uyku uyum uzman
    ücret üniversite üretim vakit varlık vatan vergi veri vücut yağ yağmur yaka yaklaşım yalan yanıt yaprak yara yarar yargı yarı
    yarın yarış yasak yatak yatırım yayın yaz yetki yetkili yıldız yolcu yolculuk yorum yönetici yöntem yukarı yurt yük yürek yüzyıl
    zarar zemin zevk düğme deneme yarışma dondurma sözleşme zihin zincir ziyaret zor`,
  ],
  ['verb', 5, 'var'],
  [
    'name',
    3,
    `türkiye istanbul ankara izmir avrupa amerika abd almanya fransa ingiltere rusya çin iran ırak suriye israil
    yunanistan italya anadolu asya afrika atatürk allah ali ahmet mehmet mustafa hasan hüseyin ayşe fatma osman ismail ibrahim`,
  ],
];

/** The cost of each common root, by class. */
export const COMMON_ROOTS = new Map<string, Partial<Record<WordClass, number>>>();
for (const [wordClass, cost, roots] of LISTS) {
  for (const root of wordList(roots)) COMMON_ROOTS.set(root, { [wordClass]: cost, ...COMMON_ROOTS.get(root) });
}
