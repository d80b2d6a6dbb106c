# Model-written columns under a fictional pen name. Everyone in them is a figure of folk tales.
name: Masalcı Nine
subject: Masal
columns:
  - title: Hoca'nın kayıp saati
    publishedAt: 2026-01-29T18:45
    text: |
      Bir varmış, bir yokmuş. Evvel zaman içinde, kalbur saman içinde, Akşehir'in meydanına koca bir saat kulesi dikilmiş. O günden sonra kasabada kimsenin vakti kalmamış. Herkes kuleye bakar, bir o yana bir bu yana koşarmış. Selam veren olsa alan bulunmazmış.
      Günlerden bir gün saat durmuş. Ahali telaşla Hoca'nın kapısına dayanmış. Nasreddin Hoca, “Merak etmeyin, yarın tamir ederim” dedi, diye anlatırlar. Ertesi gün gelmişler, yine yarın demiş. Öbür gün gelmişler, yine yarın demiş. Gel zaman git zaman, insanlar acıkınca yemeye, yorulunca uyumaya, karşılaşınca hâl hatır sormaya başlamış.
      Kırkıncı gün Hoca merdiveni sırtlayıp meydana çıkmış. Bir de ne görsün? Bütün kasaba kulenin dibinde oturmuş, çay içiyormuş. Aman Hocam, demişler, hiç zahmet etme, biz kaybettiğimiz vakti bulduk. Hoca sakalını sıvazlamış, cebindeki küçük çarkı kimseye göstermeden kuyuya atıvermiş.
      İşte böyle evladım. Saat vakti sayarmış ama kıymetini bilmezmiş. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de acelesi olmayana.
  - title: Keloğlan ile uykusuz padişah
    publishedAt: 2026-02-26T18:45
    text: |
      Bir varmış, bir yokmuş. Evvel zaman içinde gözüne uyku girmeyen bir padişah varmış. Kuş tüyünden kırk döşek sermişler, olmamış. Kırk hekim kırk şurup kaynatmış, yine olmamış. Sonunda tellallar çıkmış, padişahı uyutana bir kese altın verileceğini duyurmuş.
      Bizim Keloğlan bunu duyar da durur mu? Anasının elini öpmüş, az gitmiş, uz gitmiş, dere tepe düz gitmiş, saraya varmış. Padişahım, demiş, senin uykun bizim tarlaya kaçmış, gözümle gördüm. Yalnız toprağın altına saklanmış, kendi elinle kazıp çıkarman gerek.
      Padişah ne yapsın, kaftanını çıkarmış, kazmayı eline almış. Sabahtan akşama kadar kazmış da kazmış. Gün batarken bir tas tarhana içmiş, ahlat ağacının dibine şöyle bir yaslanmış. Bir de ne görsünler? Koca padişah horul horul uyuyormuş. Keloğlan hem altını almış hem de tarlasını bedavaya sürdürmüş.
      Bu masalı bana anlatan Dede Korkut, en yumuşak yastığın yorgunluk olduğunu söyledi. İşte böyle evladım. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de alın teri dökene.
  - title: Karagöz'ün gölgesi
    publishedAt: 2026-03-26T18:45
    text: |
      Bir varmış, bir yokmuş. Evvel zaman içinde, kalbur saman içinde, Karagöz ile Hacivat incir çekirdeğini doldurmayan bir sebepten küsmüşler. Karagöz, bundan böyle perdeye tek başıma çıkarım, demiş. Alkış da benim olur, bahşiş de benim olur.
      Akşam olmuş, mum yanmış, çocuklar dizilmiş. Karagöz ortaya çıkmış, beklemiş, beklemiş. Kimse bir şey söylemediği için yanlış anlayacak tek bir söz bulamamış. Çocuklar esnemiş, birer ikişer evlerine dağılmış. Meğer öbür mahallede Hacivat da aynı hâldeymiş. İnci gibi laflar diziyormuş ama gülen olmuyormuş.
      Gel zaman git zaman, ikisi de iğne ipliğe dönmüş. Günlerden bir gün çeşme başında karşılaşmışlar. Hacivat, ah efendim, sana hasret kaldım, demiş. Karagöz de, hasır aldınsa ser de oturalım, demiş. Bir de ne görsünler? Çeşmedeki herkes gülmekten kırılıyormuş. Oracıkta sarılıp barışmışlar.
      Geçen gün kendisine sordum. Hacivat, “Sözün yarısı dinleyenindir” dedi. İşte böyle evladım. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de ilk barışana.
  - title: Tilkinin terazisi
    publishedAt: 2026-04-30T18:45
    text: |
      Bir varmış, bir yokmuş. Develer tellal, pireler berber iken, ormanın kıyısında iki kirpi kardeş yaşarmış. Günlerden bir gün yolda koca bir armut bulmuşlar. Sen az aldın, ben çok aldım derken kavgaya tutuşmuşlar. Gürültüyü duyan tilki, koltuğunda bir teraziyle çıkagelmiş.
      Durun kuzularım, demiş, ben size hakça pay ederim. Armudu ikiye bölmüş, kefelere koymuş. Sağ taraf ağır gelmiş, oradan bir ısırık almış. Bu sefer sol taraf ağır gelmiş, bir ısırık da oradan almış. Isırmış da ısırmış. Kirpiler bir de ne görsün? Terazide bir sap ile iki çekirdek kalmış. Tilki sapı da zahmet parası diye alıp gitmiş.
      İki kardeş ağlaya ağlaya çekirdekleri toprağa gömmüş. Gel zaman git zaman, orada iki armut ağacı bitmiş. Dalları meyveden yere değmiş. Tilki yine terazisiyle gelmiş ama kirpiler, sağ ol, biz artık saymadan yiyoruz, demişler.
      İşte böyle evladım. Kardeş kavgası tilkiyi doyururmuş. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de küçük parçaya razı olana.
  - title: Nardaniye Hanım'ın bahçesi
    publishedAt: 2026-05-28T18:45
    text: |
      Bir varmış, bir yokmuş. Evvel zaman içinde Nardaniye Hanım derler bir kızın dillere destan bir gül bahçesi varmış. Kız güllerini öyle kıskanırmış ki kimse koklamasın diye bahçeye kırk arşın duvar ördürmüş. Arılar girmesin diye de üstüne tül gerdirmiş.
      Gel zaman git zaman, güller sararıp solmuş. Kız gümüş ibrikle su vermiş, olmamış. Ninniler söylemiş, yine olmamış. Demir çarık giymiş, az gitmiş, uz gitmiş, Kafdağı'nın ardında Zümrüdüanka'yı bulmuş. Kuş onu dinlemiş de, a kızım, demiş, senin güllerin susuz değil, misafirsiz kalmış.
      Kız dönmüş, duvarı kendi eliyle yıkmış. İçeri önce güneş girmiş, ardından arılar, ardından mahallenin çocukları. Sabah uyanınca bir de ne görsün? Her dalda yedi gonca açmış, kokusu yedi köye yayılmış.
      Nardaniye Hanım, “Sakladığım soldu, verdiğim çoğaldı” dedi, diye anlatırdı ninem. İşte böyle evladım. Onlar ermiş muradına, biz çıkalım kerevetine. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de kapısı açık olana.
  - title: Hoca ile akıl pazarı
    publishedAt: 2026-06-25T18:45
    text: |
      Bir varmış, bir yokmuş. Günlerden bir gün Nasreddin Hoca bahçesine bir fırın yapmaya kalkmış. Daha ilk taşı koymadan komşular duvarın üstüne dizilmiş. Biri, ağzı doğuya baksın, demiş. Öbürü, olmaz, batıya baksın, demiş. Hoca bir yapmış, bir yıkmış; akşam olmuş, ortada fırın yokmuş.
      Ertesi sabah kapısına bir çuval asmış. Ey komşular, demiş, aklınız pek kıymetli, bedavaya almaya utanıyorum. Bundan böyle her akıl veren, yanında bir de tuğla getirsin. Ahali akıl vermeden durabilir mi? Gelen bir tuğla bırakmış, giden bir tuğla bırakmış. Hoca hepsine başını sallamış, haklısın, demiş.
      Gel zaman git zaman, karısı bahçeye çıkınca bir de ne görsün? Tuğlalar dam boyunu aşmış. Hoca fırını bildiği gibi yapmış, artanıyla da eşeğine ahır örmüş. İlk ekmeği komşulara dağıtmış.
      Sorulduğunda Nasreddin Hoca, herkesi dinlediğini ama hamuru kendisinin yoğurduğunu söyledi. İşte böyle evladım. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de taşın altına elini koyana.
  - title: Suyu içen dev
    publishedAt: 2026-07-30T18:45
    text: |
      Bir varmış, bir yokmuş. Evvel zaman içinde, kalbur saman içinde, bir köyün pınarı günden güne azalmış. Köylüler, dağda bir dev var, suyumuzu o içiyor, demişler. Kimse gitmeye cesaret edememiş, iş yine Keloğlan'a kalmış.
      Keloğlan heybesine bir soğan, bir çörek koymuş. Az gitmiş, uz gitmiş, dere tepe düz gitmiş. Mağaraya varınca bir de ne görsün? Bir dudağı yerde, bir dudağı gökte koca dev, susuzluktan ağlıyormuş. Ah oğul, demiş, ben de suyu siz içiyorsunuz sanıyordum. İkisi birlikte arkın boyunca yürümüşler. Meğer ark kırk yerinden delikmiş. Her köylü kendi bostanına gizlice bir delik açmış, benimkinden ne çıkar, demiş.
      Dev taş taşımış, Keloğlan çamur karmış, delikleri bir bir kapatmışlar. Pınar gürül gürül akmış. Köylüler utançlarından deve kırk gün kırk gece ziyafet çekmiş.
      Keloğlan, “Aradığımız dev kırk küçük delikmiş” dedi, diye anlatırlar. İşte böyle evladım. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de suyu boşa akıtmayana.
  - title: Karınca ile ağustos böceği barışıyor
    publishedAt: 2026-08-27T18:45
    text: |
      Bir varmış, bir yokmuş. Hani karınca, kapısına gelen ağustos böceğini kovmuş ya, o masalın bir de sonrası varmış. Böcekcağız pek gücenmiş, sazını omzuna vurmuş, başka diyara göçmüş.
      Gel zaman git zaman, yine yaz gelmiş. Karıncalar harman yerine dizilmiş ama ovada çıt çıkmıyormuş. Yol uzamış da uzamış, buğday ağırlaşmış da ağırlaşmış. Adımlar birbirine dolaşmış. Güz gelip ambarı açınca bir de ne görsünler? Yarısı bile dolmamış. En yaşlı karınca bastonuna dayanmış, a çocuklar, demiş, meğer biz yükü onun türküsüyle taşırmışız.
      Bizim karınca azığını almış, az gitmiş, uz gitmiş, böceği bir zeytin dalında bulmuş. Kusuruma bakma komşu, demiş, ben seninkini işten saymamıştım. Böcek biraz nazlanmış, sonra sazını alıp düşmüş yola. O günden sonra ambarın bir gözü çalgıcıya ayrılmış.
      Dede Korkut, kopuzsuz obanın çabuk yorulduğunu söyledi de oradan aklıma geldi. İşte böyle evladım. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de türkü söyleyene.
  - title: Harfleri çalınan şehir
    publishedAt: 2026-09-24T18:45
    text: |
      Bir varmış, bir yokmuş. Evvel zaman içinde, kalbur saman içinde, parlak şeylere düşkün bir saksağan varmış. Günlerden bir gün mektebin penceresinden girmiş, harflerin üstündeki noktaları boncuk sanıp bir bir toplamış, yuvasına taşımış.
      Sabah olunca şehir birbirine girmiş. Göl yazan yerde gol okunuyormuş, balıkçılar ne yapacağını şaşırmış. Padişah ferman yazdırmış, kimse bir şey anlamamış. Vezirler, küçücük noktadan ne olur, demişler ama kendi adlarını bile okuyamamışlar. Derken mektebin en küçük kızı, yerde parlayan bir nokta bulmuş. İzini süre süre ulu çınara varmış. Bir de ne görsün? Saksağan noktaların üstünde kuluçkaya yatmış.
      Kız ona boynundaki mavi boncukları vermiş, üstelik okumayı da öğretmiş. Saksağan noktaları tek tek yerine koymuş. Yalnız birini düşürmüş; derler ki ı harfi o günden beri başı açık gezermiş.
      Nasreddin Hoca, “Küçüğü hor gören büyüğü okuyamaz” dedi, diye anlatırlar. İşte böyle evladım. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de mektebe yeni başlayana.
  - title: Masalların bittiği gece
    publishedAt: 2026-10-29T18:45
    text: |
      Bir varmış, bir yokmuş. Evvel zaman içinde her şeyi saymaya meraklı bir padişah varmış. Ülkesindeki koyunları saydırmış, kavakları saydırmış, sonunda sıra kelimelere gelmiş. Kırk kâtip kırk yıl köy köy dolaşmış, duydukları her sözü deftere yazmış.
      Günlerden bir gün defterler kırk deveyle saraya gelmiş. Padişah, söyleyin bakalım, demiş, halkım en çok hangi kelimeyi söylüyor? İçinden de kendi adını bekliyormuş. Başkâtip ezilmiş, büzülmüş, en çok bir diyorlar efendim, demiş. Bir ekmek, bir yudum su, bir dost, bir de bir varmış. Padişah defteri açınca bir de ne görsün? Kendi adı, turşudan bile sonra geliyormuş.
      Önce pek öfkelenmiş. Sonra oturmuş, sabaha kadar okumuş. Kimin neye güldüğünü, neden korktuğunu ilk defa öğrenmiş. Ertesi gün tacını çıkarmış, çarşıya inip insanları dinlemeye başlamış.
      Dede Korkut, “Sözü sayan çok olur, dinleyen az olur” dedi. İşte böyle evladım. Gökten üç elma düşmüş; biri anlatana, biri dinleyene, biri de kelimelerin kıymetini bilene.
