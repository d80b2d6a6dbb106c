/**
 * What all spellings of a name share, whatever their case and spacing. The dotted and dotless i are one letter here,
 * since software that does not know Turkish writes "ÖZDIL" for "Özdil". A co-written article's key joins its authors'.
 */
export function authorKey(name: string): string {
  return name.normalize('NFC').replace(/[Iİı]/g, 'i').toLowerCase().replace(/[’‘ʼ]/g, "'").replace(/\s+/g, '');
}
