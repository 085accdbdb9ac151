import { type Saying, say } from "../../lib/words";

interface Description {
  label: Saying;
  note: Saying;
}

/** Those that players are offered. `name` stands alone, and `label` in a list of rules. */
export const PRESETS: Record<string, Description & { name: Saying }> = {
  standard: {
    name: say("variant-rules-standard"),
    label: say("variant-standard"),
    note: say("variant-standard-note"),
  },
  modern: {
    name: say("variant-rules-modern"),
    label: say("variant-modern"),
    note: say("variant-modern-note"),
  },
  classic: {
    name: say("variant-rules-classic"),
    label: say("variant-classic"),
    note: say("variant-classic-note"),
  },
  oklahoma: {
    name: say("variant-rules-oklahoma"),
    label: say("variant-oklahoma"),
    note: say("variant-oklahoma-note"),
  },
  straight: {
    name: say("variant-rules-straight"),
    label: say("variant-straight"),
    note: say("variant-straight-note"),
  },
  hollywood: {
    name: say("variant-rules-hollywood"),
    label: say("variant-hollywood"),
    note: say("variant-hollywood-note"),
  },
};

export const FORMATS: Record<string, Description> = {
  duel: { label: say("variant-duel"), note: say("variant-duel-note") },
  cutthroat: { label: say("variant-cutthroat"), note: say("variant-cutthroat-note") },
  chouette: { label: say("variant-chouette"), note: say("variant-chouette-note") },
  partnership: { label: say("variant-partnership"), note: say("variant-partnership-note") },
  round_robin: { label: say("variant-round-robin"), note: say("variant-round-robin-note") },
};
