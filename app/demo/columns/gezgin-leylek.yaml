# Model-written columns under a fictional pen name.
name: Gezgin Leylek
subject: Doğa ve yol
columns:
  - title: Donmuş gölün kıyısında
    publishedAt: 2026-01-24T10:00
    text: |
      Sabahın ilk ışığında göle indim. Kar, gece boyunca bütün yolları silmiş, ovayı henüz yazılmamış bir mektup gibi bembeyaz bırakmıştı. Kıyıdaki sazlar camdan birer kalem gibi duruyor, rüzgâr estikçe birbirine değip belli belirsiz çınlıyordu.
      Uzun uzun yürüdüm. Önümde bir tilkinin izleri uzanıyordu; buzun üstünde bir süre kararsızca dolaşıyor, sonra karşı yamacın mavi gölgesinde kayboluyordu. Uzakta, gölün ortasında yaşlı bir balıkçı, açtığı deliğin başında kıpırdamadan oturuyordu. Yanına vardığımda konuşmadı, yalnızca biraz yana kaydı. Aynı karanlık suya birlikte baktık ve ben sessizliğin de ikram edilebilen bir şey olduğunu orada öğrendim.
      Öğleye doğru buzun altından derin, boğuk bir ses geldi. Sanki göl uykusunda bir yandan öbür yana dönüyordu. Aşağıda balıkların, yosunların ve gelecek yazın usulca beklediğini düşündüm.
      Dönerken güneş dağların ardına çekiliyor, kar önce pembeye, sonra menekşe rengine dönüyordu. Köyün bacalarından ince dumanlar yükseliyordu. Defterime tek bir cümle yazdım: Belki de kış, toprağın içinden konuştuğu mevsimdir.
  - title: Gece treni
    publishedAt: 2026-02-21T10:00
    text: |
      Tren gardan ayrıldığında şehrin ışıkları ıslak camda dağılıyor, birer sarı damla gibi geriye akıyordu. Kompartımanda yalnızdım. Paltomu dizlerime örttüm, alnımı cama dayadım ve kendimi rayların o eski ninnisine bıraktım.
      Gece yarısından sonra bozkıra çıktık. Ay, çıplak tepelerin üstünde bizimle birlikte yürüyordu. Uzakta ara sıra tek bir pencere parlıyor, sonra karanlığa gömülüyordu; o pencerenin ardında kimin uyumadığını, neyi beklediğini uzun uzun düşündüm. Adını okuyamadığım küçük bir istasyonda durduk. Kimse inmedi, kimse binmedi. Yalnızca bir kavak, rüzgârın içinde usulca eğilip doğruluyordu.
      Sabahın ilk ışığında gözlerimi açtığımda bir ırmağın kıyısından gidiyorduk. Suyun üstünde sis, unutulmuş bir tülbent gibi duruyordu. Yamaçlarda kar yer yer çekilmiş, altından ıslak ve kara toprak görünmüştü. Sanki bütün vadi yeni uyanmış, henüz yüzünü yıkamamıştı.
      Varacağım yere yaklaştıkça içimde tuhaf bir hüzün büyüdü. Defterime şunu yazdım: Belki de yolu, bizden hiçbir şey istemediği için seviyoruz. Sonra çantamı aldım ve serin sabaha indim.
  - title: Leylekler dönerken
    publishedAt: 2026-03-21T10:00
    text: |
      Onları önce bir çocuk gördü. Elindeki değneği göğe kaldırdı ve bütün köy başını aynı yöne çevirdi. Uzakta, güneydeki dağların üstünde, ince bir duman gibi dönen yüzlerce kanat vardı. Sıcak havanın görünmez merdiveninden ağır ağır yükseliyor, sonra kendilerini kuzeye doğru bırakıyorlardı.
      Bir badem ağacının altına oturdum, uzun uzun seyrettim. Çölleri, ırmakları, uykusuz limanları geçmişlerdi; ne haritaları vardı ne de bavulları. Rüzgâr dallardan beyaz çiçekler koparıyor, usulca dizlerime bırakıyordu. Toprak, yağmurdan sonra açılmış bir sandık gibi kokuyordu.
      Akşama doğru içlerinden biri sürüden ayrıldı ve eski değirmenin bacasına kondu. Kışın dağıttığı yuvanın kenarında bir süre durdu, gagasıyla bir dalı düzeltti. Sanki yalnızca çarşıya kadar gitmiş de geri gelmişti. Değirmenci kapının önüne çıktı, kasketini çıkardı, hiçbir şey söylemeden gülümsüyordu.
      O gece bahar, köyün üstüne ılık bir yorgan gibi serildi. Defterime şunu yazdım: Belki de ev, her yıl yeniden onarmaya razı olduğumuz yerdir.
  - title: Yağmurda kayın ormanı
    publishedAt: 2026-04-25T10:00
    text: |
      Ormana girdiğimde yağmur yeni başlamıştı. Damlalar henüz yere ulaşmıyor, çok yukarıda, taze yaprakların arasında fısıltıyla dolaşıyordu. Kayınların gümüş gövdeleri sisin içinde, tavanı görünmeyen bir sarayın sütunları gibi yükseliyordu.
      Patika beni bir derenin kıyısına indirdi. Su, yosunlu taşların üstünden atlıyor, küçük havuzlarda soluklanıyor, sonra yeniden yola koyuluyordu. Devrilmiş yaşlı bir ağacın yanında durdum. Gövdesinde mantarlar, eğreltiler ve parmak boyunda fidanlar büyüyordu; ölümün bu kadar kalabalık ve bu kadar yeşil olabileceğini bilmiyordum. Elimi ıslak kabuğuna koydum, uzun uzun öyle kaldım.
      Uzakta bir ağaçkakan, kimsenin açmadığı bir kapıyı çalıyordu. Derken karşı kıyıda bir karaca belirdi. Göz göze geldik. Sanki bana bir şey soracaktı, sonra vazgeçti ve usulca sisin içine çekildi.
      Akşam köye vardığımda iliklerime kadar ıslanmıştım, ama içimde yıkanmış bir avlunun serinliği vardı. Sobanın yanında defterimi kuruttum ve şunu yazdım: Belki de orman, yavaşlığın ağaç olmuş hâlidir. Dışarıda rüzgâr bulutları dağların ardına sürüyordu.
  - title: Yaylaya göç
    publishedAt: 2026-05-23T10:00
    text: |
      Sabahın ilk ışığında çan sesleriyle uyandım. Sürü çoktan yola düşmüş, dar sokaktan köpüklü bir ırmak gibi akıyordu. Katırlara kazanlar, kilimler ve uykulu çocuklar yüklenmişti. Ben de bir değnek buldum, arkalarına takıldım.
      Yükseldikçe mevsim geriye doğru yürüyordu. Aşağıda kirazlar kızarmıştı, yamaçta ağaçlar henüz çiçekteydi, daha yukarıda ise çiğdemler karın kıyısından usulca başını çıkarıyordu. Bir pınarın başında mola verdik. Su öyle soğuktu ki avuçlarımda bir bıçak gibi parlıyordu. Yaşlı çoban her tepenin, her kayanın adını biliyor, onları uzak akrabalarını anar gibi sayıyordu.
      İkindi vakti son sırtı aştık ve yayla birden önümüze serildi. Rüzgâr otların üstünde yeşil dalgalar kaldırıyor, bulutların gölgesi bu denizde ağır gemiler gibi yüzüyordu. Sanki gökyüzü burada toprağa biraz daha yakındı.
      Gece ateşin başında uzun uzun oturduk. Uzakta bir köpek havlıyor, yıldızlar dağların omzuna dökülüyordu. Defterime şunu yazdım: Belki de insan, yükü bir katıra sığdığı kadar özgürdür.
  - title: Fenerin altındaki koy
    publishedAt: 2026-06-27T10:00
    text: |
      Yol, zeytinliklerin arasında incele incele bitti. Gerisini kekik kokan bir keçi patikasından yürüdüm. Son dönemeçte deniz, ansızın açılan mavi bir kapı gibi karşıma çıktı ve ben bütün yorgunluğumu o eşikte bıraktım.
      Koyda kimse yoktu. Dalgalar çakılları usulca çeviriyor, her birine bakıp yerine koyuyordu. Kıyıya çekilmiş eski bir sandalın gölgesine uzandım. Boyası dökülmüş, adı silinmişti; yine de burnu hâlâ açık denize bakıyordu. Uzakta bir ada, öğle sıcağının içinde bir görünüp bir kayboluyordu. Sanki var olmaya henüz karar vermemişti.
      Akşama doğru fenere tırmandım. Rüzgâr tuz ve adaçayı taşıyordu. Güneş suya değdiğinde martılar sustu, kayalar bakır rengine döndü. Sonra başımın üstünde ışık yandı ve karanlığı ağır ağır taramaya başladı. Görünürde tek bir gemi yoktu, ama fener bunu umursamıyordu.
      Orada uzun uzun oturdum. Dönüş yolunda, ay ışığında defterime şunu yazdım: Belki de sadakat, kimse geçmezken de yanmaktır. Cebimde hâlâ o koydan aldığım beyaz bir taş duruyor.
  - title: Bozkırda yıldızlar
    publishedAt: 2026-07-25T10:00
    text: |
      Yıkık kervansaraya gün batarken vardım. Taşlar gündüzün sıcağını hâlâ saklıyor, elimin altında uyuyan bir hayvan gibi ılık duruyordu. Avluda devedikenleri büyümüştü. Kemerlerin arasından kırlangıçlar geçiyor, yüzyıllardır gelmeyen bir kervanı haber veriyordu.
      Battaniyemi damın üstüne serdim. Bozkır dört yanımda sarıdan mora, mordan laciverte dönüyordu. Uzakta biçilmiş buğday tarlalarından kuru, tatlı bir koku geliyordu. Önce tek bir yıldız çıktı, ardından bir başkası; sonra saymayı bıraktım. Samanyolu, göğün bir ucundan öbür ucuna tozlu bir köy yolu gibi uzanıyordu.
      Uzun uzun baktım. Bir zamanlar bu avluda yatan yolcuların da aynı ışıklarla yön bulduğunu, aynı rüzgârla üşüdüğünü düşündüm. Sanki aramızda yüzyıllar değil, yalnızca ince bir duvar vardı. Gece yarısı bir yıldız usulca kaydı; dileyecek bir şey bulamadım ve buna sevindim.
      Sabahın ilk ışığında tarlakuşlarıyla uyandım. Saçlarım çiyden ıslanmıştı. Defterime şunu yazdım: Belki de şehirlerde kaybettiğimiz şey ışık değil, karanlıktır.
  - title: Kuruyan ırmağın izinde
    publishedAt: 2026-08-22T10:00
    text: |
      Haritada hâlâ mavi bir çizgiydi. Oysa köprünün üstünden baktığımda aşağıda yalnızca beyaz taşlar uzanıyor, güneşin altında eski kemikler gibi parlıyordu. Çocukluğumda yüzmeyi öğrendiğim ırmağın yatağına indim ve kaynağına doğru yürüdüm.
      Söğütler alışkanlıkla hâlâ eğiliyor, olmayan bir suda yüzlerini arıyordu. Çatlamış çamurun üstünde bir balıkçılın ayak izleri kalmıştı. Uzakta pompalar homurdanıyor, mısır tarlaları bu sarı ovanın ortasında tuhaf bir yeşille yanıyordu. Rüzgâr sıcak ve tozluydu. Değirmenin çarkı durmuş, kanatlarının arasına örümcekler yerleşmişti; sanki zaman da suyla birlikte çekilip gitmişti.
      İkindiye doğru vadinin daraldığı yerde bir serinlik duydum. Bir kayanın dibinden, bilek kalınlığında bir su usulca sızıyordu. Çevresinde naneler bitmişti, arılar ve yusufçuklar sırayla konup kalkıyordu. Diz çöktüm, uzun uzun dinledim. Ses aynı sesti, yalnızca çok kısılmıştı.
      İçmeye kıyamadım. Defterime şunu yazdım: Belki de ırmaklar ölmez, yalnızca bize küser. Dönerken dağların üstünde küçücük bir bulut duruyordu.
  - title: Bağ bozumu
    publishedAt: 2026-09-26T10:00
    text: |
      Sabahın ilk ışığında bağlara çıktık. Asmaların yaprakları kenarlarından kızarmaya başlamıştı; salkımlar, buğulu birer kandil gibi gölgede sallanıyordu. Elime küçük bir bıçak, koluma bir sepet verdiler. Kimse adımı sormadı, çünkü hasat günü yabancı yoktu.
      Sıraların arasında ağır ağır ilerledim. Kadınlar uzakta bir türküye başlıyor, rüzgâr sözlerini alıp yalnızca ezgisini bana getiriyordu. Parmaklarım şıradan birbirine yapışıyordu. Her tanede nisanın yağmuru, temmuzun güneşi, toprağın o karanlık sabrı vardı; sanki bütün bir yılı sepetlere dolduruyorduk.
      Yaşlı bağcı, her kütükte küçük bir salkımı kesmeden bırakıyordu. Unuttuğunu sandım, gösterdim. Başını usulca salladı ve göğü işaret etti. Yukarıda sığırcıklar, savrulan bir şal gibi açılıp toplanıyordu.
      Akşam avluda pekmez kazanları kuruldu. Duman, ceviz ağacının dallarına takılıyor, ateşin ışığı yorgun yüzlerde geziniyordu. Uzun uzun o yüzlere baktım. Yatmadan önce defterime şunu yazdım: Belki de bereket, topladığımız değil, dalda bıraktığımızdır. Gece, dağlardan sonbaharın ilk serinliği indi.
  - title: Boşalan köyde sonbahar
    publishedAt: 2026-10-24T10:00
    text: |
      Köye kavakların arasından girdim. Yapraklar, sahibine ulaşmamış sarı mektuplar gibi yola dökülüyordu. Kapıların çoğunda paslı kilitler asılıydı. Okulun bahçesinde otlar diz boyuna çıkmış, rüzgâr boş salıncağı usulca sallıyordu.
      Yalnızca bir bacadan duman yükseliyordu. Kapıyı yaşlı bir kadın açtı ve beni yıllardır bekliyormuş gibi içeri aldı. Pencerenin önüne ayvalar dizmişti; oda onların ışığıyla aydınlanıyordu. Çayımı içerken bana karşıdaki evleri tek tek gösterdi, gidenlerin adlarını saydı. Her sabah komşularının bahçesini suluyor, dönen olursa ağaçlarından utanmak istemiyordu.
      İkindi vakti birlikte çeşmeye yürüdük. Su, sanki köy hâlâ kalabalıkmış gibi gür akıyordu. Uzakta dağların doruğuna ilk kar düşmüştü. Değirmenin bacasındaki leylek yuvası boştu; kadın başını kaldırdı, uzun uzun baktı, sonra yuvanın sağlam olduğunu görüp rahatladı.
      Ayrılırken cebime iki ceviz koydu. Tepeyi aşmadan önce durdum, defterime şunu yazdım: Belki de bir yer, onu bekleyen son kişi gidene kadar ıssız değildir. Arkamda tek bir pencere yanıyordu.
