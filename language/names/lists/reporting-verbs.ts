import { phraseList } from './phrase-list.ts';

/**
 * Verbs of speech, as bare stems, after Bayraktar (2007), appendix B. Of that list, verbs that seldom report speech
 * (sağla, koru, belirle) are left out; compounds that it missed (altını çiz) are in.
 */
export const REPORTING_VERBS = phraseList(`
  açıkla aktar anımsat anlat bağır belirt bildir buyur cevapla de değerlendir değin dile duyur ekle eleştir emret
  hatırlat haykır iste kaydet konuş öner özetle reddet savun seslen sırala sor söyle suçla tanımla tekrarla uyar
  vurgula yalanla yanıtla yaz yinele yorumla

  açıklama_yap açıklamada_bulun açıklamasında_bulun açıklamasını_yap açıklık_getir altını_çiz beyan_et bilgi_ver
  bilgisini_ver cevabını_ver cevap_ver çağrıda_bulun çağrısında_bulun değerlendirmesinde_bulun değerlendirmesini_yap
  dikkat_çek dikkati_çek dile_getir görüş_bildir haber_ver ısrar_et iddia_et ifade_et ifadelerini_kullan
  ifadesini_kullan ikaz_et ilan_et ileri_sür inkar_et işaret_et itiraf_et kabul_et karşı_çık karşılık_ver
  karşılığını_ver mesajını_ver öne_sür önerisinde_bulun rica_et söz_et söz_ver şikayet_et taahhüt_et tahmin_et talep_et
  temenni_et teşekkür_et teyit_et uyarısında_bulun vurgu_yap yanıt_ver yanıtını_ver yorum_yap yorumunu_yap
`);

/** Verbs that report speech only after a pronominal complement: sözlerini şöyle sürdürdü. */
export const CONTINUING_VERBS = phraseList(`
  bilgileri_ver bitir değerlendirmede_bulun değerlendirmelerde_bulun değerlendirmeyi_yap açıklamayı_yap devam_et
  ifadeleri_kullan sürdür tamamla yanıtı_ver cevabı_ver
`);

/** The words that make the fourth form of a verb: şunları söyledi, şöyle dedi, şu bilgileri verdi. */
export const PRONOMINAL_COMPLEMENTS = phraseList('şöyle şu şunları şunu');
