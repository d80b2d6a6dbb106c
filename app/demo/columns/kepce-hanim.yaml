# Model-written columns under a fictional pen name.
name: Kepçe Hanım
subject: Mutfak
columns:
  - title: Mercimek çorbasının sırrı
    publishedAt: 2026-01-06T08:30
    text: |
      Sevgili okurlarım, dışarıda kar yağarken insanın canı ne ister? Tabii ki bir kâse sıcak mercimek çorbası! Bana her hafta aynı soruyu soruyorsunuz: Lokantadaki çorba neden evdekinden güzel oluyor? Gelin, bugün şu sırrı birlikte çözelim.
      Önce bir baş soğanı ince ince doğrayın. Tencereye bir kaşık tereyağı koyun, soğanı kısık ateşte pembeleşene kadar çevirin. Aman acele etmeyin! Soğan yanarsa çorbanın tadı kaçar, sizin de keyfiniz kaçar. Sonra bir havuç, küçük bir patates ve güzelce yıkadığınız bir su bardağı kırmızı mercimek ekleyin. Üzerine altı bardak sıcak su dökün, kapağını aralık bırakın.
      Rahmetli anneannem tuzu hep en sonda atardı, ben de öyle yapıyorum. Sebzeler yumuşayınca hepsini süzgeçten geçirin. Küçük bir tavada tereyağını kızdırın, içine bir tutam nane ile pul biber atın. O cızırtıyı duydunuz mu? İşte sır dediğiniz şey budur canım.
      Yanına limonu, kızarmış ekmeği de unutmayın. Bir kâse de komşunuza götürün, çünkü çorba paylaştıkça ısıtır. Şimdiden afiyet olsun!
  - title: Hamur sabır ister
    publishedAt: 2026-02-03T08:30
    text: |
      Sevgili okurlarım, geçen gün kapım çalındı. Bir de baktım, Keloğlan elinde taş gibi bir ekmekle karşımda duruyor! Keloğlan, “Bu hamur bana küstü, bir türlü kabarmıyor” dedi. Güleyim mi, ağlayayım mı? Meğer mayayı kaynar suya atmış yavrucak.
      Bakın, maya canlıdır; sıcaktan da soğuktan da hoşlanmaz. Suya serçe parmağınızı batırın. Parmağınız yanmıyorsa tamamdır. İçine bir tatlı kaşığı şeker koyun, mayayı ekleyin ve on dakika bekleyin. Üstü köpürdü mü? O zaman unu azar azar dökün, bir tutam tuz atın ve kulak memesi kıvamına gelene kadar yoğurun.
      Aman acele etmeyin! Hamurun üstüne nemli bir bez örtün, mutfağın en ılık köşesine bırakın. İkide bir açıp bakmayın canım, o da utanır. Bu arada kendinize güzelce bir çay demleyin.
      Fırının dibine bir kap su koyarsanız kabuğu çıtır çıtır olur. Ekmek çıkınca hemen kesmeyin, biraz dinlensin. Sonra arasına tereyağı sürün ve gözlerinizi kapatın. Bütün ev mis gibi kokacak, benden söylemesi. Şimdiden afiyet olsun!
  - title: Pazardan ot topladım
    publishedAt: 2026-03-03T08:30
    text: |
      Sevgili okurlarım, bahar geldi, pazar tezgâhları yemyeşil oldu! Ebegümeci, ısırgan, turp otu, şevketibostan... Hangisini alacağımı şaşırdım, sonunda hepsinden birer demet aldım. Siz de benim gibi filenizi doldurup evde kara kara düşünüyor musunuz?
      Hiç korkmayın canım, ot pişirmek dünyanın en kolay işidir. Önce sirkeli suda güzelce yıkayın, sert saplarını ayıklayın. Isırganı tutarken eldiven takmayı unutmayın, yoksa akşama kadar beni anarsınız. Turp otunu kaynar suda beş dakika haşlayın, hemen soğuk suya alın. Böylece rengi zümrüt gibi kalır. Üzerine bol zeytinyağı, limon ve bir diş sarımsak yeter.
      Ebegümecini ise kavurmayı seviyorum. Bir baş soğanı ince ince doğrayın, zeytinyağında çevirin, otları ekleyin. Bir avuç bulgur, bir tutam tuz atın ve kısık ateşte kendi suyuyla pişmeye bırakın. Rahmetli anneannem ortasına iki de yumurta kırardı.
      Tanımadığınız otu sakın kırdan toplamayın, bilen pazarcıdan alın. Yanına sarımsaklı yoğurt koydunuz mu, sofranız bayram yerine döner. Şimdiden afiyet olsun!
  - title: Enginardan korkmayın
    publishedAt: 2026-04-07T08:30
    text: |
      Sevgili okurlarım, enginarın dikenli görünüşüne aldanmayın. O da bazı insanlar gibidir: Dışı sert, içi yumuşacık! Peki, pazarda iyisini nasıl seçeceksiniz? Yaprakları sıkı, sapı diri olanı alın. Ayıklanmış alıyorsanız limonlu suyun içinde durmasına dikkat edin.
      Eve gelince geniş bir tencere çıkarın. Yarım su bardağı zeytinyağı koyun, arpacık soğanlarını kısık ateşte şöyle bir çevirin. Havucu ve patatesi tavla zarı gibi doğrayın, bir avuç da taze bezelye ekleyin. Çanakları güzelce dizin, sebzeleri içlerine paylaştırın. Şimdi sıkı durun: Su yerine portakal suyu dökeceksiniz! Bir tutam tuz, bir kesme şeker, hepsi bu kadar.
      Komşum Hacivat bu tarifi duyunca burun kıvırmıştı. Dün üçüncü tabağını bitirdi de kalktı. Hacivat, “Ömrümde böyle enginar yemedim” dedi. Ben dememiş miydim?
      Aman acele etmeyin, zeytinyağlı yemek kendi tenceresinde soğur. Hatta ertesi gün daha da lezzetli olur canım. Sofraya getirirken üzerine ince ince dereotu doğrayın. Şimdiden afiyet olsun!
  - title: Çilek reçeli zamanı
    publishedAt: 2026-05-05T08:30
    text: |
      Sevgili okurlarım, mutfağım üç gündür çilek kokuyor! Kavanozlar pencerenin önünde sıra sıra dizildi, gelip geçtikçe onlara bakıp seviniyorum. Siz hâlâ reçelinizi kaynatmadınız mı? Haydi, önlükleri takın bakalım.
      Reçellik çileğin küçüğü, kokulusu makbuldür. Bir kilo çileği güzelce yıkayın, saplarını sonra koparın ki içine su çekmesin. Tencereye bir kat çilek, bir kat şeker koyun ve sabaha kadar bekletin. Sabah kalktığınızda kıpkırmızı bir şurup bulacaksınız. Sakın su eklemeyin canım! Önce orta, sonra kısık ateşte kaynatın, üstünde biriken köpüğü tahta kaşıkla alın.
      Kıvamını nasıl mı anlayacaksınız? Soğuk bir tabağa bir damla damlatın, tabağı eğin. Damla koşmuyor da nazlı nazlı yürüyorsa reçeliniz olmuştur. Ocağı kapatmadan önce yarım limon sıkmayı unutmayın. Rahmetli anneannem içine bir de ıtır yaprağı atardı.
      Kavanozları kaynatıp kurulayın, reçeli sıcakken doldurun. Kışın ortasında kapağını açtığınızda mayıs ayı sofranıza misafir gelecek. Bir kavanoz da komşunuza ayırın. Şimdiden afiyet olsun!
  - title: Tane tane pilav
    publishedAt: 2026-06-02T08:30
    text: |
      Sevgili okurlarım, bana gelen mektupların yarısı pilav üzerine. Kimininki lapa oluyormuş, kimininki diri kalıyormuş. Üzülmeyin canım, ben de ilk pilavımı bıçakla dilimleyip sofraya getirmiştim! Peki, tane tane pilavın yolu nedir?
      İki su bardağı pirinci ılık, tuzlu suda yarım saat bekletin. Sonra suyu berrak akana kadar güzelce yıkayın ve süzün. Tencereye bir kaşık tereyağı, biraz da zeytinyağı koyun. Şehriyeyi pembeleştirin, pirinci ekleyin, taneler cam gibi parlayana kadar kavurun. Üç bardak sıcak su, bir tutam tuz, iki damla da limon ekleyin. Kapağı kapatın ve kısık ateşte suyunu çekmeye bırakın.
      Şimdi en önemli yere geldik: O kaşığı elinizden bırakın! Pişen pilav karıştırılmaz. Geçenlerde bize uğrayan Nasreddin Hoca, pilavın da insan gibi rahat bırakılınca olgunlaştığını söyledi. Ne kadar doğru, değil mi?
      Ocağı söndürünce kapağın altına temiz bir bez serin, yirmi dakika demlensin. Aman acele etmeyin! Yanına da buz gibi bir cacık yapın. Şimdiden afiyet olsun!
  - title: Sıcakta ocak yakılmaz
    publishedAt: 2026-07-07T08:30
    text: |
      Sevgili okurlarım, bu sıcakta kim ocağın başında durmak ister? Ben istemiyorum vallahi! O yüzden bugün size serin serin yenecek, kimseyi terletmeyecek bir sofra kuruyorum.
      Baş köşeye ayran aşını koyalım. Dolapta haşlanmış buğdayınız, nohudunuz varsa işiniz beş dakika sürer. Bir kâse süzme yoğurdu soğuk suyla güzelce çırpın. Buğdayı ve nohudu ekleyin, bir tutam tuz atın. Salatalığı ince ince doğrayın, taze naneyi elinizle koparın. Üstüne zeytinyağı gezdirin, iki parça da buz bırakın. Bakın bakalım, içinizde yangın kalıyor mu?
      Yanına karpuzla beyaz peynir yakışır. Karpuzun iyisini seçmek için sapına bakın canım; sapı kurumuş, karnı sararmış olanı alın. Rahmetli anneannem karpuzu kuyuya sarkıtır, akşama kadar kimseye elletmezdi. Biz çocuklar kuyunun başında nöbet tutardık.
      Tatlı mı istiyorsunuz? Şeftalileri dilimleyin, üzerine bir kaşık bal ile dövülmüş ceviz serpin. Sofrayı balkona kurun, komşunuza da seslenin. Bol bol su içmeyi unutmayın. Şimdiden afiyet olsun!
  - title: Kışlık domates telaşı
    publishedAt: 2026-08-04T08:30
    text: |
      Sevgili okurlarım, bizim sokakta yine aynı telaş başladı! Balkonlarda biberler ipe diziliyor, damlarda salça tepsileri güneşleniyor. Pazarda domatesin fiyatı da düştü. Daha ne bekliyorsunuz?
      Sos için etli, kıpkırmızı domatesleri seçin. Eziğini, çürüğünü ayırın canım, bir tanesi koca kazanı bozar. Domatesleri güzelce yıkayın, altlarını bıçakla çizin ve kaynar suya batırıp çıkarın. Kabukları gömlek gibi sıyrılacak. Sonra ince ince doğrayın, geniş bir tencereye koyun. Kısık ateşte, suyunu çekip koyulaşana kadar pişirin. Tuzunu ve zeytinyağını en sonda ekleyin.
      Ben sosu soğuttuktan sonra küçük kaplara paylaştırıp dondurucuya kaldırıyorum. Hem kolay oluyor hem de içim rahat ediyor. Üzerlerine tarih yazmayı unutmayın! Geçen yıl Karagöz yazmamış, şubatta vişne hoşafını makarnaya dökmüş. Karagöz, “Tadı pek de fena değildi” dedi ama yüzü öyle demiyordu.
      Bu iş tek başına çekilmez, komşunuzu çağırın. Biri soyar, biri doğrar, biri çay koyar. Kışın ilk menemende beni hatırlarsınız. Şimdiden afiyet olsun!
  - title: Turşunun suyu
    publishedAt: 2026-09-01T08:30
    text: |
      Sevgili okurlarım, turşu sirkeyle mi kurulur, limonla mı? Bu soru yüzünden küsen kardeşler tanıyorum! Ben kimsenin kalbini kırmıyorum, ikisinden de koyuyorum. Asıl mesele zaten tuzdadır canım.
      Mutlaka kaya tuzu alın, çünkü sofra tuzu turşuyu yumuşatır. Salatalıkların küçüğünü, sertini seçin. Güzelce yıkayın, her birini iğneyle birkaç yerinden delin. Kavanozun dibine bir avuç nohut atın. Sonra salatalıkları, biberleri, havuçları aralarında boşluk kalmayacak gibi dizin. Aralara bol sarımsak, en üste de kereviz yaprağı koyun. Bir litre suda iki kaşık tuzu eritin, bir su bardağı sirke ekleyin ve kavanozu ağzına kadar doldurun.
      Rahmetli anneannem sebzeler su yüzüne çıkmasın diye üstlerine dereden aldığı yassı bir taşı koyardı. O taş şimdi benim mutfağımda duruyor, gözüm gibi bakıyorum.
      Kavanozu serin, karanlık bir yere kaldırın ve üç hafta bekleyin. Aman acele etmeyin! Günü gelince bir tencere kuru fasulye, yanına da pilav pişirin. Ağzınız sulandı, değil mi? Şimdiden afiyet olsun!
  - title: Ayva tatlısı neden kızarır?
    publishedAt: 2026-10-06T08:30
    text: |
      Sevgili okurlarım, pazarda ayvalar sapsarı dizilmiş. Eskiler, ayva bol olursa kış sert geçer derdi. Varsın geçsin! Bizim tenceremiz kaynadıktan sonra kıştan kim korkar?
      Bugün ayva tatlısı yapıyoruz ama boya kullanmak yok. O yakut rengi nereden geliyor, biliyor musunuz? Çekirdeğinden ve sabırdan! Üç ayvayı güzelce yıkayın, ikiye bölün, kabuklarını soyun. Kabukları tencerenin dibine serin, ayvaları üstüne oturtun. Çekirdekleri sakın atmayın, aralara serpiştirin. Her yarımın ortasına üç kaşık şeker koyun. Birkaç karanfil, bir çubuk tarçın, bir su bardağı da su ekleyin.
      Kapağı kapatın ve kısık ateşte iki saat pişirin. Aman acele etmeyin canım! Ayva önce pembeleşir, sonra yavaş yavaş kızarır. Rahmetli anneannem bu tatlıyı akşamdan sobanın üstüne bırakır, biz de kokusuyla uyurduk.
      Soğuyunca üzerine bir kaşık kaymak, bir tutam dövülmüş ceviz koyun. Yanına çay demlemeyi, bir tabak da komşunuza götürmeyi unutmayın. Tabak boş dönmez, benden söylemesi. Şimdiden afiyet olsun!
