// Words are in lower case, and the Turkish ones without their marks, as dates.ts folds them.

/** Turkish, English and Ukrainian, then the languages of papers that publish for Turkish readers abroad. */
const MONTH_NAMES = [
  'ocak oca january jan січня січень січ januar janvier enero',
  'subat sub february feb лютого лютий лют februar febrero',
  'mart mar march березня березень бер mars marzo',
  'nisan nis april apr квітня квітень кві квіт avril abril',
  'mayis may травня травень тра трав mai mayo',
  'haziran haz june jun червня червень чер черв juni juin junio',
  'temmuz tem july jul липня липень лип juli juillet julio',
  'agustos agu august aug серпня серпень сер серп agosto',
  'eylul eyl september sep sept вересня вересень вер septembre',
  'ekim eki october oct жовтня жовтень жов жовт oktober okt octobre octubre',
  'kasim kas november nov листопада листопад лис лист novembre noviembre',
  'aralik ara december dec грудня грудень гру груд dezember dez diciembre',
];

export const MONTHS: ReadonlyMap<string, number> = new Map(
  MONTH_NAMES.flatMap((names, index) => names.split(' ').map((name) => [name, index + 1] as const)),
);

/** Weekdays, and words that stand between a day and its time. */
export const FILLER_WORDS = [
  'pazartesi sali carsamba persembe cuma cumartesi pazar pzt sal car per cum cmt paz saat gunu tsi',
  'monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun at on',
  'понеділок вівторок середа четвер п.ятниця субота неділя року р о',
].flatMap((words) => words.split(' '));

/** Minutes east of UTC: the names of RFC 822, and those that Turkish and European sites print. */
export const ZONE_NAMES: Readonly<Record<string, number>> = {
  z: 0,
  ut: 0,
  utc: 0,
  gmt: 0,
  bst: 60,
  cet: 60,
  cest: 120,
  eet: 120,
  eest: 180,
  trt: 180,
  msk: 180,
  est: -300,
  edt: -240,
  cst: -360,
  cdt: -300,
  mst: -420,
  mdt: -360,
  pst: -480,
  pdt: -420,
};
