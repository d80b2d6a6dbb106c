# Model-written columns under a fictional pen name. The clubs and their matches are invented.
name: Ofsayt Amca
subject: Spor
columns:
  - title: Çamurda üç puan
    publishedAt: 2026-01-18T21:15
    text: |
      Saha değil, tarla. Top zıplamıyor. Top yuvarlanmıyor. Top düştüğü yerde kalıyor. Böyle havada futbol mu olur? Olur kardeşim. Hem de bal gibi olur.
      Masalspor ilk yarı yoktu. Orta saha uyudu. Savunma seyretti. Kafdağı Gücü iki kere direği dövdü. Bizim kaleci dua etti, tuttu. Devre arasında çayımı içtim, eve gitmeyi düşündüm. İyi ki gitmemişim.
      İkinci yarı başka bir takım çıktı sahaya. Kısa pası bıraktılar. Uzun oynadılar. Koştular, düştüler, kalktılar. Dakika yetmiş sekiz. Sağdan bir orta geldi. Keloğlan yükseldi. Kafa. Gol! Tribün yıkıldı. Benim şemsiye de o arada gitti.
      Maçtan sonra Teknik Direktör Bamsı Beyrek, “Bugün güzel oynamadık ama kazandık” dedi. Doğru söze ne denir? Ocak ayında güzellik aranmaz. Puan aranır.
      Ama bak, açık konuşayım. Bu orta saha ile bu iş yürümez. Her hafta direk yardım etmez. Her hafta çamur da olmaz. Bir tane top tutan adam lazım. Hemen lazım. Yönetim duydu mu? Duymadı. Ben yine de yazdım. Top yuvarlak, hafta uzun.
  - title: Hakemi bırak, aynaya bak
    publishedAt: 2026-02-15T21:15
    text: |
      Yenildik. Üç tane yedik. Kahvede herkes hakemi konuşuyor. Penaltı mıydı? Değildi. Ofsayt mıydı? Bir karış ofsayttı. Tamam. Peki öteki iki gol ne? Onları da mı hakem attı?
      Bak kardeşim, açık konuşayım. Doksan dakikada kaleye bir şut çektik. Bir! O da taca gidiyordu, rüzgâr çevirdi. Sol bek ileri çıktı, dönmedi. Hâlâ bekliyoruz. Gören varsa kulübe haber versin. Orta saha yine yok. Pas yok. Pres yok. Niyet bile yok.
      Kaptan Deli Dumrul, hakemin maçı katlettiğini söyledi. Sonra da itirazdan kırmızı kart gördü. Aferin. Haftaya derbi var, kaptan tribünde. Böyle kaptanlık mı olur?
      Ben bu sahalarda kırk yıl geçirdim. Kararını değiştiren hakem görmedim. Bağırınca gol olan top da görmedim. Çalışan takım gördüm ama. Onlar kazanıyordu.
      Reçete belli. Pazartesi sabah idman. Salı sabah idman. Çarşamba çift idman. Az laf, çok ter. Taraftar yenilgiyi affeder. Koşmayanı affetmez. Hakemi bırakın, aynaya bakın. Lig daha bitmedi. Top yuvarlak, hafta uzun.
  - title: Kaleci yalnız adamdır
    publishedAt: 2026-03-15T21:15
    text: |
      Forvet beş gol kaçırır. Bir tane atar. Kahraman olur. Kaleci beş gol kurtarır. Bir tane yer. Hain olur. Adalet mi bu? Değil kardeşim. Futbol bu.
      Dün bizim Tepegöz bacak arasından gol yedi. Dakika on iki. Yavaş bir top. Ninem tutardı. Tribün başladı ıslığa. Kendi kalecisini ıslıklıyor! Çocuk yirmi yaşında. Elleri titriyor, ben yukarıdan görüyorum.
      Sonra ne oldu? Kaptan geldi, başını okşadı. Bir şey söyledi. Ne dedi, bilmem. Ama işe yaradı. İkinci yarı kaleye duvar ördü çocuk. Köşeden çıkardı. Doksandan çıkardı. Son dakikada bir de penaltı tuttu. Maç berabere bitti. Aynı tribün bu sefer ayakta alkışladı. Ayıp olmadı mı biraz?
      Teknik Direktör Bamsı Beyrek, kalecisine sonuna kadar güvendiğini belirtti. Helal olsun. Hoca dediğin böyle günde belli olur.
      Bak, açık konuşayım. Hata yapmayan kaleci yok. Hatadan sonra ayağa kalkan kaleci var. Biz dün bir puan aldık. Bir de kaleci kazandık. İkincisi daha kıymetli. Top yuvarlak, hafta uzun.
  - title: Derbi böyle kazanılır
    publishedAt: 2026-04-19T21:15
    text: |
      Sesim yok. Dün statta bıraktım. Helali hoş olsun. Yedi yıl bekledik bu günü. Yedi yıl! Masalspor iki, Devler Birliği sıfır. Yaz bunu, duvara as.
      Adamlar iri. Adamlar uzun. Havadan top alamazsın. Hoca ne yaptı? Topu yere indirdi. Tek pas. Ver, kaç. Ver, kaç. Devler dönene kadar biz ceza sahasına girdik. İlk gol böyle geldi. Dokuz pas saydım. Dokuz! Bizim takım mı bu? Gözlüğümü sildim, bir daha baktım. Bizim takım.
      İkinci yarı yüklendiler. Savunma dayandı. Orta saha nihayet koştu. Dakika seksen beş. Keloğlan topu kendi yarı sahasından aldı. Birini geçti. İkincisini geçti. Kaleci çıktı. Aşırttı. Gol! Yanımdaki adama sarıldım. Tanımıyorum. Artık akrabayız.
      Maçtan sonra Keloğlan, “Devden korkan sahaya çıkmasın” dedi. Yakışır kardeşim.
      Ama bak, açık konuşayım. Derbi de üç puan. Haftaya sonuncuya yenilirsen hiçbir kıymeti yok. Bu gece eğlenin. Yarın unutun. Salı sabah idman var. Top yuvarlak, hafta uzun.
  - title: Bir puanla kaçan kupa
    publishedAt: 2026-05-17T21:15
    text: |
      Bitti. Otuz dört hafta koştuk. Bir puanla kaçırdık. Bir puan! Kupa Kafdağı'na gitti. Bize de çekirdek kabukları kaldı.
      Herkes son maçı konuşuyor. Son dakikada direkten dönen topu konuşuyor. Beş santim içeri gitse şampiyonduk. Öyle mi? Değil kardeşim. Biz bu kupayı dün kaybetmedik. Kasımda kaybettik. Şubatta kaybettik. İki farkla öndeyken yattığımız gün kaybettik. Hakemle kavga ettiğimiz gün kaybettik. Lig uzun yol. Her çukurun hesabını sorar.
      Ne yazık ki kulübe de boştu. On bir adamla sezon mu biter? Biri sakatlandı, takım topalladı. Ocakta yazdım. Orta saha lazım dedim. Yönetim duydu mu? Duymadı.
      Yine de hakkını vereyim. Bu çocuklar ter döktü. Maç bitti, çimlere yığıldılar. Tribün gitmedi. Yarım saat alkışladı. Ben de ağladım, saklamıyorum. Teknik Direktör Bamsı Beyrek, bütün sorumluluğun kendisinde olduğunu söyledi. Adam gibi konuştu.
      Açık konuşayım. Bu takımı bozmayın. Bu hocayı göndermeyin. İki takviye yapın, yeter. Seneye o kupa buraya gelir. Top yuvarlak, yaz uzun.
  - title: Transfer masalları
    publishedAt: 2026-06-21T21:15
    text: |
      Lig bitti, yalan başladı. Her sabah bir yıldız geliyor. Her akşam vazgeçiyor. Biri uçağa binmiş. Öteki uçan halıya binmiş. İnen var mı? Yok.
      Saydım kardeşim. Üç haftada kırk bir futbolcu aldık. Kâğıt üstünde tabii. Dördü kaleci. Biri geçen sene futbolu bırakmış. Birini de ben uydurdum, kahvede söyledim. Ertesi gün manşet oldu. Böyle habercilik mi olur?
      Kulüp Başkanı Ali Baba, taraftara büyük bir sürpriz hazırladıklarını açıkladı. Eyvah. Ben sürprizden korkarım. Son sürpriz otuz yedi yaşındaydı. İki maç oynadı. Üç yıl maaş aldı. Borcu hâlâ ödüyoruz.
      Bak, açık konuşayım. Bize yıldız lazım değil. Bize hamal lazım. Orta saha için bir ciğer. Savunma için bir akıl. O kadar. Forma satan adam istemem. Forma ıslatan adam isterim.
      Bir de şunu sorayım. Genç takımın maçına giden var mı? Ben gittim. Orada bir sol ayak var, ipek gibi. Bedava. Hem de bizim mahalleden. Yönetim duydu mu? Duymadı. Top yuvarlak, yaz uzun.
  - title: Arsadaki çocuklar
    publishedAt: 2026-07-19T21:15
    text: |
      Maç yok. Canım sıkıldı. Çıktım, yürüdüm. Değirmenin arkasında bir arsa var. Baktım, çocuklar top oynuyor. İki taş, bir kale. Hakem yok. Forma yok. Üç korner bir penaltı. Oturdum duvara, iki saat seyrettim.
      Ne maçtı kardeşim! Kimse yere yatmıyor. Kimse zaman çalmıyor. Düşen kalkıyor, dizini siliyor, devam ediyor. Skor on dörde on üç. Bir kız var, adı Banu Çiçek. Boyu bir karış. Topu ayağına bağlamış sanki. Beş kişiyi geçti, golü attı. Sevinmedi bile. Alışmış.
      Sonra öğrendim. O arsaya otopark yapılacakmış. Aferin. Arabalar rahat etsin. Sonra da soralım: Bizden niye futbolcu çıkmıyor? Nereden çıksın? Balkondan mı?
      Bak, açık konuşayım. Altyapı bina değil. Tabela hiç değil. Altyapı işte bu arsa. Çalım burada öğrenilir. Yenilmek burada öğrenilir. Paylaşmak da burada öğrenilir.
      Akşam oldu. Topun sahibini annesi çağırdı. Maç bitti. Kural kuraldır. Ben yarın yine oradayım. Yanımda yeni bir top götüreceğim. Belediye de gelsin, seyretsin. Top yuvarlak, yaz uzun.
  - title: İlk hafta aldatır
    publishedAt: 2026-08-16T21:15
    text: |
      Lig başladı. Şükür. Çim yeşil, forma yeni, umut taze. Üstüne dört tane de gol attık. Kahvede şampiyonluk turu planlanıyor. Durun kardeşim. Bir oturun. Bir su için.
      Rakip kim? Lige yeni çıkmış. Kalecisi perşembe günü imza atmış. Savunma birbirinin adını bilmiyor. Bunlara dört atılır. Ben de bir tane atardım.
      İyi şeyler yok mu? Var. Yeni orta saha koşuyor. Hem de nasıl koşuyor! Top kapıyor, kafasını kaldırıyor, pası veriyor. Bir yıldır bunu yazıyorum. Demek yönetim sonunda duydu. Genç solak da ikinci yarı oyuna girdi. İlk topta çalım. İkinci topta asist. Ben demiştim.
      Kötü şeyler? O da var. Her kornerde kalbim durdu. Adam paylaşan yok. Herkes topa bakıyor. İyi takım bunu affetmez.
      Teknik Direktör Bamsı Beyrek, takımın henüz hazır olmadığını vurguladı. Akıllı adam. Açık konuşayım, ağustosta şampiyon olan çok gördüm. Mayısta hiçbiri ortada yoktu. Üç puanı cebe koy, önüne bak. Top yuvarlak, hafta uzun.
  - title: Penaltı nasıl atılmaz?
    publishedAt: 2026-09-20T21:15
    text: |
      Dakika doksan. Maç berabere. Hakem beyaz noktayı gösterdi. Tribün ayakta. Ben ayakta. Simitçi bile ayakta. At şunu, eve gidelim.
      Ne oldu peki? Üç kişi topa koştu. Biri çekiyor, öteki itiyor. Kavga çıktı kardeşim. Rakiple değil. Kendi aramızda! Sonunda topu kaptan aldı. Gerildi. Gerildi. Biraz daha gerildi. Geldi, durdu, zıpladı. Artistlik yapacak ya. Topun dibine dokundu. Kaleci yerinden kıpırdamadı. Topu kucağına aldı, bir de teşekkür etti.
      Böyle penaltı mı olur? Köşeyi seç. Sert vur. Kaleci tutarsa helal olsun. Kimse sana kızmaz. Ama bu ne? İki puan çöpe gitti.
      Kaptan Deli Dumrul, “Taraftardan özür diliyorum” dedi. Kabul. Özür dilemek de yürek ister. Ama benim lafım hocaya. Penaltıyı kim atacak, soyunma odasında belli olur. Tahtaya yazarsın. Biter. Sahada kura çekilmez.
      Bak, açık konuşayım. Geçen sene kupa kaç puanla kaçtı? Bir. Unutan varsa ben hatırlatırım. Her hafta hatırlatırım. Top yuvarlak, hafta uzun.
  - title: Deplasman otobüsü
    publishedAt: 2026-10-18T21:15
    text: |
      Bu hafta taraftarla gittim. Dokuz saat yol. Otobüs benden yaşlı. Kalorifer yok. Cam kapanmıyor. Kırk beş koltuk, elli kişi, bir davul. Uyku mu? Ne uykusu kardeşim!
      Yanımda bir fırıncı oturuyor. Gece çalışmış, sabah yola çıkmış. On iki yıldır maç kaçırmamış. Niye geliyorsun, dedim. Yüzüme baktı. Çocuklar orada yalnız mı kalsın, dedi. Sustum.
      Kafdağı soğuk. Bizi kale arkasına koydular. Yağmur yandan yağıyor. İlk yarı bir gol yedik. Davul susmadı. İkinci yarı takım bizim tribüne doğru oynadı. Dakika altmış, beraberlik. Dakika seksen dokuz, korner. Top sekti. Genç solak gelişine vurdu. Gol! Fırıncı beni havaya kaldırdı. Belim hâlâ ağrıyor.
      Lideriz. Evet, lider! Maçtan sonra Teknik Direktör Bamsı Beyrek, galibiyeti taraftara armağan ettiklerini söyledi. Güzel. Ama açık konuşayım, armağan yetmez. Şu insanlara doğru dürüst bir otobüs tutun. Futbolcu gider. Hoca gider. Başkan gider. Fırıncı kalır. Kulüp dediğin odur. Top yuvarlak, hafta uzun.
