// What pages call their parts, in markup and in the words they show. Words of markup are in lower case.

import { wordSet } from '../../language/word-list.ts';

/** Elements whose content is never read as text. */
export const UNREAD_TAGS = wordSet(`
  script style noscript template svg math iframe object embed canvas video audio select textarea button
  datalist dialog map title rt rp amp-ad amp-analytics amp-sidebar`);

/** Elements that stay inside a line. Any other starts a new one, as do custom elements with block children. */
export const INLINE_TAGS = wordSet(`
  a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd label link mark meta nobr q ruby s samp
  small source picture span strike strong sub sup time tt u var wbr input td th`);

/** Elements that hold one paragraph or a run of them, and so are never the whole of an article by themselves. */
export const PARAGRAPH_TAGS = wordSet('p li ul ol dl dd dt blockquote h1 h2 h3 h4 h5 h6 pre tr tbody thead table');

/** Parts of a page around the article, whose prose is somebody else's. */
export const FOREIGN_TAGS = wordSet('nav aside footer');
export const FOREIGN_ROLES = wordSet('navigation complementary contentinfo banner dialog alertdialog search menu');
export const FOREIGN_WORDS = wordSet(`
  comment comments commentlist commentaires kommentare comentarios disqus replies respond yorumlar yorumlari
  sidebar rail footer nav navbar navigation menu masthead
  related recommended recommendations recommendation recirc recirculation popular trending mostread outbrain taboola
  ilgili benzer diger okunan okunanlar populer onerilen
  cookie cookies consent gdpr onetrust didomi cerez kvkk modal popup
  disclaimer legal copyright yasal uyari telif`);

/** What stands among an article's paragraphs without being one. */
export const INSERT_TAGS = wordSet('figure figcaption header form address menu');
export const INSERT_WORDS = wordSet(`
  ad ads adv advert adverts advertisement advertising adsense adslot dfp banner sponsor sponsored promo promotion
  reklam reklami medyanet werbung anzeige publicidad
  share shares sharing sharedaddy social addthis follow paylas paylasim sosyal takip toolbar tools print
  newsletter subscribe subscription signup login register paywall cta donate donation abone abonelik bulten
  caption credit credits gallery galeri slideshow carousel slider player
  tags etiket etiketler keywords topics breadcrumb breadcrumbs pagination pager
  byline bio author authors meta date timestamp dateline tarih kunye infobox factbox imageobject
  teaser teasers readmore pullquote toc rating poll feedback yorum widget screenreader`);

/** Words for what shows only under the pointer. */
export const HOVER_WORDS = wordSet('tooltiptext tooltipcontent popovercontent rolloverblock hovercard');

/** Words that name the article's own container. */
export const BODY_WORDS = wordSet(
  'articlebody storybody entrycontent postcontent articlecontent articletext habermetni',
);

/** Words that name a byline, and parts of one that hold no name. */
export const BYLINE_WORDS = wordSet(`
  author authors byline bylines writer writers reporter columnist creator autor autoren auteur autore
  yazar yazari yazarlar yazan muhabir`);
export const NOT_NAME_WORDS = wordSet(`
  bio description desc job role position location email mail twitter social follow date time tarih unvan`);

export const DATE_WORDS = wordSet(`
  date time timestamp datetime published pubdate posted created datum fecha tarih tarihi zaman yayin cdate`);
export const UPDATE_WORDS = wordSet('updated update modified edited guncelleme guncellenme guncel');
/** Words for the clock on a masthead. */
export const TODAY_WORDS = wordSet('today bugun clock current masthead topbar');

/** A whole line that is furniture wherever it stands. */
export const FURNITURE_LINE = new RegExp(
  `^[\\s\\-–—(\\[]*(?:${[
    '(?:haber|yazı)[ıi]?n[ıi]n? devam[ıi](?: aşağıda)?|haberin devam[ıi]|devamını oku|reklam(?:dan sonra devam ediyor)?',
    'paylaş|yorumlar|yorum yaz|yazdır|etiketler|ilgili haberler|ilginizi çekebilir|abone ol',
    'advertisements?|advert|ad|sponsored(?: content)?|(?:story|article) continues? (?:below|after)[a-z ]{0,24}',
    'continue reading(?: below)?|scroll to continue[a-z ]{0,16}|read more|related(?: articles| stories| posts)?',
    'share(?: this)?(?: article| story| post)?|like this|tweet|print|comments?|tags|loading',
    'anzeige|werbung|publicidad|publicité|pubblicità|reklama|annonse?|реклама|читайте також',
  ].join('|')})[\\s.:…\\-–—)\\]]*$`,
  'iu',
);

