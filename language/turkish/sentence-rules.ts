import type { SentenceRules } from '../sentence-rules.ts';
import { wordSet } from '../word-list.ts';

export const TURKISH_SENTENCES: SentenceRules = {
  leading: wordSet(`prof dr doç yrd uzm öğr arş müh ecz dt opr sn hz mr mrs ms st bkz bknz örn krş çev ed sf nu
    org korg tümg tuğg alb yb yarb bnb yzb ütğm tğm atğm astsb çvş bçvş onb oram tüma tuğa ord`),
  leadingIfCapitalised: wordSet(
    'av op uz gen kur gör yar em vet mim fzt dyt psk no tel faks md mad haz der kora sok bul yön böl',
  ),
  inner: wordSet(`ltd şti tic san inş mah cad sk cd bulv blv apt mh üniv ünv fak ens müd bşk başk gn
    ank ist izm koll paz taah inc co corp jr bld vol feat`),
  trailing: wordSet('vb vs vd yy sa dk km kg gr cm mm lt tl'),
  openers:
    wordSet(`bu bunu bunun buna bunda bundan bunlar bunların bunları şu o onu onun ona onlar ben biz sen siz bizim benim
    ama ancak fakat çünkü yani oysa ayrıca böylece böyle öyle şimdi sonra daha hatta üstelik dolayısıyla peki işte eğer
    ve her hem ne nasıl neden niye bir burada orada bugün dün tabii zaten artık aslında örneğin ardından`),
  quotative: /^(?:diye(?:n|rek)?$|deyip$|der(?:ken|di|ler)?$|dedi|demiş|diyor|dendi|denildi|şeklinde)/,
  ordinalStop: true,
};
