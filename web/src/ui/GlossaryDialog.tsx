import { useState } from "preact/hooks";
import { useEvent } from "../lib/events";
import { capital } from "../lib/text";
import { Dialog } from "./Dialog";
import { explanations, GLOSSARY } from "./glossary";
import { Words } from "./Words";

export function GlossaryDialog() {
  const [term, setTerm] = useState<string | null>(null);
  useEvent(explanations, "explain", ({ detail }: CustomEvent<string>) => setTerm(detail));
  if (!term) return null;
  return (
    <Dialog title={capital(term)} onClose={() => setTerm(null)}>
      <Words as="p" text={GLOSSARY[term] ?? ""} plain />
    </Dialog>
  );
}
