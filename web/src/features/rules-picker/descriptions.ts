type Descriptions = Record<string, { label: string; note: string }>;

/** The five levels, which some of the ladder's characters stand for. */
export const LEVELS: Record<string, string> = {
  beginner: "Beginner",
  casual: "Casual",
  club: "Club",
  expert: "Expert",
  master: "Master",
};

export const PRESETS: Descriptions = {
  standard: { label: "Standard", note: "The game that the tutorial teaches." },
  modern: {
    label: "Modern",
    note: "After the game, 100 for the winner and 25 for each round won.",
  },
  classic: { label: "Classic", note: "Gin 20 and undercut 10, with bonuses after the game." },
  oklahoma: { label: "Oklahoma", note: "The upcard sets the knock limit. Spades double." },
  straight: { label: "Straight", note: "No knocking: only gin ends a round." },
  hollywood: { label: "Hollywood", note: "Three games are scored at once. Win two." },
  competition: { label: "Competition", note: "Standard, without big gin." },
};

export const FORMATS: Descriptions = {
  duel: { label: "Two players", note: "The ordinary game: one against one." },
  cutthroat: {
    label: "Cutthroat",
    note: "Two play while one watches, and the round’s loser gives up the seat.",
  },
  chouette: {
    label: "Chouette",
    note: "The first seat faces a team, whose captain hands over after losing a round.",
  },
  partnership: {
    label: "Partnership",
    note: "Two teams play at once. The team that wins more in a round scores the difference.",
  },
  round_robin: { label: "Round robin", note: "Everyone plays one game against everyone else." },
};
