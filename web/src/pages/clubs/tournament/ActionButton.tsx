import { useAttempt } from "../../../lib/useAttempt";
import { Alert } from "../../../ui/Alert";
import { Button } from "../../../ui/Button";

/** A button that makes a call, with the refusal above it if there is one. */
export function ActionButton({
  work,
  ...button
}: {
  label: string;
  look?: string;
  disabled?: boolean;
  work: () => Promise<unknown>;
}) {
  const { attempt, isBusy, error } = useAttempt();
  return (
    <>
      <Alert text={error} />
      <Button {...button} aria-busy={isBusy} onClick={() => attempt(work)} />
    </>
  );
}
