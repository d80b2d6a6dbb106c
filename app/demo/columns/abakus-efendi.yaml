# Model-written columns under a fictional pen name. The town and its figures are invented.
name: Abaküs Efendi
subject: Ekonomi
columns:
  - title: Kasaba bütçesinin açığı
    publishedAt: 2026-01-12T07:00
    text: |
      Masalköy belediyesinin yeni yıl bütçesi geçtiğimiz hafta kabul edilmiş olup, gelirlerin 840 bin akçe, giderlerin ise 960 bin akçe olarak öngörüldüğü anlaşılmaktadır. Aradaki farkın borçlanma yoluyla kapatılması planlanmaktadır; ne var ki borcun hangi vadeyle ve hangi faiz oranıyla bulunacağı konusunda herhangi bir açıklama yapılmamıştır.
      Bilindiği üzere bütçe açığı tek başına bir felaket değildir. Alınan borç köprü, okul ve sulama kanalı gibi uzun vadede gelir doğuran yatırımlara ayrıldığı takdirde, gelecek kuşaklar borçla birlikte onu ödeyecek imkânı da devralmaktadır. Buna karşılık söz konusu bütçede yatırımların payı yüzde 12 düzeyinde kalmakta, tören ve ağırlama giderleri ise yüzde 19 oranına ulaşmaktadır.
      Belediye Başkanı Hacivat Çelebi, açığın yıl sonuna kadar kapanacağını açıkladı. Ancak aynı taahhüdün son üç yılda da verildiği ve her defasında ek bütçeye başvurulduğu hatırlanmalıdır.
      Sonuç olarak, gelir tahminlerinin ihtiyatla yapılması ve harcamaların üç ayda bir kamuoyuna duyurulması gerekmektedir. Ne yazık ki aritmetik, iyi niyetle ikna edilebilen bir ilim değildir.
  - title: Fiyatlar neden yükselir?
    publishedAt: 2026-02-09T07:00
    text: |
      Masalköy çarşısında bir somun ekmeğin fiyatı son bir yılda 4 akçeden 5 akçeye yükselmiş, başka bir ifadeyle yüzde 25 oranında artmıştır. Kamuoyunda bu artışın sorumlusu olarak fırıncılar gösterilmektedir; ne var ki aynı dönemde unun, odunun ve dükkân kiralarının da benzer ölçüde pahalandığı görülmektedir.
      Bilindiği üzere enflasyon, tek bir malın değil, genel fiyat düzeyinin sürekli olarak yükselmesidir. Dolaşımdaki para miktarı üretimden daha hızlı arttığı takdirde, aynı sayıda somunun peşinden daha fazla akçe koşmakta, dolayısıyla paranın satın alma gücü azalmaktadır. Öte yandan fiyatların artacağı beklentisi de başlı başına bir etkendir; zira yarın zam bekleyen esnaf, etiketini bugünden değiştirmektedir.
      Söz konusu sürecin yükü toplumun bütün kesimlerine eşit dağılmamaktadır. Gelirinin yarısını gıdaya ayıran dar gelirli bir hane, ortalamanın hayli üzerinde bir hayat pahalılığıyla karşı karşıya kalmaktadır.
      Sonuç olarak, zabıta marifetiyle etiket denetlemek yerine para ile üretim arasındaki dengenin gözetilmesi gerekmektedir. Termometreyi azarlamakla hastanın ateşinin düştüğü bugüne kadar görülmemiştir.
  - title: Doğuran kazan ve faiz
    publishedAt: 2026-03-09T07:00
    text: |
      Son haftalarda kasabamızda, emanet edilen her kazanın bir ay içinde tencere doğuracağını vaat eden bir işletmenin faaliyet gösterdiği anlaşılmaktadır. Şimdiye kadar 310 hanenin kazanını teslim ettiği, ilk katılanlara tencerelerin gerçekten dağıtıldığı ve bu durumun talebi daha da artırdığı bildirilmektedir.
      Bilindiği üzere her getirinin arkasında bir üretim yahut üstlenilmiş bir risk bulunmaktadır. Piyasada yıllık faiz oranı yüzde 15 düzeyindeyken ayda yüzde 30 kazanç taahhüt edilmesi, ödemelerin yeni katılanların sermayesinden yapıldığına işaret etmektedir. Söz konusu düzen, katılımcı sayısı katlanarak arttığı sürece ayakta kalabilir; ne var ki kasabanın nüfusu sınırlıdır, dolayısıyla çöküş yalnızca bir zaman meselesidir.
      Konunun en tecrübeli ismi olan Nasreddin Hoca, “Kazanın doğurduğuna inanan, öldüğüne de inanmalıdır” dedi. Bu tespitin, risk ile getiri arasındaki ilişkiyi ciltler dolusu kitaptan daha iyi özetlediği kanaatindeyim.
      Sonuç olarak, tasarruf sahiplerinin kazancın kaynağını sorması gerekmektedir. Ne yazık ki bu soru, çoğunlukla kazan ortadan kaybolduktan sonra akla gelmektedir.
  - title: Köprüden geçmenin bedeli
    publishedAt: 2026-04-13T07:00
    text: |
      Kuru çayın üzerindeki köprünün geçiş ücretine ilişkin tartışma yeniden alevlenmiş bulunmaktadır. Yürürlükteki tarifeye göre geçenlerden 33 akçe, geçmeyenlerden ise 40 akçe tahsil edilmekte olup, söz konusu uygulamanın iktisat tarihinde bir benzerine rastlanmamaktadır.
      Köprü işletmecisi Deli Dumrul, tarifenin bakım giderlerini ancak karşıladığını savundu. Ne var ki işletmenin hesapları incelendiğinde, bakım için ayrılan tutarın toplam gelirin yüzde 3 kadarını oluşturduğu görülmektedir. Bilindiği üzere rakibi bulunmayan bir satıcı, fiyatı maliyete göre değil, alıcının çaresizliğine göre belirlemektedir; dolayısıyla burada ders kitaplarına girecek nitelikte bir tekel mevcuttur.
      Öte yandan yüksek ücretin etkisi yolcularla sınırlı kalmamaktadır. Karşı köylerden gelen sebzenin nakliye maliyeti artmakta, bu artış pazardaki fiyatlara yansımakta ve nihayetinde köprüyü hiç görmemiş olan haneler de bedel ödemektedir.
      Sonuç olarak, ya ikinci bir köprüye izin verilerek rekabetin sağlanması ya da tarifenin bağımsız bir kurul tarafından denetlenmesi gerekmektedir. Çayda yıllardır su bulunmadığı hususu da ayrıca değerlendirilmelidir.
  - title: Tasarrufun aritmetiği
    publishedAt: 2026-05-11T07:00
    text: |
      Masalköy Ticaret Odası tarafından yayımlanan araştırmaya göre hanelerin yüzde 62 kadarı ay sonunda hiçbir birikim yapamamakta, birikim yapabilenlerin çoğu ise parasını yastık altında muhafaza etmektedir. Her iki bulgunun da üzerinde ciddiyetle durulması gerekmektedir.
      Bilindiği üzere tasarruf, harcamalardan arta kalan tutar olarak görüldüğü müddetçe gerçekleşmemektedir; zira harcamalar, mevcut gelirin tamamını kaplayacak biçimde genişleme eğilimindedir. Buna karşılık gelirin küçük bir bölümü ayın ilk günü ayrıldığı takdirde, hane bütçesi kısa sürede yeni duruma uyum sağlamaktadır. Yılda yüzde 6 oranında reel getiri sağlayan bir birikimin yaklaşık 12 yılda ikiye katlandığı düşünülürse, erken başlamanın önemi daha iyi anlaşılacaktır.
      Öte yandan yastık altındaki para, enflasyon karşısında her gece bir miktar erimektedir. Söz konusu kayıp gözle görülmediği için güvenlik hissi devam etmekte; ne var ki satın alma gücü sessizce azalmaktadır.
      Sonuç olarak, önce üç aylık gideri karşılayacak bir ihtiyat akçesi oluşturulmalı, ardından uzun vadeli birikime geçilmelidir. Ne yazık ki sabır, çarşıda satılmamaktadır.
  - title: Bol hasat, düşük gelir
    publishedAt: 2026-06-08T07:00
    text: |
      Bu yıl ovada buğday üretiminin geçen yıla kıyasla yüzde 20 oranında artması beklenmektedir. İlk bakışta sevindirici olan bu gelişmenin çiftçiler arasında endişeyle karşılanması, iktisadın en eski çelişkilerinden birini yeniden gündeme getirmiş bulunmaktadır.
      Bilindiği üzere temel gıda maddelerine yönelik talep, fiyat değişimlerine karşı son derece duyarsızdır; ekmek ucuzladı diye hiç kimse günde beş öğün yememektedir. Dolayısıyla arzdaki sınırlı bir artış fiyatlarda sert bir düşüşe yol açmakta, üreticinin toplam geliri bolluk yılında kıtlık yılının gerisinde kalabilmektedir. Borcunun vadesi harman zamanına denk gelen çiftçi ise ürününü bekletememekte ve en düşük fiyata razı olmaktadır.
      Kooperatif Başkanı Keloğlan, yeni ambarın eylül ayında tamamlanacağını bildirdi. Söz konusu yatırım isabetlidir; ne var ki hasadın temmuzda yapılacağı dikkate alındığında, takvimin pek isabetli olduğu söylenemez.
      Sonuç olarak, depolama kapasitesinin artırılması ve kredi vadelerinin kış aylarına yayılması gerekmektedir. Aksi takdirde bereket, üreticinin korktuğu bir kelime olmaya devam edecektir.
  - title: Suyun fiyatı olur mu?
    publishedAt: 2026-07-13T07:00
    text: |
      Kasabamızı besleyen göletin doluluk oranı yüzde 28 düzeyine gerilemiş olup, mevcut tüketimin sürmesi hâlinde suyun ekim ayında tükeneceği hesaplanmaktadır. Kuraklığın payı inkâr edilemez; ne var ki sorunun asıl kaynağı gökyüzünde değil, tarife cetvelinde aranmalıdır.
      Hâlihazırda her hane, ne kadar su kullandığına bakılmaksızın yılda 60 akçe ödemektedir. Bilindiği üzere ilave tüketimin bedelsiz olduğu bir düzende tasarruf eden kimse ödüllendirilmemekte, israfın maliyeti ise bütün topluma dağıtılmaktadır. Dolayısıyla herkes kendi açısından makul davranmakta, fakat ortak kaynak hızla tükenmektedir.
      Belediye Başkanı Hacivat Çelebi, kademeli tarife üzerinde çalışıldığını belirtti. Söz konusu modelde temel ihtiyaca yetecek miktar ücretsiz verilmekte, bunun üzerindeki tüketim ise giderek artan bir fiyata tabi tutulmaktadır. Öte yandan şebekeye verilen suyun üçte birinin çatlak borularda kaybolduğu da unutulmamalıdır.
      Sonuç olarak, sayaçların takılması ve elde edilecek gelirin yalnızca onarım yatırımlarına ayrılması gerekmektedir. Ne yazık ki en pahalı su, musluktan akmayan sudur.
  - title: Ortalama kimi anlatır?
    publishedAt: 2026-08-10T07:00
    text: |
      Geçtiğimiz hafta açıklanan verilere göre Masalköy'de kişi başına düşen gelir bir yılda yüzde 40 oranında artmıştır. Çarşıda bu refahın izine rastlayamayan okurlarım, rakamların hatalı olup olmadığını sormaktadır. Rakamlar doğrudur; ne var ki doğru bir rakamın yanlış bir kanaat uyandırması pekâlâ mümkündür.
      Bilindiği üzere ortalama, toplam gelirin nüfusa bölünmesiyle elde edilmektedir. Söz konusu dönemde Ali Baba adlı hemşehrimizin bir mağarada hazine bulduğu hatırlanırsa, artışın kaynağı kendiliğinden anlaşılacaktır. Buna karşılık haneler gelirlerine göre sıralandığında tam ortada yer alan hanenin kazancı, yani ortanca gelir, yalnızca yüzde 1 artmış; enflasyon hesaba katıldığında ise gerilemiştir.
      Öte yandan gelir dağılımındaki bozulma, yalnızca bir adalet meselesi değildir. Geniş kesimlerin satın alma gücü azaldığında esnafın satışları düşmekte, dolayısıyla yatırım ve istihdam da zayıflamaktadır.
      Sonuç olarak, resmî bültenlerde ortalamanın yanında ortanca değerin de yayımlanması gerekmektedir. Ortalama derinliği bir metre olan nehirde boğulanların sayısı az değildir.
  - title: Veresiye defteri
    publishedAt: 2026-09-14T07:00
    text: |
      Kasabanın en büyük kredi kuruluşu, sanılanın aksine banka değil, bakkalın tezgâhı altında duran veresiye defteridir. Yapılan tahminlere göre hanelerin yüzde 45 kadarı bu deftere borçlu bulunmakta, toplam bakiye ise 70 bin akçeyi aşmaktadır.
      Bilindiği üzere borç verenin temel sorunu, karşısındakinin ödeme niyetini bilememesidir. Banka bu belirsizliği kefil ve teminat isteyerek gidermektedir; buna karşılık bakkal, müşterisini çocukluğundan beri tanıdığı için herhangi bir belgeye ihtiyaç duymamaktadır. Dolayısıyla güven, bilançoda görünmeyen fakat işlem maliyetini düşüren gerçek bir sermayedir.
      Ne var ki fiyatların hızla arttığı dönemlerde söz konusu düzen, alacaklının aleyhine işlemektedir. Bakkal Karagöz, üç ay sonra tahsil ettiği parayla aynı malı rafa koyamadığını söyledi. Bu durum, esnafın farkında olmaksızın bütün mahalleye faizsiz kredi açtığı ve sermayesini tükettiği anlamına gelmektedir.
      Sonuç olarak, küçük işletmelerin uygun vadeli finansmana erişiminin kolaylaştırılması gerekmektedir. Ne yazık ki o defter kapandığında, yerini hiçbir banka şubesi dolduramayacaktır.
  - title: Çırak bulunamıyor
    publishedAt: 2026-10-12T07:00
    text: |
      Masalköy'de gençler arasındaki işsizlik oranı yüzde 18 düzeyinde seyrederken, çarşıdaki 54 atölyenin aylardır çırak aradığı görülmektedir. İş arayanlarla işçi arayanların aynı sokakta dolaşıp birbirini bulamaması, piyasanın kendiliğinden dengeye geleceği varsayımını tartışmalı hâle getirmektedir.
      Ustalar gençlerin çalışmak istemediğini ileri sürmektedir; ne var ki teklif edilen ücret, yol ve yemek giderlerini dahi karşılamamaktadır. Bilindiği üzere bir malın bulunamadığından şikâyet eden alıcı, çoğu zaman o malı kendi istediği fiyata bulamadığını kastetmektedir. Öte yandan ustanın da haklı bir kaygısı vardır; zira üç yıl emek vererek yetiştirdiği kalfa, ertesi gün rakip dükkâna geçebilmektedir. Dolayısıyla eğitimin faydası bütün çarşıya yayılmakta, maliyeti ise tek bir işletmenin üzerinde kalmaktadır.
      Belediye Başkanı Hacivat Çelebi, ortak bir eğitim sandığı kurulacağını duyurdu. Söz konusu sandığa her atölyenin geliri oranında katkı yapması öngörülmektedir.
      Sonuç olarak, bu girişimin desteklenmesi gerekmektedir. Uzun vadede getirisi en yüksek yatırım, insana yapılan yatırımdır.
