import { useEffect, useState } from "preact/hooks";
import { capital } from "../lib/text";
import { Dialog } from "./Dialog";
import { explanations, GLOSSARY } from "./glossary";
import { Words } from "./Words";

export function GlossaryDialog() {
  const [term, setTerm] = useState<string | null>(null);
  useEffect(() => {
    const open = (event: Event) => setTerm((event as CustomEvent<string>).detail);
    explanations.addEventListener("explain", open);
    return () => explanations.removeEventListener("explain", open);
  }, []);
  if (!term) return null;
  return (
    <Dialog title={capital(term)} onClose={() => setTerm(null)}>
      <p>
        <Words text={GLOSSARY[term] ?? ""} plain />
      </p>
    </Dialog>
  );
}
