/** Parameters that tell the publisher where a reader came from and never choose the page. */
const TRACKING_PARAMETER =
  /^(utm_.*|mc_[ce]id|[fg]b?clid|[dy]clid|msclkid|[gw]braid|igshid|_ga|_gl|ocid|cmpid|ref|ref_src|referr?er|xtor|phpsessid|jsessionid)$/i;
const AMP_PARAMETER = /^(amp(=(1|true)?)?|(output(type)?|service|format)=amp)$/i;
/** Host prefixes under which a site repeats its pages. A prefix counts only before a whole domain. */
const MIRROR_PREFIX = /^(www\d?|m|mobile?|amp)\.(?!(com|net|org|gen|gov|edu|co)\.[a-z]{2}(:|$))(?=.+\.)/;

/** Parses an http or https address, relative to `base` if given. Anything else is undefined. */
export function webAddress(url: string, base?: string): URL | undefined {
  const address = URL.parse(url.trim(), base);
  return address?.protocol === 'http:' || address?.protocol === 'https:' ? address : undefined;
}

function parametersOf(address: URL): string[] {
  return address.search
    .slice(1)
    .split('&')
    .filter((pair) => pair !== '' && !TRACKING_PARAMETER.test(pair.split('=', 1)[0]));
}

/** The address as it should be requested and shown: without a fragment, a password or tracking parameters. */
export function cleanUrl(url: string): string {
  const address = webAddress(url);
  if (!address) return url.trim();
  const query = parametersOf(address).join('&');
  return `${address.origin}${address.pathname}${query && `?${query}`}`;
}

/** The site an address belongs to: its host without `www.`, `m.` or `amp.`. Empty if it is not a web address. */
export function siteOf(url: string): string {
  return (webAddress(url)?.host ?? '').replace(/\.(?=:|$)/, '').replace(MIRROR_PREFIX, '');
}

/** RFC 3986 §6.2.2: escapes in capitals, and none for characters that need none. */
export function withPlainEscapes(text: string): string {
  return text.replace(/%[0-9a-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });
}

/**
 * One spelling for all the addresses of a page: http and https, www, mobile and AMP forms, tracking parameters, the
 * order of the others, a last slash and a fragment make no difference. It is an identity, and need not be fetchable.
 * Text that is not a web address comes back trimmed.
 */
export function canonicalUrl(url: string): string {
  const address = webAddress(url);
  if (!address) return url.trim();
  const path = withPlainEscapes(address.pathname)
    .replace(/;jsessionid=[^/]*/gi, '')
    .split('/')
    .filter((segment, index, all) => segment !== '' && !isAmpSegment(segment, index, all))
    .join('/')
    .replace(/(\.amp)+(?=(\.html?)?$)/, '');
  const query = parametersOf(address)
    .map(withPlainEscapes)
    .filter((pair) => !AMP_PARAMETER.test(pair))
    .sort()
    .join('&');
  return `https://${siteOf(url)}/${path}${query && `?${query}`}`;
}

/** `amp` marks a copy at either end of a longer path; `/amp` alone and `/etiket/amp/2` are pages of their own. */
function isAmpSegment(segment: string, index: number, all: string[]): boolean {
  if (segment !== 'amp' || all.filter(Boolean).length < 2) return false;
  return index === 1 || index === all.findLastIndex(Boolean);
}
