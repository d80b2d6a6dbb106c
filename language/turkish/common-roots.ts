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
    `ama çünkü da de eğer fakat hem ile ki lakin oysa oysaki ve veya veyahut ya yahut yani yoksa zira`,
  ],
  ['conjunction', 2, `ancak ayrıca halbuki hatta hâlbuki madem mademki meğer örneğin şayet üstelik`],
  ['conjunction', 4, `dahi gerek gerekse ister ne`],
  ['determiner', 0, `bazı bir birçok birkaç birtakım bu her hiçbir şu tüm`],
  ['determiner', 1, `bütün kimi o`],
  ['question', 0, `mi`],
  ['pronoun', 0.5, `ben biz bu kendi kim ne o sen siz şu`],
  ['pronoun', 1.5, `birbiri biri bura hepsi herkes hiçbiri kimse nere ora şura`],
  ['pronoun', 3, `birçoğu birkaçı çoğu hangi hep kimi öteki`],
  ['postposition', 0, `ait beri dair değin dek diye dolayı gibi göre için ile ilişkin itibaren kadar rağmen üzere`],
  ['postposition', 1.5, `birlikte boyunca karşı karşın ötürü sonra yönelik`],
  ['postposition', 3, `başka beraber doğru evvel önce yana`],
  [
    'number',
    1,
    `altmış beş bin bir doksan dokuz dört elli iki kırk milyar milyon on otuz sekiz seksen trilyon üç yedi yetmiş
    yirmi`,
  ],
  ['number', 3, `altı buçuk sıfır yüz`],
  [
    'interjection',
    3,
    `aferin ah aman be eh ey eyvah ha hadi hah haydi hey inşallah lütfen merhaba of oh vallahi vay yahu`,
  ],
  [
    'adverb',
    1,
    `acaba artık asla bazen belki bile biraz böyle çok daha elbette en evet gene hayır hâlâ hemen henüz hep hiç işte
    mutlaka nasıl niçin niye öyle pek peki sadece sanki şimdi şöyle tabii yine zaten`,
  ],
  [
    'adverb',
    2,
    `açıkça adeta ancak aslında ayrıca âdeta beraber birden birdenbire birlikte bizzat böylece çoktan daima demin
    derhal dolayısıyla galiba gayet genellikle gerçekten gerçi hala hani herhalde hızla iyice kesinlikle keşke
    maalesef mesela meselâ neredeyse nihayet nitekim oldukça önce önceden öncelikle özellikle resmen sahiden satın
    sonra sonradan sonunda sürekli şimdilik tamamen tekrar üstelik yalnız yalnızca yavaşça yeniden yeterince zamanla`,
  ],
  ['adverb', 2.2, 'bugün dün yarın'],
  [
    'adverb',
    3.5,
    `aşağı az boşuna çabuk dışarı doğrudan epey erken evvel fazla geç geri gittikçe halen hâlen içeri ileri
    ne neden tam yukarı`,
  ],
  [
    'adjective',
    1.5,
    `aynı başka büyük diğer eski farklı genç gerekli güzel ilgili ilk iyi kısa kolay kötü küçük önemli özel tek uzun
    var yeni yok yüksek zor`,
  ],
  [
    'adjective',
    3,
    `açık ağır askeri ayrı az basit başarılı belli beyaz birinci boş bütün ciddi çeşitli çok derin doğal doğru dolu
    ekonomik fazla genel geniş gerçek güçlü hafif hangi hazır hızlı ikinci ince kaç kalın kara kırmızı lazım mavi
    milli mutlu mümkün olumlu olumsuz ortak öbür rahat resmi sarı sayın sert sıcak siyah siyasal siyasi soğuk son
    sosyal tam temiz toplumsal ulusal uluslararası uygun uzak üçüncü ünlü yabancı yakın yanlış yaşlı yerel yeşil
    yoğun zengin`,
  ],
  [
    'adjective',
    4.5,
    `acil aç ağırlıklı akıllı aktif alçak alt ana anlamlı asıl aşırı aylık bağımsız bağlı belirli belirsiz benzer
    bilimsel bol bozuk canlı çağdaş çarpıcı çıplak çirkin dar değerli değişik deli demokratik dış dik dini diri
    düşük düz düzenli düzgün eksik emin eşit etkili etkin fakir garip geçerli geçici geçmiş gelecek geleneksel gizli
    güncel günlük haftalık haklı haksız harika hasta hoş iç ilginç imkansız insani istekli kalabalık kalıcı kapalı
    karanlık kararlı karışık karşılıklı kesin kirli kişisel koca kocaman korkunç koyu kuru kutsal kültürel mali
    memnun meşhur mevcut modern muhteşem mükemmel müthiş net normal olağan olası orta ölü özgür pahalı parlak pis
    politik sağ sağlam sağlıklı sahte sakin serbest sessiz sık sıkı sınırlı sivil sol somut sonsuz sorumlu sözlü
    şiddetli tarihi tatlı taze tehlikeli temel ters ticari tok toplam tuhaf tuzlu ucuz ufak üst üstün yaklaşık
    yalnız yapıcı yapısal yararlı yarım yasal yavaş yaygın yazılı yerli yeterli yetersiz yıllık yoksul yorgun
    yumuşak zayıf zorunlu`,
  ],
  ['verb', 0.5, `al bil bul çık de değil et geç gel git gör iste kal ol söyle ver yap`],
  [
    'verb',
    2,
    `aç açıkla anla anlat at ayrıl bak başla bekle belirt bırak bildir bit bulun çalış çek çıkar değiş dön dur duy
    düş düşün gerek getir gir göster i kaç kaldır kalk kazan konuş koy kullan kur oku otur oyna öl öldür sağla sev
    sor sür sürdür taşı tut yaşa yaz ye yürüt`,
  ],
  [
    'verb',
    3.5,
    `ağla ak akıt aktar algıla alış amaçla an anlaş ara art artır as aş aşır ayır azal bağır bağla bahset bas başar
    başvur bat batır belirle benze besle bin birleş bitir boz böl buluş büyü çağır çal çarp çevir çiz çoğal çök
    çökert çöz çürü dağıl dağıt dal davran dayan değ değerlendir del dene denetle destekle devril dik dile dinle
    dinlen diren doğ doğur dokun dol dolaş doy doyur dök dönüş döv duyur düşür düzel düzenle eğ eğlen ek ekle
    eleştir engelle er eri es etkile evlen geçir geliş gerçekleş gez giy gizle göm gönder görüş götür gül gülümse
    güven harca hatırla hazırla hedefle hesapla hisset hoşlan iç içer içir ilerle ilet ilgilen imzala in inan incele
    it izle kabullen kaçır kap kapa kapan kapat kapla kapsa karış karşıla karşılaş kat katıl kay kaybet kaybol
    kaydet kaynaklan kes keşfet kıl kır kız kok kop kopar kork korkut koru koş kov kurtar kurtul kutla oluş onayla
    öde öğren öğret ölç öner öngör önle öp ör ört öv özle patla paylaş piş pişir planla rastla reddet sakla sal
    saldır salla san sap sar sarkıt sars sat savun say seç sek ser sergile seslen sevin seyret sez sığ sık sil sok
    sök sön söv sun sus sürükle şaşır şişir tak tamamla tanı tanımla tanış tanıt tara tart tartış tasarla taşır
    temizle titre topla tutukla tüket tüt uç uçur uğra uğraş ulaş um unut utan uy uyan uyar uygula uyu uza uzaklaş
    uzan üret ürküt üstlen üşü üz vazgeç vur vurgula yağ yak yakala yaklaş yan yanıtla yansı yapış yara yarala
    yararlan yarat yargıla yasakla yat yatır yay yayımla yayınla yen yerleş yet yetiş yık yıka yırt yitir yolla yor
    yorumla yönel yönet yut yükle yüksel yürü yüz zorla`,
  ],
  [
    'noun',
    1.5,
    `ad adam alt ara baş çocuk devlet durum dünya el ev göz gün hal iç insan iş kadın kişi konu ön sene son söz şekil
    şey taraf ülke üst üzer yan yer yıl yol yüz zaman`,
  ],
  [
    'noun',
    3,
    `açı aile akıl akşam alan altın amaç an ana anlam anne araba araç arka arkadaş asker aşk ay ayak baba bakan banka
    başbakan başkan belediye bey beyin bilgi bölge bölüm bugün can cevap çevre dakika dava değer deniz ders dış
    dikkat dil din doğa dolar dönem duygu dün düşünce eğitim ekonomi erkek eser eş etki fark fikir film fiyat gazete
    gece geçmiş gelecek gelir genç gerçek gerek grup güç güneş haber hafta hak halk hareket hasta hava hayat hedef
    hesap hizmet hukuk hükümet ihtiyaç ilgi ilişki isim kafa kan kanun kapı karar kardeş karşı kaynak kenar kent kez
    kız kitap kol köy kural kurum kuruş kültür lira maç madde mahkeme masa meclis merkez millet müdür neden nokta
    oda oğul okul olay oran orta ortam oy oyun öğrenci öğretmen örnek özellik para parti plan polis politika program
    proje renk resim saat sabah sahip sanat sandık savaş sayı seçim ses sınıf sınır sıra sistem siyaset sokak sonuç
    soru sorun su suç süre süreç şehir şirket takım tarih toplum toprak tür türk ürün üye vatandaş yapı yardım yasa
    yaş yaşam yazar yazı yemek yön yönetim yüzde`,
  ],
  [
    'noun',
    4.5,
    `abi acı açıklama ada adalet aday adım adres ağabey ağaç ağız ağrı ahlak akım alışveriş amca anayasa anı anlaşma
    anlayış araştırma arazi artış arzu asıl asır aşağı aşama at ateş avukat ayna ayrıntı bağ bahar bahçe bakanlık
    bakım bakış bal balık bardak barış basın baskı başarı başvuru batı bayram bebek beden beklenti bel belge biçim
    bilim bilinç bina birey birim birlik bitki boğaz borç borsa boy boya boyun boyut bulut burun bütçe cadde cam
    cami cep ceza cihaz cumhurbaşkanı cumhuriyet cümle çaba çağ çağrı çalışma çanta çare çatışma çay çerçeve çeşit
    çıkar çıkış çiçek çift çizgi çözüm dağ daire dal dalga damla darbe davranış dayanışma dayı dede defa defter
    değişiklik değişim demir demokrasi deneme deney deneyim denge deprem derece dergi deri dernek dert destek devam
    devir devre devrim dışarı dip diş diz dizi doğu doğum doktor dondurma dost dosya dönüş dudak duruşma duvar düğme
    düğün düşman düzen düzey edebiyat ek ekim ekip ekmek elbise eleştiri emek emir endişe enerji enflasyon eşya et
    etraf evlat evlilik eylem faaliyet fabrika faiz fırsat firma fotoğraf futbol gazeteci geçiş gelenek gelin
    gelişme gemi gerekçe geri giriş girişim gol göğüs gök göl gölge gönül görev görüntü görüş görüşme gösteri gül
    gündem güney güven güvenlik hanım hastalık hastane hata hayal hayvan heyecan hız hikaye his hoca huzur hücre
    hüküm ırk ışık içeri içerik içki iddia ifade ihtimal iktidar il ilaç ilçe ileri iletişim ilke imkan imza inanç
    ip istek işaret işçi işlem iz izin kabul kadro kağıt kahve kalem kalp kamu kamuoyu kanal kanat kanıt kar karı
    karın karşılık kasım kat katkı kavga kavram kayıp kayıt kaza kedi kelime kesim keyif kısım kış kıyı kimlik koca
    koltuk komisyon komşu konum konuşma konut korku koşul kök köpek köprü köşe kredi kriz kucak kulak kulüp kurul
    kuruluş kuş kuşak kuşku kutu kuvvet kuzey laf lider liste mahalle makam makine mal maliyet malzeme mart mayıs
    medya mektup memleket memur merak mesaj mesele meslek metin metre meydan meyve miktar milletvekili model
    muhalefet mutfak mutluluk mücadele müşteri müzik nefes nisan nitelik niyet not nüfus ocak odak olanak omuz onay
    ordu orman ortalama otel oyuncu ödül öfke öğle ölçü ölüm ömür önem öneri önlem örgüt öte öykü öz özgürlük parça
    park parmak pay pazar pencere perde peş piyasa puan rakam rakip rapor risk rol roman ruh rüya rüzgar saç sağlık
    saha sahne saldırı salon sanatçı sanayi sanık saray satır satış savcı savunma saye sayfa saygı sebep seçenek
    sefer sektör sermaye servis sevgi sevgili seviye sezon sıkıntı sınav sır sırt sigara silah sinema sinir
    sorumluluk soruşturma sözcük sözleşme spor süt şair şans şarkı şart şeker şiddet şiir şüphe tablo takip talep
    tane tanrı tarım tartışma tarz taş tat tatil tavır tedavi tehdit tehlike teklif teknoloji telefon televizyon
    temel temsilci tepe tepki tercih terör teşekkür ticaret tip tiyatro top toplantı toz tutum tuz tüketici uç uçak
    umut unsur uyarı uygulama uyku uyum uzman ücret üniversite üretim vakit varlık vatan vergi veri vücut yağ yağmur
    yaka yaklaşım yalan yanıt yaprak yara yarar yargı yarı yarın yarış yarışma yasak yatak yatırım yayın yaz yetki
    yetkili yıldız yolcu yolculuk yorum yönetici yöntem yukarı yurt yük yürek yüzyıl zarar zemin zevk zihin zincir
    ziyaret zor`,
  ],
  ['verb', 5, `var`],
  [
    'name',
    3,
    `abd afrika ahmet ali allah almanya amerika anadolu ankara asya atatürk avrupa ayşe çin fatma fransa hasan
    hüseyin ırak ibrahim ingiltere iran ismail israil istanbul italya izmir mehmet mustafa osman rusya suriye
    türkiye yunanistan`,
  ],
];

/** The cost of each common root, by class. */
export const COMMON_ROOTS = new Map<string, Partial<Record<WordClass, number>>>();
for (const [wordClass, cost, roots] of LISTS) {
  for (const root of wordList(roots)) COMMON_ROOTS.set(root, { [wordClass]: cost, ...COMMON_ROOTS.get(root) });
}
