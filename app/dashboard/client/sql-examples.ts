import { t } from './wording.ts';

export function examples(): { label: string; view: string; sql: string }[] {
  return [
    {
      label: t('Words by author', 'Yazara göre sözcük'),
      view: 'bar',
      sql: "SELECT author, words, articles\nFROM author_totals\nWHERE author != ''\nORDER BY words DESC\nLIMIT 15",
    },
    {
      label: t('Who uses a phrase', 'Bir öbeği kim kullanıyor'),
      view: 'table',
      sql: "SELECT author, count\nFROM phrase_counts(phrase = 'ne yazık ki')\nORDER BY count DESC",
    },
    {
      label: t('Articles by month', 'Aya göre yazılar'),
      view: 'line',
      sql: 'SELECT toStartOfMonth(day) AS month, sum(articles) AS articles\nFROM daily_totals\nWHERE day IS NOT NULL\nGROUP BY month\nORDER BY month',
    },
    {
      label: t('Commonest roots', 'En sık kökler'),
      view: 'bar',
      sql: 'SELECT root, sum(count) AS uses\nFROM root_counts\nGROUP BY root\nORDER BY uses DESC\nLIMIT 20',
    },
    {
      label: t('Longest articles', 'En uzun yazılar'),
      view: 'table',
      sql: 'SELECT title, author, day, word_count\nFROM articles\nORDER BY word_count DESC\nLIMIT 10',
    },
  ];
}
