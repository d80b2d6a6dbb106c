import { phraseList } from './phrase-list.ts';

/** Months and days. */
export const CALENDAR_WORDS = phraseList(`
  ağustos aralık cuma cumartesi çarşamba ekim eylül haziran kasım mart mayıs nevruz nisan noel ocak pazar pazartesi
  perşembe ramazan salı şubat temmuz
`);

/** Nations, languages and faiths, which Turkish capitalises. */
export const PEOPLES_AND_FAITHS = phraseList(`
  acem afgan alevi allah alman amerikan anglikan anglosakson arap arnavut asuri azeri bask bektaşi boşnak budist
  bulgar çeçen çek çerkes çerkez çingene ermeni fars fin flaman fransız gürcü hıristiyan hırvat hindu hint hristiyan
  ibrani incil ingiliz iskandinav iskoç islam islami ispanyol italyan japon kabe katalan katolik kazak kemalist
  kemalizm kırgız kızılderili kur kuran kürt latin laz leh macar makedon marksist marksizm moğol musevi müslüman
  nakşibendi nazi ortodoks özbek protestan rab romen rum rumen rus sırp slav slovak sloven sovyet sünni süryani şii
  tacik tanrı tatar tevrat türk türki türkmen uygur viking yahudi yezidi yugoslav yunan zaza
`);

/** Words that mark a foreign title or phrase. */
export const FOREIGN_FUNCTION_WORDS = phraseList(`
  american and at best big black blue das day der die european first for free global good grand great in is it last
  les life live love my national new news night no of on one open red star super the time to top we white you
`);
