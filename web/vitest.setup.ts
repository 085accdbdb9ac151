import { loadLaterWords } from "./src/lib/words/catalogue";

await loadLaterWords();
