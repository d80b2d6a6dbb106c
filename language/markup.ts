/** A text is taken for HTML only if it has a line break tag or closes a block, as prose about tags seldom does. */
const SIGN_OF_HTML = /<(?:br\s*\/?|\/(?:p|div|li|h[1-6]))>/i;
const BLOCKS =
  'p|br|hr|div|li|ul|ol|h[1-6]|blockquote|pre|table|thead|tbody|tr|td|th|figure|figcaption|section|article';
const INLINE = 'a|b|i|u|s|em|strong|span|font|img|small|sub|sup|code|mark|iframe|o:p';
const TAG = new RegExp(`</?(?:(${BLOCKS})|${INLINE})(?:\\s[^<>]*)?/?>|<!--[^<>]*-->`, 'gi');

/**
 * Hides the tags of a text that is an HTML fragment, as blog exports hold, and leaves any other text as it is.
 * The length stays the same: a block tag becomes line breaks, and any other soft hyphens, which are invisible.
 */
export function hideTags(text: string): string {
  if (!text.includes('<') || !SIGN_OF_HTML.test(text)) return text;
  return text.replace(TAG, (tag, block: string | undefined) => (block ? '\n' : '\u00ad').repeat(tag.length));
}
