// The cards as they print in the chosen language.

import { useMemo } from "./html.js";
import { useQuery } from "./server.js";
import { app } from "./store.js";

export function useCards() {
  const { deck, settings } = app;
  const language = deck.languages.includes(settings.language) && settings.language;
  const { answer, refusal } = useQuery(language && "translated", { language });
  const cards = useMemo(() => (answer ? deck.cards.map((card) => ({ ...card, ...answer[card.id] })) : deck.cards), [deck.cards, answer]);
  return { cards, refusal };
}
