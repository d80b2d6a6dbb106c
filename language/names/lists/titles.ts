import { phraseList } from './phrase-list.ts';

/** Offices, ranks and trades that stand before a name, bare (Bakan) or with the possessive (Sağlık Bakanı). */
export const TITLES = phraseList(`
  aday akademisyen aktör aktris albay amir amiral analist antrenör araştırmacı arkeolog asbaşkan asistan assolist
  astronot astsubay aşçı ataşe avukat ayetullah bakan barones basketbolcu başantrenör başbakan başçavuş başdanışman
  başekonomist başhekim başkan başkanvekili başkomiser başkomutan başkonsolos başmüdür başmüfettiş başmüzakereci
  başpiskopos başsavcı başsavcıvekili başyazar bay bayan besteci binbaşı boksör büyükelçi ceo cerrah cumhurbaşkanı
  çavuş çevirmen danışman defterdar dekan delege diktatör diplomat direktör diyetisyen doçent doktor düşes editör
  ekonomist elçi eleştirmen eşbaşkan filozof forvet futbolcu gazeteci general gitarist golcü güreşçi haham hakem hakim
  halife hazreti hemşire heykeltıraş imam imparator imparatoriçe işadamı işkadını işletmeci kaleci kaptan kardinal
  karikatürist kaymakam komedyen komiser komutan konsolos kont koordinatör koramiral korgeneral kral kraliçe kurucu
  lady leydi lider lord madam manken mareşal maslahatgüzar menajer milletvekili mimar modacı molla mösyö muhabir
  muhtar müdire müdür müfettiş müftü mühendis müsteşar müşavir müteahhit müzisyen onbaşı operatör oramiral orgeneral
  oyuncu öğretmen padişah papa papaz parlamenter patrik patron peygamber pilot piskopos piyanist prens prenses
  profesör psikiyatr psikolog rahibe rahip raportör rektör ressam romancı sanatçı sanayici sanık savcı sayın sayman
  sekreter senarist senatör sir solist sorumlu sosyolog sözcü spiker stoper subay sunucu sürücü şair şampiyon şansölye
  şarkıcı şef şehzade şeyh şoför tarihçi tasarımcı teğmen temsilci tenisçi tiyatrocu tuğamiral tuğgeneral tümamiral
  tümgeneral türkücü uzman üsteğmen üye vali vekil veliaht yapımcı yarbay yardımcı yargıç yazar yetkili yorumcu
  yönetici yönetmen yüzbaşı
`);

/** Titles that a full stop may follow. */
export const ABBREVIATED_TITLES = phraseList(`
  alb arş av bnb doç dr dt dyt ecz gen gör hz korg kur mr mrs ms müh op opr ord org öğr prof psk sn tuğg tümg uz uzm
  yard yrd yzb
`);

/** Titles that tell nothing of what a person does. */
export const FORMS_OF_ADDRESS = phraseList(`
  bay bayan madam mösyö mr mrs ms sayın sn
`);

/** Words that put a name after them as a title does, but also serve as everyday nouns: eşi Ayşe, merhum Kemal. */
export const RELATIONS = phraseList(`
  abla ağabey amca anne arkadaş baba damat dayı dost eş gelin hala halef kardeş kız koca merhum meslektaş mevkidaş
  müvekkil nişanlı oğul okur ortak öğrenci rahmetli rakip sahip selef sevgili şehit tanık teyze torun yeğen zanlı
`);

/** Lower-case words that belong to the role after them: eski teknik direktör. */
export const ROLE_MODIFIERS = phraseList(`
  basın belediye emekli eski genel grup il ilçe kurulu öğretim teknik yönetim
`);

/** Words of respect that follow a name and are no part of it. */
export const HONORIFICS = phraseList(`
  abi abla ağa ağabey amca bacı bey beyefendi dayı dede efendi hanım hanımefendi hatun hazretleri hoca hocaefendi nine
  paşa teyze usta yenge
`);

/** Lower-case words inside a name: Ludwig van Beethoven. */
export const PARTICLES = phraseList(`
  al bin da de del della den der di dos du el es ibn la le van von
`);
