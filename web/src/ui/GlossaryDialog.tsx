import { useState } from "preact/hooks";
import { useEvent } from "../lib/events";
import { Dialog } from "./Dialog";
import { entryFor, explanations } from "./glossary";
import { Words } from "./Words";

export function GlossaryDialog() {
  const [term, setTerm] = useState<string | null>(null);
  useEvent(explanations, "explain", ({ detail }: CustomEvent<string>) => setTerm(detail));
  if (!term) return null;
  const { name, meaning } = entryFor(term);
  return (
    <Dialog title={name} onClose={() => setTerm(null)}>
      <Words as="p" said={meaning} />
    </Dialog>
  );
}