/** The opening of a line that sends the reader elsewhere, or credits a picture. */
export const POINTER_LINE =
  /^\W{0,3}(?:read (?:more|also|next)|also read|see (?:also|more)|don.t miss|related(?: \w+)?|more|watch|photo|image|[iİ]lgili haber|ayrıca okuyun|fotoğraf|foto|читайте також)\s?[:|»>]/iu;

/** The opening of a publisher's notice after the article. */
export const NOTICE_LINE =
  /^\W{0,2}(?:©|copyright\b|yasal uyarı|(?:sign up|subscribe) (?:for|to|here|now)|click here|follow (?:us|him|her|@|.{0,40} on (?:twitter|facebook|instagram)))|tüm hakları saklıdır\.?$|©\s?\d{4}|all rights reserved\.?(?: This material .*)?$/iu;

export const PUBLISHED_LABEL = /yay[ıi][nm]|giri[şs]|eklen|olu[şs]tur|publi|posted|created|опублік/iu;
export const UPDATED_LABEL = /g[üu]ncelle|d[üu]zenle|updat|modifi|edited|aktualis|actualiza|mis à jour|оновлен/iu;

/** What comes before the names in a byline. */
export const BYLINE_LABEL =
  /^(?:(?:(?:written|posted|story|words|reported|reporting|text) )?by|von|par|por|door|af|av|di|автори?)(?:\s*:\s*|\s+)|^(?:authors?|yazar(?:lar)?|yazan|haber|muhabir|editör|hazırlayan|röportaj|autor(?:in)?|penulis)\s*[:|]\s*/iu;

/** Words that show a byline to name a desk, an agency, a job or a link, and not a person. */
export const NOT_A_PERSON = wordSet(`
  staff admin administrator editor editors editorial desk team news newsroom press agency reporter reporters writer
  correspondent contributor columnist senior media online digital service times post daily magazine reuters afp ap
  dpa redaktion redacción redazione rédaction guest author authors follow share more posts profile view email twitter
  facebook comments updated published about contact home business sport sports politics opinion world latest
  haber haberler haberleri merkezi servisi ajansı gazete gazetesi editör editörü muhabir muhabiri konuk misafir yazarı
  yazarlar yazarları yazarın yazıları yazılar tüm diğer arşiv arşivi aa dha iha anka takip paylaş sayfa
  son dakika gündem kültür sanat ekonomi spor dünya yaşam güncelleme giriş yayınlanma tarihi okuma yazı`);

/** Small words inside a name. */
export const NAME_PARTICLES = wordSet('van von der den de del della di da dos du la le el al bin ibn ben ter y');

export const NOT_FOUND =
  /^\W*(?:(?:error|hata|http) )?4(?:04|10)\W*(?:$|[-–|:]|error|hata|not|page|sayfa)|(?:sayfa|sayfası|içerik|içeriği|haber|haberi|yazı|yazısı|makale|dosya)\p{L}{0,3} (?:maalesef )?(?:bulunam|bulamad|mevcut değil|(?:yayından )?kaldırıl|ulaşılam)|^bulunamadı|^not found|(?:page|article|story|file)(?: you.{0,32})? (?:was |is |could |can)?(?:not|n.t|no longer) (?:be )?(?:found|available|exists?)|can.t find (?:the|that) page|page does(?: not|n.t) exist|(?:сторінку|сторінка) не знайден|seite nicht gefunden/iu;

export const COOKIES = /çerez|cookie|kişisel veri|personal data|consent|açık rıza/giu;
export const ASKS_CONSENT =
  /kabul e[dt]|onay(?:la| ver)|izin ver|tercihler|kullan(?:ıyoruz|ılmaktadır|maktayız)|accept|agree|we (?:and our .{0,20})?use|your (?:privacy|choices)|akzeptieren|zustimmen|погоджу/iu;

export const PAYWALL =
  /(?:okumak|okuyabilmek|devamı|devam etmek|erişmek|erişim|görmek) için.{0,40}(?:abone|üye|giriş yap)|(?:abone|üye)ler(?:imiz)?e özel|(?:sadece|yalnızca) (?:abone|üye)ler|(?:subscribe|sign in|log in|register)(?: now)? to (?:continue|keep|read|unlock)|to (?:continue|keep) reading.{0,40}(?:subscri|sign in|log in)|(?:only|exclusively|reserved) (?:available )?(?:for|to) (?:\w+ )?(?:subscribers|members)|(?:subscribers|members) only|лише для передплатників/iu;
